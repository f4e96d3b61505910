/* Finding the symbol for a name. Names are read, hashed and compared eight bytes at a time, so the
 * text must go on for seven bytes after the name. */
#ifndef RF_WGSL_SYMBOLS_H
#define RF_WGSL_SYMBOLS_H

#include "wgsl/tree.h"

/* The first byte is the lowest. Compilers make this one load. */
static inline uint64_t wgsl_eight_bytes(const char *text)
{
    const uint8_t *at = (const uint8_t *)text;
    return at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* What is left of a name after its whole eights. */
static inline uint64_t wgsl_last_bytes(const char *text, size_t length)
{
    return wgsl_eight_bytes(text + (length & ~(size_t)7)) & (((uint64_t)1 << length % 8 * 8) - 1);
}

/* tools/generate_wgsl_words.py has the same hash. */
static inline uint64_t wgsl_hash_eight(uint64_t hash, uint64_t bytes)
{
    hash = (hash ^ bytes) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static inline bool wgsl_has_same_eights(const char *known, const char *text, size_t length)
{
    for (size_t i = 0; i + 8 <= length; i += 8)
        if (wgsl_eight_bytes(known + i) != wgsl_eight_bytes(text + i))
            return false;
    return true;
}

wgsl_symbol *rf_wgsl_add_symbol(wgsl_program *, const char *text, uint32_t length, rf_probe);

/* `hash` is that of the name's whole eights, and `last` is the rest of it. */
static inline wgsl_symbol *wgsl_intern(wgsl_program *program, const char *text, uint32_t length,
                                       uint64_t hash, uint64_t last)
{
    rf_probe probe =
        rf_table_probe(&program->symbol_table, (uint32_t)(wgsl_hash_eight(hash, last) >> 20));
    for (uint32_t found; (found = rf_table_next(&program->symbol_table, &probe));) {
        wgsl_symbol *symbol = program->symbols.at[found - 1];
        if (symbol->length == length && symbol->last_bytes == last &&
            wgsl_has_same_eights(symbol->text, text, length))
            return symbol;
    }
    return rf_wgsl_add_symbol(program, text, length, probe);
}

wgsl_symbol *rf_wgsl_intern_text(wgsl_program *, const char *text, size_t length);

#endif
