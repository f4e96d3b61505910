/* The last rewrite before printing. It never folds.
 *
 * WGSL evaluates const-expressions early, and refuses those that overflow, divide by zero and so
 * on, even in code that never runs. One operand of each such operation gets a name:
 *
 *     x / 0    =>    let operand = 0;  x / operand
 *
 * It also gives texture functions the operands that WGSL wants, where the code still has them:
 *
 *     sample(t, vec3(uv, float(i))).x    =>    sample(t, uv, i) */
#include "base/bits.h"
#include "ir/copy.h"
#include "ir/evaluate.h"
#include "lower/combined_samplers.h"
#include "source/wgsl/writer.h"

enum { NO_OPERAND = -1, WORD_BITS = 32, MOST_LANES = 128, GREATEST_HALF_EXPONENT = 15 };

/* Whether it is not a const-expression, or else has every component in this range. */
static bool is_safely_within(rf_wgsl_writer *s, rf_ref value, int64_t least, int64_t most)
{
    rf_module *m = s->m;
    if (!rf_wgsl_has(s, value, RF_WGSL_CONSTANT))
        return true;
    uint32_t count = rf_components(m, rf_type_of(m, value));
    for (uint32_t i = 0; rf_is_constant(m, value) && i < count; i++) {
        uint64_t bits = rf_bits(m, count > 1 ? rf_constant_part(m, value, i) : value);
        int64_t number = least < 0 ? rf_sign_extend(bits, WORD_BITS) : (int64_t)bits;
        if (number < least || number > most)
            return false;
    }
    return rf_is_constant(m, value);
}

/* Whether one is not a const-expression, or else the comparison holds in every component. */
static bool is_safely_ordered(rf_wgsl_writer *s, uint32_t comparison, const rf_ref *pair)
{
    rf_module *m = s->m;
    if (!rf_wgsl_has(s, pair[0], RF_WGSL_CONSTANT) || !rf_wgsl_has(s, pair[1], RF_WGSL_CONSTANT))
        return true;
    if (!rf_is_constant(m, pair[0]) || !rf_is_constant(m, pair[1]))
        return false;
    rf_ref holds =
        rf_evaluate(m, comparison, rf_shaped_like(m, RF_BOOL, rf_type_of(m, pair[0])), pair, 2);
    uint64_t bits;
    return holds && rf_splat_bits(m, holds, &bits) && bits;
}

static int awkward_bit_field(rf_wgsl_writer *s, const rf_inst *inst)
{
    const rf_ref *field = rf_args(inst) + inst->count - 2;
    bool fits = !rf_wgsl_has(s, field[0], RF_WGSL_CONSTANT) ||
                (is_safely_within(s, field[0], 0, WORD_BITS) &&
                 is_safely_within(s, field[1], 0, WORD_BITS - (int64_t)rf_bits(s->m, field[0])));
    return fits || !rf_wgsl_has(s, field[1], RF_WGSL_CONSTANT) ? NO_OPERAND : inst->count - 1;
}

/* The operand that WGSL would refuse although the others are not constant. */
static int awkward_operand(rf_wgsl_writer *s, const rf_inst *inst)
{
    const rf_ref *args = rf_args(inst);
    switch (inst->op) {
    case OpUDiv:
    case OpSDiv:
    case OpUMod:
    case OpSRem:
    case OpSMod:
        return is_safely_within(s, args[1], 1, UINT32_MAX) ? NO_OPERAND : 1;
    case OpShiftLeftLogical:
    case OpShiftRightLogical:
    case OpShiftRightArithmetic:
        return is_safely_within(s, args[1], 0, WORD_BITS - 1) ? NO_OPERAND : 1;
    case OpVectorExtractDynamic: {
        uint32_t count = rf_components(s->m, rf_type_of(s->m, args[0]));
        return is_safely_within(s, args[1], 0, count - 1) ? NO_OPERAND : 1;
    }
    case OpGlslLdexp:
        return is_safely_within(s, args[1], INT32_MIN, GREATEST_HALF_EXPONENT) ? NO_OPERAND : 1;
    case OpGlslFClamp:
        return is_safely_ordered(s, OpFOrdLessThanEqual, args + 1) ? NO_OPERAND : 1;
    case OpGlslSClamp:
        return is_safely_ordered(s, OpSLessThanEqual, args + 1) ? NO_OPERAND : 1;
    case OpGlslUClamp:
        return is_safely_ordered(s, OpULessThanEqual, args + 1) ? NO_OPERAND : 1;
    case OpGlslSmoothStep:
        return is_safely_ordered(s, OpFOrdNotEqual, args) ? NO_OPERAND : 0;
    case OpBitFieldInsert:
    case OpBitFieldSExtract:
    case OpBitFieldUExtract:
        return awkward_bit_field(s, inst);
    default:
        if (inst->op >= OpGroupNonUniformShuffle && inst->op <= OpGroupNonUniformShuffleDown)
            return is_safely_within(s, args[2], 0, MOST_LANES - 1) ? NO_OPERAND : 2;
        return NO_OPERAND;
    }
}

