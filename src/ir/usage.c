/* The call graph, and the variables that code refers to. */
#include "ir/usage.h"

#include "ir/module.h"

enum { UNSEEN, ON_PATH, LISTED };

typedef struct call_frame {
    rf_ref function, next;
} call_frame;

static call_frame enter_function(const rf_module *m, uint8_t *states, rf_ref function)
{
    rf_body body = rf_body_of(m, function);
    states[-function] = ON_PATH;
    return (call_frame){function, body.features & RF_HAS_CALLS ? body.first : body.end};
}

/* The frame's next callee that is not listed yet, or RF_NONE. */
static rf_ref next_callee(const rf_module *m, const uint8_t *states, call_frame *frame,
                          rf_ref *recursion)
{
    for (rf_ref end = rf_body_of(m, frame->function).end; frame->next < end; frame->next++) {
        if (rf_op(m, frame->next) != OpFunctionCall)
            continue;
        rf_ref callee = rf_arg(m, frame->next, 0);
        if (states[-callee] == ON_PATH)
            *recursion = frame->next;
        if (states[-callee] == UNSEEN)
            return callee;
    }
    return RF_NONE;
}

rf_refs rf_try_call_order(const rf_module *m, const rf_ref *roots, uint32_t count,
                          rf_ref *recursion)
{
    rf_arena *scratch = &m->context->scratch;
    uint8_t *states = RF_NEW(scratch, uint8_t, (size_t)(1 - m->lowest));
    RF_ARRAY(call_frame) path = {0};
    rf_refs order = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (states[-roots[i]] == UNSEEN)
            RF_PUSH(scratch, path, enter_function(m, states, roots[i]));
        while (path.count) {
            rf_ref callee = next_callee(m, states, &RF_LAST(path), recursion);
            if (callee) {
                RF_PUSH(scratch, path, enter_function(m, states, callee));
            } else {
                rf_ref finished = RF_POP(path).function;
                states[-finished] = LISTED;
                RF_PUSH(scratch, order, finished);
            }
        }
    }
    return order;
}

rf_refs rf_call_order(const rf_module *m, const rf_ref *roots, uint32_t count)
{
    rf_ref recursion = RF_NONE;
    rf_refs order = rf_try_call_order(m, roots, count, &recursion);
    if (recursion)
        rf_refuse(m, recursion, "a shader cannot be recursive");
    return order;
}

rf_refs rf_marked_variables(const rf_module *m, rf_arena *arena, uint8_t *marks)
{
    uint32_t count = m->variables.count;
    rf_ref *end = RF_NEW_RAW(arena, rf_ref, count + 1) + count + 1, *first = end;
    /* Backwards, as a variable's initialiser may be an earlier variable. */
    for (uint32_t i = count; i-- > 0;) {
        rf_ref ref = m->variables.at[i];
        const rf_inst *variable = rf_at(m, ref);
        if (variable->count > 1 && marks[ref])
            RF_EACH_REF(variable, arg)
                marks[*arg] = 1;
        first[-1] = ref;
        first -= marks[ref];
    }
    return (rf_refs){first, (uint32_t)(end - first), (uint32_t)(end - first)};
}

static inline void mark_globals(uint8_t *marks, const rf_inst *inst)
{
    if (inst->count > RF_INLINE_ARGS) {
        RF_EACH_REF(inst, arg)
            marks[RF_MIN(*arg, 0)] = 1;
        return;
    }
    const rf_ref *masks = rf_ref_masks(inst);
    marks[RF_MIN(inst->few[0] & masks[0], 0)] = 1;
    marks[RF_MIN(inst->few[1] & masks[1], 0)] = 1;
    marks[RF_MIN(inst->few[2] & masks[2], 0)] = 1;
    marks[RF_MIN(inst->few[3] & masks[3], 0)] = 1;
}

rf_refs rf_used_variables(const rf_module *m, rf_refs functions)
{
    rf_arena *scratch = &m->context->scratch;
    uint8_t *marks = RF_NEW(scratch, uint8_t, (size_t)(1 - m->lowest)) - m->lowest;
    RF_EACH(const rf_ref, function, functions) {
        rf_body body = rf_body_of(m, *function);
        for (const rf_inst *inst = rf_at(m, body.first), *end = rf_at(m, body.end); inst < end;
             inst++)
            mark_globals(marks, inst);
    }
    return rf_marked_variables(m, scratch, marks);
}

static const uint8_t *mark_wanted(const rf_module *m, rf_refs wanted)
{
    uint8_t *is_wanted = RF_NEW(&m->context->scratch, uint8_t, (size_t)(1 - m->lowest));
    RF_EACH(const rf_ref, ref, wanted)
        is_wanted[-*ref] = 1;
    return is_wanted;
}

static void keep_only(rf_refs *list, const uint8_t *is_wanted)
{
    uint32_t kept = 0;
    RF_EACH(const rf_ref, ref, *list) {
        rf_ref item = list->at[kept] = *ref;
        kept += is_wanted[-item];
    }
    list->count = kept;
}

void rf_keep_functions(rf_module *m, rf_refs functions)
{
    keep_only(&m->functions, mark_wanted(m, functions));
}

void rf_keep_variables(rf_module *m, rf_refs variables)
{
    const uint8_t *is_wanted = mark_wanted(m, variables);
    keep_only(&m->variables, is_wanted);
    RF_EACH(rf_entry, entry, m->entries)
        keep_only(&entry->interface, is_wanted);
}

void rf_drop_unused_variables(rf_module *m)
{
    rf_refs kept = rf_used_variables(m, m->functions);
    RF_EACH(const rf_entry, entry, m->entries)
        RF_EACH(const rf_ref, variable, entry->interface)
            RF_PUSH(&m->context->scratch, kept, *variable);
    rf_keep_variables(m, kept);
}
