/* Stage inputs and outputs, for targets where each is one scalar or vector. */
#ifndef RF_LOWER_STAGE_IO_H
#define RF_LOWER_STAGE_IO_H

#include "ir/ir.h"

/* A scalar or vector of an input or output, or a built-in of any type. */
typedef struct rf_leaf {
    rf_ref type;
    uint16_t flags;
    uint16_t depth;
    bool is_built_in;
    const uint32_t *path; /* The indices that lead to it. */
    const char *name;     /* Such as "block_lights_2". Null if nothing on the path has one. */
    /* Its own Location, and all that decorates the variable and the members on the path. */
    const rf_decoration *decorations;
} rf_leaf;

typedef RF_ARRAY(rf_leaf) rf_leaves;

/* In the order of their paths. With `per_vertex`, those of one element of the outermost array. */
rf_leaves rf_interface_leaves(rf_module *m, rf_ref variable, bool per_vertex);

/* Afterwards each variable of the chosen sides is one leaf. A leaf with a location is
 * in the interface of each entry point that had its variable. Not for arrays of vertices. */
enum { RF_FLATTEN_INPUTS = 1, RF_FLATTEN_OUTPUTS = 2 };
void rf_flatten_interface(rf_module *m, uint32_t sides, bool folds);

/* After flattening: the leaves that share a location become one vector, with no Component. */
void rf_merge_components(rf_module *m, rf_entry *entry, uint32_t storage, bool folds);

#endif
