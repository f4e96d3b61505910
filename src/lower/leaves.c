/* Takes a stage input or output apart, and counts its locations as Vulkan does. */
#include "base/text.h"
#include "ir/types.h"
#include "lower/stage_io.h"

enum { USUAL_LEAVES = 4, MAX_INTERFACE_PARTS = 4096 };

typedef struct leaf_search {
    rf_module *m;
    rf_ref variable;
    rf_leaves found;
    uint32_t location, parts;
    uint32_t path[RF_MAX_TYPE_DEPTH + 1];
} leaf_search;

static void add_leaf(leaf_search *s, rf_leaf leaf)
{
    rf_module *m = s->m;
    leaf.path = rf_duplicate(m->arena, s->path, leaf.depth, sizeof *s->path);
    if (!leaf.is_built_in) {
        leaf.decorations =
            rf_prepend(m, rf_without(m, leaf.decorations, DecorationLocation), DecorationLocation,
                       RF_FORM_LITERALS, RF_ARGS((rf_ref)s->location));
        s->location += rf_width(m, leaf.type) * rf_components(m, leaf.type) > 128 ? 2 : 1;
    }
    RF_PUSH(m->arena, s->found, leaf);
}

static rf_leaf member_as_leaf(leaf_search *s, rf_leaf outer, const rf_inst *member)
{
    bool inherits = outer.decorations;
    outer.flags |= member->flags;
    outer.decorations = inherits ? outer.decorations : member->decorations;
    for (const rf_decoration *d = member->decorations; d; d = d->next) {
        if (inherits)
            outer.decorations = rf_prepend(s->m, outer.decorations, d->kind, d->form,
                                           (const rf_ref *)d->operands, d->count);
        if (d->kind == DecorationLocation)
            s->location = d->operands[0];
        outer.is_built_in |= d->kind == DecorationBuiltIn;
    }
    outer.name = outer.is_built_in ? NULL : outer.name;
    return outer;
}

static const char *part_name(rf_arena *arena, const char *outer, const char *own, uint32_t index)
{
    bool has_outer = outer && *outer;
    if (own && *own)
        return has_outer ? rf_string(arena, "%s_%s", outer, own) : own;
    return has_outer ? rf_string(arena, "%s_%u", outer, index) : NULL;
}

static void find_leaves(leaf_search *s, rf_leaf whole)
{
    rf_module *m = s->m;
    bool is_struct = rf_op(m, whole.type) == OpTypeStruct;
    bool has_parts =
        is_struct || rf_is_array(m, whole.type) || rf_op(m, whole.type) == OpTypeMatrix;
    if (!has_parts || whole.is_built_in) {
        add_leaf(s, whole);
        return;
    }
    uint32_t count = rf_part_count(m, whole.type);
    if (!count && !is_struct)
        rf_refuse(m, s->variable, "an array of stage inputs or outputs needs a constant length");
    for (uint32_t i = 0; i < count; i++) {
        if (++s->parts > MAX_INTERFACE_PARTS)
            rf_refuse(m, s->variable, "a stage input or output has more than %d parts",
                      MAX_INTERFACE_PARTS);
        const rf_inst *member = is_struct ? rf_at(m, rf_member(m, whole.type, i)) : NULL;
        rf_leaf part = member ? member_as_leaf(s, whole, member) : whole;
        part.type = rf_part_type(m, whole.type, i);
        part.name = part_name(m->arena, part.name, member ? member->name : NULL, i);
        s->path[part.depth++] = i;
        find_leaves(s, part);
    }
}

rf_leaves rf_interface_leaves(rf_module *m, rf_ref variable, bool per_vertex)
{
    const rf_inst *inst = rf_at(m, variable);
    int64_t location = rf_decoration_value(m, variable, DecorationLocation);
    rf_ref type = rf_pointee(m, inst->type);
    leaf_search search; /* The path is long, and needs no clearing. */
    search.m = m;
    search.variable = variable;
    search.found = (rf_leaves){RF_NEW_RAW(m->arena, rf_leaf, USUAL_LEAVES), 0, USUAL_LEAVES};
    search.location = location == RF_ABSENT ? 0 : (uint32_t)location;
    search.parts = 0;
    find_leaves(&search, (rf_leaf){.type = per_vertex ? rf_part_type(m, type, 0) : type,
                                   .flags = inst->flags,
                                   .is_built_in = rf_find_in(inst->decorations, DecorationBuiltIn),
                                   .name = inst->name,
                                   .decorations = inst->decorations});
    return search.found;
}
