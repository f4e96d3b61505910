/* A value cannot be indexed at run time, so the loop reads a copy in a variable. */
#include "lower/elements.h"

enum { MOST_UNROLLED_ELEMENTS = 4 };

bool rf_needs_element_loop(const rf_module *m, rf_ref type)
{
    if (!rf_is_array(m, type))
        return false;
    uint32_t count = rf_part_count(m, type), inner = rf_op(m, rf_arg(m, type, 0));
    return !count || count > MOST_UNROLLED_ELEMENTS || inner == OpTypeArray ||
           inner == OpTypeStruct;
}

rf_element_loop rf_begin_elements(rf_builder *b, rf_ref array)
{
    rf_module *m = b->m;
    rf_ref type = rf_type_of(m, array), length = rf_arg(m, type, 1);
    rf_ref copy = rf_local(b, type, RF_NONE, NULL);
    rf_store(b, copy, array);
    rf_element_loop loop = {rf_new_scoped_variable(b, rf_type_of(m, length), "i")};
    rf_set(b, loop.counter, rf_null(m, rf_type_of(m, length)));
    rf_target target = rf_begin_loop(b, &loop.counter, 1, NULL);
    loop.index = rf_get(b, loop.counter);
    rf_begin_if(b, rf_compare(b, OpUGreaterThanEqual, loop.index, length), 0);
    rf_break(b, target);
    rf_end(b);
    loop.element = rf_load(b, rf_chain(b, copy, &loop.index, 1));
    return loop;
}

void rf_end_elements(rf_builder *b, rf_element_loop loop)
{
    rf_ref one = rf_constant(b->m, rf_type_of(b->m, loop.index), 1);
    rf_begin_continuing(b);
    rf_set(b, loop.counter, rf_binary_op(b, OpIAdd, loop.index, one));
    rf_end(b);
}
