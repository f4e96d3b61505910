/* Geometry and tessellation, drawn and compared with the same shaders in GLSL. */
#include "dumps/pictures.h"

enum { GS_CODE = 0x2C88, ES_CODE = 0x2CC8, HS_CODE = 0x2D08, LS_CODE = 0x2D48 };
enum { STAGES = 0xA2D5, MOST_VERTICES = 0xA2CE, LS_HS_CONFIG = 0xA2D6, TF_PARAM = 0xA2DB };
enum { LAYOUT = 0x1000 };

static gpu_shader corner_shader(void)
{
    return glsl_shader("vert",
                       "layout(location = 0) out vec4 point; void main() { point = " CORNER_GLSL
                       "; point.z = gl_VertexIndex; }");
}

/* Geometry. Both rings have x, y and a shade. */

static const char to_ring[] = "buffer_store_dword v4, off, s[0:3], s16 glc slc\n"
                              "buffer_store_dword v5, off, s[0:3], s16 offset:4 glc slc\n"
                              "buffer_store_dword v6, off, s[0:3], s16 offset:8 glc slc\n s_endpgm";

/* From the vertex whose offset is in this VGPR into v10-v12. */
static const char *read_vertex(int vgpr)
{
    return test_format("v_lshlrev_b32 v9, 2, v%d\n s_movk_i32 s20, 256\n s_movk_i32 s21, 512\n"
                       "buffer_load_dword v10, v9, s[0:3], 0 offen glc slc\n"
                       "buffer_load_dword v11, v9, s[0:3], s20 offen glc slc\n"
                       "buffer_load_dword v12, v9, s[0:3], s21 offen glc slc\n",
                       vgpr);
}

/* From v10-v12. v20 counts the bytes of the vertices so far. */
static const char emit[] =
    "buffer_store_dword v10, v20, s[4:7], s16 offen glc slc\n"
    "buffer_store_dword v11, v20, s[4:7], s16 offen offset:32 glc slc\n"
    "buffer_store_dword v12, v20, s[4:7], s16 offen offset:64 glc slc\n"
    "v_add_i32 v20, vcc, 4, v20\n s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 0)\n";

static void add_geometry(test_console *ps4, const char *body)
{
    load_assembly(ps4, GS_CODE,
                  test_format("s_mov_b32 m0, s17\n v_mov_b32 v20, 0\n %s\n"
                              "s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP)\n s_endpgm",
                              body));
    load_assembly(
        ps4, VS_CODE,
        "v_lshlrev_b32 v0, 2, v0\n s_load_dwordx4 s[4:7], s[0:1], 16\n s_movk_i32 s8, 1024\n"
        "buffer_load_dword v3, v0, s[4:7], s8 offen glc slc\n"
        "buffer_load_dword v1, v0, s[4:7], 0 offen glc slc\n"
        "buffer_load_dword v2, v0, s[4:7], 0 offen offset:512 glc slc\n"
        "v_mov_b32 v4, 0\n v_mov_b32 v5, 1.0\n exp pos0 v1, v2, v4, v5 done\n"
        "exp param0 v3, v1, v2, v5\n s_endpgm");
    ps4->registers[MOST_VERTICES] = 8;
    ps4->registers[0xA2AB] = 3;
    ps4->registers[0xA29B] = 2;
}

static test_console *geometry_console(uint32_t primitive, const char *body)
{
    test_console *ps4 = new_console();
    load_assembly(ps4, ES_CODE, test_format("%s %s", CORNER_ASSEMBLY, to_ring));
    add_geometry(ps4, body);
    ps4->registers[STAGES] = 0xB0;
    ps4->registers[0xC242] = primitive;
    return ps4;
}

static gpu_shader glsl_geometry_of(const char *input, const char *output, const char *body)
{
    return glsl_shader(
        "geom",
        test_format("layout(%s) in; layout(%s, max_vertices = 8) out;"
                    "layout(location = 0) in vec4 point[]; layout(location = 0) out vec4 colour;"
                    "void emit(vec3 p) { gl_Position = vec4(p.xy, 0, 1);"
                    "colour = vec4(p.zxy, 1); EmitVertex(); } void main() { %s }",
                    input, output, body));
}

