/* SPIR-V through the IR and back: what must survive, and the shapes that are hard to read. */
#include "machine.h"
#include "program.h"

static const rf_options unoptimized = {.optimize = RF_OPTIMIZE_NONE};

/* The body starts with %x, the buffer's first word, and stores to %px. */
static void assert_computes(const char *body, uint32_t input, uint32_t expected)
{
    test_bytes source =
        test_text(test_format("%s%%main = OpFunction %%void None %%Main %%start = OpLabel %%list = "
                              "OpVariable %%p_Array Function %%table\n"
                              "%%px = OpAccessChain %%pWord %%buffer %%0u %%0u %%x = OpLoad %%uint "
                              "%%px\n%s\nOpFunctionEnd",
                              program_head, body));
    for (rf_optimize_level level = RF_OPTIMIZE_DEFAULT; level <= RF_OPTIMIZE_SIZE; level++) {
        uint32_t words[MACHINE_WORDS] = {input};
        machine_run(test_compile(source, &(rf_options){.optimize = level}), words);
        assert_int_equal(words[0], expected);
    }
}

TEST(phis_that_swap_in_a_loop_of_one_block)
{
    assert_computes("OpBranch %loop %loop = OpLabel\n"
                    "%a = OpPhi %uint %1u %start %b %loop %b = OpPhi %uint %7u %start %a %loop\n"
                    "%k = OpPhi %uint %0u %start %next %loop %next = OpIAdd %uint %k %1u %more = "
                    "OpULessThan %bool %next %x\n"
                    "OpLoopMerge %done %loop None OpBranchConditional %more %loop %done\n"
                    "%done = OpLabel OpStore %px %a OpReturn",
                    4, 7);
}

TEST(a_pointer_that_outlives_its_loop)
{
    assert_computes("OpBranch %loop %loop = OpLabel %k = OpPhi %uint %0u %start %next %step\n"
                    "%at = OpAccessChain %p_uint %list %k %more = OpULessThan %bool %k %x\n"
                    "OpLoopMerge %done %step None OpBranchConditional %more %step %done\n"
                    "%step = OpLabel %next = OpIAdd %uint %k %1u OpBranch %loop\n"
                    "%done = OpLabel %v = OpLoad %uint %at OpStore %px %v OpReturn",
                    3, 7);
}

TEST(arms_that_meet_before_their_merge)
{
    const char *body =
        "%c = OpULessThan %bool %x %4u OpSelectionMerge %done None OpBranchConditional %c %a %b\n"
        "%a = OpLabel %d = OpIEqual %bool %x %0u OpBranchConditional %d %done %both\n"
        "%b = OpLabel OpBranch %both\n"
        "%both = OpLabel %p = OpPhi %uint %1u %a %2u %b %q = OpIAdd %uint %p %x OpBranch %done\n"
        "%done = OpLabel %r = OpPhi %uint %7u %a %q %both OpStore %px %r OpReturn";
    assert_computes(body, 0, 7);
    assert_computes(body, 3, 4);
    assert_computes(body, 9, 11);
}

TEST(fallthrough_into_and_out_of_the_default)
{
    const char *body = "OpSelectionMerge %done None OpSwitch %x %other 1 %one 2 %two\n"
                       "%one = OpLabel OpBranch %other\n"
                       "%other = OpLabel %p = OpPhi %uint %1u %start %3u %one OpBranch %two\n"
                       "%two = OpLabel %q = OpPhi %uint %7u %start %p %other OpBranch %done\n"
                       "%done = OpLabel OpStore %px %q OpReturn";
    assert_computes(body, 1, 3);
    assert_computes(body, 2, 7);
    assert_computes(body, 5, 1);
}

TEST(an_unreachable_merge_and_continue)
{
    assert_computes("OpBranch %loop %loop = OpLabel OpLoopMerge %done %step None OpBranch %body\n"
                    "%body = OpLabel OpStore %px %5u OpReturn %step = OpLabel OpBranch %loop\n"
                    "%done = OpLabel OpUnreachable",
                    0, 5);
}

