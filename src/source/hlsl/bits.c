/* Operations on bits: casts, fields, packing, and wide multiplication. */
#include "source/hlsl/writer.h"

/* Casts. */

static const char *same_width_cast(const rf_module *m, rf_ref to)
{
    bool narrow = rf_width(m, to) == 16;
    if (rf_is_float(m, to))
        return narrow ? "asfloat16($0)" : "asfloat($0)";
    if (rf_is_signed(m, to))
        return narrow ? "asint16($0)" : "asint($0)";
    return narrow ? "asuint16($0)" : "asuint($0)";
}

/* Declares w0, w1 and so on: the argument `x`, in pieces of `piece` bits. */
static void put_pieces(const rf_module *m, rf_text *text, rf_ref type, uint32_t piece)
{
    uint32_t width = rf_width(m, type), each = width / piece;
    for (uint32_t i = 0; i < rf_components(m, type); i++) {
        const char *part = rf_hlsl_component(m, type, i);
        const char *to_bits = !rf_is_float(m, type) ? "" : width == 16 ? "asuint16" : "asuint";
        if (rf_is_float(m, type) && width == 64)
            rf_print(text, "    uint w%u, w%u;\n    asuint(x%s, w%u, w%u);\n", 2 * i, 2 * i + 1,
                     part, 2 * i, 2 * i + 1);
        for (uint32_t k = 0; !(*to_bits && width == 64) && k < each; k++) {
            rf_print(text, "    uint w%u = uint(%s(x%s)", i * each + k, to_bits, part);
            if (k)
                rf_print(text, " >> %u", k * piece);
            rf_put(text, piece == 16 ? ") & 0xffffu;\n" : ");\n");
        }
    }
}

static void put_joined(const rf_module *m, rf_text *text, rf_ref type, uint32_t piece, uint32_t i)
{
    uint32_t width = rf_width(m, type), each = width / piece;
    if (rf_is_float(m, type) && width == 64) {
        rf_print(text, "asdouble(w%u, w%u)", 2 * i, 2 * i + 1);
        return;
    }
    const char *whole = width == 64 ? "uint64_t" : width == 16 ? "uint16_t" : "uint";
    rf_put(text, !rf_is_float(m, type) ? "(" : width == 16 ? "asfloat16(" : "asfloat(");
    rf_print(text, "%s(w%u)", whole, i * each);
    for (uint32_t k = 1; k < each; k++)
        rf_print(text, " | (%s(w%u) << %u)", whole, i * each + k, k * piece);
    rf_put_char(text, ')');
}

static const char *bitcast_spelling(rf_hlsl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    rf_ref to = rf_type_of(m, ref), from = rf_type_of(m, rf_arg(m, ref, 0));
    rf_text_of(&s->w, to);
    rf_text_of(&s->w, from);
    uint32_t width = rf_width(m, to), piece = RF_MIN(RF_MIN(width, rf_width(m, from)), 32);
    if (width == rf_width(m, from) && (from == to || (rf_is_int(m, from) && rf_is_int(m, to))))
        return NULL;
    if (width == rf_width(m, from) && width < 64)
        return same_width_cast(m, to);
    if (piece == 16 &&
        ((rf_is_float(m, to) && width == 64) || (rf_is_float(m, from) && rf_width(m, from) == 64)))
        rf_refuse(m, ref, "HLSL casts a double only to and from 32-bit words");
    rf_text text = rf_new_text(&s->w);
    rf_put(&text, "$T $N($t0 x) {\n");
    put_pieces(m, &text, from, piece);
    for (uint32_t i = 0; i < rf_components(m, to); i++) {
        rf_put(&text, i ? ", " : "    return $T(");
        put_joined(m, &text, to, piece, i);
    }
    rf_put(&text, ");\n}\n");
    return rf_helper(&s->w, ref, "bitcast", rf_text_string(&text));
}

/* Fields. */

/* Calls a helper in which `@` is the instruction's integer type with this sign, and `#` its width.
 */
