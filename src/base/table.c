/* Open addressing with linear probing, at most half full. */
#include "base/table.h"

uint32_t rf_hash_bytes(const void *bytes, size_t size)
{
    const unsigned char *at = bytes;
    uint32_t hash = (uint32_t)size, word = 0;
    for (; size >= sizeof word; at += sizeof word, size -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = rf_hash_word(hash, word);
    }
    for (word = 0; size; size--)
        word = word << 8 | *at++;
    return rf_hash_word(hash, word);
}

static void place_slot(rf_table *table, rf_table_slot slot)
{
    uint32_t position = slot.hash & table->mask;
    while (table->slots[position].value)
        position = (position + 1) & table->mask;
    table->slots[position] = slot;
}

void rf_table_reserve(rf_arena *arena, rf_table *table, uint32_t count)
{
    size_t size = 16;
    while (size < 2 * (size_t)count)
        size *= 2;
    if (size <= (size_t)table->mask + 1)
        return;
    rf_table old = *table;
    table->slots = RF_NEW(arena, rf_table_slot, size);
    table->mask = (uint32_t)size - 1;
    for (uint32_t i = 0; old.slots && i <= old.mask; i++)
        if (old.slots[i].value)
            place_slot(table, old.slots[i]);
}

void rf_table_insert(rf_arena *arena, rf_table *table, rf_probe probe, uint32_t value)
{
    if (2 * table->count >= table->mask)
        rf_table_reserve(arena, table, 2 * table->count + 1);
    table->count++;
    place_slot(table, (rf_table_slot){probe.hash, value});
}
