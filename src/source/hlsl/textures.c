/* Sampling, gathering, reading, writing and measuring textures. */
#include "source/hlsl/writer.h"
#include "source/plain.h"

typedef struct texture_call {
    rf_hlsl *s;
    rf_ref ref;
    const rf_ref *args;
    rf_image_access access;
    uint32_t dim, size; /* `size` counts the coordinates with the layer. */
    rf_ref texel;       /* The type that the instruction gives, without a sparse one's status. */
    rf_text text;
} texture_call;

static texture_call begin_texture_call(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    texture_call t = {s, ref, rf_args(inst), rf_describe_image_access(s->m, ref)};
    t.dim = (uint32_t)t.access.image[RF_IMAGE_DIM];
    t.size = t.access.coordinates + (t.access.image[RF_IMAGE_ARRAYED] != 0);
    t.texel = t.access.sparse ? rf_part_type(s->m, inst->type, 1) : inst->type;
    t.text = rf_new_text(&s->w);
    if (t.access.sparse)
        rf_print(&t.text, "$=.%s = ", rf_member_name(&s->w, inst->type, 1));
    return t;
}

static void put_coordinate(texture_call *t, const char *form, uint32_t first, uint32_t count)
{
    rf_put_operand_part(&t->text, t->s->m, t->ref, form, 1, first, count);
}

static void put_projected(texture_call *t)
{
    if (t->access.projects) {
        rf_put(&t->text, " / ");
        put_coordinate(t, "$", t->size, 1);
    }
}

static void put_status(texture_call *t)
{
    if (t->access.sparse)
        rf_print(&t->text, ", $=.%s", rf_member_name(&t->s->w, rf_type_of(t->s->m, t->ref), 0));
}

/* The offset must be written where a later argument is. A cube has none. */
static void put_offset(texture_call *t, bool needed)
{
    if (t->access.has.offset)
        rf_print(&t->text, ", $I%u", t->access.has.offset);
    else if (needed && t->dim != DimCube && t->dim != DimBuffer)
        rf_print(&t->text, ", (%s)0",
                 rf_text_of(&t->s->w, rf_vector_type(t->s->m, RF_I32, t->access.coordinates)));
}

/* Opens a conversion, if the texture's own type is not the instruction's. */
static bool open_texel(texture_call *t)
{
    bool converts = rf_scalar_of(t->s->m, t->texel) != t->access.image[RF_IMAGE_SAMPLED_TYPE];
    if (converts)
        rf_print(&t->text, "%s(", rf_text_of(&t->s->w, t->texel));
    return converts;
}

static const char *close_texel(texture_call *t, bool opened)
{
    rf_put(&t->text, opened ? ")" : "");
    return rf_text_string(&t->text);
}

/* Sampling. */

static void put_sampler_arguments(texture_call *t)
{
    rf_put(&t->text, "($q0, ");
    put_coordinate(t, "$", 0, t->size);
    put_projected(t);
    if (t->access.compares) {
        rf_put(&t->text, ", $2");
        put_projected(t);
    }
}

static bool is_zero_operand(const texture_call *t, uint32_t index)
{
    uint64_t bits;
    return index && rf_splat_bits(t->s->m, t->args[index], &bits) && bits == 0;
}

static void check_sampling(texture_call *t)
{
    rf_hlsl *s = t->s;
    const rf_image_operands *has = &t->access.has;
    if (t->dim == DimRect)
        rf_refuse(s->m, t->ref, "HLSL cannot sample with coordinates that count texels");
    if (t->access.gathers)
        return;
    if (!rf_is_float(s->m, t->access.image[RF_IMAGE_SAMPLED_TYPE]))
        rf_hlsl_require(s, t->ref, 67, "sampling of integer textures");
    if (has->offset && t->args[has->offset] > 0)
        rf_hlsl_require(s, t->ref, 67, "sampling with a computed offset");
    if (!has->lod && !has->grad && s->stage != ExecutionModelFragment)
        rf_hlsl_require(s, t->ref, 66, "derivatives outside pixel shaders");
}

static const char *sample_spelling(texture_call *t)
{
    const rf_image_operands *has = &t->access.has;
    bool compares = t->access.compares;
    bool at_zero = compares && !has->min_lod &&
                   (is_zero_operand(t, has->lod) ||
                    (is_zero_operand(t, has->grad) && is_zero_operand(t, has->grad + 1U)));
    uint32_t level = at_zero ? 0 : has->lod + has->grad + has->bias;
    check_sampling(t);
    if (compares && level)
        rf_hlsl_require(t->s, t->ref, has->lod ? 67 : 68, "this way of comparing depths");
    bool opened = open_texel(t);
    rf_print(&t->text, "$0.Sample%s%s", compares ? "Cmp" : "",
             at_zero     ? "LevelZero"
             : has->lod  ? "Level"
             : has->grad ? "Grad"
             : has->bias ? "Bias"
                         : "");
    put_sampler_arguments(t);
    for (uint32_t i = 0; level && i < (has->grad ? 2 : 1); i++)
        rf_print(&t->text, ", $%u", level + i);
    put_offset(t, has->min_lod || t->access.sparse);
    if (has->min_lod)
        rf_print(&t->text, ", $%u", has->min_lod);
    else if (t->access.sparse && !has->lod && !at_zero)
        rf_put(&t->text, ", 0.0f");
    put_status(t);
    rf_put_char(&t->text, ')');
    return close_texel(t, opened);
}

