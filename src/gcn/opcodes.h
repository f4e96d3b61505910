/* The opcodes of GCN 1.1 (Sea Islands). opcodes.def has one row for each: its encoding, its
 * operands' types and its meaning. The decoder, the disassembler and the lifter all work from it.
 */
#ifndef RF_GCN_OPCODES_H
#define RF_GCN_OPCODES_H

#include <stdbool.h>
#include <stdint.h>

/* RF_GCN_S_MOV_B32, RF_GCN_V_ADD_F32, RF_GCN_IMAGE_SAMPLE_C_LZ, ... */
typedef enum rf_gcn_op {
    RF_GCN_OP_INVALID,
#define OP(name, ...) RF_GCN_##name,
#include "gcn/opcodes.def"
#undef OP
    RF_GCN_OP_COUNT
} rf_gcn_op;

typedef enum rf_gcn_encoding {
    RF_GCN_SOP2,
    RF_GCN_SOPK,
    RF_GCN_SOP1,
    RF_GCN_SOPC,
    RF_GCN_SOPP,
    RF_GCN_SMRD,
    RF_GCN_VOPC,
    RF_GCN_VOP2,
    RF_GCN_VOP1,
    RF_GCN_VOP3, /* Also holds the three above, with modifiers and free operands. */
    RF_GCN_VINTRP,
    RF_GCN_DS,
    RF_GCN_MUBUF,
    RF_GCN_MTBUF,
    RF_GCN_MIMG,
    RF_GCN_EXPORT,
    RF_GCN_FLAT,
    RF_GCN_ENCODING_COUNT
} rf_gcn_encoding;

/* How an operand's bits are read. B is plain bits. A type narrower than 32 bits is the low part of
 * its register, or the size of a memory access. */
typedef enum rf_gcn_type {
    RF_GCN_NO,
    RF_GCN_U8,
    RF_GCN_I8,
    RF_GCN_U16,
    RF_GCN_I16,
    RF_GCN_F16,
    RF_GCN_U24,
    RF_GCN_I24,
    RF_GCN_U5, /* Shift counts. */
    RF_GCN_U6,
    RF_GCN_B32,
    RF_GCN_U32,
    RF_GCN_I32,
    RF_GCN_F32,
    RF_GCN_B64,
    RF_GCN_U64,
    RF_GCN_I64,
    RF_GCN_F64,
    RF_GCN_MASK, /* A pair of SGPRs, of which each lane sees its own bit. */
    RF_GCN_B96,
    RF_GCN_B128,
    RF_GCN_B256,
    RF_GCN_B512
} rf_gcn_type;

