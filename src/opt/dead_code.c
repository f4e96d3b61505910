/* Removes what has no effect and no use. Plain instructions are erased where they stand. Only a
 * dead construct, result or parameter needs a copy, since exits must then change. */

#include "ir/print.h"
#include "ir/usage.h"
#include "opt/passes.h"

static bool is_part_of_construct(uint32_t op)
{
    return op >= IrBlock && op <= IrResult;
}

/* Most of a body is live, and memchr passes over that many at a time. */
static rf_ref next_dead(rf_body body, const uint8_t *live, rf_ref from)
{
    if (from < body.end && !live[from - body.first])
        return from;
    const uint8_t *dead = memchr(live + (from - body.first), 0, (size_t)(body.end - from));
    return dead ? body.first + (rf_ref)(dead - live) : RF_NONE;
}

bool rf_remove_dead_code(rf_optimizer *o, rf_ref function)
{
    rf_module *m = o->m;
    rf_body body = rf_body_of(m, function);
    const uint8_t *live = rf_find_live(m, body);
    for (rf_ref ref = body.first; (ref = next_dead(body, live, ref)); ref++) {
        if (is_part_of_construct(rf_op(m, ref))) {
            rf_copy_function(m, &(rf_pass){"dead-code", .folds = o->folds}, function, live);
            return o->folds;
        }
        *rf_edit(m, ref) = (rf_inst){OpNop};
    }
    rf_show_function(m, function, "dead-code");
    return false;
}
