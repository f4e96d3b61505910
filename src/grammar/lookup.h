/* Lookups by name, in a hash table that is generated with the grammar.
 *
 * The first RF_NAME_HEAD bytes of a name are read at once and masked, so that no branch depends on
 * its length. That many bytes after every name must be readable, whatever they hold. */
#ifndef RF_GRAMMAR_LOOKUP_H
#define RF_GRAMMAR_LOOKUP_H

#include "grammar/grammar.h"

#include <string.h>

enum { RF_NAME_HEAD = 24 };

/* The first byte is the lowest on every host. */
static inline uint64_t rf_eight_bytes(const char *text)
{
    uint64_t bytes;
    memcpy(&bytes, text, sizeof bytes);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    return bytes;
}

/* RF_NAME_HEAD bytes, of which the first `length` have all bits set. */
static inline const char *rf_name_mask(size_t length)
{
    static const uint64_t ones_then_zeros[] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, 0, 0, 0};
    return (const char *)ones_then_zeros + (length < RF_NAME_HEAD ? RF_NAME_HEAD - length : 0);
}

static inline uint64_t rf_name_part(const char *name, const char *mask, size_t start)
{
    return rf_eight_bytes(name + start) & rf_eight_bytes(mask + start);
}

uint32_t rf_hash_long_name(const char *name, size_t length);

/* Of at most the first RF_NAME_HEAD bytes. */
static inline uint32_t rf_hash_name_head(const char *name, size_t length)
{
    const char *mask = rf_name_mask(length);
    uint64_t sum = rf_name_part(name, mask, 0) * 0x9e3779b97f4a7c15U +
                   rf_name_part(name, mask, 8) * 0xc2b2ae3d27d4eb4fU + rf_name_part(name, mask, 16);
    return (uint32_t)((sum ^ sum >> 32) * 0x9e3779b97f4a7c15U >> 32);
}

static inline uint32_t rf_hash_name(const char *name, size_t length)
{
    return length > RF_NAME_HEAD ? rf_hash_long_name(name, length)
                                 : rf_hash_name_head(name, length);
}

static inline bool rf_same_name(const char *a, const char *b, size_t length)
{
    if (length > RF_NAME_HEAD)
        return memcmp(a, b, length) == 0;
    const char *mask = rf_name_mask(length);
    uint64_t differences = 0;
    differences |= rf_name_part(a, mask, 0) ^ rf_name_part(b, mask, 0);
    differences |= rf_name_part(a, mask, 8) ^ rf_name_part(b, mask, 8);
    differences |= rf_name_part(a, mask, 16) ^ rf_name_part(b, mask, 16);
    return !differences;
}

/* The instruction of a set, or the enumerant of a kind, with this name or alias; or null. */
const rf_syntax *rf_find_named(const rf_syntax_group *group, const char *name, size_t length);

#endif
