/* Conditional constant propagation. The builder already does it everywhere but round a loop, so
 * this only has to find the parameters that never change.
 *
 *   loop (x = 1) { if (x != 1) x = 2 }   =>   loop { }
 *
 * It assumes that none does, and takes back each assumption that a simulation disproves. */
#include "opt/passes.h"
#include "opt/simulate.h"

enum { MOST_SIMULATIONS = 8 };

static bool keep_first_values(rf_copier *c, rf_ref old)
{
    for (rf_ref value = old + 1; rf_op(c->m, old) == IrLoop && rf_op(c->m, value) == IrParam;
         value++)
        if (!rf_is_live(c, value))
            rf_map(c, value, rf_mapped_arg(c, value, 0));
    return false;
}

/* Marks everything but the parameters of loops, so that the marks can serve as liveness. */
static uint8_t *assume_nothing_varies(rf_optimizer *o, rf_body body)
{
    size_t size = (size_t)(body.end - body.first);
    uint8_t *varies = memset(RF_NEW_RAW(o->scratch, uint8_t, size), 1, size);
    for (rf_ref ref = body.first; ref < body.end; ref++)
        if (rf_op(o->m, ref) == IrLoop)
            memset(varies + (ref + 1 - body.first), 0, rf_value_count(o->m, ref));
    return varies;
}

bool rf_propagate_through_loops(rf_optimizer *o, rf_ref function)
{
    rf_body body = rf_body_of(o->m, function);
    rf_simulation s = rf_new_simulation(o->m, body);
    s.varies = assume_nothing_varies(o, body);
    for (uint32_t round = 0;
         round < MOST_SIMULATIONS && memchr(s.varies, 0, (size_t)(body.end - body.first));
         round++) {
        s.reachable = true;
        s.found_varying = false;
        rf_simulate(&s, body.first, body.end);
        if (!s.found_varying) {
            rf_copy_function(o->m,
                             &(rf_pass){"propagate", keep_first_values, .first_op = IrLoop,
                                        .last_op = IrLoop, .folds = true},
                             function, s.varies);
            return true;
        }
    }
    return false;
}
