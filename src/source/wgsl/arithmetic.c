/* Operators and built-in functions, where WGSL differs from the shared spelling. */
#include "source/wgsl/writer.h"

static const char *plain_wgsl_spelling(uint32_t op)
{
    switch (op) {
        RF_SPELL(OpFRem, "$0 % $1");
        RF_SPELL(OpShiftLeftLogical, "$r0 << $u1");
        RF_SPELL(OpShiftRightLogical, "u:$u0 >> $u1");
        RF_SPELL(OpShiftRightArithmetic, "i:$i0 >> $u1");
        RF_SPELL(OpBitCount, "countOneBits($r0)");
        RF_SPELL(OpBitReverse, "reverseBits($r0)");
        RF_SPELL(OpBitFieldInsert, "insertBits($r0, $r1, $U2, $U3)");
        RF_SPELL(OpBitFieldSExtract, "i:extractBits($i0, $U1, $U2)");
        RF_SPELL(OpBitFieldUExtract, "u:extractBits($u0, $U1, $U2)");
        RF_SPELL(OpQuantizeToF16, "quantizeToF16($0)");
        RF_SPELL(OpDPdx, "dpdx($0)");
        RF_SPELL(OpDPdy, "dpdy($0)");
        RF_SPELL(OpFwidth, "fwidth($0)");
        RF_SPELL(OpDPdxFine, "dpdxFine($0)");
        RF_SPELL(OpDPdyFine, "dpdyFine($0)");
        RF_SPELL(OpFwidthFine, "fwidthFine($0)");
        RF_SPELL(OpDPdxCoarse, "dpdxCoarse($0)");
        RF_SPELL(OpDPdyCoarse, "dpdyCoarse($0)");
        RF_SPELL(OpFwidthCoarse, "fwidthCoarse($0)");
        RF_SPELL(OpGlslRoundEven, "round($0)");
        RF_SPELL(OpGlslInverseSqrt, "inverseSqrt($0)");
        RF_SPELL(OpGlslFindILsb, "firstTrailingBit($r0)");
        RF_SPELL(OpGlslFindSMsb, "i:firstLeadingBit($i0)");
        RF_SPELL(OpGlslFindUMsb, "u:firstLeadingBit($u0)");
        RF_SPELL(OpGlslPackSnorm4x8, "u:pack4x8snorm($0)");
        RF_SPELL(OpGlslPackUnorm4x8, "u:pack4x8unorm($0)");
        RF_SPELL(OpGlslPackSnorm2x16, "u:pack2x16snorm($0)");
        RF_SPELL(OpGlslPackUnorm2x16, "u:pack2x16unorm($0)");
        RF_SPELL(OpGlslPackHalf2x16, "u:pack2x16float($0)");
        RF_SPELL(OpGlslUnpackSnorm4x8, "unpack4x8snorm($u0)");
        RF_SPELL(OpGlslUnpackUnorm4x8, "unpack4x8unorm($u0)");
        RF_SPELL(OpGlslUnpackSnorm2x16, "unpack2x16snorm($u0)");
        RF_SPELL(OpGlslUnpackUnorm2x16, "unpack2x16unorm($u0)");
        RF_SPELL(OpGlslUnpackHalf2x16, "unpack2x16float($u0)");
        RF_SPELL(OpGlslModf, "$= = modf($0).fract;\n$p1 = modf($0).whole");
        RF_SPELL(OpGlslModfStruct, "$T(modf($0).fract, modf($0).whole)");
    default:
        return NULL;
    }
}

/* WGSL has these only for vectors. */
static const char *geometric_spelling(uint32_t op, bool is_scalar)
{
    switch (op) {
        RF_SPELL(OpGlslNormalize, is_scalar ? "sign($0)" : NULL);
        RF_SPELL(OpGlslReflect, is_scalar ? "$0 - 2.0 * $1 * $0 * $1" : NULL);
        RF_SPELL(OpGlslRefract, is_scalar ? "refract(vec2($0, 0), vec2($1, 0), $2).x" : NULL);
    default:
        return is_scalar ? "select(-$0, $0, $2 * $1 < 0.0)" : "faceForward($0, $1, $2)";
    }
}

