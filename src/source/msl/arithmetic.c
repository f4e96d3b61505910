/* Arithmetic and built-in functions, where MSL differs from the shared spelling. */
#include "source/msl/writer.h"

#define FUNCTION(parameters, body) "static $T $N(" parameters ") {\n" body "}\n"

static const char inverse_2x2[] =
    FUNCTION("$T m", "    auto first = vec<$S, 2>(m[1].y, -m[0].y);\n"
                     "    auto second = vec<$S, 2>(-m[1].x, m[0].x);\n"
                     "    return $T(first, second) * (1 / determinant(m));\n");
static const char inverse_3x3[] =
    FUNCTION("$T m", "    $T rows(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));\n"
                     "    return transpose(rows) * (1 / determinant(m));\n");
static const char inverse_4x4[] =
    FUNCTION("$T m", "    vec<$S, 3> a = m[0].xyz, b = m[1].xyz, c = m[2].xyz, d = m[3].xyz;\n"
                     "    vec<$S, 3> s = cross(a, b), u = a * m[1].w - b * m[0].w;\n"
                     "    vec<$S, 3> t = cross(c, d), v = c * m[3].w - d * m[2].w;\n"
                     "    $T rows(vec<$S, 4>(cross(b, v) + t * m[1].w, -dot(b, t)),\n"
                     "            vec<$S, 4>(cross(v, a) - t * m[0].w, dot(a, t)),\n"
                     "            vec<$S, 4>(cross(d, u) + s * m[3].w, -dot(d, s)),\n"
                     "            vec<$S, 4>(cross(u, c) - s * m[2].w, dot(c, s)));\n"
                     "    return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));\n");

static const char scalar_refract[] =
    FUNCTION("$T incident, $T normal, $T eta",
             "    $T cosine = normal * incident, k = 1 - eta * eta * (1 - cosine * cosine);\n"
             "    return k < 0 ? $T(0) : eta * incident - (eta * cosine + sqrt(k)) * normal;\n");

/* Fast math would fold the two conversions away, and a half keeps its denormals. */
static const char quantize[] = "[[clang::optnone]] " FUNCTION(
    "$T x", "    $T rounded = $T($S(x));\n"
            "    return select(rounded, copysign($T(0), x), abs(rounded) < 0x1p-14f);\n");

/* A helper in whose definition $S stands for another type. */
static const char *helper_with(rf_msl *s, rf_ref ref, const char *name, const char *definition,
                               rf_ref other)
{
    rf_text text = rf_new_text(&s->w);
    for (const char *at; (at = strstr(definition, "$S")); definition = at + 2)
        rf_print(&text, "%.*s%s", (int)(at - definition), definition, rf_msl_type(s, other));
    rf_put(&text, definition);
    return rf_helper(&s->w, ref, name, rf_text_string(&text));
}

/* Whether `counter + 1` is reached only after `counter < limit`, at the top of its loop. */
static bool cannot_overflow(const rf_module *m, rf_ref ref)
{
    enum { LONGEST_CONDITION = 24 };
    const rf_inst *inst = rf_at(m, ref);
    if (rf_find_in(inst->decorations, DecorationNoSignedWrap))
        return true;
    rf_ref counter = inst->few[0], at = counter;
    if (inst->op != OpIAdd || rf_op(m, counter) != IrParam ||
        !rf_is_scalar_constant(m, inst->few[1]) || rf_bits(m, inst->few[1]) != 1)
        return false;
    while (at < counter + LONGEST_CONDITION && at < ref && !rf_is_construct(rf_op(m, at)) &&
           !rf_is_marker(rf_op(m, at)))
        at++;
    if (rf_op(m, at) != IrIf)
        return false;
    rf_ref test = rf_arg(m, at, 0), other = rf_next_marker(m, at), end = rf_end_of(m, at);
    bool negated = rf_op(m, test) == OpLogicalNot;
    test = negated ? rf_arg(m, test, 0) : test;
    if ((rf_op(m, test) != OpSLessThan && rf_op(m, test) != OpSGreaterThanEqual) ||
        rf_arg(m, test, 0) != counter)
        return false;
    /* The arm in which the counter has reached its limit must leave the loop. */
    bool leaves_first = negated == (rf_op(m, test) == OpSLessThan);
    rf_ref first = leaves_first ? at : other, last = (leaves_first ? other : end) - 1;
    return first < last && (ref < first || ref > last) && rf_op(m, last) == IrBreak &&
           rf_arg(m, last, 0) < counter;
}

