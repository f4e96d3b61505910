/*   a < b   =>   a.y < b.y || (a.y == b.y && a.x < b.x)
 *
 * Both signs become uvec2, with the low word first, so a cast to or from that type disappears. */
#include "lower/wide_integers.h"
#include "ir/copy.h"

typedef struct word_pair {
    rf_ref low, high;
} word_pair;

static bool is_wide_integer(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeInt && rf_width(m, type) == 64;
}

static bool touches_wide_integer(const rf_module *m, const rf_inst *inst)
{
    for (uint32_t i = 0; i < inst->count; i++)
        if (!rf_is_literal(inst, i) && is_wide_integer(m, rf_type_of(m, rf_args(inst)[i])))
            return true;
    return is_wide_integer(m, inst->type);
}

/* These work on a pair as they did on the whole. */
static bool needs_only_new_type(uint32_t op)
{
    return (op >= OpBitwiseOr && op <= OpNot) || op == OpSelect || op == OpCopyObject ||
           op == OpUndef || op == IrParam || op == IrResult || rf_is_exit(op);
}

static bool can_be_split(const rf_module *m, const rf_inst *inst)
{
    uint32_t op = inst->op;
    if (op == OpUConvert || op == OpSConvert)
        return rf_width(m, inst->type) + rf_width(m, rf_type_of(m, inst->few[0])) == 96;
    if (op >= OpShiftRightLogical && op <= OpShiftLeftLogical)
        return is_wide_integer(m, inst->type) && rf_width(m, rf_type_of(m, inst->few[1])) >= 32;
    return needs_only_new_type(op) || op == OpBitcast || op == OpIAdd || op == OpISub ||
           op == OpIMul || op == OpSNegate || (op >= OpIEqual && op <= OpSLessThanEqual);
}

static bool all_can_be_split(const rf_module *m)
{
    for (rf_ref at = m->lowest; at < 0; at++)
        if (rf_is_spec_constant(m, at) && is_wide_integer(m, rf_type_of(m, at)))
            return false;
    RF_EACH(const rf_ref, function, m->functions)
        for (rf_ref at = rf_body_of(m, *function).first; at < rf_body_of(m, *function).end; at++)
            if (touches_wide_integer(m, rf_at(m, at)) && !can_be_split(m, rf_at(m, at)))
                return false;
    return true;
}

/* Arithmetic. */

static word_pair words_of(rf_builder *b, rf_ref pair)
{
    rf_ref low = rf_extract(b, pair, 0);
    return (word_pair){low, rf_extract(b, pair, 1)};
}

static rf_ref word_of_truth(rf_builder *b, rf_ref truth)
{
    return rf_select(b, truth, rf_u32(b->m, 1), rf_u32(b->m, 0));
}

/* `op` is OpIAdd or OpISub. */
static word_pair add_pairs(rf_builder *b, uint32_t op, word_pair x, word_pair y)
{
    rf_ref low = rf_binary_op(b, op, x.low, y.low), high = rf_binary_op(b, op, x.high, y.high);
    rf_ref carry = rf_compare(b, OpULessThan, op == OpIAdd ? low : x.low, y.low);
    return (word_pair){low, rf_binary_op(b, op, high, word_of_truth(b, carry))};
}

static word_pair multiply_pairs(rf_builder *b, word_pair x, word_pair y, rf_ref product_type)
{
    word_pair product = words_of(b, RF_EMIT(b, OpUMulExtended, product_type, x.low, y.low));
    product.high = rf_binary_op(b, OpIAdd, product.high, rf_binary_op(b, OpIMul, x.low, y.high));
    product.high = rf_binary_op(b, OpIAdd, product.high, rf_binary_op(b, OpIMul, x.high, y.low));
    return product;
}

/* Bits go from the `source` word into the `target`. No word is shifted by 32 or more. */
static word_pair shift_pair(rf_builder *b, uint32_t op, word_pair x, rf_ref count)
{
    bool left = op == OpShiftLeftLogical;
    uint32_t onward = left ? op : OpShiftRightLogical;
    uint32_t back = left ? OpShiftRightLogical : OpShiftLeftLogical;
    rf_ref source = left ? x.low : x.high, target = left ? x.high : x.low, most = rf_u32(b->m, 31);
    rf_ref within = rf_binary_op(b, OpBitwiseAnd, count, most);
    rf_ref is_short = rf_compare(b, OpULessThanEqual, count, most);
    rf_ref moved = rf_binary_op(b, op, source, within);
    rf_ref spilled = rf_binary_op(b, back, source, rf_u32(b->m, 1));
    spilled = rf_binary_op(b, back, spilled, rf_binary_op(b, OpBitwiseXor, within, most));
    target = rf_binary_op(b, OpBitwiseOr, rf_binary_op(b, onward, target, within), spilled);
    target = rf_select(b, is_short, target, moved);
    rf_ref fill =
        op == OpShiftRightArithmetic ? rf_binary_op(b, op, source, most) : rf_u32(b->m, 0);
    source = rf_select(b, is_short, moved, fill);
    return left ? (word_pair){source, target} : (word_pair){target, source};
}

