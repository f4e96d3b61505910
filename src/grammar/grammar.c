/* Lookups by value in the generated tables. */
#include "grammar/grammar.h"

#include <string.h>

/* The search takes no branch on the value. Many groups count from zero or one, and need none. */
static const rf_syntax *find_in_group(const rf_syntax_group *group, uint32_t value)
{
    const rf_syntax *entry = rf_grammar_syntax + group->first;
    uint32_t guess = value - entry->value;
    if (guess < group->count && entry[guess].value == value)
        return &entry[guess];
    for (uint32_t left = group->count, half; (half = left / 2); left -= half)
        entry += half & -(uint32_t)(entry[half - 1].value < value);
    return group->count && entry->value == value ? entry : NULL;
}

const rf_syntax *rf_find_enumerant(uint32_t kind, uint32_t value)
{
    return find_in_group(&rf_grammar_kinds[kind], value);
}

const rf_syntax *rf_find_extended(uint32_t set, uint32_t number)
{
    return set == SetCore ? NULL : find_in_group(&rf_grammar_sets[set], number);
}

uint32_t rf_find_set(const char *name)
{
    for (uint32_t set = SetCore + 1; set < RF_SET_COUNT; set++) {
        const char *known = rf_grammar_text + rf_grammar_sets[set].name;
        size_t length = strlen(known);
        bool any_revision = known[length - 1] == '.';
        if (strncmp(name, known, length + !any_revision) == 0)
            return set;
    }
    return SetCore;
}

const char *rf_enumerant_name(uint32_t kind, uint32_t value)
{
    const rf_syntax *enumerant = rf_find_enumerant(kind, value);
    return enumerant ? rf_syntax_name(enumerant) : "?";
}
