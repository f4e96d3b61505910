/* SPIR-V to WGSL. Each shader in wgsl/ says what its text has and lacks, and a kernel what it
 * gives. The text is read back and run. tests/judged/wgsl-out holds the same shaders to Dawn. */
#include "support.h"

#include <math.h>
#include <stdlib.h>

enum { WORDS = 64, SIDE = 4, SAMPLER_OFFSET = 500 };

static const rf_optimize_level levels[] = {RF_OPTIMIZE_DEFAULT, RF_OPTIMIZE_NONE,
                                           RF_OPTIMIZE_SPEED};

static const char *wgsl_with(test_bytes input, rf_options options)
{
    options.to = RF_FORMAT_WGSL;
    return test_compile(input, &options).data;
}

static const char *wgsl_of(test_bytes input)
{
    return wgsl_with(input, (rf_options){0});
}

static test_bytes spirv_of(const char *wgsl)
{
    return test_compile(test_text(wgsl), &(rf_options){.from = RF_FORMAT_WGSL});
}

static void check_remarks(const char *source, const char *marker, const char *text,
                          void (*check)(const char *, const char *))
{
    for (const char *at = source; (at = strstr(at, marker));) {
        at += strlen(marker);
        check(text, test_format("%.*s", (int)strcspn(at, "\n"), at));
    }
}

/* The shader's SPIR-V, once its text has been checked. */
static test_bytes checked_shader(const char *name)
{
    const char *source = test_read(test_format("tests/source/wgsl/%s", name)).data;
    test_bytes spirv = test_glsl(strchr(name, '.') + 1, source);
    const char *text = wgsl_of(spirv);
    check_remarks(source, "// has: ", text, test_assert_contains);
    check_remarks(source, "// lacks: ", text, test_assert_lacks);
    spirv_of(text);
    return spirv;
}

/* Both buffers count up from zero: binding 0 in integers, and binding 1 in floats. */
static void check_results(test_bytes spirv, const char *name, const char *route)
{
    int32_t words[WORDS];
    float floats[WORDS];
    for (int i = 0; i < WORDS; i++)
        floats[i] = (float)(words[i] = i);
    gpu_resource buffers[] = {
        {.data = words, .size = sizeof words},
        {GPU_UNIFORM_BUFFER, .binding = 1, .data = floats, .size = sizeof floats}};
    test_execute(&(gpu_job){buffers, 2, .compute = test_shader(spirv)});
    const char *source = test_read(test_format("tests/source/wgsl/%s", name)).data;
    char *at = strstr(source, "// gives:") + strlen("// gives:");
    for (int i = 0; *at != '\n'; i++) {
        long expected = strtol(at, &at, 10);
        if (words[i] != expected)
            test_fail("%s, %s: word %d is %d, not %ld", name, route, i, words[i], expected);
    }
}

TEST(kernels_give_their_stored_values)
{
    const char *const names[] = {"std140",      "scalar",   "padding",   "atomics", "control",
                                 "integers",    "floats",   "constants", "calls",   "names",
                                 "specialized", "products", "transposes"};
    for (size_t i = 0; i < TEST_COUNT(names); i++) {
        const char *name = test_format("%s.comp", names[i]);
        test_bytes spirv = checked_shader(name);
        check_results(spirv, name, "as it is");
        for (size_t j = 0; j < TEST_COUNT(levels); j++) {
            const char *text = wgsl_with(spirv, (rf_options){.optimize = levels[j]});
            check_results(spirv_of(text), name, text);
        }
    }
}

/* Bindings 0 to 2 are a picture, an array of two, and a shadow map. */
static const float *picture_from(test_bytes spirv, bool is_split)
{
    static float texels[2 * SIDE * SIDE * 4], depths[SIDE * SIDE];
    for (size_t i = 0; i < TEST_COUNT(texels); i++) {
        texels[i] = (float)i;
        depths[i % TEST_COUNT(depths)] = (float)(i * 7 % 16) / 16 + 0.01F;
    }
    gpu_resource resources[6] = {
        {.data = texels, .size = sizeof texels / 2},
        {.data = texels, .size = sizeof texels, .shape = GPU_2D_ARRAY, .layers = 2},
        {.data = depths,
         .size = sizeof depths,
         .format = VK_FORMAT_D32_SFLOAT,
         .compare = VK_COMPARE_OP_LESS}};
    for (uint32_t i = 0; i < 3; i++) {
        resources[i].kind = is_split ? GPU_SAMPLED_IMAGE : GPU_COMBINED_IMAGE;
        resources[i].binding = i;
        resources[i].width = resources[i].height = SIDE;
        resources[3 + i] = (gpu_resource){GPU_SAMPLER, .binding = SAMPLER_OFFSET + i,
                                          .compare = resources[i].compare};
    }
    return test_draw((gpu_job){resources, is_split ? 6 : 3, .pixel = test_shader(spirv),
                               .width = SIDE, .height = SIDE});
}

