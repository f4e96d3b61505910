/* The values of operators, constructors and accesses whose operands are known. */
#include "wgsl/fold.h"

wgsl_value *rf_wgsl_zero(wgsl_program *program, const wgsl_type *type)
{
    size_t parts = (size_t)type->rows * type->columns;
    wgsl_value *zero =
        rf_allocate_zeroed(program->arena, 1, sizeof *zero + parts * sizeof(wgsl_part));
    zero->type = type;
    zero->is_zero = !parts;
    return zero;
}

wgsl_value *rf_wgsl_part(wgsl_program *program, const wgsl_value *whole, uint32_t index)
{
    const wgsl_type *type = wgsl_part_type(whole->type, index);
    if (!wgsl_is_numeric(whole->type))
        return whole->is_zero ? rf_wgsl_zero(program, type) : whole->at[index].value;
    wgsl_value *part = wgsl_new_value(program, type);
    memcpy(part->at, whole->at + (size_t)index * type->rows, type->rows * sizeof(wgsl_part));
    return part;
}

wgsl_value *rf_wgsl_convert(wgsl_program *program, wgsl_value *value, const wgsl_type *type,
                            uint32_t at)
{
    if (value->type == type)
        return value;
    if (value->converted && value->converted->type == type)
        return value->converted;
    if (program->unevaluated || value->is_zero)
        return rf_wgsl_zero(program, type);
    wgsl_value *result = wgsl_new_value(program, type);
    for (uint32_t i = 0; i < type->rows * type->columns; i++)
        result->at[i] =
            rf_wgsl_cast((wgsl_math){program, at, type->scalar}, value->type->scalar, value->at[i]);
    for (uint32_t i = 0; !wgsl_is_numeric(type) && i < type->count; i++)
        result->at[i].value =
            rf_wgsl_convert(program, value->at[i].value, wgsl_part_type(type, i), at);
    return value->converted = result;
}

wgsl_part rf_wgsl_dot(wgsl_math math, const wgsl_part *left, uint32_t left_step,
                      const wgsl_part *right, uint32_t count)
{
    wgsl_part sum = rf_wgsl_calculate(math, WGSL_TIMES, left[0], right[0]);
    for (size_t i = 1; i < count; i++)
        sum = rf_wgsl_calculate(math, WGSL_PLUS, sum,
                                rf_wgsl_calculate(math, WGSL_TIMES, left[i * left_step], right[i]));
    return sum;
}

/* A vector is a row on the left, and a column on the right. */
static void multiply_matrices(wgsl_math math, const wgsl_value *left, const wgsl_value *right,
                              wgsl_value *product)
{
    size_t rows = left->type->kind == WGSL_MATRIX ? left->type->rows : 1, inner = right->type->rows;
    for (size_t column = 0; column < right->type->columns; column++)
        for (size_t row = 0; row < rows; row++)
            product->at[column * rows + row] = rf_wgsl_dot(
                math, left->at + row, (uint32_t)rows, right->at + column * inner, (uint32_t)inner);
}

static wgsl_value *fold_binary_expr(wgsl_program *program, const wgsl_expr *expr)
{
    const wgsl_value *left = expr->operands->value, *right = expr->operands->next->value;
    wgsl_math math = {program, expr->at, left->type->scalar};
    wgsl_value *result = wgsl_new_value(program, expr->type);
    if (expr->op == WGSL_TIMES && left->type->kind + right->type->kind > WGSL_MATRIX) {
        multiply_matrices(math, left, right, result);
        return result;
    }
    for (uint32_t i = 0; i < expr->type->rows * expr->type->columns; i++)
        result->at[i] =
            rf_wgsl_calculate(math, expr->op, wgsl_component(left, i), wgsl_component(right, i));
    return result;
}

static wgsl_value *fold_unary_expr(wgsl_program *program, const wgsl_expr *expr)
{
    wgsl_value *result = wgsl_new_value(program, expr->type);
    unsigned scalar = expr->type->scalar;
    for (uint32_t i = 0; i < expr->type->rows; i++) {
        wgsl_part x = expr->operands->value->at[i];
        if (wgsl_is_in(scalar, WGSL_FLOATS))
            result->at[i].f = -x.f;
        else if (expr->op == WGSL_NOT)
            result->at[i].i = !x.i;
        else
            result->at[i] =
                rf_wgsl_wrap(scalar, expr->op == WGSL_MINUS ? 0 - (uint64_t)x.i : ~(uint64_t)x.i);
    }
    return result;
}

