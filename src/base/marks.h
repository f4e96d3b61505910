/* Finds bytes in text many at a time, as bits, so that no branch depends on where they are.
 *
 * A set of bytes is a string literal of up to four ranges, each its lowest and its highest byte:
 * "az__" is the small letters and the underscore. The first byte of the text is the lowest bit. */
#ifndef RF_BASE_MARKS_H
#define RF_BASE_MARKS_H

#include "base/arena.h"
#include "base/bits.h"

enum { RF_MARKED_BLOCK = 64 };

#ifdef __SSE2__
#include <emmintrin.h>

/* The answer is in the high bit of each byte. */
static RF_INLINE __m128i rf_bytes_within(__m128i bytes, const char *range)
{
    uint8_t low = (uint8_t)range[0], high = (uint8_t)range[1];
    if (low == high)
        return _mm_cmpeq_epi8(bytes, _mm_set1_epi8((char)low));
    if (high == 0xff && low <= 0x80)
        return _mm_adds_epu8(bytes, _mm_set1_epi8((char)(0x80 - low)));
    /* Comparisons are signed, so the range is moved to end at the greatest signed byte. */
    return _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8((char)(0x7f - high))),
                          _mm_set1_epi8((char)(0x7e - high + low)));
}

static RF_INLINE __m128i rf_bytes_in_set(const char *at, const char *set)
{
    __m128i bytes = _mm_loadu_si128((const void *)at), marks = rf_bytes_within(bytes, set);
    size_t size = strlen(set);
    marks = size > 2 ? _mm_or_si128(marks, rf_bytes_within(bytes, set + 2)) : marks;
    marks = size > 4 ? _mm_or_si128(marks, rf_bytes_within(bytes, set + 4)) : marks;
    return size > 6 ? _mm_or_si128(marks, rf_bytes_within(bytes, set + 6)) : marks;
}

static RF_INLINE uint64_t rf_mark_sixteen(const char *at, const char *set)
{
    return (uint32_t)_mm_movemask_epi8(rf_bytes_in_set(at, set));
}

static RF_INLINE uint64_t rf_mark_equal_sixteen(const char *a, const char *b)
{
    return (uint32_t)_mm_movemask_epi8(
        _mm_cmpeq_epi8(_mm_loadu_si128((const void *)a), _mm_loadu_si128((const void *)b)));
}

static RF_INLINE bool rf_block_has(const char *at, const char *set)
{
    __m128i front = _mm_or_si128(rf_bytes_in_set(at, set), rf_bytes_in_set(at + 16, set));
    __m128i back = _mm_or_si128(rf_bytes_in_set(at + 32, set), rf_bytes_in_set(at + 48, set));
    return _mm_movemask_epi8(_mm_or_si128(front, back));
}
#else
static inline uint64_t rf_mark_sixteen(const char *at, const char *set)
{
    uint64_t marks = 0;
    for (; *set; set += 2)
        for (int i = 0; i < 16; i++)
            marks |= (uint64_t)((uint8_t)(at[i] - set[0]) <= (uint8_t)(set[1] - set[0])) << i;
    return marks;
}

static inline uint64_t rf_mark_equal_sixteen(const char *a, const char *b)
{
    uint64_t marks = 0;
    for (int i = 0; i < 16; i++)
        marks |= (uint64_t)(a[i] == b[i]) << i;
    return marks;
}

static inline bool rf_block_has(const char *at, const char *set)
{
    uint64_t marks = 0;
    for (int i = 0; i < RF_MARKED_BLOCK; i += 16)
        marks |= rf_mark_sixteen(at + i, set);
    return marks;
}
#endif

static RF_INLINE uint64_t rf_mark_block(const char *at, const char *set)
{
    return rf_mark_sixteen(at, set) | rf_mark_sixteen(at + 16, set) << 16 |
           rf_mark_sixteen(at + 32, set) << 32 | rf_mark_sixteen(at + 48, set) << 48;
}

/* The position of the lowest mark, or any number if there is none. */
static inline size_t rf_first_mark(uint64_t marks)
{
#if defined(__GNUC__) && defined(__x86_64__)
    size_t first;
    __asm__("rep bsfq %1, %0" : "=r"(first) : "r"(marks) : "cc"); /* The built-in forbids zero. */
    return first;
#else
    return rf_lowest_one(marks);
#endif
}

/* How many of their first 32 bytes two texts have in common before they differ. */
static RF_INLINE size_t rf_common_length(const char *a, const char *b)
{
    return rf_first_mark(
        ~(rf_mark_equal_sixteen(a, b) | rf_mark_equal_sixteen(a + 16, b + 16) << 16));
}

/* The first byte from `at` on that is not in the set. A block must be readable from there. */
static RF_INLINE const char *rf_skip_marked(const char *at, const char *set)
{
    uint64_t others;
    while (!(others = ~rf_mark_block(at, set)))
        at += RF_MARKED_BLOCK;
    return at + rf_lowest_one(others);
}

#endif
