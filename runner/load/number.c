#include "runner/load/number.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "util/text.h"

/* The second stops variables that each use the next several times. */
enum { DEEPEST = 32, MOST_OPERANDS = 1000, LONGEST_NAME = 63 };

struct evaluation {
    const char *at;
    const struct number_names *names;
    struct number *result;
    int depth;
    int operands;
};

static wide_int PRINTF_LIKE(2, 3) give_up(struct evaluation *state, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!*state->result->problem)
        vsnprintf(state->result->problem, sizeof(state->result->problem), format, arguments);
    va_end(arguments);
    state->at = "";
    return 0;
}

static wide_int in_range(struct evaluation *state, wide_int value)
{
    return value < INT64_MIN || value > UINT64_MAX ? give_up(state, "it overflows 64 bits") : value;
}

static char peek(struct evaluation *state)
{
    while (*state->at == ' ' || *state->at == '\t')
        state->at++;
    return *state->at;
}

static bool take(struct evaluation *state, char wanted)
{
    if (peek(state) != wanted)
        return false;
    state->at++;
    return true;
}

static void read_name(struct evaluation *state, char name[LONGEST_NAME + 1])
{
    size_t length = 0;
    for (; length < LONGEST_NAME && (isalnum((unsigned char)*state->at) || *state->at == '_');)
        name[length++] = *state->at++;
    name[length] = '\0';
}

static wide_int apply_unit(struct evaluation *state, wide_int value)
{
    static const char *const units[] = {"b byte bytes", "k kib", "m mib", "g gib"};
    const char *before = state->at;
    char name[LONGEST_NAME + 1];
    if (!isalpha((unsigned char)peek(state)))
        return value;
    read_name(state, name);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (has_word(units[i], " ", name))
            return in_range(state, value << (10 * i));
    }
    if (has_word("kb mb gb", " ", name))
        return give_up(state, "%s can count in 1000s or in 1024s; write %ciB", name,
                       toupper((unsigned char)*name));
    state->at = before;
    return value;
}

static wide_int read_literal(struct evaluation *state)
{
    const char *at = state->at;
    bool hex = at[0] == '0' && (at[1] == 'x' || at[1] == 'X') && isxdigit((unsigned char)at[2]);
    if (!hex && at[0] == '0' && isdigit((unsigned char)at[1]))
        return give_up(state, "a leading 0 can mean octal or decimal; leave it out");
    wide_int value = 0;
    for (at += hex ? 2 : 0; (hex ? isxdigit : isdigit)((unsigned char)*at) || *at == '_'; at++) {
        if (*at == '_')
            continue;
        int digit =
            isdigit((unsigned char)*at) ? *at - '0' : tolower((unsigned char)*at) - 'a' + 10;
        value = value * (hex ? 16 : 10) + digit;
        if (value > UINT64_MAX)
            return in_range(state, value);
    }
    state->at = at;
    return apply_unit(state, value);
}

static wide_int read_level(struct evaluation *state, size_t level);

static wide_int read_whole(struct evaluation *state, const char *text)
{
    const char *resume = state->at;
    state->at = text;
    wide_int value = read_level(state, 0);
    if (peek(state))
        give_up(state, "'%.20s' does not belong there", state->at);
    if (!*state->result->problem)
        state->at = resume;
    return value;
}

static wide_int close_parenthesis(struct evaluation *state, wide_int value)
{
    return take(state, ')') ? value : give_up(state, "a ')' is missing");
}

static wide_int read_variable(struct evaluation *state)
{
    char name[LONGEST_NAME + 1];
    bool braces = take(state, '{');
    read_name(state, name);
    if (braces && !take(state, '}'))
        return give_up(state, "a '}' is missing");
    const struct number_names *names = state->names;
    const char *text = names ? names->variable(names->context, name) : NULL;
    return text ? read_whole(state, text) : give_up(state, "$%s is no variable of 'vary'", name);
}

static wide_int read_named(struct evaluation *state)
{
    char name[LONGEST_NAME + 1];
    read_name(state, name);
    if (has_word("min max", " ", name) && take(state, '(')) {
        wide_int a = read_level(state, 0);
        take(state, ',');
        wide_int b = read_level(state, 0);
        return close_parenthesis(state, (a < b) == same_word(name, "min") ? a : b);
    }
    wide_int value;
    if (state->names && state->names->constant(state->names->context, name, &value))
        return value;
    return give_up(state, "'%s' is not known", name);
}

static wide_int read_operand(struct evaluation *state)
{
    if (state->depth == DEEPEST || ++state->operands > MOST_OPERANDS)
        return give_up(state, "it is too long, or a variable refers to itself");
    state->depth++;
    wide_int value;
    if (take(state, '-'))
        value = in_range(state, -read_operand(state));
    else if (take(state, '+'))
        value = read_operand(state);
    else if (take(state, '('))
        value = close_parenthesis(state, read_level(state, 0));
    else if (take(state, '$'))
        value = read_variable(state);
    else if (isdigit((unsigned char)peek(state)))
        value = read_literal(state);
    else if (isalpha((unsigned char)peek(state)))
        value = read_named(state);
    else
        value = give_up(state, "a number is missing");
    state->depth--;
    return value;
}

static wide_int apply(struct evaluation *state, char sign, wide_int a, wide_int b)
{
    switch (sign) {
    case '|':
        return a | b;
    case '&':
        return a & b;
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return b && a && (a < 0 ? -a : a) > UINT64_MAX / (b < 0 ? -b : b) ? (wide_int)UINT64_MAX + 1
                                                                          : a * b;
    default:
        if (!b)
            return give_up(state, "it divides by zero");
        return sign == '/' ? a / b : a % b;
    }
}

static wide_int read_level(struct evaluation *state, size_t level)
{
    static const char *const signs[] = {"|", "&", "+-", "*/%"}; /* from loose to tight */
    if (level == COUNT_OF(signs))
        return read_operand(state);
    wide_int value = read_level(state, level + 1);
    while (peek(state) && strchr(signs[level], *state->at)) {
        char sign = *state->at++;
        value = in_range(state, apply(state, sign, value, read_level(state, level + 1)));
    }
    return value;
}

struct number number_evaluate(const char *text, const struct number_names *names)
{
    struct number result = {0};
    struct evaluation state = {.at = "", .names = names, .result = &result};
    wide_int value = read_whole(&state, text);
    result.value = *result.problem ? 0 : value;
    return result;
}
