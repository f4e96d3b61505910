/* Removes what has no effect and no use, without a copy. Instructions and whole constructs are
 * erased where they stand. The results and parameters that stay close up, and their users follow.
 */
#include "ir/print.h"
#include "ir/usage.h"
#include "opt/passes.h"

typedef struct eraser {
    rf_module *m;
    rf_body body;
    const uint8_t *live;
    rf_ref *moved; /* Where a result or a parameter stands now, or zero if it has not moved. */
} eraser;

static bool is_live(const eraser *e, rf_ref ref)
{
    return e->live[ref - e->body.first];
}

/* Most of a body is live, and memchr passes over that many at a time. */
static rf_ref next_dead(const eraser *e, rf_ref from)
{
    if (from < e->body.end && !is_live(e, from))
        return from;
    const uint8_t *dead = memchr(e->live + (from - e->body.first), 0, (size_t)(e->body.end - from));
    return dead ? e->body.first + (rf_ref)(dead - e->live) : RF_NONE;
}

/* A long list of operands may be shared with the shader that this module was copied from. */
static rf_ref *own_args(rf_module *m, rf_inst *inst)
{
    if (inst->count <= RF_INLINE_ARGS)
        return inst->few;
    rf_ref *args = rf_duplicate(m->arena, inst->many, inst->count, sizeof *args);
    inst->many = args;
    return args;
}

static void follow_moves(const eraser *e, rf_inst *inst)
{
    const rf_ref *old = rf_args(inst);
    rf_ref *args = NULL;
    RF_EACH_REF(inst, arg) {
        if (*arg < e->body.first || !e->moved[*arg - e->body.first])
            continue;
        args = args ? args : own_args(e->m, inst);
        args[arg - old] = e->moved[*arg - e->body.first];
    }
}

static void pass_only_live_values(const eraser *e, rf_ref ref)
{
    rf_inst *exit = rf_edit(e->m, ref);
    uint32_t first = rf_first_exit_value(exit), count = first;
    rf_ref value = rf_exit_target(e->m, ref) + 1, *args = own_args(e->m, exit);
    for (uint32_t i = first; i < exit->count; i++)
        if (is_live(e, value++))
            args[count++] = args[i];
    rf_inst shorter = *exit;
    memcpy(rf_new_args(e->m, &shorter, count), args, count * sizeof *args);
    *exit = shorter;
}

static void close_up_values(const eraser *e, rf_ref owner)
{
    rf_ref free = owner + 1, end = rf_after_values(e->m, owner);
    for (rf_ref value = owner + 1; value < end; value++) {
        if (!is_live(e, value))
            continue;
        e->moved[value - e->body.first] = free == value ? RF_NONE : free;
        *rf_edit(e->m, free++) = *rf_at(e->m, value);
    }
    while (free < end)
        *rf_edit(e->m, free++) = (rf_inst){OpNop};
}

static void erase_dead_values(eraser *e)
{
    e->moved = RF_NEW(&e->m->context->scratch, rf_ref, (size_t)(e->body.end - e->body.first));
    for (rf_ref ref = e->body.first; ref < e->body.end; ref++) {
        uint32_t op = rf_op(e->m, ref);
        follow_moves(e, rf_edit(e->m, ref));
        if (rf_is_exit(op))
            pass_only_live_values(e, ref);
        else if (op == IrLoop || rf_is_marker(op))
            close_up_values(e, ref);
    }
}

void rf_erase_dead_code(rf_optimizer *o, rf_ref function)
{
    rf_module *m = o->m;
    bool is_alone = m->functions.count == 1 && (o->passes & RF_PASS_PRUNE);
    bool has_dead_values = false;
    eraser e = {m, rf_body_of(m, function)};
    e.live = rf_find_live(m, e.body, is_alone ? &o->used_variables : NULL);
    for (rf_ref ref = e.body.first, erased_to = ref; (ref = next_dead(&e, ref)); ref++) {
        uint32_t op = rf_op(m, ref);
        if (rf_is_construct(op) && ref >= erased_to)
            erased_to = rf_after_values(m, rf_end_of(m, ref));
        if (ref >= erased_to && (op == IrResult || op == IrParam))
            has_dead_values = true;
        else
            *rf_edit(m, ref) = (rf_inst){OpNop};
    }
    if (has_dead_values)
        erase_dead_values(&e);
    rf_show_function(m, function, "dead-code");
}
