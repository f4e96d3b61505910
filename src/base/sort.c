/* A merge sort. */
#include "base/sort.h"

enum { SHORT_RUN = 8 };

static void sort_by_insertion(rf_keyed *items, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        rf_keyed next = items[i];
        uint32_t to = i;
        for (; to && items[to - 1].key > next.key; to--)
            items[to] = items[to - 1];
        items[to] = next;
    }
}

static void sort_with_spare(rf_keyed *items, uint32_t count, rf_keyed *spare)
{
    if (count <= SHORT_RUN) {
        sort_by_insertion(items, count);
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
