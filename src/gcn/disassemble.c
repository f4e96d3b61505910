/* Prints instructions as `llvm-mc -mcpu=bonaire` reads them. */
#include "base/bits.h"
#include "gcn/text.h"

typedef struct gcn_printer {
    rf_text *text;
    const rf_gcn_inst *inst;
    bool has_operand;
} gcn_printer;

static void start_gcn_operand(gcn_printer *p)
{
    rf_put(p->text, p->has_operand ? ", " : " ");
    p->has_operand = true;
}

static void put_register_range(rf_text *text, const char *file, uint32_t first, uint32_t words)
{
    if (words == 1)
        rf_print(text, "%s%u", file, first);
    else
        rf_print(text, "%s[%u:%u]", file, first, first + words - 1);
}

static void put_register_pair(rf_text *text, rf_gcn_operand operand)
{
    static const char pairs[][13] = {"flat_scratch", "vcc", "tba", "tma"};
    uint32_t code = operand.code;
    rf_put(text, code >= RF_GCN_EXEC ? "exec" : pairs[(code - RF_GCN_FLAT_SCRATCH) / 2]);
    if (operand.words == 1)
        rf_put(text, code % 2 ? "_hi" : "_lo");
}

static void put_bare_operand(gcn_printer *p, rf_gcn_operand operand)
{
    static const char floats[][4] = {"0.5", "1.0", "2.0", "4.0"};
    static const char states[][15] = {"src_vccz", "src_execz", "src_scc", "src_lds_direct"};
    uint32_t code = operand.code;
    if (!operand.words)
        rf_put(p->text, "off");
    else if (code >= RF_GCN_VGPR0)
        put_register_range(p->text, "v", code - RF_GCN_VGPR0, operand.words);
    else if (code == RF_GCN_LITERAL)
        rf_print(p->text, "0x%x", p->inst->imm);
    else if (code >= RF_GCN_VCCZ)
        rf_put(p->text, states[code - RF_GCN_VCCZ]);
    else if (code >= RF_GCN_HALF)
        rf_print(p->text, "%s%s", code % 2 ? "-" : "", floats[(code - RF_GCN_HALF) / 2]);
    else if (code >= RF_GCN_ZERO)
        rf_put_signed(p->text, (int64_t)rf_gcn_constant(p->inst, code, RF_GCN_I64));
    else if (code < RF_GCN_SGPR_COUNT)
        put_register_range(p->text, "s", code, operand.words);
    else if (code == RF_GCN_M0)
        rf_put(p->text, "m0");
    else if (code >= RF_GCN_TTMP0 && code < RF_GCN_M0)
        put_register_range(p->text, "ttmp", code - RF_GCN_TTMP0, operand.words);
    else
        put_register_pair(p->text, operand);
}

static void put_operand_or_off(gcn_printer *p, rf_gcn_operand operand)
{
    start_gcn_operand(p);
    put_bare_operand(p, operand);
}

static void put_operand_if_any(gcn_printer *p, rf_gcn_operand operand)
{
    if (operand.words)
        put_operand_or_off(p, operand);
}

/* The names of those of the instruction's bits that are in `wanted`. */
static void put_gcn_bits(gcn_printer *p, uint32_t wanted)
{
    static const struct {
        uint16_t bit;
        char name[8];
    } names[] = {
        {RF_GCN_CLAMP, "clamp"},   {RF_GCN_IDXEN, "idxen"}, {RF_GCN_OFFEN, "offen"},
        {RF_GCN_ADDR64, "addr64"}, {RF_GCN_UNORM, "unorm"}, {RF_GCN_GLC, "glc"},
        {RF_GCN_SLC, "slc"},       {RF_GCN_TO_LDS, "lds"},  {RF_GCN_R128, "r128"},
        {RF_GCN_TFE, "tfe"},       {RF_GCN_LWE, "lwe"},     {RF_GCN_DA, "da"},
        {RF_GCN_GDS, "gds"},       {RF_GCN_DONE, "done"},   {RF_GCN_COMPR, "compr"},
        {RF_GCN_VM, "vm"},
    };
    for (size_t i = 0; i < RF_COUNT(names); i++)
        if (p->inst->bits & wanted & names[i].bit)
            rf_print(p->text, " %s", names[i].name);
}

