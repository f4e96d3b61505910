/* Physical pointers. GLSL has them only as references to blocks, so a pointer to anything else is a
 * block with one member, `value`, and an address is computed in 64-bit integers. */
#include "source/glsl/glsl.h"

void rf_glsl_need_int64(rf_glsl *g, rf_ref ref)
{
    rf_glsl_need(g, g->target.vulkan || g->target.es ? RF_GLSL_INT64 : RF_GLSL_INT64_ARB, ref);
}

static void add_scaled_index(rf_writer *w, rf_ref index, uint32_t stride)
{
    rf_ref type = rf_type_of(w->m, index);
    if (rf_is_constant(w->m, index) && !rf_bits(w->m, index))
        return;
    bool needs_sign = !rf_is_signed(w->m, type) && rf_width(w->m, type) == 32;
    rf_put(&w->out, needs_sign ? " + uint64_t(int(" : " + uint64_t(");
    rf_put_value(w, index);
    rf_print(&w->out, "%s * %uul", needs_sign ? "))" : ")", stride);
}

static void add_offsets(rf_writer *w, rf_ref chain, rf_ref type, uint32_t first, uint32_t end)
{
    const rf_module *m = w->m;
    rf_ref member = RF_NONE;
    for (uint32_t i = first; i < end; i++) {
        rf_ref index = rf_arg(m, chain, i);
        uint32_t op = rf_op(m, type), part = op == OpTypeStruct ? (uint32_t)rf_bits(m, index) : 0;
        if (op == OpTypeStruct) {
            member = rf_member(m, type, part);
            if (rf_decoration_value(m, member, DecorationOffset) > 0)
                rf_print(&w->out, " + %uul",
                         (uint32_t)rf_decoration_value(m, member, DecorationOffset));
        } else if (op == OpTypeMatrix) {
            if (!member || rf_find_decoration(m, member, DecorationRowMajor))
                rf_refuse(m, chain, "GLSL cannot take the address of this matrix's column");
            add_scaled_index(w, index,
                             (uint32_t)rf_decoration_value(m, member, DecorationMatrixStride));
        } else {
            add_scaled_index(w, index,
                             op == OpTypeVector ? rf_width(m, type) / 8 : rf_stride(m, type));
        }
        type = rf_part_type(m, type, part);
    }
}

/* The pointer of this type that the chain's operands before `end` lead to. */
static void put_computed_pointer(rf_writer *w, rf_ref chain, rf_ref pointer_type, uint32_t end)
{
    rf_ref base = rf_arg(w->m, chain, 0), base_type = rf_type_of(w->m, base);
    bool steps = !rf_is_chain(rf_op(w->m, chain));
    rf_glsl_need_int64(rf_glsl_of(w), chain);
    rf_put_type(w, pointer_type);
    rf_put(&w->out, "(uint64_t(");
    rf_put_value(w, base);
    rf_put_char(&w->out, ')');
    if (steps)
        add_scaled_index(w, rf_arg(w->m, chain, 1), rf_stride(w->m, base_type));
    add_offsets(w, chain, rf_pointee(w->m, base_type), 1U + steps, end);
    rf_put_char(&w->out, ')');
}

void rf_glsl_put_address(rf_writer *w, rf_ref place)
{
    put_computed_pointer(w, place, rf_type_of(w->m, place), rf_at(w->m, place)->count);
}

void rf_glsl_put_pointee(rf_writer *w, rf_ref pointer)
{
    bool steps = rf_is_unnamed_step(w, pointer);
    rf_ref type = rf_type_of(w->m, steps ? rf_arg(w->m, pointer, 0) : pointer);
    if (steps)
        put_computed_pointer(w, pointer, type, 2);
    else
        rf_put_postfix(w, pointer);
    rf_put(&w->out, rf_glsl_is_block(w->m, rf_pointee(w->m, type)) ? "" : ".value");
}

static const char *spell_pointer_cast(rf_glsl *g, rf_ref ref, rf_ref from, rf_ref to)
{
    const rf_module *m = g->w.m;
    rf_text_of(&g->w, from);
    rf_text_of(&g->w, to);
    if (rf_is_pointer(m, from) && rf_is_pointer(m, to))
        return rf_text_of(&g->w, from) == rf_text_of(&g->w, to) ? "$0" : "$T($0)";
    rf_ref integer = rf_is_pointer(m, to) ? from : to;
    if (rf_op(m, integer) == OpTypeVector)
        return rf_glsl_with(g, RF_GLSL_REFERENCES_UVEC2, ref,
                            integer == to ? "u:uvec2($0)" : "$T($u0)");
    rf_glsl_need_int64(g, ref);
    if (rf_width(m, integer) == 64)
        return integer == to ? "u:uint64_t($0)" : "$T($u0)";
    return integer == to ? "$T(uint64_t($0))" : "$T(uint64_t($u0))";
}

