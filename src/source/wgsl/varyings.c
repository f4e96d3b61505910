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
    if (name && *name && !rf_has_opengl_prefix(name))
        return name;
    int64_t built_in = rf_decoration_value(m, variable, DecorationBuiltIn);
    if (built_in == BuiltInPointSize)
        return "point_size";
    return find_built_in(built_in) ? find_built_in(built_in)->name : name;
}

bool rf_wgsl_is_private_output(rf_wgsl_writer *s, rf_ref variable)
{
    if (rf_op(s->m, rf_held_by(s->m, variable)) == OpTypeVector)
        return s->survey.uses[variable] & RF_USE_IN_HELPER;
    int64_t built_in = rf_decoration_value(s->m, variable, DecorationBuiltIn);
    if (built_in == BuiltInSampleMask &&
        (rf_wgsl_has(s, variable, RF_USE_WHOLE) || rf_at(s->m, variable)->count > 1 ||
         rf_without_arrays(s->m, rf_held_by(s->m, variable)) != RF_U32))
        return true;
    return rf_wgsl_has(s, variable, built_in == BuiltInPointSize ? RF_USE_ANY : RF_USE_IN_HELPER);
}

bool rf_wgsl_is_bare_mask(rf_wgsl_writer *s, rf_ref pointer)
{
    if (pointer > 0 || rf_decoration_value(s->m, pointer, DecorationBuiltIn) != BuiltInSampleMask)
        return false;
    return rf_storage_of(s->m, pointer) == StorageClassOutput
               ? !rf_wgsl_is_private_output(s, pointer)
               : !rf_wgsl_has(s, pointer, RF_USE_WHOLE | RF_USE_IN_HELPER);
}

static const char *interpolation(const rf_module *m, rf_ref variable, const rf_decorated *is)
{
    static const char forms[][3][38] = {
        {"", " @interpolate(perspective, centroid)", " @interpolate(perspective, sample)"},
        {" @interpolate(linear)", " @interpolate(linear, centroid)",
         " @interpolate(linear, sample)"}};
    if (rf_is_per_vertex(m, variable, is))
        rf_refuse(m, variable, "WGSL has no inputs for each vertex");
    if (rf_is_decorated(is, DecorationFlat) || rf_is_int(m, rf_held_by(m, variable)))
        return " @interpolate(flat)";
    return forms[rf_is_decorated(is, DecorationNoPerspective)][RF_MAX(
        2 * rf_is_decorated(is, DecorationSample), rf_is_decorated(is, DecorationCentroid))];
}

static rf_word location_attributes(rf_wgsl_writer *s, rf_ref variable, const rf_decorated *is,
                                   bool has_two_sources)
{
    rf_module *m = s->m;
    bool is_output = rf_storage_of(m, variable) == StorageClassOutput;
    if (!rf_is_decorated(is, DecorationLocation) || s->entry->model == ExecutionModelGLCompute)
        rf_refuse(m, variable, "a stage input or output of WGSL needs a location");
    const char *more = "";
    if (is_output == (s->entry->model == ExecutionModelVertex))
        more = interpolation(m, variable, is);
    else if (is_output && has_two_sources)
        more = is->index == 1 ? " @blend_src(1)" : " @blend_src(0)";
    rf_word location = RF_JOIN(s->w.arena, "@location(", is->location, ")");
    return *more ? RF_JOIN(s->w.arena, location, more) : location;
}

/* False for one that is left out. */
static bool describe_built_in(rf_wgsl_writer *s, const rf_decorated *is, rf_wgsl_varying *varying)
{
    rf_module *m = s->m;
    rf_ref variable = varying->variable;
    uint32_t built_in = is->built_in;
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
                  rf_enumerant_name(KindBuiltIn, built_in), is_input ? "input" : "output");
    bool matters = built_in == BuiltInPosition || built_in == BuiltInSampleId ||
                   (is_input && s->target.keeps_interface);
    if (!row || !(is_used || matters))
        return false;
    s->needs |= row->needs;
    if (built_in == BuiltInSampleMask)
        s->w.plain_cases &= ~(uint32_t)RF_WGSL_IF_LOADS_ARE_PLAIN;
    bool is_invariant = built_in == BuiltInPosition && rf_is_decorated(is, DecorationInvariant);
    varying->attributes = RF_JOIN(s->w.arena, "@builtin(", row->name,
                                  is_invariant ? RF_WORD(") @invariant") : RF_WORD(")"));
    if (row->components)
        varying->type = rf_vector_type(m, RF_U32, row->components);
    return true;
}

