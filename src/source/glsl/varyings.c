/* Declares the inputs and outputs that are not built in. */
#include "source/glsl/glsl.h"

bool rf_glsl_is_per_vertex(const rf_module *m, uint32_t model, rf_ref variable)
{
    rf_ref type = rf_pointee(m, rf_type_of(m, variable)), element = rf_without_arrays(m, type);
    if (type == element)
        return false;
    int64_t built_in = rf_decoration_value(m, variable, DecorationBuiltIn);
    bool is_input = rf_storage(m, rf_type_of(m, variable)) == StorageClassInput;
    if (rf_find_decoration(m, variable, DecorationPatch) || built_in == BuiltInTessLevelInner ||
        built_in == BuiltInTessLevelOuter)
        return false;
    if (rf_op(m, element) == OpTypeStruct && rf_at(m, element)->count &&
        rf_find_decoration(m, rf_member(m, element, 0), DecorationPatch))
        return false;
    if (model == ExecutionModelFragment)
        return rf_find_decoration(m, variable, DecorationPerVertexKHR) ||
               (rf_op(m, element) == OpTypeStruct && rf_at(m, element)->count &&
                rf_find_decoration(m, rf_member(m, element, 0), DecorationPerVertexKHR));
    return model == ExecutionModelTessellationControl ||
           (is_input
                ? model == ExecutionModelTessellationEvaluation || model == ExecutionModelGeometry
                : model == ExecutionModelMeshEXT);
}

/* Only a block's members can have qualifiers, so a struct that needs them is declared as one. */
bool rf_glsl_is_varying_block(const rf_module *m, rf_ref type)
{
    if (rf_op(m, type) != OpTypeStruct)
        return false;
    bool has_qualifiers = rf_glsl_is_block(m, type);
    for (uint32_t i = 0; i < rf_at(m, type)->count; i++)
        for (const rf_decoration *d = rf_at(m, rf_member(m, type, i))->decorations; d; d = d->next)
            has_qualifiers |= (d->kind >= DecorationBuiltIn && d->kind <= DecorationInvariant) ||
                              d->kind == DecorationLocation;
    return has_qualifiers;
}

static const struct qualifier_row {
    uint16_t decoration;
    uint8_t feature;
    bool is_interpolation, is_of_block;
    char word[21];
} qualifier_rows[] = {
    {DecorationInvariant, 0, false, false, "invariant "},
    {DecorationFlat, RF_GLSL_MODERN, true, false, "flat "},
    {DecorationNoPerspective, RF_GLSL_NO_PERSPECTIVE, true, false, "noperspective "},
    {DecorationCentroid, RF_GLSL_MODERN, true, false, "centroid "},
    {DecorationSample, RF_GLSL_INTERPOLATION, true, false, "sample "},
    {DecorationExplicitInterpAMD, RF_GLSL_EXPLICIT_VERTEX, true, false, "__explicitInterpAMD "},
    {DecorationPatch, 0, false, true, "patch "},
    {DecorationPerPrimitiveEXT, RF_GLSL_MESH, false, true, "perprimitiveEXT "},
    {DecorationPerVertexKHR, RF_GLSL_BARYCENTRICS, false, true, "pervertexEXT "},
};

static bool is_at_edge(const rf_glsl *g, bool is_input)
{
    return rf_glsl_in_stage(g, is_input ? ExecutionModelVertex : ExecutionModelFragment);
}

/* Prints the qualifiers of either ref. A block takes some and its members take the others. */
static RF_COLD void put_qualifiers(rf_glsl *g, rf_ref ref, rf_ref also, bool of_block,
                                   bool of_member, bool is_input)
{
    const rf_module *m = g->w.m;
    uint32_t found = 0;
    for (rf_ref at = ref; at; at = at == also ? RF_NONE : also)
        for (const rf_decoration *d = rf_at(m, at)->decorations; d; d = d->next)
            for (uint32_t i = 0; d->kind != DecorationLocation && i < RF_COUNT(qualifier_rows); i++)
                found |= (uint32_t)(qualifier_rows[i].decoration == d->kind) << i;
    /* OpenGL wants both sides of an integer to be flat, and Vulkan only the fragment stage's. */
    rf_ref type = rf_type_of(m, ref);
    type = rf_without_arrays(m, rf_is_pointer(m, type) ? rf_pointee(m, type) : type);
    if (!g->target.vulkan && !is_input && rf_is_int(m, type) &&
        !rf_glsl_in_stage(g, ExecutionModelTessellationControl))
        found |= 2;
    for (const struct qualifier_row *row = qualifier_rows; found; row++, found >>= 1) {
        bool is_allowed = row->is_interpolation
                              ? !is_at_edge(g, is_input)
                              : row->decoration != DecorationInvariant || !is_input;
        if (found & 1 && is_allowed && (row->is_of_block ? of_block : of_member))
            rf_put(&g->w.out, rf_glsl_with(g, row->feature, ref, row->word));
    }
}

