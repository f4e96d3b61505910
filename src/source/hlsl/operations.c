/* Arithmetic and logic where HLSL differs from the shared spellings, and the way to all others.
 *
 * Each spelling means the same to FXC, to DXC in HLSL 2018 and 2021, and to glslang. So `%` is not
 * used with signs, nor `?:`, `&&` and `||` with vectors, nor fmod. */
#include "base/bits.h"
#include "source/hlsl/writer.h"
#include "source/plain.h"

static const char *plain_hlsl_spelling(uint32_t op)
{
    switch (op) {
        RF_SPELL(OpSRem, "i:$i0 - $i0 / $i1 * $i1");
        RF_SPELL(OpShiftLeftLogical, "$r0 << $r1");
        RF_SPELL(OpShiftRightLogical, "u:$u0 >> $u1");
        RF_SPELL(OpShiftRightArithmetic, "i:$i0 >> $i1");
        RF_SPELL(OpDPdx, "ddx($0)");
        RF_SPELL(OpDPdy, "ddy($0)");
        RF_SPELL(OpFwidth, "fwidth($0)");
        RF_SPELL(OpDPdxFine, "ddx_fine($0)");
        RF_SPELL(OpDPdyFine, "ddy_fine($0)");
        RF_SPELL(OpFwidthFine, "abs(ddx_fine($0)) + abs(ddy_fine($0))");
        RF_SPELL(OpDPdxCoarse, "ddx_coarse($0)");
        RF_SPELL(OpDPdyCoarse, "ddy_coarse($0)");
        RF_SPELL(OpFwidthCoarse, "abs(ddx_coarse($0)) + abs(ddy_coarse($0))");
        RF_SPELL(OpQuantizeToF16, "f16tof32(f32tof16($0))");
        RF_SPELL(OpIAddCarry, "{$0 + $1, $t0($0 + $1 < $0)}");
        RF_SPELL(OpISubBorrow, "{$0 - $1, $t0($0 < $1)}");
        RF_SPELL(OpGlslRoundEven, "round($0)");
        RF_SPELL(OpGlslFSign, "$T(sign($0))");
        RF_SPELL(OpGlslFract, "frac($0)");
        RF_SPELL(OpGlslInverseSqrt, "rsqrt($0)");
        RF_SPELL(OpGlslFMix, "lerp($0, $1, $2)");
        RF_SPELL(OpGlslAsinh, "$T(sign($0)) * log(abs($0) + sqrt($0 * $0 + 1))");
        RF_SPELL(OpGlslAcosh, "log($0 + sqrt($0 * $0 - 1))");
        RF_SPELL(OpGlslAtanh, "log((1 + $0) / (1 - $0)) / 2");
        RF_SPELL(OpGlslLdexp, "$0 * exp2($T($I1 >> 1)) * exp2($T($I1 - ($I1 >> 1)))");
        RF_SPELL(OpGlslModfStruct, "{$0 - trunc($0), trunc($0)}");
        RF_SPELL(OpGlslModf, "$= = $0 - trunc($0);\n$p1 = trunc($0)");
        /* Direct3D's min and max prefer the number. */
        RF_SPELL(OpGlslNMin, "min($0, $1)");
        RF_SPELL(OpGlslNMax, "max($0, $1)");
        RF_SPELL(OpGlslNClamp, "min(max($0, $1), $2)");
        RF_SPELL(OpFreezeKHR, "$0");
    default:
        return NULL;
    }
}

/* HLSL has these only for vectors. */
static const char *scalar_geometry_spelling(uint32_t op)
{
    switch (op) {
        RF_SPELL(OpGlslLength, "abs($0)");
        RF_SPELL(OpGlslDistance, "abs($0 - $1)");
        RF_SPELL(OpGlslNormalize, "$T(sign($0))");
        RF_SPELL(OpGlslFaceForward, "$1 * $2 < 0 ? $0 : -$0");
        RF_SPELL(OpGlslReflect, "$0 - 2 * $1 * $0 * $1");
        RF_SPELL(OpGlslRefract, "refract(vector<$T, 2>($0, 0), vector<$T, 2>($1, 0), $2).x");
    default:
        return NULL;
    }
}

static const char *select_spelling(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    uint32_t count = rf_components(s->m, rf_type_of(s->m, inst->few[0]));
    if (rf_is_pointer(s->m, inst->type) || rf_is_handle(s->m, inst->type))
        rf_refuse(s->m, ref, "HLSL cannot choose between pointers or resources");
    if (rf_op(s->m, inst->type) > OpTypeMatrix)
        return "if ($0) $= = $1;\nelse $= = $2";
    if (count == 1)
        return NULL;
    uint64_t one = rf_is_float(s->m, inst->type) ? rf_float_bits(1, rf_width(s->m, inst->type)) : 1,
             bits;
    if (rf_splat_bits(s->m, inst->few[1], &bits) && bits == one &&
        inst->few[2] == rf_null(s->m, inst->type))
        return "$T($0)";
    rf_text text = rf_new_text(&s->w);
    rf_put(&text, "$T $N($t0 c, $T a, $T b) {\n    return $T(");
    for (uint32_t i = 0; i < count; i++)
        rf_print(&text, "%sc.%c ? a.%c : b.%c", i ? ", " : "", "xyzw"[i], "xyzw"[i], "xyzw"[i]);
    rf_put(&text, ");\n}\n");
    return rf_helper(&s->w, ref, "choose", rf_text_string(&text));
}

