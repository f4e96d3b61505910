/* SPIR-V as a stream of words: its header, and the operands of one instruction by the grammar.
 * The disassembler, the validator and the reader all see a module through this. */
#ifndef RF_SPIRV_BINARY_H
#define RF_SPIRV_BINARY_H

#include "base/context.h"
#include "grammar/grammar.h"

enum { RF_SPIRV_MAGIC = 0x07230203, RF_SPIRV_HEADER_WORDS = 5 };

typedef struct rf_binary {
    const uint32_t *words; /* The whole module, aligned and in the host's byte order. */
    uint32_t count;
    uint32_t version; /* As in the header: 0x00010300 is 1.3. */
    uint32_t generator, bound;
} rf_binary;

bool rf_has_spirv_magic(const void *data, size_t size);

/* Checks the size and the magic number. Copies the words only if they must be moved or swapped. */
rf_binary rf_open_binary(rf_context *context, const void *data, size_t size);

typedef struct rf_operand {
    const uint32_t *words;
    uint32_t count;
    uint32_t kind; /* Never a pair: its halves come one at a time. */
} rf_operand;

enum { RF_MAX_PENDING_OPERANDS = 64 };

/* A walk over the operands that follow an instruction's result type and result. */
typedef struct rf_operands {
    const uint32_t *next, *end;
    /* The caller sets these after starting the walk. */
    uint32_t literal_words; /* OpSwitch: the words of each case's literal. One at the start. */
    uint32_t set;           /* OpExtInst: its set. SetCore, for all ids, at the start. */
    const char *error;      /* Why the walk ended early, or null. */
    uint32_t pending_count;
    rf_operand_syntax pending[RF_MAX_PENDING_OPERANDS]; /* A stack: the next is the last. */
} rf_operands;

/* The instruction's word count must lie within the module. */
void rf_start_operands(rf_operands *walk, const uint32_t *instruction, const rf_syntax *syntax);
/* False at the end, and then `error` says whether the instruction was well formed. */
bool rf_next_operand(rf_operands *walk, rf_operand *operand);

/* The words that a string takes, its terminator included, or zero if it does not end in time. */
uint32_t rf_string_words(const uint32_t *start, const uint32_t *end);

#endif