static void put_modified_source(gcn_printer *p, unsigned index)
{
    bool has_modifiers = p->inst->encoding == RF_GCN_VOP3;
    bool absolute = has_modifiers && p->inst->alu.abs >> index & 1;
    bool negated = has_modifiers && p->inst->alu.neg >> index & 1;
    /* A minus sign would name another constant. */
    bool as_call = negated && !absolute && rf_gcn_is_constant(p->inst->src[index].code);
    start_gcn_operand(p);
    rf_put(p->text, as_call ? "neg(" : negated ? "-" : "");
    rf_put(p->text, absolute ? "|" : "");
    put_bare_operand(p, p->inst->src[index]);
    rf_put(p->text, as_call ? ")" : absolute ? "|" : "");
}

static void put_alu_operands(gcn_printer *p)
{
    static const char scales[][7] = {"", " mul:2", " mul:4", " div:2"};
    const rf_gcn_opcode *row = rf_gcn_row(p->inst);
    unsigned count = (row->src[0] != 0) + (row->src[1] != 0) + (row->src[2] != 0);
    put_operand_if_any(p, p->inst->dst);
    put_operand_if_any(p, p->inst->sdst);
    for (unsigned i = 0; i < count - !!(row->flags & RF_GCN_TIED); i++)
        put_modified_source(p, i);
    if (p->inst->encoding == RF_GCN_VOP3) {
        put_gcn_bits(p, RF_GCN_CLAMP);
        rf_put(p->text, scales[p->inst->alu.omod]);
    }
}

static void put_hardware_register(gcn_printer *p)
{
    uint32_t bits = p->inst->hwreg;
    start_gcn_operand(p);
    rf_print(p->text, "hwreg(%u, %u, %u)", rf_gcn_field(bits, 0, 6), rf_gcn_field(bits, 6, 5),
             rf_gcn_field(bits, 11, 5) + 1);
}

static void put_sopk_operands(gcn_printer *p)
{
    const rf_gcn_inst *inst = p->inst;
    rf_gcn_meaning meaning = rf_gcn_row(inst)->meaning;
    if (meaning == RF_GCN_DO_SET_REGISTER)
        put_hardware_register(p);
    put_operand_or_off(p, inst->dst.words ? inst->dst : inst->src[0]);
    if (!inst->src[0].words)
        put_hardware_register(p);
    else if (meaning != RF_GCN_DO_SET_REGISTER)
        rf_print(p->text, ", 0x%x", inst->imm & 0xffff);
}

static void put_wait_counts(gcn_printer *p)
{
    static const struct {
        uint8_t first, width;
        char name[8];
    } counts[] = {{0, 4, "vmcnt"}, {4, 3, "expcnt"}, {8, 4, "lgkmcnt"}};
    uint32_t bits = p->inst->imm & 0xffff, all = 0xf7f;
    if (bits & ~all || bits == all) {
        rf_print(p->text, " 0x%x", bits);
        return;
    }
    for (size_t i = 0; i < RF_COUNT(counts); i++) {
        uint32_t count = rf_gcn_field(bits, counts[i].first, counts[i].width);
        if (count != rf_low_bits(counts[i].width))
            rf_print(p->text, " %s(%u)", counts[i].name, count);
    }
}

static void put_sopp_operands(gcn_printer *p)
{
    rf_gcn_op op = p->inst->op;
    if (op == RF_GCN_S_WAITCNT)
        put_wait_counts(p);
    else if (rf_gcn_row(p->inst)->meaning == RF_GCN_DO_BRANCH)
        rf_print(p->text, " %d", (int)(int32_t)p->inst->imm);
    else if (op != RF_GCN_S_ENDPGM && op != RF_GCN_S_BARRIER && op != RF_GCN_S_ICACHE_INV &&
             op != RF_GCN_S_TTRACEDATA)
        rf_print(p->text, " %u", p->inst->imm & 0xffff);
}

static void put_smrd_operands(gcn_printer *p)
{
    const rf_gcn_inst *inst = p->inst;
    put_operand_if_any(p, inst->dst);
    put_operand_if_any(p, inst->src[RF_GCN_RESOURCE]);
    put_operand_if_any(p, inst->src[RF_GCN_SOFFSET]);
    if (inst->src[RF_GCN_RESOURCE].words && !inst->src[RF_GCN_SOFFSET].words)
        rf_print(p->text, ", 0x%x", inst->imm / 4);
}

