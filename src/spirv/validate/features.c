/* Capabilities, extensions and the memory model, and what the grammar says needs them. */
#include "base/text.h"
#include "spirv/validate/validator.h"

/* These need no more than the Shader capability, in any version. */
enum {
    SHADER_STORAGES = ((2U << StorageClassFunction) - 1) | 1U << StorageClassPushConstant |
                      1U << StorageClassImage
};

static const char *extension_name_at(uint32_t index)
{
    return rf_grammar_text + rf_grammar_extensions[index];
}

void rf_val_need(rf_validator *v, uint32_t capability)
{
    RF_REQUIRE(v, rf_val_has(v, capability), "this needs the capability %s",
               rf_enumerant_name(KindCapability, capability));
}

static _Noreturn void reject_missing(rf_validator *v, const rf_syntax *syntax,
                                     bool lacks_capability)
{
    const rf_requirement *needs = rf_syntax_requirement(syntax);
    rf_text choices = {.arena = v->arena};
    if (!lacks_capability && needs->first_version != RF_NO_VERSION)
        rf_print(&choices, " or SPIR-V 1.%d", needs->first_version & 0xF);
    for (uint32_t i = 0; lacks_capability && i < needs->capability_count; i++)
        rf_print(&choices, " or the capability %s",
                 rf_enumerant_name(KindCapability, rf_grammar_lists[needs->capabilities + i]));
    for (uint32_t i = 0; !lacks_capability && i < needs->extension_count; i++)
        rf_print(&choices, " or the extension %s",
                 extension_name_at(rf_grammar_lists[needs->extensions + i]));
    rf_val_reject(v, "%s needs %s", rf_syntax_name(syntax),
                  rf_text_string(&choices) + strlen(" or "));
}

static bool has_any_listed(const uint64_t *set, uint32_t list, uint32_t count)
{
    bool found = false;
    for (uint32_t i = 0; i < count; i++)
        found |= rf_bit(set, rf_grammar_lists[list + i]);
    return found;
}

static void require_version_or_extension(rf_validator *v, const rf_syntax *syntax)
{
    const rf_requirement *needs = rf_syntax_requirement(syntax);
    uint32_t version = 0x10 | (v->version >> 8 & 0xF);
    RF_REQUIRE(v, version <= needs->last_version, "%s needs SPIR-V 1.%d or earlier",
               rf_syntax_name(syntax), needs->last_version & 0xF);
    bool comes_with_capability = needs->first_version == RF_NO_VERSION && !needs->extension_count;
    if (version < needs->first_version && !comes_with_capability &&
        !has_any_listed(v->extensions, needs->extensions, needs->extension_count))
        reject_missing(v, syntax, false);
}

/* A block of built-ins may declare these and never use them. AMD's ballot has the group operations.
 */
static bool is_exempt_from_capabilities(const rf_validator *v, const rf_syntax *syntax,
                                        uint32_t kind)
{
    uint32_t value = syntax->value;
    if (kind == KindBuiltIn)
        return value == BuiltInPointSize || value == BuiltInClipDistance ||
               value == BuiltInCullDistance;
    bool is_amd_group = kind == RF_VAL_OPCODE
                            ? value >= OpGroupIAddNonUniformAMD && value <= OpGroupSMaxNonUniformAMD
                            : kind == KindGroupOperation && value <= GroupOperationExclusiveScan;
    return is_amd_group && rf_bit(v->extensions, SPV_AMD_shader_ballot);
}

void rf_val_require_slowly(rf_validator *v, const rf_syntax *syntax, uint32_t kind)
{
    const rf_requirement *needs = rf_syntax_requirement(syntax);
    if (needs->capability_count &&
        !has_any_listed(v->capabilities, needs->capabilities, needs->capability_count)) {
        if (!is_exempt_from_capabilities(v, syntax, kind))
            reject_missing(v, syntax, true);
        return;
    }
    /* An instruction's capability stands for its extension too. */
    if (kind == RF_VAL_OPCODE && needs->capability_count && needs->last_version == RF_NO_VERSION &&
        (needs->extension_count || needs->first_version != 0x10) &&
        syntax->value != OpTerminateInvocation)
        return;
    require_version_or_extension(v, syntax);
    if (syntax->requirement < RF_VAL_REQUIREMENT_END)
        rf_set_bit(v->requirements_met, syntax->requirement);
}

static void declare_capability(rf_validator *v, const rf_syntax *capability)
{
    const rf_requirement *implied = rf_syntax_requirement(capability);
    rf_set_bit(v->capabilities, capability->value);
    for (uint32_t i = 0; i < implied->capability_count; i++)
        if (!rf_val_has(v, rf_grammar_lists[implied->capabilities + i]))
            declare_capability(
                v, rf_find_enumerant(KindCapability, rf_grammar_lists[implied->capabilities + i]));
}

void rf_val_capability(rf_validator *v)
{
    if (v->words[1] == CapabilityShader &&
        v->length == 2) { /* In every module, so worth a short cut. */
        v->capabilities[0] |= 1U << CapabilityShader | 1U << CapabilityMatrix;
        return;
    }
    const rf_syntax *capability = rf_find_enumerant(KindCapability, v->words[1]);
    RF_REQUIRE(v, v->length == 2 && capability && capability->value < RF_VAL_CAPABILITY_END,
               "expected one known capability");
    if (capability->value == CapabilityKernel)
        rf_val_unsupported(v, "an OpenCL Kernel module");
    if (capability->value == CapabilityFunctionPointersINTEL ||
        capability->value == CapabilityLongCompositesINTEL)
        rf_val_unsupported(v, "this capability");
    declare_capability(v, capability);
}