/* Signed overflow is undefined, and so is that of a ushort, which C++ promotes to int. */
static const char *spell_wrapping(rf_msl *s, rf_ref ref, const char *symbol)
{
    const rf_inst *inst = rf_at(s->m, ref);
    bool promoted = rf_width(s->m, inst->type) < 32 && rf_is_scalar(s->m, inst->type);
    if (!promoted && (!rf_is_signed(s->m, inst->type) || cannot_overflow(s->m, ref)))
        return NULL;
    if (inst->op == OpSNegate)
        return promoted ? "U:0u - $U0" : "u:-$u0";
    return promoted ? RF_MSL_STRING(s, "U:$U0 %s $U1", symbol)
                    : RF_MSL_STRING(s, "u:$u0 %s $u1", symbol);
}

/* C++ computes with narrow scalars as int. */
static const char *narrowed(rf_msl *s, rf_ref ref)
{
    rf_ref type = rf_type_of(s->m, ref);
    const char *shared = rf_op(s->m, type) == OpTypeInt && rf_width(s->m, type) < 32
                             ? rf_shared_spelling(&s->w, ref)
                             : NULL;
    return shared ? RF_MSL_STRING(s, "$T(%s)", shared[1] == ':' ? shared + 2 : shared) : NULL;
}

/* The result has the sign of the divisor, where % gives it that of the dividend. */
static const char *spell_signed_modulo(rf_msl *s, rf_ref ref)
{
    rf_ref type = rf_type_of(s->m, ref);
    if (ref < 0)
        return NULL;
    return helper_with(s, ref, "mod",
                       FUNCTION("$t0 x, $t1 y", "    $S divisor = $S(y), rest = $S(x) % divisor;\n"
                                                "    return $T(select(rest, $S(rest + divisor), "
                                                "rest != 0 && (rest ^ divisor) < 0));\n"),
                       rf_shaped_like(s->m, rf_int_type(s->m, rf_width(s->m, type), true), type));
}

/* Fast math cannot fuse or reorder across a function that is never optimised. */
static const char *spell_precise(rf_msl *s, rf_ref ref, const char *name, const char *result)
{
    if (!(rf_at(s->m, ref)->flags & RF_PRECISE) || ref < 0)
        return NULL;
    return rf_helper(
        &s->w, ref, name,
        RF_MSL_STRING(s, "[[clang::optnone]] " FUNCTION("$t0 a, $t1 b", "    return %s;\n"),
                      result));
}

static const char *spell_outer_product(rf_msl *s, rf_ref ref)
{
    static const char products[][48] = {"$T($0 * $1.x, $0 * $1.y)",
                                        "$T($0 * $1.x, $0 * $1.y, $0 * $1.z)",
                                        "$T($0 * $1.x, $0 * $1.y, $0 * $1.z, $0 * $1.w)"};
    return products[rf_part_count(s->m, rf_type_of(s->m, ref)) - 2];
}

static const char *spell_integer_dot(rf_msl *s, rf_ref ref)
{
    rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    bool accumulates = inst->op >= OpSDotAccSat;
    uint32_t kind = accumulates ? inst->op - (OpSDotAccSat - OpSDot) : inst->op;
    rf_ref type = rf_type_of(m, rf_args(inst)[0]);
    bool packed = rf_is_scalar(m, type);
    const char *wide = rf_width(m, inst->type) == 64 ? "ulong" : "uint";
    rf_text text = rf_new_text(&s->w);
    if (accumulates)
        rf_print(&text, "%s, %s(", kind == OpUDot ? "u:addsat($u2" : "i:addsat($i2",
                 rf_msl_type(s, rf_int_type(m, rf_width(m, inst->type), kind != OpUDot)));
    else
        rf_put(&text, "$T(");
    for (uint32_t i = 0; i < (packed ? 4 : rf_components(m, type)); i++)
        for (uint32_t side = 0; side < 2; side++) {
            bool is_signed = kind == OpSDot || (kind == OpSUDot && !side);
            rf_print(&text, "%s%s(", side ? " * " : i ? " + " : "", wide);
            if (packed)
                rf_print(&text, "as_type<%schar4>($%u).%c)", is_signed ? "" : "u", side, "xyzw"[i]);
            else
                rf_print(&text, "$%c%u.%c)", is_signed ? 'i' : 'u', side, "xyzw"[i]);
        }
    rf_put(&text, accumulates ? "))" : ")");
    return rf_text_string(&text);
}

