/* Constants. */
#include "ir/constants.h"

#include "base/bits.h"
#include "ir/evaluate.h"

enum { MOST_COMPONENTS = 16 };

static bool is_vector_or_matrix(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeVector || rf_op(m, type) == OpTypeMatrix;
}

rf_ref rf_constant(rf_module *m, rf_ref type, uint64_t bits)
{
    if (type == RF_BOOL)
        return rf_bool(bits != 0);
    if (!is_vector_or_matrix(m, type)) {
        bits &= rf_low_bits((uint32_t)rf_at(m, type)->few[0]);
        return rf_intern_short(m, OpConstant, type,
                               RF_ARGS((rf_ref)(uint32_t)bits, (rf_ref)(bits >> 32)), 3, NULL, 0);
    }
    uint32_t count = rf_part_count(m, type);
    rf_ref few[MOST_COMPONENTS], part = rf_constant(m, rf_part_type(m, type, 0), bits);
    rf_ref *parts = count <= MOST_COMPONENTS ? few : RF_NEW_RAW(m->arena, rf_ref, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = part;
    return rf_intern(m, OpConstantComposite, type, parts, count);
}

rf_ref rf_float_constant(rf_module *m, rf_ref type, double value)
{
    return rf_constant(m, type, rf_float_bits(value, rf_width(m, type)));
}

rf_ref rf_composite_constant(rf_module *m, rf_ref type, const rf_ref *parts, uint32_t count)
{
    uint32_t op = OpConstantComposite;
    for (uint32_t i = 0; i < count; i++)
        if (rf_is_spec_constant(m, parts[i]))
            op = OpSpecConstantComposite;
    return rf_intern(m, op, type, parts, count);
}

rf_ref rf_null(rf_module *m, rf_ref type)
{
    if (rf_is_scalar(m, rf_scalar_of(m, type)) && rf_part_count(m, type) <= MOST_COMPONENTS)
        return rf_constant(m, type, 0);
    return rf_intern(m, OpConstantNull, type, NULL, 0);
}

rf_ref rf_undef(rf_module *m, rf_ref type)
{
    return rf_intern(m, OpUndef, type, NULL, 0);
}

bool rf_splat_bits(const rf_module *m, rf_ref ref, uint64_t *bits)
{
    if (ref >= 0)
        return false;
    const rf_inst *inst = rf_at(m, ref);
    if (inst->op == OpConstantComposite && rf_op(m, inst->type) == OpTypeVector) {
        ref = rf_args(inst)[0];
        for (uint32_t i = 1; i < inst->count; i++)
            if (rf_args(inst)[i] != ref)
                return false;
    }
    if (!rf_is_scalar_constant(m, ref))
        return false;
    *bits = rf_bits(m, ref);
    return true;
}

rf_ref rf_constant_part(rf_module *m, rf_ref composite, uint32_t i)
{
    const rf_inst *inst = rf_at(m, composite);
    if (inst->op == OpUndef)
        return rf_undef(m, rf_part_type(m, inst->type, i));
    if (inst->op == OpConstantNull)
        return rf_null(m, rf_part_type(m, inst->type, i));
    return rf_args(inst)[inst->count == 1 ? 0 : i];
}

/* `budget` bounds both the depth and the work, as operations may share their operands. */
static rf_ref default_within(rf_module *m, rf_ref ref, uint32_t depth, uint32_t *budget)
{
    const rf_inst *inst = rf_at(m, ref);
    if (!rf_is_spec_constant(m, ref))
        return rf_is_constant(m, ref) || inst->op == OpUndef ? ref : RF_NONE;
    if (inst->op <= OpSpecConstant)
        return rf_constant(m, inst->type, rf_bits(m, ref));
    if (depth > RF_MAX_TYPE_DEPTH || *budget == 0)
        return RF_NONE;
    --*budget;
    rf_ref *args = rf_duplicate(m->arena, rf_args(inst), inst->count, sizeof *args);
    for (uint32_t i = 0; i < inst->count; i++)
        if (!rf_is_literal(inst, i) && !(args[i] = default_within(m, args[i], depth + 1, budget)))
            return RF_NONE;
    return rf_evaluate_specialized(m, inst, args);
}

rf_ref rf_default_value(rf_module *m, rf_ref ref)
{
    uint32_t budget = 4096;
    return default_within(m, ref, 0, &budget);
}

static rf_ref find_size_built_in(const rf_module *m)
{
    RF_EACH(const rf_ref, constant, m->spec_constants)
        if (rf_decoration_value(m, *constant, DecorationBuiltIn) == BuiltInWorkgroupSize &&
            rf_op(m, *constant) != OpSpecConstantOp)
            return *constant;
    return RF_NONE;
}

bool rf_workgroup_size(rf_module *m, const rf_entry *entry, rf_ref size[3])
{
    rf_stage stage = rf_model_stage(entry->model);
    if (stage != RF_STAGE_COMPUTE && stage != RF_STAGE_TASK && stage != RF_STAGE_MESH)
        return false;
    rf_ref built_in = find_size_built_in(m);
    const rf_decoration *literals = rf_find_in(entry->modes, ExecutionModeLocalSize);
    const rf_decoration *refs = rf_find_in(entry->modes, ExecutionModeLocalSizeId);
    for (uint32_t i = 0; i < 3; i++) {
        if (built_in)
            size[i] = rf_constant_part(m, built_in, i);
        else if (refs || literals)
            size[i] = refs ? (rf_ref)refs->operands[i] : rf_u32(m, literals->operands[i]);
    }
    return built_in || refs || literals;
}
