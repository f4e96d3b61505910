/* Moves resources to the sets and bindings that the user's map gives them. */
#include "lower/bindings.h"
#include "lower/layout.h"

/* The series of numbers that a resource can be in. */
enum {
    SERIES_CONSTANTS = 1 << 0,
    SERIES_TEXTURES = 1 << 1,
    SERIES_SAMPLERS = 1 << 2,
    SERIES_STORAGE = 1 << 3,
    SERIES_IMAGES = 1 << 4
};

typedef struct series_by_kind {
    uint8_t uniform_buffer, read_buffer, written_buffer, texture, image, sampler, combined, other;
} series_by_kind;

static const series_by_kind series_of_targets[] = {
    [RF_NUMBERING_OPENGL] = {SERIES_CONSTANTS, SERIES_STORAGE, SERIES_STORAGE, SERIES_TEXTURES,
                             SERIES_IMAGES, 0, SERIES_TEXTURES, 0},
    [RF_NUMBERING_DIRECT3D] = {SERIES_CONSTANTS, SERIES_TEXTURES, SERIES_STORAGE, SERIES_TEXTURES,
                               SERIES_STORAGE, SERIES_SAMPLERS, SERIES_TEXTURES | SERIES_SAMPLERS,
                               SERIES_TEXTURES},
    [RF_NUMBERING_METAL] = {SERIES_STORAGE, SERIES_STORAGE, SERIES_STORAGE, SERIES_TEXTURES,
                            SERIES_TEXTURES, SERIES_SAMPLERS, SERIES_TEXTURES | SERIES_SAMPLERS,
                            SERIES_STORAGE},
};

typedef struct binding_claim {
    rf_binding_place from, to;
    uint64_t end; /* After its last number. */
    uint32_t series;
} binding_claim;

rf_ref rf_variable_type(const rf_module *m, rf_ref variable)
{
    const rf_inst *inst = rf_at(m, variable);
    if (inst->op == OpUntypedVariableKHR)
        return inst->count > 1 ? inst->few[1] : RF_NONE;
    return rf_pointee(m, inst->type);
}

bool rf_is_storage_buffer(const rf_module *m, rf_ref variable)
{
    rf_ref block = rf_without_arrays(m, rf_variable_type(m, variable));
    return rf_storage(m, rf_type_of(m, variable)) == StorageClassStorageBuffer ||
           rf_find_decoration(m, block, DecorationBufferBlock);
}

rf_binding_place rf_binding_of(const rf_module *m, rf_ref variable)
{
    int64_t set = rf_decoration_value(m, variable, DecorationDescriptorSet);
    int64_t binding = rf_decoration_value(m, variable, DecorationBinding);
    return (rf_binding_place){binding == RF_ABSENT ? RF_NO_NUMBER : (uint32_t)RF_MAX(set, 0),
                              (uint32_t)binding};
}

/* Of two rows of the same rank, the later wins. */
rf_binding_place rf_moved_binding(const rf_interface_options *options, rf_binding_place from)
{
    rf_binding_place to = from;
    bool is_exact = false;
    for (size_t i = 0; i < options->move_count && from.binding != RF_NO_NUMBER; i++) {
        const rf_binding_move *row = &options->moves[i];
        if (row->set == from.set && row->binding == from.binding) {
            to = (rf_binding_place){row->to_set, row->to_binding};
            is_exact = true;
        } else if (row->set == from.set && row->binding == RF_EVERY_BINDING && !is_exact) {
            uint64_t sum = (uint64_t)from.binding + row->to_binding;
            to = (rf_binding_place){row->to_set, (uint32_t)RF_MIN(sum, RF_NO_NUMBER)};
        }
    }
    return to;
}

bool rf_is_map_destination(const rf_interface_options *options, rf_binding_place place)
{
    for (size_t i = 0; i < options->move_count; i++) {
        const rf_binding_move *row = &options->moves[i];
        bool reaches = row->binding == RF_EVERY_BINDING ? place.binding >= row->to_binding
                                                        : place.binding == row->to_binding;
        if (row->to_set == place.set && reaches)
            return true;
    }
    return false;
}

