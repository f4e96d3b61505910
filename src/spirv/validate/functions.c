/* Functions, their parameters and returns, and calls. */
#include "spirv/validate/rules.h"

static const rf_val_id *signature_of_function(const rf_validator *v, const uint32_t *function)
{
    return &v->ids[function[4]];
}
static uint32_t parameters_in_signature(const rf_val_id *signature)
{
    return rf_val_length(signature->words) - 3;
}

void rf_val_function_start(rf_validator *v)
{
    RF_REQUIRE(v, v->section <= RF_AT_FUNCTIONS, "the function before this has no OpFunctionEnd");
    RF_REQUIRE(v, !v->has_graphs, "functions must come before graphs");
    rf_val_advance_to(v, RF_AT_FUNCTIONS);
    const rf_val_id *signature = rf_val_expect_sort(v, 4, RF_VAL_FUNCTION_TYPE, "a function type");
    RF_REQUIRE(v, signature->type == v->words[1],
               "the result type must be %s, as in the function type",
               rf_val_name(v, signature->type));
    rf_val_id *id = rf_val_arg(v, 2);
    id->sort = RF_VAL_FUNCTION;
    id->function = v->functions.count;
    RF_PUSH(v->arena, v->functions,
            (rf_val_function){.words = v->words,
                              .stages = RF_IN_ALL,
                              .first_global = v->globals_used.count,
                              .first_call = v->calls.count,
                              .first_restriction = v->restrictions.count});
    v->function = &RF_LAST(v->functions);
    v->section = RF_AT_PARAMETERS;
    v->block = v->entry_block = v->block_total + 1;
    v->parameter_count = v->local_count = 0;
    v->blocks.count = v->edges.count = v->phis.count = v->far_uses.count = 0;
}

void rf_val_parameter(rf_validator *v)
{
    RF_REQUIRE(v, v->section == RF_AT_PARAMETERS, "parameters must come right after OpFunction");
    const rf_val_id *signature = signature_of_function(v, v->function->words);
    RF_REQUIRE(v, v->parameter_count < parameters_in_signature(signature),
               "the function type has only %u parameters", v->parameter_count);
    rf_val_expect_type(v, 2, signature->words[3 + v->parameter_count++]);
}

void rf_val_end_parameters(rf_validator *v)
{
    RF_REQUIRE(v, v->section > RF_AT_FUNCTIONS, "this must be inside a function");
    uint32_t expected = parameters_in_signature(signature_of_function(v, v->function->words));
    v->function->lacks_parameters = v->parameter_count != expected;
}

void rf_val_function_end(rf_validator *v)
{
    rf_val_end_parameters(v);
    const uint32_t *end = v->words;
    rf_val_revisit(v, v->function->words);
    bool is_imported = rf_val_marked(v, rf_val_arg(v, 2), RF_MARK(RF_MARK_IMPORTED));
    RF_REQUIRE(v, is_imported == !v->blocks.count,
               is_imported ? "an imported function cannot have a body"
                           : "a function without a body needs the Import linkage");
    RF_REQUIRE(v, !is_imported || !v->has_function_body,
               "function declarations must come before definitions");
    v->has_function_body |= !is_imported;
    rf_val_check_control_flow(v);
    rf_val_revisit(v, end);
    v->block_total += RF_MAX(v->blocks.count, 1);
    v->block = v->entry_block = 0;
    v->section = RF_AT_FUNCTIONS;
    for (uint32_t i = v->function->first_global; end + 1 < v->end && i < v->globals_used.count; i++)
        v->ids[v->globals_used.at[i]].sort |= RF_VAL_WATCHED;
    v->function->end_global = v->globals_used.count;
    v->function->end_call = v->calls.count;
    v->function->end_restriction = v->restrictions.count;
}

void rf_val_return(rf_validator *v)
{
    uint32_t type = v->function->words[1];
    bool is_void = rf_val_is(&v->ids[type], RF_VAL_VOID);
    RF_REQUIRE(v, is_void == (v->op == OpReturn),
               is_void ? "this function returns no value" : "this function must return a value");
    if (is_void)
        return;
    rf_val_expect_type(v, 1, type);
    rf_val_variable_pointer(v, rf_val_arg(v, 1));
}

