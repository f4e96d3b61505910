/* Loads and stores. A struct or array in a buffer is copied by parts: it has another type there,
 * and a store must leave its padding as it is. */
#include "wgsl/build.h"

enum { MOST_UNROLLED_ELEMENTS = 4 };

void rf_wgsl_spend(wgsl_builder *w, uint32_t cost)
{
    if (cost > w->budget)
        rf_fail(w->m->context, RF_LIMIT, w->function->at,
                "'%s' grows past the limit for a program of this size, by copying nested structs "
                "or by passing on pointers",
                w->function->name->text);
    w->budget -= cost;
}

wgsl_counted_loop rf_wgsl_begin_counting(wgsl_builder *w, rf_ref first, rf_ref end, rf_ref step)
{
    rf_builder *b = &w->b;
    wgsl_counted_loop loop = {rf_new_scoped_variable(b, RF_U32, "i"), RF_NONE, step};
    rf_set(b, loop.counter, first);
    rf_target target = rf_begin_loop(b, &loop.counter, 1, NULL);
    loop.index = rf_get(b, loop.counter);
    rf_begin_if(b, rf_compare(b, OpULessThan, loop.index, end), 0);
    rf_begin_else(b);
    rf_break(b, target);
    rf_end(b);
    return loop;
}

void rf_wgsl_end_counting(wgsl_builder *w, wgsl_counted_loop loop)
{
    rf_begin_continuing(&w->b);
    rf_set(&w->b, loop.counter, rf_binary_op(&w->b, OpIAdd, loop.index, loop.step));
    rf_end(&w->b);
}

static void copy_elements(wgsl_builder *w, wgsl_place to, wgsl_place from)
{
    wgsl_counted_loop loop =
        rf_wgsl_begin_counting(w, wgsl_u32(w, 0), wgsl_u32(w, to.type->count), wgsl_u32(w, 1));
    wgsl_place element = rf_wgsl_place_part(w, to, loop.index);
    from = from.type ? rf_wgsl_place_part(w, from, loop.index) : from;
    rf_wgsl_store(w, &element, from.type ? rf_wgsl_load(w, &from) : wgsl_zero(w, element.type));
    rf_wgsl_end_counting(w, loop);
}

static bool is_copied_in_loop(const wgsl_type *type)
{
    return type->kind == WGSL_ARRAY &&
           (type->count > MOST_UNROLLED_ELEMENTS || type->element->flags & WGSL_HAS_ARRAY);
}

static RF_RARE rf_ref load_by_parts(wgsl_builder *w, wgsl_place place)
{
    const wgsl_type *type = place.type;
    if (is_copied_in_loop(type)) {
        wgsl_place copy = rf_wgsl_local_place(w, type, RF_NONE, NULL);
        copy_elements(w, copy, place);
        return rf_load(&w->b, copy.base);
    }
    rf_wgsl_spend(w, type->count);
    rf_ref *parts = RF_NEW_RAW(w->program->arena, rf_ref, type->count);
    for (uint32_t i = 0; i < type->count; i++) {
        wgsl_place part = rf_wgsl_place_member(w, place, i);
        parts[i] = rf_wgsl_load(w, &part);
    }
    return rf_wgsl_construct(w, type, parts, type->count);
}

void rf_wgsl_store_member(wgsl_builder *w, wgsl_place whole, uint32_t index, rf_ref value)
{
    wgsl_place member = rf_wgsl_place_member(w, whole, index);
    rf_wgsl_store(w, &member, value);
}

static RF_RARE void store_by_parts(wgsl_builder *w, wgsl_place place, rf_ref value)
{
    const wgsl_type *type = place.type;
    bool is_zero = rf_op(w->m, value) == OpConstantNull;
    if (is_copied_in_loop(type)) {
        copy_elements(w, place,
                      is_zero ? (wgsl_place){0} : rf_wgsl_readable_copy(w, type, value, NULL));
        return;
    }
    rf_wgsl_spend(w, type->count);
    for (uint32_t i = 0; i < type->count; i++)
        rf_wgsl_store_member(
            w, place, i, is_zero ? rf_constant_part(w->m, value, i) : rf_extract(&w->b, value, i));
}

