/* A merge sort. */
#include "base/sort.h"
#include "base/array.h"

enum { SHORT_RUN = 8 };

/* Each item goes after all that are less, and after the equal ones so far. This takes no branch. */
static void sort_by_counting(rf_keyed *items, uint32_t count)
{
    rf_keyed given[SHORT_RUN];
    uint8_t equals[SHORT_RUN] = {0};
    RF_UNROLLED
    for (uint32_t i = 0; i < SHORT_RUN; i++) {
        given[i] = items[RF_MIN(i, count - 1)];
        given[i].key |= -(uint64_t)(i >= count);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t less = 0;
        RF_UNROLLED
        for (uint32_t j = 0; j < SHORT_RUN; j++)
            less += given[j].key < given[i].key;
        items[less + equals[less]++] = given[i];
    }
}

static void sort_with_spare(rf_keyed *items, uint32_t count, rf_keyed *spare)
{
    if (count <= SHORT_RUN) {
        sort_by_counting(items, count);
        return;
    }
    uint32_t half = count / 2;
    sort_with_spare(items, half, spare);
    sort_with_spare(items + half, count - half, spare);
    memcpy(spare, items, half * sizeof *items);
    for (uint32_t left = 0, right = half, to = 0; left < half; to++)
        items[to] =
            right < count && items[right].key < spare[left].key ? items[right++] : spare[left++];
}

void rf_sort(rf_arena *arena, rf_keyed *items, uint32_t count)
{
    uint32_t ordered = 1;
    while (ordered < count && items[ordered - 1].key <= items[ordered].key)
        ordered++;
    if (ordered < count)
        sort_with_spare(items, count, RF_NEW_RAW(arena, rf_keyed, count / 2));
}
