/* Finds the images and samplers that compare depths. SPIR-V's types only hint at that, and a host
 * must know it to make the sampler. Each use is followed back to the variable that it came from. */
#include "reflect/reflector.h"

static bool compares_depth(uint32_t op)
{
    static const uint16_t comparisons[] = {
        OpImageSampleDrefImplicitLod,
        OpImageSampleDrefExplicitLod,
        OpImageSampleProjDrefImplicitLod,
        OpImageSampleProjDrefExplicitLod,
        OpImageDrefGather,
        OpImageSparseSampleDrefImplicitLod,
        OpImageSparseSampleDrefExplicitLod,
        OpImageSparseDrefGather,
    };
    for (uint32_t i = 0; i < RF_COUNT(comparisons); i++)
        if (op == comparisons[i])
            return true;
    return false;
}

static void trace_comparison(const rf_module *m, rf_ref at, bool *compared)
{
    const rf_inst *inst = rf_at(m, at);
    const rf_ref *args = rf_args(inst);
    if (inst->op == OpFunctionCall) {
        rf_ref parameters = rf_body_of(m, args[0]).first - 1;
        for (uint32_t i = 1; i < inst->count; i++)
            compared[args[i]] |= compared[parameters + (rf_ref)i];
    } else if (inst->op == OpStore) {
        compared[args[1]] |= compared[args[0]];
    } else if (inst->count && !rf_is_literal(inst, 0) &&
               (compared[at] || compares_depth(inst->op))) {
        compared[args[0]] = true;
        if (inst->op == OpSampledImage)
            compared[args[1]] = true;
    }
}

const bool *rf_find_compared(const rf_module *m, rf_refs functions)
{
    bool *compared = RF_NEW(&m->context->scratch, bool, (size_t)(m->end - m->lowest)) - m->lowest;
    RF_EACH(const rf_ref, function, functions) {
        rf_body body = rf_body_of(m, *function);
        for (rf_ref at = body.end - 1; at >= body.first; at--)
            trace_comparison(m, at, compared);
    }
    return compared;
}