static void put_gather(texture_call *t)
{
    static const char channels[][6] = {"Red", "Green", "Blue", "Alpha"};
    if (!t->access.compares && !rf_is_scalar_constant(t->s->m, t->args[2]))
        rf_refuse(t->s->m, t->ref, "HLSL gathers only a channel that is a constant");
    rf_print(&t->text, "$0.Gather%s",
             t->access.compares ? "Cmp" : channels[rf_bits(t->s->m, t->args[2]) & 3]);
    put_sampler_arguments(t);
}

/* With four offsets, each gives the texel that a gather of its own has last. */
static const char *gather_spelling(texture_call *t)
{
    check_sampling(t);
    if (t->access.has.bias || t->access.has.lod || (t->access.has.offsets && t->access.sparse))
        rf_refuse(t->s->m, t->ref, "HLSL has no such gather");
    for (uint32_t i = 0; t->access.has.offsets && i < 4; i++) {
        rf_put(&t->text, i ? ", " : "$T(");
        put_gather(t);
        rf_print(&t->text, ", $%u[%u]).w", t->access.has.offsets, i);
    }
    if (t->access.has.offsets)
        return close_texel(t, true);
    bool opened = open_texel(t);
    put_gather(t);
    put_offset(t, t->access.sparse || t->access.compares);
    put_status(t);
    rf_put_char(&t->text, ')');
    return close_texel(t, opened);
}

static const char *level_of_detail_spelling(rf_hlsl *s, rf_ref ref)
{
    texture_call t = begin_texture_call(s, ref);
    if (rf_hlsl_compares(s, t.args[0]))
        rf_hlsl_require(s, ref, 68, "the level of detail of a comparison sampler");
    for (uint32_t i = 0; i < 2; i++) {
        rf_put(&t.text, i ? "), $0.CalculateLevelOfDetailUnclamped($q0, "
                          : "$T($0.CalculateLevelOfDetail($q0, ");
        put_coordinate(&t, "$", 0, t.access.coordinates);
    }
    rf_put_char(&t.text, ')');
    return close_texel(&t, true);
}

/* Single texels. */

/* Load's own offset must be a literal, so it is added instead. */
static void put_texel_position(texture_call *t)
{
    uint32_t offset = t->access.has.offset, axes = t->access.coordinates;
    if (t->dim == DimSubpassData) {
        rf_print(&t->text, "int2(%s.xy)", rf_hlsl_input(t->s, BuiltInFragCoord));
        return;
    }
    put_coordinate(t, "$I", 0, t->size);
    if (offset && t->size > axes)
        rf_print(&t->text, " + int%u($I%u, 0)", t->size, offset);
    else if (offset)
        rf_print(&t->text, " + $I%u", offset);
}

static void put_load(texture_call *t)
{
    const rf_image_operands *has = &t->access.has;
    bool has_levels = t->dim != DimBuffer && !t->access.image[RF_IMAGE_MULTISAMPLED];
    rf_put(&t->text, "$0.Load(");
    if (has_levels)
        rf_print(&t->text, "int%u(", t->size + 1);
    put_texel_position(t);
    if (has->lod || has->sample)
        rf_print(&t->text, ", $I%u", has->sample ? has->sample : has->lod);
    else if (t->dim != DimBuffer)
        rf_put(&t->text, ", 0");
    rf_put(&t->text, has_levels ? ")" : "");
    t->access.has.offset = 0;
    put_offset(t, t->access.sparse);
    put_status(t);
    rf_put_char(&t->text, ')');
}

/* The faces of a cube are layers. */
static void put_stored_texel(texture_call *t)
{
    if (t->access.has.lod && !is_zero_operand(t, t->access.has.lod))
        rf_refuse(t->s->m, t->ref, "a writable texture has only one level in HLSL");
    rf_put(&t->text, t->access.sparse ? "$0.Load(" : "$0");
    if (t->access.has.sample)
        rf_print(&t->text, ".sample[$U%u]", t->access.has.sample);
    rf_put(&t->text, t->access.sparse ? "" : "[");
    put_coordinate(t, t->access.sparse ? "$I" : "$U", 0, RF_MIN(t->size, 3));
    put_status(t);
    rf_put_char(&t->text, t->access.sparse ? ')' : ']');
}

