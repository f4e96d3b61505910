/* Slots count up in the order of sets and bindings, whether or not the code uses them. A set that
 * does not fit in what is left becomes an argument buffer, and takes one buffer slot. */
#include "source/msl/slots.h"

enum { NO_SET = UINT32_MAX, TABLE_COUNT = 3 };

static const uint32_t table_sizes[TABLE_COUNT] = {RF_MSL_STAGE_BUFFER_SLOTS, 128, 16};

static uint32_t descriptor_count(rf_module *m, rf_ref type)
{
    uint64_t count = 1;
    for (; rf_is_array(m, type); type = rf_arg(m, type, 0)) {
        if (rf_op(m, type) == OpTypeRuntimeArray)
            return 0;
        rf_ref length = rf_default_value(m, rf_arg(m, type, 1));
        count = RF_MIN(count * (uint32_t)(length ? rf_bits(m, length) : 1), 1U << 24);
    }
    return (uint32_t)count;
}

static int stage_buffer_of(const rf_msl *s, rf_ref variable)
{
    for (int i = 0; i < RF_STAGE_BUFFER_COUNT; i++)
        if (s->stage_buffers[i] == variable)
            return i;
    return RF_ABSENT;
}

static void add_resource(rf_msl *s, rf_msl_resources *all, rf_ref variable)
{
    rf_module *m = s->m;
    rf_ref type = rf_pointee(m, rf_type_of(m, variable));
    uint32_t storage = rf_storage(m, rf_type_of(m, variable));
    bool is_handle = storage == StorageClassUniformConstant;
    if (!type ||
        (is_handle ? !rf_is_handle(m, type)
                   : storage != StorageClassUniform && storage != StorageClassStorageBuffer &&
                         storage != StorageClassPushConstant))
        return;
    int64_t set = rf_decoration_value(m, variable, DecorationDescriptorSet);
    int64_t binding = rf_decoration_value(m, variable, DecorationBinding);
    uint32_t op = rf_op(m, rf_without_arrays(m, type));
    rf_msl_resource resource = {variable,
                                binding == RF_ABSENT ? NO_SET : (uint32_t)RF_MAX(set, 0),
                                binding != RF_ABSENT                  ? (uint32_t)binding
                                : storage == StorageClassPushConstant ? 0
                                                                      : all->count + 1,
                                descriptor_count(m, type),
                                op == OpTypeSampler                             ? RF_MSL_SAMPLERS
                                : op == OpTypeImage || op == OpTypeSampledImage ? RF_MSL_TEXTURES
                                                                                : RF_MSL_BUFFERS,
                                .argument_buffer = RF_ABSENT};
    RF_PUSH(s->w.arena, *all, resource);
    if (op != OpTypeSampledImage)
        return;
    resource.table = RF_MSL_SAMPLERS;
    resource.is_second_half = true;
    RF_PUSH(s->w.arena, *all, resource);
}

static bool comes_later(const rf_msl_resource *a, const rf_msl_resource *b)
{
    if (a->set != b->set)
        return a->set > b->set;
    if (a->binding != b->binding)
        return a->binding > b->binding;
    if (a->table != b->table)
        return a->table > b->table;
    return a->count != b->count ? a->count < b->count : a->variable < b->variable;
}

static void sort_resources(rf_msl_resources all)
{
    for (uint32_t gap = all.count / 2; gap; gap = gap == 2 ? 1 : gap * 5 / 11)
        for (uint32_t i = gap; i < all.count; i++) {
            rf_msl_resource moved = all.at[i];
            uint32_t to = i;
            for (; to >= gap && comes_later(&all.at[to - gap], &moved); to -= gap)
                all.at[to] = all.at[to - gap];
            all.at[to] = moved;
        }
}

