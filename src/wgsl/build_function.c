/* Functions and calls.
 *
 * SPIR-V passes a pointer only to a whole variable, and never into a buffer. A pointer to a part of
 * a local goes by way of a copy, which nothing can tell from the part itself, since WGSL refuses
 * aliases. For a pointer into a module-scope variable, the callee gets the indices. */
#include "wgsl/build.h"

static bool is_passed_by_indices(const wgsl_type *type)
{
    return type->kind == WGSL_POINTER && type->space != WGSL_FUNCTION_SPACE;
}

static bool is_same_path(const wgsl_place *a, const wgsl_place *b)
{
    const wgsl_step *x = a->last, *y = b->last;
    while (x && y && x->whole == y->whole &&
           (!x->whole || x->whole->kind != WGSL_STRUCT || x->index == y->index)) {
        x = x->before;
        y = y->before;
    }
    return a->base == b->base && !x && !y;
}

static uint32_t hash_instance(const wgsl_decl *decl, const wgsl_place *places)
{
    uint32_t hash = rf_hash_word(0, decl->index);
    for (uint32_t i = 0; i < decl->count; i++) {
        hash = rf_hash_word(hash, (uint32_t)places[i].base);
        for (const wgsl_step *step = places[i].last; step; step = step->before)
            hash = rf_hash_word(
                hash, step->whole && step->whole->kind == WGSL_STRUCT ? (uint32_t)step->index : 1);
    }
    return hash;
}

static rf_ref add_instance(wgsl_builder *w, const wgsl_decl *decl, const wgsl_place *places)
{
    rf_ref function =
        rf_add_function(w->m, decl->type ? wgsl_ir_type(w, decl->type) : RF_VOID, decl->name->text);
    RF_PUSH(w->program->arena, w->instances, (wgsl_instance){decl, function, places});
    return function;
}

/* `places` has a zeroed one for each parameter that is not passed by its indices. */
static rf_ref find_instance(wgsl_builder *w, const wgsl_decl *decl, const wgsl_place *places)
{
    rf_probe probe = rf_table_probe(&w->instance_table, hash_instance(decl, places));
    for (uint32_t found; (found = rf_table_next(&w->instance_table, &probe));) {
        const wgsl_instance *instance = &w->instances.at[found - 1];
        uint32_t same = 0;
        while (instance->decl == decl && same < decl->count &&
               is_same_path(&places[same], &instance->places[same]))
            same++;
        if (same == decl->count)
            return instance->function;
    }
    rf_wgsl_spend(w, (decl->function->end - decl->start) / 8);
    rf_ref function = add_instance(w, decl, places);
    rf_table_insert(w->program->arena, &w->instance_table, probe, w->instances.count);
    return function;
}

/* One that takes pointers into module-scope variables exists only where it is called. */
void rf_wgsl_request_function(wgsl_builder *w, const wgsl_decl *decl)
{
    for (const wgsl_decl *parameter = decl->parts; parameter; parameter = parameter->next)
        if (is_passed_by_indices(parameter->type))
            return;
    wgsl_slot_of(w, decl)->value = add_instance(w, decl, NULL);
}

/* A pointer to a part of a local, and where among the call's operands its copy goes. */
typedef struct lent_place {
    wgsl_place part, copy;
    uint32_t position;
    bool is_written;
} lent_place;

typedef struct call_operands {
    rf_refs values;
    wgsl_place *places;
    RF_ARRAY(lent_place) lent;
} call_operands;

static void build_pointer_argument(wgsl_builder *w, call_operands *operands, wgsl_place place,
                                   const wgsl_decl *parameter)
{
    if (is_passed_by_indices(parameter->type)) {
        uint32_t first = operands->values.count;
        rf_wgsl_place_values(w, place, &operands->values);
        for (uint32_t i = first; i < operands->values.count; i++)
            operands->values.at[i] = rf_bitcast(&w->b, RF_U32, operands->values.at[i]);
        return;
    }
    if (place.last)
        RF_PUSH(w->program->arena, operands->lent,
                (lent_place){place, .position = operands->values.count,
                             parameter->accesses & WGSL_WRITE});
    RF_PUSH(w->program->arena, operands->values, place.base);
}

