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
