#include "runner/plan/native_words.h"

#include <ctype.h>

static bool may_run(const struct api *api, const struct step *step)
{
    const char *keyword = step->keyword;
    size_t dot = strcspn(keyword, ".");
    return !keyword[dot] || (strncasecmp(api->name, keyword, dot) == 0 && !api->name[dot]);
}

static const char *words_of(const struct api *api, enum pf_word kind)
{
    return kind == PF_WORD_FACT ? api->facts : api->statuses;
}

/* Where the word stands among an API's, in any letter case; or NULL. */
static const char *find_word(const char *words, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = words; length && (at = strcasestr(at, word)); at++) {
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return at;
    }
    return NULL;
}

/* The adapter's spelling, or NULL. `if_untold` answers for an API that has not told its words. */
static const char *spelling(struct scope *scope, const struct step *step, enum pf_word kind,
                            const char *word, const char *if_untold)
{
    const struct list *apis = &scope->language->catalog->apis;
    const char *answer = apis->count ? NULL : if_untold;
    for (size_t i = 0; i < apis->count; i++) {
        if (!may_run(apis->items[i], step))
            continue;
        const char *words = words_of(apis->items[i], kind);
        const char *found = words ? find_word(words, word) : NULL;
        if (found)
            return arena_copy(scope->arena, found, strlen(word));
        answer = words ? answer : if_untold;
    }
    return answer;
}

static const char *native_words(struct scope *scope, const struct step *step, enum pf_word kind)
{
    const struct list *apis = &scope->language->catalog->apis;
    const char *all = "";
    for (size_t i = 0; i < apis->count; i++) {
        const char *words = words_of(apis->items[i], kind);
        if (words && may_run(apis->items[i], step))
            all = arena_format(scope->arena, "%s %s", all, words);
    }
    return all;
}

static const char *neutral_statuses(struct scope *scope)
{
    const char *all = "error connection-lost";
    for (int code = PF_SUCCESS; code < PF_HARNESS; code++)
        all = arena_format(scope->arena, "%s %s", all, code_words[code]);
    return all;
}

const char *check_fact(struct scope *scope, const struct step *step, const struct node *name)
{
    const char *spelt = spelling(scope, step, PF_WORD_FACT, name->text, name->text);
    if (!spelt)
        complain_unknown(scope->reading, name, "fact", native_words(scope, step, PF_WORD_FACT));
    return spelt ? spelt : name->text;
}

void check_native_status(struct scope *scope, const struct step *step, const struct node *name)
{
    const char *word = name->text;
    bool looks_native = isupper((unsigned char)*word) && (strchr(word, '_') || *word == 'E');
    if (!spelling(scope, step, PF_WORD_STATUS, word, looks_native ? word : NULL))
        complain_unknown(scope->reading, name, "status",
                         looks_native ? native_words(scope, step, PF_WORD_STATUS)
                                      : neutral_statuses(scope));
}