/* A comparison with itself may be folded away, since WGSL may assume that floats are finite. */
static const char *float_test(rf_wgsl_writer *s, rf_ref ref, rf_ref type, bool is_nan)
{
    rf_writer *w = &s->w;
    const char *words = rf_text_of(w, rf_shaped_like(s->m, RF_U32, type));
    const char *widened =
        rf_scalar_of(s->m, type) == RF_F32
            ? "x"
            : RF_WGSL_STRING(s, "%s(x)", rf_text_of(w, rf_shaped_like(s->m, RF_F32, type)));
    return rf_helper_name(
        w, ref, is_nan ? "is_nan" : "is_infinite",
        RF_WGSL_STRING(s,
                       "fn $N(x: %s) -> %s {\n"
                       "    return (bitcast<%s>(%s) & %s(0x7fffffff)) %s %s(0x7f800000);\n"
                       "}\n",
                       rf_text_of(w, type), rf_text_of(w, rf_shaped_like(s->m, RF_BOOL, type)),
                       words, widened, words, is_nan ? ">" : "==", words));
}

static const char *number_choice(rf_wgsl_writer *s, rf_ref ref, const char *choice)
{
    const char *is_nan = float_test(s, ref, rf_type_of(s->m, ref), true);
    return rf_helper_name(
        &s->w, ref, RF_WGSL_STRING(s, "%s_number", choice),
        RF_WGSL_STRING(s,
                       "fn $N(a: $T, b: $T) -> $T {\n"
                       "    return select(select(%s(a, b), a, %s(b)), b, %s(a));\n"
                       "}\n",
                       choice, is_nan, is_nan));
}

static const char *number_clamp(rf_wgsl_writer *s, rf_ref ref)
{
    const char *raise = number_choice(s, ref, "max");
    return RF_WGSL_STRING(s, "%s(%s($0, $1), $2)", number_choice(s, ref, "min"), raise);
}

static const char *inverse_definition(uint32_t size)
{
    if (size == 2)
        return "fn $N(m: $T) -> $T {\n"
               "    return $T(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1.0 / determinant(m));\n"
               "}\n";
    if (size == 3)
        return "fn $N(m: $T) -> $T {\n"
               "    let rows = $T(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));\n"
               "    return transpose(rows) * (1.0 / dot(m[0], rows[0]));\n"
               "}\n";
    return "fn $N(m: $T) -> $T {\n"
           "    let s = cross(m[0].xyz, m[1].xyz);\n"
           "    let t = cross(m[2].xyz, m[3].xyz);\n"
           "    let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;\n"
           "    let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;\n"
           "    let rows = $T(vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),\n"
           "                  vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),\n"
           "                  vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),\n"
           "                  vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)));\n"
           "    return transpose(rows) * (1.0 / (dot(s, v) + dot(t, u)));\n"
           "}\n";
}

/* The high word comes from halves. A signed one then differs by the other factor, if negative. */
static const char *wide_product(rf_wgsl_writer *s, rf_ref ref, bool is_signed)
{
    const char *words =
        rf_text_of(&s->w, rf_shaped_like(s->m, RF_U32, rf_type_of(s->m, rf_arg(s->m, ref, 0))));
    return rf_helper(
        &s->w, ref, "multiply_wide",
        RF_WGSL_STRING(
            s,
            "fn $N(x: $t0, y: $t0) -> $T {\n"
            "    let a = %s(x);\n"
            "    let b = %s(y);\n"
            "    let bits = %s(16);\n"
            "    let low = (a %% 65536) * (b %% 65536);\n"
            "    let middle = (a >> bits) * (b %% 65536) + (low >> bits);\n"
            "    let other = (a %% 65536) * (b >> bits) + middle %% 65536;\n"
            "    let high = (a >> bits) * (b >> bits) + (middle >> bits) + (other >> bits);\n"
            "    return $T(x * y, $t0(high%s));\n"
            "}\n",
            words, words, words, is_signed ? " - a / 0x80000000 * b - b / 0x80000000 * a" : ""));
}

static const char *outer_product(rf_wgsl_writer *s, rf_ref type)
{
    static const char columns[] = "$T($0 * $1.x, $0 * $1.y, $0 * $1.z, $0 * $1.w";
    enum { COLUMN_LENGTH = 11 };
    return RF_WGSL_STRING(s, "%.*s)", (int)(rf_part_count(s->m, type) * COLUMN_LENGTH + 1),
                          columns);
}

