/* The ids of SPIR-V text, by name. Each gets its number when it first appears. */
#ifndef RF_SPIRV_TEXT_SYMBOLS_H
#define RF_SPIRV_TEXT_SYMBOLS_H

#include "base/marks.h"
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
    uint32_t plain_limit; /* Below this count, a new symbol has room, and its position is its id. */
    rf_table kept_ids;    /* The numbers that the text gives itself, when it is to keep them. */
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

/* Its slow way, for long names and for collisions. */
rf_spirv_symbol *rf_search_for_spirv_symbol(rf_spirv_symbols *symbols, rf_spirv_token name);

RF_COLD _Noreturn void rf_fail_at_spirv_id(const rf_spirv_symbols *symbols, rf_spirv_token name);

static RF_INLINE rf_spirv_symbol *rf_add_spirv_symbol(rf_spirv_symbols *symbols,
                                                      rf_spirv_token name, rf_name_head head,
                                                      uint32_t *slot)
{
    size_t length = 1, run;
    do {
        run = rf_first_mark(~rf_mark_sixteen(name.at + length, "azAZ09__"));
        length += run;
    } while (run == 16);
    if (length != name.length || length == 1)
        rf_fail_at_spirv_id(symbols, name);
    uint32_t position = *slot = symbols->list.count++;
    rf_spirv_symbol *symbol = &symbols->list.at[position];
    *symbol = (rf_spirv_symbol){head, (uint32_t)(name.at - symbols->tokens->text),
                                (uint32_t)name.length, position};
    return symbol;
}

/* rf_spirv_symbol_of, inline, for a name that may well be new. */
static RF_INLINE rf_spirv_symbol *rf_new_spirv_symbol(rf_spirv_symbols *symbols,
                                                      rf_spirv_token name)
{
    if (name.length < RF_NAME_HEAD) {
        rf_name_head head = rf_head_of_name(name.at, name.length);
        uint32_t *slot = &symbols->slots[rf_hash_head(head) >> symbols->shift];
        if (!*slot && symbols->list.count < symbols->plain_limit)
            return rf_add_spirv_symbol(symbols, name, head, slot);
        if (rf_same_head(symbols->list.at[*slot].head, head))
            return &symbols->list.at[*slot];
    }
    return rf_search_for_spirv_symbol(symbols, name);
}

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
