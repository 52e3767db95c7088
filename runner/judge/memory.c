/* What memory holds, inside a party's buffers and around them. */
#include <inttypes.h>

#include "runner/judge/sights.h"

static void compare_content(struct judging *judging, struct comparison *comparison,
                            const struct memory_step *wanted, const struct reply *reply)
{
    const struct range *at = wanted->at;
    text_add(&comparison->expected, "%s", wanted->content.text);
    if (!reply->differing) {
        text_add(&comparison->observed, "%s", wanted->content.text);
        return;
    }
    comparison->answer = ANSWER_BROKEN;
    text_add(&comparison->observed,
             "%" PRId64 " of %" PRId64 " bytes differ; at offset %" PRId64 " it has %s, not %s",
             reply->differing, at->length,
             (int64_t)((uint64_t)at->offset + (uint64_t)reply->first.value), reply->observed,
             reply->expected);
    int64_t from = at->object->start + at->offset;
    if (from < 0 || from + at->length > at->object->buffer->size)
        list_append(&judging->arena, &judging->damaged, at->object->buffer);
}

static void compare_run(struct comparison *comparison, int64_t byte, const struct reply *reply)
{
    text_add(&comparison->expected, "no run of 0x%02" PRIX64, byte);
    if (reply->first.given) {
        comparison->answer = ANSWER_BROKEN;
        text_add(&comparison->observed, "such a run, from offset %" PRId64, reply->first.value);
    } else if (reply->found.given) {
        text_add(&comparison->observed, "no run of 0x%02" PRIX64, byte);
    } else {
        comparison->answer = ANSWER_NOT_OBSERVED;
        text_add(&comparison->observed, "the agent did not say that it had looked");
    }
}

void judge_memory(struct judging *judging, const struct observation *seen)
{
    const struct memory_step *wanted = &seen->step->memory;
    const struct range *at = wanted->at;
    struct check check = step_check(seen->step);
    check.by_absence = !wanted->content.is_copy && !wanted->as_of;
    if (wanted->as_of && !seen->reply) {
        not_observed(judging, &check,
                     arena_format(&judging->arena, "%s never came", wanted->as_of->name));
        return;
    }

    struct comparison comparison = {0};
    if (wanted->word)
        compare_number(&comparison, wanted->word, just(seen->reply->word), false);
    else if (wanted->lacks.given)
        compare_run(&comparison, wanted->lacks.value, seen->reply);
    else
        compare_content(judging, &comparison, wanted, seen->reply);
    name_comparison(&comparison,
                    at->offset == 0 && at->length == at->object->size
                        ? at->object->name
                        : arena_format(&judging->arena, "%s(%" PRId64 "..%" PRId64 ")",
                                       at->object->name, at->offset, at->offset + at->length));
    enter_answer(judging, &check, &comparison);
}

void judge_pins(struct judging *judging, const struct observation *seen)
{
    struct comparison comparison = {0};
    text_add(&comparison.observed, "%" PRId64 " KiB pinned, %" PRId64 " KiB locked",
             seen->reply->pinned_kib, seen->reply->locked_kib);
    if (seen->step->memory.when)
        name_comparison(&comparison, seen->step->memory.when);
    struct check check = step_check(seen->step);
    enter_answer(judging, &check, &comparison);
}

void judge_guards(struct judging *judging, const struct observation *seen)
{
    for (size_t i = 0; i < seen->reply->guards.count; i++) {
        const struct damage *damage = seen->reply->guards.items[i];
        const struct object *region = role_object(seen->role, damage->region);
        if (!region || list_has(&judging->damaged, region))
            continue;
        list_append(&judging->arena, &judging->damaged, region);
        struct check check = general_check(judging, "PF-GUARD");
        check.line = region->declaration->node->line;
        struct comparison comparison = {ANSWER_BROKEN};
        text_add(&comparison.expected, "the bytes around %s unchanged", region->name);
        text_add(&comparison.observed, "%s from offset %" PRId64 " of its %" PRId64 " bytes",
                 damage->observed, damage->first, region->size);
        enter_answer(judging, &check, &comparison);
    }
}
