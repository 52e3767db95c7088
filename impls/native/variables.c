#include "impls/native/variables.h"

#include <ctype.h>

#include "impls/native/call.h"
#include "util/text.h"

const struct pf_host *native_host;

static const char BUFFER[] = "buffer", CONTEXT[] = "context";

static struct arena arena;
static struct variable *newest;
static const char *next_name;

void native_open(const struct pf_host *host)
{
    native_host = host;
}

void native_name_next(const char *name)
{
    next_name = name;
}

static unsigned next_number(const char *stem)
{
    static struct {
        const char *stem;
        unsigned count;
    } stems[128];
    size_t i = 0;
    while (i + 1 < COUNT_OF(stems) && stems[i].stem && !same(stems[i].stem, stem))
        i++;
    stems[i].stem = stem;
    return ++stems[i].count;
}

static bool is_taken(const char *name)
{
    const struct variable *each = newest;
    while (each && !same(each->name, name))
        each = each->older;
    return each;
}

static struct variable *remember(struct variable *variable, const char *family, uintptr_t value)
{
    variable->older = newest;
    variable->family = family;
    variable->value = value;
    return newest = variable;
}

/* A case's name ends in the stem, so that it is no word of C and no library's function. */
static bool grant_wish(char name[NAME_SIZE], const char *wish, const char *stem)
{
    if (!wish || !isalpha((unsigned char)*wish))
        return false;
    char *end = name;
    for (; *wish && end < name + NAME_SIZE / 2; wish++)
        *end++ = isalnum((unsigned char)*wish) ? *wish : '_';
    *end = '\0';
    const char *last_word = strrchr(name, '_');
    if (!same(last_word ? last_word + 1 : name, stem))
        stpcpy(stpcpy(end, "_"), stem);
    if (is_taken(name))
        return false;
    /* The call may fail, and the variable never hold anything. */
    stpcpy(remember(native_host->allocate(sizeof(*newest)), "", 0)->name, name);
    return true;
}

static struct variable *new_variable(const char *wish, const char *stem)
{
    struct variable *variable = native_host->allocate(sizeof(*variable));
    if (!grant_wish(variable->name, wish, stem))
        snprintf(variable->name, NAME_SIZE, "%s%u", stem, next_number(stem));
    return variable;
}

static struct variable *declare(const char *c, const char *wish, const char *stem, size_t count)
{
    struct variable *variable = new_variable(wish, stem);
    native_host->declare(c, variable->name, count);
    return variable;
}

static const struct variable *recall(const char *family, uintptr_t value)
{
    const struct variable *each = newest;
    while (each && (each->value != value ||
                    !(family ? same(each->family, family) : starts_with(each->family, "struct"))))
        each = each->older;
    return each;
}

struct variable *variable_for(const struct native_type *type, size_t count)
{
    const char *wish = NULL;
    if (type->kind == NATIVE_HANDLE) {
        wish = next_name ? next_name : native_host->new_name();
        next_name = NULL;
    }
    return declare(type->c, wish, type->stem, count);
}

static const char *family_of(const struct native_type *type)
{
    return !type ? NULL : type->family ? type->family : type->c;
}

void variable_holds(struct variable *variable, const struct native_type *type, uintptr_t handle)
{
    remember(variable, family_of(type), handle);
}

const struct variable *variable_of_handle(const struct native_type *type, uintptr_t handle)
{
    return recall(family_of(type), handle);
}

void native_add_buffer(const void *start, size_t size)
{
    size += !size;
    remember(declare("char", NULL, "scratch", size), BUFFER, (uintptr_t)start)->size = size;
}

static const struct variable *variable_of_region(const char *region, uintptr_t start)
{
    const struct variable *known = recall(BUFFER, start);
    if (known)
        return known;
    struct variable *variable = remember(new_variable(region, "buf"), BUFFER, start);
    native_host->declare("char *",
                         arena_format(&arena, "%s = BUFFER(\"%s\")", variable->name, region), 0);
    return variable;
}

const struct variable *variable_of_memory(uintptr_t address, int64_t *offset)
{
    const char *region = native_host->locate((const void *)address, offset);
    if (region)
        return variable_of_region(region, address - (uintptr_t)*offset);
    const struct variable *own = newest;
    while (own && address - own->value >= own->size)
        own = own->older;
    *offset = own ? (int64_t)(address - own->value) : 0;
    return own;
}

/* It has the room that an implementation may ask for. */
const struct variable *variable_of_context(uintptr_t context)
{
    const struct variable *known = recall(CONTEXT, context);
    if (known)
        return known;
    const char *label = native_host->label_of((const void *)context);
    return remember(declare("void *", label, "ctx", 8), CONTEXT, context);
}
