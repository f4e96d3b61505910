/* The statement printer's two halves: constructs, and what is inside them. */
#ifndef RF_SOURCE_STATEMENTS_H
#define RF_SOURCE_STATEMENTS_H

#include "source/template.h"

/* Prints from `first` to the end of its region. */
void rf_put_region(rf_writer *w, rf_ref first);
void rf_put_construct(rf_writer *w, rf_ref construct);
/* Prints a named value as the start of the `for` that follows it, and returns that loop; or
 * RF_NONE. */
rf_ref rf_put_with_loop(rf_writer *w, rf_ref value);
void rf_put_exit(rf_writer *w, rf_ref exit);

/* These print no indentation and no semicolon, so that they can be in a `for`. */
void rf_put_simple_statement(rf_writer *w, rf_ref ref);
void rf_put_move(rf_writer *w, rf_move *move);

/* Whole lines: the first `count` of the plan's moves, and a variable with no value yet. */
void rf_put_moves(rf_writer *w, uint32_t count);
void rf_declare_slot(rf_writer *w, uint32_t slot);

#endif
