/* Turns whatever a module calls something into an identifier that is legal and not in use.
 *
 * A name stays as it is if it can. Otherwise what is no letter or digit becomes `_`, a reserved
 * word gains a final `_`, and a name that is taken gains `_1`, `_2` and so on. */
#ifndef RF_SOURCE_NAMES_H
#define RF_SOURCE_NAMES_H

#include "base/table.h"
#include "base/text.h"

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
    RF_ARRAY(rf_name_entry) entries;
    rf_table table;
    rf_words locals; /* The entries that rf_release_names gives back. */
} rf_namer;

/* `reserved` is a static list of words, each followed by a space. `#` stands for a run of digits.
 * A word that ends in `(` is a function, whose name a member may have.
 */
rf_namer rf_make_namer(rf_arena *arena, const char *reserved);

/* Each returns `fallback`, made unique, if `wish` is null or has nothing usable in it. None returns
 * `_` and a number, so those names are free for values that have none. */
const char *rf_claim_global(rf_namer *namer, const char *wish, const char *fallback);
const char *rf_claim_local(rf_namer *namer, const char *wish, const char *fallback);
/* Unique only among the names of the same `space`, which is not 0: the members of one struct. */
const char *rf_claim_member(rf_namer *namer, uint32_t space, const char *wish,
                            const char *fallback);

/* Ends a scope. `mark` is what `locals.count` was when it began. */
void rf_release_names(rf_namer *namer, uint32_t mark);

#endif