TEST(folding_an_addition_keeps_the_type)
{
    assert_computes("%s = OpIAdd %int %x %0u %back = OpBitcast %uint %s %n = OpSNegate %int %s\n"
                    "%sum = OpIAdd %uint %back %n OpStore %px %sum OpReturn",
                    9, 0);
}

static void assert_keeps(const char *source, const rf_options *options, const char *const *parts)
{
    test_bytes spirv = test_succeed(rf_compile, test_text(source), options);
    test_assert_valid(spirv, "spv1.5");
    for (const char *text = test_spirv_dis(spirv); *parts; parts++)
        test_assert_contains(text, *parts);
}

#define PARTS(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(a_promise_not_to_wrap_stays_under_its_condition)
{
    test_bytes source = test_text(
        "; Version: 1.4\nOpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450\n"
        "OpDecorate %f LinkageAttributes \"f\" Export OpDecorate %sum NoSignedWrap\n"
        "%int = OpTypeInt 32 1 %bool = OpTypeBool %F = OpTypeFunction %int %int %bool\n"
        "%f = OpFunction %int None %F %x = OpFunctionParameter %int\n"
        "%fits = OpFunctionParameter %bool %start = OpLabel\n"
        "OpSelectionMerge %end None OpBranchConditional %fits %then %end\n"
        "%then = OpLabel %sum = OpIAdd %int %x %x OpBranch %end\n"
        "%end = OpLabel %r = OpPhi %int %sum %then %x %start OpReturnValue %r OpFunctionEnd");
    rf_options options = {.to = RF_FORMAT_SPIRV_TEXT, .optimize = RF_OPTIMIZE_SPEED};
    test_assert_contains(test_succeed(rf_compile, source, &options).data, "OpPhi");
}

TEST(a_library_keeps_its_exports_imports_and_lines)
{
    const char *source =
        "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450\n"
        "%file = OpString \"lib.glsl\" OpSource GLSL 450 %file \"text\" OpName %twice \"twice\" "
        "OpName %x \"x\"\n"
        "OpDecorate %twice LinkageAttributes \"twice\" Export OpDecorate %other LinkageAttributes "
        "\"other\" Import\n"
        "OpDecorate %sum NoContraction %float = OpTypeFloat 32 %F = OpTypeFunction %float %float\n"
        "%other = OpFunction %float None %F %p = OpFunctionParameter %float OpFunctionEnd\n"
        "%twice = OpFunction %float None %F %x = OpFunctionParameter %float %l = OpLabel OpLine "
        "%file 3 7\n"
        "%y = OpFunctionCall %float %other %x %sum = OpFAdd %float %y %y OpReturnValue %sum "
        "OpFunctionEnd";
    for (rf_optimize_level level = RF_OPTIMIZE_DEFAULT; level <= RF_OPTIMIZE_SIZE; level++)
        assert_keeps(source, &(rf_options){.optimize = level},
                     PARTS("\"twice\" Export", "\"other\" Import", "OpName %x", " 3 7\n",
                           "NoContraction", "\"text\""));
}

TEST(a_recursive_module_is_optimised_without_inlining)
{
    const char *source =
        "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 OpName %f \"f\"\n"
        "OpDecorate %f LinkageAttributes \"f\" Export %void = OpTypeVoid %F = OpTypeFunction "
        "%void\n"
        "%f = OpFunction %void None %F %l = OpLabel %r = OpFunctionCall %void %f OpReturn "
        "OpFunctionEnd";
    assert_keeps(source, &(rf_options){.optimize = RF_OPTIMIZE_SPEED},
                 PARTS("OpFunctionCall %void %f"));
}

