/* Turns whatever a module calls something into an identifier that is legal and not in use.
 *
 * A name stays as it is if it can. Otherwise what is no letter or digit becomes `_`, a reserved
 * word gains a final `_`, and a name that is taken gains `_1`, `_2` and so on. */
#ifndef RF_SOURCE_NAMES_H
#define RF_SOURCE_NAMES_H

#include "base/table.h"
#include "base/text.h"

/* A string with a block of readable bytes at its start, so that one move copies most of them. */
enum { RF_WORD_BLOCK = 32 };

typedef struct rf_word {
    const char *at;
    uint32_t length;
} rf_word;

static inline void rf_put_word(rf_text *text, rf_word word)
{
    if (word.length > RF_WORD_BLOCK || text->capacity - text->count <= RF_WORD_BLOCK) {
        rf_append_bytes(text, word.at, word.length);
        return;
    }
    char block[RF_WORD_BLOCK], *to = text->at + text->count;
    text->count += word.length;
    memcpy(to, memcpy(block, word.at, sizeof block), sizeof block); /* It may come from the text. */
}

typedef struct rf_name_entry {
    const char *text;
    uint32_t space;
    uint32_t last_suffix;  /* Of the names made from this one. */
    uint32_t stem, suffix; /* The entry that this one was made from, or 0. */
    bool taken;
} rf_name_entry;

typedef struct rf_namer {
    rf_arena *arena;
    const rf_word_filter *reserved;
    const char *input;
    size_t block_starts; /* In the input. */
    RF_ARRAY(rf_name_entry) entries;
    rf_table table;
    rf_words locals;       /* The entries that rf_release_names gives back. */
    uint32_t latest;       /* The entry that was claimed last. */
    char *room, *room_end; /* For the text of names. */
} rf_namer;

/* `reserved` is a static list of words, each followed by a space. `#` stands for any run of digits.
 * A word that ends in `(` is a function, whose name a member may have. A wish that lies in
 * the `size` bytes of `input` is read a block at a time. */
void rf_start_namer(rf_namer *namer, rf_arena *arena, const char *reserved, const char *input,
                    size_t size);

/* Each gives `fallback`, made unique, if `wish` is null or has nothing usable in it. Neither gives
 * `_` and a number, so those names are free for values that have none. A name is unique only in its
 * `space`, which is zero, or else a number for the members of one struct. */
rf_word rf_claim(rf_namer *namer, uint32_t space, const char *wish, const char *fallback);
rf_word rf_claim_in_scope(rf_namer *namer, const char *wish, const char *fallback);

static inline const char *rf_claim_global(rf_namer *namer, const char *wish, const char *fallback)
{
    return rf_claim(namer, 0, wish, fallback).at;
}

static inline const char *rf_claim_local(rf_namer *namer, const char *wish, const char *fallback)
{
    return rf_claim_in_scope(namer, wish, fallback).at;
}

static inline const char *rf_claim_member(rf_namer *namer, uint32_t space, const char *wish,
                                          const char *fallback)
{
    return rf_claim(namer, space, wish, fallback).at;
}

/* Ends a scope. `mark` is what `locals.count` was when it began. */
void rf_release_names(rf_namer *namer, uint32_t mark);

#endif
