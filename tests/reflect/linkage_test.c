/* The binding map and the clip-space switches, judged by running the result. */
#include "support.h"

#define MAP(...)                                                                                   \
    {                                                                                              \
        .moves = (const rf_binding_move[]){__VA_ARGS__},                                           \
        .move_count = TEST_COUNT(((rf_binding_move[]){__VA_ARGS__}))                               \
    }
#define GLSL(stage, source) test_glsl(stage, "#version 450\n" source)

TEST(moved_buffers_are_found_at_their_new_places)
{
    test_bytes module = GLSL("comp", "layout(set = 0, binding = 0) buffer A { int a; };"
                                     "layout(set = 0, binding = 1) buffer B { int b; };"
                                     "layout(set = 1, binding = 0) buffer C { int c; };"
                                     "layout(set = 1, binding = 1) buffer D { int d; };"
                                     "void main() { a = 1; b = 2; c = 3; d = 4; }");
    rf_options options = {
        .linkage = MAP({0, 0, 0, 1}, {0, 1, 0, 0}, {1, 1, 2, 0}, {1, RF_EVERY_BINDING, 0, 8})};
    int32_t words[4] = {0};
    gpu_resource buffers[] = {{.binding = 1, .data = words, .size = 4},
                              {.binding = 0, .data = words + 1, .size = 4},
                              {.binding = 8, .data = words + 2, .size = 4},
                              {.set = 2, .data = words + 3, .size = 4}};
    test_execute(&(gpu_job){buffers, 4, .compute = test_shader(test_compile(module, &options))});
    assert_memory_equal(words, ((int32_t[]){1, 2, 3, 4}), sizeof words);

    options.to = RF_FORMAT_REFLECTION;
    test_assert_contains(test_compile(module, &options).data,
                         "\"set\": 0, \"binding\": 8, \"input_set\": 1, \"input_binding\": 0");
}

static test_bytes three_classes(void)
{
    return GLSL(
        "frag",
        "layout(binding = 0) uniform U { vec2 uv; };"
        "layout(binding = 1) uniform texture2D many[3];"
        "layout(binding = 5) uniform texture2D one;"
        "layout(binding = 6) uniform sampler s;"
        "layout(location = 0) out vec4 c;"
        "void main() { c = texture(sampler2D(many[2], s), uv) + texture(sampler2D(one, s), uv); }");
}

TEST(a_collision_is_judged_by_the_targets_numbering)
{
    test_bytes module = three_classes();
    rf_options other_class = {.linkage = MAP({0, 6, 0, 0})},
               inside_array = {.linkage = MAP({0, 5, 0, 3})};
    test_assert_contains(test_diagnose(rf_compile, module, &other_class, RF_BAD_OPTIONS),
                         "collide at 0:0");
    test_compile(module, &inside_array);
    other_class.to = inside_array.to = RF_FORMAT_HLSL;
    test_assert_contains(test_diagnose(rf_compile, module, &inside_array, RF_BAD_OPTIONS),
                         "collide at 0:3");
    test_assert_contains(test_compile(module, &other_class).data, "register(s0, space0)");
}

TEST(metal_takes_a_destination_as_its_slot)
{
    rf_options options = {.to = RF_FORMAT_MSL, .linkage = MAP({0, 0, 0, 7}, {0, 5, 0, 40})};
    const char *text = test_compile(three_classes(), &options).data;
    test_assert_contains(text, "[[buffer(7)]]");
    test_assert_contains(text, "one [[texture(40)]]");
}

TEST(the_command_spells_the_map)
{
    const char *json = test_output(TEST_REFRACT("tests/shaders/lights.spv", "--to", "json",
                                                "--bind", "0:0=3:2", "--bind", "1=0+5"))
                           .data;
    test_assert_contains(json, "\"uniform buffer\", \"set\": 3, \"binding\": 2,");
    test_assert_contains(json, "\"combined image sampler\", \"set\": 0, \"binding\": 5,");
    assert_int_equal(
        TEST_REFRACT("tests/shaders/lights.spv", "--to", "json", "--bind", "0:0=1").status, 2);
}

/* Each shader's triangle covers the upper pixel of two, at z = 1.5 and w = 2. */
static void assert_drawn(gpu_job job, int row, float expected_depth)
{
    float depth[2] = {1, 1};
    job.pixel =
        test_shader(GLSL("frag", "layout(location = 0) out vec4 c; void main() { c = vec4(1); }"));
    job.width = 1;
    job.height = 2;
    job.depth = depth;
    const float *pixels = test_draw(job);
    assert_true(pixels[4 * row] == 1 && pixels[4 * !row] == 0);
    assert_float_equal(depth[row], expected_depth, 1e-6);
}

#define CORNER                                                                                     \
    "vec4 corner(int i, float z) { return vec4(i == 0 ? -6 : i == 1 ? 6 : 0, i == 2 ? -6 : 0, z, " \
    "2); }"

TEST(a_position_is_converted_once_on_every_path)
{
    test_bytes vertex =
        GLSL("vert", CORNER
             "void place() { gl_Position = corner(gl_VertexIndex, 1); }"
             "void main() { place(); if (gl_VertexIndex == 1) { gl_Position.z = 1.5; return; }"
             "              gl_Position.z += 0.5; }");
    static const struct {
        rf_interface_options linkage;
        int row;
        float depth;
    } cases[] = {
        {{0}, 0, 0.75f},
        {{.flip_y = true}, 1, 0.75f},
        {{.depth_range = RF_DEPTH_RANGE_TO_OPENGL}, 0, 0.5f},
        {{.flip_y = true, .depth_range = RF_DEPTH_RANGE_FROM_OPENGL}, 1, 0.875f},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        test_bytes converted = test_compile(vertex, &(rf_options){.linkage = cases[i].linkage});
        assert_drawn((gpu_job){.vertex = test_shader(converted)}, cases[i].row, cases[i].depth);
    }
}

TEST(a_geometry_shader_converts_each_vertex_that_it_emits)
{
    test_bytes geometry =
        GLSL("geom", "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;" CORNER
                     "void emit(int i) { gl_Position.xy = corner(i, 0).xy; EmitVertex(); }"
                     "void main() { gl_Position.zw = vec2(1.5, 2); emit(0); emit(1); emit(2); }");
    rf_options options = {.linkage = {.flip_y = true, .depth_range = RF_DEPTH_RANGE_TO_OPENGL}};
    assert_drawn((gpu_job){.geometry = test_shader(test_compile(geometry, &options))}, 1, 0.5f);
}

TEST(a_mesh_shader_is_refused)
{
    test_bytes mesh = GLSL("mesh", "#extension GL_EXT_mesh_shader : require\n"
                                   "layout(points, max_vertices = 1, max_primitives = 1) out;"
                                   "void main() { gl_MeshVerticesEXT[0].gl_Position = vec4(1); }");
    rf_options options = {.linkage.flip_y = true};
    test_assert_contains(test_diagnose(rf_compile, mesh, &options, RF_UNSUPPORTED), "mesh");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moved_buffers_are_found_at_their_new_places),
        cmocka_unit_test(a_collision_is_judged_by_the_targets_numbering),
        cmocka_unit_test(metal_takes_a_destination_as_its_slot),
        cmocka_unit_test(the_command_spells_the_map),
        cmocka_unit_test(a_position_is_converted_once_on_every_path),
        cmocka_unit_test(a_geometry_shader_converts_each_vertex_that_it_emits),
        cmocka_unit_test(a_mesh_shader_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
