/* Stage inputs: a struct for those with a location, and a parameter for each built-in. */
#include "base/bits.h"
#include "source/msl/writer.h"

/* A built-in is the attribute in `text`. With a `from`, that is an expression instead, in which #
 * is the built-in `from` and @ the mask of all lanes. A mask of lanes is 64 bits there. */
typedef struct metal_input {
    uint16_t built_in;
    uint8_t macos, ios;
    char type[7];
    uint8_t from;
    char text[42];
} metal_input;

enum { ATTRIBUTE, CONSTANT = UINT8_MAX, LANE = BuiltInSubgroupLocalInvocationId };

static const metal_input metal_inputs[] = {
    {BuiltInFragCoord, 20, 20, "float4", ATTRIBUTE, "position"},
    {BuiltInVertexIndex, 20, 20, "uint", ATTRIBUTE, "vertex_id"},
    {BuiltInVertexId, 20, 20, "uint", ATTRIBUTE, "vertex_id"},
    {BuiltInInstanceIndex, 20, 20, "uint", ATTRIBUTE, "instance_id"},
    {BuiltInInstanceId, 20, 20, "uint", ATTRIBUTE, "instance_id"},
    {BuiltInBaseVertex, 20, 20, "uint", ATTRIBUTE, "base_vertex"},
    {BuiltInBaseInstance, 20, 20, "uint", ATTRIBUTE, "base_instance"},
    {BuiltInGlobalInvocationId, 20, 20, "uint3", ATTRIBUTE, "thread_position_in_grid"},
    {BuiltInLocalInvocationId, 20, 20, "uint3", ATTRIBUTE, "thread_position_in_threadgroup"},
    {BuiltInLocalInvocationIndex, 20, 20, "uint", ATTRIBUTE, "thread_index_in_threadgroup"},
    {BuiltInInvocationId, 20, 20, "uint", ATTRIBUTE, "thread_index_in_threadgroup"},
    {BuiltInWorkgroupId, 20, 20, "uint3", ATTRIBUTE, "threadgroup_position_in_grid"},
    {BuiltInNumWorkgroups, 20, 20, "uint3", ATTRIBUTE, "threadgroups_per_grid"},
    {BuiltInWorkgroupSize, 20, 20, "uint3", ATTRIBUTE, "threads_per_threadgroup"},
    {BuiltInFrontFacing, 20, 20, "bool", ATTRIBUTE, "front_facing"},
    {BuiltInPointCoord, 20, 20, "float2", ATTRIBUTE, "point_coord"},
    {BuiltInSampleId, 20, 20, "uint", ATTRIBUTE, "sample_id"},
    {BuiltInSampleMask, 20, 20, "uint", ATTRIBUTE, "sample_mask"},
    {BuiltInSamplePosition, 20, 20, "float2", BuiltInSampleId, "get_sample_position(#)"},
    {BuiltInPrimitiveId, 22, 23, "uint", ATTRIBUTE, "primitive_id"},
    {BuiltInLayer, 20, 21, "uint", ATTRIBUTE, "render_target_array_index"},
    {BuiltInViewportIndex, 20, 21, "uint", ATTRIBUTE, "viewport_array_index"},
    {BuiltInViewIndex, 23, 22, "uint", ATTRIBUTE, "amplification_id"},
    {BuiltInBaryCoordKHR, 22, 23, "float3", ATTRIBUTE, "barycentric_coord, center_perspective"},
    {BuiltInBaryCoordNoPerspKHR, 22, 23, "float3", ATTRIBUTE,
     "barycentric_coord, center_no_perspective"},
    {BuiltInTessCoord, 20, 20, "float3", ATTRIBUTE, "position_in_patch"},
    {BuiltInSubgroupSize, 22, 22, "uint", ATTRIBUTE, "threads_per_simdgroup"},
    {BuiltInSubgroupLocalInvocationId, 22, 22, "uint", ATTRIBUTE, "thread_index_in_simdgroup"},
    {BuiltInSubgroupId, 20, 22, "uint", ATTRIBUTE, "simdgroup_index_in_threadgroup"},
    {BuiltInNumSubgroups, 20, 22, "uint", ATTRIBUTE, "simdgroups_per_threadgroup"},
    {BuiltInSubgroupEqMask, 22, 22, "uint4", LANE, "1ul << #"},
    {BuiltInSubgroupLtMask, 22, 22, "uint4", LANE, "(1ul << #) - 1"},
    {BuiltInSubgroupLeMask, 22, 22, "uint4", LANE, "(2ul << #) - 1"},
    {BuiltInSubgroupGeMask, 22, 22, "uint4", LANE, "@ & -(1ul << #)"},
    {BuiltInSubgroupGtMask, 22, 22, "uint4", LANE, "@ & -(2ul << #)"},
    /* Metal has one device, and shades every fragment. */
    {BuiltInDeviceIndex, 20, 20, "int", CONSTANT, "0"},
    {BuiltInShadingRateKHR, 20, 20, "int", CONSTANT, "0"},
    {BuiltInFragInvocationCountEXT, 20, 20, "int", CONSTANT, "1"},
    {BuiltInFragSizeEXT, 20, 20, "int2", CONSTANT, "int2(1)"},
};

