/*
 * Input files as trees that remember their lines, and the problems found in them. Every reader
 * reports all the problems that it can, so the functions here take NULL for a missing node.
 */
#ifndef PLUGFEST_LOAD_SOURCE_H
#define PLUGFEST_LOAD_SOURCE_H

#include <stdint.h>

#include "util/json.h"
#include "util/text.h"

enum node_type { NODE_SCALAR, NODE_LIST, NODE_MAP };

struct node {
    enum node_type type;
    int line;
    const char *file;
    const char *text;  /* of a scalar; never NULL */
    struct list items; /* of a list; of a map, keys and values by turns */
};

/* Where a reader keeps what it builds and what it objects to. A zeroed one is ready. */
struct reading {
    struct arena arena;
    struct list problems; /* "file:line: cause", each once */
};

void complain(struct reading *reading, const struct node *where, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* For what has no line: a whole file, or with NULL a command-line argument. */
void complain_about(struct reading *reading, const char *file, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Takes over one that another reading found. */
void repeat_problem(struct reading *reading, const char *problem);
/* Prints the problems on stderr. True if there were any. */
bool report_problems(const struct reading *reading);

/* A scalar counts as a list of one, and an empty value as an empty list or map. */
size_t node_length(const struct node *node);
const struct node *node_item(const struct node *node, size_t index);
size_t node_pairs(const struct node *map);
const struct node *node_key(const struct node *map, size_t index);
const struct node *node_value(const struct node *map, size_t index);
/* Keys match in any letter case. */
const struct node *node_get(const struct node *map, const char *key);

/* These complain, and return false or NULL, if the node is of another shape. */
bool node_is_map(struct reading *reading, const struct node *node, const char *what);
const char *node_text(struct reading *reading, const struct node *node);
bool node_flag(struct reading *reading, const struct node *node);
/* The position in `words`, which ends with NULL, or -1. */
int node_choice(struct reading *reading, const struct node *node, const char *const *words);
/* The texts of a list. */
struct list node_texts(struct reading *reading, const struct node *node);
const char *node_version(struct reading *reading, const struct node *node);
const struct node *node_require(struct reading *reading, const struct node *map, const char *key);

/* Complains of `key`, which is none of the `known` words, and suggests the nearest. */
void complain_unknown(struct reading *reading, const struct node *key, const char *what,
                      const char *known);
/* Complains of each key that is not among `known`, which has spaces between. */
void check_keys(struct reading *reading, const struct node *map, const char *known);
/* False if the file is of a format that we cannot read. */
bool check_format(struct reading *reading, const struct node *root);
/* Checks that a file is a map of `known` keys, and its format. */
bool check_document(struct reading *reading, const struct node *root, const char *known);

/* 1 for yes, true and on; 0 for their opposites; else -1. */
int parse_flag(const char *text);

#endif
