/* What each pass achieves, and what it must leave alone. programs_test.c checks their results. */
#include "support.h"

static const rf_options for_speed = {.optimize = RF_OPTIMIZE_SPEED};

static test_bytes compute_shader(const char *declarations, const char *body)
{
    return test_glsl(
        "comp",
        test_format("#version 450\n#extension GL_EXT_control_flow_attributes : enable\n"
                    "#extension GL_KHR_shader_subgroup_arithmetic : enable\n"
                    "#extension GL_EXT_nonuniform_qualifier : enable\n"
                    "layout(binding = 0) buffer Data { uint u[8]; float f[4]; int i[4]; };\n"
                    "%s\nvoid main() { %s }",
                    declarations, body));
}

static const char *optimized(const char *declarations, const char *body)
{
    return test_spirv_dis(test_compile(compute_shader(declarations, body), &for_speed));
}

static const char *optimized_fragment(const char *body)
{
    return test_spirv_dis(test_compile(
        test_glsl(
            "frag",
            test_format("#version 450\nlayout(binding = 0) uniform texture2D t;\n"
                        "layout(binding = 1) uniform sampler s;\nlayout(location = 0) in vec4 v;\n"
                        "layout(location = 0) out vec4 color;\n%s",
                        body)),
        &for_speed));
}

static void assert_before(const char *text, const char *first, const char *second)
{
    test_assert_contains(text, first);
    test_assert_contains(strstr(text, first), second);
    assert_true(strstr(text, first) < strstr(text, second));
}

/* Runs the shader at each level on the same input, and checks one word. */
static void assert_result(test_bytes spirv, rf_options options, uint32_t input, uint32_t expected)
{
    for (options.optimize = RF_OPTIMIZE_DEFAULT; options.optimize <= RF_OPTIMIZE_SIZE;
         options.optimize++) {
        uint32_t words[16] = {input};
        test_dispatch(test_compile(spirv, &options), 1, words, sizeof words);
        assert_int_equal(words[1], expected);
    }
}

TEST(early_returns_become_arms_and_then_a_select)
{
    const char *text = optimized("uint pick(uint x) { if (x > 4u) return x + 1u; return x * 3u; }",
                                 "u[1] = pick(u[0]);");
    test_assert_contains(text, "OpSelect ");
    assert_int_equal(test_occurrences(text, "OpLabel"), 1);
}

TEST(two_ifs_on_one_condition_become_one)
{
    const char *text = optimized("", "bool c = u[0] > 4u; if (c) u[1] = 1u; if (!c) u[2] = 2u;");
    assert_int_equal(test_occurrences(text, "OpSelectionMerge"), 1);
}

TEST(an_array_indexed_at_run_time_leaves_its_struct)
{
    const char *text = optimized("struct S { uint a; uint list[4]; };",
                                 "S s; s.a = u[0]; for (uint k = 0u; k < u[3]; k++) s.list[k] = k; "
                                 "u[1] = s.a + s.list[u[2]];");
    test_assert_contains(text, "%s_list = OpVariable");
    test_assert_lacks(text, "%S = OpTypeStruct");
}

TEST(equal_constant_arrays_become_one_table)
{
    const char *body =
        "uint a[3] = uint[](5u, 6u, 7u), b[3] = uint[](5u, 6u, 7u), c[3] = uint[](5u, 6u, 7u);"
        "c[u[2]] = 1u; u[1] = a[u[0]] * 100u + b[u[2]] * 10u + c[u[3]];";
    test_bytes spirv = compute_shader("", body);
    const char *text = test_spirv_dis(test_compile(spirv, NULL));
    assert_int_equal(test_occurrences(text, "= OpVariable %_ptr_Private"), 1);
    assert_int_equal(test_occurrences(text, "= OpVariable %_ptr_Function"), 1);
    assert_result(spirv, for_speed, 2, 751);
}

TEST(a_loop_value_is_constant_only_if_the_back_edge_agrees)
{
    test_assert_lacks(
        optimized("",
                  "uint x = 1u; for (uint k = 0u; k < u[0]; k++) if (x != 1u) x = 2u; u[1] = x;"),
        "OpLoopMerge");
    assert_result(
        compute_shader(
            "", "uint x = 1u; for (uint k = 0u; k < u[0]; k++) if (k == 2u) x = 9u; u[1] = x;"),
        for_speed, 5, 9);
}

