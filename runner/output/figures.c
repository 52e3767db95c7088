/* Measurements as tables: a case's first variant, and what each change from it does. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "runner/output/output.h"

static void print_time(int64_t nanoseconds)
{
    if (nanoseconds < 10000)
        printf(" %7" PRId64 " ns", nanoseconds);
    else if (nanoseconds < 10000000)
        printf(" %7.1f us", (double)nanoseconds / 1e3);
    else
        printf(" %7.1f ms", (double)nanoseconds / 1e6);
}

static char *changes(const json_t *result, const json_t *first)
{
    struct arena arena = {0};
    struct list parts = split_words(&arena, text_at(result, "variant"), ",");
    struct text text = {0};
    for (size_t i = 0; i < parts.count; i++) {
        if (!has_word(text_at(first, "variant"), ",", parts.items[i]))
            text_join(&text, ",", "%s", (const char *)parts.items[i]);
    }
    arena_release(&arena);
    return text.length ? text_take(&text) : copy_text("(as above)");
}

static void print_heading(const json_t *document, const json_t *result)
{
    const json_t *about =
        json_object_get(json_object_get(document, "cases"), text_at(result, "case"));
    const json_t *side =
        json_object_get(json_object_get(document, "implementations"), text_at(result, "impl"));
    char *pair = pair_name(result);
    printf("\n%s on %s%s\n", about ? text_at(about, "title") : text_at(result, "case"), pair,
           flag_at(side, "emulated") ? " (emulated: these figures say nothing of hardware)" : "");
    if (*text_at(result, "variant"))
        printf("  %s\n", text_at(result, "variant"));
    printf("  %-26s %10s %7s %10s %10s %8s %6s\n", "", "median", "effect", "p99", "q3-q1",
           "samples", "timer");
    free(pair);
}

static void print_figures(const char *label, const json_t *figures, const json_t *base)
{
    double median = (double)number_at(figures, "median");
    printf("  %-26s", label);
    print_time(number_at(figures, "median"));
    if (base && base != figures && number_at(base, "median") > 0)
        printf(" %6.2fx", median / (double)number_at(base, "median"));
    else
        printf(" %7s", "");
    print_time(number_at(figures, "p99"));
    print_time((int64_t)((uint64_t)number_at(figures, "q3") - (uint64_t)number_at(figures, "q1")));
    printf(" %8" PRId64 " %3" PRId64 " ns", number_at(figures, "samples"),
           number_at(figures, "timer"));
    double rate =
        1e9 * (double)number_at(figures, "operations") / (double)number_at(figures, "mean");
    if (same(text_at(figures, "name"), "stream") && number_at(figures, "mean") > 0)
        printf("  %.0f/s, %.1f MB/s", rate, rate * (double)number_at(figures, "bytes") / 1e6);
    putchar('\n');
}

static void show(const json_t *document, const json_t *result, size_t total)
{
    static const json_t *first;
    (void)total;
    if (!same(text_at(first, "case"), text_at(result, "case")) ||
        !same(text_at(first, "impl"), text_at(result, "impl"))) {
        first = result;
        print_heading(document, result);
    }
    char *change = changes(result, first);
    const json_t *all = json_object_get(result, "figures");
    bool measured = same(text_at(result, "verdict"), "info");
    if (!measured)
        printf("  %-26s not measured: %s\n", change, text_at(result, "message"));
    for (size_t i = 0; measured && i < json_array_size(all); i++) {
        const json_t *figures = json_array_get(all, i);
        char *label = json_array_size(all) > 1
                          ? format_text("%s, %s", change, text_at(figures, "name"))
                          : copy_text(change);
        print_figures(label, figures, json_array_get(json_object_get(first, "figures"), i));
        free(label);
    }
    free(change);
}

static void end(const json_t *document)
{
    puts(flag_at(document, "complete") ? "\nEach sample includes the timer's own cost once."
                                       : "\nThe run was interrupted; these figures are partial.");
}

const struct display figures_display = {"figures", NULL, show, end};
