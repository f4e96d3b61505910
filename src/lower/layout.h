/* What the decorations of a variable or a member say, and the sizes that follow from them. */
#ifndef RF_LOWER_LAYOUT_H
#define RF_LOWER_LAYOUT_H

#include "ir/constants.h"

typedef struct rf_decorated {
    uint64_t kinds; /* A bit for each. The last stands for all those of extensions. */
    union {
        /* Zero if it is absent. */
        struct {
            uint32_t other, built_in, location, component, index, binding, set, offset,
                matrix_stride;
        };
        uint32_t numbers[9];
    };
} rf_decorated;

enum { RF_OF_EXTENSIONS = 63 };

/* Of a variable or another pointer. */
static inline uint32_t rf_storage_of(const rf_module *m, rf_ref pointer)
{
    return rf_storage(m, rf_type_of(m, pointer));
}

static inline rf_ref rf_held_by(const rf_module *m, rf_ref pointer)
{
    return rf_pointee(m, rf_type_of(m, pointer));
}

#define RF_DECORATION_BIT(kind) (UINT64_C(1) << Decoration##kind)

/* In one walk over the list. */
void rf_read_decorations(rf_decorated *d, const rf_decoration *list);

static inline bool rf_is_decorated(const rf_decorated *d, uint32_t kind)
{
    return d->kinds >> kind & 1;
}

/* Whether an input has a value for each vertex, and is not interpolated. */
static inline bool rf_is_per_vertex(const rf_module *m, rf_ref variable, const rf_decorated *d)
{
    return rf_is_decorated(d, RF_OF_EXTENSIONS) &&
           (rf_find_decoration(m, variable, DecorationPerVertexKHR) ||
            rf_find_decoration(m, variable, DecorationExplicitInterpAMD));
}

/* With the defaults of specialisation constants. Zero for a runtime array, and one if the defaults
 * do not tell. */
uint32_t rf_default_length(rf_module *m, rf_ref array);
/* How many descriptors a variable of this type takes, up to 2^24. Zero if they have no end. */
uint32_t rf_descriptor_count(rf_module *m, rf_ref type);

/* Where the data of a member ends, counted from its offset. A runtime array is empty. */
uint64_t rf_member_extent(rf_module *m, rf_ref type, const rf_decorated *member);
/* The same for a struct, from its start. */
uint64_t rf_struct_extent(rf_module *m, rf_ref type);

#endif
