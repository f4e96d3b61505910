/* Tracing descriptors, and the bindings and fpPS4 strings that come of it. */
#include "dumps/dumps.h"

static const rf_ps4_options with_strings = {.binding_strings = true};
static const uint32_t image_2d[] = {0x100, 10 << 20, 0, 9U << 28 | 07654, 0, 0, 0, 0};

/* A pointer in s[2:3] to a V#, a T# in s[4:11] and an S# in s[12:15]. */
static test_bytes textured_dump(void)
{
    test_bytes dump = pixel_dump(
        "s_load_dwordx4 s[16:19], s[2:3], 0\n s_buffer_load_dwordx2 s[0:1], s[16:19], 0\n"
        "v_mul_f32 v2, s0, v2\n v_mul_f32 v3, s1, v3\n"
        "image_sample v[4:7], v[2:3], s[4:11], s[12:15] dmask:15\n"
        "exp mrt0 v4, v5, v6, v7 done vm\n s_endpgm");
    test_dump_memory(&dump, PS_USER_DATA + 2, (const uint32_t[]){0x1024, 0, 8, FOUR_FLOATS}, 16);
    add_registers(&dump, PS_USER_DATA + 4, image_2d, 8);
    return dump;
}

TEST(strings_give_each_binding_its_path)
{
    static const char *const wanted[] = {
        "#R;PID=00000000;OFS=00000000", "#B;PID=00000000;OFS=00000008",
        "#V;PID=00000001;OFS=00000000", "#T;PID=00000000;OFS=00000010",
        "#S;PID=00000000;OFS=00000030", "UI;PID=00000003;BND=00000000",
        "US;PID=00000004;BND=00000001", "BP;PID=00000002;BND=FFFFFFFF;LEN=00000008;OFS=00000000"};
    const char *text = lifted_text(textured_dump(), with_strings);
    for (size_t i = 0; i < TEST_COUNT(wanted); i++)
        test_assert_contains(text, wanted[i]);
    assert_int_equal(test_occurrences(text, "OpSourceExtension"), TEST_COUNT(wanted));
    test_assert_lacks(text, "OpBitcast");
    test_assert_lacks(lifted_text(textured_dump(), (rf_ps4_options){0}), "OpSourceExtension");
}

TEST(options_choose_a_buffers_kind_and_offsets)
{
    static const struct {
        rf_ps4_options options;
        const char *string, *offset;
    } rows[] = {
        {{.push_constant_offset = 32},
         "BP;PID=00000002;BND=FFFFFFFF;LEN=00000028;OFS=00000020",
         "Offset 32"},
        {{.push_constant_size = 4},
         "BU;PID=00000002;BND=00000002;LEN=00000008;OFS=00000000",
         "Offset 0"},
        {{.no_push_constants = true, .uniform_alignment = 16},
         "BU;PID=00000002;BND=00000002;LEN=0000000C;OFS=00000004",
         "Offset 8"},
        {{.no_push_constants = true, .uniform_buffer_size = 4, .storage_alignment = 64},
         "BS;PID=00000002;BND=00000002;LEN=0000002C;OFS=00000024",
         "Offset 40"},
    };
    for (size_t i = 0; i < TEST_COUNT(rows); i++) {
        rf_ps4_options options = rows[i].options;
        options.binding_strings = true;
        const char *text = lifted_text(textured_dump(), options);
        test_assert_contains(text, rows[i].string);
        test_assert_contains(text, rows[i].offset);
    }
}

static test_bytes fetching_dump(void)
{
    test_bytes dump = vertex_dump("s_swappc_b64 s[0:1], s[0:1]\n exp pos0 v4, v5, v6, v7 done\n"
                                  "exp param0 v12, v13, v14, v15\n s_endpgm");
    test_bytes fetch =
        test_gcn("s_load_dwordx8 s[20:27], s[2:3], 0\n s_load_dwordx4 s[28:31], s[2:3], 8\n"
                 "buffer_load_format_xyzw v[4:7], v0, s[20:23], 0 idxen\n"
                 "buffer_load_format_xyzw v[8:11], v0, s[24:27], 0 idxen\n"
                 "buffer_load_format_xyzw v[12:15], v3, s[28:31], 0 idxen\n s_setpc_b64 s[0:1]");
    enum { TWO_FLOATS_0_1 = 11 << 15 | 7 << 12 | 01054 };
    const uint32_t table[] = {0x1000, 8 << 16,     3,      TWO_FLOATS_0_1, 0x2000, 16 << 16,
                              3,      FOUR_FLOATS, 0x3000, 16 << 16,       1,      FOUR_FLOATS};
    test_dump_memory(&dump, VS_USER_DATA, fetch.data, fetch.size);
    test_dump_memory(&dump, VS_USER_DATA + 2, table, sizeof table);
    return dump;
}

