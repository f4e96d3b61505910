/* Literal numbers in SPIR-V text. How one is spelled depends on its type, so the assembler and the
 * disassembler both keep the few facts about each id that decide it. */
#ifndef RF_SPIRV_TEXT_LITERAL_H
#define RF_SPIRV_TEXT_LITERAL_H

#include "base/text.h"
#include "grammar/lookup.h"
#include "spirv/binary.h"

typedef enum rf_literal_form {
    RF_LITERAL_NONE, /* Not a number, or one that has no spelling. */
    RF_LITERAL_UNSIGNED,
    RF_LITERAL_SIGNED,
    RF_LITERAL_IEEE,
    RF_LITERAL_BFLOAT16,
    RF_LITERAL_E4M3,
    RF_LITERAL_E5M2,
} rf_literal_form;

typedef struct rf_literal_type {
    uint8_t form, width;
} rf_literal_type;

/* Four bytes, so that it moves in one piece. */
typedef struct rf_id_facts {
    rf_literal_type number; /* Of a type, and of each value of that type. */
    uint16_t set;           /* Of an OpExtInstImport. */
} rf_id_facts;

/* What an instruction with no result type says of its result. Its operands may be missing. */
rf_id_facts rf_declared_facts(const uint32_t *instruction, uint32_t word_count);

static inline uint32_t rf_literal_words(rf_literal_type type)
{
    return type.width > 32 ? 2 : 1;
}

static inline bool rf_is_id_character(char character)
{
    unsigned char c = (unsigned char)character;
    return ((unsigned char)(c - '0') < 10) | ((unsigned char)((c | 0x20) - 'a') < 26) | (c == '_');
}

/* Reads all of the text as one number, sign-extended if its type is. Returns what is wrong with it,
 * or null. */
const char *rf_parse_literal(const char *text, size_t length, rf_literal_type type, uint64_t *bits);

/* Reads a decimal number of up to four digits, as most literals are. Eight bytes must be readable.
 */
static inline bool rf_parse_small_number(const char *text, size_t length, uint32_t *value)
{
    if (length > (*text == '0' ? 1U : 4U))
        return false;
    uint32_t digits = ((uint32_t)rf_eight_bytes(text) ^ 0x30303030) << (32 - 8 * length) % 32;
    if (((digits + 0x76767676) | digits) & 0x80808080)
        return false;
    digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff;
    *value = (digits * (100 << 16 | 1)) >> 16;
    return true;
}

void rf_put_literal(rf_text *text, const uint32_t *words, rf_literal_type type);

#endif
