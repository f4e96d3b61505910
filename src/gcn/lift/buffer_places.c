/* Where in a buffer, or in scratch, an access goes. The range of a bound buffer is the host's to
 * check: it binds exactly the V#'s records, with robust buffer access. A V# that the running shader
 * picks has no binding, so the shader reads its fields and checks the range itself. */
#include "gcn/lift/memory.h"

#include "base/bits.h"
#include "gcn/lift/alu/shorthand.h"

enum { DEFAULT_SCRATCH_BYTES = 1024 };

/* Groups of records are interleaved, an element at a time. In groups of one, nothing is. */
typedef struct record_layout {
    rf_ref stride, element_size, group;
} record_layout;

static rf_ref index_operand(rf_gcn_lifter *l)
{
    bool is_indexed = l->step->inst.bits & RF_GCN_IDXEN;
    return is_indexed ? rf_gcn_source_as(l, RF_U32, RF_GCN_ADDRESS, 0) : rf_u32(l->m, 0);
}

rf_ref rf_gcn_buffer_offset(rf_gcn_lifter *l)
{
    const rf_gcn_inst *inst = &l->step->inst;
    if (!(inst->bits & RF_GCN_OFFEN))
        return rf_u32(l->m, inst->imm);
    uint32_t word = (inst->bits & RF_GCN_IDXEN) != 0;
    return rf_gcn_with(l, OpIAdd, rf_gcn_source_as(l, RF_U32, RF_GCN_ADDRESS, word), inst->imm);
}

static rf_ref scalar_offset(rf_gcn_lifter *l)
{
    return rf_gcn_source_as(l, RF_U32, RF_GCN_SOFFSET, 0);
}

/* The multiples of a power of two in `x`, or the rest, times a factor. */
static rf_ref scaled_part(rf_gcn_lifter *l, rf_ref x, rf_ref unit, bool is_rest, rf_ref factor)
{
    rf_ref mask = is_rest ? rf_gcn_with(l, OpISub, unit, 1) : rf_unary(l->b, OpSNegate, unit);
    return rf_binary_op(l->b, OpIMul, rf_binary_op(l->b, OpBitwiseAnd, x, mask), factor);
}

static rf_ref swizzled_address(rf_gcn_lifter *l, const record_layout *layout, rf_ref index,
                               rf_ref offset)
{
    rf_ref size = layout->element_size, group = layout->group;
    rf_ref address = scaled_part(l, index, group, false, layout->stride);
    address = rf_gcn_sum(l, address, scaled_part(l, offset, size, false, group));
    address = rf_gcn_sum(l, address, scaled_part(l, index, group, true, size));
    return rf_gcn_sum(l, address, scaled_part(l, offset, size, true, rf_u32(l->m, 1)));
}

static void scatter_words(rf_gcn_lifter *l, rf_gcn_place *place, const record_layout *layout,
                          rf_ref index, rf_ref start)
{
    rf_ref offset = rf_gcn_buffer_offset(l);
    for (uint32_t i = 0; i < 4; i++) {
        rf_ref part = swizzled_address(l, layout, index, rf_gcn_with(l, OpIAdd, offset, 4 * i));
        *(i ? &place->scattered[i - 1] : &place->address) = rf_gcn_sum(l, start, part);
    }
}

/* The console checks the index, and the host the address, which must not wrap round into range. */
static rf_ref without_wrapping(rf_gcn_lifter *l, rf_ref index, uint32_t stride)
{
    uint32_t most = stride > 1 ? (UINT32_MAX - (1U << 24)) / stride : UINT32_MAX;
    return rf_gcn_upper_bound(l->m, index) > most ? rf_gcn_with(l, OpGlslUMin, index, most) : index;
}

