/* The flags that say what an input is, and which part of it is meant. */
#include "cli.h"

static const char *set_input_format(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    rf_options *options = settings;
    options->from = cli_format_named(values[0]);
    return cli_is_input_format(options->from) ? NULL : "Refract reads spv, spvasm, wgsl and dump";
}

static const cli_flag input_flags[] = {
    CLI_CUSTOM("--from", "spv|spvasm|wgsl|dump", set_input_format,
               "the input's format; by default its name and content tell"),
    CLI_TEXT("--entry", "NAME", rf_options, entry_point,
             "the entry point; by default all, or the first where the target holds only one"),
    CLI_CHOICE("--stage", CLI_STAGES, rf_options, stage, RF_STAGE_VERTEX,
               "chooses among entry points, or among the stages of a dump"),
    CLI_CHOICE("--target-env", "vulkan1.0|vulkan1.1|vulkan1.2|vulkan1.3|vulkan1.4", rf_options,
               environment, RF_ENVIRONMENT_VULKAN_1_0,
               "the rules that SPIR-V is held to, and written for"),
};

const cli_group cli_input_flags = CLI_GROUP("Input", input_flags);
