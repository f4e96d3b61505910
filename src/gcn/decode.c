/* Takes the fields of each encoding apart, then checks that the operands exist. */
#include "gcn/decode.h"

#include "base/array.h"
#include "base/bits.h"

#define FIELD(first, count) rf_gcn_field(word, first, count)
#define FLAG(position, name) (FIELD(position, 1) * (name))

static const rf_gcn_operand gcn_vcc = {RF_GCN_VCC, 2};

static rf_gcn_operand gcn_operand(uint32_t code, uint32_t words)
{
    return (rf_gcn_operand){(uint16_t)(words ? code : 0), (uint16_t)words};
}

static rf_gcn_operand gcn_typed(uint32_t code, rf_gcn_type type)
{
    return gcn_operand(code, rf_gcn_type_words(type));
}

static rf_gcn_operand gcn_vgprs(uint32_t number, uint32_t words)
{
    return gcn_operand(RF_GCN_VGPR0 + number, words);
}

static const rf_gcn_opcode *identify(rf_gcn_inst *inst, rf_gcn_encoding encoding, uint32_t index)
{
    inst->encoding = (uint8_t)encoding;
    inst->op = rf_gcn_ops_by_number[index];
    return rf_gcn_row(inst);
}

#define IDENTIFY(encoding, number)                                                                 \
    identify(inst, RF_GCN_##encoding, RF_GCN_FIRST_##encoding + (number))

static void take_literal(rf_gcn_inst *inst, uint64_t word)
{
    inst->imm = FIELD(32, 32);
    inst->size = 8;
}

static inline void set_alu_operands(rf_gcn_inst *inst, const rf_gcn_opcode *row, uint32_t dst,
                                    uint32_t first, uint32_t second, uint32_t third)
{
    inst->dst = gcn_typed(dst, row->dst);
    inst->src[0] = gcn_typed(first, row->src[0]);
    inst->src[1] = gcn_typed(second, row->src[1]);
    inst->src[2] = gcn_typed(third, row->src[2]);
    if (row->flags & RF_GCN_TIED)
        inst->src[row->src[2] ? 2 : 1] = inst->dst;
}

static void decode_sopk(rf_gcn_inst *inst, uint64_t word)
{
    const rf_gcn_opcode *row = IDENTIFY(SOPK, FIELD(23, 5));
    uint32_t named = FIELD(16, 7);
    bool is_unsigned = row->src[1] == RF_GCN_U32;
    inst->imm = is_unsigned ? FIELD(0, 16) : (uint32_t)rf_sign_extend(word, 16);
    inst->hwreg = (uint16_t)word;
    if (inst->op == RF_GCN_S_SETREG_IMM32_B32) {
        named = RF_GCN_LITERAL;
        take_literal(inst, word);
    }
    set_alu_operands(inst, row, named, row->dst ? RF_GCN_LITERAL : named, RF_GCN_LITERAL, 0);
}

static void decode_scalar(rf_gcn_inst *inst, uint64_t word)
{
    enum { SOPK = 0x60, SOP1 = 0x7D, SOPC, SOPP };
    const rf_gcn_opcode *row;
    uint32_t number = FIELD(23, 7);
    if (number == SOPP) {
        IDENTIFY(SOPP, FIELD(16, 7));
        inst->imm = (uint32_t)rf_sign_extend(word, 16);
        return;
    }
    if (number >= SOPK && number < SOP1) {
        decode_sopk(inst, word);
        return;
    }
    if (number == SOP1)
        row = IDENTIFY(SOP1, FIELD(8, 8));
    else if (number == SOPC)
        row = IDENTIFY(SOPC, FIELD(16, 7));
    else
        row = IDENTIFY(SOP2, number);
    set_alu_operands(inst, row, FIELD(16, 7), FIELD(0, 8), FIELD(8, 8), 0);
    if (inst->src[0].code == RF_GCN_LITERAL || inst->src[1].code == RF_GCN_LITERAL)
        take_literal(inst, word);
}

static bool has_scalar_result(const rf_gcn_opcode *row)
{
    return row->dst == RF_GCN_MASK || row->meaning == RF_GCN_DO_READ_LANE ||
           row->meaning == RF_GCN_DO_READ_FIRST_LANE;
}

static bool has_constant_factor_or_term(const rf_gcn_inst *inst)
{
    return inst->op == RF_GCN_V_MADMK_F32 || inst->op == RF_GCN_V_MADAK_F32;
}

static const rf_gcn_opcode *identify_short_vector(rf_gcn_inst *inst, uint64_t word)
{
    enum { VOPC = 0x3E, VOP1 };
    uint32_t number = FIELD(25, 6);
    bool is_compare = number == VOPC, is_unary = number == VOP1;
    uint32_t index = RF_GCN_FIRST_VOP2 + number;
    index ^= (index ^ (RF_GCN_FIRST_VOP1 + FIELD(9, 8))) & -(uint32_t)is_unary;
    index ^= (index ^ (RF_GCN_FIRST_VOPC + FIELD(17, 8))) & -(uint32_t)is_compare;
    return identify(inst, RF_GCN_VOP2 + is_unary - is_compare, index);
}

/* Most instructions are such. Only their first field can name anything but a VGPR. */
static void decode_words_of_one_kind(rf_gcn_inst *inst, const rf_gcn_opcode *row, uint64_t word)
{
    rf_gcn_operand dst = gcn_vgprs(FIELD(17, 8), 1), literal = {RF_GCN_LITERAL, 1};
    rf_gcn_operand second = gcn_vgprs(FIELD(9, 8), inst->encoding == RF_GCN_VOP2);
    bool has_factor = inst->op == RF_GCN_V_MADMK_F32;
    inst->dst = dst;
    inst->src[0] = gcn_operand(FIELD(0, 9), row->src[0] != RF_GCN_NO);
    inst->src[1] = has_factor ? literal : second;
    if (row->src[2])
        inst->src[2] = row->flags & RF_GCN_TIED ? dst : has_factor ? second : literal;
    if ((inst->src[0].code == RF_GCN_LITERAL) | has_constant_factor_or_term(inst))
        take_literal(inst, word);
}

static void decode_short_vector(rf_gcn_inst *inst, const rf_gcn_opcode *row, uint64_t word)
{
    uint32_t dst = FIELD(17, 8), second = RF_GCN_VGPR0 + FIELD(9, 8);
    if (inst->encoding == RF_GCN_VOPC)
        dst = RF_GCN_VCC;
    else if (!has_scalar_result(row))
        dst += RF_GCN_VGPR0;
    if (row->meaning < RF_GCN_DO_MOVE && row->src[1] == RF_GCN_U6) /* A lane's number. */
        second -= RF_GCN_VGPR0;
    set_alu_operands(inst, row, dst, FIELD(0, 9), second, RF_GCN_VCC);
    if (row->flags & RF_GCN_WRITES_MASK)
        inst->sdst = gcn_vcc;
    if (inst->src[0].code == RF_GCN_LITERAL || second == RF_GCN_LITERAL)
        take_literal(inst, word);
}

static void decode_vop3(rf_gcn_inst *inst, uint64_t word)
{
    const rf_gcn_opcode *row = IDENTIFY(VOP3, FIELD(17, 9));
    uint32_t dst = FIELD(0, 8) + (has_scalar_result(row) ? 0 : RF_GCN_VGPR0);
    set_alu_operands(inst, row, dst, FIELD(32, 9), FIELD(41, 9), FIELD(50, 9));
    inst->alu.omod = (uint8_t)FIELD(59, 2);
    inst->alu.neg = (uint8_t)FIELD(61, 3);
    if (row->flags & RF_GCN_WRITES_MASK) {
        inst->sdst = gcn_operand(FIELD(8, 7), 2);
    } else {
        inst->alu.abs = (uint8_t)FIELD(8, 3);
        inst->bits = FLAG(11, RF_GCN_CLAMP);
    }
    if (row->meaning == RF_GCN_DO_DIVIDE_FMA)
        inst->src[3] = gcn_vcc;
    if (has_constant_factor_or_term(inst))
        inst->op = RF_GCN_OP_INVALID;
}

static void decode_smrd(rf_gcn_inst *inst, uint64_t word)
{
    const rf_gcn_opcode *row = IDENTIFY(SMRD, FIELD(22, 5));
    bool through_descriptor = row->meaning == RF_GCN_DO_SCALAR_BUFFER_LOAD;
    inst->dst = gcn_typed(FIELD(15, 7), row->dst);
    if (!through_descriptor && row->meaning != RF_GCN_DO_SCALAR_LOAD)
        return;
    inst->src[RF_GCN_RESOURCE] = gcn_operand(2 * FIELD(9, 6), through_descriptor ? 4 : 2);
    if (FIELD(8, 1))
        inst->imm = FIELD(0, 8);
    else if (FIELD(0, 8) == RF_GCN_LITERAL)
        take_literal(inst, word);
    else
        inst->src[RF_GCN_SOFFSET] = gcn_operand(FIELD(0, 8), 1);
    inst->imm *= 4;
}

static void decode_vintrp(rf_gcn_inst *inst, uint64_t word)
{
    const rf_gcn_opcode *row = IDENTIFY(VINTRP, FIELD(16, 2));
    set_alu_operands(inst, row, RF_GCN_VGPR0 + FIELD(18, 8), RF_GCN_VGPR0 + FIELD(0, 8), 0, 0);
    inst->imm = FIELD(0, 8);
    inst->interp.channel = (uint8_t)FIELD(8, 2);
    inst->interp.attribute = (uint8_t)FIELD(10, 6);
    if (inst->op == RF_GCN_V_INTERP_MOV_F32 && inst->imm > 2)
        inst->op = RF_GCN_OP_INVALID;
}

static void decode_ds(rf_gcn_inst *inst, uint64_t word)
{
    const rf_gcn_opcode *row = IDENTIFY(DS, FIELD(18, 8));
    uint32_t elements = row->flags & RF_GCN_TWO_ADDRESSES ? 2 : 1;
    if (row->meaning == RF_GCN_DO_NOTHING)
        return;
    inst->imm = FIELD(0, 16);
    inst->bits = FLAG(17, RF_GCN_GDS);
    inst->dst = gcn_vgprs(FIELD(56, 8), elements * rf_gcn_type_words(row->dst));
    for (unsigned i = 0; i < (row->flags & RF_GCN_FROM_MEMORY ? 1 : 3); i++)
        inst->src[i] = gcn_vgprs(FIELD(32 + 8 * i, 8), rf_gcn_type_words(row->src[i]));
}

/* `words` is the size of the value in memory. */
static void set_data_operands(rf_gcn_inst *inst, uint32_t dst, uint32_t data, uint32_t words)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    bool is_atomic = row->meaning == RF_GCN_DO_ATOMIC;
    bool compares = is_atomic && row->detail == RF_GCN_ATOMIC_COMPARE_SWAP;
    bool has_status = inst->bits & (RF_GCN_TFE | RF_GCN_LWE);
    if (row->src[RF_GCN_DATA])
        inst->src[RF_GCN_DATA] = gcn_vgprs(data, compares ? 2 * words : words);
    if (row->dst && (is_atomic ? inst->bits & RF_GCN_GLC : !(inst->bits & RF_GCN_TO_LDS)))
        inst->dst = gcn_vgprs(dst, words + has_status);
}