/* These cannot fail, so they may be const-expressions themselves. */
static bool only_rearranges(uint32_t op)
{
    return op == OpCompositeConstruct || op == OpCompositeExtract || op == OpVectorShuffle ||
           op == OpCopyObject || op == OpLoad || rf_is_chain(op);
}

/* The printer keeps a literal index within bounds, but not one that is computed. */
static bool is_computed_constant(const rf_wgsl_writer *s, rf_ref value)
{
    return rf_wgsl_has(s, value, RF_WGSL_CONSTANT) &&
           (value > 0 || rf_is_spec_constant(s->m, value));
}

static bool is_pure_computation(const rf_inst *inst)
{
    return inst->type && !(rf_op_effects(inst->op) & (RF_READS | RF_WRITES | RF_LANES)) &&
           inst->op != IrParam && inst->op != OpVariable && inst->op != OpCompositeInsert;
}

static uint32_t first_index(const rf_inst *inst)
{
    return rf_is_chain(inst->op) ? 1 : inst->op == OpVectorInsertDynamic ? 2 : inst->count;
}

static bool must_hide(rf_wgsl_writer *s, const rf_inst *inst, uint32_t i, bool are_all_constant)
{
    if (i >= first_index(inst))
        return is_computed_constant(s, rf_args(inst)[i]);
    int operand = awkward_operand(s, inst);
    if (operand == NO_OPERAND && are_all_constant && !only_rearranges(inst->op))
        return i == 0 && is_pure_computation(inst);
    return operand == (int)i;
}

/* Textures. */

/* The integer that an arrayed image's coordinate has as its layer, or RF_NONE. */
static rf_ref integer_layer(rf_module *m, rf_ref ref)
{
    const rf_inst *inst = rf_at(m, ref), *coordinate = rf_at(m, rf_args(inst)[1]);
    rf_ref image = rf_image_type_in(m, rf_type_of(m, rf_args(inst)[0]));
    if (inst->flags & RF_WGSL_LAYER_APART || !rf_arg(m, image, RF_IMAGE_ARRAYED) ||
        coordinate->op != OpCompositeConstruct ||
        rf_components(m, coordinate->type) != rf_describe_image_access(m, ref).coordinates + 1)
        return RF_NONE;
    rf_ref layer = rf_args(coordinate)[coordinate->count - 1], type = rf_type_of(m, layer);
    if (type != RF_F32)
        return rf_op(m, type) == OpTypeInt ? layer : RF_NONE;
    if (rf_is_scalar_constant(m, layer)) {
        double number = rf_float_value(rf_bits(m, layer), WORD_BITS);
        bool is_whole = number >= 0 && number < UINT16_MAX && number == (int32_t)number;
        return is_whole ? rf_i32(m, (int32_t)number) : RF_NONE;
    }
    return rf_wgsl_converts_integer(m, layer) ? rf_arg(m, layer, 0) : RF_NONE;
}

