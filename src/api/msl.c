/* Wires in the MSL writer. */
#include "source/msl/msl.h"
#include "api/call.h"

void rf_call_write_msl(rf_call *call, rf_module *module)
{
    rf_text text = {.arena = &call->context->arena};
    rf_write_msl(module, call->options, rf_reflector_of(call->out->reflection), &text);
    rf_output_text(call, &text);
}
