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
    RF_REQUIRE(v, now == v->section, "this cannot be inside a function");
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

static void check_earlier_claims(rf_validator *v, rf_val_id *result, uint32_t id)
{
    RF_REQUIRE(v, id, "0 is not an id");
    RF_REQUIRE(v, !result->sort || (result->sort & RF_VAL_PROMISED), "%s is defined twice",
               rf_val_name(v, id));
    RF_REQUIRE(v, !result->sort || v->op == OpTypePointer || v->op == OpTypeUntypedPointerKHR,
               "OpTypeForwardPointer says that %s is a pointer type", rf_val_name(v, id));
    if (!result->sort) {
        RF_REQUIRE(v, v->op == OpTypeStruct,
                   "a member of %s is named or decorated, but it is not a struct",
                   rf_val_name(v, id));
        RF_REQUIRE(v, result->members_named <= v->length - 2,
                   "member %u of %s is named or decorated, but there are only %u",
                   result->members_named - 1, rf_val_name(v, id), v->length - 2);
    }
    result->members_named = 0;
}

/* The result has no sort until its operands are checked, so it cannot be one of them. */
static RF_VAL_INLINE rf_val_id *claim_result(rf_validator *v, uint32_t id)
{
    RF_REQUIRE(v, id < v->bound, "result %u must be less than the id bound", id);
    rf_val_id *result = &v->ids[id];
    if (result->sort | result->members_named)
        check_earlier_claims(v, result, id);
    v->promises -= result->words != NULL;
    result->words = v->words;
    return result;
}

static RF_VAL_INLINE void type_result(rf_validator *v, rf_val_id *result)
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

static inline uint16_t sort_of_value(const rf_val_id *value)
{
    return (uint16_t)(RF_VAL_VALUE | (value->holds & RF_HOLDS_STORAGE_ONLY));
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

static inline void end_block(rf_validator *v)
{
    RF_LAST(v->blocks).terminator = v->words;
    v->section = RF_AT_BLOCK_GAP;
}

static void check_instruction(rf_validator *v)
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
        result->sort = syntax->has_type ? sort_of_value(result) : RF_VAL_OTHER_SORT;
    if (rule->signature[0])
        rf_val_expect_all(v, word, rule->signature);
    if (rule->stages)
        rf_val_only_in(v, rule->stages, rf_syntax_name(syntax));
    if (rule->check)
        rule->check(v);
    v->block_has_begun |= rule->flow == RF_FLOW_PLAIN;
    if (rule->flow == RF_FLOW_ENDS_BLOCK)
        end_block(v);
}

/* Most of a module is made of a few instructions in their plainest form. For those, the steps of
 * check_instruction are spelled out, so that they need no table and almost no branch. Each is false
 * if the instruction is not in that form. */

static inline bool is_plain(const rf_validator *v, rf_val_section section, bool length_fits)
{
    return v->section == section && length_fits;
}

/* Words from 3 up to `end` are values. */
static RF_VAL_INLINE bool take_plain_value(rf_validator *v, rf_val_section section,
                                           bool length_fits, uint32_t end, rf_val_check *check)
{
    if (!is_plain(v, section, length_fits))
        return false;
    const uint32_t *words = v->words;
    for (uint32_t word = 3; word < end; word++)
        rf_val_use(v, words[word]);
    rf_val_id *result = claim_result(v, words[2]);
    type_result(v, result);
    result->sort = sort_of_value(result);
    check(v);
    return true;
}

static RF_VAL_INLINE bool take_plain_operation(rf_validator *v, bool length_fits, uint32_t end,
                                               rf_val_check *check)
{
    v->block_has_begun = true;
    return take_plain_value(v, RF_AT_BLOCK, length_fits, end, check);
}

static RF_VAL_INLINE bool take_plain_type(rf_validator *v, bool length_fits, rf_val_check *check)
{
    if (!is_plain(v, RF_AT_GLOBALS, length_fits))
        return false;
    claim_result(v, v->words[1])->sort = RF_VAL_OTHER_SORT;
    check(v);
    return true;
}

