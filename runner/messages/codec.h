/* Structures to JSON and back, by rows that describe their members. */
#ifndef PLUGFEST_MESSAGES_CODEC_H
#define PLUGFEST_MESSAGES_CODEC_H

#include "runner/messages/message.h"

enum member_type {
    MEMBER_NUMBER,    /* int64_t or uint64_t */
    MEMBER_FLAG,      /* bool */
    MEMBER_WORD,      /* an enumeration, by its `words` */
    MEMBER_SECONDS,   /* double */
    MEMBER_TEXT,      /* const char * */
    MEMBER_JSON,      /* json_t *, an object of any content */
    MEMBER_PART,      /* a pointer to a structure of the `shape` */
    MEMBER_LIST,      /* a struct list of such pointers */
    MEMBER_FLAT,      /* as a part, but its keys stand beside this structure's own */
    MEMBER_FACTS,     /* a struct list of facts */
    MEMBER_ARGUMENTS, /* a struct list of arguments, whose readings have the `shape` */
    MEMBER_REQUEST,   /* a pointer to a request that holds no further one */
};

enum presence {
    OPTIONAL, /* left out if it is zero or empty */
    USUAL,    /* always written */
    REQUIRED, /* always written, and a message without it is refused */
};

/* Tables end with an empty row. */
struct member {
    const char *key;
    enum member_type type;
    size_t offset;
    enum presence presence;
    size_t guard; /* if not 0, one more than the offset of a bool that says whether it is there */
    const char *const *words;
    const struct shape *shape;
    /* Of a reply: it is required if this holds, and else optional. */
    bool (*due)(const struct request *request, const struct reply *reply);
    /* Of a post's option: the bits of the opcodes for which a case can give it, whether it must,
     * and the capability that any value but zero needs. */
    unsigned opcodes;
    bool mandatory;
    const char *needs;
};

struct shape {
    size_t size;
    const struct member *members;
};

/* `exchange` is NULL but for a reply. */
void encode_members(json_t *json, const struct member *members, const void *structure,
                    const struct exchange *exchange);
json_t *encode_whole(const struct member *members, const void *structure);
/* NULL, or what is wrong. Keys that no row names are passed over. */
const char *decode_members(struct arena *arena, const json_t *json, const struct member *members,
                           void *structure, const struct exchange *exchange);

bool member_is_empty(const struct member *member, const void *slot);

/* The members of a pf_operation that go from a case to an adapter as they are. */
extern const struct member post_options[];

#endif
