/* The table of built-in functions, and the choice of an overload. builtins.h has the notation. */
#include "wgsl/builtins.h"

#include "wgsl/check.h"

#define TEXTURE(name) (1 << (WORD_texture_##name - WORD_texture_1d))
#define TEXTURES(first, last) (2 * TEXTURE(last) - TEXTURE(first))
#define ALL_TEXTURES TEXTURES(1d, external)
#define COLOR TEXTURES(1d, cube_array)
#define COLOR_2D TEXTURES(2d, 2d_array)
#define COLOR_CUBE TEXTURES(cube, cube_array)
#define DEPTH TEXTURES(depth_2d, depth_cube_array)
#define LEVELLED (COLOR | DEPTH)
#define CUBE (COLOR_CUBE | TEXTURES(depth_cube, depth_cube_array))
#define MULTISAMPLED (TEXTURE(multisampled_2d) | TEXTURE(depth_multisampled_2d))
#define STORAGE TEXTURES(storage_1d, storage_3d)
#define ARRAYED                                                                                    \
    (TEXTURE(2d_array) | TEXTURE(cube_array) | TEXTURE(depth_2d_array) |                           \
     TEXTURE(depth_cube_array) | TEXTURE(storage_2d_array))
#define ANY WGSL_SCALARS
#define CONCRETE (WGSL_NUMBERS & ~WGSL_ABSTRACTS)
#define I32 (1 << WGSL_I32)
#define U32 (1 << WGSL_U32)
#define F32 (1 << WGSL_F32)

