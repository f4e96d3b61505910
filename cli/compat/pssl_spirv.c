/* Stands in for pssl-spirv, the tool of the fpPS4 emulator. */
#include "cli.h"

#include <stdlib.h>
#include <string.h>

typedef struct pssl_settings {
    rf_options options;
    const char *output;
    bool prints_description, prints_code, prints_module;
} pssl_settings;

/* As that tool reads them: decimal, or hexadecimal after 0x or $. Anything else is zero. */
static uint32_t pssl_number(const char *text)
{
    size_t prefix = text[0] == '$' ? 1 : text[0] == '0' && (text[1] | 0x20) == 'x' ? 2 : 0;
    const char *digits = text + prefix;
    if (digits[strspn(digits, prefix ? "0123456789abcdefABCDEF" : "0123456789")])
        return 0;
    unsigned long long number = strtoull(digits, NULL, prefix ? 16 : 10);
    return number > UINT32_MAX ? 0 : (uint32_t)number;
}

/* Where zero means "none" to the tool and "the default" to the library, a switch says none. */
static const char *set_pssl_number(const cli_flag *flag, void *settings, char *const *values)
{
    uint32_t number = pssl_number(values[0]);
    memcpy((char *)settings + flag->offset, &number, sizeof number);
    if (flag->constant)
        *(bool *)((char *)settings + flag->constant) = number == 0;
    return NULL;
}

// clang-format off
#define NUMBER(name, field, help) \
    {name, "N", help, set_pssl_number, CLI_FIELD(rf_options, ps4.field), 0}
#define ROOM(name, field, none, help) \
    {name, "N", help, set_pssl_number, CLI_FIELD(rf_options, ps4.field), offsetof(rf_options, ps4.none)}
#define SETS(name, field, value, help) CLI_CONSTANT(name, rf_options, ps4.field, value, help)
// clang-format on

static const cli_flag flags[] = {
    CLI_TEXT("-b", "OUT", pssl_settings, output,
             "write the module; for several stages OUT.vs.spv, OUT.ps.spv and so on"),
    CLI_SWITCH("-i", pssl_settings, prints_description, "print the footer, slots and registers"),
    CLI_SWITCH("-a", pssl_settings, prints_code, "print the GCN code, with the fetch shader"),
    CLI_SWITCH("-p", pssl_settings, prints_module, "print the module as text"),
    SETS("-eva", no_vertex_attributes, false, "vertex loads become vertex inputs (default)"),
    SETS("-dva", no_vertex_attributes, true, "vertex loads stay buffer reads"),
    SETS("-etb", texel_buffers, true, "formatted accesses go through texel buffers"),
    SETS("-dtb", texel_buffers, false, "the shader converts formats itself (default)"),
    SETS("-eoh", half_outputs, true, "compressed exports become 16-bit outputs"),
    SETS("-doh", half_outputs, false, "compressed exports are widened to 32 bits (default)"),
    ROOM("-mubo", uniform_buffer_size, no_uniform_buffers, "the largest uniform buffer (65535)"),
    NUMBER("-pco", push_constant_offset, "the offset of the push constants (0)"),
    ROOM("-pcs", push_constant_size, no_push_constants, "the room for push constants (128)"),
    NUMBER("-sboa", storage_alignment, "the offset alignment of storage buffers"),
    NUMBER("-uboa", uniform_alignment, "the offset alignment of uniform buffers"),
};

static const char stage_infixes[][4] = {
    [RF_STAGE_ANY] = "",
    [RF_STAGE_VERTEX] = ".vs",
    [RF_STAGE_TESSELLATION_CONTROL] = ".hs",
    [RF_STAGE_TESSELLATION_EVALUATION] = ".ds",
    [RF_STAGE_GEOMETRY] = ".gs",
    [RF_STAGE_FRAGMENT] = ".ps",
    [RF_STAGE_COMPUTE] = ".cs",
};

