#include "impls/ref/wire/crc32c.h"

#include <pthread.h>
#include <string.h>

#define POLYNOMIAL 0x82f63b78U /* Castagnoli's, with its bits reversed */

/* after_zeros[n][b] is the remainder of the byte b followed by n zero bytes. */
static uint32_t after_zeros[8][256];
static pthread_once_t table_once = PTHREAD_ONCE_INIT;

static void fill_table(void)
{
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t remainder = byte;

        for (int zeros = 0; zeros < 8; zeros++) {
            for (int bit = 0; bit < 8; bit++)
                remainder = remainder >> 1 ^ (remainder & 1 ? POLYNOMIAL : 0);
            after_zeros[zeros][byte] = remainder;
        }
    }
}

uint32_t crc32c_portable(uint32_t crc, const void *data, size_t size)
{
    const uint8_t *at = data;

    pthread_once(&table_once, fill_table);
    crc = ~crc;
    for (; size >= 8; size -= 8, at += 8) {
        crc = after_zeros[7][(crc ^ at[0]) & 0xff] ^ after_zeros[6][(crc >> 8 ^ at[1]) & 0xff] ^
              after_zeros[5][(crc >> 16 ^ at[2]) & 0xff] ^ after_zeros[4][crc >> 24 ^ at[3]] ^
              after_zeros[3][at[4]] ^ after_zeros[2][at[5]] ^ after_zeros[1][at[6]] ^
              after_zeros[0][at[7]];
    }
    for (; size > 0; size--, at++)
        crc = crc >> 8 ^ after_zeros[0][(crc ^ *at) & 0xff];
    return ~crc;
}

#ifdef __x86_64__
#include <nmmintrin.h>

#define SSE42 __attribute__((target("sse4.2")))

/* The instruction takes three cycles and can start on every one, so three lanes run abreast. */
enum { LANE = 1024 };

/* after_lane[n][b] is what byte n of a remainder, being b, becomes after LANE zero bytes. */
static uint32_t after_lane[4][256];
static pthread_once_t lane_once = PTHREAD_ONCE_INIT;

SSE42 static void fill_lane_table(void)
{
    for (int bit = 0; bit < 32; bit++) {
        uint32_t *row = after_lane[bit / 8];
        uint32_t remainder = 1U << bit;
        int half = 1 << bit % 8;

        for (int i = 0; i < LANE; i += 8)
            remainder = _mm_crc32_u64(remainder, 0);
        /* The remainder is linear in its bits. */
        for (int lower = 0; lower < half; lower++)
            row[half + lower] = row[lower] ^ remainder;
    }
}

static uint32_t skip_lane(uint32_t crc)
{
    return after_lane[0][crc & 0xff] ^ after_lane[1][crc >> 8 & 0xff] ^
           after_lane[2][crc >> 16 & 0xff] ^ after_lane[3][crc >> 24];
}

SSE42 static uint64_t add_word(uint64_t crc, const uint8_t *at)
{
    uint64_t word;

    memcpy(&word, at, sizeof(word));
    return _mm_crc32_u64(crc, word);
}

SSE42 static uint32_t add_three_lanes(uint32_t crc, const uint8_t *at)
{
    uint64_t first = crc, second = 0, third = 0;

    for (int i = 0; i < LANE; i += 8) {
        first = add_word(first, at + i);
        second = add_word(second, at + LANE + i);
        third = add_word(third, at + 2 * LANE + i);
    }
    return skip_lane(skip_lane(first) ^ second) ^ third;
}

SSE42 static uint32_t crc32c_sse42(uint32_t crc, const uint8_t *at, size_t size)
{
    crc = ~crc;
    if (size >= 3 * LANE)
        pthread_once(&lane_once, fill_lane_table);
    for (; size >= 3 * LANE; size -= 3 * LANE, at += 3 * LANE)
        crc = add_three_lanes(crc, at);
    for (; size >= 8; size -= 8, at += 8)
        crc = add_word(crc, at);
    for (; size > 0; size--, at++)
        crc = _mm_crc32_u8(crc, *at);
    return ~crc;
}
#endif

uint32_t crc32c(uint32_t crc, const void *data, size_t size)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("sse4.2"))
        return crc32c_sse42(crc, data, size);
#endif
    return crc32c_portable(crc, data, size);
}
