/* The traps of turning SSA into text, each run on the device, and the forms that make it readable.
 */
#include "glsl_round_trip.h"

#define KERNEL(source) test_glsl("comp", GLSL_KERNEL source)

/* A kernel in SPIR-V text. %p0 to %p3 point to the words of the buffer, and %x0 to %x3 are loaded
 * from them. The body starts in the block %entry. */
static test_bytes kernel_of(const char *declarations, const char *body)
{
    const char *head =
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"main\"\n"
        "OpExecutionMode %main LocalSize 1 1 1 OpDecorate %words ArrayStride 4 OpDecorate %Data "
        "Block\n"
        "OpMemberDecorate %Data 0 Offset 0 OpDecorate %data DescriptorSet 0 OpDecorate %data "
        "Binding 0\n"
        "%void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool %int = OpTypeInt 32 1\n"
        "%uint = OpTypeInt 32 0 %float = OpTypeFloat 32 %words = OpTypeRuntimeArray %int\n"
        "%Data = OpTypeStruct %words %pData = OpTypePointer StorageBuffer %Data\n"
        "%pint = OpTypePointer StorageBuffer %int %data = OpVariable %pData StorageBuffer\n"
        "%c0 = OpConstant %int 0 %c1 = OpConstant %int 1 %c2 = OpConstant %int 2 %c3 = OpConstant "
        "%int 3\n";
    const char *loads = "";
    for (int i = 0; i < 4; i++)
        loads = test_format(
            "%s%%p%d = OpAccessChain %%pint %%data %%c0 %%c%d %%x%d = OpLoad %%int %%p%d\n", loads,
            i, i, i, i);
    return test_spirv_as(test_format("%s%s\n%%main = OpFunction %%void None %%fn %%entry = "
                                     "OpLabel\n%s%s\nOpReturn OpFunctionEnd",
                                     head, declarations, loads, body),
                         "vulkan1.1");
}

TEST(phis_swap_together_and_keep_their_old_values)
{
    test_bytes kernel =
        kernel_of("", "OpBranch %head %head = OpLabel\n"
                      "%a = OpPhi %int %x0 %entry %b %head  %b = OpPhi %int %x1 %entry %a %head\n"
                      "%i = OpPhi %int %c0 %entry %next %head  %next = OpIAdd %int %i %c1\n"
                      "%more = OpSLessThan %bool %next %x2\n"
                      "OpLoopMerge %done %head None OpBranchConditional %more %head %done\n"
                      "%done = OpLabel OpStore %p0 %a OpStore %p1 %b OpStore %p3 %i");
    ASSERT_COMPUTES(kernel, INTS(5, 7, 4, 0), INTS(7, 5, 4, 3));
}

TEST(a_load_does_not_pass_a_store_a_call_or_an_atomic)
{
    test_bytes kernel = kernel_of(
        "",
        "OpStore %p0 %c3 OpStore %p1 %x0\n"
        "%old = OpAtomicIAdd %int %p2 %c1 %c0 %c2 %sum = OpIMul %int %x2 %old OpStore %p3 %sum");
    ASSERT_COMPUTES(kernel, INTS(9, 0, 5, 0), INTS(3, 9, 7, 25));
    ASSERT_COMPUTES(
        KERNEL("int bump() { return ++data[0]; }"
               "void main() { data[1] = data[0] * 10 + bump(); data[2] = bump() * 10 + data[0]; }"),
        INTS(1, 0, 0), INTS(3, 12, 33));
}

TEST(uniform_memory_that_is_a_buffer_can_change)
{
    test_bytes kernel = test_spirv_as(
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"main\"\n"
        "OpExecutionMode %main LocalSize 1 1 1 OpDecorate %Data BufferBlock\n"
        "OpMemberDecorate %Data 0 Offset 0 OpMemberDecorate %Data 1 Offset 4\n"
        "OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0\n"
        "%void = OpTypeVoid %fn = OpTypeFunction %void %int = OpTypeInt 32 1\n"
        "%Data = OpTypeStruct %int %int %pData = OpTypePointer Uniform %Data\n"
        "%pint = OpTypePointer Uniform %int %data = OpVariable %pData Uniform\n"
        "%c0 = OpConstant %int 0 %c1 = OpConstant %int 1\n"
        "%main = OpFunction %void None %fn %entry = OpLabel\n"
        "%a = OpAccessChain %pint %data %c0 %b = OpAccessChain %pint %data %c1\n"
        "%old = OpLoad %int %a OpStore %a %c1 OpStore %b %old OpReturn OpFunctionEnd",
        "vulkan1.1");
    ASSERT_COMPUTES(kernel, INTS(7, 0), INTS(1, 7));
}