/* Takes slots from a counter. A slot that the user has chosen must not be below it. */
static uint32_t take_slots(const rf_msl *s, const rf_msl_resource *r, uint32_t *next,
                           uint32_t chosen, uint32_t count)
{
    bool is_chosen = s->options->bindings_are_slots && r->set != NO_SET;
    if (is_chosen && chosen < *next)
        rf_fail(s->m->context, RF_BAD_OPTIONS, rf_offset_of(s->m, r->variable),
                "set %u, binding %u needs slot %u, which is taken: move it with the binding map",
                r->set, r->binding, chosen);
    uint32_t first = is_chosen ? RF_MIN(chosen, INT32_MAX) : *next;
    *next = first + count;
    return first;
}

/* Numbers one set, from `next` on. Returns whether it fits. */
static bool number_set(rf_msl *s, rf_msl_resource *first, const rf_msl_resource *end,
                       uint32_t next[TABLE_COUNT], bool in_buffer)
{
    int32_t argument_buffer =
        in_buffer ? (int32_t)take_slots(s, first, &next[RF_MSL_BUFFERS], first->set, 1) : RF_ABSENT;
    uint32_t id = 0;
    bool fits = true;
    for (rf_msl_resource *r = first; r < end; r++) {
        rf_ref type = rf_pointee(s->m, rf_type_of(s->m, r->variable));
        int fixed = stage_buffer_of(s, r->variable);
        uint32_t *counter = !r->count ? &next[RF_MSL_BUFFERS] : in_buffer ? &id : &next[r->table];
        bool follows = r->is_second_half && (in_buffer || !r->count);
        r->argument_buffer = r->count ? argument_buffer : RF_ABSENT;
        if (fixed != RF_ABSENT)
            r->slot = RF_MSL_STAGE_BUFFER_SLOTS + (uint32_t)fixed;
        else if (r > first && rf_msl_share_slot(r - 1, r))
            r->slot = r[-1].slot;
        else
            r->slot =
                take_slots(s, r, counter, follows ? *counter : r->binding, RF_MAX(r->count, 1));
        /* Only an argument buffer can hold an array of acceleration structures. */
        fits &= in_buffer || r->table != RF_MSL_BUFFERS || !r->count || !rf_is_array(s->m, type) ||
                !rf_is_handle(s->m, type);
        fits &= next[r->table] <= table_sizes[r->table];
    }
    return fits && next[RF_MSL_BUFFERS] <= table_sizes[RF_MSL_BUFFERS];
}

/* Whether the set can do without an argument buffer. If so, it is numbered. */
static bool number_directly(rf_msl *s, rf_msl_resource *first, const rf_msl_resource *end,
                            uint32_t next[TABLE_COUNT])
{
    enum { SLOTS_FOR_LATER_SETS = 4 };
    bool has_set = first->set != NO_SET, counts = has_set && !s->options->bindings_are_slots;
    uint32_t after[TABLE_COUNT] = {next[0], next[1], next[2]};
    if ((has_set && s->options->argument_buffers) || !number_set(s, first, end, after, false) ||
        (counts && after[RF_MSL_BUFFERS] + SLOTS_FOR_LATER_SETS > table_sizes[RF_MSL_BUFFERS]))
        return false;
    memcpy(next, after, sizeof after);
    return true;
}

rf_msl_resources rf_msl_assign_slots(rf_msl *s)
{
    rf_msl_resources all = {0};
    RF_EACH(const rf_ref, variable, s->m->variables)
        add_resource(s, &all, *variable);
    sort_resources(all);
    uint32_t next[TABLE_COUNT] = {0};
    for (uint32_t first = 0, end = 0; first < all.count; first = end) {
        while (end < all.count && all.at[end].set == all.at[first].set)
            end++;
        bool may_move = all.at[first].set != NO_SET &&
                        (s->options->argument_buffers || !s->options->bindings_are_slots);
        if (!number_directly(s, &all.at[first], &all.at[end], next) &&
            (!may_move || !number_set(s, &all.at[first], &all.at[end], next, true)))
            rf_refuse(s->m, all.at[first].variable,
                      "Metal has slots for only 24 buffers, 128 textures and 16 samplers");
    }
    return all;
}