/* The instructions that return a struct of two. */
static const char *spell_pair(rf_msl *s, rf_ref ref)
{
    rf_module *m = s->m;
    rf_ref type = rf_type_of(m, ref), second = rf_part_type(m, type, 1);
    rf_ref signed_ = rf_shaped_like(
        m, rf_int_type(m, rf_op(m, ref) == OpGlslFrexpStruct ? 32 : rf_width(m, second), true),
        second);
    rf_ref unsigned_ = rf_shaped_like(m, rf_int_type(m, rf_width(m, second), false), second);
    const char *part = rf_msl_type(s, second);
    switch (rf_op(m, ref)) {
    case OpIAddCarry:
        return helper_with(
            s, ref, "add_carry",
            FUNCTION("$S a, $S b", "    $S sum = a + b;\n    return {sum, $S(sum < a)};\n"),
            second);
    case OpISubBorrow:
        return helper_with(s, ref, "subtract_borrow",
                           FUNCTION("$S a, $S b", "    return {$S(a - b), $S(a < b)};\n"), second);
    case OpUMulExtended:
    case OpSMulExtended:
        return RF_MSL_STRING(s, "$T{%s(%s($u0) * $u1), %s(mulhi(%s))}", part,
                             rf_width(m, second) < 32 && rf_is_scalar(m, second)
                                 ? "uint"
                                 : rf_msl_type(s, unsigned_),
                             part, rf_op(m, ref) == OpSMulExtended ? "$i0, $i1" : "$u0, $u1");
    case OpGlslModfStruct:
        return helper_with(s, ref, "split_fraction",
                           FUNCTION("$S x", "    $S whole;\n    $S fraction = modf(x, whole);\n    "
                                            "return {fraction, whole};\n"),
                           second);
    default:
        return helper_with(
            s, ref, "split_exponent",
            RF_MSL_STRING(s,
                          FUNCTION("$t0 x", "    $S exponent;\n    $t0 fraction = frexp(x, "
                                            "exponent);\n    return {fraction, %s(exponent)};\n"),
                          part),
            signed_);
    }
}

/* These write through a pointer, which Metal wants in thread memory. */
static const char *spell_split(rf_msl *s, rf_ref ref)
{
    rf_module *m = s->m;
    rf_ref pointer = rf_arg(m, ref, 1), second = rf_held_by(m, pointer);
    bool is_modf = rf_op(m, ref) == OpGlslModf;
    const char *name = is_modf ? "modf" : "frexp", *space = rf_msl_space(s, pointer),
               *type = rf_msl_type(s, second);
    rf_ref own = is_modf ? second : rf_shaped_like(m, RF_I32, second);
    if (own == second && !strcmp(space, "thread"))
        return RF_MSL_STRING(s, "%s($0, $p1)", name);
    const char *definition = RF_MSL_STRING(
        s,
        FUNCTION("$T x, %s %s& out",
                 "    %s part;\n    x = %s(x, part);\n    out = %s(part);\n    return x;\n"),
        space, type, rf_msl_type(s, own), name, type);
    return RF_MSL_STRING(s, "%s($0, $p1)",
                         rf_helper_name(&s->w, ref, RF_MSL_STRING(s, "%s_into", name), definition));
}

/* Metal's geometric functions take only vectors. */
static const char *spell_scalar_geometry(rf_msl *s, rf_ref ref)
{
    switch (rf_op(s->m, ref)) {
        RF_SPELL(OpGlslLength, "abs($0)");
        RF_SPELL(OpGlslDistance, "abs($0 - $1)");
        RF_SPELL(OpGlslNormalize, "sign($0)");
        RF_SPELL(OpGlslFaceForward, "$2 * $1 < 0 ? $0 : -$0");
        RF_SPELL(OpGlslReflect, "$0 - 2 * $1 * $0 * $1");
    default:
        return rf_helper(&s->w, ref, "refract_scalar", scalar_refract);
    }
}

