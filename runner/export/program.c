#include "runner/export/program.h"

#include "runner/export/draft.h"

static void open_draft(struct draft *draft)
{
    struct arena *arena = &draft->arena;
    size_t operations = draft->record->operations.count + 1;
    draft->handles = arena_allocate(arena, draft->scenario->object_count * sizeof(void *));
    draft->contexts = arena_allocate(arena, operations * sizeof(void *));
    draft->awaited = arena_allocate(arena, operations * sizeof(bool));
    for (size_t i = 0; i < draft->scenario->roles.count; i++) {
        const struct list *exchanges = &draft->record->parties[i].exchanges;
        const struct reply *opening = ((const struct exchange *)exchanges->items[0])->reply;
        if (opening && !opening->process)
            refuse(draft, "an agent keeps no whole trace: it has a --profile, or is older");
        draft->traced[i] = json_object();
        declare_traced(draft, draft->scenario->roles.items[i]);
    }
}

struct source write_program(struct arena *arena, const struct recipe *recipe,
                            const struct session *session, const json_t *outcome,
                            struct manner manner)
{
    struct draft draft = {
        .recipe = recipe,
        .scenario = session->scenario,
        .record = &session->record,
        .failure = failing_observation(session, outcome),
        .finding = failing_finding(outcome),
        .patient = manner.patient,
    };
    struct source source = {0};
    if (!draft.failure)
        return (struct source){.refusal = "its finding rests on no single observation"};
    draft.spares_markers = !manner.patient && can_spare_markers(&draft);
    draft.has_margins = needs_margins(&draft);
    open_draft(&draft);
    write_story(&draft);
    if (!draft.refusal) {
        tidy(&draft);
        source.code = print_program(&draft, manner.two_hosts);
    }
    source.code = draft.refusal ? NULL : arena_format(arena, "%s", source.code);
    source.refusal = draft.refusal ? arena_format(arena, "%s", draft.refusal) : NULL;
    source.crashes = draft.failure->sight == SAW_ENDING;
    source.hangs = draft.failure->sight == SAW_HANG;
    for (size_t i = 0; i < MOST_PARTIES; i++)
        json_decref(draft.traced[i]);
    arena_release(&draft.arena);
    return source;
}
