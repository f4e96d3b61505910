/* What the binding map names has that number as its slot. The rest count up around those, in the
 * order of sets and bindings, whether or not the code uses them. A set that does not fit in what is
 * left becomes an argument buffer, and takes one buffer slot. */
#include "source/msl/slots.h"
#include "base/bits.h"
#include "base/sort.h"
#include "lower/bindings.h"

enum { TABLE_COUNT = 3, LARGEST_TABLE = 128, MOST_DESCRIPTORS = 1 << 24 };

static const uint8_t table_sizes[TABLE_COUNT] = {RF_MSL_STAGE_BUFFER_SLOTS, LARGEST_TABLE, 16};

typedef struct slot_tables {
    uint64_t chosen[TABLE_COUNT][LARGEST_TABLE / 64];
    uint32_t next[TABLE_COUNT];
} slot_tables;

static void add_resource(rf_msl *s, rf_msl_resources *all, rf_ref variable)
{
    rf_module *m = s->m;
    rf_ref type = rf_held_by(m, variable), item = rf_without_arrays(m, type);
    uint32_t op = rf_op(m, item), storage = rf_storage_of(m, variable);
    if (!type || (storage == StorageClassUniformConstant && !rf_is_handle(m, item))) {
        if (rf_msl_global_of(s, variable)->used)
            rf_msl_refuse_variable(s, variable);
        return;
    }
    rf_binding_place place = rf_binding_of(m, variable);
    rf_msl_resource *r = &all->at[all->count];
    *r = (rf_msl_resource){variable, item, place.set, place.binding,
                           type == item ? 1 : rf_descriptor_count(m, type)};
    r->table = (op == OpTypeSampler) * RF_MSL_SAMPLERS +
               ((op == OpTypeImage) | (op == OpTypeSampledImage)) * RF_MSL_TEXTURES;
    if (place.set == RF_NO_NUMBER)
        r->binding = storage == StorageClassPushConstant ? 0 : all->count + 1;
    else if (s->linkage->move_count)
        r->is_chosen = rf_is_map_destination(s->linkage, place);
    r[1] = *r;
    r[1].table = RF_MSL_SAMPLERS;
    r[1].is_second_half = true;
    r[1].is_chosen &= r->count && !s->options->argument_buffers;
    all->count += 1 + (op == OpTypeSampledImage);
}

static bool comes_before(const rf_msl_resource *a, const rf_msl_resource *b)
{
    uint64_t first = (uint64_t)a->set << 32 | a->binding,
             second = (uint64_t)b->set << 32 | b->binding;
    return (first < second) | ((first == second) & (a->table < b->table));
}

/* Of those that share a slot, the longest comes first. */
static void sort_resources(rf_arena *arena, rf_msl_resources *all)
{
    bool are_sorted = true;
    for (uint32_t i = 1; i < all->count; i++)
        are_sorted &= comes_before(&all->at[i - 1], &all->at[i]);
    if (are_sorted)
        return;
    rf_keyed *keyed = RF_NEW_RAW(arena, rf_keyed, all->count);
    for (uint32_t i = 0; i < all->count; i++)
        keyed[i] = (rf_keyed){(uint64_t)all->at[i].table << 32 | ~all->at[i].count, (int32_t)i};
    rf_sort(arena, keyed, all->count);
    for (rf_keyed *k = keyed; k < keyed + all->count; k++)
        k->key = (uint64_t)all->at[k->item].set << 32 | all->at[k->item].binding;
    rf_sort(arena, keyed, all->count);
    rf_msl_resource *sorted = RF_NEW_RAW(arena, rf_msl_resource, all->count);
    for (uint32_t i = 0; i < all->count; i++)
        sorted[i] = all->at[keyed[i].item];
    all->at = sorted;
}

static _Noreturn void refuse_chosen(const rf_msl *s, const rf_msl_resource *r)
{
    rf_fail(s->m->context, RF_BAD_OPTIONS, rf_offset_of(s->m, r->variable),
            "the binding map's %u:%u is taken, or is past Metal's 24 buffers, 128 textures or 16 "
            "samplers",
            r->set, r->binding);
}

static void reserve_slots(const rf_msl *s, slot_tables *t, const rf_msl_resource *r,
                          rf_msl_table table, uint64_t first, uint32_t count)
{
    for (uint64_t slot = first; slot < first + count; slot++) {
        if (slot >= table_sizes[table] || rf_bit(t->chosen[table], slot))
            refuse_chosen(s, r);
        rf_set_bit(t->chosen[table], slot);
    }
}

