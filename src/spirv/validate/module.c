/* A module as a whole: its header, and what can be checked only at its end. */
#include "spirv/validate/validator.h"

static void check_promises_are_kept(rf_validator *v)
{
    for (uint32_t id = 1; v->promises && id < v->bound; id++) {
        if (v->ids[id].words && (!v->ids[id].sort || (v->ids[id].sort & RF_VAL_PROMISED))) {
            rf_val_revisit(v, v->ids[id].words);
            rf_val_reject(v, "%s is never defined", rf_val_name(v, id));
        }
    }
}

static void check_whole_module(rf_validator *v)
{
    v->words = NULL;
    RF_REQUIRE(v, v->has_memory_model, "the module has no OpMemoryModel");
    RF_REQUIRE(v, v->section != RF_AT_BLOCK && v->section <= RF_AT_FUNCTIONS,
               "the last function has no OpFunctionEnd");
    RF_REQUIRE(v, v->has_sampler_mode || !rf_val_has(v, CapabilityBindlessTextureNV),
               "BindlessTextureNV needs OpSamplerImageAddressingModeNV");
    RF_REQUIRE(v,
               v->entry_points.count || v->has_graphs || v->has_conditional_entry ||
                   rf_val_has(v, CapabilityLinkage),
               "the module has no entry point, and no Linkage capability");
    RF_REQUIRE(v, !v->is_in_graph, "the last graph has no OpGraphEndARM");
    check_promises_are_kept(v);
    for (uint32_t i = 0; i < v->postponed.count; i++) {
        rf_val_revisit(v, v->postponed.at[i].words);
        v->postponed.at[i].check(v);
    }
    rf_val_check_calls(v);
    rf_val_check_decorations(v);
    rf_val_check_entry_points(v);
}

static uint32_t limit_or(uint32_t chosen, uint32_t otherwise)
{
    return chosen ? chosen : otherwise;
}

static rf_validator_limits filled_limits(const rf_validator_limits *l)
{
    return (rf_validator_limits){
        .id_bound = limit_or(l->id_bound, 0x3FFFFF),
        .struct_members = limit_or(l->struct_members, 16383),
        .struct_depth = limit_or(l->struct_depth, RF_MAX_TYPE_DEPTH),
        .local_variables = limit_or(l->local_variables, 524287),
        .global_variables = limit_or(l->global_variables, 65535),
        .switch_branches = limit_or(l->switch_branches, 16383),
        .function_arguments = limit_or(l->function_arguments, 255),
        .control_flow_depth =
            RF_MIN(limit_or(l->control_flow_depth, RF_MAX_NESTING), RF_MAX_NESTING),
        .access_chain_indexes = limit_or(l->access_chain_indexes, 255),
    };
}

static void check_header(rf_validator *v, rf_environment environment)
{
    static const uint8_t newest_minors[] = {6, 0, 3, 5, 6, 6};
    if ((size_t)environment >= RF_COUNT(newest_minors))
        rf_fail(v->context, RF_BAD_OPTIONS, RF_NO_OFFSET, "unknown environment %d",
                (int)environment);
    uint32_t newest = limit_or(v->options->spirv_version, RF_VAL_SPIRV(newest_minors[environment]));
    if ((v->version & ~0xFF00U) != RF_VAL_SPIRV(0) || v->version > RF_VAL_SPIRV(6))
        rf_fail(v->context, RF_INVALID, 4, "the header has the unknown version 0x%08x", v->version);
    if (v->version > newest)
        rf_fail(v->context, RF_INVALID, 4,
                "the module is SPIR-V 1.%u, but the environment takes at most 1.%u",
                v->version >> 8 & 0xFF, newest >> 8 & 0xFF);
    if (v->bound > v->limits.id_bound)
        rf_fail(v->context, RF_LIMIT, 12, "the id bound %u is past the limit of %u", v->bound,
                v->limits.id_bound);
}

void rf_tighten_bound(rf_binary *binary)
{
    if (binary->bound && binary->bound <= binary->count / 2)
        return;
    const uint32_t *end = binary->words + binary->count;
    uint32_t bound = 1;
    for (const uint32_t *words = binary->words + RF_SPIRV_HEADER_WORDS;
         words + 1 < end && rf_val_length(words);
         words += RF_MIN(rf_val_length(words), end - words)) {
        const rf_syntax *syntax = rf_find_opcode(rf_val_opcode(words));
        if (syntax && syntax->has_result && words + 1 + syntax->has_type < end &&
            words[1 + syntax->has_type] < binary->bound)
            bound = RF_MAX(bound, words[1 + syntax->has_type] + 1);
    }
    binary->bound = bound;
}

/* Room enough for most modules, which is cheaper than growing from nothing. */
static void start_arrays(rf_validator *v)
{
#define START(array, size)                                                                         \
    ((array).at = rf_allocate(v->arena, (array).capacity = (size), sizeof *(array).at))
    START(v->notes, 64);
    START(v->member_decorations, 64);
    START(v->globals_used, 32);
    START(v->entry_points, 4);
    START(v->modes, 8);
    START(v->functions, 8);
    START(v->restrictions, 8);
    START(v->blocks, 32);
    START(v->edges, 64);
    START(v->far_uses, 64);
#undef START
}

rf_validator *rf_begin_validation(rf_context *context, rf_binary *binary,
                                  rf_environment environment, const rf_validator_options *options,
                                  const rf_spirv_source *source)
{
    static const uint32_t nothing[] = {1U << 16 | OpNop};
    rf_validator *v = RF_NEW(&context->scratch, rf_validator, 1);
    v->context = context;
    v->arena = &context->scratch;
    v->source = source;
    v->options = options;
    v->limits = filled_limits(&options->limits);
    v->start = binary->words;
    v->end = binary->words + binary->count;
    v->version = binary->version;
    v->bound = binary->bound;
    v->vulkan = environment ? 10 + environment - RF_ENVIRONMENT_VULKAN_1_0 : 0;
    v->section = RF_AT_CAPABILITIES;
    v->relaxes_pointers = options->relax_logical_pointer || options->before_hlsl_legalization;
    v->budget = (int64_t)binary->count * RF_VAL_STEPS_A_WORD + RF_VAL_FREE_STEPS;
    check_header(v, environment);
    rf_tighten_bound(binary);
    v->bound = binary->bound;
    v->ids = RF_NEW(v->arena, rf_val_id, v->bound);
    v->ids[0].words = nothing;
    v->ids[0].members_named = 1; /* So that defining it takes the slow path. */
    start_arrays(v);
    RF_PUSH(v->arena, v->notes, (rf_val_notes){0});
    return v;
}

const uint32_t *rf_finish_validation(rf_validator *v, rf_spirv_follower *follow, void *user)
{
    const uint32_t *followed = rf_val_check_instructions(v, follow, user);
    check_whole_module(v);
    return followed;
}