static gpu_shader glsl_geometry(const char *input, const char *body)
{
    return glsl_geometry_of(input, "triangle_strip", body);
}

static void check_geometry(test_console *ps4, gpu_job job, gpu_shader glsl)
{
    gpu_job wanted = job;
    job.vertex = translated_shader(ps4, RF_STAGE_VERTEX);
    job.geometry = translated_shader(ps4, RF_STAGE_GEOMETRY);
    wanted.vertex = corner_shader();
    wanted.geometry = glsl;
    assert_same_picture(job, wanted);
}

static const char *triangle_through(void)
{
    return test_format("%s %s %s %s %s %s s_sendmsg sendmsg(MSG_GS, GS_OP_CUT, 0)\n",
                       read_vertex(0), emit, read_vertex(1), emit, read_vertex(3), emit);
}

TEST(a_cut_starts_a_new_strip)
{
    const char *moved = "v_add_f32 v10, 0.5, v10\n v_mul_f32 v11, -2.0, v11\n";
    test_console *ps4 = geometry_console(
        4, test_format("%s %s %s %s %s %s %s %s %s %s", triangle_through(), read_vertex(0), moved,
                       emit, read_vertex(1), moved, emit, read_vertex(3), moved, emit));
    check_geometry(ps4, (gpu_job){0},
                   glsl_geometry("triangles",
                                 "for (int i = 0; i < 3; i++) emit(point[i].xyz); EndPrimitive();"
                                 "for (int i = 0; i < 3; i++)"
                                 "emit(point[i].xyz * vec3(1, -2, 1) + vec3(.5, 0, 0));"));
}

/* Point n becomes a strip of 3 + 2n vertices, of which the last has no room. */
TEST(each_lane_emits_its_own_count_in_each_instance)
{
    test_console *ps4 = geometry_console(
        1, test_format("%s v_mad_u32_u24 v21, v2, 8, 12\n v_cvt_f32_u32 v22, v7\n"
                       "v_madmk_f32 v11, v22, 0.25, v11\n v_mov_b32 v23, 0.1875\n"
                       "again: v_add_f32 v10, 0.0625, v10\n v_add_f32 v11, v23, v11\n"
                       "v_mul_f32 v23, -1.0, v23\n v_cmp_gt_u32 vcc, 32, v20\n"
                       "s_and_b64 exec, exec, vcc\n %s v_cmp_lt_u32 vcc, v20, v21\n"
                       "s_and_b64 exec, exec, vcc\n s_cbranch_execnz again\n s_mov_b64 exec, -1",
                       read_vertex(0), emit));
    ps4->registers[0xA2E4] = 2 << 2 | 1;
    check_geometry(ps4, (gpu_job){.topology = GPU_POINTS, .vertices = 4},
                   glsl_geometry("points, invocations = 2",
                                 "vec3 p = point[0].xyz; p.y += .25 * gl_InvocationID;"
                                 "for (int i = 0; i < min(3 + 2 * gl_PrimitiveIDIn, 8); i++)"
                                 "emit(p += vec3(.0625, i % 2 == 0 ? .1875 : -.1875, 0));"));
}

TEST(adjacent_vertices_come_in_order)
{
    test_console *ps4 =
        geometry_console(12, test_format("%s %s %s %s %s %s", read_vertex(4), emit, read_vertex(5),
                                         emit, read_vertex(0), emit));
    check_geometry(ps4, (gpu_job){.topology = GPU_TRIANGLES_ADJACENT, .vertices = 6},
                   glsl_geometry("triangles_adjacency",
                                 "emit(point[3].xyz); emit(point[4].xyz); emit(point[0].xyz);"));
}

