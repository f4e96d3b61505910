/* What vertices and pixels export and interpolate, drawn and compared with GLSL. */
#include "dumps/pictures.h"

enum { OUT_CONTROL = 0xA207, SHADER_CONTROL = 0xA203, INPUT_ADDRESS = 0xA1B4, BLEND = 0xA1E0 };

/* A triangle in perspective. */
static gpu_shader slanted_triangle(void)
{
    return glsl_shader("vert",
                       "layout(location = 0) out vec4 colour; void main() { colour = " CORNER_GLSL
                       "; gl_Position = colour * (1 + gl_VertexIndex); }");
}

static test_console *vertex_console(uint32_t control, const char *exports)
{
    test_console *ps4 = new_console();
    load_assembly(
        ps4, VS_CODE,
        test_format("%s exp pos0 v4, v5, v7, v8\n %s\n exp param0 v6, v4, v5, v8\n s_endpgm",
                    CORNER_ASSEMBLY, exports));
    ps4->registers[OUT_CONTROL] = control;
    return ps4;
}

static void check_vertices(test_console *ps4, gpu_job job, const char *glsl)
{
    gpu_job wanted = job;
    job.vertex = translated_shader(ps4, RF_STAGE_VERTEX);
    wanted.vertex = glsl_shader(
        "vert", test_format("layout(location = 0) out vec4 colour; void main() { vec4 p = %s;"
                            "gl_Position = p; colour = vec4(gl_VertexIndex, p.xy, 1); %s; }",
                            CORNER_GLSL, glsl));
    assert_same_picture(job, wanted);
}

TEST(distances_clip_and_cull)
{
    check_vertices(vertex_console(0x22 | 3 << 22, "v_sub_f32 v9, v4, v5\n exp pos1 v8, v9, v8, v8\n"
                                                  "exp pos2 v8, v4, v8, v8 done"),
                   (gpu_job){.topology = GPU_TRIANGLE_STRIP, .vertices = 4},
                   "gl_ClipDistance[0] = p.x - p.y; gl_ClipDistance[1] = p.x");
    check_vertices(
        vertex_console(0x100 | 1 << 22, "v_add_f32 v9, -2.5, v6\n exp pos1 v9, off, off, off done"),
        (gpu_job){.topology = GPU_TRIANGLE_STRIP, .vertices = 4},
        "gl_CullDistance[0] = gl_VertexIndex - 2.5");
}

static const char *text_of(test_console *ps4, rf_stage stage)
{
    const rf_ps4_translation *translation = translated(ps4, stage);
    return test_spirv_dis((test_bytes){translation->data, translation->size});
}

/* The translation's GLSL, with `last` at the end of its main. The draws here have no layers,
 * viewports or stencil, so the exports of those are read back and shown as colours. */
static gpu_shader with_last_statement(test_console *ps4, rf_stage stage, const char *last)
{
    const char *text =
        translated_with(ps4, &(rf_options){.to = RF_FORMAT_GLSL, .stage = stage})->data;
    const char *main = strstr(text, "void main");
    return test_shader(test_glsl(
        stage == RF_STAGE_VERTEX ? "vert" : "frag",
        test_format("%.*sint kept[3];\n#define gl_Layer kept[0]\n#define gl_ViewportIndex kept[1]\n"
                    "#define gl_FragStencilRefARB kept[2]\n%.*s%s; }",
                    (int)(main - text), text, (int)(strrchr(main, '}') - main), main, last)));
}

TEST(each_vertex_picks_its_layer_and_its_viewport)
{
    test_console *ps4 =
        vertex_console(0x2c << 16, "v_xor_b32 v9, 3, v0\n exp pos1 off, off, v0, v9 done");
    assert_same_picture(
        (gpu_job){.vertex = with_last_statement(ps4, RF_STAGE_VERTEX,
                                                "out_0 = vec4(kept[0], kept[1], 1, 1)")},
        (gpu_job){.vertex =
                      glsl_shader("vert", "layout(location = 0) out vec4 colour; void main() {"
                                          "colour = vec4(gl_VertexIndex, gl_VertexIndex ^ 3, 1, 1);"
                                          "gl_Position = " CORNER_GLSL "; }")});
}

TEST(points_have_a_size_a_layer_and_a_viewport)
{
    test_console *ps4 =
        vertex_console(0x2d << 16, "v_add_f32 v9, 2.0, v6\n exp pos1 v9, off, v7, v7 done");
    check_vertices(ps4, (gpu_job){.topology = GPU_POINTS, .vertices = 4},
                   "gl_PointSize = gl_VertexIndex + 2");
    test_assert_contains(text_of(ps4, RF_STAGE_VERTEX), "BuiltIn Layer");
    test_assert_contains(text_of(ps4, RF_STAGE_VERTEX), "BuiltIn ViewportIndex");
    ps4->registers[OUT_CONTROL] |= 1 << 20;
    test_assert_contains(refusal(ps4, RF_STAGE_VERTEX), "kill flag");
}

