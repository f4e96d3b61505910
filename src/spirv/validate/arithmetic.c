/* Conversions and arithmetic whose types say more than a signature can. */
#include "spirv/validate/validator.h"

static bool is_cooperative_matrix(const rf_val_id *id)
{
    return rf_val_is(id, RF_VAL_NUMBER) && (id->holds & RF_HOLDS_COOPERATIVE_MATRIX);
}

enum { COOPERATIVE_SCOPE = 3, COOPERATIVE_ROWS, COOPERATIVE_COLUMNS, COOPERATIVE_USE };

/* Compares a parameter of one cooperative matrix with one of another, where both are known. */
static void expect_same_parameter(rf_validator *v, uint32_t word_a, uint32_t parameter_a,
                                  uint32_t word_b, uint32_t parameter_b)
{
    const uint32_t *a = rf_val_type(v, rf_val_arg(v, word_a))->words,
                   *b = rf_val_type(v, rf_val_arg(v, word_b))->words;
    uint32_t left, right;
    if (parameter_a < rf_val_length(a) && parameter_b < rf_val_length(b) &&
        rf_val_known(&v->ids[a[parameter_a]], &left) &&
        rf_val_known(&v->ids[b[parameter_b]], &right))
        RF_REQUIRE(v, left == right, "the scopes, sizes or uses of %s and %s do not fit together",
                   rf_val_name(v, v->words[word_a]), rf_val_name(v, v->words[word_b]));
}

void rf_val_conversion(rf_validator *v)
{
    bool is_cooperative = is_cooperative_matrix(rf_val_arg(v, 2));
    RF_REQUIRE(v, is_cooperative == is_cooperative_matrix(rf_val_arg(v, 3)),
               "the result and the operand must both be cooperative matrices, or neither");
    if (!is_cooperative)
        return;
    bool swaps = v->op == OpCooperativeMatrixTransposeNV;
    expect_same_parameter(v, 2, COOPERATIVE_SCOPE, 3, COOPERATIVE_SCOPE);
    expect_same_parameter(v, 2, COOPERATIVE_ROWS, 3,
                          swaps ? COOPERATIVE_COLUMNS : COOPERATIVE_ROWS);
    expect_same_parameter(v, 2, COOPERATIVE_COLUMNS, 3,
                          swaps ? COOPERATIVE_ROWS : COOPERATIVE_COLUMNS);
    if (!rf_val_has(v, CapabilityCooperativeMatrixConversionsNV))
        expect_same_parameter(v, 2, COOPERATIVE_USE, 3, COOPERATIVE_USE);
}

void rf_val_width_conversion(rf_validator *v)
{
    const rf_val_id *to = rf_val_arg(v, 2), *from = rf_val_arg(v, 3);
    bool changes_encoding = v->op == OpFConvert &&
                            ((to->shape.kind | from->shape.kind) & RF_VAL_ODD_FLOAT) &&
                            to->type != from->type;
    RF_REQUIRE(v, to->shape.width != from->shape.width || changes_encoding,
               "the result's width must differ from the operand's");
    rf_val_conversion(v);
}

void rf_val_cooperative_product(rf_validator *v)
{
    enum { RESULT = 2, A, B, C };
    for (uint32_t word = RESULT; word <= C; word++) {
        RF_REQUIRE(v, is_cooperative_matrix(rf_val_arg(v, word)),
                   "expected %s to be a cooperative matrix", rf_val_name(v, v->words[word]));
        expect_same_parameter(v, RESULT, COOPERATIVE_SCOPE, word, COOPERATIVE_SCOPE);
    }
    expect_same_parameter(v, RESULT, COOPERATIVE_ROWS, A, COOPERATIVE_ROWS);
    expect_same_parameter(v, RESULT, COOPERATIVE_ROWS, C, COOPERATIVE_ROWS);
    expect_same_parameter(v, RESULT, COOPERATIVE_COLUMNS, B, COOPERATIVE_COLUMNS);
    expect_same_parameter(v, RESULT, COOPERATIVE_COLUMNS, C, COOPERATIVE_COLUMNS);
    expect_same_parameter(v, A, COOPERATIVE_COLUMNS, B, COOPERATIVE_ROWS);
}