/* Each draws its last vertex, its first, and a corner beside them. */
TEST(each_kind_of_primitive_goes_in_and_comes_out)
{
    static const struct {
        uint32_t type, topology, last_vgpr;
        const char *name;
    } inputs[] = {{2, GPU_LINES, 1, "lines"},
                  {3, GPU_LINE_STRIP, 1, "lines"},
                  {6, GPU_TRIANGLE_STRIP, 3, "triangles"},
                  {10, GPU_LINES_ADJACENT, 4, "lines_adjacency"}};
    static const char *const outputs[] = {"line_strip", "triangle_strip"};
    for (size_t i = 0; i < TEST_COUNT(inputs); i++) {
        test_console *ps4 = geometry_console(
            inputs[i].type,
            test_format("%s %s %s %s v_mul_f32 v11, 0.25, v11\n %s",
                        read_vertex((int)inputs[i].last_vgpr), emit, read_vertex(0), emit, emit));
        ps4->registers[0xA29B] = 1 + i % 2;
        check_geometry(ps4, (gpu_job){.topology = inputs[i].topology, .vertices = 4},
                       glsl_geometry_of(inputs[i].name, outputs[i % 2],
                                        "emit(point[point.length() - 1].xyz); emit(point[0].xyz);"
                                        "emit(point[0].xyz * vec3(1, .25, 1));"));
    }
}

TEST(a_copy_shader_exports_sizes_and_distances)
{
    test_console *ps4 = geometry_console(4, triangle_through());
    load_assembly(
        ps4, VS_CODE,
        "buffer_load_dword v1, v0, s[4:7], 0 offen glc slc\n"
        "buffer_load_dword v2, v0, s[4:7], 0 offen offset:512 glc slc\n"
        "buffer_load_dword v3, v0, s[4:7], 0 offen offset:1024 glc slc\n"
        "v_mov_b32 v4, 0\n v_mov_b32 v5, 1.0\n v_add_f32 v6, 4.0, v3\n v_add_f32 v7, -0.5, v3\n"
        "exp pos0 v1, v2, v4, v5\n exp pos1 v6, off, off, off\n"
        "exp pos2 v7, off, off, off done\n exp param0 v3, v1, v2, v5\n s_endpgm");
    ps4->registers[0xA207] = 1 | 1 << 16 | 3 << 21;
    for (uint32_t output = 0; output <= 2; output += 2) {
        ps4->registers[0xA29B] = output;
        check_geometry(
            ps4, (gpu_job){0},
            glsl_geometry_of("triangles", output ? "triangle_strip" : "points",
                             "for (int i = 0; i < 3; i++) { gl_PointSize = point[i].z + 4;"
                             "gl_ClipDistance[0] = point[i].z - .5; emit(point[i].xyz); }"));
    }
}

TEST(stream_out_and_rings_in_lds_are_refused)
{
    test_console *ps4 = geometry_console(4, triangle_through());
    ps4->registers[VS_CODE + 3] |= 1 << 12;
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_GEOMETRY);
    ps4->registers[0xA2E5] = 1;
    assert_false(rf_ps4_fits(translation, &ps4->guest));
    test_assert_contains(refusal(ps4, RF_STAGE_GEOMETRY), "stream-out");
    ps4->registers[0xA290] = 3 | 3 << 21;
    test_assert_contains(refusal(ps4, RF_STAGE_VERTEX), "on-chip GS");
    ps4->registers[STAGES] = 0;
    test_assert_contains(refusal(ps4, RF_STAGE_VERTEX), "stream-out");
}

TEST(a_geometry_shader_depends_on_its_copy_shader)
{
    test_console *ps4 = geometry_console(4, triangle_through());
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_GEOMETRY);
    assert_true(rf_ps4_fits(translation, &ps4->guest));
    assert_int_equal(translation->binding_count, 0);
    load_assembly(ps4, VS_CODE,
                  "buffer_load_dword v1, v0, s[4:7], 4 offen glc slc\n"
                  "exp pos0 v1, v1, v1, v1 done\n s_endpgm");
    assert_false(rf_ps4_fits(translation, &ps4->guest));
    test_assert_contains(refusal(ps4, RF_STAGE_GEOMETRY), "elsewhere than at a word of the vertex");
    ps4 = geometry_console(4, "s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 1)");
    test_assert_contains(refusal(ps4, RF_STAGE_GEOMETRY), "s_sendmsg at 0x8");
}

