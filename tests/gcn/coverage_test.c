/* Compiles a small shader around each opcode of the table. It must become valid SPIR-V, or be
 * refused for a reason, and docs/ps4-opcodes.md must say which. The argument `write` updates it. */
#include "console/encoding.h"
#include "gcn/decode.h"
#include "support.h"

enum { TRIES = 5 };

static const char page[] = "docs/ps4-opcodes.md", heading[] = "## Coverage\n";
static const char translated[] = "Translated";
static bool writes_page;

/* Results go to v0 or s16. The V# is s[0:3], the T# s[4:11], and the S# or a pointer is at s12. */
static const struct probe {
    char name[8];
    uint64_t fields;
} probes[RF_GCN_ENCODING_COUNT] = {
    [RF_GCN_SOP2] = {"SOP2", 0x101010},
    [RF_GCN_SOPK] = {"SOPK", 0x100901},
    [RF_GCN_SOP1] = {"SOP1", 0x100010},
    [RF_GCN_SOPC] = {"SOPC", 0x1010},
    [RF_GCN_SOPP] = {"SOPP", 0},
    [RF_GCN_SMRD] = {"SMRD", 0x80100},
    [RF_GCN_VOPC] = {"VOPC", 0x502},
    [RF_GCN_VOP2] = {"VOP2", 0x3f80000000002102},
    [RF_GCN_VOP1] = {"VOP1", 0x102},
    [RF_GCN_VOP3] = {"VOP3", 0x40a050200006a00},
    [RF_GCN_VINTRP] = {"VINTRP", 0},
    [RF_GCN_DS] = {"DS", 0x2020200000000},
    [RF_GCN_MUBUF] = {"MUBUF", 0x8000000200005000},
    [RF_GCN_MTBUF] = {"MTBUF", 0x8000000203f01000},
    [RF_GCN_MIMG] = {"MIMG", 0x61000400002100},
    [RF_GCN_EXPORT] = {"EXP", 0x180f},
    [RF_GCN_FLAT] = {"FLAT", 0x20200010000},
};

/* What these do depends on their operands or on the stage, so one shader cannot tell. */
static const char *conditional_verdict(rf_gcn_op op)
{
    rf_gcn_meaning meaning = rf_gcn_opcodes[op].meaning;
    if ((meaning >= RF_GCN_DO_GET_PC && meaning <= RF_GCN_DO_SWAP_PC) ||
        op == RF_GCN_S_CBRANCH_G_FORK)
        return "Translated where the target can be traced";
    if (meaning == RF_GCN_DO_GET_REGISTER || meaning == RF_GCN_DO_SET_REGISTER)
        return "Translated for the mode register";
    return meaning == RF_GCN_DO_MESSAGE ? "Only for geometry shaders" : NULL;
}

static test_bytes probing_code(rf_gcn_op op, uint64_t flipped)
{
    static test_bytes before, after;
    if (!before.data) {
        before = test_gcn("s_mov_b32 m0, 0\ns_mov_b64 s[16:17], s[2:3]\ns_cmp_eq_u32 s2, 0\n"
                          "buffer_load_dwordx4 v[2:5], off, s[0:3], 0\nv_mov_b32 v4, 0");
        after = test_gcn("s_cselect_b32 s16, s16, 0\nv_cndmask_b32 v0, 0, v0, vcc\n"
                         "v_xor_b32 v0, s16, v0\nbuffer_store_dword v0, off, s[0:3], 0\ns_endpgm");
    }
    const rf_gcn_opcode *row = &rf_gcn_opcodes[op];
    uint64_t fields = probes[row->encoding].fields;
    if (row->meaning == RF_GCN_DO_SCALAR_LOAD)
        fields |= 6 << 9;
    if (row->encoding == RF_GCN_MIMG && row->meaning == RF_GCN_DO_ATOMIC &&
        row->detail == RF_GCN_ATOMIC_COMPARE_SWAP)
        fields |= 0x200;
    if (row->encoding == RF_GCN_VOP3 && !(row->flags & RF_GCN_WRITES_MASK))
        fields &= ~UINT64_C(0xff00);
    if (op == RF_GCN_S_CBRANCH_I_FORK)
        fields &= ~UINT64_C(0xffff);
    if (op == RF_GCN_V_INTERP_P2_F32)
        fields |= 1;
    if (op == RF_GCN_V_READLANE_B32 || op == RF_GCN_V_READFIRSTLANE_B32)
        fields |= 16 << 17;
    if (op == RF_GCN_V_WRITELANE_B32)
        fields ^= 0x100;
    uint64_t word = encoded_instruction(op, row->encoding, fields ^ flipped);
    rf_gcn_inst inst;
    rf_gcn_decode((const uint8_t *)&word, sizeof word, 0, &inst);
    return test_join(test_join(before, test_keep(&word, inst.size)), after);
}

