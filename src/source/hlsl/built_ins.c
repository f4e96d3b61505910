/* SPIR-V's built-ins as system values, intrinsics, or what can be computed from those. */
#include "source/hlsl/writer.h"

typedef struct hlsl_built_in {
    uint16_t built_in;
    int8_t scalar;
    uint8_t count, model;
    char name[16]; /* Of its field. Empty if the text is an expression, and not a semantic. */
    char text[31];
} hlsl_built_in;

static const hlsl_built_in hlsl_built_ins[] = {
    {BuiltInPosition, RF_F32, 4, 50, "position", "SV_Position"},
    {BuiltInFragCoord, RF_F32, 4, 50, "position", "SV_Position"},
    {BuiltInGlobalInvocationId, RF_U32, 3, 50, "thread_id", "SV_DispatchThreadID"},
    {BuiltInLocalInvocationId, RF_U32, 3, 50, "local_id", "SV_GroupThreadID"},
    {BuiltInLocalInvocationIndex, RF_U32, 1, 50, "local_index", "SV_GroupIndex"},
    {BuiltInWorkgroupId, RF_U32, 3, 50, "group_id", "SV_GroupID"},
    {BuiltInVertexIndex, RF_U32, 1, 50, "vertex_id", "SV_VertexID"},
    {BuiltInVertexId, RF_U32, 1, 50, "vertex_id", "SV_VertexID"},
    {BuiltInInstanceIndex, RF_U32, 1, 50, "instance_id", "SV_InstanceID"},
    {BuiltInInstanceId, RF_U32, 1, 50, "instance_id", "SV_InstanceID"},
    {BuiltInPrimitiveId, RF_U32, 1, 50, "primitive_id", "SV_PrimitiveID"},
    {BuiltInInvocationId, RF_U32, 1, 50, "instance_id", "SV_GSInstanceID"},
    {BuiltInLayer, RF_U32, 1, 50, "layer", "SV_RenderTargetArrayIndex"},
    {BuiltInViewportIndex, RF_U32, 1, 50, "viewport", "SV_ViewportArrayIndex"},
    {BuiltInTessCoord, RF_F32, 3, 50, "domain_location", "SV_DomainLocation"},
    {BuiltInFrontFacing, RF_BOOL, 1, 50, "is_front_face", "SV_IsFrontFace"},
    {BuiltInSampleId, RF_U32, 1, 50, "sample_index", "SV_SampleIndex"},
    {BuiltInSampleMask, RF_U32, 1, 50, "coverage", "SV_Coverage"},
    {BuiltInFragDepth, RF_F32, 1, 50, "depth", "SV_Depth"},
    {BuiltInFragStencilRefEXT, RF_U32, 1, 50, "stencil", "SV_StencilRef"},
    {BuiltInFullyCoveredEXT, RF_U32, 1, 50, "inner_coverage", "SV_InnerCoverage"},
    {BuiltInViewIndex, RF_U32, 1, 61, "view_id", "SV_ViewID"},
    {BuiltInBaryCoordKHR, RF_F32, 3, 61, "barycentrics", "SV_Barycentrics0"},
    {BuiltInBaryCoordNoPerspKHR, RF_F32, 3, 61, "barycentrics", "SV_Barycentrics1"},
    {BuiltInShadingRateKHR, RF_U32, 1, 64, "shading_rate", "SV_ShadingRate"},
    {BuiltInPrimitiveShadingRateKHR, RF_U32, 1, 64, "shading_rate", "SV_ShadingRate"},
    {BuiltInCullPrimitiveEXT, RF_BOOL, 1, 65, "is_culled", "SV_CullPrimitive"},
    {BuiltInPointCoord, RF_F32, 2, 50, "", "float2(0.5f, 0.5f)"}, /* A point is one pixel. */
    {BuiltInHelperInvocation, RF_BOOL, 1, 66, "", "IsHelperLane()"},
    {BuiltInSubgroupSize, RF_U32, 1, 60, "", "WaveGetLaneCount()"},
    {BuiltInSubgroupLocalInvocationId, RF_U32, 1, 60, "", "WaveGetLaneIndex()"},
    {BuiltInLaunchIdKHR, RF_U32, 3, 63, "", "DispatchRaysIndex()"},
    {BuiltInLaunchSizeKHR, RF_U32, 3, 63, "", "DispatchRaysDimensions()"},
    {BuiltInWorldRayOriginKHR, RF_F32, 3, 63, "", "WorldRayOrigin()"},
    {BuiltInWorldRayDirectionKHR, RF_F32, 3, 63, "", "WorldRayDirection()"},
    {BuiltInObjectRayOriginKHR, RF_F32, 3, 63, "", "ObjectRayOrigin()"},
    {BuiltInObjectRayDirectionKHR, RF_F32, 3, 63, "", "ObjectRayDirection()"},
    {BuiltInRayTminKHR, RF_F32, 1, 63, "", "RayTMin()"},
    {BuiltInRayTmaxKHR, RF_F32, 1, 63, "", "RayTCurrent()"},
    {BuiltInHitTNV, RF_F32, 1, 63, "", "RayTCurrent()"},
    {BuiltInInstanceCustomIndexKHR, RF_U32, 1, 63, "", "InstanceID()"},
    {BuiltInObjectToWorldKHR, RF_NONE, 1, 63, "", "ObjectToWorld4x3()"},
    {BuiltInWorldToObjectKHR, RF_NONE, 1, 63, "", "WorldToObject4x3()"},
    {BuiltInHitKindKHR, RF_U32, 1, 63, "", "HitKind()"},
    {BuiltInIncomingRayFlagsKHR, RF_U32, 1, 63, "", "RayFlags()"},
    {BuiltInRayGeometryIndexKHR, RF_U32, 1, 65, "", "GeometryIndex()"},
};