/* In the order of the words, so that a word's number says where to start looking. */
static const wgsl_overload builtin_overloads[] = {
    {WORD_bitcast, WGSL_NUMBERS, 'Y', "T"},
    {WORD_all, WGSL_BOOLS, 'b', "T"},
    {WORD_any, WGSL_BOOLS, 'b', "T"},
    {WORD_select, WGSL_SCALARS, 'T', "TTb"},
    {WORD_select, WGSL_SCALARS, 'V', "VVB"},
    {WORD_arrayLength, ANY, 'u', "R"},
    {WORD_bufferLength, ANY, 'u', "P"},
    {WORD_bufferView, ANY, 'Y', "Pn"},
    {WORD_bufferArrayView, ANY, 'Y', "Pnn"},
    {WORD_abs, WGSL_NUMBERS, 'T', "T"},
    {WORD_acos, WGSL_FLOATS, 'T', "T"},
    {WORD_acosh, WGSL_FLOATS, 'T', "T"},
    {WORD_asin, WGSL_FLOATS, 'T', "T"},
    {WORD_asinh, WGSL_FLOATS, 'T', "T"},
    {WORD_atan, WGSL_FLOATS, 'T', "T"},
    {WORD_atanh, WGSL_FLOATS, 'T', "T"},
    {WORD_atan2, WGSL_FLOATS, 'T', "TT"},
    {WORD_ceil, WGSL_FLOATS, 'T', "T"},
    {WORD_clamp, WGSL_NUMBERS, 'T', "TTT"},
    {WORD_cos, WGSL_FLOATS, 'T', "T"},
    {WORD_cosh, WGSL_FLOATS, 'T', "T"},
    {WORD_countLeadingZeros, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_countOneBits, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_countTrailingZeros, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_cross, WGSL_FLOATS, '3', "33"},
    {WORD_degrees, WGSL_FLOATS, 'T', "T"},
    {WORD_determinant, WGSL_FLOATS, 'S', "Q"},
    {WORD_distance, WGSL_FLOATS, 'S', "TT"},
    {WORD_dot, WGSL_NUMBERS, 'S', "VV"},
    {WORD_dot4U8Packed, U32, 'S', "uu"},
    {WORD_dot4I8Packed, I32, 'S', "uu"},
    {WORD_exp, WGSL_FLOATS, 'T', "T"},
    {WORD_exp2, WGSL_FLOATS, 'T', "T"},
    {WORD_extractBits, WGSL_CONCRETE_INTS, 'T', "Tuu"},
    {WORD_faceForward, WGSL_FLOATS, 'V', "VVV"},
    {WORD_firstLeadingBit, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_firstTrailingBit, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_floor, WGSL_FLOATS, 'T', "T"},
    {WORD_fma, WGSL_FLOATS, 'T', "TTT"},
    {WORD_fract, WGSL_FLOATS, 'T', "T"},
    {WORD_frexp, WGSL_FLOATS, 'F', "T"},
    {WORD_insertBits, WGSL_CONCRETE_INTS, 'T', "TTuu"},
    {WORD_inverseSqrt, WGSL_FLOATS, 'T', "T"},
    {WORD_ldexp, WGSL_FLOATS, 'T', "TE"},
    {WORD_length, WGSL_FLOATS, 'S', "T"},
    {WORD_log, WGSL_FLOATS, 'T', "T"},
    {WORD_log2, WGSL_FLOATS, 'T', "T"},
    {WORD_max, WGSL_NUMBERS, 'T', "TT"},
    {WORD_min, WGSL_NUMBERS, 'T', "TT"},
    {WORD_mix, WGSL_FLOATS, 'T', "TTT"},
    {WORD_mix, WGSL_FLOATS, 'V', "VVS"},
    {WORD_modf, WGSL_FLOATS, 'F', "T"},
    {WORD_normalize, WGSL_FLOATS, 'V', "V"},
    {WORD_pow, WGSL_FLOATS, 'T', "TT"},
    {WORD_quantizeToF16, F32, 'T', "T"},
    {WORD_radians, WGSL_FLOATS, 'T', "T"},
    {WORD_reflect, WGSL_FLOATS, 'V', "VV"},
    {WORD_refract, WGSL_FLOATS, 'V', "VVS"},
    {WORD_reverseBits, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_round, WGSL_FLOATS, 'T', "T"},
    {WORD_saturate, WGSL_FLOATS, 'T', "T"},
    {WORD_sign, WGSL_SIGNED, 'T', "T"},
    {WORD_sin, WGSL_FLOATS, 'T', "T"},
    {WORD_sinh, WGSL_FLOATS, 'T', "T"},
    {WORD_smoothstep, WGSL_FLOATS, 'T', "TTT"},
    {WORD_sqrt, WGSL_FLOATS, 'T', "T"},
    {WORD_step, WGSL_FLOATS, 'T', "TT"},
    {WORD_tan, WGSL_FLOATS, 'T', "T"},
    {WORD_tanh, WGSL_FLOATS, 'T', "T"},
    {WORD_transpose, WGSL_FLOATS, 'N', "M"},
    {WORD_trunc, WGSL_FLOATS, 'T', "T"},
    {WORD_pack4x8snorm, F32, 'u', "4"},
    {WORD_pack4x8unorm, F32, 'u', "4"},
    {WORD_pack4xI8, I32, 'u', "4"},
    {WORD_pack4xU8, U32, 'u', "4"},
    {WORD_pack4xI8Clamp, I32, 'u', "4"},
    {WORD_pack4xU8Clamp, U32, 'u', "4"},
    {WORD_pack2x16snorm, F32, 'u', "2"},
    {WORD_pack2x16unorm, F32, 'u', "2"},
    {WORD_pack2x16float, F32, 'u', "2"},
    {WORD_unpack4x8snorm, F32, '4', "u"},
    {WORD_unpack4x8unorm, F32, '4', "u"},
    {WORD_unpack4xI8, I32, '4', "u"},
    {WORD_unpack4xU8, U32, '4', "u"},
    {WORD_unpack2x16snorm, F32, '2', "u"},
    {WORD_unpack2x16unorm, F32, '2', "u"},
    {WORD_unpack2x16float, F32, '2', "u"},
    {WORD_dpdx, F32, 'T', "T"},
    {WORD_dpdxCoarse, F32, 'T', "T"},
    {WORD_dpdxFine, F32, 'T', "T"},
    {WORD_dpdy, F32, 'T', "T"},
    {WORD_dpdyCoarse, F32, 'T', "T"},
    {WORD_dpdyFine, F32, 'T', "T"},
    {WORD_fwidth, F32, 'T', "T"},
    {WORD_fwidthCoarse, F32, 'T', "T"},
    {WORD_fwidthFine, F32, 'T', "T"},
    {WORD_textureDimensions, ANY, 'd', "t", ALL_TEXTURES},
    {WORD_textureDimensions, ANY, 'd', "tn", LEVELLED},
    {WORD_textureGather, ANY, '4', "ktscao", COLOR_2D | COLOR_CUBE},
    {WORD_textureGather, F32, '4', "tscao", DEPTH},
    {WORD_textureGatherCompare, F32, '4', "tzcafo", DEPTH},
    {WORD_textureLoad, ANY, 'v', "txan", (LEVELLED & ~CUBE) | MULTISAMPLED},
    {WORD_textureLoad, ANY, 'v', "txa", STORAGE | TEXTURE(external)},
    {WORD_textureNumLayers, ANY, 'u', "t", ARRAYED},
    {WORD_textureNumLevels, ANY, 'u', "t", LEVELLED},
    {WORD_textureNumSamples, ANY, 'u', "t", MULTISAMPLED},
    {WORD_textureSample, F32, 'v', "tscao", LEVELLED},
    {WORD_textureSampleBias, F32, 'v', "tscafo", COLOR & ~TEXTURE(1d)},
    {WORD_textureSampleCompare, F32, 'v', "tzcafo", DEPTH},
    {WORD_textureSampleCompareLevel, F32, 'v', "tzcafo", DEPTH},
    {WORD_textureSampleGrad, F32, 'v', "tscacco", COLOR & ~TEXTURE(1d)},
    {WORD_textureSampleLevel, F32, 'v', "tscafo", COLOR},
    {WORD_textureSampleLevel, F32, 'v', "tscano", DEPTH},
    {WORD_textureSampleBaseClampToEdge, F32, 'v', "tsc", TEXTURE(2d) | TEXTURE(external)},
    {WORD_textureStore, ANY, '-', "txa4", STORAGE},
    {WORD_atomicLoad, WGSL_CONCRETE_INTS, 'S', "A"},
    {WORD_atomicStore, WGSL_CONCRETE_INTS, '-', "AS"},
    {WORD_atomicAdd, WGSL_CONCRETE_INTS, 'S', "AS"},
    {WORD_atomicSub, WGSL_CONCRETE_INTS, 'S', "AS"},
    {WORD_atomicMax, WGSL_CONCRETE_INTS, 'S', "AS"},
    {WORD_atomicMin, WGSL_CONCRETE_INTS, 'S', "AS"},
    {WORD_atomicAnd, WGSL_CONCRETE_INTS, 'S', "AS"},
    {WORD_atomicOr, WGSL_CONCRETE_INTS, 'S', "AS"},
    {WORD_atomicXor, WGSL_CONCRETE_INTS, 'S', "AS"},
    {WORD_atomicExchange, WGSL_CONCRETE_INTS, 'S', "AS"},
    {WORD_atomicStoreMax, U32, '-', "L2"},
    {WORD_atomicStoreMin, U32, '-', "L2"},
    {WORD_atomicCompareExchangeWeak, WGSL_CONCRETE_INTS, 'F', "ASS"},
    {WORD_storageBarrier, ANY, '-', ""},
    {WORD_textureBarrier, ANY, '-', ""},
    {WORD_workgroupBarrier, ANY, '-', ""},
    {WORD_workgroupUniformLoad, ANY, 'W', "W"},
    {WORD_subgroupAdd, CONCRETE, 'T', "T"},
    {WORD_subgroupExclusiveAdd, CONCRETE, 'T', "T"},
    {WORD_subgroupInclusiveAdd, CONCRETE, 'T', "T"},
    {WORD_subgroupAll, ANY, 'b', "b"},
    {WORD_subgroupAnd, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_subgroupAny, ANY, 'b', "b"},
    {WORD_subgroupBallot, ANY, 'U', "b"},
    {WORD_subgroupBroadcast, CONCRETE, 'T', "Tk"},
    {WORD_subgroupBroadcastFirst, CONCRETE, 'T', "T"},
    {WORD_subgroupElect, ANY, 'b', ""},
    {WORD_subgroupMax, CONCRETE, 'T', "T"},
    {WORD_subgroupMin, CONCRETE, 'T', "T"},
    {WORD_subgroupMul, CONCRETE, 'T', "T"},
    {WORD_subgroupExclusiveMul, CONCRETE, 'T', "T"},
    {WORD_subgroupInclusiveMul, CONCRETE, 'T', "T"},
    {WORD_subgroupOr, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_subgroupShuffle, CONCRETE, 'T', "Tn"},
    {WORD_subgroupShuffleDown, CONCRETE, 'T', "Tu"},
    {WORD_subgroupShuffleUp, CONCRETE, 'T', "Tu"},
    {WORD_subgroupShuffleXor, CONCRETE, 'T', "Tu"},
    {WORD_subgroupXor, WGSL_CONCRETE_INTS, 'T', "T"},
    {WORD_quadBroadcast, CONCRETE, 'T', "Tk"},
    {WORD_quadSwapDiagonal, CONCRETE, 'T', "T"},
    {WORD_quadSwapX, CONCRETE, 'T', "T"},
    {WORD_quadSwapY, CONCRETE, 'T', "T"},
    {WORD_COUNT},
};

