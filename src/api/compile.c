/* The public calls, as lists of stages. */
#include "api/call.h"

static rf_binary open_spirv(rf_call *call)
{
    if (call->from == RF_FORMAT_SPIRV)
        return rf_open_binary(call->context, call->input, call->size);
    rf_binary binary = rf_call_assemble(call);
    call->assembled = true;
    return binary;
}

static void validate_input(rf_call *call)
{
    if (call->from == RF_FORMAT_WGSL)
        rf_call_read_wgsl(call);
    else if (call->from == RF_FORMAT_PS4_DUMP)
        rf_call_read_ps4(call);
    else
        rf_call_validate(call, open_spirv(call));
}

static void assemble_input(rf_call *call)
{
    rf_output_binary(call, rf_call_assemble(call));
}

static void disassemble_input(rf_call *call)
{
    if (call->from == RF_FORMAT_PS4_DUMP)
        rf_call_disassemble_ps4(call);
    else
        rf_call_disassemble(call, rf_open_binary(call->context, call->input, call->size));
}

static void compile_input(rf_call *call)
{
    validate_input(call);
    rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "compiling is not supported yet");
}

rf_status rf_compile(rf_compiler *compiler, const void *input, size_t size,
                     const rf_options *options, rf_output *out)
{
    return rf_run_call(compiler, input, size, options, out, compile_input, NULL);
}

rf_status rf_validate(rf_compiler *compiler, const void *input, size_t size,
                      const rf_options *options, rf_output *out)
{
    return rf_run_call(compiler, input, size, options, out, validate_input, NULL);
}

rf_status rf_assemble(rf_compiler *compiler, const void *input, size_t size,
                      const rf_options *options, rf_output *out)
{
    rf_options from_text = options ? *options : (rf_options){0};
    from_text.from = RF_FORMAT_SPIRV_TEXT;
    return rf_run_call(compiler, input, size, &from_text, out, assemble_input, NULL);
}

rf_status rf_disassemble(rf_compiler *compiler, const void *input, size_t size,
                         const rf_options *options, rf_output *out)
{
    rf_options from_binary = options ? *options : (rf_options){0};
    if (!from_binary.from)
        from_binary.from = rf_is_ps4_input(input, size) ? RF_FORMAT_PS4_DUMP : RF_FORMAT_SPIRV;
    return rf_run_call(compiler, input, size, &from_binary, out, disassemble_input, NULL);
}
