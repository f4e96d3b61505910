/* Lookups by name, in a hash table that is generated with the grammar. Names are read eight bytes
 * at a time, so RF_NAME_PADDING bytes after each must be readable, whatever they hold. */
#ifndef RF_GRAMMAR_LOOKUP_H
#define RF_GRAMMAR_LOOKUP_H

#include "grammar/grammar.h"

enum { RF_NAME_PADDING = 8 };

/* The first byte is the lowest on every host. Compilers make this one load. */
static inline uint64_t rf_eight_bytes(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

static inline uint64_t rf_mix_name_bytes(uint64_t hash, uint64_t bytes)
{
    return ((hash << 5 | hash >> 59) ^ bytes) * 0x9e3779b97f4a7c15U;
}

/* The high bits are the good ones. No two names of under eight bytes have the same hash. */
static inline uint64_t rf_hash_name(const char *name, size_t length)
{
    uint64_t hash = 0;
    for (; length >= 8; name += 8, length -= 8)
        hash = rf_mix_name_bytes(hash, rf_eight_bytes(name));
    return rf_mix_name_bytes(hash, rf_eight_bytes(name) & ((UINT64_C(1) << 8 * length) - 1));
}

/* For an rf_table, which indexes by the low bits. */
static inline uint32_t rf_table_hash_of_name(uint64_t hash)
{
    return (uint32_t)(rf_mix_name_bytes(0, hash ^ hash >> 32) >> 32);
}

/* The instruction of a set, or the enumerant of a kind, with this name or alias; or null. */
const rf_syntax *rf_find_named(const rf_syntax_group *group, const char *name, size_t length);

#endif