/* What an opcode does. "detail" is the row's column of that name. */
typedef enum rf_gcn_meaning {
    /* Control. */
    RF_GCN_DO_NOTHING, /* Waits, hints and cache control. */
    RF_GCN_DO_CONSOLE, /* No meaning off the console. detail: rf_gcn_console_reason. */
    RF_GCN_DO_END,
    RF_GCN_DO_BRANCH, /* detail: rf_gcn_condition. */
    RF_GCN_DO_FORK,   /* The branch stack: s_cbranch_g_fork, _i_fork and _join. */
    RF_GCN_DO_BARRIER,
    RF_GCN_DO_MESSAGE,
    RF_GCN_DO_GET_PC,
    RF_GCN_DO_SET_PC,
    RF_GCN_DO_SWAP_PC,
    RF_GCN_DO_GET_REGISTER, /* hwreg: bits 0-5 the register, 6-10 offset, 11-15 size - 1. */
    RF_GCN_DO_SET_REGISTER,
    RF_GCN_DO_SKIP_VECTORS,
    RF_GCN_DO_TIME,

    /* Memory and the stage's interface. The row's dst is the type of an element loaded, and its
     * src[1] that of one stored. */
    RF_GCN_DO_SCALAR_LOAD,
    RF_GCN_DO_SCALAR_BUFFER_LOAD,
    RF_GCN_DO_LOAD, /* In a buffer, LDS or flat memory, as the encoding says. */
    RF_GCN_DO_STORE,
    RF_GCN_DO_LOAD_FORMAT, /* One channel for each word of the type. */
    RF_GCN_DO_STORE_FORMAT,
    RF_GCN_DO_ATOMIC, /* In an image too. detail: rf_gcn_atomic. */
    RF_GCN_DO_APPEND,
    RF_GCN_DO_CONSUME,
    RF_GCN_DO_ORDERED_COUNT,
    RF_GCN_DO_IMAGE_LOAD, /* detail, for these six: rf_gcn_image_mode. */
    RF_GCN_DO_IMAGE_STORE,
    RF_GCN_DO_IMAGE_SIZE,
    RF_GCN_DO_IMAGE_SAMPLE,
    RF_GCN_DO_IMAGE_GATHER,
    RF_GCN_DO_IMAGE_LOD,
    RF_GCN_DO_INTERPOLATE, /* detail: 0 p1, 1 p2, 2 mov. */
    RF_GCN_DO_EXPORT,

    /* Moves between lanes and registers, and operations whose operands may be lane masks. */
    RF_GCN_DO_SWIZZLE,
    RF_GCN_DO_READ_LANE,
    RF_GCN_DO_READ_FIRST_LANE,
    RF_GCN_DO_WRITE_LANE,
    RF_GCN_DO_COUNT_LANES,   /* v_mbcnt. detail: the first lane that the source covers, 0 or 32. */
    RF_GCN_DO_MOVE_RELATIVE, /* detail: M0 is added to bit 0 the source, bit 1 the destination. */
    RF_GCN_DO_SAVE_EXEC,     /* dst = EXEC; EXEC = src[0] op EXEC. detail: rf_gcn_logic. */
    RF_GCN_DO_WHOLE_QUADS,
    RF_GCN_DO_MOVE,
    RF_GCN_DO_SELECT, /* SCC ? src[0] : src[1]. */
    RF_GCN_DO_LANE_SELECT,
    RF_GCN_DO_LOGIC, /* detail: rf_gcn_logic. */

    /* Arithmetic: functions of one lane's operands, in the order of the files in lift/alu. */
    RF_GCN_DO_SPIRV, /* detail: the opcode or extended instruction. */

    RF_GCN_DO_COMPARE, /* detail: rf_gcn_relation. */
    RF_GCN_DO_MINIMUM, /* Of two or three. */
    RF_GCN_DO_MAXIMUM,
    RF_GCN_DO_MEDIAN,
    RF_GCN_DO_ADD, /* With a carry out, or for signed types an overflow. */
    RF_GCN_DO_SUBTRACT,
    RF_GCN_DO_MULTIPLY_HIGH,
    RF_GCN_DO_MULTIPLY_ADD_WIDE,
    RF_GCN_DO_ABSOLUTE_DIFFERENCE,
    RF_GCN_DO_SUM_OF_DIFFERENCES, /* detail, for these two: rf_gcn_sum_mode. */
    RF_GCN_DO_SLIDING_SUMS,
    RF_GCN_DO_AVERAGE_BYTES,

    RF_GCN_DO_TEST_BIT, /* detail: the value that the bit is tested for. */
    RF_GCN_DO_SET_BIT,  /* detail: its new value. */
    RF_GCN_DO_FIELD_MASK,
    RF_GCN_DO_FIELD_EXTRACT,
    RF_GCN_DO_FIELD_INSERT,
    RF_GCN_DO_ALIGN, /* detail: log2 of the bits in a unit of the shift. */
    RF_GCN_DO_REVERSE_BITS,
    RF_GCN_DO_COUNT_BITS, /* detail, for these two: the value of the bits looked for. */
    RF_GCN_DO_FIND_LOWEST,
    RF_GCN_DO_FIND_HIGHEST,
    RF_GCN_DO_QUAD_MASK,

    RF_GCN_DO_MULTIPLY_LEGACY,
    RF_GCN_DO_MULTIPLY_LIGHT,
    RF_GCN_DO_PICK_LEGACY, /* detail: the rf_gcn_relation under which src[0] is picked. */
    RF_GCN_DO_RECIPROCAL,  /* detail, for these three: rf_gcn_infinity. */
    RF_GCN_DO_RECIPROCAL_ROOT,
    RF_GCN_DO_LOGARITHM,
    RF_GCN_DO_TURNS, /* detail: OpGlslSin or OpGlslCos. */
    RF_GCN_DO_FRACTION,
    RF_GCN_DO_CUBE, /* detail: 0 face, 1 s, 2 t, 3 major axis. */

    RF_GCN_DO_CLASSIFY,
    RF_GCN_DO_SCALE,
    RF_GCN_DO_MANTISSA,
    RF_GCN_DO_EXPONENT,
    RF_GCN_DO_DIVIDE_SCALE,
    RF_GCN_DO_DIVIDE_FMA,
    RF_GCN_DO_DIVIDE_FIXUP,
    RF_GCN_DO_TWO_OVER_PI,

    RF_GCN_DO_CONVERT,    /* The operands' types say it all. */
    RF_GCN_DO_TO_INTEGER, /* detail: 0 truncates, 1 floors, 2 adds a half and floors. */
    RF_GCN_DO_FROM_BYTE,  /* detail: which byte. */
    RF_GCN_DO_FROM_NIBBLE,
    RF_GCN_DO_PACK_HALVES,
    RF_GCN_DO_PACK_NORMALIZED, /* detail: OpGlslPackUnorm2x16 or OpGlslPackSnorm2x16. */
    RF_GCN_DO_PACK_INTEGERS,
    RF_GCN_DO_PACK_BYTE,
    RF_GCN_MEANING_COUNT
} rf_gcn_meaning;

