/* The program's names and numbers, and which names are words of the language. Text is compared by
 * its head, so RF_NAME_HEAD bytes after it must be readable. */
#include "base/bits.h"
#include "wgsl/parser.h"

#include "wgsl/word_table.inc"

const char *rf_wgsl_word_text(unsigned word)
{
    return (const char *)&word_text + word_starts[word];
}

/* The hash is perfect: tools/generate_wgsl_words.py shifts each bucket's words to free slots. */
static uint16_t find_word(const wgsl_symbol *symbol, uint64_t hash)
{
    unsigned word = word_slots[((hash >> 40) + word_shifts[hash >> 56]) % RF_COUNT(word_slots)];
    const char *text = rf_wgsl_word_text(word);
    if (symbol->length >= RF_NAME_HEAD - 1)
        return strcmp(text, symbol->text) == 0 ? (uint16_t)word : WORD_NONE;
    return (uint16_t)(word * rf_same_head(symbol->head, rf_head_of_name(text, symbol->length + 1)));
}

static uint8_t token_for_name(const wgsl_symbol *symbol)
{
    if (symbol->text[0] == '_' && (symbol->length == 1 || symbol->text[1] == '_'))
        return symbol->length == 1 ? WGSL_UNDERSCORE : WGSL_RESERVED;
    /* Keywords come first among the words and the tokens, then reserved words, then the rest. */
    unsigned from_first = symbol->word - 1U;
    return (uint8_t)(1 + RF_MIN(from_first, WORD_LAST_KEYWORD) +
                     (from_first >= WORD_LAST_RESERVED));
}

/* The text outlives the tree, as a name in the IR. */
static wgsl_symbol *new_symbol(wgsl_program *program, const char *text, uint32_t length,
                               rf_name_head head, uint64_t hash)
{
    wgsl_symbol *symbol =
        rf_allocate(&program->context->arena, 1, sizeof *symbol + RF_MAX(length + 1, RF_NAME_HEAD));
    *symbol = (wgsl_symbol){head, .length = length};
    memcpy(symbol->text, text, RF_NAME_HEAD);
    if (length > RF_NAME_HEAD)
        memcpy(symbol->text, text, length);
    symbol->text[length] = '\0';
    if ((uint8_t)*text <= '9') {
        symbol->token = WGSL_NUMBER;
        symbol->number = rf_wgsl_read_number(program, (uint32_t)(text - program->text), length);
    } else {
        symbol->word = find_word(symbol, hash);
        symbol->token = token_for_name(symbol);
    }
    return symbol;
}

static RF_RARE wgsl_symbol *symbol_for(wgsl_program *program, const char *text, uint32_t length)
{
    bool is_short = length < RF_NAME_HEAD;
    rf_name_head head = rf_head_of_name(text, length);
    uint64_t hash = is_short ? rf_hash_head(head) : rf_hash_name(text, length);
    size_t slot = hash >> program->symbol_shift;
    for (wgsl_symbol *symbol; (symbol = program->symbols[slot]);
         slot = (slot + 1) & UINT64_MAX >> program->symbol_shift)
        if (rf_same_head(symbol->head, head) &&
            (is_short || (symbol->length == length && !memcmp(symbol->text, text, length))))
            return symbol;
    return program->symbols[slot] = new_symbol(program, text, length, head, hash);
}

/* The same, and quicker for a text that has been seen before. */
static wgsl_symbol *known_symbol_for(wgsl_program *program, const char *text, uint32_t length)
{
    if (length < RF_NAME_HEAD) {
        rf_name_head head = rf_head_of_name(text, length);
        wgsl_symbol *symbol = program->symbols[rf_hash_head(head) >> program->symbol_shift];
        if (symbol && rf_same_head(symbol->head, head))
            return symbol;
    }
    return symbol_for(program, text, length);
}

void rf_wgsl_find_symbols(wgsl_program *program, wgsl_token *tokens, rf_words words)
{
    /* The parser need not record the uses of a name that never comes where one is declared. */
    const uint64_t before_declared = 1 << WORD_fn | 1 << WORD_struct | 1 << WORD_alias |
                                     1 << WORD_const | 1 << WORD_let | 1 << WORD_override |
                                     1 << WORD_var | (uint64_t)1 << WGSL_CLOSE_TEMPLATE;
    /* It never fills: rf_wgsl_symbol adds a few fixed names, and one for a filter's three words. */
    int bits = rf_highest_one(64 + 2 * (uint64_t)words.count) + 1;
    program->symbol_shift = (uint32_t)(64 - bits);
    program->symbols = RF_NEW(program->arena, wgsl_symbol *, (size_t)1 << bits);
    for (const uint32_t *word = words.at; word < words.at + words.count; word++) {
        wgsl_token *token = &tokens[*word];
        wgsl_symbol *symbol =
            known_symbol_for(program, program->text + token->at, token->last + 1 - token->at);
        symbol->is_declared |= before_declared >> token[-1].kind % 64 & 1;
        token->kind = symbol->token;
        token->symbol = symbol;
    }
}

wgsl_symbol *rf_wgsl_symbol(wgsl_program *program, const char *name)
{
    size_t length = strlen(name);
    char *padded = memcpy(RF_NEW(program->arena, char, length + RF_NAME_HEAD), name, length);
    return symbol_for(program, padded, (uint32_t)length);
}
