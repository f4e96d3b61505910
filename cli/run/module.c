/* Finds the entry points, bindings and locations of a valid SPIR-V module. */
#include "module.h"

#include <string.h>

enum { HEADER_WORDS = 5, BOUND_WORD = 3 };

// clang-format off
enum {
    OP_NAME = 5, OP_ENTRY_POINT = 15, OP_VOID = 19, OP_INT = 21, OP_FLOAT, OP_VECTOR, OP_MATRIX,
    OP_IMAGE, OP_SAMPLER, OP_SAMPLED_IMAGE_TYPE, OP_ARRAY, OP_RUNTIME_ARRAY, OP_STRUCT,
    OP_POINTER = 32, OP_CONSTANT = 43, OP_SPEC_CONSTANT = 50, OP_VARIABLE = 59, OP_LOAD = 61,
    OP_ACCESS_CHAIN = 65, OP_DECORATE = 71, OP_MEMBER_DECORATE, OP_SAMPLED_IMAGE = 86,
    OP_SAMPLE_DREF = 89, OP_SAMPLE_DREF_LOD, OP_PROJECT_DREF = 93, OP_PROJECT_DREF_LOD,
    OP_GATHER_DREF = 97,
};
enum { BUFFER_BLOCK = 3, ARRAY_STRIDE = 6, LOCATION = 30, BINDING = 33, SET, OFFSET };
enum { INPUT = 1, UNIFORM, OUTPUT, PUSH_CONSTANT = 9, STORAGE_BUFFER = 12 };
enum { DIM_1D, DIM_2D, DIM_3D, DIM_CUBE, DIM_BUFFER = 5 };
// clang-format on

typedef struct id_facts {
    const uint32_t *definition;
    const char *name;
    uint32_t set, binding, location, stride;
    uint32_t last_member, last_offset; /* Of the struct's member that lies last in memory. */
    bool has_binding, has_location, is_buffer_block, is_compared;
} id_facts;

typedef struct scan {
    run_module module;
    id_facts *ids;
    uint32_t first_set;
} scan;

/* Word 0 of the id's definition, or word N. Zero if that was not kept. */
static uint32_t word_of(const scan *s, uint32_t id, int word)
{
    return s->ids[id].definition ? s->ids[id].definition[word] : 0;
}

static uint32_t op_of(const scan *s, uint32_t id)
{
    return word_of(s, id, 0) & 0xffff;
}

static void note_decoration(scan *s, uint32_t *at)
{
    id_facts *id = &s->ids[at[1]];
    id->is_buffer_block |= at[2] == BUFFER_BLOCK;
    id->has_binding |= at[2] == BINDING;
    id->has_location |= at[2] == LOCATION;
    if (at[2] == SET)
        id->set = at[3] += s->first_set;
    else if (at[2] == BINDING)
        id->binding = at[3];
    else if (at[2] == LOCATION)
        id->location = at[3];
    else if (at[2] == ARRAY_STRIDE)
        id->stride = at[3];
}

static void note_comparison(scan *s, uint32_t id)
{
    if (op_of(s, id) == OP_SAMPLED_IMAGE)
        id = word_of(s, id, 4);
    while (op_of(s, id) == OP_LOAD || op_of(s, id) == OP_ACCESS_CHAIN)
        id = word_of(s, id, 3);
    s->ids[id].is_compared = true;
}