TEST(what_reads_only_inputs_passes_a_store)
{
    const char *text = glsl_of(
        test_hlsl("frag",
                  "struct Out { float4 a : SV_Target0; float4 b : SV_Target1; };"
                  "Out main(float4 v : COLOR) { Out o; o.b = -sin(v); o.a = v; return o; }"),
        RF_OPTIMIZE_SPEED);
    test_assert_contains(text, "b = -sin(v);");
}

TEST(text_that_is_used_again_gets_the_parentheses_of_each_place)
{
    const char *text = ASSERT_COMPUTES(
        kernel_of("%minus = OpConstant %int -5",
                  "%a = OpIMul %int %x0 %minus %b = OpSNegate %int %minus %c = OpIMul %int %x1 %b\n"
                  "OpStore %p0 %a OpStore %p1 %c OpStore %p2 %minus"),
        INTS(2, 3, 0, 0), INTS(-10, 15, -5, 0));
    test_assert_lacks(text, "(-5);");
}

TEST(a_volatile_read_happens_exactly_once)
{
    const char *text =
        glsl_again("comp", "#version 450\nlayout(binding = 0) volatile buffer B { int flag, a; };"
                           "void main() { int unused = flag; int x = flag; a = x * x; }");
    assert_int_equal(test_occurrences(text, "= flag;"), 2);
}

TEST(values_and_pointers_outlive_the_loop_that_made_them)
{
    test_bytes kernel = kernel_of(
        "",
        "OpBranch %head %head = OpLabel %i = OpPhi %int %c0 %entry %next %step\n"
        "OpLoopMerge %done %step None OpBranch %body %body = OpLabel\n"
        "%p = OpAccessChain %pint %data %c0 %i %v = OpLoad %int %p %twice = OpIMul %int %i %c2\n"
        "%found = OpSGreaterThan %bool %v %c3 OpBranchConditional %found %done %step\n"
        "%step = OpLabel %next = OpIAdd %int %i %c1 OpBranch %head\n"
        "%done = OpLabel OpStore %p %twice");
    ASSERT_COMPUTES(kernel, INTS(1, 2, 8, 9), INTS(1, 2, 4, 9));
}

TEST(the_last_test_sees_the_value_as_computed)
{
    test_bytes kernel = kernel_of(
        "",
        "OpBranch %head %head = OpLabel OpLoopMerge %done %step None OpBranch %body\n"
        "%body = OpLabel %v = OpLoad %int %p0 %stop = OpSGreaterThan %bool %v %c2 OpBranch %step\n"
        "%step = OpLabel %more = OpIAdd %int %v %c1 OpStore %p0 %more OpBranchConditional %stop "
        "%done %head\n"
        "%done = OpLabel");
    ASSERT_COMPUTES(kernel, INTS(0, 0, 0, 0), INTS(4, 0, 0, 0));
}

TEST(continue_in_a_switch_runs_a_long_continuing_part)
{
    const char *text = ASSERT_COMPUTES(
        KERNEL("int step_of(int i) { return data[i]++; }"
               "void main() { for (int i = 0; i < 4; i += i > 1 ? step_of(3) : 1) {"
               "    switch (i) { case 1: continue; case 2: break; default: data[0] += 10; }"
               "    data[1] += 1; } }"),
        INTS(0, 0, 0, 1), INTS(20, 3, 0, 3));
    test_assert_lacks(text, "case 1: {\n                continue;");
}

TEST(effects_stay_out_of_operands_that_may_be_skipped)
{
    test_bytes kernel =
        kernel_of("", "%old = OpAtomicIAdd %int %p1 %c1 %c0 %c1 %c = OpSGreaterThan %bool %c1 %c2\n"
                      "%d = OpIEqual %bool %x0 %c3 %r = OpSelect %int %d %old %c2 OpStore %p2 %r");
    ASSERT_COMPUTES(kernel, INTS(0, 5, 0, 0), INTS(0, 6, 2, 0));
}

TEST(a_step_does_not_come_before_a_use_of_the_old_counter)
{
    ASSERT_COMPUTES(KERNEL("void main() { int i = 0; while (i < 3) { int old = i; i++; data[old] = "
                           "old * 2 + i; } }"),
                    INTS(0, 0, 0), INTS(1, 4, 7));
}