typedef enum rf_gcn_flag {
    RF_GCN_READS_SCC = 1 << 0,
    RF_GCN_WRITES_SCC = 1 << 1,    /* Unless the meaning has a carry or a verdict: result != 0. */
    RF_GCN_WRITES_EXEC = 1 << 2,   /* Besides dst: v_cmpx and saveexec. */
    RF_GCN_WRITES_MASK = 1 << 3,   /* Has a second result, sdst: a carry, or v_div_scale's flag. */
    RF_GCN_TIED = 1 << 4,          /* The last source is the destination's old value. */
    RF_GCN_REVERSED = 1 << 5,      /* The first two sources change places. */
    RF_GCN_ACCUMULATES = 1 << 6,   /* The last source is added to the result of the others. */
    RF_GCN_TWO_ADDRESSES = 1 << 7, /* DS: two offsets of 8 bits, which count elements... */
    RF_GCN_STRIDE_64 = 1 << 8,     /* ...or 64 elements. */
    RF_GCN_FROM_MEMORY = 1 << 9,   /* DS *_src2: the operand comes from a second address. */

    /* These follow from the other columns: vector arithmetic from single words, all of one kind, to
     * one word. v_mov_b32 has both. */
    RF_GCN_OF_INTEGERS = 1 << 10,
    RF_GCN_OF_FLOATS = 1 << 11
} rf_gcn_flag;

typedef enum rf_gcn_condition {
    RF_GCN_ALWAYS,
    RF_GCN_IF_SCC0,
    RF_GCN_IF_SCC1,
    RF_GCN_IF_VCCZ,
    RF_GCN_IF_VCCNZ,
    RF_GCN_IF_EXECZ,
    RF_GCN_IF_EXECNZ,
    RF_GCN_NEVER /* Only under a debugger. */
} rf_gcn_condition;

/* An operation, with either or both of the inversions. */
typedef enum rf_gcn_logic {
    RF_GCN_LOGIC_AND,
    RF_GCN_LOGIC_OR,
    RF_GCN_LOGIC_XOR,
    RF_GCN_LOGIC_FIRST, /* Has one source. */
    RF_GCN_LOGIC_OPERATION = 3,
    RF_GCN_LOGIC_NOT_SECOND = 4,
    RF_GCN_LOGIC_NOT_RESULT = 8
} rf_gcn_logic;