static inline void check_plain_pointer_type(rf_validator *v)
{
    uint32_t storage = v->words[2];
    if (storage >= 32 || !(v->storages_met >> storage & 1)) {
        rf_val_enumerant(v, KindStorageClass, storage);
        v->storages_met |= storage < 32 ? 1U << storage : 0;
    }
    rf_val_pointer_type(v);
}

static inline bool take_plain_statement(rf_validator *v, rf_val_section section, bool length_fits,
                                        rf_val_check *check)
{
    if (!is_plain(v, section, length_fits))
        return false;
    check(v);
    return true;
}

static inline bool take_plain_store(rf_validator *v)
{
    if (!is_plain(v, RF_AT_BLOCK, v->length == 3))
        return false;
    v->block_has_begun = true;
    rf_val_use(v, v->words[1]);
    rf_val_use(v, v->words[2]);
    rf_val_store(v);
    return true;
}

static inline void check_float_arithmetic(rf_validator *v)
{
    uint32_t type = v->words[1];
    if (!rf_val_is(rf_val_arg(v, 2), RF_VAL_FLOAT) || rf_val_arg(v, 3)->type != type ||
        rf_val_arg(v, 4)->type != type)
        rf_val_expect_all(v, 2, rf_val_core_rules[v->op].signature);
}

static inline bool take_plain_label(rf_validator *v)
{
    if (v->length != 2 || v->section < RF_AT_PARAMETERS)
        return false;
    claim_result(v, v->words[1]);
    rf_val_label(v);
    return true;
}

static inline bool take_plain_terminator(rf_validator *v, bool length_fits, rf_val_check *check)
{
    if (!is_plain(v, RF_AT_BLOCK, length_fits))
        return false;
    check(v);
    end_block(v);
    return true;
}

static inline void check_by_rule(rf_validator *v)
{
    const rf_val_rule *rule = &rf_val_core_rules[v->op];
    rf_val_expect_all(v, 2, rule->signature);
    if (rule->check)
        rule->check(v);
}

/* Dense numbers, so that the switch is a single jump. */
enum plain_form {
    PLAIN_NONE,
    PLAIN_NAME,
    PLAIN_DECORATION,
    PLAIN_FLOAT,
    PLAIN_TYPE,
    PLAIN_POINTER,
    PLAIN_TYPE_LIST,
    PLAIN_VOID,
    PLAIN_CONSTANT,
    PLAIN_COMPOSITE,
    PLAIN_VARIABLE,
    PLAIN_LOAD,
    PLAIN_STORE,
    PLAIN_CHAIN,
    PLAIN_CONSTRUCT,
    PLAIN_EXTRACT,
    PLAIN_SHUFFLE,
    PLAIN_ARITHMETIC,
    PLAIN_BINARY,
    PLAIN_EXTENDED,
    PLAIN_FUNCTION_END,
    PLAIN_LINE,
    PLAIN_LABEL,
    PLAIN_BRANCH,
    PLAIN_RETURN,
    PLAIN_CAPABILITY
};

