/* UTF-8. */
#ifndef RF_BASE_UTF8_H
#define RF_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* The bytes of the character at `at`, which is before `end`, or zero if they are not UTF-8. */
static inline uint32_t rf_utf8_length(const char *at, const char *end)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*at;
    if (lead < 0x80)
        return 1;
    uint32_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4, point = lead & 0x7fU >> length;
    if (lead < 0xc0 || lead >= 0xf8 || end - at < (ptrdiff_t)length)
        return 0;
    for (uint32_t i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80)
            return 0;
        point = point << 6 | (at[i] & 0x3f);
    }
    return point >= least[length] && point <= 0x10ffff && point >> 11 != 0xd800 >> 11 ? length : 0;
}

#endif