/* A comparison is the set of outcomes for which it holds. */
typedef enum rf_gcn_relation {
    RF_GCN_LESS = 1,
    RF_GCN_EQUAL = 2,
    RF_GCN_GREATER = 4,
    RF_GCN_UNORDERED = 8
} rf_gcn_relation;

/* The new value of memory `m`, from the data `a` and `b`. The row's type gives the signedness. */
typedef enum rf_gcn_atomic {
    RF_GCN_ATOMIC_SWAP,
    RF_GCN_ATOMIC_COMPARE_SWAP, /* DS: m == a ? b : m. Elsewhere the data is (b, a). */
    RF_GCN_ATOMIC_ADD,
    RF_GCN_ATOMIC_SUB,
    RF_GCN_ATOMIC_RSUB, /* a - m */
    RF_GCN_ATOMIC_MIN,
    RF_GCN_ATOMIC_MAX,
    RF_GCN_ATOMIC_AND,
    RF_GCN_ATOMIC_OR,
    RF_GCN_ATOMIC_XOR,
    RF_GCN_ATOMIC_INC,        /* m >= a ? 0 : m + 1 */
    RF_GCN_ATOMIC_DEC,        /* m == 0 || m > a ? a : m - 1 */
    RF_GCN_ATOMIC_MASK_OR,    /* m & ~a | b */
    RF_GCN_ATOMIC_WRAP,       /* m >= a ? m - a : m + b */
    RF_GCN_ATOMIC_SWAP_MARKED /* Each word of a whose top bit is set, without that bit. */
} rf_gcn_atomic;

/* The address VGPRs are: offset, bias, reference, gradients, coordinates, then level or clamp. */
typedef enum rf_gcn_image_mode {
    RF_GCN_MODE_OFFSET = 1 << 0,
    RF_GCN_MODE_BIAS = 1 << 1,
    RF_GCN_MODE_COMPARE = 1 << 2,
    RF_GCN_MODE_GRADIENTS = 1 << 3,
    RF_GCN_MODE_COARSE = 1 << 4, /* The gradients are those of the quad's first pixel. */
    RF_GCN_MODE_LEVEL = 1 << 5,  /* _l, or _mip of a load or store. */
    RF_GCN_MODE_LEVEL_ZERO = 1 << 6,
    RF_GCN_MODE_CLAMP = 1 << 7,
    RF_GCN_MODE_PACKED = 1 << 8, /* No format conversion. */
    RF_GCN_MODE_SIGNED = 1 << 9,
    RF_GCN_MODES_OF_ONE_WORD = RF_GCN_MODE_OFFSET | RF_GCN_MODE_BIAS | RF_GCN_MODE_COMPARE |
                               RF_GCN_MODE_LEVEL | RF_GCN_MODE_CLAMP
} rf_gcn_image_mode;

typedef enum rf_gcn_sum_mode {
    RF_GCN_SUM_BYTES = 8, /* Bits 0-5: the width of an element. */
    RF_GCN_SUM_SHORTS = 16,
    RF_GCN_SUM_WORD = 32,
    RF_GCN_SUM_WIDTH = 63,
    RF_GCN_SUM_MASKED = 64, /* Elements of the second source that are 0 do not count. */
    RF_GCN_SUM_HIGH = 128   /* The sum goes to the high half. */
} rf_gcn_sum_mode;

/* What becomes of an infinite result. */
typedef enum rf_gcn_infinity {
    RF_GCN_INFINITY_STAYS,
    RF_GCN_INFINITY_CLAMPS,
    RF_GCN_INFINITY_IS_ZERO
} rf_gcn_infinity;

