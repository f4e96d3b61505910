/* Stands in for spirv-dis, which colours what it prints. */
#include "cli.h"

#include <ctype.h>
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

static void print_in_color(const char *text)
{
    for (size_t length = 0; *text; text += length) {
        const char *color = token_color(text, &length);
        if (color)
            printf("\033[%sm%.*s\033[0m", color, (int)length, text);
        else
            printf("%.*s", (int)length, text);
    }
}

static bool disassemble_file(const cli_file *input, const dis_settings *settings)
{
    bool colored = cli_is_standard_stream(settings->output) &&
                   (settings->color == COLOR_ON_TERMINAL ? isatty(STDOUT_FILENO)
                                                         : settings->color == COLOR_ALWAYS);
    rf_compiler *compiler = cli_create_compiler();
    rf_output out;
    bool done = cli_call_on(compiler, rf_disassemble, input, &settings->options, &out);
    if (done && colored)
        print_in_color(out.data);
    else if (done)
        done = cli_write(settings->output, out.data, out.size);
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
    bool done = cli_decode_hex(&input) && disassemble_file(&input, &settings);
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
