/* CRC32c, the checksum of an FPDU (RFC 5044 4.4). Any thread may call. */
#ifndef REF_WIRE_CRC32C_H
#define REF_WIRE_CRC32C_H

#include <stddef.h>
#include <stdint.h>

/* Extends `crc`, the checksum of the bytes so far (0 for none), by `size` more. */
uint32_t crc32c(uint32_t crc, const void *data, size_t size);

/* The same by table look-up, which crc32c() falls back on if the processor has no instruction. */
uint32_t crc32c_portable(uint32_t crc, const void *data, size_t size);

#endif
