/* An arena is a list of chunks, each at least twice the size of the one before. */
#include "base/arena.h"

#include "base/context.h"

#if RF_FENCED_ARENAS
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

enum { FIRST_CHUNK_SIZE = 64 << 10, LARGEST_DOUBLED_CHUNK = 32 << 20 };
enum { FENCE_SIZE = RF_FENCED_ARENAS ? 16 : 0 };

struct rf_chunk {
    rf_chunk *next;
    size_t size;
    char bytes[];
};

static rf_chunk *new_chunk(rf_arena *arena, size_t needed)
{
    size_t size = arena->current ? 2 * arena->current->size : FIRST_CHUNK_SIZE;
    size = RF_MAX(RF_MIN(size, LARGEST_DOUBLED_CHUNK), needed);
    const rf_allocator *allocator = &arena->context->allocator;
    rf_chunk *chunk = allocator->allocate(allocator->user, sizeof *chunk + size);
    if (!chunk)
        rf_unwind(arena->context, RF_OUT_OF_MEMORY);
    *chunk = (rf_chunk){NULL, size};
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    return chunk;
}

/* Chunks are only ever appended, so a repeated compile walks the same ones again. */
static void enter_chunk(rf_arena *arena, size_t needed)
{
    rf_chunk **link = arena->current ? &arena->current->next : &arena->first;
    while (*link && (*link)->size < needed)
        link = &(*link)->next;
    if (!*link)
        *link = new_chunk(arena, needed);
    arena->current = *link;
    arena->next = arena->current->bytes;
    arena->end = arena->next + arena->current->size;
}

void *rf_allocate_slowly(rf_arena *arena, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 4 / size)
        rf_unwind(arena->context, RF_OUT_OF_MEMORY);
    size_t bytes = ((count * size + 7) & ~(size_t)7) + FENCE_SIZE;
    if (bytes >= (uintptr_t)arena->end - (uintptr_t)arena->next)
        enter_chunk(arena, bytes + 8);
    char *memory = arena->next;
    arena->next += bytes;
    ASAN_UNPOISON_MEMORY_REGION(memory, count * size);
    return memory;
}

static void fence_off(rf_chunk *chunk, const char *from, const rf_chunk *last)
{
    for (; RF_FENCED_ARENAS && chunk; chunk = chunk == last ? NULL : chunk->next, from = NULL) {
        from = from ? from : chunk->bytes;
        ASAN_POISON_MEMORY_REGION(from, (size_t)(chunk->bytes + chunk->size - from));
    }
}

void rf_rewind(rf_arena *arena, rf_arena_mark mark)
{
    if (!mark.chunk && arena->first)
        mark = (rf_arena_mark){arena->first, arena->first->bytes};
    if (!mark.chunk)
        return;
    fence_off(mark.chunk, mark.next, arena->current);
    arena->current = mark.chunk;
    arena->next = mark.next;
    arena->end = mark.chunk->bytes + mark.chunk->size;
}

void rf_arena_destroy(rf_arena *arena, const rf_allocator *allocator)
{
    for (rf_chunk *chunk = arena->first, *next; chunk; chunk = next) {
        next = chunk->next;
        ASAN_UNPOISON_MEMORY_REGION(chunk->bytes, chunk->size);
        allocator->release(allocator->user, chunk);
    }
    *arena = (rf_arena){.context = arena->context};
}
