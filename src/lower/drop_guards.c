/* Takes out the guards that WGSL has by itself:
 *
 *   x << (n & 31)              =>  x << n          i32(clamp(x, least, most))  =>  i32(x)
 *   x / max(d, 1)              =>  x / d           x - x / d * d               =>  x % d
 *   x / select(d, 1, is_bad)   =>  x / d
 *
 * and the way out of a bounded loop, and the call that zeroes workgroup memory. Afterwards the
 * module means what it did only by WGSL's rules, so it must not be folded again. */
#include "lower/guards.h"

#include "ir/copy.h"

static bool is_splat_of(const rf_module *m, rf_ref value, uint64_t wanted)
{
    uint64_t bits;
    return rf_splat_bits(m, value, &bits) && bits == wanted;
}

/* The other operand of `op(x, constant)`, or else the value. */
static rf_ref operand_beside(const rf_module *m, rf_ref value, uint32_t op, uint64_t constant)
{
    for (uint32_t i = 0; i < 2 && rf_op(m, value) == op; i++)
        if (is_splat_of(m, rf_arg(m, value, i), constant) &&
            rf_type_of(m, rf_arg(m, value, !i)) == rf_type_of(m, value))
            return rf_arg(m, value, !i);
    return value;
}

static bool tests_equal(const rf_module *m, rf_ref condition, rf_ref value, uint64_t constant)
{
    const rf_inst *inst = rf_at(m, condition);
    return inst->op == OpIEqual &&
           ((inst->few[0] == value && is_splat_of(m, inst->few[1], constant)) ||
            (inst->few[1] == value && is_splat_of(m, inst->few[0], constant)));
}

static bool tests_overflow(const rf_module *m, rf_ref condition, rf_ref dividend, rf_ref divisor)
{
    for (uint32_t i = 0; i < 2 && rf_op(m, condition) == OpLogicalAnd; i++)
        if (tests_equal(m, rf_arg(m, condition, i), dividend, 0x80000000) &&
            tests_equal(m, rf_arg(m, condition, !i), divisor, UINT32_MAX))
            return true;
    return false;
}

static rf_ref unguarded_signed_divisor(const rf_module *m, rf_ref dividend, rf_ref divisor)
{
    const rf_inst *select = rf_at(m, divisor);
    if (select->op != OpSelect || !is_splat_of(m, select->few[1], 1))
        return divisor;
    rf_ref is_bad = select->few[0], raw = select->few[2];
    for (uint32_t i = 0; i < 2 && rf_op(m, is_bad) == OpLogicalOr; i++)
        if (tests_equal(m, rf_arg(m, is_bad, i), raw, 0) &&
            tests_overflow(m, rf_arg(m, is_bad, !i), dividend, raw))
            return raw;
    return tests_equal(m, is_bad, raw, 0) ? raw : divisor;
}

static rf_ref unguarded_float(rf_module *m, rf_ref value, rf_ref integer_type)
{
    const rf_inst *clamp = rf_at(m, value);
    rf_float_range range = rf_conversion_range(m, clamp->type, integer_type);
    bool is_guard = clamp->op == OpGlslFClamp &&
                    clamp->few[1] == rf_float_constant(m, clamp->type, range.least) &&
                    clamp->few[2] == rf_float_constant(m, clamp->type, range.most);
    return is_guard ? clamp->few[0] : value;
}

/* The last operand without its guard, or RF_NONE if the operation has no guard. */
static rf_ref unguarded_operand(rf_module *m, const rf_inst *inst)
{
    switch (inst->op) {
    case OpShiftLeftLogical:
    case OpShiftRightLogical:
    case OpShiftRightArithmetic:
        return operand_beside(m, inst->few[1], OpBitwiseAnd, 31);
    case OpUDiv:
    case OpUMod:
        return operand_beside(m, inst->few[1], OpGlslUMax, 1);
    case OpSDiv:
    case OpSRem:
        return unguarded_signed_divisor(m, inst->few[0], inst->few[1]);
    case OpConvertFToS:
    case OpConvertFToU:
        return rf_is_signed(m, inst->type) == (inst->op == OpConvertFToS)
                   ? unguarded_float(m, inst->few[0], inst->type)
                   : RF_NONE;
    default:
        return RF_NONE;
    }
}

