/* Collects the resources of the live steps, and decides how each is bound. The numbering and the
 * choice of push constants are fpPS4's. */
#include "gcn/lift/bindings.h"

enum {
    MOST_FIELD_BYTES = 32768, /* A struct has at most 16,383 members. */
    DEFAULT_PUSH_BYTES = 128,
    DEFAULT_UNIFORM_BYTES = 65535
};

rf_gcn_binding *rf_gcn_find_binding(const rf_gcn_program *p, uint32_t node,
                                    rf_gcn_binding_kind kind)
{
    uint32_t at = p->origins.nodes.at[node].binding;
    while (at && p->bindings.at[at - 1].kind != kind)
        at = p->bindings.at[at - 1].next;
    return at ? &p->bindings.at[at - 1] : NULL;
}

static bool is_same_image_type(rf_gcn_image_shape a, rf_gcn_image_shape b)
{
    return a.dim == b.dim && a.is_arrayed == b.is_arrayed && a.is_depth == b.is_depth;
}

/* The pointer is good until the next binding is added. */
static rf_gcn_binding *binding_for(rf_gcn_program *p, uint32_t node, rf_gcn_binding_kind kind,
                                   rf_gcn_image_shape shape)
{
    uint32_t *first = &p->origins.nodes.at[node].binding;
    for (uint32_t at = *first; at; at = p->bindings.at[at - 1].next)
        if (p->bindings.at[at - 1].kind == kind &&
            is_same_image_type(p->bindings.at[at - 1].shape, shape))
            return &p->bindings.at[at - 1];
    RF_PUSH(&p->context->arena, p->bindings,
            (rf_gcn_binding){.kind = kind, .node = node, .next = *first, .shape = shape});
    *first = p->bindings.count;
    return &RF_LAST(p->bindings);
}

static rf_gcn_binding *bind_step(rf_gcn_program *p, rf_gcn_step *step, uint32_t node,
                                 rf_gcn_binding_kind kind, rf_gcn_image_shape shape)
{
    const rf_gcn_inst *inst = &step->inst;
    rf_gcn_binding *binding = binding_for(p, node, kind, shape);
    step->binding = (uint32_t)(binding - p->bindings.at) + 1;
    binding->is_written |= rf_gcn_writes_memory(inst);
    binding->is_coherent |= (inst->bits & RF_GCN_GLC) != 0;
    binding->has_atomics |= rf_gcn_row(inst)->meaning == RF_GCN_DO_ATOMIC;
    if (p->shader->options->binding_strings && kind >= RF_GCN_BIND_GDS)
        rf_gcn_refuse(p, step, "uses memory that fpPS4's strings cannot bind");
    return binding;
}

static void add_field(rf_gcn_program *p, rf_gcn_binding *binding, uint32_t word, bool is_integer)
{
    binding->has_integers |= is_integer;
    if (word >= MOST_FIELD_BYTES / 4) {
        binding->is_indexed = true;
        return;
    }
    if (word >= binding->fields.count) {
        uint32_t more = word + 1 - binding->fields.count;
        RF_RESERVE(&p->context->arena, binding->fields, more + 32);
        memset(binding->fields.at + binding->fields.count, 0, more * sizeof *binding->fields.at);
        binding->fields.count = word + 1;
    }
    if (binding->fields.at[word].use != RF_GCN_AS_INTEGER)
        binding->fields.at[word].use = is_integer ? RF_GCN_AS_INTEGER : RF_GCN_AS_FLOAT;
}

static bool is_null_buffer(const rf_gcn_program *p, uint32_t node)
{
    const rf_gcn_node *at = &p->origins.nodes.at[node];
    return at->kind == RF_GCN_BUFFER && at->words[2].kind == RF_GCN_CONSTANT && !at->words[2].bits;
}

static void bind_scalar_load(rf_gcn_program *p, rf_gcn_step *step)
{
    rf_gcn_binding *binding =
        bind_step(p, step, step->node, RF_GCN_BIND_BUFFER, (rf_gcn_image_shape){0});
    if (!(step->notes & RF_GCN_FIXED)) {
        binding->is_indexed = true;
        binding->has_integers |= (step->numbers & step->integers) != 0;
        return;
    }
    for (uint32_t i = step->inst.dst.words; i--;)
        if (step->numbers >> i & 1)
            add_field(p, binding, step->value / 4 + i, step->integers >> i & 1);
}

