/* Constants, specialisation constants and undefined values. */
#include "spirv/validate/validator.h"

static bool is_spec_opcode(uint32_t op)
{
    return (op >= OpSpecConstantTrue && op <= OpSpecConstantOp) ||
           op == OpSpecConstantCompositeReplicateEXT || op == OpSpecConstantDataKHR ||
           op == OpConstantSizeOfEXT;
}

static inline rf_val_id *define_constant(rf_validator *v)
{
    rf_val_id *result = rf_val_arg(v, 2);
    result->sort |= is_spec_opcode(v->op) ? RF_VAL_SPEC_CONSTANT : RF_VAL_CONSTANT;
    RF_REQUIRE(v, !(result->holds & RF_HOLDS_STORAGE_ONLY),
               "a constant of 8 or 16 bits needs the Int8, Int16 or Float16 capability");
    return result;
}

void rf_val_check_literal(rf_validator *v, const rf_val_id *number, uint32_t word)
{
    uint32_t width = number->shape.width;
    if (width >= 32)
        return;
    uint32_t high = v->words[word] >> (width - 1);
    bool fits =
        rf_val_is(number, RF_VAL_SINT) ? high == 0 || high == UINT32_MAX >> (width - 1) : high <= 1;
    RF_REQUIRE(v, fits, "the literal does not fit in %u bits", width);
}

void rf_val_constant(rf_validator *v)
{
    const rf_val_id *result = define_constant(v);
    if (v->op == OpConstantSizeOfEXT)
        RF_REQUIRE(v, rf_val_expect_sort(v, 3, RF_VAL_TYPE, "a type")->holds & RF_HOLDS_HANDLE,
                   "expected the type of a descriptor");
    if (v->op != OpConstant && v->op != OpSpecConstant)
        return;
    RF_REQUIRE(v, rf_val_is_scalar(result, RF_VAL_NUMBER),
               "the result type must be an integer or float scalar");
    RF_REQUIRE(v, v->length == (result->shape.width > 32 ? 5 : 4), "expected a literal of %u bits",
               result->shape.width);
    rf_val_check_literal(v, result, 3);
}

void rf_val_constant_composite(rf_validator *v)
{
    const rf_val_id *result = define_constant(v);
    unsigned sorts = RF_VAL_ANY_CONSTANT | RF_VAL_UNDEF;
    for (uint32_t word = 3; word < v->length; word++) {
        const rf_val_id *part = rf_val_expect_sort(v, word, sorts, "a constant");
        RF_REQUIRE(v, !(part->sort & RF_VAL_SPEC_CONSTANT) || (result->sort & RF_VAL_SPEC_CONSTANT),
                   "%s is a specialisation constant, so this must be one too",
                   rf_val_name(v, v->words[word]));
    }
    if (v->op == OpConstantCompositeReplicateEXT || v->op == OpSpecConstantCompositeReplicateEXT)
        rf_val_replicate(v);
    else
        rf_val_check_parts(v);
}

void rf_val_constant_null(rf_validator *v)
{
    const rf_val_id *result = define_constant(v);
    RF_REQUIRE(v, !(result->holds & RF_HOLDS_NO_NULL), "type %s has no null value",
               rf_val_name(v, v->words[1]));
    rf_val_variable_pointer(v, result);
}

void rf_val_constant_data(rf_validator *v)
{
    rf_val_id *result = rf_val_arg(v, 2);
    const rf_val_id *array = rf_val_arg(v, 1), *element = rf_val_type(v, array);
    result->sort |= is_spec_opcode(v->op) ? RF_VAL_SPEC_CONSTANT : RF_VAL_CONSTANT;
    RF_REQUIRE(v, rf_val_op(array) == OpTypeArray && rf_val_is_scalar(element, RF_VAL_INT),
               "the result type must be an array of integers");
    uint64_t words = ((uint64_t)rf_val_part_count(v, array) * element->shape.width + 31) / 32;
    RF_REQUIRE(v, v->length > 3 && (!words || words == v->length - 3),
               "expected %llu words of data", (unsigned long long)words);
}

static bool is_shader_spec_operation(const rf_validator *v, uint32_t op)
{
    switch (op) {
    case OpUConvert:
        return v->version >= RF_VAL_SPIRV(4) || (v->gifts & RF_VAL_GIFT_INT16);
    case OpSConvert:
    case OpFConvert:
    case OpQuantizeToF16:
    case OpSNegate:
    case OpIAdd:
    case OpISub:
    case OpIMul:
    case OpUDiv:
    case OpSDiv:
    case OpUMod:
    case OpSRem:
    case OpSMod:
    case OpVectorShuffle:
    case OpCompositeExtract:
    case OpCompositeInsert:
    case OpCooperativeMatrixLengthKHR:
    case OpCooperativeMatrixLengthNV:
        return true;
    default:
        return (op >= OpLogicalEqual && op <= OpSLessThanEqual) ||
               (op >= OpShiftRightLogical && op <= OpNot);
    }
}

/* The operation is checked as the instruction that it would be in a function. */
void rf_val_spec_constant_op(rf_validator *v)
{
    define_constant(v);
    RF_REQUIRE(v, v->length > 3 && is_shader_spec_operation(v, v->words[3]),
               "a shader cannot use this operation in a specialisation constant");
    const uint32_t *outer = v->words;
    uint32_t length = v->length - 1, *inner = RF_NEW_RAW(v->arena, uint32_t, length);
    inner[0] = length << 16 | outer[3];
    for (uint32_t word = 1; word < length; word++)
        inner[word] = outer[word + (word >= 3)];
    v->outer = outer;
    rf_val_revisit(v, inner);
    rf_val_check_operation(v);
    rf_val_revisit(v, outer);
    v->outer = NULL;
}

void rf_val_undef(rf_validator *v)
{
    rf_val_id *result = rf_val_arg(v, 2);
    result->sort |= RF_VAL_UNDEF;
    RF_REQUIRE(v, !rf_val_is(result, RF_VAL_VOID), "the result type must not be void");
    RF_REQUIRE(v, !(result->holds & RF_HOLDS_STORAGE_ONLY),
               "an undefined value of 8 or 16 bits needs the Int8, Int16 or Float16 capability");
}
