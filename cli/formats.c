/* The names of formats, and how an input's is found. */
#include "cli.h"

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

rf_stage cli_stage_of_path(const char *path)
{
    static const rf_stage stages[] = {0,
                                      RF_STAGE_VERTEX,
                                      RF_STAGE_TESSELLATION_CONTROL,
                                      RF_STAGE_TESSELLATION_EVALUATION,
                                      RF_STAGE_GEOMETRY,
                                      RF_STAGE_FRAGMENT,
                                      RF_STAGE_COMPUTE};
    return stages[1 + cli_choice(".vert|.tesc|.tese|.geom|.frag|.comp", cli_extension(path))];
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
