/* HLSL has few functions of doubles, and its compilers would work out the rest in single
 * precision. Rounding adds 2^52, which leaves no room for a fraction. A root is scaled into the
 * range of floats, estimated there, and refined. */
#include "source/hlsl/writer.h"

static const char *double_function(uint32_t op)
{
#define NEAREST                                                                                    \
    "    precise double shifted = abs(x) + 4503599627370496.0L, size = shifted - "                 \
    "4503599627370496.0L;\n"                                                                       \
    "    double nearest = abs(x) >= 4503599627370496.0L || x == 0 ? x : x < 0 ? -size : size;\n"
#define ROOT                                                                                       \
    "    double scale = 1;\n"                                                                      \
    "    for (int i = 0; i < 10; i++) {\n"                                                         \
    "        double factor = x > 1e30L ? 1.0L / 1125899906842624.0L : x < 1e-30L ? "               \
    "1125899906842624.0L : 1;\n"                                                                   \
    "        x *= factor * factor;\n"                                                              \
    "        scale /= factor;\n"                                                                   \
    "    }\n"                                                                                      \
    "    double root = sqrt(float(x));\n"                                                          \
    "    for (int j = 0; j < 2 && x > 0 && x < 1e38L; j++)\n"                                      \
    "        root = (root + x / root) / 2;\n"
    switch (op) {
        RF_SPELL(OpGlslRound, NEAREST "    return nearest;");
        RF_SPELL(OpGlslRoundEven, NEAREST "    return nearest;");
        RF_SPELL(OpGlslFloor, NEAREST "    return nearest > x ? nearest - 1 : nearest;");
        RF_SPELL(OpGlslCeil, NEAREST "    return nearest < x ? nearest + 1 : nearest;");
        RF_SPELL(OpGlslTrunc, NEAREST
                 "    return abs(nearest) > abs(x) ? nearest - (x < 0 ? -1 : 1) : nearest;");
        RF_SPELL(OpGlslFract, NEAREST "    return x - (nearest > x ? nearest - 1 : nearest);");
        RF_SPELL(OpGlslSqrt, ROOT "    return root * scale;");
        RF_SPELL(OpGlslInverseSqrt, ROOT "    return 1 / (root * scale);");
    default:
        return NULL;
    }
#undef NEAREST
#undef ROOT
}

const char *rf_hlsl_spell_double(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    uint32_t op = inst->op;
    if (op == OpGlslFAbs || op == OpGlslFSign || op == OpGlslFMin || op == OpGlslFMax ||
        op == OpGlslFClamp || op == OpGlslFma || op == OpGlslUnpackDouble2x32 || op >= OpGlslNMin)
        return NULL;
    if (!double_function(op))
        rf_refuse(s->m, ref, "HLSL does not have it for doubles");
    const char *name =
        rf_helper_name(&s->w, RF_VOID, RF_HLSL_STRING(s, "Double%s", rf_op_name(op)),
                       RF_HLSL_STRING(s, "double $N(double x) {\n%s\n}\n", double_function(op)));
    if (rf_is_scalar(s->m, inst->type))
        return RF_HLSL_STRING(s, "%s($0)", name);
    rf_text text = rf_new_text(&s->w);
    for (uint32_t i = 0; i < rf_components(s->m, inst->type); i++)
        rf_print(&text, "%s%s($0.%c)", i ? ", " : "$T(", name, "xyzw"[i % 4]);
    rf_put_char(&text, ')');
    return rf_text_string(&text);
}
