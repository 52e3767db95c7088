/*
 * Steps for the typed atomics of fi_atomic(3). A *sweep* applies one operation to a slot of sample
 * values for every datatype that the provider calls valid, so that one case covers them all.
 */
#include "impls/ofi/steps/atomic_model.h"
#include "impls/ofi/steps/steps.h"
#include "impls/ofi/transfer.h"

#include <rdma/fi_atomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>

/* A slot ends with a spare element, which no operation may touch. */
enum { MOST_TYPES = 16, SLOT_SIZE = (OFI_SAMPLE_COUNT + 1) * OFI_LARGEST_ELEMENT };

static const struct ofi_name families[] = {
    {"base", OFI_BASE_ATOMIC},
    {"fetch", OFI_FETCH_ATOMIC},
    {"compare", OFI_COMPARE_ATOMIC},
    {0},
};

/* One datatype's part in the sweep. */
struct trial {
    struct ofi_own_operation own;
    size_t count; /* of elements; 0 if the provider does not have the type */
    bool finished;
    bool failed;
};

static struct {
    struct trial trials[MOST_TYPES];
    struct ofi_atomic atomic;
} sweep;

static const struct pf_segment *local_range(const char *key, size_t size)
{
    const struct pf_value *value = ofi_host->argument(key);

    return value && value->segment && value->segment->length >= size ? value->segment : NULL;
}

/* Reads the arguments that every step here has. */
static struct pf_status read_kind(struct ofi_atomic *atomic)
{
    uint64_t op = FI_SUM;
    uint64_t family = OFI_BASE_ATOMIC;
    struct pf_status status = ofi_setting("it", ofi_atomic_operations, &op);

    if (!ofi_failed(status))
        status = ofi_choice("family", families, &family);
    *atomic = (struct ofi_atomic){.family = (enum ofi_atomic_family)family, .op = (enum fi_op)op};
    return status;
}

static struct pf_status address_operation(struct pf_operation *operation)
{
    struct ofi_endpoint *endpoint = ofi_argument_endpoint("endpoint");
    const struct pf_value *at = ofi_host->argument("at");
    uint64_t form = PF_FORM_DEFAULT;
    struct pf_status status = ofi_choice("form", ofi_forms, &form);

    if (!endpoint || !at || !at->remote)
        return ofi_bad_argument("at", "an endpoint, and a range of its peer");
    operation->opcode = PF_OP_FETCH_ADD;
    operation->endpoint = endpoint;
    operation->peer = (uintptr_t)endpoint->first_peer;
    operation->remote = *at->remote;
    operation->form = (enum pf_form)form;
    operation->signalled = ofi_number("signal", true);
    return status;
}

/* What the endpoint's valid call says: 0 or an error, and the most elements in one call. */
static int ask_endpoint(struct fid_ep *ep, const struct ofi_atomic *atomic, size_t *count)
{
    *count = 0;
    if (atomic->family == OFI_BASE_ATOMIC)
        return CALL(fi_atomicvalid, ep, atomic->datatype, atomic->op, count);
    if (atomic->family == OFI_FETCH_ATOMIC)
        return CALL(fi_fetch_atomicvalid, ep, atomic->datatype, atomic->op, count);
    return CALL(fi_compare_atomicvalid, ep, atomic->datatype, atomic->op, count);
}

/* Leaves out the first elements, so that a case knows where the last one is. */
static void keep_to_valid_count(struct pf_operation *operation, struct ofi_atomic *atomic)
{
    struct pf_segment *locals[] = {&atomic->operand, &atomic->compare, &atomic->result};
    size_t most;

    if (ask_endpoint(((struct ofi_endpoint *)operation->endpoint)->ep, atomic, &most) != 0 ||
        most == 0 || most >= atomic->count)
        return;
    size_t skipped = (atomic->count - most) * atomic->element_size;

    atomic->count = most;
    operation->remote.address += skipped;
    for (size_t i = 0; i < sizeof locals / sizeof *locals; i++) {
        if (locals[i]->address)
            locals[i]->address = (uint8_t *)locals[i]->address + skipped;
    }
}