/* The structs of modf and frexp have no names, so their members are taken straight from a call. */
static const char *extract_spelling(const rf_module *m, const rf_inst *inst)
{
    uint32_t op = rf_op(m, rf_args(inst)[0]);
    if (inst->count != 2 || (op != OpGlslModfStruct && op != OpGlslFrexpStruct))
        return rf_wgsl_spell_size_part(m, inst);
    if (op == OpGlslModfStruct)
        return inst->few[1] ? "modf($b0).whole" : "modf($b0).fract";
    return inst->few[1] ? "i:frexp($b0).exp" : "frexp($b0).fract";
}

static const char *frexp_spelling(rf_wgsl_writer *s, const rf_inst *inst)
{
    if (inst->op == OpGlslFrexp)
        return RF_WGSL_STRING(s, "$= = frexp($0).fract;\n$p1 = %s(frexp($0).exp)",
                              rf_text_of(&s->w, rf_held_by(s->m, inst->few[1])));
    return RF_WGSL_STRING(s, "$T(frexp($0).fract, %s(frexp($0).exp))",
                          rf_text_of(&s->w, rf_part_type(s->m, inst->type, 1)));
}

static const char *select_spelling(const rf_module *m, rf_ref ref)
{
    rf_ref type = rf_type_of(m, ref);
    if (rf_is_pointer(m, type) || rf_is_handle(m, type))
        rf_refuse(m, ref, "WGSL cannot choose a pointer or a resource at run time");
    return rf_op(m, type) < OpTypeMatrix ? "select($2, $1, $0)" : "array($2, $1)[u32($0)]";
}

static const char *bitcast_spelling(const rf_module *m, const rf_inst *inst)
{
    bool only_sign = rf_is_int(m, inst->type) && rf_is_int(m, rf_type_of(m, inst->few[0]));
    return only_sign ? NULL : "bitcast<$T>($0)";
}

static bool is_saturation(const rf_module *m, const rf_inst *clamp)
{
    uint64_t least, most;
    return rf_scalar_of(m, clamp->type) == RF_F32 && rf_splat_bits(m, clamp->few[1], &least) &&
           rf_splat_bits(m, clamp->few[2], &most) && !least && most == 0x3f800000;
}

static const char *helper_spelling(rf_wgsl_writer *s, rf_ref ref, const rf_inst *inst)
{
    switch (inst->op) {
    case OpIsNan:
    case OpIsInf:
        return RF_WGSL_STRING(
            s, "%s($0)", float_test(s, ref, rf_type_of(s->m, inst->few[0]), inst->op == OpIsNan));
    case OpGlslNMin:
    case OpGlslNMax:
        return RF_WGSL_STRING(s, "%s($0, $1)",
                              number_choice(s, ref, inst->op == OpGlslNMin ? "min" : "max"));
    case OpUMulExtended:
    case OpSMulExtended:
        return wide_product(s, ref, inst->op == OpSMulExtended);
        RF_SPELL(OpGlslNClamp, number_clamp(s, ref));
        RF_SPELL(OpIAddCarry, "$T($0 + $1, $t0($0 + $1 < $0))");
        RF_SPELL(OpISubBorrow, "$T($0 - $1, $t0($0 < $1))");
        RF_SPELL(OpOuterProduct, outer_product(s, inst->type));
        RF_SPELL(
            OpGlslMatrixInverse,
            rf_helper(&s->w, ref, "inverse", inverse_definition(rf_part_count(s->m, inst->type))));
    default:
        return NULL;
    }
}

const char *rf_wgsl_spell_arithmetic(rf_wgsl_writer *s, rf_ref ref)
{
    rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    switch (inst->op) {
    case OpGlslNormalize:
    case OpGlslReflect:
    case OpGlslRefract:
    case OpGlslFaceForward:
        return geometric_spelling(inst->op, rf_is_scalar(m, inst->type));
    case OpGlslFrexp:
    case OpGlslFrexpStruct:
        return frexp_spelling(s, inst);
        RF_SPELL(OpCompositeExtract, extract_spelling(m, inst));
        RF_SPELL(OpSelect, select_spelling(m, ref));
        RF_SPELL(OpBitcast, bitcast_spelling(m, inst));
        RF_SPELL(OpGlslFClamp, is_saturation(m, inst) ? "saturate($0)" : NULL);
        /* A specialisation constant changes its sign by adding zero. */
        RF_SPELL(OpIAdd, ref < 0 && inst->few[1] == rf_null(m, inst->type) ? "$r0" : NULL);
    default: {
        const char *spelling = plain_wgsl_spelling(inst->op);
        return spelling ? spelling : helper_spelling(s, ref, inst);
    }
    }
}