static test_bytes probing_dump(rf_gcn_op op, uint64_t flipped)
{
    const rf_gcn_opcode *row = &rf_gcn_opcodes[op];
    bool is_pixel = row->encoding == RF_GCN_VINTRP || row->encoding == RF_GCN_MIMG ||
                    row->encoding == RF_GCN_EXPORT;
    uint32_t number_format = row->meaning == RF_GCN_DO_ATOMIC ? 4 : 7;
    const uint32_t user_data[16] = {
        0x1000, 0, 256, 0x77fac, 0x1000, number_format << 26 | 4 << 20, 0, 0x90000fac};
    const uint32_t registers[][2] = {
        {0x2C0A, 0xC0143}, {0x2C0B, 16 << 1}, {0x2E12, 0xC0143}, {0x2E13, 16 << 1 | 1 << 15},
        {0x2E07, 64},      {0x2E08, 1},       {0x2E09, 1},       {0xA1B3, 2},
        {0xA1B4, 2},       {0xA1B6, 1},       {0xA1C5, 9},       {0xA08F, 15}};
    uint16_t first = is_pixel ? 0x2C0C : 0x2E40;
    test_bytes dump = {0};
    test_dump_code(&dump, is_pixel ? 0x2C08 : 0x2E0C, is_pixel ? 0 : 4, probing_code(op, flipped));
    for (size_t i = 0; i < TEST_COUNT(registers); i++)
        test_dump_register(&dump, (uint16_t)registers[i][0], registers[i][1]);
    for (uint16_t i = 0; i < 12; i++)
        test_dump_register(&dump, first + i, user_data[i]);
    if (row->meaning == RF_GCN_DO_SCALAR_LOAD)
        test_dump_memory(&dump, first + 12, user_data, sizeof user_data);
    return dump;
}

static const char *verdict_on(rf_gcn_op op)
{
    static const char lead[] = "cannot be translated: ";
    if (conditional_verdict(op))
        return conditional_verdict(op);
    test_bytes dump = probing_dump(op, 0);
    rf_output out;
    rf_status status = rf_compile(test_compiler(), dump.data, dump.size, NULL, &out);
    if (status == RF_OK) {
        rf_options vulkan = {.environment = RF_ENVIRONMENT_VULKAN_1_1};
        test_succeed(rf_validate, test_keep(out.data, out.size), &vulkan);
        return translated;
    }
    const char *message = out.diagnostics[out.diagnostic_count - 1].message;
    char name[RF_GCN_NAME_SIZE];
    test_assert_contains(message, rf_gcn_op_name(op, name));
    test_assert_contains(message, lead);
    return test_format("Refused: %s", strstr(message, lead) + strlen(lead));
}

/* The opcodes from `first` on that have its encoding and its verdict, which are then struck out. */
static const char *table_row(const char **verdicts, rf_gcn_op first)
{
    const char *verdict = verdicts[first], *names = "";
    char name[RF_GCN_NAME_SIZE];
    for (rf_gcn_op op = first; op < RF_GCN_OP_COUNT; op++) {
        if (verdicts[op] && rf_gcn_opcodes[op].encoding == rf_gcn_opcodes[first].encoding &&
            strcmp(verdicts[op], verdict) == 0) {
            names = test_format("%s `%s`", names, rf_gcn_op_name(op, name));
            verdicts[op] = NULL;
        }
    }
    return test_format("| %s | %s |%s |\n", probes[rf_gcn_opcodes[first].encoding].name, verdict,
                       names);
}

static const char *coverage_text(void)
{
    const char *verdicts[RF_GCN_OP_COUNT], *rows = "";
    int refused = 0;
    for (rf_gcn_op op = 1; op < RF_GCN_OP_COUNT; op++) {
        verdicts[op] = verdict_on(op);
        refused += verdicts[op][0] == 'R';
    }
    for (rf_gcn_op op = 1; op < RF_GCN_OP_COUNT; op++)
        if (verdicts[op])
            rows = test_format("%s%s", rows, table_row(verdicts, op));
    return test_format("%s\nOf %d opcodes, %d are refused. `tests/gcn/coverage_test.c` makes this "
                       "table, by compiling\n"
                       "a shader around each row of `src/gcn/opcodes.def`.\n\n"
                       "| Encoding | Status | Opcodes |\n|---|---|---|\n%s",
                       heading, RF_GCN_OP_COUNT - 1, refused, rows);
}

TEST(the_page_says_what_becomes_of_each_opcode)
{
    test_bytes text = test_read(page);
    test_assert_contains(text.data, heading);
    test_bytes start = test_keep(text.data, (size_t)(strstr(text.data, heading) - text.data));
    test_bytes wanted = test_join(start, test_text(coverage_text()));
    if (writes_page)
        test_write(page, wanted);
    else if (strcmp(text.data, wanted.data) != 0)
        test_fail("%s is out of date: run `build/tests/gcn_coverage_test write`", page);
}

static uint64_t sparse_bits(uint64_t *seed)
{
    uint64_t bits = 0;
    for (uint32_t left = 1 + test_random(seed) % 6; left; left--)
        bits |= UINT64_C(1) << test_random(seed) % 64;
    return bits;
}

TEST(odd_operands_give_valid_modules_or_refusals)
{
    rf_options vulkan = {.environment = RF_ENVIRONMENT_VULKAN_1_1};
    uint64_t seed = 1;
    int failures = 0;
    for (int i = 0; i < TRIES * (RF_GCN_OP_COUNT - 1); i++) {
        rf_gcn_op op = 1 + i % (RF_GCN_OP_COUNT - 1);
        test_bytes dump = probing_dump(op, sparse_bits(&seed));
        rf_output out;
        rf_status status = rf_compile(test_compiler(), dump.data, dump.size, NULL, &out);
        if (status == RF_INVALID || status == RF_UNSUPPORTED)
            continue;
        if (status == RF_OK) {
            test_bytes module = test_keep(out.data, out.size);
            status = rf_validate(test_compiler(), module.data, module.size, &vulkan, &out);
        }
        if (status != RF_OK && failures++ < 20) {
            const char *message = test_format("%s", out.diagnostics->message);
            print_error("%s\n%s\n", test_succeed(rf_disassemble, dump, NULL).data, message);
        }
    }
    assert_int_equal(failures, 0);
}

int main(int argc, char **argv)
{
    writes_page = argc > 1 && strcmp(argv[1], "write") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_says_what_becomes_of_each_opcode),
        cmocka_unit_test(odd_operands_give_valid_modules_or_refusals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
