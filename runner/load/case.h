/* Case files: finding them, their outermost keys, and their variants. Read-only once loaded. */
#ifndef PLUGFEST_LOAD_CASE_H
#define PLUGFEST_LOAD_CASE_H

#include "runner/load/yaml.h"

enum { MOST_VARIANTS = 4096, MOST_VARIABLES = 64 };

struct binding {
    const char *name;
    const struct node *value;
};

struct variant {
    const char *name; /* like "len=1,addressing=offset"; empty if nothing varies */
    struct list bindings;
};

struct case_file {
    const char *path; /* as it was named */
    const char *real_path;
    const char *id;
    const char *area;
    const char *title;
    const char *about; /* or NULL */
    const struct node *root;
    struct list variants; /* at least one */
    struct list catches;
    char digest[DIGEST_SIZE];
};

struct case_set {
    struct list cases;
    /* The spec-refs/ folders that lie beside the cases/ folders of these. */
    struct list rule_folders;
    /* Folders that were named, as lists of their cases; the whole suite if nothing was named. */
    struct list groups;
};

struct case_group {
    const char *name;
    struct list cases;
};

/* Each name is a file, a folder, or the id of one of our own cases or areas. None means all. */
void cases_load(struct case_set *set, struct reading *reading, const struct list *names);
/* One case from its tree; `path` is where it came from. NULL after a complaint. */
struct case_file *case_from_node(struct reading *reading, const char *path,
                                 const struct node *root);
/* Whether `name` would find anything. */
bool case_exists(const char *name);

/* Whether the variant has every NAME=VALUE of `wanted`, which has commas between. */
bool variant_matches(const struct variant *variant, const char *wanted);

#endif
