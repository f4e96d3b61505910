/* The namer: cleans a name, checks it against the reserved words, and makes it unique. */
#include "source/names.h"
#include "base/bits.h"

/* Longer names are cut. WebGL allows 256 characters, and a suffix must still fit. */
enum { LONGEST_NAME = 200, NAME_ROOM = LONGEST_NAME + 16, NAME_CHUNK = 2048 };

/* A name is drafted in the namer's room, and stays there if it is new. */
typedef struct name_draft {
    char *at;
    uint32_t count, hash;
    uint32_t shape; /* The hash without the digits, and odd if there are some. */
} name_draft;

static bool is_name_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_name_letter(char c)
{
    return (unsigned)((c | 0x20) - 'a') < 26;
}

static uint32_t hash_character(uint32_t hash, char c)
{
    return hash * 33 + (uint8_t)c;
}

static char *name_room(rf_namer *namer)
{
    if (namer->room_end - namer->room < NAME_ROOM) {
        namer->room = RF_NEW_RAW(namer->arena, char, NAME_CHUNK);
        namer->room_end = namer->room + NAME_CHUNK;
    }
    return namer->room;
}

/* What each byte becomes. A name stops at the `(` that begins glslang's mangling. */
#define BLANKS "________________________________"
static const char legal_characters[] =
    "\0_______________________________________\0_______0123456789______"
    "_ABCDEFGHIJKLMNOPQRSTUVWXYZ______abcdefghijklmnopqrstuvwxyz_____" BLANKS BLANKS BLANKS BLANKS;

static bool needs_underscore(const char *wish)
{
    bool is_of_opengl = (wish[0] == 'g' && wish[1] == 'l') || (wish[0] == 'G' && wish[1] == 'L');
    return is_name_digit(*wish) ||
           (is_of_opengl && wish[2] && !is_name_letter(wish[2]) && !is_name_digit(wish[2]));
}

/* Its count is zero if no letter is left. */
static inline name_draft clean_name(char *room, const char *wish)
{
    char last = needs_underscore(wish) ? '_' : '\0', common_bits = 'A';
    uint32_t count = last != 0, hash = (uint8_t)last, shape = hash;
    *room = last;
    for (char c; (c = legal_characters[(uint8_t)*wish++]) && count < LONGEST_NAME; last = c) {
        if (!((c ^ '_') | (last ^ '_')))
            continue;
        room[count++] = c;
        hash = hash_character(hash, c);
        shape += (hash_character(shape, c) - shape) & -(uint32_t)(c >> 6);
        common_bits &= c;
    }
    room[count] = '\0';
    if (!is_name_letter(*room) && strspn(room, "_0123456789") == count)
        count = 0;
    return (name_draft){room, count, hash, 2 * shape + (common_bits < '@')};
}

/* Reserved words. Nearly every name is told apart from them by two bits of a filter. */

enum { FILTER_BITS = 8 * sizeof((rf_word_filter){0}.bits) };

static uint32_t filter_bit(uint32_t shape, int which)
{
    return (rf_hash_word(0, shape) >> 16 * which) % FILTER_BITS;
}

static const rf_word_filter *filter_of(rf_context *context, const char *words)
{
    rf_word_filter *filter = context->reserved_words;
    while (filter->words && filter->words != words &&
           filter + 1 < context->reserved_words + RF_COUNT(context->reserved_words))
        filter++;
    if (filter->words == words)
        return filter;
    *filter = (rf_word_filter){words};
    for (uint32_t shape = 0, has_digits = 0; *words; words++) {
        if (*words == ' ') {
            rf_set_bit(filter->bits, filter_bit(2 * shape + has_digits, 0));
            rf_set_bit(filter->bits, filter_bit(2 * shape + has_digits, 1));
            shape = has_digits = 0;
        } else if (*words == '#') {
            has_digits = 1;
        } else if (*words != '(') {
            shape = hash_character(shape, *words);
        }
    }
    return filter;
}

static RF_RARE bool is_listed(const char *words, const char *name, bool is_member)
{
    char word[NAME_ROOM];
    uint32_t length = 0;
    for (const char *c = name; *c; c++)
        if (!is_name_digit(*c) || !is_name_digit(c[-1]))
            word[length++] = (char)(is_name_digit(*c) ? '#' : *c);
    word[length] = '\0';
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') &&
            (at[length] == ' ' || (at[length] == '(' && !is_member)))
            return true;
    return false;
}

