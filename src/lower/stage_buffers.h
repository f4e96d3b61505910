/* Passes the data between the vertex and the two tessellation stages through buffers, for a target
 * that runs those stages as separate programs.
 *
 * Each buffer is an array of records, and a record is a row of 16-byte slots: the built-ins first,
 * and then one slot for each location. Strides are read at run time, so that a stage needs to know
 * nothing about its neighbours. */
#ifndef RF_LOWER_STAGE_BUFFERS_H
#define RF_LOWER_STAGE_BUFFERS_H

#include "ir/ir.h"

enum {
    RF_SLOT_POSITION = 0,
    RF_SLOT_POINT_SIZE = 1,
    RF_SLOT_CLIP_DISTANCES = 2,
    RF_SLOT_CULL_DISTANCES = 4,
    RF_SLOT_OUTER_LEVELS = 0, /* In the record of a patch. */
    RF_SLOT_INNER_LEVELS = 1,
    RF_SLOT_LOCATIONS = 6
};

typedef enum rf_stage_buffer {
    RF_STAGE_LAYOUT,   /* An rf_msl_tessellation_layout. */
    RF_STAGE_VERTICES, /* From the vertex stage to the control stage. */
    RF_STAGE_POINTS,   /* From the control stage to the evaluation stage, as are the patches. */
    RF_STAGE_PATCHES,
    RF_STAGE_FACTORS, /* Halves, for the tessellator: the outer levels, and then the inner. */
    RF_STAGE_BUFFER_COUNT
} rf_stage_buffer;

/* Rewrites the outputs of a vertex stage, both sides of a control stage, or the inputs of an
 * evaluation stage. The new variables have no binding. PrimitiveId must then count the patches of
 * all instances. */
void rf_lower_to_stage_buffers(rf_module *m, rf_entry *entry, bool folds,
                               rf_ref buffers[RF_STAGE_BUFFER_COUNT]);

#endif
