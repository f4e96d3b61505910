/* What the files that wire in PS4 shaders share. */
#ifndef RF_API_PS4_H
#define RF_API_PS4_H

#include "api/call.h"
#include "gcn/guest.h"
#include "gcn/lift/translation.h"

struct rf_ps4_result {
    rf_gcn_translation *translation;
};

/* A shader with the call's options, for a reader to fill in. Bad options end the call. */
rf_gcn_shader rf_call_blank_ps4_shader(rf_call *call);
rf_module *rf_call_lift_ps4(rf_call *call, const rf_gcn_shader *shader);

#endif