static const hlsl_built_in *find_hlsl_built_in(uint32_t built_in)
{
    for (uint32_t i = 0; i < RF_COUNT(hlsl_built_ins); i++)
        if (hlsl_built_ins[i].built_in == built_in)
            return &hlsl_built_ins[i];
    return NULL;
}

static rf_hlsl_field built_in_field(rf_hlsl *s, const hlsl_built_in *row)
{
    bool is_position = row->built_in == BuiltInPosition || row->built_in == BuiltInFragCoord;
    return (rf_hlsl_field){row->name, row->text, rf_vector_type(s->m, row->scalar, row->count),
                           .comes_first = is_position && !s->options->pack_varyings};
}

rf_hlsl_field rf_hlsl_field_for(rf_hlsl *s, uint32_t built_in)
{
    return built_in_field(s, find_hlsl_built_in(built_in));
}

const char *rf_hlsl_input(rf_hlsl *s, uint32_t built_in)
{
    return rf_hlsl_system_value(s, RF_HLSL_INPUT, rf_hlsl_field_for(s, built_in)).at;
}

/* What is computed. */

static const char *lane_mask(rf_hlsl *s, uint32_t built_in)
{
    static const char *const lane = "WaveGetLaneIndex()";
    const char *below = rf_hlsl_lanes_below(s);
    bool takes_own = built_in == BuiltInSubgroupLeMask || built_in == BuiltInSubgroupGtMask;
    const char *low = RF_HLSL_STRING(s, "%s(%s%s)", below, lane, takes_own ? " + 1u" : "");
    if (built_in == BuiltInSubgroupLeMask || built_in == BuiltInSubgroupLtMask)
        return low;
    const char *end =
        built_in == BuiltInSubgroupEqMask ? "WaveGetLaneIndex() + 1u" : "WaveGetLaneCount()";
    return RF_HLSL_STRING(s, "(%s(%s) ^ %s)", below, end, low);
}

