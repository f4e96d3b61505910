/* Views of a `buffer`, which is an array of words. Each scalar is loaded and stored by itself, at a
 * word that is clamped to the buffer. */
#include "wgsl/build.h"

wgsl_place rf_wgsl_word_place(wgsl_builder *w, wgsl_place place, rf_ref index)
{
    place.kind = WGSL_IN_MEMORY;
    place.type = wgsl_vector(WGSL_U32, 4); /* Any type whose parts are words will do. */
    return rf_wgsl_place_part(w, place, index);
}

static rf_ref word_count(wgsl_builder *w, wgsl_place place)
{
    rf_ref array = rf_pointee(w->m, rf_type_of(w->m, place.base));
    array = place.last ? rf_part_type(w->m, array, 0) : array;
    if (rf_op(w->m, array) == OpTypeRuntimeArray)
        return RF_EMIT(&w->b, OpArrayLength, RF_U32, place.base, 0);
    return rf_bitcast(&w->b, RF_U32, rf_arg(w->m, array, 1));
}

rf_ref rf_wgsl_buffer_size(wgsl_builder *w, wgsl_place buffer)
{
    if (buffer.type->count)
        return wgsl_u32(w, buffer.type->count);
    if (buffer.type->override_count)
        return rf_bitcast(&w->b, RF_U32, rf_wgsl_build_size(w, buffer.type->override_count));
    return buffer.size ? buffer.size
                       : rf_binary_op(&w->b, OpIMul, word_count(w, buffer), wgsl_u32(w, 4));
}

wgsl_place rf_wgsl_build_view(wgsl_builder *w, const wgsl_expr *call)
{
    rf_builder *b = &w->b;
    const wgsl_expr *offset = call->operands->next;
    wgsl_place view;
    rf_wgsl_build_place(w, call->operands, &view);
    rf_ref total = rf_wgsl_buffer_size(w, view),
           start = rf_bitcast(b, RF_U32, rf_wgsl_build_value(w, offset));
    view.type = call->type->element;
    view.offset = rf_binary_op(b, OpBitwiseAnd, start, wgsl_u32(w, ~(view.type->align - 1)));
    view.size =
        rf_binary_op(b, OpISub, rf_binary_op(b, OpGlslUMax, total, view.offset), view.offset);
    if (offset->next)
        view.size = rf_binary_op(b, OpGlslUMin, view.size,
                                 rf_bitcast(b, RF_U32, rf_wgsl_build_value(w, offset->next)));
    return view;
}

static wgsl_place word_at(wgsl_builder *w, wgsl_place place)
{
    rf_ref index = rf_binary_op(&w->b, OpShiftRightLogical, place.offset, wgsl_u32(w, 2));
    if (!w->skips.unchecked_bounds)
        index = rf_guard_at_most(&w->b, &w->bounds,
                                 rf_binary_op(&w->b, OpISub, word_count(w, place), wgsl_u32(w, 1)),
                                 index);
    return rf_wgsl_word_place(w, place, index);
}

/* Zero or one. */
static rf_ref half_of_word(wgsl_builder *w, wgsl_place place)
{
    rf_ref one = wgsl_u32(w, 1);
    return rf_binary_op(&w->b, OpBitwiseAnd,
                        rf_binary_op(&w->b, OpShiftRightLogical, place.offset, one), one);
}

rf_ref rf_wgsl_load_bytes(wgsl_builder *w, wgsl_place place)
{
    wgsl_place holder = word_at(w, place);
    rf_ref word = rf_wgsl_load(w, &holder), type = wgsl_ir_type(w, place.type);
    if (place.type->scalar != WGSL_F16)
        return rf_bitcast(&w->b, type, word);
    rf_ref halves = rf_bitcast(&w->b, rf_vector_type(w->m, type, 2), word);
    return RF_EMIT(&w->b, OpVectorExtractDynamic, type, halves, half_of_word(w, place));
}

void rf_wgsl_store_bytes(wgsl_builder *w, wgsl_place place, rf_ref value)
{
    rf_builder *b = &w->b;
    wgsl_place word = word_at(w, place);
    if (place.type->scalar != WGSL_F16) {
        rf_wgsl_store(w, &word, rf_bitcast(b, RF_U32, value));
        return;
    }
    /* Another invocation may own the other half, so each change is atomic. */
    rf_ref shift = rf_binary_op(b, OpIMul, half_of_word(w, place), wgsl_u32(w, 16));
    rf_ref mask = rf_binary_op(b, OpShiftLeftLogical, wgsl_u32(w, 0xffff), shift);
    rf_ref both = rf_bitcast(b, RF_U32, rf_splat(b, value, 2));
    rf_wgsl_atomic(w, OpAtomicAnd, word, rf_unary(b, OpNot, mask));
    rf_wgsl_atomic(w, OpAtomicOr, word, rf_binary_op(b, OpBitwiseAnd, both, mask));
}