/* v0 and v1 are the weights of the first set in `sets`. */
static test_console *pixel_console(uint32_t sets, const char *assembly)
{
    test_console *ps4 = new_console();
    load_assembly(ps4, PS_CODE, test_format("v_mov_b32 v22, 1.0\n %s\n s_endpgm", assembly));
    ps4->registers[INPUT_ADDRESS] = sets;
    ps4->registers[0xA1C5] = 0x99;
    return ps4;
}

static gpu_shader glsl_pixel(const char *qualifiers, const char *body)
{
    return glsl_shader("frag",
                       test_format("layout(location = 0) out vec4 pixel;"
                                   "layout(location = 0) %s vec4 colour; void main() { %s; }",
                                   qualifiers, body));
}

#define READ_XY                                                                                    \
    "v_interp_p1_f32 v20, v0, attr0.x\n v_interp_p2_f32 v20, v1, attr0.x\n"                        \
    "v_interp_p1_f32 v21, v0, attr0.y\n v_interp_p2_f32 v21, v1, attr0.y\n"
#define SHOW_XY "exp mrt0 v20, v21, v22, v22 done vm\n"

TEST(each_set_of_weights_is_a_qualifier)
{
    static const char *const qualifiers[] = {"sample in",
                                             "in",
                                             "centroid in",
                                             "flat in",
                                             "noperspective sample in",
                                             "noperspective in",
                                             "noperspective centroid in"};
    for (uint32_t set = 0; set < TEST_COUNT(qualifiers); set++) {
        test_console *ps4 = pixel_console(set == 3 ? 2 : 1 << set, READ_XY SHOW_XY);
        ps4->registers[0xA191] = set == 3 ? 1 << 10 : 0;
        gpu_job job = {.vertex = slanted_triangle()}, wanted = job;
        job.pixel = translated_shader(ps4, RF_STAGE_FRAGMENT);
        wanted.pixel = glsl_pixel(qualifiers[set], "pixel = vec4(colour.xy, 1, 1)");
        assert_same_picture(job, wanted);
        const char *text = text_of(ps4, RF_STAGE_FRAGMENT);
        assert_int_equal(test_occurrences(text, " Sample\n"), set % 4 == 0);
        assert_int_equal(test_occurrences(text, " Centroid\n"), set % 4 == 2);
        test_assert_lacks(text, "Barycentric");
    }
}

TEST(an_attribute_may_be_a_default_and_a_pixel_knows_its_place)
{
    for (uint32_t value = 0; value < 4; value++) {
        test_console *ps4 = pixel_console(
            2 | 15 << 8 | 1 << 12,
            "v_interp_p1_f32 v20, v0, attr0.x\n v_interp_p2_f32 v20, v1, attr0.x\n"
            "v_interp_mov_f32 v21, p0, attr0.w\n v_mac_f32 v20, 2.0, v21\n v_mul_f32 v5, v5, v6\n"
            "exp mrt0 v20, v2, v3, v5 done vm");
        ps4->registers[0xA191] = 1 << 5 | value << 8;
        assert_same_picture(
            (gpu_job){.vertex = slanted_triangle(),
                      .pixel = translated_shader(ps4, RF_STAGE_FRAGMENT)},
            (gpu_job){
                .vertex = slanted_triangle(),
                .pixel = glsl_pixel("in", test_format("pixel = vec4(%u, gl_FragCoord.xy, "
                                                      "(gl_FrontFacing ? 1 : -1) / gl_FragCoord.w)",
                                                      value / 2 + value % 2 * 2))});
    }
}

static const char *glsl_of_pixel(uint32_t sets, const char *assembly)
{
    test_console *ps4 = pixel_console(sets, assembly);
    test_assert_contains(text_of(ps4, RF_STAGE_FRAGMENT), "PerVertexKHR");
    return translated_with(ps4, &(rf_options){.to = RF_FORMAT_GLSL, .stage = RF_STAGE_FRAGMENT})
        ->data;
}

/* Lavapipe has no barycentrics, so a geometry shader provides them and the single vertices, and the
 * translation's GLSL is given them under the names that it uses. */
static void check_own_weights(uint32_t sets, const char *assembly, const char *qualifiers,
                              const char *glsl)
{
    const char *body = strstr(glsl_of_pixel(sets, assembly), "void main");
    gpu_job job = {.vertex = slanted_triangle()}, wanted = job;
    job.geometry = glsl_shader(
        "geom",
        "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;"
        "layout(location = 0) in vec4 colour[]; layout(location = 0) flat out vec4 corners[3];"
        "layout(location = 3) out vec3 weights[2]; void main() { for (int i = 0; i < 3; i++) {"
        "for (int j = 0; j < 3; j++) corners[j] = colour[j]; weights[0] = weights[1] = mat3(1)[i];"
        "gl_Position = gl_in[i].gl_Position; EmitVertex(); } }");
    job.pixel = glsl_shader(
        "frag",
        test_format(
            "#define gl_BaryCoordEXT weights\n#define gl_BaryCoordNoPerspEXT linear\n"
            "layout(location = 0) flat in vec4 in_0[3]; layout(location = 3) in vec3 weights;"
            "layout(location = 4) noperspective in vec3 linear;"
            "layout(location = 0) out vec4 out_0; %s",
            body));
    wanted.pixel = glsl_pixel(qualifiers, glsl);
    assert_same_picture(job, wanted);
}