static uint32_t words_in_memory(const rf_gcn_opcode *row)
{
    return rf_gcn_type_words(row->dst ? row->dst : row->src[RF_GCN_DATA]);
}

static void decode_buffer_fields(rf_gcn_inst *inst, uint64_t word)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (row->meaning == RF_GCN_DO_NOTHING)
        return;
    inst->imm = FIELD(0, 12);
    inst->bits |= FLAG(12, RF_GCN_OFFEN) | FLAG(13, RF_GCN_IDXEN) | FLAG(14, RF_GCN_GLC) |
                  FLAG(15, RF_GCN_ADDR64) | FLAG(54, RF_GCN_SLC) | FLAG(55, RF_GCN_TFE);
    uint32_t address_words = FIELD(15, 1) ? 2 : FIELD(12, 1) + FIELD(13, 1);
    inst->src[RF_GCN_ADDRESS] = gcn_vgprs(FIELD(32, 8), address_words);
    inst->src[RF_GCN_RESOURCE] = gcn_operand(4 * FIELD(48, 5), 4);
    inst->src[RF_GCN_SOFFSET] = gcn_operand(FIELD(56, 8), 1);
    set_data_operands(inst, FIELD(40, 8), FIELD(40, 8), words_in_memory(row));
}

static void decode_mubuf(rf_gcn_inst *inst, uint64_t word)
{
    IDENTIFY(MUBUF, FIELD(18, 7));
    inst->bits = FLAG(16, RF_GCN_TO_LDS);
    decode_buffer_fields(inst, word);
}

