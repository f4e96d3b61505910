/* PS4 shaders as text: instructions in the syntax of LLVM's assembler, and a file's description. */
#ifndef RF_GCN_TEXT_H
#define RF_GCN_TEXT_H

#include "base/text.h"
#include "gcn/decode.h"
#include "gcn/dump.h"

/* One instruction, with no newline. A branch shows its distance in words. */
void rf_gcn_put_instruction(rf_text *text, const rf_gcn_inst *inst);

/* A stage's code with labels, which assembles to the same instructions. A fetch shader follows its
 * call as comments. A word that is no instruction becomes `.long`, with a warning at its offset
 * from `input`. */
void rf_gcn_put_listing(rf_context *context, rf_text *text, const rf_gcn_dump_stage *stage,
                        const void *input);

/* The records, footer, usage slots and register counts of one stage. */
void rf_gcn_put_description(rf_text *text, const rf_gcn_dump *dump, rf_gcn_stage stage);

#endif
