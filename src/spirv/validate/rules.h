/* What the validator asks of each opcode, beyond the grammar. */
#ifndef RF_SPIRV_VALIDATE_RULES_H
#define RF_SPIRV_VALIDATE_RULES_H

#include "spirv/validate/validator.h"

/* What an instruction's id operands must be. */
typedef enum rf_val_ids {
    RF_IDS_VALUES,  /* Values that it can see. */
    RF_IDS_EARLIER, /* Anything defined before it. Its check says what. */
    RF_IDS_LATER,   /* Anything defined in the module. */
    RF_IDS_OWN,     /* Its check walks the operands itself. */
} rf_val_ids;

enum rf_val_flow {
    RF_FLOW_PLAIN,
    RF_FLOW_PROLOGUE /* May stand among phis and variables. */,
    RF_FLOW_ENDS_BLOCK
};

/* A zeroed rule is that of an instruction in a block whose operands are values. */
typedef struct rf_val_rule {
    uint8_t
        signature[13]; /* Patterns for the result, if it has a type, and for each word after it. */
    uint8_t section, ids, flow;
    rf_val_stages stages; /* That may run it. Zero: all. */
    rf_val_check *check;  /* Runs last. */
} rf_val_rule;

enum { RF_VAL_CORE_RULES = OpPtrDiff + 1 };
extern const rf_val_rule rf_val_core_rules[RF_VAL_CORE_RULES];
const rf_val_rule *rf_val_extension_rule(const rf_syntax *syntax);

static inline const rf_val_rule *rf_val_rule_of(const rf_syntax *syntax)
{
    return syntax->value < RF_VAL_CORE_RULES ? &rf_val_core_rules[syntax->value]
                                             : rf_val_extension_rule(syntax);
}

/* operands.c: checks the current instruction's words from `word` on against the grammar, having
 * done so for the first `done` operands. */
void rf_val_walk_operands(rf_validator *v, const rf_syntax *syntax, uint32_t done, uint32_t word,
                          rf_val_ids ids);

#endif
