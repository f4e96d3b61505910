/* Decodes GCN 1.1 instructions into one form, in which every register operand is spelled out:
 *
 *   encoding     dst       sdst    src[0]    src[1]   src[2]   src[3]    imm
 *   SOP*, VOP*   result    carry   the row's sources, in order           literal
 *   SOPK         as above, with the 16-bit constant extended into a literal
 *   SOPP                                                                 sign-extended
 *   SMRD         data                                 base     offset    offset in bytes
 *   MUBUF, MTBUF data              address   data     V#       soffset   offset
 *   MIMG         data              address   data     T#       S#
 *   DS           data              address   data0    data1              offset1 << 8 | offset0
 *   FLAT         data              address   data
 *   VINTRP       result            I or J    dst (p2)                    v_interp_mov's source
 *   EXP                            the enabled sources, each in its own place
 *
 * Implicit operands are made explicit: VCC as a comparison's dst, a carry or a condition; the
 * destination as the last source of v_mac, s_addk, s_cmov and s_bitset; the constant of v_madmk.
 * v_div_fmas has VCC as src[3]. SCC, M0 and EXEC stay implicit. An operand that an instruction
 * lacks has no words. */
#ifndef RF_GCN_DECODE_H
#define RF_GCN_DECODE_H

#include "gcn/opcodes.h"

#include <stddef.h>

/* The hardware's numbers of operands. */
enum {
    RF_GCN_SGPR_COUNT = 104, /* s0 is 0. */
    RF_GCN_FLAT_SCRATCH = 104,
    RF_GCN_VCC = 106,
    RF_GCN_VCC_HI = 107,
    RF_GCN_TBA = 108, /* TBA, TMA and TTMP0-11 belong to the trap handler. */
    RF_GCN_TTMP0 = 112,
    RF_GCN_M0 = 124,
    RF_GCN_EXEC = 126,
    RF_GCN_EXEC_HI = 127,
    RF_GCN_ZERO = 128,      /* Up to 64. */
    RF_GCN_MINUS_ONE = 193, /* Down to -16. */
    RF_GCN_HALF = 240,      /* Then -0.5, 1, -1, 2, -2, 4, -4. */
    RF_GCN_VCCZ = 251,
    RF_GCN_EXECZ = 252,
    RF_GCN_SCC = 253,
    RF_GCN_LDS_DIRECT = 254,
    RF_GCN_LITERAL = 255,
    RF_GCN_VGPR0 = 256,
    RF_GCN_OPERAND_COUNT = 512
};

typedef struct rf_gcn_operand {
    uint16_t code; /* The first register, or a constant. */
    uint16_t words;
} rf_gcn_operand;

/* Names for the places in `src`. */
enum { RF_GCN_ADDRESS, RF_GCN_DATA, RF_GCN_RESOURCE, RF_GCN_SOFFSET };
enum { RF_GCN_DATA1 = 2, RF_GCN_SAMPLER = 3 };

typedef enum rf_gcn_bit {
    RF_GCN_CLAMP = 1 << 0,
    RF_GCN_OFFEN = 1 << 1,
    RF_GCN_IDXEN = 1 << 2,
    RF_GCN_ADDR64 = 1 << 3,
    RF_GCN_GLC = 1 << 4, /* An atomic outside LDS has a dst only with this. */
    RF_GCN_SLC = 1 << 5,
    RF_GCN_TFE = 1 << 6, /* With this or LWE, dst has one more word: the status. */
    RF_GCN_LWE = 1 << 7,
    RF_GCN_TO_LDS = 1 << 8, /* A buffer load that has no dst. */
    RF_GCN_GDS = 1 << 9,
    RF_GCN_UNORM = 1 << 10,
    RF_GCN_DA = 1 << 11,
    RF_GCN_R128 = 1 << 12,
    RF_GCN_COMPR = 1 << 13,
    RF_GCN_DONE = 1 << 14,
    RF_GCN_VM = 1 << 15
} rf_gcn_bit;

typedef struct rf_gcn_inst {
    uint32_t offset; /* In bytes, from the start of the code. */
    uint32_t imm;
    uint16_t op;      /* rf_gcn_op */
    uint16_t bits;    /* rf_gcn_bit */
    uint8_t encoding; /* rf_gcn_encoding, as written. */
    uint8_t size;     /* 4 or 8 bytes. */
    rf_gcn_operand dst, sdst;
    /* The address of MIMG counts only the words that the opcode fixes and one coordinate: the
     * image's type decides the rest. */
    rf_gcn_operand src[4];
    union {
        struct {
            uint8_t abs, neg; /* Bit n is for src[n]. */
            uint8_t omod;     /* Times 1, 2, 4 or 0.5. */
        } alu;
        struct {
            uint8_t data, number;
        } format; /* MTBUF */
        struct {
            uint8_t attribute, channel;
        } interp;
        struct {
            uint8_t target, enable;
        } exp;
        uint8_t dmask;  /* MIMG */
        uint16_t hwreg; /* s_getreg and s_setreg: see RF_GCN_DO_GET_REGISTER. */
    };
} rf_gcn_inst;

/* Decodes the instruction at byte `offset` of `code`, which may lie at any address. Returns null,
 * or what is wrong, in words that follow "the instruction at OFFSET". In a decoded instruction
 * every operand is a register range that exists, or a constant where the encoding allows one. */
const char *rf_gcn_decode(const uint8_t *code, size_t size, uint32_t offset, rf_gcn_inst *inst);

static inline const rf_gcn_opcode *rf_gcn_row(const rf_gcn_inst *inst)
{
    return &rf_gcn_opcodes[inst->op];
}

/* Where a branch leads. A target before the code wraps around, and so is past its end. */
static inline uint32_t rf_gcn_branch_target(const rf_gcn_inst *inst)
{
    return inst->offset + 4 + 4 * inst->imm;
}

static inline bool rf_gcn_is_constant(uint32_t code)
{
    return (code >= RF_GCN_ZERO && code < RF_GCN_VCCZ) || code == RF_GCN_LITERAL;
}

/* The bits of a constant operand that is read as `type`. */
uint64_t rf_gcn_constant(const rf_gcn_inst *inst, uint32_t code, rf_gcn_type type);

static inline uint32_t rf_gcn_word(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
           (uint32_t)bytes[3] << 24;
}

/* `count` bits of `word`, from bit `first` up. */
static inline uint32_t rf_gcn_field(uint64_t word, unsigned first, unsigned count)
{
    return (uint32_t)(word >> first & ((UINT64_C(1) << count) - 1));
}

#endif
