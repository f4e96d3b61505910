/* A loop over the elements of an array, for lowerings that would otherwise grow with its length. */
#ifndef RF_LOWER_ELEMENTS_H
#define RF_LOWER_ELEMENTS_H

#include "ir/builder.h"

typedef struct rf_element_loop {
    rf_variable counter;
    rf_ref index, element;
} rf_element_loop;

/* Whether the type is an array that is too long, or too deep, to be taken apart in straight code.
 */
bool rf_needs_element_loop(const rf_module *m, rf_ref type);

/* What is emitted between the two runs once for each element of the value. */
rf_element_loop rf_begin_elements(rf_builder *b, rf_ref array);
void rf_end_elements(rf_builder *b, rf_element_loop loop);

#endif
