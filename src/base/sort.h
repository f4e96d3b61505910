/* Sorting without qsort, which may call malloc and need not keep equal items in their order. */
#ifndef RF_BASE_SORT_H
#define RF_BASE_SORT_H

#include "base/arena.h"

typedef struct rf_keyed {
    uint64_t key;
    int32_t item;
} rf_keyed;

/* By rising key. Equal keys keep their order, and a list that is in order costs one look. */
void rf_sort(rf_arena *arena, rf_keyed *items, uint32_t count);

#endif
