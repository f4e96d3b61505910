/* The Vulkan runner, on shaders from glslang. */
#include "support.h"

#define GLSL(stage, source) test_shader(test_glsl(stage, "#version 450\n" source))

static void assert_pixel(const float *pixel, float r, float g, float b, float a)
{
    const float expected[] = {r, g, b, a};
    for (int i = 0; i < 4; i++)
        assert_float_equal(pixel[i], expected[i], 1e-5);
}

TEST(a_dispatch_reads_and_writes_buffers_in_several_sets)
{
    uint32_t data[] = {1, 2, 3, 4}, factor[4] = {10}, push = 5;
    gpu_resource resources[] = {
        {.data = data, .size = sizeof data},
        {GPU_UNIFORM_BUFFER, .set = 2, .binding = 3, .data = factor, .size = sizeof factor},
    };
    test_execute(&(gpu_job){
        .compute = GLSL("comp", "layout(binding = 0) buffer B { uint data[]; };"
                                "layout(set = 2, binding = 3) uniform U { uint factor; };"
                                "layout(push_constant) uniform P { uint added; };"
                                "void main() { uint i = gl_GlobalInvocationID.x;"
                                "              data[i] = data[i] * factor + added; }"),
        .groups = {3},
        .resources = resources,
        .resource_count = 2,
        .push = &push,
        .push_size = 4});
    assert_memory_equal(data, ((uint32_t[]){15, 25, 35, 4}), sizeof data);
}

TEST(images_have_levels_and_come_back)
{
    float levels[] = {1, 2, 3, 4, 50}, texels[] = {600, 700}, result[2] = {0};
    const VkFormat r32 = VK_FORMAT_R32_SFLOAT;
    gpu_resource resources[] = {
        {GPU_COMBINED_IMAGE, 0, 0, 0, levels, sizeof levels, r32, .width = 2, .height = 2,
         .levels = 2},
        {GPU_UNIFORM_TEXELS, 0, 1, 0, texels, sizeof texels, r32},
        {GPU_STORAGE_IMAGE, 0, 2, 0, result, sizeof result, r32, .width = 2},
    };
    test_execute(&(gpu_job){
        .compute =
            GLSL("comp", "layout(binding = 0) uniform sampler2D a;"
                         "layout(binding = 1) uniform samplerBuffer b;"
                         "layout(binding = 2, r32f) uniform image2D c;"
                         "void main() { imageStore(c, ivec2(1, 0), texelFetch(b, 1) +"
                         "  textureLod(a, vec2(.25, .75), 0) + textureLod(a, vec2(0), 1)); }"),
        .resources = resources,
        .resource_count = 3});
    assert_memory_equal(result, ((float[]){0, 753}), sizeof result);
}

TEST(a_draw_gives_pixels_and_depth)
{
    float depth[4] = {1, 1, 1, 0};
    const float *pixels = test_draw((gpu_job){
        .pixel = GLSL("frag", "layout(location = 0) in vec4 uv; layout(location = 0) out vec4 c;"
                              "void main() { c = uv; gl_FragDepth = 0.5; }"),
        .width = 2,
        .height = 2,
        .depth = depth});
    assert_pixel(pixels + 4, 0.75f, 0.25f, 0, 1);
    assert_pixel(pixels + 12, 0, 0, 0, 0);
    assert_memory_equal(depth, ((float[]){0.5f, 0.5f, 0.5f, 0}), sizeof depth);
}

TEST(all_five_stages_take_part)
{
    const float corners[] = {-1, -1, 3, -1, -1, 3};
    gpu_attribute position = {0, VK_FORMAT_R32G32_SFLOAT, corners, sizeof corners, 8};
    const float *pixels = test_draw((gpu_job){
        .vertex = GLSL("vert", "layout(location = 0) in vec4 p; void main() { gl_Position = p; }"),
        .control = GLSL("tesc", "layout(vertices = 3) out; void main() {"
                                "gl_out[gl_InvocationID].gl_Position ="
                                "    gl_in[gl_InvocationID].gl_Position;"
                                "gl_TessLevelOuter = float[](1, 1, 1, 1);"
                                "gl_TessLevelInner[0] = 1; }"),
        .evaluation = GLSL("tese", "layout(triangles) in; void main() { gl_Position ="
                                   "mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position,"
                                   "       gl_in[2].gl_Position) * gl_TessCoord; }"),
        .geometry =
            GLSL("geom", "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;"
                         "layout(location = 0) out vec4 c; void main() {"
                         "for (int i = 0; i < 3; i++) { c = vec4(1, 2, 3, 4);"
                         "  gl_Position = gl_in[i].gl_Position; EmitVertex(); } }"),
        .pixel = GLSL("frag", "layout(location = 0) in vec4 i; layout(location = 0) out vec4 o;"
                              "void main() { o = i; }"),
        .attributes = &position,
        .attribute_count = 1,
        .width = 1,
        .height = 1});
    assert_pixel(pixels, 1, 2, 3, 4);
}

TEST(a_bad_job_is_an_error)
{
    gpu_error error;
    assert_false(gpu_run(test_gpu(), &(gpu_job){.width = 1}, &error));
    test_assert_contains(error.text, "needs a vertex shader");
}

TEST(the_judges_answer)
{
    test_assert_same(test_gcn("s_endpgm"), test_keep(&(uint32_t){0xbf810000}, 4));
    test_bytes module = test_hlsl("comp", "[numthreads(7, 1, 1)] void main() {}");
    test_assert_valid(module, "vulkan1.2");
    const char *text = test_spirv_dis(test_spirv_as(test_spirv_dis(module), "vulkan1.2"));
    test_assert_contains(text, "LocalSize 7 1 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dispatch_reads_and_writes_buffers_in_several_sets),
        cmocka_unit_test(images_have_levels_and_come_back),
        cmocka_unit_test(a_draw_gives_pixels_and_depth),
        cmocka_unit_test(all_five_stages_take_part),
        cmocka_unit_test(a_bad_job_is_an_error),
        cmocka_unit_test(the_judges_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
