/* The built-in functions of textures. A load is clamped to the texture. A store needs no guard,
 * because every target drops one that is out of bounds. */
#include "wgsl/build.h"

#include "wgsl/builtins.h"

/* The arguments by role. Those that the call lacks are RF_NONE. */
typedef struct texture_call {
    const wgsl_texture_shape *shape;
    rf_ref image, sampler, coordinates, layer, offset, component, texel;
    rf_ref number; /* A level, a sample, a bias or a depth to compare with. */
    rf_ref gradients[2];
} texture_call;

static rf_ref *texture_role(texture_call *call, char parameter)
{
    switch (parameter) {
    case 't':
        return &call->image;
    case 's':
    case 'z':
        return &call->sampler;
    case 'c':
    case 'x':
        return call->coordinates ? &call->gradients[call->gradients[0] != RF_NONE]
                                 : &call->coordinates;
    case 'a':
        return &call->layer;
    case 'o':
        return &call->offset;
    case 'k':
        return &call->component;
    case '4':
        return &call->texel;
    default:
        return &call->number;
    }
}

static texture_call build_texture_arguments(wgsl_builder *w, const wgsl_expr *expr)
{
    texture_call call = {0};
    const wgsl_type *texture = NULL;
    const char *parameter = expr->overload->parameters;
    for (const wgsl_expr *argument = expr->operands; argument;
         argument = argument->next, parameter++) {
        parameter += !wgsl_is_passed(*parameter, texture);
        texture = *parameter == 't' ? argument->type : texture;
        *texture_role(&call, *parameter) = rf_wgsl_build_value(w, argument);
    }
    w->b.place = (int32_t)expr->at + 1;
    call.shape = rf_wgsl_texture_shape(texture);
    call.image = rf_load(&w->b, call.image);
    return call;
}

static rf_ref query_image(wgsl_builder *w, uint32_t op, uint32_t components, rf_ref image,
                          rf_ref level)
{
    rf_require_capability(w->m, CapabilityImageQuery);
    return rf_emit(&w->b, op, rf_vector_type(w->m, RF_U32, components), (rf_ref[]){image, level},
                   level ? 2 : 1);
}

static bool has_levels(const texture_call *call)
{
    return !call->shape->is_storage && !call->shape->is_multisampled;
}

/* With the layers last, if there are any. Equal sizes are asked for in one way, so that a clamp
 * which the program has already is seen to be the same. */
static rf_ref query_size(wgsl_builder *w, const texture_call *call, rf_ref level)
{
    uint32_t components = wgsl_size_components(call->shape) + call->shape->is_arrayed;
    if (!has_levels(call))
        return query_image(w, OpImageQuerySize, components, call->image, RF_NONE);
    return query_image(w, OpImageQuerySizeLod, components, call->image,
                       level ? rf_bitcast(&w->b, RF_U32, level) : wgsl_u32(w, 0));
}

static rf_ref count_layers(wgsl_builder *w, const texture_call *call)
{
    return rf_extract(&w->b, query_size(w, call, RF_NONE), 2);
}

static rf_ref size_without_layers(wgsl_builder *w, const texture_call *call)
{
    rf_ref size = query_size(w, call, call->number);
    return call->shape->is_arrayed
               ? RF_EMIT(&w->b, OpVectorShuffle, rf_vector_type(w->m, RF_U32, 2), size, size, 0, 1)
               : size;
}

static rf_ref guard_below(wgsl_builder *w, rf_ref count, rf_ref index)
{
    rf_ref last = rf_binary_op(&w->b, OpISub, count, rf_constant(w->m, rf_type_of(w->m, count), 1));
    return rf_guard_at_most(&w->b, &w->bounds, last, index);
}

static void guard_level(wgsl_builder *w, texture_call *call)
{
    if (call->number && !w->skips.unchecked_bounds &&
        rf_upper_bound(&w->bounds, w->m, call->number))
        call->number =
            guard_below(w,
                        query_image(w, has_levels(call) ? OpImageQueryLevels : OpImageQuerySamples,
                                    1, call->image, RF_NONE),
                        call->number);
}

static rf_ref to_float(wgsl_builder *w, rf_ref number)
{
    rf_ref type = rf_type_of(w->m, number);
    return type == RF_F32
               ? number
               : RF_EMIT(&w->b, type == RF_I32 ? OpConvertSToF : OpConvertUToF, RF_F32, number);
}

static rf_ref coordinates_with_layer(wgsl_builder *w, const texture_call *call)
{
    if (!call->layer)
        return call->coordinates;
    rf_ref scalar = rf_scalar_of(w->m, rf_type_of(w->m, call->coordinates));
    rf_ref layer =
        scalar == RF_F32 ? to_float(w, call->layer) : rf_bitcast(&w->b, scalar, call->layer);
    return RF_EMIT(&w->b, OpCompositeConstruct,
                   rf_vector_type(w->m, scalar, call->shape->coordinates + 1U), call->coordinates,
                   layer);
}

