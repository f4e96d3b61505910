/* Reads dumps, `.sb` files and footers. */
#include "gcn/dump.h"

#include "gcn/decode.h"

enum {
    RECORD_HEADER_SIZE = 4,
    FOOTER_SIZE = 28,
    SB_MAGIC_AT = 36,
    SB_TYPE_AT = 44,
    SB_COMMON_AT = 52, /* The code's size; its offset counts from here. */
    SB_REGISTERS_AT = 60,
    SB_STAGE_REGISTERS_AT = 76
};

/* The count of VGPRs and the float modes; scratch and the count of user SGPRs. */
enum { COMMON_RSRC1 = 0xaff03f, COMMON_RSRC2 = 0x3f, VERTEX_RSRC1 = COMMON_RSRC1 | 3 << 24 };

static const rf_gcn_stage_registers gcn_stage_registers[RF_GCN_STAGE_COUNT] = {
    {0x2C08, 0x2C0A, 0x2C0C, "pixel", COMMON_RSRC1, COMMON_RSRC2 | 0x80},
    {0x2C48, 0x2C4A, 0x2C4C, "vertex", VERTEX_RSRC1, COMMON_RSRC2 | 0x1001f80},
    {0x2C88, 0x2C8A, 0x2C8C, "geometry", COMMON_RSRC1, COMMON_RSRC2},
    {0x2CC8, 0x2CCA, 0x2CCC, "export", VERTEX_RSRC1, COMMON_RSRC2 | 0x80},
    {0x2D08, 0x2D0A, 0x2D0C, "hull", COMMON_RSRC1, COMMON_RSRC2 | 0x180},
    {0x2D48, 0x2D4A, 0x2D4C, "local", VERTEX_RSRC1, COMMON_RSRC2},
    {0x2E0C, 0x2E12, 0x2E40, "compute", COMMON_RSRC1, COMMON_RSRC2 | 0xff9f80},
};

const rf_gcn_stage_registers *rf_gcn_registers_of(rf_gcn_stage stage)
{
    return &gcn_stage_registers[stage];
}

const char *rf_gcn_stage_name(rf_gcn_stage stage)
{
    return gcn_stage_registers[stage].name;
}

bool rf_gcn_stage_can_be(rf_gcn_stage hardware, rf_stage stage)
{
    static const uint8_t runs[] = {
        [RF_STAGE_ANY] = 0xff,
        [RF_STAGE_VERTEX] = 1 << RF_GCN_VS | 1 << RF_GCN_ES | 1 << RF_GCN_LS,
        [RF_STAGE_TESSELLATION_CONTROL] = 1 << RF_GCN_HS,
        [RF_STAGE_TESSELLATION_EVALUATION] = 1 << RF_GCN_VS | 1 << RF_GCN_ES,
        [RF_STAGE_GEOMETRY] = 1 << RF_GCN_GS,
        [RF_STAGE_FRAGMENT] = 1 << RF_GCN_PS,
        [RF_STAGE_COMPUTE] = 1 << RF_GCN_CS,
    };
    return (size_t)stage < RF_COUNT(runs) && runs[stage] >> hardware & 1;
}

enum { FIRST_CONTEXT_REGISTER = 0xA000 };

/* The place of a register in rf_gcn_dump.registers, or -1. */
static int kept_register_index(uint32_t number)
{
    if (number - 0xA080 < 0x280)
        return (int)(number - 0xA080);
    if (number - 0x2E00 < 0x20)
        return (int)(0x280 + number - 0x2E00);
    return number - 0xC240 < 0x10 ? (int)(0x2A0 + number - 0xC240) : -1;
}

uint32_t rf_gcn_dump_register(const rf_gcn_dump *dump, uint32_t number)
{
    int index = kept_register_index(number);
    return index < 0 ? 0 : dump->registers[index];
}

