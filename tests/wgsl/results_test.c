/* WGSL, run on Vulkan. tests/judged/wgsl-dawn holds the values in programs/ to Dawn's. */
#include "support.h"

#define COMPUTE "@group(0) @binding(0) var<storage, read_write> data: array<u32>; @compute "

static test_bytes compiled(const char *program, rf_options options)
{
    options.from = RF_FORMAT_WGSL;
    return test_compile(test_text(program), &options);
}

static const char *with_line_numbers(const char *program)
{
    const char *numbered = "";
    for (int line = 1; *program; line++) {
        const char *text = test_format("%.*s", (int)strcspn(program, "\n"), program),
                   *check = strstr(text, "check(");
        program += strlen(text) + 1;
        numbered = check ? test_format("%s%.*scheck_line(%d, %s\n", numbered, (int)(check - text),
                                       text, line, check + strlen("check("))
                         : test_format("%s%s\n", numbered, text);
    }
    return numbered;
}

static void run_checks(const char *name, bool folded, rf_optimize_level level)
{
    const char *program = test_read(test_format("tests/wgsl/programs/%s.wgsl", name)).data;
    const char *prelude = test_read("tests/wgsl/prelude.wgsl").data;
    if (folded)
        prelude = test_format("%.*s alias i = i32; alias u = u32; alias f = f32;",
                              (int)(strstr(prelude, "// Values") - prelude), prelude);
    uint32_t buffers[3][256] = {{0}};
    gpu_resource resources[3];
    for (uint32_t i = 0; i < 3; i++)
        resources[i] = (gpu_resource){.binding = i, .data = buffers[i], .size = sizeof buffers[i]};
    test_bytes spirv = compiled(test_format("%s%s", with_line_numbers(program), prelude),
                                (rf_options){.optimize = level});
    test_execute(&(gpu_job){resources, 3, .compute = test_shader(spirv)});
    if (buffers[0][2])
        test_fail("%s.wgsl:%u does not hold at level %d%s", name, buffers[0][2], level,
                  folded ? ", folded" : "");
    assert_true(buffers[0][1] >= test_occurrences(program, "check("));
}

TEST(programs_give_their_stored_values)
{
    const char *const names[] = {"builtins", "guarantees", "control", "pointers"};
    for (size_t i = 0; i < TEST_COUNT(names); i++) {
        run_checks(names[i], false, RF_OPTIMIZE_DEFAULT);
        run_checks(names[i], false, RF_OPTIMIZE_SPEED);
    }
    run_checks("builtins", true, RF_OPTIMIZE_NONE);
}

TEST(a_variable_in_a_loop_is_zero_in_each_iteration)
{
    uint32_t data[3] = {0};
    test_dispatch(
        compiled(COMPUTE
                 "@workgroup_size(1) fn main() { for (var i = 0u; i < arrayLength(&data); i++) {"
                 "  var one: u32; var many: array<u32, 2>; one++; many[data[i]]++; data[i] = one + "
                 "many[0]; } }",
                 (rf_options){0}),
        1, data, sizeof data);
    assert_memory_equal(data, ((uint32_t[]){2, 2, 2}), sizeof data);
}

TEST(each_workgroup_finds_its_memory_zeroed)
{
    uint32_t data[48] = {0};
    test_dispatch(
        compiled("override n = 7; var<workgroup> one: u32; var<workgroup> many: array<array<u32, "
                 "2>, n * 2>;" COMPUTE
                 "@workgroup_size(3) fn main(@builtin(global_invocation_index) at: u32) {"
                 "  var sum = one + 1; for (var i = 0; i < 28; i++) { sum += many[i / 2][i % 2]; }"
                 "  data[at] = sum; workgroupBarrier();"
                 "  one = 9; for (var i = 0; i < 28; i++) { many[i / 2][i % 2] = 9; } }",
                 (rf_options){0}),
        16, data, sizeof data);
    for (size_t i = 0; i < TEST_COUNT(data); i++)
        assert_int_equal(data[i], 1);
}