/* Tessellation. A point is 16 bytes, and s[0:3] is the layout. */

static const char read_layout[] = "s_buffer_load_dwordx8 s[24:31], s[0:3], 0\n s_mov_b32 m0, -1\n";

static test_console *patch_console(uint32_t parameters, const char *hull, const char *domain)
{
    test_console *ps4 = new_console();
    load_assembly(ps4, LS_CODE,
                  CORNER_ASSEMBLY "v_lshlrev_b32 v1, 4, v1\n ds_write2_b32 v1, v4, v5 offset1:1\n"
                                  "ds_write_b32 v1, v6 offset:8\n s_endpgm");
    load_assembly(ps4, HS_CODE, hull);
    load_assembly(ps4, VS_CODE,
                  test_format("%s v_mov_b32 v7, 0\n v_mov_b32 v8, 1.0\n"
                              "exp pos0 v4, v5, v7, v8 done\n"
                              "exp param0 v6, v4, v5, v8\n s_endpgm",
                              domain));
    for (uint32_t code = VS_CODE; code <= HS_CODE; code += 0x40)
        SET_REGISTERS(ps4, code + 4, LAYOUT, 16 << 16, 3, FOUR_FLOATS);
    ps4->registers[STAGES] = 0x45;
    ps4->registers[TF_PARAM] = parameters;
    return ps4;
}

/* The first three points, mixed by u and v, in v4-v6. v9 is the patch's address. */
static const char mix_points[] =
    "ds_read_b128 v[12:15], v9 offset:16\n ds_read_b128 v[16:19], v9 offset:32\n"
    "ds_read_b64 v[4:5], v9\n ds_read_b32 v6, v9 offset:8\n"
    "v_sub_f32 v12, v12, v4\n v_sub_f32 v13, v13, v5\n v_sub_f32 v14, v14, v6\n"
    "v_sub_f32 v16, v16, v4\n v_sub_f32 v17, v17, v5\n v_sub_f32 v18, v18, v6\n"
    "v_mac_f32 v4, v0, v12\n v_mac_f32 v5, v0, v13\n v_mac_f32 v6, v0, v14\n"
    "v_mac_f32 v4, v1, v16\n v_mac_f32 v5, v1, v17\n v_mac_f32 v6, v1, v18\n"
    "v_mul_f32 v10, v0, v1\n v_mac_f32 v6, 4.0, v10\n";

static gpu_job glsl_patches(const char *modes, const char *hull, const char *ending)
{
    return (gpu_job){
        .vertex = corner_shader(),
        .control = glsl_shader(
            "tesc",
            test_format("layout(vertices = 3) out; layout(location = 0) in vec4 point[];"
                        "layout(location = 0) out vec4 made[];"
                        "layout(location = 1) patch out float shade;\n#define ID gl_InvocationID\n"
                        "void main() { %s }",
                        hull)),
        .evaluation = glsl_shader(
            "tese",
            test_format(
                "layout(%s) in; layout(location = 0) in vec4 made[];"
                "layout(location = 1) patch in float shade; layout(location = 0) out vec4 colour;"
                "void main() { vec2 t = gl_TessCoord.xy; vec4 p = made[0] + t.x * (made[1] - "
                "made[0])"
                "+ t.y * (made[2] - made[0]); p.z += 4 * t.x * t.y + shade;"
                "gl_Position = vec4(p.xy, 0, 1); %s; }",
                modes, ending))};
}

