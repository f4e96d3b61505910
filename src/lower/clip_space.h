/* Converts the position that a shader gives from one API's clip space to another's. */
#ifndef RF_LOWER_CLIP_SPACE_H
#define RF_LOWER_CLIP_SPACE_H

#include "ir/ir.h"

void rf_convert_clip_space(rf_module *m, bool flip_y, rf_depth_range depth_range);

#endif
