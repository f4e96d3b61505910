/* Verdicts on WGSL, their messages, and the limits. tests/judged/wgsl-dawn holds the same verdicts
 * to Tint's. */
#include "support.h"

static const rf_options as_wgsl = {.from = RF_FORMAT_WGSL};

/* The next line that is no comment, or null. */
static char *next_case(const char **rest)
{
    while (**rest) {
        const char *line = *rest;
        size_t length = strcspn(line, "\n");
        *rest += length + 1;
        if (*line != '#')
            return test_format("%.*s", (int)length, line);
    }
    return NULL;
}

TEST(valid_programs_are_accepted)
{
    const char *rest = test_read("tests/wgsl/valid.txt").data;
    for (const char *program; (program = next_case(&rest));)
        test_assert_lacks(test_diagnose(rf_validate, test_text(program), &as_wgsl, RF_OK), "error");
}

TEST(an_error_has_its_place_and_its_cause)
{
    const char *rest = test_read("tests/wgsl/invalid.txt").data;
    for (char *cause; (cause = next_case(&rest));) {
        char *marked = strstr(cause, " <= ");
        *marked = '\0';
        marked += strlen(" <= ");
        int before = (int)strcspn(marked, "$");
        const char *program = test_format("%.*s%s", before, marked, marked + before + 1);
        const char *said = test_diagnose(rf_validate, test_text(program), &as_wgsl, RF_INVALID);
        if (!strstr(said, test_format("1:%d: error: ", before + 1)) || !strstr(said, cause))
            test_fail("%s\ngives %s", marked, said);
    }
}

TEST(a_filter_sets_the_severity)
{
    const char *program = "diagnostic(%s, derivative_uniformity);\n"
                          "@fragment fn f(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }";
    const char *const severities[][2] = {{"warning", "2:54: warning: 'dpdx'"},
                                         {"info", "2:54: note: 'dpdx'"}};
    for (size_t i = 0; i < TEST_COUNT(severities); i++)
        test_assert_contains(test_diagnose(rf_validate,
                                           test_text(test_format(program, severities[i][0])),
                                           &as_wgsl, RF_OK),
                             severities[i][1]);
    assert_string_equal(
        test_diagnose(rf_validate, test_text(test_format(program, "off")), &as_wgsl, RF_OK), "");
}

TEST(a_note_shows_the_branch_that_is_not_uniform)
{
    const char *program = "@group(0) @binding(0) var<uniform> u: f32;\n"
                          "@fragment fn f(@location(0) x: f32) {\n"
                          "  if x > 1 { }\n"
                          "  if x > 2 { return; }\n"
                          "  if u > 3 { _ = dpdx(x); }\n}";
    const char *said = test_diagnose(rf_validate, test_text(program), &as_wgsl, RF_INVALID);
    test_assert_contains(said, "4:8: note: control flow divides");
    test_assert_contains(said, "2:29: note: it depends on 'x'");
}

TEST(lines_are_counted_however_they_end)
{
    const char *const ends[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < TEST_COUNT(ends); i++) {
        const char *program = test_format("const a = 1;%s%sconst b = c;", ends[i], ends[i]);
        test_assert_contains(test_diagnose(rf_validate, test_text(program), &as_wgsl, RF_INVALID),
                             "3:11: error");
    }
}

TEST(every_kind_of_blank_and_line_break_is_one)
{
    test_succeed(rf_validate,
                 test_text("const\t\v\f\r\n\xc2\x85\xe2\x80\x8e\xe2\x80\xa8 a = 1; // \xe2\x80\xa9 "
                           "const b = a; const_assert b == 1;"),
                 &as_wgsl);
    test_assert_contains(
        test_diagnose(rf_validate, test_text("// \xe2\x80\xa9 ?"), &as_wgsl, RF_INVALID),
        "invalid character '?'");
    test_assert_contains(
        test_diagnose(rf_validate, test_text("const a\xc3 = 1;"), &as_wgsl, RF_INVALID),
        "not valid UTF-8");
    test_assert_contains(test_diagnose(rf_validate, test_keep("/* \0 */", 7), &as_wgsl, RF_INVALID),
                         "U+0000");
}

static const char *repeated(const char *text, size_t count)
{
    size_t length = strlen(text);
    char *all = test_allocate(length * count + 1);
    for (size_t i = 0; i < count; i++)
        memcpy(all + i * length, text, length);
    return all;
}

