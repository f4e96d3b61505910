/* The values of built-in functions. Those that WGSL defines by a formula are computed by it, so
 * that an overflow on the way is an error as it is there. */
#include "wgsl/builtins.h"
#include "wgsl/fold.h"

#include <math.h>

typedef struct folded_call {
    wgsl_math math; /* In the first argument's scalar. */
    unsigned word;
    const wgsl_value *argument[4];
    wgsl_value *result;
} folded_call;

#define CALCULATE(call, x, op, y) rf_wgsl_calculate((call)->math, WGSL_##op, x, y)

static wgsl_part finite_result(const folded_call *call, double result)
{
    return rf_wgsl_finite(call->math, result, rf_wgsl_word_text(call->word));
}

static double clamp_between(double x, double low, double high)
{
    return fmin(fmax(x, low), high);
}

static double round_half_to_even(double x)
{
    return fabs(x - trunc(x)) == 0.5 ? 2 * round(x / 2) : round(x);
}

/* A function of one or two floats. A result that WGSL leaves undefined is NaN. */
static double float_function(unsigned word, double x, double y)
{
    const double pi = 3.14159265358979323846;
    /* clang-format off */
    switch (word) {
    case WORD_abs: return fabs(x);
    case WORD_acos: return acos(x);
    case WORD_acosh: return acosh(x);
    case WORD_asin: return asin(x);
    case WORD_asinh: return asinh(x);
    case WORD_atan: return atan(x);
    case WORD_atan2: return atan2(x, y);
    case WORD_atanh: return atanh(x);
    case WORD_ceil: return ceil(x);
    case WORD_cos: return cos(x);
    case WORD_cosh: return cosh(x);
    case WORD_degrees: return x * (180 / pi);
    case WORD_exp: return exp(x);
    case WORD_exp2: return exp2(x);
    case WORD_floor: return floor(x);
    case WORD_fract: return x - floor(x);
    case WORD_inverseSqrt: return x > 0 ? 1 / sqrt(x) : NAN;
    case WORD_log: return log(x);
    case WORD_log2: return log2(x);
    case WORD_pow: return x < 0 || (x == 0 && y <= 0) ? NAN : pow(x, y);
    case WORD_radians: return x * (pi / 180);
    case WORD_round: return round_half_to_even(x);
    case WORD_saturate: return clamp_between(x, 0, 1);
    case WORD_sign: return (x > 0) - (x < 0);
    case WORD_sin: return sin(x);
    case WORD_sinh: return sinh(x);
    case WORD_sqrt: return sqrt(x);
    case WORD_step: return x <= y;
    case WORD_tan: return tan(x);
    case WORD_tanh: return tanh(x);
    default: return trunc(x);
    }
    /* clang-format on */
}