TEST(parentheses_follow_the_printed_form)
{
    test_bytes kernel =
        kernel_of("", "%n = OpSNegate %int %x0 %nn = OpISub %int %x1 %n %r = OpSRem %int %x2 %x0 "
                      "%m = OpIMul %int %x1 %r\n"
                      "%s = OpISub %int %x2 %x1 %t = OpISub %int %x0 %s %u = OpSNegate %int %n\n"
                      "OpStore %p0 %nn OpStore %p1 %m OpStore %p2 %t OpStore %p3 %u");
    ASSERT_COMPUTES(kernel, INTS(4, 3, -7, 0), INTS(7, -9, 14, 4));
}

TEST(a_switch_can_leave_its_loop_and_an_if_can_be_left_early)
{
    test_bytes kernel = kernel_of(
        "",
        "OpBranch %head %head = OpLabel %i = OpPhi %int %c0 %entry %next %step\n"
        "OpLoopMerge %done %step None OpBranch %body %body = OpLabel\n"
        "OpSelectionMerge %after None OpSwitch %i %after 2 %leave %leave = OpLabel OpBranch %done\n"
        "%after = OpLabel %odd = OpIEqual %bool %i %c1 OpSelectionMerge %join None "
        "OpBranchConditional %odd %then %join\n"
        "%then = OpLabel %skip = OpIEqual %bool %x1 %c0 OpBranchConditional %skip %join %rest\n"
        "%rest = OpLabel OpStore %p2 %c3 OpBranch %join %join = OpLabel OpBranch %step\n"
        "%step = OpLabel %next = OpIAdd %int %i %c1 OpBranch %head %done = OpLabel OpStore %p0 %i");
    ASSERT_COMPUTES(kernel, INTS(0, 0, 9, 0), INTS(2, 0, 9, 0));
    ASSERT_COMPUTES(kernel, INTS(0, 1, 9, 0), INTS(2, 1, 3, 0));
}

TEST(cases_fall_through_the_default_with_their_values)
{
    ASSERT_COMPUTES(KERNEL("void main() { for (int i = 0; i < 4; i++) { int x = 1;"
                           "    switch (i) { case 0: x += 2; default: x *= 5; case 2: x += 100; "
                           "break; case 3: x = -1; }"
                           "    data[i] = x; } }"),
                    INTS(0, 0, 0, 0), INTS(115, 105, 101, -1));
}

TEST(a_case_that_ends_the_invocation_does_not_run_on)
{
    const char *text = glsl_again(
        "frag", "#version 450\nlayout(location = 0) flat in int k; layout(location = 0) out int o;"
                "void main() { switch (k) { case 0: discard; case 1: o = 2; } }");
    test_assert_contains(text, "discard;\n            break;");
}

TEST(derivatives_and_subgroup_operations_stay_out_of_branches)
{
    const char *text =
        glsl_again("frag", "#version 450\n#extension GL_KHR_shader_subgroup_arithmetic : require\n"
                           "layout(location = 0) in float x; layout(location = 0) out vec2 o;"
                           "void main() { o = mix(vec2(1, 2), vec2(dFdx(x), subgroupAdd(x)), "
                           "bvec2(x > 0.0)); if (x > 1.0) o.x = mix(0.0, dFdy(x), x > 2.0); }");
    test_assert_lacks(text, "? dFd");
    test_assert_lacks(text, "? vec2(dFd");
}

TEST(the_opcode_decides_the_sign)
{
    test_bytes kernel = kernel_of("%min = OpConstant %int -2147483648",
                                  "%u = OpBitcast %uint %x0 %a = OpShiftRightLogical %int %x0 %x1 "
                                  "%b = OpShiftRightArithmetic %uint %u %c1\n"
                                  "%bi = OpBitcast %int %b %less = OpULessThan %bool %x1 %x0 %c = "
                                  "OpSelect %int %less %min %c0\n"
                                  "%d = OpSDiv %uint %u %c2 %di = OpBitcast %int %d\n"
                                  "OpStore %p0 %a OpStore %p1 %bi OpStore %p2 %c OpStore %p3 %di");
    ASSERT_COMPUTES(kernel, INTS(-8, 28, 0, 0), INTS(15, -4, INT32_MIN, -4));
}

