/* Buffers, LDS, GDS, scratch and flat memory, against the interpreter. With the argument `all`,
 * every opcode is tried and not only a sample. */
#include "console/wave.h"

enum { RECORD = 64, INPUT_SIZE = LANES * RECORD, RESULT = 32, BATCH = 6 };
enum { SWIZZLED = 1U << 31, ADDS_LANE = 1 << 23 };

static bool tries_all;

/* Each lane has v[4:7] to put in memory and v[8:11] as operands. They are often equal, or small, or
 * floats. v1 is 64 times the lane, v2 32 times and v3 16 times. `keep` writes v[12:19]. */
static const char start[] =
    "s_mov_b32 m0, -1\n"
    "v_lshlrev_b32 v1, 6, v0\nv_lshlrev_b32 v2, 5, v0\nv_lshlrev_b32 v3, 4, v0\n"
    "buffer_load_dwordx4 v[4:7], v1, s[0:3], 0 offen\n"
    "buffer_load_dwordx4 v[8:11], v1, s[0:3], 0 offen offset:16\n"
    ".macro clear\n.irp n, 12, 13, 14, 15, 16, 17, 18, 19\nv_mov_b32 v\\n, 0\n.endr\n.endm\n"
    ".macro keep\n"
    "buffer_store_dwordx4 v[12:15], v2, s[4:7], 0 offen\n"
    "buffer_store_dwordx4 v[16:19], v2, s[4:7], 0 offen offset:16\n"
    "v_add_i32 v2, vcc, 2048, v2\nclear\n"
    ".endm\nclear\n";

static console_job job_for(const char *text, size_t results)
{
    static const uint32_t often[] = {0, 1, 2, 0x80000000, UINT32_MAX, 0x3f800000, 0xc0000000};
    uint32_t words[INPUT_SIZE / 4];
    uint64_t seed = 11;
    for (size_t i = 0; i < TEST_COUNT(words); i++) {
        uint32_t any = test_random(&seed), lane = (uint32_t)i * 4 / RECORD;
        words[i] = lane % 2 ? any | 0x10000000 : often[any % TEST_COUNT(often)];
        if (lane % 8 > 4 && i % 16 >= 4)
            words[i] = words[i - i % 16 + i % (lane % 8 == 5 ? 1 : 2)];
    }
    return console_new_job(test_format("%s%s\ns_endpgm", start, text), 1, LANES,
                           test_keep(words, sizeof words), results * LANES * RESULT);
}

static void assert_same_words(test_bytes found, test_bytes wanted, const char *const *names)
{
    const uint32_t *x = (const uint32_t *)found.data, *y = (const uint32_t *)wanted.data;
    for (size_t i = 0; i < wanted.size / 4; i++) {
        size_t result = (4 * i - INPUT_SIZE) / RESULT;
        if (x[i] != y[i])
            test_fail("%s: word %zu of lane %zu, at %zu, is %08x, not %08x",
                      names && 4 * i >= INPUT_SIZE ? names[result / LANES] : "memory",
                      i % (RESULT / 4), result % LANES, 4 * i, x[i], y[i]);
    }
}

static void check_job(const console_job *job, rf_ps4_options options)
{
    assert_same_words(recompiled_run(job, options), console_run(job), NULL);
}

static const char *vgprs(uint32_t first, uint32_t words)
{
    return words == 1 ? test_format("v%u", first)
                      : test_format("v[%u:%u]", first, first + words - 1);
}

/* Small floats are denormals, whose order the host need not know. */
static const char *normal_operands(const rf_gcn_opcode *row)
{
    return rf_gcn_type_is_float(row->src[1])
               ? ".irp n, 4, 5, 8, 9, 10, 11\nv_or_b32 v\\n, 0x10000000, v\\n\n.endr\n"
               : "";
}

