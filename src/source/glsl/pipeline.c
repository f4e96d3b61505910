/* Instructions that talk to the pipeline: discarding, emitting, tracing rays, printing; and those
 * of vendors' extensions. */
#include "source/glsl/glsl.h"

/* Where there is no demotion, the invocation runs on and is discarded as it returns. */
static const char *spell_demotion(rf_glsl *g, rf_ref ref, uint32_t op)
{
    rf_writer *w = &g->w;
    if (op == OpReturn) {
        if (!g->demoted || w->function != g->entry->function)
            return NULL;
        bool is_last = ref + 1 == rf_body_of(w->m, w->function).end;
        return rf_string(w->arena, "if (%s) {\n    discard;\n}%s", g->demoted,
                         is_last ? "" : "\nreturn");
    }
    if (!g->demoted)
        return rf_glsl_with(g, RF_GLSL_DEMOTE, ref,
                            op == OpIsHelperInvocationEXT ? "helperInvocationEXT()" : "demote");
    if (op == OpIsHelperInvocationEXT)
        return rf_string(w->arena, "%s || gl_HelperInvocation",
                         rf_glsl_with(g, RF_GLSL_HELPER_INVOCATION, ref, g->demoted));
    return rf_string(w->arena, "%s = true", g->demoted);
}

/* The payload is the last operand: a variable, or in the first extension already its location. */
static const char *with_payload(rf_glsl *g, rf_ref ref, const char *call)
{
    const rf_module *m = g->w.m;
    rf_ref payload = rf_arg(m, ref, rf_at(m, ref)->count - 1U);
    int64_t location =
        rf_is_constant(m, payload)
            ? (int64_t)rf_bits(m, payload)
            : rf_decoration_value(m, rf_pointer_root(m, payload), DecorationLocation);
    if (location == RF_ABSENT || rf_is_chain(rf_op(m, payload)))
        rf_refuse(m, ref, "in GLSL a payload must be a whole variable");
    return rf_string(g->w.arena, "%s, %u)", call, (uint32_t)location);
}

/* The getters are named as in SPIR-V: OpRayQueryGetRayTMinKHR is rayQueryGetRayTMinEXT. */
static const char *spell_ray_query_getter(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    const rf_module *m = g->w.m;
    const char *name = rf_op_name(inst->op) + strlen("OpR");
    bool is_unsigned =
        inst->op == OpRayQueryGetIntersectionTypeKHR || inst->op == OpRayQueryGetRayFlagsKHR ||
        inst->op == OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR;
    const char *committed = inst->count < 2 ? "" : rf_bits(m, inst->few[1]) ? ", true" : ", false";
    bool fills = inst->op == OpRayQueryGetIntersectionTriangleVertexPositionsKHR;
    rf_glsl_need(g, fills ? RF_GLSL_RAY_POSITIONS : RF_GLSL_RAY_QUERY, ref);
    return rf_string(g->w.arena, "%sr%.*sEXT($p0%s%s)",
                     !rf_is_int(m, inst->type) ? ""
                     : is_unsigned             ? "u:"
                                               : "i:",
                     (int)strlen(name) - 3, name, committed, fills ? ", $=" : "");
}

static const char *spell_ray_operation(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    if ((inst->op >= OpRayQueryGetRayTMinKHR &&
         inst->op <= OpRayQueryGetIntersectionWorldToObjectKHR) ||
        inst->op == OpRayQueryGetIntersectionTypeKHR ||
        inst->op == OpRayQueryGetIntersectionTriangleVertexPositionsKHR)
        return spell_ray_query_getter(g, ref, inst);
    switch (inst->op) {
        RF_SPELL(OpRayQueryInitializeKHR,
                 "rayQueryInitializeEXT($p0, $1, $u2, $u3, $4, $5, $6, $7)");
        RF_SPELL(OpRayQueryTerminateKHR, "rayQueryTerminateEXT($p0)");
        RF_SPELL(OpRayQueryGenerateIntersectionKHR, "rayQueryGenerateIntersectionEXT($p0, $1)");
        RF_SPELL(OpRayQueryConfirmIntersectionKHR, "rayQueryConfirmIntersectionEXT($p0)");
        RF_SPELL(OpRayQueryProceedKHR, "rayQueryProceedEXT($p0)");
        RF_SPELL(OpReportIntersectionKHR, "reportIntersectionEXT($0, $u1)");
        RF_SPELL(OpConvertUToAccelerationStructureKHR, "$T($0)");
    case OpIgnoreIntersectionKHR:
    case OpIgnoreIntersectionNV:
        return "ignoreIntersectionEXT";
    case OpTerminateRayKHR:
    case OpTerminateRayNV:
        return "terminateRayEXT";
    case OpTraceRayKHR:
    case OpTraceNV:
        return with_payload(g, ref, "traceRayEXT($0, $u1, $u2, $u3, $u4, $u5, $6, $7, $8, $9");
    case OpExecuteCallableKHR:
    case OpExecuteCallableNV:
        return with_payload(g, ref, "executeCallableEXT($u0");
    default:
        return NULL;
    }
}

