/* Sampling, fetching, reading, writing and querying images. GLSL's function names and argument
 * lists are regular, so each call is put together from what the instruction has. */
#include "source/glsl/glsl.h"

typedef struct image_call {
    rf_glsl *g;
    rf_module *m;
    rf_ref ref, image_type;
    rf_image_access access;
    rf_text text;
} image_call;

static bool has_dim(const image_call *c, uint32_t dim)
{
    return rf_arg(c->m, c->image_type, RF_IMAGE_DIM) == (rf_ref)dim;
}

static bool image_has(const image_call *c, uint32_t property)
{
    return rf_arg(c->m, c->image_type, property);
}

static bool is_storage_image(const image_call *c)
{
    return rf_arg(c->m, c->image_type, RF_IMAGE_SAMPLED) == 2 && !has_dim(c, DimSubpassData);
}

/* Vulkan's GLSL combines a texture and a sampler where they are used. */
static void put_image(image_call *c)
{
    rf_ref image = rf_arg(c->m, c->ref, 0), root = rf_handle_root(c->m, image);
    bool is_combined = rf_holds_sampled_images(c->m, rf_type_of(c->m, root));
    bool has_sampler = rf_op(c->m, rf_type_of(c->m, image)) == OpTypeSampledImage;
    if (is_combined && rf_op(c->m, image) == OpSampledImage)
        rf_refuse(c->m, c->ref, "GLSL cannot give a combined sampler's image another sampler");
    if (has_sampler && !is_combined) {
        rf_put(&c->text, rf_glsl_image_type(c->g, c->image_type, "sampler", c->access.compares));
        rf_put(&c->text, "($0, $q0)");
        return;
    }
    if (!is_combined && c->g->target.vulkan && rf_arg(c->m, c->image_type, RF_IMAGE_SAMPLED) != 2)
        rf_glsl_need(c->g, RF_GLSL_SAMPLERLESS, c->ref);
    rf_put(&c->text, "$0");
}

static void add_operand(image_call *c, const char *form, uint32_t operand)
{
    if (operand) {
        rf_put(&c->text, form);
        rf_put_unsigned(&c->text, operand);
    }
}

static void add_coordinate_part(image_call *c, const char *form, uint32_t first, uint32_t count)
{
    rf_put_operand_part(&c->text, c->m, c->ref, form, 1, first, count);
}

/* Sampling. */

/* The reference is the coordinate's third or fourth component, if there is room. */
static void put_sample_coordinate(image_call *c)
{
    uint32_t count = c->access.coordinates + image_has(c, RF_IMAGE_ARRAYED);
    rf_put(&c->text, ", ");
    if (!c->access.compares || c->access.gathers || count == 4) {
        add_coordinate_part(c, "$", 0, count + c->access.projects);
        rf_put(&c->text, c->access.compares ? ", $2" : "");
        return;
    }
    rf_put(&c->text, c->access.projects || count == 3 ? "vec4(" : "vec3(");
    add_coordinate_part(c, "$", 0, count);
    rf_put(&c->text, count == 1 ? ", 0.0, $2" : ", $2");
    if (c->access.projects) {
        rf_put(&c->text, ", ");
        add_coordinate_part(c, "$", count, 1);
    }
    rf_put_char(&c->text, ')');
}

static bool is_zero_level(const image_call *c)
{
    rf_ref level = rf_arg(c->m, c->ref, c->access.has.lod);
    return c->access.has.lod && rf_is_scalar_constant(c->m, level) && !(rf_bits(c->m, level) << 33);
}

/* Some shadow samplers have no textureLod. Gradients of zero give the first level too. */
static bool takes_zero_gradients(image_call *c)
{
    const rf_image_operands *has = &c->access.has;
    bool is_cube = has_dim(c, DimCube),
         is_array = image_has(c, RF_IMAGE_ARRAYED) && !has_dim(c, Dim1D);
    if (!c->access.compares || c->access.gathers || (!is_cube && !is_array))
        return false;
    if (is_zero_level(c) && !(is_cube && is_array))
        return true;
    if (has->lod || (is_array && (has->bias || (has->offset && !has->grad && c->g->target.es))))
        rf_glsl_need(c->g, RF_GLSL_SHADOW_LOD, c->ref);
    return false;
}

