/* The namer: cleans a name, checks it against the reserved words, and makes it unique. */
#include "source/names.h"
#include "base/bits.h"

/* Longer names are cut. WebGL allows 256 characters, and a suffix must still fit. */
enum { LONGEST_NAME = 200, NAME_ROOM = LONGEST_NAME + 16 };

typedef struct name_draft {
    uint32_t count, hash;
    bool has_digits;
    char at[NAME_ROOM];
} name_draft;

static bool is_name_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_name_letter(char c)
{
    return (unsigned)((c | 0x20) - 'a') < 26;
}

static bool has_opengl_prefix(const char *name)
{
    return ((name[0] == 'g' && name[1] == 'l') || (name[0] == 'G' && name[1] == 'L')) && name[2] &&
           !is_name_letter(name[2]) && !is_name_digit(name[2]);
}

/* Stops at the `(` that begins glslang's mangling. False if no letter is left. */
static bool clean_name(name_draft *draft, const char *wish)
{
    char *to = draft->at;
    uint32_t others = is_name_digit(*wish) || has_opengl_prefix(wish);
    bool has_digits = false;
    *to = '_';
    for (to += others; to < draft->at + LONGEST_NAME; wish++) {
        if (is_name_letter(*wish)) {
            *to++ = *wish;
        } else if (!*wish || *wish == '(') {
            break;
        } else if (is_name_digit(*wish) || to == draft->at || to[-1] != '_') {
            has_digits |= is_name_digit(*wish);
            *to++ = (char)(is_name_digit(*wish) ? *wish : '_');
            others++;
        }
    }
    draft->count = (uint32_t)(to - draft->at);
    draft->hash = rf_hash_bytes(draft->at, draft->count);
    draft->has_digits = has_digits;
    return draft->count > others;
}

/* Reserved words. Nearly every name is told apart from them by two bits of a filter. */

enum { FILTER_BITS = 8 * sizeof((rf_word_filter){0}.bits) };

static const rf_word_filter *filter_of(rf_context *context, const char *words)
{
    rf_word_filter *filter = context->reserved_words;
    while (filter->words && filter->words != words &&
           filter + 1 < context->reserved_words + RF_COUNT(context->reserved_words))
        filter++;
    if (filter->words == words)
        return filter;
    *filter = (rf_word_filter){words};
    for (const char *end; (end = strchr(words, ' ')); words = end + 1) {
        uint32_t hash = rf_hash_bytes(words, (size_t)(end - words) - (end[-1] == '('));
        rf_set_bit(filter->bits, hash % FILTER_BITS);
        rf_set_bit(filter->bits, (hash >> 16) % FILTER_BITS);
    }
    return filter;
}

static bool is_listed(const rf_word_filter *filter, const char *name, uint32_t length,
                      uint32_t hash, bool is_member)
{
    if (!rf_bit(filter->bits, hash % FILTER_BITS) ||
        !rf_bit(filter->bits, (hash >> 16) % FILTER_BITS))
        return false;
    char word[NAME_ROOM] = {0};
    memcpy(word, name, length);
    for (const char *at = filter->words; (at = strstr(at, word)); at++)
        if ((at == filter->words || at[-1] == ' ') &&
            (at[length] == ' ' || (at[length] == '(' && !is_member)))
            return true;
    return false;
}

static bool is_reserved_name(const rf_namer *namer, const name_draft *draft, bool is_member)
{
    if (!draft->has_digits)
        return is_listed(namer->reserved, draft->at, draft->count, draft->hash, is_member);
    char shape[NAME_ROOM];
    uint32_t length = 0;
    for (const char *c = draft->at; c < draft->at + draft->count; c++)
        if (!is_name_digit(*c) || !is_name_digit(c[-1]))
            shape[length++] = (char)(is_name_digit(*c) ? '#' : *c);
    return is_listed(namer->reserved, shape, length, rf_hash_bytes(shape, length), is_member);
}

/* The entry for a name, which is added if it is new. */
static uint32_t name_entry(rf_namer *namer, uint32_t space, name_draft *draft)
{
    draft->at[draft->count] = '\0';
    rf_probe probe = rf_table_probe(&namer->table, draft->hash + space);
    for (uint32_t index; (index = rf_table_next(&namer->table, &probe));) {
        const rf_name_entry *entry = &namer->entries.at[index];
        if (entry->space == space && strcmp(entry->text, draft->at) == 0)
            return index;
    }
    const char *text = rf_duplicate(namer->arena, draft->at, draft->count + 1, 1);
    RF_PUSH(namer->arena, namer->entries, (rf_name_entry){.text = text, .space = space});
    rf_table_insert(namer->arena, &namer->table, probe, namer->entries.count - 1);
    return namer->entries.count - 1;
}

/* A suffix of zero adds only the underscore. */
static void append_name_suffix(name_draft *draft, uint32_t suffix)
{
    if (draft->at[draft->count - 1] != '_')
        draft->at[draft->count++] = '_';
    for (uint32_t rest = suffix; rest; rest /= 10)
        draft->count++;
    for (char *digit = draft->at + draft->count; suffix; suffix /= 10)
        *--digit = (char)('0' + suffix % 10);
    draft->hash = rf_hash_bytes(draft->at, draft->count);
}

static uint32_t claim_name(rf_namer *namer, uint32_t space, const char *wish, const char *fallback)
{
    name_draft draft;
    if (!wish || !clean_name(&draft, wish))
        clean_name(&draft, fallback);
    if (is_reserved_name(namer, &draft, space))
        append_name_suffix(&draft, 0);

    uint32_t stem = name_entry(namer, space, &draft), index = stem;
    for (uint32_t length = draft.count; namer->entries.at[index].taken;) {
        uint32_t suffix = ++namer->entries.at[stem].last_suffix;
        draft.count = length;
        append_name_suffix(&draft, suffix);
        index = name_entry(namer, space, &draft);
        if (!namer->entries.at[index].taken) {
            namer->entries.at[index].stem = stem;
            namer->entries.at[index].suffix = suffix;
        }
    }
    namer->entries.at[index].taken = true;
    return index;
}

rf_namer rf_make_namer(rf_arena *arena, const char *reserved)
{
    enum { USUAL_NAME_COUNT = 32 };
    rf_namer namer = {arena, filter_of(arena->context, reserved)};
    rf_table_reserve(arena, &namer.table, USUAL_NAME_COUNT);
    RF_RESERVE(arena, namer.entries, USUAL_NAME_COUNT);
    RF_PUSH(arena, namer.entries, (rf_name_entry){0});
    return namer;
}

const char *rf_claim_member(rf_namer *namer, uint32_t space, const char *wish, const char *fallback)
{
    uint32_t index = claim_name(namer, space, wish, fallback);
    return namer->entries.at[index].text;
}

const char *rf_claim_global(rf_namer *namer, const char *wish, const char *fallback)
{
    return rf_claim_member(namer, 0, wish, fallback);
}

const char *rf_claim_local(rf_namer *namer, const char *wish, const char *fallback)
{
    uint32_t index = claim_name(namer, 0, wish, fallback);
    RF_PUSH(namer->arena, namer->locals, index);
    return namer->entries.at[index].text;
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
