/* Wires in the WGSL reader. */
#include "api/call.h"
#include "wgsl/check.h"

rf_module *rf_call_read_wgsl(rf_call *call)
{
    wgsl_program program = {call->context, &call->context->scratch};
    rf_wgsl_parse(&program, call->input, call->size);
    rf_wgsl_order(&program);
    rf_wgsl_check(&program, &call->options->optimizer);
    return NULL;
}
