/* The emulator's interface: recipes, dependencies, and code of unknown length. */
#include "dumps/guest.h"

enum { CODE = 0x10000, TABLES = 0x1000, FETCH = 0x8000, CS_CODE = 0x2E0C };

static test_console *compute_console(const char *assembly)
{
    test_console *ps4 = new_console();
    load_shader(ps4, CS_CODE, CODE, test_gcn(assembly));
    SET_REGISTERS(ps4, 0x2E07, 4, 1, 1);
    return ps4;
}

/* A pointer to a pointer to a table, whose index comes from a buffer of constants. */
static test_console *nested_console(void)
{
    test_console *ps4 = compute_console(
        "s_load_dwordx2 s[20:21], s[0:1], 2\n s_buffer_load_dword s22, s[4:7], 1\n"
        "s_lshl_b32 s22, s22, 4\n s_load_dwordx4 s[24:27], s[20:21], s22\n"
        "v_add_i32 v1, vcc, s2, v0\n buffer_store_dword v1, v0, s[24:27], 0 idxen\n s_endpgm");
    SET_REGISTERS(ps4, CS_USER_DATA, TABLES, 0, 100, 0, 0x3000, 0, 16, FOUR_FLOATS);
    SET_MEMORY(ps4, TABLES + 8, 0x2000, 0);
    SET_MEMORY(ps4, 0x2000, 0x4000, 8 << 16, 4, FOUR_FLOATS, 0x5010, 8 << 16 | 1, 9, FOUR_FLOATS);
    return ps4;
}

static rf_ps4_resource evaluated(const rf_ps4_translation *translation, test_console *ps4,
                                 rf_ps4_binding_kind kind)
{
    rf_ps4_resource resources[8];
    assert_true(rf_ps4_evaluate(translation, &ps4->guest, resources));
    for (uint32_t i = 0; i < translation->binding_count; i++)
        if (translation->bindings[i].kind == kind)
            return resources[i];
    test_fail("no binding of kind %d", kind);
}

TEST(a_recipe_follows_nested_tables_and_an_index)
{
    test_console *ps4 = nested_console();
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_COMPUTE);
    assert_int_equal(translation->binding_count, 2);
    assert_int_equal(evaluated(translation, ps4, RF_PS4_STORAGE_BUFFER).address, 0x4000);
    SET_MEMORY(ps4, 0x3004, 1);
    assert_true(rf_ps4_fits(translation, &ps4->guest));
    rf_ps4_resource buffer = evaluated(translation, ps4, RF_PS4_STORAGE_BUFFER);
    assert_int_equal(buffer.address, 0x100005010);
    assert_int_equal(buffer.size, 72);

    uint32_t words[8] = {0};
    rf_ps4_resource push = evaluated(translation, ps4, RF_PS4_PUSH_CONSTANTS);
    test_execute(&(gpu_job){.compute = shader_of(translation),
                            .resources = &(gpu_resource){.data = words, .size = sizeof words},
                            .resource_count = 1,
                            .push = push.words,
                            .push_size = push.size});
    assert_memory_equal(words, ((const uint32_t[]){100, 0, 101, 0, 102, 0, 103, 0}), sizeof words);

    rf_ps4_resource resources[2];
    SET_MEMORY(ps4, TABLES + 12, 0x7ff);
    assert_false(rf_ps4_evaluate(translation, &ps4->guest, resources));
    assert_false(rf_ps4_fits(translation, &ps4->guest));
}

/* Flips each bit in turn. Returns how many of them the translation does not survive. */
static int count_misfits(test_console *ps4, rf_stage stage, void *bits, size_t size)
{
    const rf_ps4_translation *first = translated(ps4, stage);
    int misfits = 0;
    for (size_t i = 0; i < 8 * size; i++) {
        ((uint8_t *)bits)[i / 8] ^= (uint8_t)(1 << i % 8);
        rf_ps4_translation *again;
        rf_output out;
        if (rf_ps4_fits(first, &ps4->guest)) {
            assert_int_equal(rf_ps4_translate(test_compiler(), &ps4->guest,
                                              &(rf_options){.stage = stage}, &again, &out),
                             RF_OK);
            test_assert_same((test_bytes){first->data, first->size},
                             (test_bytes){again->data, again->size});
            rf_ps4_translation_destroy(again);
        } else {
            misfits++;
        }
        ((uint8_t *)bits)[i / 8] ^= (uint8_t)(1 << i % 8);
    }
    return misfits;
}

