/* Atomics. One that SPIR-V lacks is a loop of compare-and-swap. */
#include "gcn/lift/memory.h"

typedef struct atomic_operands {
    rf_ref a, b;
    uint32_t operation; /* rf_gcn_atomic */
    uint32_t type;      /* rf_gcn_type */
} atomic_operands;

static uint32_t storage_of_pointer(rf_gcn_lifter *l, rf_ref pointer)
{
    return rf_storage(l->m, rf_type_of(l->m, pointer));
}

static rf_ref atomic_scope(rf_gcn_lifter *l, rf_ref pointer)
{
    if (rf_width(l->m, rf_pointee(l->m, rf_type_of(l->m, pointer))) == 64)
        rf_require_capability(l->m, CapabilityInt64Atomics);
    bool in_lds = storage_of_pointer(l, pointer) == StorageClassWorkgroup;
    return rf_u32(l->m, in_lds ? ScopeWorkgroup : ScopeDevice);
}

static rf_ref plain_atomic(rf_gcn_lifter *l, uint32_t op, rf_ref pointer, rf_ref operand)
{
    rf_ref args[] = {pointer, atomic_scope(l, pointer), rf_u32(l->m, 0), operand};
    return rf_emit(l->b, op, rf_pointee(l->m, rf_type_of(l->m, pointer)), args, operand ? 4 : 3);
}

static rf_ref compare_and_swap(rf_gcn_lifter *l, rf_ref pointer, rf_ref expected, rf_ref value)
{
    rf_ref relaxed = rf_u32(l->m, 0);
    return RF_EMIT(l->b, OpAtomicCompareExchange, rf_type_of(l->m, value), pointer,
                   atomic_scope(l, pointer), relaxed, relaxed, value, expected);
}

void rf_gcn_replace_bits(rf_gcn_lifter *l, rf_ref pointer, rf_ref mask, rf_ref bits)
{
    rf_ref kept = rf_unary(l->b, OpNot, mask);
    if (storage_of_pointer(l, pointer) != StorageClassPrivate) {
        plain_atomic(l, OpAtomicAnd, pointer, kept);
        plain_atomic(l, OpAtomicOr, pointer, bits);
        return;
    }
    kept = rf_binary_op(l->b, OpBitwiseAnd, rf_load(l->b, pointer), kept);
    rf_store(l->b, pointer, rf_binary_op(l->b, OpBitwiseOr, kept, bits));
}

static rf_ref compare_as(rf_gcn_lifter *l, uint32_t type, bool for_equality, rf_ref x, rf_ref y)
{
    if (!rf_gcn_type_is_float(type)) {
        uint32_t less = rf_gcn_type_is_signed(type) ? OpSLessThan : OpULessThan;
        return rf_compare(l->b, for_equality ? OpIEqual : less, x, y);
    }
    if (type == RF_GCN_F64)
        rf_require_capability(l->m, CapabilityFloat64);
    rf_ref real = type == RF_GCN_F64 ? rf_float_type(l->m, 64) : RF_F32;
    return rf_compare(l->b, for_equality ? OpFOrdEqual : OpFOrdLessThan, rf_bitcast(l->b, real, x),
                      rf_bitcast(l->b, real, y));
}

/* As in the ALU, a NaN is passed over. */
static rf_ref extreme_in_memory(rf_gcn_lifter *l, const atomic_operands *in, rf_ref old)
{
    rf_ref replaces = in->operation == RF_GCN_ATOMIC_MIN
                          ? compare_as(l, in->type, false, in->a, old)
                          : compare_as(l, in->type, false, old, in->a);
    if (rf_gcn_type_is_float(in->type))
        replaces = rf_binary_op(l->b, OpLogicalOr, replaces,
                                rf_not(l->b, compare_as(l, in->type, true, old, old)));
    return rf_select(l->b, replaces, in->a, old);
}

static rf_ref marked_words_swapped(rf_gcn_lifter *l, rf_ref old, rf_ref a)
{
    rf_ref pair = rf_vector_type(l->m, RF_U32, 2), words = rf_bitcast(l->b, pair, a);
    rf_ref rest = rf_constant(l->m, pair, INT32_MAX);
    rf_ref chosen =
        rf_select(l->b, rf_compare(l->b, OpUGreaterThan, words, rest),
                  rf_binary_op(l->b, OpBitwiseAnd, words, rest), rf_bitcast(l->b, pair, old));
    return rf_bitcast(l->b, rf_type_of(l->m, old), chosen);
}