/* Before 1.30 the name says the kind of sampler, and levels in a fragment shader are extensions. */
static void put_legacy_sample_name(image_call *c, const char *level)
{
    static const char dims[][8] = {"1D", "2D", "3D", "Cube", "2DRect"};
    rf_glsl *g = c->g;
    bool extends = c->access.has.grad || (*level && rf_glsl_in_stage(g, ExecutionModelFragment));
    if (c->access.has.offset || c->access.gathers ||
        (c->access.compares && (has_dim(c, DimCube) || (*level && g->target.es))))
        rf_glsl_need(g, RF_GLSL_MODERN, c->ref);
    rf_glsl_need(g, extends ? RF_GLSL_FRAGMENT_LOD : RF_GLSL_ALWAYS, c->ref);
    rf_print(&c->text, "%s%s%s%s", c->access.compares ? "shadow" : "texture",
             dims[rf_arg(c->m, c->image_type, RF_IMAGE_DIM) % 5], c->access.projects ? "Proj" : "",
             level);
    rf_put(&c->text, g->target.es         ? extends || c->access.compares ? "EXT" : ""
                     : c->access.has.grad ? "ARB"
                                          : "");
}

static void put_sample_name(image_call *c, const char *level)
{
    const rf_image_operands *has = &c->access.has;
    bool gathers_level = c->access.gathers && (has->lod || has->bias);
    bool offset_varies = has->offset && !rf_is_constant(c->m, rf_arg(c->m, c->ref, has->offset));
    if (c->access.gathers)
        rf_glsl_need(c->g, has->offsets || offset_varies ? RF_GLSL_SHADER5_FULL : RF_GLSL_SHADER5,
                     c->ref);
    else if (offset_varies && rf_arg(c->m, c->ref, has->offset) > 0)
        rf_glsl_need(c->g, RF_GLSL_VARYING_OFFSETS, c->ref);
    rf_glsl_need(c->g,
                 gathers_level  ? RF_GLSL_GATHER_LOD
                 : has->min_lod ? RF_GLSL_LOD_CLAMP
                                : RF_GLSL_ALWAYS,
                 c->ref);
    rf_put(&c->text, c->access.sparse ? "sparseTexture" : "texture");
    rf_put(&c->text, c->access.gathers ? "Gather" : c->access.projects ? "Proj" : "");
    rf_put(&c->text, level);
    rf_put(&c->text, has->offsets ? "Offsets" : has->offset ? "Offset" : "");
    rf_put(&c->text, has->min_lod ? "Clamp" : "");
    rf_put(&c->text, gathers_level && has->lod          ? "AMD"
                     : has->min_lod || c->access.sparse ? "ARB"
                                                        : "");
}

/* `texel` is the output argument of a sparse form, with its comma. */
static void put_sample(image_call *c, const char *texel)
{
    const rf_image_operands *has = &c->access.has;
    bool zero_gradients = takes_zero_gradients(c);
    const char *level = has->grad || zero_gradients ? "Grad" : has->lod ? "Lod" : "";
    if (rf_glsl_is_legacy(c->g))
        put_legacy_sample_name(c, level);
    else
        put_sample_name(c, level);
    rf_put_char(&c->text, '(');
    put_image(c);
    put_sample_coordinate(c);
    if (zero_gradients)
        rf_put(&c->text, has_dim(c, DimCube) ? ", vec3(0.0), vec3(0.0)" : ", vec2(0.0), vec2(0.0)");
    else
        add_operand(c, ", $", has->lod);
    add_operand(c, ", $", has->grad);
    add_operand(c, ", $", has->grad ? has->grad + 1U : 0);
    add_operand(c, ", $I", has->offset);
    add_operand(c, ", $", has->offsets);
    add_operand(c, ", $", has->min_lod);
    rf_put(&c->text, texel);
    if (c->access.gathers && !c->access.compares &&
        (has->bias || !rf_is_constant(c->m, rf_arg(c->m, c->ref, 2)) ||
         rf_bits(c->m, rf_arg(c->m, c->ref, 2))))
        add_operand(c, ", $I", 2);
    add_operand(c, ", $", has->bias);
    rf_put(&c->text,
           c->access.compares && rf_glsl_is_legacy(c->g) && !c->g->target.es ? ").x" : ")");
}

