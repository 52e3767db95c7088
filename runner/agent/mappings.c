/* Changing the pages behind a party's buffer, and forking the party. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/agent/party.h"
#include "runner/protocol.h"

/* By this, a party knows the files that another of the same agent has made. */
static const char *backing_name(void)
{
    return arena_format(&party.arena, "plugfest-pages-%d-", (int)party.agent);
}

/* The file has no name, so nothing is left behind. Other parties reach it through /proc. */
static int open_backing(enum backing backing, size_t size)
{
    const char *folder = getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp";
    char *name = arena_format(&party.arena, "%s/%sXXXXXX", folder, backing_name());
    int file = backing == BACKING_FILE ? mkostemp(name, O_CLOEXEC)
                                       : memfd_create(backing_name(), MFD_CLOEXEC);
    if (file < 0)
        return -1;
    if (backing == BACKING_FILE)
        unlink(name);
    if (ftruncate(file, (off_t)size) != 0) {
        close(file);
        return -1;
    }
    party.reply.path = arena_format(&party.arena, "/proc/%d/fd/%d", (int)getpid(), file);
    return file;
}

static bool is_backing(const char *link, size_t size)
{
    char target[PATH_MAX] = "";
    struct stat about;
    return readlink(link, target, sizeof(target) - 1) > 0 &&
           strstr(basename(target), backing_name()) && stat(link, &about) == 0 &&
           S_ISREG(about.st_mode) && about.st_nlink == 0 && (size_t)about.st_size == size;
}

/* Only what open_backing() made. O_PATH holds on to a file without opening it, so the file that
 * is checked is the one that is opened. */
static int open_shared_backing(const char *path, size_t size)
{
    int end = 0;
    sscanf(path, "/proc/%*[0-9]/fd/%*[0-9]%n", &end);
    int held = end && !path[end] ? open(path, O_PATH | O_CLOEXEC) : -1;
    if (held < 0)
        return -1;
    const char *link = arena_format(&party.arena, "/proc/self/fd/%d", held);
    int file = is_backing(link, size) ? open(link, O_RDWR | O_CLOEXEC) : -1;
    close(held);
    return file;
}

/* Each way takes the old pages from their address by another call, which a cache must watch. */
static bool replace_pages(const struct mapping *mapping, enum remap how, int file)
{
    const int usable = PROT_READ | PROT_WRITE;
    if (how == REMAP_DISCARD)
        return madvise(mapping->start, mapping->size, MADV_DONTNEED) == 0;
    if (how == REMAP_UNMAP && munmap(mapping->start, mapping->size) != 0)
        return false;
    if (how == REMAP_MOVE) {
        void *aside = mmap(NULL, mapping->size, usable, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (aside == MAP_FAILED || mremap(mapping->start, mapping->size, mapping->size,
                                          MREMAP_MAYMOVE | MREMAP_FIXED, aside) == MAP_FAILED)
            return false;
    }
    /* A provider's thread may have taken the hole meanwhile; its memory must not be overlaid. */
    int flags = (how == REMAP_REPLACE ? MAP_FIXED : MAP_FIXED_NOREPLACE) |
                (file < 0 ? MAP_PRIVATE | MAP_ANONYMOUS : MAP_SHARED);
    return mmap(mapping->start, mapping->size, usable, flags, file, 0) == mapping->start;
}

/* After a failure, the addresses may be somebody else's. */
static struct pf_status change_pages(struct mapping *mapping, enum remap how, int file, bool keep)
{
    uint8_t *bytes = memcpy(allocate(mapping->size), mapping->start, mapping->size);
    struct pf_status status = done;
    if (!replace_pages(mapping, how, file)) {
        status = pf_harness_error("cannot remap: %s", strerror(errno));
        *mapping = (struct mapping){0};
    } else if (keep) {
        memcpy(mapping->start, bytes, mapping->size);
    }
    free(bytes);
    return status;
}

static struct pf_status share_pages(struct mapping *mapping, const char *path)
{
    int file = open_shared_backing(path, mapping->size);
    if (file < 0)
        return pf_harness_error("the path is not of pages of that size that this agent shares");
    struct pf_status status = change_pages(mapping, REMAP_REPLACE, file, false);
    close(file);
    return status;
}

/* The bytes stay as they were, guards included, unless the new pages are another party's. */
static struct pf_status remap(const struct request *request)
{
    struct party_object *region = object_named(request->name);
    enum remap how = request->remap.how;
    enum backing backing = request->remap.onto;
    const char *path = request->remap.path;
    if (!region || !region->mapping.start)
        return pf_harness_error("there is no such buffer");

    struct mapping *mapping = &region->mapping;
    bool in_file = *path || backing != BACKING_PRIVATE;
    if (in_file && !spend(&party.allowance.files, mapping->size))
        return over_allowance("shared pages", party.allowance.files);
    if (!in_file && how == REMAP_MOVE && !spend(&party.allowance.buffers, mapping->size))
        return over_allowance("buffers", party.allowance.buffers);
    if (*path)
        return share_pages(mapping, path);
    int file = in_file ? open_backing(backing, mapping->size) : -1;
    if (in_file && file < 0)
        return pf_harness_error("cannot open the memory to share: %s", strerror(errno));
    return change_pages(mapping, in_file ? REMAP_REPLACE : how, file, true);
}

/* The child lives as long as the party, so that the party's next write to a page must copy it. */
static struct pf_status fork_child(const struct request *request)
{
    (void)request;
    if (!spend(&party.allowance.forks, 1))
        return pf_harness_error("this agent allows the party no more forks");
    pid_t parent = getpid();
    pid_t child = fork();
    if (child != 0)
        return child > 0 ? done : pf_harness_error("cannot fork: %s", strerror(errno));
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    closefrom(0);
    while (getppid() == parent)
        pause();
    _exit(EXIT_SUCCESS);
}

const struct request_type mapping_requests[] = {{OP_REMAP, remap}, {OP_FORK, fork_child}, {0}};
