/* Sampling, reading, writing and measuring textures. Metal takes the layer, the face and the offset
 * as arguments of their own, and has no projection. */
#include "source/msl/writer.h"

/* A copy, since a texture in an argument buffer is constant. */
static const char texture_fence[] = "template <typename Image>\n"
                                    "static void fence(Image image) {\n"
                                    "    image.fence();\n"
                                    "}\n";

typedef struct texture_call {
    rf_msl *s;
    rf_ref ref;
    rf_image_access is;
    rf_ref texel; /* The vector of four that the texture holds. */
    bool depth;   /* Then it gives one float. */
    rf_text text;
    bool is_row;        /* A 1D depth texture, which is 2D in Metal. */
    const char *prefix; /* Of the function's name. */
} texture_call;

static bool has_dimension(const texture_call *c, uint32_t dimension)
{
    return (uint32_t)c->is.image[RF_IMAGE_DIM] == dimension;
}

/* A 1D texture has only one level in Metal, so nothing can choose among them. */
static bool has_levels(const texture_call *c)
{
    return c->is_row || (!has_dimension(c, Dim1D) && !has_dimension(c, DimBuffer));
}

static void put_part(texture_call *c, const char *form, uint32_t operand, uint32_t first,
                     uint32_t count)
{
    rf_put_operand_part(&c->text, c->s->m, c->ref, form, operand, first, count);
}

/* "uint2(" or the like. */
static void open_vector(texture_call *c, const char *scalar, uint32_t count)
{
    rf_put(&c->text, scalar);
    if (count > 1)
        rf_put_char(&c->text, (char)('0' + count));
    rf_put_char(&c->text, '(');
}

static void put_floats(texture_call *c, uint32_t operand, uint32_t first, uint32_t count)
{
    rf_module *m = c->s->m;
    bool converts = rf_scalar_of(m, rf_type_of(m, rf_arg(m, c->ref, operand))) != RF_F32;
    if (converts)
        open_vector(c, "float", count);
    put_part(c, "$", operand, first, count);
    rf_put(&c->text, converts ? ")" : "");
}

static void put_projected(texture_call *c, uint32_t operand, uint32_t count)
{
    put_floats(c, operand, 0, count);
    if (!c->is.projects)
        return;
    rf_put(&c->text, " / ");
    put_floats(c, 1, c->is.coordinates, 1);
}

/* The sampler, the point, the layer and the depth to compare with. */
static void put_sample_point(texture_call *c, bool with_layer)
{
    rf_put(&c->text, "$q0, ");
    rf_put(&c->text, c->is_row ? "float2(" : "");
    put_projected(c, 1, c->is.coordinates);
    if (has_dimension(c, DimRect))
        rf_put(&c->text, " / float2($0.get_width(), $0.get_height())");
    if (has_dimension(c, Dim1D) && c->is.has.offset)
        rf_print(&c->text, " + float($i%u) / $0.get_width()", c->is.has.offset);
    rf_put(&c->text, c->is_row ? ", 0.5)" : "");
    if (with_layer && c->is.image[RF_IMAGE_ARRAYED]) {
        rf_put(&c->text, ", uint(max(rint(");
        put_floats(c, 1, c->is.coordinates, 1);
        rf_put(&c->text, "), 0.0))");
    }
    if (c->is.compares) {
        rf_put(&c->text, ", ");
        put_projected(c, 2, 1);
    }
}

static void put_option(texture_call *c, const char *name, uint32_t operand)
{
    if (!operand)
        return;
    rf_print(&c->text, ", %s(", name);
    put_floats(c, operand, 0, 1);
    rf_put_char(&c->text, ')');
}

static void put_gradient(texture_call *c)
{
    rf_print(&c->text, ", gradient%s(",
             has_dimension(c, DimCube) ? "cube"
             : has_dimension(c, Dim3D) ? "3d"
                                       : "2d");
    for (uint32_t i = 0; i < 2; i++) {
        rf_put(&c->text, c->is_row ? "float2(" : "");
        put_floats(c, c->is.has.grad + i, 0, c->is.coordinates);
        rf_print(&c->text, "%s%s", c->is_row ? ", 0.0)" : "", i ? ")" : ", ");
    }
}

