/* The texture functions. WGSL takes a layer, a reference and an offset as arguments of their own,
 * and has no projection. */
#include "lower/combined_samplers.h"
#include "source/plain.h"
#include "source/wgsl/writer.h"

enum { LEAST_OFFSET = -8, GREATEST_OFFSET = 7 };

typedef struct texture_use {
    rf_wgsl_writer *s;
    rf_module *m;
    rf_ref ref;
    const rf_inst *inst;
    rf_image_access access;
    bool is_depth;
    rf_text text;
} texture_use;

_Noreturn static void refuse_texture_use(const texture_use *t, const char *what)
{
    rf_refuse(t->m, t->ref, "WGSL cannot %s", what);
}

static void put_operand_components(texture_use *t, const char *form, uint32_t operand,
                                   uint32_t first, uint32_t count)
{
    rf_put_operand_part(&t->text, t->m, t->ref, form, operand, first, count);
}

static void put_projection(texture_use *t)
{
    if (t->access.projects)
        rf_print(&t->text, " / $1.%c", "xyzw"[t->access.coordinates]);
}

static void put_layer(texture_use *t)
{
    if (t->inst->flags & RF_WGSL_LAYER_APART)
        rf_print(&t->text, ", $%u", t->inst->count - 1U);
    else if (t->access.image[RF_IMAGE_ARRAYED])
        rf_print(&t->text,
                 rf_is_int(t->m, rf_type_of(t->m, rf_args(t->inst)[1])) ? ", $1.%c"
                                                                        : ", i32(round($1.%c))",
                 "xyzw"[t->access.coordinates]);
}

bool rf_wgsl_converts_integer(const rf_module *m, rf_ref value)
{
    uint32_t op = rf_op(m, value);
    return (op == OpConvertSToF || op == OpConvertUToF) &&
           rf_is_signed(m, rf_type_of(m, rf_arg(m, value, 0))) == (op == OpConvertSToF);
}

static bool is_zero_operand(const texture_use *t, uint32_t operand)
{
    uint64_t bits;
    return rf_splat_bits(t->m, rf_args(t->inst)[operand], &bits) && !bits;
}

static bool has_literal_offset(const texture_use *t)
{
    rf_ref offset = rf_args(t->inst)[t->access.has.offset];
    bool fits = t->access.has.offset && rf_is_constant(t->m, offset) && t->access.coordinates > 1;
    for (uint32_t i = 0; fits && i < t->access.coordinates; i++) {
        int32_t step = (int32_t)rf_bits(t->m, rf_constant_part(t->m, offset, i));
        fits = step >= LEAST_OFFSET && step <= GREATEST_OFFSET;
    }
    return fits;
}

/* A gather reads only the first level, so any offset can move its coordinate instead. */
static void put_sampled_position(texture_use *t, const char *moving_offset)
{
    rf_print(&t->text, "$0, $q0, ");
    put_operand_components(t, "$", 1, 0, t->access.coordinates);
    put_projection(t);
    if (moving_offset)
        rf_print(&t->text, " + vec2f(%s) / vec2f(textureDimensions($0))", moving_offset);
    put_layer(t);
    if (t->access.compares) {
        rf_print(&t->text, ", $2");
        put_projection(t);
    }
}

static void put_one_gather(texture_use *t, const char *moving_offset)
{
    rf_ref component = rf_args(t->inst)[2];
    rf_print(&t->text, t->access.compares ? "textureGatherCompare(" : "textureGather(");
    if (!t->access.compares && (!rf_is_constant(t->m, component) || rf_bits(t->m, component) > 3 ||
                                (t->is_depth && rf_bits(t->m, component))))
        refuse_texture_use(t, "gather this component");
    if (!t->is_depth)
        rf_print(&t->text, "%u, ", (uint32_t)rf_bits(t->m, component));
    put_sampled_position(t, moving_offset);
    if (t->access.has.offset && !moving_offset)
        rf_print(&t->text, ", $I%u", t->access.has.offset);
    rf_print(&t->text, ")");
}

static void put_gather(texture_use *t)
{
    rf_image_operands has = t->access.has;
    if (has.bias || has.lod)
        refuse_texture_use(t, "gather from another level");
    if (!has.offsets) {
        bool moves = has.offset && !has_literal_offset(t);
        put_one_gather(t, moves ? RF_WGSL_STRING(t->s, "$I%u", has.offset) : NULL);
        return;
    }
    /* Each offset chooses the texel that a gather has last. */
    for (uint32_t i = 0; i < 4; i++) {
        rf_print(&t->text, i ? ".w, " : "$T(");
        put_one_gather(t, RF_WGSL_STRING(t->s, "vec2i($%u[%u])", has.offsets, i));
    }
    rf_print(&t->text, ".w)");
}