static void decode_mtbuf(rf_gcn_inst *inst, uint64_t word)
{
    IDENTIFY(MTBUF, FIELD(16, 3));
    inst->format.data = (uint8_t)FIELD(19, 4);
    inst->format.number = (uint8_t)FIELD(23, 3);
    decode_buffer_fields(inst, word);
}

static void decode_flat(rf_gcn_inst *inst, uint64_t word)
{
    const rf_gcn_opcode *row = IDENTIFY(FLAT, FIELD(18, 7));
    inst->bits = FLAG(16, RF_GCN_GLC) | FLAG(17, RF_GCN_SLC) | FLAG(55, RF_GCN_TFE);
    inst->src[RF_GCN_ADDRESS] = gcn_vgprs(FIELD(32, 8), 2);
    set_data_operands(inst, FIELD(56, 8), FIELD(40, 8), words_in_memory(row));
}

static uint32_t least_image_address_words(const rf_gcn_opcode *row)
{
    uint32_t mode = row->meaning == RF_GCN_DO_ATOMIC ? 0 : row->detail;
    return 1 + rf_count_ones(mode & RF_GCN_MODES_OF_ONE_WORD) +
           (mode & RF_GCN_MODE_GRADIENTS ? 2 : 0);
}

static void decode_mimg(rf_gcn_inst *inst, uint64_t word)
{
    const rf_gcn_opcode *row = IDENTIFY(MIMG, FIELD(18, 7));
    inst->dmask = (uint8_t)FIELD(8, 4);
    inst->bits = FLAG(12, RF_GCN_UNORM) | FLAG(13, RF_GCN_GLC) | FLAG(14, RF_GCN_DA) |
                 FLAG(15, RF_GCN_R128) | FLAG(16, RF_GCN_TFE) | FLAG(17, RF_GCN_LWE) |
                 FLAG(25, RF_GCN_SLC);
    inst->src[RF_GCN_ADDRESS] = gcn_vgprs(FIELD(32, 8), least_image_address_words(row));
    inst->src[RF_GCN_RESOURCE] = gcn_operand(4 * FIELD(48, 5), FIELD(15, 1) ? 4 : 8);
    if (row->meaning >= RF_GCN_DO_IMAGE_SAMPLE)
        inst->src[RF_GCN_SAMPLER] = gcn_operand(4 * FIELD(53, 5), 4);
    uint32_t words = row->meaning == RF_GCN_DO_IMAGE_GATHER ? 4 : rf_count_ones(inst->dmask);
    if (row->meaning == RF_GCN_DO_ATOMIC && row->detail == RF_GCN_ATOMIC_COMPARE_SWAP)
        words /= 2;
    set_data_operands(inst, FIELD(40, 8), FIELD(40, 8), words ? words : 1);
}

