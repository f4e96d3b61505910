/* Messages. Nothing here runs unless the module is refused. */
#include "spirv/text/text.h"
#include "spirv/validate/validator.h"

enum { MOST_SHOWN_BYTES = 400 };

static rf_spirv_printer *message_printer(rf_validator *v)
{
    rf_binary binary = {v->start, (uint32_t)(v->end - v->start), v->version, v->start[2],
                        v->start[3]};
    if (v->printer)
        return v->printer;
    v->printer = rf_spirv_printer_create(v->arena, binary, false);
    if (v->source)
        rf_take_names_from_source(v->printer, v->context, v->source);
    return v->printer;
}

const char *rf_val_name(rf_validator *v, uint32_t id)
{
    rf_text text = {.arena = v->arena};
    rf_put_spirv_id(message_printer(v), &text, id);
    return rf_text_string(&text);
}

/* Cuts a long instruction, such as an OpSource, at a whole character. */
static void put_shown_instruction(rf_validator *v, rf_text *text, uint32_t word)
{
    rf_put(text, "\n  ");
    uint32_t end = text->count + MOST_SHOWN_BYTES;
    rf_put_spirv_instruction(message_printer(v), text, word);
    if (text->count <= end)
        return;
    while ((text->at[end] & 0xC0) == 0x80)
        end--;
    text->count = end;
    rf_put(text, " ...");
}

static _Noreturn void refuse_module(rf_validator *v, rf_status status, rf_text *message)
{
    const uint32_t *words = v->outer ? v->outer : v->words;
    if (!words)
        rf_fail(v->context, status, RF_NO_OFFSET, "%s", rf_text_string(message));
    uint32_t word = (uint32_t)(words - v->start);
    if (rf_val_length(words) && rf_val_length(words) <= v->end - words)
        put_shown_instruction(v, message, word);
    rf_fail(v->context, status, 4 * (size_t)word, "%s", rf_text_string(message));
}

void rf_val_reject(rf_validator *v, const char *format, ...)
{
    rf_text message = {.arena = v->arena};
    va_list arguments;
    va_start(arguments, format);
    rf_vprint(&message, format, arguments);
    va_end(arguments);
    refuse_module(v, RF_INVALID, &message);
}

void rf_val_unsupported(rf_validator *v, const char *what)
{
    rf_text message = {.arena = v->arena};
    rf_print(&message, "%s is not supported", what);
    refuse_module(v, RF_UNSUPPORTED, &message);
}

void rf_val_past_limit(rf_validator *v, const char *what, uint32_t limit)
{
    rf_text message = {.arena = v->arena};
    rf_print(&message, "%s is past the limit of %u", what, limit);
    refuse_module(v, RF_LIMIT, &message);
}