static rf_ref build_texture_load(wgsl_builder *w, texture_call *call, rf_ref type)
{
    guard_level(w, call);
    if (!w->skips.unchecked_bounds) {
        call->coordinates = guard_below(w, size_without_layers(w, call), call->coordinates);
        call->layer = call->layer ? guard_below(w, count_layers(w, call), call->layer) : RF_NONE;
    }
    rf_ref coordinates = coordinates_with_layer(w, call);
    if (call->shape->is_storage)
        return RF_EMIT(&w->b, OpImageRead, type, call->image, coordinates);
    return RF_EMIT(&w->b, OpImageFetch, type, call->image, coordinates,
                   has_levels(call) ? ImageOperandsLodMask : ImageOperandsSampleMask,
                   call->number ? call->number : wgsl_u32(w, 0));
}

/* Half a texel from each edge, so that no filter reaches past it. */
static rf_ref clamp_to_edge(wgsl_builder *w, const texture_call *call)
{
    rf_builder *b = &w->b;
    rf_ref type = rf_type_of(w->m, call->coordinates),
           size = RF_EMIT(b, OpConvertUToF, type, size_without_layers(w, call));
    rf_ref margin = rf_binary_op(b, OpFDiv, rf_float_constant(w->m, type, 0.5), size);
    return RF_EMIT(b, OpGlslFClamp, type, call->coordinates, margin,
                   rf_binary_op(b, OpFSub, rf_float_constant(w->m, type, 1), margin));
}

typedef struct sampling_form {
    uint16_t op, operand; /* The image operand that takes the level, bias or gradients. */
} sampling_form;

static sampling_form sampling_form_of(unsigned word)
{
    switch (word) {
    case WORD_textureGather:
        return (sampling_form){OpImageGather};
    case WORD_textureGatherCompare:
        return (sampling_form){OpImageDrefGather};
    case WORD_textureSample:
        return (sampling_form){OpImageSampleImplicitLod};
    case WORD_textureSampleBias:
        return (sampling_form){OpImageSampleImplicitLod, ImageOperandsBiasMask};
    case WORD_textureSampleCompare:
        return (sampling_form){OpImageSampleDrefImplicitLod};
    case WORD_textureSampleCompareLevel:
        return (sampling_form){OpImageSampleDrefExplicitLod, ImageOperandsLodMask};
    case WORD_textureSampleGrad:
        return (sampling_form){OpImageSampleExplicitLod, ImageOperandsGradMask};
    default:
        return (sampling_form){OpImageSampleExplicitLod, ImageOperandsLodMask};
    }
}

static rf_ref build_sampling(wgsl_builder *w, texture_call *call, const wgsl_overload *overload,
                             rf_ref type)
{
    sampling_form form = sampling_form_of(overload->word);
    bool compares = overload->parameters[1] == 'z';
    if (overload->word == WORD_textureSampleBaseClampToEdge)
        call->coordinates = clamp_to_edge(w, call);
    rf_ref pair =
        rf_intern(w->m, OpTypeSampledImage, RF_NONE, RF_ARGS(rf_type_of(w->m, call->image)));
    rf_ref args[7] = {
        RF_EMIT(&w->b, OpSampledImage, pair, call->image, rf_load(&w->b, call->sampler))};
    uint32_t count = 1, mask = form.operand | (call->offset ? ImageOperandsConstOffsetMask : 0);
    args[count++] = coordinates_with_layer(w, call);
    if (compares || form.op == OpImageGather)
        args[count++] = compares          ? call->number
                        : call->component ? call->component
                                          : wgsl_u32(w, 0);
    if (mask)
        args[count++] = (rf_ref)mask;
    if (mask & ImageOperandsBiasMask)
        args[count++] = w->writes_wgsl ? call->number
                                       : rf_guard_float_range(&w->b, (rf_float_range){-16, 15.99F},
                                                              call->number);
    if (mask & ImageOperandsLodMask)
        args[count++] = call->number && !compares ? to_float(w, call->number) : rf_f32(w->m, 0);
    for (int i = 0; i < 2 && mask & ImageOperandsGradMask; i++)
        args[count++] = call->gradients[i];
    if (call->offset)
        args[count++] = call->offset;
    return rf_emit(&w->b, form.op, compares && form.op != OpImageDrefGather ? RF_F32 : type, args,
                   count);
}

rf_ref rf_wgsl_build_texture_call(wgsl_builder *w, const wgsl_expr *expr)
{
    texture_call call = build_texture_arguments(w, expr);
    unsigned word = expr->overload->word;
    switch (word) {
    case WORD_textureDimensions:
        guard_level(w, &call);
        return size_without_layers(w, &call);
    case WORD_textureNumLayers:
        return count_layers(w, &call);
    case WORD_textureNumLevels:
    case WORD_textureNumSamples:
        return query_image(w, has_levels(&call) ? OpImageQueryLevels : OpImageQuerySamples, 1,
                           call.image, RF_NONE);
    case WORD_textureStore:
        return RF_EMIT(&w->b, OpImageWrite, RF_NONE, call.image, coordinates_with_layer(w, &call),
                       call.texel);
    default: {
        rf_ref type = wgsl_ir_type(w, wgsl_vector(expr->type->scalar, 4));
        rf_ref texel = word == WORD_textureLoad ? build_texture_load(w, &call, type)
                                                : build_sampling(w, &call, expr->overload, type);
        return rf_type_of(w->m, texel) == wgsl_ir_type(w, expr->type) ? texel
                                                                      : rf_extract(&w->b, texel, 0);
    }
    }
}
