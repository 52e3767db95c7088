/* A side paired with itself, to learn whether it fails a variant alone. Any thread may call. */
#ifndef PLUGFEST_EXECUTE_SELF_PAIR_H
#define PLUGFEST_EXECUTE_SELF_PAIR_H

#include "runner/execute/confirm.h"

struct self_pair {
    struct data_path path;
    pthread_mutex_t lock; /* guards `known` */
    json_t *known;        /* by case and variant, the gravest result so far */
};

void self_pair_open(struct self_pair *self, const struct language *language,
                    const struct station *station);
void self_pair_close(struct self_pair *self);

/* Keeps a copy of a result that the side has had with itself, so that it need not run again. */
void self_pair_learn(struct self_pair *self, const json_t *result);
/* The caller owns the result, but must not change it. NULL if the run was interrupted. */
json_t *self_pair_try(struct self_pair *self, const struct trial *trial,
                      const struct session_settings *settings);

#endif
