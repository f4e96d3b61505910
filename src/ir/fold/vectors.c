/* Vectors that are built from parts. Each component is traced to where it really comes from, and
 * the vector is made again from those sources if one instruction can do it. Whatever only served
 * to move components about, or to fill ones that nobody reads, is then dead. */
#include "ir/fold/rules.h"

enum { MOST_TRACED_LANES = 4, MOST_TRACE_STEPS = 16 };

static rf_lane constructed_lane(const rf_module *m, const rf_inst *inst, uint32_t i)
{
    for (const rf_ref *part = rf_args(inst);; part++) {
        uint32_t count = rf_components(m, rf_type_of(m, *part));
        if (i < count)
            return (rf_lane){*part, count == 1 ? -1 : (int32_t)i};
        i -= count;
    }
}

static RF_INLINE rf_lane shuffled_lane(const rf_ref *args, int32_t first_count, uint32_t i)
{
    int32_t at = args[2 + i];
    if (at < 0)
        return (rf_lane){RF_NONE, -1};
    return at < first_count ? (rf_lane){args[0], at} : (rf_lane){args[1], at - first_count};
}

static int32_t first_length(const rf_module *m, const rf_inst *shuffle)
{
    return (int32_t)rf_components(m, rf_type_of(m, rf_args(shuffle)[0]));
}

/* One step back through a construct, an insert or a shuffle of a vector. */
static rf_lane lane_before(const rf_module *m, const rf_inst *inst, uint32_t i)
{
    if (inst->op == OpCompositeConstruct)
        return constructed_lane(m, inst, i);
    if (inst->op == OpVectorShuffle)
        return shuffled_lane(rf_args(inst), first_length(m, inst), i);
    return (uint32_t)inst->few[2] == i ? (rf_lane){inst->few[0], -1}
                                       : (rf_lane){inst->few[1], (int32_t)i};
}

static inline bool is_assembled(const rf_inst *inst)
{
    bool moves_parts = inst->op == OpCompositeConstruct || inst->op == OpVectorShuffle ||
                       (inst->op == OpCompositeInsert && inst->count == 3);
    return moves_parts && !(inst->flags & RF_NON_UNIFORM);
}

static bool is_fixed_vector(const rf_module *m, rf_ref value)
{
    return rf_op(m, rf_type_of(m, value)) == OpTypeVector;
}

static RF_RARE rf_lane trace_further(rf_module *m, rf_lane lane)
{
    for (uint32_t step = 0; lane.source && lane.index >= 0 && step < MOST_TRACE_STEPS; step++) {
        const rf_inst *inst = rf_at(m, lane.source);
        if (is_assembled(inst))
            lane = lane_before(m, inst, (uint32_t)lane.index);
        else if (rf_is_constant(m, lane.source) || inst->op == OpUndef ||
                 inst->op == OpSpecConstantComposite)
            lane = (rf_lane){rf_constant_part(m, lane.source, (uint32_t)lane.index), -1};
        else
            break;
    }
    return rf_op(m, lane.source) == OpUndef ? (rf_lane){RF_NONE, -1} : lane;
}

/* Code that is not assembled is where a lane comes from. */
static RF_INLINE rf_lane trace_from(rf_module *m, rf_lane lane)
{
    bool is_origin = lane.source > 0 && (lane.index < 0 || !is_assembled(rf_at(m, lane.source)));
    return is_origin ? lane : trace_further(m, lane);
}

rf_lane rf_trace_lane(rf_module *m, rf_ref vector, uint32_t i)
{
    return trace_from(m, (rf_lane){vector, (int32_t)i});
}

rf_ref rf_splatted_scalar(const rf_module *m, rf_ref vector)
{
    const rf_inst *inst = rf_at(m, vector);
    if (inst->op != OpCompositeConstruct || !is_fixed_vector(m, vector) ||
        inst->count != rf_components(m, inst->type))
        return RF_NONE;
    for (uint32_t i = 1; i < inst->count; i++)
        if (rf_args(inst)[i] != rf_args(inst)[0])
            return RF_NONE;
    return rf_args(inst)[0];
}

static rf_lane through_extract(const rf_module *m, rf_lane lane)
{
    const rf_inst *inst = rf_at(m, lane.source);
    bool is_component = lane.index < 0 && inst->op == OpCompositeExtract && inst->count == 2 &&
                        is_fixed_vector(m, inst->few[0]) && !(inst->flags & RF_NON_UNIFORM);
    return is_component ? (rf_lane){inst->few[0], inst->few[1]} : lane;
}