TEST(a_type_that_can_only_be_stored_gets_no_constant)
{
    test_bytes spirv =
        test_glsl("comp", "#version 450\n#extension GL_EXT_shader_16bit_storage : require\n"
                          "layout(binding = 0) buffer B { float16_t h; };\n"
                          "void main() { float one = 1.0; h = float16_t(one); }");
    test_assert_contains(test_spirv_dis(test_compile(spirv, NULL)), "OpFConvert %half %float_1");
}

TEST(choosing_an_entry_point_drops_the_records_of_the_others)
{
    const char *source = "OpCapability Shader OpExtension \"SPV_KHR_non_semantic_info\" %notes = "
                         "OpExtInstImport \"NonSemantic.Notes\"\n"
                         "OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %a \"a\" "
                         "OpEntryPoint GLCompute %b \"b\"\n"
                         "OpExecutionMode %a LocalSize 1 1 1 OpExecutionMode %b LocalSize 2 1 1 "
                         "%void = OpTypeVoid %F = OpTypeFunction %void\n"
                         "%a = OpFunction %void None %F %1 = OpLabel OpReturn OpFunctionEnd\n"
                         "%b = OpFunction %void None %F %2 = OpLabel OpReturn OpFunctionEnd %n = "
                         "OpExtInst %void %notes 1 %a";
    assert_keeps(source, &(rf_options){.entry_point = "b"}, PARTS("LocalSize 2 1 1"));
}

TEST(a_struct_that_points_to_itself)
{
    assert_keeps("; Version: 1.5\nOpCapability Shader OpCapability Linkage OpCapability "
                 "PhysicalStorageBufferAddresses\n"
                 "OpMemoryModel PhysicalStorageBuffer64 GLSL450 OpName %Node \"Node\" OpMemberName "
                 "%Node 0 \"next\"\n"
                 "OpMemberDecorate %Node 0 Offset 0 OpDecorate %head AliasedPointer "
                 "OpTypeForwardPointer %link PhysicalStorageBuffer\n"
                 "%Node = OpTypeStruct %link %link = OpTypePointer PhysicalStorageBuffer %Node\n"
                 "%p = OpTypePointer Private %link %head = OpVariable %p Private",
                 &unoptimized, PARTS("OpTypeForwardPointer", "OpMemberName %Node 0 \"next\""));
}

TEST(instructions_known_only_from_the_grammar_stay_in_order)
{
    assert_keeps(
        "OpCapability Shader OpCapability ShaderClockKHR OpExtension \"SPV_KHR_shader_clock\"\n"
        "OpExtension \"SPV_KHR_non_semantic_info\" %notes = OpExtInstImport \"NonSemantic.Notes\"\n"
        "OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"main\" OpExecutionMode %main "
        "LocalSize 1 1 1\n"
        "OpName %main \"main\" OpName %early \"early\" OpName %late \"late\"\n"
        "%void = OpTypeVoid %F = OpTypeFunction %void %uint = OpTypeInt 32 0 %pair = OpTypeVector "
        "%uint 2\n"
        "%scope = OpConstant %uint 3 %main = OpFunction %void None %F %l = OpLabel\n"
        "%early = OpReadClockKHR %pair %scope %late = OpReadClockKHR %pair %scope\n"
        "%n = OpExtInst %void %notes 1 %early %late OpReturn OpFunctionEnd %after = OpExtInst "
        "%void %notes 2 %main",
        &(rf_options){.optimize = RF_OPTIMIZE_SPEED}, PARTS(" 1 %early %late", " 2 %main"));
}

