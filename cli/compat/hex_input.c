/* SPIRV-Tools' commands also read a binary that is written out in hexadecimal, as words or bytes.
 */
#include "cli.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *skip_hex_separators(const char *at)
{
    return at + strspn(at, ", \t\r\n");
}

/* Reads one number of at most `most` digits, with an optional 0x or x, and what separates it from
 * the next. Returns null if there is none. */
static const char *scan_hex(const char *at, size_t most, uint32_t *value)
{
    at += at[0] == '0' && tolower((unsigned char)at[1]) == 'x';
    at += tolower((unsigned char)at[0]) == 'x';
    char digits[9] = {0};
    size_t count = 0;
    while (count < most && isxdigit((unsigned char)*at))
        digits[count++] = *at++;
    *value = (uint32_t)strtoul(digits, NULL, 16);
    return count ? skip_hex_separators(at) : NULL;
}

/* The magic number tells words from bytes. */
bool cli_decode_hex(cli_file *file)
{
    const char *at = skip_hex_separators(file->data), *end = file->data + file->size;
    uint32_t value = 0;
    scan_hex(at, 8, &value);
    size_t unit = value == 0x07230203 || value == 0x03022307 ? 4 : 1, size = 0;
    if (unit == 1 && value != 0x07 && value != 0x03)
        return true;
    char *bytes = cli_allocate(unit * file->size + 1);
    for (; at < end; size += unit) {
        const char *next = scan_hex(at, 2 * unit, &value);
        if (!next) {
            cli_error(file->name, "expected a hexadecimal number at byte %td", at - file->data);
            return false;
        }
        for (size_t i = 0; i < unit; i++)
            bytes[size + i] = (char)(value >> 8 * i);
        at = next;
    }
    char *room = realloc(file->data, size + 1);
    if (!room) {
        cli_error(file->name, "out of memory");
        return false;
    }
    *file = (cli_file){file->name, memcpy(room, bytes, size + 1), size};
    return true;
}