static const uint8_t plain_forms[256] = {
    [OpName] = PLAIN_NAME,
    [OpMemberName] = PLAIN_NAME,
    [OpDecorate] = PLAIN_DECORATION,
    [OpMemberDecorate] = PLAIN_DECORATION,
    [OpTypeFloat] = PLAIN_FLOAT,
    [OpTypeInt] = PLAIN_TYPE,
    [OpTypeVector] = PLAIN_TYPE,
    [OpTypeMatrix] = PLAIN_TYPE,
    [OpTypeArray] = PLAIN_TYPE,
    [OpTypePointer] = PLAIN_POINTER,
    [OpTypeStruct] = PLAIN_TYPE_LIST,
    [OpTypeFunction] = PLAIN_TYPE_LIST,
    [OpTypeVoid] = PLAIN_VOID,
    [OpTypeBool] = PLAIN_VOID,
    [OpConstant] = PLAIN_CONSTANT,
    [OpConstantComposite] = PLAIN_COMPOSITE,
    [OpVariable] = PLAIN_VARIABLE,
    [OpLoad] = PLAIN_LOAD,
    [OpStore] = PLAIN_STORE,
    [OpAccessChain] = PLAIN_CHAIN,
    [OpCompositeConstruct] = PLAIN_CONSTRUCT,
    [OpCompositeExtract] = PLAIN_EXTRACT,
    [OpVectorShuffle] = PLAIN_SHUFFLE,
    [OpFAdd] = PLAIN_ARITHMETIC,
    [OpFSub] = PLAIN_ARITHMETIC,
    [OpFMul] = PLAIN_ARITHMETIC,
    [OpFDiv] = PLAIN_ARITHMETIC,
    [OpIAdd] = PLAIN_BINARY,
    [OpISub] = PLAIN_BINARY,
    [OpIMul] = PLAIN_BINARY,
    [OpVectorTimesScalar] = PLAIN_BINARY,
    [OpVectorTimesMatrix] = PLAIN_BINARY,
    [OpMatrixTimesVector] = PLAIN_BINARY,
    [OpMatrixTimesMatrix] = PLAIN_BINARY,
    [OpDot] = PLAIN_BINARY,
    [OpIEqual] = PLAIN_BINARY,
    [OpULessThan] = PLAIN_BINARY,
    [OpSLessThan] = PLAIN_BINARY,
    [OpFOrdLessThan] = PLAIN_BINARY,
    [OpFOrdGreaterThan] = PLAIN_BINARY,
    [OpBitwiseAnd] = PLAIN_BINARY,
    [OpShiftRightLogical] = PLAIN_BINARY,
    [OpExtInst] = PLAIN_EXTENDED,
    [OpFunctionEnd] = PLAIN_FUNCTION_END,
    [OpLine] = PLAIN_LINE,
    [OpLabel] = PLAIN_LABEL,
    [OpBranch] = PLAIN_BRANCH,
    [OpReturn] = PLAIN_RETURN,
    [OpCapability] = PLAIN_CAPABILITY,
};

