/*
 * What the recipe's templates can name, for the request in hand:
 *
 *   ${N}, ${FUNCTION.N}  an argument of its last call, or of its last call of that function;
 *                        with a star behind it, the variable that the argument mentions
 *   ${KEY}               an argument of the native step, as a number or a variable; ${KEY.text} as
 *                        it was written; ${KEY.start} and ${KEY.length} of a range
 *   ${context}           that of the operation that it posts
 *   ${recorded.MEMBER}   what the run saw there, in the completion or the output that is wrong
 *   ${fact}, ${observed} the name of the fact that is wrong, and the value that it had
 *   ${witness.KEY}       from the words KEY=VALUE of the fact FACT_witness, or else status_witness
 */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "runner/export/draft.h"

struct filling {
    struct draft *draft;
    const char *fact;
    const char *observed;
};

static const char *call_argument(struct draft *draft, const char *function, const char *position)
{
    const struct serving *serving = &draft->serving;
    size_t index = strtoul(position, NULL, 10) - 1;
    for (size_t i = serving->calls.count; i-- > 0;) {
        const struct list *arguments = serving->arguments.items[i];
        if (function && !same(((struct native_call *)serving->calls.items[i])->function, function))
            continue;
        const char *code = index < arguments->count ? arguments->items[index] : NULL;
        const struct variable *variable = first_mentioned(draft, code);
        return !ends_with(position, "*") ? code : variable ? variable->mention : NULL;
    }
    /* Such as the name that the party was opened with. */
    const struct list *calls = calls_of(draft->record, serving->role);
    for (size_t i = 0; function && i < calls->count; i++) {
        const struct native_call *call = calls->items[i];
        if (same(call->function, function) && index < call->arguments.count &&
            *(const char *)call->arguments.items[index] == '"')
            return call->arguments.items[index];
    }
    return NULL;
}

const char *code_for_name(struct draft *draft, const struct role *role, const char *name)
{
    const struct object *object = role_object(role, name);
    if (object && draft->handles[object->index])
        return draft->handles[object->index]->mention;
    for (size_t i = 0; i < draft->scenario->labels.count; i++) {
        const struct label *label = draft->scenario->labels.items[i];
        if (same(label->name, name) && draft->contexts[label->number])
            return reference_to(draft, draft->contexts[label->number]);
    }
    /* What a native step has made has the step's name for it, and then its kind. */
    const char *stem = identifier(draft, name);
    for (size_t i = draft->variables.count; i-- > 0;) {
        const struct variable *each = draft->variables.items[i];
        const char *kind = starts_with(each->name, stem) ? each->name + strlen(stem) : NULL;
        if (each->role == role && each->assigned && !each->buffer && kind &&
            (!*kind || (*kind == '_' && !strchr(kind + 1, '_'))))
            return reference_to(draft, each);
    }
    return NULL;
}

static const char *step_argument(struct draft *draft, const char *key, const char *part)
{
    const struct step *step = draft->serving.step;
    for (size_t i = 0; step && i < step->settings.count; i++) {
        const struct setting *setting = step->settings.items[i];
        if (!same(setting->key, key) || !setting->values.count)
            continue;
        const struct setting_value *value = setting->values.items[0];
        if (same(part, "text"))
            return value->text;
        if (same(part, "length"))
            return value->range ? FORMAT(draft, "%" PRId64, value->range->length) : NULL;
        if (same(part, "start"))
            return value->range ? pointer_to(draft, value->range) : NULL;
        return value->number.given ? FORMAT(draft, "%" PRId64, value->number.value)
                                   : code_for_name(draft, step->role, value->text);
    }
    return NULL;
}

/* As the trace has it in the failing completion, or in the outputs of the request's last call. */
static const char *recorded_member(struct draft *draft, const char *name)
{
    const struct observation *seen = draft->failure;
    const struct arrival *arrival = seen->arrival     ? seen->arrival
                                    : seen->operation ? seen->operation->completion
                                                      : NULL;
    const struct variable *context =
        arrival && arrival->operation ? draft->contexts[arrival->operation->label->number] : NULL;
    const struct list *calls =
        arrival ? calls_of(draft->record, seen->role) : &draft->serving.calls;
    size_t earlier_uses = 0;
    for (size_t i = 1; context && i < arrival->operation->label->number; i++)
        earlier_uses += draft->contexts[i] == context;
    for (size_t i = arrival || !calls->count ? 0 : calls->count - 1; i < calls->count; i++) {
        const char *outputs = strstr(((const struct native_call *)calls->items[i])->text, "; ");
        if (!outputs ||
            (arrival && !(context && code_uses(outputs, context->traced) && !earlier_uses--)))
            continue;
        const char *member = strstr(outputs, FORMAT(draft, ".%s=", name));
        member = member ? member : strstr(outputs, FORMAT(draft, "; %s", name));
        const char *value = member ? strchr(member, '=') + 1 : "0";
        value += *value == '{';
        return translate(draft, arena_copy(&draft->arena, value, strcspn(value, ",;}")));
    }
    return NULL;
}

static const char *witness_says(struct draft *draft, const char *key)
{
    const struct reply *reply = draft->failure->reply;
    const struct matcher *wrong = reply ? broken_fact(draft, &reply->report) : NULL;
    const char *name = FORMAT(draft, "%s_witness", wrong ? wrong->name : "status");
    const struct fact *witness = reply ? fact_named(&reply->report, name) : NULL;
    struct list words = split_words(&draft->arena, witness ? witness->text : NULL, " ");
    for (size_t i = 0; i < words.count; i++) {
        if (starts_with(words.items[i], FORMAT(draft, "%s=", key)))
            return strchr(words.items[i], '=') + 1;
    }
    return NULL;
}

static const char *fill(void *context, const char *key)
{
    struct filling *filling = context;
    struct draft *draft = filling->draft;
    const char *dot = strchr(key, '.');
    const char *head = dot ? arena_copy(&draft->arena, key, (size_t)(dot - key)) : key;
    if (has_word("fact observed", " ", key))
        return *key == 'f' ? filling->fact : filling->observed;
    if (same(key, "observed.first") && filling->observed)
        return arena_copy(&draft->arena, filling->observed, strcspn(filling->observed, " "));
    if (dot && same(head, "recorded"))
        return recorded_member(draft, dot + 1);
    if (dot && same(head, "witness"))
        return witness_says(draft, dot + 1);
    if (same(key, "context"))
        return draft->serving.context ? reference_to(draft, draft->serving.context) : NULL;
    if (isdigit((unsigned char)*key))
        return call_argument(draft, NULL, key);
    if (dot && isdigit((unsigned char)dot[1]))
        return call_argument(draft, head, dot + 1);
    return step_argument(draft, head, dot ? dot + 1 : NULL);
}

const char *fill_for_fact(struct draft *draft, const char *template, const char *name,
                          const char *observed)
{
    return fill_in(&draft->arena, template, fill, &(struct filling){draft, name, observed});
}

const char *fill_for_step(struct draft *draft, const char *template)
{
    return fill_for_fact(draft, template, NULL, NULL);
}