void rf_glsl_add_feedback(rf_glsl *g, rf_glsl_layout *layout, rf_ref ref)
{
    if (rf_glsl_add_decoration(g, layout, ref, DecorationXfbBuffer))
        rf_glsl_need(g, RF_GLSL_ENHANCED_LAYOUTS, ref);
    rf_glsl_add_decoration(g, layout, ref, DecorationXfbStride);
    if (rf_find_in(g->entry->modes, ExecutionModeXfb))
        rf_glsl_add_decoration(g, layout, ref, DecorationOffset);
    if (rf_glsl_add_decoration(g, layout, ref, DecorationStream))
        rf_glsl_need(g, RF_GLSL_STREAMS, ref);
}

static RF_COLD void add_unusual_layout(rf_glsl *g, rf_glsl_layout *layout, rf_ref ref,
                                       bool is_input)
{
    const rf_module *m = g->w.m;
    if (rf_decoration_value(m, ref, DecorationComponent) > 0 &&
        rf_glsl_add_decoration(g, layout, ref, DecorationComponent))
        rf_glsl_need(g, RF_GLSL_ENHANCED_LAYOUTS, ref);
    if (rf_decoration_value(m, ref, DecorationIndex) > 0 &&
        rf_glsl_add_decoration(g, layout, ref, DecorationIndex))
        rf_glsl_need(g, RF_GLSL_DUAL_SOURCE, ref);
    if (rf_find_decoration(m, ref, DecorationPassthroughNV))
        rf_glsl_add_word(layout, rf_glsl_with(g, RF_GLSL_PASSTHROUGH, ref, "passthrough"));
    if (!is_input)
        rf_glsl_add_feedback(g, layout, ref);
}

static inline void put_varying_layout(rf_glsl *g, rf_ref ref, bool is_input)
{
    const rf_module *m = g->w.m;
    rf_glsl_layout layout = {&g->w.out};
    if (g->target.vulkan || is_at_edge(g, is_input) || rf_glsl_has(g, RF_GLSL_VARYING_LOCATIONS))
        rf_glsl_add_decoration(g, &layout, ref, DecorationLocation);
    if (!rf_glsl_has_only_location(m, ref))
        add_unusual_layout(g, &layout, ref, is_input);
    rf_glsl_end_layout(&layout);
}

/* The name of a varying that has none, or that is to be linked by its location. */
static const char *name_by_location(rf_glsl *g, rf_ref ref, bool is_input, bool links)
{
    const rf_module *m = g->w.m;
    bool has_both_sides =
        !rf_glsl_in_stage(g, is_input ? ExecutionModelFragment : ExecutionModelVertex);
    const char *stem =
        !links || (has_both_sides && !is_input) ? is_input ? "in" : "out" : "location";
    int64_t component = rf_decoration_value(m, ref, DecorationComponent);
    uint32_t location = (uint32_t)RF_MAX(rf_decoration_value(m, ref, DecorationLocation), 0);
    const char letter[] = {"\0yzw"[RF_MAX(component, 0) & 3], '\0'};
    return RF_JOIN(g->w.arena, stem, "_", location, letter).at;
}

static rf_word name_varying(rf_glsl *g, rf_ref variable, bool is_input)
{
    const char *wish = rf_at(g->w.m, variable)->name;
    bool is_named = wish && *wish;
    bool links = (g->target.names_varyings_by_location ||
                  (!g->target.vulkan && !is_named && !rf_glsl_has(g, RF_GLSL_VARYING_LOCATIONS))) &&
                 !is_at_edge(g, is_input);
    if (links || !is_named)
        wish = name_by_location(g, variable, is_input, links);
    static const char fallbacks[2][10] = {"out_value", "in_value"};
    return rf_set_word(&g->w, variable, rf_claim(&g->w.names, 0, wish, fallbacks[is_input]));
}

