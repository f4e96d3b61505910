/* Compares the structs of a module with the natural layout, in which each member follows the last
 * as soon as its alignment allows. That is std430, and what WGSL and MSL do by themselves. Most
 * modules have nothing else, and then need no padding, packing or checking. */
#ifndef RF_LOWER_NATURAL_LAYOUT_H
#define RF_LOWER_NATURAL_LAYOUT_H

#include "ir/types.h"

/* What is true of a type, or of any part of it. */
enum {
    RF_UNNATURAL = 1 << 0,    /* Then only RF_ROW_MAJOR can be relied on. */
    RF_ROW_MAJOR = 1 << 1,    /* Such a matrix is measured as its transpose. */
    RF_FILLS_VECTOR = 1 << 2, /* A member lies where a vector of three would have its fourth. */
    RF_HAS_GAPS = 1 << 3,
    RF_TIGHT = 1 << 4 /* An array or a struct does not keep to rows of 16 bytes. */
};

typedef struct rf_natural_size {
    uint32_t size;
    uint16_t alignment, traits;
} rf_natural_size;

/* It is in the scratch arena. */
typedef struct rf_natural_layout {
    rf_natural_size *structs; /* By -ref. */
    rf_refs laid_out;         /* The structs with offsets, each after those that it holds. */
    rf_refs matrices;         /* Their members that have a MatrixStride. */
    uint32_t traits;          /* Of all of those. */
} rf_natural_layout;

rf_natural_layout rf_compare_layouts(const rf_module *m);

#endif
