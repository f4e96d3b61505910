/* Builds `for (i = 0; i < count; i++)`, for lowerings that walk an array. */
#ifndef RF_LOWER_COUNTED_LOOP_H
#define RF_LOWER_COUNTED_LOOP_H

#include "ir/builder.h"

typedef struct rf_counted_loop {
    rf_target target;
    rf_variable counter;
    rf_ref index; /* Of the count's type. */
} rf_counted_loop;

static inline rf_counted_loop rf_begin_counting(rf_builder *b, rf_ref count)
{
    rf_ref type = rf_type_of(b->m, count);
    rf_counted_loop loop = {.counter = rf_new_scoped_variable(b, type, "i")};
    rf_set(b, loop.counter, rf_null(b->m, type));
    loop.target = rf_begin_loop(b, &loop.counter, 1, NULL);
    loop.index = rf_get(b, loop.counter);
    uint32_t less = rf_is_signed(b->m, type) ? OpSLessThan : OpULessThan;
    rf_begin_if(b, rf_not(b, rf_compare(b, less, loop.index, count)), 0);
    rf_break(b, loop.target);
    rf_end(b);
    return loop;
}

static inline void rf_end_counting(rf_builder *b, rf_counted_loop loop)
{
    rf_ref one = rf_constant(b->m, rf_type_of(b->m, loop.index), 1);
    rf_begin_continuing(b);
    rf_set(b, loop.counter, rf_binary_op(b, OpIAdd, loop.index, one));
    rf_end(b);
}

#endif
