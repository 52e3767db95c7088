/* The limit on locked memory, which binds whoever registers memory with a kernel's driver. */
#ifndef PLUGFEST_UTIL_MEMLOCK_H
#define PLUGFEST_UTIL_MEMLOCK_H

#include <errno.h>
#include <stdbool.h>
#include <sys/resource.h>

/* Linux refuses a registration with ENOMEM under a low limit, but with EPERM under one of 0. */
static inline bool is_due_to_memlock_of_zero(int error)
{
    struct rlimit limit;
    return error == EPERM && getrlimit(RLIMIT_MEMLOCK, &limit) == 0 && limit.rlim_cur == 0;
}

#endif
