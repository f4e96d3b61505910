/* The state of the forward sweep, which facts.c and mask_facts.c share. */
#ifndef RF_GCN_LIFT_FACTS_H
#define RF_GCN_LIFT_FACTS_H

#include "gcn/lift/program.h"

enum {
    RF_GCN_TYPE_FACTS = RF_GCN_MADE_FLOAT | RF_GCN_MADE_INTEGER,
    RF_GCN_LANE_FACTS = RF_GCN_VARIES | RF_GCN_NARROW,
    RF_GCN_EITHER_BIT = RF_GCN_MAY_BE_ON | RF_GCN_MAY_BE_OFF,
    RF_GCN_ANY_MASK =
        RF_GCN_STRAYS | RF_GCN_PARTIAL | RF_GCN_EITHER_BIT | RF_GCN_NOT_SAVED | RF_GCN_LEAVES_GAP,
    RF_GCN_NUMBER_AS_MASK = RF_GCN_ANY_MASK | RF_GCN_VARIES
};

typedef struct rf_gcn_fact_state {
    rf_gcn_program *p;
    uint32_t *facts;
    rf_gcn_origin *origins;
    uint32_t exec_may_mask; /* The fact of EXEC with which a write leaves old values. */
} rf_gcn_fact_state;

/* The facts that can hold of a mask: none leaves a gap while the lane is on in EXEC. */
static inline uint32_t rf_gcn_possible_facts(const rf_gcn_fact_state *s)
{
    return s->facts[RF_GCN_EXEC] & RF_GCN_MAY_BE_OFF ? UINT32_MAX : ~(uint32_t)RF_GCN_LEAVES_GAP;
}

static inline void rf_gcn_set_mask_facts(rf_gcn_fact_state *s, uint32_t code, uint32_t facts)
{
    s->facts[code] = facts | RF_GCN_MADE_INTEGER;
    s->facts[code + 1] = (facts & (RF_GCN_OF_LANES | RF_GCN_OF_NUMBERS)) | RF_GCN_MADE_INTEGER;
}

static inline void rf_gcn_set_number_facts(rf_gcn_fact_state *s, uint32_t code, uint32_t type)
{
    s->facts[code] = type | RF_GCN_OF_NUMBERS;
    s->facts[code & ~1U] |= RF_GCN_NUMBER_AS_MASK;
}

uint32_t rf_gcn_facts_of_mask(const rf_gcn_fact_state *s, uint32_t code);
/* The register that will be a complement of the EXEC which a step writes, or EXEC itself. */
uint32_t rf_gcn_lasting_complement(const rf_gcn_fact_state *s, const rf_gcn_step *step);
void rf_gcn_pass_mask_op(rf_gcn_fact_state *s, rf_gcn_step *step);
/* Other masks may now stray from EXEC. If lanes came on, what they missed varies. */
void rf_gcn_pass_exec_change(rf_gcn_fact_state *s, uint32_t before, uint32_t complement);

#endif
