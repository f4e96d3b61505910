/* Numbering the ids of SPIR-V text. */
#include "spirv/text/symbols.h"

/* Real text has more tokens than this for each id, so the tables seldom grow. */
enum { TOKENS_PER_ID = 4 };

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

void rf_open_spirv_symbols(rf_spirv_symbols *symbols, const rf_spirv_tokens *tokens,
                           bool keep_numeric_ids)
{
    uint32_t expected = tokens->edges.count / 2 / TOKENS_PER_ID;
    *symbols = (rf_spirv_symbols){.tokens = tokens, .bound = 1};
    RF_RESERVE(&tokens->context->scratch, symbols->list, expected);
    rf_table_reserve(&tokens->context->scratch, &symbols->table, expected);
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

/* In whole blocks, which compilers vectorise. */
static bool is_valid_id_name(rf_spirv_token name)
{
    enum { BLOCK = 16 };
    unsigned char invalid = name.length == 1;
    for (size_t start = 1; start < name.length; start += BLOCK) {
        const char *block = name.at + start, *mask = rf_name_mask(name.length - start);
        for (int i = 0; i < BLOCK; i++)
            invalid |= (unsigned char)(mask[i] & !rf_is_id_character(block[i]));
    }
    return !invalid;
}

rf_spirv_symbol *rf_add_spirv_symbol(rf_spirv_symbols *symbols, rf_spirv_token name, rf_probe probe)
{
    const rf_spirv_tokens *tokens = symbols->tokens;
    if (!is_valid_id_name(name))
        rf_fail_at_spirv_token(tokens, name, "an id is %% and then letters, digits or underscores");
    uint32_t id = choose_id(symbols, name), offset = (uint32_t)(name.at - tokens->text);
    symbols->bound = RF_MAX(symbols->bound, id + 1);
    RF_PUSH(&tokens->context->scratch, symbols->list,
            (rf_spirv_symbol){offset, (uint32_t)name.length, id});
    rf_table_insert(&tokens->context->scratch, &symbols->table, probe, symbols->list.count);
    return &RF_LAST(symbols->list);
}
