/* Where GLSL's operators and functions differ from the shared spellings. */
#include "source/glsl/glsl.h"

const char *rf_glsl_componentwise(rf_glsl *g, rf_ref ref, const char *scalar_spelling)
{
    const rf_module *m = g->w.m;
    uint32_t count = rf_components(m, rf_type_of(m, ref));
    if (count == 1)
        return scalar_spelling;
    rf_text text = rf_new_text(&g->w);
    for (uint32_t i = 0; i < count; i++) {
        rf_put(&text, i ? ", " : "$T(");
        for (const char *at = scalar_spelling; *at; at++) {
            rf_put_char(&text, *at);
            if (at > scalar_spelling && at[-1] == '$')
                rf_put_bytes(&text, (char[]){'.', "xyzw"[i & 3]}, 2);
        }
    }
    rf_put_char(&text, ')');
    return rf_text_string(&text);
}

static const char *spell_vector_comparison(rf_glsl *g, rf_ref ref)
{
    static const char functions[][18] = {"lessThan",         "greaterThan", "lessThanEqual",
                                         "greaterThanEqual", "equal",       "notEqual"};
    bool negated;
    uint32_t op = rf_ordered_comparison(rf_op(g->w.m, ref), &negated), function;
    const char *form = "";
    if (op == OpFOrdNotEqual)
        return negated ? "equal(lessThan($0, $1), greaterThan($0, $1))"
                       : "notEqual(lessThan($0, $1), greaterThan($0, $1))";
    if (op <= OpINotEqual) {
        function = 4 + (op == OpINotEqual);
        form = rf_is_signed(g->w.m, rf_type_of(g->w.m, rf_arg(g->w.m, ref, 0))) ? "i" : "u";
    } else if (op < OpFOrdEqual) {
        function = (uint8_t[]){1, 3, 0, 2}[(op - OpUGreaterThan) / 2];
        form = (op - OpUGreaterThan) % 2 ? "i" : "u";
    } else {
        function = op < OpFOrdLessThan ? 4 + (op != OpFOrdEqual) : (op - OpFOrdLessThan) / 2;
    }
    return rf_string(g->w.arena, negated ? "not(%s($%s0, $%s1))" : "%s($%s0, $%s1)",
                     functions[function], form, form);
}

static const char *spell_vector_logic(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    const rf_module *m = g->w.m;
    if (inst->op >= OpIEqual)
        return spell_vector_comparison(g, ref);
    switch (inst->op) {
        RF_SPELL(OpLogicalEqual, "equal($0, $1)");
        RF_SPELL(OpLogicalNotEqual, "notEqual($0, $1)");
        RF_SPELL(OpLogicalNot, "not($0)");
        RF_SPELL(OpLogicalAnd, rf_glsl_componentwise(g, ref, "$0 && $1"));
        RF_SPELL(OpLogicalOr, rf_glsl_componentwise(g, ref, "$0 || $1"));
    default:
        if (rf_type_of(m, inst->few[0]) == RF_BOOL)
            return NULL;
        if (rf_glsl_has(g, rf_is_float(m, inst->type) ? RF_GLSL_MODERN : RF_GLSL_INTEGER_MIX))
            return "mix($2, $1, $0)";
        return rf_glsl_componentwise(g, ref, "$0 ? $1 : $2");
    }
}

/* An operation that gives a struct, by a function with outputs. `@0` and `@1` are the members. A
 * member whose type is not the function's integer of `sign` goes through a variable. */
static const char *spell_pair(rf_glsl *g, rf_ref ref, rf_glsl_feature feature, char sign,
                              const char *format)
{
    rf_writer *w = &g->w;
    rf_ref type = rf_type_of(w->m, ref);
    rf_text text = rf_new_text(w), after = rf_new_text(w);
    const char *places[2];
    rf_glsl_need(g, feature, ref);
    for (uint32_t i = 0; i < 2; i++) {
        rf_ref part = rf_part_type(w->m, type, i),
               natural = rf_shaped_like(w->m, sign == 'i' ? RF_I32 : RF_U32, part);
        places[i] = rf_string(w->arena, "$=.%s", rf_member_name(w, type, i));
        if (!rf_is_int(w->m, part) || part == natural)
            continue;
        if (rf_width(w->m, part) != 32)
            rf_refuse(w->m, ref, "GLSL has this only for integers of 32 bits");
        const char *variable = rf_claim_global(&w->names, NULL, "part");
        rf_print(&text, "%s %s;\n", rf_text_of(w, natural), variable);
        rf_print(&after, ";\n%s = %s(%s)", places[i], rf_text_of(w, part), variable);
        places[i] = variable;
    }
    for (; *format; format++) {
        if (*format == '@')
            rf_put(&text, places[*++format == '1']);
        else
            rf_put_char(&text, *format);
    }
    rf_put_bytes(&text, after.at, after.count);
    return rf_text_string(&text);
}

