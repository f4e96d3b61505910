/* Wires in the WGSL reader. */
#include "api/call.h"
#include "wgsl/build.h"
#include "wgsl/check.h"

rf_module *rf_call_read_wgsl(rf_call *call)
{
    rf_arena *scratch = &call->context->scratch;
    rf_arena_mark mark = rf_mark(scratch);
    wgsl_program program = {call->context, scratch};
    rf_wgsl_parse(&program, call->input, call->size);
    rf_wgsl_order(&program);
    rf_wgsl_check(&program, &call->options->optimizer);

    rf_format to = call->for_any_target ? RF_FORMAT_SPIRV : call->to;
    rf_module *module = call->only_checking ? NULL : rf_wgsl_build(&program, call->options, to);
    rf_rewind(scratch, mark);
    return module;
}
