/* The built-in functions. A signature is a letter for the result and one for each parameter. The
 * capitals share one scalar type S from the overload's set, and one shape:
 *
 *   S  that scalar                  b  bool             t  a texture from the overload's set
 *   T  a scalar or vector           u  u32              s  sampler
 *   V  a vector                     f  f32              z  sampler_comparison
 *   2 3 4  a vector of that size    n  i32 or u32       c  float coordinates, or a gradient
 *   M  a matrix                     k  a constant n     x  integer coordinates
 *   Q  a square matrix              a  a layer, which only an arrayed texture takes
 *   B  a vector of bool             o  an optional constant offset
 *   E  an exponent                  A  a pointer to an atomic; L, to one of vec2u
 *   R  a pointer to a runtime-sized array               P  a pointer to a buffer
 *   W  a pointer to workgroup memory; as a result, what is loaded from it
 *
 * Only results: - nothing, N the matrix transposed, F the function's struct, U vec4<u32>,
 * d the texture's size, v a texel, Y what the template argument says. */
#ifndef RF_WGSL_BUILTINS_H
#define RF_WGSL_BUILTINS_H

#include "wgsl/tree.h"

struct wgsl_overload {
    uint16_t word;
    uint8_t scalars;
    char result, parameters[8];
    uint32_t textures; /* A bit for each word from WORD_texture_1d. */
};

/* Chooses the overload, converts the arguments, and sets the call's type unless it is `Y`. */
void rf_wgsl_resolve_overload(wgsl_program *, wgsl_expr *call, unsigned word);
/* "(f32, vec2<u32>)" */
const char *rf_wgsl_argument_types(wgsl_program *, const wgsl_expr *call);

/* Whether a call with this texture has an argument for the parameter. */
static inline bool wgsl_is_passed(char parameter, const wgsl_type *texture)
{
    return parameter != 'a' || rf_wgsl_texture_shape(texture)->is_arrayed;
}

static inline bool wgsl_is_const_function(unsigned word)
{
    return word < WORD_dpdx && (word < WORD_arrayLength || word > WORD_bufferArrayView);
}

static inline bool wgsl_takes_derivatives(unsigned word)
{
    return (word >= WORD_dpdx && word <= WORD_fwidthFine) ||
           (word >= WORD_textureSample && word <= WORD_textureSampleCompare);
}

static inline bool wgsl_is_atomic_function(unsigned word)
{
    return word >= WORD_atomicLoad && word <= WORD_atomicCompareExchangeWeak;
}

static inline bool wgsl_is_barrier(unsigned word)
{
    return word >= WORD_storageBarrier && word <= WORD_workgroupUniformLoad;
}

static inline bool wgsl_is_subgroup_function(unsigned word)
{
    return word >= WORD_subgroupAdd;
}

/* Its last argument. */
static inline bool wgsl_needs_uniform_argument(unsigned word)
{
    return word == WORD_workgroupUniformLoad ||
           (word >= WORD_subgroupShuffleDown && word <= WORD_subgroupShuffleXor);
}

#endif