static void put_sample(texture_call *c)
{
    rf_msl *s = c->s;
    rf_image_operands has = c->is.has;
    uint64_t lod = 1;
    if (has.lod)
        rf_splat_bits(s->m, rf_arg(s->m, c->ref, has.lod), &lod);
    if (rf_msl_handle_uses(s, rf_arg(s->m, c->ref, 0)) & RF_USE_WRITE)
        rf_refuse(s->m, c->ref, "MSL cannot sample a texture that is written");
    if (!has.lod && !has.grad && s->entry->model != ExecutionModelFragment)
        rf_refuse(s->m, c->ref, "Metal has derivatives only in the fragment stage");
    if (c->is.compares && (has.bias || has.grad || (has.lod && lod)))
        rf_msl_require(s, c->ref, 23, 20, "comparisons at other levels than the first");
    if (has.min_lod)
        rf_msl_require(s, c->ref, 22, 22, "min_lod_clamp");
    rf_print(&c->text, "$0.%ssample%s(", c->prefix, c->is.compares ? "_compare" : "");
    put_sample_point(c, true);
    if (has_levels(c)) {
        put_option(c, "bias", has.bias);
        put_option(c, "level", has.lod);
        if (has.grad)
            put_gradient(c);
        put_option(c, "min_lod_clamp", has.min_lod);
    }
    if (has.offset && !has_dimension(c, Dim1D))
        rf_print(&c->text, ", $I%u", has.offset);
    rf_put_char(&c->text, ')');
}

static void put_one_gather(texture_call *c, const char *offset)
{
    rf_module *m = c->s->m;
    rf_ref chosen = c->is.compares ? rf_u32(m, 0) : rf_arg(m, c->ref, 2);
    if (!rf_is_scalar_constant(m, chosen) || c->is.has.lod || c->is.has.bias)
        rf_refuse(m, c->ref, "MSL gathers only a constant component of the first level");
    uint32_t component = (uint32_t)rf_bits(m, chosen) & 3;
    if (component && c->depth)
        rf_refuse(m, c->ref, "a depth texture has only one component");
    rf_print(&c->text, "$0.%sgather%s(", c->prefix, c->is.compares ? "_compare" : "");
    put_sample_point(c, true);
    if (offset || (component && !has_dimension(c, DimCube)))
        rf_print(&c->text, ", %s", offset ? offset : "int2(0)");
    if (component)
        rf_print(&c->text, ", component::%c", "xyzw"[component]);
    rf_put_char(&c->text, ')');
}

/* With four offsets, each texel is the last of a gather of its own. */
static void put_gather(texture_call *c)
{
    if (!c->is.has.offsets) {
        put_one_gather(c, c->is.has.offset ? RF_MSL_STRING(c->s, "$I%u", c->is.has.offset) : NULL);
        return;
    }
    rf_print(&c->text, "%s(", rf_msl_type(c->s, c->texel));
    for (int i = 0; i < 4; i++) {
        put_one_gather(c, RF_MSL_STRING(c->s, "int2($%u[%d])", c->is.has.offsets, i));
        rf_put(&c->text, i < 3 ? ".w, " : ".w)");
    }
}

static void put_whole_numbers(texture_call *c, uint32_t first, uint32_t count, uint32_t offset)
{
    rf_module *m = c->s->m;
    bool converts = offset || rf_scalar_of(m, rf_type_of(m, rf_arg(m, c->ref, 1))) != RF_U32;
    if (converts)
        open_vector(c, "uint", count);
    put_part(c, offset ? "$I" : "$", 1, first, count);
    if (offset)
        rf_print(&c->text, " + $I%u", offset);
    rf_put(&c->text, converts ? ")" : "");
}