static void note_instruction(scan *s, uint32_t *at)
{
    run_module *m = &s->module;
    uint32_t op = at[0] & 0xffff;
    if (op >= OP_VOID && op <= OP_POINTER) {
        s->ids[at[1]].definition = at;
    } else if (op == OP_CONSTANT || op == OP_SPEC_CONSTANT || op == OP_VARIABLE || op == OP_LOAD ||
               op == OP_ACCESS_CHAIN || op == OP_SAMPLED_IMAGE) {
        s->ids[at[2]].definition = at;
    } else if (op == OP_NAME) {
        s->ids[at[1]].name = (const char *)&at[2];
    } else if (op == OP_DECORATE) {
        note_decoration(s, at);
    } else if (op == OP_MEMBER_DECORATE && at[3] == OFFSET && at[4] >= s->ids[at[1]].last_offset) {
        s->ids[at[1]].last_member = at[2];
        s->ids[at[1]].last_offset = at[4];
    } else if (op == OP_SAMPLE_DREF || op == OP_SAMPLE_DREF_LOD || op == OP_PROJECT_DREF ||
               op == OP_PROJECT_DREF_LOD || op == OP_GATHER_DREF) {
        note_comparison(s, at[3]);
    } else if (op == OP_ENTRY_POINT) {
        rf_stage stage = at[1] < RF_STAGE_COMPUTE ? (rf_stage)(at[1] + 1) : RF_STAGE_ANY;
        m->entries = cli_grow(m->entries, m->entry_count, sizeof *m->entries);
        m->entries[m->entry_count++] = (run_entry){(const char *)&at[3], stage};
    }
}

/* The length of an array, or the count of a vector or matrix. 1 if it is computed. */
static uint32_t count_of(const scan *s, uint32_t type)
{
    uint32_t count = word_of(s, type, 3);
    return op_of(s, type) != OP_ARRAY ? count : op_of(s, count) ? word_of(s, count, 3) : 1;
}

/* The least size that the type can have. A last matrix may be padded beyond it. */
static uint32_t size_of(const scan *s, uint32_t type, bool *is_unsized)
{
    const id_facts *id = &s->ids[type];
    switch (op_of(s, type)) {
    case OP_INT:
    case OP_FLOAT:
        return word_of(s, type, 2) / 8;
    case OP_VECTOR:
    case OP_MATRIX:
        return count_of(s, type) * size_of(s, word_of(s, type, 2), is_unsized);
    case OP_ARRAY:
        return (count_of(s, type) - 1) * id->stride + size_of(s, word_of(s, type, 2), is_unsized);
    case OP_STRUCT:
        return word_of(s, type, 0) >> 16 == 2
                   ? 0
                   : id->last_offset + size_of(s, id->definition[2 + id->last_member], is_unsized);
    case OP_RUNTIME_ARRAY:
        *is_unsized = true;
        return 0;
    default:
        return sizeof(uint64_t);
    }
}

static run_scalar scalar_of(const scan *s, uint32_t type)
{
    return op_of(s, type) != OP_INT ? RUN_FLOAT : word_of(s, type, 3) ? RUN_SIGNED : RUN_UNSIGNED;
}

static void describe_image(const scan *s, const uint32_t *image, bool is_combined, run_binding *b)
{
    uint32_t dim = image[3], arrayed = image[5], multisampled = image[6];
    bool is_storage = image[7] == 2;
    b->scalar = scalar_of(s, image[2]);
    b->is_depth = image[4] == 1;
    b->is_compared |= b->is_depth && is_combined;
    b->image_format = image[8];
    b->kind = dim == DIM_BUFFER ? (is_storage ? GPU_STORAGE_TEXELS : GPU_UNIFORM_TEXELS)
              : is_combined     ? GPU_COMBINED_IMAGE
              : is_storage      ? GPU_STORAGE_IMAGE
                                : GPU_SAMPLED_IMAGE;
    static const gpu_shape shapes[][2] = {{GPU_1D, GPU_1D_ARRAY},
                                          {GPU_2D, GPU_2D_ARRAY},
                                          {GPU_3D, GPU_3D},
                                          {GPU_CUBE, GPU_CUBE_ARRAY}};
    if (dim <= DIM_CUBE && !multisampled)
        b->shape = shapes[dim][arrayed];
    else if (dim != DIM_BUFFER)
        b->obstacle = "is multisampled or an attachment, which a run cannot provide";
}

