/* The program's names, and which of them are words of the language. */
#include "wgsl/tree.h"

#include "wgsl/word_table.inc"

const char *rf_wgsl_word_text(unsigned word)
{
    return (const char *)&word_text + word_starts[word];
}

static uint16_t find_word(const char *text, uint32_t length, uint32_t hash)
{
    for (;; hash++) {
        uint16_t word = word_slots[hash % RF_COUNT(word_slots)];
        uint32_t word_length = (uint32_t)(word_starts[word + 1] - word_starts[word] - 1);
        if (!word || (word_length == length && memcmp(rf_wgsl_word_text(word), text, length) == 0))
            return word;
    }
}

/* The text outlives the tree, as a name in the IR. */
wgsl_symbol *rf_wgsl_add_symbol(wgsl_program *program, const char *text, uint32_t length,
                                rf_probe probe)
{
    wgsl_symbol *symbol = rf_allocate(&program->context->arena, 1, sizeof *symbol + length + 1);
    *symbol = (wgsl_symbol){.length = length, .word = find_word(text, length, probe.hash)};
    memcpy(symbol->text, text, length);
    symbol->text[length] = '\0';
    RF_PUSH(program->arena, program->symbols, symbol);
    rf_table_insert(program->arena, &program->symbol_table, probe, program->symbols.count);
    return symbol;
}

wgsl_symbol *rf_wgsl_symbol(wgsl_program *program, const char *name)
{
    uint32_t hash = 0, length = 0;
    while (name[length])
        hash = wgsl_hash_byte(hash, name[length++]);
    return wgsl_intern(program, name, length, hash);
}
