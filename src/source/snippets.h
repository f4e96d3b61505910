/* Lines that every shader has many of, without a format to read:
 *
 *     RF_PUT(&w->out, "    ", type, " ", name, " : TEXCOORD", location, ";\n");
 *
 * A snippet is a string, an rf_word or a uint32_t. It costs more code than rf_print, which suits
 * the rest. The snippets are evaluated first, in any order, so at most one may claim or declare. */
#ifndef RF_SOURCE_SNIPPETS_H
#define RF_SOURCE_SNIPPETS_H

#include "source/source.h"

#define RF_PUT(text, ...) rf_put_snippets(text, RF_SNIPPETS(__VA_ARGS__))
/* The snippets as a new word. */
#define RF_JOIN(arena, ...) rf_join_snippets(arena, RF_SNIPPETS(__VA_ARGS__))

typedef struct rf_snippet {
    enum { RF_STRING_SNIPPET, RF_WORD_SNIPPET, RF_NUMBER_SNIPPET } kind;
    const char *at;
    size_t length; /* At most. */
    uint32_t number;
} rf_snippet;

static RF_INLINE rf_snippet rf_string_snippet(const char *string)
{
    return (rf_snippet){RF_STRING_SNIPPET, string, strlen(string)};
}

static RF_INLINE rf_snippet rf_word_snippet(rf_word word)
{
    return (rf_snippet){RF_WORD_SNIPPET, word.at, word.length};
}

static RF_INLINE rf_snippet rf_number_snippet(uint32_t number)
{
    return (rf_snippet){RF_NUMBER_SNIPPET, .length = 10, number};
}

/* Each returns where its text ends. */
char *rf_copy_word(char *to, const char *word, size_t length);
char *rf_copy_number(char *to, uint32_t number);

static RF_INLINE char *rf_copy_snippet(char *to, rf_snippet snippet)
{
    if (snippet.kind == RF_NUMBER_SNIPPET)
        return rf_copy_number(to, snippet.number);
    if (snippet.kind == RF_WORD_SNIPPET)
        return rf_copy_word(to, snippet.at, snippet.length);
    return (char *)memcpy(to, snippet.at, snippet.length) + snippet.length;
}

static RF_INLINE size_t rf_room_for_snippets(const rf_snippet *snippets, size_t count)
{
    size_t room = RF_WORD_BLOCK;
    RF_UNROLLED
    for (size_t i = 0; i < count; i++)
        room += snippets[i].length;
    return room;
}

static RF_INLINE char *rf_copy_snippets(char *to, const rf_snippet *snippets, size_t count)
{
    RF_UNROLLED
    for (size_t i = 0; i < count; i++)
        to = rf_copy_snippet(to, snippets[i]);
    return to;
}

static RF_INLINE void rf_put_snippets(rf_text *text, const rf_snippet *snippets, size_t count)
{
    char *to = rf_text_room(text, rf_room_for_snippets(snippets, count));
    text->count = (uint32_t)(rf_copy_snippets(to, snippets, count) - text->at);
}

static RF_INLINE rf_word rf_join_snippets(rf_arena *arena, const rf_snippet *snippets, size_t count)
{
    char *start = RF_NEW_RAW(arena, char, rf_room_for_snippets(snippets, count));
    char *end = rf_copy_snippets(start, snippets, count);
    *end = '\0';
    return (rf_word){start, (uint32_t)(end - start)};
}

/* Words from strings that may have nothing readable after them. */
rf_word rf_word_from(rf_arena *arena, const char *string);
#define RF_WORD(literal)                                                                           \
    ((rf_word){literal "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",           \
               sizeof literal - 1})

/* clang-format off */
#define RF_SNIPPET(snippet) _Generic((snippet), rf_word: rf_word_snippet, uint32_t: rf_number_snippet, \
                                    default: rf_string_snippet)(snippet)
#define RF_MAP_1(snippet) RF_SNIPPET(snippet)
#define RF_MAP_2(snippet, ...) RF_SNIPPET(snippet), RF_MAP_1(__VA_ARGS__)
#define RF_MAP_3(snippet, ...) RF_SNIPPET(snippet), RF_MAP_2(__VA_ARGS__)
#define RF_MAP_4(snippet, ...) RF_SNIPPET(snippet), RF_MAP_3(__VA_ARGS__)
#define RF_MAP_5(snippet, ...) RF_SNIPPET(snippet), RF_MAP_4(__VA_ARGS__)
#define RF_MAP_6(snippet, ...) RF_SNIPPET(snippet), RF_MAP_5(__VA_ARGS__)
#define RF_MAP_7(snippet, ...) RF_SNIPPET(snippet), RF_MAP_6(__VA_ARGS__)
#define RF_MAP_8(snippet, ...) RF_SNIPPET(snippet), RF_MAP_7(__VA_ARGS__)
#define RF_MAP_9(snippet, ...) RF_SNIPPET(snippet), RF_MAP_8(__VA_ARGS__)
#define RF_TENTH(a, b, c, d, e, f, g, h, i, n, ...) n
#define RF_MAPPED(n, ...) (const rf_snippet[]){RF_MAP_##n(__VA_ARGS__)}, n
#define RF_COUNTED(n, ...) RF_MAPPED(n, __VA_ARGS__)
#define RF_SNIPPETS(...) RF_COUNTED(RF_TENTH(__VA_ARGS__, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0), __VA_ARGS__)
/* clang-format on */

#endif