TEST(fragment_shaders_draw_the_same_picture)
{
    const char *const names[] = {"textures.frag", "divergent.frag", "uniform.frag"};
    for (size_t i = 0; i < TEST_COUNT(names); i++) {
        test_bytes spirv = checked_shader(names[i]);
        const float *expected = picture_from(spirv, false);
        const float *found = picture_from(spirv_of(wgsl_of(spirv)), true);
        assert_true(expected[4] != 0);
        for (size_t j = 0; j < (size_t)SIDE * SIDE * 4; j++)
            if (!(fabsf(found[j] - expected[j]) < 0.01F))
                test_fail("%s: number %zu is %g, not %g", names[i], j, found[j], expected[j]);
    }
}

TEST(a_vertex_shader_keeps_its_interface)
{
    test_bytes spirv = checked_shader("interface.vert");
    rf_options placed = {.wgsl_out = {.places_push_constants = true, .push_group = 2}};
    test_assert_contains(wgsl_with(spirv, placed), "@group(2) @binding(0) var<uniform> push");
    test_assert_contains(wgsl_with(spirv, (rf_options){.wgsl_out.immediates = true}),
                         "\nvar<immediate> push");
}

TEST(added_bindings_follow_the_rule_and_are_reported)
{
    test_bytes spirv = test_glsl(
        "frag", "#version 450\nlayout(set = 1, binding = 0) uniform sampler2D pair;"
                "layout(set = 1, binding = 4) uniform texture2D t;"
                "layout(set = 1, binding = 4) uniform sampler s;"
                "layout(push_constant) uniform P { vec2 at; } p; layout(location = 0) out vec4 c;"
                "void main() { c = texture(pair, p.at) + texture(sampler2D(t, s), p.at); }");
    rf_options options = {.to = RF_FORMAT_WGSL, .reflect = true, .wgsl_out.sampler_offset = 4};
    rf_output out;
    assert_int_equal(rf_compile(test_compiler(), spirv.data, spirv.size, &options, &out), RF_OK);
    const char *slots = "";
    for (size_t i = 0; i < out.reflection->slot_count; i++) {
        const rf_reflected_slot *slot = &out.reflection->slots[i];
        slots = test_format("%s %s=%u:%u", slots, slot->name, slot->set, slot->index);
    }
    const char *const expected[] = {" pair=1:0", " pair_sampler=1:5", " t=1:4", " s=1:8",
                                    " p=0:499"};
    assert_int_equal(out.reflection->slot_count, TEST_COUNT(expected));
    for (size_t i = 0; i < TEST_COUNT(expected); i++)
        test_assert_contains(slots, expected[i]);
}

TEST(members_out_of_order_and_signed_atomics_on_unsigned_memory)
{
    test_bytes kernel = test_spirv_as(
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %f \"main\"\n"
        "OpEntryPoint GLCompute %f \"twin\" OpExecutionMode %f LocalSize 1 1 1\n"
        "OpMemberDecorate %S 0 Offset 8 OpMemberDecorate %S 1 Offset 4 OpDecorate %B Block\n"
        "OpMemberDecorate %B 0 Offset 0 OpMemberDecorate %B 1 Offset 16\n"
        "OpDecorate %b DescriptorSet 0 OpDecorate %b Binding 0\n"
        "%void = OpTypeVoid %fn = OpTypeFunction %void %u = OpTypeInt 32 0 %S = OpTypeStruct %u "
        "%u\n"
        "%B = OpTypeStruct %S %u %pB = OpTypePointer StorageBuffer %B\n"
        "%pS = OpTypePointer StorageBuffer %S %pu = OpTypePointer StorageBuffer %u\n"
        "%b = OpVariable %pB StorageBuffer %0 = OpConstant %u 0 %1 = OpConstant %u 1\n"
        "%minus = OpConstant %u 0xffffffff %f = OpFunction %void None %fn %l = OpLabel\n"
        "%a = OpAccessChain %pu %b %1 %old = OpAtomicSMin %u %a %1 %0 %minus\n"
        "%s = OpCompositeConstruct %S %old %1 %p = OpAccessChain %pS %b %0 OpStore %p %s\n"
        "OpReturn OpFunctionEnd",
        "vulkan1.1");
    const char *text = wgsl_of(kernel);
    int32_t data[] = {9, 9, 9, 9, 7};
    test_dispatch(spirv_of(text), 1, data, sizeof data);
    assert_memory_equal(data, ((int32_t[]){9, 1, 7, 9, -1}), sizeof data);
    test_assert_contains(text, "fn twin()");
}

