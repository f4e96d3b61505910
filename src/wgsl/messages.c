/* Errors, warnings and notes about a place in the source. */
#include "wgsl/tree.h"

static bool is_in_word(char c)
{
    return (uint8_t)c >= 0x80 || c == '_' || (c >= '0' && c <= '9') ||
           ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

static void report_with_underline(wgsl_program *program, rf_severity severity, uint32_t at,
                                  const char *format, va_list arguments)
{
    size_t length = 0;
    while (is_in_word(program->text[at + length]))
        length++;
    rf_vreport(program->context, severity, at, format, arguments)->length = length;
}

void rf_wgsl_report(wgsl_program *program, rf_severity severity, uint32_t at, const char *format,
                    ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_with_underline(program, severity, at, format, arguments);
    va_end(arguments);
}

void rf_wgsl_stop(wgsl_program *program)
{
    rf_unwind(program->context, RF_INVALID);
}

void rf_wgsl_fail(wgsl_program *program, uint32_t at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_with_underline(program, RF_ERROR, at, format, arguments);
    va_end(arguments);
    rf_wgsl_stop(program);
}

void rf_wgsl_past_limit(wgsl_program *program, uint32_t at, const char *what, uint32_t limit)
{
    rf_wgsl_report(program, RF_ERROR, at, "%s is past the limit of %u", what, limit);
    rf_unwind(program->context, RF_LIMIT);
}

void rf_wgsl_redeclared(wgsl_program *program, const wgsl_symbol *name, uint32_t at,
                        uint32_t earlier)
{
    rf_wgsl_report(program, RF_ERROR, at, "redeclaration of '%s'", name->text);
    rf_wgsl_report(program, RF_NOTE, earlier, "'%s' is first declared here", name->text);
    rf_wgsl_stop(program);
}