TEST(dead_loop_values_go_and_the_others_keep_their_meaning)
{
    test_bytes shader =
        compute_shader("", "uint a = 1u, b = 2u, c = 3u, d = 4u, e = 5u, g = 6u;"
                           "for (uint k = 0u; k < u[0]; k++) {"
                           "  a += b; c *= 3u; if (k > 1u) { b += a; d += c; } e += d; g ^= a; }"
                           "if (a > 9u) b = g; u[1] = e + c;");
    assert_result(shader, (rf_options){0}, 3, 5 + 4 + 4 + 85 + 81);
    const char *text = test_spirv_dis(test_compile(shader, &(rf_options){0}));
    assert_int_equal(test_occurrences(text, "OpPhi"), 5); /* k, c, d and e, and d after the `if`. */
}

TEST(a_loop_or_a_switch_that_only_wraps_becomes_plain_code)
{
    test_bytes shader =
        compute_shader("", "do { u[1] = 7u; } while (false); switch (2) { case 2: u[1] += u[0]; }");
    const char *text = test_spirv_dis(test_compile(shader, &(rf_options){0}));
    assert_int_equal(test_occurrences(text, "OpLabel"), 1);
    assert_result(shader, (rf_options){0}, 3, 10);
}

TEST(an_index_that_folds_to_a_negative_constant_stays_valid)
{
    test_bytes shader = compute_shader("", "int k = 0; u[1] = 9u; if (u[0] > 5u) u[1] = u[k - 1];");
    test_assert_contains(test_spirv_dis(test_compile(shader, &for_speed)), "%uint_4294967295\n");
    test_succeed(rf_validate, test_compile(shader, &for_speed), NULL);
    assert_result(shader, (rf_options){0}, 3, 9);
}

TEST(short_counted_loops_are_unrolled)
{
    test_assert_lacks(
        optimized("", "uint x = u[0]; for (uint k = 0u; k < 3u; k++) x = x * x + k; u[1] = x;"),
        "OpLoopMerge");
    test_assert_contains(
        optimized("", "uint x = u[0]; for (uint k = 0u; k < 50u; k++) x = x * x + k; u[1] = x;"),
        "OpLoopMerge");
    test_assert_lacks(
        optimized(
            "",
            "uint x = u[0]; [[unroll]] for (uint k = 0u; k < 50u; k++) x = x * x + k; u[1] = x;"),
        "OpLoopMerge");
    test_assert_contains(
        optimized(
            "", "uint x = u[0]; [[dont_unroll]] for (uint k = 0u; k < 2u; k++) x *= x; u[1] = x;"),
        "OpLoopMerge");
}

TEST(what_a_branch_guards_is_not_speculated)
{
    test_assert_lacks(optimized("", "uint x = u[0], r = 0u; if (x < 8u) r = u[x]; u[1] = r;"),
                      "OpSelect ");
    test_assert_lacks(optimized("", "uint x = u[0], r = 0u; if (x != 0u) r = 9u / x; u[1] = r;"),
                      "OpSelect ");
    test_assert_lacks(
        optimized("", "uint x = u[0], r = 0u; [[dont_flatten]] if (x != 0u) r = x + 1u; u[1] = r;"),
        "OpSelect ");
}

TEST(derivatives_stay_on_their_side_of_a_branch)
{
    assert_before(optimized_fragment("void main() { vec4 d = dFdx(v); if (v.x > 0.0) color = d; }"),
                  "OpDPdx", "OpSelectionMerge");
    assert_before(
        optimized_fragment("void main() { vec4 d = v; if (v.x > 0.0) d = dFdx(v); color = d; }"),
        "OpSelectionMerge", "OpDPdx");
}

TEST(subgroup_operations_are_not_merged_across_a_branch)
{
    const char *text = optimized("", "uint x = u[0]; u[1] = subgroupAdd(x) + subgroupAdd(x); if (x "
                                     "> 3u) u[2] = subgroupAdd(x);");
    assert_int_equal(test_occurrences(text, "OpGroupNonUniformIAdd"), 2);
}

TEST(a_sampled_image_is_made_in_each_block_that_uses_it)
{
    const char *text =
        optimized_fragment("void main() { color = texture(sampler2D(t, s), v.xy);"
                           "if (v.z > 0.0) color += texture(sampler2D(t, s), v.zw); }");
    assert_int_equal(test_occurrences(text, "= OpSampledImage"), 2);
}

