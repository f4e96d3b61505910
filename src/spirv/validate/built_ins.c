/* Vulkan's rules for built-in variables: their types, and the stages that read or write them. */
#include "base/text.h"
#include "spirv/validate/validator.h"

enum { BUILT_IN_PLAIN = 0, BUILT_IN_ANY_LENGTH = 7 };
enum built_in_trait {
    BUILT_IN_PER_VERTEX = 1,    /* It may be one of an array, for each vertex. */
    BUILT_IN_PER_PRIMITIVE = 2, /* Likewise for each primitive of a mesh. */
    BUILT_IN_NO_MEMBER = 4,
    BUILT_IN_PATCH = 8,
};

#define BEFORE_RASTER (RF_IN_VERTEX | RF_IN_TESSELLATION | RF_IN_GEOMETRY | RF_IN_MESH)
#define AFTER_VERTEX (RF_IN_TESSELLATION | RF_IN_GEOMETRY)
#define LAST_BEFORE_RASTER (BEFORE_RASTER & ~RF_IN_CONTROL)

/* In the order of their numbers. Each row is for the built-ins from `first` to `last`. */
static const struct built_in_rule {
    uint16_t first, last;
    uint8_t pattern, length, traits;
    rf_val_stages inputs, outputs;
} built_in_rules[] = {
#define RUN(first, last, pattern, ...)                                                             \
    {                                                                                              \
        BuiltIn##first, BuiltIn##last, RF_IS_##pattern, __VA_ARGS__                                \
    }
#define ONE(name, ...) RUN(name, name, __VA_ARGS__)
    ONE(Position, FLOAT32X4, 0, BUILT_IN_PER_VERTEX, AFTER_VERTEX, BEFORE_RASTER),
    ONE(PointSize, FLOAT32, 0, BUILT_IN_PER_VERTEX, AFTER_VERTEX, BEFORE_RASTER),
    RUN(ClipDistance, CullDistance, FLOAT32, BUILT_IN_ANY_LENGTH, BUILT_IN_PER_VERTEX,
        AFTER_VERTEX | RF_IN_FRAGMENT, BEFORE_RASTER),
    ONE(VertexId, INT32, 0, 0, 0, 0),
    ONE(InstanceId, INT32, 0, 0, RF_IN_HITS, 0),
    ONE(PrimitiveId, INT32, 0, BUILT_IN_PER_PRIMITIVE, AFTER_VERTEX | RF_IN_FRAGMENT | RF_IN_HITS,
        RF_IN_GEOMETRY | RF_IN_MESH),
    ONE(InvocationId, INT32, 0, 0, RF_IN_CONTROL | RF_IN_GEOMETRY, 0),
    RUN(Layer, ViewportIndex, INT32, 0, BUILT_IN_PER_PRIMITIVE, RF_IN_FRAGMENT, LAST_BEFORE_RASTER),
    ONE(TessLevelOuter, FLOAT32, 4, BUILT_IN_PATCH, RF_IN_EVALUATION, RF_IN_CONTROL),
    ONE(TessLevelInner, FLOAT32, 2, BUILT_IN_PATCH, RF_IN_EVALUATION, RF_IN_CONTROL),
    ONE(TessCoord, FLOAT32X3, 0, 0, RF_IN_EVALUATION, 0),
    ONE(PatchVertices, INT32, 0, 0, RF_IN_TESSELLATION, 0),
    ONE(FragCoord, FLOAT32X4, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(PointCoord, FLOAT32X2, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(FrontFacing, BOOL, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(SampleId, INT32, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(SamplePosition, FLOAT32X2, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(SampleMask, INT32, BUILT_IN_ANY_LENGTH, 0, RF_IN_FRAGMENT, RF_IN_FRAGMENT),
    ONE(FragDepth, FLOAT32, 0, 0, 0, RF_IN_FRAGMENT),
    ONE(HelperInvocation, BOOL, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(NumWorkgroups, INT32X3, 0, 0, RF_IN_WORKGROUPS, 0),
    ONE(WorkgroupSize, INT32X3, 0, 0, 0, 0),
    RUN(WorkgroupId, GlobalInvocationId, INT32X3, 0, 0, RF_IN_WORKGROUPS, 0),
    ONE(LocalInvocationIndex, INT32, 0, 0, RF_IN_WORKGROUPS, 0),
    ONE(SubgroupSize, INT32, 0, BUILT_IN_NO_MEMBER, RF_IN_ALL, 0),
    RUN(NumSubgroups, SubgroupId, INT32, 0, BUILT_IN_NO_MEMBER, RF_IN_WORKGROUPS, 0),
    ONE(SubgroupLocalInvocationId, INT32, 0, BUILT_IN_NO_MEMBER, RF_IN_ALL, 0),
    RUN(VertexIndex, InstanceIndex, INT32, 0, 0, RF_IN_VERTEX, 0),
    RUN(CoreIDARM, WarpMaxIDARM, INT32, 0, 0, RF_IN_ALL, 0),
    RUN(SubgroupEqMask, SubgroupLtMask, INT32X4, 0, BUILT_IN_NO_MEMBER, RF_IN_ALL, 0),
    RUN(BaseVertex, BaseInstance, INT32, 0, 0, RF_IN_VERTEX, 0),
    ONE(DrawIndex, INT32, 0, 0, RF_IN_VERTEX | RF_IN_TASK | RF_IN_MESH, 0),
    ONE(PrimitiveShadingRateKHR, INT32, 0, BUILT_IN_PER_PRIMITIVE, 0,
        RF_IN_VERTEX | RF_IN_GEOMETRY | RF_IN_MESH),
    ONE(DeviceIndex, INT32, 0, 0, RF_IN_ALL, 0),
    ONE(ViewIndex, INT32, 0, 0, RF_IN_ALL & ~RF_IN_COMPUTE, 0),
    ONE(ShadingRateKHR, INT32, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(TileOffsetQCOM, UINT32X2, 0, 0, RF_IN_FRAGMENT | RF_IN_COMPUTE, 0),
    ONE(TileDimensionQCOM, UINT32X3, 0, 0, RF_IN_FRAGMENT | RF_IN_COMPUTE, 0),
    ONE(TileApronSizeQCOM, UINT32X2, 0, 0, RF_IN_FRAGMENT | RF_IN_COMPUTE, 0),
    ONE(FragStencilRefEXT, INT, 0, 0, 0, RF_IN_FRAGMENT),
    RUN(SamplerHeapEXT, ResourceHeapEXT, ANY, 0, BUILT_IN_NO_MEMBER, 0, 0),
    ONE(FullyCoveredEXT, BOOL, 0, 0, RF_IN_FRAGMENT, 0),
    RUN(BaryCoordKHR, BaryCoordNoPerspKHR, FLOAT32X3, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(FragSizeEXT, INT32X2, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(FragInvocationCountEXT, INT32, 0, 0, RF_IN_FRAGMENT, 0),
    ONE(PrimitivePointIndicesEXT, INT32, BUILT_IN_ANY_LENGTH, 0, 0, RF_IN_MESH_EXT),
    ONE(PrimitiveLineIndicesEXT, INT32X2, BUILT_IN_ANY_LENGTH, 0, 0, RF_IN_MESH_EXT),
    ONE(PrimitiveTriangleIndicesEXT, INT32X3, BUILT_IN_ANY_LENGTH, 0, 0, RF_IN_MESH_EXT),
    ONE(CullPrimitiveEXT, BOOL, 0, BUILT_IN_PER_PRIMITIVE, 0, RF_IN_MESH_EXT),
    RUN(LaunchIdKHR, LaunchSizeKHR, INT32X3, 0, 0, RF_IN_RAYS, 0),
    RUN(WorldRayOriginKHR, WorldRayDirectionKHR, FLOAT32X3, 0, 0, RF_IN_HITS | RF_IN_MISS, 0),
    RUN(ObjectRayOriginKHR, ObjectRayDirectionKHR, FLOAT32X3, 0, 0, RF_IN_HITS, 0),
    RUN(RayTminKHR, RayTmaxKHR, FLOAT32, 0, 0, RF_IN_HITS | RF_IN_MISS, 0),
    ONE(InstanceCustomIndexKHR, INT32, 0, 0, RF_IN_HITS, 0),
    RUN(ObjectToWorldKHR, WorldToObjectKHR, TRANSFORM, 0, 0, RF_IN_HITS, 0),
    ONE(HitTNV, FLOAT32, 0, 0, RF_IN_ANY_HIT | RF_IN_CLOSEST_HIT, 0),
    ONE(HitKindKHR, INT32, 0, 0, RF_IN_ANY_HIT | RF_IN_CLOSEST_HIT, 0),
    ONE(HitTriangleVertexPositionsKHR, FLOAT32X3, 3, 0, RF_IN_ANY_HIT | RF_IN_CLOSEST_HIT, 0),
    ONE(IncomingRayFlagsKHR, INT32, 0, 0, RF_IN_HITS | RF_IN_MISS, 0),
    ONE(RayGeometryIndexKHR, INT32, 0, 0, RF_IN_HITS, 0),
    RUN(WarpsPerSMNV, SMIDNV, INT32, 0, 0, RF_IN_ALL, 0),
    ONE(CullMaskKHR, INT32, 0, 0, RF_IN_HITS | RF_IN_MISS, 0),
#undef ONE
#undef RUN
};

/* Null for a built-in that has no rules here. */
static const struct built_in_rule *find_built_in_rule(const rf_val_notes *notes)
{
    uint32_t built_in = notes->values[RF_NOTE_BUILT_IN], at = 0;
    if (built_in <= BuiltInCullDistance) /* The block of every vertex shader. */
        return &built_in_rules[RF_MIN(built_in, 2)];
    for (uint32_t count = RF_COUNT(built_in_rules); count > 1; count -= count / 2)
        at += (built_in_rules[at + count / 2].first <= built_in) * (count / 2);
    return built_in <= built_in_rules[at].last ? &built_in_rules[at] : NULL;
}

static const char *built_in_name(const rf_val_notes *notes)
{
    return rf_enumerant_name(KindBuiltIn, notes->values[RF_NOTE_BUILT_IN]);
}

static bool suits_built_in(const rf_validator *v, const struct built_in_rule *rule,
                           const rf_val_id *type)
{
    if (rule->length == BUILT_IN_PLAIN)
        return rf_val_matches(v, type, (rf_val_pattern)rule->pattern);
    return rf_val_op(type) == OpTypeArray &&
           (rule->length == BUILT_IN_ANY_LENGTH || rule->length == rf_val_part_count(v, type)) &&
           rf_val_matches(v, rf_val_type(v, type), (rf_val_pattern)rule->pattern);
}

void rf_val_check_built_in_type(rf_validator *v, const rf_val_notes *notes, const rf_val_id *type,
                                bool is_member)
{
    const struct built_in_rule *rule = find_built_in_rule(notes);
    if (!rule)
        return;
    RF_REQUIRE(v, !is_member || !(rule->traits & BUILT_IN_NO_MEMBER),
               "the built-in %s cannot be a member", built_in_name(notes));
    if (rule->pattern == RF_IS_ANY) {
        RF_REQUIRE(v, v->words[3] == StorageClassUniformConstant,
                   "the built-in %s must be in UniformConstant", built_in_name(notes));
        return;
    }
    RF_REQUIRE(v, rule->inputs | rule->outputs, "in Vulkan, no variable can be the built-in %s",
               built_in_name(notes));
    RF_REQUIRE(v,
               is_member || (v->words[3] == StorageClassInput
                                 ? rule->inputs
                                 : v->words[3] == StorageClassOutput && rule->outputs),
               "the built-in %s cannot be in %s", built_in_name(notes),
               rf_val_storage_name(v->words[3]));
    bool may_be_arrayed = !is_member &&
                          (rule->traits & (BUILT_IN_PER_VERTEX | BUILT_IN_PER_PRIMITIVE)) &&
                          rf_val_is(type, RF_VAL_ARRAY);
    RF_REQUIRE(v,
               suits_built_in(v, rule, type) ||
                   (may_be_arrayed && suits_built_in(v, rule, rf_val_type(v, type))) || !type->sort,
               "the built-in %s must be %s%s", built_in_name(notes),
               rule->length == BUILT_IN_PLAIN ? ""
               : rule->length == BUILT_IN_ANY_LENGTH
                   ? "an array, each element "
                   : "an array of the right length, each element ",
               rf_val_pattern_text((rf_val_pattern)rule->pattern));
    RF_REQUIRE(v,
               is_member || !(rule->traits & BUILT_IN_PATCH) ||
                   (notes->marks & RF_MARK(DecorationPatch)),
               "the built-in %s needs the Patch decoration", built_in_name(notes));
}

static void check_mesh_built_in(rf_validator *v, const rf_val_entry *entry,
                                const rf_val_id *variable, const rf_val_notes *notes,
                                const struct built_in_rule *rule)
{
    static const uint16_t topologies[] = {ExecutionModeOutputPoints, ExecutionModeOutputLinesEXT,
                                          ExecutionModeOutputTrianglesEXT};
    uint32_t corners = rule->first - (uint32_t)BuiltInPrimitivePointIndicesEXT,
             length = rf_val_part_count(v, rf_val_data_type(v, variable));
    if (corners < RF_COUNT(topologies))
        RF_REQUIRE(v, entry->topology == topologies[corners], "the built-in %s needs the mode %s",
                   built_in_name(notes), rf_enumerant_name(KindExecutionMode, topologies[corners]));
    else if (rule->traits & BUILT_IN_PER_PRIMITIVE)
        RF_REQUIRE(v,
                   (notes->marks | rf_val_notes_of(v, variable)->marks) &
                       RF_MARK(RF_MARK_PER_PRIMITIVE),
                   "in a mesh shader, the built-in %s needs PerPrimitiveEXT", built_in_name(notes));
    else
        return;
    RF_REQUIRE(v, !length || length == entry->primitives,
               "the array of %s must have as many elements as OutputPrimitivesEXT says",
               built_in_name(notes));
}

static void check_built_in_use(rf_validator *v, const rf_val_entry *entry,
                               const rf_val_id *variable, const rf_val_notes *notes)
{
    const struct built_in_rule *rule = find_built_in_rule(notes);
    bool is_input = rf_val_storage(v, variable) == StorageClassInput;
    if (!rule)
        return;
    if (!(entry->stage & (is_input ? rule->inputs : rule->outputs)))
        rf_val_reject_in_stage(v, entry,
                               rf_string(v->arena, "the built-in %s %s",
                                         is_input ? "input" : "output", built_in_name(notes)));
    RF_REQUIRE(v, rule->first != BuiltInFragDepth || entry->replaces_depth,
               "the built-in FragDepth needs the mode DepthReplacing");
    if (rule->first == BuiltInLayer && (entry->stage & (RF_IN_VERTEX | RF_IN_EVALUATION)) &&
        !rf_val_has(v, CapabilityShaderViewportIndexLayerEXT))
        rf_val_need(v, notes->values[RF_NOTE_BUILT_IN] == BuiltInLayer
                           ? CapabilityShaderLayer
                           : CapabilityShaderViewportIndex);
    if (entry->stage == RF_IN_MESH_EXT && !is_input)
        check_mesh_built_in(v, entry, variable, notes, rule);
}

void rf_val_check_built_ins(rf_validator *v, const rf_val_entry *entry, const rf_val_id *variable)
{
    const rf_val_id *block = rf_val_without_arrays(v, rf_val_data_type(v, variable));
    if (rf_val_marked(v, variable, RF_MARK(DecorationBuiltIn)))
        check_built_in_use(v, entry, variable, rf_val_notes_of(v, variable));
    else if (rf_val_notes_of(v, block)->member_marks & RF_MARK(DecorationBuiltIn))
        for (uint32_t i = 0; i < rf_val_member_count(block); i++)
            check_built_in_use(v, entry, variable, rf_val_member_notes(v, block, i));
}
