/* Bits of integers and of floats. */
#ifndef RF_BASE_BITS_H
#define RF_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The low `width` bits set, for a width of 0 to 64. */
static inline uint64_t rf_low_bits(uint32_t width)
{
    return width >= 64 ? UINT64_MAX : ((uint64_t)1 << width) - 1;
}

/* For a width of 1 to 64. */
static inline int64_t rf_sign_extend(uint64_t value, uint32_t width)
{
    uint64_t sign = (uint64_t)1 << ((width - 1) & 63);
    return (int64_t)(((value & rf_low_bits(width)) ^ sign) - sign);
}

static inline uint32_t rf_count_ones(uint64_t value)
{
    value -= value >> 1 & 0x5555555555555555U;
    value = (value & 0x3333333333333333U) + (value >> 2 & 0x3333333333333333U);
    return (uint32_t)(((value + (value >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* The position of the lowest one, or 64 for zero. */
static inline uint32_t rf_lowest_one(uint64_t value)
{
#ifdef __GNUC__
    return value ? (uint32_t)__builtin_ctzll(value) : 64;
#else
    return rf_count_ones(~value & (value - 1));
#endif
}

/* The position of the highest one, or -1 for zero. */
static inline int rf_highest_one(uint64_t value)
{
#ifdef __GNUC__
    return value ? 63 - __builtin_clzll(value) : -1;
#else
    for (int shift = 1; shift < 64; shift *= 2)
        value |= value >> shift;
    return (int)rf_count_ones(value) - 1;
#endif
}

static inline uint32_t rf_round_up(uint32_t value, uint32_t multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

static inline bool rf_bit(const uint64_t *set, size_t index)
{
    return set[index / 64] >> index % 64 & 1;
}

static inline void rf_set_bit(uint64_t *set, size_t index)
{
    set[index / 64] |= (uint64_t)1 << index % 64;
}

/* The value of a 16-, 32- or 64-bit float, exactly. */
double rf_float_value(uint64_t bits, uint32_t width);
/* The bits of the nearest float of that width, ties to even. */
uint64_t rf_float_bits(double value, uint32_t width);

#endif
