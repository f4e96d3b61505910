/* Compiles the inputs of a run, and chooses an entry point for each stage. */
#include "pipeline.h"

#include <string.h>

static bool is_wanted_stage(const run_pipeline *p, rf_stage stage)
{
    bool is_drawn = stage >= RF_STAGE_VERTEX && stage <= RF_STAGE_FRAGMENT;
    return (p->settings->picture ? is_drawn : stage == RF_STAGE_COMPUTE) && !p->stages[stage].file;
}

static bool is_wanted_name(const run_settings *s, const char *name)
{
    bool is_named = !s->entry_point_count;
    for (size_t i = 0; i < s->entry_point_count; i++)
        is_named |= strcmp(s->entry_points[i], name) == 0;
    return is_named;
}

static rf_status compile_and_keep(run_pipeline *p, const cli_file *file, const rf_options *options,
                                  rf_output *out)
{
    rf_compiler *compiler = cli_create_compiler();
    p->compilers = cli_grow(p->compilers, p->compiler_count, sizeof compiler);
    p->compilers[p->compiler_count++] = compiler;
    rf_options reflecting = *options;
    reflecting.reflect = true;
    if (p->settings->timed && rf_compile(compiler, file->data, file->size, options, out) == RF_OK) {
        double start = cli_seconds();
        rf_compile(compiler, file->data, file->size, options, out);
        fprintf(stderr, "%s: %zu bytes of SPIR-V in %.0f microseconds, with a warm compiler\n",
                file->name, out->size, (cli_seconds() - start) * 1e6);
    }
    return rf_compile(compiler, file->data, file->size, &reflecting, out);
}

static void take_entries(run_pipeline *p, const char *name, const rf_output *out)
{
    for (size_t i = 0; i < out->reflection->entry_count; i++) {
        const rf_reflected_entry *entry = &out->reflection->entries[i];
        if (is_wanted_stage(p, entry->stage) && is_wanted_name(p->settings, entry->name))
            p->stages[entry->stage] =
                (run_stage){name, {out->data, out->size, entry->name}, out->reflection, entry};
    }
}

/* A module that nothing is asked of runs as it is, so that `run` can judge other compilers too. */
static bool load_module(run_pipeline *p, const cli_file *file, rf_options *options)
{
    bool is_native = options->from == RF_FORMAT_SPIRV && file->data[0] == 0x03;
    bool as_it_is = is_native && !cli_asks_for_change(options);
    if (as_it_is) {
        options->to = RF_FORMAT_REFLECTION;
        options->optimize = RF_OPTIMIZE_NONE;
    }
    if (options->from != RF_FORMAT_WGSL) { /* A driver may crash on what breaks Vulkan's rules. */
        options->environment = RF_ENVIRONMENT_VULKAN_1_3;
        options->validator.scalar_block_layout = true;
    }
    rf_output out;
    rf_status status = compile_and_keep(p, file, options, &out);
    cli_report(file, &out);
    if (as_it_is) {
        out.data = file->data;
        out.size = file->size;
    }
    if (status == RF_OK)
        take_entries(p, file->name, &out);
    return status == RF_OK;
}

/* A dump's stages are translated one by one, and are bound as fpPS4 binds them. */
static bool load_dump(run_pipeline *p, const cli_file *file, rf_options *options)
{
    static const rf_binding_move to_pixel_set = {0, RF_EVERY_BINDING, 1, 0};
    static const rf_stage stages[] = {RF_STAGE_COMPUTE, RF_STAGE_VERTEX, RF_STAGE_FRAGMENT};
    options->ps4.no_push_constants = true;
    options->linkage.moves = &to_pixel_set;
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        options->stage = stages[i];
        options->linkage.move_count = stages[i] == RF_STAGE_FRAGMENT;
        rf_output out;
        rf_status status = is_wanted_stage(p, stages[i]) ? compile_and_keep(p, file, options, &out)
                                                         : RF_BAD_OPTIONS;
        if (status == RF_BAD_OPTIONS) /* The dump has no such stage. */
            continue;
        cli_report(file, &out);
        if (status != RF_OK)
            return false;
        take_entries(p, file->name, &out);
    }
    return true;
}

static bool load_input(run_pipeline *p, const char *path)
{
    rf_options options;
    memcpy(&options, &p->settings->options, sizeof options);
    cli_file read;
    if (!cli_read_shader(path, &read, &options.from))
        return false;
    cli_file file = {read.name, memcpy(cli_allocate(read.size + 1), read.data, read.size),
                     read.size};
    cli_release(&read);
    if (!(options.from == RF_FORMAT_PS4_DUMP ? load_dump : load_module)(p, &file, &options))
        return false;
    for (int stage = 0; stage < RUN_STAGES; stage++)
        if (p->stages[stage].file == file.name)
            return true;
    cli_error(file.name, "has no %s",
              p->settings->picture
                  ? "stage to add to this draw; for a compute shader, use --out and not -o"
                  : "compute entry point to run; to draw, name a picture with -o");
    return false;
}

static bool has_entry_point(const run_pipeline *p, const char *name)
{
    for (int stage = 0; stage < RUN_STAGES; stage++)
        if (p->stages[stage].file && strcmp(p->stages[stage].entry->name, name) == 0)
            return true;
    cli_error("refract run", "no stage gets the entry point '%s'", name);
    return false;
}

bool run_load_stages(run_pipeline *p, char **inputs, int count)
{
    bool right = true;
    for (int i = 0; i < count && right; i++)
        right = load_input(p, inputs[i]);
    for (size_t i = 0; i < p->settings->entry_point_count && right; i++)
        right = has_entry_point(p, p->settings->entry_points[i]);

    p->job.compute = p->stages[RF_STAGE_COMPUTE].shader;
    p->job.vertex = p->stages[RF_STAGE_VERTEX].shader;
    p->job.control = p->stages[RF_STAGE_TESSELLATION_CONTROL].shader;
    p->job.evaluation = p->stages[RF_STAGE_TESSELLATION_EVALUATION].shader;
    p->job.geometry = p->stages[RF_STAGE_GEOMETRY].shader;
    p->job.pixel = p->stages[RF_STAGE_FRAGMENT].shader;
    return right;
}
