/* What is known of each id of a module that is being printed. */
#ifndef RF_SPIRV_TEXT_PRINTER_H
#define RF_SPIRV_TEXT_PRINTER_H

#include "base/marks.h"
#include "base/table.h"
#include "spirv/text/literal.h"
#include "spirv/text/text.h"

/* A usual name is copied in one or two blocks, so the names have that much slack after them. */
enum { RF_NAME_BLOCK = 32, RF_USUAL_NAME = 2 * RF_NAME_BLOCK };

enum { RF_SHORT_NUMBER_LIMIT = 10000 };

/* Writes four bytes, with no loop, and returns the end of the digits. */
static inline char *rf_write_short_number(char *out, uint32_t number)
{
    uint32_t halves = number / 100 | number % 100 << 16, tens = halves * 103 >> 10 & 0x000f000f;
    uint32_t digits = tens | (halves - 10 * tens) << 8, zeros = rf_lowest_one(digits | 1 << 24) / 8;
    digits = (digits | 0x30303030) >> 8 * zeros;
    const char bytes[] = {(char)digits, (char)(digits >> 8), (char)(digits >> 16),
                          (char)(digits >> 24)};
    memcpy(out, bytes, sizeof bytes);
    return out + sizeof bytes - zeros;
}

typedef struct rf_printed_id {
    uint32_t name;        /* In the printer's names, without its %. */
    uint32_t next_suffix; /* To try when another id wants the same name. */
    uint16_t length;      /* Zero: the id has no name, not even its number. */
    rf_id_facts facts;
    bool is_numbered; /* The name is the id's own number, and is not in the table of names. */
} rf_printed_id;

struct rf_spirv_printer {
    rf_arena *arena;
    rf_binary binary;
    /* Ids below `dense_count` are their own index. A header may claim any bound, so ids far beyond
     * the module's size are appended, and found through `sparse`. */
    RF_ARRAY(rf_printed_id) ids;
    uint32_t dense_count;
    rf_table sparse;
    rf_words sparse_ids;
    rf_text names;
    rf_table taken; /* Indices of `ids` plus one, by name. */
    size_t long_name_budget;
    bool has_numeric_names; /* Some name is a number, so from here on numbers may be taken too. */
};

uint32_t rf_sparse_id_index(rf_spirv_printer *printer, uint32_t id);

static inline uint32_t rf_printed_id_index(rf_spirv_printer *printer, uint32_t id)
{
    return id < printer->dense_count ? id : rf_sparse_id_index(printer, id);
}

/* The result is valid until the next call. */
static inline rf_printed_id *rf_printed_id_of(rf_spirv_printer *printer, uint32_t id)
{
    uint32_t index = rf_printed_id_index(printer, id);
    return &printer->ids.at[index];
}

/* The words of the instruction at this offset, or zero if it does not fit the module. */
static inline uint32_t rf_whole_instruction_words(rf_binary binary, uint32_t word)
{
    uint32_t count = word < binary.count ? binary.words[word] >> 16 : 0;
    return count <= binary.count - word ? count : 0;
}

/* The result of a whole instruction, or null. The syntax may be null. */
static inline const uint32_t *rf_result_word(const uint32_t *instruction, const rf_syntax *syntax)
{
    bool present = syntax && syntax->has_result && instruction[0] >> 16 > 1U + syntax->has_type;
    return present ? instruction + 1 + syntax->has_type : NULL;
}

/* The length of a string that ends before `end`, within a block that is all in the module, and has
 * only bytes of a set. Otherwise RF_MARKED_BLOCK. */
static RF_INLINE size_t rf_usual_string_length(rf_binary binary, const uint32_t *string,
                                               const uint32_t *end, const char *set)
{
    if (binary.words + binary.count - string < RF_MARKED_BLOCK / 4)
        return RF_MARKED_BLOCK;
    size_t length = rf_lowest_one(~rf_mark_block((const char *)string, set));
    return string + length / 4 < end && !((const char *)string)[length] ? length : RF_MARKED_BLOCK;
}

/* The part of a whole instruction from its opcode on. Returns as rf_put_spirv_instruction. */
const char *rf_put_spirv_operation(rf_spirv_printer *printer, rf_text *text,
                                   const uint32_t *instruction, const rf_syntax *syntax);
/* Only the operands after the first `skipped`, which are ids; each follows a space. */
const char *rf_put_spirv_operands(rf_spirv_printer *printer, rf_text *text,
                                  const uint32_t *instruction, const rf_syntax *syntax,
                                  uint32_t skipped);

/* Writes whole lines, from a word offset up to `end` or to an instruction that is not usual, and
 * returns where it stopped. Opcodes start at column `indent`, below RF_NAME_BLOCK, plus `nesting`.
 */
uint32_t rf_put_usual_lines(const rf_spirv_printer *printer, rf_text *text, uint32_t word,
                            uint32_t end, uint32_t indent, uint32_t nesting);

/* An OpLabel and what follows it, or a stretch outside every block. */
typedef struct rf_printed_block {
    uint32_t start, end; /* Word offsets. */
    uint32_t depth;      /* In steps of indentation. */
    bool is_block;
} rf_printed_block;

typedef RF_ARRAY(rf_printed_block) rf_printed_blocks;

/* The whole module in stretches, with their depth in structured control flow, and optionally in
 * its order. */
rf_printed_blocks rf_nest_spirv_blocks(rf_spirv_printer *printer, bool reorder);

#endif
