/* Shifts, single bits, fields, counts and searches, of one word or of two. */
#include "gcn/lift/alu/operation.h"

static bool has_two_words(const rf_gcn_operation *o)
{
    return rf_type_of(o->b->m, o->x) != RF_U32;
}

rf_ref rf_gcn_shift(rf_builder *b, uint32_t op, rf_ref x, rf_ref count)
{
    if (rf_type_of(b->m, x) == RF_U32)
        return rf_binary_op(b, op, x, count);
    bool is_left = op == OpShiftLeftLogical, is_near = rf_gcn_upper_bound(b->m, count) < 32;
    uint32_t back = is_left ? OpShiftRightLogical : OpShiftLeftLogical;
    rf_ref giver = rf_extract(b, x, !is_left), taker = rf_extract(b, x, is_left);
    rf_ref part = is_near ? count : rf_op_bits(b, OpBitwiseAnd, count, 31);
    /* In two steps, since SPIR-V cannot shift by 32. */
    rf_ref crossing = rf_op_bits(b, back, giver, 1);
    crossing = rf_binary_op(b, back, crossing, rf_op_bits(b, OpBitwiseXor, part, 31));
    taker = rf_binary_op(b, is_left ? op : OpShiftRightLogical, taker, part);
    taker = rf_binary_op(b, OpBitwiseOr, taker, crossing);
    rf_ref fill = op == OpShiftRightArithmetic ? rf_op_bits(b, op, giver, 31) : rf_u32(b->m, 0);
    giver = rf_binary_op(b, op, giver, part);
    if (!is_near) {
        rf_ref is_far = rf_compare_bits(b, OpUGreaterThanEqual, count, 32);
        taker = rf_select(b, is_far, giver, taker);
        giver = rf_select(b, is_far, fill, giver);
    }
    return is_left ? rf_pair(b, giver, taker) : rf_pair(b, taker, giver);
}

rf_ref rf_gcn_any_bit(rf_builder *b, rf_ref x)
{
    if (rf_type_of(b->m, x) != RF_U32) {
        rf_ref low = rf_extract(b, x, 0);
        x = rf_binary_op(b, OpBitwiseOr, low, rf_extract(b, x, 1));
    }
    return rf_compare_bits(b, OpINotEqual, x, 0);
}

/* 1 << place, as wide as `like`. */
static rf_ref single_bit(rf_builder *b, rf_ref like, rf_ref place)
{
    rf_ref one = rf_u32(b->m, 1);
    if (rf_type_of(b->m, like) != RF_U32)
        one = rf_pair(b, one, rf_u32(b->m, 0));
    return rf_gcn_shift(b, OpShiftLeftLogical, one, place);
}

static rf_ref test_one_bit(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref is_set =
        rf_gcn_any_bit(b, rf_binary_op(b, OpBitwiseAnd, o->x, single_bit(b, o->x, o->y)));
    return o->row->detail ? is_set : rf_not(b, is_set);
}

static rf_ref change_one_bit(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref bit = single_bit(b, o->y, o->x);
    return o->row->detail ? rf_binary_op(b, OpBitwiseOr, o->y, bit)
                          : rf_binary_op(b, OpBitwiseAnd, o->y, rf_unary(b, OpNot, bit));
}

static rf_ref mask_of_field(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref type = rf_vector_type(b->m, RF_U32, rf_gcn_type_words(o->row->dst));
    rf_ref above = rf_gcn_shift(b, OpShiftLeftLogical, rf_constant(b->m, type, UINT32_MAX), o->x);
    return rf_gcn_shift(b, OpShiftLeftLogical, rf_unary(b, OpNot, above), o->y);
}

/* A field that would pass the top bit ends there. The scalar forms pack its place into y. */
static rf_ref extract_bit_field(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    bool is_wide = has_two_words(o);
    rf_ref all = rf_u32(b->m, is_wide ? 64 : 32);
    rf_ref first = o->z ? o->y : rf_gcn_extract_field(b, o->y, 0, is_wide ? 6 : 5, false);
    rf_ref width = o->z ? o->z : rf_gcn_extract_field(b, o->y, 16, 7, false);
    width = rf_binary_op(b, OpGlslUMin, width, rf_binary_op(b, OpISub, all, first));
    if (!is_wide)
        return RF_EMIT(b, o->is_signed ? OpBitFieldSExtract : OpBitFieldUExtract, RF_U32, o->x,
                       first, width);
    uint32_t down = o->is_signed ? OpShiftRightArithmetic : OpShiftRightLogical;
    rf_ref above = rf_op_bits(b, OpBitwiseAnd, rf_binary_op(b, OpISub, all, width), 63);
    rf_ref field = rf_gcn_shift(b, OpShiftRightLogical, o->x, first);
    field = rf_gcn_shift(b, down, rf_gcn_shift(b, OpShiftLeftLogical, field, above), above);
    return rf_bits_if(b, rf_compare_bits(b, OpIEqual, width, 0), 0, field);
}

static rf_ref insert_under_mask(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref changed = rf_binary_op(b, OpBitwiseAnd, rf_binary_op(b, OpBitwiseXor, o->y, o->z), o->x);
    return rf_binary_op(b, OpBitwiseXor, changed, o->z);
}