/* The stage among whose registers this one lies, or RF_GCN_STAGE_COUNT. */
static rf_gcn_stage stage_of_register(uint32_t number)
{
    if (number - 0x2E00 < 0x80)
        return RF_GCN_CS;
    return number - 0x2C00 < 0x180 ? (rf_gcn_stage)((number - 0x2C00) / 0x40) : RF_GCN_STAGE_COUNT;
}

typedef struct dump_record {
    uint32_t number, size; /* One word is the register's value; more are the memory behind it. */
    const uint8_t *at;
} dump_record;

static dump_record dump_record_at(const uint8_t *at)
{
    uint32_t header = rf_gcn_word(at);
    return (dump_record){header & 0xffff, 4 * (header >> 16) + 4, at + RECORD_HEADER_SIZE};
}

static void keep_stage_record(rf_gcn_dump *dump, dump_record record, uint32_t value)
{
    bool is_memory = record.size > 4;
    rf_gcn_stage which = stage_of_register(record.number);
    if (which == RF_GCN_STAGE_COUNT)
        return;
    rf_gcn_dump_stage *stage = &dump->stages[which];
    const rf_gcn_stage_registers *numbers = &gcn_stage_registers[which];
    uint32_t user = record.number - numbers->user_data;
    if (record.number == numbers->code && is_memory) {
        stage->code = (rf_gcn_bytes){record.at, record.size};
    } else if (record.number == numbers->rsrc1) {
        stage->rsrc1 = value;
    } else if (record.number == numbers->rsrc1 + 1U) {
        stage->rsrc2 = value;
    } else if (user < RF_GCN_USER_DATA_WORDS) {
        stage->user_data[user] = value;
        stage->unknown_user_data &= ~(1U << user);
        stage->memory[user] =
            is_memory ? (rf_gcn_bytes){record.at, record.size} : (rf_gcn_bytes){0};
    }
}

static RF_INLINE void keep_record(rf_gcn_dump *dump, dump_record record)
{
    uint32_t value = record.size > 4 ? 0 : rf_gcn_word(record.at);
    int index = kept_register_index(record.number);
    if (index >= 0)
        dump->registers[index] = value;
    if (record.number < FIRST_CONTEXT_REGISTER)
        keep_stage_record(dump, record, value);
}

void rf_gcn_set_dump_register(rf_gcn_dump *dump, uint32_t number, uint32_t value)
{
    uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                       (uint8_t)(value >> 24)};
    keep_record(dump, (dump_record){number, sizeof bytes, bytes});
}

static bool is_sb_file(const uint8_t *bytes, size_t size)
{
    return size >= SB_MAGIC_AT + 4 && bytes[0] == 0 && memcmp(bytes + SB_MAGIC_AT, "Shdr", 4) == 0;
}

/* A dump has no magic number, and it may be cut short. Text has no zero bytes. */
static bool starts_as_dump(const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at + RECORD_HEADER_SIZE <= size;) {
        dump_record record = dump_record_at(bytes + at);
        if (stage_of_register(record.number) != RF_GCN_STAGE_COUNT ||
            kept_register_index(record.number) >= 0)
            return memchr(bytes, 0, size) != NULL;
        at += RECORD_HEADER_SIZE + record.size;
    }
    return false;
}

/* Code starts as Sony's does, or ends with its footer. */
static bool is_bare_code(const uint8_t *bytes, size_t size)
{
    return size > FOOTER_SIZE && (rf_gcn_word(bytes) == RF_GCN_SONY_FIRST_WORD ||
                                  (memcmp(bytes + size - FOOTER_SIZE, "OrbShdr", 7) == 0 &&
                                   memchr(bytes, 0, size) && !starts_as_dump(bytes, size)));
}

bool rf_gcn_is_dump(const void *input, size_t size)
{
    return is_sb_file(input, size) || is_bare_code(input, size) || starts_as_dump(input, size);
}