/* The length of the vector that these lanes start with, whole and in order. Zero if they do not. */
static uint32_t whole_vector_length(const rf_module *m, const rf_lane *lanes, uint32_t count)
{
    uint32_t length = lanes[0].index == 0 ? rf_components(m, rf_type_of(m, lanes[0].source)) : 0;
    for (uint32_t i = 0; i < length; i++)
        if (i == count || (lanes[i].source &&
                           (lanes[i].source != lanes[0].source || lanes[i].index != (int32_t)i)))
            return 0;
    return length;
}

/* Returns the number of parts, or zero if a lane would have to be extracted first. */
static uint32_t as_construct(rf_module *m, rf_ref type, const rf_lane *lanes,
                             const rf_lane *origins, rf_ref *parts)
{
    uint32_t count = 0;
    for (uint32_t i = 0, length, size = rf_components(m, type); i < size;
         i += length ? length : 1) {
        length = whole_vector_length(m, origins + i, size - i);
        if (!length && lanes[i].index >= 0)
            return 0;
        rf_ref source = length ? origins[i].source : lanes[i].source;
        parts[count++] = source ? source : rf_undef(m, rf_scalar_of(m, type));
    }
    return count;
}

static bool as_shuffle(const rf_module *m, const rf_lane *origins, uint32_t size, rf_ref *args)
{
    args[0] = args[1] = RF_NONE;
    for (uint32_t i = 0; i < size; i++) {
        rf_lane lane = origins[i];
        uint32_t second = args[0] && args[0] != lane.source;
        if (!lane.source) {
            args[2 + i] = 0;
            continue;
        }
        if (lane.index < 0 || (args[second] && args[second] != lane.source))
            return false;
        args[second] = lane.source;
        args[2 + i] = lane.index + (second ? (rf_ref)rf_components(m, rf_type_of(m, args[0])) : 0);
    }
    args[1] = args[1] ? args[1] : args[0];
    return args[0] != RF_NONE;
}

static void become(rf_module *m, rf_inst *inst, uint32_t op, const rf_ref *args, uint32_t count)
{
    inst->op = (uint16_t)op;
    inst->literals = op == OpVectorShuffle ? 0xfffc : 0;
    if (count <= RF_INLINE_ARGS) { /* The rest of `args` is zero. */
        inst->count = (uint16_t)count;
        for (uint32_t i = 0; i < RF_INLINE_ARGS; i++)
            inst->few[i] = args[i];
    } else {
        memcpy(rf_new_args(m, inst, count), args, count * sizeof *args);
    }
}

static bool is_own_origin(const rf_module *m, rf_ref vector)
{
    return vector > 0 && !is_assembled(rf_at(m, vector));
}

/* A swizzle that leaves something out of a vector, which is not itself assembled. */
static bool is_simplest_swizzle(const rf_module *m, const rf_inst *inst, uint32_t size)
{
    const rf_ref *args = rf_args(inst);
    uint32_t length = (uint32_t)first_length(m, inst);
    if (args[0] != args[1] || size >= length || !is_own_origin(m, args[0]))
        return false;
    return ((uint32_t)args[2] < length) & ((uint32_t)args[3] < length) &
           ((uint32_t)args[size + 1] < length) & ((uint32_t)args[size] < length);
}

static void trace_lanes(rf_module *m, const rf_inst *inst, uint32_t size, rf_lane *lanes)
{
    bool has_scalars = inst->op == OpCompositeConstruct && inst->count == size;
    for (uint32_t i = 0; i < size; i++)
        lanes[i] =
            trace_from(m, has_scalars ? (rf_lane){inst->few[i], -1} : lane_before(m, inst, i));
}

rf_ref rf_fold_vector(rf_builder *b, rf_inst *inst)
{
    rf_module *m = b->m;
    uint32_t size = rf_components(m, inst->type);
    if (size < 2 || size > MOST_TRACED_LANES || !is_assembled(inst) ||
        (inst->op == OpVectorShuffle && is_simplest_swizzle(m, inst, size)))
        return RF_NONE;
    rf_lane lanes[MOST_TRACED_LANES], origins[MOST_TRACED_LANES];
    rf_ref parts[MOST_TRACED_LANES] = {0}, shuffle[2 + MOST_TRACED_LANES];
    bool all_constant = true;
    trace_lanes(m, inst, size, lanes);
    for (uint32_t i = 0; i < size; i++) {
        origins[i] = through_extract(m, lanes[i]);
        all_constant &= !lanes[i].source || rf_is_scalar_constant(m, lanes[i].source);
    }
    uint32_t count = as_construct(m, inst->type, lanes, origins, parts);
    if (count == 1)
        return parts[0];
    if (all_constant)
        return rf_composite_constant(m, inst->type, parts, count);
    if ((count == 0 || count == size) && as_shuffle(m, origins, size, shuffle))
        become(m, inst, OpVectorShuffle, shuffle, 2 + size);
    else if (count)
        become(m, inst, OpCompositeConstruct, parts, count);
    return RF_NONE;
}
