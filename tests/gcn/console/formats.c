/* The formats of buffers. */
#include "wave.h"

#include <math.h>

enum { UNORM, SNORM, USCALED, SSCALED, UINT, SINT, SNORM_NO_ZERO, FLOAT };

static uint32_t channel_value(uint32_t bits, uint32_t width, uint32_t number)
{
    double top = ldexp(1, (int)width), plain = bits,
           with_sign = (double)signed_field(bits, 0, width);
    const double values[] = {
        [UNORM] = plain / (top - 1),
        [SNORM] = fmax(with_sign / (top / 2 - 1), -1),
        [USCALED] = plain,
        [SSCALED] = with_sign,
        [SNORM_NO_ZERO] = (2 * with_sign + 1) / (top - 1),
        [FLOAT] = half_value(width < 16 ? bits << (15 - width) : bits),
    };
    if (width == 32 || number == UINT)
        return bits;
    return number == SINT ? (uint32_t)signed_field(bits, 0, width)
                          : float_bits((float)values[number]);
}

static uint32_t channel_bits(uint32_t value, uint32_t width, uint32_t number)
{
    double top = ldexp(1, (int)width), x = float_value(value);
    const double numbers[] = {
        [UNORM] = rintf((float)(saturate(x, 0, 1) * (top - 1))),
        [SNORM] = rintf((float)(saturate(x, -1, 1) * (top / 2 - 1))),
        [USCALED] = saturate(x, 0, top - 1),
        [SSCALED] = saturate(x, -top / 2, top / 2 - 1),
        [UINT] = saturate(value, 0, top - 1),
        [SINT] = saturate((int32_t)value, -top / 2, top / 2 - 1),
        [SNORM_NO_ZERO] = rintf((float)(saturate(x, -1, 1) * (top - 1) / 2) - 0.5F),
        [FLOAT] = width < 16 ? half_bits(x < 0 ? 0 : x, true) >> (15 - width) : half_bits(x, false),
    };
    return width == 32 ? value
                       : (uint32_t)unsigned_field((uint64_t)(int64_t)numbers[number], 0, width);
}

/* Converts each channel of an element, to `channels` or from them. */
static void move_channels(wave *w, uint8_t *element, uint32_t format, uint32_t number,
                          uint32_t channels[4])
{
    static const char names[][12] = {
        "",        "8",        "16",          "8_8",        "32",
        "16_16",   "10_11_11", "11_11_10",    "10_10_10_2", "2_10_10_10",
        "8_8_8_8", "32_32",    "16_16_16_16", "32_32_32",   "32_32_32_32"};
    uint32_t first = 0;
    for (const char *end = names[format] + strlen(names[format]); end > names[format]; channels++) {
        uint32_t width = 0, word = 0;
        for (uint32_t unit = 1; end > names[format] && *--end != '_'; unit *= 10)
            width += unit * (uint32_t)(*end - '0');
        uint32_t shift = first % 32, size = (shift + width + 7) / 8;
        uint8_t *at = element + first / 32 * 4;
        memcpy(&word, at, size);
        uint32_t old = (uint32_t)unsigned_field(word, shift, width);
        if (w->inst.dst.words) {
            *channels = channel_value(old, width, number);
        } else {
            word ^= (old ^ channel_bits(*channels, width, number)) << shift;
            memcpy(at, &word, size);
        }
        first += width;
    }
}

void lane_convert(wave *w, uint8_t *element, uint32_t settings, uint32_t lane)
{
    const rf_gcn_inst *inst = &w->inst;
    bool is_typed = inst->encoding == RF_GCN_MTBUF;
    uint32_t format = is_typed ? inst->format.data : settings >> 15 & 15;
    uint32_t number = is_typed ? inst->format.number : settings >> 12 & 7;
    uint32_t one = number == UINT || number == SINT ? 1 : float_bits(1);
    uint32_t selected[8] = {0, one, [7] = inst->dst.words ? one : 0}, *channels = selected + 4;
    for (uint32_t i = 0; i < inst->src[RF_GCN_DATA].words; i++)
        channels[i] = *wave_vgpr(w, inst->src[RF_GCN_DATA], i, lane);
    if (element)
        move_channels(w, element, format, number, channels);
    for (uint32_t i = 0; i < inst->dst.words; i++)
        *wave_vgpr(w, inst->dst, i, lane) =
            is_typed ? channels[i] : selected[settings >> 3 * i & 7];
}
