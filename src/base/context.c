/* Diagnostics and unwinding. */
#include "base/context.h"

#include "base/text.h"

rf_diagnostic *rf_vreport(rf_context *context, rf_severity severity, size_t offset,
                          const char *format, va_list arguments)
{
    rf_text message = {.arena = &context->arena};
    rf_vprint(&message, format, arguments);
    rf_diagnostic diagnostic = {severity, rf_text_string(&message), offset};
    RF_PUSH(&context->arena, context->diagnostics, diagnostic);
    return &RF_LAST(context->diagnostics);
}

rf_diagnostic *rf_report(rf_context *context, rf_severity severity, size_t offset,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_diagnostic *diagnostic = rf_vreport(context, severity, offset, format, arguments);
    va_end(arguments);
    return diagnostic;
}

void rf_unwind(rf_context *context, rf_status status)
{
    context->status = status;
    longjmp(*context->unwind, 1);
}

void rf_fail(rf_context *context, rf_status status, size_t offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_vreport(context, RF_ERROR, offset, format, arguments);
    va_end(arguments);
    rf_unwind(context, status);
}

rf_status rf_try(rf_context *context, void (*work)(void *user), void *user)
{
    jmp_buf here, *outer = context->unwind;
    context->unwind = &here;
    if (setjmp(here) == 0) {
        work(user);
        context->status = RF_OK;
    }
    context->unwind = outer;
    return context->status;
}