/* The low word of x:y, shifted right. */
static rf_ref align_words(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref shift = o->row->detail ? rf_op_bits(b, OpShiftLeftLogical, o->z, o->row->detail) : o->z;
    shift = rf_op_bits(b, OpBitwiseAnd, shift, 31);
    if (o->x != o->y)
        return rf_extract(b, rf_gcn_shift(b, OpShiftRightLogical, rf_pair(b, o->y, o->x), shift),
                          0);
    rf_ref low = rf_binary_op(b, OpShiftRightLogical, o->x, shift); /* As a rotation is written. */
    rf_ref back = rf_op_bits(b, OpBitwiseAnd, rf_unary(b, OpSNegate, shift), 31);
    return rf_binary_op(b, OpBitwiseOr, rf_binary_op(b, OpShiftLeftLogical, o->x, back), low);
}

static rf_ref reverse_source_bits(rf_gcn_operation *o)
{
    rf_ref reversed = rf_unary(o->b, OpBitReverse, o->x);
    if (!has_two_words(o))
        return reversed;
    rf_ref low = rf_extract(o->b, reversed, 1);
    return rf_pair(o->b, low, rf_extract(o->b, reversed, 0));
}

/* The source, with the bits that are looked for set. */
static rf_ref sought_bits(rf_gcn_operation *o)
{
    return o->row->detail ? o->x : rf_unary(o->b, OpNot, o->x);
}

static rf_ref count_sought_bits(rf_gcn_operation *o)
{
    rf_ref counts = rf_unary(o->b, OpBitCount, sought_bits(o));
    if (!has_two_words(o))
        return counts;
    rf_ref low = rf_extract(o->b, counts, 0);
    return rf_binary_op(o->b, OpIAdd, low, rf_extract(o->b, counts, 1));
}

/* Joins the searches of two words, each of which gives all ones if it finds nothing. */
static rf_ref first_found(rf_builder *b, rf_ref places, uint32_t first_word)
{
    rf_ref later = rf_op_bits(b, OpBitwiseOr, rf_extract(b, places, 1 - first_word), 32);
    return rf_binary_op(b, OpGlslUMin, rf_extract(b, places, first_word), later);
}

static rf_ref find_lowest_bit(rf_gcn_operation *o)
{
    rf_ref places = rf_unary(o->b, OpGlslFindILsb, sought_bits(o));
    return has_two_words(o) ? first_found(o->b, places, 0) : places;
}

/* Counts from the top. For a signed type it looks for a bit that differs from the sign. */
static rf_ref find_highest_bit(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref x = o->x;
    bool is_wide = has_two_words(o);
    if (is_wide && o->is_signed) {
        rf_ref sign = rf_op_bits(b, OpShiftRightArithmetic, rf_extract(b, x, 1), 31);
        x = rf_binary_op(b, OpBitwiseXor, x, rf_splat(b, sign, 2));
    }
    rf_ref places = rf_unary(b, o->is_signed && !is_wide ? OpGlslFindSMsb : OpGlslFindUMsb, x);
    rf_ref from_top = rf_binary_op(b, OpISub, rf_bits_like(b, x, 31), places);
    places = rf_select(b, rf_compare_bits(b, OpSLessThan, places, 0), places, from_top);
    return is_wide ? first_found(b, places, 1) : places;
}

static rf_ref merged_with_shifted(rf_builder *b, rf_ref x, uint32_t shift, uint32_t kept)
{
    rf_ref merged = rf_binary_op(b, OpBitwiseOr, x, rf_op_bits(b, OpShiftRightLogical, x, shift));
    return rf_op_bits(b, OpBitwiseAnd, merged, kept);
}

rf_ref rf_gcn_any_in_quads(rf_builder *b, rf_ref word)
{
    return merged_with_shifted(b, merged_with_shifted(b, word, 1, 0x55555555), 2, 0x11111111);
}

static rf_ref bit_for_each_quad(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref bits = merged_with_shifted(b, rf_gcn_any_in_quads(b, o->x), 3, 0x03030303);
    bits = merged_with_shifted(b, merged_with_shifted(b, bits, 6, 0x000f000f), 12, 0xff);
    if (!has_two_words(o))
        return bits;
    rf_ref high = rf_op_bits(b, OpShiftLeftLogical, rf_extract(b, bits, 1), 8);
    return rf_pair(b, rf_binary_op(b, OpBitwiseOr, rf_extract(b, bits, 0), high), rf_u32(b->m, 0));
}

rf_ref rf_gcn_bit_arithmetic(rf_gcn_operation *o)
{
    switch (o->row->meaning) {
    case RF_GCN_DO_TEST_BIT:
        return test_one_bit(o);
    case RF_GCN_DO_SET_BIT:
        return change_one_bit(o);
    case RF_GCN_DO_FIELD_MASK:
        return mask_of_field(o);
    case RF_GCN_DO_FIELD_EXTRACT:
        return extract_bit_field(o);
    case RF_GCN_DO_FIELD_INSERT:
        return insert_under_mask(o);
    case RF_GCN_DO_ALIGN:
        return align_words(o);
    case RF_GCN_DO_REVERSE_BITS:
        return reverse_source_bits(o);
    case RF_GCN_DO_COUNT_BITS:
        return count_sought_bits(o);
    case RF_GCN_DO_FIND_LOWEST:
        return find_lowest_bit(o);
    case RF_GCN_DO_FIND_HIGHEST:
        return find_highest_bit(o);
    default:
        return bit_for_each_quad(o);
    }
}
