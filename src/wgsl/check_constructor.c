/* Calls of a type: zero values, conversions, and values made of parts. */
#include "wgsl/builtins.h"
#include "wgsl/check.h"

static _Noreturn void refuse_constructor(wgsl_program *program, const wgsl_expr *call,
                                         const char *type, const char *reason)
{
    rf_wgsl_fail(program, call->at, "no matching constructor for '%s%s': %s", type,
                 rf_wgsl_argument_types(program, call), reason);
}

/* The scalars that all the arguments convert to. */
static unsigned common_scalars(const wgsl_expr *call)
{
    unsigned scalars = WGSL_SCALARS;
    for (const wgsl_expr *argument = call->operands; argument; argument = argument->next)
        scalars &= wgsl_is_numeric(argument->type) ? wgsl_conversions(argument->type->scalar) : 0;
    return scalars;
}

static bool is_conversion(const wgsl_expr *call, const wgsl_type *shape)
{
    const wgsl_expr *first = call->operands;
    return !first->next && first->type->rows == shape->rows &&
           first->type->columns == shape->columns;
}

static bool parts_make_shape(const wgsl_expr *call, const wgsl_type *shape)
{
    const wgsl_type *first = call->operands->type;
    uint32_t count = 0;
    for (const wgsl_expr *argument = call->operands; argument; argument = argument->next) {
        const wgsl_type *part = argument->type;
        if (part->kind > WGSL_VECTOR || (shape->kind == WGSL_MATRIX && part->rows != first->rows))
            return false;
        count += part->rows;
    }
    if (shape->kind == WGSL_MATRIX)
        return count == shape->rows * shape->columns &&
               (first->rows == 1 || first->rows == shape->rows);
    return count == shape->rows || count == 1;
}

/* `shape` is the type itself unless its scalar is to be inferred. */
static void check_numeric_constructor(wgsl_program *program, wgsl_expr *call,
                                      const wgsl_type *shape, const char *inferred)
{
    unsigned scalars = common_scalars(call) & (!inferred                    ? 1U << shape->scalar
                                               : shape->kind == WGSL_MATRIX ? WGSL_FLOATS
                                                                            : WGSL_SCALARS);
    call->type = shape;
    if (!inferred && is_conversion(call, shape))
        return;
    if (!scalars || !(is_conversion(call, shape) || parts_make_shape(call, shape)))
        refuse_constructor(program, call, inferred ? inferred : rf_wgsl_type_name(program, shape),
                           scalars || shape->kind == WGSL_SCALAR
                               ? "the arguments do not add up to its components"
                               : "the arguments do not convert to its scalar type");
    unsigned scalar = wgsl_best_scalar(scalars);
    call->type = wgsl_matrix(scalar, shape->columns, shape->rows);
    for (wgsl_expr *argument = call->operands; argument; argument = argument->next)
        wgsl_convert_scalar(program, argument, scalar);
}

static const wgsl_type *infer_array_type(wgsl_program *program, const wgsl_expr *call)
{
    const wgsl_type *common = call->operands ? call->operands->type : NULL;
    for (const wgsl_expr *argument = call->operands; argument && common; argument = argument->next)
        if (!rf_wgsl_converts(argument->type, common))
            common = rf_wgsl_converts(common, argument->type) ? argument->type : NULL;
    if (!common)
        refuse_constructor(program, call, "array", "the arguments have no common type");
    return rf_wgsl_checked_array(program, common, call->index, NULL, call->at);
}

static void check_composite_constructor(wgsl_program *program, wgsl_expr *call)
{
    const wgsl_type *type = call->type;
    if (call->index != type->count)
        rf_wgsl_fail(program, call->at, "'%s' takes %u argument%s, but has %u",
                     rf_wgsl_type_name(program, type), type->count, type->count == 1 ? "" : "s",
                     call->index);
    if (call->index > WGSL_MAX_CONSTRUCTOR_ARGUMENTS)
        rf_wgsl_past_limit(program, call->at, "the number of elements",
                           WGSL_MAX_CONSTRUCTOR_ARGUMENTS);
    uint32_t i = 0;
    for (wgsl_expr *argument = call->operands; argument; argument = argument->next, i++)
        if (!rf_wgsl_convert_expr(program, argument, wgsl_part_type(type, i)))
            rf_wgsl_fail(program, argument->at, "argument %u of '%s' must be '%s', but is '%s'",
                         i + 1, rf_wgsl_type_name(program, type),
                         rf_wgsl_type_name(program, wgsl_part_type(type, i)),
                         rf_wgsl_type_name(program, argument->type));
}

/* For `vec3` or `mat2x2` with no template list: that shape, of abstract integers. */
static const wgsl_type *shape_to_infer(unsigned word)
{
    if (word >= WORD_vec2 && word <= WORD_vec4)
        return wgsl_vector(WGSL_ABSTRACT_INT, word - WORD_vec2 + 2);
    if (word >= WORD_mat2x2 && word <= WORD_mat4x4)
        return wgsl_matrix(WGSL_ABSTRACT_INT, (word - WORD_mat2x2) / 3 + 2,
                           (word - WORD_mat2x2) % 3 + 2);
    return NULL;
}

void rf_wgsl_check_constructor(wgsl_checker *checker, wgsl_expr *call)
{
    wgsl_program *program = checker->program;
    wgsl_expr *callee = call->callee;
    unsigned bare = callee->operands || callee->type ? WORD_NONE : wgsl_predeclared(callee);
    const wgsl_type *shape = shape_to_infer(bare);
    call->kind = WGSL_CONSTRUCTOR;
    call->type = shape || bare == WORD_array ? shape : rf_wgsl_check_type(checker, callee);
    rf_wgsl_check_operands(checker, call);
    if (!call->type)
        call->type = infer_array_type(program, call);
    if (!wgsl_is_constructible(call->type))
        rf_wgsl_fail(program, call->at, "the type '%s' has no constructor",
                     rf_wgsl_type_name(program, call->type));
    if (call->type->flags & WGSL_HAS_LONG_ARRAY)
        rf_wgsl_check_storable(program, call->type, WGSL_FUNCTION_SPACE, WGSL_READ_WRITE, call->at);

    if (call->operands && wgsl_is_numeric(call->type))
        check_numeric_constructor(program, call, call->type, shape ? callee->name->text : NULL);
    else if (call->operands)
        check_composite_constructor(program, call);
    else if (shape && shape->kind == WGSL_MATRIX)
        refuse_constructor(program, call, callee->name->text,
                           "nothing says what its scalar type is");
    rf_wgsl_fold(program, call);
}
