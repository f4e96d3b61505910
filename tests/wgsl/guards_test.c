/* Each guard is there when it is needed, and gone when it is needless or switched off. */
#include "support.h"

static const char *translated(const char *body, rf_wgsl_options switches)
{
    const char *program = test_format(
        "struct Data { x: u32, n: i32, f: f32, eight: array<u32, 8>, rest: array<u32> }"
        "@group(0) @binding(0) var<storage, read_write> d: Data; var<workgroup> w: array<u32, 8>;"
        "@compute @workgroup_size(8) fn main(@builtin(local_invocation_id) id: vec3u) { let x = "
        "d.x; let n = d.n; %s }",
        body);
    return test_spirv_dis(
        test_compile(test_text(program), &(rf_options){RF_FORMAT_WGSL, .wgsl = switches}));
}

TEST(each_guard_has_its_switch)
{
    static const struct {
        const char *body, *guard;
        rf_wgsl_options off;
    } rows[] = {
        {"d.x = d.eight[x];", "UMin", {.unchecked_bounds = true}},
        {"d.x = d.rest[n];", "OpArrayLength", {.unchecked_bounds = true}},
        {"d.x = 5 / x;", "UMax", {.unchecked_division = true}},
        {"d.n = 5 % n;", "OpSelect", {.unchecked_division = true}},
        {"d.x = 5u << x;", "OpBitwiseAnd", {.unchecked_shifts = true}},
        {"d.x = u32(d.f);", "FClamp", {.unchecked_conversions = true}},
        {"var a: array<u32, 9>; a[x & 7] = 1; d.x = a[n & 7];",
         "OpConstantNull",
         {.uninitialized_variables = true}},
        {"d.x = w[0];", "OpControlBarrier", {.uninitialized_workgroup = true}},
        {"while d.x > 0 { d.x = d.eight[0]; }", "loop_limit", {.unbounded_loops = true}},
    };
    for (size_t i = 0; i < TEST_COUNT(rows); i++) {
        test_assert_contains(translated(rows[i].body, (rf_wgsl_options){0}), rows[i].guard);
        test_assert_lacks(translated(rows[i].body, rows[i].off), rows[i].guard);
    }
}

static void assert_guards(const char *guard, size_t count, const char *const *bodies)
{
    for (; *bodies; bodies++)
        if (test_occurrences(translated(*bodies, (rf_wgsl_options){0}), guard) != count)
            test_fail("'%s' should have %zu of %s", *bodies, count, guard);
}

#define ASSERT_GUARDS(guard, count, ...)                                                           \
    assert_guards(guard, count, (const char *const[]){__VA_ARGS__, NULL})

TEST(an_index_that_must_fit_is_not_clamped)
{
    ASSERT_GUARDS("UMin", 0, "d.x = d.eight[x % 8];", "d.x = d.eight[(x & 3) * 2 + 1];",
                  "d.x = d.eight[x >> 29];", "d.x = d.eight[id.x];",
                  "d.x = d.eight[clamp(n, 0, 7)];", "if x < 8 { d.x = d.eight[x]; }",
                  "if x > 7 { return; } d.x = d.eight[x];",
                  "for (var i = 0; i < 8; i++) { d.eight[i] = x; }");
    ASSERT_GUARDS("UMin", 1, "d.x = d.eight[x % 9];", "d.x = d.eight[n % 8];",
                  "d.x = d.eight[id.x + 1];", "d.x = d.eight[min(n, 7)];",
                  "if x <= 8 { d.x = d.eight[x]; }", "if n < 8 { d.x = d.eight[n]; }",
                  "if x < 8 { d.n = 1; } d.x = d.eight[x];",
                  "for (var i = 0; i < 8; i++) { d.eight[i] = x; i -= n; }",
                  "for (var i = -1; i < 8; i++) { d.eight[i] = x; }");
}

TEST(a_guard_that_is_written_out_is_not_repeated)
{
    ASSERT_GUARDS("UMin", 1, "d.x = d.eight[min(x, 7)];",
                  "d.x = d.rest[min(x, arrayLength(&d.rest) - 1)];");
    ASSERT_GUARDS("UMax", 1, "d.x = 5 / max(x, 1);");
    ASSERT_GUARDS(
        "OpSelect", 1,
        "let m = i32(x); d.n = m / select(n, 1, (n == 0) | ((m == -2147483648) & (n == -1)));");
    ASSERT_GUARDS("OpBitwiseAnd", 1, "d.x = 5u << (x & 31);");
    ASSERT_GUARDS("FClamp", 1, "d.x = u32(clamp(d.f, 0, 255));");
}

TEST(a_loop_that_must_end_is_not_bounded)
{
    ASSERT_GUARDS(
        "\"loop.limit\"", 0, "for (var i = 0; i < n; i++) { d.x++; }",
        "for (var i = n; i >= 0; i--) { d.x++; }", "for (var i = x; i < 100; i += 4) { d.x++; }",
        "for (var i = 0u; i != x; i += 3) { d.x++; }", "for (var i = x; i > 0; i >>= 1) { d.x++; }",
        "var i = 0; while i < n && d.x > 0 { i++; d.f += 1; }",
        "var i = 0; loop { d.x++; continuing { i++; break if i >= n; } }",
        "var i = 0; loop { if i > 9 { return; } i++; d.x++; }");
    ASSERT_GUARDS(
        "\"loop.limit\"", 1, "for (var i = 0; i <= n; i++) { d.x++; }",
        "for (var i = x; i >= 0; i--) { d.x++; if d.n > 0 { break; } }",
        "for (var i = 0u; i < x; i += 2) { d.x++; }", "for (var i = 0u; i != x; i += 2) { d.x++; }",
        "for (var i = 0; i < 9; i++) { i -= d.n; d.x++; }",
        "var i = 0; while i < n || d.x > 0 { i++; d.f += 1; }",
        "var i = 0; while i < n { d.f += 1; if d.x > 0 { continue; } i++; }",
        "for (var i = 0;; i++) { d.f += 1; if d.x > 0 { continue; } if i > 9 { break; } }");
}

