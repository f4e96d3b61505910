/*   layout(location = 0) out vec2 a;                      =>   layout(location = 0) out vec3 a;
 *   layout(location = 0, component = 2) out float b;
 *   a = v; b = f;                                              a.x = v.x; a.y = v.y; a.z = f; */
#include "ir/copy.h"
#include "lower/stage_io.h"

typedef struct merged_place {
    rf_ref vector; /* The variable that holds it now, or RF_NONE if it stays. */
    uint32_t first;
} merged_place;

typedef struct merging {
    merged_place *places; /* By -ref. */
    uint32_t global_count;
} merging;

static merged_place merged_place_of(const merging *g, rf_ref pointer)
{
    bool known = pointer < 0 && (uint32_t)-pointer < g->global_count;
    return known ? g->places[-pointer] : (merged_place){0};
}

static rf_ref component_pointer(rf_builder *b, merged_place place, rf_ref index)
{
    rf_module *m = b->m;
    rf_ref first = rf_constant(m, rf_type_of(m, index), place.first);
    rf_ref at = rf_is_scalar_constant(m, index)
                    ? rf_u32(m, place.first + (uint32_t)rf_bits(m, index))
                    : rf_binary_op(b, OpIAdd, index, first);
    return rf_chain(b, place.vector, &at, 1);
}

static bool merge_access(rf_copier *c, rf_ref old)
{
    rf_module *m = c->m;
    const rf_inst *inst = rf_at(m, old);
    if (inst->op != OpLoad && inst->op != OpStore && !rf_is_chain(inst->op))
        return false;
    merged_place place = merged_place_of(c->user, rf_args(inst)[0]);
    if (!place.vector)
        return false;
    if (rf_is_chain(inst->op)) {
        if (inst->count != 2)
            rf_refuse(m, old, "a copy of a pointer to a variable that shares its location");
        rf_map(c, old, component_pointer(&c->b, place, rf_mapped_arg(c, old, 1)));
        return true;
    }
    uint32_t count = rf_components(m, rf_pointee(m, rf_type_of(m, rf_args(inst)[0])));
    if (inst->op == OpLoad) {
        rf_ref whole = rf_load(&c->b, place.vector), first = (rf_ref)place.first;
        rf_ref args[] = {whole, whole, first, first + 1, first + 2, first + 3};
        rf_map(c, old,
               count > 1 ? rf_emit(&c->b, OpVectorShuffle, inst->type, args, 2 + count)
                         : rf_extract(&c->b, whole, place.first));
        return true;
    }
    for (uint32_t i = 0; i < count; i++) {
        rf_ref value = rf_mapped_arg(c, old, 1);
        rf_store(&c->b, component_pointer(&c->b, place, rf_u32(m, i)),
                 count > 1 ? rf_extract(&c->b, value, i) : value);
    }
    return true;
}

static uint32_t first_component(const rf_module *m, rf_ref variable)
{
    return (uint32_t)RF_MAX(rf_decoration_value(m, variable, DecorationComponent), 0);
}

static bool share_location(const rf_module *m, rf_ref a, rf_ref b)
{
    return rf_storage(m, rf_type_of(m, a)) == rf_storage(m, rf_type_of(m, b)) &&
           rf_decoration_value(m, a, DecorationLocation) ==
               rf_decoration_value(m, b, DecorationLocation) &&
           (rf_decoration_value(m, a, DecorationIndex) > 0) ==
               (rf_decoration_value(m, b, DecorationIndex) > 0);
}

/* Declares the vector for all that shares a location with this variable. */
static rf_ref merge_location(rf_module *m, merging *g, rf_refs interface, rf_ref variable)
{
    const rf_inst *model = rf_at(m, variable);
    rf_ref scalar = rf_scalar_of(m, rf_pointee(m, model->type)), initial[4] = {0};
    rf_ref vector = rf_add_variable(m, rf_storage(m, model->type), scalar, RF_NONE, model->name);
    uint32_t count = 0;
    bool initialized = false;
    RF_EACH(const rf_ref, other, interface) {
        if (!share_location(m, variable, *other))
            continue;
        const rf_inst *inst = rf_at(m, *other);
        rf_ref type = rf_pointee(m, inst->type);
        uint32_t first = first_component(m, *other), size = rf_components(m, type);
        if (rf_scalar_of(m, type) != scalar || first + size > 4)
            rf_refuse(m, *other, "variables that share a location must fit one vector");
        for (uint32_t i = 0; inst->count > 1 && i < size; i++, initialized = true)
            initial[first + i] = size > 1 ? rf_constant_part(m, inst->few[1], i) : inst->few[1];
        g->places[-*other] = (merged_place){vector, first};
        count = RF_MAX(count, first + size);
    }
    for (uint32_t i = 0; i < count; i++)
        initial[i] = initial[i] ? initial[i] : rf_null(m, scalar);
    rf_ref type = rf_vector_type(m, scalar, count);
    rf_ref args[] = {model->few[0], rf_composite_constant(m, type, initial, count)};
    rf_inst merged = rf_make_inst(m, OpVariable, rf_pointer_type(m, (uint32_t)args[0], type), args,
                                  initialized ? 2 : 1);
    merged.name = model->name;
    merged.decorations = rf_without(m, model->decorations, DecorationComponent);
    *rf_edit(m, vector) = merged;
    return vector;
}

static rf_refs without_merged(rf_module *m, const merging *g, rf_refs list, rf_refs start)
{
    RF_EACH(const rf_ref, variable, list)
        if (!merged_place_of(g, *variable).vector)
            RF_PUSH(m->arena, start, *variable);
    return start;
}

void rf_merge_components(rf_module *m, rf_entry *entry, uint32_t storage, bool folds)
{
    merging g = {0};
    rf_refs vectors = {0};
    RF_EACH(const rf_ref, variable, entry->interface) {
        if (rf_storage(m, rf_type_of(m, *variable)) != storage || !first_component(m, *variable) ||
            merged_place_of(&g, *variable).vector)
            continue;
        if (!g.places) {
            g.global_count = (uint32_t)-m->lowest + 1;
            g.places = RF_NEW(&m->context->scratch, merged_place, g.global_count);
        }
        rf_ref vector = merge_location(m, &g, entry->interface, *variable);
        RF_PUSH(m->arena, vectors, vector);
    }
    if (!vectors.count)
        return;
    rf_run_pass(m, &(rf_pass){"merge-components", merge_access, .user = &g, .folds = folds});
    entry->interface = without_merged(m, &g, entry->interface, vectors);
    m->variables = without_merged(m, &g, m->variables, (rf_refs){0});
}
