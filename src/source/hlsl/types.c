/* HLSL's names for types. A matrix of C columns and R rows is floatCxR: its columns are HLSL's
 * rows, so indexing and construction carry over, and `mul` takes its operands the other way. */
#include "lower/bindings.h"
#include "source/hlsl/writer.h"

/* The names of the 16-bit types are those that DXC and glslang both take. They are exactly 16 bits
 * wide under the flag that the file's header demands. */
static const char *scalar_name(rf_hlsl *s, rf_ref type)
{
    static const char names[3][3][10] = {{"min16uint", "uint", "uint64_t"},
                                         {"min16int", "int", "int64_t"},
                                         {"half", "float", "double"}};
    const rf_module *m = s->m;
    uint32_t width = rf_width(m, type);

    if (width < 16 || (rf_is_float(m, type) && rf_at(m, type)->count > 1))
        rf_refuse(m, type, "HLSL has no %u-bit numbers of this kind", width);
    if (width == 16)
        rf_hlsl_require(s, type, 62, "16-bit types");
    if (width == 64 && rf_is_int(m, type))
        rf_hlsl_require(s, type, 60, "64-bit integers");
    s->has_16_bits |= width == 16;
    return names[rf_is_float(m, type) ? 2 : rf_is_signed(m, type)][width / 32];
}

bool rf_hlsl_is_storage_image(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeImage && rf_arg(m, type, RF_IMAGE_SAMPLED) == 2 &&
           rf_arg(m, type, RF_IMAGE_DIM) != DimSubpassData;
}

/* A view's type must have as many channels as its format, which that one's name spells out. */
uint32_t rf_hlsl_texel_components(const rf_module *m, rf_ref image_type)
{
    uint32_t format = (uint32_t)rf_arg(m, image_type, RF_IMAGE_FORMAT);
    if (!rf_hlsl_is_storage_image(m, image_type) || format == ImageFormatUnknown)
        return 4;
    const char *name = rf_enumerant_name(KindImageFormat, format);
    return format == ImageFormatR11fG11fB10f ? 3 : name[1] != 'g' ? 1 : name[2] != 'b' ? 2 : 4;
}

static const char *normalization(const rf_module *m, rf_ref image_type)
{
    uint32_t format = (uint32_t)rf_arg(m, image_type, RF_IMAGE_FORMAT);
    if (!rf_hlsl_is_storage_image(m, image_type) || format == ImageFormatUnknown)
        return "";
    const char *name = rf_enumerant_name(KindImageFormat, format);
    char last = name[strlen(name) - 1];
    return last == 'm' ? "snorm " : last == 'f' || last == 'i' ? "" : "unorm ";
}

/* Direct3D orders a whole resource, where SPIR-V orders a stretch of code. */
const char *rf_hlsl_view_prefix(const rf_hlsl *s)
{
    return rf_has_interlock(s->entry) ? "RasterizerOrdered" : "RW";
}

static const char *texture_name(rf_hlsl *s, rf_ref type)
{
    static const char shapes[][12] = {
        [Dim1D] = "Texture1D",         [Dim2D] = "Texture2D",   [Dim3D] = "Texture3D",
        [DimCube] = "TextureCube",     [DimRect] = "Texture2D", [DimBuffer] = "Buffer",
        [DimSubpassData] = "Texture2D"};
    rf_module *m = s->m;
    const rf_ref *image = rf_args(rf_at(m, type));
    uint32_t dim = (uint32_t)image[RF_IMAGE_DIM];
    bool storage = rf_hlsl_is_storage_image(m, type), faces = storage && dim == DimCube;
    if (dim >= RF_COUNT(shapes))
        rf_refuse(m, type, "HLSL has no such image");
    if (storage && image[RF_IMAGE_MULTISAMPLED])
        rf_hlsl_require(s, type, 67, "writable multisampled textures");
    if (!storage && !image[RF_IMAGE_MULTISAMPLED] && !image[RF_IMAGE_ARRAYED] &&
        image[RF_IMAGE_SAMPLED_TYPE] == RF_F32)
        return RF_JOIN(s->w.arena, shapes[dim], "<float4>").at;
    rf_ref texel =
        rf_vector_type(m, image[RF_IMAGE_SAMPLED_TYPE], rf_hlsl_texel_components(m, type));
    return RF_HLSL_STRING(s, "%s%s%s%s<%s%s>", storage ? rf_hlsl_view_prefix(s) : "",
                          shapes[faces ? Dim2D : dim], image[RF_IMAGE_MULTISAMPLED] ? "MS" : "",
                          image[RF_IMAGE_ARRAYED] || faces ? "Array" : "", normalization(m, type),
                          rf_text_of(&s->w, texel));
}

rf_word rf_hlsl_sampler_type(rf_hlsl *s, rf_ref handle)
{
    return rf_hlsl_compares(s, handle) ? RF_WORD("SamplerComparisonState")
                                       : RF_WORD("SamplerState");
}

static const char *vector_name(rf_hlsl *s, rf_ref type)
{
    uint32_t count = rf_components(s->m, type);
    if (count > 4)
        rf_refuse(s->m, type, "HLSL has no vectors of more than four components");
    return RF_HLSL_STRING(s, "%s%u", rf_text_of(&s->w, rf_arg(s->m, type, 0)), count);
}

const char *rf_hlsl_name_type(rf_writer *w, rf_ref type)
{
    rf_hlsl *s = rf_hlsl_of(w);
    const rf_inst *inst = rf_at(s->m, type);
    switch (inst->op) {
    case OpTypeVoid:
        return "void";

    case OpTypeInt:
    case OpTypeFloat:
        return scalar_name(s, type);
    case OpTypeVector:
        return vector_name(s, type);
    case OpTypeMatrix:
        return RF_HLSL_STRING(s, "%s%dx%u", rf_text_of(w, rf_scalar_of(s->m, type)), inst->few[1],
                              rf_components(s->m, inst->few[0]));
    case OpTypeArray: /* Never printed, since dimensions follow the name. But copies compare it. */
        return RF_HLSL_STRING(s, "%s[%d]", rf_text_of(w, inst->few[0]), inst->few[1]);
    case OpTypeImage:
        return texture_name(s, type);
    case OpTypeSampledImage:
        return rf_text_of(w, inst->few[0]);
    case OpTypeSampler:
        return "SamplerState";
    case OpTypeAccelerationStructureKHR:
        rf_hlsl_require(s, type, 63, "ray tracing");
        return "RaytracingAccelerationStructure";
    case OpTypeRayQueryKHR:
        rf_hlsl_require(s, type, 65, "ray queries");
        return "RayQuery<RAY_FLAG_NONE>";
    case OpTypePointer:
        rf_refuse(s->m, type, "HLSL has no pointers");
    default:
        rf_refuse(s->m, type, "HLSL has no such type");
    }
}
