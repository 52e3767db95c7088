#include "util/descriptor.h"

#include <errno.h>
#include <stdalign.h>
#include <string.h>
#include <sys/socket.h>

/* A descriptor cannot travel alone, so one byte goes with it. */
struct parcel {
    struct msghdr message;
    struct iovec part;
    char byte;
    alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
};

static struct msghdr *prepare(struct parcel *parcel)
{
    *parcel = (struct parcel){
        .message.msg_iov = &parcel->part,
        .message.msg_iovlen = 1,
        .message.msg_control = parcel->control,
        .message.msg_controllen = sizeof(parcel->control),
        .part = {&parcel->byte, 1},
    };
    return &parcel->message;
}

bool descriptor_send(int socket, int fd)
{
    struct parcel parcel;
    struct msghdr *message = prepare(&parcel);
    struct cmsghdr *header = (struct cmsghdr *)parcel.control;
    header->cmsg_len = CMSG_LEN(sizeof(fd));
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(header), &fd, sizeof(fd));
    return sendmsg(socket, message, MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
}

int descriptor_receive(int socket)
{
    struct parcel parcel;
    struct msghdr *message = prepare(&parcel);
    int fd = -1;
    if (recvmsg(socket, message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) < 0)
        return -1;
    const struct cmsghdr *header = CMSG_FIRSTHDR(message);
    if (header && header->cmsg_type == SCM_RIGHTS)
        memcpy(&fd, CMSG_DATA(header), sizeof(fd));
    else
        errno = EMFILE; /* Linux drops one for which there is no room */
    return fd;
}