static RF_COLD void declare_varying_block(rf_glsl *g, rf_ref variable, rf_ref block, bool is_input)
{
    rf_writer *w = &g->w;
    rf_glsl_need(g, RF_GLSL_IO_BLOCKS, variable);
    /* Blocks are linked by their own names, and a stage may have the same one on both sides. */
    const char *wish = rf_at(w->m, block)->name;
    const char *name = rf_claim_global(
        &w->names,
        g->target.names_varyings_by_location ? name_by_location(g, variable, is_input, true) : wish,
        "Varyings");
    rf_glsl_name_instance(g, variable, is_input ? "inputs" : "outputs");
    put_varying_layout(g, variable, is_input);
    put_qualifiers(g, variable, rf_at(w->m, block)->count ? rf_member(w->m, block, 0) : RF_NONE,
                   true, false, is_input);
    rf_print(&w->out, "%s %s {\n", is_input ? "in" : "out", name);
    for (uint32_t i = 0; i < rf_at(w->m, block)->count; i++) {
        rf_put(&w->out, "    ");
        put_varying_layout(g, rf_member(w->m, block, i), is_input);
        put_qualifiers(g, rf_member(w->m, block, i), variable, false, true, is_input);
        rf_glsl_put_member(g, block, i);
    }
    rf_glsl_close_block(g, variable, rf_glsl_is_per_vertex(w->m, g->entry->model, variable));
}

static void name_legacy_colour(rf_glsl *g, rf_ref variable, rf_ref type)
{
    const rf_module *m = g->w.m;
    uint32_t location = (uint32_t)RF_MAX(rf_decoration_value(m, variable, DecorationLocation), 0);
    uint32_t first = (uint32_t)RF_MAX(rf_decoration_value(m, variable, DecorationComponent), 0),
             count = rf_components(m, type);
    if (rf_decoration_value(m, variable, DecorationIndex) > 0)
        rf_glsl_need(g, RF_GLSL_DUAL_SOURCE, variable);
    rf_glsl_need(g, location ? RF_GLSL_DRAW_BUFFERS : RF_GLSL_ALWAYS, variable);
    rf_set_text(&g->w, variable,
                rf_string(g->w.arena, "gl_FragData[%u]%s%.*s", location, count < 4 ? "." : "",
                          (int)count % 4, &"xyzw"[first & 3]));
}

/* False if it needs no declaration. */
static RF_COLD bool begin_legacy_varying(rf_glsl *g, rf_ref variable, rf_ref type, bool is_input)
{
    if (!rf_is_float(g->w.m, rf_without_arrays(g->w.m, type)))
        rf_refuse(g->w.m, variable, "inputs and outputs are floats in this version of GLSL");
    if (!is_input && is_at_edge(g, false)) {
        name_legacy_colour(g, variable, type);
        return false;
    }
    put_qualifiers(g, variable, RF_NONE, true, true, is_input);
    rf_put(&g->w.out, is_at_edge(g, is_input) ? "attribute " : "varying ");
    return true;
}

static inline void begin_modern_varying(rf_glsl *g, rf_ref variable, bool is_input)
{
    put_varying_layout(g, variable, is_input);
    if (!g->target.vulkan || !rf_glsl_has_only_location(g->w.m, variable))
        put_qualifiers(g, variable, RF_NONE, true, true, is_input);
    rf_put_block(&g->w.out, &"out in "[4 * (size_t)is_input], 4, 4U - is_input);
}

static RF_COLD void put_varying_dimensions(rf_glsl *g, rf_ref variable, rf_ref type)
{
    rf_writer *w = &g->w;
    bool per_vertex = rf_glsl_is_per_vertex(w->m, g->entry->model, variable);
    if (rf_is_array(w->m, rf_arg(w->m, type, 0)))
        rf_glsl_need(g, g->target.es && !g->target.vulkan ? RF_GLSL_DESKTOP : RF_GLSL_NESTED_ARRAYS,
                     variable);
    rf_put(&w->out, per_vertex ? "[]" : "");
    rf_put_dimensions(w, per_vertex ? rf_arg(w->m, type, 0) : type);
}

void rf_glsl_declare_varying(rf_glsl *g, rf_ref variable)
{
    rf_writer *w = &g->w;
    const rf_inst *inst = rf_at(w->m, variable);
    rf_ref type = rf_pointee(w->m, inst->type), element = rf_without_arrays(w->m, type);
    bool is_input = rf_storage(w->m, inst->type) == StorageClassInput;
    if (rf_op(w->m, element) == OpTypeStruct && rf_glsl_is_varying_block(w->m, element)) {
        declare_varying_block(g, variable, element, is_input);
        return;
    }
    if (!rf_glsl_is_legacy(g))
        begin_modern_varying(g, variable, is_input);
    else if (!begin_legacy_varying(g, variable, type, is_input))
        return;
    rf_glsl_put_precision(g, element, inst->flags);
    rf_put_declarator(w, element, name_varying(g, variable, is_input));
    if (type != element)
        put_varying_dimensions(g, variable, type);
    rf_put(&w->out, ";\n");
}
