/* Operators and conversions on single numbers. Concrete integers wrap; abstract integers and all
 * floats must stay in range. */
#include "base/number.h"
#include "wgsl/fold.h"

#include <math.h>

const char *rf_wgsl_number_text(wgsl_program *program, unsigned scalar, wgsl_part number)
{
    rf_text text = {.arena = program->arena};
    if (wgsl_is_in(scalar, WGSL_FLOATS))
        rf_put_float(&text, rf_wgsl_bits(scalar, number), wgsl_width(scalar));
    else
        rf_put_signed(&text, number.i);
    return rf_text_string(&text);
}

static const char *scalar_type_name(wgsl_math math)
{
    return rf_wgsl_type_name(math.program, wgsl_scalar_type(math.scalar));
}

static _Noreturn void refuse_result(wgsl_math math, unsigned op, wgsl_part left, wgsl_part right)
{
    rf_wgsl_fail(math.program, math.at, "'%s %s %s' cannot be represented as '%s'",
                 rf_wgsl_number_text(math.program, math.scalar, left), rf_wgsl_token_text(op),
                 rf_wgsl_number_text(math.program, math.scalar, right), scalar_type_name(math));
}

wgsl_part rf_wgsl_finite(wgsl_math math, double result, const char *function)
{
    wgsl_part rounded = {.f = wgsl_round_float(result, math.scalar)};
    if (!isfinite(rounded.f))
        rf_wgsl_fail(math.program, math.at, "the result of '%s' is %s '%s'", function,
                     isnan(result) ? "not a number, so no" : "out of the range of",
                     scalar_type_name(math));
    return rounded;
}

wgsl_part rf_wgsl_wrap(unsigned scalar, uint64_t bits)
{
    return (wgsl_part){scalar == WGSL_U32 ? (uint32_t)bits
                                          : rf_sign_extend(bits, wgsl_width(scalar))};
}

uint64_t rf_wgsl_bits(unsigned scalar, wgsl_part number)
{
    uint32_t width = wgsl_width(scalar);
    return wgsl_is_in(scalar, WGSL_FLOATS) ? rf_float_bits(number.f, width)
                                           : (uint64_t)number.i & rf_low_bits(width);
}

static bool order_satisfies(unsigned op, int order)
{
    /* For each comparison, the orders that make it true: less, equal and greater as bits. */
    static const uint8_t orders[] = {2, 5, 1, 3, 4, 6};
    return orders[op - WGSL_EQUAL] >> (order + 1) & 1;
}

static wgsl_part calculate_float(wgsl_math math, unsigned op, wgsl_part left, wgsl_part right)
{
    double x = left.f, y = right.f;
    if (wgsl_is_comparison(op))
        return (wgsl_part){order_satisfies(op, (x > y) - (x < y))};
    if (y == 0 && (op == WGSL_DIVIDE || op == WGSL_REMAINDER))
        refuse_result(math, op, left, right);
    double exact = op == WGSL_PLUS     ? x + y
                   : op == WGSL_MINUS  ? x - y
                   : op == WGSL_TIMES  ? x * y
                   : op == WGSL_DIVIDE ? x / y
                                       : fmod(x, y);
    wgsl_part result = {.f = wgsl_round_float(exact, math.scalar)};
    if (!isfinite(result.f))
        refuse_result(math, op, left, right);
    return result;
}

static int64_t shift_right_signed(int64_t x, int64_t count)
{
    count = RF_MIN(count, 63);
    return x < 0 ? ~(~x >> count) : x >> count;
}

/* Whether the exact result, of which `wrapped` has the low bits, is one that WGSL refuses. */
static bool integer_overflows(unsigned scalar, unsigned op, int64_t x, int64_t y, int64_t wrapped)
{
    if (op == WGSL_SHIFT_LEFT)
        return shift_right_signed(wrapped, y) != x || (x && y >= 64);
    if (scalar != WGSL_ABSTRACT_INT)
        return false;
    if (op == WGSL_TIMES)
        return x == -1 ? y == INT64_MIN : x && wrapped / x != y;
    if (op == WGSL_PLUS)
        return ((x ^ wrapped) & (y ^ wrapped)) < 0;
    return op == WGSL_MINUS && ((x ^ y) & (x ^ wrapped)) < 0;
}

static uint64_t integer_bits(unsigned op, int64_t x, int64_t y)
{
    switch (op) {
    case WGSL_PLUS:
        return (uint64_t)x + (uint64_t)y;
    case WGSL_MINUS:
        return (uint64_t)x - (uint64_t)y;
    case WGSL_TIMES:
        return (uint64_t)x * (uint64_t)y;
    case WGSL_DIVIDE:
        return (uint64_t)(x / y);
    case WGSL_REMAINDER:
        return (uint64_t)(x % y);
    case WGSL_SHIFT_LEFT:
        return y < 64 ? (uint64_t)x << y : 0;
    case WGSL_SHIFT_RIGHT:
        return (uint64_t)shift_right_signed(x, y);
    case WGSL_AND:
    case WGSL_AND_AND:
        return (uint64_t)(x & y);
    case WGSL_XOR:
        return (uint64_t)(x ^ y);
    default:
        return (uint64_t)(x | y);
    }
}

wgsl_part rf_wgsl_calculate(wgsl_math math, unsigned op, wgsl_part left, wgsl_part right)
{
    if (wgsl_is_in(math.scalar, WGSL_FLOATS))
        return calculate_float(math, op, left, right);
    int64_t x = left.i, y = right.i, least = math.scalar == WGSL_I32 ? INT32_MIN : INT64_MIN;
    if (wgsl_is_comparison(op))
        return (wgsl_part){order_satisfies(op, (x > y) - (x < y))};
    if ((op == WGSL_DIVIDE || op == WGSL_REMAINDER) && (!y || (x == least && y == -1)))
        refuse_result(math, op, left, right);
    wgsl_part result = rf_wgsl_wrap(math.scalar, integer_bits(op, x, y));
    if (integer_overflows(math.scalar, op, x, y, result.i))
        refuse_result(math, op, left, right);
    return result;
}

/* It stops at the last integer that the float type also holds. */
static int64_t saturate_to_integer(double value, unsigned from, unsigned to)
{
    double most = to == WGSL_I32 ? INT32_MAX : UINT32_MAX;
    if (from == WGSL_F32)
        most = nextafterf((float)most, 0);
    return (int64_t)fmin(fmax(value, to == WGSL_I32 ? INT32_MIN : 0), most);
}

wgsl_part rf_wgsl_cast(wgsl_math to, unsigned from, wgsl_part number)
{
    bool from_float = wgsl_is_in(from, WGSL_FLOATS);
    if (to.scalar == WGSL_BOOL)
        return (wgsl_part){from_float ? number.f != 0 : number.i != 0};
    if (wgsl_is_in(to.scalar, WGSL_FLOATS)) {
        double exact = from_float ? number.f : (double)number.i;
        if (fabs(exact) <= wgsl_largest_float(to.scalar))
            return (wgsl_part){.f = wgsl_round_float(exact, to.scalar)};
    } else if (from_float) {
        return (wgsl_part){saturate_to_integer(number.f, from, to.scalar)};
    } else if (from != WGSL_ABSTRACT_INT || wgsl_int_fits(number.i, to.scalar)) {
        return rf_wgsl_wrap(to.scalar, (uint64_t)number.i);
    }
    rf_wgsl_fail(to.program, to.at, "the value %s cannot be represented as '%s'",
                 rf_wgsl_number_text(to.program, from, number), scalar_type_name(to));
}