TEST(a_debug_print_is_left_out_with_a_warning)
{
    test_bytes shader = test_glsl("comp", "#version 460\n#extension GL_EXT_debug_printf : require\n"
                                          "void main() { debugPrintfEXT(\"x\"); }");
    test_assert_contains(
        test_diagnose(rf_compile, shader, &(rf_options){.to = RF_FORMAT_WGSL}, RF_OK),
        "debugPrintf is left out of WGSL");
}

TEST(what_webgpu_lacks_is_refused)
{
    static const char *const cases[][3] = {
        {"vert", "void main() { gl_PointSize = 2; }", "no point size but 1"},
        {"vert", "void main() { gl_CullDistance[0] = 1; }", "no CullDistance output"},
        {"vert", "layout(binding = 0) buffer B { int n; }; void main() { n = 1; }",
         "cannot write buffers"},
        {"geom", "layout(points) in; layout(points, max_vertices = 1) out; void main() {}",
         "no Geometry stage"},
        {"comp", "shared double d; void main() { d = 1; }", "64-bit floats"},
        {"comp",
         "layout(binding = 0, r32i) uniform iimage2D i; void main() { imageAtomicAdd(i, ivec2(0), "
         "1); }",
         "atomics only for integers in buffers"},
        {"frag",
         "layout(binding = 0) uniform sampler2D t[2]; void main() { gl_FragDepth = texture(t[1], "
         "vec2(0)).x; }",
         "no arrays of resources"},
        {"frag",
         "layout(binding = 0) uniform sampler2DShadow t; void main() { gl_FragDepth = "
         "textureLod(t, vec3(0), 1); }",
         "a level other than 0"},
        {"frag", "layout(early_fragment_tests) in; void main() { discard; }",
         "no EarlyFragmentTests mode"}};
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        test_bytes spirv = test_glsl(cases[i][0], test_format("#version 450\n%s", cases[i][1]));
        test_assert_contains(
            test_diagnose(rf_compile, spirv, &(rf_options){.to = RF_FORMAT_WGSL}, RF_UNSUPPORTED),
            cases[i][2]);
    }
}

TEST(a_discard_that_ends_a_loop_also_returns)
{
    const char *text = wgsl_of(test_glsl(
        "frag", "#version 450\nlayout(location = 0) in float x;\n"
                "layout(location = 0) out float y;\n"
                "void main() { for (y = 0;; y++) { if (y > x) discard; if (y == 0.5) break; } }"));
    test_assert_contains(text, "discard;\n            return ");
}

/* WGSL to SPIR-V to WGSL. */

static const char *round_trip(const char *wgsl)
{
    return wgsl_of(spirv_of(wgsl));
}

TEST(loops_keep_their_form)
{
    const char *program =
        "@group(0) @binding(0) var<storage, read_write> v: array<i32, 4>;\n"
        "fn uncalled() { var j = 0; for (var i = 0; i < 5 && j < 10; i++) { j = i * 30; } }\n"
        "@compute @workgroup_size(1) fn main() {\n"
        "    loop { v[0]++; continuing { break if v[0] > v[1]; } } }";
    const char *text = round_trip(round_trip(program));
    test_assert_contains(text, "i < 5 && j < 10; i++) {");
    test_assert_contains(text, "break if ");
    test_assert_lacks(text, "break;");
    rf_options unbounded = {
        .from = RF_FORMAT_WGSL, .entry_point = "main", .wgsl.unbounded_loops = true};
    const char *listing = test_spirv_dis(test_compile(test_text(text), &unbounded));
    assert_int_equal(test_occurrences(listing, "OpBranchConditional"), 1);
    test_assert_lacks(listing, "OpSelectionMerge");
}

TEST(a_second_round_trip_adds_nothing)
{
    const char *once = round_trip(test_read("tests/source/wgsl/guards.wgsl").data);
    const char *twice = round_trip(once);
    test_assert_contains(once, "v[1] / v[2]");
    test_assert_lacks(once, "& 31");
    assert_string_equal(twice, once);
}