rf_ref rf_wgsl_build_call(wgsl_builder *w, const wgsl_expr *call)
{
    const wgsl_decl *callee = call->decl, *parameter = callee->parts;
    rf_ref function = wgsl_slot_of(w, callee)->value;
    call_operands operands = {
        .places = function ? NULL : RF_NEW(w->program->arena, wgsl_place, callee->count)};
    operands.values =
        (rf_refs){RF_NEW_RAW(w->program->arena, rf_ref, 1 + call->index), 1, 1 + call->index};
    uint32_t i = 0;
    for (const wgsl_expr *argument = call->operands; argument;
         argument = argument->next, parameter = parameter->next, i++) {
        if (argument->type->kind != WGSL_POINTER) {
            rf_ref value = rf_wgsl_build_value(w, argument);
            RF_PUSH(w->program->arena, operands.values, value);
            continue;
        }
        wgsl_place place;
        rf_wgsl_build_place(w, argument, &place);
        build_pointer_argument(w, &operands, place, parameter);
        if (is_passed_by_indices(parameter->type))
            operands.places[i] = place;
    }
    RF_EACH(lent_place, lent, operands.lent) {
        lent->copy = rf_wgsl_local_place(w, lent->part.type, rf_wgsl_load(w, &lent->part), NULL);
        operands.values.at[lent->position] = lent->copy.base;
    }
    function = operands.values.at[0] =
        function ? function : find_instance(w, callee, operands.places);
    if (operands.values.count - 1 > WGSL_MAX_PARAMETERS)
        rf_wgsl_past_limit(w->program, call->at,
                           "the number of arguments, with the indices of pointers,",
                           WGSL_MAX_PARAMETERS);
    w->b.place = (int32_t)call->at + 1;
    rf_ref result = rf_emit(&w->b, OpFunctionCall, rf_type_of(w->m, function), operands.values.at,
                            operands.values.count);
    RF_EACH(const lent_place, lent, operands.lent)
        if (lent->is_written)
            rf_wgsl_store(w, &lent->part, rf_wgsl_load(w, &lent->copy));
    return result;
}

static void add_pointer_parameter(wgsl_builder *w, const wgsl_decl *parameter,
                                  const wgsl_place *given)
{
    const wgsl_type *pointee = parameter->type->element;
    wgsl_place *place = &wgsl_slot_of(w, parameter)->place;
    if (!is_passed_by_indices(parameter->type)) {
        rf_ref type = rf_pointer_type(w->m, StorageClassFunction, wgsl_ir_type(w, pointee));
        *place = (wgsl_place){WGSL_IN_MEMORY, WGSL_FUNCTION_SPACE,
                              rf_add_parameter(&w->b, type, parameter->name->text), pointee};
        return;
    }
    uint32_t count = rf_wgsl_place_value_count(*given);
    rf_ref *indices = RF_NEW_RAW(w->program->arena, rf_ref, count);
    for (uint32_t i = 0; i < count; i++)
        indices[i] = rf_add_parameter(&w->b, RF_U32, parameter->name->text);
    *place = rf_wgsl_place_with(w, *given, indices);
    place->type = pointee;
}

static void add_value_parameter(wgsl_builder *w, const wgsl_decl *parameter)
{
    rf_ref type = wgsl_ir_type(w, parameter->type);
    if (wgsl_is_handle(parameter->type))
        type = rf_pointer_type(w->m, StorageClassUniformConstant, type);
    wgsl_slot_of(w, parameter)->value = rf_add_parameter(&w->b, type, parameter->name->text);
}

static bool is_read_later(void *user, rf_variable variable)
{
    const wgsl_builder *w = user;
    return variable >= w->last_reads.count || w->last_reads.at[variable] >= w->meeting;
}

void rf_wgsl_begin_body(wgsl_builder *w, const wgsl_decl *decl, rf_ref function)
{
    rf_begin_function(&w->b, w->m, function, true);
    w->b.place = (int32_t)decl->at + 1;
    w->b.is_needed = is_read_later;
    w->b.user = w;
    w->last_reads.count = 0;
    w->function = decl;
    w->bounds.count = 0;
}

static void build_instance(wgsl_builder *w, wgsl_instance instance)
{
    const wgsl_decl *decl = instance.decl;
    uint32_t i = 0;
    rf_wgsl_begin_body(w, decl, instance.function);
    for (const wgsl_decl *parameter = decl->parts; parameter; parameter = parameter->next, i++)
        if (parameter->type->kind == WGSL_POINTER)
            add_pointer_parameter(w, parameter, instance.places ? &instance.places[i] : NULL);
        else
            add_value_parameter(w, parameter);
    for (const wgsl_decl *parameter = decl->parts; parameter; parameter = parameter->next)
        if (parameter->type->kind != WGSL_POINTER)
            rf_wgsl_bind_value(w, parameter, wgsl_slot_of(w, parameter)->value);
    rf_wgsl_build_statement(w, decl->function->body);
    rf_end_function(&w->b);
}

void rf_wgsl_build_instances(wgsl_builder *w)
{
    for (uint32_t i = 0; i < w->instances.count; i++)
        build_instance(w, w->instances.at[i]);
}