TEST(a_shader_may_interpolate_by_itself)
{
    check_own_weights(2, "v_mul_f32 v0, 0.5, v0\n" READ_XY SHOW_XY, "in",
                      "pixel = vec4(colour.x * .5 - .25, colour.y, 1, 1)");
    check_own_weights(
        8, "v_rcp_f32 v2, v2\n v_mul_f32 v0, v0, v2\n v_mul_f32 v1, v1, v2\n" READ_XY SHOW_XY, "in",
        "pixel = vec4(colour.xy, 1, 1)");
    check_own_weights(32, READ_XY "v_interp_mov_f32 v22, p0, attr0.x\n" SHOW_XY, "noperspective in",
                      "pixel = vec4(colour.xy, -.5, -.5)");
    check_own_weights(
        2, "v_interp_mov_f32 v20, p10, attr0.x\n v_interp_mov_f32 v21, p20, attr0.x\n" SHOW_XY,
        "in", "pixel = vec4(1, 0, 1, 1)");
}

TEST(depth_and_the_sample_mask_decide_what_is_drawn)
{
    float depth[PICTURE_SIDE * PICTURE_SIDE] = {0};
    for (size_t i = 0; i < TEST_COUNT(depth); i++)
        depth[i] = 0.3F;
    test_console *ps4 = pixel_console(
        2,
        READ_XY "v_add_f32 v9, 0.5, v20\n v_cmp_gt_f32 vcc, 0, v21\n v_cndmask_b32 v10, 0, 1, vcc\n"
                "exp mrtz v9, v10, v10, off\n" SHOW_XY);
    ps4->registers[SHADER_CONTROL] = 0x101;
    gpu_job job = {.vertex = slanted_triangle(), .depth = depth}, wanted = job;
    wanted.depth = memcpy(test_allocate(sizeof depth), depth, sizeof depth);
    job.pixel = translated_shader(ps4, RF_STAGE_FRAGMENT);
    wanted.pixel = glsl_pixel("in", "pixel = vec4(colour.xy, 1, 1); gl_FragDepth = colour.x + .5;"
                                    "gl_SampleMask[0] = int(colour.y < 0)");
    assert_same_picture(job, wanted);
    assert_memory_equal(depth, wanted.depth, sizeof depth);
    ps4->registers[SHADER_CONTROL] = 2;
    assert_same_picture(
        (gpu_job){.vertex = slanted_triangle(),
                  .pixel = with_last_statement(ps4, RF_STAGE_FRAGMENT, "out_0.z = kept[2]")},
        (gpu_job){.vertex = slanted_triangle(),
                  .pixel = glsl_pixel("in", "pixel = vec4(colour.xy, colour.y < 0, 1)")});
    test_assert_contains(text_of(ps4, RF_STAGE_FRAGMENT), "BuiltIn FragStencilRefEXT");
}

TEST(the_second_target_is_a_second_source_where_blending_names_it)
{
    const VkPipelineColorBlendAttachmentState blend = {
        .blendEnable = VK_TRUE,
        .srcColorBlendFactor = VK_BLEND_FACTOR_SRC1_COLOR,
        .srcAlphaBlendFactor = VK_BLEND_FACTOR_SRC1_ALPHA,
        .colorWriteMask = 15};
    test_console *ps4 = pixel_console(2, READ_XY "exp mrt1 v21, v21, v20, v22\n" SHOW_XY);
    const rf_ps4_translation *two_targets = translated(ps4, RF_STAGE_FRAGMENT);
    ps4->registers[BLEND] = 1 << 30 | 15;
    assert_false(rf_ps4_fits(two_targets, &ps4->guest));
    assert_same_picture(
        (gpu_job){.vertex = slanted_triangle(),
                  .pixel = translated_shader(ps4, RF_STAGE_FRAGMENT),
                  .blend = &blend},
        (gpu_job){.vertex = slanted_triangle(),
                  .pixel = glsl_pixel("in", "pixel = vec4(colour.xy * colour.y, colour.x, 1)")});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_clip_and_cull),
        cmocka_unit_test(each_vertex_picks_its_layer_and_its_viewport),
        cmocka_unit_test(points_have_a_size_a_layer_and_a_viewport),
        cmocka_unit_test(each_set_of_weights_is_a_qualifier),
        cmocka_unit_test(an_attribute_may_be_a_default_and_a_pixel_knows_its_place),
        cmocka_unit_test(a_shader_may_interpolate_by_itself),
        cmocka_unit_test(depth_and_the_sample_mask_decide_what_is_drawn),
        cmocka_unit_test(the_second_target_is_a_second_source_where_blending_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
