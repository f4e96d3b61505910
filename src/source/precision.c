/* Finds the operations that would lose precision to their operands. */
#include "source/precision.h"

enum { DEEPEST_LOOK = 3 };

static bool only_moves_values(uint32_t op)
{
    const rf_syntax *syntax = rf_op_syntax(op);
    return op != OpTranspose && (op == OpSelect || (syntax && syntax->class_ == ClassComposite));
}

/* Whether the variable, or any member on the way to the place, is relaxed. */
static bool is_relaxed_place(const rf_module *m, rf_ref pointer)
{
    for (; rf_is_chain(rf_op(m, pointer)); pointer = rf_arg(m, pointer, 0)) {
        const rf_inst *chain = rf_at(m, pointer);
        rf_ref type = rf_pointee(m, rf_type_of(m, rf_args(chain)[0]));
        for (uint32_t i = 1; i < chain->count; i++) {
            bool is_struct = rf_op(m, type) == OpTypeStruct;
            uint32_t part = is_struct ? (uint32_t)rf_bits(m, rf_args(chain)[i]) : 0;
            if (is_struct && rf_at(m, rf_member(m, type, part))->flags & RF_RELAXED)
                return true;
            type = rf_part_type(m, type, part);
        }
    }
    return rf_at(m, pointer)->flags & RF_RELAXED;
}

/* Whether the value's text is sure to have full precision. Constants and booleans have none. */
static bool has_full_precision(const rf_module *m, rf_ref value, uint32_t depth)
{
    const rf_inst *inst = rf_at(m, value);
    if (value < 0 || inst->flags & RF_RELAXED || rf_is_bool(m, inst->type) || depth > DEEPEST_LOOK)
        return false;
    if (inst->op == OpLoad)
        return !is_relaxed_place(m, inst->few[0]);
    if (inst->op == OpFunctionCall)
        return !(rf_at(m, rf_args(inst)[0])->flags & RF_RELAXED);
    if (inst->op == OpCompositeExtract && rf_op(m, rf_type_of(m, rf_args(inst)[0])) > OpTypeMatrix)
        return false;
    if (inst->op < IrBlock && rf_op_syntax(inst->op)->class_ == ClassImage)
        return has_full_precision(m, rf_args(inst)[0], depth + 1);
    if (!only_moves_values(inst->op))
        return true;
    for (uint32_t i = 0; i < RF_MIN(inst->count, 4); i++)
        if (!rf_is_literal(inst, i) && has_full_precision(m, rf_args(inst)[i], depth + 1))
            return true;
    return false;
}

static bool computes(const rf_module *m, const rf_inst *inst)
{
    if (inst->op >= RF_GLSL_OPCODES && inst->op < IrBlock)
        return !rf_is_pointer(m, rf_type_of(m, rf_args(inst)[0]));
    uint32_t kind = rf_op_syntax(inst->op)->class_;
    return kind == ClassArithmetic || kind == ClassBit || kind == ClassConversion ||
           kind == ClassDerivative;
}

void rf_keep_full_precision(rf_plan *p, rf_ref ref)
{
    const rf_inst *inst = rf_at(p->m, ref);
    if (inst->flags & RF_RELAXED || !computes(p->m, inst))
        return;
    rf_ref chosen = RF_NONE;
    for (uint32_t i = 0; i < inst->count && !rf_is_literal(inst, i); i++) {
        rf_ref operand = rf_args(inst)[i];
        if (has_full_precision(p->m, operand, 0))
            return;
        if (!chosen && operand > 0 && rf_width(p->m, rf_type_of(p->m, operand)) == 32)
            chosen = operand;
    }
    if (chosen)
        rf_step_of(p, chosen)->flags |= RF_FEEDS_FULL_PRECISION;
}