TEST(a_store_leaves_padding_as_it_is)
{
    uint32_t data[16];
    memset(data, 0xff, sizeof data);
    test_dispatch(compiled("struct S { a: u32, b: array<vec3u, 1>, m: mat2x3f }"
                           "@group(0) @binding(0) var<storage, read_write> s: S;"
                           "@compute @workgroup_size(1) fn main() { s = S(); }",
                           (rf_options){0}),
                  1, data, sizeof data);
    for (size_t i = 0; i < TEST_COUNT(data); i++)
        assert_int_equal(data[i], (i > 0 && i < 4) || i % 4 == 3 ? UINT32_MAX : 0);
}

TEST(a_view_stores_half_a_word)
{
    uint32_t data[2] = {0x11112222, 0};
    test_dispatch(compiled("enable f16; @group(0) @binding(0) var<storage, read_write> b: buffer;"
                           "@compute @workgroup_size(1) fn main() { let h = "
                           "bufferView<array<f16>>(&b, 2); h[0] = 1; h[1] = h[0] * 2; }",
                           (rf_options){0}),
                  1, data, sizeof data);
    assert_memory_equal(data, ((uint32_t[]){0x3c002222, 0x4000}), sizeof data);
}

TEST(a_wide_atomic_compares_its_second_word_first)
{
    uint32_t data[4] = {9, 1, 9, 1};
    test_dispatch(compiled("enable atomic_vec2u_min_max; @group(0) @binding(0) var<storage, "
                           "read_write> a: array<atomic<vec2u>>;"
                           "@compute @workgroup_size(1) fn main() { atomicStoreMax(&a[0], vec2(3, "
                           "2)); atomicStoreMin(&a[1], vec2(3, 2)); }",
                           (rf_options){0}),
                  1, data, sizeof data);
    assert_memory_equal(data, ((uint32_t[]){3, 2, 9, 1}), sizeof data);
}

static const char overridden[] =
    "@id(5) override width = 2u; override twice = width * 2; override scale = 1.5; override scaled "
    "= f32(twice) * scale;"
    "var<private> start = u32(scaled) + 1;" COMPUTE
    "@workgroup_size(twice) fn main(@builtin(local_invocation_index) i: u32) { data[i] = start; }";

static void assert_overridden(rf_options options, const VkSpecializationInfo *constants,
                              uint32_t count, uint32_t value)
{
    uint32_t data[8] = {0};
    test_execute(&(gpu_job){&(gpu_resource){.data = data, .size = sizeof data}, 1,
                            .constants = constants,
                            .compute = test_shader(compiled(overridden, options))});
    for (uint32_t i = 0; i < TEST_COUNT(data); i++)
        assert_int_equal(data[i], i < count ? value : 0);
}

TEST(overrides_are_specialised_or_set)
{
    uint32_t width = 3;
    VkSpecializationInfo three = {1, &(VkSpecializationMapEntry){5, 0, sizeof width}, sizeof width,
                                  &width};
    rf_constant_value values[] = {{"5", "1"}, {"scaled", "40.5"}};
    assert_overridden((rf_options){0}, NULL, 4, 7);
    assert_overridden((rf_options){0}, &three, 6, 10);
    assert_overridden((rf_options){.environment = RF_ENVIRONMENT_VULKAN_1_3}, &three, 6, 10);
    assert_overridden((rf_options){.optimizer = {values, 1}}, &three, 2, 4);
    assert_overridden((rf_options){.optimizer = {values, 2}}, NULL, 2, 41);
    assert_overridden((rf_options){.optimizer = {values, 1, .set_defaults_only = true}}, &three, 6,
                      10);
}

