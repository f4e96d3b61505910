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
static bool add_attribute(run_pipeline *p, uint32_t location, const rf_reflected_type *type)
{
    if (type->bits != 32 || location >= GPU_MAX_ATTRIBUTES ||
        p->job.attribute_count == GPU_MAX_ATTRIBUTES) {
        cli_error(p->stages[RF_STAGE_VERTEX].file,
                  "input %u: only 32-bit numbers, at %d locations, can be given", location,
                  GPU_MAX_ATTRIBUTES);
        return false;
    }
    const char *source = attribute_source(&p->settings->attributes, location);
    run_format format = run_word_format(type->kind, type->rows);
    run_data data = {0};
    if (source && !run_load(source, &data))
        return false;
    size_t held = data.size / format.size;
    if (source && (!held || data.size % format.size || held < p->job.vertices)) {
        cli_error(source, "location %u takes %u bytes for each vertex, and %zu are given", location,
                  format.size, data.size);
        return false;
    }
    if (!p->job.vertices)
        p->job.vertices = (uint32_t)held;
    p->attributes[p->job.attribute_count++] =
        (gpu_attribute){location, format.vulkan, data.bytes, data.size, format.size};
    return true;
}

/* An array takes a location for each element, and a matrix for each column. */
static bool add_input(run_pipeline *p, const rf_reflected_field *input)
{
    const rf_reflected_type *type = input->type;
    uint64_t count = 1;
    for (; type->kind == RF_REFLECTED_ARRAY; type = type->element)
        count *= type->length;
    count *= type->columns > 1 ? type->columns : 1;
    for (uint32_t i = 0; i < count && input->location != RF_NO_NUMBER; i++)
        if (!add_attribute(p, input->location + i, type))
            return false;
    return true;
}

static const rf_reflected_type *first_colour(const rf_reflected_entry *pixel)
{
    for (size_t i = 0; pixel && i < pixel->output_count; i++) {
        const rf_reflected_type *type = pixel->outputs[i].type;
        while (type->kind == RF_REFLECTED_ARRAY)
            type = type->element;
        if (pixel->outputs[i].location == 0 && type->rows)
            return type;
    }
    return NULL;
}

static bool add_target(run_pipeline *p)
{
    const run_settings *s = p->settings;
    const rf_reflected_type *colour = first_colour(p->stages[RF_STAGE_FRAGMENT].entry);
    if (!colour) {
        cli_error(s->picture, "no pixel shader writes location 0");
        return false;
    }
    /* A channel that the shader lacks is undefined if written, so it keeps its start. */
    VkPipelineColorBlendAttachmentState *mask = cli_allocate(sizeof *mask);
    mask->colorWriteMask = (1u << colour->rows) - 1;
    bool has_floats = colour->kind == RF_REFLECTED_FLOAT;
    run_format format = run_pixel_format(colour->kind, !has_floats && run_is_png(s->picture));
    size_t count = (size_t)s->size[0] * s->size[1], size = count * format.size;
    void *pixels = cli_allocate(size);
    for (size_t i = 0; i < count && colour->rows < 4 && has_floats; i++)
        ((float *)pixels)[4 * i + 3] = 1;
    p->job.blend = mask;
    p->job.targets[0] = (gpu_target){pixels, size, format.vulkan};
    run_add_result(p, (run_result){s->picture, pixels, size, format, s->size[0], s->size[1]});
    return true;
}

bool run_plan_draw(run_pipeline *p)
{
    const run_settings *s = p->settings;
    const rf_reflected_entry *vertex = p->stages[RF_STAGE_VERTEX].entry;
    gpu_job *job = &p->job;
    job->width = s->size[0];
    job->height = s->size[1];
    job->vertices = s->vertices;
    job->instances = s->instances;
    job->topology = (gpu_topology)s->topology;
    job->patch_points = s->patch_points;
    job->attributes = p->attributes;
    for (size_t i = 0; vertex && i < vertex->input_count; i++)
        if (!add_input(p, &vertex->inputs[i]))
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