static const char *index_with_base(rf_hlsl *s, rf_ref variable, uint32_t built_in)
{
    uint32_t base = built_in == BuiltInInstanceIndex ? RF_HLSL_BASE_INSTANCE : RF_HLSL_BASE_VERTEX;
    if (!s->has_bases) {
        rf_report(
            s->m->context, RF_NOTE, rf_offset_of(s->m, variable),
            base == RF_HLSL_BASE_VERTEX
                ? "SV_VertexID lacks the draw's first vertex; --hlsl-base-indices adds it"
                : "SV_InstanceID lacks the draw's first instance; --hlsl-base-indices adds it");
        return NULL;
    }
    const char *index = rf_hlsl_input(s, built_in);
    return RF_HLSL_STRING(s, "(int(%s) + %s)", index, rf_hlsl_host_value(s, base));
}

/* Null if the table has it. Waves are taken to be filled in the order of the group's threads. */
static const char *computed_built_in(rf_hlsl *s, rf_ref variable, uint32_t built_in, rf_ref *type)
{
    bool traces = rf_hlsl_ray_stage(s->stage);
    *type = RF_U32;
    switch (built_in) {
        RF_SPELL(BuiltInInstanceId, traces ? "InstanceIndex()" : NULL);
        RF_SPELL(BuiltInPrimitiveId, traces ? "PrimitiveIndex()" : NULL);
        RF_SPELL(BuiltInPatchVertices, RF_HLSL_STRING(s, "uint(%u)", s->input_points));
        RF_SPELL(BuiltInDrawIndex, rf_hlsl_host_value(s, RF_HLSL_DRAW_INDEX));
        RF_SPELL(BuiltInSubgroupId, RF_HLSL_STRING(s, "(%s / WaveGetLaneCount())",
                                                   rf_hlsl_input(s, BuiltInLocalInvocationIndex)));
        RF_SPELL(BuiltInNumSubgroups,
                 RF_HLSL_STRING(s, "((%s - 1u) / WaveGetLaneCount() + 1u)", rf_hlsl_group_size(s)));
    case BuiltInVertexIndex:
    case BuiltInVertexId:
    case BuiltInInstanceIndex:
        *type = RF_I32;
        return index_with_base(s, variable, built_in);
    case BuiltInBaseVertex:
    case BuiltInBaseInstance:
        *type = RF_I32;
        return rf_hlsl_host_value(s, built_in - BuiltInBaseVertex);
    case BuiltInNumWorkgroups:
        *type = rf_vector_type(s->m, RF_U32, 3);
        return rf_hlsl_host_value(s, RF_HLSL_GROUP_COUNT);
    case BuiltInSamplePosition:
        *type = rf_vector_type(s->m, RF_F32, 2);
        return RF_HLSL_STRING(s, "(GetRenderTargetSamplePosition(%s) + 0.5f)",
                              rf_hlsl_input(s, BuiltInSampleId));
    default:
        if (built_in < BuiltInSubgroupEqMask || built_in > BuiltInSubgroupLtMask)
            return NULL;
        *type = rf_vector_type(s->m, RF_U32, 4);
        return lane_mask(s, built_in);
    }
}

/* Built-ins whose shape differs. */

static void link_distances(rf_hlsl *s, const rf_hlsl_link *link, bool clips)
{
    uint32_t count = rf_part_count(s->m, link->leaf.type);
    if (!count || count > 8)
        rf_refuse(s->m, link->variable, "Direct3D has up to 8 clip and cull distances");
    for (uint32_t i = 0; i < count; i++) {
        rf_hlsl_field field = {clips ? "clip_distance" : "cull_distance",
                               RF_HLSL_STRING(s, "SV_%sDistance%u", clips ? "Clip" : "Cull", i / 4),
                               rf_vector_type(s->m, RF_F32, RF_MIN(count - i / 4 * 4, 4))};
        const char *place = rf_hlsl_system_value(s, link->side, field).at;
        rf_hlsl_copy(s, link, RF_HLSL_STRING(s, "[%u]", i),
                     RF_HLSL_STRING(s, "%s%s", place, rf_hlsl_component(s->m, field.type, i % 4)));
    }
}

