/* Wires in the assembler and the disassembler. */
#include "api/call.h"
#include "spirv/text/text.h"

rf_binary rf_call_assemble(rf_call *call)
{
    return rf_assemble_text(call->context, call->input, call->size, &call->options->spirv_text);
}

void rf_call_disassemble(rf_call *call, rf_binary binary)
{
    rf_text text = {.arena = &call->context->arena};
    rf_disassemble_binary(call->context, binary, &call->options->spirv_text, &text);
    rf_output_text(call, &text);
}

size_t rf_call_locate_in_text(rf_call *call, size_t binary_offset)
{
    return rf_locate_word_in_text(call->context, call->input, call->size, binary_offset / 4);
}
