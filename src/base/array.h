/* Arrays that grow in an arena. A zeroed array is empty. Growing moves the items, so keep indices
 * and not pointers across a push. */
#ifndef RF_BASE_ARRAY_H
#define RF_BASE_ARRAY_H

#include "base/arena.h"

#define RF_COUNT(array) (sizeof(array) / sizeof *(array))
#define RF_MIN(a, b) ((a) < (b) ? (a) : (b))
#define RF_MAX(a, b) ((a) > (b) ? (a) : (b))

#define RF_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *at;                                                                                  \
        uint32_t count, capacity;                                                                  \
    }

typedef RF_ARRAY(uint32_t) rf_words;

void *rf_grow(rf_arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t more,
              size_t size);

/* Makes room for `more` items after the last. */
#define RF_RESERVE(arena, array, more)                                                             \
    ((size_t)(array).capacity - (array).count < (size_t)(more)                                     \
         ? (void)((array).at = rf_grow(arena, (array).at, (array).count, &(array).capacity, more,  \
                                       sizeof *(array).at))                                        \
         : (void)0)

/* The value must not itself read or change the array's length. */
#define RF_PUSH(arena, array, ...)                                                                 \
    (RF_RESERVE(arena, array, 1), (void)((array).at[(array).count++] = (__VA_ARGS__)))
#define RF_POP(array) ((array).at[--(array).count])
#define RF_LAST(array) ((array).at[(array).count - 1])

/* RF_EACH(const rf_ref, function, module->functions) walks with a pointer. */
#define RF_EACH(type, item, array)                                                                 \
    for (type *item = (array).at; item && item < (array).at + (array).count; item++)

#endif