/* In other stages or modes, or from the host. */
enum { PATCH_AS_GROUP, PATCH_AS_VERTEX, PLACE_IN_QUAD, MASK_AFTER_TESTS, DRAW_INDEX };
static const metal_input other_inputs[] = {
    {0, 20, 20, "uint", ATTRIBUTE, "threadgroup_position_in_grid"},
    {0, 20, 20, "uint", ATTRIBUTE, "patch_id"},
    {0, 20, 20, "float2", ATTRIBUTE, "position_in_patch"},
    {0, 23, 20, "uint", ATTRIBUTE, "sample_mask, post_depth_coverage"},
    {0, 20, 20, "uint", ATTRIBUTE, "buffer(29)"},
};

_Static_assert(RF_MSL_DRAW_INDEX_SLOT == 29, "other_inputs spells it out");

/* The row for a built-in, as the entry point's stage has it. */
static const metal_input *find_input(rf_msl *s, rf_ref at, uint32_t built_in)
{
    uint32_t model = s->entry->model;
    if (built_in == BuiltInPrimitiveId && model == ExecutionModelTessellationControl)
        return &other_inputs[PATCH_AS_GROUP];
    if (built_in == BuiltInPrimitiveId && model == ExecutionModelTessellationEvaluation)
        return &other_inputs[PATCH_AS_VERTEX];
    if (built_in == BuiltInTessCoord && rf_msl_has_quad_patches(s))
        return &other_inputs[PLACE_IN_QUAD];
    if (built_in == BuiltInSampleMask && rf_msl_has_mode(s, ExecutionModePostDepthCoverage))
        return &other_inputs[MASK_AFTER_TESTS];
    if (built_in == BuiltInFragCoord && (rf_msl_has_mode(s, ExecutionModeOriginLowerLeft) ||
                                         rf_msl_has_mode(s, ExecutionModePixelCenterInteger)))
        rf_refuse(s->m, at, "Metal counts positions from the upper left corner of the first pixel");
    if (built_in == BuiltInDrawIndex)
        return &other_inputs[DRAW_INDEX];
    bool is_of_lanes =
        built_in == BuiltInSubgroupSize || built_in == BuiltInSubgroupLocalInvocationId;
    bool is_vertex = model == ExecutionModelVertex || model == ExecutionModelTessellationEvaluation;
    bool is_missing = (is_of_lanes && is_vertex) || (built_in == BuiltInViewIndex && !is_vertex &&
                                                     model != ExecutionModelFragment);
    for (size_t i = 0; i < RF_COUNT(metal_inputs) && !is_missing; i++)
        if (metal_inputs[i].built_in == built_in)
            return &metal_inputs[i];
    rf_refuse(s->m, at, "MSL has no built-in input %s in this stage",
              rf_enumerant_name(KindBuiltIn, built_in));
}

/* The global for a parameter with an attribute. No attribute may be there twice. */
static uint32_t attribute_global(rf_msl *s, const metal_input *row, rf_ref at, const char *wish)
{
    rf_word attribute = {row->text, (uint32_t)strcspn(row->text, ",")};
    for (uint32_t i = RF_MSL_FIRST_VARIABLE + s->m->variables.count; i < s->globals.count; i++) {
        if (strncmp(s->globals.at[i].attribute, attribute.at, attribute.length + 1) != 0)
            continue;
        if (strcmp(s->globals.at[i].attribute, attribute.at) != 0)
            rf_refuse(s->m, at, "MSL has only one %.*s", (int)attribute.length, attribute.at);
        return i;
    }
    rf_msl_require(s, at, row->macos, row->ios, row->text);
    bool is_buffer = row == &other_inputs[DRAW_INDEX];
    const char *type = is_buffer ? "constant uint&" : row->type;
    rf_word name = rf_claim(&s->w.names, 0, wish,
                            is_buffer ? "draw_index" : RF_JOIN(s->w.arena, attribute).at);
    uint32_t index = s->globals.count++;
    s->globals.at[index] =
        (rf_msl_global){.name = name.at, .argument = name.at, .attribute = row->text};
    rf_msl_pass_as(s, index, type);
    rf_msl_add_parameter(s, RF_JOIN(s->w.arena, type, " ", name, " [[", row->text, "]]").at,
                         is_buffer ? "draw index" : NULL);
    return index;
}