static void set_layer_apart(rf_copier *c, rf_ref old, rf_inst *inst, rf_ref layer)
{
    rf_module *m = c->m;
    const rf_inst whole = *inst, coordinate = rf_mapped_inst(c, rf_arg(m, old, 1));
    rf_image_access access = rf_describe_image_access(m, old);
    uint32_t mask = access.compares || access.gathers || whole.op == OpImageWrite ? 3 : 2;
    rf_ref *args = rf_new_args(m, inst, RF_MAX(whole.count, mask + 1) + 1);
    args[mask] = 0;
    memcpy(args, rf_args(&whole), whole.count * sizeof *args);
    args[inst->count - 1] = rf_mapped(c, layer);
    args[1] = coordinate.count == 2
                  ? coordinate.few[0]
                  : rf_emit(&c->b, OpCompositeConstruct,
                            rf_vector_type(m, rf_scalar_of(m, coordinate.type), access.coordinates),
                            coordinate.few, coordinate.count - 1U);
    inst->literals = (uint16_t)(1U << mask);
    inst->flags |= RF_WGSL_LAYER_APART;
}

static bool gives_only_depth(const rf_wgsl_writer *s, const rf_inst *inst)
{
    rf_ref root = rf_handle_root(s->m, rf_args(inst)[0]);
    return inst->op <= OpImageFetch && inst->type != RF_F32 && rf_wgsl_is_depth(s, root) &&
           !rf_wgsl_has(s, root, RF_USE_COLOR) &&
           rf_arg(s->m, rf_image_type_in(s->m, rf_type_of(s->m, root)), RF_IMAGE_DEPTH) == 1;
}

static void legalize_texel_access(rf_copier *c, rf_ref old)
{
    rf_inst inst = rf_mapped_inst(c, old);
    rf_ref layer = integer_layer(c->m, old);
    if (layer)
        set_layer_apart(c, old, &inst, layer);
    if (gives_only_depth(c->user, rf_at(c->m, old)))
        inst.type = RF_F32;
    rf_map(c, old, rf_emit_inst(&c->b, &inst));
}

/* The pass. */

bool rf_wgsl_needs_legalizing(rf_wgsl_writer *s, rf_ref ref, bool has_constant_operands)
{
    const rf_inst *inst = rf_at(s->m, ref);
    if (rf_wgsl_is_texel_op(inst->op))
        return integer_layer(s->m, ref) || gives_only_depth(s, inst);
    if (has_constant_operands && only_rearranges(inst->op) && !inst->name)
        s->survey.uses[ref] |= RF_WGSL_CONSTANT;
    for (uint32_t i = first_index(inst); i < inst->count; i++)
        if (is_computed_constant(s, rf_args(inst)[i]))
            return true;
    if (has_constant_operands && !only_rearranges(inst->op) && is_pure_computation(inst))
        return true;
    return awkward_operand(s, inst) != NO_OPERAND;
}

static bool hide_constants(rf_copier *c, rf_ref old)
{
    rf_wgsl_writer *s = c->user;
    const rf_inst *original = rf_at(c->m, old);
    bool are_all_constant = true, any = false;
    RF_EACH_REF(original, arg) {
        are_all_constant &= rf_wgsl_has(s, *arg, RF_WGSL_CONSTANT);
        any |= rf_wgsl_has(s, *arg, RF_WGSL_CONSTANT);
    }
    if (!any || !rf_wgsl_needs_legalizing(s, old, are_all_constant))
        return false;
    rf_inst inst = rf_mapped_inst(c, old);
    rf_ref *args = (rf_ref *)rf_args(&inst);
    for (uint32_t i = 0; i < inst.count; i++) {
        if (must_hide(s, original, i, are_all_constant)) {
            args[i] = RF_EMIT(&c->b, OpCopyObject, rf_type_of(c->m, args[i]), args[i]);
            rf_edit(c->m, args[i])->name = RF_WGSL_STRING(s, "operand");
        }
    }
    rf_map(c, old, rf_emit_inst(&c->b, &inst));
    return true;
}

static bool legalize_inst(rf_copier *c, rf_ref old)
{
    const rf_inst *inst = rf_at(c->m, old);
    if (rf_wgsl_is_texel_op(inst->op)) {
        legalize_texel_access(c, old);
        return true;
    }
    if (inst->op == OpCompositeExtract && rf_type_of(c->m, rf_mapped_arg(c, old, 0)) == RF_F32) {
        rf_map(c, old, rf_suggest_name(&c->b, rf_mapped_arg(c, old, 0), inst->name));
        return true;
    }
    return hide_constants(c, old);
}

void rf_wgsl_legalize(rf_wgsl_writer *s)
{
    rf_run_pass(s->m, &(rf_pass){"legalize-wgsl", legalize_inst, .user = s});
}