typedef enum rf_gcn_console_reason {
    RF_GCN_FOR_DEBUGGER,
    RF_GCN_FOR_HARDWARE_TEST,
    RF_GCN_FOR_WAVE_SYNC,
    RF_GCN_UNDOCUMENTED
} rf_gcn_console_reason;

typedef struct rf_gcn_opcode {
    uint8_t encoding; /* rf_gcn_encoding: the shortest that has the opcode. */
    uint8_t meaning;  /* rf_gcn_meaning */
    uint8_t dst;      /* rf_gcn_type */
    uint8_t src[3];   /* rf_gcn_type */
    uint16_t flags;   /* rf_gcn_flag */
    uint16_t detail;
    uint16_t number; /* Within the encoding. */
} rf_gcn_opcode;

extern const rf_gcn_opcode rf_gcn_opcodes[RF_GCN_OP_COUNT];

enum { RF_GCN_NAME_SIZE = 32 };

/* Writes the opcode's name as assemblers spell it, and returns `name`. */
const char *rf_gcn_op_name(rf_gcn_op op, char name[RF_GCN_NAME_SIZE]);

/* Where each encoding's numbers start in rf_gcn_ops_by_number. VOP3 overlays the short vector
 * encodings as the hardware does. A number that has no opcode holds RF_GCN_OP_INVALID. */
enum {
    RF_GCN_FIRST_VOP3 = 0,
    RF_GCN_FIRST_VOPC = 0,
    RF_GCN_FIRST_VOP2 = 256,
    RF_GCN_FIRST_VOP1 = 384,
    RF_GCN_FIRST_SOP2 = RF_GCN_FIRST_VOP1 + 256,
    RF_GCN_FIRST_SOPK = RF_GCN_FIRST_SOP2 + 128,
    RF_GCN_FIRST_SOP1 = RF_GCN_FIRST_SOPK + 32,
    RF_GCN_FIRST_SOPC = RF_GCN_FIRST_SOP1 + 256,
    RF_GCN_FIRST_SOPP = RF_GCN_FIRST_SOPC + 128,
    RF_GCN_FIRST_SMRD = RF_GCN_FIRST_SOPP + 128,
    RF_GCN_FIRST_VINTRP = RF_GCN_FIRST_SMRD + 32,
    RF_GCN_FIRST_DS = RF_GCN_FIRST_VINTRP + 4,
    RF_GCN_FIRST_MUBUF = RF_GCN_FIRST_DS + 256,
    RF_GCN_FIRST_MTBUF = RF_GCN_FIRST_MUBUF + 128,
    RF_GCN_FIRST_MIMG = RF_GCN_FIRST_MTBUF + 8,
    RF_GCN_FIRST_FLAT = RF_GCN_FIRST_MIMG + 128,
    RF_GCN_FIRST_EXPORT = RF_GCN_FIRST_FLAT + 128,
    RF_GCN_FIRST_UNUSED
};

extern const uint16_t rf_gcn_ops_by_number[RF_GCN_FIRST_UNUSED];

/* Completes "the instruction ...". */
const char *rf_gcn_console_reason_text(rf_gcn_console_reason reason);

/* The registers that an operand takes. */
static inline uint8_t rf_gcn_type_words(rf_gcn_type type)
{
    static const uint8_t words[] = {0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
                                    1, 1, 2, 2, 2, 2, 2, 3, 4, 8, 16};
    return words[type];
}

static inline bool rf_gcn_type_is_float(rf_gcn_type type)
{
    return type == RF_GCN_F16 || type == RF_GCN_F32 || type == RF_GCN_F64;
}

static inline bool rf_gcn_type_is_signed(rf_gcn_type type)
{
    return type == RF_GCN_I8 || type == RF_GCN_I16 || type == RF_GCN_I24 || type == RF_GCN_I32 ||
           type == RF_GCN_I64;
}

/* Whether EXEC masks the instructions of an encoding. */
static inline bool rf_gcn_is_vector(rf_gcn_encoding encoding)
{
    return encoding >= RF_GCN_VOPC;
}

#endif
