/* Formats of images and vertex inputs, and conversion between texels and a PNG's pixels. */
#ifndef REFRACT_RUN_TEXELS_H
#define REFRACT_RUN_TEXELS_H

#include "data.h"
#include "gpu.h"

typedef struct run_format {
    VkFormat vulkan;
    uint8_t channels, size; /* The size of a whole texel. */
    enum {
        RUN_NO_PNG,
        RUN_BYTES,
        RUN_FLOATS
    } png; /* What its channels are, if a PNG can be one. */
} run_format;

/* The declared format, or else one for its kind of number. */
run_format run_image_format(const rf_reflected_resource *image, bool for_png);
/* One to four numbers of 32 bits. */
run_format run_word_format(rf_reflected_kind number, uint32_t components);
/* Four numbers: of 8 bits for a PNG, and otherwise of 32. */
run_format run_pixel_format(rf_reflected_kind number, bool for_png);

void *run_texels_from_pixels(run_format format, const uint8_t *pixels, size_t count);
uint8_t *run_pixels_from_texels(run_format format, const void *texels, size_t count);

#endif