static void add_binding(scan *s, const id_facts *variable, uint32_t storage, uint32_t type)
{
    run_binding b = {
        variable->name ? variable->name : "", "", NULL, variable->set, variable->binding, 1,
        .is_compared = variable->is_compared};
    if (op_of(s, type) == OP_ARRAY || op_of(s, type) == OP_RUNTIME_ARRAY) {
        b.count = op_of(s, type) == OP_ARRAY ? count_of(s, type) : 1;
        type = word_of(s, type, 2);
    }
    if (op_of(s, type) == OP_STRUCT) {
        bool is_storage = storage == STORAGE_BUFFER || s->ids[type].is_buffer_block;
        b.kind = is_storage ? GPU_STORAGE_BUFFER : GPU_UNIFORM_BUFFER;
        b.block_name = s->ids[type].name ? s->ids[type].name : "";
        b.size = size_of(s, type, &b.is_unsized);
    } else if (op_of(s, type) == OP_SAMPLER) {
        b.kind = GPU_SAMPLER;
    } else if (op_of(s, type) == OP_IMAGE) {
        describe_image(s, s->ids[type].definition, false, &b);
    } else if (op_of(s, type) == OP_SAMPLED_IMAGE_TYPE) {
        describe_image(s, s->ids[word_of(s, type, 2)].definition, true, &b);
    } else {
        b.obstacle = "is no buffer, image or sampler";
    }
    run_module *m = &s->module;
    m->bindings = cli_grow(m->bindings, m->binding_count, sizeof b);
    m->bindings[m->binding_count++] = b;
}

/* Arrays and matrices take a location for each element. */
static void add_locations(const scan *s, uint32_t location, uint32_t type, run_location **list,
                          size_t *count)
{
    uint64_t elements = 1;
    for (; op_of(s, type) == OP_ARRAY || op_of(s, type) == OP_MATRIX; type = word_of(s, type, 2))
        elements *= count_of(s, type);
    bool is_vector = op_of(s, type) == OP_VECTOR;
    uint32_t scalar = is_vector ? word_of(s, type, 2) : type;
    bool is_number = op_of(s, scalar) == OP_INT || op_of(s, scalar) == OP_FLOAT;
    for (uint32_t i = 0; i < elements && i <= GPU_MAX_ATTRIBUTES; i++) {
        *list = cli_grow(*list, *count, sizeof **list);
        (*list)[(*count)++] =
            (run_location){location + i, is_vector ? count_of(s, type) : 1,
                           is_number ? word_of(s, scalar, 2) : 0, scalar_of(s, scalar)};
    }
}

static void add_variable(scan *s, const id_facts *variable)
{
    run_module *m = &s->module;
    uint32_t storage = variable->definition[3], type = word_of(s, variable->definition[1], 3);
    if (variable->has_binding) {
        add_binding(s, variable, storage, type);
    } else if (variable->has_location && storage == INPUT) {
        add_locations(s, variable->location, type, &m->inputs, &m->input_count);
    } else if (variable->has_location && storage == OUTPUT) {
        add_locations(s, variable->location, type, &m->outputs, &m->output_count);
    } else if (storage == PUSH_CONSTANT) {
        uint32_t size = size_of(s, type, &(bool){false});
        m->push_size = size > m->push_size ? size : m->push_size;
    }
}

run_module run_read_module(const void *spirv, size_t size, uint32_t first_set)
{
    uint32_t *words = memcpy(cli_allocate(size), spirv, size);
    scan s = {{words, size}, cli_allocate(words[BOUND_WORD] * sizeof *s.ids), first_set};
    for (uint32_t *at = words + HEADER_WORDS; at < words + size / 4; at += at[0] >> 16)
        note_instruction(&s, at);
    for (uint32_t id = 1; id < words[BOUND_WORD]; id++)
        if (op_of(&s, id) == OP_VARIABLE)
            add_variable(&s, &s.ids[id]);
    return s.module;
}
