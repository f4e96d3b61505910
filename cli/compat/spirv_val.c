/* Stands in for spirv-val. */
#include "batch.h"

typedef struct val_settings {
    rf_options options;
    const cli_target_env *target;
} val_settings;

/* In the library's options, zero stands for the default. */
static const char *set_limit(const cli_flag *flag, void *settings, char *const *values)
{
    const char *text = values[0];
    uint32_t number = 0;
    return cli_scan_number(&text, &number) && !number ? "a limit must be at least 1"
                                                      : cli_set_number(flag, settings, values);
}

#define RELAX(names, field, help) CLI_SWITCH(names, rf_options, validator.field, help)
#define LIMIT(names, field, help)                                                                  \
    {                                                                                              \
        names, "N", help, set_limit, CLI_FIELD(rf_options, validator.limits.field), 0              \
    }

static const cli_flag val_flags[] = {
    CLI_TARGET_ENV(val_settings, target),
    RELAX("--relax-logical-pointer", relax_logical_pointer,
          "allows any pointer to be stored, chosen or returned"),
    RELAX("--relax-struct-store", relax_struct_store,
          "allows a store to another struct type with the same members"),
    RELAX("--before-hlsl-legalization", before_hlsl_legalization,
          "allows what legalising HLSL's output removes"),
};

static const cli_flag val_limits[] = {
    LIMIT("--max-id-bound", id_bound, "the id bound"),
    LIMIT("--max-struct-members", struct_members, "members of a struct"),
    LIMIT("--max-struct-depth", struct_depth, "types inside one another in a struct, up to 255"),
    LIMIT("--max-local-variables", local_variables, "variables of a function"),
    LIMIT("--max-global-variables", global_variables, "global variables"),
    LIMIT("--max-switch-branches", switch_branches, "cases of a switch"),
    LIMIT("--max-function-args", function_arguments, "parameters of a function"),
    LIMIT("--max-control-flow-nesting-depth", control_flow_depth,
          "constructs inside one another, up to 256"),
    LIMIT("--max-access-chain-indexes", access_chain_indexes, "indices of an access chain"),
};

static bool validate_in_folder(rf_compiler *compiler, const cli_input *input, const void *options)
{
    cli_file file;
    rf_output out;
    bool valid =
        cli_read(input->path, &file) && cli_call_on(compiler, rf_validate, &file, options, &out);
    cli_release(&file);
    return valid;
}

static cli_inputs binaries_in_folder(char **folder)
{
    cli_inputs inputs = cli_find_inputs(folder, 1, NULL);
    size_t kept = 0;
    for (size_t i = 0; i < inputs.count; i++)
        if (cli_format_of_path(inputs.at[i].path) == RF_FORMAT_SPIRV)
            inputs.at[kept++] = inputs.at[i];
    inputs.count = kept;
    return inputs;
}

static int stand_in(int argc, char **argv)
{
    val_settings s = {.options.from = RF_FORMAT_SPIRV};
    int count = cli_parse(&cli_spirv_val, argc, argv, &s);
    if (count > 1)
        cli_usage_error(&cli_spirv_val, "more than one input");
    if (s.target && s.target->family != CLI_UNIVERSAL && s.target->family != CLI_VULKAN)
        cli_usage_error(&cli_spirv_val, "the rules of %s are not supported", s.target->name);
    cli_validate_for(s.target, &s.options);
    if (!count || !cli_is_folder(argv[0]))
        return cli_convert(rf_validate, count ? argv[0] : NULL, NULL, &s.options);
    cli_inputs inputs = binaries_in_folder(argv);
    return cli_work_through(&inputs, 1, validate_in_folder, &s.options);
}

const cli_command cli_spirv_val = {
    .name = "spirv-val",
    .operands = "[FLAGS] [IN]",
    .summary = "Validates a SPIR-V binary, or those in a folder, as spirv-val does.",
    .examples = "refract spirv-val --target-env vulkan1.3 shader.spv\n",
    .groups = (const cli_group *const[]){&(const cli_group)CLI_GROUP("Rules", val_flags),
                                         &cli_validator_flags,
                                         &(const cli_group)CLI_GROUP("Limits", val_limits), NULL},
    .main = stand_in,
    .stands_in = true,
};
