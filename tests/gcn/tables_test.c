/* Images and samplers that the running shader picks from tables. */
#include "dumps/guest.h"

enum { CODE = 0x10000, TABLE = 0x1000, POINTERS = 0x2000, ENTRY_BYTES = 48, ENTRIES = 4 };
enum { FLOATS = (7 << 6 | 14) << 20, IMAGE_2D = 9U << 28 | 07654 };

/* s[0:1] points to entries of a T# and an S#, of which the first is unused, and s[2:3] to pointers
 * to them. The body adds samples to v2, which each of four workgroups of four then stores. */
static test_console *table_console(const char *body)
{
    test_console *ps4 = new_console();
    load_shader(ps4, 0x2E0C, CODE,
                test_gcn(test_format(
                    ".macro add_sample\n image_sample_lz v3, v[4:5], s[24:31], s[32:35] dmask:1\n"
                    "v_add_f32 v2, v2, v3\n .endm\n"
                    "v_mov_b32 v2, 0\n v_mov_b32 v4, 1.25\n v_mov_b32 v5, 0\n %s\n"
                    "v_mad_u32_u24 v0, s16, 4, v0\n buffer_store_dword v2, v0, s[4:7], 0 idxen\n"
                    "s_endpgm",
                    body)));
    ps4->registers[0x2E13] |= 1 << 7;
    SET_REGISTERS(ps4, 0x2E07, 4, 1, 1);
    SET_REGISTERS(ps4, CS_USER_DATA, TABLE, 0, POINTERS, 0, 0x3000, 4 << 16, 16, FOUR_FLOATS);
    for (uint32_t i = 0; i < ENTRIES; i++) {
        SET_MEMORY(ps4, POINTERS + (size_t)8 * i, TABLE + ENTRY_BYTES * i);
        if (i)
            SET_MEMORY(ps4, TABLE + (size_t)ENTRY_BYTES * i, i, FLOATS, 1, IMAGE_2D, [8] = i % 2);
    }
    return ps4;
}

/* The image at address 256 n has the texels n and 10 n. An S# with an odd first word repeats. */
static gpu_resource resource_for(const rf_ps4_binding *binding, const rf_ps4_resource *guest)
{
    float n = (float)(guest->address >> 8), texels[8] = {n, [4] = 10 * n};
    return (gpu_resource){binding->kind == RF_PS4_SAMPLER ? GPU_SAMPLER : GPU_SAMPLED_IMAGE,
                          .data = (void *)test_keep(texels, sizeof texels).data,
                          .size = sizeof texels, .width = 2, .repeat = guest->words[0] % 2};
}

/* Older versions of lavapipe cannot. */
static bool devices_can_pick(void)
{
    VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pApplicationInfo = &application};
    static VkInstance instance;
    VkPhysicalDevice devices[8];
    uint32_t count = TEST_COUNT(devices);
    if (!instance)
        assert_int_equal(vkCreateInstance(&info, NULL, &instance), VK_SUCCESS);
    vkEnumeratePhysicalDevices(instance, &count, devices);
    VkPhysicalDeviceVulkan12Features found = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
    VkPhysicalDeviceFeatures2 features = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &found};
    bool can = true;
    for (uint32_t i = 0; i < count; i++) {
        vkGetPhysicalDeviceFeatures2(devices[i], &features);
        can &= found.shaderSampledImageArrayNonUniformIndexing && found.runtimeDescriptorArray;
    }
    return can;
}

static void check_sums(const char *body, uint32_t entries, const float wanted[16])
{
    test_console *ps4 = table_console(body);
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_COMPUTE);
    gpu_resource resources[2 * ENTRIES + 1];
    float sums[16] = {0};
    gpu_job job = {resources, .compute = shader_of(translation), .groups = {4}};
    for (uint32_t i = 0; i < translation->binding_count; i++) {
        const rf_ps4_binding *binding = &translation->bindings[i];
        assert_int_equal(binding->is_table, binding->kind != RF_PS4_STORAGE_BUFFER);
        assert_int_equal(binding->entries, binding->is_table ? entries : 0);
        for (uint32_t entry = 0; entry < (binding->is_table ? ENTRIES : 1); entry++) {
            rf_ps4_resource guest;
            bool is_used = rf_ps4_evaluate_entry(translation, &ps4->guest, i, entry, &guest);
            assert_int_equal(is_used, entry || binding->kind == RF_PS4_SAMPLER);
            gpu_resource *resource = &resources[job.resource_count++];
            *resource = binding->is_table ? resource_for(binding, &guest)
                                          : (gpu_resource){.data = sums, .size = sizeof sums};
            resource->binding = binding->number;
            resource->element = entry;
        }
    }
    if (!devices_can_pick())
        skip();
    test_execute(&job);
    assert_memory_equal(sums, wanted, sizeof sums);
}

