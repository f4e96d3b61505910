/* What each operation does beyond giving its value. */
#ifndef RF_IR_OPS_H
#define RF_IR_OPS_H

#include "ir/ir.h"

/* An operation with none of the first five is pure, and safe to speculate. */
enum {
    RF_READS = 1 << 0,      /* Its value depends on memory. */
    RF_WRITES = 1 << 1,     /* It changes something, so it stays even if unused. */
    RF_LANES = 1 << 2,      /* It depends on which other lanes are active. */
    RF_MAY_FAULT = 1 << 3,  /* Running it where the program would not is undefined. */
    RF_TERMINATES = 1 << 4, /* It ends its region. */
    RF_COMMUTES = 1 << 5,   /* Its first two operands. */
    RF_COMPONENTWISE = 1 << 6,
    RF_DISTINCT = 1 << 7, /* A variable, a parameter or structure: never merged with its like. */
    RF_OPAQUE = RF_READS | RF_WRITES | RF_LANES | RF_MAY_FAULT
};

extern const uint8_t rf_effect_table[RF_OPCODE_LIMIT];

/* By opcode alone. What the table does not list is opaque, so it is stored relative to that. */
static inline uint32_t rf_op_effects(uint32_t op)
{
    return rf_effect_table[op] ^ RF_OPAQUE;
}

/* This also knows extended instructions, volatile loads, and loads from read-only memory. */
uint32_t rf_effects(const rf_module *m, const rf_inst *inst);

/* A DebugValue, DebugDeclare or other debug record. It keeps no value alive. */
bool rf_is_debug(const rf_module *m, const rf_inst *inst);

static inline bool rf_is_chain(uint32_t op)
{
    return op == OpAccessChain || op == OpInBoundsAccessChain;
}

/* Where a pointer comes from, through chains and copies: a variable, a parameter or another. */
static inline rf_ref rf_pointer_root(const rf_module *m, rf_ref pointer)
{
    for (uint32_t op; (op = rf_op(m, pointer)) != OpVariable &&
                      (rf_is_chain(op) || op == OpCopyObject || op == OpRawAccessChainNV);)
        pointer = rf_arg(m, pointer, 0);
    return pointer;
}

/* Whether only this invocation can write it. */
static inline bool rf_is_private_storage(uint32_t storage)
{
    return storage == StorageClassFunction || storage == StorageClassPrivate ||
           storage == StorageClassOutput;
}

/* Whether nothing can change this memory while the shader runs. */
bool rf_is_read_only(const rf_module *m, rf_ref pointer);

uint16_t rf_irregular_literal_mask(uint32_t op, const rf_ref *args, uint32_t count);

/* The `literals` of an instruction with these operands. */
static inline uint16_t rf_literal_mask(uint32_t op, const rf_ref *args, uint32_t count)
{
    const rf_syntax *syntax = &rf_grammar_syntax[rf_grammar_opcodes[op]];
    if (op == OpTypePointer || op == OpTypeArray || op == OpTypeRuntimeArray ||
        op == OpSpecConstantOp || op == IrPlace ||
        (syntax->class_ == ClassMemory && count > syntax->required_count + 1U) || op >= IrLimit)
        return rf_irregular_literal_mask(op, args, count);
    return (uint16_t)(syntax->literals & ((1U << RF_MIN(count, 16)) - 1));
}

/* The grammar's entry for a SPIR-V or GLSL.std.450 opcode, or null for the IR's own. */
const rf_syntax *rf_op_syntax(uint32_t op);
const char *rf_op_name(uint32_t op);

#endif
