/* How a function uses its variables, as a tree of cells for each.
 *
 * A cell is split only as deep as some store goes, so an aggregate that is always stored whole
 * stays one value. A cell that is indexed at run time stays in memory, but its neighbours need not.
 * A variable whose address goes anywhere but a load, a store or a chain is left alone. */
#ifndef RF_OPT_CELLS_H
#define RF_OPT_CELLS_H

#include "opt/passes.h"

enum { RF_MOST_PATH_STEPS = 12 };

typedef struct rf_cell {
    rf_ref type;
    struct rf_cell *parts; /* Null unless it is split. */
    bool in_memory;
    /* For the copy. */
    rf_variable variable;
    rf_ref pointer;
} rf_cell;

typedef enum rf_variable_fate {
    RF_LEFT_ALONE,
    RF_NEVER_READ, /* Its stores go. */
    RF_IN_CELLS,
    RF_AS_TABLE /* It only ever holds `constant` when it is read. */
} rf_variable_fate;

typedef struct rf_variable_uses {
    rf_ref ref;
    rf_variable_fate fate;
    rf_cell whole;
    uint32_t cell_count;
    bool escapes;
    rf_ref first_load, last_load;
    rf_ref needed_until;                 /* The last load, or the end of a loop around one. */
    rf_ref needed_if_replaced;           /* The same, but for loops around the first store. */
    rf_ref first_store, first_store_end; /* The end is that of the store's region. */
    bool has_scattered_stores;           /* Not all in that region. */
    rf_ref constant;    /* What every store stores whole. RF_VOID if that differs. */
    rf_ref declaration; /* Its DebugDeclare. */
} rf_variable_uses;

typedef struct rf_cells {
    rf_optimizer *o;
    rf_body body;
    RF_ARRAY(rf_variable_uses) variables;
    uint32_t *of_code, *of_global; /* For a pointer into a variable, its index plus one. */
    rf_ref lowest;
} rf_cells;

/* False if every variable is left alone. */
bool rf_find_cells(rf_cells *cells, rf_optimizer *o, rf_ref function);

static inline rf_variable_uses *rf_uses_of(const rf_cells *cells, rf_ref pointer)
{
    uint32_t index = pointer > 0                ? cells->of_code[pointer - cells->body.first]
                     : pointer >= cells->lowest ? cells->of_global[-pointer]
                                                : 0;
    return index ? &cells->variables.at[index - 1] : NULL;
}

/* Whether the first store comes before every load, on every path. */
static inline bool rf_is_stored_first(const rf_variable_uses *uses)
{
    return uses->first_store && uses->first_store < uses->first_load &&
           uses->last_load < uses->first_store_end;
}

/* Whether that store also leaves nothing of what the variable held. */
static inline bool rf_is_replaced_first(const rf_module *m, const rf_variable_uses *uses)
{
    return rf_is_stored_first(uses) && rf_arg(m, uses->first_store, 0) == uses->ref;
}

/* The indices from a variable to a pointer. */
typedef struct rf_path {
    rf_ref steps[RF_MOST_PATH_STEPS];
    uint32_t first; /* They fill the end of the array. */
} rf_path;

/* False if the path is too long. */
bool rf_find_path(const rf_module *m, rf_ref pointer, rf_path *path);
/* The part that an index names in a value of this type, or -1 if only the run time knows. */
int64_t rf_constant_step(const rf_module *m, rf_ref type, rf_ref index);

#endif
