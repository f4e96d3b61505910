#include "api/call.h"

void rf_call_disassemble_ps4(rf_call *call)
{
    rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "this format is not supported yet");
}

bool rf_is_ps4_input(const void *input, size_t size)
{
    (void)input;
    (void)size;
    return false;
}
