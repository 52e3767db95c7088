/* The trace's notation, which docs/agent-protocol.md describes, as plain C. */
#include <ctype.h>
#include <stdlib.h>

#include "runner/export/draft.h"

/* Such as "struct fid_ep *ep", "uint8_t bytes1[1024]" or "char *dst_buf = BUFFER("dst")". */
static void declare(struct draft *draft, const struct role *role, char *declaration)
{
    char *end = declaration + strcspn(declaration, "[=");
    size_t count = *end == '[' ? strtoul(end + 1, NULL, 10) : 0;
    const char *region = strchr(end, '"');
    end -= *end == '=';
    char *name = end;
    while (name > declaration && (isalnum((unsigned char)name[-1]) || name[-1] == '_'))
        name--;
    if (name == end || name == declaration)
        return;
    *end = '\0';
    set_number(draft->traced[role->index], name, (int64_t)draft->variables.count);
    const char *type =
        arena_copy(&draft->arena, declaration, (size_t)(name - declaration) - (name[-1] == ' '));
    struct variable *variable = add_variable(draft, role, type, name);
    variable->traced = FORMAT(draft, "%s", name);
    variable->named_by_case = !isdigit((unsigned char)end[-1]);
    while (end > name + 1 && isdigit((unsigned char)end[-1]))
        *--end = '\0';

    variable->is_context = same(type, "void *") && count;
    variable->by_address = variable->is_context || (count == 1 && !same(type, "uint8_t"));
    variable->count = variable->by_address ? 0 : count;
    if (variable->is_context)
        variable->type = recipe_text(draft->recipe, "context", NULL);
    if (region)
        variable->buffer =
            role_object(role, arena_copy(&draft->arena, region + 1, strcspn(region + 1, "\"")));
    if (variable->buffer && !variable->named_by_case)
        variable->name = FORMAT(draft, "%s_buf", identifier(draft, variable->buffer->name));
}

void declare_traced(struct draft *draft, const struct role *role)
{
    const struct ending *ended = draft->record->parties[role->index].ended;
    struct list declarations = split_words(&draft->arena, ended ? ended->variables : "", ";");
    for (size_t i = 0; i < declarations.count; i++)
        declare(draft, role, declarations.items[i]);
}

struct variable *traced_variable(const struct draft *draft, const struct role *role,
                                 const char *name, size_t length)
{
    const json_t *number = json_object_getn(draft->traced[role->index], name, length);
    return number ? draft->variables.items[json_integer_value(number)] : NULL;
}

/* The trace numbers what the case has no name for. It is named after what it is made for. */
static void name_after_request(struct draft *draft, struct variable *variable)
{
    const struct request *request = draft->serving.exchange->request;
    bool is_region = request->op == OP_CREATE && request->create.kind >= PF_KIND_REGION;
    const char *subject = draft->serving.step ? draft->serving.step->subject : NULL;
    if (variable->named_by_case || variable->buffer)
        return;
    if (same(variable->name, "bytes") || same(variable->name, "size"))
        variable->name = request->op != OP_ADDRESS ? variable->name
                         : variable->count
                             ? FORMAT(draft, "%s_name", identifier(draft, variable->role->name))
                             : "name_size";
    else if (request->op == OP_NATIVE && variable->is_context && subject)
        variable->name =
            FORMAT(draft, "%s_ctx",
                   identifier(draft, lower_case(&draft->arena, subject, strlen(subject))));
    else if (is_region || (request->op == OP_POST && variable->is_context))
        variable->name =
            FORMAT(draft, "%s_%s", identifier(draft, is_region ? request->name : request->label),
                   variable->name);
}

static void take_from_request(struct draft *draft, struct variable *variable)
{
    const char *request = FORMAT(draft, "AWAIT(requests[%zu])", variable->request - 1);
    const char *brings = recipe_text(draft->recipe, "request-brings", variable->type);
    say(draft, variable->role, "NEED(%s = %s);", variable->mention,
        brings ? FILL(&draft->arena, brings, "request", request) : request);
    variable->name = brings ? variable->name : "incoming";
}

static const char *code_for_variable(struct draft *draft, struct variable *variable,
                                     const char *behind)
{
    enum op op = draft->serving.exchange->request->op;
    variable = variable->original ? variable->original : variable;
    /* Nothing asks an object for its context. */
    if (variable->is_context && op != OP_POST && op != OP_NATIVE)
        return "NULL";
    if (variable->buffer) {
        provide_buffer(draft, variable);
        /* A loop can then count from here. */
        return FORMAT(draft, "%s%s", variable->mention,
                      strchr("+-", *behind) && *behind ? "" : " + 0");
    }
    if (variable->from_progress && !variable->request)
        refuse(draft, "it uses a handle that only an event gives");
    if (!variable->assigned && variable->request)
        take_from_request(draft, variable);
    if (!variable->assigned)
        name_after_request(draft, variable);
    variable->assigned = true;
    if (variable->is_context)
        draft->serving.context = variable;
    return reference_to(draft, variable);
}