static const char debugged[] =
    "OpCapability Shader %d = OpExtInstImport \"OpenCL.DebugInfo.100\" OpMemoryModel Logical "
    "GLSL450\n"
    "OpEntryPoint Fragment %main \"main\" %in %out OpExecutionMode %main OriginUpperLeft %n = "
    "OpString \"a\"\n"
    "OpDecorate %in Location 0 OpDecorate %out Location 0 %void = OpTypeVoid %float = OpTypeFloat "
    "32\n"
    "%uint = OpTypeInt 32 0 %32 = OpConstant %uint 32 %Main = OpTypeFunction %void %F = "
    "OpTypeFunction %float\n"
    "%pi = OpTypePointer Input %float %po = OpTypePointer Output %float %pf = OpTypePointer "
    "Function %float\n"
    "%in = OpVariable %pi Input %out = OpVariable %po Output %e = OpExtInst %void %d "
    "DebugExpression\n"
    "%src = OpExtInst %void %d DebugSource %n %unit = OpExtInst %void %d DebugCompilationUnit 1 4 "
    "%src HLSL\n"
    "%dfloat = OpExtInst %void %d DebugTypeBasic %n %32 Float %dF = OpExtInst %void %d "
    "DebugTypeFunction None %dfloat\n"
    "%dmain = OpExtInst %void %d DebugFunction %n %dF %src 1 1 %unit %n None 1 %main\n"
    "%dget = OpExtInst %void %d DebugFunction %n %dF %src 5 1 %unit %n None 5 %get\n"
    "%dv = OpExtInst %void %d DebugLocalVariable %n %dfloat %src 6 1 %dget None\n"
    "%main = OpFunction %void None %Main %l1 = OpLabel %s1 = OpExtInst %void %d DebugScope %dmain "
    "OpLine %n 2 1\n"
    "%r = OpFunctionCall %float %get OpStore %out %r OpReturn OpFunctionEnd\n"
    "%get = OpFunction %float None %F %l2 = OpLabel %v = OpVariable %pf Function\n"
    "%s2 = OpExtInst %void %d DebugScope %dget %dd = OpExtInst %void %d DebugDeclare %dv %v %e\n"
    "%x = OpLoad %float %in OpStore %v %x %y = OpLoad %float %v OpReturnValue %y OpFunctionEnd";

TEST(debug_records_follow_the_code)
{
    assert_keeps(debugged, &unoptimized, PARTS("DebugDeclare", "DebugScope", "DebugLocalVariable"));
    assert_keeps(debugged, &(rf_options){.optimize = RF_OPTIMIZE_SPEED},
                 PARTS("DebugValue", "DebugInlinedAt 2 ", "DebugInfoNone"));
    rf_options stripping = {.to = RF_FORMAT_SPIRV_TEXT, .optimizer.strip_debug = true};
    test_assert_lacks(test_succeed(rf_compile, test_text(debugged), &stripping).data, "Debug");
}

/* As DXC writes it: a buffer's pointer is kept in a local variable and passed through a function.
 */
TEST(unlegalised_hlsl_becomes_valid)
{
    test_bytes source = test_text(test_format(
        "%s%%pp = OpTypePointer Function %%pBuffer %%Use = OpTypeFunction %%void %%pp\n"
        "%%main = OpFunction %%void None %%Main %%l1 = OpLabel %%alias = OpVariable %%pp Function\n"
        "OpStore %%alias %%buffer %%call = OpFunctionCall %%void %%use %%alias OpReturn "
        "OpFunctionEnd\n"
        "%%use = OpFunction %%void DontInline %%Use %%arg = OpFunctionParameter %%pp %%l2 = "
        "OpLabel\n"
        "%%b = OpLoad %%pBuffer %%arg %%at = OpAccessChain %%pWord %%b %%0u %%1u OpStore %%at %%7u "
        "OpReturn OpFunctionEnd",
        program_head));
    test_diagnose(rf_compile, source, NULL, RF_INVALID);
    uint32_t words[MACHINE_WORDS] = {0};
    machine_run(test_compile(source, &(rf_options){.optimize = RF_OPTIMIZE_NONE,
                                                   .optimizer.legalize = true}),
                words);
    assert_int_equal(words[1], 7);
    rf_options only_relaxed = {.optimize = RF_OPTIMIZE_NONE,
                               .validator.relax_logical_pointer = true};
    test_assert_contains(test_diagnose(rf_compile, source, &only_relaxed, RF_UNSUPPORTED),
                         "could not be made legal");
}

