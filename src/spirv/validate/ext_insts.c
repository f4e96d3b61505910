/* Extended instructions. GLSL.std.450 has type rules; other sets are held to their grammar. */
#include "spirv/validate/rule_rows.h"

enum { EXT_SET_WORD = 3, EXT_NUMBER_WORD, EXT_FIRST_OPERAND };
/* A flag in rf_val_id.set. Such a set need not be known, and neither need its instructions. */
enum { SET_IS_NON_SEMANTIC = 1 << 8 };

static void check_determinant(rf_validator *v)
{
    const rf_val_id *matrix = rf_val_type(v, rf_val_arg(v, EXT_FIRST_OPERAND)),
                    *column = rf_val_type(v, matrix);
    RF_REQUIRE(v, matrix->shape.count == column->shape.count, "the matrix must be square");
    if (!rf_val_is(rf_val_arg(v, 2), RF_VAL_MATRIX))
        rf_val_expect_type(v, 2, column->type);
}

static void expect_component_of_operand(rf_validator *v, uint32_t word, uint32_t operand)
{
    const rf_val_id *value = rf_val_arg(v, operand);
    rf_val_expect_type(v, word,
                       value->shape.count == 1 ? value->type : rf_val_type(v, value)->type);
}

static void check_length_result(rf_validator *v)
{
    expect_component_of_operand(v, 2, EXT_FIRST_OPERAND);
}

/* The second part of Modf's or Frexp's answer, through a pointer or in a struct. */
static void check_split_float(rf_validator *v)
{
    uint32_t op = RF_GLSL_OPCODES + v->words[EXT_NUMBER_WORD];
    const rf_val_id *x = rf_val_arg(v, EXT_FIRST_OPERAND), *result = rf_val_arg(v, 1), *second;
    if (rf_val_is(result, RF_VAL_STRUCT)) {
        RF_REQUIRE(v, rf_val_member_count(result) == 2 && result->words[2] == x->type,
                   "the result must be a struct of two members, the first of the operand's type");
        second = rf_val_member(v, result, 1);
    } else {
        second = &v->ids[rf_val_pointee(v, rf_val_arg(v, EXT_FIRST_OPERAND + 1))];
    }
    if (op == OpGlslModf || op == OpGlslModfStruct)
        RF_REQUIRE(v, second == rf_val_type(v, x), "the whole part must have the operand's type");
    else
        RF_REQUIRE(v,
                   rf_val_is(second, RF_VAL_INT) && second->shape.count == x->shape.count &&
                       (second->shape.width == 32 ||
                        (second->shape.width == 16 && (v->gifts & RF_VAL_GIFT_INT16))),
                   "the exponent must be a 32-bit integer for each component");
}

static void check_interpolant(rf_validator *v)
{
    const rf_val_id *pointer = rf_val_arg(v, EXT_FIRST_OPERAND);
    rf_val_only_in(v, RF_IN_FRAGMENT, "interpolation");
    if (v->options->before_hlsl_legalization)
        return;
    rf_val_expect(v, EXT_FIRST_OPERAND, RF_IS_POINTER);
    RF_REQUIRE(v,
               rf_val_storage(v, pointer) == StorageClassInput &&
                   rf_val_pointee(v, pointer) == v->words[1],
               "the interpolant must point to an Input of the result type");
}

enum glsl_form {
    GLSL_NONE,
    GLSL_FLOAT,
    GLSL_NARROW,
    GLSL_INT,
    GLSL_FIND_BIT,
    GLSL_DETERMINANT,
    GLSL_INVERSE,
    GLSL_SPLIT,
    GLSL_SPLIT_STRUCT,
    GLSL_LDEXP,
    GLSL_PACK4,
    GLSL_PACK2,
    GLSL_PACK_DOUBLE,
    GLSL_UNPACK4,
    GLSL_UNPACK2,
    GLSL_UNPACK_DOUBLE,
    GLSL_LENGTH,
    GLSL_CROSS,
    GLSL_REFRACT,
    GLSL_AT_SAMPLE,
    GLSL_AT_OFFSET
};

/* The two ANY are the set and the number. An instruction uses as much of its row as it has
 * operands. */
