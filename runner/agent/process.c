/* What a party says of its process as a whole, and how it stops that. */
#include <dirent.h>
#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "runner/agent/party.h"

static atomic_size_t adapters_bytes;

/* As mallinfo2() counts it: with the word before it. */
static size_t heap_share(void *memory)
{
    return malloc_usable_size(memory) + sizeof(size_t);
}

void *allocate_for_adapter(size_t size)
{
    void *memory = allocate(size);
    adapters_bytes += heap_share(memory);
    return memory;
}

static int64_t entries_in(const char *folder)
{
    DIR *entries = opendir(folder);
    int64_t count = entries ? 0 : -1;
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        count += *entry->d_name != '.';
    if (entries)
        closedir(entries);
    return count;
}

static int64_t lines_in(const char *path)
{
    FILE *file = fopen(path, "re");
    int64_t count = file ? 0 : -1;
    for (int byte; file && (byte = getc_unlocked(file)) != EOF;)
        count += byte == '\n';
    if (file)
        fclose(file);
    return count;
}

/* What the party and its adapter keep for good is not the implementation's. */
static struct pf_status weigh(const struct request *request)
{
    (void)request;
    struct mallinfo2 heap = mallinfo2();
    size_t ours = adapters_bytes + arena_weight(&party.arena, heap_share);
    int64_t *holdings = party.reply.holdings;
    /* A sanitizer has a heap of its own, and seeded faults and liberties keep a record of all. */
    bool tells = heap.uordblks && !party.hooks;
    holdings[HOLDING_MEMORY] = tells ? (int64_t)(heap.uordblks + heap.hblkhd - ours) : -1;
    holdings[HOLDING_DESCRIPTORS] = entries_in("/proc/self/fd");
    holdings[HOLDING_THREADS] = entries_in("/proc/self/task");
    holdings[HOLDING_MAPPINGS] = lines_in("/proc/self/maps");
    return done;
}

static struct pf_status pins(const struct request *request)
{
    (void)request;
    FILE *status = fopen("/proc/self/status", "re");
    if (!status)
        return pf_harness_error("/proc/self/status: %s", strerror(errno));
    for (char line[256]; fgets(line, sizeof(line), status);) {
        int64_t kib = strtol(line + strcspn(line, " \t"), NULL, 10);
        if (starts_with(line, "VmPin:"))
            party.reply.pinned_kib = kib;
        else if (starts_with(line, "VmLck:"))
            party.reply.locked_kib = kib;
    }
    fclose(status);
    return done;
}

/* It stops itself between two calls: inside one, it might hold a lock that its peer spins on. */
static struct pf_status pause_party(const struct request *request)
{
    (void)request;
    party_flush();
    raise(SIGSTOP);
    return done;
}

const struct request_type process_requests[] = {
    {OP_WEIGH, weigh},
    {OP_PINS, pins},
    {OP_PAUSE, pause_party},
    {0},
};