void rf_val_cooperative_length(rf_validator *v)
{
    RF_REQUIRE(v, is_cooperative_matrix(rf_val_expect_sort(v, 3, RF_VAL_TYPE, "a type")),
               "expected a cooperative matrix type");
}

static void check_pointer_cast(rf_validator *v, const rf_val_id *pointer, const rf_val_id *other)
{
    RF_REQUIRE(v, !rf_val_is_logical_pointer(v, pointer), "a logical pointer cannot be cast");
    if (rf_val_is(other, RF_VAL_POINTER))
        return;
    RF_REQUIRE(
        v, rf_val_is(other, RF_VAL_INT) && (other->shape.count == 1 || other->shape.width == 32),
        "a pointer is cast only to or from a pointer, an integer or a vector of 32-bit integers");
}

void rf_val_bitcast(rf_validator *v)
{
    const rf_val_id *to = rf_val_arg(v, 2), *from = rf_val_arg(v, 3);
    if (rf_val_is(to, RF_VAL_POINTER))
        check_pointer_cast(v, to, from);
    if (rf_val_is(from, RF_VAL_POINTER))
        check_pointer_cast(v, from, to);
    if ((to->shape.kind | from->shape.kind) & RF_VAL_POINTER)
        return;
    RF_REQUIRE(v, rf_val_is(to, RF_VAL_NUMBER) && rf_val_is(from, RF_VAL_NUMBER),
               "the result and the operand must be numbers, vectors of numbers or pointers");
    RF_REQUIRE(v, to->shape.width * to->shape.count == from->shape.width * from->shape.count,
               "the result must have as many bits as the operand");
    rf_val_conversion(v);
}

void rf_val_address_conversion(rf_validator *v)
{
    bool to_pointer = v->op == OpConvertUToPtr;
    const rf_val_id *pointer = rf_val_arg(v, to_pointer ? 2 : 3),
                    *integer = rf_val_arg(v, to_pointer ? 3 : 2);
    RF_REQUIRE(v, v->addressing != AddressingModelLogical,
               "the Logical addressing model has no addresses");
    RF_REQUIRE(v, rf_val_storage(v, pointer) == StorageClassPhysicalStorageBuffer,
               "the pointer's storage class must be PhysicalStorageBuffer");
    RF_REQUIRE(v, !v->vulkan || integer->shape.width == 64, "in Vulkan, an address has 64 bits");
}

void rf_val_select(rf_validator *v)
{
    const rf_val_id *result = rf_val_arg(v, 2), *condition = rf_val_arg(v, 3);
    bool takes_composites = v->version >= RF_VAL_SPIRV(4);
    unsigned kinds = RF_VAL_PLAIN | RF_VAL_POINTER |
                     (takes_composites ? RF_VAL_MATRIX | RF_VAL_ARRAY | RF_VAL_STRUCT : 0);
    if (rf_val_has(v, CapabilityBindlessTextureNV) || v->options->before_hlsl_legalization)
        kinds |= RF_VAL_HANDLE;
    RF_REQUIRE(
        v, rf_val_is(result, kinds),
        "the result must be a scalar, a vector or a pointer, or from SPIR-V 1.4 on a composite");
    uint32_t count = rf_val_is(result, RF_VAL_PLAIN) ? result->shape.count : 1;
    RF_REQUIRE(v,
               condition->shape.count == count || (takes_composites && condition->shape.count == 1),
               "the condition must have as many components as the result");
    rf_val_variable_pointer(v, result);
}

/* Any operand of a product, with a vector as one column. */
typedef struct product_factor {
    uint32_t scalar, rows, columns;
} product_factor;

