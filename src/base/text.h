/* Text that grows in an arena: `rf_text text = {.arena = &context->arena};`. */
#ifndef RF_BASE_TEXT_H
#define RF_BASE_TEXT_H

#include "base/context.h"

typedef struct rf_text {
    char *at;
    uint32_t count, capacity;
    rf_arena *arena;
} rf_text;

#ifdef __GNUC__
#define RF_IS_KNOWN(value) __builtin_constant_p(value)
#else
#define RF_IS_KNOWN(value) false
#endif

RF_COLD void rf_grow_text(rf_text *text, size_t size);
void rf_append_bytes(rf_text *text, const char *bytes, size_t size);
void rf_append_string(rf_text *text, const char *string);

/* Room for `size` more bytes. The caller writes there and advances `count`. */
static inline char *rf_text_room(rf_text *text, size_t size)
{
    if (text->capacity - text->count <= size)
        rf_grow_text(text, size);
    return text->at + text->count;
}

/* What has a size that the C compiler knows is stored in place, and the rest by a call. */
static RF_INLINE void rf_put_bytes(rf_text *text, const char *bytes, size_t size)
{
    if (!RF_IS_KNOWN(size)) {
        rf_append_bytes(text, bytes, size);
        return;
    }
    char *to = rf_text_room(text, size);
    text->count += (uint32_t)size;
    memcpy(to, bytes, size);
}

static RF_INLINE void rf_put(rf_text *text, const char *string)
{
    if (RF_IS_KNOWN(strlen(string)))
        rf_put_bytes(text, string, strlen(string));
    else
        rf_append_string(text, string);
}

static inline void rf_put_char(rf_text *text, char c)
{
    rf_put_bytes(text, &c, 1);
}

/* The first `length` bytes of a block, all of which can be read. */
static RF_INLINE void rf_put_block(rf_text *text, const void *block, size_t size, uint32_t length)
{
    char *to = rf_text_room(text, size);
    text->count += length;
    memcpy(to, block, size);
}

/* With no branch. */
static RF_INLINE void rf_put_char_if(rf_text *text, char c, bool wanted)
{
    rf_put_block(text, &c, 1, wanted);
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
