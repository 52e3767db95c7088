/* Changing the pages behind a party's buffer, and forking the party. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "runner/agent/party.h"
#include "runner/protocol.h"

/* The file has no name, so nothing is left behind. Other parties reach it through /proc. */
static int open_backing(enum backing backing, size_t size)
{
    const char *folder = getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp";
    char *name = arena_format(&party.arena, "%s/plugfest-XXXXXX", folder);
    int file =
        backing == BACKING_FILE ? mkostemp(name, O_CLOEXEC) : memfd_create("plugfest", MFD_CLOEXEC);
    if (file < 0)
        return -1;
    if (backing == BACKING_FILE)
        unlink(name);
    if (ftruncate(file, (off_t)size) != 0) {
        close(file);
        return -1;
    }
    set_text(party.reply, "path",
             arena_format(&party.arena, "/proc/%d/fd/%d", (int)getpid(), file));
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

/* The bytes stay as they were, guards included, unless the new pages are another party's. */
static struct pf_status remap(const json_t *request)
{
    const struct party_object *region = object_named(text_at(request, "name"));
    int how = word_index(remap_words, text_at(request, "how"));
    int backing = word_index(backing_words, text_at(request, "onto"));
    const char *path = text_at(request, "path");
    if (!region || !region->mapping.start || how < 0 || backing < 0)
        return pf_harness_error("there is no such buffer, or no such way to remap it");

    const struct mapping *mapping = &region->mapping;
    bool shared = *path || backing != BACKING_PRIVATE;
    int file = *path    ? open(path, O_RDWR | O_CLOEXEC)
               : shared ? open_backing(backing, mapping->size)
                        : -1;
    if (shared && file < 0)
        return pf_harness_error("cannot open the memory to share: %s", strerror(errno));
    uint8_t *bytes = memcpy(allocate(mapping->size), mapping->start, mapping->size);
    bool replaced = replace_pages(mapping, shared ? REMAP_REPLACE : how, file);
    struct pf_status status =
        replaced ? done : pf_harness_error("cannot remap: %s", strerror(errno));
    if (replaced && !*path)
        memcpy(mapping->start, bytes, mapping->size);
    free(bytes);
    return status;
}

/* The child lives as long as the party, so that the party's next write to a page must copy it. */
static struct pf_status fork_child(const json_t *request)
{
    (void)request;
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

const struct request_type mapping_requests[] = {{"remap", remap}, {"fork", fork_child}, {0}};
