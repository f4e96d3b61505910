/* Memory by guest address. The host binds a map of the ranges that it has mirrored, and each access
 * goes through the buffer device address of its range. The map is words:
 *
 *     count, 0, then for each range by rising guest address: guest, size, host (two words each)
 *
 * Outside every range, a load gives zero and a store does nothing. */
#include "gcn/lift/memory.h"

enum {
    MAP_HEADER_BYTES = 8,
    MAP_RANGE_BYTES = 24,
    RANGE_GUEST = 0,
    RANGE_SIZE = 8,
    RANGE_HOST = 16
};

static rf_ref joined_address(rf_gcn_lifter *l, const rf_ref words[2])
{
    return rf_bitcast(l->b, rf_gcn_u64_type(l), rf_gcn_vector(l, words, 2));
}

static rf_gcn_place place_in_map(rf_gcn_lifter *l, rf_ref address)
{
    return (rf_gcn_place){rf_gcn_find_binding(l->p, 0, RF_GCN_BIND_ADDRESS_MAP)->variable, RF_U32,
                          address};
}

static rf_ref range_field(rf_gcn_lifter *l, rf_ref range, uint32_t field)
{
    rf_ref address = rf_gcn_with(l, OpIMul, range, MAP_RANGE_BYTES), words[2];
    rf_gcn_place place = place_in_map(l, rf_gcn_with(l, OpIAdd, address, MAP_HEADER_BYTES + field));
    rf_gcn_load(l, &place, RF_GCN_B64, 3, words);
    return joined_address(l, words);
}

/* The last range that starts at or below the address, or else the first. */
static rf_ref search_ranges(rf_gcn_lifter *l, rf_ref address, rf_ref count)
{
    rf_builder *b = l->b;
    rf_variable bounds[] = {rf_new_scoped_variable(b, RF_U32, "low"),
                            rf_new_scoped_variable(b, RF_U32, "high")};
    rf_set(b, bounds[0], rf_u32(l->m, 0));
    rf_set(b, bounds[1], count);
    rf_target loop = rf_begin_loop(b, bounds, 2, NULL);
    rf_ref low = rf_get(b, bounds[0]), high = rf_get(b, bounds[1]);
    rf_ref middle = rf_gcn_with(l, OpShiftRightLogical, rf_gcn_sum(l, low, high), 1);
    rf_begin_if(b, rf_compare(b, OpIEqual, middle, low), 0);
    rf_break(b, loop);
    rf_end(b);
    rf_ref is_below = rf_compare(b, OpULessThan, address, range_field(l, middle, RANGE_GUEST));
    rf_set(b, bounds[0], rf_select(b, is_below, low, middle));
    rf_set(b, bounds[1], rf_select(b, is_below, middle, high));
    rf_end(b);
    rf_take(b, bounds[1]);
    return rf_take(b, bounds[0]);
}

/* From the word at `inside` to the end of the range. */
static rf_ref words_left(rf_gcn_lifter *l, rf_ref size, rf_ref inside)
{
    rf_builder *b = l->b;
    rf_ref two = rf_u32(l->m, 2), most = rf_constant(l->m, rf_gcn_u64_type(l), 1 << 30);
    rf_ref left = rf_binary_op(b, OpISub, rf_binary_op(b, OpShiftRightLogical, size, two),
                               rf_binary_op(b, OpShiftRightLogical, inside, two));
    return RF_EMIT(b, OpUConvert, RF_U32,
                   rf_select(b, rf_compare(b, OpULessThan, left, most), left, most));
}

void rf_gcn_define_map_function(rf_gcn_lifter *l)
{
    rf_builder *b = l->b;
    l->map_function = rf_add_function(l->m, rf_vector_type(l->m, RF_U32, 3), "map_address");
    rf_edit(l->m, l->map_function)->body.control = FunctionControlDontInlineMask;
    rf_begin_function(b, l->m, l->map_function, true);
    rf_ref address = rf_add_parameter(b, rf_gcn_u64_type(l), "address"), count;
    rf_gcn_place header = place_in_map(l, rf_u32(l->m, 0));
    rf_gcn_load(l, &header, RF_GCN_B32, 1, &count);
    rf_ref range = search_ranges(l, address, count), size = range_field(l, range, RANGE_SIZE);
    rf_ref inside = rf_binary_op(b, OpISub, address, range_field(l, range, RANGE_GUEST));
    rf_ref is_mapped = rf_binary_op(b, OpLogicalAnd, rf_gcn_test(l, OpINotEqual, count, 0),
                                    rf_compare(b, OpULessThan, inside, size));
    rf_ref host = rf_binary_op(b, OpIAdd, range_field(l, range, RANGE_HOST), inside);
    rf_ref halves = rf_bitcast(b, rf_vector_type(l->m, RF_U32, 2), host);
    rf_ref words = rf_select(b, is_mapped, words_left(l, size, inside), rf_u32(l->m, 0));
    RF_EMIT(b, OpReturnValue, RF_NONE,
            RF_EMIT(b, OpCompositeConstruct, rf_type_of(l->m, l->map_function), halves, words));
    rf_end_function(b);
}