static gpu_job translated_patches(test_console *ps4)
{
    return (gpu_job){.vertex = translated_shader(ps4, RF_STAGE_VERTEX),
                     .control = translated_shader(ps4, RF_STAGE_TESSELLATION_CONTROL),
                     .evaluation = translated_shader(ps4, RF_STAGE_TESSELLATION_EVALUATION)};
}

static const char store_factors[] =
    "v_mov_b32 v10, 2.0\n v_mov_b32 v11, 3.0\n v_mov_b32 v12, 4.0\n v_mov_b32 v13, 5.0\n"
    "v_and_b32 v9, 255, v1\n v_mul_u32_u24 v9, 24, v9\n";

/* Thread n makes its point from input n + 1. With no barrier, the first then reads the others'. */
static test_console *working_hull_console(const char *neighbour)
{
    test_console *ps4 = patch_console(
        1 | 2 << 5,
        test_format(
            "%s v_and_b32 v2, 255, v1\n v_bfe_u32 v3, v1, 8, 5\n %s\n"
            "v_mad_u32_u24 v4, v2, 3, v4\n v_mul_lo_u32 v4, v4, s24\n ds_read_b128 v[12:15], v4\n"
            "v_mul_f32 v12, 1.5, v12\n v_mul_lo_u32 v5, v2, s30\n v_add_i32 v5, vcc, s27, v5\n"
            "v_mad_u32_u24 v6, v3, s25, v5\n ds_write2_b32 v6, v12, v13 offset1:1\n"
            "ds_write_b32 v6, v14 offset:8\n v_cmp_eq_u32 vcc, 0, v3\n"
            "s_and_saveexec_b64 s[40:41], vcc\n s_cbranch_execz past\n"
            "ds_read2_b32 v[14:15], v5 offset0:6 offset1:8\n v_add_f32 v14, v14, v15\n"
            "v_mul_lo_u32 v6, v2, s28\n v_add_i32 v6, vcc, s29, v6\n ds_write_b32 v6, v14 "
            "offset:4\n"
            "%s buffer_store_dwordx4 v[10:13], v9, s[4:7], s16 offen glc\n past: s_endpgm",
            read_layout, neighbour, store_factors),
        test_format("%s v_mul_lo_u32 v9, v2, s30\n v_add_i32 v9, vcc, s27, v9\n %s"
                    "v_mul_lo_u32 v9, v2, s28\n v_add_i32 v9, vcc, s29, v9\n"
                    "ds_read_b32 v9, v9 offset:4\n v_add_f32 v6, v6, v9\n",
                    read_layout, mix_points));
    ps4->registers[LS_HS_CONFIG] = 2 | 3 << 8 | 3 << 14;
    SET_MEMORY(ps4, LAYOUT, 16, 16, 2, 96, 16, 192, 48, 0, 0);
    return ps4;
}

static const char next_point[] =
    "v_add_i32 v4, vcc, 1, v3\n v_cmp_eq_u32 vcc, 3, v4\n v_cndmask_b32 v4, v4, 0, vcc";
static const char working_hull[] =
    "made[ID] = point[(ID + 1) % 3] * vec4(1.5, 1, 1, 1); barrier(); if (ID == 0) {"
    "shade = made[1].z + made[2].x; gl_TessLevelInner[0] = 5;"
    "gl_TessLevelOuter[0] = 2; gl_TessLevelOuter[1] = 3; gl_TessLevelOuter[2] = 4; }";

TEST(a_hull_shader_makes_points_constants_and_factors)
{
    assert_same_picture(translated_patches(working_hull_console(next_point)),
                        glsl_patches("triangles, cw", working_hull, "colour = vec4(p.zxy, 1)"));
}

TEST(an_address_may_be_known_only_as_the_shader_runs)
{
    test_console *ps4 = working_hull_console(
        test_format("v_add_i32 v4, vcc, v0, v3\n v_mov_b32 v3, v4\n %s", next_point));
    assert_same_picture(translated_patches(ps4),
                        glsl_patches("triangles, cw", working_hull, "colour = vec4(p.zxy, 1)"));
}