static bool is_reserved_name(const rf_word_filter *filter, name_draft draft, bool is_member)
{
    return (int)rf_bit(filter->bits, filter_bit(draft.shape, 0)) &
               rf_bit(filter->bits, filter_bit(draft.shape, 1)) &&
           is_listed(filter->words, draft.at, is_member);
}

/* Unique names. */

/* The entry for a name, which is added if it is new. */
static inline uint32_t name_entry(rf_namer *namer, uint32_t space, name_draft draft)
{
    rf_probe probe = rf_table_probe(&namer->table, rf_hash_word(space * 0x9e3779b1U, draft.hash));
    for (uint32_t index; (index = rf_table_next(&namer->table, &probe));) {
        const rf_name_entry *entry = &namer->entries.at[index];
        if (entry->space == space && strcmp(entry->text, draft.at) == 0)
            return index;
    }
    namer->room += draft.count + 1;
    RF_PUSH(namer->arena, namer->entries, (rf_name_entry){.text = draft.at, .space = space});
    rf_table_insert(namer->arena, &namer->table, probe, namer->entries.count - 1);
    return namer->entries.count - 1;
}

/* A suffix of zero adds only the underscore. */
static name_draft with_suffix(rf_namer *namer, name_draft stem, uint32_t suffix)
{
    rf_text text = {memmove(name_room(namer), stem.at, stem.count), stem.count, NAME_ROOM};
    if (RF_LAST(text) != '_')
        rf_put_char(&text, '_');
    if (suffix)
        rf_put_unsigned(&text, suffix);
    for (const char *added = rf_text_string(&text) + stem.count; *added; added++)
        stem.hash = hash_character(stem.hash, *added);
    return (name_draft){text.at, text.count, stem.hash};
}

static uint32_t numbered_entry(rf_namer *namer, uint32_t stem, name_draft *draft)
{
    name_draft plain = *draft;
    for (;;) {
        uint32_t suffix = ++namer->entries.at[stem].last_suffix;
        *draft = with_suffix(namer, plain, suffix);
        uint32_t index = name_entry(namer, namer->entries.at[stem].space, *draft);
        rf_name_entry *entry = &namer->entries.at[index];
        if (!entry->taken) {
            entry->stem = stem;
            entry->suffix = suffix;
            return index;
        }
    }
}

rf_word rf_claim(rf_namer *namer, uint32_t space, const char *wish, const char *fallback)
{
    name_draft draft = clean_name(name_room(namer), wish ? wish : fallback);
    if (!draft.count)
        draft = clean_name(draft.at, fallback);
    if (is_reserved_name(namer->reserved, draft, space))
        draft = with_suffix(namer, draft, 0);
    uint32_t index = name_entry(namer, space, draft);
    if (namer->entries.at[index].taken)
        index = numbered_entry(namer, index, &draft);
    namer->entries.at[index].taken = true;
    namer->latest = index;
    return (rf_word){namer->entries.at[index].text, draft.count};
}

rf_word rf_claim_in_scope(rf_namer *namer, const char *wish, const char *fallback)
{
    rf_word name = rf_claim(namer, 0, wish, fallback);
    RF_PUSH(namer->arena, namer->locals, namer->latest);
    return name;
}

rf_namer rf_make_namer(rf_arena *arena, const char *reserved)
{
    enum { USUAL_NAME_COUNT = 64 };
    rf_namer namer = {arena, filter_of(arena->context, reserved)};
    rf_table_reserve(arena, &namer.table, 2 * USUAL_NAME_COUNT);
    namer.entries.at = RF_NEW_RAW(arena, rf_name_entry, USUAL_NAME_COUNT);
    namer.locals.at = RF_NEW_RAW(arena, uint32_t, USUAL_NAME_COUNT);
    namer.entries.capacity = namer.locals.capacity = USUAL_NAME_COUNT;
    namer.entries.count = 1;
    return namer;
}

void rf_release_names(rf_namer *namer, uint32_t mark)
{
    while (namer->locals.count > mark) {
        rf_name_entry *entry = &namer->entries.at[RF_POP(namer->locals)];
        if (entry->stem)
            namer->entries.at[entry->stem].last_suffix = entry->suffix - 1;
        entry->taken = false;
        entry->stem = 0;
    }
}