TEST(spirv_opt_takes_flags_from_a_file)
{
    const char *input =
        test_write(test_path("in.spv"), test_succeed(rf_assemble, program_generate(1), NULL));
    const char *flags = test_write(
        test_path("flags"),
        test_text("# Passes.\r\n--inline-entry-points-exhaustive --scalar-replacement=0\r\n"
                  "--eliminate-dead-functions --set-spec-const-default-value \"0:3\"\r\n"));
    const char *text =
        test_spirv_dis(test_output(TEST_REFRACT("spirv-opt", test_format("-Oconfig=%s", flags),
                                                "--preserve-spec-constants", input, "-o", "-")));
    assert_int_equal(test_occurrences(text, "OpFunctionEnd"), 1);
    test_assert_contains(text, "OpSpecConstant %uint 3");
    assert_int_equal(
        TEST_REFRACT("spirv-opt", "--convert-relaxed-to-half", input, "-o", "-").status, 1);
}

static test_bytes material_shader(const char *body)
{
    const char *source = test_format(
        "Texture2D A : register(t0), B : register(t1); SamplerState S : register(s2);\n"
        "struct Material { Texture2D t; SamplerState s; float gain; };\n"
        "float4 main(float2 uv : UV) : SV_Target { Material m; m.t = A; m.s = S; m.gain = 2;\n"
        "%s return m.t.Sample(m.s, uv) * m.gain; }",
        body);
    const char *path = test_path("material.spv");
    test_output(TEST_SPAWN(test_text(source), "glslangValidator", "--stdin", "-D", "-V", "-Od",
                           "-e", "main", "-S", "frag", "-o", path));
    return test_read(path);
}

TEST(resources_leave_a_struct_whose_numbers_change)
{
    static const char *const bodies[] = {"if (uv.x > 0) m.gain = 3;",
                                         "for (int i = 0; i < uv.x; i++) m.gain += 1;",
                                         "if (uv.x > 0) { Material n = m; n.gain = 3; m = n; }"};
    rf_options options = {.optimizer.legalize = true};
    for (size_t i = 0; i < TEST_COUNT(bodies); i++)
        test_assert_lacks(test_spirv_dis(test_compile(material_shader(bodies[i]), &options)),
                          "_ptr_Function");
    test_assert_contains(test_diagnose(rf_compile, material_shader("if (uv.x > 0) m.t = B;"),
                                       &options, RF_UNSUPPORTED),
                         "chosen at run time");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phis_that_swap_in_a_loop_of_one_block),
        cmocka_unit_test(a_pointer_that_outlives_its_loop),
        cmocka_unit_test(arms_that_meet_before_their_merge),
        cmocka_unit_test(fallthrough_into_and_out_of_the_default),
        cmocka_unit_test(an_unreachable_merge_and_continue),
        cmocka_unit_test(folding_an_addition_keeps_the_type),
        cmocka_unit_test(a_promise_not_to_wrap_stays_under_its_condition),
        cmocka_unit_test(a_library_keeps_its_exports_imports_and_lines),
        cmocka_unit_test(a_recursive_module_is_optimised_without_inlining),
        cmocka_unit_test(a_type_that_can_only_be_stored_gets_no_constant),
        cmocka_unit_test(choosing_an_entry_point_drops_the_records_of_the_others),
        cmocka_unit_test(a_struct_that_points_to_itself),
        cmocka_unit_test(instructions_known_only_from_the_grammar_stay_in_order),
        cmocka_unit_test(debug_records_follow_the_code),
        cmocka_unit_test(unlegalised_hlsl_becomes_valid),
        cmocka_unit_test(resources_leave_a_struct_whose_numbers_change),
        cmocka_unit_test(spirv_opt_takes_flags_from_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
