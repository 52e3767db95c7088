/* For people: a progress line, each failure as it comes, and a table at the end. */
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "runner/output/output.h"
#include "runner/output/tally.h"

static const char *const verdicts[] = {"pass", "fail",  "mismatch", "error", "warn",
                                       "info", "xfail", "xpass",    "skip"};

static bool is_interactive(void)
{
    return isatty(STDOUT_FILENO) && !same(getenv("TERM"), "dumb");
}

static void print_coloured(const char *verdict, const char *text)
{
    const char *colour = has_word("fail mismatch error", " ", verdict) ? "1;31"
                         : has_word("warn xpass", " ", verdict)        ? "33"
                         : same(verdict, "pass")                       ? "32"
                                                                       : NULL;
    if (colour && is_interactive() && !getenv("NO_COLOR"))
        printf("\033[%sm%s\033[0m", colour, text);
    else
        fputs(text, stdout);
}

static void clear_progress(void)
{
    if (is_interactive())
        fputs("\r\033[K", stdout);
}

static void show_progress(const json_t *document, const json_t *result, size_t total)
{
    if (!is_interactive())
        return;
    struct winsize window = {0};
    int columns =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col ? window.ws_col : 80;
    char *pair = pair_name(result);
    char *line =
        format_text("%zu/%zu  %s  %s", json_array_size(json_object_get(document, "results")), total,
                    pair, text_at(result, "case"));
    clear_progress();
    printf("%.*s", columns - 1, line);
    free(line);
    free(pair);
}

/* A variant that goes wrong just as the last one did needs no second page. */
static bool repeats(const json_t *result, const json_t *last)
{
    static const char *const keys[] = {"case", "impl", "verdict", "violated", "blame"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!json_equal(json_object_get(result, keys[i]), json_object_get(last, keys[i])))
            return false;
    }
    return true;
}

static void show(const json_t *document, const json_t *result, size_t total)
{
    static const json_t *last;
    const char *verdict = text_at(result, "verdict");
    bool traced = is_traced(document, result);
    if (has_word("fail mismatch error warn xpass", " ", verdict) || traced) {
        bool brief = !traced && (repeats(result, last) || same(verdict, "xpass"));
        char *name = case_name(result);
        char *pair = pair_name(result);
        char *detail = brief ? format_text("    %s\n", text_at(result, "message"))
                             : result_detail(document, result, "    ");
        clear_progress();
        print_coloured(verdict, verdict);
        printf("  %s on %s\n%s\n", name, pair, detail);
        free(detail);
        free(pair);
        free(name);
        last = result;
    }
    show_progress(document, result, total);
}

static void print_row(const char *name, int width, const json_t *row, const json_t *totals)
{
    printf("%-*s", width, name);
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        if (i > 1 && !number_at(totals, verdicts[i]))
            continue;
        int64_t number = number_at(row, verdicts[i]);
        int column = (int)strlen(verdicts[i]) + 3;
        char *cell = !row     ? format_text("%*s", column, verdicts[i])
                     : number ? format_text("%*lld", column, (long long)number)
                              : format_text("%*s", column, "-");
        print_coloured(number ? verdicts[i] : "", cell);
        free(cell);
    }
    putchar('\n');
}

/* One pair is shown by area, several by pair. */
static void print_table(const json_t *results)
{
    bool by_area = end_of_pair(results, 0) == json_array_size(results);
    json_t *rows = json_object();
    json_t *sums = json_object();
    char *heading = by_area ? pair_name(json_array_get(results, 0)) : copy_text("");
    size_t width = strlen(heading) > strlen("all") ? strlen(heading) : strlen("all");
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        char *name = by_area ? format_text("  %s", text_at(result, "area")) : pair_name(result);
        tally_count(rows, name, text_at(result, "verdict"));
        tally_count(sums, "all", text_at(result, "verdict"));
        width = strlen(name) > width ? strlen(name) : width;
        free(name);
    }
    const json_t *totals = json_object_get(sums, "all");
    print_row(heading, (int)width, NULL, totals);
    const char *name;
    json_t *row;
    json_object_foreach (rows, name, row)
        print_row(name, (int)width, row, totals);
    if (json_object_size(rows) > 1)
        print_row("all", (int)width, totals, totals);
    free(heading);
    json_decref(rows);
    json_decref(sums);
}

static void print_skips(const json_t *results)
{
    json_t *reasons = json_object();
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        if (same(text_at(result, "verdict"), "skip"))
            tally_count(reasons, text_at(result, "message"), "skip");
    }
    if (json_object_size(reasons))
        puts("\nSkipped:");
    const char *reason;
    json_t *row;
    json_object_foreach (reasons, reason, row)
        printf("%6lld  %s\n", (long long)number_at(row, "skip"), reason);
    json_decref(reasons);
}

static void summarise(const json_t *document)
{
    const json_t *results = json_object_get(document, "results");
    clear_progress();
    if (json_array_size(results))
        print_table(results);
    else if (flag_at(document, "complete"))
        puts("Nothing was selected.");
    if (!flag_at(document, "complete"))
        puts("The run was interrupted; these results are partial.");
}

static void end(const json_t *document)
{
    const json_t *results = json_object_get(document, "results");
    summarise(document);
    if (end_of_pair(results, 0) == json_array_size(results))
        print_skips(results);
}

const struct display terminal_display = {"terminal", NULL, show, end};
const struct display summary_display = {"summary", NULL, show_progress, summarise};
