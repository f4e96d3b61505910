/* The parts of RF_PUT that are not worth repeating at each use. */
#include "source/snippets.h"

/* clang-format off */
const rf_type_names rf_c_like_type_names = {{
    RF_TYPE_NAMES("bool", "bool", ""), RF_TYPE_NAMES("uint", "uint", ""),
    RF_TYPE_NAMES("int", "int", ""), RF_TYPE_NAMES("float", "float", ""),
    RF_TYPE_NAMES("", "float2x", ""), RF_TYPE_NAMES("", "float3x", ""), RF_TYPE_NAMES("", "float4x", "")}};
/* clang-format on */

char *rf_copy_word(char *to, const char *word, size_t length)
{
    if (length > RF_WORD_BLOCK)
        return (char *)memcpy(to, word, length) + length;
    memcpy(to, word, RF_WORD_BLOCK);
    return to + length;
}

char *rf_copy_number(char *to, uint32_t number)
{
    if (number >= 100) {
        to = rf_copy_number(to, number / 100);
        number %= 100;
        to[0] = (char)('0' + number / 10);
        to[1] = (char)('0' + number % 10);
        return to + 2;
    }
    bool has_tens = number >= 10;
    to[0] = (char)('0' + number / 10);
    to[has_tens] = (char)('0' + number % 10);
    return to + 1 + has_tens;
}

rf_word rf_word_from(rf_arena *arena, const char *string)
{
    return RF_JOIN(arena, string);
}

rf_word rf_claim_sampler(rf_writer *w, rf_ref variable)
{
    return rf_claim(&w->names, 0, RF_JOIN(w->arena, rf_word_of(w, variable), "_sampler").at,
                    "samp");
}
