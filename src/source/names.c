/* The namer: cleans a name, checks it against the reserved words, and makes it unique. */
#include "source/names.h"

/* Longer names are cut. WebGL allows 256 characters, and a suffix must still fit. */
enum { LONGEST_NAME = 200, NAME_ROOM = LONGEST_NAME + 16 };

typedef struct name_draft {
    char at[NAME_ROOM];
    uint32_t count;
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
    uint32_t count = 0;
    bool has_letter = false;
    if (is_name_digit(*wish) || has_opengl_prefix(wish))
        draft->at[count++] = '_';
    for (; *wish && *wish != '(' && count < LONGEST_NAME; wish++) {
        bool letter = is_name_letter(*wish);
        has_letter |= letter;
        if (letter || is_name_digit(*wish))
            draft->at[count++] = *wish;
        else if (!count || draft->at[count - 1] != '_')
            draft->at[count++] = '_';
    }
    draft->count = count;
    return has_letter;
}

/* Compares a name, with its runs of digits read as `#`, to the reserved word at `word`. */
static int compare_to_reserved(const name_draft *draft, const char *word)
{
    for (uint32_t i = 0; i < draft->count; word++) {
        char c = draft->at[i++];
        if (is_name_digit(c)) {
            c = '#';
            while (i < draft->count && is_name_digit(draft->at[i]))
                i++;
        }
        if (c != *word)
            return c - *word;
    }
    return ' ' - *word;
}

static bool is_reserved_name(const rf_namer *namer, const name_draft *draft)
{
    const char *low = namer->reserved, *high = low + namer->reserved_size;
    while (low < high) {
        const char *middle = low + (high - low) / 2, *word = middle;
        while (word > low && word[-1] != ' ')
            word--;
        int order = compare_to_reserved(draft, word);
        if (order == 0)
            return true;
        if (order < 0)
            high = word;
        else
            for (low = middle; *low++ != ' ';)
                continue;
    }
    return false;
}

/* The entry for a name, which is added if it is new. */
static uint32_t name_entry(rf_namer *namer, uint32_t space, name_draft *draft)
{
    draft->at[draft->count] = '\0';
    rf_probe probe = rf_table_probe(&namer->table, rf_hash_bytes(draft->at, draft->count) + space);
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

static void append_name_suffix(name_draft *draft, uint32_t suffix)
{
    if (draft->at[draft->count - 1] != '_')
        draft->at[draft->count++] = '_';
    for (uint32_t rest = suffix; rest; rest /= 10)
        draft->count++;
    for (char *digit = draft->at + draft->count; suffix; suffix /= 10)
        *--digit = (char)('0' + suffix % 10);
}

static uint32_t claim_name(rf_namer *namer, uint32_t space, const char *wish, const char *fallback)
{
    name_draft draft;
    if (!wish || !clean_name(&draft, wish))
        clean_name(&draft, fallback);
    if (is_reserved_name(namer, &draft))
        draft.at[draft.count++] = '_';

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
    enum { USUAL_NAME_COUNT = 48 };
    rf_namer namer = {arena, reserved, (uint32_t)strlen(reserved)};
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
