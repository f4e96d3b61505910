/* Sums with carries, wide products and sums of differences; and ordering, of floats too. */
#include "gcn/lift/alu/operation.h"

static bool has_float_sources(const rf_gcn_operation *o)
{
    return rf_gcn_type_is_float(o->row->src[0]);
}

rf_ref rf_gcn_relate(rf_gcn_operation *o, uint32_t relation, rf_ref x, rf_ref y)
{
    static const uint16_t ops[8][4] = {
        /* Unsigned, signed, ordered, unordered. */
        [1] = {OpULessThan, OpSLessThan, OpFOrdLessThan, OpFUnordLessThan},
        [2] = {OpIEqual, OpIEqual, OpFOrdEqual, OpFUnordEqual},
        [3] = {OpULessThanEqual, OpSLessThanEqual, OpFOrdLessThanEqual, OpFUnordLessThanEqual},
        [4] = {OpUGreaterThan, OpSGreaterThan, OpFOrdGreaterThan, OpFUnordGreaterThan},
        [5] = {OpINotEqual, OpINotEqual, OpFOrdNotEqual, OpFUnordNotEqual},
        [6] = {OpUGreaterThanEqual, OpSGreaterThanEqual, OpFOrdGreaterThanEqual,
               OpFUnordGreaterThanEqual},
    };
    rf_builder *b = o->b;
    bool unordered = relation & RF_GCN_UNORDERED, always = (relation & 7) == 7;
    uint32_t op = ops[relation & 7][has_float_sources(o) ? 2 + unordered : o->is_signed];
    if (op && rf_components(b->m, rf_type_of(b->m, x)) == 2) {
        /* The high words decide, unless they are equal. */
        rf_ref high = rf_extract(b, x, 1), other_high = rf_extract(b, y, 1),
               low = rf_extract(b, x, 0);
        rf_ref by_low = rf_compare(b, ops[relation][0], low, rf_extract(b, y, 0));
        rf_ref by_high = rf_compare(b, op, high, other_high);
        if (op == OpIEqual || op == OpINotEqual)
            return op == OpIEqual ? rf_both(b, by_high, by_low) : rf_either(b, by_high, by_low);
        return rf_select(b, rf_compare(b, OpIEqual, high, other_high), by_low, by_high);
    }
    if (op)
        return rf_compare(b, op, x, y);
    if (!has_float_sources(o) || unordered == always)
        return rf_bool(always);
    rf_ref has_nan = rf_test_nan(b, x);
    has_nan = rf_either(b, has_nan, rf_test_nan(b, y));
    return unordered ? has_nan : rf_not(b, has_nan);
}

static rf_ref pick_extreme(rf_gcn_operation *o, bool greatest, rf_ref x, rf_ref y)
{
    static const uint16_t ops[][2] = {
        {OpGlslUMin, OpGlslUMax}, {OpGlslSMin, OpGlslSMax}, {OpGlslNMin, OpGlslNMax}};
    return rf_binary_op(o->b, ops[has_float_sources(o) ? 2 : o->is_signed][greatest], x, y);
}

static rf_ref extreme_of_sources(rf_gcn_operation *o, bool greatest)
{
    if (o->wants_flag)
        o->flag = rf_gcn_relate(o, greatest ? RF_GCN_GREATER : RF_GCN_LESS, o->x, o->y);
    rf_ref result = pick_extreme(o, greatest, o->x, o->y);
    return o->z ? pick_extreme(o, greatest, result, o->z) : result;
}

static bool is_constant_number(const rf_gcn_operation *o, rf_ref x)
{
    return rf_is_scalar_constant(o->b->m, x) &&
           (!has_float_sources(o) || (rf_bits(o->b->m, x) & INT32_MAX) <= 0x7f800000);
}

/* With a NaN among the three, the hardware gives the least of the others. The formula does so by
 * itself for z, so a clamp between two constants needs nothing more. */
