/* A symbol for each distinct name and number, and which names are words of the language.
 *
 * No branch could predict whether a text is new, so this takes steps that have none. Each hash slot
 * gets the first mention that hashes to it; the mentions that find themselves there become symbols;
 * and all take the symbol of the one that they found. */
#include "grammar/lookup.h"
#include "wgsl/parser.h"

#include "wgsl/word_table.inc"

typedef struct mention {
    rf_name_head head; /* For a long text, one that no other mention has. */
    uint32_t first;    /* The number of the first with the same text; before that, its hash slot. */
    uint32_t symbol;   /* If it is the first. */
} mention;

/* Mentions count from 1, so that zero is an empty slot. */
typedef struct symbol_finder {
    const char *text;
    wgsl_token *tokens;
    const uint32_t *words;
    mention *mentions;
    size_t count;
    uint32_t *slots;
    uint32_t shift; /* From a hash to its slot. */
} symbol_finder;

enum { LONG_TEXT = RF_NAME_HEAD - 1 }; /* A shorter one's head has room for its terminator. */

const char *rf_wgsl_word_text(unsigned word)
{
    return (const char *)&word_text + word_starts[word];
}

static wgsl_token *token_of(const symbol_finder *f, size_t number)
{
    return &f->tokens[f->words[number - 1]];
}

static size_t length_of(const wgsl_token *token)
{
    return (size_t)(token->last - token->at) + 1;
}

static RF_RARE void claim_slots(symbol_finder f)
{
    for (size_t i = f.count; i; i--) {
        const wgsl_token *token = token_of(&f, i);
        size_t length = length_of(token);
        uint64_t hash;
        if (length < LONG_TEXT) {
            rf_name_head head = rf_head_of_name(f.text + token->at, length);
            hash = rf_hash_head(head);
            f.mentions[i].head = head;
        } else {
            hash = rf_hash_name(f.text + token->at, length);
            f.mentions[i].head = (rf_name_head){{0, i}};
        }
        f.mentions[i].first = (uint32_t)(hash >> f.shift);
        f.slots[hash >> f.shift] = (uint32_t)i;
    }
}

/* For a text that is long, or whose slot has another. */
static RF_RARE size_t search_for_first(const symbol_finder *f, size_t number)
{
    const wgsl_token *token = token_of(f, number);
    size_t slot = f->mentions[number].first, length = length_of(token);
    for (; f->slots[slot]; slot = (slot + 1) & UINT64_MAX >> f->shift) {
        const wgsl_token *other = token_of(f, f->slots[slot]);
        if (length_of(other) == length && !memcmp(f->text + other->at, f->text + token->at, length))
            return f->slots[slot];
    }
    return f->slots[slot] = (uint32_t)number;
}

/* Lists the mentions that are the first of their text, and returns how many they are. */
static RF_RARE uint32_t find_firsts(const symbol_finder *f, uint32_t *firsts)
{
    mention *mentions = f->mentions;
    const uint32_t *slots = f->slots;
    size_t found = 0;
    for (size_t i = 1, count = f->count; i <= count; i++) {
        size_t first = slots[mentions[i].first];
        if (!rf_same_head(mentions[first].head, mentions[i].head))
            first = search_for_first(f, i);
        mentions[i].first = (uint32_t)first;
        mentions[i].symbol = (uint32_t)found;
        firsts[found] = (uint32_t)i;
        found += first == i;
    }
    return (uint32_t)found;
}

/* The hash is perfect: tools/generate_wgsl_words.py shifts each bucket's words to free slots. */
static unsigned only_word_with(uint64_t hash)
{
    return word_slots[((hash >> 38) + word_shifts[hash >> 56]) % RF_COUNT(word_slots)];
}

static unsigned token_for(const char *text, size_t length, unsigned word)
{
    if (text[0] == '_' && (length == 1 || text[1] == '_'))
        return length == 1 ? WGSL_UNDERSCORE : WGSL_RESERVED;
    /* Both lists start with the keywords, the reserved words and the rest. Numbers follow those. */
    return 1 + RF_MIN(word - 1, WORD_LAST_KEYWORD) + (word - 1 >= WORD_LAST_RESERVED) +
           ((uint8_t)text[0] <= '9');
}

/* Its text outlives the tree, as a name in the IR. */
static void make_symbol(wgsl_program *program, wgsl_symbol *symbol, const wgsl_token *token,
                        rf_name_head head)
{
    const char *text = program->text + token->at;
    size_t length = length_of(token);
    unsigned word;
    char *kept;
    if (length < LONG_TEXT) {
        kept = rf_duplicate(&program->context->arena, text, 1, RF_NAME_HEAD);
        word = only_word_with(rf_hash_head(head));
        word *= rf_same_head(head, rf_head_of_name(rf_wgsl_word_text(word), length + 1));
    } else {
        kept = rf_duplicate(&program->context->arena, text, 1, length + 1);
        word = only_word_with(rf_hash_name(text, length));
        word *= !strncmp(rf_wgsl_word_text(word), text, length) && !rf_wgsl_word_text(word)[length];
    }
    kept[length] = '\0';
    *symbol = (wgsl_symbol){kept, .length = (uint32_t)length, .word = (uint16_t)word,
                            .token = (uint8_t)token_for(text, length, word)};
}

static RF_RARE void give_symbols(symbol_finder f, wgsl_symbol *symbols)
{
    /* The parser need not record the uses of a name that never comes where one is declared. */
    const uint64_t before_declared = 1 << WORD_fn | 1 << WORD_struct | 1 << WORD_alias |
                                     1 << WORD_const | 1 << WORD_let | 1 << WORD_override |
                                     1 << WORD_var | (uint64_t)1 << WGSL_CLOSE_TEMPLATE;
    for (size_t i = 1; i <= f.count; i++) {
        wgsl_token *token = token_of(&f, i);
        wgsl_symbol *symbol = token->symbol = &symbols[f.mentions[f.mentions[i].first].symbol];
        symbol->is_declared |= before_declared >> token[-1].kind % 64 & 1;
        token->kind = symbol->token;
    }
}

void rf_wgsl_find_symbols(wgsl_program *program, wgsl_token *tokens, rf_words words)
{
    rf_arena *arena = program->arena;
    rf_arena_mark mark = rf_mark(arena);
    int bits = rf_highest_one(512 + 2 * (uint64_t)words.count) + 1;
    symbol_finder f = {program->text,
                       tokens,
                       words.at,
                       RF_NEW_RAW(arena, mention, words.count + 1),
                       words.count,
                       RF_NEW(arena, uint32_t, (size_t)1 << bits),
                       (uint32_t)(64 - bits)};
    uint32_t *firsts = RF_NEW_RAW(arena, uint32_t, words.count);
    claim_slots(f);
    program->symbol_count = find_firsts(&f, firsts);
    program->symbols = RF_NEW_RAW(&program->context->arena, wgsl_symbol, program->symbol_count);
    for (uint32_t i = 0; i < program->symbol_count; i++)
        make_symbol(program, &program->symbols[i], token_of(&f, firsts[i]),
                    f.mentions[firsts[i]].head);
    give_symbols(f, program->symbols);
    rf_rewind(arena, mark);
}
