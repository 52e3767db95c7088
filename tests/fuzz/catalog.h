/* The checkout's rules, for the fuzzers of the runner. They run from the checkout's root. */
#ifndef PLUGFEST_TESTS_FUZZ_CATALOG_H
#define PLUGFEST_TESTS_FUZZ_CATALOG_H

#include "runner/home.h"
#include "runner/steps/steps.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline const struct language *shipped_language(void)
{
    static struct reading reading;
    static struct catalog catalog;
    static const struct language language = {&catalog, all_steps};
    if (!catalog.rules.count) {
        struct list folders = {0};
        list_append(&reading.arena, &folders, "spec-refs");
        home_find();
        catalog_load(&catalog, &reading, &folders);
    }
    return &language;
}

#endif