static bool print_result(rf_compiler *compiler, cli_call *call, const cli_file *input,
                         const rf_options *options)
{
    rf_output out;
    return cli_call_on(compiler, call, input, options, &out) && cli_write(NULL, out.data, out.size);
}

static bool print_module(const cli_file *input, const rf_output *module)
{
    rf_compiler *printer = cli_create_compiler();
    cli_file words = {input->name, (char *)module->data, module->size};
    bool printed = print_result(printer, rf_disassemble, &words, NULL);
    rf_compiler_destroy(printer);
    return printed;
}

/* "sky.spv" and ".vs" give "sky.vs.spv". */
static const char *with_infix(const char *path, const char *infix)
{
    if (cli_is_standard_stream(path))
        return path;
    const char *extension = cli_extension(path);
    size_t size = strlen(path) + strlen(infix) + 1;
    char *longer = cli_allocate(size);
    snprintf(longer, size, "%.*s%s%s", (int)(extension - path), path, infix, extension);
    return longer;
}

static bool translate_stage(rf_compiler *compiler, const cli_file *input,
                            const pssl_settings *settings, rf_stage stage)
{
    rf_options options = settings->options;
    options.stage = stage;
    rf_output out;
    if (!cli_call_on(compiler, rf_compile, input, &options, &out)) {
        if (!settings->prints_code)
            print_result(compiler, rf_disassemble, input, &options);
        return false;
    }
    return (!settings->prints_module || print_module(input, &out)) &&
           (!settings->output ||
            cli_write(with_infix(settings->output, stage_infixes[stage]), out.data, out.size));
}

static bool translate_stages(rf_compiler *compiler, const cli_file *input,
                             const pssl_settings *settings)
{
    rf_stage stages[CLI_MOST_STAGES];
    size_t count = cli_list_stages(compiler, input, &settings->options, stages);
    bool translated = true;
    for (size_t i = 0; i < count; i++)
        translated &= translate_stage(compiler, input, settings, stages[i]);
    return translated;
}

static bool handle_dump(rf_compiler *compiler, const cli_file *input, const pssl_settings *settings)
{
    rf_output out;
    if (!cli_call_on(compiler, rf_describe_ps4, input, NULL, &out))
        return false;
    if (settings->prints_description && !cli_write(NULL, out.data, out.size))
        return false;
    if (settings->prints_code && !print_result(compiler, rf_disassemble, input, &settings->options))
        return false;
    bool only_prints = settings->prints_description || settings->prints_code;
    if (only_prints && !settings->output && !settings->prints_module)
        return true;
    return translate_stages(compiler, input, settings);
}

static int stand_in(int argc, char **argv)
{
    pssl_settings settings = {{.from = RF_FORMAT_PS4_DUMP, .ps4.binding_strings = true}};
    if (cli_parse(&cli_pssl_spirv, argc, argv, &settings) != 1)
        cli_usage_error(&cli_pssl_spirv, "expected one dump");
    cli_file input;
    if (!cli_read(argv[0], &input))
        return CLI_REFUSED;
    rf_compiler *compiler = cli_create_compiler();
    bool done = handle_dump(compiler, &input, &settings);
    rf_compiler_destroy(compiler);
    cli_release(&input);
    return done ? CLI_DONE : CLI_REFUSED;
}

static const cli_group own_flags = CLI_GROUP("Flags, in any letter case", flags);

const cli_command cli_pssl_spirv = {
    .name = "pssl-spirv",
    .operands = "DUMP [FLAGS]",
    .summary = "Stands in for fpPS4's pssl-spirv: recompiles a dump, or prints it.",
    .examples =
        "refract pssl-spirv sky_ps.dump -b sky.spv -pcs 0\nrefract pssl-spirv sky_ps.dump -i -a\n",
    .groups = (const cli_group *const[]){&own_flags, NULL},
    .main = stand_in,
    .stands_in = true,
    .any_case = true,
};