static void put_vintrp_operands(gcn_printer *p)
{
    static const char parameters[][4] = {"p10", "p20", "p0"};
    const rf_gcn_inst *inst = p->inst;
    put_operand_or_off(p, inst->dst);
    if (inst->src[0].words)
        put_operand_or_off(p, inst->src[0]);
    else
        rf_print(p->text, ", %s", parameters[inst->imm]);
    rf_print(p->text, ", attr%u.%c", inst->interp.attribute, "xyzw"[inst->interp.channel]);
}

static void put_offset_if_any(gcn_printer *p, const char *name, uint32_t offset)
{
    if (offset)
        rf_print(p->text, " %s:%u", name, offset);
}

/* DS and FLAT. */
static void put_addressed_operands(gcn_printer *p)
{
    const rf_gcn_inst *inst = p->inst;
    put_operand_if_any(p, inst->dst);
    for (int i = 0; i < 3; i++)
        put_operand_if_any(p, inst->src[i]);
    if (rf_gcn_row(inst)->flags & RF_GCN_TWO_ADDRESSES) {
        put_offset_if_any(p, "offset0", inst->imm & 0xff);
        put_offset_if_any(p, "offset1", inst->imm >> 8);
    } else {
        put_offset_if_any(p, "offset", inst->imm);
    }
    put_gcn_bits(p, UINT32_MAX);
}

/* MUBUF, MTBUF and MIMG. */
static void put_resource_operands(gcn_printer *p)
{
    enum { ADDRESSING = RF_GCN_IDXEN | RF_GCN_OFFEN | RF_GCN_ADDR64 };
    const rf_gcn_inst *inst = p->inst;
    if (!inst->src[RF_GCN_RESOURCE].words)
        return;
    rf_gcn_operand data = inst->src[RF_GCN_DATA].words ? inst->src[RF_GCN_DATA] : inst->dst;
    put_operand_or_off(p, data.words ? data : (rf_gcn_operand){RF_GCN_VGPR0, 1});
    put_operand_or_off(p, inst->src[RF_GCN_ADDRESS]);
    put_operand_or_off(p, inst->src[RF_GCN_RESOURCE]);
    put_operand_if_any(p, inst->src[RF_GCN_SOFFSET]);
    if (inst->encoding == RF_GCN_MTBUF)
        rf_print(p->text, " format:%u", inst->format.number << 4 | inst->format.data);
    if (inst->encoding == RF_GCN_MIMG)
        rf_print(p->text, " dmask:0x%x", inst->dmask);
    put_gcn_bits(p, ADDRESSING);
    put_offset_if_any(p, "offset", inst->imm);
    put_gcn_bits(p, ~(uint32_t)ADDRESSING);
}

static void put_export_operands(gcn_printer *p)
{
    const rf_gcn_inst *inst = p->inst;
    uint32_t target = inst->exp.target;
    if (target < 8)
        rf_print(p->text, " mrt%u", target);
    else if (target < 10)
        rf_put(p->text, target == 8 ? " mrtz" : " null");
    else if (target >= 12 && target < 16)
        rf_print(p->text, " pos%u", target - 12);
    else
        rf_print(p->text, target >= 32 ? " param%u" : " invalid_target_%u", target % 32);
    for (unsigned i = 0; i < 4; i++) {
        rf_gcn_operand source = inst->src[inst->bits & RF_GCN_COMPR ? i / 2 : i];
        put_operand_or_off(p, inst->exp.enable >> i & 1 ? source : (rf_gcn_operand){0});
    }
    put_gcn_bits(p, UINT32_MAX);
}

void rf_gcn_put_instruction(rf_text *text, const rf_gcn_inst *inst)
{
    gcn_printer printer = {text, inst, false};
    char name[RF_GCN_NAME_SIZE];
    rf_gcn_encoding encoding = inst->encoding;
    rf_put(text, rf_gcn_op_name(inst->op, name));
    if (encoding != rf_gcn_row(inst)->encoding)
        rf_put(text, "_e64");
    if (encoding == RF_GCN_SOPK)
        put_sopk_operands(&printer);
    else if (encoding == RF_GCN_SOPP)
        put_sopp_operands(&printer);
    else if (encoding == RF_GCN_SMRD)
        put_smrd_operands(&printer);
    else if (encoding == RF_GCN_VINTRP)
        put_vintrp_operands(&printer);
    else if (encoding == RF_GCN_DS || encoding == RF_GCN_FLAT)
        put_addressed_operands(&printer);
    else if (encoding == RF_GCN_EXPORT)
        put_export_operands(&printer);
    else if (encoding >= RF_GCN_MUBUF)
        put_resource_operands(&printer);
    else
        put_alu_operands(&printer);
}
