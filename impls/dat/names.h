/* The words by which cases and traces name DAT's constants. An empty row ends each table. */
#ifndef DAT_ADAPTER_NAMES_H
#define DAT_ADAPTER_NAMES_H

#include "impls/dat/library.h"

struct name {
    const char *word;
    int64_t value;
};

extern const struct name event_names[], operation_names[], extension_type_names[];
extern const struct name handle_type_names[], endpoint_state_names[], memory_type_names[];
extern const struct name close_flag_names[], psp_flag_names[], qos_names[];
/* Flags. */
extern const struct name stream_names[], completion_flag_names[], privilege_names[];

/* A value's word, or else its number. The text lasts for the next few calls. */
const char *word_for(const struct name *table, int64_t value);

/* The same for flags: words with spaces between, or "none". */
const char *words_for(const struct name *table, int64_t flags);

/* Gives a count as a fact, or "unknown" for DAT_VALUE_UNKNOWN. */
void fact_count(const char *name, DAT_COUNT count);

/* The running step's argument `key`: a number, a word of `table` (which may be NULL), or a list
 * of flags. A word that is not in the table is noted for bad_argument(). */
int64_t number_argument(const char *key, const struct name *table, int64_t otherwise);

/* Notes a mistake in a case. Makes no call fail by itself: see checked(). */
void bad_argument(const char *key, const char *text);

/* `status`, unless a mistake was noted since the last time. */
struct pf_status checked(struct pf_status status);

#endif