/* GIVEN(v, VALUE) or GIVEN_ALL(v, {...}). A variable is given to only one call. */
static const char *code_for_given(struct draft *draft, const struct list *arguments)
{
    const char *reference = translate(draft, arguments->items[0]);
    const char *value = translate(draft, arguments->items[1]);
    struct variable *variable = first_mentioned(draft, reference);
    if (!variable)
        return reference;
    if (variable->by_address)
        value = arena_copy(&draft->arena, value + 1, strlen(value) - 2);
    bool is_array = variable->count;
    if (is_array || isdigit((unsigned char)*value))
        variable->initial = value;
    else if (!same(value, "NULL") && !ends_with(value, "){0}") && !variable->by_address)
        say(draft, variable->role, "%s = %s;", variable->mention, value);
    return FORMAT(draft, "%s%s", is_array ? "" : "&", variable->mention);
}

static const char *code_for_list(struct draft *draft, const struct list *addresses)
{
    struct text list = {0};
    for (size_t i = 0; i < addresses->count; i++) {
        const char *address = addresses->items[i];
        const char *known = code_for_address(draft, FORMAT(draft, "SOCKADDR(%s)", address));
        if (!known || address[1] == '[')
            refuse(draft, "it passes a list of other addresses than its parties' own IPv4 ones");
        text_join(&list, ", ", "*(struct sockaddr_in *)%s", known ? known : "");
    }
    return FORMAT(draft, "(struct sockaddr_in[]){%s}",
                  arena_adopt(&draft->arena, text_take(&list)));
}

static const char *code_for_sockaddr(struct draft *draft, const char *spelling,
                                     const struct list *addresses)
{
    const char *known = code_for_address(draft, spelling);
    if (known)
        return known;
    if (addresses->count != 1)
        return code_for_list(draft, addresses);
    /* "HOST:PORT", with its quotes, and perhaps with brackets around the host. */
    const char *host = addresses->items[0];
    const char *colon = strrchr(host, ':');
    int bracket = colon && host[1] == '[';
    return colon ? FORMAT(draft, "address_of(\"%.*s\", \"%s)",
                          (int)(colon - host) - 1 - 2 * bracket, host + 1 + bracket, colon + 1)
                 : "NULL";
}

/* NULL if the name is no part of the notation. `end` is its closing bracket. */
static const char *code_for_notation(struct draft *draft, const char *at, size_t length,
                                     const char *end)
{
    const char *name = arena_copy(&draft->arena, at, length);
    const char *inside = at + length + 1;
    struct list arguments = split_at_commas(&draft->arena, inside, (size_t)(end - inside));
    if (has_word("GIVEN GIVEN_ALL", " ", name) && arguments.count == 2)
        return code_for_given(draft, &arguments);
    if (same(name, "SOCKADDR"))
        return code_for_sockaddr(draft, arena_copy(&draft->arena, at, (size_t)(end + 1 - at)),
                                 &arguments);
    if (!has_word("LKEY RKEY RADDR PEER QUALIFIER", " ", name) || arguments.count != 1)
        return NULL;
    const char *known = code_for_number(draft, name, strtoull(inside, NULL, 0));
    return known ? known : arguments.items[0];
}

static const char *code_for_token(struct draft *draft, const char **at, bool is_member)
{
    const char *start = *at;
    size_t length = token_length(start);
    const char *token = arena_copy(&draft->arena, start, length);
    *at += length;
    if (*start == '"') {
        const char *known = code_for_address(draft, token);
        return known ? known : token;
    }
    if (length == 1 && strchr("=|+", *start))
        return FORMAT(draft, " %s ", token);
    if (isupper((unsigned char)*start) && **at == '(' && *closing_bracket(*at)) {
        const char *code = code_for_notation(draft, start, length, closing_bracket(*at));
        *at = code ? closing_bracket(*at) + 1 : *at;
        return code ? code : token;
    }
    struct variable *variable =
        is_member ? NULL : traced_variable(draft, draft->serving.role, start, length);
    return variable ? code_for_variable(draft, variable, *at) : token;
}

const char *translate(struct draft *draft, const char *text)
{
    struct text code = {0};
    for (bool is_member = false; *text;) {
        bool leads_to_member = *text == '.' || starts_with(text, "->");
        text_add(&code, "%s", code_for_token(draft, &text, is_member));
        is_member = leads_to_member;
    }
    return arena_adopt(&draft->arena, text_take(&code));
}
