/* Steps that make and free objects, and that hold a queue. */
#include "runner/steps/steps.h"

static const struct field any_object[] = {{NULL, read_object}, {0}};
static const struct field a_region[] = {{NULL, read_object, .kind = PF_KIND_REGION}, {0}};

static void plan_create(struct scope *scope, struct step *step)
{
    if (subject(step)->object)
        need_for_object(scope, subject(step)->object);
}

static void run_create(struct session *session, const struct step *step)
{
    struct object *object = subject(step)->object;
    struct check control = session_control(session, step->role, creation_claim(object));
    const json_t *reply = make_call(session, step, create_request(session, object));
    note_created(object, reply);
    bool made = judge_call(session, step, &control, reply);
    if (made && object->marker)
        require_created(session, object->marker,
                        session_call(session, step->role, create_request(session, object->marker)));
    /* Unless the case foresaw a refusal, its later steps need the object. */
    const json_t *statuses = field(step, "status")->json;
    if (!made && !statuses && !may_fail(step))
        session->stopped = true;
    if (!made && json_array_size(statuses) == 1 && array_has(statuses, "success"))
        session->stopped = true;
}

static json_t *free_request(const struct object *object)
{
    json_t *request = new_request("free");
    set_text(request, "name", object->name);
    return request;
}

static void run_free(struct session *session, const struct step *step)
{
    struct object *object = subject(step)->object;
    struct check control = session_control(session, step->role, "free-works");
    const json_t *reply = make_call(session, step, free_request(object));
    /* The endpoint's marker must not be what keeps its zone in use. */
    if (succeeded(reply) && object->marker && !session->undefined)
        session_call(session, step->role, free_request(object->marker));
    judge_call(session, step, &control, reply);
    /* Later steps would use an object that is gone, and a crash then would be our own doing. */
    const json_t *statuses = field(step, "status")->json;
    if (succeeded(reply) && statuses && !array_has(statuses, "success"))
        session->stopped = true;
}

static void read_queue(struct scope *scope, struct step *step, const struct field *row,
                       struct value *value)
{
    if (!same_word(value->node->text, "events"))
        read_object(scope, step, row, value);
}

static const struct field a_queue[] = {{NULL, read_queue, .kind = PF_KIND_QUEUE}, {0}};

static void run_hold(struct session *session, const struct step *step)
{
    json_t *request = new_request("hold");
    if (subject(step)->object)
        set_text(request, "queue", subject(step)->object->name);
    json_object_set_new(request, "held", json_boolean(step->type->variant));
    session_demand(session, step->role, request);
}

const struct step_type object_steps[] = {
    {"create", false, {any_object, call_fields}, plan_create, run_create},
    {"register", false, {a_region, call_fields}, plan_create, run_create},
    {"free", false, {any_object, call_fields}, NULL, run_free},
    {"hold", false, {a_queue}, NULL, run_hold, true},
    {"release", false, {a_queue}, NULL, run_hold, false},
    {0},
};
