/* The values of expressions. Operands are built from left to right, each in a statement of its own.
 */
#include "wgsl/build.h"

#include "wgsl/builtins.h"

rf_ref rf_wgsl_construct(wgsl_builder *w, const wgsl_type *type, const rf_ref *parts,
                         uint32_t count)
{
    return rf_emit(&w->b, OpCompositeConstruct, wgsl_ir_type(w, type), parts, count);
}

/* clang-format off */
/* For floats, signed integers, unsigned integers and booleans. */
static const uint16_t operator_opcodes[][4] = {
    {OpFMul, OpIMul, OpIMul},
    {OpFDiv, OpSDiv, OpUDiv},
    {OpFRem, OpSRem, OpUMod},
    {OpFAdd, OpIAdd, OpIAdd},
    {OpFSub, OpISub, OpISub},
    {0, OpBitwiseAnd, OpBitwiseAnd, OpLogicalAnd},
    {0, OpBitwiseOr, OpBitwiseOr, OpLogicalOr},
    {0, OpBitwiseXor, OpBitwiseXor},
    {0, OpShiftLeftLogical, OpShiftLeftLogical},
    {0, OpShiftRightArithmetic, OpShiftRightLogical},
    {OpFOrdEqual, OpIEqual, OpIEqual, OpLogicalEqual},
    {OpFUnordNotEqual, OpINotEqual, OpINotEqual, OpLogicalNotEqual},
    {OpFOrdLessThan, OpSLessThan, OpULessThan},
    {OpFOrdLessThanEqual, OpSLessThanEqual, OpULessThanEqual},
    {OpFOrdGreaterThan, OpSGreaterThan, OpUGreaterThan},
    {OpFOrdGreaterThanEqual, OpSGreaterThanEqual, OpUGreaterThanEqual},
    {0, 0, 0, OpLogicalAnd},
    {0, 0, 0, OpLogicalOr},
};
/* clang-format on */
_Static_assert(RF_COUNT(operator_opcodes) == WGSL_TOKEN_COUNT - WGSL_TIMES,
               "one for each operator");

uint32_t rf_wgsl_operator_opcode(unsigned op, unsigned scalar)
{
    static const uint8_t columns[WGSL_SCALAR_COUNT] = {
        [WGSL_BOOL] = 3, [WGSL_I32] = 1, [WGSL_U32] = 2};
    return operator_opcodes[op - WGSL_TIMES][columns[scalar]];
}

static rf_ref build_by_columns(wgsl_builder *w, uint32_t op, const wgsl_type *type, rf_ref left,
                               rf_ref right)
{
    rf_ref columns[4];
    for (uint32_t i = 0; i < type->columns; i++) {
        rf_ref args[2] = {rf_extract(&w->b, left, i)};
        args[1] = right ? rf_extract(&w->b, right, i) : RF_NONE;
        columns[i] =
            rf_emit(&w->b, op, wgsl_ir_type(w, wgsl_part_type(type, 0)), args, right ? 2 : 1);
    }
    return rf_wgsl_construct(w, type, columns, type->columns);
}

static rf_ref build_integer_division(wgsl_builder *w, uint32_t op, rf_ref left, rf_ref right)
{
    rf_builder *b = &w->b;
    if (!w->skips.unchecked_division)
        right = rf_guard_divisor(b, &w->bounds, left, right);
    if (op != OpSRem || w->writes_wgsl ||
        (rf_upper_bound(&w->bounds, w->m, left) | rf_upper_bound(&w->bounds, w->m, right)) <=
            INT32_MAX)
        return rf_binary_op(b, op, left, right);
    /* Vulkan leaves the remainder of a negative number undefined. */
    return rf_binary_op(b, OpISub, left,
                        rf_binary_op(b, OpIMul, rf_binary_op(b, OpSDiv, left, right), right));
}

rf_ref rf_wgsl_build_operator(wgsl_builder *w, const wgsl_expr *expr, rf_ref left, rf_ref right)
{
    static const uint16_t products[3][3] = {
        {OpFMul, OpVectorTimesScalar, OpMatrixTimesScalar},
        {OpVectorTimesScalar, OpFMul, OpVectorTimesMatrix},
        {OpMatrixTimesScalar, OpMatrixTimesVector, OpMatrixTimesMatrix},
    };
    const wgsl_type *first = expr->operands->type, *second = expr->operands->next->type;
    uint32_t op = rf_wgsl_operator_opcode(expr->op, first->scalar);
    rf_ref type = wgsl_ir_type(w, expr->type);
    w->b.place = (int32_t)expr->at + 1;
    if (op == OpFMul) {
        bool swaps = first->kind == WGSL_SCALAR && second->kind != WGSL_SCALAR;
        return RF_EMIT(&w->b, products[first->kind][second->kind], type, swaps ? right : left,
                       swaps ? left : right);
    }
    if (first->kind == WGSL_MATRIX)
        return build_by_columns(w, op, first, left, right);
    if (first->rows < second->rows)
        left = rf_splat(&w->b, left, second->rows);
    else if (second->rows < first->rows)
        right = rf_splat(&w->b, right, first->rows);
    if ((expr->op == WGSL_DIVIDE || expr->op == WGSL_REMAINDER) && first->scalar < WGSL_F32)
        return build_integer_division(w, op, left, right);
    if (wgsl_is_shift(expr->op) && !w->skips.unchecked_shifts)
        right = rf_guard_shift_count(&w->b, &w->bounds, right);
    return RF_EMIT(&w->b, op, type, left, right);
}

