/* The function that zeroes workgroup memory. The invocations share out the elements of each array,
 * and the first one takes the rest. */
#include "wgsl/build.h"

typedef struct shared_zeroing {
    rf_ref invocation, invocations;
    RF_ARRAY(wgsl_place) rest;
} shared_zeroing;

static void store_zero(wgsl_builder *w, wgsl_place place)
{
    rf_wgsl_store(w, &place, wgsl_zero(w, place.type));
}

static bool is_zeroed_by_elements(const wgsl_type *type)
{
    return type->kind == WGSL_ARRAY || type->kind == WGSL_BUFFER;
}

static rf_ref zeroed_count(wgsl_builder *w, const wgsl_type *array)
{
    return rf_bitcast(&w->b, RF_U32, rf_arg(w->m, wgsl_ir_type(w, array), 1));
}

/* How many elements an array has, counting through arrays of arrays. */
static rf_ref innermost_count(wgsl_builder *w, const wgsl_type *type)
{
    rf_ref count = zeroed_count(w, type);
    for (; type->element && type->element->kind == WGSL_ARRAY; type = type->element)
        count = rf_binary_op(&w->b, OpIMul, count, zeroed_count(w, type->element));
    return count;
}

static void zero_innermost(wgsl_builder *w, wgsl_place place, rf_ref index)
{
    while (place.type->element && place.type->element->kind == WGSL_ARRAY) {
        rf_ref inner = innermost_count(w, place.type->element);
        place = rf_wgsl_place_part(w, place, rf_binary_op(&w->b, OpUDiv, index, inner));
        index = rf_binary_op(&w->b, OpUMod, index, inner);
    }
    store_zero(w, (place.kind == WGSL_IN_BYTES ? rf_wgsl_word_place : rf_wgsl_place_part)(w, place,
                                                                                          index));
}

static void zero_array(wgsl_builder *w, const shared_zeroing *zeroing, wgsl_place place)
{
    rf_ref count = innermost_count(w, place.type);
    if (rf_is_constant(w->m, zeroing->invocations) &&
        rf_upper_bound(NULL, w->m, count) <= rf_bits(w->m, zeroing->invocations)) {
        rf_begin_if(&w->b,
                    count == zeroing->invocations
                        ? RF_TRUE
                        : rf_compare(&w->b, OpULessThan, zeroing->invocation, count),
                    0);
        zero_innermost(w, place, zeroing->invocation);
        rf_end(&w->b);
        return;
    }
    wgsl_counted_loop loop =
        rf_wgsl_begin_counting(w, zeroing->invocation, count, zeroing->invocations);
    zero_innermost(w, place, loop.index);
    rf_wgsl_end_counting(w, loop);
}

static void zero_together(wgsl_builder *w, shared_zeroing *zeroing, wgsl_place place)
{
    rf_wgsl_spend(w, 1);
    if (is_zeroed_by_elements(place.type))
        zero_array(w, zeroing, place);
    else if (!(place.type->flags & WGSL_HAS_ARRAY))
        RF_PUSH(w->program->arena, zeroing->rest, place);
    else
        for (uint32_t i = 0; i < place.type->count; i++)
            zero_together(w, zeroing, rf_wgsl_place_member(w, place, i));
}

rf_ref rf_wgsl_build_zeroing(wgsl_builder *w, wgsl_decls used, const rf_ref workgroup_size[3])
{
    uint32_t first = 0;
    while (first < used.count && used.at[first]->space != WGSL_WORKGROUP)
        first++;
    if (first == used.count)
        return RF_NONE;

    rf_builder *b = &w->b;
    rf_ref function = rf_add_function(w->m, RF_VOID, RF_WORKGROUP_GUARD_NAME);
    rf_wgsl_begin_body(w, used.at[0], function);
    shared_zeroing zeroing = {rf_add_parameter(b, RF_U32, "invocation"), workgroup_size[0]};
    for (int i = 1; i < 3; i++)
        zeroing.invocations = rf_binary_op(b, OpIMul, zeroing.invocations, workgroup_size[i]);
    for (uint32_t i = first; i < used.count; i++)
        if (used.at[i]->space == WGSL_WORKGROUP)
            zero_together(w, &zeroing, wgsl_slot_of(w, used.at[i])->place);
    rf_begin_if(b, rf_compare(b, OpIEqual, zeroing.invocation, wgsl_u32(w, 0)), 0);
    RF_EACH(const wgsl_place, place, zeroing.rest)
        store_zero(w, *place);
    rf_end(b);
    rf_wgsl_barrier(w, MemorySemanticsWorkgroupMemoryMask);
    rf_end_function(b);
    return function;
}