static void bind_buffer_access(rf_gcn_program *p, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    rf_gcn_buffer_shape shape = rf_gcn_buffer_shape_of(p, step);
    rf_gcn_binding_kind kind = RF_GCN_BIND_BUFFER;
    if (rf_gcn_is_formatted(inst) && !shape.format.size)
        return;
    if (step->is_attribute)
        kind = RF_GCN_BIND_ATTRIBUTE;
    else if (p->shader->options->texel_buffers && shape.stride == shape.format.size &&
             rf_gcn_host_can_convert(p, step))
        kind = p->origins.nodes.at[step->node].is_written ? RF_GCN_BIND_STORAGE_TEXELS
                                                          : RF_GCN_BIND_UNIFORM_TEXELS;
    rf_gcn_binding *binding = bind_step(p, step, step->node, kind, (rf_gcn_image_shape){0});
    binding->is_indexed = true;
    binding->texel = rf_gcn_texel_type(shape.format.number);
    binding->channels = shape.format.channels;
    bool is_words = rf_gcn_row(inst)->dst >= RF_GCN_B32 && !rf_gcn_writes_memory(inst);
    if (rf_gcn_row(inst)->meaning == RF_GCN_DO_LOAD_FORMAT)
        binding->has_integers |= shape.format.widths[0] != 32 || shape.format.is_integer;
    else
        binding->has_integers |= !is_words || step->numbers & step->integers;
}

static void bind_image_access(rf_gcn_program *p, rf_gcn_step *step)
{
    rf_gcn_image_shape shape = rf_gcn_image_shape_of(p, step);
    bool is_filtered = step->inst.src[RF_GCN_SAMPLER].words;
    if (shape.is_null && p->origins.nodes.at[step->node].picker)
        rf_gcn_refuse(p, step, "picks from a table of images whose first entries are all unused");
    if (shape.is_null || shape.is_fragment_mask)
        return;
    bool is_storage =
        p->origins.nodes.at[step->node].is_written && !is_filtered && shape.dim != DimCube;
    rf_gcn_binding *binding =
        bind_step(p, step, step->node,
                  is_storage ? RF_GCN_BIND_STORAGE_IMAGE : RF_GCN_BIND_SAMPLED_IMAGE, shape);
    binding->texel = rf_gcn_texel_type(rf_gcn_descriptor_field(p, step->node, 1, 26, 4));
    if (binding->has_atomics && binding->texel == RF_F32)
        binding->texel = RF_U32;
    if (step->sampler) {
        rf_gcn_descriptor_field(p, step->sampler, 0, RF_GCN_UNNORMALIZED_BIT, 1);
        binding_for(p, step->sampler, RF_GCN_BIND_SAMPLER, (rf_gcn_image_shape){0});
    }
}

static void check_descriptor(rf_gcn_program *p, rf_gcn_step *step, uint32_t node)
{
    const rf_gcn_node *at = &p->origins.nodes.at[node];
    if (!node)
        rf_gcn_refuse(p, step,
                      "needs a descriptor's format, and the descriptor neither comes from the user "
                      "data in one way on every path nor is an image's entry in a table");
    else if (at->is_unreadable)
        rf_gcn_refuse(
            p, step,
            p->shader->unknown_user_data
                ? "uses a descriptor, which a binary lacks unless the options give or assume it"
                : "uses a descriptor that lies outside the memory given, or that the "
                  "shader computes");
    else if (p->shader->options->binding_strings && step->binding && !at->letter)
        rf_gcn_refuse(p, step, "uses a computed descriptor, which fpPS4's strings cannot describe");
}

static void bind_memory_step(rf_gcn_program *p, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    if (inst->bits & RF_GCN_GDS || inst->encoding == RF_GCN_FLAT || rf_gcn_computed_words(step)) {
        rf_gcn_binding_kind kind =
            inst->bits & RF_GCN_GDS ? RF_GCN_BIND_GDS : RF_GCN_BIND_ADDRESS_MAP;
        rf_gcn_binding *binding = bind_step(p, step, 0, kind, (rf_gcn_image_shape){0});
        binding->is_indexed = binding->has_integers = true;
        binding->is_written &= kind == RF_GCN_BIND_GDS;
        if (inst->encoding == RF_GCN_MUBUF && rf_gcn_is_formatted(inst)) {
            rf_gcn_buffer_shape_of(p, step);
            check_descriptor(p, step, step->node);
        }
        return;
    }
    if (inst->encoding == RF_GCN_DS || step->notes & RF_GCN_IN_SCRATCH || step->ring ||
        is_null_buffer(p, step->node))
        return;
    if (step->node && inst->encoding == RF_GCN_SMRD)
        bind_scalar_load(p, step);
    else if (step->node)
        (inst->encoding == RF_GCN_MIMG ? bind_image_access : bind_buffer_access)(p, step);
    check_descriptor(p, step, step->node);
    if (inst->encoding == RF_GCN_MIMG && inst->src[RF_GCN_SAMPLER].words && step->binding)
        check_descriptor(p, step, step->sampler);
}