static void decode_export(rf_gcn_inst *inst, uint64_t word)
{
    IDENTIFY(EXPORT, 0);
    inst->exp.enable = (uint8_t)FIELD(0, 4);
    inst->exp.target = (uint8_t)FIELD(4, 6);
    inst->bits = FLAG(10, RF_GCN_COMPR) | FLAG(11, RF_GCN_DONE) | FLAG(12, RF_GCN_VM);
    unsigned channels_each = inst->bits & RF_GCN_COMPR ? 2 : 1;
    for (unsigned i = 0; i < 4; i++) {
        bool enabled = rf_gcn_field(inst->exp.enable, i * channels_each, channels_each);
        inst->src[i] = gcn_vgprs(FIELD(32 + 8 * i, 8), enabled);
    }
}

static void decode_by_prefix(rf_gcn_inst *inst, uint64_t word)
{
    uint32_t prefix = FIELD(26, 6);
    inst->size = prefix >= 0x34 ? 8 : 4;
    if (prefix < 0x30)
        decode_scalar(inst, word);
    else if (prefix < 0x32)
        decode_smrd(inst, word);
    else if (prefix == 0x32)
        decode_vintrp(inst, word);
    else if (prefix == 0x34)
        decode_vop3(inst, word);
    else if (prefix == 0x36)
        decode_ds(inst, word);
    else if (prefix == 0x37)
        decode_flat(inst, word);
    else if (prefix == 0x38)
        decode_mubuf(inst, word);
    else if (prefix == 0x3A)
        decode_mtbuf(inst, word);
    else if (prefix == 0x3C)
        decode_mimg(inst, word);
    else if (prefix == 0x3E)
        decode_export(inst, word);
}

