#include "api/call.h"

rf_binary rf_call_assemble(rf_call *call)
{
    rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "this format is not supported yet");
}

void rf_call_disassemble(rf_call *call, rf_binary binary)
{
    (void)binary;
    rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "this format is not supported yet");
}

size_t rf_call_locate_in_text(rf_call *call, size_t binary_offset)
{
    (void)call;
    (void)binary_offset;
    return RF_NO_OFFSET;
}
