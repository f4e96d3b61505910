/* An entry point's inputs and outputs: their attributes, and the types that WGSL gives them. */
#include "base/sort.h"
#include "source/wgsl/writer.h"

enum { VERTEX_IN = 1, VERTEX_OUT = 2, FRAGMENT_IN = 4, FRAGMENT_OUT = 8, COMPUTE_IN = 16 };
enum { SUBGROUPS = RF_WGSL_ENABLE_SUBGROUPS };

typedef struct built_in_row {
    uint8_t built_in, sides;
    uint8_t components; /* Of an unsigned integer. Zero if SPIR-V's type is WGSL's. */
    char name[23];
    uint8_t needs;
} built_in_row;

static const built_in_row wgsl_built_ins[] = {
    {BuiltInPosition, VERTEX_OUT, 0, "position"},
    {BuiltInFragCoord, FRAGMENT_IN, 0, "position"},
    {BuiltInVertexIndex, VERTEX_IN, 1, "vertex_index"},
    {BuiltInInstanceIndex, VERTEX_IN, 1, "instance_index"},
    {BuiltInGlobalInvocationId, COMPUTE_IN, 3, "global_invocation_id"},
    {BuiltInLocalInvocationId, COMPUTE_IN, 3, "local_invocation_id"},
    {BuiltInLocalInvocationIndex, COMPUTE_IN, 1, "local_invocation_index"},
    {BuiltInWorkgroupId, COMPUTE_IN, 3, "workgroup_id"},
    {BuiltInNumWorkgroups, COMPUTE_IN, 3, "num_workgroups"},
    {BuiltInFrontFacing, FRAGMENT_IN, 0, "front_facing"},
    {BuiltInFragDepth, FRAGMENT_OUT, 0, "frag_depth"},
    {BuiltInSampleId, FRAGMENT_IN, 1, "sample_index"},
    {BuiltInSampleMask, FRAGMENT_IN | FRAGMENT_OUT, 1, "sample_mask"},
    {BuiltInClipDistance, VERTEX_OUT, 0, "clip_distances", RF_WGSL_ENABLE_CLIP_DISTANCES},
    {BuiltInPrimitiveId, FRAGMENT_IN, 1, "primitive_index", RF_WGSL_ENABLE_PRIMITIVE_INDEX},
    {BuiltInSubgroupSize, FRAGMENT_IN | COMPUTE_IN, 1, "subgroup_size", SUBGROUPS},
    {BuiltInSubgroupLocalInvocationId, FRAGMENT_IN | COMPUTE_IN, 1, "subgroup_invocation_id",
     SUBGROUPS},
    {BuiltInSubgroupId, COMPUTE_IN, 1, "subgroup_id", SUBGROUPS},
    {BuiltInNumSubgroups, COMPUTE_IN, 1, "num_subgroups", SUBGROUPS},
};

static const built_in_row *find_built_in(int64_t built_in)
{
    for (uint32_t i = 0; built_in != RF_ABSENT && i < RF_COUNT(wgsl_built_ins); i++)
        if (wgsl_built_ins[i].built_in == built_in)
            return &wgsl_built_ins[i];
    return NULL;
}

const char *rf_wgsl_varying_wish(const rf_module *m, rf_ref variable)
{
    const char *name = rf_at(m, variable)->name;
    if (name && *name && strncmp(name, "gl_", 3) != 0)
        return name;
    int64_t built_in = rf_decoration_value(m, variable, DecorationBuiltIn);
    if (built_in == BuiltInPointSize)
        return "point_size";
    return find_built_in(built_in) ? find_built_in(built_in)->name : name;
}

bool rf_wgsl_is_private_output(rf_wgsl_writer *s, rf_ref variable)
{
    int64_t built_in = rf_decoration_value(s->m, variable, DecorationBuiltIn);
    if (built_in == BuiltInSampleMask &&
        (rf_wgsl_has(s, variable, RF_USE_WHOLE) || rf_at(s->m, variable)->count > 1 ||
         rf_without_arrays(s->m, rf_held_by(s->m, variable)) != RF_U32))
        return true;
    return rf_wgsl_has(s, variable, built_in == BuiltInPointSize ? RF_USE_ANY : RF_USE_IN_HELPER);
}

bool rf_wgsl_is_bare_mask(rf_wgsl_writer *s, rf_ref pointer)
{
    return pointer < 0 && rf_storage_of(s->m, pointer) == StorageClassOutput &&
           rf_decoration_value(s->m, pointer, DecorationBuiltIn) == BuiltInSampleMask &&
           !rf_wgsl_is_private_output(s, pointer);
}

static const char *interpolation(const rf_module *m, rf_ref variable)
{
    static const char forms[][3][38] = {
        {"", " @interpolate(perspective, centroid)", " @interpolate(perspective, sample)"},
        {" @interpolate(linear)", " @interpolate(linear, centroid)",
         " @interpolate(linear, sample)"}};
    bool is_linear = false, is_flat = rf_is_int(m, rf_held_by(m, variable));
    uint32_t sampling = 0;
    for (const rf_decoration *d = rf_at(m, variable)->decorations; d; d = d->next) {
        if (d->kind == DecorationPerVertexKHR || d->kind == DecorationExplicitInterpAMD)
            rf_refuse(m, variable, "WGSL has no inputs for each vertex");
        is_flat |= d->kind == DecorationFlat;
        is_linear |= d->kind == DecorationNoPerspective;
        sampling =
            d->kind == DecorationSample ? 2 : RF_MAX(sampling, d->kind == DecorationCentroid);
    }
    return is_flat ? " @interpolate(flat)" : forms[is_linear][sampling];
}

