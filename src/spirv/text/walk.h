/* A short cut into the operand walk of binary.h. Most operands are ids at the start of their
 * instruction, so the assembler and the printer take those in a plain loop, and walk only the rest.
 */
#ifndef RF_SPIRV_TEXT_WALK_H
#define RF_SPIRV_TEXT_WALK_H

#include "spirv/binary.h"

/* How many operands, from the first, can only be ids. */
static inline uint32_t rf_leading_id_limit(const rf_syntax *syntax)
{
    uint32_t count = syntax->leading_ids;
    return count && rf_syntax_operands(syntax)[count - 1].quantifier == RF_REPEATED ? UINT32_MAX
                                                                                    : count;
}

/* Starts a walk after `done` of those ids. */
static inline void rf_resume_operands(rf_operands *walk, const uint32_t *instruction,
                                      const rf_syntax *syntax, uint32_t done)
{
    rf_start_operands(walk, instruction, syntax);
    bool repeats = rf_leading_id_limit(syntax) == UINT32_MAX;
    walk->pending_count -= RF_MIN(done, (uint32_t)syntax->leading_ids - repeats);
    walk->next += done;
}

#endif
