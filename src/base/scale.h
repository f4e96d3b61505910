/* Exact scaling by powers of two and ten: the one piece of arithmetic behind both reading and
 * printing floats. Everyday numbers fill two or three limbs, so it needs no table. */
#ifndef RF_BASE_SCALE_H
#define RF_BASE_SCALE_H

#include <stdbool.h>
#include <stdint.h>

/* Enough for 800 decimal digits, or for 64 bits times 5^1200. */
enum { RF_NATURAL_LIMBS = 96 };

/* An unsigned integer, least significant limb first. A count of zero is 0. */
typedef struct rf_natural {
    int count;
    uint32_t limbs[RF_NATURAL_LIMBS];
} rf_natural;

void rf_natural_multiply_add(rf_natural *n, uint32_t factor, uint32_t addend);
int rf_natural_bit_length(const rf_natural *n);

/* The whole part of n * 2^twos * 10^tens, which must fit 64 bits. Its lowest bit is set if there is
 * a fraction, so that rounding off two or more bits later gives the right result. Overwrites `n`.
 */
uint64_t rf_natural_scale(rf_natural *n, int twos, int tens);
/* The same for a number of 64 bits. */
uint64_t rf_scale(uint64_t value, int twos, int tens);

#endif
