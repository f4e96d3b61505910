/* Guards: the code that gives a result where SPIR-V leaves one undefined. None is emitted where it
 * is provably needless, which includes a value that has the same guard already, so guards do not
 * pile up when a shader is translated again. */
#ifndef RF_LOWER_GUARDS_H
#define RF_LOWER_GUARDS_H

#include "ir/builder.h"

enum { RF_MAX_BOUNDS = 24 };

/* What is known at the builder's position. Restore `count` on leaving a region. */
typedef struct rf_bounds {
    uint32_t count;
    struct rf_bound {
        rf_ref value;
        uint32_t most;
    } at[RF_MAX_BOUNDS];
} rf_bounds;

void rf_add_bound(rf_bounds *, rf_ref value, uint32_t most);
/* Learns from a condition that is known to equal `sense`. `natural`, which may be RF_NONE, is a
 * signed value that is known not to be negative. */
void rf_learn_bounds(rf_bounds *, const rf_module *, rf_ref condition, bool sense, rf_ref natural);
/* The most that a 32-bit integer, or any component of one, can be, as unsigned. The bounds may be
 * null. */
uint32_t rf_upper_bound(const rf_bounds *, const rf_module *, rf_ref value);

typedef struct rf_float_range {
    double least, most;
} rf_float_range;

/* The least and the greatest value that both types hold. */
rf_float_range rf_conversion_range(const rf_module *, rf_ref float_type, rf_ref integer_type);

/* Each gives a stand-in for its last value. */
/* At most `limit`, as unsigned. It has the limit's type, unless it is unchanged. */
rf_ref rf_guard_at_most(rf_builder *, const rf_bounds *, rf_ref limit, rf_ref value);
/* One, where the division would be by zero or would overflow. */
rf_ref rf_guard_divisor(rf_builder *, const rf_bounds *, rf_ref dividend, rf_ref divisor);
rf_ref rf_guard_shift_count(rf_builder *, const rf_bounds *, rf_ref count);
rf_ref rf_guard_float_range(rf_builder *, rf_float_range, rf_ref value);

/* bound_loops.c. Gives each loop that may never end a way out after about 2^64 iterations, so that
 * no later compiler can take the end for granted and drop other guards on that ground. */
void rf_bound_loops(rf_module *);

/* The names, which no WGSL program can give, of the condition that ends a bounded loop and of the
 * function that zeroes workgroup memory. They last through SPIR-V, where a flag would not. */
#define RF_LOOP_GUARD_NAME "loop.limit"
#define RF_WORKGROUP_GUARD_NAME "zero.workgroup"

/* drop_guards.c. For writing WGSL: takes out what that language does by itself. Clamped indices
 * stay, since WGSL does not say which element an index out of bounds gives. False if it had none.
 */
bool rf_drop_guards(rf_module *);

#endif