/* Each lane has 16 bytes at v3, and 16 more 1,024 bytes on. */
static const char *shared_trial(const char *name, const rf_gcn_opcode *row, const char *space)
{
    bool is_pair = row->flags & RF_GCN_TWO_ADDRESSES;
    uint32_t words = rf_gcn_type_words(row->src[1] ? row->src[1] : row->dst);
    const char *text =
        test_format("%sds_write_b128 v3, v[4:7]%s\nds_write_b128 v3, v[8:11] offset:1024%s\n%s ",
                    normal_operands(row), space, space, name);
    if (row->dst)
        text = test_format("%s%s, ", text, vgprs(12, words << is_pair));
    text = test_format("%sv3", text);
    for (uint32_t i = 1; i < 3 && row->src[i] && !(row->flags & RF_GCN_FROM_MEMORY); i++)
        text = test_format("%s, %s", text, vgprs(6 + 2 * i, words));
    const char *offsets = row->flags & RF_GCN_FROM_MEMORY ? "offset:256"
                          : row->flags & RF_GCN_STRIDE_64 ? test_format("offset0:%u", 4 / words)
                          : is_pair                       ? "offset0:1"
                          : row->dst < RF_GCN_B32 && row->src[1] < RF_GCN_B32 ? "offset:6"
                                                                              : "";
    return test_format("%s %s%s\nds_read_b128 v[16:19], v3%s\nkeep\n", text, offsets, space, space);
}

/* It works on the last 16 bytes of the lane's input. */
static const char *buffer_trial(const char *name, const rf_gcn_opcode *row)
{
    bool is_atomic = row->meaning == RF_GCN_DO_ATOMIC;
    uint32_t words = rf_gcn_type_words(row->src[1] ? row->src[1] : row->dst);
    uint32_t offset = row->dst < RF_GCN_B32 && row->src[1] < RF_GCN_B32 ? 54 : 48;
    const char *data = vgprs(12, words << (is_atomic && row->detail == RF_GCN_ATOMIC_COMPARE_SWAP));
    const char *text = test_format(
        "%sv_mov_b32 v12, v8\nv_mov_b32 v13, v9\nv_mov_b32 v14, v10\nv_mov_b32 v15, v11\n",
        normal_operands(row));
    if (row->encoding == RF_GCN_MUBUF)
        return test_format("%sbuffer_store_dwordx4 v[4:7], v1, s[0:3], 0 offen offset:48\n"
                           "%s %s, v1, s[0:3], 0 offen offset:%u%s\n"
                           "buffer_load_dwordx4 v[16:19], v1, s[0:3], 0 offen offset:48\nkeep\n",
                           text, name, data, offset, is_atomic ? " glc" : "");
    return test_format("%sv_add_i32 v20, vcc, 0x100030, v1\nv_add_i32 v22, vcc, 0x100000 + %u, v1\n"
                       "v_mov_b32 v21, 0\nv_mov_b32 v23, 0\nflat_store_dwordx4 v[20:21], v[4:7]\n"
                       "%s %s%sv[22:23]%s%s%s\nflat_load_dwordx4 v[16:19], v[20:21]\nkeep\n",
                       text, offset, name, row->dst ? vgprs(12, words) : "", row->dst ? ", " : "",
                       row->src[1] ? ", " : "", row->src[1] ? data : "", is_atomic ? " glc" : "");
}

static bool is_tried(const rf_gcn_opcode *row, rf_gcn_encoding encoding)
{
    return row->encoding == encoding &&
           (row->meaning == RF_GCN_DO_ATOMIC || row->meaning == RF_GCN_DO_LOAD ||
            row->meaning == RF_GCN_DO_STORE);
}

/* GDS is the last part of memory. */
static void set_aside_gds(console_job *job)
{
    job->gds = job->address + job->memory.size - LANES * RESULT;
    job->user_data[6] -= LANES * RESULT;
}

