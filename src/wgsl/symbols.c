/* A symbol for each distinct name and number, and which names are words of the language.
 *
 * No branch could predict whether a text is new, so this takes steps that have none. Each hash slot
 * gets the first mention that hashes to it; the mentions that find themselves there become symbols;
 * and all take the symbol of the one that they found. */
#include "grammar/lookup.h"
#include "wgsl/parser.h"

#include "wgsl/word_table.inc"

typedef struct mention {
    rf_name_head head;
    uint32_t first;  /* The number of the first with the same text; before that, its hash slot. */
    uint32_t symbol; /* If it is the first. */
} mention;

/* Mentions count from 1, so that zero is an empty slot. */
typedef struct symbol_finder {
    const char *text;
    wgsl_token *tokens;
    const uint32_t *words;
    mention *mentions;
    uint32_t count;
    uint32_t *slots;
    uint32_t shift; /* From a hash to its slot. */
} symbol_finder;

const char *rf_wgsl_word_text(unsigned word)
{
    return (const char *)&word_text + word_starts[word];
}

static wgsl_token *token_of(const symbol_finder *f, uint32_t number)
{
    return &f->tokens[f->words[number - 1]];
}

static uint32_t length_of(const wgsl_token *token)
{
    return token->last + 1 - token->at;
}

static uint64_t hash_text(rf_name_head head, const char *text, size_t length)
{
    return length < RF_NAME_HEAD ? rf_hash_head(head) : rf_hash_name(text, length);
}

static RF_RARE void claim_slots(symbol_finder f)
{
    for (uint32_t i = f.count; i; i--) {
        const wgsl_token *token = token_of(&f, i);
        const char *text = f.text + token->at;
        rf_name_head head = f.mentions[i].head = rf_head_of_name(text, length_of(token));
        f.mentions[i].first = (uint32_t)(hash_text(head, text, length_of(token)) >> f.shift);
        f.slots[f.mentions[i].first] = i;
    }
}

/* For a text that is long, or whose slot has another. */
static RF_RARE uint32_t search_for_first(const symbol_finder *f, uint32_t number)
{
    const wgsl_token *token = token_of(f, number);
    size_t slot = f->mentions[number].first;
    for (; f->slots[slot]; slot = (slot + 1) & UINT64_MAX >> f->shift) {
        const wgsl_token *other = token_of(f, f->slots[slot]);
        if (rf_same_head(f->mentions[f->slots[slot]].head, f->mentions[number].head) &&
            length_of(other) == length_of(token) &&
            (length_of(token) <= RF_NAME_HEAD ||
             !memcmp(f->text + other->at, f->text + token->at, length_of(token))))
            return f->slots[slot];
    }
    return f->slots[slot] = number;
}

/* Lists the mentions that are the first of their text, and returns how many they are. */
static RF_RARE uint32_t find_firsts(const symbol_finder *f, uint32_t *firsts)
{
    mention *mentions = f->mentions;
    const uint32_t *slots = f->slots;
    uint32_t found = 0;
    for (uint32_t i = 1, count = f->count; i <= count; i++) {
        uint32_t first = slots[mentions[i].first];
        bool is_long = mentions[i].head.parts[RF_NAME_HEAD / 8 - 1] >> 56;
        if (is_long || !rf_same_head(mentions[first].head, mentions[i].head))
            first = search_for_first(f, i);
        mentions[i].first = first;
        mentions[i].symbol = found;
        firsts[found] = i;
        found += first == i;
    }
    return found;
}

/* The hash is perfect: tools/generate_wgsl_words.py shifts each bucket's words to free slots. */
static unsigned find_word(rf_name_head head, const char *text, size_t length)
{
    uint64_t hash = hash_text(head, text, length);
    unsigned word = word_slots[((hash >> 40) + word_shifts[hash >> 56]) % RF_COUNT(word_slots)];
    if (length >= RF_NAME_HEAD - 1)
        return strcmp(rf_wgsl_word_text(word), text) == 0 ? word : WORD_NONE;
    rf_name_head known = rf_head_of_name(rf_wgsl_word_text(word), length + 1);
    return word * !((head.parts[0] ^ known.parts[0]) | (head.parts[1] ^ known.parts[1]) |
                    (head.parts[2] ^ known.parts[2]));
}

static unsigned token_for(const char *text, uint32_t length, unsigned word)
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
    uint32_t length = length_of(token);
    char *kept = rf_allocate(&program->context->arena, 1, RF_MAX(length + 1, RF_NAME_HEAD));
    memcpy(kept, text, RF_NAME_HEAD);
    if (length > RF_NAME_HEAD)
        memcpy(kept, text, length);
    kept[length] = '\0';
    unsigned word = find_word(head, kept, length);
    *symbol = (wgsl_symbol){kept, .length = length, .word = (uint16_t)word,
                            .token = (uint8_t)token_for(text, length, word)};
}

static RF_RARE void give_symbols(symbol_finder f, wgsl_symbol *symbols)
{
    /* The parser need not record the uses of a name that never comes where one is declared. */
    const uint64_t before_declared = 1 << WORD_fn | 1 << WORD_struct | 1 << WORD_alias |
                                     1 << WORD_const | 1 << WORD_let | 1 << WORD_override |
                                     1 << WORD_var | (uint64_t)1 << WGSL_CLOSE_TEMPLATE;
    for (uint32_t i = 1; i <= f.count; i++) {
        wgsl_token *token = token_of(&f, i);
        wgsl_symbol *symbol = token->symbol = &symbols[f.mentions[f.mentions[i].first].symbol];
        token->kind = symbol->token;
        symbol->is_declared |= before_declared >> token[-1].kind % 64 & 1;
    }
}

void rf_wgsl_find_symbols(wgsl_program *program, wgsl_token *tokens, rf_words words)
{
    rf_arena *arena = program->arena;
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
    program->symbols = RF_NEW_RAW(arena, wgsl_symbol, program->symbol_count);
    for (uint32_t i = 0; i < program->symbol_count; i++)
        make_symbol(program, &program->symbols[i], token_of(&f, firsts[i]),
                    f.mentions[firsts[i]].head);
    give_symbols(f, program->symbols);
}