bool rf_is_never_written(const rf_module *m, rf_ref variable, rf_ref block)
{
    bool all = rf_op(m, block) == OpTypeStruct;
    for (uint32_t i = 0; all && i < rf_at(m, block)->count; i++)
        all = rf_find_decoration(m, rf_member(m, block, i), DecorationNonWritable);
    return all || rf_find_decoration(m, variable, DecorationNonWritable);
}

bool rf_has_interlock(const rf_entry *entry)
{
    for (const rf_decoration *mode = entry->modes; mode; mode = mode->next)
        if (mode->kind >= ExecutionModePixelInterlockOrderedEXT &&
            mode->kind <= ExecutionModeShadingRateInterlockUnorderedEXT)
            return true;
    return false;
}

static uint32_t series_of(const rf_module *m, rf_ref variable, const series_by_kind *series)
{
    rf_ref item = rf_without_arrays(m, rf_variable_type(m, variable));
    if (rf_is_storage_buffer(m, variable))
        return rf_is_never_written(m, variable, item) ? series->read_buffer
                                                      : series->written_buffer;
    switch (rf_op(m, item)) {
    case OpTypeStruct:
        return series->uniform_buffer;
    case OpTypeImage:
        return rf_arg(m, item, RF_IMAGE_SAMPLED) == 2 ? series->image : series->texture;
    case OpTypeSampler:
        return series->sampler;
    case OpTypeSampledImage:
        return series->combined;
    default:
        return series->other;
    }
}

static binding_claim claim_binding(rf_module *m, rf_ref variable,
                                   const rf_interface_options *options, rf_numbering numbering)
{
    rf_binding_place from = rf_binding_of(m, variable), to = rf_moved_binding(options, from);
    if (to.binding == RF_NO_NUMBER)
        rf_fail(m->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "the binding map gives %u:%u too high a number", from.set, from.binding);
    if (numbering == RF_NUMBERING_VULKAN)
        return (binding_claim){from, to, (uint64_t)to.binding + 1, SERIES_CONSTANTS};
    uint64_t count = RF_MAX(rf_descriptor_count(m, rf_variable_type(m, variable)), 1);
    return (binding_claim){from, to, to.binding + count,
                           series_of(m, variable, &series_of_targets[numbering])};
}

static bool is_same_place(rf_binding_place a, rf_binding_place b)
{
    return a.set == b.set && a.binding == b.binding;
}

/* Variables that shared a binding in the input are views of one resource, and stay together. */
static void refuse_collision(const rf_module *m, const binding_claim *a, const binding_claim *b)
{
    if (a->to.set == b->to.set && a->to.binding < b->end && b->to.binding < a->end &&
        (a->series & b->series) && !is_same_place(a->from, b->from))
        rf_fail(m->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "the binding map makes %u:%u and %u:%u collide at %u:%u", a->from.set,
                a->from.binding, b->from.set, b->from.binding, a->to.set,
                RF_MAX(a->to.binding, b->to.binding));
}

void rf_move_bindings(rf_module *m, const rf_interface_options *options, rf_numbering numbering)
{
    enum { MOST_MAPPED_RESOURCES = 16384 }; /* Each is compared with each. */
    RF_ARRAY(binding_claim) claims = {0};
    RF_EACH(const rf_ref, variable, m->variables) {
        if (!rf_find_decoration(m, *variable, DecorationBinding))
            continue;
        if (claims.count == MOST_MAPPED_RESOURCES)
            rf_fail(m->context, RF_LIMIT, RF_NO_OFFSET,
                    "a binding map takes modules of up to %d resources", MOST_MAPPED_RESOURCES);
        binding_claim claim = claim_binding(m, *variable, options, numbering);
        bool moves = !is_same_place(claim.from, claim.to);
        RF_EACH(const binding_claim, earlier, claims)
            if (moves || !is_same_place(earlier->from, earlier->to))
                refuse_collision(m, earlier, &claim);
        RF_PUSH(&m->context->scratch, claims, claim);
        if (claim.to.set != claim.from.set)
            rf_decorate_with(m, *variable, DecorationDescriptorSet, claim.to.set);
        rf_decorate_with(m, *variable, DecorationBinding, claim.to.binding);
    }
}
