/* Wires in the MSL writer. */
#include "source/msl/msl.h"
#include "api/call.h"
#include "ir/module.h"

void rf_call_write_msl(rf_call *call, rf_module *module)
{
    const rf_options *options = call->options;
    rf_text text = {.arena = &call->context->arena};
    if (options->reflect) /* Reflection describes the shader's own types, not the lowered ones. */
        module = rf_copy_module(call->context, module);
    rf_write_msl(module, &options->msl, options->optimize != RF_OPTIMIZE_NONE, &text);
    rf_output_text(call, &text);
}
