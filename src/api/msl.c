/* Wires in the MSL writer. */
#include "source/msl/msl.h"
#include "api/call.h"
#include "ir/module.h"

void rf_call_write_msl(rf_call *call, rf_module *module)
{
    const rf_options *options = call->options;
    rf_text text = {.arena = &call->context->arena};
    rf_write_msl(module, &options->msl, options->optimize != RF_OPTIMIZE_NONE, rf_reflector_of(call->out->reflection), &text);
    rf_output_text(call, &text);
}
