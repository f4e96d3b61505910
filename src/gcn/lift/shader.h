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
    uint32_t rsrc1, rsrc2;
    uint32_t user_data[RF_GCN_USER_DATA_WORDS];
    rf_gcn_bytes code;
    uint64_t code_address;
    size_t code_offset; /* In the call's input, for diagnostics. */

    /* All that the lifter learns of the guest beyond the above. */
    void *user;
    uint32_t (*read_register)(void *user, uint32_t number);
    /* Returns how many of the bytes, from the first on, exist. */
    size_t (*read_memory)(void *user, uint64_t address, void *bytes, size_t size);
} rf_gcn_shader;

static inline uint32_t rf_gcn_register_value(const rf_gcn_shader *shader, uint32_t number)
{
    return shader->read_register(shader->user, number);
}

#endif
