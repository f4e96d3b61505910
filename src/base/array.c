/* The slow path of a push. */
#include "base/array.h"

#include "base/context.h"

enum { FIRST_CAPACITY = 16 };

static RF_RARE void *move_items(rf_arena *arena, void *items, uint32_t count, uint32_t *capacity,
                                size_t more, size_t size)
{
    if (more > INT32_MAX - count)
        rf_unwind(arena->context, RF_OUT_OF_MEMORY);
    size_t wanted = RF_MAX(RF_MAX(2 * (size_t)*capacity, FIRST_CAPACITY), count + more);
    void *grown = rf_allocate(arena, wanted, size);
    *capacity = (uint32_t)wanted;
    return count ? memcpy(grown, items, count * size) : grown;
}

void *rf_grow(rf_arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t more,
              size_t size)
{
    if (count || more > FIRST_CAPACITY)
        return move_items(arena, items, count, capacity, more, size);
    *capacity = FIRST_CAPACITY;
    return rf_allocate(arena, FIRST_CAPACITY, size);
}