static const char *spell_integer_dot(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    bool saturates = inst->op >= OpSDotAccSat;
    uint32_t kind = (inst->op - OpSDot) % 3,
             count = rf_components(g->w.m, rf_type_of(g->w.m, inst->few[0]));
    char first = kind == 1 ? 'u' : 'i', second = kind ? 'u' : 'i';
    rf_text text = rf_new_text(&g->w);
    if (saturates) {
        rf_glsl_need(g, RF_GLSL_DOT_PRODUCT, ref);
        rf_print(&text, "%c:dot%sAccSatEXT($%c0, $%c1, $%c2)", first, count == 1 ? "Packed4x8" : "",
                 first, second, first);
        return rf_text_string(&text);
    }
    for (uint32_t i = 0; i < (count == 1 ? 4 : count); i++) {
        rf_put(&text, i ? " + " : "");
        if (count == 1)
            rf_print(&text, "$T(bitfieldExtract($%c0, %u, 8)) * $T(bitfieldExtract($%c1, %u, 8))",
                     first, 8 * i, second, 8 * i);
        else
            rf_print(&text, "$T($%c0.%c) * $T($%c1.%c)", first, "xyzw"[i & 3], second,
                     "xyzw"[i & 3]);
    }
    return rf_glsl_with(g, count == 1 ? RF_GLSL_SHADER5 : RF_GLSL_ALWAYS, ref,
                        rf_text_string(&text));
}

/* glslang reads `%` as SPIR-V's modulus, but OpenGL leaves negative operands undefined. */
static const char *spell_modulus(rf_glsl *g, rf_ref ref)
{
    if (g->target.vulkan)
        return "i:$i0 % $i1";
    if (rf_components(g->w.m, rf_type_of(g->w.m, ref)) > 1)
        return "i:$i0 - $i1 * ($i0 / $i1 - $T(lessThan(sign($i0 - $i1 * ($i0 / $i1)) * sign($i1), "
               "$Z)))";
    rf_ref type = rf_type_of(g->w.m, ref);
    const char *name = rf_text_of(&g->w, rf_int_type(g->w.m, rf_width(g->w.m, type), true));
    const char *definition =
        rf_string(g->w.arena,
                  "%s $N(%s x, %s y) {\n    %s rest = x - y * (x / y);\n"
                  "    return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;\n}\n",
                  name, name, name, name);
    return rf_string(g->w.arena, "i:%s($i0, $i1)",
                     rf_helper_name(&g->w, ref, "modulo", definition));
}

static const char *spell_nan_aware(rf_glsl *g, rf_ref ref, uint32_t op)
{
    static const char minimum[] =
        "$T $N($T x, $T y) {\n    return mix(mix(min(x, y), x, isnan(y)), y, isnan(x));\n}\n";
    static const char maximum[] =
        "$T $N($T x, $T y) {\n    return mix(mix(max(x, y), x, isnan(y)), y, isnan(x));\n}\n";
    rf_writer *w = &g->w;
    rf_glsl_need(g, RF_GLSL_MODERN, ref);
    if (op != OpGlslNClamp)
        return op == OpGlslNMin ? rf_helper(w, ref, "nmin", minimum)
                                : rf_helper(w, ref, "nmax", maximum);
    const char *outer = rf_helper_name(w, ref, "nmin", minimum);
    return rf_string(w->arena, "%s(%s($0, $1), $2)", outer,
                     rf_helper_name(w, ref, "nmax", maximum));
}

/* These functions take scalars in place of some of their vectors. */
static const char *spell_with_scalars(const rf_module *m, const rf_inst *inst)
{
    bool is_splat[3] = {false};
    if (inst->op != OpFMod && rf_op(m, inst->type) != OpTypeVector)
        return NULL;
    for (uint32_t i = 0; i < inst->count; i++)
        is_splat[i] = rf_without_splat(m, inst->few[i]) != inst->few[i];
    switch (inst->op) {
        RF_SPELL(OpFMod, "mod($0, $s1)");
        RF_SPELL(OpGlslFMin, "min($0, $s1)");
        RF_SPELL(OpGlslFMax, "max($0, $s1)");
        RF_SPELL(OpGlslFMix, "mix($0, $1, $s2)");
        RF_SPELL(OpGlslStep, "step($s0, $1)");
        RF_SPELL(OpGlslFClamp, is_splat[1] && is_splat[2] ? "clamp($0, $s1, $s2)" : NULL);
    default:
        return is_splat[0] && is_splat[1] ? "smoothstep($s0, $s1, $2)" : NULL;
    }
}