static uint64_t reversed_bits(uint64_t bits)
{
    uint64_t reversed = 0;
    for (int i = 0; i < 32; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

static int64_t integer_function(const folded_call *call, const wgsl_part x[4])
{
    uint64_t bits = (uint32_t)x[0].i;
    switch (call->word) {
    case WORD_abs:
        return x[0].i < 0 && x[0].i != INT64_MIN ? -x[0].i : x[0].i;
    case WORD_sign:
        return (x[0].i > 0) - (x[0].i < 0);
    case WORD_countLeadingZeros:
        return 31 - rf_highest_one(bits);
    case WORD_countTrailingZeros:
        return RF_MIN(rf_lowest_one(bits), 32);
    case WORD_countOneBits:
        return rf_count_ones(bits);
    case WORD_firstLeadingBit:
        return rf_highest_one((uint64_t)(x[0].i < 0 ? ~x[0].i : x[0].i));
    case WORD_firstTrailingBit:
        return bits ? (int64_t)rf_lowest_one(bits) : -1;
    case WORD_reverseBits:
        return (int64_t)reversed_bits(bits);
    case WORD_extractBits:
        bits = bits >> x[1].i & rf_low_bits((uint32_t)x[2].i);
        return call->math.scalar == WGSL_I32 && x[2].i ? rf_sign_extend(bits, (uint32_t)x[2].i)
                                                       : (int64_t)bits;
    default: {
        uint64_t field = rf_low_bits((uint32_t)x[3].i) << x[2].i;
        return (int64_t)((bits & ~field) | ((uint64_t)x[1].i << x[2].i & field));
    }
    }
}

static wgsl_part extreme_of(const folded_call *call, unsigned comparison, wgsl_part x, wgsl_part y)
{
    return rf_wgsl_calculate(call->math, comparison, y, x).i ? y : x;
}

static wgsl_part fold_smoothstep(const folded_call *call, const wgsl_part x[4])
{
    double t = CALCULATE(call, CALCULATE(call, x[2], MINUS, x[0]), DIVIDE,
                         CALCULATE(call, x[1], MINUS, x[0]))
                   .f;
    t = clamp_between(t, 0, 1);
    return finite_result(call, t * t * (3 - 2 * t));
}

static wgsl_part fold_component(const folded_call *call, const wgsl_part x[4])
{
    switch (call->word) {
    case WORD_select:
        return x[x[2].i];
    case WORD_min:
        return extreme_of(call, WGSL_LESS, x[0], x[1]);
    case WORD_max:
        return extreme_of(call, WGSL_GREATER, x[0], x[1]);
    case WORD_clamp:
        return extreme_of(call, WGSL_LESS, extreme_of(call, WGSL_GREATER, x[0], x[1]), x[2]);
    case WORD_fma:
        return CALCULATE(call, CALCULATE(call, x[0], TIMES, x[1]), PLUS, x[2]);
    case WORD_mix: {
        wgsl_part rest = CALCULATE(call, (wgsl_part){.f = 1}, MINUS, x[2]);
        return CALCULATE(call, CALCULATE(call, x[0], TIMES, rest), PLUS,
                         CALCULATE(call, x[1], TIMES, x[2]));
    }
    case WORD_smoothstep:
        return fold_smoothstep(call, x);
    case WORD_ldexp:
        return finite_result(call, ldexp(x[0].f, (int)RF_MAX(x[1].i, -4096)));
    case WORD_quantizeToF16:
        return rf_wgsl_cast((wgsl_math){call->math.program, call->math.at, WGSL_F16}, WGSL_F32,
                            x[0]);
    default:
        if (wgsl_is_in(call->math.scalar, WGSL_FLOATS))
            return finite_result(call, float_function(call->word, x[0].f, x[1].f));
        return rf_wgsl_wrap(call->math.scalar, (uint64_t)integer_function(call, x));
    }
}

static void fold_componentwise(const folded_call *call)
{
    for (uint32_t i = 0; i < call->result->type->rows; i++) {
        wgsl_part x[4] = {{0}};
        for (uint32_t n = 0; n < 4 && call->argument[n]; n++)
            x[n] = wgsl_component(call->argument[n], i);
        call->result->at[i] = fold_component(call, x);
    }
}

static wgsl_part dot_of(const folded_call *call, const wgsl_part *x, const wgsl_part *y)
{
    return rf_wgsl_dot(call->math, x, 1, y, call->argument[0]->type->rows);
}

static wgsl_part length_of(const folded_call *call, const wgsl_part *x)
{
    bool is_scalar = call->argument[0]->type->kind == WGSL_SCALAR;
    return finite_result(call, is_scalar ? fabs(x->f) : sqrt(dot_of(call, x, x).f));
}

/* out = a * x - b * y */
static void combine_vectors(const folded_call *call, double a, wgsl_part b, wgsl_part *out)
{
    const wgsl_value *x = call->argument[0], *y = call->argument[1];
    for (uint32_t i = 0; i < x->type->rows; i++)
        out[i] = CALCULATE(call, CALCULATE(call, (wgsl_part){.f = a}, TIMES, x->at[i]), MINUS,
                           CALCULATE(call, b, TIMES, y->at[i]));
}

static void fold_refract(const folded_call *call)
{
    double eta = call->argument[2]->at[0].f;
    double cosine = dot_of(call, call->argument[1]->at, call->argument[0]->at).f;
    double k = finite_result(call, 1 - eta * eta * (1 - cosine * cosine)).f;
    if (k >= 0)
        combine_vectors(call, eta, finite_result(call, eta * cosine + sqrt(k)), call->result->at);
}

/* Of the columns from `column` on, and the set of `rows`. */
static wgsl_part minor_determinant(const folded_call *call, uint32_t column, unsigned rows)
{
    const wgsl_value *matrix = call->argument[0];
    wgsl_part sum = {.f = !rows};
    for (unsigned rest = rows, op = WGSL_PLUS; rest;
         rest &= rest - 1, op = WGSL_PLUS + WGSL_MINUS - op) {
        uint32_t row = rf_lowest_one(rest);
        wgsl_part others = minor_determinant(call, column + 1, rows & ~(1U << row));
        sum = rf_wgsl_calculate(
            call->math, op, sum,
            CALCULATE(call, matrix->at[column * matrix->type->rows + row], TIMES, others));
    }
    return sum;
}

static wgsl_part fold_geometric_component(const folded_call *call, uint32_t i)
{
    const wgsl_value *x = call->argument[0], *y = call->argument[1];
    uint32_t next = (i + 1) % 3, last = (i + 2) % 3;
    wgsl_part vector[4];
    switch (call->word) {
    case WORD_cross:
        return CALCULATE(call, CALCULATE(call, x->at[next], TIMES, y->at[last]), MINUS,
                         CALCULATE(call, x->at[last], TIMES, y->at[next]));
    case WORD_determinant:
        return minor_determinant(call, 0, (1U << x->type->rows) - 1);
    case WORD_distance:
        combine_vectors(call, 1, (wgsl_part){.f = 1}, vector);
        return length_of(call, vector);
    case WORD_dot:
        return dot_of(call, x->at, y->at);
    case WORD_faceForward:
        return (wgsl_part){.f = dot_of(call, y->at, call->argument[2]->at).f < 0 ? x->at[i].f
                                                                                 : -x->at[i].f};
    case WORD_length:
        return length_of(call, x->at);
    case WORD_normalize:
        return CALCULATE(call, x->at[i], DIVIDE, length_of(call, x->at));
    case WORD_reflect:
        combine_vectors(call, 1, finite_result(call, 2 * dot_of(call, x->at, y->at).f), vector);
        return vector[i];
    default: /* transpose */
        return x->at[i % x->type->columns * x->type->rows + i / x->type->columns];
    }
}

static void fold_split(const folded_call *call)
{
    const wgsl_value *x = call->argument[0];
    for (uint32_t i = 0; i < 2; i++)
        call->result->at[i].value =
            wgsl_new_value(call->math.program, call->result->type->members[i].type);
    wgsl_part *fraction = call->result->at[0].value->at, *rest = call->result->at[1].value->at;
    for (uint32_t i = 0; i < x->type->rows; i++) {
        int exponent;
        fraction[i].f = frexp(x->at[i].f, &exponent);
        rest[i].i = exponent;
        if (call->word == WORD_modf)
            fraction[i].f = modf(x->at[i].f, &rest[i].f);
    }
}

static wgsl_part number_from_bits(const folded_call *call, unsigned scalar, uint64_t bits)
{
    wgsl_math math = {call->math.program, call->math.at, scalar};
    if (!wgsl_is_in(scalar, WGSL_FLOATS))
        return rf_wgsl_wrap(scalar, bits);
    uint32_t width = wgsl_width(scalar);
    return rf_wgsl_finite(math, rf_float_value(bits & rf_low_bits(width), width),
                          rf_wgsl_word_text(call->word));
}

static void fold_bitcast_call(const folded_call *call)
{
    const wgsl_type *from = call->argument[0]->type, *to = call->result->type;
    uint64_t bits[2] = {0};
    for (uint32_t i = 0, at = 0; i < from->rows; i++, at += wgsl_width(from->scalar))
        bits[at / 64] |= rf_wgsl_bits(from->scalar, call->argument[0]->at[i]) << at % 64;
    for (uint32_t i = 0, at = 0; i < to->rows; i++, at += wgsl_width(to->scalar))
        call->result->at[i] = number_from_bits(call, to->scalar, bits[at / 64] >> at % 64);
}

static bool is_snorm_function(unsigned word)
{
    return word == WORD_pack4x8snorm || word == WORD_pack2x16snorm || word == WORD_unpack4x8snorm ||
           word == WORD_unpack2x16snorm;
}

static int64_t pack_component(const folded_call *call, wgsl_part x, uint32_t width)
{
    bool is_signed = is_snorm_function(call->word) || call->math.scalar == WGSL_I32;
    int64_t most = (int64_t)rf_low_bits(width - is_signed);
    if (call->word == WORD_pack2x16float) {
        wgsl_math half = {call->math.program, call->math.at, WGSL_F16};
        return (int64_t)rf_wgsl_bits(WGSL_F16, rf_wgsl_cast(half, WGSL_F32, x));
    }
    if (call->math.scalar == WGSL_F32)
        return (int64_t)floor(0.5 + (double)most * clamp_between(x.f, -is_signed, 1));
    bool clamps = call->word == WORD_pack4xI8Clamp || call->word == WORD_pack4xU8Clamp;
    return clamps ? RF_MIN(RF_MAX(x.i, -most - 1), most) : x.i;
}

static wgsl_part unpack_component(const folded_call *call, uint64_t bits, uint32_t width)
{
    unsigned scalar = call->result->type->scalar;
    bool is_signed = is_snorm_function(call->word) || scalar == WGSL_I32;
    int64_t number = is_signed ? rf_sign_extend(bits, width) : (int64_t)(bits & rf_low_bits(width));
    if (call->word == WORD_unpack2x16float)
        return number_from_bits(call, WGSL_F16, bits);
    if (scalar != WGSL_F32)
        return (wgsl_part){number};
    return (wgsl_part){
        .f = (float)fmax((double)number / (double)rf_low_bits(width - is_signed), -1)};
}

static void fold_packing(const folded_call *call)
{
    const wgsl_value *x = call->argument[0];
    wgsl_part *out = call->result->at;
    uint32_t count = RF_MAX(x->type->rows, call->result->type->rows), width = 32 / count;
    for (uint32_t i = 0; i < count; i++)
        if (x->type->kind == WGSL_SCALAR)
            out[i] = unpack_component(call, (uint64_t)x->at[0].i >> i * width, width);
        else
            out->i |= (pack_component(call, x->at[i], width) & (int64_t)rf_low_bits(width))
                      << i * width;
}

static void fold_packed_dot(const folded_call *call)
{
    for (uint32_t at = 0; at < 32; at += 8)
        call->result->at[0].i +=
            unpack_component(call, (uint64_t)call->argument[0]->at[0].i >> at, 8).i *
            unpack_component(call, (uint64_t)call->argument[1]->at[0].i >> at, 8).i;
}

static void fold_vote(const folded_call *call)
{
    uint32_t count = 0, rows = call->argument[0]->type->rows;
    for (uint32_t i = 0; i < rows; i++)
        count += (uint32_t)call->argument[0]->at[i].i;
    call->result->at[0].i = call->word == WORD_all ? count == rows : count > 0;
}

static bool is_geometric_function(unsigned word)
{
    return word == WORD_cross || word == WORD_determinant || word == WORD_distance ||
           word == WORD_dot || word == WORD_faceForward || word == WORD_length ||
           word == WORD_normalize || word == WORD_reflect || word == WORD_transpose;
}

wgsl_value *rf_wgsl_fold_builtin(wgsl_program *program, const wgsl_expr *expr)
{
    unsigned word = expr->overload->word, count = 0;
    folded_call call = {{program, expr->at, expr->operands->type->scalar}, word};
    for (const wgsl_expr *argument = expr->operands; argument; argument = argument->next)
        call.argument[count++] = argument->value;
    bool is_split = word == WORD_frexp || word == WORD_modf;
    call.result =
        is_split ? wgsl_new_value(program, expr->type) : rf_wgsl_zero(program, expr->type);

    if (is_split)
        fold_split(&call);
    else if (word == WORD_bitcast)
        fold_bitcast_call(&call);
    else if (word == WORD_all || word == WORD_any)
        fold_vote(&call);
    else if (word == WORD_refract)
        fold_refract(&call);
    else if (word == WORD_dot4I8Packed || word == WORD_dot4U8Packed)
        fold_packed_dot(&call);
    else if (word >= WORD_pack4x8snorm)
        fold_packing(&call);
    else if (!is_geometric_function(word))
        fold_componentwise(&call);
    else
        for (uint32_t i = 0; i < expr->type->rows * expr->type->columns; i++)
            call.result->at[i] = fold_geometric_component(&call, i);
    return call.result;
}

static void refuse_bounds_that(wgsl_program *program, const wgsl_expr *call, const wgsl_expr *low,
                               unsigned comparison)
{
    const wgsl_expr *high = low->next;
    wgsl_math math = {program, call->at, low->type->scalar};
    for (uint32_t i = 0; low->value && high->value && i < low->type->rows; i++)
        if (rf_wgsl_calculate(math, comparison, low->value->at[i], high->value->at[i]).i)
            rf_wgsl_fail(program, call->at, "the low bound %s of '%s' is %s its high bound %s",
                         rf_wgsl_number_text(program, math.scalar, low->value->at[i]),
                         rf_wgsl_word_text(call->overload->word),
                         comparison == WGSL_EQUAL ? "equal to" : "greater than",
                         rf_wgsl_number_text(program, math.scalar, high->value->at[i]));
}

static void check_known_bit_field(wgsl_program *program, const wgsl_expr *call,
                                  const wgsl_expr *offset)
{
    if (offset->value && offset->next->value &&
        offset->value->at[0].i + offset->next->value->at[0].i > 32)
        rf_wgsl_fail(program, call->at, "the offset and count of '%s' must add up to at most 32",
                     rf_wgsl_word_text(call->overload->word));
}

static void check_known_exponent(wgsl_program *program, const wgsl_expr *call,
                                 const wgsl_expr *exponent)
{
    int most = ilogb(wgsl_largest_float(call->type->scalar)) + 1;
    for (uint32_t i = 0; exponent->value && i < exponent->type->rows; i++)
        if (exponent->value->at[i].i > most)
            rf_wgsl_fail(program, exponent->at, "the exponent of 'ldexp' must be at most %d", most);
}

void rf_wgsl_check_known_arguments(wgsl_program *program, const wgsl_expr *call)
{
    unsigned word = program->unevaluated ? WORD_NONE : call->overload->word;
    if (word == WORD_clamp)
        refuse_bounds_that(program, call, call->operands->next, WGSL_GREATER);
    else if (word == WORD_smoothstep)
        refuse_bounds_that(program, call, call->operands, WGSL_EQUAL);
    else if (word == WORD_extractBits)
        check_known_bit_field(program, call, call->operands->next);
    else if (word == WORD_insertBits)
        check_known_bit_field(program, call, call->operands->next->next);
    else if (word == WORD_ldexp)
        check_known_exponent(program, call, call->operands->next);
}