/* Whether it costs less than a branch would, and touches no memory but the function's own. */
static bool is_cheap_operand(const wgsl_expr *expr)
{
    if (expr->value || expr->kind == WGSL_DECLARED)
        return expr->space <= WGSL_FUNCTION_SPACE;
    if (expr->depth > 3 || expr->kind == WGSL_INDEX || expr->kind > WGSL_SWIZZLE ||
        expr->space > WGSL_FUNCTION_SPACE ||
        (expr->kind == WGSL_BINARY && (expr->op == WGSL_DIVIDE || expr->op == WGSL_REMAINDER)))
        return false;
    return is_cheap_operand(expr->operands) &&
           (expr->kind != WGSL_BINARY || is_cheap_operand(expr->operands->next));
}

static RF_RARE rf_ref build_short_circuit(wgsl_builder *w, const wgsl_expr *expr, rf_ref left)
{
    rf_builder *b = &w->b;
    bool is_and = expr->op == WGSL_AND_AND;
    uint32_t bounds = w->bounds.count;
    rf_variable result = rf_new_scoped_variable(b, RF_BOOL, NULL);
    rf_set(b, result, rf_bool(!is_and));
    rf_begin_if(b, left, 0);
    if (!is_and)
        rf_begin_else(b);
    rf_learn_bounds(&w->bounds, w->m, left, is_and, RF_NONE);
    rf_set(b, result, rf_wgsl_build_value(w, expr->operands->next));
    rf_end(b);
    w->bounds.count = bounds;
    return rf_take(b, result);
}

static RF_RARE rf_ref build_binary_expr(wgsl_builder *w, const wgsl_expr *expr)
{
    rf_ref left = rf_wgsl_build_value(w, expr->operands);
    if (expr->op >= WGSL_AND_AND && !is_cheap_operand(expr->operands->next))
        return build_short_circuit(w, expr, left);
    return rf_wgsl_build_operator(w, expr, left, rf_wgsl_build_value(w, expr->operands->next));
}

static RF_RARE rf_ref build_unary_expr(wgsl_builder *w, const wgsl_expr *expr)
{
    uint32_t op = expr->op == WGSL_NOT             ? OpLogicalNot
                  : expr->op == WGSL_COMPLEMENT    ? OpNot
                  : expr->type->scalar == WGSL_I32 ? OpSNegate
                                                   : OpFNegate;
    return rf_unary(&w->b, op, rf_wgsl_build_value(w, expr->operands));
}

static rf_ref build_conversion(wgsl_builder *w, const wgsl_type *from, const wgsl_type *to,
                               rf_ref value)
{
    rf_ref type = wgsl_ir_type(w, to);
    bool from_float = wgsl_is_in(from->scalar, WGSL_FLOATS),
         to_float = wgsl_is_in(to->scalar, WGSL_FLOATS);
    if (from == to)
        return value;
    if (to->kind == WGSL_MATRIX)
        return build_by_columns(w, OpFConvert, to, value, RF_NONE);
    if (to->scalar == WGSL_BOOL)
        return rf_compare(&w->b, from_float ? OpFUnordNotEqual : OpINotEqual, value,
                          wgsl_zero(w, from));
    if (from->scalar == WGSL_BOOL) {
        rf_ref one = to_float ? rf_float_constant(w->m, type, 1) : rf_constant(w->m, type, 1);
        return rf_select(&w->b, value, one, wgsl_zero(w, to));
    }
    if (to_float)
        return RF_EMIT(&w->b,
                       from_float                 ? OpFConvert
                       : from->scalar == WGSL_I32 ? OpConvertSToF
                                                  : OpConvertUToF,
                       type, value);
    if (!from_float)
        return rf_bitcast(&w->b, type, value);
    if (!w->skips.unchecked_conversions)
        value = rf_guard_float_range(
            &w->b, rf_conversion_range(w->m, rf_type_of(w->m, value), type), value);
    return RF_EMIT(&w->b, to->scalar == WGSL_I32 ? OpConvertFToS : OpConvertFToU, type, value);
}

