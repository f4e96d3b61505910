/* SPIRV-Tools' names for target environments. */
#include "cli.h"

#include <string.h>

static const cli_target_env target_envs[] = {
    {"vulkan1.0", CLI_VULKAN, RF_ENVIRONMENT_VULKAN_1_0, 0x10000},
    {"vulkan1.1", CLI_VULKAN, RF_ENVIRONMENT_VULKAN_1_1, 0x10300},
    {"vulkan1.1spv1.4", CLI_VULKAN, RF_ENVIRONMENT_VULKAN_1_1, 0x10400},
    {"vulkan1.2", CLI_VULKAN, RF_ENVIRONMENT_VULKAN_1_2, 0x10500},
    {"vulkan1.3", CLI_VULKAN, RF_ENVIRONMENT_VULKAN_1_3, 0x10600},
    {"vulkan1.4", CLI_VULKAN, RF_ENVIRONMENT_VULKAN_1_4, 0x10600},
    {"spv1.0", CLI_UNIVERSAL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"spv1.1", CLI_UNIVERSAL, RF_ENVIRONMENT_DEFAULT, 0x10100},
    {"spv1.2", CLI_UNIVERSAL, RF_ENVIRONMENT_DEFAULT, 0x10200},
    {"spv1.3", CLI_UNIVERSAL, RF_ENVIRONMENT_DEFAULT, 0x10300},
    {"spv1.4", CLI_UNIVERSAL, RF_ENVIRONMENT_DEFAULT, 0x10400},
    {"spv1.5", CLI_UNIVERSAL, RF_ENVIRONMENT_DEFAULT, 0x10500},
    {"spv1.6", CLI_UNIVERSAL, RF_ENVIRONMENT_DEFAULT, 0x10600},
    {"opengl4.0", CLI_OPENGL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opengl4.1", CLI_OPENGL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opengl4.2", CLI_OPENGL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opengl4.3", CLI_OPENGL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opengl4.5", CLI_OPENGL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opencl1.2", CLI_OPENCL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opencl1.2embedded", CLI_OPENCL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opencl2.0", CLI_OPENCL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opencl2.0embedded", CLI_OPENCL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opencl2.1", CLI_OPENCL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opencl2.1embedded", CLI_OPENCL, RF_ENVIRONMENT_DEFAULT, 0x10000},
    {"opencl2.2", CLI_OPENCL, RF_ENVIRONMENT_DEFAULT, 0x10200},
    {"opencl2.2embedded", CLI_OPENCL, RF_ENVIRONMENT_DEFAULT, 0x10200},
};

const cli_target_env *cli_find_target_env(const char *name)
{
    for (size_t i = 0; i < sizeof target_envs / sizeof *target_envs; i++)
        if (strcmp(name, target_envs[i].name) == 0)
            return &target_envs[i];
    return NULL;
}

const char *cli_set_target_env(const cli_flag *flag, void *settings, char *const *values)
{
    const cli_target_env **field = (void *)((char *)settings + flag->offset);
    *field = cli_find_target_env(values[0]);
    return *field ? NULL : "unknown target environment";
}

void cli_validate_for(const cli_target_env *target, rf_options *options)
{
    if (target) {
        options->environment = target->environment;
        options->validator.spirv_version = target->spirv_version;
    }
    /* SPIRV-Tools looks at layouts only for Vulkan. */
    options->validator.skip_block_layout |= options->environment == RF_ENVIRONMENT_DEFAULT;
}
