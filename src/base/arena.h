/* Memory that is taken by moving a pointer and given back all at once. An arena keeps its chunks
 * when it is rewound, which is why a warm compile calls no allocator. */
#ifndef RF_BASE_ARENA_H
#define RF_BASE_ARENA_H

#include <refract.h>
#include <string.h>

/* For the few paths that a profile has picked out. */
#ifdef __GNUC__
#define RF_INLINE inline __attribute__((always_inline))
#define RF_RARE __attribute__((noinline))
#define RF_UNROLLED _Pragma("GCC unroll 12")
#define RF_LIKELY(condition) __builtin_expect(condition, 1)
#define RF_COLD __attribute__((cold, noinline)) /* Built for size, out of its callers' way. */
#else
#define RF_INLINE inline
#define RF_RARE
#define RF_UNROLLED
#define RF_LIKELY(condition) (condition)
#define RF_COLD
#endif

typedef struct rf_chunk rf_chunk;

typedef struct rf_arena {
    char *next, *end;
    rf_chunk *first, *current;
    struct rf_context *context; /* Has the allocator, and is told when it fails. */
} rf_arena;

typedef struct rf_arena_mark {
    rf_chunk *chunk; /* Null: the start of the arena. */
    char *next;
} rf_arena_mark;

/* Under AddressSanitizer every allocation takes the slow path, which fences it. */
#if defined(__SANITIZE_ADDRESS__)
#define RF_FENCED_ARENAS 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define RF_FENCED_ARENAS 1
#endif
#endif
#ifndef RF_FENCED_ARENAS
#define RF_FENCED_ARENAS 0
#endif

void *rf_allocate_slowly(rf_arena *arena, size_t count, size_t size);

/* Room for `count` items, aligned to 8 and never null: running out of memory unwinds the call. */
static inline void *rf_allocate(rf_arena *arena, size_t count, size_t size)
{
    uint64_t bytes = ((uint64_t)count * size + 7) & ~(uint64_t)7;
    if (RF_FENCED_ARENAS || bytes >= (uintptr_t)arena->end - (uintptr_t)arena->next)
        return rf_allocate_slowly(arena, count, size);
    char *memory = arena->next;
    arena->next += bytes;
    return memory;
}

static inline void *rf_allocate_zeroed(rf_arena *arena, size_t count, size_t size)
{
    return memset(rf_allocate(arena, count, size), 0, count * size);
}

static inline void *rf_duplicate(rf_arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = rf_allocate(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

#define RF_NEW(arena, type, count) ((type *)rf_allocate_zeroed(arena, count, sizeof(type)))
#define RF_NEW_RAW(arena, type, count) ((type *)rf_allocate(arena, count, sizeof(type)))

static inline rf_arena_mark rf_mark(const rf_arena *arena)
{
    return (rf_arena_mark){arena->current, arena->next};
}

/* Gives back all that was allocated since the mark. An array that has grown since goes too. */
void rf_rewind(rf_arena *arena, rf_arena_mark mark);
void rf_arena_destroy(rf_arena *arena, const rf_allocator *allocator);

#endif
