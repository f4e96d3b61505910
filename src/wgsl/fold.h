/* Constant evaluation. Whatever WGSL makes an error in a const-expression is refused at `at`. */
#ifndef RF_WGSL_FOLD_H
#define RF_WGSL_FOLD_H

#include "base/bits.h"
#include "wgsl/tree.h"

#include <float.h>

static inline bool wgsl_int_fits(int64_t value, unsigned scalar)
{
    if (scalar == WGSL_I32)
        return value >= INT32_MIN && value <= INT32_MAX;
    return scalar != WGSL_U32 || (value >= 0 && value <= UINT32_MAX);
}

static inline double wgsl_largest_float(unsigned scalar)
{
    return scalar == WGSL_F32 ? FLT_MAX : scalar == WGSL_F16 ? 65504 : DBL_MAX;
}

static inline uint32_t wgsl_width(unsigned scalar)
{
    return wgsl_is_in(scalar, WGSL_ABSTRACTS) ? 64 : scalar == WGSL_F16 ? 16 : 32;
}

static inline double wgsl_round_float(double value, unsigned scalar)
{
    if (scalar == WGSL_F32 && value >= -FLT_MAX && value <= FLT_MAX)
        return (float)value;
    uint32_t width = wgsl_width(scalar);
    return width == 64 ? value : rf_float_value(rf_float_bits(value, width), width);
}

/* A component of a vector or matrix; a scalar stands for all of them. */
static inline wgsl_part wgsl_component(const wgsl_value *value, uint32_t i)
{
    return value->at[value->type->kind == WGSL_SCALAR ? 0 : i];
}

/* Arithmetic in one scalar type. */
typedef struct wgsl_math {
    wgsl_program *program;
    uint32_t at;
    unsigned scalar;
} wgsl_math;

/* fold_number.c */
wgsl_part rf_wgsl_calculate(wgsl_math, unsigned op, wgsl_part left, wgsl_part right);
/* Rounds the result of a function, which must be finite. */
wgsl_part rf_wgsl_finite(wgsl_math, double result, const char *function);
/* An integer with these low bits. */
wgsl_part rf_wgsl_wrap(unsigned scalar, uint64_t bits);
wgsl_part rf_wgsl_cast(wgsl_math to, unsigned from, wgsl_part);
uint64_t rf_wgsl_bits(unsigned scalar, wgsl_part);
const char *rf_wgsl_number_text(wgsl_program *, unsigned scalar, wgsl_part);

/* fold.c */
wgsl_value *rf_wgsl_zero(wgsl_program *, const wgsl_type *);
wgsl_value *rf_wgsl_part(wgsl_program *, const wgsl_value *, uint32_t index);
wgsl_value *rf_wgsl_convert(wgsl_program *, wgsl_value *, const wgsl_type *, uint32_t at);
/* The sum of the products of `count` parts, each `step` after the last. */
wgsl_part rf_wgsl_dot(wgsl_math, const wgsl_part *left, uint32_t left_step, const wgsl_part *right,
                      uint32_t count);
/* Gives a checked expression its value, if its operands have theirs. */
void rf_wgsl_fold(wgsl_program *, wgsl_expr *);
/* Refuses a known divisor, shift count or index that is wrong whatever the other operand is. */
void rf_wgsl_check_right_operand(wgsl_program *, const wgsl_expr *);

/* fold_builtin.c */
wgsl_value *rf_wgsl_fold_builtin(wgsl_program *, const wgsl_expr *);
/* The same for the arguments of a built-in function that are known. */
void rf_wgsl_check_known_arguments(wgsl_program *, const wgsl_expr *call);

#endif