/* In an argument buffer, the map's set is the buffer's slot and its binding is the id. */
static slot_tables reserve_chosen(const rf_msl *s, rf_msl_resources all)
{
    slot_tables tables = {0};
    uint32_t last_set = RF_NO_NUMBER;
    RF_EACH(const rf_msl_resource, r, all) {
        if (!r->is_chosen || (r > all.at && rf_msl_share_slot(r - 1, r)))
            continue;
        if (!r->count || !s->options->argument_buffers) {
            reserve_slots(s, &tables, r, r->count ? r->table : RF_MSL_BUFFERS, r->binding,
                          RF_MAX(r->count, 1));
        } else if (r->set != last_set) {
            reserve_slots(s, &tables, r, RF_MSL_BUFFERS, r->set, 1);
            last_set = r->set;
        }
    }
    return tables;
}

static uint32_t take_slots(slot_tables *t, rf_msl_table table, uint32_t count)
{
    uint32_t first = t->next[table];
    for (uint32_t slot = first; slot < RF_MIN(first + count, LARGEST_TABLE); slot++)
        if (rf_bit(t->chosen[table], slot))
            first = slot + 1;
    t->next[table] = RF_MIN(first + count, MOST_DESCRIPTORS);
    return first;
}

static uint32_t take_ids(const rf_msl *s, const rf_msl_resource *r, uint32_t *next)
{
    uint32_t first = r->is_chosen ? r->binding : *next;
    if (first < *next || first > INT32_MAX - r->count)
        refuse_chosen(s, r);
    *next = first + r->count;
    return first;
}

static int stage_buffer_of(const rf_msl *s, rf_ref variable)
{
    for (int i = 0; i < RF_STAGE_BUFFER_COUNT; i++)
        if (s->stage_buffers[i] == variable)
            return i;
    return RF_ABSENT;
}

/* Numbers one set, in the argument buffer at this slot or in none. Returns whether it fits. */
static bool number_set(rf_msl *s, slot_tables *t, rf_msl_resources set, int32_t argument_buffer)
{
    uint32_t next_id = 0;
    bool fits = true;
    RF_EACH(rf_msl_resource, r, set) {
        int fixed = r->set == RF_NO_NUMBER ? stage_buffer_of(s, r->variable) : RF_ABSENT;
        r->argument_buffer = r->count ? argument_buffer : RF_ABSENT;
        if (fixed != RF_ABSENT)
            r->slot = RF_MSL_STAGE_BUFFER_SLOTS + (uint32_t)fixed;
        else if (r > set.at && rf_msl_share_slot(r - 1, r))
            r->slot = r[-1].slot;
        else if (r->argument_buffer != RF_ABSENT)
            r->slot = take_ids(s, r, &next_id);
        else
            r->slot = r->is_chosen ? r->binding
                                   : take_slots(t, r->count ? r->table : RF_MSL_BUFFERS,
                                                RF_MAX(r->count, 1));
        /* Only an argument buffer can hold an array of acceleration structures. */
        fits &= rf_op(s->m, r->item) != OpTypeAccelerationStructureKHR ||
                argument_buffer != RF_ABSENT || !r->count ||
                r->item == rf_held_by(s->m, r->variable);
    }
    for (int table = 0; table < TABLE_COUNT; table++)
        fits &= t->next[table] <= table_sizes[table];
    return fits;
}

static bool place_set(rf_msl *s, slot_tables *t, rf_msl_resources set)
{
    enum { SLOTS_FOR_LATER_SETS = 4 };
    bool is_chosen = false, has_sized = false;
    RF_EACH(const rf_msl_resource, r, set) {
        is_chosen |= r->is_chosen && r->count;
        has_sized |= r->count != 0;
    }
    bool asked = s->options->argument_buffers;
    if (set.at->set == RF_NO_NUMBER || !has_sized || (is_chosen && !asked))
        return number_set(s, t, set, RF_ABSENT);
    slot_tables direct = *t;
    if (!asked && number_set(s, &direct, set, RF_ABSENT) &&
        direct.next[RF_MSL_BUFFERS] + SLOTS_FOR_LATER_SETS <= table_sizes[RF_MSL_BUFFERS]) {
        *t = direct;
        return true;
    }
    return number_set(s, t, set,
                      (int32_t)(is_chosen ? set.at->set : take_slots(t, RF_MSL_BUFFERS, 1)));
}

rf_msl_resources rf_msl_assign_slots(rf_msl *s)
{
    rf_msl_resources all = {
        RF_NEW_RAW(s->w.arena, rf_msl_resource, 2 * (size_t)s->variables.resources.count)};
    RF_EACH(const rf_ref, variable, s->variables.resources)
        add_resource(s, &all, *variable);
    sort_resources(s->w.arena, &all);
    slot_tables tables = s->linkage->move_count ? reserve_chosen(s, all) : (slot_tables){0};
    for (uint32_t first = 0, end = 0; first < all.count; first = end) {
        while (end < all.count && all.at[end].set == all.at[first].set)
            end++;
        if (!place_set(s, &tables, (rf_msl_resources){all.at + first, end - first}))
            rf_refuse(s->m, all.at[first].variable,
                      "Metal has slots for only 24 buffers, 128 textures and 16 samplers");
    }
    return all;
}
