/* Formatting that is quick and the same in every locale. */
#include "base/text.h"

void rf_grow_text(rf_text *text, size_t size)
{
    RF_RESERVE(text->arena, *text, size + 1);
}

/* Four moves that overlap cover the sizes of most words with no branch, where memcpy has three. */
static inline void copy_word(char *to, const char *from, size_t size)
{
    if (size - 4 <= 12) {
        size_t last = size - 4, inner = size / 8 * 4 - size / 16 * 4;
        memcpy(to, from, 4);
        memcpy(to + inner, from + inner, 4);
        memcpy(to + last - inner, from + last - inner, 4);
        memcpy(to + last, from + last, 4);
    } else if (size - 1 < 3) {
        to[0] = from[0];
        to[size / 2] = from[size / 2];
        to[size - 1] = from[size - 1];
    } else if (size) {
        memcpy(to, from, size);
    }
}

void rf_append_bytes(rf_text *text, const char *bytes, size_t size)
{
    char *to = rf_text_room(text, size);
    text->count += (uint32_t)size;
    copy_word(to, bytes, size);
}

void rf_append_string(rf_text *text, const char *string)
{
    if (*string)
        rf_append_bytes(text, string, strlen(string));
}

static void put_digits(rf_text *text, uint64_t value, unsigned base, int least_digits)
{
    char digits[20];
    int first = sizeof digits;
    do {
        digits[--first] = "0123456789abcdef"[value % base];
        value /= base;
    } while (first > 0 && (value || (int)sizeof digits - first < least_digits));
    rf_put_bytes(text, digits + first, sizeof digits - (size_t)first);
}

static RF_RARE void put_long_unsigned(rf_text *text, uint64_t value)
{
    size_t length = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        length++;
    char *digit = rf_text_room(text, length) + length;
    text->count += (uint32_t)length;
    do
        *--digit = (char)('0' + value % 10);
    while (value /= 10);
}

void rf_put_unsigned(rf_text *text, uint64_t value)
{
    if (value >= 100 || text->capacity - text->count <= 2) {
        put_long_unsigned(text, value);
        return;
    }
    char *to = text->at + text->count;
    text->count += 1 + (value >= 10);
    to[0] = (char)('0' + (uint32_t)value / 10);
    to[value >= 10] = (char)('0' + (uint32_t)value % 10);
}

void rf_put_signed(rf_text *text, int64_t value)
{
    if (value < 0)
        rf_put_char(text, '-');
    rf_put_unsigned(text, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void rf_put_hex(rf_text *text, uint64_t value, int least_digits)
{
    put_digits(text, value, 16, least_digits);
}

void rf_put_repeated(rf_text *text, char c, size_t count)
{
    memset(rf_text_room(text, count), c, count);
    text->count += (uint32_t)count;
}

typedef struct conversion {
    char fill, size, letter; /* The size is 0, 'l', 'L' for ll, or 'z'. */
    bool left, has_precision;
    uint32_t width;
} conversion;

static conversion parse_conversion(const char **cursor)
{
    const char *at = *cursor;
    conversion c = {.left = *at == '-'};
    at += c.left;
    c.fill = *at == '0' ? '0' : ' ';
    for (; *at >= '0' && *at <= '9'; at++)
        c.width = c.width * 10 + (uint32_t)(*at - '0');
    c.has_precision = *at == '.';
    at += c.has_precision ? 2 : 0;
    for (; *at == 'l' || *at == 'z'; at++)
        c.size = (char)(c.size ? 'L' : *at);
    c.letter = *at;
    *cursor = at + 1;
    return c;
}

static uint64_t take_integer(conversion c, va_list *arguments)
{
    if (c.size == 'L')
        return va_arg(*arguments, unsigned long long);
    if (c.size && c.letter == 'd')
        return (uint64_t)(int64_t)va_arg(*arguments, long);
    if (c.size)
        return c.size == 'l' ? va_arg(*arguments, unsigned long) : va_arg(*arguments, size_t);
    unsigned value = va_arg(*arguments, unsigned);
    return c.letter == 'd' ? (uint64_t)(int64_t)(int)value : value;
}

static void put_conversion(rf_text *text, conversion c, va_list *arguments)
{
    if (c.letter == 's') {
        int length = c.has_precision ? va_arg(*arguments, int) : 0;
        const char *string = va_arg(*arguments, const char *);
        rf_put_bytes(text, string, c.has_precision ? (size_t)length : strlen(string));
    } else if (c.letter == 'c' || c.letter == '%') {
        rf_put_char(text, (char)(c.letter == 'c' ? va_arg(*arguments, int) : '%'));
    } else if (c.letter == 'd') {
        rf_put_signed(text, (int64_t)take_integer(c, arguments));
    } else if (c.letter == 'u') {
        rf_put_unsigned(text, take_integer(c, arguments));
    } else {
        rf_put_hex(text, take_integer(c, arguments), 1);
    }
}

static void pad_to_width(rf_text *text, uint32_t start, conversion c)
{
    uint32_t length = text->count - start;
    if (length >= c.width)
        return;
    rf_put_repeated(text, c.fill, c.width - length);
    if (!c.left) {
        memmove(text->at + text->count - length, text->at + start, length);
        memset(text->at + start, c.fill, c.width - length);
    }
}

static RF_RARE const char *put_padded(rf_text *text, const char *format, va_list *arguments)
{
    conversion c = parse_conversion(&format);
    uint32_t start = text->count;
    put_conversion(text, c, arguments);
    pad_to_width(text, start, c);
    return format;
}

void rf_vprint(rf_text *text, const char *format, va_list arguments)
{
    va_list rest;
    va_copy(rest, arguments);
    for (const char *end = format + strlen(format); format < end;) {
        char *to = rf_text_room(text, (size_t)(end - format));
        while (*format && *format != '%')
            *to++ = *format++;
        text->count = (uint32_t)(to - text->at);
        if (format++ == end)
            break;
        if (*format == 's')
            rf_append_string(text, va_arg(rest, const char *));
        else if (*format == 'u')
            rf_put_unsigned(text, va_arg(rest, unsigned));
        else
            format = put_padded(text, format, &rest) - 1;
        format++;
    }
    va_end(rest);
}

void rf_print(rf_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_vprint(text, format, arguments);
    va_end(arguments);
}

const char *rf_text_string(rf_text *text)
{
    *rf_text_room(text, 0) = '\0';
    return text->at;
}

const char *rf_string(rf_arena *arena, const char *format, ...)
{
    enum { USUAL_LENGTH = 64 };
    rf_text text = {RF_NEW_RAW(arena, char, USUAL_LENGTH), 0, USUAL_LENGTH, arena};
    va_list arguments;
    va_start(arguments, format);
    rf_vprint(&text, format, arguments);
    va_end(arguments);
    return rf_text_string(&text);
}