/* The texel, the face and the layer. */
static void put_texel(texture_call *c)
{
    uint32_t count = has_dimension(c, DimCube) ? 2 : c->is.coordinates;
    bool arrayed = c->is.image[RF_IMAGE_ARRAYED];
    if (has_dimension(c, DimSubpassData)) {
        rf_print(&c->text, "uint2(%s.xy)", c->s->globals.at[RF_MSL_FRAG_COORD].name);
        return;
    }
    rf_put(&c->text, c->is_row ? "uint2(" : "");
    put_whole_numbers(c, 0, count, c->is.has.offset);
    rf_put(&c->text, c->is_row ? ", 0)" : "");
    if (!arrayed && !has_dimension(c, DimCube))
        return;
    rf_put(&c->text, ", ");
    put_whole_numbers(c, count, 1, 0);
    if (arrayed && has_dimension(c, DimCube)) {
        rf_put(&c->text, " % 6, ");
        put_whole_numbers(c, count, 1, 0);
        rf_put(&c->text, " / 6");
    }
}

static void put_level_or_sample(texture_call *c)
{
    uint32_t operand = c->is.has.sample ? c->is.has.sample : c->is.has.lod;
    uint64_t level = 1;
    if (c->is.has.lod)
        rf_splat_bits(c->s->m, rf_arg(c->s->m, c->ref, operand), &level);
    if (operand && level && has_levels(c))
        rf_print(&c->text, ", $U%u", operand);
    rf_put_char(&c->text, ')');
}

static void put_read(texture_call *c)
{
    if (c->s->options->framebuffer_fetch && has_dimension(c, DimSubpassData)) {
        rf_put(&c->text, "$0");
        return;
    }
    rf_print(&c->text, "$0.%sread(", c->prefix);
    put_texel(c);
    put_level_or_sample(c);
}

/* A thread sees its own writes to a texture only after a fence. */
static const char *spell_write(texture_call *c)
{
    rf_msl *s = c->s;
    rf_ref given = rf_type_of(s->m, rf_arg(s->m, c->ref, 2));
    static const char widened[][10] = {"$2", "$2.xyyy", "$2.xyzz", "$2"};
    const char *value = widened[rf_components(s->m, given) - 1];
    if (given == c->texel || (rf_components(s->m, given) > 1 &&
                              rf_scalar_of(s->m, given) == rf_scalar_of(s->m, c->texel)))
        rf_print(&c->text, "$0.write(%s, ", value);
    else
        rf_print(&c->text, "$0.write(%s(%s), ", rf_msl_type(s, c->texel), value);
    put_texel(c);
    put_level_or_sample(c);
    if (rf_msl_handle_uses(s, rf_arg(s->m, c->ref, 0)) & RF_USE_READ) {
        rf_msl_declare_once(s, RF_MSL_FENCE_HELPER, texture_fence);
        rf_put(&c->text, ";\nfence($0)");
    }
    return rf_text_string(&c->text);
}

/* The residency code is one where the texels are there. */
static const char *as_sparse_result(texture_call *c)
{
    rf_msl *s = c->s;
    rf_ref type = rf_type_of(s->m, c->ref), texel = rf_part_type(s->m, type, 1);
    if (c->is.has.offsets || c->is.coordinates < 2 ||
        (!c->depth && rf_components(s->m, texel) != 4))
        rf_refuse(s->m, c->ref, "MSL has no sparse form of this access");
    rf_msl_require(s, c->ref, 23, 22, "sparse textures");
    const char *definition = RF_MSL_STRING(s,
                                           "template <typename Color>\n"
                                           "static $T $N(Color color) {\n"
                                           "    return {color.resident(), %s(color.value())};\n"
                                           "}\n",
                                           rf_msl_type(s, texel));
    return RF_MSL_STRING(s, "%s(%s)", rf_helper_name(&s->w, c->ref, "with_residency", definition),
                         rf_text_string(&c->text));
}

