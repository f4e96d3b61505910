/* The pass over a module: the order of its parts, and each instruction in turn. */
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

static RF_RARE void check_instruction(rf_validator *v)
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
    v->previous = v->words;
}

/* Most of a module is made of a few instructions in their plainest form. For those, the steps of
 * check_instruction are spelled out, so that they need no table and almost no branch. Each is false
 * if the instruction is not in that form. */

static inline bool is_plain(const rf_validator *v, rf_val_section section, bool length_fits)
{
    return v->section == section && length_fits;
}

/* The same for a part of the module after its memory model, which this may begin. */
static inline bool is_plain_in_part(rf_validator *v, rf_val_section section, bool length_fits)
{
    if (v->section != section && v->section >= RF_AT_MEMORY_MODEL && v->section < section)
        v->section = section;
    return is_plain(v, section, length_fits);
}

/* Whether a function has used a global variable before is hard to predict, so it is noted here with
 * no branch. */
static RF_VAL_INLINE void note_base(rf_validator *v, uint32_t id)
{
    if (id >= v->bound || v->globals_used.count == v->globals_used.capacity)
        return;
    uint32_t sort = v->ids[id].sort, watched = sort & RF_VAL_WATCHED & (0 - (sort & RF_VAL_GLOBAL));
    v->globals_used.at[v->globals_used.count] = id;
    v->globals_used.count += watched != 0;
    v->ids[id].sort = (uint16_t)(sort ^ watched);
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

static RF_VAL_INLINE bool take_plain_access(rf_validator *v, bool length_fits, uint32_t end,
                                            rf_val_check *check)
{
    if (is_plain(v, RF_AT_BLOCK, length_fits))
        note_base(v, v->words[3]);
    return take_plain_operation(v, length_fits, end, check);
}

static RF_VAL_INLINE bool take_plain_type(rf_validator *v, bool length_fits, rf_val_check *check)
{
    if (!is_plain_in_part(v, RF_AT_GLOBALS, length_fits))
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

static RF_VAL_INLINE bool take_plain_note(rf_validator *v, rf_val_section section, bool length_fits,
                                          rf_val_check *check)
{
    return is_plain_in_part(v, section, length_fits) &&
           take_plain_statement(v, section, true, check);
}

static inline bool take_plain_memory_model(rf_validator *v)
{
    if (v->section < RF_AT_CAPABILITIES || v->section > RF_AT_MEMORY_MODEL || v->length != 3 ||
        v->words[1] != AddressingModelLogical || v->words[2] != MemoryModelGLSL450 ||
        !rf_val_has(v, CapabilityShader))
        return false;
    v->section = RF_AT_MEMORY_MODEL;
    rf_val_memory_model(v);
    return true;
}

static inline void check_plain_entry_point(rf_validator *v)
{
    rf_val_enumerant(v, KindExecutionModel, v->words[1]);
    rf_val_promise(v, v->words[2]);
    for (uint32_t word = rf_val_skip_string(v, 3); word < v->length; word++)
        rf_val_promise(v, v->words[word]);
    rf_val_entry_point(v);
}

static inline void check_plain_mode(rf_validator *v)
{
    rf_val_promise(v, v->words[1]);
    rf_val_execution_mode(v);
}

static inline bool take_plain_function(rf_validator *v)
{
    return v->length == 5 && v->words[3] == 0 &&
           take_plain_value(v, RF_AT_GLOBALS, true, 3, rf_val_function_start);
}

static inline void check_plain_source(rf_validator *v)
{
    rf_val_enumerant(v, KindSourceLanguage, v->words[1]);
    v->previous = v->words;
}

static inline void check_selection_merge(rf_validator *v)
{
    v->block_has_begun = true;
    rf_val_promise(v, v->words[1]);
    rf_val_merge(v);
}

static inline bool take_plain_store(rf_validator *v)
{
    if (!is_plain(v, RF_AT_BLOCK, v->length == 3))
        return false;
    v->block_has_begun = true;
    note_base(v, v->words[1]);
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
    PLAIN_MEMBER_NAME,
    PLAIN_DECORATION,
    PLAIN_MEMBER_DECORATION,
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
    PLAIN_MERGE,
    PLAIN_MEMORY_MODEL,
    PLAIN_ENTRY_POINT,
    PLAIN_SOURCE,
    PLAIN_MODE,
    PLAIN_FUNCTION,
    PLAIN_UNARY,
    PLAIN_CAPABILITY
};

static const uint8_t plain_forms[256] = {
    [OpName] = PLAIN_NAME,
    [OpMemberName] = PLAIN_MEMBER_NAME,
    [OpDecorate] = PLAIN_DECORATION,
    [OpMemberDecorate] = PLAIN_MEMBER_DECORATION,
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
    [OpMemoryModel] = PLAIN_MEMORY_MODEL,
    [OpEntryPoint] = PLAIN_ENTRY_POINT,
    [OpSource] = PLAIN_SOURCE,
    [OpExecutionMode] = PLAIN_MODE,
    [OpFunction] = PLAIN_FUNCTION,
    [OpFNegate] = PLAIN_UNARY,
    [OpConvertSToF] = PLAIN_UNARY,
    [OpConvertUToF] = PLAIN_UNARY,
    [OpBitcast] = PLAIN_UNARY,
    [OpImageSampleImplicitLod] = PLAIN_BINARY,
    [OpSelectionMerge] = PLAIN_MERGE,
    [OpBranchConditional] = PLAIN_BRANCH,
    [OpInBoundsAccessChain] = PLAIN_CHAIN,
};

static inline bool take_plain_instruction(rf_validator *v, uint32_t form)
{
    uint32_t length = v->length;
    switch (form) {
    case PLAIN_NAME:
        return take_plain_note(v, RF_AT_NAMES, length >= 3, rf_val_debug_name);
    case PLAIN_MEMBER_NAME:
        return take_plain_note(v, RF_AT_NAMES, length >= 4, rf_val_member_name);
    case PLAIN_DECORATION:
        return take_plain_note(v, RF_AT_DECORATIONS, length >= 3, rf_val_decorate);
    case PLAIN_MEMBER_DECORATION:
        return take_plain_note(v, RF_AT_DECORATIONS, length >= 4, rf_val_decorate_member);
    case PLAIN_CAPABILITY:
        return take_plain_statement(v, RF_AT_CAPABILITIES, length == 2, rf_val_capability);
    case PLAIN_MEMORY_MODEL:
        return take_plain_memory_model(v);
    case PLAIN_ENTRY_POINT:
        return take_plain_note(v, RF_AT_ENTRY_POINTS, length >= 4, check_plain_entry_point);
    case PLAIN_SOURCE:
        return take_plain_note(v, RF_AT_SOURCES, length == 3, check_plain_source);
    case PLAIN_MODE:
        return take_plain_note(v, RF_AT_MODES,
                               length == 3 && v->words[2] == ExecutionModeOriginUpperLeft &&
                                   rf_val_has(v, CapabilityShader),
                               check_plain_mode);
    case PLAIN_FUNCTION:
        return take_plain_function(v);
    case PLAIN_UNARY:
        return take_plain_operation(v, length == 4, 4, check_by_rule);
    case PLAIN_MERGE:
        return take_plain_statement(v, RF_AT_BLOCK,
                                    length == 3 && v->words[2] <= SelectionControlDontFlattenMask,
                                    check_selection_merge);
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
        return take_plain_access(v, length == 4, 4, rf_val_load);
    case PLAIN_STORE:
        return take_plain_store(v);
    case PLAIN_CHAIN:
        return take_plain_access(v, length >= 4, length, rf_val_access_chain);
    case PLAIN_CONSTRUCT:
        return take_plain_operation(v, length >= 3, length, rf_val_construct);
    case PLAIN_EXTRACT:
        return take_plain_operation(v, length >= 4, 4, rf_val_extract);
    case PLAIN_SHUFFLE:
        return take_plain_operation(v, length >= 5, 5, check_by_rule);
    case PLAIN_ARITHMETIC:
        return take_plain_operation(v, length == 5, 5, check_float_arithmetic);
    case PLAIN_BINARY:
        return take_plain_operation(v, length == 5 && rf_val_has(v, CapabilityShader), 5,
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
        return take_plain_terminator(v, length == (v->op == OpBranch ? 2 : 4), rf_val_branch);
    case PLAIN_RETURN:
        return take_plain_terminator(v, length == 1, rf_val_return);
    default:
        return false;
    }
}

static inline uint32_t plain_form_of(uint32_t first_word)
{
    return first_word & 0xFF00 ? PLAIN_NONE : plain_forms[first_word & 0xFF];
}

/* The jump to an instruction's case is often mispredicted. Reading the next instruction's form
 * before that jump has it ready when the processor starts again. */
const uint32_t *rf_val_check_instructions(rf_validator *v, rf_spirv_follower *follow, void *user)
{
    const uint32_t *words = v->start + RF_SPIRV_HEADER_WORDS, *end = v->end, *followed = words;
    if (words == end)
        return followed;
    uint32_t first = *words, form = plain_form_of(first);
    for (uint32_t own_form; (first >> 16) < end - words;) {
        v->words = words;
        v->op = first & 0xFFFF;
        v->length = first >> 16;
        words += first >> 16;
        own_form = form;
        form = plain_form_of(first = *words);
        if (!take_plain_instruction(v, own_form))
            check_instruction(v);
        if (follow && (v->section > RF_AT_GLOBALS || v->postponed.count))
            follow = NULL;
        if (follow) {
            follow(user, v->words);
            followed = words;
        }
    }
    rf_val_revisit(v, words);
    RF_REQUIRE(v, v->length == end - words, "the instruction runs past the end of the module");
    check_instruction(v);
    return followed;
}