#undef TEXTURE
#undef TEXTURES
#undef ALL_TEXTURES
#undef COLOR
#undef COLOR_2D
#undef COLOR_CUBE
#undef DEPTH
#undef LEVELLED
#undef CUBE
#undef MULTISAMPLED
#undef STORAGE
#undef ARRAYED
#undef ANY
#undef CONCRETE
#undef I32
#undef U32
#undef F32

/* What the arguments so far have settled. */
typedef struct overload_match {
    const wgsl_overload *overload;
    unsigned scalars; /* Those that S can still be. */
    const wgsl_type *shape, *texture;
} overload_match;

static bool match_scalar(overload_match *match, const wgsl_type *type)
{
    return match->scalars &= wgsl_conversions(type->scalar);
}

static bool match_shape(overload_match *match, const wgsl_type *type)
{
    if (!match->shape)
        match->shape = type;
    return match->shape->rows == type->rows && match_scalar(match, type);
}

static bool is_vector_from(const wgsl_type *type, unsigned scalars, unsigned rows)
{
    return type->kind <= WGSL_VECTOR && type->rows == rows &&
           wgsl_conversions(type->scalar) & scalars;
}

static bool match_texture(overload_match *match, const wgsl_type *type)
{
    unsigned word = match->overload->word;
    unsigned needs = word == WORD_textureLoad    ? WGSL_READ
                     : word == WORD_textureStore ? WGSL_WRITE
                                                 : 0;
    match->texture = type;
    return type->kind == WGSL_TEXTURE &&
           match->overload->textures >> (type->word - WORD_texture_1d) & 1 &&
           (!type->format || (type->access & needs) == needs) && match_scalar(match, type);
}