static void read_dump_records(rf_context *context, const uint8_t *bytes, size_t size,
                              rf_gcn_dump *dump)
{
    for (size_t at = 0; at < size;) {
        if (size - at < RECORD_HEADER_SIZE)
            rf_fail(context, RF_INVALID, at, "the dump ends inside the header of a record");
        dump_record record = dump_record_at(bytes + at);
        size_t left = size - at - RECORD_HEADER_SIZE;
        if (record.size > left)
            rf_fail(context, RF_INVALID, at,
                    "the record of register 0x%04x has %u bytes, but the dump ends after %zu",
                    record.number, record.size, left);
        keep_record(dump, record);
        at += RECORD_HEADER_SIZE + record.size;
    }
    for (int stage = 0; stage < RF_GCN_STAGE_COUNT; stage++)
        if (dump->stages[stage].code.at)
            return;
    rf_fail(context, RF_INVALID, size, "the dump ends without a record that holds code");
}

static void read_sb_stage_registers(const uint8_t *words, rf_gcn_stage stage, rf_gcn_dump *dump)
{
    static const uint16_t numbers[RF_GCN_STAGE_COUNT][8] = {
        [RF_GCN_PS] = {RF_GCN_SPI_SHADER_Z_FORMAT, RF_GCN_SPI_SHADER_COL_FORMAT,
                       RF_GCN_SPI_PS_INPUT_ENA, RF_GCN_SPI_PS_INPUT_ADDR, RF_GCN_SPI_PS_IN_CONTROL,
                       RF_GCN_SPI_BARYC_CNTL, RF_GCN_DB_SHADER_CONTROL, RF_GCN_CB_SHADER_MASK},
        [RF_GCN_VS] = {RF_GCN_SPI_VS_OUT_CONFIG, RF_GCN_SPI_SHADER_POS_FORMAT,
                       RF_GCN_PA_CL_VS_OUT_CNTL},
        [RF_GCN_CS] = {RF_GCN_CS_NUM_THREAD_X, RF_GCN_CS_NUM_THREAD_X + 1,
                       RF_GCN_CS_NUM_THREAD_X + 2},
    };
    for (size_t i = 0; i < 8 && numbers[stage][i]; i++)
        rf_gcn_set_dump_register(dump, numbers[stage][i], rf_gcn_word(words + 4 * i));
}

/* The table follows the stage's registers, its count, and the usage slots. */
static void find_sb_inputs(rf_gcn_bytes header, rf_gcn_stage stage, rf_gcn_dump *dump)
{
    uint32_t count_at = SB_STAGE_REGISTERS_AT + (stage == RF_GCN_PS ? 32 : 12);
    if (stage > RF_GCN_VS || count_at >= header.size)
        return;
    uint32_t first = count_at + 4 + 4U * header.at[SB_COMMON_AT + 3];
    uint32_t size = header.at[count_at] * (stage == RF_GCN_PS ? 2U : 4U);
    if (first + size <= header.size)
        dump->inputs = (rf_gcn_bytes){header.at + first, size};
}

static void read_sb_file(rf_context *context, const uint8_t *bytes, size_t size, rf_gcn_dump *dump)
{
    static const uint8_t stages[] = {RF_GCN_VS, RF_GCN_PS, RF_GCN_GS, RF_GCN_CS,
                                     RF_GCN_ES, RF_GCN_LS, RF_GCN_HS};
    if (size < SB_STAGE_REGISTERS_AT + 32)
        rf_fail(context, RF_INVALID, size, "the shader binary ends inside its header");
    uint32_t type = bytes[SB_TYPE_AT];
    if (type - 1 >= RF_COUNT(stages))
        rf_fail(context, RF_INVALID, SB_TYPE_AT, "the shader binary has the unknown type %u", type);
    uint64_t start = SB_COMMON_AT + (uint64_t)rf_gcn_word(bytes + SB_REGISTERS_AT);
    uint32_t code_size = rf_gcn_field(rf_gcn_word(bytes + SB_COMMON_AT), 0, 23);
    if (start + code_size > size || code_size < 4)
        rf_fail(context, RF_INVALID, SB_COMMON_AT,
                "the shader binary has %zu bytes, which do not hold its %u bytes of code at %llu",
                size, code_size, (unsigned long long)start);
    dump->container = RF_GCN_IN_SB;
    dump->stages[stages[type - 1]] = (rf_gcn_dump_stage){
        .code = {bytes + start, code_size},
        .rsrc1 = rf_gcn_word(bytes + SB_REGISTERS_AT + 8),
        .rsrc2 = rf_gcn_word(bytes + SB_REGISTERS_AT + 12),
        .unknown_user_data = UINT16_MAX,
    };
    read_sb_stage_registers(bytes + SB_STAGE_REGISTERS_AT, stages[type - 1], dump);
    find_sb_inputs((rf_gcn_bytes){bytes, (uint32_t)start}, stages[type - 1], dump);
}