static const char *spell_pointer_comparison(rf_glsl *g, rf_ref ref, rf_ref type)
{
    rf_text_of(&g->w, type);
    rf_glsl_need_int64(g, ref);
    if (rf_op(g->w.m, ref) == OpPtrDiff)
        return rf_string(g->w.arena, "$T(int64_t(uint64_t($0) - uint64_t($1)) / %ul)",
                         rf_stride(g->w.m, type));
    return rf_op(g->w.m, ref) == OpPtrEqual ? "uint64_t($0) == uint64_t($1)"
                                            : "uint64_t($0) != uint64_t($1)";
}

static const char raw_member_name[] = "words";

void rf_glsl_hold_words(rf_module *m, rf_ref variable)
{
    rf_ref block = rf_without_arrays(m, rf_pointee(m, rf_type_of(m, variable))),
           words = rf_array_type(m, RF_U32, 0, 4);
    rf_inst *member = rf_edit(m, rf_member(m, block, 0));
    member->type = words;
    member->name = raw_member_name;
}

/* A raw buffer's length is asked for in bytes. */
static const char *spell_array_length(rf_glsl *g, const rf_inst *inst)
{
    rf_writer *w = &g->w;
    rf_ref pointer = inst->few[0], block = rf_pointee(w->m, rf_type_of(w->m, pointer));
    bool is_anonymous = pointer < 0 && !*rf_text_of(w, pointer);
    bool is_raw = rf_at(w->m, rf_member(w->m, block, 0))->name == raw_member_name;
    return rf_string(w->arena, "I:%s%s.length()%s", is_anonymous ? "" : "$p0.",
                     rf_member_name(w, block, (uint32_t)inst->few[1]), is_raw ? " * 4" : "");
}

/* The image and the coordinate, as the atomic functions take them. */
static const char *spell_texel_pointer(const rf_module *m, const rf_inst *inst)
{
    rf_ref image = rf_image_type_in(m, rf_type_of(m, inst->few[0]));
    return rf_arg(m, image, RF_IMAGE_MULTISAMPLED) ? "$p0, $I1, $I2" : "$p0, $I1";
}

/* What follows a buffer that has become an array of words, up to the index. */
static const char *words_of(rf_glsl *g, rf_ref ref, rf_ref raw_chain)
{
    rf_writer *w = &g->w;
    rf_ref buffer = rf_arg(w->m, raw_chain, 0), block = rf_pointee(w->m, rf_type_of(w->m, buffer));
    if (rf_scalar_of(w->m, rf_pointee(w->m, rf_type_of(w->m, raw_chain))) != RF_U32)
        rf_refuse(
            w->m, ref,
            "no packing fits this buffer, and GLSL can then access it only as unsigned words");
    return rf_string(w->arena, "%s%s", buffer < 0 && !*rf_text_of(w, buffer) ? "" : ".",
                     rf_member_name(w, block, 0));
}

const char *rf_glsl_spell_raw_access(rf_glsl *g, rf_ref ref)
{
    const rf_module *m = g->w.m;
    rf_ref chain = rf_arg(m, ref, 0);
    uint32_t count = rf_components(m, rf_pointee(m, rf_type_of(m, chain)));
    bool loads = rf_op(m, ref) == OpLoad;
    if (count == 1)
        return NULL;
    rf_text text = rf_new_text(&g->w);
    for (uint32_t i = 0; i < count; i++) {
        rf_put(&text, loads ? i ? ", " : "$T(" : i ? ";\n" : "");
        rf_print(&text, i ? "$b0%s[$o0 / 4u + %uu]" : "$b0%s[$o0 / 4u]", words_of(g, ref, chain),
                 i);
        if (!loads)
            rf_print(&text, " = $1.%c", "xyzw"[i & 3]);
    }
    rf_put(&text, loads ? ")" : "");
    return rf_text_string(&text);
}

const char *rf_glsl_spell_pointer(rf_glsl *g, rf_ref ref)
{
    const rf_module *m = g->w.m;
    const rf_inst *inst = rf_at(m, ref);
    rf_ref from =
        inst->count && !rf_is_literal(inst, 0) ? rf_type_of(m, rf_args(inst)[0]) : RF_NONE;
    switch (inst->op) {
        RF_SPELL(OpArrayLength, spell_array_length(g, inst));
        RF_SPELL(OpImageTexelPointer, spell_texel_pointer(m, inst));
        RF_SPELL(OpRawAccessChainNV,
                 g->has_raw_words ? rf_string(g->w.arena, "$p0%s[$3 / 4u]", words_of(g, ref, ref))
                                  : NULL);
    case OpPtrEqual:
    case OpPtrNotEqual:
    case OpPtrDiff:
        return spell_pointer_comparison(g, ref, from);
    case OpConvertUToPtr:
    case OpConvertPtrToU:
    case OpBitcast:
        return rf_is_pointer(m, from) || rf_is_pointer(m, inst->type)
                   ? spell_pointer_cast(g, ref, from, inst->type)
                   : NULL;
    default:
        return NULL;
    }
}
