/* Handing an open descriptor to another process, over a Unix socket. Neither call waits. */
#ifndef PLUGFEST_UTIL_DESCRIPTOR_H
#define PLUGFEST_UTIL_DESCRIPTOR_H

#include <stdbool.h>

/* The caller still has its own to close. */
bool descriptor_send(int socket, int fd);
/* The next one that was sent, or -1 with errno set. */
int descriptor_receive(int socket);

#endif