/* One operation on 64-bit words: as many as the ranges hold; with `most`, no more than is valid. */
static struct pf_status post_one(void)
{
    struct pf_operation *operation = ofi_host->new_operation();
    struct ofi_atomic *atomic = &ofi_transfer_of(operation)->atomic;
    struct pf_status status = read_kind(atomic);

    if (!ofi_failed(status))
        status = address_operation(operation);
    if (ofi_failed(status))
        return status;
    size_t size = operation->remote.length;
    for (const struct pf_value *more = ofi_host->argument("then"); more; more = more->next)
        size += more->remote ? more->remote->length : 0;
    atomic->datatype = FI_UINT64;
    atomic->element_size = sizeof(uint64_t);
    atomic->count = size / atomic->element_size;
    atomic->gap = ofi_number("gap", 0);

    size += atomic->gap;
    const struct pf_segment *from = local_range("from", size);
    const struct pf_segment *compare = local_range("compare", size);
    const struct pf_segment *to = local_range("to", size);
    if (atomic->count == 0 || size < atomic->gap || (!from && atomic->op != FI_ATOMIC_READ) ||
        (!to && atomic->family != OFI_BASE_ATOMIC) ||
        (!compare && atomic->family == OFI_COMPARE_ATOMIC))
        return ofi_bad_argument("from", "local ranges as long as the peer's");
    atomic->operand = from ? *from : atomic->operand;
    atomic->compare = compare ? *compare : atomic->compare;
    atomic->result = to ? *to : atomic->result;
    if (ofi_number("most", false) && !ofi_host->argument("then"))
        keep_to_valid_count(operation, atomic);
    status = ofi_post_patiently(operation);
    /* Only now, since a post that has to wait drops the facts before it. */
    ofi_host->fact_number("elements", (int64_t)atomic->count);
    return status;
}

static void write_slots(enum ofi_role role, uint8_t *slots)
{
    for (const struct ofi_datatype *type = ofi_datatypes; type->name; type++, slots += SLOT_SIZE) {
        memset(slots, 0x5A, SLOT_SIZE);
        ofi_write_samples(type, role, slots);
    }
}

static struct pf_status lay_out_targets(void)
{
    const struct pf_segment *range = local_range("it", MOST_TYPES * SLOT_SIZE);

    if (!range)
        return ofi_bad_argument("it", "a local range of 2304 bytes or more");
    write_slots(OFI_TARGET, range->address);
    return ofi_success();
}

static void finish_trial(struct ofi_own_operation *own, const struct ofi_entry *entry)
{
    struct trial *trial = (struct trial *)own;

    trial->finished = true;
    trial->failed = entry->failed;
}

static struct pf_segment slot_of(const struct pf_segment *slots, size_t index)
{
    return (struct pf_segment){slots->region, (uint8_t *)slots->address + index * SLOT_SIZE, 0,
                               SLOT_SIZE};
}

static struct pf_status run_trial(size_t index)
{
    struct trial *trial = &sweep.trials[index];
    struct pf_operation *operation = &trial->own.operation;
    struct ofi_atomic *atomic = &ofi_transfer_of(operation)->atomic;
    const struct ofi_datatype *type = &ofi_datatypes[index];
    struct pf_status status = address_operation(operation);
    size_t most;

    *atomic = sweep.atomic;
    atomic->datatype = type->datatype;
    if (ofi_failed(status) || !ofi_is_defined(type, atomic->op) ||
        ask_endpoint(((struct ofi_endpoint *)operation->endpoint)->ep, atomic, &most) != 0 ||
        most == 0)
        return status;
    atomic->element_size = type->size;
    atomic->count = trial->count = MIN(most, OFI_SAMPLE_COUNT);
    atomic->operand = slot_of(&sweep.atomic.operand, index);
    atomic->compare = slot_of(&sweep.atomic.compare, index);
    atomic->result = slot_of(&sweep.atomic.result, index);
    operation->remote.address += index * SLOT_SIZE;
    trial->own.completed = finish_trial;
    ofi_add_own_operation(&trial->own);

