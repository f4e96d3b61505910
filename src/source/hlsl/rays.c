/* Ray tracing: the stages' parameters, and the instructions of pipelines and of queries. */
#include "source/hlsl/writer.h"

const char *rf_hlsl_ray_stage(uint32_t stage)
{
    static const char names[][14] = {"raygeneration", "intersection", "anyhit",
                                     "closesthit",    "miss",         "callable"};
    uint32_t index = stage - ExecutionModelRayGenerationKHR;
    return index < RF_COUNT(names) ? names[index] : NULL;
}

const char *rf_hlsl_payload(rf_hlsl *s, rf_ref variable)
{
    rf_writer *w = &s->w;
    rf_ref type = variable ? rf_held_by(s->m, variable) : RF_U32;
    const char *name = rf_claim_global(&w->names, rf_at(s->m, variable)->name, "data");
    rf_hlsl_fact_of(s, variable)->twin = name;
    if (rf_op(s->m, type) == OpTypeStruct) {
        rf_set_text(w, variable, name);
        return RF_HLSL_STRING(s, "%s %s", rf_text_of(w, type), name);
    }
    const char *wrapper = rf_hlsl_claim(s, "Payload");
    rf_declaration_mark mark = rf_begin_declaration(w);
    rf_print(&w->out, "struct %s {\n    ", wrapper);
    rf_put_declarator(w, type, rf_word_from(w->arena, "value"));
    rf_put(&w->out, ";\n};\n");
    rf_end_declaration(w, mark);
    if (variable)
        rf_set_text(w, variable, RF_HLSL_STRING(s, "%s.value", name));
    return RF_HLSL_STRING(s, "%s %s", wrapper, name);
}

void rf_hlsl_add_ray_parameters(rf_hlsl *s)
{
    if (s->stage == ExecutionModelIntersectionKHR) {
        rf_declaration_mark mark = rf_begin_declaration(&s->w);
        rf_put_line(&s->w, "static %s;", rf_hlsl_payload(s, s->attributes));
        rf_end_declaration(&s->w, mark);
    } else if (s->stage != ExecutionModelRayGenerationKHR) {
        rf_hlsl_add_parameter(s, "inout %s", rf_hlsl_payload(s, s->payload));
    }
    if (s->stage != ExecutionModelAnyHitKHR && s->stage != ExecutionModelClosestHitKHR)
        return;
    if (s->attributes)
        rf_hlsl_add_parameter(s, "%s", rf_hlsl_payload(s, s->attributes));
    else
        rf_hlsl_add_parameter(s, "BuiltInTriangleIntersectionAttributes %s",
                              rf_hlsl_claim(s, "hit"));
}

static const char *payload_operand(rf_hlsl *s, rf_ref ref)
{
    rf_ref variable = rf_arg(s->m, ref, rf_at(s->m, ref)->count - 1U);
    if (rf_op(s->m, variable) != OpVariable || !rf_hlsl_fact_of(s, variable)->twin)
        rf_refuse(s->m, ref, "the payload must be a whole variable");
    return rf_hlsl_fact_of(s, variable)->twin;
}

static const char *ray_maker(rf_hlsl *s)
{
    return rf_helper_name(&s->w, RF_VOID, "make_ray",
                          "RayDesc $N(float3 origin, float start, float3 direction, float end) {\n"
                          "    RayDesc ray = {origin, start, direction, end};\n"
                          "    return ray;\n"
                          "}\n");
}