TEST(whatever_fits_would_translate_to_the_same_bytes)
{
    test_console *ps4 = nested_console();
    /* The stride, and the bits for swizzling and for adding the lane. */
    assert_int_equal(count_misfits(ps4, RF_STAGE_COMPUTE, ps4->memory + 0x2000, 32), 14 + 1 + 1);
    assert_int_equal(count_misfits(ps4, RF_STAGE_COMPUTE, ps4->memory + CODE, 64), 8 * 32);
    assert_int_equal(count_misfits(ps4, RF_STAGE_COMPUTE, ps4->registers + 0x2E07, 12), 3 * 16);
    assert_int_equal(count_misfits(ps4, RF_STAGE_COMPUTE, ps4->registers + CS_USER_DATA + 2, 8), 0);
    assert_int_equal(count_misfits(ps4, RF_STAGE_COMPUTE, ps4->registers + 0x2E12, 8), 16 + 21);
}

TEST(a_fetch_shader_may_move_but_not_change)
{
    test_console *ps4 = new_console();
    load_shader(ps4, 0x2C48, CODE,
                test_gcn("s_swappc_b64 s[0:1], s[0:1]\n exp pos0 v4, v5, v6, v7 done\n s_endpgm"));
    test_bytes fetch = test_gcn("s_load_dwordx4 s[8:11], s[2:3], 4\n"
                                "buffer_load_format_xyzw v[4:7], v0, s[8:11], 0 idxen\n"
                                "s_setpc_b64 s[0:1]");
    memcpy(ps4->memory + FETCH, fetch.data, fetch.size);
    SET_REGISTERS(ps4, VS_USER_DATA, FETCH, 0, TABLES, 0);
    SET_MEMORY(ps4, TABLES + 16, 0x4000, 20 << 16, 3, FOUR_FLOATS);
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_VERTEX);
    const rf_ps4_recipe *recipe = &translation->recipes[translation->bindings->recipe];
    assert_false(recipe->is_computed);
    assert_int_equal(recipe->offset, 16);
    assert_int_equal(translation->recipes[recipe->parent].offset, 8);
    assert_int_equal(translation->recipes[recipe->parent].parent, 0);
    assert_int_equal(evaluated(translation, ps4, RF_PS4_VERTEX_ATTRIBUTE).stride, 20);
    assert_int_equal(count_misfits(ps4, RF_STAGE_VERTEX, ps4->memory + FETCH, 32), 8 * fetch.size);
    assert_int_equal(count_misfits(ps4, RF_STAGE_VERTEX, ps4->memory + TABLES + 16, 16), 19 + 2);

    memcpy(ps4->memory + FETCH + 256, fetch.data, fetch.size);
    memcpy(ps4->memory + CODE + 256, ps4->memory + CODE, 256);
    ps4->registers[VS_USER_DATA] += 256;
    ps4->registers[0x2C48]++;
    assert_true(rf_ps4_fits(translation, &ps4->guest));
}

TEST(a_jump_table_and_its_address_are_depended_on)
{
    test_console *ps4 = compute_console(
        "s_getpc_b64 s[20:21]\n s_and_b32 s22, s2, 1\n s_lshl_b32 s22, s22, 2\n"
        "s_load_dword s22, s[0:1], s22\n s_add_u32 s20, s20, s22\n s_addc_u32 s21, s21, 0\n"
        "s_setpc_b64 s[20:21]\n s_endpgm\n buffer_store_dword v0, off, s[4:7], 0\n s_endpgm");
    SET_REGISTERS(ps4, CS_USER_DATA, TABLES, 0, 0, 0, 0x3000, 0, 16, FOUR_FLOATS);
    SET_MEMORY(ps4, TABLES, 24, 28);
    assert_int_equal(count_misfits(ps4, RF_STAGE_COMPUTE, ps4->memory + TABLES, 12), 64);
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_COMPUTE);
    assert_int_equal(evaluated(translation, ps4, RF_PS4_STORAGE_BUFFER).address, 0x3000);
    memcpy(ps4->memory + CODE + 256, ps4->memory + CODE, 256);
    ps4->registers[CS_CODE]++;
    assert_false(rf_ps4_fits(translation, &ps4->guest));
}