static bool match_pointer(overload_match *match, char parameter, const wgsl_type *pointer)
{
    const wgsl_type *pointee = pointer->element;
    if (parameter == 'A' || parameter == 'L')
        return pointee->kind == WGSL_ATOMIC && pointee->element->rows == 1 + (parameter == 'L') &&
               match_scalar(match, pointee);
    if (parameter == 'R')
        return pointee->kind == WGSL_ARRAY && pointee->flags & WGSL_HAS_RUNTIME_SIZE;
    if (parameter == 'P')
        return pointee->kind == WGSL_BUFFER;
    return parameter == 'W' && pointer->space == WGSL_WORKGROUP &&
           (wgsl_is_constructible(pointee) || pointee->kind == WGSL_ATOMIC);
}

/* For a parameter that does not depend on S: the scalars that it takes. Otherwise none. */
static unsigned fixed_scalars(char parameter)
{
    static const uint8_t scalars['z' + 1] = {
        ['B'] = WGSL_BOOLS,         ['b'] = WGSL_BOOLS,         ['u'] = 1 << WGSL_U32,
        ['f'] = 1 << WGSL_F32,      ['c'] = 1 << WGSL_F32,      ['o'] = 1 << WGSL_I32,
        ['E'] = 1 << WGSL_I32,      ['n'] = WGSL_CONCRETE_INTS, ['k'] = WGSL_CONCRETE_INTS,
        ['a'] = WGSL_CONCRETE_INTS, ['x'] = WGSL_CONCRETE_INTS,
    };
    return scalars[(uint8_t)parameter];
}

