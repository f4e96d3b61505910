/* Wires in the HLSL writer. */
#include "source/hlsl/hlsl.h"
#include "api/call.h"

void rf_call_write_hlsl(rf_call *call, rf_module *module)
{
    rf_text text = {.arena = &call->context->arena};
    rf_write_hlsl(module, &call->options->hlsl, call->options->optimize != RF_OPTIMIZE_NONE,
                  rf_reflector_of(call->out->reflection), &text);
    rf_output_text(call, &text);
}