static rf_gcn_place place_in_binding(rf_gcn_lifter *l, const rf_gcn_buffer_shape *shape)
{
    rf_ref index = index_operand(l);
    index = shape->adds_lane ? rf_gcn_sum(l, index, rf_gcn_lane(l)) : index;
    index = without_wrapping(l, index, shape->stride);
    rf_gcn_place place = rf_gcn_bound_place(l, rf_gcn_binding_of(l), scalar_offset(l));
    if (shape->element_size) {
        record_layout layout = {rf_u32(l->m, shape->stride), rf_u32(l->m, shape->element_size),
                                rf_u32(l->m, shape->index_stride)};
        scatter_words(l, &place, &layout, index, place.address);
    } else {
        rf_ref offset = rf_gcn_buffer_offset(l),
               record = rf_gcn_with(l, OpIMul, index, shape->stride);
        place.address = rf_gcn_sum(l, rf_gcn_sum(l, record, place.address), offset);
    }
    return place;
}

static rf_ref computed_field(rf_gcn_lifter *l, uint32_t word, uint32_t first, uint32_t count)
{
    rf_ref bits = rf_gcn_source_as(l, RF_U32, RF_GCN_RESOURCE, word);
    return rf_gcn_with(l, OpBitwiseAnd, rf_gcn_with(l, OpShiftRightLogical, bits, first),
                       (uint32_t)rf_low_bits(count));
}

static rf_ref doubled_by_field(rf_gcn_lifter *l, uint32_t least, uint32_t first)
{
    return rf_binary_op(l->b, OpShiftLeftLogical, rf_u32(l->m, least),
                        computed_field(l, 3, first, 2));
}

static rf_ref room_past(rf_gcn_lifter *l, rf_ref size, rf_ref offset)
{
    return rf_binary_op(l->b, OpISub, size, rf_binary_op(l->b, OpGlslUMin, size, offset));
}

static rf_gcn_place place_by_descriptor(rf_gcn_lifter *l, rf_gcn_guard *guard)
{
    rf_builder *b = l->b;
    rf_ref base = rf_gcn_address_in_source(l, RF_GCN_RESOURCE),
           records = computed_field(l, 2, 0, 32);
    rf_ref is_swizzled = rf_gcn_test(l, OpINotEqual, computed_field(l, 1, 31, 1), 0);
    record_layout layout = {computed_field(l, 1, 16, 14), doubled_by_field(l, 2, 19),
                            rf_select(b, is_swizzled, doubled_by_field(l, 8, 21), rf_u32(l->m, 1))};
    rf_ref added = rf_binary_op(b, OpIMul, computed_field(l, 3, 23, 1), rf_gcn_lane(l));
    rf_ref index = rf_gcn_sum(l, index_operand(l), added);
    rf_ref first = swizzled_address(l, &layout, index, rf_gcn_buffer_offset(l));
    rf_ref offset = rf_gcn_sum(l, scalar_offset(l), first);
    rf_ref room_of_record = rf_select(b, rf_compare(b, OpULessThan, index, records),
                                      rf_u32(l->m, UINT32_MAX), rf_u32(l->m, 0));
    rf_ref room = rf_select(b, rf_gcn_test(l, OpINotEqual, layout.stride, 0), room_of_record,
                            room_past(l, records, offset));
    rf_gcn_place place = rf_gcn_mapped_place(l, guard, base, offset, room);
    rf_ref start = place.address;
    scatter_words(l, &place, &layout, index, rf_binary_op(b, OpISub, start, first));
    place.address = start;
    return place;
}

rf_gcn_place rf_gcn_buffer_place(rf_gcn_lifter *l, rf_gcn_guard *guard,
                                 const rf_gcn_buffer_shape *shape)
{
    const rf_gcn_inst *inst = &l->step->inst;
    guard->is_open = false;
    if (!(inst->bits & RF_GCN_ADDR64))
        return l->step->node ? place_in_binding(l, shape) : place_by_descriptor(l, guard);
    rf_ref base = rf_gcn_address_in_source(l, RF_GCN_RESOURCE);
    base = rf_binary_op(l->b, OpIAdd, base, rf_gcn_address_in_source(l, RF_GCN_ADDRESS));
    return rf_gcn_mapped_place(l, guard, base, rf_gcn_with(l, OpIAdd, scalar_offset(l), inst->imm),
                               rf_u32(l->m, UINT32_MAX));
}

