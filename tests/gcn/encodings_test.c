/* The decoder and the disassembler against LLVM's assembler, which cannot disassemble GCN 1.1.
 * Random instructions of every opcode are printed, assembled and decoded again. A field or a number
 * that we have wrong comes back changed. */
#include "console/encoding.h"
#include "gcn/text.h"
#include "support.h"

#include <stdlib.h>

enum { TRIES = 12, MOST_TEXT = 128 };

/* Bits that any value suits, and those that choose VGPRs. */
static const struct free_bits {
    uint64_t registers, vgprs;
} free_bits[RF_GCN_ENCODING_COUNT] = {
    [RF_GCN_SOP2] = {0x3e3e3e},
    [RF_GCN_SOPK] = {0x3effff},
    [RF_GCN_SOP1] = {0x3e003e},
    [RF_GCN_SOPC] = {0x3e3e},
    [RF_GCN_SOPP] = {0x77f},
    [RF_GCN_SMRD] = {0x183d3f},
    [RF_GCN_VOPC] = {0xfe3e, 0x100},
    [RF_GCN_VOP2] = {0x7e7e3e, 0x100},
    [RF_GCN_VOP1] = {0x7e003e, 0x100},
    [RF_GCN_VOP3] = {0xf87c3e0000003e, 0x402010000000000},
    [RF_GCN_VINTRP] = {0x3fc7f01},
    [RF_GCN_DS] = {0x7f7f7f7f0002ffff},
    [RF_GCN_MUBUF] = {0x3f4f7f7f00007fff},
    [RF_GCN_MTBUF] = {0x3f4f7f7f03f87fff},
    [RF_GCN_MIMG] = {0x1ef7f7f02007000},
    [RF_GCN_EXPORT] = {0xffffffff00001a7f},
    [RF_GCN_FLAT] = {0x7f007f7f00030000},
};

/* LLVM 14 has no such names for GCN 1.1. */
static const char unknown_to_llvm[] = " s_getreg_regrd_b32 s_mov_regrd_b32 s_mov_fed_b32 "
                                      "v_mov_fed_b32 ds_condxchg32_rtn_b128 ";

typedef struct sample {
    rf_gcn_inst inst;
    const char *text;
} sample;

static uint64_t random_bits(uint64_t *seed)
{
    uint64_t high = test_random(seed);
    return high << 32 | test_random(seed);
}

static void *allocate_text(void *user, size_t size)
{
    (void)user;
    return test_allocate(size);
}

static const char *text_of(const rf_gcn_inst *inst)
{
    static rf_context context = {{allocate_text}, {.context = &context}};
    rf_text text = {.arena = &context.arena};
    rf_gcn_put_instruction(&text, inst);
    return rf_text_string(&text);
}

/* The first tries keep to operands that every opcode takes. Later ones set any bits. */
static uint64_t random_instruction(rf_gcn_op op, rf_gcn_encoding encoding, int try, uint64_t *seed)
{
    const struct free_bits *layout = &free_bits[encoding];
    uint64_t word = (random_bits(seed) & layout->registers) | (try % 3 ? layout->vgprs : 0);
    if (encoding == RF_GCN_MIMG)
        word |= try % 2 ? 0x100 : 0x300;
    if (try >= TRIES / 2) {
        uint64_t sparse = random_bits(seed);
        word ^= sparse & random_bits(seed);
    }
    if (encoding <= RF_GCN_VOP1)
        word |= random_bits(seed) << 32;
    return encoded_instruction(op, encoding, word);
}

static size_t add_samples(sample *samples, rf_gcn_op op, rf_gcn_encoding encoding, uint64_t *seed)
{
    size_t count = 0;
    for (int try = 0; try < TRIES; try++) {
        uint64_t word = random_instruction(op, encoding, try, seed);
        if (rf_gcn_decode((const uint8_t *)&word, sizeof word, 0, &samples[count].inst))
            continue;
        assert_int_equal(samples[count].inst.op, op);
        samples[count].text = text_of(&samples[count].inst);
        count++;
    }
    return count;
}

