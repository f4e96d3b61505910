/* The vector ALU's float operations. Each is worked out in a double and then rounded to its type,
 * which for sums, products, quotients and roots of floats gives the correctly rounded result. */
#include "wave.h"

#include <float.h>
#include <math.h>

static const double turn = 6.283185307179586;

static bool is_double(const lane_sources *s)
{
    return s->w->inst.dst.words == 2;
}

/* `kept` is the bit of the mode that keeps denormals. */
static double flushed(const wave *w, double x, bool wide, uint32_t kept)
{
    bool is_denormal = fabs(x) < (wide ? DBL_MIN : FLT_MIN);
    return is_denormal && !(w->mode >> (wide ? kept + 2 : kept) & 1) ? copysign(0, x) : x;
}

static double rounded(const lane_sources *s, double x)
{
    return flushed(s->w, is_double(s) ? x : (float)x, is_double(s), 17);
}

double lane_float_source(const wave *w, uint32_t index, uint64_t bits)
{
    const rf_gcn_inst *inst = &w->inst;
    bool wide = inst->src[index].words == 2;
    double x = flushed(w, wide ? double_value(bits) : float_value((uint32_t)bits), wide, 16);
    if (inst->op == RF_GCN_V_CVT_F32_F16)
        x = half_value(bits & 0xffff);
    if (inst->encoding != RF_GCN_VOP3)
        return x;
    x = inst->alu.abs >> index & 1 ? fabs(x) : x;
    return inst->alu.neg >> index & 1 ? -x : x;
}

static double with_output_modifiers(const lane_sources *s, double x)
{
    static const double scales[] = {1, 2, 4, 0.5};
    const wave *w = s->w;
    bool keeps_denormals = w->mode >> (is_double(s) ? 19 : 17) & 1;
    x = rounded(s, x);
    if (w->inst.encoding == RF_GCN_VOP3 && !keeps_denormals && !(w->mode & CONSOLE_IEEE_MODE))
        x = rounded(s, x * scales[w->inst.alu.omod]);
    if (w->inst.bits & RF_GCN_CLAMP && (!isnan(x) || w->mode & CONSOLE_DX10_CLAMP))
        x = saturate(x, 0, 1);
    return x;
}

static double legacy_product(const lane_sources *s)
{
    return s->x == 0 || s->y == 0 ? 0 : rounded(s, s->x * s->y);
}

static double fused(const lane_sources *s)
{
    return is_double(s) ? fma(s->x, s->y, s->z) : fmaf((float)s->x, (float)s->y, (float)s->z);
}

static double infinity_as(const lane_sources *s, double x, double size)
{
    x = rounded(s, x);
    return isinf(x) ? copysign(size, x) : x;
}

static double median(double x, double y, double z)
{
    if (isnan(x) || isnan(y) || isnan(z))
        return fmin(fmin(x, y), z);
    double top = fmax(fmax(x, y), z);
    return top == x ? fmax(y, z) : top == y ? fmax(x, z) : fmax(x, y);
}

static double on_cube(const lane_sources *s, double if_x, double if_y, double if_z)
{
    if (fabs(s->z) >= fabs(s->x) && fabs(s->z) >= fabs(s->y))
        return if_z;
    return fabs(s->y) >= fabs(s->x) ? if_y : if_x;
}

static double fraction(const lane_sources *s)
{
    double x = rounded(s, s->x - floor(s->x));
    return x == 1 ? (is_double(s) ? nextafter(1, 0) : nextafterf(1, 0)) : x;
}

static double angle(double turns)
{
    return isfinite(turns) && fabs(turns) > 256 ? 0 : turn * turns;
}

static int exponent_of(double x)
{
    return isfinite(x) && x != 0 ? ilogb(x) + 1 : 0;
}

