/* Parts of composites, chains of pointers, and copies. Vectors have more rules in vectors.c. */
#include "ir/fold/rules.h"

enum { MOST_PATH = 12, MOST_SKIPPED_INSERTS = 32, MOST_REBUILT_PARTS = 16 };

static bool has_fixed_parts(const rf_module *m, const rf_inst *construct)
{
    return construct->count == rf_part_count(m, construct->type);
}

static uint32_t shared_steps(const rf_ref *x, uint32_t x_count, const rf_ref *y, uint32_t y_count)
{
    uint32_t count = 0;
    while (count < x_count && count < y_count && x[count] == y[count])
        count++;
    return count;
}

static rf_ref extract_path(rf_builder *b, rf_ref type, rf_ref composite, const rf_ref *path,
                           uint32_t depth)
{
    rf_ref args[1 + MOST_PATH] = {composite};
    if (depth > MOST_PATH)
        return RF_NONE;
    memcpy(args + 1, path, depth * sizeof *path);
    return depth ? rf_emit(b, OpCompositeExtract, type, args, 1 + depth) : composite;
}

static rf_ref extract_past_inserts(rf_builder *b, const rf_inst *inst)
{
    const rf_ref *path = rf_args(inst) + 1;
    uint32_t depth = inst->count - 1U;
    rf_ref from = rf_args(inst)[0];
    for (uint32_t i = 0; i < MOST_SKIPPED_INSERTS && rf_op(b->m, from) == OpCompositeInsert; i++) {
        const rf_inst *insert = rf_at(b->m, from);
        uint32_t inserted = insert->count - 2U,
                 shared = shared_steps(path, depth, rf_args(insert) + 2, inserted);
        if (shared == inserted)
            return extract_path(b, inst->type, rf_args(insert)[0], path + shared, depth - shared);
        if (shared == depth)
            break;
        from = rf_args(insert)[1];
    }
    return from == rf_args(inst)[0] ? RF_NONE : extract_path(b, inst->type, from, path, depth);
}

/* An inner instruction's operands, then all but the first of the outer's. */
static rf_ref join_paths(rf_builder *b, const rf_inst *inner, const rf_inst *outer, uint32_t op)
{
    rf_ref args[1 + MOST_PATH];
    if (inner->count + outer->count - 2 > MOST_PATH)
        return RF_NONE;
    memcpy(args, rf_args(inner), inner->count * sizeof *args);
    memcpy(args + inner->count, rf_args(outer) + 1, (outer->count - 1U) * sizeof *args);
    return rf_emit(b, op, outer->type, args, inner->count + outer->count - 1U);
}

static rf_ref extract_component(rf_builder *b, rf_inst *inst)
{
    rf_lane lane = rf_trace_lane(b->m, inst->few[0], (uint32_t)inst->few[1]);
    if (lane.index < 0)
        return lane.source ? lane.source : rf_undef(b->m, inst->type);
    inst->few[0] = lane.source;
    inst->few[1] = lane.index;
    return RF_NONE;
}

rf_ref rf_fold_extract(rf_builder *b, rf_inst *inst)
{
    rf_module *m = b->m;
    const rf_ref *args = rf_args(inst);
    const rf_inst *from = rf_at(m, args[0]);
    if (inst->count < 2 || (from->flags & RF_NON_UNIFORM))
        return RF_NONE;
    if (rf_op(m, from->type) == OpTypeVector)
        return extract_component(b, inst);
    if ((from->op == OpCompositeConstruct || from->op == OpSpecConstantComposite) &&
        has_fixed_parts(m, from))
        return extract_path(b, inst->type, rf_args(from)[args[1]], args + 2, inst->count - 2U);
    if (from->op == OpCompositeInsert)
        return extract_past_inserts(b, inst);
    if (from->op == OpCopyLogical && rf_is_scalar(m, rf_scalar_of(m, inst->type)))
        return join_paths(b, from, inst, OpCompositeExtract);
    return from->op == OpCompositeExtract ? join_paths(b, from, inst, OpCompositeExtract) : RF_NONE;
}

