/* Sources, names and lines. */
#include "spirv/validate/validator.h"

static void expect_string_id(rf_validator *v, uint32_t word)
{
    RF_REQUIRE(v,
               rf_val_op(rf_val_expect_sort(v, word, RF_VAL_OTHER_SORT, "an OpString")) == OpString,
               "expected %s to be an OpString", rf_val_name(v, v->words[word]));
}

void rf_val_source(rf_validator *v)
{
    if (v->length > 3)
        expect_string_id(v, 3);
}

void rf_val_source_continued(rf_validator *v)
{
    uint32_t before = rf_val_opcode(v->previous);
    RF_REQUIRE(v, before == OpSource || before == OpSourceContinued,
               "this must follow OpSource or OpSourceContinued");
}

void rf_val_line(rf_validator *v)
{
    expect_string_id(v, 1);
}

static void expect_last_string(rf_validator *v, uint32_t word)
{
    RF_REQUIRE(v, rf_val_skip_string(v, word) == v->length,
               "the instruction has too many operands");
}

void rf_val_debug_name(rf_validator *v)
{
    rf_val_promise(v, v->words[1]);
    expect_last_string(v, 2);
}

void rf_val_member_name(rf_validator *v)
{
    rf_val_promise_member(v, v->words[1], v->words[2]);
    expect_last_string(v, 3);
}

/* The three sets of debug information number these instructions alike. */
void rf_val_debug_info(rf_validator *v, uint32_t set)
{
    uint32_t number = v->words[4];
    bool is_local =
        (number >= ClDebugScope && number <= ClDebugNoScope) || number == ClDebugDeclare ||
        number == ClDebugValue ||
        (set == SetShaderDebug && (number == ShaderDebugLine || number == ShaderDebugNoLine ||
                                   number == ShaderDebugFunctionDefinition));
    rf_val_expect(v, 2, RF_IS_VOID);
    RF_REQUIRE(v, is_local == (v->block != 0) && v->section != RF_AT_FUNCTIONS,
               "this debug instruction belongs %s",
               is_local ? "inside a function" : "with the types and globals");
}
