/* The ids of SPIR-V text, by name. Each gets its number when it first appears. */
#ifndef RF_SPIRV_TEXT_SYMBOLS_H
#define RF_SPIRV_TEXT_SYMBOLS_H

#include "base/table.h"
#include "grammar/lookup.h"
#include "spirv/text/literal.h"
#include "spirv/text/tokens.h"

typedef struct rf_spirv_symbol {
    rf_name_head head;
    uint32_t offset, length; /* Of its first token. */
    uint32_t id;
    rf_id_facts facts;
    uint8_t definitions; /* The assembler's notes on how it was defined. */
} rf_spirv_symbol;

typedef struct rf_spirv_symbols {
    const rf_spirv_tokens *tokens;
    /* Not an rf_table: these slots are half the size, and a hit in the first costs one comparison.
     */
    uint32_t *slots;                /* Positions in `list`. */
    uint32_t shift;                 /* From a hash to its first slot. */
    RF_ARRAY(rf_spirv_symbol) list; /* The first is unused, and matches no name. */
    rf_table kept_ids; /* The numbers that the text gives itself, when it is to keep them. */
    uint32_t last_id, highest_id; /* Beside those. Otherwise an id is a position in `list`. */
} rf_spirv_symbols;

void rf_open_spirv_symbols(rf_spirv_symbols *symbols, const rf_spirv_tokens *tokens,
                           bool keep_numeric_ids);

static inline uint32_t rf_spirv_symbol_bound(const rf_spirv_symbols *symbols)
{
    return symbols->kept_ids.count ? symbols->highest_id + 1 : symbols->list.count;
}

/* Finds the symbol, or adds it. The result is valid until the next call. */
rf_spirv_symbol *rf_spirv_symbol_of(rf_spirv_symbols *symbols, rf_spirv_token name);

/* The same, and quicker for a name that has been seen before. */
static RF_INLINE rf_spirv_symbol *rf_known_spirv_symbol(rf_spirv_symbols *symbols,
                                                        rf_spirv_token name)
{
    if (name.length < RF_NAME_HEAD) {
        rf_name_head head = rf_head_of_name(name.at, name.length);
        rf_spirv_symbol *symbol =
            &symbols->list.at[symbols->slots[rf_hash_head(head) >> symbols->shift]];
        if (rf_same_head(symbol->head, head))
            return symbol;
    }
    return rf_spirv_symbol_of(symbols, name);
}

#endif