TEST(unordered_comparisons_and_odd_floats_are_exact)
{
    test_bytes kernel =
        kernel_of("%inf = OpConstant %float 0x1p+128 %tiny = OpConstant %float 0x1.000002p-3",
                  "%nan = OpBitcast %float %x0 %a = OpFUnordLessThan %bool %nan %tiny %b = "
                  "OpFOrdNotEqual %bool %nan %tiny\n"
                  "%ai = OpSelect %int %a %c1 %c0 %bi = OpSelect %int %b %c1 %c0 %one = OpBitcast "
                  "%float %x1\n"
                  "%big = OpFMul %float %one %inf %small = OpFMul %float %one %tiny\n"
                  "%ci = OpBitcast %int %big %di = OpBitcast %int %small\n"
                  "OpStore %p0 %ai OpStore %p1 %bi OpStore %p2 %ci OpStore %p3 %di");
    ASSERT_COMPUTES(kernel, INTS(0x7fc00000, 0x3f800000, 0, 0), INTS(1, 0, 0x7f800000, 0x3e000001));
}

TEST(source_comes_back_as_it_was_written)
{
    const char *body = "int weigh(int value, inout int total) {\n"
                       "    total += value;\n"
                       "    return value > 3 && data[value] != 0 ? value * 2 : data[0];\n"
                       "}\n"
                       "\n"
                       "void main() {\n"
                       "    int sum = data[0];\n"
                       "    bool found = false;\n"
                       "    for (int i = 0; i < 8; i++) {\n"
                       "        if (data[i + 8] < 0) {\n"
                       "            found = true;\n"
                       "            break;\n"
                       "        }\n"
                       "        sum += data[i];\n"
                       "    }\n"
                       "    while (sum > 100) {\n"
                       "        sum /= 3;\n"
                       "    }\n"
                       "    do {\n"
                       "        data[1]++;\n"
                       "    } while (data[1] < sum);\n";
    const char *text = glsl_again(
        "comp",
        test_format(
            "%s%s int total = 0; data[2] = weigh(sum + 1, total); data[3] = total + int(found); }",
            GLSL_KERNEL, body));
    for (const char *line = body, *end; (end = strchr(line, '\n')); line = end + 1)
        test_assert_contains(text, test_format("%.*s", (int)(end + 1 - line), line));
    test_assert_contains(text, "weigh(sum + 1, ");
}

TEST(a_table_is_a_constant_and_a_written_array_is_not)
{
    const char *text =
        ASSERT_COMPUTES(KERNEL("int counts[2] = int[](4, 5);"
                               "void main() { int primes[3] = int[](2, 3, 5); counts[data[0]]++; "
                               "data[1] = primes[data[1]] + counts[1]; }"),
                        INTS(1, 2), INTS(1, 11));
    test_assert_contains(text, "const int primes[3] = int[3](2, 3, 5);");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phis_swap_together_and_keep_their_old_values),
        cmocka_unit_test(a_load_does_not_pass_a_store_a_call_or_an_atomic),
        cmocka_unit_test(uniform_memory_that_is_a_buffer_can_change),
        cmocka_unit_test(what_reads_only_inputs_passes_a_store),
        cmocka_unit_test(text_that_is_used_again_gets_the_parentheses_of_each_place),
        cmocka_unit_test(a_volatile_read_happens_exactly_once),
        cmocka_unit_test(values_and_pointers_outlive_the_loop_that_made_them),
        cmocka_unit_test(the_last_test_sees_the_value_as_computed),
        cmocka_unit_test(continue_in_a_switch_runs_a_long_continuing_part),
        cmocka_unit_test(effects_stay_out_of_operands_that_may_be_skipped),
        cmocka_unit_test(a_step_does_not_come_before_a_use_of_the_old_counter),
        cmocka_unit_test(parentheses_follow_the_printed_form),
        cmocka_unit_test(a_switch_can_leave_its_loop_and_an_if_can_be_left_early),
        cmocka_unit_test(cases_fall_through_the_default_with_their_values),
        cmocka_unit_test(a_case_that_ends_the_invocation_does_not_run_on),
        cmocka_unit_test(derivatives_and_subgroup_operations_stay_out_of_branches),
        cmocka_unit_test(the_opcode_decides_the_sign),
        cmocka_unit_test(unordered_comparisons_and_odd_floats_are_exact),
        cmocka_unit_test(source_comes_back_as_it_was_written),
        cmocka_unit_test(a_table_is_a_constant_and_a_written_array_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