/* A flat access is held to its twin on a buffer, which has the same number. */
static void check_batch(const rf_gcn_op *ops, size_t count, const char *space)
{
    const char *names[BATCH], *text = *space ? "s_mov_b32 m0, 0xffff\n" : "", *twins = "";
    for (size_t i = 0; i < count; i++) {
        const rf_gcn_opcode *row = &rf_gcn_opcodes[ops[i]];
        names[i] = rf_gcn_op_name(ops[i], test_allocate(RF_GCN_NAME_SIZE));
        text = test_format("%s%s", text,
                           row->encoding == RF_GCN_DS ? shared_trial(names[i], row, space)
                                                      : buffer_trial(names[i], row));
        if (row->encoding == RF_GCN_FLAT)
            twins = test_format(
                "%s%s", twins,
                buffer_trial(
                    test_format("buffer%s", strchr(names[i], '_')),
                    &rf_gcn_opcodes[rf_gcn_ops_by_number[RF_GCN_FIRST_MUBUF + row->number]]));
    }
    console_job job = job_for(text, count + 1),
                reference = *twins ? job_for(twins, count + 1) : job;
    set_aside_gds(&job);
    set_aside_gds(&reference);
    assert_same_words(recompiled_run(&job, (rf_ps4_options){0}), console_run(&reference), names);
}

/* In small batches, since lavapipe's time grows faster than a shader's length. Where a batch has a
 * 64-bit atomic, all its LDS is 64-bit words. */
static void check_opcodes(rf_gcn_encoding encoding, size_t every, const char *space)
{
    rf_gcn_op ops[RF_GCN_OP_COUNT];
    size_t count = 0, seen = 0;
    for (rf_gcn_op op = 1; op < RF_GCN_OP_COUNT; op++)
        if (is_tried(&rf_gcn_opcodes[op], encoding) && seen++ % (tries_all ? 1 : every) == 0)
            ops[count++] = op;
    assert_true(count > 0);
    for (size_t first = 0; first < count; first += BATCH)
        check_batch(ops + first, count - first < BATCH ? count - first : BATCH, space);
}

TEST(lds_opcodes)
{
    check_opcodes(RF_GCN_DS, 4, "");
}

TEST(gds_opcodes)
{
    check_opcodes(RF_GCN_DS, 19, " gds");
}

TEST(buffer_opcodes)
{
    check_opcodes(RF_GCN_MUBUF, 3, "");
}

TEST(flat_opcodes)
{
    check_opcodes(RF_GCN_FLAT, 11, "");
}

TEST(operands_in_memory_can_be_named_by_the_address)
{
    console_job job = job_for("ds_write_b128 v3, v[4:7]\nv_add_i32 v20, vcc, 0xfffc0008, v3\n"
                              "ds_sub_src2_u32 v20 offset:0x8000\nds_read_b128 v[12:15], v3\nkeep",
                              1);
    check_job(&job, (rf_ps4_options){0});
}

TEST(out_of_range_loads_give_zero_and_stores_do_nothing)
{
    console_job job =
        job_for("v_mul_u32_u24 v20, 128, v0\nv_and_b32 v21, 0xffff0000, v4\nv_or_b32 v21, v21, v3\n"
                "ds_write_b32 v20, v4 offset:4\nds_write_b32 v3, v5\nds_write_b32 v21, v6\n"
                "ds_add_rtn_u32 v12, v20, v8 offset:4\nds_read_b32 v13, v20 offset:4\n"
                "ds_read_b32 v14, v21\nds_read_b32 v15, v3\n"
                "buffer_load_dwordx2 v[16:17], v20, s[0:3], 0 offen\nkeep\nkeep",
                1);
    check_job(&job, (rf_ps4_options){0});
}