/* What a query has of both its candidate and its committed hit. */
static const char *hit_property(uint32_t op, bool committed)
{
    switch (op) {
        RF_SPELL(OpRayQueryGetIntersectionTypeKHR, committed ? "Status" : "Type");
        RF_SPELL(OpRayQueryGetIntersectionTKHR, committed ? "RayT" : "TriangleRayT");
        RF_SPELL(OpRayQueryGetIntersectionInstanceCustomIndexKHR, "InstanceID");
        RF_SPELL(OpRayQueryGetIntersectionInstanceIdKHR, "InstanceIndex");
        RF_SPELL(OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
                 "InstanceContributionToHitGroupIndex");
        RF_SPELL(OpRayQueryGetIntersectionGeometryIndexKHR, "GeometryIndex");
        RF_SPELL(OpRayQueryGetIntersectionPrimitiveIndexKHR, "PrimitiveIndex");
        RF_SPELL(OpRayQueryGetIntersectionBarycentricsKHR, "TriangleBarycentrics");
        RF_SPELL(OpRayQueryGetIntersectionFrontFaceKHR, "TriangleFrontFace");
        RF_SPELL(OpRayQueryGetIntersectionObjectRayDirectionKHR, "ObjectRayDirection");
        RF_SPELL(OpRayQueryGetIntersectionObjectRayOriginKHR, "ObjectRayOrigin");
        RF_SPELL(OpRayQueryGetIntersectionObjectToWorldKHR, "ObjectToWorld4x3");
        RF_SPELL(OpRayQueryGetIntersectionWorldToObjectKHR, "WorldToObject4x3");
    default:
        return NULL;
    }
}

static const char *hit_spelling(rf_hlsl *s, const rf_inst *inst)
{
    if (!hit_property(inst->op, false))
        return NULL;
    bool committed = rf_bits(s->m, inst->few[1]);
    return RF_HLSL_STRING(s, "%s$p0.%s%s()", rf_is_int(s->m, inst->type) ? "U:" : "",
                          committed ? "Committed" : "Candidate", hit_property(inst->op, committed));
}

const char *rf_hlsl_spell_ray(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    switch (inst->op) {
        RF_SPELL(OpTraceRayKHR,
                 RF_HLSL_STRING(s, "TraceRay($0, $U1, $U2, $U3, $U4, $U5, %s($6, $7, $8, $9), %s)",
                                ray_maker(s), payload_operand(s, ref)));
        RF_SPELL(OpExecuteCallableKHR,
                 RF_HLSL_STRING(s, "CallShader($U0, %s)", payload_operand(s, ref)));
        RF_SPELL(OpReportIntersectionKHR, RF_HLSL_STRING(s, "ReportHit($0, $U1, %s)",
                                                         rf_hlsl_fact_of(s, s->attributes)->twin));
        RF_SPELL(OpIgnoreIntersectionKHR, "IgnoreHit()");
        RF_SPELL(OpIgnoreIntersectionNV, "IgnoreHit()");
        RF_SPELL(OpTerminateRayKHR, "AcceptHitAndEndSearch()");
        RF_SPELL(OpTerminateRayNV, "AcceptHitAndEndSearch()");
        RF_SPELL(OpRayQueryInitializeKHR,
                 RF_HLSL_STRING(s, "$p0.TraceRayInline($1, $U2, $U3, %s($4, $5, $6, $7))",
                                ray_maker(s)));
        RF_SPELL(OpRayQueryProceedKHR, "$p0.Proceed()");
        RF_SPELL(OpRayQueryTerminateKHR, "$p0.Abort()");
        RF_SPELL(OpRayQueryGenerateIntersectionKHR, "$p0.CommitProceduralPrimitiveHit($1)");
        RF_SPELL(OpRayQueryConfirmIntersectionKHR, "$p0.CommitNonOpaqueTriangleHit()");
        RF_SPELL(OpRayQueryGetRayTMinKHR, "$p0.RayTMin()");
        RF_SPELL(OpRayQueryGetRayFlagsKHR, "U:$p0.RayFlags()");
        RF_SPELL(OpRayQueryGetWorldRayDirectionKHR, "$p0.WorldRayDirection()");
        RF_SPELL(OpRayQueryGetWorldRayOriginKHR, "$p0.WorldRayOrigin()");
        RF_SPELL(OpRayQueryGetIntersectionCandidateAABBOpaqueKHR,
                 "!$p0.CandidateProceduralPrimitiveNonOpaque()");
    default:
        return hit_spelling(s, inst);
    }
}
