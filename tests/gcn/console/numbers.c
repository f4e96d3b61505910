/* Bits and floats, done the slow and obvious way. */
#include "wave.h"

#include <math.h>

uint64_t unsigned_field(uint64_t bits, uint32_t first, uint32_t width)
{
    return width >= 64 ? bits >> first : bits >> first & ((UINT64_C(1) << width) - 1);
}

int64_t signed_field(uint64_t bits, uint32_t first, uint32_t width)
{
    if (!width)
        return 0;
    width = first + width > 64 ? 64 - first : width;
    return (int64_t)(bits << (64 - first - width)) >> (64 - width);
}

uint64_t reversed_bits(uint64_t x, uint32_t width)
{
    uint64_t reversed = 0;
    for (uint32_t i = 0; i < width; i++)
        reversed = reversed << 1 | (x >> i & 1);
    return reversed;
}

uint32_t first_bit(uint64_t x, uint32_t width, bool value, bool from_top)
{
    for (uint32_t i = 0; i < width; i++)
        if ((x >> (from_top ? width - 1 - i : i) & 1) == value)
            return i;
    return UINT32_MAX;
}

float float_value(uint32_t bits)
{
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

uint32_t float_bits(float x)
{
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

double double_value(uint64_t bits)
{
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

uint64_t double_bits(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

double half_value(uint32_t bits)
{
    int exponent = (int)(bits >> 10 & 31), fraction = (int)(bits & 1023);
    double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    if (exponent == 31)
        size = fraction ? NAN : INFINITY;
    return bits & 0x8000 ? -size : size;
}

uint32_t half_bits(double x, bool toward_zero)
{
    uint32_t sign = signbit(x) ? 0x8000 : 0;
    if (!isfinite(x))
        return sign | (isnan(x) ? 0x7e00 : 0x7c00);
    int exponent = fabs(x) < 0x1p-14 ? -14 : ilogb(x);
    double steps = ldexp(fabs(x), 10 - exponent);
    double bits = 1024.0 * (exponent + 14) + (toward_zero ? trunc(steps) : rint(steps));
    return sign | (uint32_t)fmin(bits, toward_zero ? 0x7bff : 0x7c00);
}

double saturate(double x, double low, double high)
{
    return isnan(x) ? 0 : fmin(fmax(x, low), high);
}