/* Texels by integer coordinates. */

static void add_texel_coordinate(image_call *c)
{
    rf_put(&c->text, ", ");
    add_coordinate_part(c, "$I", 0,
                        c->access.coordinates +
                            (image_has(c, RF_IMAGE_ARRAYED) && !has_dim(c, DimCube)));
}

static void put_fetch(image_call *c, const char *texel)
{
    const rf_image_operands *has = &c->access.has;
    bool has_levels =
        !has_dim(c, DimBuffer) && !has_dim(c, DimRect) && !image_has(c, RF_IMAGE_MULTISAMPLED);
    bool offsets = has->offset && has_levels && rf_arg(c->m, c->ref, has->offset) < 0;
    rf_print(&c->text, c->access.sparse ? "sparseTexelFetch%sARB(" : "texelFetch%s(",
             offsets ? "Offset" : "");
    put_image(c);
    add_texel_coordinate(c);
    if (has->offset && !offsets && image_has(c, RF_IMAGE_ARRAYED))
        rf_print(&c->text, " + ivec%u($I%u, 0)", c->access.coordinates + 1, has->offset);
    else if (!offsets)
        add_operand(c, " + $I", has->offset);
    if (has_levels && !has->lod)
        rf_put(&c->text, ", 0");
    add_operand(c, ", $I", has_levels ? has->lod : has->sample);
    add_operand(c, ", $I", offsets ? has->offset : 0);
    rf_put(&c->text, texel);
    rf_put(&c->text, rf_glsl_with(c->g, RF_GLSL_MODERN, c->ref, ")"));
}

static void put_subpass_read(image_call *c)
{
    rf_put(&c->text,
           c->g->target.vulkan ? "subpassLoad($0" : "texelFetch($0, ivec2(gl_FragCoord.xy)");
    add_operand(c, ", $I", c->access.has.sample);
    rf_put(&c->text, c->g->target.vulkan || c->access.has.sample ? ")" : ", 0)");
}

static void put_storage_access(image_call *c, const char *name, const char *texel)
{
    if (c->access.has.lod)
        rf_glsl_need(c->g, RF_GLSL_IMAGE_LOD, c->ref);
    rf_print(&c->text, "%s%s($0", name,
             c->access.has.lod  ? "LodAMD"
             : c->access.sparse ? "ARB"
                                : "");
    add_texel_coordinate(c);
    add_operand(c, ", $I", c->access.has.lod);
    add_operand(c, ", $I", c->access.has.sample);
    rf_put(&c->text, texel);
    rf_put_char(&c->text, ')');
}

/* What GLSL's functions give and take, whatever the instruction's own type is. */
static rf_ref texel_type(const image_call *c)
{
    rf_ref scalar = rf_arg(c->m, c->image_type, RF_IMAGE_SAMPLED_TYPE);
    if (!rf_is_int(c->m, scalar))
        scalar = RF_F32;
    else if (rf_width(c->m, scalar) < 32)
        scalar = rf_int_type(c->m, 32, rf_is_signed(c->m, scalar));
    return rf_vector_type(c->m, scalar, c->access.compares && !c->access.gathers ? 1 : 4);
}

static const char *written_texel(image_call *c)
{
    static const char fillers[][12] = {"", ", 0, 0", ", 0"};
    rf_ref given = rf_type_of(c->m, rf_arg(c->m, c->ref, 2)), wanted = texel_type(c);
    if (given == wanted)
        return ", $2";
    return rf_string(c->g->w.arena, ", %s($2%s)", rf_text_of(&c->g->w, wanted),
                     fillers[(rf_components(c->m, given) - 1) % 3]);
}

