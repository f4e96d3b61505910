/* The namer: cleans a name, checks it against the reserved words, and makes it unique. */
#include "source/names.h"
#include "base/marks.h"

/* Longer names are cut. WebGL allows 256 characters, and a suffix must still fit. */
enum {
    LONGEST_NAME = 200,
    BLOCK = 16,
    NAME_ROOM = LONGEST_NAME + 2 * RF_WORD_BLOCK,
    NAME_CHUNK = 2048
};

#define NEITHER_END_NOR_PARENTHESIS "\x01')\xff"

static bool is_name_digit(char c)
{
    return (uint8_t)(c - '0') < 10;
}

static bool is_name_letter(char c)
{
    return (uint8_t)((c | 0x20) - 'a') < 26;
}

/* A name is drafted in the namer's room, with zeros to the end of its last block, and stays there
 * if it is new. */
static inline char *name_room(rf_namer *namer)
{
    if (namer->room_end - namer->room < NAME_ROOM) {
        namer->room = RF_NEW_RAW(namer->arena, char, NAME_CHUNK);
        namer->room_end = namer->room + NAME_CHUNK;
    }
    return namer->room;
}

static rf_word finish_draft(rf_text draft)
{
    memset(draft.at + draft.count, 0, BLOCK);
    return (rf_word){draft.at, draft.count};
}

static bool needs_underscore(const char *wish)
{
    bool is_of_opengl = (wish[0] == 'g' && wish[1] == 'l') || (wish[0] == 'G' && wish[1] == 'L');
    return is_name_digit(*wish) ||
           (is_of_opengl && wish[2] && !is_name_letter(wish[2]) && !is_name_digit(wish[2]));
}

/* Stops at the `(` that begins glslang's mangling. Empty if no letter is left. */
static RF_COLD rf_word rebuild_name(rf_namer *namer, const char *wish)
{
    rf_text draft = {name_room(namer), 0, NAME_ROOM};
    bool has_letters = false;
    rf_put_char_if(&draft, '_', needs_underscore(wish));
    for (; *wish && *wish != '(' && draft.count < LONGEST_NAME; wish++) {
        bool is_legal = is_name_letter(*wish) || is_name_digit(*wish);
        has_letters |= is_name_letter(*wish);
        rf_put_char_if(&draft, (char)(is_legal ? *wish : '_'),
                       is_legal || !draft.count || RF_LAST(draft) != '_');
    }
    draft.count *= has_letters;
    return finish_draft(draft);
}

/* A block of ones and then of zeros, to be read from where it keeps enough bytes. */
static const char kept_bytes[2 * BLOCK] =
    "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

static RF_RARE void copy_up_to_end(char *block, const char *from)
{
    const char *end = memchr(from, '\0', BLOCK);
    memset(block, 0, BLOCK);
    memcpy(block, from, end ? (size_t)(end - from) : BLOCK);
}

/* Copies a block of a wish with `_` for what is not legal, and returns how much of it is name. */
static RF_INLINE uint32_t copy_legal_block(const rf_namer *namer, char *to, const char *from)
{
    char block[BLOCK], legal[BLOCK];
    if ((uintptr_t)from - (uintptr_t)namer->input < namer->block_starts)
        memcpy(block, from, BLOCK);
    else
        copy_up_to_end(block, from);
    uint32_t size = (uint32_t)rf_first_mark(~rf_mark_sixteen(block, NEITHER_END_NOR_PARENTHESIS));
    const char *kept = kept_bytes + BLOCK - size;
    for (size_t i = 0; i < BLOCK; i++) {
        bool is_legal = (int)is_name_letter(block[i]) | is_name_digit(block[i]);
        legal[i] = (char)((is_legal ? block[i] : '_') & kept[i]);
    }
    memcpy(to, legal, BLOCK);
    return size;
}

/* Most names start with a letter, and have nothing to mend but single characters. */
static inline rf_word clean_name(rf_namer *namer, const char *wish)
{
    char *at = name_room(namer);
    uint32_t length = 0, size;
    uint64_t blanks = 0, doubled = 0;
    do {
        size = copy_legal_block(namer, at + length, wish + length);
        blanks = blanks >> BLOCK | rf_mark_sixteen(at + length, "__") << 1;
        doubled |= blanks & blanks >> 1;
        length += size;
    } while (size == BLOCK && length < LONGEST_NAME - BLOCK);
    bool may_be_of_opengl = ((at[0] | 0x20) == 'g') & (at[2] == '_');
    if (doubled || size == BLOCK || may_be_of_opengl || !is_name_letter(at[at[0] == '_']))
        return rebuild_name(namer, wish);
    return (rf_word){at, length};
}

/* Reserved words. Nearly every name is told apart from them by two bits of a filter. */

enum {
    FILTER_WORDS = RF_COUNT((rf_word_filter){0}.bits),
    PLACES = RF_COUNT((rf_word_filter){0}.places)
};

static uint64_t filter_bits(uint32_t hash)
{
    return 1ULL << (hash >> 26) | 1ULL << (hash >> 20 & 63);
}