static rf_gcn_place host_place(rf_gcn_lifter *l, rf_ref host)
{
    rf_module *m = l->m;
    bool is_wide = rf_gcn_is_wide_atomic(&l->step->inst);
    rf_ref element = is_wide ? rf_gcn_u64_type(l) : RF_U32;
    uint32_t size = is_wide ? 8 : 4;
    if (!l->flat_blocks[is_wide]) {
        rf_ref member = rf_new_member(m, rf_array_type(m, element, 0, size), "words");
        rf_decorate_with(m, member, DecorationOffset, 0);
        l->flat_blocks[is_wide] = rf_new_struct(m, &member, 1, "guest_memory");
        rf_decorate(m, l->flat_blocks[is_wide], DecorationBlock);
    }
    rf_require_capability(m, CapabilityPhysicalStorageBufferAddresses);
    m->addressing_model = AddressingModelPhysicalStorageBuffer64;
    rf_ref aligned = rf_binary_op(l->b, OpBitwiseAnd, host,
                                  rf_constant(m, rf_gcn_u64_type(l), ~(uint64_t)(size - 1)));
    rf_ref type = rf_pointer_type(m, StorageClassPhysicalStorageBuffer, l->flat_blocks[is_wide]);
    const rf_gcn_opcode *row = rf_gcn_row(&l->step->inst);
    bool is_narrow = rf_gcn_is_formatted(&l->step->inst) ||
                     (row->dst < RF_GCN_B32 && row->src[RF_GCN_DATA] < RF_GCN_B32);
    rf_ref rest = is_narrow
                      ? rf_gcn_with(l, OpBitwiseAnd, RF_EMIT(l->b, OpUConvert, RF_U32, host), 3)
                      : rf_u32(m, 0);
    return (rf_gcn_place){RF_EMIT(l->b, OpConvertUToPtr, type, aligned), element, rest};
}

rf_ref rf_gcn_address_in_source(rf_gcn_lifter *l, uint32_t source)
{
    rf_ref low = rf_gcn_source(l, source, 0), high = rf_gcn_source_as(l, RF_U32, source, 1);
    if (source == RF_GCN_RESOURCE && rf_op(l->m, low) == OpUndef)
        rf_gcn_refuse_step(l, "uses a pointer or a descriptor that nothing has set");
    if (source == RF_GCN_RESOURCE)
        high = rf_gcn_with(l, OpBitwiseAnd, high, 0xfff);
    return joined_address(l, (const rf_ref[]){rf_bitcast(l->b, RF_U32, low), high});
}

rf_gcn_place rf_gcn_mapped_place(rf_gcn_lifter *l, rf_gcn_guard *guard, rf_ref address,
                                 rf_ref offset, rf_ref room)
{
    rf_builder *b = l->b;
    address = rf_binary_op(b, OpIAdd, address, RF_EMIT(b, OpUConvert, rf_gcn_u64_type(l), offset));
    rf_ref found =
        RF_EMIT(b, OpFunctionCall, rf_vector_type(l->m, RF_U32, 3), l->map_function, address);
    rf_ref whole_words = rf_gcn_with(l, OpShiftRightLogical, room, 2);
    rf_ref started = rf_gcn_with(l, OpGlslUMin, rf_gcn_with(l, OpBitwiseAnd, room, 3), 1);
    rf_ref words =
        rf_binary_op(b, OpGlslUMin, rf_extract(b, found, 2), rf_gcn_sum(l, whole_words, started));
    rf_gcn_begin_guard(l, guard, rf_gcn_test(l, OpINotEqual, words, 0), rf_u32(l->m, 0));
    rf_ref low = rf_extract(b, found, 0);
    rf_gcn_place place =
        host_place(l, joined_address(l, (const rf_ref[]){low, rf_extract(b, found, 1)}));
    place.elements = words;
    return place;
}

void rf_gcn_lift_flat(rf_gcn_lifter *l, rf_ref *results)
{
    rf_gcn_guard guard;
    rf_gcn_place place = rf_gcn_mapped_place(l, &guard, rf_gcn_address_in_source(l, RF_GCN_ADDRESS),
                                             rf_u32(l->m, 0), rf_u32(l->m, UINT32_MAX));
    rf_gcn_access(l, &place, results);
    rf_gcn_end_guard(l, &guard, results);
}
