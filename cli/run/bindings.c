/* Gives each binding of a run's shaders its data: the user's, or else a default. */
#include "pipeline.h"

#include <string.h>

enum { UNSIZED_ROOM = 4096, CHEQUER_SIDE = 8 };

void run_add_result(run_pipeline *p, run_result result)
{
    p->results = cli_grow(p->results, p->result_count, sizeof result);
    p->results[p->result_count++] = result;
}

static bool is_key_of(const char *key, const run_binding *b)
{
    if (strcmp(key, b->name) == 0 || strcmp(key, b->block_name) == 0)
        return true;
    uint32_t first = 0, second = 0;
    if (!cli_scan_number(&key, &first))
        return false;
    if (!*key)
        return b->set == 0 && b->binding == first;
    return *key++ == ':' && cli_scan_number(&key, &second) && !*key && b->set == first &&
           b->binding == second;
}

/* A slot and all the variables, of any stage, that are bound to it. */
typedef struct slot {
    run_binding binding;
    const char *file, *source, *destination;
} slot;

static void look_up(run_pairs *pairs, const run_binding *b, const char **value)
{
    for (size_t i = 0; i < pairs->count; i++) {
        if (is_key_of(pairs->at[i].key, b)) {
            pairs->at[i].is_used = true;
            *value = pairs->at[i].value;
        }
    }
}

static bool refuse(const slot *s, const char *why)
{
    cli_error(s->file, "binding %u:%u %s", s->binding.set, s->binding.binding, why);
    return false;
}

static bool fill_buffer(const slot *s, const run_data *data, gpu_resource *r)
{
    const run_binding *b = &s->binding;
    bool has_texels = b->kind == GPU_STORAGE_TEXELS || b->kind == GPU_UNIFORM_TEXELS;
    r->size = s->source ? data->size : b->size + (b->is_unsized || has_texels ? UNSIZED_ROOM : 0);
    r->data = s->source ? data->bytes : cli_allocate(r->size);
    r->format = run_image_format(b, data->width).vulkan;
    if (r->size && r->size >= b->size)
        return true;
    cli_error(s->file, "binding %u:%u needs %u bytes or more, and is given %zu", b->set, b->binding,
              b->size ? b->size : 1, r->size);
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
    const run_binding *b = &s->binding;
    if (!s->source && b->kind != GPU_STORAGE_IMAGE && !b->image_format)
        data = chequer();
    *format = run_image_format(b, data.width || (s->destination && run_is_png(s->destination)));
    bool is_line = b->shape == GPU_1D || b->shape == GPU_1D_ARRAY;
    bool is_cube = b->shape == GPU_CUBE || b->shape == GPU_CUBE_ARRAY;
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
    r->shape = b->shape;
    r->data = repeated(texels, size, is_cube ? 6 : 1);
    r->size = size * (is_cube ? 6 : 1);
    return true;
}

static bool bind_slot(run_pipeline *p, const slot *s)
{
    const run_binding *b = &s->binding;
    bool is_image = b->kind >= GPU_STORAGE_IMAGE && b->kind <= GPU_COMBINED_IMAGE;
    if (b->obstacle)
        return refuse(s, b->obstacle);
    if (b->kind == GPU_SAMPLER && (s->source || s->destination))
        return refuse(s, "is a sampler, and has no data");
    if (b->count > GPU_MAX_RESOURCES - p->job.resource_count)
        return refuse(s, "has more resources than a run can bind");

    gpu_resource r = {b->kind, b->set, b->binding, .linear = !p->settings->nearest && !b->scalar,
                      .compare =
                          b->is_compared ? VK_COMPARE_OP_LESS_OR_EQUAL : VK_COMPARE_OP_NEVER};
    run_data data = {0};
    run_format format = {0};
    if ((s->source && !run_load(s->source, &data)) ||
        (is_image ? !fill_image(p->settings, s, data, &r, &format)
                  : b->kind != GPU_SAMPLER && !fill_buffer(s, &data, &r)))
        return false;
    if (s->destination && run_is_png(s->destination) && !format.png)
        return refuse(s, "is no picture that a PNG holds");
    if (s->destination)
        run_add_result(p, (run_result){s->destination, r.data, r.size, format, r.width, r.height});
    for (; r.element < b->count; r.element++) {
        p->resources[p->job.resource_count++] = r;
        r.data = r.element + 1 < b->count && r.data ? repeated(r.data, r.size, 1) : NULL;
    }
    return true;
}

static bool merge_into_slot(run_settings *settings, slot *s, const run_binding *b)
{
    look_up(&settings->inputs, b, &s->source);
    look_up(&settings->outputs, b, &s->destination);
    s->binding.size = b->size > s->binding.size ? b->size : s->binding.size;
    s->binding.count = b->count > s->binding.count ? b->count : s->binding.count;
    s->binding.is_unsized |= b->is_unsized;
    return b->kind == s->binding.kind || refuse(s, "is declared as two kinds of resource");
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
    slot *slots = NULL;
    size_t count = 0;
    uint32_t push_size = 0;
    for (const struct run_stage *stage = p->stages; stage < p->stages + RUN_STAGES; stage++) {
        push_size = stage->module.push_size > push_size ? stage->module.push_size : push_size;
        for (size_t i = 0; i < stage->module.binding_count; i++) {
            const run_binding *b = &stage->module.bindings[i];
            size_t at = 0;
            while (at < count &&
                   (slots[at].binding.set != b->set || slots[at].binding.binding != b->binding))
                at++;
            if (at == count) {
                slots = cli_grow(slots, count, sizeof *slots);
                slots[count++] = (slot){*b, stage->file};
            }
            if (!merge_into_slot(p->settings, &slots[at], b))
                return false;
        }
    }
    p->job.resources = p->resources;
    for (size_t i = 0; i < count; i++)
        if (!bind_slot(p, &slots[i]))
            return false;
    return bind_push_constants(p, push_size);
}