static const char *modulo_spelling(rf_hlsl *s, rf_ref ref)
{
    rf_ref own = rf_type_of(s->m, ref);
    const char *type =
        rf_text_of(&s->w, rf_shaped_like(s->m, rf_int_type(s->m, rf_width(s->m, own), true), own));
    const char *definition = RF_HLSL_STRING(s,
                                            "%s $N(%s a, %s b) {\n"
                                            "    %s r = a - a / b * b;\n"
                                            "    return r + b * %s(r != 0) * %s((r ^ b) < 0);\n"
                                            "}\n",
                                            type, type, type, type, type, type);
    return RF_HLSL_STRING(s, "i:%s($i0, $i1)",
                          rf_helper_name(&s->w, RF_VOID, "modulo", definition));
}

static const char *outer_product_spelling(rf_hlsl *s, rf_ref type)
{
    rf_text text = rf_new_text(&s->w);
    for (uint32_t i = 0; i < rf_part_count(s->m, type); i++)
        rf_print(&text, "%s$0 * $1.%c", i ? ", " : "$T(", "xyzw"[i]);
    rf_put_char(&text, ')');
    return rf_text_string(&text);
}

static const char *inverse_definition(uint32_t size)
{
    if (size == 2)
        return "$T $N($T m) {\n"
               "    return $T(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));\n"
               "}\n";
    if (size == 3)
        return "$T $N($T m) {\n"
               "    $T cofactors = $T(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));\n"
               "    return transpose(cofactors) * (1 / dot(m[0], cofactors[0]));\n"
               "}\n";
    return "$T $N($T m) {\n"
           "    float3 a = m[0].xyz, b = m[1].xyz, c = m[2].xyz, d = m[3].xyz;\n"
           "    float3 s = cross(a, b), t = cross(c, d);\n"
           "    float3 u = a * m[1].w - b * m[0].w, v = c * m[3].w - d * m[2].w;\n"
           "    float4x4 cofactors = float4x4(float4(cross(b, v) + t * m[1].w, -dot(b, t)),\n"
           "                                  float4(cross(v, a) - t * m[0].w, dot(a, t)),\n"
           "                                  float4(cross(d, u) + s * m[3].w, -dot(d, s)),\n"
           "                                  float4(cross(u, c) - s * m[2].w, dot(c, s)));\n"
           "    return transpose(cofactors) * (1 / (dot(s, v) + dot(t, u)));\n"
           "}\n";
}

/* HLSL's own frexp loses the sign. */
static const char *frexp_spelling(rf_hlsl *s, const rf_inst *inst)
{
    rf_ref type = rf_type_of(s->m, inst->few[0]);
    const char *whole = rf_text_of(&s->w, rf_shaped_like(s->m, RF_I32, type));
    const char *bits =
        RF_HLSL_STRING(s, "asuint(%s($0))", rf_text_of(&s->w, rf_shaped_like(s->m, RF_F32, type)));
    const char *fraction =
        RF_HLSL_STRING(s, "$t0(asfloat((%s & 0x807fffffu) | 0x3f000000u)) * $t0($0 != 0)", bits);
    const char *exponent =
        RF_HLSL_STRING(s, "(%s((%s >> 23) & 255u) - 126) * %s($0 != 0)", whole, bits, whole);
    return inst->op == OpGlslFrexp ? RF_HLSL_STRING(s, "$= = %s;\n$p1 = %s", fraction, exponent)
                                   : RF_HLSL_STRING(s, "{%s, %s}", fraction, exponent);
}

static const char *clamp_spelling(const rf_module *m, const rf_inst *inst)
{
    uint64_t low, high;
    bool saturates = rf_width(m, inst->type) == 32 && rf_splat_bits(m, inst->few[1], &low) &&
                     rf_splat_bits(m, inst->few[2], &high) && low == 0 && high == 0x3f800000;
    return saturates ? "saturate($0)" : plain_hlsl_spelling(inst->op);
}

static const char *extended_hlsl_spelling(rf_hlsl *s, const rf_inst *inst)
{
    static const char forms[][48] = {"min(min($@2, $@3), $@4)", "max(max($@2, $@3), $@4)",
                                     "max(min($@2, $@3), min(max($@2, $@3), $@4))"};
    uint32_t set = (uint32_t)rf_arg(s->m, rf_args(inst)[0], 0),
             way = (uint32_t)rf_args(inst)[1] - 1;
    if (set == SetPrintf)
        return rf_printf_spelling(&s->w, inst, "printf");
    if (set != SetAmdMinMax || way >= 9)
        return NULL;
    /* The least, the most and the middle of three, each for floats, unsigned and signed. */
    rf_text text = rf_new_text(&s->w);
    rf_put(&text, &"\0\0\0u:\0i:"[way % 3 * (size_t)3]);
    for (const char *at = forms[way / 3]; *at; at++)
        if (*at != '@' || way % 3)
            rf_put_char(&text, *at == '@' ? *text.at : *at);
    return rf_text_string(&text);
}

