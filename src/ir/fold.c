#include "ir/fold.h"
#include "ir/evaluate.h"
rf_ref rf_fold(rf_builder *b, rf_inst *inst)
{
    (void)b;
    return inst->op == OpCopyObject ? inst->few[0] : RF_NONE;
}
rf_ref rf_evaluate_specialized(rf_module *m, const rf_inst *inst, const rf_ref *args)
{
    return inst->op == OpSpecConstantComposite
               ? rf_composite_constant(m, inst->type, args, inst->count)
               : RF_NONE;
}
