/* Stage outputs: the members of the struct that the entry point returns. */
#include "source/msl/writer.h"

typedef struct metal_output {
    uint16_t built_in;
    uint8_t macos, ios;
    int8_t scalar; /* Its type, with `count` components. */
    uint8_t count;
    char attribute[26];
} metal_output;

static const metal_output metal_outputs[] = {
    {BuiltInPosition, 20, 20, RF_F32, 4, "position"},
    {BuiltInPointSize, 20, 20, RF_F32, 1, "point_size"},
    {BuiltInLayer, 20, 21, RF_U32, 1, "render_target_array_index"},
    {BuiltInViewportIndex, 20, 21, RF_U32, 1, "viewport_array_index"},
    {BuiltInFragDepth, 20, 20, RF_F32, 1, "depth"},
    {BuiltInSampleMask, 20, 20, RF_U32, 1, "sample_mask"},
    {BuiltInFragStencilRefEXT, 21, 21, RF_U32, 1, "stencil"},
    {BuiltInPrimitiveId, 30, 30, RF_U32, 1, "primitive_id"},
    {BuiltInCullPrimitiveEXT, 30, 30, RF_BOOL, 1, "primitive_culled"},
};

void rf_msl_declare_members(rf_msl *s, rf_word name, rf_text *members)
{
    rf_declaration_mark mark = rf_begin_declaration(&s->w);
    RF_PUT(&s->w.out, "struct ", name, " {\n");
    rf_put_bytes(&s->w.out, members->at, members->count);
    rf_put(&s->w.out, "};\n");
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

static rf_word output_member(rf_msl *s, const char *wish, const char *fallback)
{
    return rf_claim(&s->w.names, RF_MSL_OUT_NAMES, wish, fallback);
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
        const char *name = output_member(s, RF_MSL_STRING(s, "%s%u", kind, i), kind).at;
        rf_print(&outputs->members, "    float %s [[user(%s%u)]];\n", name, kind, i);
        rf_print(outputs->copies, "%s.%s = %s[%u];\n%s._distances[%u] = %s[%u]%s;\n", object, name,
                 source, i, object, outputs->distances++, source, i,
                 culls ? " < 0.0 ? -1e-15 : 1e15" : "");
    }
}

void rf_msl_finish_outputs(rf_msl *s, rf_msl_outputs *outputs, rf_word name)
{
    if (!outputs->has_position && s->entry->model != ExecutionModelFragment)
        rf_print(&outputs->members, "    float4 %s [[position]];\n",
                 output_member(s, NULL, "position").at);
    if (outputs->distances)
        rf_print(&outputs->members, "    float _distances [[clip_distance]] [%u];\n",
                 outputs->distances);
    rf_msl_declare_members(s, name, &outputs->members);
}

static const char *built_in_attribute(rf_msl *s, rf_ref variable, const metal_output *row,
                                      const rf_decorated *is)
{
    rf_msl_require(s, variable, row->macos, row->ios, row->attribute);
    if (row->built_in == BuiltInPosition && rf_is_decorated(is, DecorationInvariant)) {
        rf_msl_require(s, variable, 21, 21, "an invariant position");
        return "position, invariant";
    }
    if (row->built_in != BuiltInFragDepth)
        return row->attribute;
    return rf_msl_has_mode(s, ExecutionModeDepthGreater) ? "depth(greater)"
           : rf_msl_has_mode(s, ExecutionModeDepthLess)  ? "depth(less)"
                                                         : "depth(any)";
}

static bool has_type_of_row(const rf_module *m, rf_ref type, const metal_output *row)
{
    return rf_scalar_of(m, type) == row->scalar && rf_components(m, type) == row->count;
}

/* Metal wants at least as many components as the attachment has, and SPIR-V does not. */
static bool is_widened(const rf_msl *s, rf_ref type)
{
    return s->entry->model == ExecutionModelFragment && rf_components(s->m, type) != 4;
}

/* Whether writing it changes nothing: Metal shades every fragment, and an early test is over. */
static bool is_without_effect(const rf_msl *s, uint32_t built_in)
{
    return built_in == BuiltInPrimitiveShadingRateKHR ||
           ((built_in == BuiltInFragDepth || built_in == BuiltInFragStencilRefEXT) &&
            rf_msl_has_mode(s, ExecutionModeEarlyFragmentTests));
}