static const char *spell_extended(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    static const struct {
        uint8_t set, feature;
        char spellings[9][40];
    } sets[] = {
        {SetAmdMinMax,
         RF_GLSL_MIN_MAX_AMD,
         {"min3($2, $3, $4)", "u:min3($u2, $u3, $u4)", "i:min3($i2, $i3, $i4)", "max3($2, $3, $4)",
          "u:max3($u2, $u3, $u4)", "i:max3($i2, $i3, $i4)", "mid3($2, $3, $4)",
          "u:mid3($u2, $u3, $u4)", "i:mid3($i2, $i3, $i4)"}},
        {SetAmdBallot,
         RF_GLSL_BALLOT_AMD,
         {"swizzleInvocationsAMD($2, $3)", "swizzleInvocationsMaskedAMD($2, $3)",
          "writeInvocationAMD($2, $3, $4)", "mbcntAMD($2)"}},
        {SetAmdGcn, RF_GLSL_GCN_AMD, {"cubeFaceIndexAMD($2)", "cubeFaceCoordAMD($2)", "timeAMD()"}},
        {SetAmdVertex, RF_GLSL_EXPLICIT_VERTEX, {"interpolateAtVertexAMD($p2, $u3)"}},
    };
    rf_ref set = rf_arg(g->w.m, rf_args(inst)[0], 0);
    uint32_t number = (uint32_t)rf_args(inst)[1] - 1;
    if (set == SetPrintf)
        return rf_printf_spelling(&g->w, inst,
                                  rf_glsl_with(g, RF_GLSL_PRINTF, ref, "debugPrintfEXT"));
    for (uint32_t i = 0; i < RF_COUNT(sets); i++)
        if (sets[i].set == set && number < RF_COUNT(sets[i].spellings) &&
            *sets[i].spellings[number])
            return rf_glsl_with(g, sets[i].feature, ref, sets[i].spellings[number]);
    return NULL;
}

static const char *spell_vendor_operation(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    switch (inst->op) {
        RF_SPELL(OpExtInst, spell_extended(g, ref, inst));
        RF_GLSL_SPELL(OpFragmentMaskFetchAMD, FRAGMENT_MASK,
                      rf_arg(g->w.m, rf_image_type_in(g->w.m, rf_type_of(g->w.m, inst->few[0])),
                             RF_IMAGE_DIM) == DimSubpassData
                          ? "u:fragmentMaskFetchAMD($0)"
                          : "u:fragmentMaskFetchAMD($0, $I1)");
        RF_GLSL_SPELL(OpFragmentFetchAMD, FRAGMENT_MASK,
                      rf_arg(g->w.m, rf_image_type_in(g->w.m, rf_type_of(g->w.m, inst->few[0])),
                             RF_IMAGE_DIM) == DimSubpassData
                          ? "fragmentFetchAMD($0, $U2)"
                          : "fragmentFetchAMD($0, $I1, $U2)");
    case OpReadClockKHR: {
        bool of_subgroup = rf_bits(g->w.m, inst->few[0]) == ScopeSubgroup;
        rf_glsl_need(g, of_subgroup ? RF_GLSL_SUBGROUP_CLOCK : RF_GLSL_CLOCK, ref);
        return rf_string(g->w.arena, of_subgroup ? "u:clock%sARB()" : "u:clockRealtime%sEXT()",
                         rf_components(g->w.m, inst->type) > 1 ? "2x32" : "");
    }
    default:
        return spell_ray_operation(g, ref, inst);
    }
}

const char *rf_glsl_spell_pipeline(rf_glsl *g, rf_ref ref)
{
    const rf_inst *inst = rf_at(g->w.m, ref);
    switch (inst->op) {
        RF_SPELL(OpKill, "discard");
        RF_SPELL(OpTerminateInvocation, "discard");
        RF_SPELL(OpEmitVertex, "EmitVertex()");
        RF_SPELL(OpEndPrimitive, "EndPrimitive()");
        RF_GLSL_SPELL(OpEmitStreamVertex, STREAMS, "EmitStreamVertex($I0)");
        RF_GLSL_SPELL(OpEndStreamPrimitive, STREAMS, "EndStreamPrimitive($I0)");
        RF_SPELL(OpSetMeshOutputsEXT, "SetMeshOutputsEXT($u0, $u1)");
        RF_SPELL(OpEmitMeshTasksEXT, "EmitMeshTasksEXT($u0, $u1, $u2)");
        RF_GLSL_SPELL(OpBeginInvocationInterlockEXT, INTERLOCK, "beginInvocationInterlockARB()");
        RF_GLSL_SPELL(OpEndInvocationInterlockEXT, INTERLOCK, "endInvocationInterlockARB()");
    case OpReturn:
    case OpDemoteToHelperInvocation:
    case OpIsHelperInvocationEXT:
        return spell_demotion(g, ref, inst->op);
    default:
        return inst->op == OpExtInst || inst->op >= IrLimit ? spell_vendor_operation(g, ref, inst)
                                                            : NULL;
    }
}
