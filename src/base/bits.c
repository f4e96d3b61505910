/* Conversions between doubles and floats of every width. */
#include "base/bits.h"

#include <math.h>

static double half_value(uint64_t bits)
{
    int exponent = (int)(bits >> 10 & 31), fraction = (int)(bits & 1023);
    double size = ldexp(exponent ? fraction + 1024 : 2 * fraction, exponent - 25);
    if (exponent == 31)
        size = fraction ? NAN : INFINITY;
    return bits & 0x8000 ? -size : size;
}

static uint64_t half_bits(double value)
{
    uint64_t sign = signbit(value) ? 0x8000 : 0;
    double size = fabs(value);
    if (isnan(value) || size >= 65520)
        return sign | (isnan(value) ? 0x7e00 : 0x7c00);
    int exponent = size < 0x1p-14 ? -14 : ilogb(size);
    /* The leading one, and a carry out of the rounding, add to the exponent field. */
    return sign | (((uint64_t)(exponent + 14) << 10) + (uint64_t)rint(ldexp(size, 10 - exponent)));
}

double rf_float_value(uint64_t bits, uint32_t width)
{
    if (width == 16)
        return half_value(bits);
    if (width == 32)
        return (union {
                   uint32_t bits;
                   float value;
               }){(uint32_t)bits}
            .value;
    return (union {
               uint64_t bits;
               double value;
           }){bits}
        .value;
}

uint64_t rf_float_bits(double value, uint32_t width)
{
    if (width == 16)
        return half_bits(value);
    if (width == 32)
        return (union {
                   float value;
                   uint32_t bits;
               }){(float)value}
            .bits;
    return (union {
               double value;
               uint64_t bits;
           }){value}
        .bits;
}