/* A plain derivative is allowed to be either kind, so it will do for a coarse one. */
static const char *spell_coarse(rf_glsl *g, rf_ref ref, const char *function)
{
    rf_glsl_need(g, RF_GLSL_DERIVATIVES, ref);
    return rf_string(g->w.arena, "%s%s($0)", function,
                     rf_glsl_has(g, RF_GLSL_DERIVATIVE_CONTROL) ? "Coarse" : "");
}

static const char *check_rounding(const rf_module *m, rf_ref conversion)
{
    if (rf_decoration_value(m, conversion, DecorationFPRoundingMode) > FPRoundingModeRTE)
        rf_refuse(m, conversion, "GLSL cannot choose how one conversion rounds");
    return NULL;
}

static const char *spell_float_function(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    switch (inst->op) {
        RF_SPELL(OpFConvert, check_rounding(g->w.m, ref));
        RF_SPELL(OpGlslRoundEven, "roundEven($0)");
        RF_SPELL(OpGlslAtan2, "atan($0, $1)");
        RF_SPELL(OpGlslInverseSqrt, "inversesqrt($0)");
        RF_SPELL(OpGlslMatrixInverse, "inverse($0)");
        RF_SPELL(OpOuterProduct, "outerProduct($0, $1)");
        RF_SPELL(OpGlslModf, "modf($0, $p1)");
        RF_SPELL(OpGlslModfStruct, spell_pair(g, ref, RF_GLSL_MODERN, 0, "@0 = modf($0, @1)"));
        RF_SPELL(OpGlslFrexpStruct, spell_pair(g, ref, RF_GLSL_SHADER5, 'i', "@0 = frexp($0, @1)"));
        RF_GLSL_SPELL(OpGlslFrexp, SHADER5, "frexp($0, $p1)");
        RF_GLSL_SPELL(OpGlslLdexp, SHADER5, NULL);
        RF_GLSL_SPELL(OpQuantizeToF16, PACK_HALF,
                      rf_glsl_componentwise(g, ref, "unpackHalf2x16(packHalf2x16(vec2($0))).x"));
        RF_GLSL_SPELL(OpGlslInterpolateAtCentroid, INTERPOLATION, "interpolateAtCentroid($p0)");
        RF_GLSL_SPELL(OpGlslInterpolateAtSample, INTERPOLATION, "interpolateAtSample($p0, $I1)");
        RF_GLSL_SPELL(OpGlslInterpolateAtOffset, INTERPOLATION, "interpolateAtOffset($p0, $1)");
        RF_GLSL_SPELL(OpDPdx, DERIVATIVES, "dFdx($0)");
        RF_GLSL_SPELL(OpDPdy, DERIVATIVES, "dFdy($0)");
        RF_GLSL_SPELL(OpFwidth, DERIVATIVES, "fwidth($0)");
        RF_GLSL_SPELL(OpDPdxFine, DERIVATIVE_CONTROL, "dFdxFine($0)");
        RF_GLSL_SPELL(OpDPdyFine, DERIVATIVE_CONTROL, "dFdyFine($0)");
        RF_GLSL_SPELL(OpFwidthFine, DERIVATIVE_CONTROL, "fwidthFine($0)");
        RF_SPELL(OpDPdxCoarse, spell_coarse(g, ref, "dFdx"));
        RF_SPELL(OpDPdyCoarse, spell_coarse(g, ref, "dFdy"));
        RF_SPELL(OpFwidthCoarse, spell_coarse(g, ref, "fwidth"));
        RF_GLSL_SPELL(OpFmaKHR, SHADER5_FULL, NULL);
        RF_SPELL(OpGlslFma, rf_glsl_has(g, RF_GLSL_SHADER5_FULL) ? NULL : "$0 * $1 + $2");
    case OpGlslNMin:
    case OpGlslNMax:
    case OpGlslNClamp:
        return spell_nan_aware(g, ref, inst->op);
    case OpFMod:
    case OpGlslFMin:
    case OpGlslFMax:
    case OpGlslFMix:
    case OpGlslStep:
    case OpGlslFClamp:
    case OpGlslSmoothStep:
        return spell_with_scalars(g->w.m, inst);
    default:
        return NULL;
    }
}