static void put_access(image_call *c, const char *texel)
{
    uint32_t op = rf_op(c->m, c->ref);
    if (op == OpImageWrite)
        put_storage_access(c, "imageStore", written_texel(c));
    else if (has_dim(c, DimSubpassData))
        put_subpass_read(c);
    else if (op == OpImageRead || op == OpImageSparseRead)
        put_storage_access(c, c->access.sparse ? "sparseImageLoad" : "imageLoad", texel);
    else if (op == OpImageFetch || op == OpImageSparseFetch)
        put_fetch(c, texel);
    else
        put_sample(c, texel);
}

/* Wraps the text of a texel so that it has the type `wanted`. */
static const char *converted_texel(image_call *c, const char *text, rf_ref wanted)
{
    rf_ref given = texel_type(c);
    uint32_t count = rf_components(c->m, wanted);
    if (count < rf_components(c->m, given))
        text = rf_string(c->g->w.arena, "%s.%.*s", text, (int)count, "xyzw");
    if (rf_scalar_of(c->m, given) != rf_scalar_of(c->m, wanted))
        text = rf_string(c->g->w.arena, "%s(%s)", rf_text_of(&c->g->w, wanted), text);
    return text;
}

static const char *spell_sparse_access(image_call *c)
{
    rf_writer *w = &c->g->w;
    rf_ref type = rf_type_of(c->m, c->ref);
    const char *texel = rf_claim_global(&w->names, NULL, "texel");
    rf_glsl_need(c->g, RF_GLSL_SPARSE, c->ref);
    rf_print(&c->text, "%s %s;\n$=.%s = %s(", rf_text_of(w, texel_type(c)), texel,
             rf_member_name(w, type, 0), rf_text_of(w, rf_part_type(c->m, type, 0)));
    put_access(c, rf_string(w->arena, ", %s", texel));
    rf_print(&c->text, ");\n$=.%s = %s", rf_member_name(w, type, 1),
             converted_texel(c, texel, rf_part_type(c->m, type, 1)));
    return rf_text_string(&c->text);
}

static const char *spell_query(image_call *c, uint32_t op)
{
    bool is_storage = is_storage_image(c);
    rf_glsl_feature feature = is_storage ? RF_GLSL_IMAGE_SIZE : RF_GLSL_MODERN;
    const char *name = is_storage ? "I:imageSize(" : "I:textureSize(",
               *rest = op == OpImageQuerySizeLod && !is_storage ? ", $I1)" : ")";
    if (op == OpImageQueryLevels) {
        feature = RF_GLSL_QUERY_LEVELS;
        name = "I:textureQueryLevels(";
    } else if (op == OpImageQuerySamples) {
        feature = RF_GLSL_QUERY_SAMPLES;
        name = is_storage ? "I:imageSamples(" : "I:textureSamples(";
    } else if (op == OpImageQueryLod) {
        feature = RF_GLSL_QUERY_LOD;
        name = "textureQueryLod(";
    }
    rf_put(&c->text, rf_glsl_with(c->g, feature, c->ref, name));
    put_image(c);
    if (op == OpImageQueryLod) {
        rf_put(&c->text, ", ");
        add_coordinate_part(c, "$", 0, rf_describe_image_access(c->m, c->ref).coordinates);
    }
    rf_put(&c->text, rest);
    return rf_text_string(&c->text);
}

const char *rf_glsl_spell_image(rf_glsl *g, rf_ref ref)
{
    rf_module *m = g->w.m;
    uint32_t op = rf_op(m, ref);
    if (op == OpImageSparseTexelsResident)
        return rf_glsl_with(g, RF_GLSL_SPARSE, ref, "sparseTexelsResidentARB($I0)");
    if (op == OpSampledImage || (op >= OpImage && op <= OpImageQueryOrder) ||
        op > OpImageSparseRead)
        return NULL;
    image_call c = {g, m, ref, rf_image_type_in(m, rf_type_of(m, rf_arg(m, ref, 0))),
                    .text = rf_new_text(&g->w)};
    if (op >= OpImageQuerySizeLod && op <= OpImageQuerySamples)
        return spell_query(&c, op);
    c.access = rf_describe_image_access(m, ref);
    if (c.access.sparse)
        return spell_sparse_access(&c);
    put_access(&c, "");
    return op == OpImageWrite ? rf_text_string(&c.text)
                              : converted_texel(&c, rf_text_string(&c.text), rf_type_of(m, ref));
}