static uint32_t built_in_global(rf_msl *s, uint32_t built_in)
{
    return attribute_global(s, find_input(s, s->entry->function, built_in), s->entry->function,
                            NULL);
}

const char *rf_msl_built_in(rf_msl *s, uint32_t built_in)
{
    return s->globals.at[built_in_global(s, built_in)].name;
}

static void carry_in(rf_msl *s, uint32_t global, uint32_t carrier)
{
    rf_msl_carry(s, global, carrier, rf_word_from(s->w.arena, s->globals.at[carrier].name));
}

static const char *computed_input(rf_msl *s, const metal_input *row)
{
    rf_text text = rf_new_text(&s->w);
    for (const char *c = row->text; *c; c++) {
        if (*c == '#')
            rf_put(&text, rf_msl_built_in(s, row->from));
        else if (*c == '@')
            rf_print(&text, "(~0ul >> (64 - %s))", rf_msl_built_in(s, BuiltInSubgroupSize));
        else
            rf_put_char(&text, *c);
    }
    return RF_MSL_STRING(s, row->from == LANE ? "uint4(as_type<uint2>(%s), 0, 0)" : "%s",
                         rf_text_string(&text));
}

static bool runs_for_each_sample(const rf_msl *s)
{
    if (!rf_has_capability(s->m, CapabilitySampleRateShading))
        return false;
    RF_EACH(const rf_msl_global, g, s->globals) {
        int64_t built_in =
            g->variable ? rf_decoration_value(s->m, g->variable, DecorationBuiltIn) : 0;
        if (g->used && g->variable &&
            (built_in == BuiltInSampleId || built_in == BuiltInSamplePosition ||
             rf_find_decoration(s->m, g->variable, DecorationSample)))
            return true;
    }
    return false;
}

uint32_t rf_msl_distance_count(const rf_msl *s, rf_ref type, uint32_t so_far)
{
    enum { MOST_DISTANCES = 8 };
    uint32_t count = rf_part_count(s->m, type);
    if (!count || count > MOST_DISTANCES - so_far)
        rf_refuse(s->m, type, "Metal has a constant number of clip and cull distances, at most %d",
                  MOST_DISTANCES);
    return count;
}

static void declare_distances(rf_msl *s, uint32_t global, rf_ref type, const char *kind,
                              rf_text *members)
{
    rf_text value = rf_new_text(&s->w);
    for (uint32_t i = 0, count = rf_msl_distance_count(s, type, 0); i < count; i++) {
        const char *name =
            rf_claim_member(&s->w.names, RF_MSL_IN_NAMES, RF_MSL_STRING(s, "%s%u", kind, i), kind);
        rf_print(members, "    float %s [[user(%s%u)]];\n", name, kind, i);
        rf_print(&value, "%sin.%s", i ? ", " : "{", name);
    }
    rf_put_char(&value, '}');
    rf_msl_declare_local(s, global, rf_text_string(&value));
}