static rf_ref median_of_sources(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref x = o->x, y = o->y, z = o->z;
    if (is_constant_number(o, y) && is_constant_number(o, z)) {
        z = x;
        x = o->z;
    }
    rf_ref low = pick_extreme(o, false, x, y), high = pick_extreme(o, true, x, y);
    rf_ref median = pick_extreme(o, false, pick_extreme(o, true, z, low), high);
    if (!has_float_sources(o) || (is_constant_number(o, x) && is_constant_number(o, y)))
        return median;
    rf_ref least = pick_extreme(o, false, low, z);
    return rf_select(b, rf_gcn_relate(o, RF_GCN_UNORDERED, x, y), least, median);
}

/* x + y + carry or x - y - carry. `carry` is RF_NONE or a bool; if wanted, it becomes the next. */
static rf_ref add_with_carry(rf_builder *b, uint32_t op, rf_ref x, rf_ref y, rf_ref *carry,
                             bool is_wanted)
{
    rf_ref partial = rf_binary_op(b, op, x, y), result = partial;
    if (*carry)
        result = rf_binary_op(b, op, partial, rf_one_if(b, *carry));
    if (is_wanted) {
        rf_ref first = op == OpIAdd ? rf_compare(b, OpULessThan, partial, x)
                                    : rf_compare(b, OpULessThan, x, y);
        uint32_t wrapped = op == OpIAdd ? OpULessThan : OpUGreaterThan;
        *carry = *carry ? rf_either(b, first, rf_compare(b, wrapped, result, partial)) : first;
    }
    return result;
}

static rf_ref sum_of_sources(rf_gcn_operation *o, uint32_t op)
{
    rf_builder *b = o->b;
    rf_ref carry = o->row->flags & RF_GCN_READS_SCC ? o->in->scc : o->z;
    rf_ref result = add_with_carry(b, op, o->x, o->y, &carry, o->wants_flag && !o->is_signed);
    if (o->wants_flag && o->is_signed) {
        /* It overflowed if it moved the other way than y's sign says. */
        rf_ref fell = rf_compare(b, OpSLessThan, result, o->x);
        rf_ref should = rf_compare_bits(b, op == OpIAdd ? OpSLessThan : OpSGreaterThan, o->y, 0);
        carry = rf_compare(b, OpLogicalNotEqual, fell, should);
    }
    o->flag = o->wants_flag ? carry : RF_NONE;
    return result;
}

static rf_ref high_product(rf_gcn_operation *o)
{
    rf_module *m = o->b->m;
    if (!o->alu->product_type) {
        rf_ref low = rf_new_member(m, RF_U32, NULL), high = rf_new_member(m, RF_U32, NULL);
        o->alu->product_type = rf_new_struct(m, RF_ARGS(low, high), NULL);
    }
    uint32_t op = o->is_signed ? OpSMulExtended : OpUMulExtended;
    return rf_extract(o->b, RF_EMIT(o->b, op, o->alu->product_type, o->x, o->y), 1);
}

/* The flag is bit 64 of the sum. */
static rf_ref multiply_add_wide(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref low = rf_binary_op(b, OpIMul, o->x, o->y), high = high_product(o);
    rf_ref carry = RF_NONE, high_term = rf_extract(b, o->z, 1);
    rf_ref low_sum = add_with_carry(b, OpIAdd, low, rf_extract(b, o->z, 0), &carry, true);
    rf_ref high_sum = add_with_carry(b, OpIAdd, high, high_term, &carry, o->wants_flag);
    if (o->wants_flag && o->is_signed) {
        rf_ref signs = rf_binary_op(b, OpBitwiseXor, high, high_term);
        carry = rf_compare(b, OpLogicalNotEqual, carry, rf_compare_bits(b, OpSLessThan, signs, 0));
    }
    o->flag = o->wants_flag ? carry : RF_NONE;
    return rf_pair(b, low_sum, high_sum);
}