    status = ofi_post_patiently(operation);
    while (!ofi_failed(status) && !trial->finished && ofi_host->wait())
        continue;
    if (!ofi_failed(status) && (!trial->finished || trial->failed)) {
        status.code = PF_OTHER;
        snprintf(status.native, sizeof status.native, "no successful completion for %s",
                 type->name);
    }
    return status;
}

static void escape(char *text, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        sprintf(text + 4 * i, "\\x%02x", bytes[i]);
}

/* What an exported program needs to make one datatype's call again, and to check one element. */
static void give_witness(const char *fact, size_t index, size_t at, const uint8_t *wanted)
{
    const struct ofi_datatype *type = &ofi_datatypes[index];
    size_t size = sweep.trials[index].count * type->size;
    size_t all = at < size ? size : OFI_SAMPLE_COUNT * type->size; /* of the targets */
    char texts[4][4 * SLOT_SIZE + 1] = {""};
    uint8_t samples[SLOT_SIZE];

    for (enum ofi_role role = OFI_TARGET; role <= OFI_COMPARE; role++) {
        ofi_write_samples(type, role, samples);
        escape(texts[role], samples, role == OFI_TARGET ? all : size);
    }
    escape(texts[3], wanted + at, type->size);
    ofi_host->fact(fact,
                   "type=%s slot=%zu all=%zu size=%zu targets=%s operands=%s compares=%s at=%zu "
                   "wanted=%s width=%zu",
                   type->name, index * SLOT_SIZE, all, size, texts[OFI_TARGET], texts[OFI_OPERAND],
                   texts[OFI_COMPARE], index * SLOT_SIZE + at, texts[3], type->size);
}

/* `using` holds the operands, the values to compare with and the results, one after the other. */
static struct pf_status run_sweep(void)
{
    const struct pf_segment *memory = local_range("using", 3 * MOST_TYPES * SLOT_SIZE);
    struct pf_status status = read_kind(&sweep.atomic);

    if (!memory || sweep.trials[0].own.operation.endpoint)
        return ofi_bad_argument("using", "a local range of 6912 bytes or more, once,");
    sweep.atomic.operand = slot_of(memory, 0);
    sweep.atomic.compare = slot_of(memory, MOST_TYPES);
    sweep.atomic.result = slot_of(memory, 2 * MOST_TYPES);
    write_slots(OFI_OPERAND, sweep.atomic.operand.address);
    write_slots(OFI_COMPARE, sweep.atomic.compare.address);
    memset(sweep.atomic.result.address, 0x5A, MOST_TYPES * SLOT_SIZE);
    for (size_t i = 0; ofi_datatypes[i].name && !ofi_failed(status); i++) {
        status = run_trial(i);
        if (ofi_failed(status))
            give_witness("status_witness", i, 0, sweep.atomic.result.address);
    }
    return status;
}

/* The offset of the first element that differs, or SLOT_SIZE. Behind `count`, bytes must agree. */
static size_t first_difference(const struct ofi_datatype *type, const uint8_t *one,
                               const uint8_t *other, size_t count)
{
    size_t at = 0;

    while (at < SLOT_SIZE && (at < count * type->size ? ofi_same_element(type, one + at, other + at)
                                                      : !memcmp(one + at, other + at, type->size)))
        at += type->size;
    return at;
}

static void add_word(struct ofi_words *words, const char *word)
{
    size_t used = strlen(words->text);

    snprintf(words->text + used, sizeof words->text - used, "%s%s", used ? " " : "", word);
}

static void compare_slot(struct ofi_words *wrong, const char *witness, size_t index,
                         const uint8_t *wanted, const struct pf_segment *slots)
{
    const struct ofi_datatype *type = &ofi_datatypes[index];
    size_t at =
        first_difference(type, wanted, slot_of(slots, index).address, sweep.trials[index].count);

    if (at < SLOT_SIZE && !wrong->text[0])
        give_witness(witness, index, at, wanted);
    if (at < SLOT_SIZE)
        add_word(wrong, type->name);
}

