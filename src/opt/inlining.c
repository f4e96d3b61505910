/* Decides which functions are inlined. One that is called once always is. Others are while their
 * copies fit a budget that grows with the module, so the result is never much larger than it. */
#include "ir/inline.h"
#include "opt/passes.h"

enum { SPEED_GROWTH = 8, SPEED_ALLOWANCE = 16384, SIZE_ALLOWANCE = 96, CALL_COST = 8 };

static bool is_exported(const rf_module *m, rf_ref function)
{
    const rf_decoration *linkage = rf_find_decoration(m, function, DecorationLinkageAttributes);
    return linkage && linkage->operands[linkage->count - 1] != LinkageTypeImport;
}

rf_refs rf_root_functions(const rf_module *m)
{
    rf_refs roots = {0};
    RF_EACH(const rf_entry, entry, m->entries)
        RF_PUSH(&m->context->scratch, roots, entry->function);
    RF_EACH(const rf_ref, function, m->functions)
        if (is_exported(m, *function))
            RF_PUSH(&m->context->scratch, roots, *function);
    RF_EACH(const rf_ref, extra, m->extras) {
        const rf_inst *inst = rf_at(m, *extra);
        for (uint32_t i = 0; !rf_is_debug(m, inst) && i < inst->count; i++)
            if (!rf_is_literal(inst, i) && rf_op(m, rf_args(inst)[i]) == OpFunction)
                RF_PUSH(&m->context->scratch, roots, rf_args(inst)[i]);
    }
    return roots;
}

static uint64_t count_callers(rf_optimizer *o, rf_refs order)
{
    uint64_t total = 0;
    RF_EACH(const rf_ref, function, order) {
        rf_body body = rf_body_of(o->m, *function);
        total += (uint64_t)(body.end - body.first);
        for (rf_ref ref = body.first; (body.features & RF_HAS_CALLS) && ref < body.end; ref++)
            if (rf_op(o->m, ref) == OpFunctionCall)
                o->calls[-rf_arg(o->m, ref, 0)].callers++;
    }
    return total;
}

static uint32_t size_with_callees(const rf_optimizer *o, rf_body body)
{
    uint64_t size = (uint64_t)(body.end - body.first);
    for (rf_ref ref = body.first; (body.features & RF_HAS_CALLS) && ref < body.end; ref++)
        if (rf_op(o->m, ref) == OpFunctionCall && o->calls[-rf_arg(o->m, ref, 0)].is_inlined)
            size += o->calls[-rf_arg(o->m, ref, 0)].size;
    return (uint32_t)RF_MIN(size, UINT32_MAX);
}

void rf_plan_inlining(rf_optimizer *o, rf_refs order)
{
    const rf_module *m = o->m;
    o->calls = RF_NEW(o->scratch, rf_call_facts, (size_t)(1 - m->lowest));
    uint64_t budget = SPEED_GROWTH * count_callers(o, order) + SPEED_ALLOWANCE;
    bool for_size = o->level == RF_OPTIMIZE_SIZE && !o->options->legalize;
    RF_EACH(const rf_entry, entry, m->entries)
        o->calls[-entry->function].is_entry = true;
    RF_EACH(const rf_ref, function, order) {
        rf_call_facts *facts = &o->calls[-*function];
        rf_body body = rf_body_of(m, *function);
        facts->size = size_with_callees(o, body);
        uint64_t copies = facts->callers - (facts->callers && !is_exported(m, *function));
        uint64_t growth = copies * facts->size;
        bool is_refused = (body.control & FunctionControlDontInlineMask) && !o->options->legalize;
        facts->is_inlined = !is_refused && growth <= budget &&
                            (!for_size || growth <= SIZE_ALLOWANCE + CALL_COST * copies);
        budget -= facts->is_inlined ? growth : 0;
    }
}

static bool is_planned(const rf_module *m, rf_ref callee, void *user)
{
    (void)m;
    return ((const rf_optimizer *)user)->calls[-callee].is_inlined;
}

bool rf_inline_planned(rf_optimizer *o, rf_ref function)
{
    return rf_inline_into(o->m, function, is_planned, o, o->folds);
}
