/* Ray queries, as Metal's intersection queries. */
#include "source/msl/writer.h"

static const char query_reset[] =
    "template <typename Query, typename Scene>\n"
    "static void $N(thread Query& query, Scene scene, uint flags, uint mask, float3 origin, float "
    "near, float3 direction, float far) {\n"
    "    using namespace raytracing;\n"
    "    intersection_params params;\n"
    "    if (flags & 3)\n"
    "        params.force_opacity(flags & 1 ? forced_opacity::opaque : "
    "forced_opacity::non_opaque);\n"
    "    if (flags & 4)\n"
    "        params.accept_any_intersection(true);\n"
    "    if (flags & 48)\n"
    "        params.set_triangle_cull_mode(flags & 16 ? triangle_cull_mode::back : "
    "triangle_cull_mode::front);\n"
    "    if (flags & 192)\n"
    "        params.set_opacity_cull_mode(flags & 64 ? opacity_cull_mode::opaque : "
    "opacity_cull_mode::non_opaque);\n"
    "    if (flags & 768)\n"
    "        params.set_geometry_cull_mode(flags & 256 ? geometry_cull_mode::triangle : "
    "geometry_cull_mode::bounding_box);\n"
    "    query.reset(ray(origin, direction, near, far), scene, mask & 255, params);\n"
    "}\n";

/* What follows get_candidate_ or get_committed_. */
static const char *intersection_property(uint32_t op)
{
    switch (op) {
        RF_SPELL(OpRayQueryGetIntersectionInstanceCustomIndexKHR, "user_instance_id");
        RF_SPELL(OpRayQueryGetIntersectionInstanceIdKHR, "instance_id");
        RF_SPELL(OpRayQueryGetIntersectionGeometryIndexKHR, "geometry_id");
        RF_SPELL(OpRayQueryGetIntersectionPrimitiveIndexKHR, "primitive_id");
        RF_SPELL(OpRayQueryGetIntersectionBarycentricsKHR, "triangle_barycentric_coord");
        RF_SPELL(OpRayQueryGetIntersectionObjectRayDirectionKHR, "ray_direction");
        RF_SPELL(OpRayQueryGetIntersectionObjectRayOriginKHR, "ray_origin");
        RF_SPELL(OpRayQueryGetIntersectionObjectToWorldKHR, "object_to_world_transform");
        RF_SPELL(OpRayQueryGetIntersectionWorldToObjectKHR, "world_to_object_transform");
    default:
        return NULL;
    }
}

const char *rf_msl_spell_ray_query(rf_msl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    bool committed = inst->count == 2 && rf_is_scalar_constant(s->m, inst->few[1]) &&
                     rf_bits(s->m, inst->few[1]);
    const char *which = committed ? "committed" : "candidate",
               *property = intersection_property(inst->op);
    switch (inst->op) {
        RF_SPELL(OpRayQueryTerminateKHR, "$p0.abort()");
        RF_SPELL(OpRayQueryGenerateIntersectionKHR, "$p0.commit_bounding_box_intersection($1)");
        RF_SPELL(OpRayQueryConfirmIntersectionKHR, "$p0.commit_triangle_intersection()");
        RF_SPELL(OpRayQueryProceedKHR, "$p0.next()");
        RF_SPELL(OpRayQueryGetRayTMinKHR, "$p0.get_ray_min_distance()");
        RF_SPELL(OpRayQueryGetWorldRayOriginKHR, "$p0.get_world_space_ray_origin()");
        RF_SPELL(OpRayQueryGetWorldRayDirectionKHR, "$p0.get_world_space_ray_direction()");
        RF_SPELL(OpRayQueryGetIntersectionCandidateAABBOpaqueKHR,
                 "!$p0.is_candidate_non_opaque_bounding_box()");
    case OpRayQueryInitializeKHR:
        return RF_MSL_STRING(s, "%s($p0, $1, $u2, $u3, $4, $5, $6, $7)",
                             rf_helper_name(&s->w, ref, "reset_query", query_reset));
    case OpRayQueryGetIntersectionTypeKHR: /* SPIR-V numbers the candidates without "none". */
        return committed ? "u:uint($p0.get_committed_intersection_type())"
                         : "u:uint($p0.get_candidate_intersection_type()) - 1";
    case OpRayQueryGetIntersectionTKHR:
        return committed ? "$p0.get_committed_distance()" : "$p0.get_candidate_triangle_distance()";
    case OpRayQueryGetIntersectionFrontFaceKHR:
        return RF_MSL_STRING(s, "$p0.is_%s_triangle_front_facing()", which);
    default:
        return property ? RF_MSL_STRING(s, "%s$p0.get_%s_%s()",
                                        rf_is_int(s->m, inst->type) ? "u:" : "", which, property)
                        : NULL;
    }
}