TEST(guards_do_not_pile_up_through_wgsl_and_back)
{
    const char *const guards[] = {"UMin",
                                  "UMax",
                                  "OpSelect",
                                  "OpBitwiseAnd",
                                  "FClamp",
                                  "OpControlBarrier",
                                  "OpBranchConditional"};
    test_bytes spirv = test_compile(
        test_text(
            "@group(0) @binding(0) var<storage, read_write> d: array<u32>; @group(0) @binding(1) "
            "var t: texture_2d_array<f32>;"
            "var<workgroup> w: array<u32, 99>; @compute @workgroup_size(8) fn main() { let x = "
            "d[0]; let n = i32(d[x]);"
            "  while d[1] > 0 { d[1] = w[n] / x + u32(n % i32(x)) + (x << d[2]) + extractBits(x, "
            "x, d[3]) +"
            "    u32(textureLoad(t, vec2(n), x, 0).x + textureLoad(t, vec2(x), n, n).x); } }"),
        NULL);
    const char *first = test_spirv_dis(spirv);
    for (int trip = 0; trip < 2; trip++) {
        spirv = test_compile(test_compile(spirv, &(rf_options){.to = RF_FORMAT_WGSL}), NULL);
        const char *again = test_spirv_dis(spirv);
        for (size_t i = 0; i < TEST_COUNT(guards); i++)
            if (!strstr(first, guards[i]) ||
                test_occurrences(again, guards[i]) != test_occurrences(first, guards[i]))
                test_fail("%s differs in number:\n%s\n%s", guards[i], first, again);
    }
}

TEST(discard_demotes_unless_it_is_to_kill)
{
    test_bytes program = test_text("@fragment fn main() { discard; }");
    test_assert_contains(test_spirv_dis(test_compile(program, NULL)), "OpDemoteToHelperInvocation");
    test_assert_contains(
        test_spirv_dis(test_compile(program, &(rf_options){.wgsl.discard_kills = true})), "OpKill");
}

TEST(an_override_needs_a_value_that_fits)
{
    test_bytes program = test_text("override n: u32; var<private> p = 8 / n; @fragment fn main() { "
                                   "_ = p; } @fragment fn other() {}");
    const char *const values[][2] = {{"-1", "cannot be set to '-1'"},
                                     {"1.5", "cannot be set to '1.5'"},
                                     {"x", "cannot be set to 'x'"}};
    test_assert_contains(test_diagnose(rf_compile, program, NULL, RF_UNSUPPORTED),
                         "1:10: error: the override 'n' has no default");
    test_compile(program, &(rf_options){.entry_point = "other"});
    test_assert_contains(
        test_spirv_dis(test_compile(program, &(rf_options){.wgsl.unset_overrides = true})),
        "SpecId 0");
    for (size_t i = 0; i < TEST_COUNT(values); i++)
        test_assert_contains(
            test_diagnose(rf_compile, program,
                          &(rf_options){.optimizer = {&(rf_constant_value){"n", values[i][0]}, 1}},
                          RF_BAD_OPTIONS),
            values[i][1]);
    test_assert_contains(
        test_diagnose(rf_compile, program,
                      &(rf_options){.optimizer = {&(rf_constant_value){"n", "0"}, 1}}, RF_INVALID),
        "division by zero");
}

TEST(a_size_that_cannot_be_specialised_fixes_its_overrides)
{
    test_bytes program = test_text("override side = 16.0; override half = sqrt(side); @compute "
                                   "@workgroup_size(u32(half)) fn main() {}");
    test_assert_contains(test_diagnose(rf_compile, program, NULL, RF_OK),
                         "warning: the override 'side' is fixed at its default");
    test_assert_contains(test_spirv_dis(test_compile(program, NULL)), "LocalSize 4 1 1");
}

TEST(what_vulkan_cannot_take_is_refused)
{
    test_bytes program = test_text(
        "enable subgroups; @compute @workgroup_size(1) fn main() { _ = subgroupAdd(1); }");
    test_assert_contains(test_diagnose(rf_compile, program,
                                       &(rf_options){.environment = RF_ENVIRONMENT_VULKAN_1_0},
                                       RF_UNSUPPORTED),
                         "Vulkan 1.1");
    test_assert_contains(test_diagnose(rf_compile, test_text("fn f() {}"), NULL, RF_UNSUPPORTED),
                         "needs an entry point");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_guard_has_its_switch),
        cmocka_unit_test(an_index_that_must_fit_is_not_clamped),
        cmocka_unit_test(a_guard_that_is_written_out_is_not_repeated),
        cmocka_unit_test(a_loop_that_must_end_is_not_bounded),
        cmocka_unit_test(guards_do_not_pile_up_through_wgsl_and_back),
        cmocka_unit_test(discard_demotes_unless_it_is_to_kill),
        cmocka_unit_test(an_override_needs_a_value_that_fits),
        cmocka_unit_test(a_size_that_cannot_be_specialised_fixes_its_overrides),
        cmocka_unit_test(what_vulkan_cannot_take_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