TEST(outputs_gain_no_lines_on_a_second_round_trip)
{
    static const char *const programs[] = {
        "enable clip_distances;"
        "struct Out { @builtin(position) at: vec4f, @builtin(clip_distances) clip: array<f32, 1> }"
        "@vertex fn v(@location(0) x: f32) -> Out { return Out(vec4(x), array(x * 2 + 1)); }",
        "@fragment fn f(@builtin(sample_mask) mask: u32) -> @builtin(sample_mask) u32 {"
        "    return mask & 5; }",
        "struct Out { @location(0) color: vec4f, @builtin(sample_mask) kept: u32 }"
        "@fragment fn f(@builtin(sample_mask) mask: u32) -> Out {"
        "    return Out(vec4(f32(mask)), mask & 5); }",
        "struct Out { @builtin(position) at: vec4f, @location(0) uv: vec2f }"
        "@vertex fn v(@location(0) x: f32) -> Out {"
        "    var out: Out; out.at = vec4(x); out.uv = vec2(x + 1); return out; }"};
    for (size_t i = 0; i < sizeof programs / sizeof *programs; i++) {
        const char *once = round_trip(programs[i]);
        test_assert_lacks(once, "array(mask)");
        assert_int_equal(test_occurrences(round_trip(once), ";"), test_occurrences(once, ";"));
    }
}

TEST(wgsl_keeps_what_its_host_relies_on)
{
    const char *text = wgsl_of(
        test_text("override größe: u32; @id(7) override scale = 2.0; var<immediate> pushed: f32;\n"
                  "@group(0) @binding(0) var idle: texture_storage_2d<rgba8unorm, read_write>;\n"
                  "@group(0) @binding(1) var depths: texture_depth_2d;\n"
                  "@fragment fn two__bars() -> @location(0) f32 {\n"
                  "    _ = idle; return textureLoad(depths, vec2(größe), 0) * scale * pushed; }"));
    const char *const parts[] = {"\noverride größe: u32;",
                                 "@id(7) override scale: f32 = 2.0;",
                                 "var<immediate> pushed: f32;",
                                 "<rgba8unorm, read_write>",
                                 "_ = idle;",
                                 "depths: texture_depth_2d;",
                                 "fn two__bars(",
                                 "return textureLoad(depths"};
    for (size_t i = 0; i < TEST_COUNT(parts); i++)
        test_assert_contains(text, parts[i]);
}

TEST(tint_takes_its_own_flags)
{
    const char *input = "tests/shaders/histogram.wgsl", *output = test_path("out.spv");
    test_assert_contains(test_output(TEST_REFRACT("tint", input)).data, "OpEntryPoint GLCompute");
    test_assert_contains(
        test_output(TEST_REFRACT("tint", "--format", "wgsl", "--overrides", "gamma=4", input)).data,
        "0.25");
    test_output(TEST_REFRACT("tint", "tests/shaders/sprite.wgsl", "--ep", "shade", "-o", output));
    const char *text = test_output(TEST_REFRACT("tint", "-f", "wgsl", output)).data;
    test_assert_contains(text, "fn shade(");
    test_assert_lacks(text, "@vertex");
    assert_int_equal(TEST_REFRACT("tint", "--format", "none", input).out.size, 0);
    assert_int_equal(TEST_REFRACT("tint", "--validate", input).status, 1);
    assert_int_equal(TEST_REFRACT("tint", "--overrides", "gamma=4,absent=1", input).status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kernels_give_their_stored_values),
        cmocka_unit_test(fragment_shaders_draw_the_same_picture),
        cmocka_unit_test(a_vertex_shader_keeps_its_interface),
        cmocka_unit_test(added_bindings_follow_the_rule_and_are_reported),
        cmocka_unit_test(members_out_of_order_and_signed_atomics_on_unsigned_memory),
        cmocka_unit_test(a_debug_print_is_left_out_with_a_warning),
        cmocka_unit_test(what_webgpu_lacks_is_refused),
        cmocka_unit_test(a_discard_that_ends_a_loop_also_returns),
        cmocka_unit_test(loops_keep_their_form),
        cmocka_unit_test(a_second_round_trip_adds_nothing),
        cmocka_unit_test(outputs_gain_no_lines_on_a_second_round_trip),
        cmocka_unit_test(wgsl_keeps_what_its_host_relies_on),
        cmocka_unit_test(tint_takes_its_own_flags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