/* The HS has one thread, and never looks at the layout. */
static test_console *passing_console(uint32_t parameters, const char *stores)
{
    test_console *ps4 =
        patch_console(parameters, test_format("%s %s\n s_endpgm", store_factors, stores),
                      test_format("%s v_mul_lo_u32 v9, v2, s30\n %s", read_layout, mix_points));
    ps4->registers[LS_HS_CONFIG] = 4 | 3 << 8 | 1 << 14;
    SET_MEMORY(ps4, LAYOUT, 16, 16, 4, 0, 0, 192, 48, 0, 0);
    return ps4;
}

TEST(points_are_passed_on_to_quads_and_lines)
{
    const char *passes = "made[ID] = point[ID]; shade = 0;", *shows = "colour = vec4(p.zxy, 1)";
    assert_same_picture(translated_patches(passing_console(
                            2 | 2 << 2 | 3 << 5,
                            "buffer_store_dwordx4 v[10:13], v9, s[4:7], s16 offen glc\n"
                            "buffer_store_dwordx2 v[11:12], v9, s[4:7], s16 offen offset:16 glc")),
                        glsl_patches("quads, fractional_odd_spacing, ccw",
                                     test_format("%s gl_TessLevelOuter = float[](2, 3, 4, 5);"
                                                 "gl_TessLevelInner = float[](3, 4);",
                                                 passes),
                                     shows));
    assert_same_picture(
        translated_patches(
            passing_console(1 << 5, "buffer_store_dwordx2 v[11:12], v9, s[4:7], s16 offen glc")),
        glsl_patches("isolines",
                     test_format("%s gl_TessLevelOuter[0] = 4; gl_TessLevelOuter[1] = 3;", passes),
                     shows));
}

TEST(edges_are_divided_as_the_register_says)
{
    static const char *const spacings[] = {"equal", NULL, "fractional_odd", "fractional_even"};
    const char *stores =
        "v_mov_b32 v13, 4.5\n buffer_store_dwordx4 v[10:13], v9, s[4:7], s16 offen glc";
    const char *hull =
        "made[ID] = point[ID]; shade = 0; gl_TessLevelInner[0] = 4.5;"
        "gl_TessLevelOuter[0] = 2; gl_TessLevelOuter[1] = 3; gl_TessLevelOuter[2] = 4;";
    for (uint32_t spacing = 0; spacing < TEST_COUNT(spacings); spacing++) {
        test_console *ps4 = passing_console(1 | spacing << 2 | (spacing ? 3 << 5 : 0), stores);
        if (!spacings[spacing])
            test_assert_contains(refusal(ps4, RF_STAGE_TESSELLATION_CONTROL), "powers of two");
        else
            assert_same_picture(
                translated_patches(ps4),
                glsl_patches(test_format("triangles, %s_spacing, %s", spacings[spacing],
                                         spacing ? "ccw" : "point_mode"),
                             hull, "colour = vec4(p.zxy, 1)"));
    }
}

TEST(a_domain_shader_feeds_a_geometry_shader)
{
    test_console *ps4 = working_hull_console(next_point);
    load_assembly(ps4, ES_CODE,
                  test_format("%s v_mov_b32 v9, s27\n %s v_mov_b32 v9, s29\n"
                              "ds_read_b32 v9, v9 offset:4\n v_add_f32 v6, v6, v9\n %s",
                              read_layout, mix_points, to_ring));
    add_geometry(ps4, triangle_through());
    ps4->registers[STAGES] = 0xAD;
    gpu_job job = translated_patches(ps4),
            glsl = glsl_patches("triangles, cw", working_hull, "colour = p");
    job.geometry = translated_shader(ps4, RF_STAGE_GEOMETRY);
    glsl.geometry = glsl_geometry("triangles", "for (int i = 0; i < 3; i++) emit(point[i].xyz);");
    assert_same_picture(job, glsl);
}