static wgsl_value *fold_constructor(wgsl_program *program, const wgsl_expr *expr)
{
    const wgsl_type *type = expr->type;
    const wgsl_expr *first = expr->operands;
    if (!first)
        return rf_wgsl_zero(program, type);
    if (wgsl_is_numeric(type) && !first->next && first->type->kind == type->kind)
        return rf_wgsl_convert(program, first->value, type, expr->at);
    wgsl_value *result = wgsl_new_value(program, type);
    uint32_t count = 0;
    for (const wgsl_expr *part = first; part; part = part->next) {
        if (!wgsl_is_numeric(type))
            result->at[count++].value = part->value;
        for (uint32_t i = 0; wgsl_is_numeric(type) && i < part->type->rows; i++)
            result->at[count++] = part->value->at[i];
    }
    while (count < type->rows)
        result->at[count++] = result->at[0];
    return result;
}

static wgsl_value *fold_swizzle(wgsl_program *program, const wgsl_expr *expr)
{
    wgsl_value *result = wgsl_new_value(program, expr->type);
    for (uint32_t i = 0; i < expr->type->rows; i++)
        result->at[i] = expr->operands->value->at[expr->index >> 2 * i & 3];
    return result;
}

static void check_known_index(wgsl_program *program, const wgsl_expr *index, const wgsl_type *whole)
{
    int64_t i = index->value->at[0].i;
    if (i < 0 || (whole->count && i >= whole->count))
        rf_wgsl_fail(program, index->at, "the index %lld is out of the bounds of '%s'",
                     (long long)i, rf_wgsl_type_name(program, whole));
}

void rf_wgsl_check_right_operand(wgsl_program *program, const wgsl_expr *expr)
{
    const wgsl_expr *left = expr->operands, *right = left->next;
    if (!right->value || program->unevaluated || !wgsl_is_in(right->type->scalar, WGSL_INTS))
        return;
    if (expr->kind == WGSL_INDEX) {
        check_known_index(program, right,
                          left->type->kind == WGSL_POINTER ? left->type->element : left->type);
        return;
    }
    for (uint32_t i = 0; i < right->type->rows; i++) {
        long long number = right->value->at[i].i;
        if ((expr->op == WGSL_DIVIDE || expr->op == WGSL_REMAINDER) && !number)
            rf_wgsl_fail(program, expr->at, "integer division by zero");
        if (wgsl_is_shift(expr->op) && number >= 32 && left->type->scalar != WGSL_ABSTRACT_INT)
            rf_wgsl_fail(program, expr->at,
                         "the shift count %lld must be less than the 32 bits of '%s'", number,
                         rf_wgsl_type_name(program, left->type));
    }
}

void rf_wgsl_fold(wgsl_program *program, wgsl_expr *expr)
{
    for (const wgsl_expr *operand = expr->operands; operand; operand = operand->next)
        if (!operand->value)
            return;
    if (program->unevaluated)
        expr->value = rf_wgsl_zero(program, expr->type);
    else if (expr->kind == WGSL_CONSTRUCTOR)
        expr->value = fold_constructor(program, expr);
    else if (expr->kind == WGSL_UNARY)
        expr->value = fold_unary_expr(program, expr);
    else if (expr->kind == WGSL_BINARY)
        expr->value = fold_binary_expr(program, expr);
    else if (expr->kind == WGSL_BUILTIN_CALL)
        expr->value = rf_wgsl_fold_builtin(program, expr);
    else if (expr->kind == WGSL_SWIZZLE)
        expr->value = fold_swizzle(program, expr);
    else if (expr->kind == WGSL_MEMBER)
        expr->value = rf_wgsl_part(program, expr->operands->value, expr->index);
    else
        expr->value = rf_wgsl_part(program, expr->operands->value,
                                   (uint32_t)expr->operands->next->value->at[0].i);
}