static const char *sampling_function(const texture_use *t)
{
    rf_image_operands has = t->access.has;
    if (!rf_is_float(t->m, t->inst->type))
        refuse_texture_use(t, "sample a texture of integers");
    if (has.offset && !has_literal_offset(t))
        refuse_texture_use(t, "sample with this offset: it must be 2D or 3D, and from -8 to 7");
    if (t->access.compares) {
        bool is_first_level =
            has.lod ? is_zero_operand(t, has.lod)
                    : is_zero_operand(t, has.grad) && is_zero_operand(t, has.grad + 1U);
        if (has.bias || ((has.lod || has.grad) && !is_first_level))
            refuse_texture_use(t, "compare with a bias, or at a level other than 0");
        return has.lod || has.grad ? "CompareLevel" : "Compare";
    }
    if ((has.bias || has.grad) && (t->is_depth || t->access.coordinates == 1))
        refuse_texture_use(t, "sample a depth or 1D texture with a bias or gradients");
    return has.bias ? "Bias" : has.lod ? "Level" : has.grad ? "Grad" : "";
}

static void put_integer_level(texture_use *t)
{
    uint32_t lod = t->access.has.lod;
    if (is_zero_operand(t, lod))
        rf_print(&t->text, ", 0");
    else if (rf_wgsl_converts_integer(t->m, rf_args(t->inst)[lod]))
        rf_print(&t->text, ", $b%u", lod);
    else
        rf_print(&t->text, ", i32($%u)", lod);
}

static void put_sample(texture_use *t)
{
    rf_image_operands has = t->access.has;
    rf_print(&t->text, "textureSample%s(", sampling_function(t));
    put_sampled_position(t, NULL);
    if (t->is_depth && has.lod && !t->access.compares)
        put_integer_level(t);
    else if ((has.bias || has.lod) && !t->access.compares)
        rf_print(&t->text, ", $%u", has.bias ? has.bias : has.lod);
    else if (has.grad && !t->access.compares)
        rf_print(&t->text, ", $%u, $%u", has.grad, has.grad + 1U);
    if (has.offset)
        rf_print(&t->text, ", $I%u", has.offset);
    rf_print(&t->text, ")");
}

static void put_texel_coordinate(texture_use *t)
{
    put_operand_components(t, t->access.has.offset ? "$I" : "$", 1, 0, t->access.coordinates);
    if (t->access.has.offset)
        rf_print(&t->text, " + $I%u", t->access.has.offset);
}

static void put_texel_position(texture_use *t, const char *function)
{
    rf_print(&t->text, "%s($0, ", function);
    put_texel_coordinate(t);
    put_layer(t);
    if (t->access.has.lod && t->inst->op != OpImageFetch)
        refuse_texture_use(t, "choose a level of a storage texture");
}

static void put_load(texture_use *t)
{
    rf_image_operands has = t->access.has;
    put_texel_position(t, "textureLoad");
    if (has.lod || has.sample)
        rf_print(&t->text, ", $%u", has.lod ? has.lod : has.sample);
    rf_print(&t->text, t->inst->op == OpImageFetch && !has.lod && !has.sample ? ", 0)" : ")");
    uint32_t count = rf_components(t->m, t->inst->type);
    if (count < 4 && !t->is_depth)
        rf_print(&t->text, ".%.*s", (int)count, "xyzw");
}

/* It is zero, or clamped already. */
static bool is_coordinate_inside(const texture_use *t)
{
    const rf_inst *coordinate = rf_at(t->m, rf_args(t->inst)[1]);
    if (coordinate->op == OpCompositeConstruct && t->access.image[RF_IMAGE_ARRAYED])
        coordinate = rf_at(t->m, coordinate->few[0]);
    return !t->access.has.offset && (coordinate->op == OpGlslUMin || is_zero_operand(t, 1));
}

/* Vulkan's robust access reads zero outside an image, and filters rely on that at their edges.
 * WebGPU may give any texel instead. */
static void put_load_or_zero(texture_use *t)
{
    static const char unsigned_types[][6] = {"u32", "vec2u", "vec3u"};
    uint32_t lod = t->access.has.lod;
    rf_print(&t->text, "select(%s(), ", t->is_depth ? "f32" : "$T");
    put_load(t);
    rf_print(&t->text, ", all(%s(", unsigned_types[t->access.coordinates - 1]);
    put_texel_coordinate(t);
    if (lod && !is_zero_operand(t, lod))
        rf_print(&t->text, ") < textureDimensions($0, $%u)))", lod);
    else
        rf_print(&t->text, ") < textureDimensions($0)))");
}

