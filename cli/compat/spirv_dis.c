/* Stands in for spirv-dis, which also reads modules that are written out in hexadecimal, and
 * colours what it prints. */
#include "cli.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COLOR_ON_TERMINAL, COLOR_ALWAYS, COLOR_NEVER };

typedef struct dis_settings {
    rf_options options;
    const char *output;
    int color;
} dis_settings;

static const cli_flag dis_flags[] = {
    CLI_TEXT("-o", "FILE", dis_settings, output, "write here, not to standard output"),
    CLI_CONSTANT("--color", dis_settings, color, COLOR_ALWAYS,
                 "colour standard output, even if it is no terminal"),
    CLI_CONSTANT("--no-color", dis_settings, color, COLOR_NEVER, "never colour"),
    CLI_SWITCH("--no-indent", rf_options, spirv_text.no_indent, "do not line up the opcodes"),
    CLI_SWITCH("--no-header", rf_options, spirv_text.no_header, "leave out the leading comments"),
    CLI_SWITCH("--raw-id", rf_options, spirv_text.raw_ids, "numbers in place of friendly names"),
    CLI_SWITCH("--nested-indent", rf_options, spirv_text.nested_indent, "indent by control flow"),
    CLI_SWITCH("--reorder-blocks", rf_options, spirv_text.reorder_blocks, "order by control flow"),
    CLI_SWITCH("--offsets", rf_options, spirv_text.offsets, "show byte offsets"),
    CLI_SWITCH("--comment", rf_options, spirv_text.comments,
               "head the sections, and list each id's decorations"),
    CLI_SWITCH("--handle-unknown-opcodes", rf_options, spirv_text.allow_unknown,
               "write OpUnknown for what the grammar lacks"),
};

static const cli_group dis_group = CLI_GROUP("Flags", dis_flags);

/* Hexadecimal input */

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

/* The magic number tells words from bytes. Any other input is left as it is. */
static bool decode_hex_stream(cli_file *file)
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
    file->data = bytes;
    file->size = size;
    return true;
}

/* Colour */

static size_t quoted_length(const char *string)
{
    size_t length = 1;
    while (string[length] && string[length] != '"')
        length += string[length] == '\\' ? 2 : 1;
    return length + (string[length] == '"');
}

/* The terminal's code for the token at the start of the text, or null. */
static const char *token_color(const char *text, size_t *length)
{
    size_t spaces = strspn(text, " \n");
    *length = spaces         ? spaces
              : *text == '"' ? quoted_length(text)
                             : strcspn(text, *text == ';' ? "\n" : " \n");
    if (*text == '%')
        return strncmp(text + *length, " =", 2) == 0 ? "34" : "33";
    if (*text == '-' || isdigit((unsigned char)*text))
        return "31";
    return *text == '"' ? "32" : *text == ';' ? "1;30" : NULL;
}

static bool print_in_color(const char *text)
{
    for (size_t length = 0; *text; text += length) {
        const char *color = token_color(text, &length);
        if (color)
            printf("\033[%sm%.*s\033[0m", color, (int)length, text);
        else
            printf("%.*s", (int)length, text);
    }
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    cli_error("standard output", "cannot write");
    return false;
}

static bool disassemble_file(cli_file input, const dis_settings *settings)
{
    bool colored = cli_is_standard_stream(settings->output) &&
                   (settings->color == COLOR_ON_TERMINAL ? isatty(STDOUT_FILENO)
                                                         : settings->color == COLOR_ALWAYS);
    rf_compiler *compiler = cli_create_compiler();
    rf_output out;
    bool done =
        decode_hex_stream(&input) &&
        cli_call_on(compiler, rf_disassemble, &input, &settings->options, &out) &&
        (colored ? print_in_color(out.data) : cli_write(settings->output, out.data, out.size));
    rf_compiler_destroy(compiler);
    return done;
}

static int stand_in(int argc, char **argv)
{
    dis_settings settings = {.options.from = RF_FORMAT_SPIRV};
    int inputs = cli_parse(&cli_spirv_dis, argc, argv, &settings);
    if (inputs > 1)
        cli_usage_error(&cli_spirv_dis, "name at most one input");
    cli_file input;
    if (!cli_read(inputs ? argv[0] : NULL, &input))
        return CLI_REFUSED;
    bool done = disassemble_file(input, &settings);
    cli_release(&input);
    return done ? CLI_DONE : CLI_REFUSED;
}

const cli_command cli_spirv_dis = {
    .name = "spirv-dis",
    .operands = "[FLAGS] [IN]",
    .summary = "Disassembles SPIR-V, with the flags of spirv-dis.",
    .examples = "refract spirv-dis --nested-indent --comment shader.spv\n",
    .groups = (const cli_group *const[]){&dis_group, NULL},
    .main = stand_in,
    .stands_in = true,
};