/* For each code, the most words that an operand can have there. A run of scalar registers starts at
 * an even one and stays in its bank. */
#define SCALAR_ROOM(code, end) ((code) % 2 ? 1 : RF_MIN((end) - (code), 16))
#define ROOM(code)                                                                                 \
    ((code) >= RF_GCN_VGPR0                         ? RF_MIN(RF_GCN_OPERAND_COUNT - (code), 16)    \
     : (code) < RF_GCN_SGPR_COUNT                   ? SCALAR_ROOM(code, RF_GCN_SGPR_COUNT)         \
     : (code) >= RF_GCN_TTMP0 && (code) < RF_GCN_M0 ? SCALAR_ROOM(code, RF_GCN_M0)                 \
     : (code) / 2 == RF_GCN_M0 / 2                  ? (code) == RF_GCN_M0                          \
     : (code) < RF_GCN_ZERO                         ? 2 - (code) % 2                               \
                                                    : 2 * ((code) < RF_GCN_MINUS_ONE + 16 ||       \
                                   (code) / 8 == RF_GCN_HALF / 8 || (code) >= RF_GCN_VCCZ))
#define ROOM_4(code)                                                                               \
    (uint8_t) ROOM(code), (uint8_t)ROOM((code) + 1), (uint8_t)ROOM((code) + 2),                    \
        (uint8_t)ROOM((code) + 3)
#define ROOM_16(code) ROOM_4(code), ROOM_4((code) + 4), ROOM_4((code) + 8), ROOM_4((code) + 12)
#define ROOM_64(code)                                                                              \
    ROOM_16(code), ROOM_16((code) + 16), ROOM_16((code) + 32), ROOM_16((code) + 48)
static const uint8_t operand_room[RF_GCN_OPERAND_COUNT] = {ROOM_64(0),   ROOM_64(64),  ROOM_64(128),
                                                           ROOM_64(192), ROOM_64(256), ROOM_64(320),
                                                           ROOM_64(384), ROOM_64(448)};

static bool cannot_write(rf_gcn_operand operand)
{
    return (operand.words > operand_room[operand.code]) | (operand.code / RF_GCN_ZERO == 1);
}

static bool cannot_read(const rf_gcn_inst *inst, rf_gcn_operand operand)
{
    if (operand.code / 2 != RF_GCN_LITERAL / 2)
        return operand.words > operand_room[operand.code];
    if (operand.code == RF_GCN_LITERAL)
        return inst->encoding > RF_GCN_VOP1 || operand.words > 2;
    return inst->encoding < RF_GCN_VOPC || inst->encoding > RF_GCN_VOP3 || operand.words > 1;
}

