/*
 * Why libdat2 does not read a dat.conf as its author meant. libdat2 alone reads the entries: this
 * only finds words for a message. Lines count from 1.
 */
#ifndef DAT_ADAPTER_CONF_H
#define DAT_ADAPTER_CONF_H

#include "impls/dat/library.h"
#include "util/text.h"

/* DAT_OVERRIDE, else /etc/dat.conf. */
const char *conf_path(void);

/* The first line that leaves a quote open, on which libdat2 overruns its heap; or 0. */
int conf_open_quote(const struct text *conf);

/* An entry's line, as its author sees it. */
struct conf_entry {
    int line;
    char name[DAT_NAME_MAX_LENGTH];
    const char *flaw; /* what was saved there that libdat2 misreads, or NULL */
    size_t end;       /* where the next line starts */
};

/* Moves a zeroed `entry` to the first, and any other to the next. False after the last. */
bool conf_next_entry(const struct text *conf, struct conf_entry *entry);

#endif