static RF_RARE rf_ref build_constructor(wgsl_builder *w, const wgsl_expr *expr)
{
    const wgsl_type *type = expr->type, *first = expr->operands->type;
    rf_ref *parts = RF_NEW_RAW(w->program->arena, rf_ref, expr->index), *part = parts;
    for (const wgsl_expr *argument = expr->operands; argument; argument = argument->next)
        *part++ = rf_wgsl_build_value(w, argument);
    if (wgsl_is_numeric(type) && expr->index == 1)
        return first->kind == type->kind ? build_conversion(w, first, type, *parts)
                                         : rf_splat(&w->b, *parts, type->rows);
    if (type->kind != WGSL_MATRIX || first->kind == WGSL_VECTOR)
        return rf_wgsl_construct(w, type, parts, expr->index);
    for (size_t i = 0; i < type->columns; i++)
        parts[i] =
            rf_wgsl_construct(w, wgsl_part_type(type, 0), parts + i * type->rows, type->rows);
    return rf_wgsl_construct(w, type, parts, type->columns);
}

rf_ref rf_wgsl_build_swizzle(wgsl_builder *w, const wgsl_expr *swizzle, rf_ref vector)
{
    rf_ref args[6] = {vector, vector};
    for (uint32_t i = 0; i < swizzle->type->rows; i++)
        args[2 + i] = (rf_ref)(swizzle->index >> 2 * i & 3);
    return rf_emit(&w->b, OpVectorShuffle, wgsl_ir_type(w, swizzle->type), args,
                   2 + swizzle->type->rows);
}

/* Whether a part of a value is chosen in a way that only memory allows. */
static bool is_indexed_late(const wgsl_expr *expr)
{
    for (; !expr->value && (expr->kind == WGSL_INDEX || expr->kind == WGSL_MEMBER);
         expr = expr->operands)
        if (expr->kind == WGSL_INDEX && !expr->operands->next->value &&
            expr->operands->type->kind != WGSL_VECTOR)
            return true;
    return false;
}

static RF_RARE rf_ref load_reference(wgsl_builder *w, const wgsl_expr *expr)
{
    wgsl_place place;
    rf_wgsl_build_place(w, expr, &place);
    return rf_wgsl_load(w, &place);
}

static RF_RARE rf_ref build_access(wgsl_builder *w, const wgsl_expr *expr)
{
    if (expr->space || is_indexed_late(expr))
        return load_reference(w, expr);
    const wgsl_expr *whole = expr->operands, *index = whole->next;
    if (whole->kind == WGSL_DECLARED &&
        wgsl_slot_of(w, whole->decl)->place.kind == WGSL_IN_VARIABLES)
        return rf_get(&w->b, (rf_variable)wgsl_slot_of(w, whole->decl)->place.base + expr->index);
    rf_ref value = rf_wgsl_build_value(w, whole), type = wgsl_ir_type(w, expr->type);
    if (expr->kind == WGSL_MEMBER || index->value)
        return RF_EMIT(&w->b, OpCompositeExtract, type, value,
                       expr->kind == WGSL_MEMBER ? (rf_ref)expr->index
                                                 : (rf_ref)index->value->at[0].i);
    return RF_EMIT(&w->b, OpVectorExtractDynamic, type, value,
                   rf_wgsl_build_index(w, index, &(wgsl_place){.type = whole->type}));
}

static RF_RARE rf_ref build_swizzle_expr(wgsl_builder *w, const wgsl_expr *expr)
{
    const wgsl_expr *whole = expr->operands;
    return rf_wgsl_build_swizzle(w, expr,
                                 whole->type->kind == WGSL_POINTER ? load_reference(w, whole)
                                                                   : rf_wgsl_build_value(w, whole));
}

static rf_ref build_declared(wgsl_builder *w, const wgsl_expr *expr)
{
    const wgsl_slot *slot = wgsl_slot_of(w, expr->decl);
    return slot->value ? slot->value : rf_wgsl_load(w, &slot->place);
}

/* Its larger cases are kept out of line, so that a name or a constant saves no registers. */
rf_ref rf_wgsl_build_value(wgsl_builder *w, const wgsl_expr *expr)
{
    if (expr->value)
        return wgsl_ir_constant(w, expr->value);
    switch (expr->kind) {
    case WGSL_DECLARED:
        return build_declared(w, expr);
    case WGSL_UNARY:
        return build_unary_expr(w, expr);
    case WGSL_BINARY:
        return build_binary_expr(w, expr);
    case WGSL_SWIZZLE:
        return build_swizzle_expr(w, expr);
    case WGSL_FUNCTION_CALL:
        return rf_wgsl_build_call(w, expr);
    case WGSL_BUILTIN_CALL:
        return expr->overload->textures ? rf_wgsl_build_texture_call(w, expr)
                                        : rf_wgsl_build_builtin(w, expr);
    case WGSL_CONSTRUCTOR:
        return build_constructor(w, expr);
    default:
        return build_access(w, expr);
    }
}