TEST(every_stage_of_patches_depends_on_their_layout)
{
    for (rf_stage stage = RF_STAGE_VERTEX; stage <= RF_STAGE_TESSELLATION_EVALUATION; stage++) {
        test_console *ps4 = working_hull_console(next_point);
        const rf_ps4_translation *translation = translated(ps4, stage);
        assert_true(rf_ps4_fits(translation, &ps4->guest));
        assert_int_equal(translation->binding_count, 0);
        SET_MEMORY(ps4, LAYOUT, 32);
        assert_false(rf_ps4_fits(translation, &ps4->guest));
        test_assert_contains(refusal(ps4, stage), "agrees with VGT_LS_HS_CONFIG");
    }
    test_console *ps4 = passing_console(1, "buffer_store_dword v10, v9, s[4:7], s16 offen glc");
    ps4->registers[HS_CODE + 3] |= 1 << 7;
    test_assert_contains(refusal(ps4, RF_STAGE_TESSELLATION_CONTROL), "off the chip");
}

TEST(the_stages_become_glsl_too)
{
    static const char *const names[] = {"vert", "tesc", "tese", "geom"};
    for (rf_stage stage = RF_STAGE_VERTEX; stage <= RF_STAGE_GEOMETRY; stage++) {
        test_console *ps4 = stage == RF_STAGE_GEOMETRY ? geometry_console(4, triangle_through())
                                                       : working_hull_console(next_point);
        const char *text =
            translated_with(ps4, &(rf_options){.to = RF_FORMAT_GLSL, .stage = stage})->data;
        test_assert_valid(test_glsl(names[stage - RF_STAGE_VERTEX], text), "vulkan1.3");
    }
}

static test_bytes dump_of(const test_console *ps4)
{
    test_bytes dump = {0};
    for (uint32_t code = VS_CODE; code <= LS_CODE; code += 0x40) {
        if (!ps4->registers[code])
            continue;
        test_dump_code(&dump, code, 1,
                       test_keep(ps4->memory + ((size_t)ps4->registers[code] << 8), 512));
        add_registers(&dump, code + 2, ps4->registers + code + 2, 2);
    }
    add_registers(&dump, 0xA280, ps4->registers + 0xA280, 0x80);
    test_dump_register(&dump, 0xC242, ps4->registers[0xC242]);
    return dump;
}

TEST(a_dump_may_hold_the_stages_of_a_draw)
{
    test_console *ps4 = geometry_console(4, triangle_through());
    test_bytes dump = dump_of(ps4);
    for (rf_stage stage = RF_STAGE_VERTEX; stage <= RF_STAGE_GEOMETRY; stage += 3) {
        const rf_ps4_translation *translation = translated(ps4, stage);
        test_assert_same(test_compile(dump, &(rf_options){.stage = stage}),
                         (test_bytes){translation->data, translation->size});
    }
    test_output(TEST_REFRACT("check", test_write(test_path("geometry.dump"), dump)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_starts_a_new_strip),
        cmocka_unit_test(each_lane_emits_its_own_count_in_each_instance),
        cmocka_unit_test(adjacent_vertices_come_in_order),
        cmocka_unit_test(each_kind_of_primitive_goes_in_and_comes_out),
        cmocka_unit_test(a_copy_shader_exports_sizes_and_distances),
        cmocka_unit_test(stream_out_and_rings_in_lds_are_refused),
        cmocka_unit_test(a_geometry_shader_depends_on_its_copy_shader),
        cmocka_unit_test(a_hull_shader_makes_points_constants_and_factors),
        cmocka_unit_test(an_address_may_be_known_only_as_the_shader_runs),
        cmocka_unit_test(points_are_passed_on_to_quads_and_lines),
        cmocka_unit_test(edges_are_divided_as_the_register_says),
        cmocka_unit_test(a_domain_shader_feeds_a_geometry_shader),
        cmocka_unit_test(every_stage_of_patches_depends_on_their_layout),
        cmocka_unit_test(the_stages_become_glsl_too),
        cmocka_unit_test(a_dump_may_hold_the_stages_of_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
