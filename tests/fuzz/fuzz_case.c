/* Any bytes as a case file: they are read, and a few variants are planned. */
#include "tests/fuzz/catalog.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct language *language = shipped_language();
    struct reading reading = {0};
    const struct node *root = yaml_read_bytes(&reading, "case.yaml", (const char *)data, size);
    const struct case_file *file = case_from_node(&reading, "/cases/area/case.yaml", root);
    for (size_t i = 0; file && i < file->variants.count && i < 2; i++) {
        struct scenario scenario;
        scenario_plan(&scenario, language, file, file->variants.items[i], NULL);
        scenario_release(&scenario);
    }
    arena_release(&reading.arena);
    return 0;
}