TEST(a_non_uniform_sampled_image_is_made_in_each_block_too)
{
    const char *text = optimized(
        "layout(binding = 1) uniform texture2D all[]; layout(binding = 2) uniform sampler s;\n"
        "#define LOOK(x) textureLod(nonuniformEXT(sampler2D(all[k], s)), vec2(x), 0).r",
        "uint k = u[0]; float r = LOOK(0); if (k > 1u) r += LOOK(1); f[0] = r;");
    assert_int_equal(test_occurrences(text, "= OpSampledImage"), 2);
    assert_int_equal(test_occurrences(text, "= OpCopyObject"), 2);
    assert_int_equal(test_occurrences(text, " NonUniform\n"), 2);
}

TEST(a_function_that_discards_stays_out_of_a_continuing_part)
{
    const char *text =
        optimized_fragment("float next(float x) { if (x > 9.0) discard; return x + 1.0; }\n"
                           "void main() { for (float x = v.x; x < v.y; x = next(x)) color += v; }");
    assert_int_equal(test_occurrences(text, "OpFunctionCall"), 1);
}

TEST(loads_do_not_pass_what_may_change_them)
{
    assert_int_equal(
        test_occurrences(optimized("", "uint x = u[0], y = u[0]; u[1] = x + y;"), "OpLoad"), 1);
    assert_int_equal(
        test_occurrences(optimized("", "uint x = u[0]; u[x] = 1u; u[1] = x + u[0];"), "OpLoad"), 2);
    assert_int_equal(
        test_occurrences(optimized("shared uint w;", "w = 1u; barrier(); u[1] = w;"), "OpLoad"), 1);
    assert_int_equal(
        test_occurrences(
            optimized("layout(binding = 1) volatile buffer V { uint v; };", "u[1] = v + v;"),
            "OpLoad"),
        2);
}

TEST(a_call_that_reads_volatile_memory_stays_with_folding_off)
{
    test_bytes spirv = compute_shader(
        "layout(binding = 1) volatile buffer V { uint v; }; uint touch() { return v; }",
        "touch();");
    rf_options options = {.optimize = RF_OPTIMIZE_NONE, .optimizer.passes = RF_PASS_DEAD_CODE};
    test_assert_contains(test_spirv_dis(test_compile(spirv, &options)), "OpFunctionCall");
}

TEST(precise_arithmetic_keeps_its_zeros)
{
    test_assert_lacks(optimized("", "float zero = 0.0; f[1] = f[0] * zero + f[2];"), "OpFMul");
    const char *text =
        optimized("", "float zero = 0.0; precise float r = f[0] * zero + zero; f[1] = r;");
    assert_int_equal(test_occurrences(text, "NoContraction"), 2);
    test_assert_contains(optimized("", "f[1] = f[0] - f[0];"), "OpFSub");
}

TEST(a_negated_comparison_keeps_its_answer_for_nan)
{
    const char *body = "float x = uintBitsToFloat(u[0]); u[1] = !(x < 1.0) ? 7u : 8u;";
    test_assert_lacks(optimized("", body), "OpFOrdGreaterThanEqual");
    assert_result(compute_shader("", body), for_speed, 0x7fc00000, 7);
}

TEST(an_invariant_output_stops_inexact_rules)
{
    const char *source = "#version 450\ninvariant gl_Position; layout(location = 0) in vec4 p;\n"
                         "void main() { vec4 q = p * 3.0; gl_Position = q * 0.1; }";
    assert_int_equal(
        test_occurrences(test_spirv_dis(test_compile(test_glsl("vert", source), &for_speed)),
                         "OpVectorTimesScalar"),
        2);
}

TEST(non_uniform_survives_inlining)
{
    const char *text =
        optimized("layout(binding = 1) uniform sampler2D all[];\n"
                  "float look(uint k) { return textureLod(all[nonuniformEXT(k)], vec2(0), 0).x; }",
                  "f[0] = look(u[0]);");
    const char *sample = strstr(text, "OpImageSampleExplicitLod %v4float %");
    assert_non_null(sample);
    sample += strlen("OpImageSampleExplicitLod %v4float ");
    test_assert_contains(
        text, test_format("OpDecorate %.*s NonUniform", (int)strcspn(sample, " "), sample));
}

TEST(a_relaxed_operation_does_not_stand_for_a_full_one)
{
    const char *source = "#version 310 es\nlayout(location = 0) in mediump float x; "
                         "layout(location = 0) out highp vec2 o;\n"
                         "void main() { highp float y = x; o = vec2(x * x, y * y); }";
    assert_int_equal(
        test_occurrences(test_spirv_dis(test_compile(test_glsl("frag", source), &for_speed)),
                         "OpFMul"),
        2);
}