static bool is_part_at(const rf_module *m, rf_ref value, rf_ref composite, const rf_ref *path,
                       uint32_t depth)
{
    const rf_inst *inst = rf_at(m, value);
    return inst->op == OpCompositeExtract && inst->count == 1 + depth &&
           rf_args(inst)[0] == composite &&
           shared_steps(rf_args(inst) + 1, depth, path, depth) == depth;
}

rf_ref rf_fold_insert(rf_builder *b, rf_inst *inst)
{
    rf_module *m = b->m;
    const rf_ref *args = rf_args(inst);
    const rf_inst *into = rf_at(m, args[1]);
    uint32_t count = rf_part_count(m, inst->type);
    if (rf_op(m, args[0]) == OpUndef || is_part_at(m, args[0], args[1], args + 2, inst->count - 2U))
        return args[1];
    if (rf_op(m, inst->type) == OpTypeVector)
        return rf_fold_vector(b, inst);
    bool is_constant = rf_is_constant(m, args[1]) || into->op == OpUndef;
    if (inst->count != 3 || count == 0 || count > MOST_REBUILT_PARTS ||
        !(is_constant || into->op == OpCompositeConstruct))
        return RF_NONE;
    rf_ref parts[MOST_REBUILT_PARTS];
    for (uint32_t i = 0; i < count; i++)
        parts[i] = (uint32_t)args[2] == i ? args[0]
                   : is_constant          ? rf_constant_part(m, args[1], i)
                                          : rf_args(into)[i];
    return rf_emit(b, OpCompositeConstruct, inst->type, parts, count);
}

/* Every part of one composite, in order, is that composite. It may itself be part of another. */
rf_ref rf_fold_construct(rf_builder *b, rf_inst *inst)
{
    const rf_module *m = b->m;
    if (rf_op(m, inst->type) == OpTypeVector)
        return rf_fold_vector(b, inst);
    const rf_inst *first = rf_at(m, inst->count ? rf_args(inst)[0] : RF_NONE);
    if (first->op != OpCompositeExtract || first->count < 2 || first->count > MOST_PATH ||
        !has_fixed_parts(m, inst))
        return RF_NONE;
    rf_ref path[MOST_PATH], whole = rf_args(first)[0], type = rf_type_of(m, whole);
    uint32_t depth = first->count - 2U;
    for (uint32_t i = 0; i < depth; i++)
        type = rf_part_type(m, type, (uint32_t)(path[i] = rf_args(first)[1 + i]));
    for (uint32_t i = 0; i < inst->count; i++) {
        path[depth] = (rf_ref)i;
        if (type != inst->type || !is_part_at(m, rf_args(inst)[i], whole, path, depth + 1))
            return RF_NONE;
    }
    return extract_path(b, type, whole, path, depth);
}

rf_ref rf_fold_dynamic_index(rf_builder *b, rf_inst *inst)
{
    const rf_module *m = b->m;
    rf_ref vector = inst->few[0], index = inst->few[inst->count - 1];
    if (!rf_is_scalar_constant(m, index) ||
        rf_bits(m, index) >= rf_part_count(m, rf_type_of(m, vector)))
        return RF_NONE;
    if (inst->op == OpVectorExtractDynamic)
        return rf_extract(b, vector, (uint32_t)rf_bits(m, index));
    return RF_EMIT(b, OpCompositeInsert, inst->type, inst->few[1], vector,
                   (rf_ref)rf_bits(m, index));
}

rf_ref rf_fold_chain(rf_builder *b, rf_inst *inst)
{
    const rf_inst *base = rf_at(b->m, rf_args(inst)[0]);
    if (inst->count == 1 && base->type == inst->type)
        return inst->few[0];
    if (!rf_is_chain(base->op) || base->flags != inst->flags || base->decorations)
        return RF_NONE;
    return join_paths(b, base, inst, base->op == inst->op ? inst->op : OpAccessChain);
}

rf_ref rf_fold_copy(rf_builder *b, rf_inst *inst)
{
    const rf_inst *from = rf_at(b->m, inst->few[0]);
    if (from->type == inst->type)
        return inst->few[0];
    bool undoes = from->op == (inst->op == OpImage ? OpSampledImage : OpCopyLogical) &&
                  !(from->flags & RF_NON_UNIFORM);
    return undoes && rf_type_of(b->m, from->few[0]) == inst->type ? from->few[0] : RF_NONE;
}
