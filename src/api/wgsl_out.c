/* Wires in the WGSL writer. */
#include "api/call.h"
#include "source/wgsl/wgsl.h"

void rf_call_write_wgsl(rf_call *call, rf_module *module)
{
    const rf_options *options = call->options;
    bool is_webgpu_already = call->from == RF_FORMAT_WGSL;
    rf_wgsl_target target = {.options = options->wgsl_out,
                             .folds = options->optimize != RF_OPTIMIZE_NONE,
                             .keeps_unused = options->optimizer.keep_unused || is_webgpu_already,
                             .zeroes_outside_images =
                                 !is_webgpu_already && !options->wgsl.unchecked_bounds,
                             .keeps_interface = is_webgpu_already,
                             .reflector = rf_reflector_of(call->out->reflection)};
    target.options.immediates |= is_webgpu_already;
    rf_text text = {.arena = &call->context->arena};
    rf_write_wgsl(module, target, &text);
    rf_output_text(call, &text);
}
