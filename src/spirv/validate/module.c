/* The pass over a module: its header, the order of its parts, and each instruction in turn. */
#include "spirv/validate/rules.h"

static const char section_names[][20] = {
    [RF_AT_CAPABILITIES] = "capabilities",
    [RF_AT_EXTENSIONS] = "extensions",
    [RF_AT_IMPORTS] = "imports",
    [RF_AT_MEMORY_MODEL] = "memory model",
    [RF_AT_SAMPLER_MODE] = "sampler mode",
    [RF_AT_ENTRY_POINTS] = "entry points",
    [RF_AT_MODES] = "execution modes",
    [RF_AT_SOURCES] = "sources and strings",
    [RF_AT_NAMES] = "names",
    [RF_AT_PROCESSES] = "list of processes",
    [RF_AT_DECORATIONS] = "decorations",
    [RF_AT_GLOBALS] = "types and globals",
    [RF_AT_FUNCTIONS] = "functions",
};

void rf_val_advance_to(rf_validator *v, rf_val_section section)
{
    rf_val_section now =
        v->section == RF_AT_BLOCK || v->section > RF_AT_FUNCTIONS ? RF_AT_FUNCTIONS : v->section;
    RF_REQUIRE(v, section >= now, "this belongs with the %s, before the %s", section_names[section],
               section_names[now]);
    RF_REQUIRE(v, section <= RF_AT_MEMORY_MODEL || v->has_memory_model,
               "OpMemoryModel must come before this");
    v->section = section;
}

static void enter_section(rf_validator *v, rf_val_section section)
{
    switch (section) {
    case RF_AT_BLOCK:
        rf_val_reject(v, "this must be inside a block");
    case RF_AT_FUNCTION_FRAME:
        RF_REQUIRE(v, v->section != RF_AT_BLOCK,
                   "the block before this must end with a branch or a return");
        break;
    case RF_AT_LINES:
        if (v->section != RF_AT_BLOCK && v->section < RF_AT_GLOBALS)
            rf_val_advance_to(v, RF_AT_GLOBALS);
        break;
    case RF_AT_GLOBALS_OR_BLOCK:
        if (v->section != RF_AT_BLOCK)
            rf_val_advance_to(v, RF_AT_GLOBALS);
        break;
    default:
        rf_val_advance_to(v, section);
    }
}

/* Something has referred to the id already, or it is not free. */
static void keep_promise(rf_validator *v, rf_val_id *result, uint32_t id)
{
    RF_REQUIRE(v, id, "0 is not an id");
    RF_REQUIRE(v, !result->sort || (result->sort & RF_VAL_PROMISED), "%s is defined twice",
               rf_val_name(v, id));
    RF_REQUIRE(v, !result->sort || v->op == OpTypePointer || v->op == OpTypeUntypedPointerKHR,
               "OpTypeForwardPointer says that %s is a pointer type", rf_val_name(v, id));
    if (result->members_named) {
        RF_REQUIRE(v, v->op == OpTypeStruct,
                   "a member of %s is named or decorated, but it is not a struct",
                   rf_val_name(v, id));
        RF_REQUIRE(v, result->members_named <= v->length - 2,
                   "member %u of %s is named or decorated, but there are only %u",
                   result->members_named - 1, rf_val_name(v, id), v->length - 2);
        result->members_named = 0;
    }
    v->promises--;
}

/* The result has no sort until its operands are checked, so it cannot be one of them. */
static inline rf_val_id *claim_result(rf_validator *v, uint32_t id)
{
    RF_REQUIRE(v, id < v->bound, "result %u must be less than the id bound", id);
    rf_val_id *result = &v->ids[id];
    if (result->words)
        keep_promise(v, result, id);
    result->words = v->words;
    return result;
}

static inline void type_result(rf_validator *v, rf_val_id *result)
{
    uint32_t id = v->words[1];
    if (id >= v->bound || v->ids[id].sort != RF_VAL_TYPE)
        rf_val_reject(v, "expected %s to be a type that is already defined", rf_val_name(v, id));
    const rf_val_id *type = &v->ids[id];
    result->type = id;
    result->shape = type->shape;
    result->holds = type->holds;
    result->block = v->block;
}

/* Most instructions have nothing but values for operands, and need no walk. */
static inline void check_operands(rf_validator *v, const rf_syntax *syntax, const rf_val_rule *rule,
                                  uint32_t word)
{
    uint32_t done = 0;
    if (rule->ids == RF_IDS_VALUES) {
        done = RF_MIN(syntax->leading_ids, syntax->required_count);
        for (uint32_t end = word + done; word < end; word++)
            rf_val_use(v, v->words[word]);
    }
    if (word < v->length || done < syntax->required_count)
        rf_val_walk_operands(v, syntax, done, word, rule->ids);
}

static inline const rf_syntax *checked_syntax(rf_validator *v)
{
    const rf_syntax *syntax = rf_find_opcode(v->op);
    RF_REQUIRE(v, syntax, "unknown opcode %u", v->op);
    RF_REQUIRE(v,
               v->length > (uint32_t)syntax->has_type + syntax->has_result + syntax->required_count,
               "the instruction has too few operands");
    return syntax;
}

