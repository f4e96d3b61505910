/* Numbering the ids of SPIR-V text. */
#include "spirv/text/symbols.h"

#include "base/bits.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Real text has more tokens than this for each id, so the tables seldom grow. */
enum { TOKENS_PER_ID = 4, SLOTS_PER_ID = 4 };

/* The number that a name spells, or zero. */
static uint32_t spelled_id(rf_spirv_token name)
{
    uint64_t id = 0;
    rf_parse_literal(name.at + 1, name.length - 1, (rf_literal_type){RF_LITERAL_UNSIGNED, 32}, &id);
    return id == UINT32_MAX ? 0 : (uint32_t)id;
}

static bool is_kept_id(const rf_spirv_symbols *symbols, uint32_t id, rf_probe *probe)
{
    *probe = rf_table_probe(&symbols->kept_ids, rf_hash_word(0, id));
    for (uint32_t found; (found = rf_table_next(&symbols->kept_ids, probe));)
        if (found == id)
            return true;
    return false;
}

static void find_numeric_ids(rf_spirv_symbols *symbols, const rf_spirv_tokens *tokens)
{
    for (uint32_t edge = 0; edge < tokens->edges.count; edge += 2) {
        rf_spirv_token token = rf_spirv_token_at(tokens, tokens->edges.at + edge);
        uint32_t id = *token.at == '%' ? spelled_id(token) : 0;
        rf_probe probe;
        if (id && !is_kept_id(symbols, id, &probe))
            rf_table_insert(&tokens->context->scratch, &symbols->kept_ids, probe, id);
    }
}

static uint32_t *next_symbol_slot(const rf_spirv_symbols *symbols, const uint32_t *slot)
{
    return symbols->slots + ((size_t)(slot - symbols->slots + 1) & UINT64_MAX >> symbols->shift);
}

static void reserve_symbols(rf_spirv_symbols *symbols, uint32_t more)
{
    rf_arena *arena = &symbols->tokens->context->scratch;
    RF_RESERVE(arena, symbols->list, more);
    int bits = rf_highest_one((uint64_t)symbols->list.capacity * SLOTS_PER_ID) + 1;
    symbols->slots = RF_NEW(arena, uint32_t, (size_t)1 << bits);
    symbols->shift = (uint32_t)(64 - bits);
    for (uint32_t i = 1; i < symbols->list.count; i++) {
        const rf_spirv_symbol *symbol = &symbols->list.at[i];
        uint32_t *slot =
            &symbols->slots[rf_hash_name(symbols->tokens->text + symbol->offset, symbol->length) >>
                            symbols->shift];
        while (*slot)
            slot = next_symbol_slot(symbols, slot);
        *slot = i;
    }
}

void rf_open_spirv_symbols(rf_spirv_symbols *symbols, const rf_spirv_tokens *tokens,
                           bool keep_numeric_ids)
{
    uint32_t expected = tokens->edges.count / 2 / TOKENS_PER_ID;
    *symbols = (rf_spirv_symbols){.tokens = tokens, .bound = 1};
    reserve_symbols(symbols, expected + 2);
    symbols->list.at[symbols->list.count++] = (rf_spirv_symbol){0};
    if (keep_numeric_ids)
        find_numeric_ids(symbols, tokens);
}

static uint32_t choose_id(rf_spirv_symbols *symbols, rf_spirv_token name)
{
    if (!symbols->kept_ids.count)
        return ++symbols->last_id;
    if (spelled_id(name))
        return spelled_id(name);
    rf_probe probe;
    while (is_kept_id(symbols, ++symbols->last_id, &probe))
        continue;
    return symbols->last_id;
}

#ifdef __SSE2__
static inline __m128i bytes_between(__m128i bytes, char low, char high)
{
    return _mm_and_si128(_mm_cmpgt_epi8(bytes, _mm_set1_epi8((char)(low - 1))),
                         _mm_cmplt_epi8(bytes, _mm_set1_epi8((char)(high + 1))));
}
#endif

/* How many of the next bytes, up to sixteen, can be part of an id. */
static inline size_t id_run(const char *at)
{
#ifdef __SSE2__
    __m128i bytes = _mm_loadu_si128((const void *)at);
    __m128i letters = bytes_between(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), 'a', 'z');
    __m128i others =
        _mm_or_si128(bytes_between(bytes, '0', '9'), _mm_cmpeq_epi8(bytes, _mm_set1_epi8('_')));
    return rf_lowest_one(~(uint64_t)_mm_movemask_epi8(_mm_or_si128(letters, others)));
#else
    size_t run = 0;
    while (run < 16 && rf_is_id_character(at[run]))
        run++;
    return run;
#endif
}

static bool is_valid_id_name(rf_spirv_token name)
{
    size_t length = 1 + id_run(name.at + 1);
    for (size_t run = 1; length < name.length && run; length += run)
        run = id_run(name.at + length);
    return length == name.length && length > 1;
}

rf_spirv_symbol *rf_spirv_symbol_of(rf_spirv_symbols *symbols, rf_spirv_token name)
{
    if (symbols->list.count == symbols->list.capacity)
        reserve_symbols(symbols, 1);
    const char *text = symbols->tokens->text;
    rf_name_head head = rf_head_of_name(name.at, name.length);
    bool is_short = name.length < RF_NAME_HEAD;
    uint32_t *slot =
        &symbols->slots[(is_short ? rf_hash_head(head) : rf_hash_name(name.at, name.length)) >>
                        symbols->shift];
    for (; *slot; slot = next_symbol_slot(symbols, slot)) {
        rf_spirv_symbol *symbol = &symbols->list.at[*slot];
        if (rf_same_head(symbol->head, head) && symbol->length == name.length &&
            (is_short || !memcmp(text + symbol->offset, name.at, name.length)))
            return symbol;
    }

    if (!is_valid_id_name(name))
        rf_fail_at_spirv_token(symbols->tokens, name,
                               "an id is %% and then letters, digits or underscores");
    *slot = symbols->list.count++;
    rf_spirv_symbol *symbol = &symbols->list.at[*slot];
    *symbol = (rf_spirv_symbol){head, (uint32_t)(name.at - text), (uint32_t)name.length,
                                choose_id(symbols, name)};
    symbols->bound = RF_MAX(symbols->bound, symbol->id + 1);
    return symbol;
}