void rf_val_conditional_capability(rf_validator *v)
{
    const rf_syntax *capability = rf_find_enumerant(KindCapability, v->words[2]);
    RF_REQUIRE(v, v->length == 3 && capability && capability->value < RF_VAL_CAPABILITY_END,
               "expected a condition and one known capability");
    rf_val_promise(v, v->words[1]);
    declare_capability(v, capability);
}

static const struct noted_extension {
    char name[44];
    uint8_t first_minor, gift;
} noted_extensions[] = {
    {"SPV_AMD_gpu_shader_int16", 0, RF_VAL_GIFT_INT16},
    {"SPV_AMD_gpu_shader_half_float", 0, RF_VAL_GIFT_FLOAT16},
    {"SPV_AMD_gpu_shader_half_float_fetch", 0, RF_VAL_GIFT_FLOAT16},
    {"SPV_KHR_non_semantic_info", 0, RF_VAL_GIFT_NON_SEMANTIC},
    {"SPV_VALIDATOR_ignore_type_decl_unique", 0, RF_VAL_GIFT_TWIN_TYPES},
    {"SPV_KHR_vulkan_memory_model", 3, 0},
    {"SPV_KHR_workgroup_memory_explicit_layout", 4, 0},
    {"SPV_EXT_mesh_shader", 4, 0},
    {"SPV_NV_shader_invocation_reorder", 4, 0},
    {"SPV_QCOM_image_processing", 4, 0},
    {"SPV_QCOM_image_processing2", 4, 0},
};

void rf_val_extension(rf_validator *v)
{
    const char *name = (const char *)&v->words[v->op == OpExtension ? 1 : 2];
    for (uint32_t low = 0, high = RF_EXTENSION_COUNT; low < high;) {
        uint32_t middle = (low + high) / 2;
        int order = strcmp(extension_name_at(middle), name);
        if (order == 0)
            rf_set_bit(v->extensions, middle);
        low = order <= 0 ? middle + 1 : low;
        high = order >= 0 ? middle : high;
    }
    for (size_t i = 0; i < RF_COUNT(noted_extensions); i++) {
        const struct noted_extension *noted = &noted_extensions[i];
        if (v->length < 5 || memcmp(noted->name, name, 12) != 0 || strcmp(noted->name, name) != 0)
            continue;
        RF_REQUIRE(v, v->version >= RF_VAL_SPIRV(noted->first_minor), "%s needs SPIR-V 1.%d",
                   noted->name, noted->first_minor);
        v->gifts |= noted->gift;
    }
}

static bool is_foreign_to_vulkan(uint32_t capability)
{
    switch (capability) {
    case CapabilityAddresses:
    case CapabilityLinkage:
    case CapabilityVector16:
    case CapabilityFloat16Buffer:
    case CapabilityImageBasic:
    case CapabilityImageReadWrite:
    case CapabilityImageMipmap:
    case CapabilityPipes:
    case CapabilityDeviceEnqueue:
    case CapabilityLiteralSampler:
    case CapabilityAtomicStorage:
    case CapabilityImageRect:
    case CapabilitySampledRect:
    case CapabilityGenericPointer:
    case CapabilitySubgroupDispatch:
    case CapabilityNamedBarrier:
    case CapabilityPipeStorage:
        return true;
    default:
        return false;
    }
}

/* Capabilities come before the extensions that allow them, so they are checked in hindsight. */
static void check_declared_capabilities(rf_validator *v)
{
    const uint32_t *now = v->words;
    for (const uint32_t *words = v->start + RF_SPIRV_HEADER_WORDS;
         rf_val_opcode(words) == OpCapability; words += 2) {
        rf_val_revisit(v, words);
        if (words[1] != CapabilityShader)
            require_version_or_extension(v, rf_find_enumerant(KindCapability, words[1]));
        if (words[1] == CapabilityCooperativeMatrixKHR && rf_val_has(v, CapabilityShader))
            rf_val_need(v, CapabilityVulkanMemoryModel);
        RF_REQUIRE(v, !v->vulkan || !is_foreign_to_vulkan(words[1]),
                   "Vulkan does not allow this capability");
    }
    rf_val_revisit(v, now);
}

void rf_val_memory_model(rf_validator *v)
{
    RF_REQUIRE(v, !v->has_memory_model, "a module has only one OpMemoryModel");
    v->has_memory_model = true;
    v->addressing = v->words[1];
    v->memory_model = v->words[2];
    if (v->addressing == AddressingModelPhysical32 || v->addressing == AddressingModelPhysical64 ||
        v->memory_model == MemoryModelOpenCL)
        rf_val_unsupported(v, "OpenCL's addressing or memory model");
    check_declared_capabilities(v);
    if (rf_val_has(v, CapabilityShader))
        v->storages_met = SHADER_STORAGES;
    RF_REQUIRE(v,
               v->memory_model == MemoryModelVulkan || !rf_val_has(v, CapabilityVulkanMemoryModel),
               "the VulkanMemoryModel capability goes only with the Vulkan memory model");
}

void rf_val_sampler_mode(rf_validator *v)
{
    RF_REQUIRE(v, !v->has_sampler_mode && (v->words[1] == 32 || v->words[1] == 64),
               "expected one addressing mode, of 32 or 64 bits");
    v->has_sampler_mode = true;
}