static void link_point_size(rf_hlsl *s, const rf_hlsl_link *link)
{
    if (link->is_output) {
        rf_hlsl_leaf_text(s, link);
        rf_report(s->m->context, RF_NOTE, rf_offset_of(s->m, link->variable),
                  "PointSize has no effect in Direct3D, where a point is one pixel");
    } else {
        rf_hlsl_copy(s, link, "", "1.0f");
    }
}

static void link_system_value(rf_hlsl *s, const rf_hlsl_link *link, const hlsl_built_in *row)
{
    rf_hlsl_field field = built_in_field(s, row);
    bool on_square = row->built_in == BuiltInTessCoord && s->domain != ExecutionModeTriangles;
    if (on_square)
        field.type = rf_vector_type(s->m, RF_F32, 2);
    if (row->scalar == RF_F32 && row->count > 1)
        field.decorations = link->is.kinds;
    if (row->built_in == BuiltInBaryCoordNoPerspKHR)
        field.decorations |= RF_DECORATION_BIT(NoPerspective);
    rf_word word = rf_hlsl_system_value(s, link->side, field);
    const char *place = word.at;
    if (row->built_in == BuiltInFragCoord) {
        if (rf_hlsl_has_mode(s, ExecutionModePixelCenterInteger))
            RF_HLSL_LINE(s, s->prologue, "%s.xy -= 0.5f", place);
        RF_HLSL_LINE(s, s->prologue, "%s.w = 1.0f / %s.w", place, place);
    }
    if (on_square)
        rf_hlsl_copy(s, link, "", RF_HLSL_STRING(s, "float3(%s, 0.0f)", place));
    else if (row->built_in == BuiltInSampleMask)
        rf_hlsl_copy(s, link, "[0]", place);
    else
        rf_hlsl_connect(s, link, word, field.type);
}

static void link_plain_built_in(rf_hlsl *s, const rf_hlsl_link *link, uint32_t built_in)
{
    rf_ref type;
    const char *computed = computed_built_in(s, link->variable, built_in, &type);
    const hlsl_built_in *row = find_hlsl_built_in(built_in);
    if (computed && strstr(computed, "Wave"))
        rf_hlsl_require(s, link->variable, 60, rf_enumerant_name(KindBuiltIn, built_in));
    if (computed) {
        rf_hlsl_connect(s, link, rf_word_from(s->w.arena, computed), type);
        return;
    }
    if (!row)
        rf_refuse(s->m, link->variable, "HLSL has nothing like the built-in %s",
                  rf_enumerant_name(KindBuiltIn, built_in));
    if (row->model > s->model)
        rf_hlsl_require(s, link->variable, row->model, rf_enumerant_name(KindBuiltIn, built_in));
    if (*row->name)
        link_system_value(s, link, row);
    else
        rf_hlsl_connect(s, link, rf_word_from(s->w.arena, row->text),
                        row->scalar ? built_in_field(s, row).type : link->leaf.type);
}

void rf_hlsl_link_built_in(rf_hlsl *s, const rf_hlsl_link *link)
{
    uint32_t built_in = link->is.built_in;
    if (built_in == BuiltInClipDistance || built_in == BuiltInCullDistance) {
        link_distances(s, link, built_in == BuiltInClipDistance);
    } else if (built_in == BuiltInPointSize) {
        link_point_size(s, link);
    } else if (built_in == BuiltInTessLevelOuter || built_in == BuiltInTessLevelInner) {
        rf_hlsl_link_tessellation_level(s, link, built_in == BuiltInTessLevelInner);
    } else if (built_in == BuiltInInvocationId && s->stage == ExecutionModelTessellationControl) {
        rf_set_text(&s->w, link->holder,
                    link->leaf.type == RF_I32 ? s->invocation
                                              : RF_HLSL_STRING(s, "uint(%s)", s->invocation));
    } else if (built_in >= BuiltInPrimitivePointIndicesEXT &&
               built_in <= BuiltInPrimitiveTriangleIndicesEXT) {
        s->indices = link->variable;
        rf_hlsl_leaf_text(s, link);
    } else {
        link_plain_built_in(s, link, built_in);
    }
}
