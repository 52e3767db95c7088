/* cmocka.h, after the headers that it needs. */
#ifndef TESTS_REF_UNIT_H
#define TESTS_REF_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof(*(array)))

/* Fills memory with bytes that tell every offset of a few megabytes from its neighbours. */
static inline void fill_pattern(uint8_t *memory, size_t size)
{
    for (size_t i = 0; i < size; i++)
        memory[i] = (uint8_t)(1 + i + (i >> 8) * 3 + (i >> 16) * 7);
}

static inline void assert_all_bytes(const uint8_t *memory, size_t size, uint8_t value)
{
    for (size_t i = 0; i < size; i++) {
        if (memory[i] != value)
            fail_msg("byte %zu is %#x, not %#x", i, memory[i], value);
    }
}

#endif