rf_gcn_place rf_gcn_scalar_place(rf_gcn_lifter *l, rf_gcn_guard *guard)
{
    const rf_gcn_step *step = l->step;
    rf_ref offset = step->notes & RF_GCN_FIXED ? rf_u32(l->m, step->value) : scalar_offset(l);
    guard->is_open = false;
    if (step->node)
        return rf_gcn_bound_place(l, rf_gcn_binding_of(l), offset);
    rf_ref base = rf_gcn_address_in_source(l, RF_GCN_RESOURCE), room = rf_u32(l->m, UINT32_MAX);
    offset = rf_gcn_with(l, OpBitwiseAnd, offset, ~3U);
    if (rf_gcn_row(&step->inst)->meaning == RF_GCN_DO_SCALAR_BUFFER_LOAD) {
        rf_ref unit = rf_gcn_with(l, OpGlslUMax, computed_field(l, 1, 16, 14), 1);
        rf_ref most = rf_binary_op(l->b, OpUDiv, room, unit);
        rf_ref records = rf_binary_op(l->b, OpGlslUMin, computed_field(l, 2, 0, 32), most);
        room = room_past(l, rf_binary_op(l->b, OpIMul, unit, records), offset);
    }
    base =
        rf_binary_op(l->b, OpBitwiseAnd, base, rf_constant(l->m, rf_gcn_u64_type(l), ~UINT64_C(3)));
    return rf_gcn_mapped_place(l, guard, base, offset, room);
}

static uint32_t scratch_bytes(const rf_gcn_lifter *l)
{
    uint32_t size = 0, indexed = l->shader->options->scratch_size;
    RF_EACH(const rf_gcn_step, step, l->p->steps) {
        if (!(step->notes & RF_GCN_IN_SCRATCH) || !(step->notes & RF_GCN_LIVE))
            continue;
        size = RF_MAX(size, step->inst.imm + 16);
        if (step->inst.bits & RF_GCN_OFFEN ||
            step->inst.src[RF_GCN_SOFFSET].code != l->p->scratch_register)
            size = RF_MAX(size, indexed ? indexed : DEFAULT_SCRATCH_BYTES);
    }
    return size;
}

/* Each lane has an array of its own. The wave's offset reads as 0, and what is added to it counts
 * the bytes of all 64 lanes. */
rf_gcn_place rf_gcn_scratch_place(rf_gcn_lifter *l)
{
    if (!l->scratch) {
        l->scratch_bytes = rf_round_up(scratch_bytes(l), 8);
        rf_ref type = rf_array_type(l->m, RF_U32, l->scratch_bytes / 4 * l->wave.lanes_each, 0);
        l->scratch = rf_add_variable(l->m, StorageClassPrivate, type, RF_NONE, "scratch");
    }
    if (rf_gcn_is_wide_atomic(&l->step->inst) ||
        l->step->inst.bits & (RF_GCN_IDXEN | RF_GCN_ADDR64) || rf_gcn_is_formatted(&l->step->inst))
        rf_gcn_refuse_step(l, "uses scratch as more than each lane's own bytes");
    rf_ref frame = rf_gcn_with(l, OpShiftRightLogical, scalar_offset(l), 6);
    rf_ref address = rf_gcn_sum(l, frame, rf_gcn_buffer_offset(l));
    if (l->wave.arrays)
        address = rf_gcn_sum(l, address, rf_gcn_with(l, OpIMul, l->wave.index, l->scratch_bytes));
    return (rf_gcn_place){l->scratch, RF_U32, address};
}
