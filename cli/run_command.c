/* `refract run`: its flags, and the hand-over to refract-run. That is a program of its own because
 * loading Vulkan takes longer than everything else that the command does. */
#include "run/settings.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static void *field_of(const cli_flag *flag, void *settings)
{
    return (char *)settings + flag->offset;
}

static const char *add_pair(const cli_flag *flag, void *settings, char *const *values)
{
    run_pairs *pairs = field_of(flag, settings);
    run_pair pair = {0};
    if (!cli_split_pair(values[0], &pair.key, &pair.value))
        return "expected two parts with = between them";
    pairs->at = cli_grow(pairs->at, pairs->count, sizeof pair);
    pairs->at[pairs->count++] = pair;
    return NULL;
}

static const char *set_extent(const cli_flag *flag, void *settings, char *const *values)
{
    uint32_t *extent = field_of(flag, settings);
    const char *at = values[0];
    for (int axis = 0; axis < flag->constant && cli_scan_number(&at, &extent[axis]); axis++) {
        if (!extent[axis] || (*at && *at != 'x' && *at != ','))
            break;
        if (!*at++)
            return NULL;
    }
    return "expected numbers above 0, as in 64x32";
}

static const char *add_entry_point(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    run_settings *s = settings;
    s->entry_points = cli_grow(s->entry_points, s->entry_point_count, sizeof *s->entry_points);
    s->entry_points[s->entry_point_count++] = values[0];
    return NULL;
}

static const cli_flag common_flags[] = {
    CLI_CUSTOM("--entry", "NAME", add_entry_point,
               "an entry point to run; by default the first of each stage"),
    {"--in", "BINDING=DATA",
     "the contents of a buffer or an image. BINDING is a name, NUMBER or SET:NUMBER. DATA is a "
     "file (.png, .json, or plain bytes), numbers such as f32:1,2.5+u32:7, or zeros:BYTES",
     add_pair, offsetof(run_settings, inputs)},
    {"--out", "BINDING=FILE",
     "where they go afterwards: .png, .json, plain bytes, or - to print JSON", add_pair,
     offsetof(run_settings, outputs)},
    CLI_CHOICE("--as", RUN_NUMBERS, run_settings, printed_as, 0,
               "the numbers of JSON output; u32 by default"),
    CLI_TEXT("--push", "DATA", run_settings, push, "the push constants"),
    CLI_SWITCH("--nearest", run_settings, nearest, "samplers do not filter"),
    CLI_SWITCH("--software", run_settings, software, "prefer a software device to a GPU"),
    CLI_SWITCH("--time", run_settings, timed, "print how long each shader took to compile"),
};

static const cli_flag dispatch_flags[] = {
    {"--groups", "XxYxZ", "the number of workgroups; 1 by default", set_extent,
     offsetof(run_settings, groups), .constant = 3},
    CLI_SWITCH("--dry-run", run_settings, dry_run, "have the driver compile the shader, and stop"),
};

static const cli_flag draw_flags[] = {
    CLI_TEXT("-o, --output", "FILE", run_settings, picture,
             "the picture: .png, or four floats a pixel in .json or plain bytes"),
    {"--size", "WxH", "of the picture, and of images without a PNG; 512x512 by default", set_extent,
     offsetof(run_settings, size), .constant = 2},
    {"--attribute", "LOCATION=DATA", "a vertex input, packed as the shader declares it", add_pair,
     offsetof(run_settings, attributes)},
    CLI_NUMBER("--vertices", "N", run_settings, vertices,
               "by default as many as the attributes hold, or 3"),
    CLI_NUMBER("--instances", "N", run_settings, instances, "1 by default"),
    CLI_CHOICE("--topology",
               "triangles|triangle-strip|lines|line-strip|points|lines-adjacent|triangles-adjacent",
               run_settings, topology, 0, "triangles by default"),
    CLI_NUMBER("--patch", "N", run_settings, patch_points, "the vertices of a patch; 3 by default"),
};

/* Looks beside this program first, and then on the path. */
static int hand_over(int argc, char **argv)
{
    static const char runner[] = "refract-run";
    run_settings checked = {0};
    size_t size = (size_t)argc * sizeof *argv;
    cli_parse(&cli_run, argc, memcpy(cli_allocate(size), argv, size), &checked);

    char path[PATH_MAX + sizeof runner] = "";
    if (readlink("/proc/self/exe", path, PATH_MAX - 1) > 0) {
        memcpy(path + (cli_base_name(path) - path), runner, sizeof runner);
        execv(path, argv);
    }
    execvp(runner, argv);
    cli_error(runner, "cannot be started: %s; it is built where Vulkan, libpng and cJSON are found",
              strerror(errno));
    return CLI_REFUSED;
}

const cli_command cli_run = {
    .name = "run",
    .operands = "IN... [FLAGS]",
    .summary =
        "Executes a compute shader, or draws a picture, on Vulkan.\n"
        "It needs no GPU where lavapipe is installed. Buffers that are not given hold zeros.",
    .examples =
        "refract run collatz.spv --in 0=u32:1,6,7,27 --out 0=-\n"
        "refract run blur.wgsl --in source=cat.png --out result=blurred.png --groups 64x64\n"
        "refract run sky_vs.dump sky_ps.dump --size 640x360 -o sky.png\n",
    .groups = (const cli_group *const[]){&(const cli_group)CLI_GROUP("Flags", common_flags),
                                         &(const cli_group)CLI_GROUP("Dispatching", dispatch_flags),
                                         &(const cli_group)CLI_GROUP("Drawing", draw_flags),
                                         &cli_optimizer_flags, &cli_validator_flags,
                                         &cli_wgsl_flags, &cli_message_flags, NULL},
    .main = hand_over,
};