static const char *location_attributes(rf_wgsl_writer *s, rf_ref variable, bool has_two_sources)
{
    rf_module *m = s->m;
    int64_t location = rf_decoration_value(m, variable, DecorationLocation);
    bool is_output = rf_storage_of(m, variable) == StorageClassOutput;
    if (location == RF_ABSENT || s->entry->model == ExecutionModelGLCompute)
        rf_refuse(m, variable, "a stage input or output of WGSL needs a location");
    const char *more = "";
    if (is_output == (s->entry->model == ExecutionModelVertex))
        more = interpolation(m, variable);
    else if (is_output && has_two_sources)
        more = rf_decoration_value(m, variable, DecorationIndex) == 1 ? " @blend_src(1)"
                                                                      : " @blend_src(0)";
    return RF_WGSL_STRING(s, "@location(%u)%s", (uint32_t)location, more);
}

/* False for one that is left out. */
static bool describe_built_in(rf_wgsl_writer *s, int64_t built_in, rf_wgsl_varying *varying)
{
    rf_module *m = s->m;
    rf_ref variable = varying->variable;
    const built_in_row *row = find_built_in(built_in);
    bool is_used = rf_wgsl_record_of(s, variable)->variable.last_user == s->entry->function ||
                   rf_at(m, variable)->count > 1;
    bool is_input = rf_storage_of(m, variable) == StorageClassInput;
    uint32_t side = s->entry->model == ExecutionModelVertex     ? VERTEX_IN
                    : s->entry->model == ExecutionModelFragment ? FRAGMENT_IN
                                                                : COMPUTE_IN;
    if (row && !(row->sides & side << !is_input))
        row = NULL;
    if (!row && is_used && built_in != BuiltInPointSize)
        rf_refuse(m, variable, "WGSL has no %s %s in this stage",
                  rf_enumerant_name(KindBuiltIn, (uint32_t)built_in),
                  is_input ? "input" : "output");
    bool matters = built_in == BuiltInPosition || built_in == BuiltInSampleId ||
                   (is_input && s->target.keeps_interface);
    if (!row || !(is_used || matters))
        return false;
    s->needs |= row->needs;
    bool is_invariant =
        built_in == BuiltInPosition && rf_find_decoration(m, variable, DecorationInvariant);
    varying->attributes =
        RF_WGSL_STRING(s, "@builtin(%s)%s", row->name, is_invariant ? " @invariant" : "");
    if (row->components)
        varying->type = rf_vector_type(m, RF_U32, row->components);
    return true;
}

static void add_varying(rf_wgsl_writer *s, rf_ref variable, bool has_two_sources)
{
    rf_module *m = s->m;
    rf_wgsl_varying varying = {variable, rf_held_by(m, variable)};
    int64_t built_in = rf_decoration_value(m, variable, DecorationBuiltIn);
    if (built_in == RF_ABSENT)
        varying.attributes = location_attributes(s, variable, has_two_sources);
    else if (!describe_built_in(s, built_in, &varying))
        return;
    rf_wgsl_varyings *side =
        rf_storage_of(m, variable) == StorageClassInput ? &s->inputs : &s->outputs;
    RF_PUSH(s->w.arena, *side, varying);
}

static bool is_varying(const rf_module *m, rf_ref variable)
{
    uint32_t storage = rf_storage_of(m, variable);
    return storage == StorageClassInput || storage == StorageClassOutput;
}

/* Built-ins come first, and then locations in their order. */
static rf_keyed keyed_varying(const rf_module *m, rf_ref variable)
{
    int64_t location = rf_decoration_value(m, variable, DecorationLocation);
    if (location == RF_ABSENT)
        return (rf_keyed){(uint32_t)rf_decoration_value(m, variable, DecorationBuiltIn), variable};
    bool is_second = rf_decoration_value(m, variable, DecorationIndex) == 1;
    return (rf_keyed){(uint64_t)1 << 34 | (uint64_t)location << 1 | is_second, variable};
}

void rf_wgsl_find_varyings(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    rf_ref function = s->entry->function;
    rf_refs used = rf_reached_variables(&s->survey, function);
    rf_keyed *sorted = RF_NEW_RAW(s->w.arena, rf_keyed, used.count + s->entry->interface.count);
    uint32_t count = 0;
    bool has_two_sources = false, has_position = false;
    RF_EACH(const rf_ref, variable, used) {
        rf_wgsl_record_of(s, *variable)->variable.last_user = function;
        if (is_varying(m, *variable))
            sorted[count++] = keyed_varying(m, *variable);
    }
    RF_EACH(const rf_ref, variable, s->entry->interface)
        if (is_varying(m, *variable) &&
            rf_wgsl_record_of(s, *variable)->variable.last_user != function)
            sorted[count++] = keyed_varying(m, *variable);
    rf_sort(s->w.arena, sorted, count);
    for (uint32_t i = 0; i < count; i++) {
        has_two_sources |= sorted[i].key >> 34 && sorted[i].key & 1;
        has_position |= sorted[i].key == BuiltInPosition;
    }
    s->needs |= has_two_sources ? RF_WGSL_ENABLE_DUAL_SOURCE : 0;
    s->inputs.count = s->outputs.count = 0;
    if (s->entry->model == ExecutionModelVertex && !has_position)
        RF_PUSH(s->w.arena, s->outputs,
                (rf_wgsl_varying){RF_NONE, rf_vector_type(m, RF_F32, 4), "@builtin(position)"});
    for (uint32_t i = 0; i < count; i++)
        if (!i || sorted[i].item != sorted[i - 1].item)
            add_varying(s, sorted[i].item, has_two_sources);
}
