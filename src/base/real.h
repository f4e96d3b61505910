/* A number between text and a float's bits, in no format yet. number.h is the everyday interface;
 * this one is for formats and roundings that it lacks. */
#ifndef RF_BASE_REAL_H
#define RF_BASE_REAL_H

#include "base/text.h"

/* A binary float: a sign bit, then these fields. */
typedef struct rf_float_layout {
    uint8_t exponent_bits, fraction_bits;
} rf_float_layout;

/* significand * 2^exponent. Where text has more digits than fit, the lowest bit stands for them. */
typedef struct rf_real {
    uint64_t significand;
    int exponent;
    bool negative;
} rf_real;

/* digits * 10^exponent, without trailing zeros in `digits`. */
typedef struct rf_decimal {
    uint64_t digits;
    int exponent;
} rf_decimal;

typedef enum rf_rounding { RF_ROUND_TO_NEAREST, RF_ROUND_TO_ZERO } rf_rounding;

/* The value of a hexadecimal digit, or UINT32_MAX. */
static inline uint32_t rf_digit_value(char character)
{
    uint32_t c = (unsigned char)character;
    if (c - '0' < 10)
        return c - '0';
    return (c | 0x20) - 'a' < 6 ? (c | 0x20) - 'a' + 10 : UINT32_MAX;
}

/* IEEE 754's layout for a width of 16, 32 or 64. */
rf_float_layout rf_ieee_layout(unsigned width);

/* Reads [sign] digits [. digits] [e [sign] digits], or the same with 0x and p, from the start of
 * `text`. Returns the length read, or 0 if no number starts there. */
size_t rf_real_scan(const char *text, size_t size, rf_real *real);

/* These two treat the highest exponent like any other, so infinity is 2^(bias + 1) and the NaNs lie
 * above it. A number that is too large even for that is packed as infinity. */
uint64_t rf_real_pack(rf_real real, rf_float_layout layout, rf_rounding rounding, bool *inexact);
rf_real rf_real_unpack(uint64_t bits, rf_float_layout layout);

/* The bits of positive infinity, which are also the mask of the exponent. */
static inline uint64_t rf_infinity_bits(rf_float_layout layout)
{
    return ((UINT64_C(1) << layout.exponent_bits) - 1) << layout.fraction_bits;
}

/* The magnitude in the fewest digits that read back as the same finite float. */
rf_decimal rf_shortest_decimal(uint64_t bits, rf_float_layout layout);
/* The magnitude rounded to 1 to 17 significant digits. */
rf_decimal rf_rounded_decimal(rf_real real, int precision);

/* Writes an exponent only below 0.0001, or for more than `most_whole_digits` before the point, as
 * printf's %g does. Returns whether it wrote bare digits, with no point and no exponent. */
bool rf_put_decimal(rf_text *text, rf_decimal decimal, int most_whole_digits);

#endif