TEST(append_and_consume_count_the_lanes_that_are_on)
{
    static const char text[] = "s_mov_b32 m0, 0x80040\nv_mov_b32 v20, 68\nv_mov_b32 v21, 1000\n"
                               "ds_write_b32 v20, v21\nv_cmpx_gt_u32 vcc, v4, v8\n"
                               "ds_append v12 offset:4\nds_append v13 offset:4 gds\n"
                               "v_cmpx_lt_u32 vcc, 9, v0\n"
                               "ds_consume v14 offset:4\nds_consume v15 offset:4 gds\n"
                               "s_mov_b64 exec, -1\nds_read_b32 v16, v20\nkeep";
    console_job job = job_for(text, 2);
    set_aside_gds(&job);
    check_job(&job, (rf_ps4_options){0});
    check_job(&job, (rf_ps4_options){.subgroup_size = gpu_subgroup_size(test_gpu())});
}

TEST(a_load_into_lds_gives_each_lane_a_word)
{
    console_job job =
        job_for("s_mov_b32 m0, 256\nbuffer_load_dword v0, v1, s[0:3], 0 offen offset:8 lds\n"
                "s_mov_b32 m0, -1\nv_lshlrev_b32 v20, 2, v0\nds_read_b32 v12, v20 offset:264\n"
                "v_xor_b32 v20, 20, v20\nds_read_b32 v13, v20 offset:264\nkeep",
                1);
    check_job(&job, (rf_ps4_options){0});
    check_job(&job, (rf_ps4_options){.subgroup_size = gpu_subgroup_size(test_gpu())});
}

TEST(descriptors_lay_out_records)
{
    static const struct {
        uint32_t swizzle, settings;
        const char *addressing;
    } layouts[] = {
        {0, 0, "v[20:21], s[8:11], 4 idxen offen"},
        {0, ADDS_LANE, "v21, s[8:11], 0 offen"},
        {SWIZZLED, 1 << 19 | 1 << 21, "v[20:21], s[8:11], 0 idxen offen"},
        {SWIZZLED, 3 << 19 | 3 << 21 | ADDS_LANE, "v21, s[8:11], 0 offen"},
    };
    for (size_t i = 0; i < TEST_COUNT(layouts); i++) {
        const char *at = layouts[i].addressing;
        console_job job = job_for(test_format("v_xor_b32 v20, 21, v0\nv_and_b32 v21, 16, v5\n"
                                              "buffer_load_dwordx4 v[12:15], %s offset:16\n"
                                              "buffer_load_sbyte v16, %s offset:7\nkeep",
                                              at, at),
                                  1);
        const uint32_t descriptor[] = {job.user_data[0], RECORD << 16 | layouts[i].swizzle, LANES,
                                       layouts[i].settings};
        memcpy(job.user_data + 8, descriptor, sizeof descriptor);
        job.rsrc2 += 4 << 1;
        check_job(&job, (rf_ps4_options){0});
        job.code = test_join(test_gcn("s_add_u32 s8, s8, s12"), job.code); /* The workgroup, 0. */
        check_job(&job, (rf_ps4_options){0});
    }
}

TEST(an_index_does_not_wrap_round_into_range)
{
    console_job job = job_for("v_lshlrev_b32 v20, 26, v0\nv_or_b32 v20, 1, v20\n"
                              "buffer_load_dword v12, v20, s[8:11], 0 idxen\nkeep",
                              1);
    memcpy(job.user_data + 8, (const uint32_t[]){job.user_data[0], RECORD << 16, LANES}, 12);
    job.rsrc2 += 4 << 1;
    check_job(&job, (rf_ps4_options){0});
}

/* LLVM gives such a V# no records. The lanes' addresses lie below its base. */
TEST(wide_addresses_add_to_the_base_and_have_no_range)
{
    console_job job =
        job_for("s_mov_b32 s12, s4\ns_mov_b32 s13, 0\ns_mov_b32 s14, 0\n"
                "s_mov_b32 s15, 0xf000\nv_sub_i32 v20, vcc, -64, v1\nv_mov_b32 v21, -1\n"
                "buffer_load_dwordx4 v[12:15], v[20:21], s[12:15], 4 addr64 offset:8\n"
                "buffer_load_ushort v16, v[20:21], s[12:15], 0 addr64 offset:2\nkeep",
                1);
    check_job(&job, (rf_ps4_options){0});
}