static rf_ref updated_value(rf_gcn_lifter *l, const atomic_operands *in, rf_ref old)
{
    static const uint16_t plain[] = {[RF_GCN_ATOMIC_ADD] = OpIAdd,
                                     [RF_GCN_ATOMIC_SUB] = OpISub,
                                     [RF_GCN_ATOMIC_AND] = OpBitwiseAnd,
                                     [RF_GCN_ATOMIC_OR] = OpBitwiseOr,
                                     [RF_GCN_ATOMIC_XOR] = OpBitwiseXor};
    rf_builder *b = l->b;
    rf_ref a = in->a, type = rf_type_of(l->m, old), one = rf_constant(l->m, type, 1);
    switch (in->operation) {
    case RF_GCN_ATOMIC_SWAP:
        return a;
    case RF_GCN_ATOMIC_COMPARE_SWAP:
        return rf_select(b, compare_as(l, in->type, true, old, a), in->b, old);
    case RF_GCN_ATOMIC_RSUB:
        return rf_binary_op(b, OpISub, a, old);
    case RF_GCN_ATOMIC_MIN:
    case RF_GCN_ATOMIC_MAX:
        return extreme_in_memory(l, in, old);
    case RF_GCN_ATOMIC_INC:
        return rf_select(b, rf_compare(b, OpULessThan, old, a), rf_binary_op(b, OpIAdd, old, one),
                         rf_constant(l->m, type, 0));
    case RF_GCN_ATOMIC_DEC: /* Zero wraps around, and so is not less either. */
        old = rf_binary_op(b, OpISub, old, one);
        return rf_select(b, rf_compare(b, OpULessThan, old, a), old, a);
    case RF_GCN_ATOMIC_MASK_OR:
        return rf_binary_op(b, OpBitwiseOr,
                            rf_binary_op(b, OpBitwiseAnd, old, rf_unary(b, OpNot, a)), in->b);
    case RF_GCN_ATOMIC_WRAP:
        return rf_select(b, rf_compare(b, OpULessThan, old, a), rf_binary_op(b, OpIAdd, old, in->b),
                         rf_binary_op(b, OpISub, old, a));
    case RF_GCN_ATOMIC_SWAP_MARKED:
        return marked_words_swapped(l, old, a);
    default:
        return rf_binary_op(b, plain[in->operation], old, a);
    }
}

static rf_ref word_at(rf_gcn_lifter *l, rf_ref whole, rf_ref position)
{
    if (!position)
        return whole;
    return RF_EMIT(l->b, OpUConvert, RF_U32,
                   rf_binary_op(l->b, OpShiftRightLogical, whole, position));
}

static rf_ref updated_pointee(rf_gcn_lifter *l, const atomic_operands *in, rf_ref whole,
                              rf_ref position)
{
    rf_builder *b = l->b;
    rf_ref old = word_at(l, whole, position), value = updated_value(l, in, old);
    if (!position)
        return value;
    rf_ref flipped =
        RF_EMIT(b, OpUConvert, rf_type_of(l->m, whole), rf_binary_op(b, OpBitwiseXor, old, value));
    return rf_binary_op(b, OpBitwiseXor, whole,
                        rf_binary_op(b, OpShiftLeftLogical, flipped, position));
}

/* The atomics of a helper pixel do nothing, so they would never succeed. */
static rf_ref is_helper_pixel(rf_gcn_lifter *l)
{
    if (l->shader->stage != RF_GCN_PS)
        return RF_FALSE;
    if (l->shader->options->no_demote)
        return rf_gcn_builtin(l, BuiltInHelperInvocation, RF_BOOL);
    rf_require_capability(l->m, CapabilityDemoteToHelperInvocation);
    rf_require_extension(l->m, "SPV_EXT_demote_to_helper_invocation");
    return rf_emit(l->b, OpIsHelperInvocationEXT, RF_BOOL, NULL, 0);
}

