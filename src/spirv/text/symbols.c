/* Numbering the ids of SPIR-V text. */
#include "spirv/text/symbols.h"

#include "base/bits.h"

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

/* The high bit of each byte that lies in the range. All bytes are below 128. */
static uint64_t bytes_between(uint64_t bytes, uint64_t low, uint64_t high)
{
    const uint64_t each = 0x0101010101010101U;
    return (bytes + each * (128 - low)) & ~(bytes + each * (127 - high));
}

/* As rf_is_id_character, for eight bytes at a time. */
static bool is_valid_id_name(rf_spirv_token name)
{
    uint64_t invalid = name.length == 1 ? UINT64_MAX : 0;
    for (size_t start = 1; start < name.length; start += 8) {
        uint64_t bytes = rf_eight_bytes(name.at + start);
        uint64_t valid = bytes_between(bytes, '0', '9') | bytes_between(bytes, '_', '_') |
                         bytes_between(bytes | 0x2020202020202020U, 'a', 'z');
        invalid |= (~valid | bytes) & rf_eight_bytes(rf_name_mask(name.length - start));
    }
    return !(invalid & 0x8080808080808080U);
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
