/* The step that queries an object of any type, and gives each field as a fact. */
#include <stdio.h>
#include <string.h>

#include "impls/dat/endpoints.h"
#include "impls/dat/events.h"
#include "impls/dat/steps/fields.h"
#include "impls/dat/steps/steps.h"

static DAT_RETURN call(DAT_HANDLE_TYPE type, DAT_HANDLE handle, struct mask mask,
                       union parameters *out)
{
    DAT_EVD_HANDLE async_evd = DAT_HANDLE_NULL;
    DAT_RETURN result;
    switch (type) {
    case DAT_HANDLE_TYPE_IA:
        result = DAT(ia_query, handle, &async_evd, mask.fields, &out->ia.ia, mask.provider_fields,
                     &out->ia.provider);
        host->fact("async_evd", "%s", label_of_handle(async_evd));
        return result;
    case DAT_HANDLE_TYPE_PZ:
        return DAT(pz_query, handle, mask.fields, &out->pz);
    case DAT_HANDLE_TYPE_LMR:
        return DAT(lmr_query, handle, mask.fields, &out->lmr);
    case DAT_HANDLE_TYPE_RMR:
        return DAT(rmr_query, handle, mask.fields, &out->rmr);
    case DAT_HANDLE_TYPE_EVD:
        return DAT(evd_query, handle, mask.fields, &out->evd);
    case DAT_HANDLE_TYPE_CNO:
        return DAT(cno_query, handle, mask.fields, &out->cno);
    case DAT_HANDLE_TYPE_EP:
        return DAT(ep_query, handle, mask.fields, &out->ep);
    case DAT_HANDLE_TYPE_PSP:
        return DAT(psp_query, handle, mask.fields, &out->psp);
    case DAT_HANDLE_TYPE_RSP:
        return DAT(rsp_query, handle, mask.fields, &out->rsp);
    case DAT_HANDLE_TYPE_CR:
        return DAT(cr_query, handle, mask.fields, &out->cr);
    default:
        return DAT(srq_query, handle, mask.fields, &out->srq);
    }
}

static struct pf_status query_once(DAT_HANDLE_TYPE type, struct object *object, struct mask mask,
                                   union parameters *out)
{
    memset(out, UNSET_BYTE, sizeof(*out));
    return called(call(type, handle_of(object), mask, out));
}

/* Asks for each field with its own mask alone, and puts the answers together. */
static struct pf_status query_each(DAT_HANDLE_TYPE type, struct object *object,
                                   union parameters *out)
{
    /* Static, since a provider may keep pointers into what it has filled. */
    static union parameters one;
    memset(out, UNSET_BYTE, sizeof(*out));
    for (const struct field *field = structures[type].fields; field->name; field++) {
        struct pf_status status = query_once(type, object, field->mask, &one);
        if (failed(status))
            return status;
        memcpy((char *)out + field->offset, (char *)&one + field->offset, field->size);
    }
    return success();
}

static bool is_unset(const uint8_t *bytes, size_t size)
{
    while (size && bytes[size - 1] == UNSET_BYTE)
        size--;
    return size == 0;
}

static void report_field(const struct field *field, const char *name, const uint8_t *bytes)
{
    uint32_t narrow;
    uint64_t value;
    if (field->size == sizeof(narrow))
        value = *(uint32_t *)memcpy(&narrow, bytes, sizeof(narrow));
    else
        memcpy(&value, bytes, sizeof(value));

    if (field->shape == SHAPE_HANDLE)
        host->fact(name, "%s", label_of_handle((DAT_HANDLE)(uintptr_t)value));
    else if (field->shape == SHAPE_WORD)
        host->fact(name, "%s", word_for(field->words, (int64_t)value));
    else if (field->shape == SHAPE_FLAGS)
        host->fact(name, "%s", words_for(field->words, (int64_t)value));
    else if (field->shape == SHAPE_COUNT)
        fact_count(name, (DAT_COUNT)value);
    else
        host->fact_number(name, (int64_t)value);
}

static const char *fact_for(const struct field *field)
{
    return strrchr(field->name, '.') + 1;
}

void say_field_facts(pf_say *say)
{
    for (size_t type = 0; type < COUNT_OF(structures); type++)
        for (const struct field *field = structures[type].fields; field && field->name; field++)
            say(PF_WORD_FACT, fact_for(field));
}