static rf_ref sum_of_differences(rf_gcn_operation *o, rf_ref samples, rf_ref sum)
{
    rf_builder *b = o->b;
    uint32_t mode = o->row->detail, width = mode & RF_GCN_SUM_WIDTH;
    for (uint32_t first = 0; first < 32; first += width) {
        rf_ref x = rf_gcn_extract_field(b, samples, first, width, false);
        rf_ref y = rf_gcn_extract_field(b, o->y, first, width, false);
        rf_ref greater = rf_binary_op(b, OpGlslUMax, x, y);
        rf_ref distance = rf_binary_op(b, OpISub, greater, rf_binary_op(b, OpGlslUMin, x, y));
        if (mode & RF_GCN_SUM_MASKED)
            distance = rf_bits_if(b, rf_compare_bits(b, OpIEqual, y, 0), 0, distance);
        if (mode & RF_GCN_SUM_HIGH)
            distance = rf_op_bits(b, OpShiftLeftLogical, distance, 16);
        sum = rf_binary_op(b, OpIAdd, sum, distance);
    }
    return sum;
}

/* Four sums of 16 or 32 bits, as a window of four bytes slides over the first source. */
static rf_ref sliding_sums(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    uint32_t words = rf_gcn_type_words(o->row->dst), width = 8 * words;
    rf_ref low = rf_extract(b, o->x, 0), high = rf_extract(b, o->x, 1), sums[4] = {0};
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t word = i * width / 32, first = i * width % 32;
        rf_ref window = rf_op_bits(b, OpShiftRightLogical, low, 8 * (uint64_t)i);
        if (i)
            window = rf_binary_op(b, OpBitwiseOr, window,
                                  rf_op_bits(b, OpShiftLeftLogical, high, 32 - 8 * i));
        rf_ref before = rf_gcn_extract_field(b, rf_extract(b, o->z, word), first, width, false);
        rf_ref sum = sum_of_differences(o, window, before);
        sums[word] = first ? RF_EMIT(b, OpBitFieldInsert, RF_U32, sums[word], sum,
                                     rf_u32(b->m, first), rf_u32(b->m, width))
                           : sum;
    }
    return rf_emit(b, OpCompositeConstruct, rf_type_of(b->m, o->z), sums, words);
}

/* (x + y + r) / 2 in each byte: the common bits, half of the others, and the rounding. */
static rf_ref average_bytes(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref common = rf_binary_op(b, OpBitwiseAnd, o->x, o->y);
    rf_ref others = rf_binary_op(b, OpBitwiseXor, o->x, o->y);
    rf_ref half = rf_op_bits(b, OpShiftRightLogical, others, 1);
    half = rf_op_bits(b, OpBitwiseAnd, half, 0x7f7f7f7f);
    rf_ref up =
        rf_op_bits(b, OpBitwiseAnd, rf_binary_op(b, OpBitwiseAnd, others, o->z), 0x01010101);
    return rf_binary_op(b, OpIAdd, rf_binary_op(b, OpIAdd, common, half), up);
}

rf_ref rf_gcn_integer_arithmetic(rf_gcn_operation *o)
{
    switch (o->row->meaning) {
    case RF_GCN_DO_COMPARE:
        return rf_gcn_relate(o, o->row->detail, o->x, o->y);
    case RF_GCN_DO_MINIMUM:
        return extreme_of_sources(o, false);
    case RF_GCN_DO_MAXIMUM:
        return extreme_of_sources(o, true);
    case RF_GCN_DO_MEDIAN:
        return median_of_sources(o);
    case RF_GCN_DO_ADD:
        return sum_of_sources(o, OpIAdd);
    case RF_GCN_DO_SUBTRACT:
        return sum_of_sources(o, OpISub);
    case RF_GCN_DO_MULTIPLY_HIGH:
        return high_product(o);
    case RF_GCN_DO_MULTIPLY_ADD_WIDE:
        return multiply_add_wide(o);
    case RF_GCN_DO_ABSOLUTE_DIFFERENCE:
        return rf_unary(o->b, OpGlslSAbs, o->y ? rf_binary_op(o->b, OpISub, o->x, o->y) : o->x);
    case RF_GCN_DO_SUM_OF_DIFFERENCES:
        return sum_of_differences(o, o->x, o->z);
    case RF_GCN_DO_SLIDING_SUMS:
        return sliding_sums(o);
    default:
        return average_bytes(o);
    }
}
