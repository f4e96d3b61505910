/* Runs code on what is known of its values, without emitting anything.
 *
 * What is known of a value is a ref that it equals: a constant, an earlier value, or only itself.
 * Branches on constants go one way. A loop is passed through once, with each parameter taken to
 * keep its first value unless it is marked as varying. */
#ifndef RF_OPT_SIMULATE_H
#define RF_OPT_SIMULATE_H

#include "ir/constants.h"

typedef struct rf_simulation {
    rf_module *m;
    rf_body body;
    rf_ref
        *known; /* By ref - body.first. Zero: only itself. For a marker, whether it is reached. */
    uint8_t *varies; /* The same. Null: every parameter does. */
    bool reachable;
    bool found_varying; /* A loop repeated with a new value for a parameter that was not marked. */
} rf_simulation;

rf_simulation rf_new_simulation(rf_module *m, rf_body body);
void rf_simulate(rf_simulation *s, rf_ref first, rf_ref end);

static inline rf_ref rf_simulated(const rf_simulation *s, rf_ref value)
{
    return value > 0 && s->known[value - s->body.first] ? s->known[value - s->body.first] : value;
}

/* Whether an IrRepeat that has just been reached may go round again. */
bool rf_may_repeat(const rf_simulation *s, rf_ref repeat);

#endif