/* The high words decide, unless they are equal. */
static rf_ref compare_pairs(rf_builder *b, uint32_t op, word_pair x, word_pair y)
{
    bool is_signed = op > OpINotEqual && (op - OpUGreaterThan) % 2;
    rf_ref by_low = rf_compare(b, op - is_signed, x.low, y.low);
    rf_ref by_high = rf_compare(b, op, x.high, y.high);
    if (op <= OpINotEqual)
        return rf_binary_op(b, op == OpIEqual ? OpLogicalAnd : OpLogicalOr, by_low, by_high);
    return rf_select(b, rf_compare(b, OpIEqual, x.high, y.high), by_low, by_high);
}

/* Of a pair, or of a single word. */
static rf_ref low_word(rf_builder *b, rf_ref value)
{
    bool is_pair = rf_op(b->m, rf_type_of(b->m, value)) == OpTypeVector;
    return is_pair ? rf_extract(b, value, 0) : rf_bitcast(b, RF_U32, value);
}

static word_pair compute_pair(rf_copier *c, const rf_inst *inst)
{
    rf_builder *b = &c->b;
    rf_ref zero = rf_u32(c->m, 0);
    if (inst->op == OpUConvert || inst->op == OpSConvert) {
        rf_ref low = low_word(b, inst->few[0]);
        return (word_pair){low, inst->op == OpUConvert ? zero
                                                       : rf_binary_op(b, OpShiftRightArithmetic,
                                                                      low, rf_u32(c->m, 31))};
    }
    word_pair x = words_of(b, inst->few[0]);
    if (inst->op == OpSNegate)
        return add_pairs(b, OpISub, (word_pair){zero, zero}, x);
    if (inst->op >= OpShiftRightLogical)
        return shift_pair(b, inst->op, x, low_word(b, inst->few[1]));
    word_pair y = words_of(b, inst->few[1]);
    return inst->op == OpIMul ? multiply_pairs(b, x, y, *(const rf_ref *)c->user)
                              : add_pairs(b, inst->op, x, y);
}

static bool split_wide_operation(rf_copier *c, rf_ref old)
{
    rf_builder *b = &c->b;
    if (needs_only_new_type(rf_op(c->m, old)) || !touches_wide_integer(c->m, rf_at(c->m, old)))
        return false;
    rf_inst inst = rf_mapped_inst(c, old);
    rf_ref value;
    if (inst.op == OpBitcast) {
        value = rf_bitcast(b, inst.type, inst.few[0]);
    } else if (inst.type == RF_BOOL) {
        word_pair x = words_of(b, inst.few[0]);
        value = compare_pairs(b, inst.op, x, words_of(b, inst.few[1]));
    } else if (rf_is_scalar(c->m, inst.type)) {
        value = rf_bitcast(b, inst.type, low_word(b, inst.few[0]));
    } else {
        word_pair words = compute_pair(c, &inst);
        value = RF_EMIT(b, OpCompositeConstruct, inst.type, words.low, words.high);
    }
    rf_map(c, old, rf_restate(b, value, &inst));
    return true;
}

void rf_lower_wide_integers(rf_module *m, bool folds)
{
    if (!rf_has_capability(m, CapabilityInt64) || !all_can_be_split(m))
        return;
    uint32_t global_count = (uint32_t)-m->lowest + 1;
    rf_ref *globals = RF_NEW(&m->context->scratch, rf_ref, global_count);
    rf_ref pair = rf_vector_type(m, RF_U32, 2);
    for (rf_ref at = -1; (uint32_t)-at < global_count; at--) {
        const rf_inst *inst = rf_at(m, at);
        if (is_wide_integer(m, at))
            globals[-at] = pair;
        else if (is_wide_integer(m, inst->type) && inst->op == OpUndef)
            globals[-at] = rf_undef(m, pair);
        else if (is_wide_integer(m, inst->type) && inst->op == OpConstant)
            globals[-at] = rf_composite_constant(
                m, pair,
                RF_ARGS(rf_u32(m, (uint32_t)inst->few[0]), rf_u32(m, (uint32_t)inst->few[1])));
    }
    rf_ref low = rf_new_member(m, RF_U32, "low"), high = rf_new_member(m, RF_U32, "high");
    rf_ref product = rf_new_struct(m, RF_ARGS(low, high), "Product");
    rf_run_pass(m, &(rf_pass){"wide-integers", split_wide_operation, .globals = globals,
                              .global_count = global_count, .user = &product, .folds = folds});
}