static const char constants[] =
    "layout(local_size_x_id = 3) in;\nlayout(constant_id = 0) const uint A = 2u;\n"
    "layout(constant_id = 1) const uint B = 2u;\nlayout(constant_id = 2) const bool ON = false;\n"
    "const uint SUM = A + B; shared uint room[SUM];";
static const char uses_constants[] =
    "room[u[0]] = A * 100u; barrier(); u[1] = room[u[0]] + B * 10u + uint(room.length());"
    "if (ON) u[2] = gl_WorkGroupSize.x;";

TEST(a_specialisation_constant_is_not_its_default)
{
    const char *text = optimized(constants, uses_constants);
    assert_int_equal(test_occurrences(text, "SpecId"), 4);
    test_assert_contains(text, "OpSelectionMerge");
}

TEST(setting_constants_resizes_arrays_and_drops_branches)
{
    rf_constant_value values[] = {{"A", "0x5"}, {"2", "false"}, {"3", NULL, 4}};
    rf_options options = {.optimizer = {values, TEST_COUNT(values)}};
    test_bytes spirv = compute_shader(constants, uses_constants);
    const char *text = test_spirv_dis(test_compile(spirv, &options));
    assert_int_equal(test_occurrences(text, "SpecId"), 1);
    test_assert_lacks(text, "OpSelectionMerge");
    options.optimizer.freeze_constants = true;
    text = test_spirv_dis(test_compile(spirv, &options));
    test_assert_contains(text, "OpTypeArray %uint %uint_7");
    test_assert_contains(text, "OpConstantComposite %v3uint %uint_4 %uint_1 %uint_1");
    test_assert_lacks(text, "OpSpecConstant");
    assert_result(spirv, options, 6, 527);
}

TEST(an_integer_constant_takes_a_whole_float)
{
    static const struct {
        rf_constant_value value;
        uint32_t expected;
    } cases[] = {
        {{"N", "4.0"}, 4},       {{"N", "1e3"}, 1000},
        {{"N", "-0.0"}, 0},      {{"N", "4294967295.0"}, UINT32_MAX},
        {{"S", "-3.0"}, 0U - 3}, {{"S", "-2147483648.0"}, 0x80000000},
        {{"ON", "1.0"}, 9},
    };
    test_bytes spirv = compute_shader(
        "layout(constant_id = 0) const uint N = 0u; layout(constant_id = 1) const int S = 0;"
        "layout(constant_id = 2) const bool ON = false;",
        "u[1] = ON ? 9u : N + uint(S);");
    for (size_t i = 0; i < TEST_COUNT(cases); i++)
        assert_result(spirv, (rf_options){.optimizer = {&cases[i].value, 1}}, 0, cases[i].expected);
    test_assert_contains(
        test_diagnose(rf_compile, spirv,
                      &(rf_options){.optimizer = {&(rf_constant_value){"S", "2147483648.0"}, 1}},
                      RF_BAD_OPTIONS),
        "32-bit signed integer");
}

TEST(wrong_constants_are_refused)
{
    static const struct {
        rf_constant_value value;
        const char *message;
    } cases[] = {
        {{"C", "1"}, "no specialisation constant is named 'C'"},
        {{"A", "-1"}, "'-1' is no value for the constant 'A'"},
        {{"A", "4294967296"}, "32-bit unsigned integer"},
        {{"A", "4.5"}, "'4.5' is no value"},
        {{"A", "-1.0"}, "'-1.0' is no value"},
        {{"A", "4294967296.0"}, "32-bit unsigned integer"},
        {{"A", "1e400"}, "'1e400' is no value"},
        {{"3", "0"}, "give the workgroup no invocations"},
        {{"ON", "yes"}, "'yes' is no value"},
        {{"A", "4294967294"}, "give an array no elements"},
    };
    test_bytes spirv = compute_shader(constants, uses_constants);
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        rf_options options = {.optimizer = {&cases[i].value, 1, .freeze_constants = true}};
        test_assert_contains(test_diagnose(rf_compile, spirv, &options, RF_BAD_OPTIONS),
                             cases[i].message);
    }
}

