/* The types and access modes of textures, samplers and buffers, from how they are used. */
#include "lower/bindings.h"
#include "source/wgsl/writer.h"

uint32_t rf_wgsl_declared_access(const rf_wgsl_writer *s, rf_ref variable, rf_ref image)
{
    uint32_t format = (uint32_t)rf_arg(s->m, image, RF_IMAGE_FORMAT);
    if (rf_find_decoration(s->m, variable, DecorationNonWritable))
        return RF_USE_READ;
    if (rf_find_decoration(s->m, variable, DecorationNonReadable))
        return RF_USE_WRITE;
    /* Core WebGPU reads and writes only these, so other formats get just the access they need. */
    bool has_both = s->target.keeps_interface || format == ImageFormatR32f ||
                    format == ImageFormatR32i || format == ImageFormatR32ui;
    return has_both ? RF_USE_READ | RF_USE_WRITE : 0;
}

/* A vertex stage can have only read-only storage. */
bool rf_wgsl_is_mutable(const rf_wgsl_writer *s, rf_ref root)
{
    const rf_module *m = s->m;
    if (rf_wgsl_has(s, root, RF_USE_STORE | RF_USE_WRITE))
        return true;
    if (root > 0)
        return false;
    if (rf_is_storage_buffer(m, root))
        return !rf_is_never_written(m, root, rf_without_arrays(m, rf_held_by(m, root))) &&
               (s->target.keeps_interface || !s->has_vertex_stage);
    uint32_t storage = rf_storage_of(m, root);
    return storage == StorageClassWorkgroup || storage == StorageClassOutput ||
           (storage == StorageClassPrivate && !rf_wgsl_has(s, root, RF_WGSL_CONSTANT));
}

bool rf_wgsl_is_depth(const rf_wgsl_writer *s, rf_ref root)
{
    const rf_ref *image = rf_args(rf_at(s->m, rf_image_type_in(s->m, rf_type_of(s->m, root))));
    bool can_be = image[RF_IMAGE_SAMPLED_TYPE] == RF_F32 && image[RF_IMAGE_SAMPLED] != 2 &&
                  (image[RF_IMAGE_DIM] == Dim2D || image[RF_IMAGE_DIM] == DimCube);
    return rf_wgsl_has(s, root, RF_USE_DEPTH) ||
           (image[RF_IMAGE_DEPTH] == 1 && can_be && !rf_wgsl_has(s, root, RF_USE_COLOR));
}

static const char *texel_format(rf_wgsl_writer *s, rf_ref root, const rf_ref *image)
{
    static const char names[][14] = {
        "bgra8unorm", "rgba32float", "rgba16float",   "r32float",   "rgba8unorm",  "rgba8snorm",
        "rg32float",  "rg16float",   "rg11b10ufloat", "r16float",   "rgba16unorm", "rgb10a2unorm",
        "rg16unorm",  "rg8unorm",    "r16unorm",      "r8unorm",    "rgba16snorm", "rg16snorm",
        "rg8snorm",   "r16snorm",    "r8snorm",       "rgba32sint", "rgba16sint",  "rgba8sint",
        "r32sint",    "rg32sint",    "rg16sint",      "rg8sint",    "r16sint",     "r8sint",
        "rgba32uint", "rgba16uint",  "rgba8uint",     "r32uint",    "rgb10a2uint", "rg32uint",
        "rg16uint",   "rg8uint",     "r16uint",       "r8uint"};
    uint32_t format = (uint32_t)image[RF_IMAGE_FORMAT];
    if (format >= RF_COUNT(names) || (!format && image[RF_IMAGE_SAMPLED_TYPE] != RF_F32))
        rf_refuse(s->m, root, "a storage texture needs one of WGSL's formats");
    if (!format && root < 0 && !s->target.keeps_interface)
        rf_report(
            s->m->context, RF_WARNING, rf_offset_of(s->m, root),
            "a storage image with no format becomes bgra8unorm, which SPIR-V has no name for");
    return names[format];
}