void rf_val_check_operation(rf_validator *v)
{
    const rf_syntax *syntax = checked_syntax(v);
    const rf_val_rule *rule = rf_val_rule_of(syntax);
    check_operands(v, syntax, rule, 3);
    for (uint32_t i = 0; rule->ids == RF_IDS_VALUES && i < syntax->leading_ids; i++)
        RF_REQUIRE(v,
                   v->words[3 + i] != v->words[2] &&
                       (rf_val_arg(v, 3 + i)->sort & (RF_VAL_ANY_CONSTANT | RF_VAL_UNDEF)),
                   "expected %s to be an earlier constant", rf_val_name(v, v->words[3 + i]));
    rf_val_expect_all(v, 2, rule->signature);
    if (rule->check)
        rule->check(v);
}

static inline void check_instruction(rf_validator *v)
{
    const rf_syntax *syntax = checked_syntax(v);
    const rf_val_rule *rule = rf_val_rule_of(syntax);
    uint32_t word = 1U + syntax->has_type;
    if (rule->section != v->section)
        enter_section(v, rule->section);
    rf_val_require(v, syntax, RF_VAL_OPCODE);
    rf_val_id *result = syntax->has_result ? claim_result(v, v->words[word]) : NULL;
    if (result && syntax->has_type)
        type_result(v, result);
    if (rule->ids != RF_IDS_OWN)
        check_operands(v, syntax, rule, word + syntax->has_result);
    if (result)
        result->sort = !syntax->has_type                       ? RF_VAL_OTHER_SORT
                       : result->holds & RF_HOLDS_STORAGE_ONLY ? RF_VAL_VALUE | RF_VAL_WATCHED
                                                               : RF_VAL_VALUE;
    if (rule->signature[0])
        rf_val_expect_all(v, word, rule->signature);
    if (rule->stages)
        rf_val_only_in(v, rule->stages, rf_syntax_name(syntax));
    if (rule->check)
        rule->check(v);
    v->block_has_begun |= rule->flow == RF_FLOW_PLAIN;
    if (rule->flow == RF_FLOW_ENDS_BLOCK) {
        RF_LAST(v->blocks).terminator = v->words;
        v->section = RF_AT_BLOCK_GAP;
    }
}

static void check_instructions(rf_validator *v)
{
    for (const uint32_t *words = v->start + RF_SPIRV_HEADER_WORDS; words < v->end;
         words += rf_val_length(words)) {
        v->previous = v->words;
        rf_val_revisit(v, words);
        RF_REQUIRE(v, v->length <= v->end - words,
                   "the instruction runs past the end of the module");
        check_instruction(v);
    }
}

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
    RF_REQUIRE(v, v->entry_points.count || rf_val_has(v, CapabilityLinkage),
               "the module has no entry point, and no Linkage capability");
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

/* So that a small module with a large bound gets a small table. */
static uint32_t tight_bound(const rf_validator *v)
{
    uint32_t bound = 1;
    for (const uint32_t *words = v->start + RF_SPIRV_HEADER_WORDS;
         words + 1 < v->end && rf_val_length(words);
         words += RF_MIN(rf_val_length(words), v->end - words)) {
        const rf_syntax *syntax = rf_find_opcode(rf_val_opcode(words));
        if (syntax && syntax->has_result && words + 1 + syntax->has_type < v->end &&
            words[1 + syntax->has_type] < v->bound)
            bound = RF_MAX(bound, words[1 + syntax->has_type] + 1);
    }
    return bound;
}

void rf_validate_binary(rf_context *context, rf_binary binary, rf_environment environment,
                        const rf_validator_options *options)
{
    static const uint32_t nothing[] = {1U << 16 | OpNop};
    rf_arena_mark mark = rf_mark(&context->scratch);
    rf_validator validator =
                     {
                         .context = context,
                         .arena = &context->scratch,
                         .options = options,
                         .limits = filled_limits(&options->limits),
                         .start = binary.words,
                         .end = binary.words + binary.count,
                         .version = binary.version,
                         .bound = binary.bound,
                         .vulkan = environment ? 10 + environment - RF_ENVIRONMENT_VULKAN_1_0 : 0,
                         .section = RF_AT_CAPABILITIES,
                         .relaxes_pointers =
                             options->relax_logical_pointer || options->before_hlsl_legalization,
                         .budget = (int64_t)binary.count * RF_VAL_STEPS_A_WORD + RF_VAL_FREE_STEPS,
                     },
                 *v = &validator;
    check_header(v, environment);
    if (v->bound > binary.count || !v->bound)
        v->bound = tight_bound(v);
    v->ids = RF_NEW(v->arena, rf_val_id, v->bound);
    v->ids[0].words = nothing;
    RF_RESERVE(v->arena, v->notes, 64);
    RF_PUSH(v->arena, v->notes, (rf_val_notes){0});
    rf_table_reserve(v->arena, &v->twins, 24);
    check_instructions(v);
    check_whole_module(v);
    rf_rewind(&context->scratch, mark);
}
