/* OpenGL has no sets: each kind of resource has one row of units, and an array takes several.
 *
 * In the order of sets and bindings, a resource keeps its number if that is above all the units
 * given so far, and otherwise takes the next. One that the binding map has placed stays put. */
#include "base/sort.h"
#include "lower/bindings.h"
#include "source/glsl/glsl.h"

enum { TEXTURE_UNITS, IMAGE_UNITS, UNIFORM_BLOCKS, STORAGE_BLOCKS, NO_UNITS };

typedef RF_ARRAY(rf_keyed) keyed_variables;

static uint32_t unit_kind(const rf_module *m, rf_ref variable)
{
    rf_ref type = rf_without_arrays(m, rf_variable_type(m, variable));
    uint32_t op = rf_op(m, type);
    if (!rf_find_decoration(m, variable, DecorationBinding))
        return NO_UNITS;
    if (op == OpTypeStruct)
        return rf_is_storage_buffer(m, variable) ? STORAGE_BLOCKS : UNIFORM_BLOCKS;
    if (op == OpTypeImage && rf_arg(m, type, RF_IMAGE_SAMPLED) == 2 &&
        rf_arg(m, type, RF_IMAGE_DIM) != DimSubpassData)
        return IMAGE_UNITS;
    return op == OpTypeImage || op == OpTypeSampledImage ? TEXTURE_UNITS : NO_UNITS;
}

static uint32_t unit_count(rf_module *m, rf_ref variable)
{
    uint32_t count = 1;
    for (rf_ref type = rf_variable_type(m, variable); rf_op(m, type) == OpTypeArray;
         type = rf_arg(m, type, 0)) {
        rf_ref length = rf_default_value(m, rf_arg(m, type, 1));
        count *= length ? (uint32_t)rf_bits(m, length) : 1;
    }
    return count;
}

/* The first unit from `unit` on at which the variable overlaps nothing that the map has placed. */
static uint32_t past_placed(rf_module *m, keyed_variables placed, uint32_t unit, rf_ref variable)
{
    RF_EACH(const rf_keyed, other, placed) {
        uint64_t end = other->key + unit_count(m, other->item);
        if (unit < end && other->key < (uint64_t)unit + unit_count(m, variable))
            unit = (uint32_t)end;
    }
    return unit;
}

static uint32_t number_kind(rf_glsl *g, rf_module *m, uint32_t kind)
{
    rf_arena *arena = &m->context->scratch;
    keyed_variables placed = {0}, others = {0};
    uint32_t next = 0, highest = 0;
    RF_EACH(const rf_ref, variable, m->variables) {
        rf_binding_place place = rf_binding_of(m, *variable);
        if (unit_kind(m, *variable) != kind)
            continue;
        if (rf_is_map_destination(g->target.linkage, place)) {
            RF_PUSH(arena, placed, (rf_keyed){place.binding, *variable});
            highest = RF_MAX(highest, place.binding + unit_count(m, *variable));
        } else {
            RF_PUSH(arena, others,
                    (rf_keyed){(uint64_t)place.set << 32 | place.binding, *variable});
        }
    }
    rf_sort(arena, placed.at, placed.count);
    rf_sort(arena, others.at, others.count);
    for (uint32_t i = 0, unit = 0; i < others.count; i++) {
        rf_keyed resource = others.at[i];
        if (!i || resource.key != others.at[i - 1].key) /* Otherwise it is an alias. */
            unit = past_placed(m, placed, RF_MAX(next, (uint32_t)resource.key), resource.item);
        rf_decorate_with(m, resource.item, DecorationBinding, unit);
        next = RF_MAX(next, unit + unit_count(m, resource.item));
    }
    return RF_MAX(next, highest);
}

void rf_glsl_number_units(rf_glsl *g, rf_module *m)
{
    g->next_texture_unit = number_kind(g, m, TEXTURE_UNITS);
    for (uint32_t kind = IMAGE_UNITS; kind < NO_UNITS; kind++)
        number_kind(g, m, kind);
}

/* A texture's first pair has its unit, and later ones follow all the others. */
void rf_glsl_number_pairs(rf_glsl *g, rf_module *m)
{
    uint8_t *paired = RF_NEW(&m->context->scratch, uint8_t, (size_t)(1 - m->lowest));
    RF_EACH(const rf_combined_sampler, pair, g->pairs) {
        if (paired[-pair->texture]) {
            rf_decorate_with(m, pair->variable, DecorationBinding, g->next_texture_unit);
            g->next_texture_unit += unit_count(m, pair->variable);
        }
        paired[-pair->texture] = true;
    }
}

RF_COLD void rf_glsl_tell_reflector(rf_glsl *g, rf_ref variable, const char *name)
{
    static const char spaces[][16] = {"texture unit", "image unit", "uniform block",
                                      "storage block", "uniform"};
    const rf_module *m = g->w.m;
    rf_binding_place place = rf_binding_of(m, variable);
    rf_reflected_slot slot = {name, .space = "binding", .set = place.set, .index = place.binding};
    rf_ref sampler = RF_NONE;
    if (!g->target.vulkan) {
        slot.space = spaces[unit_kind(m, variable)];
        slot.set = RF_NO_NUMBER;
    } else if (place.binding == RF_NO_NUMBER) {
        return;
    }
    RF_EACH(const rf_combined_sampler, pair, g->pairs) {
        if (pair->variable == variable) {
            sampler = pair->sampler;
            variable = pair->texture;
        }
    }
    rf_note_slot(g->w.reflector, variable, sampler, slot);
}