static void declare_built_in(rf_msl *s, uint32_t global, uint32_t built_in, rf_text *members)
{
    rf_ref variable = s->globals.at[global].variable;
    rf_ref type = rf_held_by(s->m, variable);
    if (built_in == BuiltInClipDistance || built_in == BuiltInCullDistance) {
        declare_distances(s, global, type, built_in == BuiltInClipDistance ? "clip" : "cull",
                          members);
        return;
    }
    if (built_in == BuiltInHelperInvocation) { /* It changes while the shader runs. */
        rf_msl_require(s, variable, 23, 23, "simd_is_helper_thread");
        rf_msl_carry(s, global, RF_MSL_NO_GLOBAL, RF_WORD("simd_is_helper_thread()"));
        return;
    }
    const metal_input *row = find_input(s, variable, built_in);
    const char *type_name = rf_msl_type(s, type);
    bool moves = built_in == BuiltInFragCoord && runs_for_each_sample(s);
    bool is_exact = !strcmp(type_name, row->type) && !moves;
    rf_msl_require(s, variable, row->macos, row->ios, "this built-in");
    if (is_exact && row->from == ATTRIBUTE) {
        carry_in(s, global, attribute_global(s, row, variable, rf_msl_wish(s, variable)));
        return;
    }
    const char *value = row->from == ATTRIBUTE
                            ? s->globals.at[attribute_global(s, row, variable, NULL)].name
                            : computed_input(s, row);
    if (moves)
        value = RF_MSL_STRING(s, "%s + float4(get_sample_position(%s) - 0.5, 0.0, 0.0)", value,
                              rf_msl_built_in(s, BuiltInSampleId));
    else if (built_in == BuiltInTessCoord)
        value = RF_MSL_STRING(s, "float3(%s, 0.0)", value);
    else if (rf_is_array(s->m, type))
        value = RF_MSL_STRING(s, "{%s(%s)}", rf_msl_type(s, rf_arg(s->m, type, 0)), value);
    else if (!is_exact)
        value = RF_JOIN(s->w.arena, type_name, "(", value, ")").at;
    rf_msl_declare_local(s, global, value);
}

static void put_location(rf_msl *s, rf_text *text, rf_ref variable, const rf_decorated *is)
{
    enum { ATTRIBUTE_COUNT = 31, TRACKED_LOCATIONS = 128 };
    bool is_output = rf_storage_of(s->m, variable) == StorageClassOutput;
    bool is_color = is_output & (s->entry->model == ExecutionModelFragment);
    bool is_attribute = !is_output & (s->entry->model == ExecutionModelVertex);
    uint32_t location = is->location, part = (is_color ? is->index : is->component) & 3;
    if ((is_color & (location >= RF_MSL_COLOR_COUNT)) |
        (is_attribute & (location >= ATTRIBUTE_COUNT)))
        rf_refuse(s->m, variable, "Metal has only 31 vertex attributes and 8 colour attachments");
    if (location < TRACKED_LOCATIONS) {
        if (rf_bit(s->locations[is_output], 4 * location + part))
            rf_refuse(s->m, variable, "MSL needs a location of its own for each input and output");
        rf_set_bit(s->locations[is_output], 4 * location + part);
    }
    RF_PUT(text,
           is_color       ? RF_WORD(" [[color(")
           : is_attribute ? RF_WORD(" [[attribute(")
                          : RF_WORD(" [[user(locn"),
           location);
    if (part && !is_attribute)
        rf_print(text, is_color ? "), index(%u" : "_%u", is_color ? 1 : part);
    rf_put_char(text, ')');
}

void rf_msl_put_located(rf_msl *s, rf_text *text, rf_ref variable, rf_ref type, rf_word name,
                        const rf_decorated *is)
{
    if (rf_width(s->m, type) == 64)
        rf_refuse(s->m, variable, "MSL has no stage inputs or outputs of 64 bits");
    RF_PUT(text, "    ", rf_word_of(&s->w, type), " ", name);
    put_location(s, text, variable, is);
}

/* The two words of Metal's qualifier, such as "centroid_perspective". */
typedef struct interpolation {
    const char *where, *how;
} interpolation;

static interpolation interpolation_of(const rf_decorated *is)
{
    return (interpolation){rf_is_decorated(is, DecorationSample)     ? "sample"
                           : rf_is_decorated(is, DecorationCentroid) ? "centroid"
                                                                     : "center",
                           rf_is_decorated(is, DecorationNoPerspective) ? "no_perspective"
                                                                        : "perspective"};
}

/* Such a member has no value of its own, so a local holds the usual one. */
static void declare_interpolant(rf_msl *s, rf_ref variable, const char *name,
                                const rf_decorated *is, rf_text *members)
{
    interpolation usual = interpolation_of(is);
    rf_msl_require(s, variable, 23, 23, "interpolation functions");
    rf_print(members, "    interpolant<%s, interpolation::%s> %s",
             rf_msl_type(s, rf_held_by(s->m, variable)), usual.how, name);
    put_location(s, members, variable, is);
    rf_put(members, "]];\n");
    const char *sample = *usual.where == 's' ? rf_msl_built_in(s, BuiltInSampleId) : "";
    rf_msl_declare_local(
        s, rf_msl_index_of(s, variable),
        RF_MSL_STRING(s, "in.%s.interpolate_at_%s(%s)", name, usual.where, sample));
    rf_msl_global_of(s, variable)->attribute = RF_MSL_STRING(s, "in.%s", name);
}

