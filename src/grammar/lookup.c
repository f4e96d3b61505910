/* One table holds the names of all groups. A group's first entry is added to the hash, which keeps
 * the many enumerants called "None" apart. */
#include "grammar/lookup.h"

#include <string.h>

static bool has_grammar_name(int slot, const char *name, size_t length)
{
    if (slot > 0)
        return rf_grammar_syntax[slot].name_length == length &&
               memcmp(rf_syntax_name(&rf_grammar_syntax[slot]), name, length) == 0;
    const char *alias = rf_grammar_text + rf_grammar_aliases[-1 - slot].name;
    return strlen(alias) == length && memcmp(alias, name, length) == 0;
}

const rf_syntax *rf_find_named(const rf_syntax_group *group, const char *name, size_t length)
{
    uint64_t position = (rf_hash_name(name, length) >> (64 - RF_NAME_SLOT_BITS)) + group->first;
    for (int slot; (slot = rf_grammar_name_slots[position % (1 << RF_NAME_SLOT_BITS)]);
         position++) {
        uint32_t entry = slot > 0 ? (uint32_t)slot : rf_grammar_aliases[-1 - slot].syntax;
        if (entry - group->first < group->count && has_grammar_name(slot, name, length))
            return &rf_grammar_syntax[entry];
    }
    return NULL;
}
