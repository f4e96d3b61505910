/* Lookups by name, in a hash table that is generated with the grammar.
 *
 * The first RF_NAME_HEAD bytes of a name are read at once and masked, so that no branch depends on
 * its length. 32 bytes from the start of every name must be readable, whatever they hold. */
#ifndef RF_GRAMMAR_LOOKUP_H
#define RF_GRAMMAR_LOOKUP_H

#include "base/marks.h"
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

/* The start of a name, filled up with zeros. It tells a shorter name from every other name. */
typedef struct rf_name_head {
    uint64_t parts[RF_NAME_HEAD / 8];
} rf_name_head;

static inline rf_name_head rf_head_of_name(const char *name, size_t length)
{
    const char *mask = rf_name_mask(length);
    return (rf_name_head){{rf_eight_bytes(name) & rf_eight_bytes(mask),
                           rf_eight_bytes(name + 8) & rf_eight_bytes(mask + 8),
                           rf_eight_bytes(name + 16) & rf_eight_bytes(mask + 16)}};
}

static inline bool rf_same_head(rf_name_head a, rf_name_head b)
{
    return RF_LIKELY(a.parts[0] == b.parts[0]) && RF_LIKELY(a.parts[1] == b.parts[1]) &&
           RF_LIKELY(a.parts[2] == b.parts[2]);
}

/* The high bits of a hash are the good ones. */
static inline uint64_t rf_hash_head(rf_name_head head)
{
    return (head.parts[0] + head.parts[1] * 0x27d4eb4f + head.parts[2] * 0x6659fd93) *
           0x9e3779b97f4a7c15U;
}

/* Equal to the hash of the head, if that is the whole name. */
uint64_t rf_hash_name(const char *name, size_t length);

static inline size_t rf_first_name_slot(const rf_syntax_group *group, uint64_t hash)
{
    return (size_t)((hash >> (64 - RF_NAME_SLOT_BITS)) + group->first) % (1 << RF_NAME_SLOT_BITS);
}

/* The instruction of a set, or the enumerant of a kind, with this name or alias; or null. */
const rf_syntax *rf_search_for_name(const rf_syntax_group *group, const char *name, size_t length);

/* The same. Nearly every name is short, is no alias, and lies in its first slot. */
static RF_INLINE const rf_syntax *rf_find_named(const rf_syntax_group *group, const char *name,
                                                size_t length)
{
    if (length < RF_NAME_HEAD) {
        rf_name_head head = rf_head_of_name(name, length);
        int slot = rf_grammar_name_slots[rf_first_name_slot(group, rf_hash_head(head))];
        if ((uint32_t)(slot - group->first) < group->count) {
            const rf_syntax *syntax = &rf_grammar_syntax[slot];
            if (RF_LIKELY(syntax->name_length == length) &&
                RF_LIKELY(rf_common_length(name, rf_syntax_name(syntax)) >= length))
                return syntax;
        }
    }
    return rf_search_for_name(group, name, length);
}

#endif