/* From what Metal returns to the instruction's type. */
static const char *as_result(texture_call *c)
{
    static const char swizzles[][5] = {".x", ".xy", ".xyz", ""};
    rf_module *m = c->s->m;
    if (c->is.sparse)
        return as_sparse_result(c);
    rf_ref type = rf_type_of(m, c->ref);
    uint32_t count = rf_components(m, type);
    bool is_single = c->depth && !c->is.gathers;
    if (is_single && count > 1) {
        const char *call = rf_text_string(&c->text);
        c->text = rf_new_text(&c->s->w);
        rf_print(&c->text, "%s(%s, 0.0, 0.0, 1.0)", rf_msl_type(c->s, c->texel), call);
    }
    rf_put(&c->text, is_single && count == 1 ? "" : swizzles[count - 1]);
    const char *value = rf_text_string(&c->text);
    return rf_scalar_of(m, type) == rf_scalar_of(m, c->texel)
               ? value
               : RF_MSL_STRING(c->s, "$T(%s)", value);
}

static const char *spell_size(texture_call *c)
{
    static const char sides[][7] = {"width", "height", "depth"};
    uint32_t count = has_dimension(c, DimCube) ? 2 : c->is.coordinates;
    uint64_t level = 0;
    if (rf_op(c->s->m, c->ref) == OpImageQuerySizeLod && has_levels(c) &&
        !rf_splat_bits(c->s->m, rf_arg(c->s->m, c->ref, 1), &level))
        level = 1;
    rf_put(&c->text, "$T(");
    for (uint32_t i = 0; i < count; i++)
        rf_print(&c->text, "%s$0.get_%s(%s)", i ? ", " : "", sides[i], level ? "$U1" : "");
    rf_put(&c->text, c->is.image[RF_IMAGE_ARRAYED] ? ", $0.get_array_size())" : ")");
    return rf_text_string(&c->text);
}

static const char *spell_level_query(texture_call *c)
{
    if (!has_levels(c))
        rf_refuse(c->s->m, c->ref, "a 1D texture has no levels in Metal");
    rf_msl_require(c->s, c->ref, 22, 22, "level queries");
    rf_put(&c->text, "$T($0.calculate_clamped_lod(");
    put_sample_point(c, false);
    rf_put(&c->text, "), $0.calculate_unclamped_lod(");
    put_sample_point(c, false);
    rf_put(&c->text, "))");
    return rf_text_string(&c->text);
}

static texture_call begin_texture_call(rf_msl *s, rf_ref ref)
{
    rf_module *m = s->m;
    uint32_t op = rf_op(m, ref);
    texture_call c = {s, ref, rf_describe_image_access(m, ref), .text = rf_new_text(&s->w)};
    if (op == OpImageTexelPointer)
        c.is.has = (rf_image_operands){0};
    c.texel = rf_vector_type(m, c.is.image[RF_IMAGE_SAMPLED_TYPE], 4);
    c.depth = rf_msl_handle_uses(s, rf_arg(m, ref, 0)) & RF_USE_DEPTH;
    c.is_row = c.depth && has_dimension(&c, Dim1D);
    c.prefix = c.is.sparse ? "sparse_" : "";
    return c;
}

const char *rf_msl_spell_image(rf_msl *s, rf_ref ref)
{
    texture_call c = begin_texture_call(s, ref);
    switch (rf_op(s->m, ref)) {
    case OpImageWrite:
        return spell_write(&c);
    case OpImageQuerySize:
    case OpImageQuerySizeLod:
        return spell_size(&c);
    case OpImageQueryLod:
        return spell_level_query(&c);
    case OpImageTexelPointer:
        rf_put(&c.text, "$p0, ");
        put_texel(&c);
        return rf_text_string(&c.text);
    case OpImageFetch:
    case OpImageRead:
    case OpImageSparseFetch:
    case OpImageSparseRead:
        put_read(&c);
        return as_result(&c);
    default:
        (c.is.gathers ? put_gather : put_sample)(&c);
        return as_result(&c);
    }
}
