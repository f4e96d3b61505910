/* Places: what references and pointers lead to. */
#include "wgsl/build.h"

wgsl_place rf_wgsl_local_place(wgsl_builder *w, const wgsl_type *type, rf_ref value,
                               const char *name)
{
    return (wgsl_place){WGSL_IN_MEMORY, WGSL_FUNCTION_SPACE,
                        rf_local(&w->b, wgsl_ir_type(w, type), value, name), type};
}

/* A constant is kept once for the whole module. */
wgsl_place rf_wgsl_readable_copy(wgsl_builder *w, const wgsl_type *type, rf_ref value,
                                 const char *name)
{
    if (!rf_is_constant(w->m, value))
        return rf_wgsl_local_place(w, type, value, name);
    rf_probe probe = rf_table_probe(&w->constant_tables, (uint32_t)-value);
    rf_ref table = -(rf_ref)rf_table_next(&w->constant_tables, &probe);
    if (!table) {
        table = rf_add_variable(w->m, StorageClassPrivate, wgsl_ir_type(w, type), value, name);
        rf_table_insert(w->program->arena, &w->constant_tables, probe, (uint32_t)-table);
    }
    return (wgsl_place){WGSL_IN_MEMORY, WGSL_PRIVATE, table, type};
}

static const wgsl_step *add_step(wgsl_builder *w, const wgsl_step *before, const wgsl_type *whole,
                                 rf_ref index)
{
    wgsl_step *step = RF_NEW_RAW(w->program->arena, wgsl_step, 1);
    *step = (wgsl_step){before, whole, index, before ? before->depth + 1 : 1};
    return step;
}

static RF_RARE void move_in_bytes(wgsl_builder *w, wgsl_place *place, const wgsl_type *whole,
                                  rf_ref index)
{
    rf_ref start = whole->kind == WGSL_STRUCT
                       ? wgsl_u32(w, whole->members[rf_bits(w->m, index)].offset)
                       : rf_binary_op(&w->b, OpIMul, rf_bitcast(&w->b, RF_U32, index),
                                      wgsl_u32(w, wgsl_stride(place->type)));
    place->offset = rf_binary_op(&w->b, OpIAdd, place->offset, start);
    if (place->type->flags & WGSL_HAS_RUNTIME_SIZE)
        place->size =
            rf_binary_op(&w->b, OpISub, rf_binary_op(&w->b, OpGlslUMax, place->size, start), start);
}

/* These two change a place where it is: a copy would wait for each of the narrow stores. */
static void move_to_part(wgsl_builder *w, wgsl_place *place, rf_ref index, const wgsl_type *part)
{
    const wgsl_type *whole = place->type;
    place->type = part;
    if (place->kind == WGSL_IN_BYTES)
        move_in_bytes(w, place, whole, index);
    else
        place->last = add_step(w, place->last, whole, index);
}

static void move_to_member(wgsl_builder *w, wgsl_place *place, uint32_t index,
                           const wgsl_type *part)
{
    if (place->kind == WGSL_IN_VARIABLES)
        *place = (wgsl_place){WGSL_IN_VARIABLE, place->space, place->base + (rf_ref)index, part};
    else
        move_to_part(w, place, wgsl_u32(w, index), part);
}

wgsl_place rf_wgsl_place_part(wgsl_builder *w, wgsl_place place, rf_ref index)
{
    uint32_t member = place.type->kind == WGSL_STRUCT ? (uint32_t)rf_bits(w->m, index) : 0;
    move_to_part(w, &place, index, wgsl_part_type(place.type, member));
    return place;
}

wgsl_place rf_wgsl_place_member(wgsl_builder *w, wgsl_place place, uint32_t index)
{
    move_to_member(w, &place, index, wgsl_part_type(place.type, index));
    return place;
}

static rf_ref add_builder_variable(wgsl_builder *w, const wgsl_type *type, const wgsl_symbol *name,
                                   uint32_t last_read)
{
    rf_variable variable = rf_new_scoped_variable(&w->b, wgsl_ir_type(w, type), name->text);
    while (w->last_reads.count <= variable)
        RF_PUSH(w->program->arena, w->last_reads, UINT32_MAX);
    w->last_reads.at[variable] = last_read;
    return (rf_ref)variable;
}

wgsl_place rf_wgsl_variable_place(wgsl_builder *w, const wgsl_decl *decl)
{
    return (wgsl_place){WGSL_IN_VARIABLE, WGSL_FUNCTION_SPACE,
                        add_builder_variable(w, decl->type, decl->name, decl->last_read),
                        decl->type};
}

wgsl_place rf_wgsl_split_place(wgsl_builder *w, const wgsl_decl *decl)
{
    const wgsl_type *type = decl->type;
    rf_ref last = 0;
    rf_wgsl_spend(w, type->count);
    for (const wgsl_member *member = type->members; member < type->members + type->count; member++)
        last = add_builder_variable(w, member->type, member->name, decl->last_read);
    return (wgsl_place){WGSL_IN_VARIABLES, WGSL_FUNCTION_SPACE, last + 1 - (rf_ref)type->count,
                        type};
}

rf_ref rf_wgsl_pointer(wgsl_builder *w, const wgsl_place *place)
{
    if (!place->last)
        return place->base;
    uint32_t count = place->last->depth;
    rf_ref *indices = RF_NEW_RAW(w->program->arena, rf_ref, count);
    for (const wgsl_step *step = place->last; step; step = step->before)
        indices[step->depth - 1] = step->index;
    return rf_chain(&w->b, place->base, indices, count);
}

