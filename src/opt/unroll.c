/* Unrolls a loop whose iterations can be counted by running it on its constants, if the copies
 * come to little more than the loop did, or if the source asks for it. */
#include "opt/passes.h"
#include "opt/simulate.h"

enum { MOST_ENTRIES = 65, LOOP_OVERHEAD = 12, INDEXING_ALLOWANCE = 48, ASKED_ALLOWANCE = 4096 };
enum { UNROLL_GROWTH = 8 };

typedef struct loop_count {
    uint32_t entries; /* Zero: it stays a loop. */
    uint32_t work;    /* Instructions that do not fold, over all iterations. */
} loop_count;

/* An array that is indexed by the counter can become values once the loop is gone. */
static bool indexes_local_array(const rf_module *m, rf_ref loop)
{
    for (rf_ref ref = loop, values = rf_after_values(m, loop); ref < rf_end_of(m, loop); ref++) {
        const rf_inst *inst = rf_at(m, ref);
        if (rf_is_chain(inst->op) && inst->count > 1 && rf_args(inst)[1] > loop &&
            rf_args(inst)[1] < values && rf_storage(m, inst->type) == StorageClassFunction)
            return true;
    }
    return false;
}

static uint32_t remaining_work(const rf_simulation *s, rf_ref first, rf_ref end)
{
    uint32_t work = 0;
    for (rf_ref ref = first; ref < end; ref++) {
        uint32_t op = rf_op(s->m, ref);
        bool is_decided = op == IrIf && rf_simulated(s, rf_arg(s->m, ref, 0)) < 0;
        if (rf_is_construct(op))
            work += is_decided ? 0 : LOOP_OVERHEAD / 2;
        else if (op != OpNop && (op < IrBlock || op >= IrLimit))
            work += rf_simulated(s, ref) == ref;
    }
    return work;
}

static uint32_t allowance_for(const rf_optimizer *o, rf_ref loop)
{
    const rf_module *m = o->m;
    uint32_t control = (uint32_t)rf_arg(m, loop, RF_ARG_CONTROL);
    if (control & LoopControlDontUnrollMask)
        return 0;
    if ((control & LoopControlUnrollMask) && o->level != RF_OPTIMIZE_SIZE)
        return ASKED_ALLOWANCE;
    uint32_t size = (uint32_t)(rf_end_of(m, loop) - loop);
    return RF_MIN(size, ASKED_ALLOWANCE) +
           (size < INDEXING_ALLOWANCE && indexes_local_array(m, loop) ? LOOP_OVERHEAD : 0);
}

static loop_count count_loop(rf_simulation *s, rf_ref loop, uint32_t allowance)
{
    const rf_module *m = s->m;
    rf_ref repeat = rf_repeat_of(m, loop), first = rf_after_values(m, loop);
    rf_ref *parameters = s->known + (loop + 1 - s->body.first);
    rf_ref *next = RF_NEW_RAW(&m->context->scratch, rf_ref, (size_t)(first - loop));
    loop_count count = {0};
    for (rf_ref i = 0; i < first - loop - 1; i++)
        next[i] = rf_arg(m, loop + 1 + i, 0);
    for (uint32_t walked = 0; count.entries++ < MOST_ENTRIES && walked <= 4 * allowance;
         walked += (uint32_t)(repeat - loop) / 4) {
        for (rf_ref i = 0; i < first - loop - 1; i++)
            parameters[i] = RF_MIN(next[i], RF_NONE);
        s->reachable = true;
        s->known[rf_next_marker(m, loop) - s->body.first] = false;
        rf_simulate(s, first, repeat);
        count.work += s->reachable ? remaining_work(s, first, repeat) : 0;
        if (count.work > allowance)
            break;
        if (!rf_may_repeat(s, repeat))
            return count;
        for (rf_ref i = 0; i < first - loop - 1; i++)
            next[i] = rf_simulated(s, rf_arg(m, repeat, 3 + (uint32_t)i));
    }
    return (loop_count){0};
}

static bool unroll_counted(rf_copier *c, rf_ref old)
{
    uint32_t entries = ((const uint8_t *)c->user)[old - c->from.body.first];
    if (entries)
        rf_copy_unrolled(c, old, entries);
    return entries;
}

/* Only the innermost of nested loops is unrolled in one pass, so growth does not multiply. */
static bool plan_unrolling(rf_optimizer *o, rf_body body, uint8_t *entries)
{
    rf_simulation s = rf_new_simulation(o->m, body);
    uint64_t budget = UNROLL_GROWTH * (uint64_t)(body.end - body.first) + ASKED_ALLOWANCE;
    rf_ref last_unrolled = body.end;
    for (rf_ref loop = body.end; loop-- > body.first;) {
        if (rf_op(o->m, loop) != IrLoop || rf_end_of(o->m, loop) > last_unrolled)
            continue;
        uint64_t size = (uint64_t)(rf_end_of(o->m, loop) - loop);
        loop_count count = size <= ASKED_ALLOWANCE ? count_loop(&s, loop, allowance_for(o, loop))
                                                   : (loop_count){0};
        if (count.entries && count.entries * size <= budget) {
            budget -= count.entries * size;
            entries[loop - body.first] = (uint8_t)count.entries;
            last_unrolled = loop;
        }
    }
    return last_unrolled != body.end;
}

bool rf_unroll_loops(rf_optimizer *o, rf_ref function)
{
    rf_body body = rf_body_of(o->m, function);
    uint8_t *entries = RF_NEW(o->scratch, uint8_t, (size_t)(body.end - body.first));
    if (!plan_unrolling(o, body, entries))
        return false;
    rf_copy_function(o->m,
                     &(rf_pass){"unroll", unroll_counted, .user = entries, .first_op = IrLoop,
                                .last_op = IrLoop, .folds = true},
                     function, NULL);
    return true;
}