/* The input starts with four V#s, of its later parts. The text loads one into s[12:15]. */
static console_job table_job(const char *text)
{
    console_job job = job_for(text, 4);
    uint32_t *table = (uint32_t *)job.memory.data;
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t descriptor[] = {job.user_data[0] + 512 + 768 * i, (i % 2 * 24) << 16,
                                       i % 2 ? 5 + i : 152 + 4 * i, 0x77fac};
        memcpy(table + 4 * (size_t)i, descriptor, sizeof descriptor);
    }
    return job;
}

TEST(the_running_shader_may_pick_a_pointer_or_a_descriptor)
{
    static const char uses[] =
        "v_and_b32 v20, 15, v0\nv_and_b32 v21, 8, v3\nv_lshlrev_b32 v22, 2, v0\n"
        "s_buffer_load_dwordx8 s[16:23], s[12:15], 35\ns_load_dword s24, s[12:13], 3\n"
        "v_mov_b32 v16, s16\nv_mov_b32 v17, s20\nv_mov_b32 v18, s24\n"
        "s_lshr_b32 s25, s13, 16\ns_cbranch_scc0 1f\n"
        "tbuffer_load_format_xy v[12:13], v20, s[12:15], 0 format:[BUF_DATA_FORMAT_8_8,"
        "BUF_NUM_FORMAT_SINT] idxen offset:2\n"
        "buffer_load_dwordx2 v[14:15], v[20:21], s[12:15], 0 idxen offen\ns_branch 2f\n"
        "1: buffer_load_dwordx4 v[12:15], v22, s[12:15], 8 offen\n2:\n";
    static const char *const picks[] = {
        /* By a loop's counter. */
        "s_mov_b32 s9, 0\nagain: s_buffer_load_dwordx4 s[12:15], s[0:3], s9\n%s keep\n"
        "s_add_u32 s9, s9, 16\ns_cmp_lt_u32 s9, 64\ns_cbranch_scc1 again",
        /* By a bounded number of the workgroup's. */
        "s_not_b32 s9, s8\ns_and_b32 s9, s9, 48\ns_buffer_load_dwordx4 s[12:15], s[0:3], s9\n%s "
        "keep",
        /* By a branch. */
        "s_buffer_load_dwordx4 s[12:15], s[0:3], 4\ns_cmp_eq_u32 s8, 1\ns_cbranch_scc1 past\n"
        "s_buffer_load_dwordx4 s[12:15], s[0:3], 8\npast: %s keep",
        /* By each lane. */
        "v_and_b32 v24, 48, v0\ns_mov_b64 s[30:31], exec\nagain: v_readfirstlane_b32 s9, v24\n"
        "v_cmp_eq_u32 vcc, s9, v24\ns_and_saveexec_b64 s[32:33], vcc\n"
        "s_buffer_load_dwordx4 s[12:15], s[0:3], s9\n%s s_xor_b64 exec, exec, s[32:33]\n"
        "s_cbranch_execnz again\ns_mov_b64 exec, s[30:31]\nkeep"};
    for (size_t i = 0; i < TEST_COUNT(picks); i++) {
        const char *gap = strstr(picks[i], "%s");
        console_job job =
            table_job(test_format("%.*s%s%s", (int)(gap - picks[i]), picks[i], uses, gap + 2));
        check_job(&job, (rf_ps4_options){0});
    }
}

TEST(stores_through_a_picked_descriptor_keep_to_its_range)
{
    console_job job = table_job("s_buffer_load_dwordx4 s[12:15], s[0:3], s8\n"
                                "buffer_store_dwordx4 v[4:7], v3, s[12:15], 0 offen\n"
                                "s_add_u32 s9, s8, 16\ns_buffer_load_dwordx4 s[12:15], s[0:3], s9\n"
                                "buffer_atomic_add v8, v0, s[12:15], 0 idxen offset:4");
    check_job(&job, (rf_ps4_options){0});
}

