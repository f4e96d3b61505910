/* Draws of translated shaders, compared with draws of the same shaders in GLSL. */
#ifndef REFRACT_TESTS_GCN_PICTURES_H
#define REFRACT_TESTS_GCN_PICTURES_H

#include "guest.h"

enum { PICTURE_SIDE = 32, PS_CODE = 0x2C08, VS_CODE = 0x2C48 };

/* Loads the shader at an address of its stage's own. */
void load_assembly(test_console *ps4, uint32_t number, const char *assembly);
gpu_shader translated_shader(test_console *ps4, rf_stage stage);
/* The source follows a #version line. */
gpu_shader glsl_shader(const char *stage, const char *source);
/* A job with no pixel shader shows Location 0. Fails if the GLSL draws next to nothing. */
void assert_same_picture(gpu_job translation, gpu_job glsl);

/* Assembly that leaves the corner of a quad for vertex v0 in v4 and v5, and its number in v6. */
#define CORNER_ASSEMBLY                                                                            \
    "v_and_b32 v4, 1, v0\n v_lshrrev_b32 v5, 1, v0\n v_cvt_f32_u32 v4, v4\n"                       \
    "v_cvt_f32_u32 v5, v5\n v_add_f32 v4, -0.5, v4\n v_add_f32 v5, -0.5, v5\n"                     \
    "v_cvt_f32_u32 v6, v0\n v_mov_b32 v7, 0\n v_mov_b32 v8, 1.0\n"
#define CORNER_GLSL "vec4(vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) - .5, 0, 1)"

#endif