static rf_word add_built_in(rf_msl *s, rf_msl_outputs *outputs, rf_ref variable, rf_ref type,
                            const char *wish, const rf_decorated *is)
{
    const metal_output *row = find_output(s, variable, is->built_in);
    const char *attribute = built_in_attribute(s, variable, row, is);
    rf_word name = output_member(s, wish, row->attribute);
    outputs->has_position |= is->built_in == BuiltInPosition;
    type = has_type_of_row(s->m, type, row) ? type : rf_vector_type(s->m, row->scalar, row->count);
    RF_PUT(&outputs->members, "    ", rf_word_of(&s->w, type), " ", name, " [[", attribute,
           "]];\n");
    return name;
}

static rf_word add_located(rf_msl *s, rf_msl_outputs *outputs, rf_ref variable, rf_ref type,
                           const char *wish, const rf_decorated *is)
{
    rf_word name = output_member(s, wish, "value");
    rf_ref held = is_widened(s, type) ? rf_vector_type(s->m, rf_scalar_of(s->m, type), 4) : type;
    rf_msl_put_located(s, &outputs->members, variable, held, name, is);
    rf_put(&outputs->members, "]];\n");
    return name;
}

rf_word rf_msl_add_output(rf_msl *s, rf_msl_outputs *outputs, rf_ref variable, rf_ref type,
                          const char *wish, const rf_decorated *is, const char *source)
{
    static const char swizzles[][5] = {".x", ".xy", ".xyz"};
    bool is_built_in = rf_is_decorated(is, DecorationBuiltIn);
    if (is_without_effect(s, is->built_in))
        return (rf_word){0};
    if (is->built_in == BuiltInClipDistance || is->built_in == BuiltInCullDistance) {
        add_distances(s, outputs, type, source, is->built_in == BuiltInCullDistance);
        return (rf_word){0};
    }
    rf_word name = is_built_in ? add_built_in(s, outputs, variable, type, wish, is)
                               : add_located(s, outputs, variable, type, wish, is);
    if (source)
        rf_print(outputs->copies, "%s.%s%s = %s%s;\n", outputs->object, name.at,
                 !is_built_in && is_widened(s, type) ? swizzles[rf_components(s->m, type) - 1] : "",
                 source, rf_is_array(s->m, type) ? "[0]" : "");
    return name;
}

/* Whether the code can write straight into the struct. */
static bool is_plain_member(rf_msl *s, rf_ref variable, rf_ref type, const rf_decorated *is)
{
    if (!rf_is_decorated(is, DecorationBuiltIn))
        return !is_widened(s, type);
    return !rf_is_array(s->m, type) && !is_without_effect(s, is->built_in) &&
           has_type_of_row(s->m, type, find_output(s, variable, is->built_in));
}

static void declare_output(rf_msl *s, rf_msl_outputs *outputs, rf_ref variable, rf_text *initial)
{
    uint32_t global = rf_msl_index_of(s, variable);
    rf_ref type = rf_held_by(s->m, variable);
    const char *value = rf_msl_initial_value(s, variable), *wish = rf_msl_wish(s, variable);
    rf_decorated is;
    rf_read_decorations(&is, rf_at(s->m, variable)->decorations);
    bool is_plain = is_plain_member(s, variable, type, &is);
    if (!is_plain)
        rf_msl_declare_local(s, global, value ? value : "{}");
    rf_word name =
        rf_msl_add_output(s, outputs, variable, type, wish, &is, s->globals.at[global].name);
    if (!is_plain)
        return;
    rf_msl_carry(s, global, RF_MSL_OUT, RF_JOIN(s->w.arena, "out.", name));
    if (value)
        rf_print(initial, "out.%s = %s;\n", name.at, value);
}

void rf_msl_declare_outputs(rf_msl *s)
{
    rf_msl_outputs outputs = {"out", rf_new_lines(&s->w), &s->epilogue};
    rf_text initial = {.arena = s->w.arena};
    RF_EACH(const rf_ref, variable, s->variables.outputs)
        if (rf_msl_global_of(s, *variable)->used)
            declare_output(s, &outputs, *variable, &initial);
    if (!outputs.members.count)
        return;
    if (rf_msl_has_threadgroups(s))
        rf_refuse(s->m, s->entry->function, "this stage has no outputs");

    s->globals.at[RF_MSL_OUT].name = s->globals.at[RF_MSL_OUT].argument = "out";
    rf_msl_finish_outputs(s, &outputs, RF_WORD("Outputs"));
    rf_put(&s->prologue, "Outputs out = {};\n");
    if (initial.count)
        rf_put(&s->prologue, rf_text_string(&initial));
    rf_msl_pass_as(s, RF_MSL_OUT, "thread Outputs&");
}