static bool arithmetic_result(const lane_sources *s, double *result)
{
    double x = s->x, y = s->y, z = s->z;
    // clang-format off
    switch (s->w->inst.op) {
    case RF_GCN_V_ADD_F64: GIVES(V_ADD_F32, x + y)
    case RF_GCN_V_MUL_F64: GIVES(V_MUL_F32, x * y)
    case RF_GCN_V_FMA_F64: GIVES(V_FMA_F32, fused(s))
    case RF_GCN_V_MIN_F64: GIVES(V_MIN_F32, fmin(x, y))
    case RF_GCN_V_MAX_F64: GIVES(V_MAX_F32, fmax(x, y))
    case RF_GCN_V_MAC_F32: case RF_GCN_V_MADMK_F32:
    case RF_GCN_V_MADAK_F32: GIVES(V_MAD_F32, rounded(s, x * y) + z)
    case RF_GCN_V_MAC_LEGACY_F32: GIVES(V_MAD_LEGACY_F32, legacy_product(s) + z)
    GIVES(V_SUB_F32, x - y)
    GIVES(V_SUBREV_F32, y - x)
    GIVES(V_MUL_LEGACY_F32, legacy_product(s))
    GIVES(V_MULLIT_F32, y > -FLT_MAX && z > 0 ? legacy_product(s) : -FLT_MAX)
    GIVES(V_MIN_LEGACY_F32, x < y ? x : y)
    GIVES(V_MAX_LEGACY_F32, x >= y ? x : y)
    GIVES(V_MIN3_F32, fmin(fmin(x, y), z))
    GIVES(V_MAX3_F32, fmax(fmax(x, y), z))
    GIVES(V_MED3_F32, median(x, y, z))
    GIVES(V_CUBEID_F32, on_cube(s, 0 + (x < 0), 2 + (y < 0), 4 + (z < 0)))
    GIVES(V_CUBESC_F32, on_cube(s, x < 0 ? z : -z, x, z < 0 ? -x : x))
    GIVES(V_CUBETC_F32, on_cube(s, -y, y < 0 ? -z : z, -y))
    GIVES(V_CUBEMA_F32, 2 * on_cube(s, x, y, z))
    default: return false;
    }
    // clang-format on
}

static bool function_result(const lane_sources *s, double *result)
{
    double x = s->x, most = is_double(s) ? DBL_MAX : FLT_MAX;
    // clang-format off
    switch (s->w->inst.op) {
    case RF_GCN_V_TRUNC_F64: GIVES(V_TRUNC_F32, trunc(x))
    case RF_GCN_V_CEIL_F64: GIVES(V_CEIL_F32, ceil(x))
    case RF_GCN_V_FLOOR_F64: GIVES(V_FLOOR_F32, floor(x))
    case RF_GCN_V_RNDNE_F64: GIVES(V_RNDNE_F32, rint(x))
    case RF_GCN_V_FRACT_F64: GIVES(V_FRACT_F32, fraction(s))
    case RF_GCN_V_SQRT_F64: GIVES(V_SQRT_F32, sqrt(x))
    case RF_GCN_V_RCP_IFLAG_F32:
    case RF_GCN_V_RCP_F64: GIVES(V_RCP_F32, 1 / x)
    case RF_GCN_V_RSQ_F64: GIVES(V_RSQ_F32, 1 / sqrt(x))
    case RF_GCN_V_RCP_CLAMP_F64: GIVES(V_RCP_CLAMP_F32, infinity_as(s, 1 / x, most))
    case RF_GCN_V_RSQ_CLAMP_F64: GIVES(V_RSQ_CLAMP_F32, infinity_as(s, 1 / sqrt(x), most))
    case RF_GCN_V_EXP_LEGACY_F32: GIVES(V_EXP_F32, exp2(x))
    case RF_GCN_V_LOG_LEGACY_F32: GIVES(V_LOG_F32, log2(x))
    case RF_GCN_V_LDEXP_F64: GIVES(V_LDEXP_F32, ldexp(x, (int32_t)s->b))
    case RF_GCN_V_FREXP_MANT_F64: GIVES(V_FREXP_MANT_F32, ldexp(x, -exponent_of(x)))
    GIVES(V_RCP_LEGACY_F32, x == 0 ? 0 : infinity_as(s, 1 / x, 0))
    GIVES(V_RSQ_LEGACY_F32, x == 0 ? 0 : 1 / sqrt(x))
    GIVES(V_LOG_CLAMP_F32, x == 0 ? -most : log2(x))
    GIVES(V_SIN_F32, sin(angle(x)))
    GIVES(V_COS_F32, cos(angle(x)))
    case RF_GCN_V_CVT_F64_I32: GIVES(V_CVT_F32_I32, (int32_t)s->a)
    case RF_GCN_V_CVT_F64_U32: GIVES(V_CVT_F32_U32, s->a)
    case RF_GCN_V_CVT_F32_F16:
    case RF_GCN_V_CVT_F64_F32: GIVES(V_CVT_F32_F64, x)
    GIVES(V_CVT_F32_UBYTE0, s->a & 255)
    GIVES(V_CVT_F32_UBYTE1, s->a >> 8 & 255)
    GIVES(V_CVT_F32_UBYTE2, s->a >> 16 & 255)
    GIVES(V_CVT_F32_UBYTE3, s->a >> 24)
    GIVES(V_CVT_OFF_F32_I4, (double)signed_field(s->a, 0, 4) / 16)
    default: return false;
    }
    // clang-format on
}

