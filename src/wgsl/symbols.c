/* The program's names, and which of them are words of the language. */
#include "wgsl/symbols.h"

#include "wgsl/word_table.inc"

const char *rf_wgsl_word_text(unsigned word)
{
    return (const char *)&word_text + word_starts[word];
}

static uint16_t find_word(const char *text, uint32_t length, uint32_t hash)
{
    for (;; hash++) {
        uint16_t word = word_slots[hash % RF_COUNT(word_slots)];
        if (!word ||
            (word_starts[word] + length + 1 == word_starts[word + 1] &&
             wgsl_last_bytes(rf_wgsl_word_text(word), length) == wgsl_last_bytes(text, length) &&
             wgsl_has_same_eights(rf_wgsl_word_text(word), text, length)))
            return word;
    }
}

static uint8_t token_for_name(const wgsl_symbol *symbol)
{
    if (symbol->text[0] == '_' && (symbol->length == 1 || symbol->text[1] == '_'))
        return symbol->length == 1 ? WGSL_UNDERSCORE : WGSL_RESERVED;
    return WORD_IS(symbol->word, KEYWORD)    ? (uint8_t)symbol->word
           : WORD_IS(symbol->word, RESERVED) ? WGSL_RESERVED
                                             : WGSL_IDENTIFIER;
}

/* The text outlives the tree, as a name in the IR. */
wgsl_symbol *rf_wgsl_add_symbol(wgsl_program *program, const char *text, uint32_t length,
                                rf_probe probe)
{
    wgsl_symbol *symbol = rf_allocate(&program->context->arena, 1, sizeof *symbol + length + 8);
    *symbol = (wgsl_symbol){.last_bytes = wgsl_last_bytes(text, length),
                            .length = length,
                            .word = find_word(text, length, probe.hash)};
    for (size_t i = 0; i <= length; i += 8)
        memcpy(symbol->text + i, text + i, 8);
    symbol->text[length] = '\0';
    symbol->token = token_for_name(symbol);
    RF_PUSH(program->arena, program->symbols, symbol);
    rf_table_insert(program->arena, &program->symbol_table, probe, program->symbols.count);
    return symbol;
}

wgsl_symbol *rf_wgsl_intern_text(wgsl_program *program, const char *text, size_t length)
{
    uint64_t hash = 0;
    for (size_t i = 0; i + 8 <= length; i += 8)
        hash = wgsl_hash_eight(hash, wgsl_eight_bytes(text + i));
    return wgsl_intern(program, text, (uint32_t)length, hash, wgsl_last_bytes(text, length));
}

wgsl_symbol *rf_wgsl_symbol(wgsl_program *program, const char *name)
{
    size_t length = strlen(name);
    return rf_wgsl_intern_text(
        program, memcpy(RF_NEW(program->arena, char, length + 8), name, length), length);
}
