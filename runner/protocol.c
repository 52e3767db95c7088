#include "runner/protocol.h"

#include "util/text.h"

const char *const code_words[] = {
    "success",       "again",        "busy",    "invalid",    "local-access",
    "remote-access", "length",       "flushed", "no-receive", "key-in-use",
    "unsupported",   "no-resources", "other",   "harness",    NULL,
};
const char *const opcode_words[] = {
    "unknown", "send",      "receive",      "write",        "read",
    "bind",    "fetch-add", "compare-swap", "remote-write", NULL,
};
const char *const level_words[] = {"default", "inject", "transmit", "delivery", "commit", NULL};
const char *const form_words[] = {"default", "vector", "message", "inject", NULL};
const char *const remap_words[] = {"replace", "unmap", "discard", "move", NULL};
const char *const backing_words[] = {"private", "shared", "file", NULL};
const char *const layout_words[] = {"contiguous", "vector", "page-list", "page-offset", NULL};
const char *const holding_words[] = {"descriptors", "threads", "mappings", "memory", NULL};
const char *const errno_words[] = {"EAGAIN", "EINTR", "ECONNRESET", "none", NULL};
const char *const addressing_words[] = {"default", "virtual", "offset", NULL};
const char *const event_words[] = {
    "completion", "request", "established", "rejected", "ended", "async", NULL,
};
const char *const kind_words[] = {
    "object", "zone", "queue", "pool", "endpoint", "region", "window", "operation", "native", NULL,
};

bool party_may_say(const json_t *message)
{
    return json_object_size(message) == 1 &&
           (json_object_get(message, "reply") || json_object_get(message, "event"));
}

int word_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++) {
        if (same_word(words[i], word))
            return i;
    }
    return -1;
}

const char *word_at(const char *const *words, int index)
{
    for (int i = 0; words[i]; i++) {
        if (i == index)
            return words[i];
    }
    return "?";
}