static void report_fields(const struct field *fields, const union parameters *parameters)
{
    char unfilled[1024] = "";
    size_t length = 0;
    for (const struct field *field = fields; field->name; field++) {
        const char *name = fact_for(field);
        const uint8_t *bytes = (const uint8_t *)parameters + field->offset;
        if (is_unset(bytes, field->size)) {
            length += snprintf(unfilled + length, sizeof(unfilled) - length, " %s", name);
            host->fact(name, "unfilled");
        } else if (field->shape != SHAPE_OPAQUE) {
            report_field(field, name, bytes);
        }
    }
    host->fact("unfilled", "%s", length ? unfilled + 1 : "none");
}

static void report_ia(const struct ia_parameters *got)
{
    int diagonal = 0;
    int pairs = 0;
    for (int i = 0; i < 6; i++) {
        for (int j = 0; j < 6; j++) {
            bool merges = got->provider.evd_stream_merging_supported[i][j] == DAT_TRUE;
            *(i == j ? &diagonal : &pairs) += merges;
        }
    }
    host->fact_number("merging_diagonal", diagonal);
    host->fact_number("merging_pairs", pairs);
    host->fact_number("same_name",
                      strncmp(got->ia.adapter_name, party.entry.ia_name, DAT_NAME_MAX_LENGTH) == 0);
    host->fact_number("same_entry",
                      got->provider.dapl_version_major == party.entry.dapl_version_major &&
                          got->provider.dapl_version_minor >= party.entry.dapl_version_minor &&
                          !got->provider.is_thread_safe == !party.entry.is_thread_safe);
}

/* Whether what a case cannot know, such as a context, is what the object was made with. */
static void compare_with_record(const struct object *object, const union parameters *got)
{
    const struct extent *made = &object->extent;
    switch (object->type) {
    case DAT_HANDLE_TYPE_LMR:
        host->fact_number("same_contexts", got->lmr.lmr_context == made->lmr_context &&
                                               got->lmr.rmr_context == made->rmr_context);
        host->fact_number("same_extent", got->lmr.registered_address == made->registered_address &&
                                             got->lmr.registered_size == made->registered_size);
        host->fact_number("same_address", got->lmr.region_desc.for_va == made->memory);
        break;
    case DAT_HANDLE_TYPE_RMR:
        host->fact_number("same_contexts", got->rmr.lmr_triplet.lmr_context == made->lmr_context &&
                                               got->rmr.rmr_context == made->rmr_context);
        host->fact_number("same_extent", got->rmr.lmr_triplet.virtual_address == made->base &&
                                             got->rmr.lmr_triplet.segment_length == made->length);
        break;
    case DAT_HANDLE_TYPE_PSP:
        host->fact_number("same_conn_qual", got->psp.conn_qual == object->qualifier);
        break;
    case DAT_HANDLE_TYPE_RSP:
        host->fact_number("same_conn_qual", got->rsp.conn_qual == object->qualifier);
        break;
    case DAT_HANDLE_TYPE_EP:
        report_attributes(&got->ep.ep_attr);
        break;
    case DAT_HANDLE_TYPE_IA:
        report_ia(&got->ia);
        break;
    default:
        break;
    }
}

static struct pf_status query(void)
{
    enum { ALL = -1, EACH = -2 };
    static const struct name masks[] = {{"all", ALL}, {"each", EACH}, {0}};
    static union parameters parameters;

    struct object *object = subject();
    DAT_HANDLE_TYPE type = type_argument(object);
    if (type >= COUNT_OF(structures) || !structures[type].fields)
        return checked(pf_harness_error("DAT has no query for that type"));

    int64_t mask = number_argument("mask", masks, ALL);
    struct pf_status status =
        mask == EACH
            ? query_each(type, object, &parameters)
            : query_once(type, object, mask == ALL ? structures[type].all : (struct mask){mask, 0},
                         &parameters);
    if (!failed(status)) {
        report_fields(structures[type].fields, &parameters);
        if (object && object->type == type)
            compare_with_record(object, &parameters);
    }
    return checked(status);
}

const struct pf_native_step query_steps[] = {
    {"query", "type mask", query},
    {0},
};
