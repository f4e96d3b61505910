/* UTF-8. This header stands alone, and the command includes it too. */
#ifndef RF_BASE_UTF8_H
#define RF_BASE_UTF8_H

#include <stdint.h>

typedef struct rf_character {
    uint32_t point, size; /* Both are zero for bytes that are not UTF-8. */
} rf_character;

/* The first character of a text that ends in a zero. */
static inline rf_character rf_decode_utf8(const char *text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*text;
    if (lead < 0x80)
        return (rf_character){lead, 1};
    if (lead < 0xc0 || lead >= 0xf8)
        return (rf_character){0};
    uint32_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4, point = lead & 0x7fU >> size;
    for (uint32_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return (rf_character){0};
        point = point << 6 | (text[i] & 0x3f);
    }
    if (point < least[size] || point > 0x10ffff || (point >= 0xd800 && point < 0xe000))
        return (rf_character){0};
    return (rf_character){point, size};
}

#endif
