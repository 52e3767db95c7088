#include "runner/cli/command.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_LONG_OPTION = 256, MOST_FLAGS = 40 };

static _Noreturn void print_help(const struct usage *usage, const struct flag *flags)
{
    printf("Usage: plugfest %s\n\n%s\n", usage->synopsis, usage->about);
    if (flags->name)
        puts("\nOptions:");
    for (const struct flag *flag = flags; flag->name; flag++) {
        struct text form = {0};
        if (flag->letter)
            text_add(&form, "-%c, ", flag->letter);
        text_add(&form, "--%s %s", flag->name, flag->value ? flag->value : "");
        printf("  %-22s %s\n", form.bytes, flag->help);
        free(form.bytes);
    }
    printf("\nExamples:\n%s", usage->examples);
    exit(STATUS_OK);
}

static void complain_of_option(struct reading *reading, const struct flag *flags, const char *word)
{
    const char *name = word + strspn(word, "-");
    struct nearest nearest = {
        .word = arena_format(&reading->arena, "--%.*s", (int)strcspn(name, "="), name)};
    for (const struct flag *flag = flags; flag->name; flag++)
        nearest_consider(&nearest, arena_format(&reading->arena, "--%s", flag->name));
    complain_about(reading, NULL, "unknown option '%s'%s", word,
                   nearest_hint(&reading->arena, &nearest));
}

static void take_option(struct reading *reading, const struct flag *flags, int code)
{
    for (const struct flag *flag = flags; flag->name; flag++) {
        if (code != FIRST_LONG_OPTION + (flag - flags) && code != flag->letter)
            continue;
        if (flag->on)
            *flag->on = true;
        else if (flag->text)
            *flag->text = optarg;
        else
            list_append(&reading->arena, flag->texts, optarg);
    }
}

void read_arguments(struct reading *reading, int count, char **arguments, const struct usage *usage,
                    const struct flag *flags, struct list *operands)
{
    struct option options[MOST_FLAGS + 2] = {{"help", no_argument, NULL, 'h'}};
    const char *letters = ":h";
    for (int i = 0; flags[i].name && i < MOST_FLAGS; i++) {
        options[i + 1] =
            (struct option){flags[i].name, flags[i].value != NULL, NULL, FIRST_LONG_OPTION + i};
        if (flags[i].letter)
            letters = arena_format(&reading->arena, "%s%c%s", letters, flags[i].letter,
                                   flags[i].value ? ":" : "");
    }
    for (int code; (code = getopt_long(count, arguments, letters, options, NULL)) != -1;) {
        if (code == 'h')
            print_help(usage, flags);
        else if (code == ':')
            complain_about(reading, NULL, "%s needs a value", arguments[optind - 1]);
        else if (code == '?' && optopt && optopt < FIRST_LONG_OPTION)
            complain_about(reading, NULL, "unknown option '-%c'", optopt);
        else if (code == '?')
            complain_of_option(reading, flags, arguments[optind - 1]);
        else
            take_option(reading, flags, code);
    }
    for (int i = optind; i < count; i++) {
        if (operands)
            list_append(&reading->arena, operands, arguments[i]);
        else
            complain_about(reading, NULL, "unexpected argument '%s'", arguments[i]);
    }
    if (report_problems(reading)) {
        fprintf(stderr, "See 'plugfest %s --help'.\n", arguments[0]);
        exit(STATUS_BAD_INPUT);
    }
}

double read_number_option(struct reading *reading, const char *name, const char *text, double usual,
                          double least, double most)
{
    if (!text)
        return usual;
    char *end;
    double number = strtod(text, &end);
    if (end != text && !*end && number >= least && number <= most)
        return number;
    complain_about(reading, NULL, "%s must be a number from %g to %g, not '%s'", name, least, most,
                   text);
    return usual;
}

int read_count_option(struct reading *reading, const char *name, const char *text, int most)
{
    double number = read_number_option(reading, name, text, 1, 1, most);
    if (number != (int)number)
        complain_about(reading, NULL, "%s must be a whole number, not '%s'", name, text);
    return (int)number;
}

double read_timeout(struct reading *reading, const char *text)
{
    const char *scale = getenv("PLUGFEST_TIME_SCALE");
    return read_number_option(reading, "--timeout", text, 5, 0.001, 86400) *
           read_number_option(reading, "PLUGFEST_TIME_SCALE", scale && *scale ? scale : NULL, 1,
                              0.01, 1000);
}

int finish_command(struct reading *reading, int status)
{
    if (report_problems(reading))
        status = STATUS_BAD_INPUT;
    arena_release(&reading->arena);
    return status;
}

void print_json(const json_t *json)
{
    json_dumpf(json, stdout, JSON_INDENT(1));
    putchar('\n');
}
