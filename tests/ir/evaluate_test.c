/* Operations on constants, each at its own width, against values worked out from the specification.
 */
#include "support.h"

typedef struct evaluation {
    const char *type, *operation;
    const char *operand_type, *operands[4];
    const char *expected; /* As the disassembler spells it. Null: it must be left to the driver. */
} evaluation;

#define GLSL(name) "OpExtInst %glsl " #name
#define INT(operation, expected, ...)                                                              \
    {                                                                                              \
        "int", operation, "int", {__VA_ARGS__}, expected                                           \
    }
#define FLOAT(operation, expected, ...)                                                            \
    {                                                                                              \
        "float", operation, "float", {__VA_ARGS__}, expected                                       \
    }

static const evaluation evaluations[] = {
    INT("OpIAdd", "-2147483648", "2147483647", "1"),
    INT("OpSDiv", "-2", "-7", "3"),
    INT("OpSDiv", NULL, "-2147483648", "-1"),
    INT("OpSDiv", NULL, "1", "0"),
    INT("OpSRem", "-1", "-7", "3"),
    INT("OpSMod", "2", "-7", "3"),
    INT("OpSMod", "-2", "7", "-3"),
    INT("OpShiftRightArithmetic", "-4", "-7", "1"),
    INT("OpShiftRightLogical", "2147483644", "-7", "1"),
    INT("OpShiftLeftLogical", NULL, "1", "32"),
    INT("OpBitCount", "31", "-2"),
    INT("OpBitReverse", "-2147483648", "1"),
    INT("OpBitFieldSExtract", "-2", "96", "4", "3"),
    INT("OpBitFieldUExtract", "6", "96", "4", "3"),
    INT("OpBitFieldUExtract", NULL, "96", "30", "3"),
    INT("OpBitFieldInsert", "-97", "-1", "1", "4", "3"),
    INT(GLSL(UMin), "3", "-1", "3"),
    INT(GLSL(SClamp), "-2", "-9", "-2", "5"),
    INT(GLSL(SClamp), NULL, "0", "5", "-2"),
    INT(GLSL(SAbs), "-2147483648", "-2147483648"),
    INT(GLSL(SSign), "-1", "-9"),
    INT(GLSL(FindSMsb), "2", "-8"),
    INT(GLSL(FindUMsb), "-1", "0"),
    INT(GLSL(FindILsb), "3", "40"),
    {"short", "OpIMul", "short", {"300", "300"}, "24464"},
    {"short", "OpShiftRightArithmetic", "short", {"-32768", "15"}, "-1"},
    {"short", "OpShiftLeftLogical", "short", {"1", "16"}, NULL},
    {"long", "OpIMul", "long", {"4294967296", "-3"}, "-12884901888"},
    {"long", "OpSConvert", "short", {"-5"}, "-5"},
    {"uint", "OpUConvert", "short", {"-5"}, "65531"},
    {"float", "OpConvertUToF", "int", {"-1"}, "4.2949673e+09"},
    {"float", "OpConvertSToF", "long", {"9007199791611905"}, "9.00720033e+15"},
    {"int", "OpConvertFToS", "float", {"-2.75"}, "-2"},
    {"int", "OpConvertFToS", "float", {"3e9"}, NULL},
    {"uint", "OpConvertFToU", "float", {"-1"}, NULL},
    {"int", "OpBitcast", "float", {"-0.0"}, "-2147483648"},
    FLOAT("OpFAdd", "16777216", "16777216", "1"),
    {"double", "OpFAdd", "double", {"16777216", "1"}, "16777217"},
    {"half", "OpFAdd", "half", {"2048", "1"}, "0x1p+11"},
    {"half", "OpFConvert", "float", {"2051"}, "0x1.008p+11"},
    {"half", "OpFMul", "half", {"300", "300"}, NULL},
    FLOAT("OpFDiv", NULL, "1", "0"),
    FLOAT("OpFMul", NULL, "1e-30", "1e-10"),
    FLOAT("OpFMod", "2", "-7", "3"),
    FLOAT("OpFRem", "-1", "-7", "3"),
    FLOAT("OpQuantizeToF16", "2052", "2051"),
    FLOAT(GLSL(RoundEven), "2", "2.5"),
    FLOAT(GLSL(Round), NULL, "2.5"),
    FLOAT(GLSL(Fract), "0.25", "-1.75"),
    FLOAT(GLSL(FSign), "-1", "-3"),
    FLOAT(GLSL(Sqrt), "1.5", "2.25"),
    FLOAT(GLSL(Sqrt), NULL, "-1"),
    FLOAT(GLSL(InverseSqrt), "0.25", "16"),
    FLOAT(GLSL(Pow), "8", "4", "1.5"),
    FLOAT(GLSL(Pow), NULL, "-2", "2"),
    FLOAT(GLSL(Log2), "5", "32"),
    FLOAT(GLSL(Exp), "2.71828175", "1"),
    FLOAT(GLSL(Sin), "0.841470957", "1"),
    FLOAT(GLSL(Atan2), "0.785398185", "2", "2"),
    FLOAT(GLSL(Degrees), "57.2957802", "1"),
    FLOAT(GLSL(FMix), "3", "2", "6", "0.25"),
    FLOAT(GLSL(Step), "1", "2", "2"),
    FLOAT(GLSL(SmoothStep), "0.15625", "0", "4", "1"),
    FLOAT(GLSL(FClamp), "1", "7", "0", "1"),
    FLOAT(GLSL(Fma), "7", "2", "3", "1"),
};

static const char *shader_for(const evaluation *e)
{
    const char *constants = "", *operands = "", *rest = strchr(e->operation, ' ');
    for (int i = 0; i < 4 && e->operands[i]; i++) {
        constants = test_format("%s%%c%d = OpConstant %%%s %s\n", constants, i, e->operand_type,
                                e->operands[i]);
        operands = test_format("%s %%c%d", operands, i);
    }
    return test_format(
        "OpCapability Shader OpCapability Linkage OpCapability Int16 OpCapability Int64\n"
        "OpCapability Float16 OpCapability Float64 %%glsl = OpExtInstImport \"GLSL.std.450\"\n"
        "OpMemoryModel Logical GLSL450 %%int = OpTypeInt 32 1 %%uint = OpTypeInt 32 0\n"
        "%%short = OpTypeInt 16 1 %%long = OpTypeInt 64 1 %%half = OpTypeFloat 16\n"
        "%%float = OpTypeFloat 32 %%double = OpTypeFloat 64 %%F = OpTypeFunction %%%s\n%s"
        "%%f = OpFunction %%%s None %%F %%l = OpLabel %%r = %s %%%s %s %s OpReturnValue %%r "
        "OpFunctionEnd",
        e->type, constants, e->type, rest ? "OpExtInst" : e->operation, e->type, rest ? rest : "",
        operands);
}

TEST(constants_are_evaluated_at_their_width)
{
    for (const evaluation *e = evaluations; e < evaluations + TEST_COUNT(evaluations); e++) {
        const char *text = test_succeed(rf_compile, test_text(shader_for(e)),
                                        &(rf_options){.to = RF_FORMAT_SPIRV_TEXT})
                               .data;
        bool remains = strstr(text, strchr(e->operation, ' ') ? "OpExtInst " : e->operation);
        if (e->expected ? remains || !strstr(text, test_format("OpConstant %%%s %s\n", e->type,
                                                               e->expected))
                        : !remains)
            test_fail("%s of %s should give %s:\n%s", e->operation, e->operands[0],
                      e->expected ? e->expected : "no constant", text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(constants_are_evaluated_at_their_width)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
