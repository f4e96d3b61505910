/* A hash table of non-zero 32-bit values, usually indices of items that live elsewhere. The caller
 * compares the items, so one table serves every kind of key:
 *
 *     rf_probe probe = rf_table_probe(&table, hash);
 *     for (uint32_t index; (index = rf_table_next(&table, &probe));)
 *         if (equal(items[index], wanted))
 *             return index;
 *     rf_table_insert(arena, &table, probe, new_index);
 *
 * A zeroed table is empty. */
#ifndef RF_BASE_TABLE_H
#define RF_BASE_TABLE_H

#include "base/arena.h"

typedef struct rf_table_slot {
    uint32_t hash, value;
} rf_table_slot;

typedef struct rf_table {
    rf_table_slot *slots;
    uint32_t mask, count;
} rf_table;

typedef struct rf_probe {
    uint32_t hash, position;
} rf_probe;

static inline uint32_t rf_hash_word(uint32_t hash, uint32_t word)
{
    uint64_t product = (uint64_t)(hash ^ word) * 0x9e3779b97f4a7c15U;
    return (uint32_t)(product >> 32) + hash;
}

uint32_t rf_hash_bytes(const void *bytes, size_t size);

/* Sizes the table so that `count` values fit without growing. */
void rf_table_reserve(rf_arena *arena, rf_table *table, uint32_t count);

static inline rf_probe rf_table_probe(const rf_table *table, uint32_t hash)
{
    return (rf_probe){hash, hash & table->mask};
}

/* The next value with the probe's hash, or zero when there are no more. */
static inline uint32_t rf_table_next(const rf_table *table, rf_probe *probe)
{
    while (table->slots && table->slots[probe->position].value) {
        rf_table_slot slot = table->slots[probe->position];
        probe->position = (probe->position + 1) & table->mask;
        if (slot.hash == probe->hash)
            return slot.value;
    }
    return 0;
}

/* Adds a value under the probe's hash. Other values may have been added since the probe began. */
void rf_table_insert(rf_arena *arena, rf_table *table, rf_probe probe, uint32_t value);

#endif
