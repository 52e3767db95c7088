/* The JSON Schema of a case. What a step or an object takes comes from the language's tables. */
#include "runner/plan/scope.h"

static json_t *reference(const char *name)
{
    return json_pack("{s:s+}", "$ref", "#/$defs/", name);
}

static json_t *or_variable(json_t *schema)
{
    return json_pack("{s:[oo]}", "anyOf", schema, reference("variable"));
}

static json_t *one_of(const char *const *words)
{
    json_t *list = json_array();
    for (; *words; words++)
        array_add_once(list, *words);
    return or_variable(json_pack("{s:o}", "enum", list));
}

static json_t *form_of(const struct field *row)
{
    if (row->words && row->reader->syntax == SYNTAX_VALUE)
        return one_of(row->words + row->first);
    if (row->reader->syntax == SYNTAX_ANY)
        return json_object();
    return reference(row->reader->syntax == SYNTAX_VALUES ? "values" : "value");
}

/* A map of these keys, of `if`, and of any API's settings. */
static json_t *closed_map(json_t *properties)
{
    json_object_set_new(properties, "if", reference("values"));
    return json_pack("{s:s,s:o,s:{s:{}},s:b}", "type", "object", "properties", properties,
                     "patternProperties", "\\.", "additionalProperties", false);
}

/* One schema serves all steps, so a key that two of them read differently takes what either does.
 */
static void add_property(json_t *properties, const char *key, json_t *form)
{
    json_t *earlier = json_object_get(properties, key);
    if (earlier && !json_equal(earlier, form)) {
        bool any = !json_object_size(earlier) || !json_object_size(form);
        json_decref(form);
        form = any ? json_object() : reference("values");
    }
    json_object_set_new(properties, key, form);
}

static void add_fields(json_t *properties, const struct step_type *type)
{
    struct field_walk walk = {type};
    for (const struct field *row; (row = next_field(&walk));)
        add_property(properties, row->key ? row->key : type->name, form_of(row));
}

static json_t *party_schema(void)
{
    json_t *properties = json_pack("{s:o,s:o}", "needs", reference("values"), "side",
                                   one_of((const char *const[]){"impl", "peer", NULL}));
    json_object_set_new(properties, "errno", one_of(errno_words));
    for (enum pf_kind kind = PF_KIND_ZONE; kind <= PF_KIND_WINDOW; kind++) {
        json_t *keys = json_object();
        add_fields(keys, &object_types[kind]);
        json_object_set_new(properties, object_types[kind].name,
                            json_pack("{s:[o{s:s,s:o}]}", "anyOf", reference("values"), "type",
                                      "object", "additionalProperties",
                                      or_variable(closed_map(keys))));
    }
    json_t *schema = closed_map(properties);
    json_object_del(properties, "if");
    return schema;
}

static json_t *step_schema(const struct step_type *const *steps)
{
    json_t *properties = json_object();
    json_t *checks = json_array();
    json_t *descriptions = json_object();
    for (const struct step_type *const *table = steps; *table; table++) {
        for (const struct step_type *type = *table; type->name; type++) {
            if (type->is_check)
                array_add_once(checks, type->name);
            else if (type->about)
                json_object_set_new(descriptions, type->name, json_text(type->about));
            if (!same(type->name, NATIVE_STEP))
                add_fields(properties, type);
        }
    }
    const char *name;
    json_t *about;
    json_object_foreach (descriptions, name, about)
        json_object_set(json_object_get(properties, name), "description", about);
    for (size_t i = 0; check_keywords[i]; i++)
        json_object_set_new(properties, check_keywords[i],
                            or_variable(json_pack("{s:O}", "enum", checks)));
    json_decref(checks);
    json_decref(descriptions);
    return json_pack("{s:s,s:s,s:{s:{s:{s:s}}},s:o}", "description",
                     "A step with an API.NAME key takes that adapter's own arguments too.", "type",
                     "object", "if", "propertyNames", "not", "pattern", "[.$]", "then",
                     closed_map(properties));
}

static json_t *list_of(json_t *item)
{
    return json_pack("{s:s,s:o}", "type", "array", "items", item);
}

static json_t *definitions(const struct step_type *const *steps)
{
    json_t *all = json_object();
    json_object_set_new(all, "value",
                        json_pack("{s:[sss]}", "type", "string", "number", "boolean"));
    json_object_set_new(all, "values",
                        json_pack("{s:[ssss],s:o}", "type", "string", "number", "boolean", "array",
                                  "items", reference("value")));
    json_object_set_new(all, "variable",
                        json_pack("{s:s,s:s}", "type", "string", "pattern", "\\$"));
    json_object_set_new(all, "party", party_schema());
    json_object_set_new(all, "steps",
                        or_variable(list_of(json_pack("{s:[ooo]}", "anyOf", reference("variable"),
                                                      reference("group"), reference("entry")))));
    json_object_set_new(all, "group",
                        json_pack("{s:s,s:[s],s:{s:o,s:o,s:o},s:b}", "type", "object", "required",
                                  "steps", "properties", "if", reference("values"), "repeat",
                                  reference("value"), "steps", reference("steps"),
                                  "additionalProperties", false));
    json_object_set_new(all, "entry",
                        json_pack("{s:s,s:i,s:i,s:{s:o},s:o}", "type", "object", "minProperties", 1,
                                  "maxProperties", 2, "properties", "if", reference("values"),
                                  "additionalProperties", or_variable(reference("step"))));
    json_object_set_new(all, "step", step_schema(steps));
    return all;
}

static json_t *outermost_keys(void)
{
    json_t *keys = json_object();
    json_object_set_new(keys, "format", json_pack("{s:[is]}", "enum", 1, "1"));
    json_object_set_new(keys, "title", json_pack("{s:s}", "type", "string"));
    json_object_set_new(keys, "about", json_pack("{s:s}", "type", "string"));
    json_object_set_new(keys, "vary",
                        json_pack("{s:s,s:{s:[ss]}}", "type", "object", "additionalProperties",
                                  "type", "array", "object"));
    json_object_set_new(keys, "one-at-a-time", reference("value"));
    json_object_set_new(keys, "needs", reference("values"));
    json_object_set_new(keys, "addressing", one_of(addressing_words));
    json_object_set_new(keys, "parties",
                        json_pack("{s:s,s:i,s:o}", "type", "object", "minProperties", 1,
                                  "additionalProperties", reference("party")));
    json_object_set_new(
        keys, "connect",
        or_variable(list_of(json_pack("{s:s,s:{s:s},s:i,s:i}", "type", "array", "items", "type",
                                      "string", "minItems", 2, "maxItems", 2))));
    json_object_set_new(keys, "steps", reference("steps"));
    json_object_set_new(keys, "catches", reference("values"));
    return keys;
}

json_t *case_schema(const struct step_type *const *steps)
{
    return json_pack("{s:s,s:s,s:s,s:s,s:[ssss],s:o,s:b,s:o}", "$schema",
                     "https://json-schema.org/draft/2020-12/schema", "$comment",
                     "`make schemas` writes this from the tables of runner/steps/.", "title",
                     "A plugfest case", "type", "object", "required", "format", "title", "parties",
                     "steps", "properties", outermost_keys(), "additionalProperties", false,
                     "$defs", definitions(steps));
}
