/* Gives each binding of a run's shaders its data: the user's, or else a default. */
#include "pipeline.h"

#include <string.h>

enum { UNSIZED_ROOM = 4096, CHEQUER_SIDE = 8 };

void run_add_result(run_pipeline *p, run_result result)
{
    p->results = cli_grow(p->results, p->result_count, sizeof result);
    p->results[p->result_count++] = result;
}

static const struct descriptor_row {
    gpu_resource_kind kind;
    enum { NOT_PROVIDED, HOLDS_BYTES, HOLDS_TEXELS, HOLDS_IMAGE, HOLDS_NOTHING } holds;
} descriptor_rows[RF_DESCRIPTOR_SHADER_RECORD + 1] = {
    [RF_DESCRIPTOR_UNIFORM_BUFFER] = {GPU_UNIFORM_BUFFER, HOLDS_BYTES},
    [RF_DESCRIPTOR_STORAGE_BUFFER] = {GPU_STORAGE_BUFFER, HOLDS_BYTES},
    [RF_DESCRIPTOR_UNIFORM_TEXEL_BUFFER] = {GPU_UNIFORM_TEXELS, HOLDS_TEXELS},
    [RF_DESCRIPTOR_STORAGE_TEXEL_BUFFER] = {GPU_STORAGE_TEXELS, HOLDS_TEXELS},
    [RF_DESCRIPTOR_SAMPLED_IMAGE] = {GPU_SAMPLED_IMAGE, HOLDS_IMAGE},
    [RF_DESCRIPTOR_STORAGE_IMAGE] = {GPU_STORAGE_IMAGE, HOLDS_IMAGE},
    [RF_DESCRIPTOR_COMBINED_IMAGE_SAMPLER] = {GPU_COMBINED_IMAGE, HOLDS_IMAGE},
    [RF_DESCRIPTOR_SAMPLER] = {GPU_SAMPLER, HOLDS_NOTHING},
};

static const gpu_shape image_shapes[][2] = {
    [RF_SHAPE_1D] = {GPU_1D, GPU_1D_ARRAY},
    [RF_SHAPE_2D] = {GPU_2D, GPU_2D_ARRAY},
    [RF_SHAPE_3D] = {GPU_3D, GPU_3D},
    [RF_SHAPE_CUBE] = {GPU_CUBE, GPU_CUBE_ARRAY},
};

/* A binding, for all the variables of any stage that have it. */
typedef struct slot {
    const rf_reflected_resource *is;
    const char *file, *source, *destination;
    uint32_t count, least_size;
    bool is_unsized;
} slot;

typedef struct slots {
    slot *at;
    size_t count;
    uint32_t push_size;
} slots;

static bool is_key_of(const char *key, const rf_reflected_resource *r)
{
    bool is_block = r->item->kind == RF_REFLECTED_STRUCT;
    if (strcmp(key, r->name) == 0 || (is_block && strcmp(key, r->item->name) == 0))
        return true;
    uint32_t first = 0, second = 0;
    if (!cli_scan_number(&key, &first))
        return false;
    if (!*key)
        return r->set == 0 && r->binding == first;
    return *key++ == ':' && cli_scan_number(&key, &second) && !*key && r->set == first &&
           r->binding == second;
}

/* The value of the last pair that names the resource, or else `value`. */
static const char *look_up(run_pairs *pairs, const rf_reflected_resource *r, const char *value)
{
    for (size_t i = 0; i < pairs->count; i++) {
        if (is_key_of(pairs->at[i].key, r)) {
            pairs->at[i].is_used = true;
            value = pairs->at[i].value;
        }
    }
    return value;
}

static bool refuse(const slot *s, const char *why)
{
    cli_error(s->file, "binding %u:%u %s", s->is->set, s->is->binding, why);
    return false;
}

static bool fill_buffer(const slot *s, const run_data *data, gpu_resource *r)
{
    bool has_texels = descriptor_rows[s->is->kind].holds == HOLDS_TEXELS;
    if (s->least_size > RUN_MAX_DATA)
        return refuse(s, "is larger than 1 GiB");
    r->size =
        s->source ? data->size : s->least_size + (s->is_unsized || has_texels ? UNSIZED_ROOM : 0);
    r->data = s->source ? data->bytes : cli_allocate(r->size);
    r->format = has_texels ? run_image_format(s->is, data->width).vulkan : VK_FORMAT_UNDEFINED;
    if (r->size && r->size >= s->least_size)
        return true;
    cli_error(s->file, "binding %u:%u needs %u bytes or more, and is given %zu", r->set, r->binding,
              s->least_size ? s->least_size : 1, r->size);
    return false;
}

static run_data chequer(void)
{
    const size_t size = 4 * CHEQUER_SIDE * CHEQUER_SIDE;
    uint8_t *pixels = cli_allocate(size);
    for (size_t i = 0; i < size; i++)
        pixels[i] = i % 4 == 3 ? 255 : (i / 4 + i / 4 / CHEQUER_SIDE) % 2 ? 96 : 192;
    return (run_data){pixels, size, CHEQUER_SIDE, CHEQUER_SIDE};
}

static void *repeated(const void *data, size_t size, size_t times)
{
    char *copies = cli_allocate(size * times);
    for (size_t i = 0; i < times; i++)
        memcpy(copies + i * size, data, size);
    return copies;
}