rf_ref rf_wgsl_element_count(wgsl_builder *w, wgsl_place array)
{
    if (array.type->count)
        return wgsl_u32(w, array.type->count);
    if (array.type->override_count)
        return rf_bitcast(&w->b, RF_U32, rf_arg(w->m, wgsl_ir_type(w, array.type), 1));
    if (array.kind == WGSL_IN_BYTES)
        return rf_binary_op(&w->b, OpUDiv, array.size,
                            wgsl_u32(w, wgsl_stride(array.type->element)));
    return RF_EMIT(&w->b, OpArrayLength, RF_U32, array.base,
                   (rf_ref)rf_bits(w->m, array.last->index));
}

rf_ref rf_wgsl_build_index(wgsl_builder *w, const wgsl_expr *index, const wgsl_place *whole)
{
    uint32_t count = whole->type->count;
    if (index->value && (count || !index->value->at[0].i))
        return wgsl_u32(w, (uint32_t)index->value->at[0].i);
    rf_ref value = rf_wgsl_build_value(w, index);
    if (w->skips.unchecked_bounds)
        return value;
    rf_ref last =
        count ? wgsl_u32(w, count - 1)
              : rf_binary_op(&w->b, OpISub, rf_wgsl_element_count(w, *whole), wgsl_u32(w, 1));
    return rf_guard_at_most(&w->b, &w->bounds, last, value);
}

/* `v.zy[i]` is `v[vec2(2, 1)[i]]`. */
static RF_RARE wgsl_place index_swizzle_place(wgsl_builder *w, const wgsl_expr *swizzle)
{
    wgsl_place vector;
    rf_wgsl_build_place(w, swizzle->operands, &vector);
    rf_ref index = rf_wgsl_build_index(w, swizzle->next, &(wgsl_place){.type = swizzle->type}),
           components[4];
    for (uint32_t i = 0; i < swizzle->type->rows; i++)
        components[i] = wgsl_u32(w, swizzle->index >> 2 * i & 3);
    rf_ref all = rf_wgsl_construct(w, wgsl_vector(WGSL_U32, swizzle->type->rows), components,
                                   swizzle->type->rows);
    return rf_wgsl_place_part(w, vector,
                              RF_EMIT(&w->b, OpVectorExtractDynamic, RF_U32, all, index));
}

void rf_wgsl_build_place(wgsl_builder *w, const wgsl_expr *expr, wgsl_place *place)
{
    const wgsl_expr *whole = expr->operands;
    if (expr->kind == WGSL_DECLARED && wgsl_slot_of(w, expr->decl)->place.type) {
        *place = wgsl_slot_of(w, expr->decl)->place;
    } else if (expr->kind == WGSL_MEMBER && !expr->value) {
        rf_wgsl_build_place(w, whole, place);
        move_to_member(w, place, expr->index, expr->type);
    } else if (expr->kind == WGSL_INDEX && whole->kind == WGSL_SWIZZLE) {
        *place = index_swizzle_place(w, whole);
    } else if (expr->kind == WGSL_INDEX && !expr->value) {
        rf_wgsl_build_place(w, whole, place);
        move_to_part(w, place, rf_wgsl_build_index(w, whole->next, place), expr->type);
    } else if (expr->kind == WGSL_ADDRESS_OF || expr->kind == WGSL_DEREFERENCE) {
        rf_wgsl_build_place(w, whole, place);
    } else if (expr->type->kind == WGSL_POINTER) {
        *place = rf_wgsl_build_view(w, expr);
    } else {
        *place = rf_wgsl_readable_copy(w, expr->type, rf_wgsl_build_value(w, expr),
                                       expr->kind == WGSL_DECLARED ? expr->decl->name->text : NULL);
    }
}

static bool is_value_step(const wgsl_step *step)
{
    return step->whole && step->whole->kind != WGSL_STRUCT;
}

uint32_t rf_wgsl_place_value_count(wgsl_place place)
{
    uint32_t count = 0;
    for (const wgsl_step *step = place.last; step; step = step->before)
        count += is_value_step(step);
    return place.kind == WGSL_IN_BYTES ? 2 : count;
}

void rf_wgsl_place_values(wgsl_builder *w, wgsl_place place, rf_refs *values)
{
    if (place.kind == WGSL_IN_BYTES) {
        rf_ref size = place.type->kind == WGSL_BUFFER ? rf_wgsl_buffer_size(w, place) : place.size;
        RF_PUSH(w->program->arena, *values, place.offset);
        RF_PUSH(w->program->arena, *values, size);
        return;
    }
    for (const wgsl_step *step = place.last; step; step = step->before)
        if (is_value_step(step))
            RF_PUSH(w->program->arena, *values, step->index);
}

static const wgsl_step *steps_with(wgsl_builder *w, const wgsl_step *step, const rf_ref *values)
{
    if (!step)
        return NULL;
    const wgsl_step *before = steps_with(w, step->before, values + is_value_step(step));
    return add_step(w, before, step->whole, is_value_step(step) ? *values : step->index);
}

wgsl_place rf_wgsl_place_with(wgsl_builder *w, wgsl_place place, const rf_ref *values)
{
    if (place.kind == WGSL_IN_BYTES) {
        place.offset = values[0];
        place.size = values[1];
    } else {
        place.last = steps_with(w, place.last, values);
    }
    return place;
}
