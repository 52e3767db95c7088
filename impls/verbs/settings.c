/* IMPL's options and a case's `verbs.` settings, as native values. */
#include "impls/verbs/party.h"

#include <stdlib.h>
#include <string.h>

static const struct access_flag {
    const char *name;
    unsigned native;
    unsigned neutral;
} access_table[] = {
    {"IBV_ACCESS_LOCAL_WRITE", IBV_ACCESS_LOCAL_WRITE, PF_ACCESS_LOCAL_WRITE},
    {"IBV_ACCESS_REMOTE_WRITE", IBV_ACCESS_REMOTE_WRITE, PF_ACCESS_REMOTE_WRITE},
    {"IBV_ACCESS_REMOTE_READ", IBV_ACCESS_REMOTE_READ, PF_ACCESS_REMOTE_READ},
    {"IBV_ACCESS_REMOTE_ATOMIC", IBV_ACCESS_REMOTE_ATOMIC, PF_ACCESS_REMOTE_ATOMIC},
    {"IBV_ACCESS_MW_BIND", IBV_ACCESS_MW_BIND, 0},
    {"IBV_ACCESS_ZERO_BASED", IBV_ACCESS_ZERO_BASED, 0},
    {"IBV_ACCESS_RELAXED_ORDERING", IBV_ACCESS_RELAXED_ORDERING, 0},
    {0},
};

int64_t number_argument(const char *key, int64_t fallback)
{
    const struct pf_value *value = party.host->argument(key);

    return value && value->is_number ? value->number : fallback;
}

struct pf_status number_option(const char *key, unsigned max, unsigned *value)
{
    const char *text = party.host->option(key);
    char *end;

    if (!text)
        return SUCCESS;
    unsigned long number = strtoul(text, &end, 10);
    if (end == text || *end || number > max)
        return pf_harness_error("%s=%s: expected a number from 0 to %u", key, text, max);
    *value = number;
    return SUCCESS;
}

struct pf_status access_flags(unsigned access, unsigned *flags)
{
    const struct pf_value *named = party.host->argument("access");
    const struct access_flag *flag;

    *flags = 0;
    for (flag = access_table; !named && flag->name; flag++)
        *flags |= access & flag->neutral ? flag->native : 0;
    for (; named; named = named->next) {
        for (flag = access_table; flag->name && strcmp(flag->name, named->text) != 0;)
            flag++;
        if (!flag->name)
            return pf_harness_error("verbs.access: %s is no IBV_ACCESS_ flag", named->text);
        *flags |= flag->native;
    }
    return SUCCESS;
}