/* Names the datatypes whose targets, read back into the subject, or results are not the page's. */
static struct pf_status compare_sweep(void)
{
    const struct pf_segment *after = local_range("it", MOST_TYPES * SLOT_SIZE);
    struct ofi_words targets = {""};
    struct ofi_words results = {""};
    uint8_t before[MOST_TYPES * SLOT_SIZE];
    int64_t tried = 0;

    if (!after || !sweep.atomic.operand.address)
        return ofi_bad_argument("it", "the targets after a sweep");
    write_slots(OFI_TARGET, before);
    for (size_t i = 0; ofi_datatypes[i].name; i++) {
        const struct ofi_datatype *type = &ofi_datatypes[i];
        size_t count = sweep.trials[i].count;
        uint8_t *slot = before + i * SLOT_SIZE;
        uint8_t fetched[SLOT_SIZE];

        memset(fetched, 0x5A, sizeof fetched);
        memcpy(fetched, slot, sweep.atomic.family == OFI_BASE_ATOMIC ? 0 : count * type->size);
        for (size_t at = 0; at < count * type->size; at += type->size)
            ofi_apply(type, sweep.atomic.op, slot + at,
                      (uint8_t *)slot_of(&sweep.atomic.operand, i).address + at,
                      (uint8_t *)slot_of(&sweep.atomic.compare, i).address + at);
        compare_slot(&targets, "other_targets_witness", i, slot, after);
        compare_slot(&results, "other_results_witness", i, fetched, &sweep.atomic.result);
        tried += count > 0;
    }
    ofi_host->fact("other_targets", "%s", targets.text[0] ? targets.text : "none");
    ofi_host->fact("other_results", "%s", results.text[0] ? results.text : "none");
    ofi_host->fact_number("types", tried);
    return ofi_success();
}

/* Asks the endpoint and the domain about one operation, for every datatype. */
static struct pf_status query(void)
{
    static const uint64_t flags[] = {0, FI_FETCH_ATOMIC, FI_COMPARE_ATOMIC};
    const struct ofi_endpoint *endpoint = ofi_argument_endpoint("endpoint");
    struct ofi_atomic atomic;
    struct pf_status status = read_kind(&atomic);
    int64_t valid = 0, disagreeing = 0, empty = 0, missized = 0;

    if (ofi_failed(status) || !endpoint)
        return endpoint ? status : ofi_bad_argument("endpoint", "an endpoint");
    const struct ofi_zone *zone = endpoint->spec.zone;
    uint64_t flag = ofi_number("both-flags", false) ? FI_FETCH_ATOMIC | FI_COMPARE_ATOMIC
                                                    : flags[atomic.family];

    for (const struct ofi_datatype *type = ofi_datatypes; type->name; type++) {
        struct fi_atomic_attr attributes = {0};
        size_t count;

        atomic.datatype = type->datatype;
        int of_endpoint = ask_endpoint(endpoint->ep, &atomic, &count);
        int of_domain =
            CALL(fi_query_atomic, zone->domain, atomic.datatype, atomic.op, &attributes, flag);
        valid += of_domain == 0;
        disagreeing += of_endpoint == 0 && of_domain != 0;
        empty += (of_endpoint == 0 && count == 0) || (of_domain == 0 && attributes.count == 0);
        missized += of_domain == 0 && attributes.size != type->size;
    }
    ofi_host->fact_number("valid", valid);
    ofi_host->fact_number("endpoint_only", disagreeing);
    ofi_host->fact_number("without_count", empty);
    ofi_host->fact_number("other_size", missized);
    return status;
}

const struct pf_native_step ofi_atomic_steps[] = {
    {"atomic", "family at then from compare to form flags signal most gap endpoint", post_one},
    {"atomic_samples", "", lay_out_targets},
    {"atomic_sweep", "family at using form endpoint", run_sweep},
    {"atomic_results", "", compare_sweep},
    {"atomic_query", "family both-flags endpoint", query},
    {0},
};