void rf_val_only_in(rf_validator *v, rf_val_stages stages, const char *what)
{
    if (!(v->function->stages & ~stages))
        return;
    v->function->stages &= stages;
    RF_PUSH(v->arena, v->restrictions, (rf_val_restriction){v->words, what, stages});
}

void rf_val_derivative(rf_validator *v)
{
    rf_val_only_in(v, RF_IN_DERIVATIVES, "a derivative or an implicit level of detail");
    v->function->demands |= RF_VAL_DERIVATIVES;
}

void rf_val_interlock(rf_validator *v)
{
    v->function->demands |= RF_VAL_INTERLOCK;
}

void rf_val_call(rf_validator *v)
{
    rf_val_promise(v, v->words[3]);
    rf_val_use_all(v, 4);
    rf_val_variable_pointer(v, rf_val_arg(v, 2));
    RF_PUSH(v->arena, v->calls, v->words);
}

/* An instruction that takes a function among its operands. */
void rf_val_callback(rf_validator *v)
{
    rf_val_walk_operands(v, rf_find_opcode(v->op), 0, 3, RF_IDS_LATER);
    rf_val_use(v, v->words[3]);
}

static void check_pointer_argument(rf_validator *v, uint32_t word)
{
    const rf_val_id *pointer = rf_val_arg(v, word);
    uint32_t storage = rf_val_storage(v, pointer);
    if (storage == StorageClassUniformConstant)
        return;
    bool may_vary =
        storage == StorageClassStorageBuffer
            ? rf_val_has(v, CapabilityVariablePointersStorageBuffer)
            : storage == StorageClassWorkgroup && rf_val_has(v, CapabilityVariablePointers);
    bool may_pass = storage == StorageClassFunction || storage == StorageClassPrivate ||
                    storage == StorageClassWorkgroup || storage == StorageClassAtomicCounter ||
                    storage == StorageClassTileImageEXT ||
                    storage == StorageClassTileAttachmentQCOM;
    RF_REQUIRE(v, may_vary || may_pass, "a pointer to %s cannot be an argument%s",
               rf_val_storage_name(storage),
               storage == StorageClassStorageBuffer ? " without VariablePointersStorageBuffer"
                                                    : "");
    RF_REQUIRE(
        v,
        may_vary || (pointer->sort & RF_VAL_VARIABLE) || rf_val_op(pointer) == OpFunctionParameter,
        "pointer argument %s must be a variable or a parameter", rf_val_name(v, v->words[word]));
}

static void check_argument(rf_validator *v, uint32_t word, uint32_t expected)
{
    const rf_val_id *argument = rf_val_arg(v, word), *parameter = &v->ids[expected];
    bool is_alike =
        v->options->before_hlsl_legalization && rf_val_is(argument, RF_VAL_POINTER) &&
        rf_val_is(parameter, RF_VAL_POINTER) &&
        rf_val_logically_match(v, &v->ids[rf_val_pointee(v, argument)], rf_val_type(v, parameter));
    if (!is_alike)
        rf_val_expect_type(v, word, expected);
    if (rf_val_is_logical_pointer(v, argument) && v->addressing == AddressingModelLogical)
        check_pointer_argument(v, word);
}

void rf_val_check_calls(rf_validator *v)
{
    for (uint32_t i = 0; i < v->calls.count; i++) {
        rf_val_revisit(v, v->calls.at[i]);
        const rf_val_id *callee = rf_val_expect_sort(v, 3, RF_VAL_FUNCTION, "a function"),
                        *signature = signature_of_function(v, callee->words);
        v->functions.at[callee->function].is_called = true;
        RF_REQUIRE(v, !v->functions.at[callee->function].lacks_parameters,
                   "%s has fewer parameters than its type, so it cannot be called",
                   rf_val_name(v, v->words[3]));
        rf_val_expect_type(v, 2, callee->type);
        RF_REQUIRE(v, v->length - 4 == parameters_in_signature(signature),
                   "expected %u arguments, not %u", parameters_in_signature(signature),
                   v->length - 4);
        for (uint32_t word = 4; word < v->length; word++)
            check_argument(v, word, signature->words[word - 1]);
    }
}
