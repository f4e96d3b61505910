/* The names of formats and of target environments. */
#include "cli.h"

#include <string.h>
#include <strings.h>

/* A format's first row has the word that outputs are named with. */
static const struct format_word {
    char word[8];
    rf_format format;
} format_words[] = {
    {"spv", RF_FORMAT_SPIRV},       {"spvasm", RF_FORMAT_SPIRV_TEXT}, {"wgsl", RF_FORMAT_WGSL},
    {"glsl", RF_FORMAT_GLSL},       {"hlsl", RF_FORMAT_HLSL},         {"metal", RF_FORMAT_MSL},
    {"json", RF_FORMAT_REFLECTION}, {"dump", RF_FORMAT_PS4_DUMP},     {"spirv", RF_FORMAT_SPIRV},
    {"msl", RF_FORMAT_MSL},         {"sb", RF_FORMAT_PS4_DUMP},       {"vert", RF_FORMAT_GLSL},
    {"frag", RF_FORMAT_GLSL},       {"comp", RF_FORMAT_GLSL},         {"geom", RF_FORMAT_GLSL},
    {"tesc", RF_FORMAT_GLSL},       {"tese", RF_FORMAT_GLSL},
};

rf_format cli_format_named(const char *word)
{
    for (size_t i = 0; i < sizeof format_words / sizeof *format_words; i++)
        if (strcasecmp(word, format_words[i].word) == 0)
            return format_words[i].format;
    return RF_FORMAT_AUTO;
}

rf_format cli_format_of_path(const char *path)
{
    const char *extension = cli_extension(path);
    return *extension ? cli_format_named(extension + 1) : RF_FORMAT_AUTO;
}

const char *cli_format_word(rf_format format)
{
    for (size_t i = 0; i < sizeof format_words / sizeof *format_words; i++)
        if (format_words[i].format == format)
            return format_words[i].word;
    return "";
}

bool cli_is_input_format(rf_format format)
{
    return format == RF_FORMAT_SPIRV || format == RF_FORMAT_SPIRV_TEXT ||
           format == RF_FORMAT_WGSL || format == RF_FORMAT_PS4_DUMP;
}

bool cli_is_sb_file(const char *path)
{
    return strcasecmp(cli_extension(path), ".sb") == 0;
}

/* SPIR-V's magic number outranks a name. Otherwise the name decides, so that a damaged file gets
 * the errors of the format that it was meant to have. */
bool cli_read_shader(const char *path, cli_file *file, rf_format *from)
{
    if (!cli_read(path, file))
        return false;
    if (!*from) {
        rf_format named = cli_format_of_path(file->name);
        rf_format found =
            named == RF_FORMAT_SPIRV ? named : rf_detect_format(file->data, file->size);
        *from = named && found != RF_FORMAT_SPIRV ? named : found;
    }
    if (cli_is_input_format(*from))
        return true;
    cli_error(file->name,
              "Refract reads SPIR-V, WGSL and PS4 shaders, not %s; compile it to SPIR-V first",
              cli_format_word(*from));
    cli_release(file);
    return false;
}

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