static const char load_entry[] = "s_load_dwordx8 s[24:31], s[0:1], s20\n s_add_u32 s20, s20, 32\n"
                                 "s_load_dwordx4 s[32:35], s[0:1], s20\n";
static const float by_group[16] = {0, 0, 0, 0, 1, 1, 1, 1, 20, 20, 20, 20, 3, 3, 3, 3};

TEST(a_bounded_index_gives_the_table_its_length)
{
    check_sums(
        test_format("s_and_b32 s20, s16, 3\n s_mulk_i32 s20, 48\n %s add_sample", load_entry),
        ENTRIES, by_group);
}

TEST(an_entry_may_lie_behind_a_picked_pointer)
{
    check_sums("s_lshl_b32 s20, s16, 3\n s_and_b32 s20, s20, 24\n"
               "s_load_dwordx2 s[22:23], s[2:3], s20\n s_load_dwordx8 s[24:31], s[22:23], 0\n"
               "s_load_dwordx4 s[32:35], s[22:23], 8\n add_sample",
               ENTRIES, by_group);
}

/* Thread n adds the entries below n. */
TEST(a_loop_may_count_through_a_table)
{
    check_sums(test_format("s_mov_b32 s21, 0\n again: s_mul_i32 s20, s21, 48\n %s"
                           "v_cmp_lt_u32 vcc, s21, v0\n s_and_saveexec_b64 s[40:41], vcc\n"
                           "s_cbranch_execz past\n add_sample\n past: s_mov_b64 exec, s[40:41]\n"
                           "s_add_u32 s21, s21, 1\n s_cmp_lt_u32 s21, 4\n s_cbranch_scc1 again",
                           load_entry),
               0, (const float[]){0, 0, 1, 21, 0, 0, 1, 21, 0, 0, 1, 21, 0, 0, 1, 21});
}

static const char *by_lane(void)
{
    return test_format("s_mov_b64 s[42:43], exec\n again: v_readfirstlane_b32 s21, v0\n"
                       "v_cmp_eq_u32 vcc, s21, v0\n s_and_saveexec_b64 s[40:41], vcc\n"
                       "s_mul_i32 s20, 48, s21\n %s add_sample\n s_xor_b64 exec, exec, s[40:41]\n"
                       "s_cbranch_execnz again\n s_mov_b64 exec, s[42:43]",
                       load_entry);
}

TEST(each_lane_may_pick_its_own_entry)
{
    const char *glsl =
        translated_with(table_console(by_lane()),
                        &(rf_options){.to = RF_FORMAT_GLSL, .stage = RF_STAGE_COMPUTE})
            ->data;
    test_assert_contains(glsl, "nonuniformEXT");
    test_assert_valid(test_glsl("comp", glsl), "vulkan1.3");
    check_sums(by_lane(), 0, (const float[]){0, 1, 20, 3, 0, 1, 20, 3, 0, 1, 20, 3, 0, 1, 20, 3});
}

TEST(one_entry_gives_the_table_its_type)
{
    test_console *ps4 = table_console(by_lane());
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_COMPUTE);
    rf_ps4_resource entry;
    SET_MEMORY(ps4, TABLE + 2 * ENTRY_BYTES + 12, IMAGE_2D + (1 << 28));
    assert_true(rf_ps4_fits(translation, &ps4->guest));
    assert_false(rf_ps4_evaluate_entry(translation, &ps4->guest, 0, 2, &entry));
    SET_MEMORY(ps4, TABLE + ENTRY_BYTES + 12, IMAGE_2D + (1 << 28));
    assert_false(rf_ps4_fits(translation, &ps4->guest));
    memset(ps4->memory + TABLE, 0, (size_t)ENTRIES * ENTRY_BYTES);
    test_assert_contains(refusal(ps4, RF_STAGE_COMPUTE), "all unused");
}

TEST(two_indices_are_refused)
{
    test_console *ps4 = table_console(
        test_format("s_and_b32 s20, s16, 1\n s_and_b32 s21, s16, 2\n s_add_u32 s20, s20, s21\n"
                    "%s add_sample",
                    load_entry));
    test_assert_contains(refusal(ps4, RF_STAGE_COMPUTE), "entry in a table");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bounded_index_gives_the_table_its_length),
        cmocka_unit_test(an_entry_may_lie_behind_a_picked_pointer),
        cmocka_unit_test(a_loop_may_count_through_a_table),
        cmocka_unit_test(each_lane_may_pick_its_own_entry),
        cmocka_unit_test(one_entry_gives_the_table_its_type),
        cmocka_unit_test(two_indices_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
