/* The stages between the vertex and the pixel. On the console they pass words through rings and
 * LDS. On the host the same words are varyings: an array of uvec4 from Location 0 on, so that no
 * stage needs to know what the words mean. */
#ifndef RF_GCN_LIFT_STAGES_H
#define RF_GCN_LIFT_STAGES_H

#include "gcn/lift/memory.h"

enum { RF_GCN_MOST_VARYING_BYTES = 512 };

/* One patch's share of LDS, in bytes. All zero if no shader of the draw says how it is laid out. */
typedef struct rf_gcn_patch_layout {
    uint32_t input_stride, output_stride, patches, output_base;
    uint32_t constants_size, constants_base, output_size, off_chip_factor, first_edge;
} rf_gcn_patch_layout;

enum { RF_GCN_LAYOUT_WORDS = sizeof(rf_gcn_patch_layout) / sizeof(uint32_t) };

/* What a shader knows of the draw's others. */
typedef struct rf_gcn_link {
    rf_gcn_patch_layout layout;
    uint32_t layout_node; /* The V# through which this shader reads it, or zero. */
    /* A copy shader is a function, with a parameter for each word of the vertex that it reads. */
    rf_ref copy_function;
    rf_words copied_words;
    rf_refs copy_parameters;
} rf_gcn_link;

typedef struct rf_gcn_varying {
    rf_ref variable;
    uint32_t words, points; /* With no points it is not an array of them. */
} rf_gcn_varying;

/* varyings.c */

/* It has no variable if it has no words. */
rf_gcn_varying rf_gcn_declare_varying(rf_gcn_lifter *l, uint32_t storage, uint32_t location,
                                      uint32_t bytes, uint32_t points);
/* Stores `value`, or loads if that is RF_NONE. */
rf_ref rf_gcn_access_varying(rf_gcn_lifter *l, const rf_gcn_varying *varying, rf_ref point,
                             rf_ref word, rf_ref value);
/* The step's load or store, where it is one of a ring or of LDS between stages. */
void rf_gcn_access_stage_words(rf_gcn_lifter *l, rf_ref address, const rf_ref *data,
                               uint32_t wanted, rf_ref *results);
void rf_gcn_access_ring(rf_gcn_lifter *l, rf_ref address, rf_ref *results);
/* Before any block is lifted. */
void rf_gcn_open_stage(rf_gcn_lifter *l);

static inline bool rf_gcn_passes_patches(const rf_gcn_shader *shader)
{
    return shader->stage == RF_GCN_LS || shader->stage == RF_GCN_HS || shader->is_domain;
}

/* geometry.c */

void rf_gcn_open_geometry(rf_gcn_lifter *l);
rf_ref rf_gcn_access_ring_word(rf_gcn_lifter *l, rf_ref address, rf_ref value);
void rf_gcn_lift_message(rf_gcn_lifter *l);

/* tessellation.c */

/* Whether the program reads the layout of its patches, on which it then depends. */
bool rf_gcn_find_layout(rf_gcn_program *p, rf_gcn_link *link);
void rf_gcn_open_tessellation(rf_gcn_lifter *l);
/* Whether the step loads from the layout, and so gives these constants. */
bool rf_gcn_load_layout(rf_gcn_lifter *l, rf_ref *words);
rf_ref rf_gcn_access_patch_word(rf_gcn_lifter *l, rf_ref address, rf_ref value);
void rf_gcn_store_factor(rf_gcn_lifter *l, rf_ref address, rf_ref value);
void rf_gcn_hull_barrier(rf_gcn_lifter *l);

#endif
