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

void rf_put_float(rf_text *text, uint64_t bits, uint32_t width)
{
    if (bits >> (width - 1) & 1)
        rf_put_char(text, '-');
    if (rf_put_decimal(text, rf_shortest_decimal(bits, rf_ieee_layout(width)), 16))
        rf_put(text, ".0");
}