TEST(a_fetch_shader_gives_attributes_for_the_vertex_and_buffers_for_the_instance)
{
    const char *text = lifted_text(fetching_dump(), with_strings);
    test_assert_contains(text, "FF;PID=00000001;LEN=00000024");
    test_assert_contains(text, "#V;PID=00000002;OFS=00000020");
    test_assert_lacks(text, "OFS=00000010"); /* Nothing uses the second attribute. */
    assert_int_equal(test_occurrences(text, "\"VA;"), 1);

    float corners[] = {-1, -1, 3, -1, -1, 3}, colour[] = {0.25F, 0.5F, 0.75F, 1};
    const char *pixel = "#version 450\nlayout(location = 0) in vec4 a; layout(location = 0) out "
                        "vec4 o; void main() { o = a; }";
    const float *picture = test_draw((gpu_job){
        &(gpu_resource){.data = colour, .size = sizeof colour}, 1,
        .vertex = test_shader(test_compile(fetching_dump(), NULL)),
        .pixel = test_shader(test_glsl("frag", pixel)),
        .attributes = &(gpu_attribute){0, VK_FORMAT_R32G32_SFLOAT, corners, sizeof corners, 8},
        .attribute_count = 1, .width = 2, .height = 2});
    assert_memory_equal(picture + 12, colour, sizeof colour);
    test_assert_lacks(lifted_text(fetching_dump(), (rf_ps4_options){.binding_strings = true,
                                                                    .no_vertex_attributes = true}),
                      "\"VA;");
}

/* The body leaves a V# in s[20:23]. s[2:3] points to two. */
static test_bytes table_dump(const char *body)
{
    test_bytes dump = compute_dump(
        test_format("%s\n buffer_store_dword v0, v0, s[20:23], 0 idxen\n s_endpgm", body), 4);
    const uint32_t table[] = {0x1000, 4 << 16, 16, FOUR_FLOATS, 0x2000, 8 << 16, 16, FOUR_FLOATS};
    test_dump_memory(&dump, CS_USER_DATA + 2, table, sizeof table);
    ADD_REGISTERS(&dump, CS_USER_DATA + 4, 0x3000, 0, 1);
    return dump;
}

static void check_stride(const char *body, uint32_t words)
{
    uint32_t buffer[16] = {0};
    test_dispatch(test_compile(table_dump(body), NULL), 1, buffer, sizeof buffer);
    assert_int_equal(buffer[3 * (size_t)words], 3);
}

TEST(descriptors_are_traced_through_branches_edits_and_indices)
{
    const char *both_arms =
        "s_cmp_eq_u32 s16, 0\n s_cbranch_scc1 a\n s_load_dwordx4 s[20:23], s[2:3], 4\n s_branch b\n"
        "a: s_load_dwordx8 s[24:31], s[2:3], 0\n s_mov_b64 s[20:21], s[28:29]\n"
        "s_mov_b64 s[22:23], s[30:31]\n b:";
    check_stride(both_arms, 2);
    test_assert_contains(lifted_text(table_dump(both_arms), with_strings),
                         "#V;PID=00000001;OFS=00000010");

    const char *from_pointer = "s_mov_b32 s20, s4\n s_or_b32 s21, s5, 12 << 16\n s_mov_b32 s22, "
                               "-1\n s_mov_b32 s23, 0x77fac";
    check_stride(from_pointer, 3);
    test_assert_contains(lifted_text(table_dump(from_pointer), with_strings),
                         "#B;PID=00000000;OFS=00000010");

    const char *indexed = "s_lshl_b32 s7, s6, 4\n s_load_dwordx4 s[20:23], s[2:3], s7";
    check_stride(indexed, 2);
    test_assert_contains(test_diagnose(rf_compile, table_dump(indexed),
                                       &(rf_options){.ps4 = with_strings}, RF_UNSUPPORTED),
                         "strings cannot describe");
}

TEST(a_descriptor_that_cannot_be_known_is_refused)
{
    static const char *const rows[][2] = {
        {"s_load_dwordx4 s[20:23], s[2:3], 8", "outside the memory given"},
        {"", "nothing has set"},
        {"s_and_b32 s7, s16, 16\n s_load_dwordx4 s[20:23], s[2:3], s7\n"
         "buffer_load_format_x v0, v0, s[20:23], 0 idxen",
         "in one way on every path"},
    };
    for (size_t i = 0; i < TEST_COUNT(rows); i++)
        test_assert_contains(
            test_diagnose(rf_compile, table_dump(rows[i][0]), NULL, RF_UNSUPPORTED), rows[i][1]);
}

TEST(user_data_is_read_at_run_time)
{
    test_bytes dump =
        compute_dump("v_mov_b32 v1, s6\n buffer_store_dword v1, off, s[0:3], 0\n s_endpgm", 1);
    ADD_REGISTERS(&dump, CS_USER_DATA, 0x1000, 0, 4, FOUR_FLOATS, 0, 0, 11);
    uint32_t user_data[7] = {[6] = 22}, found = 0;
    test_execute(&(gpu_job){&(gpu_resource){.data = &found, .size = sizeof found}, 1, user_data,
                            sizeof user_data, .compute = test_shader(test_compile(dump, NULL))});
    assert_int_equal(found, 22);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_give_each_binding_its_path),
        cmocka_unit_test(options_choose_a_buffers_kind_and_offsets),
        cmocka_unit_test(
            a_fetch_shader_gives_attributes_for_the_vertex_and_buffers_for_the_instance),
        cmocka_unit_test(descriptors_are_traced_through_branches_edits_and_indices),
        cmocka_unit_test(a_descriptor_that_cannot_be_known_is_refused),
        cmocka_unit_test(user_data_is_read_at_run_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