/* x is y, the divisor, or z, the dividend. */
static double division_scale(const lane_sources *s, bool *flag)
{
    int step = is_double(s) ? 128 : 64, lowest = is_double(s) ? DBL_MIN_EXP : FLT_MIN_EXP;
    int gap = exponent_of(s->z) - exponent_of(s->y);
    if (s->y == 0 || s->z == 0)
        return NAN;
    *flag = gap >= (is_double(s) ? 768 : 96) || gap < lowest - 1;
    if (*flag && gap > 0)
        return s->x == s->y ? ldexp(s->x, step) : s->x;
    if (exponent_of(s->y) < lowest)
        return ldexp(s->x, step);
    if (exponent_of(s->y) > 1 - lowest)
        return s->x == s->y || !*flag ? ldexp(s->x, -step) : s->x;
    if (*flag)
        return s->x == s->z ? ldexp(s->x, step) : s->x;
    return exponent_of(s->z) < lowest + (is_double(s) ? 52 : 23) ? ldexp(s->x, step) : s->x;
}

static double division_step(const lane_sources *s)
{
    int step = is_double(s) ? 128 : 64;
    bool is_scaled = wave_read(s->w, s->w->inst.src[3], 0) >> s->lane & 1;
    return ldexp(fused(s), !is_scaled ? 0 : fabs(s->z) >= 2 ? step : -step);
}

static double division_fixup(const lane_sources *s)
{
    double sign = !signbit(s->y) == !signbit(s->z) ? 1 : -1;
    if (!isfinite(s->y) || !isfinite(s->z) || s->y == 0 || s->z == 0)
        return s->z / s->y;
    if (exponent_of(s->z) - exponent_of(s->y) < (is_double(s) ? -1075 : -150))
        return copysign(0, sign);
    return copysign(isnan(s->x) ? INFINITY : s->x, sign);
}

bool lane_float_result(const lane_sources *s, uint64_t *result, bool *flag)
{
    double x;
    if (wave_names(s->w, "v_div_"))
        x = wave_names(s->w, "scale")  ? division_scale(s, flag)
            : wave_names(s->w, "fmas") ? division_step(s)
                                       : division_fixup(s);
    else if (!arithmetic_result(s, &x) && !function_result(s, &x))
        return false;
    x = with_output_modifiers(s, x);
    *result = is_double(s) ? double_bits(x) : float_bits((float)x);
    return true;
}

static uint32_t to_integer(double x, double low, double high)
{
    return (uint32_t)(int64_t)saturate(x, low, high);
}

static uint32_t floor_to_integer(const lane_sources *s, double x)
{
    return to_integer(isnan(x) ? copysign(INFINITY, s->x) : floor(x), INT32_MIN, INT32_MAX);
}

static uint32_t normalized_pair(const lane_sources *s, double low, float scale)
{
    uint32_t first = to_integer(rintf((float)saturate(s->x, low, 1) * scale), -scale, scale);
    uint32_t second = to_integer(rintf((float)saturate(s->y, low, 1) * scale), -scale, scale);
    return (first & 0xffff) | second << 16;
}

static uint32_t with_byte(const lane_sources *s)
{
    uint32_t first = s->b % 4 * 8;
    return (s->c & ~(255U << first)) | to_integer(rint(s->x), 0, 255) << first;
}

bool lane_from_floats(const lane_sources *s, uint64_t *result)
{
    // clang-format off
    switch (s->w->inst.op) {
    case RF_GCN_V_CVT_I32_F64: GIVES(V_CVT_I32_F32, to_integer(s->x, INT32_MIN, INT32_MAX))
    case RF_GCN_V_CVT_U32_F64: GIVES(V_CVT_U32_F32, to_integer(s->x, 0, UINT32_MAX))
    case RF_GCN_V_FREXP_EXP_I32_F64: GIVES(V_FREXP_EXP_I32_F32, (uint32_t)exponent_of(s->x))
    case RF_GCN_V_CVT_PKACCUM_U8_F32: GIVES(V_CVT_PK_U8_F32, with_byte(s))
    GIVES(V_CVT_FLR_I32_F32, floor_to_integer(s, s->x))
    GIVES(V_CVT_RPI_I32_F32, floor_to_integer(s, rounded(s, s->x + 0.5)))
    GIVES(V_CVT_F16_F32, half_bits(with_output_modifiers(s, s->x), false))
    GIVES(V_CVT_PKRTZ_F16_F32, half_bits(s->x, true) | half_bits(s->y, true) << 16)
    GIVES(V_CVT_PKNORM_U16_F32, normalized_pair(s, 0, 65535))
    GIVES(V_CVT_PKNORM_I16_F32, normalized_pair(s, -1, 32767))
    default: return false;
    }
    // clang-format on
}
