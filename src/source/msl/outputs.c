/* Stage outputs: the members of the struct that the entry point returns. */
#include "source/msl/writer.h"

typedef struct metal_output {
    uint16_t built_in;
    uint8_t macos, ios;
    char type[7];
    char attribute[26];
} metal_output;

static const metal_output metal_outputs[] = {
    {BuiltInPosition, 20, 20, "float4", "position"},
    {BuiltInPointSize, 20, 20, "float", "point_size"},
    {BuiltInLayer, 20, 21, "uint", "render_target_array_index"},
    {BuiltInViewportIndex, 20, 21, "uint", "viewport_array_index"},
    {BuiltInFragDepth, 20, 20, "float", "depth"},
    {BuiltInSampleMask, 20, 20, "uint", "sample_mask"},
    {BuiltInFragStencilRefEXT, 21, 21, "uint", "stencil"},
    {BuiltInPrimitiveId, 30, 30, "uint", "primitive_id"},
    {BuiltInCullPrimitiveEXT, 30, 30, "bool", "primitive_culled"},
};

void rf_msl_declare_members(rf_msl *s, const char *name, rf_text *members)
{
    rf_declaration_mark mark = rf_begin_declaration(&s->w);
    rf_print(&s->w.out, "struct %s {\n%s};\n", name, rf_text_string(members));
    rf_end_declaration(&s->w, mark);
}

static const metal_output *find_output(const rf_msl *s, rf_ref variable, uint32_t built_in)
{
    for (size_t i = 0; i < RF_COUNT(metal_outputs); i++)
        if (metal_outputs[i].built_in == built_in)
            return &metal_outputs[i];
    rf_refuse(s->m, variable, "MSL has no built-in output %s",
              rf_enumerant_name(KindBuiltIn, built_in));
}

static const char *output_member(rf_msl *s, const char *wish, const char *fallback)
{
    return rf_claim_member(&s->w.names, RF_MSL_OUT_NAMES, wish, fallback);
}

/* The rasteriser takes an array, but a fragment function can read only single values.
 * Metal cannot cull, but clips just as much by a distance that is either huge or barely negative:
 * a primitive is gone if every vertex has the second, and otherwise loses nothing. */
static void add_distances(rf_msl *s, rf_msl_outputs *outputs, rf_ref type, const char *source,
                          bool culls)
{
    const char *kind = culls ? "cull" : "clip", *object = outputs->object;
    uint32_t count = rf_msl_distance_count(s, type, outputs->distances);
    for (uint32_t i = 0; i < count; i++) {
        const char *name = output_member(s, RF_MSL_STRING(s, "%s%u", kind, i), kind);
        rf_print(&outputs->members, "    float %s [[user(%s%u)]];\n", name, kind, i);
        rf_print(outputs->copies, "%s.%s = %s[%u];\n%s._distances[%u] = %s[%u]%s;\n", object, name,
                 source, i, object, outputs->distances++, source, i,
                 culls ? " < 0.0 ? -1e-15 : 1e15" : "");
    }
}

void rf_msl_finish_outputs(rf_msl *s, rf_msl_outputs *outputs, const char *name)
{
    if (!outputs->has_position && s->entry->model != ExecutionModelFragment)
        rf_print(&outputs->members, "    float4 %s [[position]];\n",
                 output_member(s, NULL, "position"));
    if (outputs->distances)
        rf_print(&outputs->members, "    float _distances [[clip_distance]] [%u];\n",
                 outputs->distances);
    rf_msl_declare_members(s, name, &outputs->members);
}

static const char *built_in_attribute(rf_msl *s, rf_ref variable, const metal_output *row,
                                      const rf_decoration *decorations)
{
    rf_msl_require(s, variable, row->macos, row->ios, row->attribute);
    if (row->built_in == BuiltInPosition && rf_find_in(decorations, DecorationInvariant)) {
        rf_msl_require(s, variable, 21, 21, "an invariant position");
        return "position, invariant";
    }
    if (row->built_in != BuiltInFragDepth)
        return row->attribute;
    return rf_msl_has_mode(s, ExecutionModeDepthGreater) ? "depth(greater)"
           : rf_msl_has_mode(s, ExecutionModeDepthLess)  ? "depth(less)"
                                                         : "depth(any)";
}

/* Metal wants at least as many components as the attachment has, and SPIR-V does not. */
static rf_ref member_type(rf_msl *s, rf_ref type)
{
    bool is_color = s->entry->model == ExecutionModelFragment;
    return is_color ? rf_vector_type(s->m, rf_scalar_of(s->m, type), 4) : type;
}

