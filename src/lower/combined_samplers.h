/* Combines textures with their samplers, for OpenGL. */
#ifndef RF_LOWER_COMBINED_SAMPLERS_H
#define RF_LOWER_COMBINED_SAMPLERS_H

#include "ir/ir.h"

typedef struct rf_combined_sampler {
    rf_ref variable;         /* It has the texture's decorations. */
    rf_ref texture, sampler; /* The sampler is RF_NONE if the texture is used with none. */
    rf_ref element;          /* The constant that picks from an array of samplers, or RF_NONE. */
    bool compares;
} rf_combined_sampler;

typedef RF_ARRAY(rf_combined_sampler) rf_combined_samplers;

/* Each pair that these functions use gets a variable of its own, and the list is in order of first
 * use. No texture or sampler may be a parameter. */
rf_combined_samplers rf_combine_samplers(rf_module *m, rf_refs functions, bool folds);

/* The variable or parameter that a handle is loaded from. A sampled image's is its image's. */
rf_ref rf_handle_root(const rf_module *m, rf_ref handle);
/* Whether it is a sampled image, an array of them, or a pointer to either. */
bool rf_holds_sampled_images(const rf_module *m, rf_ref type);
/* Whether operand 0 is an image that the operation samples, fetches, reads, writes or queries. */
bool rf_uses_image(uint32_t op);

#endif
