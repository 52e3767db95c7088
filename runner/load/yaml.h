/* YAML into nodes, through libyaml. It refuses what libyaml lets pass in silence. */
#ifndef PLUGFEST_LOAD_YAML_H
#define PLUGFEST_LOAD_YAML_H

#include "runner/load/source.h"

enum {
    YAML_LARGEST_FILE = 4 << 20,
    YAML_DEEPEST = 64,
    YAML_MOST_NODES = 500000, /* with every alias expanded */
    DIGEST_SIZE = 65,
};

/* NULL after a complaint. `digest`, if given, gets the SHA-256 of the file's bytes. */
const struct node *yaml_read_file(struct reading *reading, const char *path,
                                  char digest[DIGEST_SIZE]);
/* `file` must outlive the nodes. */
const struct node *yaml_read_bytes(struct reading *reading, const char *file, const char *bytes,
                                   size_t length);

#endif