static product_factor factor_at(const rf_validator *v, uint32_t word)
{
    const rf_val_id *type = rf_val_type(v, rf_val_arg(v, word));
    bool is_matrix = rf_val_is(type, RF_VAL_MATRIX);
    const rf_val_id *column = is_matrix ? rf_val_type(v, type) : type;
    return (product_factor){column->type, column->shape.count, is_matrix ? type->shape.count : 1};
}

static product_factor transposed_factor(product_factor f)
{
    return (product_factor){f.scalar, f.columns, f.rows};
}

void rf_val_matrix_product(rf_validator *v)
{
    product_factor result = factor_at(v, 2), left = factor_at(v, 3);
    if (v->op == OpTranspose) {
        RF_REQUIRE(v,
                   result.scalar == left.scalar && result.rows == left.columns &&
                       result.columns == left.rows,
                   "the result must be the operand with rows and columns swapped");
        return;
    }
    if (v->op == OpMatrixTimesScalar) {
        RF_REQUIRE(v,
                   rf_val_is(rf_val_arg(v, 2), RF_VAL_MATRIX) ||
                       is_cooperative_matrix(rf_val_arg(v, 2)),
                   "the result must be a matrix");
        rf_val_expect_type(v, 4, result.scalar);
        return;
    }
    product_factor right = factor_at(v, 4);
    if (v->op == OpVectorTimesMatrix) {
        left = transposed_factor(left);
        result = transposed_factor(result);
    } else if (v->op == OpOuterProduct) {
        right = transposed_factor(right);
    }
    RF_REQUIRE(v, left.scalar == result.scalar && right.scalar == result.scalar,
               "the operands and the result must have the same component type");
    RF_REQUIRE(v, left.columns == right.rows,
               "the left operand has %u columns, but the right has %u rows", left.columns,
               right.rows);
    RF_REQUIRE(v, result.rows == left.rows && result.columns == right.columns,
               "the product has %u rows and %u columns, unlike the result type", left.rows,
               right.columns);
}

void rf_val_dot(rf_validator *v)
{
    if (rf_val_arg(v, 2)->holds & RF_HOLDS_BFLOAT)
        rf_val_need(v, CapabilityBFloat16DotProductKHR);
}

void rf_val_integer_dot(rf_validator *v)
{
    const rf_val_id *result = rf_val_arg(v, 2), *vector = rf_val_arg(v, 3);
    bool accumulates = v->op >= OpSDotAccSat, is_packed = vector->shape.count == 1;
    RF_REQUIRE(v, is_packed == (v->length > (accumulates ? 6U : 5U)),
               "a packed vector format goes with scalar operands, and only with them");
    RF_REQUIRE(
        v, is_packed ? vector->shape.width == 32 : vector->shape.width <= result->shape.width,
        "the operands must be packed in 32 bits, or have components no wider than the result");
    if (is_packed)
        rf_val_need(v, CapabilityDotProductInput4x8BitPacked);
    else if (vector->shape.width != 8 || vector->shape.count != 4 ||
             !rf_val_has(v, CapabilityDotProductInput4x8Bit))
        rf_val_need(v, CapabilityDotProductInputAll);
}

void rf_val_extended_arithmetic(rf_validator *v)
{
    const rf_val_id *pair = rf_val_arg(v, 1);
    uint32_t operand_type = rf_val_arg(v, 3)->type;
    RF_REQUIRE(v,
               rf_val_member_count(pair) == 2 && pair->words[2] == operand_type &&
                   pair->words[3] == operand_type,
               "the result must be a struct of two members of the operands' type");
}

void rf_val_bit_field(rf_validator *v)
{
    RF_REQUIRE(v,
               !v->vulkan || v->options->allow_vulkan_32_bit_bitwise ||
                   rf_val_arg(v, 3)->shape.width == 32,
               "in Vulkan, the base must have 32 bits");
}
