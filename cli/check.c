/* `refract check`: validates, and writes nothing. */
#include "batch.h"

typedef struct check_settings {
    rf_options options;
    uint32_t threads;
} check_settings;

static const cli_flag check_flags[] = {CLI_THREADS(check_settings)};

/* Validation covers all entry points, and does not look at which was chosen. */
static bool has_chosen_entry(rf_compiler *compiler, const cli_file *file, rf_options options)
{
    if (!options.entry_point && (!options.stage || options.from == RF_FORMAT_PS4_DUMP))
        return true;
    rf_output out;
    options.to = RF_FORMAT_REFLECTION;
    if (rf_compile(compiler, file->data, file->size, &options, &out) != RF_BAD_OPTIONS)
        return true;
    cli_report(file, &out);
    return false;
}

static bool check_input(rf_compiler *compiler, const cli_input *input, const void *settings)
{
    rf_options options = ((const check_settings *)settings)->options;
    cli_file file;
    if (!cli_read_shader(input->path, &file, &options.from))
        return false;
    rf_stage stages[CLI_MOST_STAGES];
    size_t count = cli_list_stages(compiler, &file, &options, stages);
    bool valid = true;
    for (size_t i = 0; i < count; i++) {
        rf_output out;
        options.stage = stages[i];
        valid &= cli_call_on(compiler, rf_validate, &file, &options, &out) &&
                 has_chosen_entry(compiler, &file, options);
    }
    cli_release(&file);
    return valid;
}

static int check(int argc, char **argv)
{
    check_settings s = {0};
    int count = cli_parse(&cli_check, argc, argv, &s);
    if (!count)
        cli_usage_error(&cli_check, "no input");
    cli_inputs inputs = cli_find_inputs(argv, count, NULL);
    return cli_work_through(&inputs, s.threads, check_input, &s);
}

const cli_command cli_check = {
    .name = "check",
    .operands = "IN... [FLAGS]",
    .summary = "Validates shaders, or all the shaders in a folder.",
    .examples = "refract check blur.wgsl\nrefract check shaders --target-env vulkan1.2\n",
    .groups = (const cli_group *const[]){&cli_input_flags, &cli_validator_flags, &cli_ps4_flags,
                                         &cli_wgsl_flags,
                                         &(const cli_group)CLI_GROUP("Threads", check_flags),
                                         &cli_message_flags, NULL},
    .main = check,
};
