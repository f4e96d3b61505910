/* The tables that opcodes.def expands to. */
#include "gcn/opcodes.h"

#include "grammar/grammar.h"

/* The short words of the rows. */
#define SPV(name) Op##name
#define GLSL(name) OpGlsl##name
#define LOGIC(name) RF_GCN_LOGIC_##name
#define ATOMIC(name) RF_GCN_ATOMIC_##name
#define IMAGE(name) RF_GCN_MODE_##name
#define SUM(name) RF_GCN_SUM_##name
#define LT RF_GCN_LESS
#define EQ RF_GCN_EQUAL
#define GT RF_GCN_GREATER
#define SCC RF_GCN_WRITES_SCC
#define IF_SCC RF_GCN_READS_SCC
#define EXEC RF_GCN_WRITES_EXEC
#define CARRY RF_GCN_WRITES_MASK
#define TIED RF_GCN_TIED
#define REV RF_GCN_REVERSED
#define ADDS RF_GCN_ACCUMULATES
#define PAIR RF_GCN_TWO_ADDRESSES
#define ST64 RF_GCN_STRIDE_64
#define SRC2 RF_GCN_FROM_MEMORY

enum {
    GCN_FLOATS = 1 << RF_GCN_NO | 1 << RF_GCN_F32,
    GCN_INTEGERS = (1 << RF_GCN_F32) - 1 - (1 << RF_GCN_B32)
};

#define KIND_OF(dst, sources)                                                                      \
    (!(1 << (dst) & (GCN_FLOATS | GCN_INTEGERS)) ? 0                                               \
     : !((sources) & ~GCN_FLOATS)                ? RF_GCN_OF_FLOATS                                \
     : !((sources) & ~GCN_INTEGERS)              ? RF_GCN_OF_INTEGERS                              \
                                                 : 0)
#define KIND(op, encoding, meaning, flags, dst, sources)                                           \
    ((op) == RF_GCN_V_MOV_B32 ? RF_GCN_OF_FLOATS | RF_GCN_OF_INTEGERS                              \
     : (encoding) >= RF_GCN_VOP2 && (meaning) > RF_GCN_DO_MOVE && !((flags)&CARRY)                 \
         ? KIND_OF(dst, sources)                                                                   \
         : 0)

const rf_gcn_opcode rf_gcn_opcodes[RF_GCN_OP_COUNT] = {
    {0},
#define OP(name, encoding, number, dst, src0, src1, src2, meaning, detail, flags)                  \
    {RF_GCN_##encoding,                                                                            \
     RF_GCN_DO_##meaning,                                                                          \
     RF_GCN_##dst,                                                                                 \
     {RF_GCN_##src0, RF_GCN_##src1, RF_GCN_##src2},                                                \
     (flags) | KIND(RF_GCN_##name, RF_GCN_##encoding, RF_GCN_DO_##meaning, flags, RF_GCN_##dst,    \
                    1 << RF_GCN_##src0 | 1 << RF_GCN_##src1 | 1 << RF_GCN_##src2),                 \
     detail,                                                                                       \
     number},
#include "gcn/opcodes.def"
#undef OP
};

#undef KIND_OF
#undef KIND
#undef SPV
#undef GLSL
#undef LOGIC
#undef ATOMIC
#undef IMAGE
#undef SUM
#undef LT
#undef EQ
#undef GT
#undef SCC
#undef IF_SCC
#undef EXEC
#undef CARRY
#undef TIED
#undef REV
#undef ADDS
#undef PAIR
#undef ST64
#undef SRC2

const uint16_t rf_gcn_ops_by_number[RF_GCN_FIRST_UNUSED] = {
#define OP(name, encoding, number, ...) [RF_GCN_FIRST_##encoding + (number)] = RF_GCN_##name,
#include "gcn/opcodes.def"
#undef OP
};

/* The names one after another, in the order of the rows. */
static const struct gcn_op_names {
#define OP(name, ...) char of_##name[sizeof #name];
#include "gcn/opcodes.def"
#undef OP
} gcn_op_names = {
#define OP(name, ...) #name,
#include "gcn/opcodes.def"
#undef OP
};

static const uint16_t gcn_op_name_offsets[RF_GCN_OP_COUNT] = {
    0,
#define OP(name, ...) offsetof(struct gcn_op_names, of_##name),
#include "gcn/opcodes.def"
#undef OP
};

const char *rf_gcn_op_name(rf_gcn_op op, char name[RF_GCN_NAME_SIZE])
{
    const char *from = op ? (const char *)&gcn_op_names + gcn_op_name_offsets[op] : "INVALID";
    char *to = name;
    for (; *from; from++)
        *to++ = (char)(*from >= 'A' && *from <= 'Z' ? *from - 'A' + 'a' : *from);
    *to = 0;
    return name;
}

const char *rf_gcn_console_reason_text(rf_gcn_console_reason reason)
{
    static const char texts[][80] = {
        [RF_GCN_FOR_DEBUGGER] = "talks to the console's trap handler or debugger",
        [RF_GCN_FOR_HARDWARE_TEST] = "exists to test the hardware's registers",
        [RF_GCN_FOR_WAVE_SYNC] = "waits for other workgroups, which no host API promises to run",
        [RF_GCN_UNDOCUMENTED] = "has no published meaning",
    };
    return texts[reason];
}