static const char *spell_bit_search(rf_msl *s, rf_ref ref)
{
    rf_module *m = s->m;
    rf_ref operand = rf_type_of(m, rf_arg(m, ref, 0));
    rf_ref type = rf_shaped_like(m, rf_int_type(m, rf_width(m, operand), true), operand);
    uint32_t op = rf_op(m, ref), last = rf_width(m, operand) - 1;
    const char *body = op == OpGlslFindILsb ? "select(ctz(x), $S(-1), x == $S(0))"
                       : op == OpGlslFindUMsb
                           ? RF_MSL_STRING(s, "$S(%u) - clz(x)", last)
                           : RF_MSL_STRING(s, "$S(%u) - clz($S(x ^ (x >> %u)))", last, last);
    return helper_with(
        s, ref,
        op == OpGlslFindILsb   ? "find_lsb"
        : op == OpGlslFindUMsb ? "find_msb"
                               : "find_signed_msb",
        RF_MSL_STRING(s, FUNCTION("$t0 bits", "    $S x = $S(bits);\n    return $T(%s);\n"), body),
        type);
}

static const char *spell_function(rf_msl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    bool is_float = rf_scalar_of(m, inst->type) == RF_F32;
    switch (inst->op) {
        RF_SPELL(OpGlslRoundEven, "rint($0)");
        RF_SPELL(OpGlslInverseSqrt, "rsqrt($0)");
        RF_SPELL(OpGlslSSign, "i:clamp($i0, $T(-1), $T(1))");
        RF_SPELL(OpGlslRadians, is_float ? "$0 * 0.017453292" : "$0 * 0.01745h");
        RF_SPELL(OpGlslDegrees, is_float ? "$0 * 57.29578" : "$0 * 57.3h");
        /* The fast forms give NaN for large values, and at the axes. */
        RF_SPELL(OpGlslTanh, is_float ? "precise::tanh($0)" : "tanh($0)");
        RF_SPELL(OpGlslAtan2, is_float ? "precise::atan2($0, $1)" : "atan2($0, $1)");
        RF_SPELL(OpGlslNMin, is_float ? "precise::min($0, $1)" : "fmin($0, $1)");
        RF_SPELL(OpGlslNMax, is_float ? "precise::max($0, $1)" : "fmax($0, $1)");
        RF_SPELL(OpGlslNClamp, is_float ? "precise::clamp($0, $1, $2)" : "fmin(fmax($0, $1), $2)");
        RF_SPELL(OpGlslPackSnorm4x8, "U:pack_float_to_snorm4x8($0)");
        RF_SPELL(OpGlslPackUnorm4x8, "U:pack_float_to_unorm4x8($0)");
        RF_SPELL(OpGlslPackSnorm2x16, "U:pack_float_to_snorm2x16($0)");
        RF_SPELL(OpGlslPackUnorm2x16, "U:pack_float_to_unorm2x16($0)");
        RF_SPELL(OpGlslPackHalf2x16, "as_type<$T>(half2($0))");
        RF_SPELL(OpGlslUnpackSnorm4x8, "unpack_snorm4x8_to_float($u0)");
        RF_SPELL(OpGlslUnpackUnorm4x8, "unpack_unorm4x8_to_float($u0)");
        RF_SPELL(OpGlslUnpackSnorm2x16, "unpack_snorm2x16_to_float($u0)");
        RF_SPELL(OpGlslUnpackUnorm2x16, "unpack_unorm2x16_to_float($u0)");
        RF_SPELL(OpGlslUnpackHalf2x16, "float2(as_type<half2>($0))");
    case OpGlslMatrixInverse: {
        uint32_t size = rf_part_count(m, inst->type);
        return helper_with(s, ref, "inverse",
                           size == 2   ? inverse_2x2
                           : size == 3 ? inverse_3x3
                                       : inverse_4x4,
                           rf_scalar_of(m, inst->type));
    }
    case OpGlslModf:
    case OpGlslFrexp:
        return spell_split(s, ref);
    case OpGlslModfStruct:
    case OpGlslFrexpStruct:
        return spell_pair(s, ref);
    case OpGlslFindILsb:
    case OpGlslFindSMsb:
    case OpGlslFindUMsb:
        return spell_bit_search(s, ref);
    default:
        if (inst->op >= OpGlslLength && inst->op <= OpGlslRefract &&
            rf_is_scalar(m, rf_type_of(m, inst->few[0])))
            return spell_scalar_geometry(s, ref);
        return inst->op == OpGlslRefract && !is_float ? "refract($0, $1, half($2))" : NULL;
    }
}