/* Inputs come first. On each side built-ins do, and then locations in their order; but what a
 * fragment gives besides its colours is last, as people write it. */
static uint64_t varying_key(const rf_module *m, rf_ref variable, const rf_decorated *is)
{
    uint64_t storage = rf_storage_of(m, variable),
             is_located = rf_is_decorated(is, DecorationLocation);
    bool is_last = (storage == StorageClassOutput) & (is->built_in > BuiltInCullDistance);
    uint64_t location = (uint64_t)is->location << 1 | (is->index == 1);
    return storage << 36 | (is_located + 2 * (uint64_t)is_last) << 34 | location | is->built_in;
}

static void add_varying(rf_wgsl_writer *s, rf_ref variable, const rf_decorated *is,
                        bool has_two_sources)
{
    bool is_output = rf_storage_of(s->m, variable) == StorageClassOutput;
    rf_wgsl_varyings *side = is_output ? &s->outputs : &s->inputs;
    rf_wgsl_varying *varying = &side->at[side->count];
    *varying = (rf_wgsl_varying){variable, rf_held_by(s->m, variable),
                                 .place = varying_key(s->m, variable, is),
                                 .is_private = is_output && rf_wgsl_is_private_output(s, variable)};
    if (!rf_is_decorated(is, DecorationBuiltIn))
        varying->attributes = location_attributes(s, variable, is, has_two_sources);
    else if (!describe_built_in(s, is, varying))
        return;
    side->count++;
}

static bool is_varying(const rf_module *m, rf_ref variable)
{
    uint32_t storage = rf_storage_of(m, variable);
    return (storage == StorageClassInput) | (storage == StorageClassOutput);
}

/* Those that the entry point uses, and then those that it only lists. */
static rf_refs varyings_of_entry(rf_wgsl_writer *s)
{
    rf_ref function = s->entry->function;
    rf_refs used = rf_reached_variables(&s->survey, function);
    rf_refs found = {RF_NEW_RAW(s->w.arena, rf_ref, used.count + s->entry->interface.count)};
    RF_EACH(const rf_ref, variable, used) {
        rf_wgsl_record_of(s, *variable)->variable.last_user = function;
        found.at[found.count] = *variable;
        found.count += is_varying(s->m, *variable);
    }
    RF_EACH(const rf_ref, variable, s->entry->interface) {
        bool is_unused = rf_wgsl_record_of(s, *variable)->variable.last_user != function;
        found.at[found.count] = *variable;
        found.count += is_varying(s->m, *variable) & is_unused;
    }
    return found;
}

void rf_wgsl_find_varyings(rf_wgsl_writer *s)
{
    rf_arena *arena = s->w.arena;
    rf_refs found = varyings_of_entry(s);
    rf_keyed *sorted = RF_NEW_RAW(arena, rf_keyed, found.count);
    rf_decorated *are = RF_NEW_RAW(arena, rf_decorated, found.count);
    bool has_two_sources = false, has_position = false;
    for (uint32_t i = 0; i < found.count; i++) {
        rf_read_decorations(&are[i], rf_at(s->m, found.at[i])->decorations);
        sorted[i] = (rf_keyed){varying_key(s->m, found.at[i], &are[i]), (int32_t)i};
        has_two_sources |= are[i].index == 1;
        has_position |=
            (are[i].built_in == BuiltInPosition) & rf_is_decorated(&are[i], DecorationBuiltIn);
    }
    rf_sort(arena, sorted, found.count);
    s->needs |= has_two_sources ? RF_WGSL_ENABLE_DUAL_SOURCE : 0;
    s->inputs = (rf_wgsl_varyings){RF_NEW_RAW(arena, rf_wgsl_varying, found.count)};
    s->outputs = (rf_wgsl_varyings){RF_NEW_RAW(arena, rf_wgsl_varying, found.count + 1)};
    if (s->entry->model == ExecutionModelVertex && !has_position)
        s->outputs.at[s->outputs.count++] = (rf_wgsl_varying){
            RF_NONE, rf_vector_type(s->m, RF_F32, 4), RF_WORD("@builtin(position)")};
    for (uint32_t i = 0; i < found.count; i++)
        if (!i || found.at[sorted[i].item] != found.at[sorted[i - 1].item])
            add_varying(s, found.at[sorted[i].item], &are[sorted[i].item], has_two_sources);
}