static const char *integer_helper(rf_hlsl *s, rf_ref type, bool is_signed, const char *name,
                                  const char *pattern)
{
    uint32_t width = rf_width(s->m, type);
    const char *own =
        rf_text_of(&s->w, rf_shaped_like(s->m, rf_int_type(s->m, width, is_signed), type));
    rf_text text = rf_new_text(&s->w);
    for (; *pattern; pattern++) {
        if (*pattern == '@')
            rf_put(&text, own);
        else if (*pattern == '#')
            rf_put_unsigned(&text, width);
        else
            rf_put_char(&text, *pattern);
    }
    return rf_helper_name(&s->w, RF_VOID, name, rf_text_string(&text));
}

static const char *field_spelling(rf_hlsl *s, const rf_inst *inst)
{
    const rf_module *m = s->m;
    if (inst->op == OpBitFieldInsert)
        return RF_HLSL_STRING(
            s, "u:%s($u0, $u1, $U2, $U3)",
            integer_helper(s, inst->type, false, "insert_bits",
                           "@ $N(@ x, @ field, uint offset, uint count) {\n"
                           "    @ mask = count == 0u ? (@)0 : (~(@)0 >> (#u - count)) << offset;\n"
                           "    return (x & ~mask) | ((field << offset) & mask);\n"
                           "}\n"));
    bool is_signed = inst->op == OpBitFieldSExtract;
    if (!is_signed && rf_width(m, inst->type) == 32 && rf_is_scalar_constant(m, inst->few[2]) &&
        rf_bits(m, inst->few[2]) < 32)
        return RF_HLSL_STRING(s, "u:($u0 >> $U1) & 0x%xu", (1U << rf_bits(m, inst->few[2])) - 1);
    return RF_HLSL_STRING(
        s, is_signed ? "i:%s($i0, $I1, $I2)" : "u:%s($u0, $I1, $I2)",
        integer_helper(
            s, inst->type, is_signed, "extract_bits",
            "@ $N(@ x, int offset, int count) {\n"
            "    return count == 0 ? (@)0 : (x << (@)(# - offset - count)) >> (@)(# - count);\n"
            "}\n"));
}

static const char *wide_product_spelling(rf_hlsl *s, const rf_inst *inst)
{
    const char *high = integer_helper(
        s, rf_type_of(s->m, inst->few[0]), false, "multiply_high",
        "@ $N(@ a, @ b) {\n"
        "    @ split = (@)(# / 2), mask = ~(@)0 >> split;\n"
        "    @ inner = (a >> split) * (b & mask) + ((a & mask) * (b & mask) >> split);\n"
        "    @ outer = (a & mask) * (b >> split) + (inner & mask);\n"
        "    return (a >> split) * (b >> split) + (inner >> split) + (outer >> split);\n"
        "}\n");
    if (inst->op == OpUMulExtended)
        return RF_HLSL_STRING(s, "{$0 * $1, %s($0, $1)}", high);
    return RF_HLSL_STRING(s, "{$0 * $1, $t0(%s($u0, $u1)) - $t0($i0 < 0) * $1 - $t0($i1 < 0) * $0}",
                          high);
}

static void put_dot_factor(rf_hlsl *s, rf_text *text, rf_ref operand, uint32_t index,
                           bool is_signed, uint32_t i)
{
    if (rf_components(s->m, rf_type_of(s->m, operand)) > 1)
        rf_print(text, "$T($%c%u.%c)", is_signed ? 'i' : 'u', index, "xyzw"[i]);
    else if (is_signed)
        rf_print(text, "$T(($i%u << %u) >> 24)", index, 24 - 8 * i);
    else
        rf_print(text, "$T(($u%u >> %uu) & 255u)", index, 8 * i);
}

static const char *integer_dot_spelling(rf_hlsl *s, const rf_inst *inst)
{
    uint32_t count = rf_components(s->m, rf_type_of(s->m, inst->few[0]));
    rf_text text = rf_new_text(&s->w);
    for (uint32_t i = 0; i < (count > 1 ? RF_MIN(count, 4) : 4); i++) {
        rf_put(&text, i ? " + " : "");
        put_dot_factor(s, &text, inst->few[0], 0, inst->op != OpUDot, i);
        rf_put(&text, " * ");
        put_dot_factor(s, &text, inst->few[1], 1, inst->op == OpSDot, i);
    }
    return rf_text_string(&text);
}