TEST(buffers_start_on_the_hosts_alignment_in_the_set_asked_for)
{
    test_console *ps4 = nested_console();
    SET_MEMORY(ps4, 0x2000, 0x4024);
    rf_options options = {.stage = RF_STAGE_COMPUTE,
                          .ps4.storage_alignment = 64,
                          .linkage = {&(rf_binding_move){0, RF_EVERY_BINDING, 2, 5}, 1}};
    const rf_ps4_translation *translation = translated_with(ps4, &options);
    rf_ps4_resource buffer = evaluated(translation, ps4, RF_PS4_STORAGE_BUFFER);
    assert_int_equal(buffer.address, 0x4000);
    assert_int_equal(buffer.size, 0x24 + 32);
    assert_int_equal(translation->bindings[1].set, 2);
    assert_int_equal(translation->bindings[1].number, 5);
    SET_MEMORY(ps4, 0x2000, 0x4064);
    assert_true(rf_ps4_fits(translation, &ps4->guest));
    SET_MEMORY(ps4, 0x2000, 0x4028);
    assert_false(rf_ps4_fits(translation, &ps4->guest));
}

TEST(swizzled_records_are_bound_in_whole_groups)
{
    test_console *ps4 = compute_console("buffer_atomic_add v0, v0, s[0:3], 0 idxen\n s_endpgm");
    SET_REGISTERS(ps4, CS_USER_DATA, 0x3000, 1U << 31 | 8 << 16, 17,
                  1 << 21 | 1 << 19 | FOUR_FLOATS);
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_COMPUTE);
    assert_true(translation->bindings->has_atomics);
    assert_int_equal(evaluated(translation, ps4, RF_PS4_STORAGE_BUFFER).size, 32 * 8);
}

TEST(a_shader_may_be_longer_than_a_dump_can_hold)
{
    enum { INSTRUCTIONS = 100000 };
    test_console *ps4 = compute_console("v_mov_b32 v1, 1");
    test_bytes pair = test_gcn("v_add_i32 v1, vcc, v0, v1\n v_xor_b32 v1, 5, v1");
    test_bytes end = test_gcn("buffer_store_dword v1, v0, s[0:3], 0 idxen\n s_endpgm");
    for (size_t i = 0; i < INSTRUCTIONS / 2; i++)
        memcpy(ps4->memory + CODE + 4 + 8 * i, pair.data, 8);
    memcpy(ps4->memory + CODE + 4 + (size_t)4 * INSTRUCTIONS, end.data, end.size);
    SET_REGISTERS(ps4, CS_USER_DATA, 0x3000, 4 << 16, 4, FOUR_FLOATS);
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_COMPUTE);
    assert_true(rf_ps4_fits(translation, &ps4->guest));
    assert_true(translation->size > (size_t)16 * INSTRUCTIONS);
    ps4->memory[CODE + (size_t)4 * INSTRUCTIONS] ^= 1;
    assert_false(rf_ps4_fits(translation, &ps4->guest));
}

TEST(a_footer_tells_where_the_code_ends)
{
    test_console *ps4 = compute_console("s_endpgm");
    SET_MEMORY(ps4, CODE, 0xBEEB03FF, 511, 0xBF810000, 0xBF810000);
    SET_MEMORY(ps4, CODE + 4096, 0x5362724F, 0x07726468, 4 << 2 | 16 << 8);
    const rf_ps4_translation *translation = translated(ps4, RF_STAGE_COMPUTE);
    const rf_ps4_dependency *last = &translation->dependencies[translation->dependency_count - 1];
    assert_int_equal(last->source, RF_PS4_IN_CODE);
    assert_int_equal(last->offset, 16);
}