static const char *texture_shape(const rf_module *m, rf_ref root, const rf_ref *image,
                                 bool is_depth)
{
    static const char names[][2][11] = {{"1d"}, {"2d", "2d_array"}, {"3d"}, {"cube", "cube_array"}};
    uint32_t dim = (uint32_t)image[RF_IMAGE_DIM];
    bool is_storage = image[RF_IMAGE_SAMPLED] == 2, is_arrayed = image[RF_IMAGE_ARRAYED];
    if (dim > DimCube)
        rf_refuse(m, root, "WGSL has no %s images", rf_enumerant_name(KindDim, dim));
    if (image[RF_IMAGE_MULTISAMPLED] && (is_storage || is_arrayed))
        rf_refuse(m, root, "WGSL has no multisampled %s", is_storage ? "storage images" : "arrays");
    if (!*names[dim][is_arrayed] || (is_storage && dim == DimCube) ||
        (is_depth && dim != Dim2D && dim != DimCube))
        rf_refuse(m, root, "WGSL has no %s%s%s textures", names[dim][0], is_arrayed ? " array" : "",
                  is_storage ? " storage"
                  : is_depth ? " depth"
                             : "");
    return image[RF_IMAGE_MULTISAMPLED] ? "multisampled_2d" : names[dim][is_arrayed];
}

rf_word rf_wgsl_sampler_type(rf_wgsl_writer *s, rf_ref root)
{
    if (!rf_wgsl_has(s, root, RF_USE_COMPARE))
        return RF_WORD("sampler");
    if (rf_wgsl_has(s, root, RF_USE_FILTER))
        rf_refuse(s->m, root, "a sampler of WGSL either always compares or never does");
    return RF_WORD("sampler_comparison");
}

rf_word rf_wgsl_handle_type(rf_wgsl_writer *s, rf_ref root)
{
    rf_module *m = s->m;
    rf_ref type = rf_image_type_in(m, rf_type_of(m, root));
    if (rf_is_array(m, rf_held_by(m, root)))
        rf_refuse(m, root, "WebGPU has no arrays of resources");
    if (rf_op(m, type) == OpTypeSampler)
        return rf_wgsl_sampler_type(s, root);
    if (rf_op(m, type) != OpTypeImage)
        rf_refuse(m, root, "WebGPU has no such resource");
    const rf_ref *image = rf_args(rf_at(m, type));
    bool is_depth = rf_wgsl_is_depth(s, root);
    const char *shape = texture_shape(m, root, image, is_depth);
    if (rf_width(m, image[RF_IMAGE_SAMPLED_TYPE]) != 32)
        rf_refuse(m, root, "a texel of WGSL has components of 32 bits");
    if (!is_depth && image[RF_IMAGE_SAMPLED] != 2)
        return RF_JOIN(s->w.arena, "texture_", shape, "<",
                       rf_word_of(&s->w, image[RF_IMAGE_SAMPLED_TYPE]), ">");
    const char *access = !rf_wgsl_has(s, root, RF_USE_READ)   ? "write"
                         : rf_wgsl_has(s, root, RF_USE_WRITE) ? "read_write"
                                                              : "read";
    return rf_word_from(s->w.arena, is_depth
                                        ? RF_WGSL_STRING(s, "texture_depth_%s", shape)
                                        : RF_WGSL_STRING(s, "texture_storage_%s<%s, %s>", shape,
                                                         texel_format(s, root, image), access));
}

const char *rf_wgsl_sampler_text(rf_writer *w, rf_ref root)
{
    const rf_wgsl_writer *s = rf_wgsl_writer_of(w);
    return root < 0 ? rf_wgsl_record_of(s, root)->variable.sampler
                    : s->parameter_samplers[root - rf_body_of(s->m, w->function).first];
}
