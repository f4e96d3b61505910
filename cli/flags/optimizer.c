/* The optimiser's flags. */
#include "cli.h"

const char *cli_set_shader_constant(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    rf_optimizer_options *options = &((rf_options *)settings)->optimizer;
    rf_constant_value constant = {0};
    if (!cli_split_pair(values[0], &constant.name, &constant.value))
        return "expected NAME=VALUE";
    rf_constant_value *all = cli_grow(options->constants, options->constant_count, sizeof *all);
    all[options->constant_count++] = constant;
    options->constants = all;
    return NULL;
}

static const cli_flag optimizer_flags[] = {
    CLI_CONSTANT("-O0", rf_options, optimize, RF_OPTIMIZE_NONE,
                 "only what the target requires; with no -O flag, the code is tidied"),
    CLI_CONSTANT("-O", rf_options, optimize, RF_OPTIMIZE_SPEED, "optimise for speed"),
    CLI_CONSTANT("-Os", rf_options, optimize, RF_OPTIMIZE_SIZE, "optimise for size"),
    CLI_CUSTOM("--set", "ID_OR_NAME=VALUE", cli_set_shader_constant,
               "freeze a specialisation constant or an override at this value"),
    CLI_SWITCH("--set-defaults-only", rf_options, optimizer.set_defaults_only,
               "the values of --set become defaults, and stay specialisable"),
    CLI_SWITCH("--freeze", rf_options, optimizer.freeze_constants,
               "freeze all other constants at their defaults"),
    CLI_SWITCH("--strip-debug", rf_options, optimizer.strip_debug,
               "drop names, source text, lines and debug information"),
    CLI_SWITCH("--strip-nonsemantic", rf_options, optimizer.strip_nonsemantic,
               "drop non-semantic instructions and reflection decorations"),
    CLI_SWITCH("--keep-unused", rf_options, optimizer.keep_unused,
               "keep unused bindings and specialisation constants"),
    CLI_SWITCH("--legalize-hlsl", rf_options, optimizer.legalize,
               "take unlegalised SPIR-V from DXC or Slang"),
    CLI_SWITCH("--trusted", rf_options, trusted, "do not validate SPIR-V; it must be valid"),
    CLI_TEXT("--print-after", "PASS", rf_options, optimizer.print_after,
             "print the IR after this pass, or after 'all'"),
};

const cli_group cli_optimizer_flags = CLI_GROUP("Optimisation", optimizer_flags);