/* The words of the user data that are parts of descriptors. As a mask, such a word is only what an
 * unwritten register happens to hold. */
static uint32_t user_words_in_descriptors(const rf_gcn_program *p)
{
    uint32_t words = 0;
    RF_EACH(const rf_gcn_node, node, p->origins.nodes)
        if (node->letter && !node->parent && node->kind != RF_GCN_USER_DATA)
            words |= ((1U << (node->letter == 'B' ? 2 : rf_gcn_node_words(node->kind))) - 1)
                     << node->offset / 4;
    return words;
}

static void bind_user_data(rf_gcn_program *p)
{
    uint8_t *uses = p->blocks.at->uses;
    for (uint32_t i = 0; i < p->user_words; i++) {
        if (uses[i & ~1U] & RF_GCN_AS_MASK && !(user_words_in_descriptors(p) >> i & 1))
            uses[i] |= RF_GCN_AS_INTEGER;
        if (!(uses[i] & RF_GCN_AS_NUMBER))
            continue;
        bool is_float = uses[i] & RF_GCN_AS_FLOAT || p->shader->stage != RF_GCN_CS;
        add_field(p, binding_for(p, 0, RF_GCN_BIND_BUFFER, (rf_gcn_image_shape){0}), i,
                  uses[i] & RF_GCN_AS_INTEGER || !is_float);
    }
}

/* The address modulo the host's alignment. The user data is copied, and so has none. */
static uint32_t skew_of(rf_gcn_program *p, uint32_t node, uint32_t alignment)
{
    uint32_t skew = 0;
    if (node && alignment > 4 && !rf_gcn_depend(&p->origins, node, 0, (alignment - 1) & ~3U, &skew))
        rf_fail(p->context, RF_UNSUPPORTED, p->shader->code_offset,
                "the address of a buffer lies outside the memory given, so it cannot be aligned");
    return skew;
}

static void choose_storage(rf_gcn_program *p, rf_gcn_binding *binding, bool *push_is_free)
{
    const rf_ps4_options *options = p->shader->options;
    uint32_t size = binding->is_indexed ? UINT32_MAX : 4 * binding->fields.count;
    uint32_t push = options->push_constant_size ? options->push_constant_size : DEFAULT_PUSH_BYTES;
    uint32_t uniform =
        options->uniform_buffer_size ? options->uniform_buffer_size : DEFAULT_UNIFORM_BYTES;
    if (*push_is_free && size <= push && !binding->is_indexed) {
        *push_is_free = false;
        binding->storage = StorageClassPushConstant;
        binding->skew = options->push_constant_offset;
    } else if (!options->no_uniform_buffers && size <= uniform && !binding->is_indexed) {
        binding->storage = StorageClassUniform;
        binding->skew = skew_of(p, binding->node, options->uniform_alignment);
    } else {
        binding->storage = StorageClassStorageBuffer;
        binding->skew = skew_of(p, binding->node, options->storage_alignment);
    }
}

static void number_bindings(rf_gcn_program *p)
{
    uint32_t locations = 0, numbers = 0;
    bool push_is_free = !p->shader->options->no_push_constants;
    RF_EACH(rf_gcn_binding, binding, p->bindings)
        if (binding->kind < RF_GCN_BIND_BUFFER)
            binding->number = binding->kind == RF_GCN_BIND_ATTRIBUTE ? locations++ : numbers++;
    RF_EACH(rf_gcn_binding, binding, p->bindings) {
        if (binding->kind < RF_GCN_BIND_BUFFER)
            continue;
        choose_storage(p, binding, &push_is_free);
        binding->number = binding->storage == StorageClassPushConstant ? UINT32_MAX : numbers++;
    }
}

void rf_gcn_bind(rf_gcn_program *p)
{
    RF_EACH(const uint32_t, index, p->accesses) {
        const rf_gcn_step *step = &p->steps.at[*index];
        p->origins.nodes.at[step->node].is_written |=
            rf_gcn_writes_memory(&step->inst) & ((step->notes & RF_GCN_LIVE) != 0);
    }
    RF_RESERVE(&p->context->arena, p->bindings, p->origins.nodes.count);
    bind_user_data(p);
    RF_EACH(const uint32_t, index, p->accesses) {
        rf_gcn_step *step = &p->steps.at[*index];
        if (step->notes & RF_GCN_LIVE)
            bind_memory_step(p, step);
    }
    number_bindings(p);
}
