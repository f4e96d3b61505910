/* The binding map, which every target shares. */
#ifndef RF_LOWER_BINDINGS_H
#define RF_LOWER_BINDINGS_H

#include "ir/types.h"

/* Both are RF_NO_NUMBER for a variable with no binding. */
typedef struct rf_binding_place {
    uint32_t set, binding;
} rf_binding_place;

/* How a target numbers resources, which decides when two of them collide. */
typedef enum rf_numbering {
    RF_NUMBERING_VULKAN, /* One series in each set, in which an array takes one number. */
    /* In the rest each class of resource has a series, and an array takes a number an element. */
    RF_NUMBERING_OPENGL,
    RF_NUMBERING_DIRECT3D,
    RF_NUMBERING_METAL
} rf_numbering;

rf_binding_place rf_binding_of(const rf_module *m, rf_ref variable);
rf_binding_place rf_moved_binding(const rf_interface_options *options, rf_binding_place from);
/* Whether the map sends something here, so that a writer must take the number as it stands. */
bool rf_is_map_destination(const rf_interface_options *options, rf_binding_place place);

/* Changes the variables' decorations. A collision that the map causes is RF_BAD_OPTIONS. */
void rf_move_bindings(rf_module *m, const rf_interface_options *options, rf_numbering numbering);

/* What a global variable holds. RF_NONE if it is untyped and does not say. */
rf_ref rf_variable_type(const rf_module *m, rf_ref variable);
/* In either of SPIR-V's two spellings. */
bool rf_is_storage_buffer(const rf_module *m, rf_ref variable);

/* Whether a storage buffer, or each member of its block, is declared NonWritable. */
bool rf_is_never_written(const rf_module *m, rf_ref variable, rf_ref block);

/* Whether the entry point orders its accesses to resources with those of other fragments. */
bool rf_has_interlock(const rf_entry *entry);

#endif
