/* The builder's simplifications. A rule keeps the type, and always gives something simpler. */
#ifndef RF_IR_FOLD_H
#define RF_IR_FOLD_H

#include "ir/builder.h"

/* What makes an operand worth a rule's look. Every operand has the first. */
enum {
    RF_CUE_ANY = 1,
    RF_CUE_CONSTANT = 2, /* Or undefined. */
    RF_CUE_PARTS = 4,    /* It moves the parts of a composite. */
    RF_CUE_INVERSE = 8,  /* Another operation may undo or absorb it. */
    RF_CUE_CHAIN = 16,
    RF_CUE_ABSENT = 32,
    RF_CUE_CHOICE = 64 /* A select or a bitcast, which some operations can pass through. */
};

typedef struct rf_folding {
    uint8_t gives;         /* The cues of its value. */
    uint8_t first, second; /* The cues in these operands that its rules wait for. */
    uint8_t rules;
} rf_folding;

/* Later opcodes have no rules. Where a wrong row costs only time, they wrap around. */
enum { RF_FOLDING_ROWS = 1024 };
extern const rf_folding rf_foldings[RF_FOLDING_ROWS];

/* False for most instructions. It looks at two operands, so it misses a construct that only its
 * later parts would simplify. */
static inline bool rf_may_fold(const rf_module *m, const rf_inst *inst)
{
    if (inst->count > RF_INLINE_ARGS)
        return true;
    const rf_folding *own = &rf_foldings[inst->op % RF_FOLDING_ROWS];
    rf_ref x = inst->few[0], y = inst->few[1] & rf_mask_if(!rf_is_literal(inst, 1));
    uint32_t of_x = rf_foldings[rf_op(m, x) % RF_FOLDING_ROWS].gives | RF_CUE_ANY;
    uint32_t of_y = rf_foldings[rf_op(m, y) % RF_FOLDING_ROWS].gives;
    /* The division moves the cue of an absent operand to a constant's bit. */
    uint32_t all_constant =
        of_x & RF_CUE_CONSTANT & (of_y | of_y / (RF_CUE_ABSENT / RF_CUE_CONSTANT));
    if (!((of_x & own->first) | (of_y & own->second) | all_constant | (x == y)))
        return false;
    /* A component of a matrix's column is common, and as simple as it can be. */
    return inst->op != OpCompositeExtract || rf_op(m, x) != OpCompositeExtract ||
           rf_op(m, rf_type_of(m, x)) != OpTypeVector;
}

/* A value that can stand for the instruction, or RF_NONE. In that case the instruction may have
 * been changed into a simpler one with the same effects. */
rf_ref rf_fold(rf_builder *b, rf_inst *inst);

#endif
