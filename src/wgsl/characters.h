/* Stepping over comments, blanks and names. Each function returns where they end. */
#ifndef RF_WGSL_CHARACTERS_H
#define RF_WGSL_CHARACTERS_H

#include "base/bits.h"
#include "wgsl/symbols.h"

#define WGSL_EACH_BYTE(value) (0x0101010101010101U * (value))

/* The top bit of each of eight bytes that is from `low` to `high`, up to the first beyond ASCII. */
static inline uint64_t wgsl_bytes_within(uint64_t bytes, uint8_t low, uint8_t high)
{
    return (bytes + WGSL_EACH_BYTE(0x80 - low)) & ~(bytes + WGSL_EACH_BYTE(0x7f - high));
}

/* How many of the bytes, from the first, are ASCII and have their top bit in `marks`. */
static inline uint32_t wgsl_marked_length(uint64_t bytes, uint64_t marks)
{
    return rf_lowest_one((bytes | ~marks) & WGSL_EACH_BYTE(0x80)) / 8;
}

static inline const char *wgsl_skip_within(const char *at, uint8_t low, uint8_t high)
{
    for (uint32_t length = 8; length == 8; at += length) {
        uint64_t bytes = wgsl_eight_bytes(at);
        length = wgsl_marked_length(bytes, wgsl_bytes_within(bytes, low, high));
    }
    return at;
}

const char *rf_wgsl_skip_comment(wgsl_program *, const char *slash);
const char *rf_wgsl_skip_unicode_name(const char *start);
/* At a byte that starts no token in ASCII. It stays at a name, and refuses all else but a blank. */
const char *rf_wgsl_skip_unicode_blank(wgsl_program *, const char *at);

#endif