static uint64_t eight_bytes(const char *at)
{
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* A hash of what does not depend on the digits: how many characters are before them, and the first
 * eight of those. */
static inline uint32_t hash_shape(const char *name)
{
    size_t before = rf_first_mark(~rf_mark_sixteen(name, "Az"));
    uint64_t start = eight_bytes(name) & eight_bytes(kept_bytes + BLOCK - before);
    return (uint32_t)((start + before) * 0x9e3779b97f4a7c15U >> 32);
}

static RF_COLD void fill_filter(rf_word_filter *filter, const char *words)
{
    *filter = (rf_word_filter){words};
    for (const char *at = words, *end; (end = strchr(at, ' ')); at = end + 1) {
        char word[BLOCK] = {0};
        uint32_t hash = hash_shape(memcpy(word, at, (size_t)RF_MIN(end - at, BLOCK)));
        filter->bits[hash % FILTER_WORDS] |= filter_bits(hash);
        while (filter->places[hash % PLACES])
            hash++;
        filter->places[hash % PLACES] = (uint16_t)(at + 1 - words);
    }
}

static const rf_word_filter *filter_of(rf_context *context, const char *words)
{
    rf_word_filter *filter = context->reserved_words;
    while (filter->words && filter->words != words &&
           filter + 1 < context->reserved_words + RF_COUNT(context->reserved_words))
        filter++;
    if (filter->words != words)
        fill_filter(filter, words);
    return filter;
}

static RF_COLD bool matches_word(const char *name, const char *word, bool is_member)
{
    for (; *name; word++) {
        if (*word == '#' && is_name_digit(*name))
            name += strspn(name, "0123456789");
        else if (*word != *name++)
            return false;
    }
    return *word == ' ' || (*word == '(' && !is_member);
}

static inline bool is_reserved_name(const rf_word_filter *filter, rf_word name, bool is_member)
{
    uint32_t hash = hash_shape(name.at);
    if (filter_bits(hash) & ~filter->bits[hash % FILTER_WORDS])
        return false;
    for (; filter->places[hash % PLACES]; hash++)
        if (matches_word(name.at, filter->words + filter->places[hash % PLACES] - 1, is_member))
            return true;
    return false;
}

/* Unique names. */

static inline uint32_t hash_name(rf_word name, uint32_t space)
{
    const uint64_t odd = 0x9e3779b97f4a7c15U;
    uint64_t hash = space;
    for (const char *at = name.at; at < name.at + name.length; at += BLOCK) {
        hash = (hash + eight_bytes(at)) * odd;
        hash = ((hash ^ hash >> 32) + eight_bytes(at + 8)) * odd;
        hash ^= hash >> 32;
    }
    return (uint32_t)hash;
}

/* The table is at most a quarter full, so that a probe seldom meets another name. */
static RF_COLD void make_room_for_names(rf_namer *namer, uint32_t more)
{
    RF_RESERVE(namer->arena, namer->entries, more);
    rf_table_reserve(namer->arena, &namer->table, 2 * namer->entries.capacity);
}

/* The entry for a draft, which is added if it is new. */
static RF_INLINE uint32_t name_entry(rf_namer *namer, uint32_t space, rf_word draft)
{
    if (namer->entries.count == namer->entries.capacity)
        make_room_for_names(namer, namer->entries.count);
    rf_probe probe = rf_table_probe(&namer->table, hash_name(draft, space));
    for (uint32_t index; (index = rf_table_next(&namer->table, &probe));) {
        const rf_name_entry *entry = &namer->entries.at[index];
        if (entry->space == space && strcmp(entry->text, draft.at) == 0)
            return index;
    }
    namer->room += draft.length + 1;
    namer->table.slots[probe.position] = (rf_table_slot){probe.hash, namer->entries.count};
    namer->entries.at[namer->entries.count] = (rf_name_entry){.text = draft.at, .space = space};
    return namer->entries.count++;
}

/* A suffix of zero adds only the underscore. */
static RF_COLD rf_word with_suffix(rf_namer *namer, rf_word stem, uint32_t suffix)
{
    rf_text draft = {memmove(name_room(namer), stem.at, stem.length), stem.length, NAME_ROOM};
    rf_put_char_if(&draft, '_', RF_LAST(draft) != '_');
    if (suffix)
        rf_put_unsigned(&draft, suffix);
    return finish_draft(draft);
}

static RF_COLD uint32_t numbered_entry(rf_namer *namer, uint32_t stem, rf_word *draft)
{
    for (rf_word plain = {namer->entries.at[stem].text, draft->length};;) {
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
    rf_word draft = clean_name(namer, wish ? wish : fallback);
    if (!draft.length)
        draft = rebuild_name(namer, fallback);
    if (is_reserved_name(namer->reserved, draft, space))
        draft = with_suffix(namer, draft, 0);
    uint32_t index = name_entry(namer, space, draft);
    if (namer->entries.at[index].taken)
        index = numbered_entry(namer, index, &draft);
    namer->entries.at[index].taken = true;
    namer->latest = index;
    return (rf_word){namer->entries.at[index].text, draft.length};
}

rf_word rf_claim_in_scope(rf_namer *namer, const char *wish, const char *fallback)
{
    rf_word name = rf_claim(namer, 0, wish, fallback);
    RF_PUSH(namer->arena, namer->locals, namer->latest);
    return name;
}

void rf_start_namer(rf_namer *namer, rf_arena *arena, const char *reserved, const char *input,
                    size_t size)
{
    enum { USUAL_NAME_COUNT = 64 };
    *namer = (rf_namer){arena, filter_of(arena->context, reserved), input,
                        size > BLOCK ? size - BLOCK : 0};
    make_room_for_names(namer, USUAL_NAME_COUNT);
    namer->entries.count = 1;
    RF_RESERVE(arena, namer->locals, USUAL_NAME_COUNT);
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