/* Zero for an offset that the texture does not take. */
static unsigned fixed_rows(const overload_match *match, char parameter)
{
    if (parameter == 'B' || parameter == 'E')
        return match->shape->rows;
    if (parameter != 'c' && parameter != 'x' && parameter != 'o')
        return 1;
    const wgsl_texture_shape *shape = rf_wgsl_texture_shape(match->texture);
    return parameter == 'o' && (shape->is_cube || shape->coordinates == 1) ? 0 : shape->coordinates;
}

static bool match_parameter(overload_match *match, char parameter, const wgsl_type *type)
{
    if (fixed_scalars(parameter))
        return is_vector_from(type, fixed_scalars(parameter), fixed_rows(match, parameter));
    switch (parameter) {
    case 'T':
        return type->kind <= WGSL_VECTOR && match_shape(match, type);
    case 'S':
        return type->kind == WGSL_SCALAR && match_scalar(match, type);
    case 'V':
        return type->kind == WGSL_VECTOR && match_shape(match, type);
    case '2':
    case '3':
    case '4':
        return type->kind == WGSL_VECTOR && type->rows == parameter - '0' &&
               match_scalar(match, type);
    case 'M':
    case 'Q':
        return type->kind == WGSL_MATRIX && (parameter == 'M' || type->rows == type->columns) &&
               match_shape(match, type);
    case 't':
        return match_texture(match, type);
    case 's':
    case 'z':
        return type->word == (parameter == 's' ? WORD_sampler : WORD_sampler_comparison);
    default:
        return type->kind == WGSL_POINTER && match_pointer(match, parameter, type);
    }
}

static bool match_arguments(overload_match *match, const wgsl_expr *argument)
{
    for (const char *parameter = match->overload->parameters; *parameter; parameter++) {
        if (!wgsl_is_passed(*parameter, match->texture))
            continue;
        if (!argument)
            return *parameter == 'o';
        if (!match_parameter(match, *parameter, argument->type))
            return false;
        argument = argument->next;
    }
    return !argument;
}

static void convert_arguments(wgsl_program *program, const overload_match *match,
                              wgsl_expr *argument)
{
    const char *parameter = match->overload->parameters;
    for (; argument; argument = argument->next, parameter++) {
        parameter += !wgsl_is_passed(*parameter, match->texture);
        if (!(argument->type->flags & WGSL_HAS_ABSTRACT))
            continue;
        unsigned scalars = fixed_scalars(*parameter) ? fixed_scalars(*parameter) : match->scalars;
        if (*parameter != 'E' || !(match->scalars & WGSL_ABSTRACTS))
            wgsl_convert_scalar(program, argument, wgsl_best_scalar(scalars));
    }
}

static const wgsl_type *overload_result(wgsl_program *program, const overload_match *match,
                                        const wgsl_expr *call)
{
    unsigned scalar = wgsl_best_scalar(match->scalars);
    char result = match->overload->result;
    switch (result) {
    case 'T':
    case 'V':
        return wgsl_vector(scalar, match->shape->rows);
    case 'S':
        return wgsl_scalar_type(scalar);
    case 'b':
    case 'u':
        return wgsl_scalar_type(result == 'b' ? WGSL_BOOL : WGSL_U32);
    case 'N':
        return wgsl_matrix(scalar, match->shape->rows, match->shape->columns);
    case 'F':
        return rf_wgsl_result_struct(program, match->overload->word,
                                     wgsl_vector(scalar, match->shape ? match->shape->rows : 1));
    case 'U':
        return wgsl_vector(WGSL_U32, 4);
    case 'W': {
        const wgsl_type *pointee = call->operands->type->element;
        return pointee->kind == WGSL_ATOMIC ? pointee->element : pointee;
    }
    case 'd':
        return wgsl_vector(WGSL_U32, wgsl_size_components(rf_wgsl_texture_shape(match->texture)));
    case 'v':
        return wgsl_vector(scalar, rf_wgsl_texture_shape(match->texture)->is_depth ? 1 : 4);
    default:
        return result == '-' || result == 'Y' ? NULL
                                              : wgsl_vector(scalar, (unsigned)(result - '0'));
    }
}

