/* IEEE floats to and from text, on the exact conversions of real.c. */
#include "base/number.h"

#include "base/real.h"

rf_parsed_float rf_parse_float(const char *start, const char *end, uint32_t width)
{
    rf_real real;
    rf_parsed_float parsed = {.end = start + rf_real_scan(start, (size_t)(end - start), &real)};
    if (parsed.end == start)
        return parsed;

    rf_float_layout layout = rf_ieee_layout(width);
    uint64_t infinity = rf_infinity_bits(layout);
    parsed.bits = rf_real_pack(real, layout, RF_ROUND_TO_NEAREST, &parsed.inexact);
    if ((parsed.bits & infinity) == infinity) {
        parsed.bits = parsed.bits >> layout.fraction_bits << layout.fraction_bits;
        parsed.overflowed = parsed.inexact = true;
    }
    return parsed;
}

/* Below 1024 floats are closer than a ten-thousandth, so a whole number of those that reads back
 * is the shortest decimal. Most constants are such. */
static bool put_ten_thousandths(rf_text *text, uint32_t magnitude)
{
    enum { UNIT = 10000, LEADING_BIT = 1 << 23, BITS_OF_1024 = 0x44800000 };
    if (magnitude >= BITS_OF_1024)
        return false;
    uint32_t fraction = magnitude % LEADING_BIT, shift = 150 - RF_MAX(magnitude / LEADING_BIT, 90);
    uint64_t scaled = (uint64_t)(fraction | (magnitude != 0) * LEADING_BIT) * UNIT;
    uint64_t count = (scaled + (1ULL << shift >> 1)) >> shift;
    uint64_t room = UNIT / 4 + (fraction != 0) * UNIT / 4; /* Half the way to the next float. */
    if ((count << shift) - scaled + room - 1 >= 2 * room - 1)
        return false;
    uint32_t rest = (uint32_t)count % UNIT, high = rest / 100, low = rest % 100;
    rf_put_unsigned(text, (uint32_t)count / UNIT);
    char *to = rf_text_room(text, 5);
    text->count += 2 + (rest % 1000 != 0) + (low != 0) + (low % 10 != 0);
    to[0] = '.';
    to[1] = (char)('0' + high / 10);
    to[2] = (char)('0' + high % 10);
    to[3] = (char)('0' + low / 10);
    to[4] = (char)('0' + low % 10);
    return true;
}

void rf_put_float(rf_text *text, uint64_t bits, uint32_t width)
{
    rf_put_char_if(text, '-', bits >> (width - 1) & 1);
    if (width == 32 && put_ten_thousandths(text, bits & INT32_MAX))
        return;
    if (rf_put_decimal(text, rf_shortest_decimal(bits, rf_ieee_layout(width)), 16))
        rf_put(text, ".0");
}