static const char *spell_integer_function(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    switch (inst->op) {
        RF_SPELL(OpSRem, "i:$i0 - $i1 * ($i0 / $i1)");
        RF_SPELL(OpSMod, spell_modulus(g, ref));
        RF_SPELL(OpBitcast, rf_glsl_spell_bitcast(g, ref));
        RF_SPELL(OpIAddCarry,
                 spell_pair(g, ref, RF_GLSL_SHADER5, 'u', "@0 = uaddCarry($0, $1, @1)"));
        RF_SPELL(OpISubBorrow,
                 spell_pair(g, ref, RF_GLSL_SHADER5, 'u', "@0 = usubBorrow($0, $1, @1)"));
        RF_SPELL(OpUMulExtended,
                 spell_pair(g, ref, RF_GLSL_SHADER5, 'u', "umulExtended($0, $1, @1, @0)"));
        RF_SPELL(OpSMulExtended,
                 spell_pair(g, ref, RF_GLSL_SHADER5, 'i', "imulExtended($i0, $i1, @1, @0)"));
        RF_GLSL_SPELL(OpBitFieldInsert, SHADER5, "bitfieldInsert($r0, $r1, $I2, $I3)");
        RF_GLSL_SPELL(OpBitFieldSExtract, SHADER5, "i:bitfieldExtract($i0, $I1, $I2)");
        RF_GLSL_SPELL(OpBitFieldUExtract, SHADER5, "u:bitfieldExtract($u0, $I1, $I2)");
        RF_GLSL_SPELL(OpBitReverse, SHADER5, "bitfieldReverse($r0)");
        RF_GLSL_SPELL(OpBitCount, SHADER5, "I:bitCount($0)");
        RF_GLSL_SPELL(OpGlslFindILsb, SHADER5, "I:findLSB($0)");
        RF_GLSL_SPELL(OpGlslFindSMsb, SHADER5, "I:findMSB($i0)");
        RF_GLSL_SPELL(OpGlslFindUMsb, SHADER5, "I:findMSB($u0)");
        RF_GLSL_SPELL(OpGlslPackSnorm4x8, PACK_BYTES, "u:packSnorm4x8($0)");
        RF_GLSL_SPELL(OpGlslPackUnorm4x8, PACK_BYTES, "u:packUnorm4x8($0)");
        RF_GLSL_SPELL(OpGlslPackSnorm2x16, PACK_HALF, "u:packSnorm2x16($0)");
        RF_GLSL_SPELL(OpGlslPackUnorm2x16, PACK_HALF, "u:packUnorm2x16($0)");
        RF_GLSL_SPELL(OpGlslPackHalf2x16, PACK_HALF, "u:packHalf2x16($0)");
        RF_GLSL_SPELL(OpGlslPackDouble2x32, FLOAT64, "packDouble2x32($u0)");
        RF_GLSL_SPELL(OpGlslUnpackSnorm4x8, PACK_BYTES, "unpackSnorm4x8($u0)");
        RF_GLSL_SPELL(OpGlslUnpackUnorm4x8, PACK_BYTES, "unpackUnorm4x8($u0)");
        RF_GLSL_SPELL(OpGlslUnpackSnorm2x16, PACK_HALF, "unpackSnorm2x16($u0)");
        RF_GLSL_SPELL(OpGlslUnpackUnorm2x16, PACK_HALF, "unpackUnorm2x16($u0)");
        RF_GLSL_SPELL(OpGlslUnpackHalf2x16, PACK_HALF, "unpackHalf2x16($u0)");
        RF_GLSL_SPELL(OpGlslUnpackDouble2x32, FLOAT64, "u:unpackDouble2x32($0)");
    default:
        return inst->op >= OpSDot && inst->op <= OpSUDotAccSat ? spell_integer_dot(g, ref, inst)
                                                               : NULL;
    }
}

const char *rf_glsl_spell_arithmetic(rf_glsl *g, rf_ref ref)
{
    const rf_inst *inst = rf_at(g->w.m, ref);
    if (inst->op >= OpLogicalEqual && inst->op <= OpFUnordGreaterThanEqual)
        return rf_op(g->w.m, inst->type) == OpTypeVector ? spell_vector_logic(g, ref, inst) : NULL;
    const char *spelling = spell_float_function(g, ref, inst);
    return spelling ? spelling : spell_integer_function(g, ref, inst);
}