/* Packing. */

static const char *packing_helper(rf_hlsl *s, rf_ref ref, bool packs, bool is_signed,
                                  uint32_t count)
{
    uint32_t bits = 32 / count, most = (1U << (bits - is_signed)) - 1;
    rf_text text = rf_new_text(&s->w);
    if (packs)
        rf_print(&text,
                 "uint $N(float%u x) {\n    uint%u n = uint%u(int%u(round(clamp(x, %s, 1.0f) * "
                 "%u.0f))) & %uu;\n    return n.x",
                 count, count, count, count, is_signed ? "-1.0f" : "0.0f", most, (1U << bits) - 1);
    else
        rf_print(&text, "float%u $N(%s x) {\n    return max(float%u(", count,
                 is_signed ? "int" : "uint", count);
    for (uint32_t i = packs; i < count; i++) {
        if (packs)
            rf_print(&text, " | (n.%c << %u)", "xyzw"[i], i * bits);
        else
            rf_print(&text, "%s(x << %u) >> %u", i ? ", " : "", 32 - bits - i * bits, 32 - bits);
    }
    if (!packs)
        rf_print(&text, ") / %u.0f, -1.0f)", most);
    rf_put(&text, ";\n}\n");
    const char *name =
        RF_HLSL_STRING(s, "%spack_%cnorm%u", packs ? "" : "un", is_signed ? 's' : 'u', bits);
    name = rf_helper_name(&s->w, ref, name, rf_text_string(&text));
    return RF_HLSL_STRING(s, packs ? "U:%s($0)" : is_signed ? "%s($I0)" : "%s($U0)", name);
}

const char *rf_hlsl_spell_bits(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    switch (inst->op) {
        RF_SPELL(OpBitReverse, "u:reversebits($u0)");
        RF_SPELL(OpBitCount, "$T(countbits($u0))");
        RF_SPELL(OpGlslFindILsb, "$T(firstbitlow($u0))");
        RF_SPELL(OpGlslFindUMsb, "$T(firstbithigh($u0))");
        RF_SPELL(OpGlslFindSMsb, "$T(firstbithigh($i0))");
        RF_SPELL(OpGlslPackHalf2x16, "U:f32tof16($0.x) | (f32tof16($0.y) << 16)");
        RF_SPELL(OpGlslUnpackHalf2x16, "f16tof32(uint2($U0 & 0xffffu, $U0 >> 16))");
        RF_SPELL(OpGlslPackDouble2x32, "asdouble($U0.x, $U0.y)");
        RF_SPELL(OpGlslPackSnorm4x8, packing_helper(s, ref, true, true, 4));
        RF_SPELL(OpGlslPackUnorm4x8, packing_helper(s, ref, true, false, 4));
        RF_SPELL(OpGlslPackSnorm2x16, packing_helper(s, ref, true, true, 2));
        RF_SPELL(OpGlslPackUnorm2x16, packing_helper(s, ref, true, false, 2));
        RF_SPELL(OpGlslUnpackSnorm4x8, packing_helper(s, ref, false, true, 4));
        RF_SPELL(OpGlslUnpackUnorm4x8, packing_helper(s, ref, false, false, 4));
        RF_SPELL(OpGlslUnpackSnorm2x16, packing_helper(s, ref, false, true, 2));
        RF_SPELL(OpGlslUnpackUnorm2x16, packing_helper(s, ref, false, false, 2));
    case OpBitcast:
    case OpGlslUnpackDouble2x32:
        return bitcast_spelling(s, ref);
    case OpBitFieldInsert:
    case OpBitFieldSExtract:
    case OpBitFieldUExtract:
        return field_spelling(s, inst);
    case OpUMulExtended:
    case OpSMulExtended:
        return wide_product_spelling(s, inst);
    case OpSDot:
    case OpUDot:
    case OpSUDot:
        return integer_dot_spelling(s, inst);
    default:
        return NULL;
    }
}
