/* The ids of SPIR-V text, by name. Each gets its number when it first appears. */
#ifndef RF_SPIRV_TEXT_SYMBOLS_H
#define RF_SPIRV_TEXT_SYMBOLS_H

#include "base/table.h"
#include "grammar/lookup.h"
#include "spirv/text/literal.h"
#include "spirv/text/tokens.h"

typedef struct rf_spirv_symbol {
    uint32_t offset, length; /* Of its first token. */
    uint32_t id;
    rf_id_facts facts;
    bool is_type : 1, is_value : 1, is_import : 1;
} rf_spirv_symbol;

typedef struct rf_spirv_symbols {
    const rf_spirv_tokens *tokens;
    RF_ARRAY(rf_spirv_symbol) list; /* The table holds positions in this, plus one. */
    rf_table table;
    rf_table kept_ids; /* The numbers that the text gives itself, when it is to keep them. */
    uint32_t last_id, bound;
} rf_spirv_symbols;

void rf_open_spirv_symbols(rf_spirv_symbols *symbols, const rf_spirv_tokens *tokens,
                           bool keep_numeric_ids);
rf_spirv_symbol *rf_add_spirv_symbol(rf_spirv_symbols *symbols, rf_spirv_token name,
                                     rf_probe probe);

/* The result is valid until the next call. */
static inline rf_spirv_symbol *rf_spirv_symbol_of(rf_spirv_symbols *symbols, rf_spirv_token name)
{
    rf_probe probe = rf_table_probe(&symbols->table, rf_hash_name(name.at, name.length));
    for (uint32_t found; (found = rf_table_next(&symbols->table, &probe));) {
        rf_spirv_symbol *symbol = &symbols->list.at[found - 1];
        if (symbol->length == name.length &&
            rf_same_name(symbols->tokens->text + symbol->offset, name.at, name.length))
            return symbol;
    }
    return rf_add_spirv_symbol(symbols, name, probe);
}

#endif
