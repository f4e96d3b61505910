/* Operations on constant floats. A double has enough bits that one operation on narrower floats,
 * rounded once more, is still correctly rounded. */
#include "base/bits.h"
#include "grammar/grammar.h"
#include "ir/fold/scalar.h"

#include <math.h>

#define DEGREES_IN_RADIAN 57.295779513082320877

static bool is_denormal(double value, uint32_t width)
{
    double least = width == 16 ? 0x1p-14 : width == 32 ? 0x1p-126 : 0x1p-1022;
    return value != 0 && fabs(value) < least;
}

bool rf_round_float(double value, uint32_t width, uint64_t *result)
{
    if (!isfinite(value) || (width == 32 && fabs(value) > 0x1.fffffep127))
        return false;
    *result = rf_float_bits(value, width);
    return isfinite(rf_float_value(*result, width)) && !is_denormal(value, width);
}

static double at_width(double value, uint32_t width)
{
    return width == 64 || fabs(value) > 0x1.fffffep127
               ? value
               : rf_float_value(rf_float_bits(value, width), width);
}

/* The ordered and unordered forms alternate, from OpFOrdEqual on. */
static bool compare_floats(uint32_t op, double x, double y)
{
    bool outcomes[] = {x == y, x != y, x<y, x> y, x <= y, x >= y};
    return isnan(x) || isnan(y) ? (op - OpFOrdEqual) % 2 : outcomes[(op - OpFOrdEqual) / 2];
}

static bool float_to_integer(const rf_scalar_operation *s, double x, uint64_t *result)
{
    bool is_signed = s->op == OpConvertFToS;
    double limit = ldexp(1, (int)s->result_width - is_signed);
    if (!(trunc(x) < limit && trunc(x) >= (is_signed ? -limit : 0)))
        return false;
    *result = is_signed ? (uint64_t)(int64_t)x : (uint64_t)fabs(x);
    return true;
}

static double smooth_step(double low, double high, double x)
{
    double t = fmin(fmax((x - low) / (high - low), 0), 1);
    return low < high ? t * t * (3 - 2 * t) : NAN;
}

/* NaN stands for a result that is undefined, or that is left to the driver. */
static double float_result(const rf_scalar_operation *s, double x, double y, double z)
{
    bool zeros_differ = x == 0 && y == 0 && s->x != s->y;
    /* clang-format off */
    switch (s->op) {
    case OpFAdd: return x + y;
    case OpFSub: return x - y;
    case OpFMul: case OpVectorTimesScalar: return x * y;
    case OpFDiv: return x / y;
    case OpFRem: return fmod(x, y);
    case OpFMod: return x - at_width(y * floor(at_width(x / y, s->width)), s->width);
    case OpFNegate: return -x;
    case OpFConvert: return x;
    case OpQuantizeToF16: return is_denormal(x, 16) ? copysign(0, x) : at_width(x, 16);
    case OpGlslFma: case OpFmaKHR: return s->width == 32 ? fmaf((float)x, (float)y, (float)z) : fma(x, y, z);
    case OpGlslRound: return fabs(x - trunc(x)) == 0.5 ? NAN : rint(x);
    case OpGlslRoundEven: return rint(x);
    case OpGlslTrunc: return trunc(x);
    case OpGlslFloor: return floor(x);
    case OpGlslCeil: return ceil(x);
    case OpGlslFract: return x - floor(x);
    case OpGlslFAbs: return fabs(x);
    case OpGlslFSign: return x == 0 ? x : copysign(1, x);
    case OpGlslRadians: return x / DEGREES_IN_RADIAN;
    case OpGlslDegrees: return x * DEGREES_IN_RADIAN;
    case OpGlslSin: return sin(x);
    case OpGlslCos: return cos(x);
    case OpGlslTan: return tan(x);
    case OpGlslAsin: return asin(x);
    case OpGlslAcos: return acos(x);
    case OpGlslAtan: return atan(x);
    case OpGlslSinh: return sinh(x);
    case OpGlslCosh: return cosh(x);
    case OpGlslTanh: return tanh(x);
    case OpGlslAsinh: return asinh(x);
    case OpGlslAcosh: return acosh(x);
    case OpGlslAtanh: return atanh(x);
    case OpGlslAtan2: return x == 0 && y <= 0 ? NAN : atan2(x, y);
    case OpGlslPow: return x < 0 || (x == 0 && y <= 0) ? NAN : pow(x, y);
    case OpGlslExp: return exp(x);
    case OpGlslLog: return log(x);
    case OpGlslExp2: return exp2(x);
    case OpGlslLog2: return log2(x);
    case OpGlslSqrt: return sqrt(x);
    case OpGlslInverseSqrt: return 1 / sqrt(x);
    case OpGlslFMin: case OpGlslNMin: return zeros_differ ? NAN : fmin(x, y);
    case OpGlslFMax: case OpGlslNMax: return zeros_differ ? NAN : fmax(x, y);
    case OpGlslFClamp: case OpGlslNClamp: return y > z || zeros_differ ? NAN : x < y ? y : x > z ? z : x;
    case OpGlslFMix: return at_width(x * (1 - z), s->width) + at_width(y * z, s->width);
    case OpGlslStep: return y < x ? 0 : 1;
    case OpGlslSmoothStep: return smooth_step(x, y, z);
    case OpGlslLdexp: return ldexp(x, (int)fmax(fmin((double)rf_sign_extend(s->y, s->second_width), 4096), -4096));
    default: return NAN;
    }
    /* clang-format on */
}

bool rf_evaluate_float(const rf_scalar_operation *s, uint64_t *result)
{
    double x = rf_float_value(s->x, s->width), z = rf_float_value(s->z, s->width);
    double y = s->op == OpGlslLdexp ? 0 : rf_float_value(s->y, s->width);
    if (is_denormal(x, s->width) || is_denormal(y, s->width) || is_denormal(z, s->width))
        return false;
    if (s->op >= OpFOrdEqual && s->op <= OpFUnordGreaterThanEqual)
        *result = compare_floats(s->op, x, y);
    else if (s->op == OpIsNan || s->op == OpIsInf)
        *result = s->op == OpIsNan ? isnan(x) != 0 : isinf(x) != 0;
    else if (s->op == OpConvertFToS || s->op == OpConvertFToU)
        return float_to_integer(s, x, result);
    else
        return isfinite(x) && isfinite(y) && isfinite(z) &&
               rf_round_float(float_result(s, x, y, z), s->result_width, result);
    return true;
}
