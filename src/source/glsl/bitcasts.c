/* GLSL has a function for each kind of bitcast. One that changes the number of components goes by
 * way of unsigned integers. */
#include "base/bits.h"
#include "source/glsl/glsl.h"

/* By width of 16, 32 and 64. */
static const struct {
    char float_name[8], int_name[6], uint_name[7];
} bitcast_names[] = {
    {"float16", "Int16", "Uint16"}, {"float", "Int", "Uint"}, {"double", "Int64", "Uint64"}};

static const char *float_to_bits(rf_glsl *g, const char *text, uint32_t width, bool is_signed)
{
    uint32_t row = rf_lowest_one(width) - 4;
    rf_text_of(&g->w, rf_int_type(g->w.m, width, false));
    return rf_string(g->w.arena, "%sBitsTo%s(%s)", bitcast_names[row].float_name,
                     is_signed ? bitcast_names[row].int_name : bitcast_names[row].uint_name, text);
}

static const char *bits_to_float(rf_glsl *g, const char *text, uint32_t width, bool is_signed)
{
    uint32_t row = rf_lowest_one(width) - 4;
    const char *from = is_signed ? bitcast_names[row].int_name : bitcast_names[row].uint_name,
               *to = bitcast_names[row].float_name;
    rf_text_of(&g->w, rf_int_type(g->w.m, width, false));
    return rf_string(g->w.arena, "%c%sBitsTo%c%s(%s)", *from | 0x20, from + 1, *to & ~0x20, to + 1,
                     text);
}

/* The function that joins pieces of one width into one of another, or with `un` splits it. */
static const char *packing_function(rf_glsl *g, const char *un, uint32_t narrow, uint32_t wide,
                                    bool of_halves)
{
    if (of_halves)
        return rf_string(g->w.arena, "%spackFloat2x16", un);
    if (narrow == 32)
        return rf_string(g->w.arena, "%spackUint2x32", un);
    return rf_string(g->w.arena, "%spack%u", un, *un ? narrow : wide);
}

/* Turns `text`, of the type `from`, into `to`. Both are unsigned, or the narrow one is of halves.
 */
static const char *regroup_bits(rf_glsl *g, const char *text, rf_ref from, rf_ref to)
{
    const rf_module *m = g->w.m;
    uint32_t from_width = rf_width(m, from), to_width = rf_width(m, to);
    bool joins = to_width > from_width;
    uint32_t pieces = rf_components(m, joins ? to : from), span = joins ? to_width / from_width : 1;
    const char *function =
        packing_function(g, joins ? "" : "un", RF_MIN(from_width, to_width),
                         RF_MAX(from_width, to_width), rf_is_float(m, joins ? from : to));
    rf_text_of(&g->w, from);
    const char *type = rf_text_of(&g->w, to);
    if (pieces == 1)
        return rf_string(g->w.arena, "%s(%s)", function, text);
    return rf_string(g->w.arena, "%s(%s(%s.%.*s), %s(%s.%.*s))", type, function, text, (int)span,
                     "xyzw", function, text, (int)span, &"xyzw"[span]);
}

static const char *spell_regrouping(rf_glsl *g, rf_ref from, rf_ref to)
{
    rf_module *m = g->w.m;
    uint32_t from_width = rf_width(m, from), to_width = rf_width(m, to);
    if (from_width == 32 && rf_is_int(m, from) && rf_is_scalar(m, to) && rf_is_float(m, to))
        return "packDouble2x32($u0)";
    if (to_width == 32 && rf_is_int(m, to) && rf_is_scalar(m, from) && rf_is_float(m, from))
        return "u:unpackDouble2x32($0)";
    bool from_halves = rf_is_float(m, from) && from_width == 16 && to_width == 32;
    bool to_halves = rf_is_float(m, to) && to_width == 16 && from_width == 32;
    const char *text = from_halves            ? "$0"
                       : rf_is_float(m, from) ? float_to_bits(g, "$0", from_width, false)
                                              : "$u0";
    text = regroup_bits(
        g, text, from_halves ? from : rf_shaped_like(m, rf_int_type(m, from_width, false), from),
        to_halves ? to : rf_shaped_like(m, rf_int_type(m, to_width, false), to));
    if (rf_is_int(m, to))
        return rf_string(g->w.arena, "u:%s", text);
    return to_halves ? text : bits_to_float(g, text, to_width, false);
}

const char *rf_glsl_spell_bitcast(rf_glsl *g, rf_ref ref)
{
    const rf_module *m = g->w.m;
    rf_ref to = rf_type_of(m, ref), from = rf_type_of(m, rf_arg(m, ref, 0));
    if (from == to || rf_op(m, from) > OpTypeVector || rf_op(m, to) > OpTypeVector)
        return NULL;
    rf_text_of(&g->w, from);
    rf_text_of(&g->w, to);
    uint32_t width = rf_width(m, to);
    if (width != rf_width(m, from))
        return spell_regrouping(g, from, to);
    if (rf_is_float(m, from) == rf_is_float(m, to))
        return NULL;
    rf_glsl_need(g, RF_GLSL_MODERN, ref);
    bool is_signed = rf_is_signed(m, from) || rf_is_signed(m, to);
    if (width == 32 && !is_signed)
        return rf_is_float(m, to) ? "uintBitsToFloat($0)" : "floatBitsToUint($0)";
    return rf_is_float(m, to) ? bits_to_float(g, "$0", width, is_signed)
                              : float_to_bits(g, "$0", width, is_signed);
}
