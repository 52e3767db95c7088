#include "runner/judge/blame.h"

#include "runner/judge/findings.h"
#include "runner/plan/side.h"

static const char *const side_words[] = {"impl", "peer"};

/* How well a side's failure with itself explains a finding. */
enum likeness { UNLIKE, SAME_VARIANT, SAME_CHECK };

static bool blames(const json_t *finding)
{
    return *text_at(finding, "blame");
}

static bool is_local(const json_t *finding)
{
    return same(text_at(finding, "evidence"), "local") &&
           !same(text_at(finding, "blame"), "unknown");
}

bool blame_is_open(const json_t *result)
{
    const json_t *alone = json_object_get(result, "alone");
    bool cut_short = same(text_at(alone, "impl"), "error") || same(text_at(alone, "peer"), "error");
    return blames(result) && !same(text_at(result, "impl"), text_at(result, "peer")) &&
           (!json_object_get(result, "blame_basis") || cut_short);
}

bool blame_needs_experiment(const json_t *result)
{
    size_t i;
    json_t *finding;
    json_array_foreach (json_object_get(result, "findings"), i, finding) {
        if (blames(finding) && !is_local(finding))
            return true;
    }
    return false;
}

static enum likeness likeness(const json_t *finding, const json_t *alone)
{
    if (breaks_same_check(alone, finding))
        return SAME_CHECK;
    return gravity_of(alone) >= gravity_of(finding) ? SAME_VARIANT : UNLIKE;
}

/* If each side breaks this very check with itself, the side that the check is about is at fault. */
static void decide_finding(json_t *finding, json_t *const *alone)
{
    if (is_local(finding)) {
        set_text(finding, "blame_basis", "local");
        return;
    }
    enum likeness impl = likeness(finding, alone[SIDE_IMPL]);
    enum likeness peer = likeness(finding, alone[SIDE_PEER]);
    if (impl != peer)
        set_text(finding, "blame", side_words[impl > peer ? SIDE_IMPL : SIDE_PEER]);
    else if (impl != SAME_CHECK)
        set_text(finding, "blame", "unknown");
    set_text(finding, "blame_basis",
             same(text_at(finding, "blame"), "unknown") ? "undecided" : "self-pairs");
}

static const char *reason(const json_t *result, json_t *const *alone)
{
    const char *basis = text_at(result, "blame_basis");
    int failing = !!gravity_of(alone[SIDE_IMPL]) + !!gravity_of(alone[SIDE_PEER]);
    if (same(basis, "local"))
        return "nothing that the other side did could have caused it";
    if (same(basis, "self-pairs"))
        return failing == 2 ? "each side also fails with itself, and this one explains it best"
                            : "it also fails with itself, and the other side does not";
    if (failing || !alone[SIDE_IMPL])
        return "the findings do not point to one side";
    for (int side = SIDE_IMPL; side <= SIDE_PEER; side++) {
        if (has_word("error skip", " ", text_at(alone[side], "verdict")))
            return "a side could not be tried with itself, and no side is seen to fail alone";
    }
    return "neither side fails with itself";
}

void blame_decide(json_t *result, json_t *const *alone)
{
    const char *common = NULL;
    const char *basis = "local";
    size_t i;
    json_t *finding;
    json_array_foreach (json_object_get(result, "findings"), i, finding) {
        if (!blames(finding))
            continue;
        decide_finding(finding, alone);
        if (!same(text_at(finding, "verdict"), text_at(result, "verdict")))
            continue;
        const char *blamed = text_at(finding, "blame");
        common = !common || same(common, blamed) ? blamed : "unknown";
        basis = is_local(finding) ? basis : "self-pairs";
    }
    set_text(result, "blame", common);
    set_text(result, "blame_basis", same(common, "unknown") ? "undecided" : basis);
    set_text(result, "blame_reason", reason(result, alone));
    if (alone[SIDE_IMPL])
        json_object_set_new(result, "alone",
                            json_pack("{s:s,s:s}", "impl", text_at(alone[SIDE_IMPL], "verdict"),
                                      "peer", text_at(alone[SIDE_PEER], "verdict")));
}
