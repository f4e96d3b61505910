/* Formats of images and vertex inputs, and conversion between texels and a PNG's pixels. */
#ifndef REFRACT_RUN_TEXELS_H
#define REFRACT_RUN_TEXELS_H

#include "data.h"
#include "module.h"

typedef struct run_format {
    VkFormat vulkan;
    uint8_t channels, size; /* The size of a whole texel. */
    enum {
        RUN_NO_PNG,
        RUN_BYTES,
        RUN_FLOATS
    } png; /* What its channels are, if a PNG can be one. */
} run_format;

/* The declared format, or else one for the kind of number, in 32 bits or for a PNG in 8. */
run_format run_image_format(const run_binding *image, bool for_png);
/* One to four numbers of 32 bits. */
run_format run_word_format(run_scalar scalar, uint32_t components);

void *run_texels_from_pixels(run_format format, const uint8_t *pixels, size_t count);
uint8_t *run_pixels_from_texels(run_format format, const void *texels, size_t count);

#endif
