/* What the scalar and vector ALU compute, for one lane: a function from the values of an
 * instruction's sources to those of its results. Registers, EXEC and other lanes are the caller's.
 */
#ifndef RF_GCN_LIFT_ALU_ALU_H
#define RF_GCN_LIFT_ALU_ALU_H

#include "gcn/decode.h"
#include "ir/builder.h"

/* Bits of the MODE register, which starts as bits 12 and up of PGM_RSRC1. */
enum {
    RF_GCN_ROUNDING = 15 << 0, /* The ALU takes this for nearest even. */
    RF_GCN_F32_DENORMAL_INPUTS = 1 << 4,
    RF_GCN_F32_DENORMAL_RESULTS = 1 << 5,
    RF_GCN_F64_DENORMAL_INPUTS = 1 << 6,
    RF_GCN_F64_DENORMAL_RESULTS = 1 << 7,
    RF_GCN_DX10_CLAMP = 1 << 8,
    RF_GCN_IEEE_MODE = 1 << 9
};

static inline uint32_t rf_gcn_first_mode(uint32_t rsrc1)
{
    return rf_gcn_field(rsrc1, 12, 8) | rf_gcn_field(rsrc1, 21, 1) * RF_GCN_DX10_CLAMP |
           rf_gcn_field(rsrc1, 23, 1) * RF_GCN_IEEE_MODE;
}

/* Lasts for a function. Set the first two, and zero the rest. In a module with `exact_floats`,
 * float operations are precise and no shortcut is taken. */
typedef struct rf_gcn_alu {
    rf_builder *b;
    uint32_t mode;
    rf_ref product_type;
    rf_ref quotients[8]; /* The latest results of v_div_fmas. */
    uint32_t quotient_count;
    struct rf_gcn_cube {
        rf_ref direction[3], parts[4];
    } cubes[4]; /* The latest sources and results of v_cube*. */
    uint32_t cube_count;
} rf_gcn_alu;

/* One value for each register word, a u32 or an f32 whatever the operand's type. A lane mask is one
 * bool: this lane's bit. */
typedef struct rf_gcn_sources {
    rf_ref src[4][4];
    rf_ref scc; /* Where the row has RF_GCN_READS_SCC. */
    bool wants_flag;
} rf_gcn_sources;

typedef struct rf_gcn_results {
    rf_ref dst[4]; /* A lane mask does not yet have EXEC applied. */
    rf_ref flag;   /* The bool for sdst or SCC, if the row writes one and it is wanted. */
} rf_gcn_results;

static inline bool rf_gcn_is_alu(rf_gcn_meaning meaning)
{
    return meaning > RF_GCN_DO_SAVE_EXEC;
}

rf_gcn_results rf_gcn_compute(rf_gcn_alu *alu, const rf_gcn_inst *inst, const rf_gcn_sources *in);

/* The direction from which the usual sequence made this cube map address, or null. */
const rf_ref *rf_gcn_cube_direction(const rf_gcn_alu *alu, rf_ref s, rf_ref t, rf_ref face);

#endif