static const char *read_spelling_of(texture_call *t)
{
    rf_module *m = t->s->m;
    rf_ref image = rf_image_type_in(m, rf_type_of(m, t->args[0]));
    uint32_t held = rf_hlsl_texel_components(m, image), wanted = rf_components(m, t->texel);
    bool opened = wanted > held || open_texel(t);
    if (wanted > held)
        rf_print(&t->text, "%s(", rf_text_of(&t->s->w, t->texel));
    if (rf_hlsl_is_storage_image(m, image))
        put_stored_texel(t);
    else
        put_load(t);
    if (wanted < held)
        rf_print(&t->text, ".%.*s", (int)wanted, "xyzw");
    for (uint32_t i = held; i < wanted; i++)
        rf_put(&t->text, i == 3 ? ", 1" : ", 0");
    return close_texel(t, opened);
}

static const char *write_spelling_of(texture_call *t)
{
    rf_module *m = t->s->m;
    uint32_t held = rf_hlsl_texel_components(m, rf_image_type_in(m, rf_type_of(m, t->args[0])));
    uint32_t given = rf_components(m, rf_type_of(m, t->args[2]));
    rf_ref scalar = t->access.image[RF_IMAGE_SAMPLED_TYPE];
    put_stored_texel(t);
    rf_put(&t->text, " = ");
    if (given < held)
        rf_print(&t->text, "%s(", rf_text_of(&t->s->w, rf_vector_type(m, scalar, held)));
    rf_put_operand_part(&t->text, m, t->ref, rf_is_signed(m, scalar) ? "$i" : "$u", 2, 0, held);
    for (uint32_t i = given; i < held; i++)
        rf_put(&t->text, ", 0");
    return close_texel(t, given < held);
}

/* Sizes. */

/* GetDimensions gives everything at once, through parameters. The helper makes that a uint4: the
 * size, and last the number of levels or samples. */
static const char *dimensions_helper(rf_hlsl *s, rf_ref type, uint32_t count, bool *takes_level)
{
    const rf_ref *image = rf_args(rf_at(s->m, type));
    bool multisampled = image[RF_IMAGE_MULTISAMPLED],
         storage = rf_hlsl_is_storage_image(s->m, type);
    bool faces = storage && image[RF_IMAGE_DIM] == DimCube;
    *takes_level = !multisampled && !storage && image[RF_IMAGE_DIM] != DimBuffer;
    rf_text text = rf_new_text(&s->w);
    rf_print(
        &text, "uint4 $N(%s image%s) {\n    uint4 size = (uint4)0u;\n    image.GetDimensions(%s",
        rf_text_of(&s->w, type), *takes_level ? ", uint level" : "", *takes_level ? "level, " : "");
    for (uint32_t i = 0; i < (faces ? 3 : count); i++)
        rf_print(&text, "%ssize.%c", i ? ", " : "", "xyz"[i]);
    rf_print(&text, "%s);\n%s    return size;\n}\n", *takes_level || multisampled ? ", size.w" : "",
             faces ? "    size.z /= 6u;\n" : "");
    return rf_helper_name(&s->w, RF_VOID, "dimensions", rf_text_string(&text));
}

static const char *size_spelling(rf_hlsl *s, const rf_inst *inst)
{
    rf_ref type = rf_image_type_in(s->m, rf_type_of(s->m, inst->few[0]));
    uint32_t dim = (uint32_t)rf_arg(s->m, type, RF_IMAGE_DIM);
    uint32_t count = (dim == Dim1D || dim == DimBuffer ? 1
                      : dim == Dim3D                   ? 3
                                                       : 2) +
                     (dim != Dim3D && rf_arg(s->m, type, RF_IMAGE_ARRAYED));
    bool takes_level, wants_size = inst->op == OpImageQuerySize || inst->op == OpImageQuerySizeLod;
    const char *helper = dimensions_helper(s, type, count, &takes_level);
    if (inst->op == OpImageQueryLevels && !takes_level)
        return "U:1u";
    return RF_HLSL_STRING(s, "U:%s($0%s).%.*s", helper,
                          !takes_level                      ? ""
                          : inst->op == OpImageQuerySizeLod ? ", $U1"
                                                            : ", 0u",
                          wants_size ? (int)count : 1, wants_size ? "xyz" : "w");
}

const char *rf_hlsl_spell_texture(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    uint32_t op = inst->op;
    if (op == OpImageSparseTexelsResident)
        return "CheckAccessFullyMapped($U0)";
    if (op == OpImageQueryLod)
        return level_of_detail_spelling(s, ref);
    if (op >= OpImageQuerySizeLod && op <= OpImageQuerySamples)
        return size_spelling(s, inst);
    if (!(op >= OpImageSampleImplicitLod && op <= OpImageWrite) && op != OpImageSparseRead &&
        !(op >= OpImageSparseSampleImplicitLod && op <= OpImageSparseDrefGather))
        return NULL;
    if (op == OpImageSampleImplicitLod && s->stage == ExecutionModelFragment &&
        rf_is_plain_sample(s->m, inst))
        return "$0.Sample($q0, $1)";
    texture_call t = begin_texture_call(s, ref);
    if (op == OpImageWrite)
        return write_spelling_of(&t);
    if (op == OpImageFetch || op == OpImageRead || op == OpImageSparseFetch ||
        op == OpImageSparseRead)
        return read_spelling_of(&t);
    return t.access.gathers ? gather_spelling(&t) : sample_spelling(&t);
}