static const rf_val_rule glsl_rules[] = {
    [GLSL_FLOAT] = {TYPES(FLOATS, ANY, ANY, RESULT, RESULT, RESULT)},
    [GLSL_NARROW] = {TYPES(NARROW_FLOATS, ANY, ANY, RESULT, RESULT)},
    [GLSL_INT] = {TYPES(INTS, ANY, ANY, INTS_LIKE, INTS_LIKE, INTS_LIKE)},
    [GLSL_FIND_BIT] = {TYPES(INTS32, ANY, ANY, INTS_LIKE)},
    [GLSL_DETERMINANT] = {TYPES(FLOAT, ANY, ANY, MATRIX), .check = check_determinant},
    [GLSL_INVERSE] = {TYPES(MATRIX, ANY, ANY, RESULT), .check = check_determinant},
    [GLSL_SPLIT] = {TYPES(FLOATS, ANY, ANY, RESULT, POINTER), .check = check_split_float},
    [GLSL_SPLIT_STRUCT] = {TYPES(STRUCT, ANY, ANY, FLOATS), .check = check_split_float},
    [GLSL_LDEXP] = {TYPES(FLOATS, ANY, ANY, RESULT, INTS_EACH)},
    [GLSL_PACK4] = {TYPES(INT32, ANY, ANY, FLOAT32X4)},
    [GLSL_PACK2] = {TYPES(INT32, ANY, ANY, FLOAT32X2)},
    [GLSL_PACK_DOUBLE] = {TYPES(FLOAT64, ANY, ANY, INT32X2)},
    [GLSL_UNPACK4] = {TYPES(FLOAT32X4, ANY, ANY, INT32)},
    [GLSL_UNPACK2] = {TYPES(FLOAT32X2, ANY, ANY, INT32)},
    [GLSL_UNPACK_DOUBLE] = {TYPES(INT32X2, ANY, ANY, FLOAT64)},
    [GLSL_LENGTH] = {TYPES(FLOAT, ANY, ANY, FLOATS, PREVIOUS), .check = check_length_result},
    [GLSL_CROSS] = {TYPES(FLOATX3, ANY, ANY, RESULT, RESULT)},
    [GLSL_REFRACT] = {TYPES(FLOATS, ANY, ANY, RESULT, RESULT, FLOAT)},
    [GLSL_AT_SAMPLE] = {TYPES(FLOATS32, ANY, ANY, ANY, INT32), .check = check_interpolant},
    [GLSL_AT_OFFSET] = {TYPES(FLOATS32, ANY, ANY, ANY, FLOAT32X2), .check = check_interpolant},
};

/* Each row holds from its instruction up to the next row's. */
static const struct glsl_run {
    uint16_t first, form;
} glsl_runs[] = {
    {OpGlslRound, GLSL_FLOAT},
    {OpGlslSAbs, GLSL_INT},
    {OpGlslFSign, GLSL_FLOAT},
    {OpGlslSSign, GLSL_INT},
    {OpGlslFloor, GLSL_FLOAT},
    {OpGlslRadians, GLSL_NARROW},
    {OpGlslSqrt, GLSL_FLOAT},
    {OpGlslDeterminant, GLSL_DETERMINANT},
    {OpGlslMatrixInverse, GLSL_INVERSE},
    {OpGlslModf, GLSL_SPLIT},
    {OpGlslModfStruct, GLSL_SPLIT_STRUCT},
    {OpGlslFMin, GLSL_FLOAT},
    {OpGlslUMin, GLSL_INT},
    {OpGlslFMax, GLSL_FLOAT},
    {OpGlslUMax, GLSL_INT},
    {OpGlslFClamp, GLSL_FLOAT},
    {OpGlslUClamp, GLSL_INT},
    {OpGlslFMix, GLSL_FLOAT},
    {OpGlslIMix, GLSL_NONE},
    {OpGlslStep, GLSL_FLOAT},
    {OpGlslFrexp, GLSL_SPLIT},
    {OpGlslFrexpStruct, GLSL_SPLIT_STRUCT},
    {OpGlslLdexp, GLSL_LDEXP},
    {OpGlslPackSnorm4x8, GLSL_PACK4},
    {OpGlslPackSnorm2x16, GLSL_PACK2},
    {OpGlslPackDouble2x32, GLSL_PACK_DOUBLE},
    {OpGlslUnpackSnorm2x16, GLSL_UNPACK2},
    {OpGlslUnpackSnorm4x8, GLSL_UNPACK4},
    {OpGlslUnpackDouble2x32, GLSL_UNPACK_DOUBLE},
    {OpGlslLength, GLSL_LENGTH},
    {OpGlslCross, GLSL_CROSS},
    {OpGlslNormalize, GLSL_FLOAT},
    {OpGlslRefract, GLSL_REFRACT},
    {OpGlslFindILsb, GLSL_INT},
    {OpGlslFindSMsb, GLSL_FIND_BIT},
    {OpGlslInterpolateAtCentroid, GLSL_AT_SAMPLE},
    {OpGlslInterpolateAtOffset, GLSL_AT_OFFSET},
    {OpGlslNMin, GLSL_FLOAT},
};

