/* Text and bytes for tests, and assertions on them. */
#include "support.h"

#include "cli.h"

#include <stdlib.h>

void test_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    fail();
    abort(); /* cmocka does not say that fail() never returns. */
}

void *test_allocate(size_t size)
{
    return cli_allocate(size);
}

test_bytes test_join(test_bytes first, test_bytes second)
{
    char *both = test_allocate(first.size + second.size + 1);
    if (first.size)
        memcpy(both, first.data, first.size);
    if (second.size)
        memcpy(both + first.size, second.data, second.size);
    return (test_bytes){both, first.size + second.size};
}

test_bytes test_keep(const void *data, size_t size)
{
    return test_join((test_bytes){data, size}, (test_bytes){0});
}

test_bytes test_text(const char *text)
{
    return test_keep(text, strlen(text));
}

char *test_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = test_allocate(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

size_t test_occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + strlen(part), part))
        count++;
    return count;
}

void test_assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        test_fail("expected \"%s\" in:\n%s", part, text);
}

void test_assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        test_fail("expected no \"%s\" in:\n%s", part, text);
}

void test_assert_same(test_bytes a, test_bytes b)
{
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.data, b.data, a.size);
}

/* SplitMix64. */
uint32_t test_random(uint64_t *seed)
{
    uint64_t mixed = *seed += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}