TEST(what_is_missing_is_named)
{
    test_console *ps4 = nested_console();
    test_assert_contains(refusal(ps4, RF_STAGE_ANY), "must name the stage");
    test_assert_contains(refusal(ps4, RF_STAGE_GEOMETRY), "VGT_SHADER_STAGES_EN");
    SET_MEMORY(ps4, TABLES + 12, 0x7ff);
    test_assert_contains(refusal(ps4, RF_STAGE_COMPUTE), "buffer_store_dword at 0x14");
    ps4->registers[CS_CODE + 1] = 1;
    test_assert_contains(refusal(ps4, RF_STAGE_COMPUTE), "0x10000010000, is not in the guest's");
}

static const char samples[] = "image_sample v[4:7], v[2:3], s[0:7], s[8:11] dmask:15\n"
                              "exp mrt0 v4, v5, v6, v7 done vm\n s_endpgm";

TEST(bare_code_needs_its_registers_and_descriptors)
{
    test_bytes dump = pixel_dump(samples), record = {0};
    test_dump_code(&record, 0x2C08, 0, test_gcn(samples));
    test_bytes code = test_keep(record.data + 4, record.size - 4);
    ADD_REGISTERS(&dump, PS_USER_DATA + 1, 10 << 20, 0, 0x90000fac);
    const rf_ps4_register registers[] = {{0x2C0B, 16 << 1}, {0xA1B4, 0x302}};
    rf_options options = {.ps4.registers = registers};
    test_assert_contains(test_diagnose(rf_compile, code, &options, RF_BAD_OPTIONS), "0x2c0b");
    options.ps4.register_count = TEST_COUNT(registers);
    test_assert_contains(test_diagnose(rf_compile, code, &options, RF_UNSUPPORTED), "image_sample");
    options.ps4.assume_descriptors = true;
    test_assert_same(test_compile(code, &options), test_compile(dump, NULL));
}

TEST(an_sb_file_gets_a_fetch_shader_from_its_inputs)
{
    test_bytes code =
        test_gcn("s_swappc_b64 s[0:1], s[0:1]\n exp pos0 v4, v5, v8, v9 done\n s_endpgm");
    const uint32_t slots_and_footer[9] = {
        0x12, 0x17 | 2 << 16, 0x5362724F, 0x07726468, 1 << 2 | (uint32_t)code.size << 8, 2 << 8};
    code = test_join(code, test_keep(slots_and_footer, sizeof slots_and_footer));
    const uint32_t header[27] = {
        0x400,     [9] = 0x72646853, [11] = 1,         [13] = (uint32_t)code.size | 2 << 24,
        [15] = 56, [17] = 0xC033F,   4 << 1,           [22] = 2,
        0x12,      0x17 | 2 << 16,   4 << 8 | 2 << 16, 1 | 8 << 8 | 2 << 16};
    test_bytes file = test_join(test_keep(header, sizeof header), code);
    test_assert_contains(test_diagnose(rf_compile, file, NULL, RF_UNSUPPORTED),
                         "buffer_load_format_xy");
    test_bytes glsl =
        test_compile(file, &(rf_options){.to = RF_FORMAT_GLSL, .ps4.assume_descriptors = true});
    test_assert_contains(glsl.data, "vec4(attribute_B8_V0.xy, attribute_B8_V16.xy)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recipe_follows_nested_tables_and_an_index),
        cmocka_unit_test(whatever_fits_would_translate_to_the_same_bytes),
        cmocka_unit_test(a_fetch_shader_may_move_but_not_change),
        cmocka_unit_test(a_jump_table_and_its_address_are_depended_on),
        cmocka_unit_test(buffers_start_on_the_hosts_alignment_in_the_set_asked_for),
        cmocka_unit_test(swizzled_records_are_bound_in_whole_groups),
        cmocka_unit_test(a_shader_may_be_longer_than_a_dump_can_hold),
        cmocka_unit_test(a_footer_tells_where_the_code_ends),
        cmocka_unit_test(what_is_missing_is_named),
        cmocka_unit_test(an_sb_file_gets_a_fetch_shader_from_its_inputs),
        cmocka_unit_test(bare_code_needs_its_registers_and_descriptors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
