/* One table holds the names of all groups. A group's first entry is added to the hash, which keeps
 * the many enumerants called "None" apart. */
#include "grammar/lookup.h"

uint64_t rf_hash_name(const char *name, size_t length)
{
    uint64_t hash = 0;
    for (size_t start = 0; start < length; start += RF_NAME_HEAD)
        hash =
            (hash ^ hash >> 32) * 31 + rf_hash_head(rf_head_of_name(name + start, length - start));
    return hash;
}

const rf_syntax *rf_search_for_name(const rf_syntax_group *group, const char *name, size_t length)
{
    size_t position = rf_first_name_slot(group, rf_hash_name(name, length));
    for (int slot; (slot = rf_grammar_name_slots[position % (1 << RF_NAME_SLOT_BITS)]);
         position++) {
        uint32_t entry = slot > 0 ? (uint32_t)slot : rf_grammar_aliases[-1 - slot].syntax;
        if (entry - group->first >= group->count)
            continue;
        const char *known = rf_grammar_text + (slot > 0 ? rf_grammar_syntax[slot].name
                                                        : rf_grammar_aliases[-1 - slot].name);
        if ((slot > 0 ? rf_grammar_syntax[slot].name_length : strlen(known)) == length &&
            memcmp(known, name, length) == 0)
            return &rf_grammar_syntax[entry];
    }
    return NULL;
}