const char *rf_wgsl_argument_types(wgsl_program *program, const wgsl_expr *call)
{
    enum { MOST_SHOWN = 16 };
    rf_text text = {.arena = program->arena};
    uint32_t count = 0;
    rf_put_char(&text, '(');
    for (const wgsl_expr *argument = call->operands; argument && count <= MOST_SHOWN;
         argument = argument->next, count++)
        rf_print(&text, "%s%s", count ? ", " : "",
                 count < MOST_SHOWN ? rf_wgsl_type_name(program, argument->type) : "...");
    rf_put_char(&text, ')');
    return rf_text_string(&text);
}

static RF_COLD const char *describe_parameter(char parameter)
{
    static const struct {
        char letter, text[39];
    } descriptions[] = {
        {'S', "S"},
        {'T', "S or vecN<S>"},
        {'V', "vecN<S>"},
        {'2', "vec2<S>"},
        {'3', "vec3<S>"},
        {'4', "vec4<S>"},
        {'M', "matCxR<S>"},
        {'Q', "matNxN<S>"},
        {'B', "vecN<bool>"},
        {'E', "i32 or vecN<i32>"},
        {'b', "bool"},
        {'u', "u32"},
        {'f', "f32"},
        {'n', "i32 or u32"},
        {'k', "const i32 or u32"},
        {'t', "texture"},
        {'s', "sampler"},
        {'z', "sampler_comparison"},
        {'c', "f32 coordinates"},
        {'x', "integer coordinates"},
        {'a', "layer if arrayed"},
        {'o', "optional const i32 offset"},
        {'A', "pointer to atomic<S>"},
        {'L', "pointer to atomic<vec2u>"},
        {'R', "pointer to a runtime-sized array"},
        {'P', "pointer to a buffer"},
        {'W', "workgroup pointer to a plain type"},
    };
    size_t row = 0;
    while (descriptions[row].letter != parameter)
        row++;
    return descriptions[row].text;
}

static void note_candidate(wgsl_program *program, const wgsl_overload *overload, uint32_t at)
{
    rf_text text = {.arena = program->arena};
    for (const char *parameter = overload->parameters; *parameter; parameter++)
        rf_print(&text, "%s%s", text.count ? ", " : "", describe_parameter(*parameter));
    rf_put_char(&text, ')');
    const char *before = ", for ";
    for (unsigned word = WORD_texture_1d; word <= WORD_texture_external; word++)
        if (overload->textures >> (word - WORD_texture_1d) & 1) {
            rf_print(&text, "%s%s", before, rf_wgsl_word_text(word));
            before = ", ";
        }
    before = overload->textures ? ", with texels of " : ", where S is ";
    for (unsigned scalar = WGSL_BOOL; scalar < WGSL_SCALAR_COUNT; scalar++)
        if (overload->scalars != WGSL_SCALARS &&
            wgsl_is_in(scalar, overload->scalars & ~WGSL_ABSTRACTS)) {
            rf_print(&text, "%s%s", before, rf_wgsl_type_name(program, wgsl_scalar_type(scalar)));
            before = " or ";
        }
    rf_wgsl_report(program, RF_NOTE, at, "candidate: %s(%s", rf_wgsl_word_text(overload->word),
                   rf_text_string(&text));
}

void rf_wgsl_resolve_overload(wgsl_program *program, wgsl_expr *call, unsigned word)
{
    const wgsl_overload *first = &builtin_overloads[word - WORD_FIRST_FUNCTION];
    while (first->word != word)
        first += word - first->word;
    unsigned allowed =
        call->stage == WGSL_CONST_STAGE ? WGSL_SCALARS : WGSL_SCALARS & ~WGSL_ABSTRACTS;
    for (const wgsl_overload *overload = first; overload->word == word; overload++) {
        overload_match match = {overload, overload->scalars & allowed};
        if (match_arguments(&match, call->operands)) {
            match.scalars = 1U << wgsl_best_scalar(match.scalars);
            convert_arguments(program, &match, call->operands);
            call->overload = overload;
            call->type = overload_result(program, &match, call);
            return;
        }
    }
    rf_wgsl_report(program, RF_ERROR, call->at, "no matching call to '%s%s'",
                   rf_wgsl_word_text(word), rf_wgsl_argument_types(program, call));
    for (const wgsl_overload *overload = first; overload->word == word; overload++)
        note_candidate(program, overload, call->at);
    rf_wgsl_stop(program);
}