static void check_glsl_instruction(rf_validator *v)
{
    uint32_t op = RF_GLSL_OPCODES + v->words[EXT_NUMBER_WORD], run = 0;
    for (uint32_t count = RF_COUNT(glsl_runs); count > 1; count -= count / 2)
        run += (glsl_runs[run + count / 2].first <= op) * (count / 2);
    RF_REQUIRE(v, glsl_runs[run].form != GLSL_NONE, "this instruction is reserved");
    const rf_val_rule *rule = &glsl_rules[glsl_runs[run].form];
    rf_val_expect_all(v, 2, rule->signature);
    if (rule->check)
        rule->check(v);
}

void rf_val_import(rf_validator *v)
{
    const char *name = (const char *)&v->words[2];
    rf_val_id *import = rf_val_arg(v, 1);
    import->set = rf_find_set(name);
    if (strncmp(name, "NonSemantic.", strlen("NonSemantic.")) == 0) {
        RF_REQUIRE(v, v->version >= RF_VAL_SPIRV(6) || (v->gifts & RF_VAL_GIFT_NON_SEMANTIC),
                   "a NonSemantic set needs SPIR-V 1.6 or the extension SPV_KHR_non_semantic_info");
        import->set |= SET_IS_NON_SEMANTIC;
    }
    RF_REQUIRE(v, import->set != SetCore, "unknown extended instruction set");
}

static void check_non_semantic(rf_validator *v, const rf_syntax *syntax)
{
    bool looks_forward = v->op == OpExtInstWithForwardRefsKHR, has_forward_id = false;

    rf_val_walk_operands(v, rf_find_opcode(OpExtInst), 2, EXT_FIRST_OPERAND,
                         looks_forward ? RF_IDS_LATER : RF_IDS_EARLIER);
    RF_REQUIRE(v, !syntax || v->length - EXT_FIRST_OPERAND >= syntax->required_count,
               "the instruction has too few operands");
    for (uint32_t word = EXT_FIRST_OPERAND; looks_forward && word < v->length; word++)
        has_forward_id |= !rf_val_arg(v, word)->sort || v->words[word] == v->words[2];
    RF_REQUIRE(v, has_forward_id == looks_forward,
               "with no forward reference, this must be OpExtInst");
}

void rf_val_ext_inst(rf_validator *v)
{
    uint32_t id = v->words[EXT_SET_WORD];
    RF_REQUIRE(v, id < v->bound && v->ids[id].sort && rf_val_op(&v->ids[id]) == OpExtInstImport,
               "expected %s to be an OpExtInstImport", rf_val_name(v, id));
    uint32_t set = v->ids[id].set & ~(uint32_t)SET_IS_NON_SEMANTIC;
    const rf_syntax *syntax = rf_find_extended(set, v->words[EXT_NUMBER_WORD]);
    if (v->ids[id].set & SET_IS_NON_SEMANTIC) {
        check_non_semantic(v, syntax);
        if (syntax && set == SetShaderDebug)
            rf_val_debug_info(v, set);
        else
            RF_REQUIRE(v, v->section != RF_AT_PARAMETERS && v->section != RF_AT_BLOCK_GAP,
                       "inside a function, this must be in a block");
        return;
    }
    RF_REQUIRE(v, v->op == OpExtInst, "only a NonSemantic instruction may refer forward");
    RF_REQUIRE(v, syntax, "the set has no instruction %u", v->words[EXT_NUMBER_WORD]);
    if (set == SetDebug || set == SetClDebug) {
        bool looks_forward =
            syntax->value == ClDebugFunction || syntax->value == ClDebugTypeComposite;
        rf_val_walk_operands(v, syntax, 0, EXT_FIRST_OPERAND,
                             looks_forward ? RF_IDS_LATER : RF_IDS_EARLIER);
        rf_val_debug_info(v, set);
        return;
    }
    if (set >= SetTosa) {
        RF_REQUIRE(v, v->is_in_graph, "this must be inside a graph");
        rf_val_use_all(v, EXT_FIRST_OPERAND);
        return;
    }
    RF_REQUIRE(v, v->section == RF_AT_BLOCK, "this must be inside a block");
    v->block_has_begun = true;
    rf_val_require(v, syntax, RF_VAL_OPCODE);
    if (set == SetOpenCl)
        rf_val_unsupported(v, "this instruction set");
    RF_REQUIRE(v, v->length - EXT_FIRST_OPERAND == syntax->operand_count, "expected %d operands",
               syntax->operand_count);
    rf_val_use_all(v, EXT_FIRST_OPERAND);
    if (set == SetGlsl)
        check_glsl_instruction(v);
}
