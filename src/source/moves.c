/* Parallel copies. The values that an exit passes all arrive at once, so no variable may be
 * assigned while another value still has to read it. A cycle is broken with a temporary. */
#include "source/plan.h"

enum { MOST_SWEEPS = 6 }; /* After these, all that is left goes through temporaries. */

typedef struct reader_count {
    rf_plan *p;
    uint32_t own_slot;
    int32_t change;
} reader_count;

static void count_reader(void *user, rf_ref value)
{
    const reader_count *count = user;
    uint32_t slot = rf_slot_of(count->p, value);
    if (slot != count->own_slot)
        count->p->slots.at[slot].readers += count->change;
}

static void count_readers(rf_plan *p, rf_move move, int32_t change)
{
    rf_visit_reads(p, move.value, count_reader, &(reader_count){p, move.slot, change});
}

static void schedule_move(rf_plan *p, rf_move move)
{
    RF_PUSH(p->w->arena, p->moves, move);
    count_readers(p, move, -1);
}

/* Schedules each pending move whose variable nothing else needs. False if there was none. */
static bool sweep_moves(rf_plan *p)
{
    uint32_t kept = 0, count = p->pending_moves.count;
    for (uint32_t i = 0; i < count; i++) {
        rf_move move = p->pending_moves.at[i];
        if (p->slots.at[move.slot].readers)
            p->pending_moves.at[kept++] = move;
        else
            schedule_move(p, move);
    }
    p->pending_moves.count = kept;
    return kept < count;
}

static uint32_t order_moves(rf_plan *p)
{
    p->moves.count = 0;
    RF_EACH(rf_move, move, p->pending_moves)
        p->slots.at[move->slot].readers = 0;
    RF_EACH(rf_move, move, p->pending_moves)
        count_readers(p, *move, 1);
    for (uint32_t sweeps = 0; p->pending_moves.count; sweeps++) {
        if (sweeps < MOST_SWEEPS && sweep_moves(p))
            continue;
        rf_move saved = RF_POP(p->pending_moves);
        saved.kind = RF_SAVE;
        schedule_move(p, saved);
    }
    for (uint32_t i = 0, count = p->moves.count; i < count; i++) {
        rf_move move = p->moves.at[i];
        if (move.kind == RF_SAVE)
            RF_PUSH(p->w->arena, p->moves, (rf_move){move.slot, move.value, RF_RESTORE, i});
    }
    return p->moves.count;
}

static void add_move(rf_plan *p, rf_ref target, rf_ref value)
{
    uint32_t slot = rf_slot_of(p, target);
    if (slot && slot != rf_slot_of(p, value) && rf_op(p->m, value) != OpUndef)
        RF_PUSH(p->w->arena, p->pending_moves, (rf_move){slot, value});
}

uint32_t rf_find_exit_moves(rf_plan *p, rf_ref exit)
{
    const rf_inst *inst = rf_at(p->m, exit);
    rf_ref target = rf_exit_target(p->m, exit) + 1;
    for (uint32_t i = rf_first_exit_value(inst); i < inst->count; i++, target++) {
        rf_ref set_elsewhere =
            rf_step_of(p, rf_step_has(p, target, RF_PRESET) ? target : exit)->partner;
        if (rf_args(inst)[i] != set_elsewhere)
            add_move(p, target, rf_args(inst)[i]);
    }
    return order_moves(p);
}

uint32_t rf_find_entry_moves(rf_plan *p, rf_ref construct)
{
    rf_ref marker = construct;
    for (; rf_op(p->m, marker) != IrEnd; marker = rf_next_marker(p->m, marker))
        for (rf_ref at = marker + 1; rf_op(p->m, at) == IrParam && rf_at(p->m, at)->count; at++)
            add_move(p, at, rf_arg(p->m, at, 0));
    for (rf_ref at = marker + 1; rf_op(p->m, at) == IrResult; at++)
        if (rf_step_has(p, at, RF_PRESET))
            add_move(p, at, rf_step_of(p, at)->partner);
    return order_moves(p);
}
