/* Big-endian fields at any alignment. Each call moves the cursor past the field. */
#ifndef REF_WIRE_BYTES_H
#define REF_WIRE_BYTES_H

#include <stddef.h>
#include <stdint.h>

static inline void put_field(uint8_t **cursor, size_t size, uint64_t value)
{
    for (size_t i = 0; i < size; i++)
        (*cursor)[i] = (uint8_t)(value >> 8 * (size - 1 - i));
    *cursor += size;
}

static inline uint64_t get_field(const uint8_t **cursor, size_t size)
{
    uint64_t value = 0;

    for (size_t i = 0; i < size; i++)
        value = value << 8 | (*cursor)[i];
    *cursor += size;
    return value;
}

#endif
