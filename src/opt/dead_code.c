/* Removes what has no effect and no use. Instructions and whole constructs are erased where they
 * stand. Only a dead result or parameter needs a copy, since exits must then change. */
#include "ir/print.h"
#include "ir/usage.h"
#include "opt/passes.h"

/* Most of a body is live, and memchr passes over that many at a time. */
static rf_ref next_dead(rf_body body, const uint8_t *live, rf_ref from)
{
    if (from < body.end && !live[from - body.first])
        return from;
    const uint8_t *dead = memchr(live + (from - body.first), 0, (size_t)(body.end - from));
    return dead ? body.first + (rf_ref)(dead - live) : RF_NONE;
}

const uint8_t *rf_erase_dead_code(rf_optimizer *o, rf_ref function)
{
    rf_module *m = o->m;
    rf_body body = rf_body_of(m, function);
    bool is_alone = m->functions.count == 1 && (o->passes & RF_PASS_PRUNE), needs_copy = false;
    const uint8_t *live = rf_find_live(m, body, is_alone ? &o->used_variables : NULL);
    for (rf_ref ref = body.first, erased_to = ref; (ref = next_dead(body, live, ref)); ref++) {
        uint32_t op = rf_op(m, ref);
        if (rf_is_construct(op) && ref >= erased_to) {
            erased_to = rf_after_values(m, rf_end_of(m, ref));
            needs_copy |= rf_may_unwrap(body);
        }
        if (ref >= erased_to && (op == IrResult || op == IrParam))
            needs_copy = true;
        else
            *rf_edit(m, ref) = (rf_inst){OpNop};
    }
    if (needs_copy)
        return live;
    rf_show_function(m, function, "dead-code");
    return NULL;
}

void rf_copy_live_code(rf_optimizer *o, rf_ref function, const uint8_t *live)
{
    rf_copy_function(o->m, &(rf_pass){"dead-code", .folds = o->folds}, function, live);
    o->used_variables = (rf_refs){0};
}