/* A label before each instruction shows which of them the assembler took. */
static const char *assemble_samples(const sample *samples, size_t count)
{
    char *source = test_allocate(count * MOST_TEXT), *end = source;
    for (size_t i = 0; i < count; i++)
        end += sprintf(end, "sample%zu:\n%s\n", i, samples[i].text);
    return TEST_SPAWN(test_text(source), "llvm-mc", "-triple=amdgcn", "-mcpu=bonaire",
                      "-show-encoding")
        .out.data;
}

static void check_encoding(const sample *original, const char *bytes)
{
    uint8_t code[8];
    size_t size = 0;
    for (char *end; *bytes != ']' && size < sizeof code; bytes = end)
        code[size++] = (uint8_t)strtoul(bytes + 1, &end, 16);
    rf_gcn_inst inst;
    const char *fault = rf_gcn_decode(code, size, 0, &inst);
    if (fault || inst.size != size || strcmp(text_of(&inst), original->text) != 0)
        test_fail("%s comes back as %s", original->text, fault ? fault : text_of(&inst));
}

TEST(llvm_assembles_every_opcode_back_to_itself)
{
    sample *samples = test_allocate(sizeof(sample) * 2 * TRIES * RF_GCN_OP_COUNT);
    size_t count = 0;
    uint64_t seed = 1;
    for (rf_gcn_op op = 1; op < RF_GCN_OP_COUNT; op++) {
        rf_gcn_encoding encoding = rf_gcn_opcodes[op].encoding;
        count += add_samples(samples + count, op, encoding, &seed);
        if (encoding >= RF_GCN_VOPC && encoding < RF_GCN_VOP3)
            count += add_samples(samples + count, op, RF_GCN_VOP3, &seed);
    }
    bool is_checked[RF_GCN_OP_COUNT] = {0};
    size_t current = 0;
    for (char *line = strtok((char *)assemble_samples(samples, count), "\n"); line;
         line = strtok(NULL, "\n")) {
        if (strncmp(line, "sample", 6) == 0) {
            current = strtoul(line + 6, NULL, 10);
        } else if (strstr(line, "encoding: [")) {
            check_encoding(&samples[current], strrchr(line, '['));
            is_checked[samples[current].inst.op] = true;
        }
    }
    const char *unchecked = "";
    char name[RF_GCN_NAME_SIZE];
    for (rf_gcn_op op = 1; op < RF_GCN_OP_COUNT; op++)
        if (!is_checked[op] &&
            !strstr(unknown_to_llvm, test_format(" %s ", rf_gcn_op_name(op, name))))
            unchecked = test_format("%s %s", unchecked, name);
    assert_string_equal(unchecked, "");
}

static const char *fault_of(uint32_t first, uint32_t second, size_t size)
{
    rf_gcn_inst inst;
    const char *fault = rf_gcn_decode((const uint8_t *)(uint32_t[]){first, second}, size, 0, &inst);
    return fault ? fault : "none";
}

TEST(damaged_instructions_are_named)
{
    test_assert_contains(fault_of(0xffffffff, 0, 8), "not one of GCN 1.1");
    test_assert_contains(fault_of(0x04002102, 0, 4), "wrong kind"); /* v_writelane of a VGPR. */
    test_assert_contains(fault_of(0xbe8003ff, 7, 4), "cut short");  /* s_mov_b32 s0, LITERAL */
    test_assert_contains(fault_of(0xbe8003ff, 7, 2), "past the end");
    test_assert_contains(fault_of(0xbe810400, 0, 4), "writes a reg"); /* s_mov_b64 s[1:2], ... */
    test_assert_contains(fault_of(0xbe8003d1, 0, 4), "reads an operand");
    test_assert_contains(fault_of(0xe0380000, 0x8000fe00, 8), "writes a reg");     /* v[254:257] */
    test_assert_contains(fault_of(0xd2060000, 0x000200ff, 8), "reads an operand"); /* A literal. */
    test_assert_contains(fault_of(0xd2000000, 0x04020100, 8), "wrong kind"); /* A VGPR as mask. */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(llvm_assembles_every_opcode_back_to_itself),
        cmocka_unit_test(damaged_instructions_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
