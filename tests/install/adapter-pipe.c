/*
 * A whole small adapter, built outside the tree against the installed header. Its "API" is Unix
 * datagram sockets: one connectionless endpoint that sends and receives messages of one segment.
 */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <adapter.h>

enum { DEPTH = 64 };

struct queue {
    struct pf_operation *operations[DEPTH];
    size_t posted;
    size_t taken;
};

static const struct pf_host *host;
static const struct pf_status success = {PF_SUCCESS, ""};
static struct queue queues[2];
static size_t queue_count;
static struct pf_endpoint_spec endpoint;
static int fd = -1;

static struct pf_status status_of(long result)
{
    struct pf_status status = {result < 0 ? PF_OTHER : PF_SUCCESS, ""};
    snprintf(status.native, sizeof(status.native), "%s", result < 0 ? strerror(errno) : "0");
    host->returned("%s", status.native);
    return status;
}

static struct pf_status load(const struct pf_host *given)
{
    host = given;
    return success;
}

static struct pf_status describe(void)
{
    host->fact("wire", "unix-datagrams");
    host->fact("api_version", "1.0");
    host->capability("send");
    host->limit("max_segments", 1);
    host->limit("max_message", 65536);
    return success;
}

static struct pf_status open_party(const struct pf_party_spec *spec)
{
    (void)spec;
    fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    host->trace("bind(%d, any name)", fd);
    const struct sockaddr_un any = {.sun_family = AF_UNIX};
    return status_of(fd < 0 ? fd : bind(fd, (const struct sockaddr *)&any, sizeof(sa_family_t)));
}

static struct pf_status create_zone(void **zone)
{
    *zone = &fd;
    return success;
}

static struct pf_status create_queue(void *zone, size_t depth, void **queue)
{
    (void)zone, (void)depth;
    if (queue_count == 2)
        return pf_harness_error("this adapter has two queues");
    *queue = &queues[queue_count++];
    return success;
}

static struct pf_status create_endpoint(const struct pf_endpoint_spec *spec, void **handle)
{
    endpoint = *spec;
    *handle = &endpoint;
    return success;
}

static struct pf_status create_region(const struct pf_region_spec *spec, void **region,
                                      struct pf_remote *remote)
{
    (void)remote;
    *region = spec->segments[0].address;
    return success;
}

static struct pf_status address(void *handle, char text[PF_MAX_ADDRESS])
{
    struct sockaddr_un name = {0};
    socklen_t size = sizeof(name);
    (void)handle;
    host->trace("getsockname(%d)", fd);
    int result = getsockname(fd, (struct sockaddr *)&name, &size);
    snprintf(text, PF_MAX_ADDRESS, "%s", name.sun_path + 1);
    return status_of(result);
}

static struct pf_status meet(void *handle, const char *text, struct pf_bytes data, uint64_t *peer)
{
    struct sockaddr_un name = {.sun_family = AF_UNIX};
    (void)handle, (void)data;
    *peer = 0;
    snprintf(name.sun_path + 1, sizeof(name.sun_path) - 1, "%s", text);
    host->trace("connect(%d, %s)", fd, text);
    return status_of(connect(fd, (struct sockaddr *)&name,
                             (socklen_t)(sizeof(sa_family_t) + 1 + strlen(name.sun_path + 1))));
}

static struct pf_status post(struct pf_operation *operation)
{
    const struct pf_segment *segment = operation->segments;
    bool sends = operation->opcode == PF_OP_SEND;
    struct queue *queue = sends ? endpoint.transmit_queue : endpoint.receive_queue;
    if (queue->posted - queue->taken == DEPTH)
        return (struct pf_status){PF_AGAIN, "full"};
    struct pf_status status = success;
    if (sends) {
        host->trace("send(%d, %zu bytes)", fd, segment->length);
        status = status_of(send(fd, segment->address, segment->length, 0));
    }
    if (status.code == PF_SUCCESS)
        queue->operations[queue->posted++ % DEPTH] = operation;
    return status;
}

static bool poll_queue(void *handle, struct pf_event *event)
{
    struct queue *queue = handle;
    if (!queue || queue->taken == queue->posted)
        return false;
    struct pf_operation *operation = queue->operations[queue->taken % DEPTH];
    if (operation->opcode == PF_OP_RECEIVE) {
        ssize_t got = recv(fd, operation->segments[0].address, operation->segments[0].length, 0);
        if (got < 0)
            return false;
        event->has_length = true;
        event->length = (uint64_t)got;
    }
    queue->taken++;
    event->context = operation;
    event->opcode = operation->opcode;
    return true;
}

const struct pf_adapter plugfest_adapter = {
    .version = PF_ADAPTER_VERSION,
    .api = "pipe",
    .load = load,
    .describe = describe,
    .open = open_party,
    .create_zone = create_zone,
    .create_queue = create_queue,
    .create_endpoint = create_endpoint,
    .create_region = create_region,
    .address = address,
    .connect = meet,
    .post = post,
    .poll = poll_queue,
};