static void put_texel_store(texture_use *t)
{
    rf_ref scalar = t->access.image[RF_IMAGE_SAMPLED_TYPE];
    const char *form = scalar == RF_F32 ? "$" : scalar == RF_I32 ? "$I" : "$U";
    uint32_t missing = 4 - rf_components(t->m, rf_type_of(t->m, rf_args(t->inst)[2]));
    put_texel_position(t, "textureStore");
    if (missing)
        rf_print(&t->text, ", %s(%s2%.*s))", rf_text_of(&t->s->w, rf_vector_type(t->m, scalar, 4)),
                 form, (int)(3 * missing), ", 0, 0, 0");
    else
        rf_print(&t->text, ", %s2)", form);
}

static const char *size_spelling(const rf_module *m, const rf_inst *inst)
{
    rf_ref image = rf_image_type_in(m, rf_type_of(m, inst->few[0]));
    bool has_level = inst->op == OpImageQuerySizeLod &&
                     !(rf_is_scalar_constant(m, inst->few[1]) && !rf_bits(m, inst->few[1]));
    if (!rf_arg(m, image, RF_IMAGE_ARRAYED))
        return has_level ? "u:textureDimensions($0, $1)" : "u:textureDimensions($0)";
    return has_level ? "u:$T(textureDimensions($0, $1), textureNumLayers($0))"
                     : "u:$T(textureDimensions($0), textureNumLayers($0))";
}

const char *rf_wgsl_spell_size_part(const rf_module *m, const rf_inst *inst)
{
    const rf_ref *args = rf_args(inst);
    const rf_inst *size = rf_at(m, args[0]);
    if ((size->op != OpImageQuerySize && size->op != OpImageQuerySizeLod) ||
        !rf_arg(m, rf_image_type_in(m, rf_type_of(m, size->few[0])), RF_IMAGE_ARRAYED))
        return NULL;
    if (inst->op == OpCompositeExtract)
        return args[1] == 2 ? "u:textureNumLayers($b0)" : NULL;
    if (inst->count != 4 || args[2] != 0 || args[3] != 1)
        return NULL;
    return size->count == 1 ? "u:textureDimensions($b0)" : "u:textureDimensions($b0, $o0)";
}

static const char *texel_spelling(rf_wgsl_writer *s, rf_ref ref)
{
    rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    bool is_depth = rf_wgsl_is_depth(s, rf_handle_root(m, rf_args(inst)[0]));
    if (inst->op == OpImageSampleImplicitLod && !is_depth && rf_is_plain_sample(m, inst))
        return "textureSample($0, $q0, $1)";
    texture_use t = {
        s, m, ref, inst, rf_describe_image_access(m, ref), is_depth, rf_new_text(&s->w)};
    rf_ref scalar = t.access.image[RF_IMAGE_SAMPLED_TYPE];
    bool widens = t.is_depth && !t.access.gathers && inst->type != RF_F32;
    if (t.access.has.min_lod)
        refuse_texture_use(&t, "clamp the level of one sample");
    if (inst->type && rf_width(m, inst->type) != 32)
        refuse_texture_use(&t, "give texels of this width");
    if (widens || (inst->type && scalar != RF_F32))
        rf_print(&t.text, widens ? "vec4f(" : scalar == RF_I32 ? "i:" : "u:");
    if (t.access.gathers)
        put_gather(&t);
    else if (inst->op == OpImageWrite)
        put_texel_store(&t);
    else if (inst->op >= OpImageFetch && s->target.zeroes_outside_images &&
             !is_coordinate_inside(&t))
        put_load_or_zero(&t);
    else if (inst->op >= OpImageFetch)
        put_load(&t);
    else
        put_sample(&t);
    if (widens)
        rf_print(&t.text, ", 0.0, 0.0, 1.0)");
    return rf_text_string(&t.text);
}

const char *rf_wgsl_spell_texture(rf_wgsl_writer *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    switch (inst->op) {
        RF_SPELL(OpImageQueryLevels, "u:textureNumLevels($0)");
        RF_SPELL(OpImageQuerySamples, "u:textureNumSamples($0)");
    case OpImageQuerySize:
    case OpImageQuerySizeLod:
        return size_spelling(s->m, inst);
    default:
        return rf_wgsl_is_texel_op(inst->op) ? texel_spelling(s, ref) : NULL;
    }
}