static void read_bare_code(rf_context *context, rf_gcn_bytes code, rf_gcn_dump *dump)
{
    enum { USUAL_RSRC1 = 0x30C033F }; /* Sony's float modes, and every register that there is. */
    static const uint8_t stages[] = {RF_GCN_PS, RF_GCN_VS, RF_GCN_ES, RF_GCN_LS, RF_GCN_CS,
                                     RF_GCN_GS, RF_GCN_VS, RF_GCN_HS, RF_GCN_VS, RF_GCN_ES};
    rf_gcn_footer footer;
    if (!rf_gcn_find_footer(code, &footer) || footer.type >= RF_COUNT(stages))
        rf_fail(context, RF_INVALID, code.size,
                "the code has no OrbShdr footer that tells its stage");
    dump->container = RF_GCN_BARE;
    dump->stages[stages[footer.type]] =
        (rf_gcn_dump_stage){code, USUAL_RSRC1, .unknown_user_data = UINT16_MAX};
}

void rf_gcn_read_dump(rf_context *context, const void *input, size_t size, rf_gcn_dump *dump)
{
    memset(dump, 0, sizeof *dump);
    if (is_sb_file(input, size))
        read_sb_file(context, input, size, dump);
    else if (is_bare_code(input, size))
        read_bare_code(context, (rf_gcn_bytes){input, (uint32_t)size}, dump);
    else
        read_dump_records(context, input, size, dump);
}

static bool read_footer_at(rf_gcn_bytes code, uint64_t offset, rf_gcn_footer *footer)
{
    if (offset + FOOTER_SIZE > code.size || memcmp(code.at + offset, "OrbShdr", 7) != 0)
        return false;
    const uint8_t *at = code.at + offset;
    uint32_t summary = rf_gcn_word(at + 8), tables = 4 * (at[12] + at[13]);
    if (summary >> 8 > offset || tables > offset)
        return false;
    *footer = (rf_gcn_footer){
        .offset = (uint32_t)offset,
        .code_size = summary >> 8,
        .version = at[7],
        .type = (uint8_t)rf_gcn_field(summary, 2, 4),
        .slot_count = at[13],
        .uses_resource_table = at[14] & 1,
        .slots = (const rf_gcn_slot *)(at - tables),
        .hash = rf_gcn_word(at + 16) | (uint64_t)rf_gcn_word(at + 20) << 32,
        .crc = rf_gcn_word(at + 24),
    };
    return true;
}

bool rf_gcn_find_footer(rf_gcn_bytes code, rf_gcn_footer *footer)
{
    /* Sony's compiler starts with `s_mov_b32 vcc_hi, LITERAL`, which tells the place. */
    if (code.size >= 8 && rf_gcn_word(code.at) == RF_GCN_SONY_FIRST_WORD &&
        read_footer_at(code, 8 * ((uint64_t)rf_gcn_word(code.at + 4) + 1), footer))
        return true;
    for (uint32_t offset = 0; offset < code.size; offset += 4)
        if (read_footer_at(code, offset, footer))
            return true;
    return false;
}
