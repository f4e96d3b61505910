/* Removes what has no effect and no use. Plain instructions are erased where they stand. Only a
 * dead construct, result or parameter needs a copy, since exits must then change. */
#include "ir/debug.h"
#include "ir/print.h"
#include "ir/usage.h"
#include "opt/passes.h"

static bool is_part_of_construct(uint32_t op)
{
    return op >= IrBlock && op <= IrResult;
}

static bool describes_dead_value(const rf_module *m, const rf_inst *inst, rf_body body,
                                 const uint8_t *live)
{
    for (uint32_t i = 0; rf_is_debug(m, inst) && i < inst->count; i++)
        if (!rf_is_literal(inst, i) && rf_args(inst)[i] > 0 && !live[rf_args(inst)[i] - body.first])
            return true;
    return false;
}

bool rf_remove_dead_code(rf_optimizer *o, rf_ref function)
{
    rf_module *m = o->m;
    rf_body body = rf_body_of(m, function);
    const uint8_t *live = rf_find_live(m, body);
    for (rf_ref ref = body.first; (body.features & RF_HAS_BRANCHES) && ref < body.end; ref++) {
        if (!live[ref - body.first] && is_part_of_construct(rf_op(m, ref))) {
            rf_copy_function(m, &(rf_pass){"dead-code", .folds = o->folds}, function, live);
            return o->folds;
        }
    }
    for (rf_ref ref = body.first; ref < body.end; ref++) {
        bool is_live = live[ref - body.first];
        if (rf_op(m, ref) == OpExtInst && describes_dead_value(m, rf_at(m, ref), body, live))
            is_live = false;
        /* What is live takes no branch: RF_NONE, which is an OpNop already, is erased instead. */
        *rf_edit(m, ref & ((rf_ref)is_live - 1)) = (rf_inst){OpNop};
    }
    rf_show_function(m, function, "dead-code");
    return false;
}
