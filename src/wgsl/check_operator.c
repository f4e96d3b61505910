/* The types of unary and binary operators. */
#include "wgsl/builtins.h"
#include "wgsl/check.h"

static _Noreturn void refuse_operands(wgsl_program *program, const wgsl_expr *expr)
{
    const wgsl_expr *left = expr->operands, *right = left->next;
    rf_wgsl_report(program, RF_ERROR, expr->at, "the operator '%s' does not take %s",
                   rf_wgsl_token_text(expr->op), rf_wgsl_argument_types(program, expr));
    if (right && wgsl_is_numeric(left->type) && wgsl_is_numeric(right->type) &&
        !wgsl_is_shift(expr->op) &&
        !(wgsl_conversions(left->type->scalar) & wgsl_conversions(right->type->scalar)))
        rf_wgsl_report(program, RF_NOTE, right->at,
                       "both sides need the same scalar type; convert one of them");
    rf_wgsl_stop(program);
}

/* clang-format off */
static const uint8_t operator_scalars[WGSL_TOKEN_COUNT] = {
    [WGSL_TIMES] = WGSL_NUMBERS, WGSL_NUMBERS, WGSL_NUMBERS, WGSL_NUMBERS, WGSL_NUMBERS,
    [WGSL_AND] = WGSL_INTS | WGSL_BOOLS, WGSL_INTS | WGSL_BOOLS,
    [WGSL_XOR] = WGSL_INTS, WGSL_INTS, WGSL_INTS,
    [WGSL_EQUAL] = WGSL_SCALARS, WGSL_SCALARS,
    [WGSL_LESS] = WGSL_NUMBERS, WGSL_NUMBERS, WGSL_NUMBERS, WGSL_NUMBERS,
    [WGSL_AND_AND] = WGSL_BOOLS, WGSL_BOOLS,
};
/* clang-format on */

void rf_wgsl_check_unary(wgsl_checker *checker, wgsl_expr *expr)
{
    unsigned scalars = expr->op == WGSL_MINUS ? WGSL_SIGNED
                       : expr->op == WGSL_NOT ? WGSL_BOOLS
                                              : WGSL_INTS;
    rf_wgsl_check_operands(checker, expr);
    expr->type = expr->operands->type;
    if (expr->type->kind > WGSL_VECTOR || !wgsl_is_in(expr->type->scalar, scalars))
        refuse_operands(checker->program, expr);
    rf_wgsl_fold(checker->program, expr);
}

static const wgsl_type *matrix_operator_shape(unsigned op, const wgsl_type *left,
                                              const wgsl_type *right)
{
    if (op == WGSL_PLUS || op == WGSL_MINUS)
        return left->rows == right->rows && left->columns == right->columns ? left : NULL;
    if (op != WGSL_TIMES)
        return NULL;
    if (left->kind == WGSL_SCALAR || right->kind == WGSL_SCALAR)
        return left->kind == WGSL_SCALAR ? right : left;
    if (left->kind == WGSL_VECTOR)
        return left->rows == right->rows ? wgsl_vector(WGSL_F32, right->columns) : NULL;
    return left->columns == right->rows ? wgsl_matrix(WGSL_F32, right->columns, left->rows) : NULL;
}

/* A type with the result's rows and columns, or null if the operator does not take these. */
static const wgsl_type *operator_shape(unsigned op, const wgsl_type *left, const wgsl_type *right)
{
    unsigned larger = RF_MAX(left->kind, right->kind);
    if (larger >= WGSL_MATRIX)
        return larger == WGSL_MATRIX ? matrix_operator_shape(op, left, right) : NULL;
    if (left->rows == right->rows)
        return op >= WGSL_AND_AND && larger == WGSL_VECTOR ? NULL : left;
    if (op > WGSL_MINUS || left->kind == right->kind)
        return NULL;
    return left->kind == WGSL_VECTOR ? left : right;
}

void rf_wgsl_resolve_binary(wgsl_program *program, wgsl_expr *expr)
{
    wgsl_expr *left = expr->operands, *right = left->next;
    const wgsl_type *shape = operator_shape(expr->op, left->type, right->type);
    unsigned scalars = operator_scalars[expr->op] & wgsl_conversions(left->type->scalar);
    bool is_shift = wgsl_is_shift(expr->op);
    if (!is_shift)
        scalars &= wgsl_conversions(right->type->scalar);
    else if (!wgsl_is_in(WGSL_U32, wgsl_conversions(right->type->scalar)))
        scalars = 0;
    if (expr->stage != WGSL_CONST_STAGE)
        scalars &= ~WGSL_ABSTRACTS;
    if (!shape || !scalars)
        refuse_operands(program, expr);

    unsigned scalar = wgsl_best_scalar(scalars);
    wgsl_convert_scalar(program, left, scalar);
    wgsl_convert_scalar(program, right, is_shift ? WGSL_U32 : scalar);
    expr->type =
        wgsl_matrix(wgsl_is_comparison(expr->op) ? WGSL_BOOL : scalar, shape->columns, shape->rows);
    if (right->value && scalar < WGSL_ABSTRACT_FLOAT)
        rf_wgsl_check_right_operand(program, expr);
    if (left->value && right->value)
        rf_wgsl_fold(program, expr);
}

/* What `&&` or `||` is known to skip must have the right types, but is not evaluated. */
static RF_RARE void check_short_circuit(wgsl_checker *checker, wgsl_expr *expr)
{
    wgsl_program *program = checker->program;
    wgsl_expr *left = expr->operands, *right = left->next;
    bool is_bool = rf_wgsl_check_value(checker, left) == wgsl_scalar_type(WGSL_BOOL);
    bool skips = is_bool && left->value && left->value->at[0].i == (expr->op == WGSL_OR_OR);
    program->unevaluated += skips;
    checker->branches++;
    rf_wgsl_check_value(checker, right);
    checker->branches--;
    program->unevaluated -= skips;
    expr->stage = skips ? left->stage : RF_MAX(left->stage, right->stage);
    rf_wgsl_resolve_binary(program, expr);
    if (skips)
        expr->value = left->value;
}

void rf_wgsl_check_binary(wgsl_checker *checker, wgsl_expr *expr)
{
    if (expr->op >= WGSL_AND_AND) {
        check_short_circuit(checker, expr);
        return;
    }
    wgsl_expr *left = expr->operands, *right = left->next;
    rf_wgsl_check_value(checker, left);
    rf_wgsl_check_value(checker, right);
    expr->stage = RF_MAX(left->stage, right->stage);
    rf_wgsl_resolve_binary(checker->program, expr);
}