static rf_ref update_in_loop(rf_gcn_lifter *l, rf_ref pointer, rf_ref position,
                             const atomic_operands *in)
{
    rf_builder *b = l->b;
    rf_ref first = plain_atomic(l, OpAtomicLoad, pointer, RF_NONE), is_helper = is_helper_pixel(l);
    rf_variable seen = rf_new_scoped_variable(b, rf_type_of(l->m, first), NULL);
    rf_set(b, seen, first);
    rf_target loop = rf_begin_loop(b, &seen, 1, NULL);
    rf_ref expected = rf_get(b, seen);
    rf_ref found =
        compare_and_swap(l, pointer, expected, updated_pointee(l, in, expected, position));
    rf_set(b, seen, found);
    rf_begin_if(
        b, rf_binary_op(b, OpLogicalOr, rf_compare(b, OpIEqual, found, expected), is_helper), 0);
    rf_break(b, loop);
    rf_end(b);
    rf_end(b);
    return word_at(l, rf_take(b, seen), position);
}

static uint32_t native_atomic(const atomic_operands *in)
{
    static const uint16_t ops[RF_GCN_ATOMIC_SWAP_MARKED + 1][2] = {
        [RF_GCN_ATOMIC_SWAP] = {OpAtomicExchange},
        [RF_GCN_ATOMIC_COMPARE_SWAP] = {OpAtomicCompareExchange},
        [RF_GCN_ATOMIC_ADD] = {OpAtomicIAdd},
        [RF_GCN_ATOMIC_SUB] = {OpAtomicISub},
        [RF_GCN_ATOMIC_MIN] = {OpAtomicUMin, OpAtomicSMin},
        [RF_GCN_ATOMIC_MAX] = {OpAtomicUMax, OpAtomicSMax},
        [RF_GCN_ATOMIC_AND] = {OpAtomicAnd},
        [RF_GCN_ATOMIC_OR] = {OpAtomicOr},
        [RF_GCN_ATOMIC_XOR] = {OpAtomicXor}};
    return rf_gcn_type_is_float(in->type) ? 0 : ops[in->operation][rf_gcn_type_is_signed(in->type)];
}

static rf_ref joined_operand(rf_gcn_lifter *l, rf_ref type, const rf_ref words[2])
{
    if (!words[0])
        return RF_NONE;
    return rf_bitcast(l->b, type, rf_gcn_vector(l, words, rf_width(l->m, type) / 32));
}

rf_ref rf_gcn_update_pointee(rf_gcn_lifter *l, rf_ref pointer, rf_ref position,
                             const rf_gcn_update *update)
{
    const rf_gcn_opcode *row = rf_gcn_row(&l->step->inst);
    rf_ref type = position ? RF_U32 : rf_pointee(l->m, rf_type_of(l->m, pointer));
    atomic_operands in = {joined_operand(l, type, update->a), joined_operand(l, type, update->b),
                          row->detail, row->src[RF_GCN_DATA]};
    if (rf_gcn_counts_lanes(&l->step->inst))
        in.operation = RF_GCN_ATOMIC_ADD;
    uint32_t op = position ? 0 : native_atomic(&in);
    if (storage_of_pointer(l, pointer) == StorageClassPrivate) {
        rf_ref old = rf_load(l->b, pointer);
        rf_store(l->b, pointer, updated_pointee(l, &in, old, position));
        return word_at(l, old, position);
    }
    if (op == OpAtomicCompareExchange)
        return compare_and_swap(l, pointer, in.a, in.b);
    return op ? plain_atomic(l, op, pointer, in.a) : update_in_loop(l, pointer, position, &in);
}

rf_gcn_update rf_gcn_update_of_data(rf_gcn_lifter *l)
{
    const rf_gcn_inst *inst = &l->step->inst;
    uint32_t words = 1 + rf_gcn_is_wide_atomic(inst);
    bool compares = rf_gcn_row(inst)->detail == RF_GCN_ATOMIC_COMPARE_SWAP;
    rf_gcn_update update = {0};
    for (uint32_t i = 0; i < words; i++) {
        update.a[i] = rf_gcn_source_as(l, RF_U32, RF_GCN_DATA, compares ? words + i : i);
        update.b[i] = rf_gcn_source_as(l, RF_U32, RF_GCN_DATA, i);
    }
    return update;
}
