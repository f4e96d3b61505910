/* What images.c and image_operands.c share. */
#ifndef RF_SPIRV_VALIDATE_IMAGES_H
#define RF_SPIRV_VALIDATE_IMAGES_H

#include "spirv/validate/validator.h"

enum rf_val_image_trait {
    RF_ACCESS_IMPLICIT = 1 << 0,
    RF_ACCESS_EXPLICIT = 1 << 1,
    RF_ACCESS_FETCH = 1 << 2,
    RF_ACCESS_GATHER = 1 << 3,
    RF_ACCESS_READ = 1 << 4,
    RF_ACCESS_WRITE = 1 << 5,
    RF_ACCESS_DREF = 1 << 6,
    RF_ACCESS_PROJECTED = 1 << 7,
    RF_ACCESS_SAMPLE = RF_ACCESS_IMPLICIT | RF_ACCESS_EXPLICIT,
};

/* The words of the OpTypeImage of an image, a sampled image or the type of either. */
const uint32_t *rf_val_image_words(const rf_validator *v, const rf_val_id *id);
/* The coordinates within one layer. */
uint32_t rf_val_plane_size(const uint32_t *image);
/* Checks the optional mask at `word`, and the operands after it. */
void rf_val_image_operands(rf_validator *v, const uint32_t *image, unsigned traits, uint32_t word);

#endif
