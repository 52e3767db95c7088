/* The runner's markers take some thirty lines of a program, and most programs need none. */
#include "runner/export/draft.h"

bool is_for_marker(const struct draft *draft, const struct role *role,
                   const struct request *request)
{
    if ((size_t)request->operation > draft->scenario->labels.count)
        return true;
    for (size_t i = 0; request->op == OP_CREATE && i < role->objects.count; i++) {
        const struct object *marker = ((const struct object *)role->objects.items[i])->marker;
        if (marker && same(marker->name, request->name))
            return true;
    }
    return false;
}

/* When the case has last told a party to do anything, before the failure. */
static moment last_act(const struct draft *draft)
{
    moment last = 0;
    for (size_t i = 0; i < draft->scenario->steps.count && i + 2 < draft->failure->moment; i++) {
        const struct step *step = draft->scenario->steps.items[i];
        if (!step->type->is_check && !same(step->type->name, "settle"))
            last = i + 2;
    }
    return last;
}

static bool others_transmit(const struct draft *draft, const struct role *role)
{
    for (size_t i = 0; i < draft->scenario->labels.count; i++) {
        const struct label *label = draft->scenario->labels.items[i];
        if (label->is_operation && label->role != role && label->opcode != PF_OP_RECEIVE)
            return true;
    }
    return false;
}

/*
 * One in the set-up only lets the party that has accepted transmit. One behind the last act only
 * waits for its effect, and where that is a change of memory, a pause does as well.
 */
bool can_spare_markers(const struct draft *draft)
{
    const struct observation *seen = draft->failure;
    const struct list *operations = &draft->record->operations;
    if (!draft->scenario->markers_read || !seen->step || seen->sight == SAW_SETTLING ||
        seen->sight == SAW_STATE)
        return false;
    for (size_t i = draft->scenario->labels.count; i < operations->count; i++) {
        const struct operation *marker = operations->items[i];
        bool is_needless = marker->posted < 2
                               ? !others_transmit(draft, marker->label->role)
                               : marker->posted > seen->moment ||
                                     (is_about_change(seen) && marker->posted >= last_act(draft));
        if (!is_needless)
            return false;
    }
    return true;
}
