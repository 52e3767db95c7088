#include "runner/execute/self_pair.h"

#include <stdlib.h>

#include "runner/judge/findings.h"

void self_pair_open(struct self_pair *self, const struct language *language,
                    const struct station *station)
{
    data_path_open(&self->path, pair_of(language, station, station));
    pthread_mutex_init(&self->lock, NULL);
    self->known = json_object();
}

void self_pair_close(struct self_pair *self)
{
    json_decref(self->known);
    pthread_mutex_destroy(&self->lock);
    data_path_close(&self->path);
}

static char *key_of(const char *id, const char *variant)
{
    return format_text("%s\n%s", id, variant);
}

void self_pair_learn(struct self_pair *self, const json_t *result)
{
    if (!result || same(text_at(result, "verdict"), "error"))
        return;
    char *key = key_of(text_at(result, "case"), text_at(result, "variant"));
    json_t *copy = json_pack("{s:s,s:o*}", "verdict", text_at(result, "verdict"), "findings",
                             json_deep_copy(json_object_get(result, "findings")));
    pthread_mutex_lock(&self->lock);
    const json_t *known = json_object_get(self->known, key);
    if (!known || gravity_of(copy) > gravity_of(known))
        json_object_set(self->known, key, copy);
    pthread_mutex_unlock(&self->lock);
    json_decref(copy);
    free(key);
}

json_t *self_pair_try(struct self_pair *self, const struct trial *trial,
                      const struct session_settings *settings)
{
    char *key = key_of(trial->file->id, trial->variant->name);
    pthread_mutex_lock(&self->lock);
    json_t *result = json_incref(json_object_get(self->known, key));
    pthread_mutex_unlock(&self->lock);
    free(key);
    if (result)
        return result;
    /* A card that cannot reach itself would fail every variant, which shows nothing. */
    data_path_try_once(&self->path, settings);
    result = play_and_confirm(&self->path, trial, settings);
    self_pair_learn(self, result);
    return result;
}
