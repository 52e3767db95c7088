/* Steps on IAs and PZs, and those that take a handle of any type. */
#include <stdio.h>
#include <string.h>

#include "impls/dat/events.h"
#include "impls/dat/registry.h"
#include "impls/dat/steps/steps.h"

static struct pf_status ia_open(void)
{
    DAT_PROVIDER_INFO entry = party.entry;
    const struct pf_value *name = host->argument("name");
    if (name)
        snprintf(entry.ia_name, sizeof(entry.ia_name), "%s", name->text);
    if (strcmp(entry.ia_name, party.entry.ia_name) != 0 && registry_may_list(entry.ia_name))
        return pf_harness_error("ia_open takes the party's own IA, or a name that is not in the "
                                "static registry");
    entry.dapl_version_major = number_argument("major", NULL, entry.dapl_version_major);

    const struct pf_value *given = host->argument("async_evd");
    DAT_EVD_HANDLE passed = given && strcmp(given->text, "exists") == 0
                                ? DAT_EVD_ASYNC_EXISTS
                                : handle_of(object_argument("async_evd", NULL));
    DAT_EVD_HANDLE async_evd = passed;
    DAT_IA_HANDLE ia;
    struct pf_status status =
        open_entry(&entry, number_argument("length", NULL, 8), &async_evd, &ia);
    if (failed(status))
        return checked(status);

    host->fact("same_as", "%s", label_of_handle(ia));
    object_add(DAT_HANDLE_TYPE_IA, ia, new_label());
    if (!passed && async_evd) {
        char label[sizeof(party.ia->label)];
        snprintf(label, sizeof(label), "%s-async", new_label());
        object_add(DAT_HANDLE_TYPE_EVD, async_evd, label);
    }
    host->fact("async_evd", "%s",
               async_evd == DAT_EVD_OUT_OF_SCOPE ? "out-of-scope" : label_of_handle(async_evd));
    return checked(status);
}

static struct pf_status ia_close(void)
{
    return checked(
        close_ia(subject(), number_argument("flags", close_flag_names, DAT_CLOSE_DEFAULT)));
}

static struct pf_status pz_create(void)
{
    struct object *pz;
    return make_pz(new_label(), &pz);
}

static struct pf_status free_any(void)
{
    struct object *object = subject();
    return checked(object_free_as(type_argument(object), object));
}

static struct pf_status get_handle_type(void)
{
    struct object *object = subject();
    DAT_HANDLE_TYPE type;
    memset(&type, UNSET_BYTE, sizeof(type));
    struct pf_status status = called(DAT(get_handle_type, handle_of(object), &type));
    host->fact("type", "%s", word_for(handle_type_names, type));
    return checked(status);
}

static struct pf_status set_consumer_context(void)
{
    struct object *object = subject();
    DAT_CONTEXT context = {.as_64 = number_argument("value", NULL, 0)};
    return checked(called(DAT(set_consumer_context, handle_of(object), context)));
}

static struct pf_status get_consumer_context(void)
{
    struct object *object = subject();
    DAT_CONTEXT context;
    memset(&context, UNSET_BYTE, sizeof(context));
    struct pf_status status = called(DAT(get_consumer_context, handle_of(object), &context));
    host->fact_number("value", (int64_t)context.as_64);
    return checked(status);
}

static struct pf_status describe_error(void)
{
    DAT_RETURN value = number_argument("it", NULL, 0);
    const char *major = NULL;
    const char *minor = NULL;
    struct pf_status status = called(DAT(strerror, value, &major, &minor));
    if (!failed(status))
        host->fact("major", "%s", major ? major : "null");
    return checked(status);
}

const struct pf_native_step handle_steps[] = {
    {"ia_open", "name major length async_evd", ia_open},
    {"ia_close", "flags", ia_close},
    {"pz_create", "ia", pz_create},
    {"free", "type", free_any},
    {"get_handle_type", "", get_handle_type},
    {"set_consumer_context", "value", set_consumer_context},
    {"get_consumer_context", "", get_consumer_context},
    {"strerror", "", describe_error},
    {0},
};
