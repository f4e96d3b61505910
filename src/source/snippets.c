/* The parts of RF_PUT that are not worth repeating at each use. */
#include "source/snippets.h"

char *rf_copy_word(char *to, const char *word, size_t length)
{
    if (length > RF_WORD_BLOCK)
        return (char *)memcpy(to, word, length) + length;
    memcpy(to, word, RF_WORD_BLOCK);
    return to + length;
}

char *rf_copy_number(char *to, uint32_t number)
{
    rf_text text = {to, 0, UINT32_MAX};
    if (number < 10) {
        *to = (char)('0' + number);
        return to + 1;
    }
    rf_put_unsigned(&text, number);
    return to + text.count;
}

rf_word rf_word_from(rf_arena *arena, const char *string)
{
    return RF_JOIN(arena, string);
}