static const char *typed_hlsl_spelling(rf_hlsl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    switch (inst->op) {
        RF_SPELL(OpSelect, select_spelling(s, ref));
        RF_SPELL(OpExtInst, extended_hlsl_spelling(s, inst));
        RF_SPELL(OpSMod, modulo_spelling(s, ref));
        RF_SPELL(OpOuterProduct, outer_product_spelling(s, inst->type));
        RF_SPELL(OpLogicalAnd, inst->type == RF_BOOL ? NULL : "$T($0 & $1)");
        RF_SPELL(OpLogicalOr, inst->type == RF_BOOL ? NULL : "$T($0 | $1)");
        RF_SPELL(OpFOrdNotEqual, inst->type == RF_BOOL ? NULL : "$T(($0 < $1) | ($0 > $1))");
        RF_SPELL(OpFUnordEqual, inst->type == RF_BOOL ? NULL : "!$T(($0 < $1) | ($0 > $1))");
        RF_SPELL(OpGlslMatrixInverse, rf_helper(&s->w, ref, "inverse",
                                                inverse_definition(rf_part_count(m, inst->type))));
    case OpGlslFma:
    case OpFmaKHR:
        return rf_width(m, inst->type) == 64 ? NULL : "mad($0, $1, $2)";
    case OpGlslFClamp:
    case OpGlslNClamp:
        return clamp_spelling(m, inst);
    case OpGlslFrexp:
    case OpGlslFrexpStruct:
        return frexp_spelling(s, inst);
    default:
        return plain_hlsl_spelling(inst->op);
    }
}

static const char *other_hlsl_spelling(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    const char *spelling = NULL;
    if (inst->op >= OpGlslRound && inst->op <= OpGlslNClamp) {
        rf_ref operand = rf_type_of(s->m, rf_args(inst)[0]);
        if (rf_is_float(s->m, operand) && rf_width(s->m, operand) == 64)
            spelling = rf_hlsl_spell_double(s, ref);
        else if (rf_is_scalar(s->m, operand))
            spelling = scalar_geometry_spelling(inst->op);
    } else if ((inst->op == OpFRem || inst->op == OpFMod) && rf_width(s->m, inst->type) == 64) {
        rf_refuse(s->m, ref, "HLSL does not have it for doubles");
    } else if (inst->op >= OpDPdx && inst->op <= OpFwidthCoarse &&
               s->stage != ExecutionModelFragment) {
        rf_hlsl_require(s, ref, 66, "derivatives outside pixel shaders");
    }
    spelling = spelling ? spelling : typed_hlsl_spelling(s, ref);
    spelling = spelling ? spelling : rf_hlsl_spell_bits(s, ref);
    spelling = spelling ? spelling : rf_hlsl_spell_stage(s, ref);
    spelling = spelling ? spelling : rf_hlsl_spell_texture(s, ref);
    spelling = spelling ? spelling : rf_hlsl_spell_memory(s, ref);
    spelling = spelling ? spelling : rf_hlsl_spell_wave(s, ref);
    return spelling ? spelling : rf_hlsl_spell_ray(s, ref);
}

/* clang-format off */
const uint8_t rf_plain_in_hlsl[IrLimit] = {
    RF_PLAIN_IN_ALL, RF_PLAIN_ARITHMETIC(1), RF_PLAIN_MATHEMATICS(RF_HLSL_IF_NO_DOUBLES),
    [OpLoad] = RF_HLSL_IF_LOADS_ARE_PLAIN, [OpStore] = RF_HLSL_IF_NOT_RAW, [OpAccessChain] = 1,
    [OpConstantComposite] = 1, [OpCompositeConstruct] = 1, [OpCompositeExtract] = 1,
    [OpCompositeInsert] = 1, [OpVectorShuffle] = 1, [OpIAdd] = 1, [OpISub] = 1, [OpIMul] = 1,
    [OpUDiv] = 1, [OpSDiv] = 1, [OpBitwiseAnd] = 1, [OpBitwiseOr] = 1, [OpBitwiseXor] = 1,
    [OpInBoundsAccessChain] = 1};
/* clang-format on */

const char *rf_hlsl_spell(rf_writer *w, rf_ref ref)
{
    rf_hlsl *s = rf_hlsl_of(w);
    uint32_t op = rf_op(s->m, ref);
    if (op >= OpVectorTimesMatrix && op <= OpMatrixTimesMatrix)
        return "mul($1, $0)";
    if (op == OpLoad || op == OpStore)
        return rf_hlsl_spell_memory(s, ref);
    if (op == OpReturn)
        return rf_hlsl_spell_stage(s, ref);
    if (op >= OpImageSampleImplicitLod && op <= OpImageWrite)
        return rf_hlsl_spell_texture(s, ref);
    return other_hlsl_spelling(s, ref);
}