/* For `x - x / d * d`: the division. */
static rf_ref division_in_remainder(const rf_module *m, const rf_inst *inst)
{
    if (inst->op != OpISub || rf_op(m, inst->few[1]) != OpIMul)
        return RF_NONE;
    for (uint32_t i = 0; i < 2; i++) {
        rf_ref quotient = rf_arg(m, inst->few[1], i);
        if (rf_op(m, quotient) == OpSDiv && rf_arg(m, quotient, 0) == inst->few[0] &&
            rf_arg(m, quotient, 1) == rf_arg(m, inst->few[1], !i))
            return quotient;
    }
    return RF_NONE;
}

static bool has_name(const rf_module *m, rf_ref ref, const char *name)
{
    return rf_at(m, ref)->name && strcmp(rf_at(m, ref)->name, name) == 0;
}

static bool is_guard_statement(const rf_module *m, const rf_inst *inst)
{
    return (inst->op == IrIf && has_name(m, inst->few[0], RF_LOOP_GUARD_NAME) &&
            !rf_value_count(m, rf_args(inst)[RF_ARG_END])) ||
           (inst->op == OpFunctionCall && has_name(m, rf_args(inst)[0], RF_WORKGROUP_GUARD_NAME));
}

/* A quick test, by the opcode alone. */
static bool may_have_guard(uint32_t op, uint32_t features)
{
    return ((op - OpUDiv <= (uint32_t)(OpSRem - OpUDiv)) & (op != OpFDiv)) |
           (op - OpShiftRightLogical <= (uint32_t)(OpShiftLeftLogical - OpShiftRightLogical)) |
           (op - OpConvertFToU <= 1) | (op == OpFunctionCall) |
           ((op == IrIf) & ((features & RF_HAS_LOOPS) != 0));
}

static bool has_guard(rf_module *m, const rf_inst *inst)
{
    rf_ref operand = unguarded_operand(m, inst);
    if (operand && operand != inst->few[inst->count - 1])
        return rf_width(m, inst->type) == 32;
    return division_in_remainder(m, inst) || is_guard_statement(m, inst);
}

/* Either arm may be the one that leaves. The other is what remains. */
static void copy_arm_that_stays(rf_copier *c, rf_ref branch)
{
    rf_ref middle = rf_next_marker(c->m, branch), end = rf_end_of(c->m, branch);
    bool stays_in_if =
        rf_op(c->m, end - 1) == IrBreak && rf_arg(c->m, end - 1, RF_ARG_CONSTRUCT) == branch;
    rf_copy_range(c, middle + 1, end - stays_in_if);
}

static bool rewrite_without_guard(rf_copier *c, rf_ref old)
{
    const rf_inst *inst = rf_at(c->m, old);
    if (!has_guard(c->m, inst))
        return false;
    if (inst->op == IrIf)
        copy_arm_that_stays(c, old);
    if (inst->op == IrIf || inst->op == OpFunctionCall)
        return true;
    rf_ref division = division_in_remainder(c->m, inst);
    rf_inst bare = rf_mapped_inst(c, old);
    bare.op = division ? OpSRem : bare.op;
    bare.few[bare.count - 1] =
        rf_mapped(c, unguarded_operand(c->m, division ? rf_at(c->m, division) : inst));
    rf_map(c, old, rf_emit_inst(&c->b, &bare));
    return true;
}

static bool has_guards(rf_module *m, rf_body body)
{
    bool divides = false;
    for (rf_ref at = body.first; at < body.end; at++) {
        uint32_t op = rf_op(m, at);
        divides |= op == OpSDiv;
        if ((may_have_guard(op, body.features) | (divides & (op == OpISub))) &&
            has_guard(m, rf_at(m, at)))
            return true;
    }
    return false;
}

bool rf_drop_guards(rf_module *m)
{
    uint32_t kept = 0, count = m->functions.count;
    rf_ref end = m->end;
    RF_EACH(const rf_ref, function, m->functions) {
        rf_body body = rf_body_of(m, *function);
        if (has_guards(m, body)) {
            rf_run_pass_on(m, &(rf_pass){"drop-guards", rewrite_without_guard}, *function);
            rf_run_pass_on(m, &(rf_pass){"dead-guards", .drops_dead = true}, *function);
        }
    }
    RF_EACH(const rf_ref, function, m->functions)
        if (m->functions.count == 1 || !has_name(m, *function, RF_WORKGROUP_GUARD_NAME))
            m->functions.at[kept++] = *function;
    m->functions.count = kept;
    return m->end != end || kept != count;
}