static void declare_located(rf_msl *s, rf_ref variable, const rf_decorated *is, rf_text *members)
{
    const uint64_t unusual =
        RF_DECORATION_BIT(Sample) | RF_DECORATION_BIT(Centroid) | RF_DECORATION_BIT(NoPerspective);
    rf_module *m = s->m;
    rf_ref type = rf_held_by(m, variable);
    rf_word name = rf_claim(&s->w.names, RF_MSL_IN_NAMES, rf_msl_wish(s, variable), "value");
    bool is_varying = s->entry->model == ExecutionModelFragment;
    bool is_flat = is_varying && (rf_is_decorated(is, DecorationFlat) || !rf_is_float(m, type));
    if (!is_varying && s->entry->model != ExecutionModelVertex)
        rf_refuse(m, variable, "this stage has no inputs but built-ins");
    if (rf_is_per_vertex(m, variable, is))
        rf_refuse(m, variable, "MSL cannot read an input at single vertices");
    if (s->survey.uses[variable] & RF_USE_INTERPOLATE && !is_flat) {
        declare_interpolant(s, variable, name.at, is, members);
        return;
    }
    rf_msl_put_located(s, members, variable, type, name, is);
    if (is_flat)
        rf_put(members, ", flat");
    else if (is->kinds & unusual && is_varying)
        rf_print(members, ", %s_%s", interpolation_of(is).where, interpolation_of(is).how);
    rf_put(members, "]];\n");
    rf_msl_carry(s, rf_msl_index_of(s, variable), RF_MSL_IN, RF_JOIN(s->w.arena, "in.", name));
}

const char *rf_msl_spell_interpolation(rf_msl *s, rf_ref ref)
{
    rf_module *m = s->m;
    rf_ref pointer = rf_arg(m, ref, 0), root = rf_pointer_root(m, pointer);
    if (root > 0 || rf_storage_of(m, root) != StorageClassInput ||
        rf_find_decoration(m, root, DecorationBuiltIn))
        rf_refuse(m, ref, "MSL interpolates only an input with a location and constant indices");
    if (!rf_msl_global_of(s, root)->attribute) /* It is flat. */
        return "$p0";
    rf_ref index = pointer == root ? RF_NONE : rf_arg(m, pointer, 1);
    if (index && (rf_arg(m, pointer, 0) != root || !rf_is_scalar_constant(m, index)))
        rf_refuse(m, ref, "MSL interpolates only a component with a constant index");
    /* Metal's offsets start at the pixel's corner, and stop one sixteenth short of the other. */
    const char *call = rf_op(m, ref) == OpGlslInterpolateAtCentroid ? "centroid()"
                       : rf_op(m, ref) == OpGlslInterpolateAtSample
                           ? "sample($U1)"
                           : "offset(min(float2($1) + 0.5, 0.9375))";
    const char *whole =
        RF_MSL_STRING(s, "%s.interpolate_at_%s", rf_msl_global_of(s, root)->attribute, call);
    return index ? RF_MSL_STRING(s, "%s[%u]", whole, (uint32_t)rf_bits(m, index)) : whole;
}

void rf_msl_declare_inputs(rf_msl *s)
{
    static const uint16_t implied[][2] = {{RF_MSL_FRAG_COORD, BuiltInFragCoord},
                                          {RF_MSL_LANE, BuiltInSubgroupLocalInvocationId},
                                          {RF_MSL_LANE_COUNT, BuiltInSubgroupSize}};
    rf_text members = rf_new_lines(&s->w);
    rf_msl_global *in = &s->globals.at[RF_MSL_IN];
    in->name = in->argument = "in";
    RF_EACH(const rf_ref, variable, s->variables.inputs) {
        if (!rf_msl_global_of(s, *variable)->used)
            continue;
        rf_decorated is;
        rf_read_decorations(&is, rf_at(s->m, *variable)->decorations);
        if (rf_is_decorated(&is, DecorationBuiltIn))
            declare_built_in(s, rf_msl_index_of(s, *variable), is.built_in, &members);
        else
            declare_located(s, *variable, &is, &members);
    }
    for (size_t i = 0; s->all_added_needs && i < RF_COUNT(implied); i++)
        if (s->globals.at[implied[i][0]].used)
            carry_in(s, implied[i][0], built_in_global(s, implied[i][1]));
    in->used = members.count;
    if (!in->used)
        return;
    rf_msl_declare_members(s, RF_WORD("Inputs"), &members);
    rf_msl_pass_as(s, RF_MSL_IN, "thread Inputs&");
}
