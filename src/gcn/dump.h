/* The files that hold PS4 shaders: fpPS4's dumps of GPU registers, the `.sb` files of Sony's
 * compiler, and the `OrbShdr` footer that follows a shader's code in both. Nothing is copied:
 * the results point into the input. */
#ifndef RF_GCN_DUMP_H
#define RF_GCN_DUMP_H

#include "base/context.h"

/* The hardware's stages, in the order of their registers. */
typedef enum rf_gcn_stage {
    RF_GCN_PS,
    RF_GCN_VS,
    RF_GCN_GS,
    RF_GCN_ES,
    RF_GCN_HS,
    RF_GCN_LS,
    RF_GCN_CS,
    RF_GCN_STAGE_COUNT
} rf_gcn_stage;

typedef enum rf_gcn_register {
    RF_GCN_CS_NUM_THREAD_X = 0x2E07, /* Y and Z follow. */
    RF_GCN_CB_SHADER_MASK = 0xA08F,
    RF_GCN_SPI_PS_INPUT_CNTL_0 = 0xA191,
    RF_GCN_SPI_VS_OUT_CONFIG = 0xA1B1,
    RF_GCN_SPI_PS_INPUT_ENA = 0xA1B3,
    RF_GCN_SPI_PS_INPUT_ADDR = 0xA1B4,
    RF_GCN_SPI_PS_IN_CONTROL = 0xA1B6,
    RF_GCN_SPI_BARYC_CNTL = 0xA1B8,
    RF_GCN_SPI_SHADER_POS_FORMAT = 0xA1C3,
    RF_GCN_SPI_SHADER_Z_FORMAT = 0xA1C4,
    RF_GCN_SPI_SHADER_COL_FORMAT = 0xA1C5,
    RF_GCN_CB_BLEND0_CONTROL = 0xA1E0,
    RF_GCN_DB_SHADER_CONTROL = 0xA203,
    RF_GCN_PA_CL_VS_OUT_CNTL = 0xA207,
    RF_GCN_VGT_GS_MODE = 0xA290,
    RF_GCN_VGT_GS_OUT_PRIM_TYPE = 0xA29B,
    RF_GCN_VGT_INSTANCE_STEP_RATE_0 = 0xA2A8,
    RF_GCN_VGT_ESGS_RING_ITEMSIZE = 0xA2AB,
    RF_GCN_VGT_GS_MAX_VERT_OUT = 0xA2CE,
    RF_GCN_VGT_SHADER_STAGES_EN = 0xA2D5,
    RF_GCN_VGT_LS_HS_CONFIG = 0xA2D6,
    RF_GCN_VGT_GS_VERT_ITEMSIZE = 0xA2D7,
    RF_GCN_VGT_TF_PARAM = 0xA2DB,
    RF_GCN_VGT_GS_INSTANCE_CNT = 0xA2E4,
    RF_GCN_VGT_STRMOUT_CONFIG = 0xA2E5,
    RF_GCN_VGT_PRIMITIVE_TYPE = 0xC242,
    RF_GCN_VGT_NUM_INSTANCES = 0xC24D
} rf_gcn_register;

enum { RF_GCN_USER_DATA_WORDS = 16, RF_GCN_KEPT_REGISTERS = 0x2B0 };

/* A part of the input, at any alignment. Absent where `at` is null. */
typedef struct rf_gcn_bytes {
    const uint8_t *at;
    uint32_t size;
} rf_gcn_bytes;

typedef struct rf_gcn_dump_stage {
    rf_gcn_bytes code; /* Through the footer. Absent: the dump has no such stage. */
    uint32_t rsrc1, rsrc2;
    uint32_t user_data[RF_GCN_USER_DATA_WORDS];
    /* What registers n and n + 1 point to. The address is lost, and reads as 0 in user_data. */
    rf_gcn_bytes memory[RF_GCN_USER_DATA_WORDS];
    uint32_t unknown_user_data; /* A bit for each word. */
} rf_gcn_dump_stage;

/* An `.sb` file has no user data and no fetch shader, and bare code no registers at all. */
typedef enum rf_gcn_container { RF_GCN_IN_DUMP, RF_GCN_IN_SB, RF_GCN_BARE } rf_gcn_container;

typedef struct rf_gcn_dump {
    rf_gcn_container container;
    rf_gcn_bytes inputs; /* An `.sb` file's table of them. */
    rf_gcn_dump_stage stages[RF_GCN_STAGE_COUNT];
    uint32_t registers[RF_GCN_KEPT_REGISTERS]; /* Read with rf_gcn_dump_register. */
} rf_gcn_dump;

/* Whether the input starts as a dump or an `.sb` file does, or is code with a footer. */
bool rf_gcn_is_dump(const void *input, size_t size);

/* Reads any of the three. Fails, with the offset, unless it is whole and holds a shader. */
void rf_gcn_read_dump(rf_context *context, const void *input, size_t size, rf_gcn_dump *dump);

/* Any register that is not a stage's own. One that the dump lacks is 0. */
uint32_t rf_gcn_dump_register(const rf_gcn_dump *dump, uint32_t number);

void rf_gcn_set_dump_register(rf_gcn_dump *dump, uint32_t number, uint32_t value);
/* Gives a binary the plainest fetch shader and pixel inputs that a game could. */
void rf_gcn_link_binary(rf_context *context, rf_gcn_dump *dump);

/* Whether a hardware stage can run `stage`, for choosing among those of a dump.
 * A vertex shader may be any of VS, ES and LS, and a domain shader VS or ES. */
bool rf_gcn_stage_can_be(rf_gcn_stage hardware, rf_stage stage);

/* "pixel", "vertex", "geometry", "export", "hull", "local" or "compute". */
const char *rf_gcn_stage_name(rf_gcn_stage stage);

typedef struct rf_gcn_stage_registers {
    uint16_t code, rsrc1, user_data; /* PGM_HI follows the first, and PGM_RSRC2 the second. */
    char name[10];
    uint32_t rsrc1_bits, rsrc2_bits; /* Those that mean something to a translation. */
} rf_gcn_stage_registers;

const rf_gcn_stage_registers *rf_gcn_registers_of(rf_gcn_stage stage);

#define RF_GCN_SONY_FIRST_WORD 0xBEEB03FFU

typedef struct rf_gcn_slot {
    uint8_t type, api_slot, start_register, flags;
} rf_gcn_slot;

typedef struct rf_gcn_footer {
    uint32_t offset;    /* Of the signature, from the start of the code. */
    uint32_t code_size; /* Bytes of instructions. At most `offset`. */
    uint8_t version;
    uint8_t type; /* Hand-made footers can carry a wrong one. */
    uint8_t slot_count;
    bool uses_resource_table;
    const rf_gcn_slot *slots;
    uint64_t hash;
    uint32_t crc;
} rf_gcn_footer;

/* False where the code has no footer, or one whose sizes do not fit. */
bool rf_gcn_find_footer(rf_gcn_bytes code, rf_gcn_footer *footer);

#endif