static const char *spell_bitcast(rf_msl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    rf_ref to = rf_type_of(m, ref), from = rf_type_of(m, rf_arg(m, ref, 0));
    if (rf_is_pointer(m, to))
        return rf_op(m, from) == OpTypeVector ? "reinterpret_cast<$T>(as_type<ulong>($0))"
                                              : "reinterpret_cast<$T>($0)";
    if (rf_is_pointer(m, from))
        return "as_type<$T>(reinterpret_cast<ulong>($0))";
    return rf_is_int(m, to) && rf_is_int(m, from) && rf_width(m, to) == rf_width(m, from)
               ? NULL
               : "as_type<$T>($0)";
}

const char *rf_msl_spell_arithmetic(rf_msl *s, rf_ref ref)
{
    rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    switch (inst->op) {
        RF_SPELL(OpIAdd, spell_wrapping(s, ref, "+"));
        RF_SPELL(OpISub, spell_wrapping(s, ref, "-"));
        RF_SPELL(OpIMul, spell_wrapping(s, ref, "*"));
        RF_SPELL(OpSNegate, spell_wrapping(s, ref, "-"));
        RF_SPELL(OpShiftLeftLogical, spell_wrapping(s, ref, "<<"));
        RF_SPELL(OpFAdd, spell_precise(s, ref, "precise_add", "a + b"));
        RF_SPELL(OpFSub, spell_precise(s, ref, "precise_subtract", "a - b"));
        RF_SPELL(OpFDiv, spell_precise(s, ref, "precise_divide", "a / b"));
        RF_SPELL(OpDot, spell_precise(s, ref, "precise_dot", "dot(a, b)"));
    case OpVectorTimesScalar:
    case OpMatrixTimesScalar:
    case OpVectorTimesMatrix:
    case OpMatrixTimesVector:
    case OpMatrixTimesMatrix:
        RF_SPELL(OpFMul, spell_precise(s, ref, "precise_multiply", "a * b"));
    case OpFConvert:
        if (rf_decoration_value(m, ref, DecorationFPRoundingMode) > FPRoundingModeRTE)
            rf_refuse(m, ref, "MSL converts floats only to the nearest");
        return NULL;
        RF_SPELL(OpFRem, "fmod($0, $1)");
        RF_SPELL(OpFMod,
                 ref < 0 ? NULL
                         : rf_helper(&s->w, ref, "mod",
                                     FUNCTION("$T x, $T y", "    return x - y * floor(x / y);\n")));
        RF_SPELL(OpSMod, spell_signed_modulo(s, ref));
        RF_SPELL(OpOuterProduct, spell_outer_product(s, ref));
        RF_SPELL(OpBitcast, spell_bitcast(s, ref));
        RF_SPELL(OpBitCount, "$T(popcount($0))");
        RF_SPELL(OpBitReverse, "reverse_bits($0)");
        RF_SPELL(OpBitFieldInsert, "insert_bits($0, $1, $U2, $U3)");
        RF_SPELL(OpBitFieldSExtract, "i:extract_bits($i0, $U1, $U2)");
        RF_SPELL(OpBitFieldUExtract, "u:extract_bits($u0, $U1, $U2)");
    case OpSelect:
        return rf_op(m, rf_type_of(m, inst->few[0])) == OpTypeVector ? "select($2, $1, $0)" : NULL;
    case OpQuantizeToF16:
        if (ref < 0) /* A constant cannot call a function of ours. */
            return RF_MSL_STRING(
                s, "$T(%s($0))",
                rf_msl_type(s, rf_shaped_like(m, rf_float_type(m, 16), inst->type)));
        return helper_with(s, ref, "quantize", quantize,
                           rf_shaped_like(m, rf_float_type(m, 16), inst->type));
    case OpIAddCarry:
    case OpISubBorrow:
    case OpUMulExtended:
    case OpSMulExtended:
        return spell_pair(s, ref);
    default:
        if (inst->op >= OpSDot && inst->op <= OpSUDotAccSat)
            return spell_integer_dot(s, ref);
        if (inst->op >= OpGlslRound && inst->op <= OpGlslNClamp)
            return spell_function(s, ref);
        bool is_operator = (inst->op >= OpUDiv && inst->op <= OpSMod) ||
                           (inst->op >= OpShiftRightLogical && inst->op <= OpNot);
        return is_operator ? narrowed(s, ref) : NULL;
    }
}
