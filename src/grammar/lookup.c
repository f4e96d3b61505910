/* One table holds the names of all groups. A group's first entry is added to the hash, which keeps
 * the many enumerants called "None" apart. */
#include "grammar/lookup.h"

uint32_t rf_hash_long_name(const char *name, size_t length)
{
    uint32_t hash = 0;
    for (size_t start = 0; start < length; start += RF_NAME_HEAD)
        hash = hash * 31 + rf_hash_name_head(name + start, length - start);
    return hash;
}

const rf_syntax *rf_find_named(const rf_syntax_group *group, const char *name, size_t length)
{
    uint32_t position = rf_hash_name(name, length) + group->first;
    for (int slot; (slot = rf_grammar_name_slots[position % (1 << RF_NAME_SLOT_BITS)]);
         position++) {
        uint32_t entry = slot > 0 ? (uint32_t)slot : rf_grammar_aliases[-1 - slot].syntax;
        if (entry - group->first >= group->count)
            continue;
        const rf_syntax *syntax = &rf_grammar_syntax[entry];
        const char *known =
            rf_grammar_text + (slot > 0 ? syntax->name : rf_grammar_aliases[-1 - slot].name);
        if ((slot > 0 ? syntax->name_length : strlen(known)) == length &&
            rf_same_name(known, name, length))
            return syntax;
    }
    return NULL;
}