static bool fill_image(const run_settings *settings, const slot *s, run_data data, gpu_resource *r,
                       run_format *format)
{
    const rf_reflected_type *image = s->is->item;
    if (image->multisampled || image->shape > RF_SHAPE_CUBE)
        return refuse(s, "is multisampled or a rectangle, which a run cannot provide");
    if (!s->source && !image->storage && !image->format)
        data = chequer();
    *format = run_image_format(s->is, data.width || (s->destination && run_is_png(s->destination)));
    bool is_line = image->shape == RF_SHAPE_1D, is_cube = image->shape == RF_SHAPE_CUBE;
    r->width = data.width ? data.width : settings->size[0];
    r->height = is_line ? 1 : data.width ? data.height : settings->size[1];
    size_t count = (size_t)r->width * r->height, size = count * format->size;
    if (data.width && !format->png)
        return refuse(s, "has a format that no PNG holds; give its texels as bytes");
    if (s->source && !data.width && data.size != size)
        return refuse(s, "is not given one texel for each pixel of --size");
    if (is_cube && r->width != r->height)
        return refuse(s, "is a cube, and needs a square picture");

    const void *texels = data.width  ? run_texels_from_pixels(*format, data.bytes, count)
                         : s->source ? data.bytes
                                     : cli_allocate(size);
    r->format = format->vulkan;
    r->shape = image_shapes[image->shape][image->arrayed];
    r->linear &= image->element->kind == RF_REFLECTED_FLOAT;
    r->data = repeated(texels, size, is_cube ? 6 : 1);
    r->size = size * (is_cube ? 6 : 1);
    return true;
}

static bool bind_slot(run_pipeline *p, const slot *s)
{
    const struct descriptor_row *row = &descriptor_rows[s->is->kind];
    if (row->holds == NOT_PROVIDED)
        return refuse(s, "is no buffer, image or sampler, so a run cannot provide it");
    if (row->holds == HOLDS_NOTHING && (s->source || s->destination))
        return refuse(s, "is a sampler, and has no data");
    if (s->count > GPU_MAX_RESOURCES - p->job.resource_count)
        return refuse(s, "has more resources than a run can bind");

    gpu_resource r = {row->kind, s->is->set, s->is->binding, .linear = !p->settings->nearest,
                      .compare =
                          s->is->compares ? VK_COMPARE_OP_LESS_OR_EQUAL : VK_COMPARE_OP_NEVER};
    run_data data = {0};
    run_format format = {0};
    if ((s->source && !run_load(s->source, &data)) ||
        (row->holds == HOLDS_IMAGE ? !fill_image(p->settings, s, data, &r, &format)
                                   : row->holds != HOLDS_NOTHING && !fill_buffer(s, &data, &r)))
        return false;
    if (s->destination && run_is_png(s->destination) && !format.png)
        return refuse(s, "is no picture that a PNG holds");
    if (s->destination)
        run_add_result(p, (run_result){s->destination, r.data, r.size, format, r.width, r.height});
    for (; r.element < s->count; r.element++) {
        p->resources[p->job.resource_count++] = r;
        r.data = r.element + 1 < s->count && r.data ? repeated(r.data, r.size, 1) : NULL;
    }
    return true;
}

static uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

/* A resource that the stage does not use gets a slot only if the user names it. */
static bool add_to_slots(run_settings *settings, slots *all, const char *file,
                         const rf_reflected_resource *r, bool is_used)
{
    if (r->kind == RF_DESCRIPTOR_PUSH_CONSTANTS) {
        all->push_size = larger(all->push_size, r->item->size);
        return true;
    }
    size_t at = 0;
    while (at < all->count &&
           (all->at[at].is->set != r->set || all->at[at].is->binding != r->binding))
        at++;
    if (!is_used && (at < all->count || !(look_up(&settings->inputs, r, NULL) ||
                                          look_up(&settings->outputs, r, NULL))))
        return true;
    if (at == all->count) {
        all->at = cli_grow(all->at, all->count, sizeof *all->at);
        all->at[all->count++] = (slot){r, file, .count = 1};
    }
    slot *s = &all->at[at];
    const rf_reflected_type *last =
        r->item->member_count ? r->item->members[r->item->member_count - 1].type : r->item;
    s->source = look_up(&settings->inputs, r, s->source);
    s->destination = look_up(&settings->outputs, r, s->destination);
    s->count = larger(s->count, r->count);
    s->least_size = larger(s->least_size, r->item->size);
    s->is_unsized |= last->kind == RF_REFLECTED_ARRAY && !last->length;
    return r->kind == s->is->kind || refuse(s, "is declared as two kinds of resource");
}

static bool bind_push_constants(run_pipeline *p, uint32_t size)
{
    run_data data = {cli_allocate(size), size};
    if (p->settings->push && !run_load(p->settings->push, &data))
        return false;
    if (data.size < size || (p->settings->push && !size)) {
        cli_error("--push", "the shaders have %u bytes of push constants, not %zu", size,
                  data.size);
        return false;
    }
    p->job.push_size = (data.size + 3) / 4 * 4;
    p->job.push = memcpy(cli_allocate(p->job.push_size), data.bytes, data.size);
    return true;
}

bool run_bind(run_pipeline *p)
{
    slots all = {0};
    bool right = true;
    for (const run_stage *s = p->stages; s < p->stages + RUN_STAGES; s++)
        for (size_t i = 0; right && s->file && i < s->entry->resource_count; i++)
            right = add_to_slots(p->settings, &all, s->file,
                                 &s->reflection->resources[s->entry->resources[i]], true);
    for (const run_stage *s = p->stages; s < p->stages + RUN_STAGES; s++)
        for (size_t i = 0; right && s->file && i < s->reflection->resource_count; i++)
            right = add_to_slots(p->settings, &all, s->file, &s->reflection->resources[i], false);

    p->job.resources = p->resources;
    for (size_t i = 0; right && i < all.count; i++)
        right = bind_slot(p, &all.at[i]);
    return right && bind_push_constants(p, all.push_size);
}
