/* Capabilities and extensions. A compact module loses the capabilities that only one kind of
 * instruction needs, if it has none of that kind. */
#include "spirv/write/writer.h"

enum { STORAGE_BUFFER_VERSION = 0x10300 };

static const struct sole_use {
    uint16_t capability, first_op, last_op;
    uint16_t width; /* Of a number type. Zero: any instruction in the range. */
} sole_uses[] = {
    {CapabilityFloat16, OpTypeFloat, OpTypeFloat, 16},
    {CapabilityFloat64, OpTypeFloat, OpTypeFloat, 64},
    {CapabilityInt8, OpTypeInt, OpTypeInt, 8},
    {CapabilityInt16, OpTypeInt, OpTypeInt, 16},
    {CapabilityInt64, OpTypeInt, OpTypeInt, 64},
    {CapabilityImageQuery, OpImageQuerySizeLod, OpImageQuerySamples},
    {CapabilityDerivativeControl, OpDPdxFine, OpFwidthCoarse},
    {CapabilityDemoteToHelperInvocation, OpDemoteToHelperInvocation, OpIsHelperInvocationEXT},
};

static bool has_use(const rf_spirv_writer *w, const struct sole_use *use)
{
    rf_words words = w->sections[use->width ? RF_SECTION_GLOBALS : RF_SECTION_CODE];
    for (uint32_t at = 0; at < words.count; at += words.at[at] >> 16) {
        uint32_t op = words.at[at] & 0xffff;
        if (op >= use->first_op && op <= use->last_op &&
            (!use->width || words.at[at + 2] == use->width))
            return true;
    }
    return false;
}

static bool is_unused(const rf_spirv_writer *w, uint32_t capability)
{
    for (const struct sole_use *use = sole_uses; use < sole_uses + RF_COUNT(sole_uses); use++)
        if (use->capability == capability)
            return !has_use(w, use);
    return false;
}

/* A vendor's extension is chosen only if there is no other. */
static void require_extension_of(rf_module *m, uint32_t capability)
{
    const rf_requirement *needs =
        rf_syntax_requirement(rf_find_enumerant(KindCapability, capability));
    const char *name = NULL;
    if (needs->first_version <= (m->version >> 12 | m->version >> 8) % 0x100)
        return;
    for (uint32_t i = 0; i < needs->extension_count; i++) {
        const char *option =
            rf_grammar_text + rf_grammar_extensions[rf_grammar_lists[needs->extensions + i]];
        if (rf_has_extension(m, option))
            return;
        name = !name || strstr(name, "_NV_") ? option : name;
    }
    if (name)
        rf_require_extension(m, name);
}

void rf_write_requirements(rf_spirv_writer *w)
{
    rf_module *m = w->m;
    bool trims = w->compact && rf_has_capability(m, CapabilityShader); /* Another may imply it. */
    RF_EACH(const uint32_t, capability, m->capabilities) {
        if (trims && *capability != CapabilityShader && is_unused(w, *capability))
            continue;
        rf_put_spirv(w, RF_SECTION_CAPABILITIES, OpCapability, capability, 1);
        if (*capability > CapabilityShaderViewportIndex) /* Those before are in the core. */
            require_extension_of(m, *capability);
    }
    if (w->has_storage_buffers && m->version < STORAGE_BUFFER_VERSION &&
        !rf_has_extension(m, "SPV_KHR_variable_pointers"))
        rf_require_extension(m, "SPV_KHR_storage_buffer_storage_class");
    RF_EACH(const char *const, extension, m->extensions)
        rf_put_spirv_string(w, RF_SECTION_EXTENSIONS, OpExtension, NULL, 0, *extension, 0);
}
