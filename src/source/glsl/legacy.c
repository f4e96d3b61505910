/* What GLSL 1.20 and ES 1.00 lack, made from what they have. Their integers have no bits to speak
 * of and are exact as floats, so their functions go through floats. */
#include "source/glsl/glsl.h"

static const char *through_floats(rf_glsl *g, const rf_inst *inst, const char *function)
{
    rf_writer *w = &g->w;
    const char *type = rf_text_of(w, rf_shaped_like(w->m, RF_F32, inst->type));
    rf_text text = rf_new_text(w);
    rf_print(&text, "$T(%s(", function);
    for (uint32_t i = 0; i < inst->count; i++)
        rf_print(&text, "%s%s($%u)", i ? ", " : "", type, i);
    rf_put(&text, "))");
    return rf_text_string(&text);
}

static const char *spell_legacy_transpose(rf_glsl *g, const rf_inst *inst)
{
    uint32_t size = rf_part_count(g->w.m, inst->type);
    rf_text text = rf_new_text(&g->w);
    for (uint32_t i = 0; i < size * size; i++)
        rf_print(&text, "%s$0[%u][%u]", i ? ", " : "$T(", i % size, i / size);
    rf_put_char(&text, ')');
    return rf_text_string(&text);
}

static const char *spell_legacy_outer_product(rf_glsl *g, const rf_inst *inst)
{
    rf_text text = rf_new_text(&g->w);
    for (uint32_t i = 0; i < rf_part_count(g->w.m, inst->type); i++)
        rf_print(&text, "%s$0 * $1.%c", i ? ", " : "$T(", "xyzw"[i & 3]);
    rf_put_char(&text, ')');
    return rf_text_string(&text);
}

/* The 4 by 4 forms share the cross products of the columns' upper parts. */
#define FOUR_BY_FOUR_TERMS                                                                         \
    "    vec3 a = m[0].xyz, b = m[1].xyz, c = m[2].xyz, d = m[3].xyz;\n"                           \
    "    vec3 s = cross(a, b), t = cross(c, d);\n"                                                 \
    "    vec3 u = a * m[1].w - b * m[0].w, v = c * m[3].w - d * m[2].w;\n"

static const char *const legacy_determinants[] = {
    "float $N(mat2 m) {\n    return m[0].x * m[1].y - m[0].y * m[1].x;\n}\n",
    "float $N(mat3 m) {\n    return dot(m[0], cross(m[1], m[2]));\n}\n",
    "float $N(mat4 m) {\n" FOUR_BY_FOUR_TERMS "    return dot(s, v) + dot(t, u);\n}\n"};

static const char *const legacy_inverses[] = {
    "mat2 $N(mat2 m) {\n"
    "    return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) / (m[0].x * m[1].y - m[0].y * m[1].x);\n}\n",
    "mat3 $N(mat3 m) {\n"
    "    vec3 p = cross(m[1], m[2]), q = cross(m[2], m[0]), r = cross(m[0], m[1]);\n"
    "    return mat3(p.x, q.x, r.x, p.y, q.y, r.y, p.z, q.z, r.z) / dot(m[0], p);\n}\n",
    "mat4 $N(mat4 m) {\n" FOUR_BY_FOUR_TERMS
    "    vec3 p = cross(b, v) + t * m[1].w, q = cross(v, a) - t * m[0].w;\n"
    "    vec3 r = cross(d, u) + s * m[3].w, w = cross(u, c) - s * m[2].w;\n"
    "    return mat4(p.x, q.x, r.x, w.x, p.y, q.y, r.y, w.y, p.z, q.z, r.z, w.z,\n"
    "                -dot(b, t), dot(a, t), -dot(d, s), dot(c, s)) / (dot(s, v) + dot(t, "
    "u));\n}\n"};

static const char *spell_legacy_matrix(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    uint32_t size = rf_part_count(g->w.m, rf_type_of(g->w.m, inst->few[0])) - 2;
    if (inst->op == OpGlslDeterminant)
        return rf_helper(&g->w, ref, "determinant_of", legacy_determinants[size]);
    return rf_helper(&g->w, ref, "inverse_of", legacy_inverses[size]);
}

static const char *spell_legacy_float(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    bool is_scalar = inst->type == RF_BOOL;
    switch (inst->op) {
        RF_SPELL(OpGlslRound, "floor($0 + 0.5)");
        RF_SPELL(OpGlslRoundEven,
                 rf_helper(&g->w, ref, "round_even",
                           "$T $N($T x) {\n    $T up = floor(x + 0.5);\n"
                           "    return up - step(0.5, up - x) * mod(up, 2.0);\n}\n"));
        RF_SPELL(OpGlslTrunc, "sign($0) * floor(abs($0))");
        RF_SPELL(OpFRem, "$0 - $1 * sign($0 / $1) * floor(abs($0 / $1))");
        RF_SPELL(OpGlslSinh, "(exp($0) - exp(-$0)) * 0.5");
        RF_SPELL(OpGlslCosh, "(exp($0) + exp(-$0)) * 0.5");
        RF_SPELL(OpGlslTanh, "1.0 - 2.0 / (exp(2.0 * $0) + 1.0)");
        RF_SPELL(OpGlslAsinh, "sign($0) * log(abs($0) + sqrt($0 * $0 + 1.0))");
        RF_SPELL(OpGlslAcosh, "log($0 + sqrt($0 * $0 - 1.0))");
        RF_SPELL(OpGlslAtanh, "log((1.0 + $0) / (1.0 - $0)) * 0.5");
        RF_SPELL(OpIsNan, is_scalar ? "$0 != $0" : "notEqual($0, $0)");
        RF_SPELL(OpIsInf, rf_glsl_componentwise(g, ref, "$0 != 0.0 && $0 * 0.5 == $0"));
        RF_SPELL(OpGlslDeterminant, spell_legacy_matrix(g, ref, inst));
        RF_SPELL(OpGlslMatrixInverse, spell_legacy_matrix(g, ref, inst));
        RF_SPELL(OpTranspose, g->target.es ? spell_legacy_transpose(g, inst) : NULL);
        RF_SPELL(OpOuterProduct, g->target.es ? spell_legacy_outer_product(g, inst) : NULL);
        RF_GLSL_SPELL(OpGlslModf, MODERN, NULL);
    default:
        return NULL;
    }
}

const char *rf_glsl_spell_legacy(rf_glsl *g, rf_ref ref)
{
    const rf_inst *inst = rf_at(g->w.m, ref);
    if (inst->op >= OpShiftRightLogical && inst->op <= OpBitCount)
        rf_glsl_need(g, RF_GLSL_INTEGERS, ref);
    if (inst->op == OpCompositeConstruct && rf_is_array(g->w.m, inst->type))
        rf_glsl_need(g, RF_GLSL_ARRAY_VALUES, ref);
    switch (inst->op) {
        RF_SPELL(OpGlslSAbs, through_floats(g, inst, "abs"));
        RF_SPELL(OpGlslSSign, through_floats(g, inst, "sign"));
        RF_SPELL(OpGlslSMin, through_floats(g, inst, "min"));
        RF_SPELL(OpGlslSMax, through_floats(g, inst, "max"));
        RF_SPELL(OpGlslSClamp, through_floats(g, inst, "clamp"));
        RF_SPELL(OpSMod,
                 rf_components(g->w.m, inst->type) > 1 ? through_floats(g, inst, "mod") : NULL);
    default:
        return spell_legacy_float(g, ref, inst);
    }
}
