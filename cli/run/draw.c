/* Gives a draw its vertices and its target. */
#include "pipeline.h"

enum { DEFAULT_VERTICES = 3 };

static const char *attribute_source(run_pairs *pairs, uint32_t location)
{
    const char *source = NULL;
    for (size_t i = 0; i < pairs->count; i++) {
        const char *key = pairs->at[i].key;
        uint32_t number = 0;
        if (cli_scan_number(&key, &number) && !*key && number == location) {
            pairs->at[i].is_used = true;
            source = pairs->at[i].value;
        }
    }
    return source;
}

/* An attribute that is not given keeps null data until the number of vertices is known. */
static bool add_attribute(run_pipeline *p, const run_location *input)
{
    if (input->bits != 32 || input->location >= GPU_MAX_ATTRIBUTES ||
        p->job.attribute_count == GPU_MAX_ATTRIBUTES) {
        cli_error(p->stages[RF_STAGE_VERTEX].file,
                  "input %u: only 32-bit numbers, at %d locations, can be given", input->location,
                  GPU_MAX_ATTRIBUTES);
        return false;
    }
    const char *source = attribute_source(&p->settings->attributes, input->location);
    run_format format = run_word_format(input->scalar, input->components);
    run_data data = {0};
    if (source && !run_load(source, &data))
        return false;
    size_t held = data.size / format.size;
    if (source && (!held || data.size % format.size || held < p->job.vertices)) {
        cli_error(source, "location %u takes %u bytes for each vertex, and %zu are given",
                  input->location, format.size, data.size);
        return false;
    }
    if (!p->job.vertices)
        p->job.vertices = (uint32_t)held;
    p->attributes[p->job.attribute_count++] =
        (gpu_attribute){input->location, format.vulkan, data.bytes, data.size, format.size};
    return true;
}

static bool add_target(run_pipeline *p)
{
    const run_settings *s = p->settings;
    const run_module *pixel = &p->stages[RF_STAGE_FRAGMENT].module;
    const run_location *colour = NULL;
    for (size_t i = 0; i < pixel->output_count; i++)
        colour = pixel->outputs[i].location == 0 ? &pixel->outputs[i] : colour;
    if (!colour) {
        cli_error(s->picture, "no pixel shader writes location 0");
        return false;
    }
    /* A channel that the shader lacks is undefined if written, so it keeps its start. */
    VkPipelineColorBlendAttachmentState *mask = cli_allocate(sizeof *mask);
    mask->colorWriteMask = (1u << colour->components) - 1;
    run_format format = run_image_format(&(run_binding){.scalar = colour->scalar},
                                         colour->scalar && run_is_png(s->picture));
    size_t count = (size_t)s->size[0] * s->size[1], size = count * format.size;
    void *pixels = cli_allocate(size);
    for (size_t i = 0; i < count && colour->components < 4 && !colour->scalar; i++)
        ((float *)pixels)[4 * i + 3] = 1;
    p->job.blend = mask;
    p->job.targets[0] = (gpu_target){pixels, size, format.vulkan};
    run_add_result(p, (run_result){s->picture, pixels, size, format, s->size[0], s->size[1]});
    return true;
}

bool run_plan_draw(run_pipeline *p)
{
    const run_settings *s = p->settings;
    const run_module *vertex = &p->stages[RF_STAGE_VERTEX].module;
    gpu_job *job = &p->job;
    job->width = s->size[0];
    job->height = s->size[1];
    job->vertices = s->vertices;
    job->instances = s->instances;
    job->topology = (gpu_topology)s->topology;
    job->patch_points = s->patch_points;
    job->attributes = p->attributes;
    for (size_t i = 0; i < vertex->input_count; i++)
        if (!add_attribute(p, &vertex->inputs[i]))
            return false;

    job->vertices = job->vertices ? job->vertices : DEFAULT_VERTICES;
    for (gpu_attribute *a = p->attributes; a < p->attributes + job->attribute_count; a++) {
        if (!a->data) {
            a->size = (size_t)job->vertices * a->stride;
            a->data = cli_allocate(a->size);
        }
    }
    return add_target(p);
}