TEST(textures_are_loaded_and_sampled)
{
    float texels[] = {1, 2, 3, 4, 5, 6, 7, 8, 90, 100}, depths[] = {0.25F, 0.75F}, out[12] = {0};
    const gpu_resource resources[] = {
        {.data = out, .size = sizeof out},
        {GPU_SAMPLED_IMAGE, 0, 1, 0, texels, sizeof texels, VK_FORMAT_R32_SFLOAT, GPU_2D_ARRAY, 2,
         2, .layers = 2, .levels = 2},
        {GPU_SAMPLER, 0, 2},
        {GPU_SAMPLED_IMAGE, 0, 3, 0, depths, sizeof depths, VK_FORMAT_R32_SFLOAT, .width = 2},
    };
    test_bytes spirv = compiled(
        "@group(0) @binding(0) var<storage, read_write> out: array<f32, 12>; @group(0) @binding(1) "
        "var t: texture_2d_array<f32>;"
        "@group(0) @binding(2) var s: sampler; @group(0) @binding(3) var d: texture_depth_2d;"
        "fn level(image: texture_2d_array<f32>, at: f32) -> f32 { return textureSampleLevel(image, "
        "s, vec2(0.25), 1, at).x; }"
        "@compute @workgroup_size(1) fn main() { let far = 9 + i32(out[0]);"
        "  out = array(textureLoad(t, vec2(1, 0), 1u, 0).x, textureLoad(t, vec2(far, -far), far, "
        "0).x, textureLoad(t, vec2u(), 0, far).x,"
        "    level(t, 0), level(t, 1), textureSampleLevel(t, s, vec2(0.25), 0, 0, vec2(0, 1)).x,"
        "    textureSampleGrad(t, s, vec2(0.25), 0, vec2(1, 0), vec2(0, 1)).x, textureGather(0, t, "
        "s, vec2(0.5), 1).x,"
        "    f32(textureDimensions(t, far).x + 10 * textureNumLevels(t) + 100 * "
        "textureNumLayers(t)),"
        "    textureLoad(d, vec2(1, 0), 0), textureSampleLevel(d, s, vec2(0.25), 0), "
        "textureGather(d, s, vec2(0.5)).y); }",
        (rf_options){0});
    test_execute(&(gpu_job){resources, TEST_COUNT(resources), .compute = test_shader(spirv)});
    assert_memory_equal(out, ((float[]){6, 8, 90, 5, 100, 3, 90, 7, 221, 0.75F, 0.25F, 0.75F}),
                        sizeof out);
}

TEST(a_discarded_pixel_still_feeds_derivatives)
{
    test_bytes spirv = compiled(
        "struct Between { @builtin(position) at: vec4f, @location(0) @interpolate(flat) seven: u32 "
        "}"
        "@vertex fn corner(@builtin(vertex_index) i: u32) -> Between {"
        "  return Between(vec4(array(vec2(-1., -1), vec2(3., -1), vec2(-1., 3))[i], 0, 1), 7); }"
        "@fragment fn pixel(in: Between) -> @location(0) vec4f { if in.at.x < 1 { discard; }"
        "  return vec4(dpdxFine(in.at.x * in.at.x), f32(in.seven), 0, 1); }",
        (rf_options){0});
    const float *pixels = test_draw((gpu_job){.vertex = {spirv.data, spirv.size, "corner"},
                                              .pixel = {spirv.data, spirv.size, "pixel"},
                                              .width = 2,
                                              .height = 2});
    assert_memory_equal(pixels, ((float[]){0, 0, 0, 0, 2, 7, 0, 1}), 8 * sizeof *pixels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_give_their_stored_values),
        cmocka_unit_test(a_variable_in_a_loop_is_zero_in_each_iteration),
        cmocka_unit_test(each_workgroup_finds_its_memory_zeroed),
        cmocka_unit_test(a_store_leaves_padding_as_it_is),
        cmocka_unit_test(a_view_stores_half_a_word),
        cmocka_unit_test(a_wide_atomic_compares_its_second_word_first),
        cmocka_unit_test(overrides_are_specialised_or_set),
        cmocka_unit_test(textures_are_loaded_and_sampled),
        cmocka_unit_test(a_discarded_pixel_still_feeds_derivatives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