/* The operands that must be a particular kind of register, though their field allows more. */
static bool has_right_register_kinds(const rf_gcn_inst *inst)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (inst->encoding == RF_GCN_SMRD)
        return inst->src[RF_GCN_SOFFSET].code < RF_GCN_ZERO;
    if (row->src[2] == RF_GCN_MASK)
        return inst->src[2].code < RF_GCN_VGPR0;
    if (row->meaning == RF_GCN_DO_MOVE_RELATIVE && row->detail & 1)
        return rf_gcn_is_vector(inst->encoding) ? inst->src[0].code >= RF_GCN_VGPR0
                                                : inst->src[0].code < RF_GCN_ZERO;
    if (row->meaning >= RF_GCN_DO_READ_LANE && row->meaning <= RF_GCN_DO_WRITE_LANE)
        return (inst->src[0].code >= RF_GCN_VGPR0) == (row->meaning != RF_GCN_DO_WRITE_LANE) &&
               inst->src[1].code < RF_GCN_VGPR0;
    return true;
}

static const char *fault_of_operands(const rf_gcn_inst *inst)
{
    if (cannot_write(inst->dst) || cannot_write(inst->sdst))
        return "writes a register that does not exist, or a misaligned one";
    if (cannot_read(inst, inst->src[0]) || cannot_read(inst, inst->src[1]) ||
        cannot_read(inst, inst->src[2]) || cannot_read(inst, inst->src[3]))
        return "reads an operand that does not exist, or a misaligned one";
    return has_right_register_kinds(inst) ? NULL : "has the wrong kind of register as an operand";
}

static const char cut_short[] = "is cut short by the end of the code";

static RF_RARE const char *decode_and_check(rf_gcn_inst *inst, uint64_t word, size_t room)
{
    if (FIELD(31, 1))
        decode_by_prefix(inst, word);
    else
        decode_short_vector(inst, rf_gcn_row(inst), word);
    if (!inst->op)
        return "is not one of GCN 1.1";
    return inst->size > room ? cut_short : fault_of_operands(inst);
}

const char *rf_gcn_decode(const uint8_t *code, size_t size, uint32_t offset, rf_gcn_inst *inst)
{
    *inst = (rf_gcn_inst){.offset = offset, .size = 4};
    if (size < 4 || offset > size - 4)
        return "lies past the end of the code";
    uint64_t word = rf_gcn_word(code + offset);
    if (size - offset >= 8)
        word |= (uint64_t)rf_gcn_word(code + offset + 4) << 32;
    const rf_gcn_opcode *row = FIELD(31, 1) ? NULL : identify_short_vector(inst, word);
    if (!row || !(row->flags & (RF_GCN_OF_INTEGERS | RF_GCN_OF_FLOATS)) ||
        !operand_room[FIELD(0, 9)])
        return decode_and_check(inst, word, size - offset);
    decode_words_of_one_kind(inst, row, word);
    return inst->size > size - offset ? cut_short : NULL;
}

uint64_t rf_gcn_constant(const rf_gcn_inst *inst, uint32_t code, rf_gcn_type type)
{
    static const float floats[] = {0.5F, -0.5F, 1, -1, 2, -2, 4, -4};
    uint32_t width = rf_gcn_type_words(type) == 2 ? 64 : 32;
    if (code == RF_GCN_LITERAL) {
        if (type == RF_GCN_F64)
            return (uint64_t)inst->imm << 32;
        return type == RF_GCN_I64 ? (uint64_t)rf_sign_extend(inst->imm, 32) : inst->imm;
    }
    if (code >= RF_GCN_HALF)
        return rf_float_bits(floats[(code - RF_GCN_HALF) % 8], width);
    if (code >= RF_GCN_MINUS_ONE)
        return ~(uint64_t)(code - RF_GCN_MINUS_ONE) & rf_low_bits(width);
    return code - RF_GCN_ZERO;
}

#undef FIELD
#undef FLAG
#undef IDENTIFY
#undef SCALAR_ROOM
#undef ROOM
#undef ROOM_4
#undef ROOM_16
#undef ROOM_64