static inline bool take_plain_instruction(rf_validator *v, uint32_t form)
{
    uint32_t length = v->length;
    switch (form) {
    case PLAIN_NAME:
        return take_plain_statement(v, RF_AT_NAMES, length >= 3U + (v->op == OpMemberName),
                                    rf_val_debug_name);
    case PLAIN_DECORATION:
        return take_plain_statement(v, RF_AT_DECORATIONS,
                                    length >= 3U + (v->op == OpMemberDecorate), rf_val_decorate);
    case PLAIN_CAPABILITY:
        return take_plain_statement(v, RF_AT_CAPABILITIES, length == 2, rf_val_capability);
    case PLAIN_VOID:
        return take_plain_type(v, length == 2, rf_val_type_declaration);
    case PLAIN_FLOAT:
        return take_plain_type(v, length == 3, rf_val_type_declaration);
    case PLAIN_TYPE:
        return take_plain_type(
            v, length == 4 && (v->op != OpTypeMatrix || rf_val_has(v, CapabilityMatrix)),
            rf_val_type_declaration);
    case PLAIN_POINTER:
        return take_plain_type(v, length == 4, check_plain_pointer_type);
    case PLAIN_TYPE_LIST:
        return take_plain_type(v, length >= 3, rf_val_type_declaration);
    case PLAIN_CONSTANT:
        return take_plain_value(v, RF_AT_GLOBALS, length >= 4, 3, rf_val_constant);
    case PLAIN_COMPOSITE:
        return take_plain_value(v, RF_AT_GLOBALS, length >= 3, length, rf_val_constant_composite);
    case PLAIN_VARIABLE: /* Its storage class must be that of its type, which has been checked. */
        return take_plain_value(v, v->block ? RF_AT_BLOCK : RF_AT_GLOBALS, length == 4, 3,
                                rf_val_variable);
    case PLAIN_LOAD:
        return take_plain_operation(v, length == 4, 4, rf_val_load);
    case PLAIN_STORE:
        return take_plain_store(v);
    case PLAIN_CHAIN:
        return take_plain_operation(v, length >= 4, length, rf_val_access_chain);
    case PLAIN_CONSTRUCT:
        return take_plain_operation(v, length >= 3, length, rf_val_construct);
    case PLAIN_EXTRACT:
        return take_plain_operation(v, length >= 4, 4, rf_val_extract);
    case PLAIN_SHUFFLE:
        return take_plain_operation(v, length >= 5, 5, check_by_rule);
    case PLAIN_ARITHMETIC:
        return take_plain_operation(v, length == 5, 5, check_float_arithmetic);
    case PLAIN_BINARY:
        return take_plain_operation(v, length == 5 && rf_val_has(v, CapabilityMatrix), 5,
                                    check_by_rule);
    case PLAIN_EXTENDED:
        return take_plain_value(v, RF_AT_BLOCK, length >= 5, 3, rf_val_ext_inst);
    case PLAIN_FUNCTION_END:
        return take_plain_statement(v, RF_AT_BLOCK_GAP, length == 1, rf_val_function_end);
    case PLAIN_LINE:
        return take_plain_statement(v, RF_AT_BLOCK, length == 4, rf_val_line);
    case PLAIN_LABEL:
        return take_plain_label(v);
    case PLAIN_BRANCH:
        return take_plain_terminator(v, length == 2, rf_val_branch);
    case PLAIN_RETURN:
        return take_plain_terminator(v, length == 1, rf_val_return);
    default:
        return false;
    }
}

static inline uint32_t plain_form_of(uint32_t first_word)
{
    return plain_forms[RF_MIN(first_word & 0xFFFF, RF_COUNT(plain_forms) - 1)];
}

/* The jump to an instruction's case is often mispredicted. Reading the next instruction's form
 * before that jump has it ready when the processor starts again. */
static void check_instructions(rf_validator *v)
{
    const uint32_t *words = v->start + RF_SPIRV_HEADER_WORDS, *end = v->end;
    uint32_t first = words < end ? *words : 0, form = plain_form_of(first);
    for (bool is_last = words == end; !is_last;) {
        v->words = words;
        v->op = first & 0xFFFF;
        v->length = first >> 16;
        uint32_t own_form = form;
        if (first >> 16 < end - words) {
            words += first >> 16;
            form = plain_form_of(first = *words);
        } else {
            RF_REQUIRE(v, v->length == end - words,
                       "the instruction runs past the end of the module");
            is_last = true;
        }
        if (!take_plain_instruction(v, own_form)) {
            check_instruction(v);
            v->previous = v->words;
        }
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

void rf_validate_binary(rf_context *context, rf_binary binary, rf_environment environment,
                        const rf_validator_options *options, const rf_spirv_source *source)
{
    static const uint32_t nothing[] = {1U << 16 | OpNop};
    rf_arena_mark mark = rf_mark(&context->scratch);
    rf_validator validator =
                     {
                         .context = context,
                         .arena = &context->scratch,
                         .source = source,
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
    if (v->bound > binary.count / 2 || !v->bound)
        v->bound = tight_bound(v);
    v->ids = RF_NEW(v->arena, rf_val_id, v->bound);
    v->ids[0].words = nothing;
    v->ids[0].members_named = 1; /* So that defining it takes the slow path. */
    start_arrays(v);
    RF_PUSH(v->arena, v->notes, (rf_val_notes){0});

    check_instructions(v);
    check_whole_module(v);
    rf_rewind(&context->scratch, mark);
}