static rf_ref extract_path(wgsl_builder *w, rf_ref whole, const wgsl_step *step)
{
    if (!step)
        return whole;
    whole = extract_path(w, whole, step->before);
    if (step->index < 0 && rf_op(w->m, step->index) == OpConstant &&
        rf_bits(w->m, step->index) < step->whole->count)
        return rf_extract(&w->b, whole, (uint32_t)rf_bits(w->m, step->index));
    return RF_EMIT(&w->b, OpVectorExtractDynamic, wgsl_ir_type(w, wgsl_part_type(step->whole, 0)),
                   whole, step->index);
}

static rf_ref insert_path(wgsl_builder *w, rf_ref whole, const wgsl_step *step, rf_ref part)
{
    for (; step; step = step->before) {
        rf_ref outer = extract_path(w, whole, step->before), type = rf_type_of(w->m, outer);
        if (rf_op(w->m, step->index) == OpConstant &&
            rf_bits(w->m, step->index) < step->whole->count)
            part = RF_EMIT(&w->b, OpCompositeInsert, type, part, outer,
                           (rf_ref)rf_bits(w->m, step->index));
        else
            part = RF_EMIT(&w->b, OpVectorInsertDynamic, type, outer, part, step->index);
    }
    return part;
}

rf_ref rf_wgsl_atomic(wgsl_builder *w, uint32_t op, wgsl_place place, rf_ref value)
{
    rf_ref scope = wgsl_u32(w, place.space == WGSL_WORKGROUP ? ScopeWorkgroup : ScopeDevice);
    rf_ref args[] = {rf_wgsl_pointer(w, &place), scope, wgsl_u32(w, MemorySemanticsRelaxedMask),
                     value};
    return rf_emit(&w->b, op, op == OpAtomicStore ? RF_NONE : wgsl_ir_type(w, place.type), args,
                   value ? 4 : 3);
}

rf_ref rf_wgsl_load(wgsl_builder *w, const wgsl_place *place)
{
    unsigned kind = place->type->kind;
    if (place->kind == WGSL_IN_VARIABLE)
        return extract_path(w, rf_get(&w->b, (rf_variable)place->base), place->last);
    if (place->kind != WGSL_IN_MEMORY)
        return kind == WGSL_SCALAR ? rf_wgsl_load_bytes(w, *place) : load_by_parts(w, *place);
    if (kind == WGSL_ATOMIC)
        return rf_wgsl_atomic(w, OpAtomicLoad, *place, RF_NONE);
    if (kind > WGSL_MATRIX && wgsl_is_laid_out(place->space))
        return load_by_parts(w, *place);
    return rf_load(&w->b, rf_wgsl_pointer(w, place));
}

void rf_wgsl_store(wgsl_builder *w, const wgsl_place *place, rf_ref value)
{
    const wgsl_type *type = place->type;
    bool has_other_layout = place->space == WGSL_STORAGE &&
                            (type->kind > WGSL_MATRIX || type->flags & WGSL_HAS_PADDING);
    if (place->kind == WGSL_IN_VARIABLE) {
        rf_variable variable = (rf_variable)place->base;
        rf_set(&w->b, variable,
               place->last ? insert_path(w, rf_get(&w->b, variable), place->last, value) : value);
    } else if (type->kind == WGSL_ATOMIC) {
        rf_wgsl_atomic(w, OpAtomicStore, *place, value);
    } else if (place->kind == WGSL_IN_BYTES && type->kind == WGSL_SCALAR) {
        rf_wgsl_store_bytes(w, *place, value);
    } else if (place->kind != WGSL_IN_MEMORY || has_other_layout || type->flags & WGSL_HAS_ATOMIC) {
        store_by_parts(w, *place, value);
    } else {
        rf_store(&w->b, rf_wgsl_pointer(w, place), value);
    }
}
