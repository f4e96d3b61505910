/* Text that grows in an arena: `rf_text text = {.arena = &context->arena};`. */
#ifndef RF_BASE_TEXT_H
#define RF_BASE_TEXT_H

#include "base/context.h"

typedef struct rf_text {
    char *at;
    uint32_t count, capacity;
    rf_arena *arena;
} rf_text;

/* Room for `size` more bytes. The caller writes there and advances `count`. */
static inline char *rf_text_room(rf_text *text, size_t size)
{
    RF_RESERVE(text->arena, *text, size + 1);
    return text->at + text->count;
}

static inline void rf_put_bytes(rf_text *text, const char *bytes, size_t size)
{
    memcpy(rf_text_room(text, size), bytes, size);
    text->count += (uint32_t)size;
}

static inline void rf_put(rf_text *text, const char *string)
{
    rf_put_bytes(text, string, strlen(string));
}

static inline void rf_put_char(rf_text *text, char c)
{
    *rf_text_room(text, 1) = c;
    text->count++;
}

void rf_put_unsigned(rf_text *text, uint64_t value);
void rf_put_signed(rf_text *text, int64_t value);
void rf_put_hex(rf_text *text, uint64_t value, int least_digits);
void rf_put_repeated(rf_text *text, char c, size_t count);

/* printf's %s %.*s %c %d %u %x %%, with the sizes l, ll and z, a width, and the flags 0 and -. */
RF_PRINTF(2) void rf_print(rf_text *text, const char *format, ...);
void rf_vprint(rf_text *text, const char *format, va_list arguments);

/* The text so far, terminated. */
const char *rf_text_string(rf_text *text);

/* A new string, formatted as by rf_print. */
RF_PRINTF(2) const char *rf_string(rf_arena *arena, const char *format, ...);

#endif
