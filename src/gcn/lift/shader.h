/* A PS4 shader as the lifter is given it. */
#ifndef RF_GCN_LIFT_SHADER_H
#define RF_GCN_LIFT_SHADER_H

#include "gcn/dump.h"
#include "ir/ir.h"

typedef struct rf_gcn_shader {
    rf_context *context;
    const rf_ps4_options *options;
    uint32_t version; /* Of the SPIR-V. */
    rf_gcn_stage stage;
    bool is_domain, is_copy; /* What a VS or an ES is, if not a vertex shader. */
    uint32_t rsrc1, rsrc2;
    uint32_t user_data[RF_GCN_USER_DATA_WORDS];
    uint32_t unknown_user_data; /* A bit for each word. */
    rf_gcn_bytes code;
    uint64_t code_address;
    size_t code_offset; /* In the call's input, for diagnostics. */

    /* All that the lifter learns of the guest beyond the above. */
    void *user;
    /* The bits under `mask`, on which the translation then depends. */
    uint32_t (*read_register)(void *user, uint32_t number, uint32_t mask);
    /* Returns how many of the bytes, from the first on, exist. */
    size_t (*read_memory)(void *user, uint64_t address, void *bytes, size_t size);
    /* Fills in the registers and the code of `stage`, or fails. */
    void (*load_stage)(struct rf_gcn_shader *shader);
} rf_gcn_shader;

static inline uint32_t rf_gcn_register_field(const rf_gcn_shader *shader, uint32_t number,
                                             uint32_t first, uint32_t count)
{
    return shader->read_register(shader->user, number, UINT32_MAX >> (32 - count) << first) >>
           first;
}

static inline bool rf_gcn_has_tessellation(const rf_gcn_shader *shader)
{
    return rf_gcn_register_field(shader, RF_GCN_VGT_SHADER_STAGES_EN, 2, 1);
}

static inline bool rf_gcn_has_geometry(const rf_gcn_shader *shader)
{
    return rf_gcn_register_field(shader, RF_GCN_VGT_SHADER_STAGES_EN, 5, 1);
}

/* pipeline.c */

/* Sets the hardware stage that the guest runs this one on. Fails if it runs none. */
void rf_gcn_choose_stage(rf_gcn_shader *shader, rf_stage stage);
rf_gcn_stage rf_gcn_domain_stage(const rf_gcn_shader *shader);
/* Another shader of the same draw: a geometry shader's copy shader, or a hull or domain shader. */
const rf_gcn_shader *rf_gcn_load_partner(const rf_gcn_shader *shader, rf_gcn_stage stage);

#endif
