/* Compiles the inputs of a run, and chooses an entry point for each stage. */
#include "pipeline.h"

#include <string.h>

typedef struct shader_input {
    rf_compiler *compiler;
    rf_options options;
    cli_file file;
} shader_input;

static bool is_wanted(const run_pipeline *p, const run_entry *entry)
{
    const run_settings *s = p->settings;
    bool is_named = !s->entry_point_count;
    for (size_t i = 0; i < s->entry_point_count; i++)
        is_named |= strcmp(s->entry_points[i], entry->name) == 0;
    bool is_drawn = entry->stage >= RF_STAGE_VERTEX && entry->stage <= RF_STAGE_FRAGMENT;
    return is_named && (s->picture ? is_drawn : entry->stage == RF_STAGE_COMPUTE);
}

/* A module that nothing is asked of runs as it is, so that `run` can judge other compilers too. */
static bool compile_module(shader_input *in, uint32_t first_set, run_module *module)
{
    bool is_native = in->options.from == RF_FORMAT_SPIRV && in->file.data[0] == 0x03;
    bool as_it_is = is_native && !cli_asks_for_change(&in->options);
    rf_output out;
    if (!cli_call_on(in->compiler, as_it_is ? rf_validate : rf_compile, &in->file, &in->options,
                     &out))
        return false;
    *module = as_it_is ? run_read_module(in->file.data, in->file.size, first_set)
                       : run_read_module(out.data, out.size, first_set);
    return true;
}

static void print_compile_time(shader_input *in)
{
    rf_output out;
    double start = cli_seconds();
    rf_compile(in->compiler, in->file.data, in->file.size, &in->options, &out);
    fprintf(stderr, "%s: %zu bytes of SPIR-V in %.0f microseconds, with a warm compiler\n",
            in->file.name, out.size, (cli_seconds() - start) * 1e6);
}

/* Entry points of one module may reuse each other's bindings, so each gets a module of its own. */
static bool take_entry(run_pipeline *p, shader_input in, const run_module *whole,
                       const run_entry *entry)
{
    struct run_stage *stage = &p->stages[entry->stage];
    *stage = (struct run_stage){in.file.name, *whole};
    if (whole->entry_count > 1) {
        in.options.entry_point = entry->name;
        in.options.stage = entry->stage;
        in.options.optimizer.passes |= RF_PASS_PRUNE;
    }
    uint32_t first_set = in.options.from == RF_FORMAT_PS4_DUMP && entry->stage == RF_STAGE_FRAGMENT;
    if ((whole->entry_count > 1 || first_set) && !compile_module(&in, first_set, &stage->module))
        return false;
    if (p->settings->timed)
        print_compile_time(&in);
    return true;
}

static bool load_input(run_pipeline *p, rf_compiler *compiler, const char *path)
{
    shader_input in = {compiler};
    memcpy(&in.options, &p->settings->options, sizeof in.options);
    if (!cli_read_shader(path, &in.file, &in.options.from))
        return false;
    in.options.ps4.no_push_constants = in.options.from == RF_FORMAT_PS4_DUMP;
    run_module whole = {0};
    bool right = compile_module(&in, 0, &whole), is_used = false;
    for (size_t i = 0; right && i < whole.entry_count; i++) {
        if (is_wanted(p, &whole.entries[i]) && !p->stages[whole.entries[i].stage].file) {
            right = take_entry(p, in, &whole, &whole.entries[i]);
            is_used = true;
        }
    }
    if (right && !is_used)
        cli_error(in.file.name, "has no %s",
                  p->settings->picture
                      ? "entry point for a stage that this draw lacks"
                      : "compute entry point to run; to draw, name a picture with -o");
    cli_release(&in.file);
    return right && is_used;
}

static gpu_shader shader_of(const run_pipeline *p, rf_stage stage)
{
    const run_module *m = &p->stages[stage].module;
    return (gpu_shader){m->words, m->size, m->words ? m->entries[0].name : NULL};
}

static bool has_entry_point(const run_pipeline *p, const char *name)
{
    for (int stage = 0; stage < RUN_STAGES; stage++)
        if (p->stages[stage].file && strcmp(p->stages[stage].module.entries[0].name, name) == 0)
            return true;
    cli_error("refract run", "no stage gets the entry point '%s'", name);
    return false;
}

bool run_load_stages(run_pipeline *p, char **inputs, int count)
{
    rf_compiler *compiler = cli_create_compiler();
    bool right = true;
    for (int i = 0; i < count && right; i++)
        right = load_input(p, compiler, inputs[i]);
    rf_compiler_destroy(compiler);
    for (size_t i = 0; i < p->settings->entry_point_count && right; i++)
        right = has_entry_point(p, p->settings->entry_points[i]);

    p->job.compute = shader_of(p, RF_STAGE_COMPUTE);
    p->job.vertex = shader_of(p, RF_STAGE_VERTEX);
    p->job.control = shader_of(p, RF_STAGE_TESSELLATION_CONTROL);
    p->job.evaluation = shader_of(p, RF_STAGE_TESSELLATION_EVALUATION);
    p->job.geometry = shader_of(p, RF_STAGE_GEOMETRY);
    p->job.pixel = shader_of(p, RF_STAGE_FRAGMENT);
    return right;
}