/* s[8:11] lays out scratch in the input's memory, and s13 is the wave's offset. */
TEST(scratch_is_each_lanes_own)
{
    console_job job =
        job_for("buffer_store_dwordx4 v[4:7], off, s[8:11], s13\n"
                "s_add_u32 s14, s13, 1024\nbuffer_store_dwordx4 v[8:11], off, s[8:11], s14\n"
                "buffer_store_byte v0, off, s[8:11], s13 offset:5\nv_and_b32 v20, 28, v5\n"
                "buffer_load_dword v12, v20, s[8:11], s13 offen\n"
                "buffer_load_dwordx2 v[13:14], off, s[8:11], s13 offset:4\nkeep",
                1);
    const uint32_t scratch[] = {(uint32_t)job.address, SWIZZLED, UINT32_MAX,
                                1 << 19 | 3 << 21 | ADDS_LANE};
    memcpy(job.user_data + 8, scratch, sizeof scratch);
    job.rsrc2 += 1 + (4 << 1);
    test_bytes found = recompiled_run(&job, (rf_ps4_options){0}), wanted = console_run(&job);
    assert_memory_equal(found.data + INPUT_SIZE, wanted.data + INPUT_SIZE, LANES * RESULT);
}

TEST(a_buffer_is_bound_at_the_alignment_below_it)
{
    console_job job =
        job_for("v_mov_b32 v12, v5\ns_buffer_load_dword s9, s[0:3], 3\nv_mov_b32 v13, s9\nkeep", 1);
    job.user_data[0] += 20;
    job.user_data[2] -= 20;
    check_job(&job, (rf_ps4_options){.storage_alignment = 64});
}

TEST(formats_and_selectors_come_from_the_descriptor)
{
    console_job job = job_for("buffer_load_format_xyzw v[12:15], v0, s[8:11], 0 idxen\n"
                              "buffer_store_format_xyzw v[12:15], v0, s[12:15], 0 idxen",
                              1);
    const uint32_t descriptors[] = {job.user_data[0], 16 << 16, LANES, 14 << 15 | 7 << 12 | 01406,
                                    job.user_data[4], 16 << 16, LANES, 14 << 15 | 7 << 12 | 07654};
    memcpy(job.user_data + 8, descriptors, sizeof descriptors);
    job.rsrc2 += 8 << 1;
    check_job(&job, (rf_ps4_options){0});
    check_job(&job, (rf_ps4_options){.texel_buffers = true});
    job.user_data[11] = 14 << 15; /* Normalised channels of 32 bits. */
    test_assert_contains(test_diagnose(rf_compile, console_dump(&job), NULL, RF_UNSUPPORTED),
                         "formats that the hardware lacks");
}

int main(int argc, char **argv)
{
    tries_all = argc > 1 && strcmp(argv[1], "all") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lds_opcodes),
        cmocka_unit_test(gds_opcodes),
        cmocka_unit_test(buffer_opcodes),
        cmocka_unit_test(flat_opcodes),
        cmocka_unit_test(operands_in_memory_can_be_named_by_the_address),
        cmocka_unit_test(out_of_range_loads_give_zero_and_stores_do_nothing),
        cmocka_unit_test(append_and_consume_count_the_lanes_that_are_on),
        cmocka_unit_test(a_load_into_lds_gives_each_lane_a_word),
        cmocka_unit_test(descriptors_lay_out_records),
        cmocka_unit_test(an_index_does_not_wrap_round_into_range),
        cmocka_unit_test(wide_addresses_add_to_the_base_and_have_no_range),
        cmocka_unit_test(the_running_shader_may_pick_a_pointer_or_a_descriptor),
        cmocka_unit_test(stores_through_a_picked_descriptor_keep_to_its_range),
        cmocka_unit_test(scratch_is_each_lanes_own),
        cmocka_unit_test(a_buffer_is_bound_at_the_alignment_below_it),
        cmocka_unit_test(formats_and_selectors_come_from_the_descriptor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
