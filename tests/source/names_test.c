/* The namer, and the names in GLSL. */
#include "glsl_round_trip.h"

static const char *glsl_with_names(const char *first, const char *second)
{
    const char *text = test_format("OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint "
                                   "Fragment %%main \"shade\" %%a %%b\n"
                                   "OpExecutionMode %%main OriginUpperLeft OpName %%a \"%s\" "
                                   "OpName %%b \"%s\" OpName %%x \"%s\" OpName %%main \"%s\"\n"
                                   "OpDecorate %%a Location 0 OpDecorate %%b Location 0 %%void = "
                                   "OpTypeVoid %%fn = OpTypeFunction %%void\n"
                                   "%%float = OpTypeFloat 32 %%in = OpTypePointer Input %%float "
                                   "%%out = OpTypePointer Output %%float\n"
                                   "%%a = OpVariable %%in Input %%b = OpVariable %%out Output "
                                   "%%main = OpFunction %%void None %%fn %%l = OpLabel\n"
                                   "%%v = OpLoad %%float %%a %%x = OpFMod %%float %%v %%v %%y = "
                                   "OpFAdd %%float %%x %%v %%z = OpFMul %%float %%y %%y\n"
                                   "OpStore %%b %%z OpReturn OpFunctionEnd",
                                   first, second, first, second);
    return checked_glsl("frag", test_spirv_as(text, "vulkan1.1"));
}

TEST(any_text_becomes_a_legal_name_of_its_own)
{
    static const struct {
        const char *first, *second, *input, *output;
    } cases[] = {
        {"colour", "colour", "colour", "colour_1"},
        {"", "", "in_0", "out_0"},
        {"float", "mod", "float_", "mod_"},
        {"vec3", "i16vec2", "vec3_", "i16vec2_"},
        {"main", "main_", "main_", "main_1"},
        {"gl_Position", "GL_ES", "_gl_Position", "_GL_ES"},
        {"a__b", "in.var.COLOR0", "a_b", "in_var_COLOR0"},
        {"2d", "_1", "_2d", "out_value"},
        {"x; void f() {} //", "\xe8\x89\xb2", "x_void_f", "out_value"},
        {"line\nbreak", "__LINE__", "line_break", "_LINE_"},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        const char *text = glsl_with_names(cases[i].first, cases[i].second);
        test_assert_contains(text, test_format("in float %s;", cases[i].input));
        test_assert_contains(text, test_format("out float %s;", cases[i].output));
    }
}

TEST(a_long_name_is_cut_and_stays_distinct)
{
    char *name = memset(test_allocate(5000), 'n', 4999);
    const char *text = glsl_with_names(name, name);
    test_assert_contains(text, test_format(" %.200s;", name));
    test_assert_contains(text, test_format(" %.200s_1;", name));
}

TEST(a_name_is_mended_alike_at_every_length)
{
    const char *stem = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (int length = 13; length <= 34; length += length == 18 ? 11 : 1) {
        const char *text = glsl_with_names(test_format("%.*s._x", length, stem),
                                           test_format("%.*s.y(vf4;", length, stem));
        test_assert_contains(text, test_format("in float %.*s_x;", length, stem));
        test_assert_contains(text, test_format("out float %.*s_y;", length, stem));
    }
}

TEST(a_name_is_free_again_after_its_scope)
{
    const char *text = glsl_again(
        "comp", GLSL_KERNEL "void main() { for (int i = 0; i < 4; i++) data[i] = i;"
                            "for (int i = 4; i < 8; i++) for (int j = 0; j < i; j++) data[j]++; }");
    assert_int_equal(test_occurrences(text, "for (int i = "), 2);
}

TEST(a_helper_does_not_take_the_users_name)
{
    const char *source =
        "#version 450\nlayout(location = 0) flat in int modulo; layout(location = 0) out int o;"
        "void main() { o = modulo % 3; }";
    const char *text = test_compile(test_glsl("frag", source),
                                    &(rf_options){.to = RF_FORMAT_GLSL, .glsl.version = 330})
                           .data;
    test_assert_contains(text, "o = modulo_1(modulo, 3);");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_text_becomes_a_legal_name_of_its_own),
        cmocka_unit_test(a_long_name_is_cut_and_stays_distinct),
        cmocka_unit_test(a_name_is_mended_alike_at_every_length),
        cmocka_unit_test(a_name_is_free_again_after_its_scope),
        cmocka_unit_test(a_helper_does_not_take_the_users_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