/* The lexer takes 64 bytes at a time. Each assertion is false or refused if a token is misread. */
TEST(tokens_are_the_same_wherever_a_block_ends)
{
    const char *name = repeated("long_", 27), *zeros = repeated("0", 70);
    const char *program = test_format(
        "const %sa=1.5e+1-.5e-1*1e2;const %sb=0x1e+2;const_assert %sa==10&&%sb==32;"
        "/* %s /*/ */**/const v=array<vec2<i32>,2>(vec2(8>>1),vec2(1<<3));// %s\n\t// /*\n"
        "const é1=v[1];const_assert é1.x>=v[0].y--4;const_assert 1.%s1==1.&&0.1+0.2>0.3;"
        "fn f(){var a:vec2<u32>=vec2();a.x>>=1u;a.y++;}//",
        name, name, name, name, name, name, zeros);
    for (size_t shift = 0; shift <= 64; shift++)
        test_succeed(rf_validate, test_text(test_format("%s%s", repeated(" ", shift), program)),
                     &as_wgsl);
}

static test_bytes nested_program(const char *const form[4], size_t depth)
{
    return test_text(test_format(
        "@group(0) @binding(0) var<storage, read_write> x: u32; fn g(y: u32) -> u32 { return y; }"
        "@compute @workgroup_size(1) fn main() { %s%s%s%s; }",
        form[0], repeated(form[1], depth), form[2], repeated(form[3], depth)));
}

TEST(nesting_is_compiled_up_to_a_limit)
{
    const char *const forms[][4] = {
        {"x = ", "(", "x", ")"},
        {"x = ", "g(", "x", ")"},
        {"x = ", "~", "x", ""},
        {"x = ", "x + ", "x", ""},
        {"", "if x > 0 {", "x++;", "}"},
        {"", "if x == 1 { x = 2; } else ", "{}", ""},
        {"var v: ", "array<", "u32", ", 1>"},
    };
    for (size_t i = 0; i < TEST_COUNT(forms); i++) {
        test_succeed(rf_compile, nested_program(forms[i], 230), &as_wgsl);
        test_assert_contains(
            test_diagnose(rf_compile, nested_program(forms[i], 5000), &as_wgsl, RF_LIMIT),
            "past the limit");
    }
}

TEST(what_would_double_with_each_line_is_refused)
{
    const char *program =
        "struct S0 { a: u32 } @group(0) @binding(0) var<storage, read_write> s: S25;"
        "@compute @workgroup_size(1) fn main() { s = S25(); }";
    for (int i = 0; i < 25; i++)
        program = test_format("%s struct S%d { a: S%d, b: S%d }", program, i + 1, i, i);
    test_assert_contains(test_diagnose(rf_compile, test_text(program), &as_wgsl, RF_LIMIT),
                         "'main' grows past the limit");
}

TEST(a_long_chain_of_declarations_needs_no_deep_stack)
{
    enum { LINKS = 5000, LINK_SIZE = 100 };
    char *program = test_allocate((size_t)LINKS * LINK_SIZE), *end = program;
    for (int i = 1; i < LINKS; i++)
        end += snprintf(end, LINK_SIZE,
                        "override o%d = o%d + c%d; const c%d = c%d; fn f%d() { f%d(); }", i - 1, i,
                        i, i - 1, i, i - 1, i);
    test_succeed(
        rf_compile,
        test_text(test_format(
            "%s override o%d = 1; const c%d = 1; fn f%d() {} var<workgroup> w: array<u32, o0>;"
            "@compute @workgroup_size(1) fn main() { f0(); w[0] = 1; }",
            program, LINKS - 1, LINKS - 1, LINKS - 1)),
        &as_wgsl);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_programs_are_accepted),
        cmocka_unit_test(an_error_has_its_place_and_its_cause),
        cmocka_unit_test(a_filter_sets_the_severity),
        cmocka_unit_test(a_note_shows_the_branch_that_is_not_uniform),
        cmocka_unit_test(lines_are_counted_however_they_end),
        cmocka_unit_test(every_kind_of_blank_and_line_break_is_one),
        cmocka_unit_test(tokens_are_the_same_wherever_a_block_ends),
        cmocka_unit_test(nesting_is_compiled_up_to_a_limit),
        cmocka_unit_test(what_would_double_with_each_line_is_refused),
        cmocka_unit_test(a_long_chain_of_declarations_needs_no_deep_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
