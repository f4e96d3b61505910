/* Every reader works with every writer, and equal input gives equal bytes. */
#include "samples.h"

#include <locale.h>
#include <stdlib.h>

TEST(every_sample_reaches_every_target)
{
    for (const sample *s = all_samples(); s->name; s++) {
        if (s->status != RF_OK)
            test_fail("%s: %s", s->name,
                      test_diagnose(rf_compile, s->input, &s->options, s->status));
        if (s->options.to == RF_FORMAT_SPIRV)
            test_assert_valid(s->output, "vulkan1.3");
        else
            assert_int_equal(strlen(s->output.data), s->output.size);
    }
}

TEST(a_new_compiler_agrees_with_a_used_one)
{
    for (const sample *s = all_samples(); s->name; s++) {
        rf_compiler *compiler = rf_compiler_create(NULL);
        if (!gives_usual_result(compiler, s))
            test_fail("%s differs", s->name);
        rf_compiler_destroy(compiler);
    }
}

TEST(input_need_not_be_aligned_or_end_with_a_zero)
{
    for (const sample *s = all_samples(); s->name; s++) {
        char *block = malloc(s->input.size + 1);
        sample moved = *s;
        moved.input.data = memcpy(block + 1, s->input.data, s->input.size);
        if (!gives_usual_result(test_compiler(), &moved))
            test_fail("%s differs", s->name);
        free(block);
    }
}

static void enter_comma_locale(void)
{
    const char *definition = test_write(
        test_path("comma.txt"), test_text("LC_NUMERIC\ndecimal_point \",\"\n"
                                          "thousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n"));
    /* It warns of the missing categories with status 1, so what counts is the effect. */
    TEST_SPAWN(test_text(""), "localedef", "-c", "-i", definition, test_path("comma"));
    setenv("LOCPATH", test_path(""), 1);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(test_format("%.1f", 1.5), "1,5");
}

TEST(a_comma_locale_changes_nothing)
{
    const sample *samples = all_samples();
    enter_comma_locale();
    for (const sample *s = samples; s->name; s++)
        if (!gives_usual_result(test_compiler(), s))
            test_fail("%s differs", s->name);
    setlocale(LC_NUMERIC, "C");
}

TEST(a_combined_sampler_in_a_local_variable_is_refused)
{
    test_bytes source = test_text(
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main \"main\" "
        "%out\n"
        "OpExecutionMode %main OriginUpperLeft OpDecorate %out Location 0 %void = OpTypeVoid\n"
        "%F = OpTypeFunction %void %float = OpTypeFloat 32 %vec4 = OpTypeVector %float 4 %zero = "
        "OpConstantNull %vec4\n"
        "%image = OpTypeImage %float 2D 0 0 0 1 Unknown %both = OpTypeSampledImage %image\n"
        "%local = OpTypePointer Function %both %output = OpTypePointer Output %vec4 %out = "
        "OpVariable %output Output\n"
        "%main = OpFunction %void None %F %l = OpLabel %v = OpVariable %local Function %s = OpLoad "
        "%both %v\n"
        "%c = OpImageSampleImplicitLod %vec4 %s %zero OpStore %out %c OpReturn OpFunctionEnd");
    static const rf_format splitting[] = {RF_FORMAT_HLSL, RF_FORMAT_MSL, RF_FORMAT_WGSL};
    for (size_t i = 0; i < TEST_COUNT(splitting); i++)
        test_diagnose(rf_compile, source, &(rf_options){.to = splitting[i]}, RF_UNSUPPORTED);
}

TEST(what_only_the_universal_rules_allow_is_refused)
{
    const char *format =
        "OpCapability Shader OpExtension \"SPV_KHR_non_semantic_info\"\n"
        "%%print = OpExtInstImport \"NonSemantic.DebugPrintf\" OpMemoryModel Logical GLSL450\n"
        "OpEntryPoint GLCompute %%main \"main\" %%in OpExecutionMode %%main LocalSize 1 1 1\n"
        "OpDecorate %%in BuiltIn LocalInvocationIndex %%void = OpTypeVoid %%F = OpTypeFunction "
        "%%void\n"
        "%%uint = OpTypeInt 32 0 %%S = OpTypeStruct %%uint %%p = OpTypePointer Input %s %%in = "
        "OpVariable %%p Input\n"
        "%%main = OpFunction %%void None %%F %%l = OpLabel %%x = OpLoad %s %%in %s OpReturn "
        "OpFunctionEnd";
    rf_options options = {.to = RF_FORMAT_HLSL, .optimize = RF_OPTIMIZE_NONE};
    test_bytes source = test_text(test_format(format, "%S", "%S", ""));
    test_assert_contains(test_diagnose(rf_compile, source, &options, RF_UNSUPPORTED),
                         "cannot be a struct");
    source = test_text(test_format(format, "%uint", "%uint", "%n = OpExtInst %void %print 1 %x"));
    test_assert_contains(test_diagnose(rf_compile, source, &options, RF_UNSUPPORTED),
                         "must be an OpString");
}

TEST(a_component_past_the_last_is_refused)
{
    test_bytes source = test_text(
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %main \"main\" "
        "%out\n"
        "OpDecorate %out Location 0 OpDecorate %out Component 4294967295 %void = OpTypeVoid\n"
        "%F = OpTypeFunction %void %float = OpTypeFloat 32 %one = OpConstant %float 1\n"
        "%p = OpTypePointer Output %float %out = OpVariable %p Output\n"
        "%main = OpFunction %void None %F %l = OpLabel OpStore %out %one OpReturn OpFunctionEnd");
    test_diagnose(rf_compile, source, &(rf_options){.to = RF_FORMAT_HLSL}, RF_UNSUPPORTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_component_past_the_last_is_refused),
        cmocka_unit_test(what_only_the_universal_rules_allow_is_refused),
        cmocka_unit_test(a_combined_sampler_in_a_local_variable_is_refused),
        cmocka_unit_test(every_sample_reaches_every_target),
        cmocka_unit_test(a_new_compiler_agrees_with_a_used_one),
        cmocka_unit_test(input_need_not_be_aligned_or_end_with_a_zero),
        cmocka_unit_test(a_comma_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
