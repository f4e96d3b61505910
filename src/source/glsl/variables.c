/* Decides which global variables are declared, and in what order. */
#include "base/sort.h"
#include "lower/bindings.h"
#include "source/glsl/glsl.h"

/* Variables are declared in these groups, and within one by their bindings or locations. */
enum { GROUP_RESOURCE, GROUP_INPUT, GROUP_OUTPUT, GROUP_OTHER, GROUP_NONE, GROUP_SHIFT = 60 };

/* In Vulkan's GLSL a resource that is not used stays, if it can be declared. */
static RF_RARE bool stays_unused(rf_glsl *g, rf_ref variable, uint32_t storage)
{
    rf_module *m = g->w.m;
    if (storage == StorageClassRayPayloadKHR || storage == StorageClassCallableDataKHR)
        return rf_has_capability(m, CapabilityRayTracingNV); /* It is used by its location. */
    if (!rf_find_decoration(m, variable, DecorationBinding) || rf_op(m, variable) != OpVariable)
        return false;
    rf_ref type = rf_without_arrays(m, rf_variable_type(m, variable));
    if (!g->target.vulkan || g->target.keeps_unused)
        return g->target.keeps_unused;
    return rf_op(m, type) == OpTypeStruct
               ? rf_glsl_plan_block(g, type, !rf_is_storage_buffer(m, variable)).fits
               : !g->target.es && rf_op(m, type) <= OpTypeSampledImage;
}

static bool takes_one_line(const rf_module *m, rf_ref variable)
{
    return rf_op(m, rf_pointee(m, rf_type_of(m, variable))) < OpTypeArray;
}

static uint64_t varying_order(rf_glsl *g, rf_ref variable, bool is_input)
{
    const rf_module *m = g->w.m;
    uint32_t traits = rf_glsl_traits(g, variable);
    const rf_decoration *location = rf_find_decoration(m, variable, DecorationLocation);
    uint64_t group = is_input ? GROUP_INPUT : GROUP_OUTPUT;
    bool is_plain = rf_glsl_has_only_location(m, variable) && takes_one_line(m, variable);
    if (!(traits & (RF_GLSL_USED | RF_GLSL_LISTED)) ||
        (!is_plain && rf_glsl_name_built_in(g, variable)))
        group = GROUP_NONE;
    return group << GROUP_SHIFT | (location ? location->operands[0] : UINT32_MAX);
}

static uint64_t declaration_order(rf_glsl *g, rf_ref variable)
{
    const rf_module *m = g->w.m;
    uint32_t storage = rf_storage(m, rf_type_of(m, variable));
    if (storage == StorageClassInput || storage == StorageClassOutput)
        return varying_order(g, variable, storage == StorageClassInput);
    if (!(rf_glsl_traits(g, variable) & RF_GLSL_USED) && !stays_unused(g, variable, storage))
        return (uint64_t)GROUP_NONE << GROUP_SHIFT;
    if (storage > StorageClassUniform && storage != StorageClassPushConstant &&
        storage != StorageClassStorageBuffer)
        return (uint64_t)GROUP_OTHER << GROUP_SHIFT;
    rf_binding_place binding = rf_binding_of(m, variable);
    return (uint64_t)(binding.set & UINT16_MAX) << 32 | binding.binding;
}

/* Declares those that come before the group `limit`, and returns the next. */
static const rf_keyed *declare_paragraph(rf_glsl *g, const rf_keyed *at, uint64_t limit,
                                         void (*declare)(rf_glsl *, rf_ref))
{
    rf_writer *w = &g->w;
    while (at->key < limit << GROUP_SHIFT) {
        rf_declaration_mark mark = rf_begin_declaration(w);
        bool is_line = takes_one_line(w->m, at->item);
        do
            declare(g, at++->item);
        while (is_line & (at->key < limit << GROUP_SHIFT) & takes_one_line(w->m, at->item));
        (is_line ? rf_end_declared_lines : rf_end_declaration)(w, mark);
    }
    rf_begin_paragraph(w);
    return at;
}

void rf_glsl_declare_variables(rf_glsl *g)
{
    rf_writer *w = &g->w;
    rf_keyed *order = RF_NEW_RAW(w->arena, rf_keyed, w->m->variables.count + 1);
    uint32_t count = 0;
    RF_EACH(const rf_ref, variable, w->m->variables) {
        order[count] = (rf_keyed){declaration_order(g, *variable), *variable};
        count += order[count].key >> GROUP_SHIFT != GROUP_NONE;
    }
    rf_sort(w->arena, order, count);
    order[count] = (rf_keyed){UINT64_MAX};
    if (g->may_redeclare)
        rf_glsl_redeclare_built_ins(g);
    rf_begin_paragraph(w);
    const rf_keyed *next = declare_paragraph(g, order, GROUP_INPUT, rf_glsl_declare_resource);
    next = declare_paragraph(g, next, GROUP_OTHER, rf_glsl_declare_varying);
    declare_paragraph(g, next, GROUP_NONE, rf_glsl_declare_resource);
}
