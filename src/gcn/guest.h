/* Reads shaders from an emulated console, and notes which of its registers' bits are looked at. */
#ifndef RF_GCN_GUEST_H
#define RF_GCN_GUEST_H

#include "gcn/lift/shader.h"

typedef struct rf_gcn_guest {
    rf_context *context;
    const rf_ps4_guest *console;
    RF_ARRAY(rf_ps4_dependency) registers;
} rf_gcn_guest;

/* Makes `shader` read from the guest. */
void rf_gcn_attach_guest(rf_gcn_shader *shader, rf_gcn_guest *guest);

uint64_t rf_gcn_code_address(const rf_ps4_guest *console, rf_gcn_stage stage);
void rf_gcn_read_user_data(const rf_ps4_guest *console, rf_gcn_shader *shader);

#endif