TEST(one_shader_yields_many_variants)
{
    test_bytes spirv = compute_shader(constants, uses_constants);
    rf_compiler *reader = rf_compiler_create(NULL);
    rf_shader *shader;
    rf_output out;
    assert_int_equal(rf_shader_create(reader, spirv.data, spirv.size, NULL, &shader, &out), RF_OK);
    rf_compiler_destroy(reader);
    for (uint64_t a = 1; a < 4; a++) {
        rf_constant_value value = {"A", NULL, a};
        rf_options options = {.optimize = RF_OPTIMIZE_SIZE,
                              .optimizer = {&value, 1, .strip_debug = a == 2}};
        test_bytes expected = test_succeed(rf_compile, spirv, &options);
        assert_int_equal(rf_compile_shader(test_compiler(), shader, &options, &out), RF_OK);
        test_assert_same((test_bytes){out.data, out.size}, expected);
    }
    rf_shader_destroy(shader);
}

TEST(unused_things_go_and_the_rest_keep_their_places)
{
    test_bytes spirv =
        compute_shader("layout(binding = 1) uniform A { float unused; };\n"
                       "layout(binding = 5) uniform B { mat4 skipped; uint wanted; };",
                       "u[1] = wanted;");
    const char *text = test_spirv_dis(test_compile(
        spirv, &(rf_options){.optimize = RF_OPTIMIZE_SIZE, .optimizer.strip_debug = true}));
    test_assert_contains(text, "Binding 5");
    test_assert_contains(text, " 0 Offset 64");
    test_assert_lacks(text, "Binding 1");
    test_assert_lacks(text, "OpName");
    text = test_spirv_dis(test_compile(
        spirv, &(rf_options){.optimize = RF_OPTIMIZE_SIZE, .optimizer.keep_unused = true}));
    test_assert_contains(text, "Binding 1");
    test_assert_contains(text, " 1 Offset 64");
}

TEST(the_ir_can_be_shown_after_a_pass)
{
    test_bytes spirv = compute_shader("", "uint x = 1u; while (x < u[0]) x *= 3u; u[1] = x;");
    rf_options options = {.optimizer.print_after = "promote"};
    test_assert_contains(test_diagnose(rf_compile, spirv, &options, RF_OK), "u32 = param 1u");
    options.optimizer.print_after = "promotion";
    test_assert_contains(test_diagnose(rf_compile, spirv, &options, RF_OK),
                         "no pass named 'promotion' ran");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(early_returns_become_arms_and_then_a_select),
        cmocka_unit_test(two_ifs_on_one_condition_become_one),
        cmocka_unit_test(an_array_indexed_at_run_time_leaves_its_struct),
        cmocka_unit_test(equal_constant_arrays_become_one_table),
        cmocka_unit_test(a_loop_value_is_constant_only_if_the_back_edge_agrees),
        cmocka_unit_test(dead_loop_values_go_and_the_others_keep_their_meaning),
        cmocka_unit_test(a_loop_or_a_switch_that_only_wraps_becomes_plain_code),
        cmocka_unit_test(an_index_that_folds_to_a_negative_constant_stays_valid),
        cmocka_unit_test(short_counted_loops_are_unrolled),
        cmocka_unit_test(what_a_branch_guards_is_not_speculated),
        cmocka_unit_test(derivatives_stay_on_their_side_of_a_branch),
        cmocka_unit_test(subgroup_operations_are_not_merged_across_a_branch),
        cmocka_unit_test(a_sampled_image_is_made_in_each_block_that_uses_it),
        cmocka_unit_test(a_non_uniform_sampled_image_is_made_in_each_block_too),
        cmocka_unit_test(a_function_that_discards_stays_out_of_a_continuing_part),
        cmocka_unit_test(loads_do_not_pass_what_may_change_them),
        cmocka_unit_test(a_call_that_reads_volatile_memory_stays_with_folding_off),
        cmocka_unit_test(precise_arithmetic_keeps_its_zeros),
        cmocka_unit_test(a_negated_comparison_keeps_its_answer_for_nan),
        cmocka_unit_test(an_invariant_output_stops_inexact_rules),
        cmocka_unit_test(non_uniform_survives_inlining),
        cmocka_unit_test(a_relaxed_operation_does_not_stand_for_a_full_one),
        cmocka_unit_test(a_specialisation_constant_is_not_its_default),
        cmocka_unit_test(setting_constants_resizes_arrays_and_drops_branches),
        cmocka_unit_test(an_integer_constant_takes_a_whole_float),
        cmocka_unit_test(wrong_constants_are_refused),
        cmocka_unit_test(one_shader_yields_many_variants),
        cmocka_unit_test(the_ir_can_be_shown_after_a_pass),
        cmocka_unit_test(unused_things_go_and_the_rest_keep_their_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
