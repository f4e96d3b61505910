/* Every folding rule against a plain evaluator. For each two operations of a family, one shader
 * holds outer(inner(a, b), c) and outer(c, inner(a, b)) for every choice of operands, among which
 * are the constants and the repetitions that rules look for. */
#include "machine.h"
#include "program.h"

enum { TEXT_SIZE = 1 << 18, MOST_ROWS = 16 };

typedef struct family {
    const char *type, *definitions;
    const char *to_word; /* Makes %w from %e. The # stands for the expression's number. */
    const char *operands[MOST_ROWS];
    const char *operations[MOST_ROWS]; /* The two $ stand for the operands. */
} family;

static const family families[] = {
    {"uint",
     "",
     "%w# = OpCopyObject %uint %e#",
     {"%x", "%y", "%0u", "%1u", "%max", "%5u"},
     {"OpIAdd %uint $ $", "OpISub %uint $ $", "OpIMul %uint $ $", "OpBitwiseAnd %uint $ $",
      "OpBitwiseOr %uint $ $", "OpBitwiseXor %uint $ $", "OpExtInst %uint %glsl UMin $ $",
      "OpExtInst %uint %glsl UMax $ $", "OpExtInst %uint %glsl SMin $ $", "OpSNegate %uint $",
      "OpNot %uint $", "OpSelect %uint %p $ $", "OpSelect %uint %not_p $ $"}},
    {"uint",
     "",
     "%w# = OpCopyObject %uint %e#",
     {"%x", "%0u"},
     {"OpShiftLeftLogical %uint $ %0u", "OpShiftLeftLogical %uint $ %7u",
      "OpShiftLeftLogical %uint $ %31u", "OpShiftRightLogical %uint $ %1u",
      "OpShiftRightLogical %uint $ %31u", "OpShiftRightArithmetic %uint $ %0u",
      "OpShiftRightArithmetic %uint $ %3u", "OpUDiv %uint $ %1u", "OpUMod %uint $ %1u",
      "OpSDiv %uint $ %1u", "OpUDiv %uint $ %3u", "OpExtInst %uint %glsl SAbs $"}},
    {"bool",
     "%and = OpLogicalAnd %bool %p %q %and_not = OpLogicalAnd %bool %not_p %q %or = OpLogicalOr "
     "%bool %not_p %q",
     "%w# = OpSelect %uint %e# %1u %2u",
     {"%p", "%q", "%not_p", "%and", "%and_not", "%or", "%true", "%false"},
     {"OpLogicalAnd %bool $ $", "OpLogicalOr %bool $ $", "OpLogicalEqual %bool $ $",
      "OpLogicalNotEqual %bool $ $", "OpLogicalNot %bool $", "OpSelect %bool %p $ $",
      "OpSelect %bool $ $ %q"}},
    {"float",
     "%a = OpBitwiseAnd %uint %x %7u %b = OpBitwiseAnd %uint %y %7u %f = OpConvertUToF %float %a "
     "%g = OpConvertUToF %float %b %0f = OpConvertUToF %float %0u %1f = OpConvertUToF %float %1u "
     "%2f = OpConvertUToF %float %2u %16 = OpIMul %uint %4u %4u %16f = OpConvertUToF %float %16",
     "%s# = OpFMul %float %e# %16f %i# = OpConvertFToS %int %s# %w# = OpBitcast %uint %i#",
     {"%f", "%g", "%0f", "%1f", "%2f"},
     {"OpFAdd %float $ $", "OpFSub %float $ $", "OpFMul %float $ $", "OpFDiv %float $ %2f",
      "OpFDiv %float $ %1f", "OpFNegate %float $", "OpExtInst %float %glsl FAbs $",
      "OpExtInst %float %glsl Floor $", "OpExtInst %float %glsl FMin $ $",
      "OpExtInst %float %glsl FMax $ $", "OpExtInst %float %glsl FMix %g $ $"}},
};

typedef struct shader_text {
    char text[TEXT_SIZE];
    size_t size;
    uint32_t count;
} shader_text;

static void put_filled(shader_text *s, const char *pattern, const char *first, const char *second)
{
    for (; *pattern; pattern++) {
        assert_true(s->size + 32 < TEXT_SIZE);
        if (*pattern == '#' || *pattern == '@') {
            s->size += (size_t)snprintf(s->text + s->size, 32, "%u", s->count + (*pattern == '@'));
        } else if (*pattern == '$') {
            put_filled(s, first, "", "");
            first = second;
        } else {
            s->text[s->size++] = *pattern;
        }
    }
}

static void put_expression(shader_text *s, const family *f, const char *const operations[2],
                           const char *const operands[3], bool inner_first)
{
    put_filled(s, "\n%n# = ", "", "");
    put_filled(s, operations[0], operands[0], operands[1]);
    put_filled(s, "\n%e# = ", "", "");
    put_filled(s, operations[1], inner_first ? "%n#" : operands[2],
               inner_first ? operands[2] : "%n#");
    put_filled(s, "\n$\n%m# = OpIMul %uint %h# %31u %h@ = OpIAdd %uint %m# %w#", f->to_word, "");
    s->count++;
}

static test_bytes shader_for(const family *f, const char *inner, const char *outer)
{
    static shader_text s;
    s.size = s.count = 0;
    put_filled(&s, program_head, "", "");
    put_filled(&s,
               "%main = OpFunction %void None %Main %start = OpLabel\n"
               "%px = OpAccessChain %pWord %buffer %0u %0u %x = OpLoad %uint %px\n"
               "%py = OpAccessChain %pWord %buffer %0u %1u %y = OpLoad %uint %py\n"
               "%p = OpULessThan %bool %x %4u %q = OpULessThan %bool %y %4u\n"
               "%not_p = OpLogicalNot %bool %p %h0 = OpIMul %uint %x %y $",
               f->definitions, "");
    for (const char *const *a = f->operands; *a; a++)
        for (const char *const *b = f->operands; *b; b++)
            for (const char *const *c = f->operands; *c; c++)
                for (int side = 0; side < 2; side++)
                    put_expression(&s, f, (const char *[]){inner, outer},
                                   (const char *[]){*a, *b, *c}, side);
    put_filled(&s, "\nOpStore %px %h# OpReturn OpFunctionEnd", "", "");
    return test_succeed(rf_assemble, (test_bytes){s.text, s.size}, NULL);
}

static void check_pair(const family *f, const char *inner, const char *outer)
{
    static const uint32_t inputs[][2] = {{0, 3}, {2, 0x80000005}, {0xfffffff7, 1}, {6, 0x7fffffff}};
    test_bytes original = shader_for(f, inner, outer),
               folded = test_succeed(rf_compile, original, NULL);
    assert_true(folded.size < original.size);
    for (size_t i = 0; i < TEST_COUNT(inputs); i++) {
        uint32_t expected[MACHINE_WORDS] = {inputs[i][0], inputs[i][1]},
                 words[MACHINE_WORDS] = {inputs[i][0], inputs[i][1]};
        machine_run(original, expected);
        machine_run(folded, words);
        if (words[0] != expected[0])
            test_fail("'%s' of '%s' is folded wrongly", outer, inner);
    }
}

TEST(rules_keep_the_value)
{
    for (const family *f = families; f < families + TEST_COUNT(families); f++)
        for (const char *const *inner = f->operations; *inner; inner++)
            for (const char *const *outer = f->operations; *outer; outer++)
                check_pair(f, *inner, *outer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(rules_keep_the_value)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