/* Whether writing it changes nothing: Metal shades every fragment, and an early test is over. */
static bool is_without_effect(const rf_msl *s, int64_t built_in)
{
    return built_in == BuiltInPrimitiveShadingRateKHR ||
           ((built_in == BuiltInFragDepth || built_in == BuiltInFragStencilRefEXT) &&
            rf_msl_has_mode(s, ExecutionModeEarlyFragmentTests));
}

const char *rf_msl_add_output(rf_msl *s, rf_msl_outputs *outputs, rf_ref variable, rf_ref type,
                              const char *wish, const rf_decoration *decorations,
                              const char *source)
{
    const rf_decoration *built_in = rf_find_in(decorations, DecorationBuiltIn);
    if (built_in && is_without_effect(s, built_in->operands[0]))
        return NULL;
    if (built_in && (built_in->operands[0] == BuiltInClipDistance ||
                     built_in->operands[0] == BuiltInCullDistance)) {
        add_distances(s, outputs, type, source, built_in->operands[0] == BuiltInCullDistance);
        return NULL;
    }
    const metal_output *row = built_in ? find_output(s, variable, built_in->operands[0]) : NULL;
    const char *attribute = row ? built_in_attribute(s, variable, row, decorations)
                                : rf_msl_location(s, variable, type, decorations);
    const char *name = output_member(s, wish, row ? row->attribute : "value");
    outputs->has_position |= row && row->built_in == BuiltInPosition;
    rf_print(&outputs->members, "    %s %s [[%s]];\n",
             row ? row->type : rf_msl_type(s, member_type(s, type)), name, attribute);
    static const char swizzles[][5] = {".x", ".xy", ".xyz"};
    bool is_widened = !row && member_type(s, type) != type;
    if (source)
        rf_print(outputs->copies, "%s.%s%s = %s%s;\n", outputs->object, name,
                 is_widened ? swizzles[rf_components(s->m, type) - 1] : "", source,
                 rf_is_array(s->m, type) ? "[0]" : "");
    return name;
}

/* Whether the code can write straight into the struct. */
static bool is_plain_member(rf_msl *s, rf_ref variable, rf_ref type)
{
    int64_t built_in = rf_decoration_value(s->m, variable, DecorationBuiltIn);
    return built_in == RF_ABSENT ? member_type(s, type) == type
                                 : (!rf_is_array(s->m, type) && !is_without_effect(s, built_in) &&
                                    !strcmp(find_output(s, variable, (uint32_t)built_in)->type,
                                            rf_msl_type(s, type)));
}

static void declare_output(rf_msl *s, rf_msl_outputs *outputs, uint32_t global, rf_text *initial)
{
    rf_msl_global *g = &s->globals.at[global];
    const rf_inst *variable = rf_at(s->m, g->variable);
    rf_ref type = rf_pointee(s->m, variable->type);
    const char *value = rf_msl_initial_value(s, g->variable);
    if (!is_plain_member(s, g->variable, type)) {
        rf_msl_declare_local(s, global, value ? value : "{}");
        rf_msl_add_output(s, outputs, g->variable, type, variable->name, variable->decorations,
                          g->name);
        return;
    }
    const char *name = rf_msl_add_output(s, outputs, g->variable, type, variable->name,
                                         variable->decorations, NULL);
    g->carrier = RF_MSL_OUT;
    g->name = RF_MSL_STRING(s, "%s.%s", outputs->object, name);
    rf_set_text(&s->w, g->variable, g->name);
    if (value)
        rf_print(initial, "%s = %s;\n", g->name, value);
}

void rf_msl_declare_outputs(rf_msl *s)
{
    rf_msl_outputs outputs = {"out", rf_msl_new_lines(s), &s->epilogue};
    rf_text initial = {.arena = s->w.arena};
    for (uint32_t i = RF_MSL_FIRST_VARIABLE; i < RF_MSL_FIRST_VARIABLE + s->m->variables.count; i++)
        if (s->globals.at[i].used &&
            rf_storage(s->m, rf_type_of(s->m, s->globals.at[i].variable)) == StorageClassOutput)
            declare_output(s, &outputs, i, &initial);
    if (!outputs.members.count)
        return;
    if (rf_msl_has_threadgroups(s))
        rf_refuse(s->m, s->entry->function, "this stage has no outputs");
    s->result_type = "Outputs";
    s->globals.at[RF_MSL_OUT].name = s->globals.at[RF_MSL_OUT].argument = "out";
    rf_msl_finish_outputs(s, &outputs, "Outputs");
    rf_put(&s->prologue, "Outputs out = {};\n");
    if (initial.count)
        rf_put(&s->prologue, rf_text_string(&initial));
    rf_msl_pass_as(s, RF_MSL_OUT, "thread Outputs&");
}
