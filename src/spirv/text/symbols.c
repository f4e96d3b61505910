/* Numbering the ids of SPIR-V text. */
#include "spirv/text/symbols.h"

/* Real text has more tokens than this for each id, so the tables seldom grow. */
enum { TOKENS_PER_ID = 4, SLOTS_PER_ID = 8 };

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

static RF_COLD void find_numeric_ids(rf_spirv_symbols *symbols, const rf_spirv_tokens *tokens)
{
    for (uint32_t edge = 0; edge < tokens->edges.count; edge += 2) {
        rf_spirv_token token = rf_spirv_token_at(tokens->edges.at + edge);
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

/* The rest of a long name is read in whole heads, from its end. */
static RF_INLINE uint64_t hash_of_id(const char *name, size_t length)
{
    uint64_t hash = rf_hash_head(rf_head_of_name(name, length));
    for (; length > RF_NAME_HEAD; length -= RF_NAME_HEAD)
        hash = (hash ^ hash >> 32) * 31 +
               rf_hash_head(rf_head_of_name(name + length - RF_NAME_HEAD, RF_NAME_HEAD));
    return hash;
}

static RF_INLINE bool same_after_head(const char *a, const char *b, size_t length)
{
    for (; length > RF_NAME_HEAD; length -= RF_NAME_HEAD)
        if (memcmp(a + length - RF_NAME_HEAD, b + length - RF_NAME_HEAD, RF_NAME_HEAD) != 0)
            return false;
    return true;
}

static void reserve_symbols(rf_spirv_symbols *symbols, uint32_t more)
{
    rf_arena *arena = &symbols->tokens->context->scratch;
    RF_RESERVE(arena, symbols->list, more);
    int bits = rf_highest_one((uint64_t)symbols->list.capacity * SLOTS_PER_ID) + 1;
    symbols->slots = RF_NEW(arena, uint32_t, (size_t)1 << bits);
    symbols->shift = (uint32_t)(64 - bits);
    symbols->plain_limit = symbols->kept_ids.count ? 0 : symbols->list.capacity;
    for (uint32_t i = 1; i < symbols->list.count; i++) {
        const rf_spirv_symbol *symbol = &symbols->list.at[i];
        uint32_t *slot =
            &symbols->slots[hash_of_id(symbols->tokens->text + symbol->offset, symbol->length) >>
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
    *symbols = (rf_spirv_symbols){.tokens = tokens};
    if (keep_numeric_ids)
        find_numeric_ids(symbols, tokens);
    reserve_symbols(symbols, expected + 2);
    symbols->list.at[symbols->list.count++] = (rf_spirv_symbol){0};
}

static RF_COLD uint32_t id_beside_kept(rf_spirv_symbols *symbols, rf_spirv_token name)
{
    if (spelled_id(name))
        return spelled_id(name);
    rf_probe probe;
    while (is_kept_id(symbols, ++symbols->last_id, &probe))
        continue;
    return symbols->last_id;
}

void rf_fail_at_spirv_id(const rf_spirv_symbols *symbols, rf_spirv_token name)
{
    rf_fail_at_spirv_token(symbols->tokens, name,
                           "an id is %% and then letters, digits or underscores");
}

rf_spirv_symbol *rf_search_for_spirv_symbol(rf_spirv_symbols *symbols, rf_spirv_token name)
{
    if (symbols->list.count == symbols->list.capacity)
        reserve_symbols(symbols, 1);
    rf_name_head head = rf_head_of_name(name.at, name.length);
    uint32_t *slot = &symbols->slots[hash_of_id(name.at, name.length) >> symbols->shift];
    for (; *slot; slot = next_symbol_slot(symbols, slot)) {
        rf_spirv_symbol *symbol = &symbols->list.at[*slot];
        if (rf_same_head(symbol->head, head) && symbol->length == name.length &&
            same_after_head(symbols->tokens->text + symbol->offset, name.at, name.length))
            return symbol;
    }
    rf_spirv_symbol *symbol = rf_add_spirv_symbol(symbols, name, head, slot);
    if (symbols->kept_ids.count) {
        symbol->id = id_beside_kept(symbols, name);
        symbols->highest_id = RF_MAX(symbols->highest_id, symbol->id);
    }
    return symbol;
}

rf_spirv_symbol *rf_spirv_symbol_of(rf_spirv_symbols *symbols, rf_spirv_token name)
{
    return rf_new_spirv_symbol(symbols, name);
}
