/* The slow path of a push. */
#include "base/array.h"

#include "base/context.h"

void *rf_grow(rf_arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t more,
              size_t size)
{
    if (more > INT32_MAX - count)
        rf_unwind(arena->context, RF_OUT_OF_MEMORY);
    size_t wanted = RF_MAX(RF_MAX(2 * (size_t)*capacity, 16), count + more);
    void *grown = rf_allocate(arena, wanted, size);
    *capacity = (uint32_t)wanted;
    return count ? memcpy(grown, items, count * size) : grown;
}
