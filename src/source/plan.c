/* Decides, in one backward pass, what is dead, what is inlined, and what gets a name.
 *
 * Going backward, all of a value's users are planned before it is, so it knows how often and where
 * it would be evaluated. A value with one use moves there if no write and no edge of a construct is
 * in between. A value that costs nothing to repeat, such as `ubo.scale` or `v.x`, moves to every
 * use. Pointers and handles always do.
 *
 * The usual operations have few things that can matter, and each kind of them has a short path. The
 * others go to study.c. */
#include "base/bits.h"
#include "source/planner.h"

/* The short paths. Each is false, having done nothing, if the operation must be studied. */

static RF_INLINE bool is_usual_value(const rf_inst *inst, const rf_step *step)
{
    return !(inst->flags & (RF_PRECISE | RF_NON_UNIFORM)) && step->depth < RF_DEEPEST_EXPRESSION;
}

/* A load that is printed where it is used has the text of its variable, if that has one by now. */
static RF_INLINE void borrow_text(rf_writer *w, rf_ref load, rf_ref pointer)
{
    rf_known_text text = w->texts[RF_MIN(pointer, RF_NONE)];
    w->texts[load] =
        (rf_known_text){text.at, text.length, text.contexts / RF_AS_PLACE << RF_POSTFIX};
}

static RF_RARE bool plan_handle_load(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                     const rf_spelling *row)
{
    if (rf_op(pl->m, inst->type) > OpTypeSampledImage ||
        !(rf_storage_bit_of(pl->m, inst->few[0]) & RF_READ_ONLY_STORAGE))
        return false;
    rf_spell_step(step, row, 0);
    rf_use_value(pl->p, rf_settle_value(pl, ref, inst, step, RF_CANNOT_BE_NAMED), inst->few[0]);
    return true;
}

static RF_INLINE bool plan_load(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                const rf_spelling *row)
{
    rf_ref pointer = inst->few[0];
    if (inst->count > 1 || !step->uses || !is_usual_value(inst, step))
        return false;
    if (!rf_is_data(pl->m, inst->type))
        return plan_handle_load(pl, ref, inst, step, row);
    uint32_t storage = rf_storage_bit_of(pl->m, pointer);
    if (!(storage & pl->usual_storage))
        return false;
    uint32_t effects = storage & (RF_OWN_STORAGE | RF_OTHER_STORAGE) ? RF_READS : 0;
    uint32_t traits = effects | (storage & RF_OTHER_STORAGE ? 0 : RF_IS_FREE_TO_REPEAT);
    rf_spell_step(step, row, RF_IS_DATA);
    rf_use_value(pl->p, rf_settle_value(pl, ref, inst, step, traits), pointer);
    if (step->form == RF_INLINED)
        borrow_text(pl->w, ref, pointer);
    rf_note_effects(pl, ref, inst, effects);
    return true;
}

static RF_INLINE bool plan_store(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                 const rf_spelling *row)
{
    if (inst->count > 2 || step->flags & RF_FORWARDED)
        return false;
    rf_spell_step(step, row, 0);
    rf_use_site site = rf_stand_alone(pl, ref, step, RF_STATEMENT);
    rf_use_value(pl->p, site, inst->few[0]);
    rf_use_value(pl->p, site, inst->few[1]);
    rf_step_if_code(pl->p, inst->few[0])->partner = ref;
    rf_note_effects(pl, ref, inst, RF_WRITES);
    return true;
}

static RF_INLINE bool plan_return(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                  const rf_spelling *row)
{
    rf_spell_step(step, row, 0);
    rf_stand_alone(pl, ref, step, RF_STATEMENT);
    rf_note_effects(pl, ref, inst, RF_WRITES);
    return true;
}

static RF_INLINE bool plan_chain(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                 const rf_spelling *row)
{
    if (inst->count > RF_INLINE_ARGS || !is_usual_value(inst, step))
        return false;
    rf_spell_step(step, row, 0);
    rf_use_site site = rf_settle_value(pl, ref, inst, step, RF_CANNOT_BE_NAMED);
    rf_use_value(pl->p, site, inst->few[0]);
    rf_use_value(pl->p, site, inst->few[1] & rf_mask_if(inst->count > 1));
    rf_ref third = inst->few[2] & rf_mask_if(inst->count > 2),
           fourth = inst->few[3] & rf_mask_if(inst->count > 3);
    if (RF_MAX(third, fourth) > 0) {
        rf_use_one(pl->p, &site, third);
        rf_use_one(pl->p, &site, fourth);
    }
    return true;
}

static RF_INLINE bool plan_extract(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                   const rf_spelling *row)
{
    if (!is_usual_value(inst, step) || !rf_is_data(pl->m, inst->type))
        return false;
    rf_spell_step(step, row, RF_IS_DATA);
    rf_use_value(pl->p, rf_settle_value(pl, ref, inst, step, RF_IS_FREE_TO_REPEAT),
                 rf_args(inst)[0]);
    return true;
}

static RF_INLINE bool plan_runs(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step)
{
    if (!is_usual_value(inst, step) || rf_op(pl->m, inst->type) != OpTypeVector)
        return false;
    const rf_spelling *spelling = rf_spell_runs(pl->w, ref);
    rf_spell_step(step, spelling, RF_IS_DATA);
    rf_use_site site =
        rf_settle_value(pl, ref, inst, step, rf_is_swizzle(inst) ? RF_IS_FREE_TO_REPEAT : 0);
    RF_UNROLLED
    for (uint32_t i = 0; i < RF_MOST_RUNS; i++)
        rf_use_value(pl->p, site, spelling->runs[i].source);
    return true;
}

/* An operator or a function. */
static RF_INLINE bool plan_formula(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                   const rf_spelling *row)
{
    const rf_module *m = pl->m;
    if (row->flags & RF_VARIES || !is_usual_value(inst, step) || !rf_is_data(m, inst->type))
        return false;
    rf_ref left = inst->few[0], right = inst->few[1] & rf_mask_if(row->arity > 1);
    if ((row->flags & RF_MAY_BE_SCALED) &
        (uint32_t)rf_mask_if((int)rf_may_repeat_scalar(m, left) | rf_may_repeat_scalar(m, right))) {
        row = rf_scaled_row(m, inst);
        left = row->forms[0] ? rf_without_splat(m, left) : left;
        right = row->forms[1] ? rf_without_splat(m, right) : right;
    }
    rf_spell_step(step, row, RF_IS_DATA);
    rf_use_site site = rf_settle_value(pl, ref, inst, step, 0);
    rf_use_value(pl->p, site, left);
    rf_use_value(pl->p, site, right);
    if (row->arity > 2)
        rf_use_value(pl->p, site, inst->few[2]);
    return true;
}

/* False if it must be studied. */
static RF_INLINE bool take_short_path(rf_planner *pl, rf_ref ref, const rf_inst *inst,
                                      rf_step *step, const rf_spelling *row, rf_step_kind kind)
{
    switch (kind) {
    case RF_NO_STEP:
        return true;
    case RF_CONSTRUCT_STEP:
    case RF_MARKER_STEP:
    case RF_EXIT_STEP:
    case RF_VARIABLE_STEP:
    case RF_PASSED_IN_STEP:
        rf_plan_structure(pl, ref, row->kind);
        return true;
    case RF_LOAD_STEP:
        return plan_load(pl, ref, inst, step, row);
    case RF_STORE_STEP:
        return plan_store(pl, ref, inst, step, row);
    case RF_CHAIN_STEP:
        return !step->uses || plan_chain(pl, ref, inst, step, row);
    case RF_EXTRACT_STEP:
        return !step->uses || plan_extract(pl, ref, inst, step, row);
    case RF_RUNS_STEP:
    case RF_COMPOSITE_STEP:
        return !step->uses || plan_runs(pl, ref, inst, step);
    case RF_RETURN_STEP:
        return plan_return(pl, ref, inst, step, row);
    case RF_PREFIX_STEP:
    case RF_OPERATOR_STEP:
    case RF_FUNCTION_STEP:
        return step->uses && plan_formula(pl, ref, inst, step, row);
    default:
        return false;
    }
}

/* The row's kind, or that of a template if the dialect must be asked. */
static RF_INLINE rf_step_kind sure_kind(const rf_planner *pl, uint32_t op, const rf_spelling *row)
{
    bool is_sure =
        (row->kind < RF_LOAD_STEP) | ((pl->plain[RF_MIN(op, IrLimit - 1)] & pl->plain_cases) != 0);
    return RF_TEMPLATE_STEP ^ ((RF_TEMPLATE_STEP ^ row->kind) & rf_mask_if(is_sure));
}

static void describe_slots(rf_plan *p)
{
    uint64_t names[8] = {0}; /* A bit for each so far, by a hash of its address. */
    bool may_share = p->may_share;
    for (rf_local_slot *slot = p->slots.at + 1; slot < p->slots.at + p->slots.count; slot++) {
        const rf_inst *inst = rf_at(p->m, slot->value);
        rf_ref value = slot->value;
        uint32_t flags = rf_slot_flags(inst, rf_step_of(p, value));
        uint32_t bit = rf_hash_word(0, (uint32_t)(uintptr_t)inst->name) % (8 * sizeof names);
        *slot = (rf_local_slot){inst->name, .value = value, value, value, .flags = flags};
        may_share |= (flags >= RF_MUTABLE) | (rf_bit(names, bit) & (inst->name != NULL));
        rf_set_bit(names, bit);
    }
    p->may_share = may_share;
}

void rf_plan_values(rf_plan *p)
{
    rf_ref end = p->body.end, first = p->body.first;
    rf_planner pl = {p, p->w, p->m, {end, end, end, end}, .next_step = end};
    pl.has_relaxed = rf_has_syntax(p->w, RF_PRECISION) && p->m->has_relaxed;
    pl.plain = p->w->dialect->plain;
    pl.plain_cases = pl.has_relaxed ? 0 : p->w->plain_cases;
    pl.usual_storage = RF_READ_ONLY_STORAGE;
    if (!p->m->volatile_memory)
        pl.usual_storage |= RF_OTHER_STORAGE | (p->m->has_changing_inputs ? 0 : RF_INPUT_STORAGE) |
                            (p->callees[-p->w->function].by_value ? 0 : RF_OWN_STORAGE);
    pl.visible_effects = p->m->functions.count > 1 ? 0 : RF_ORDERED; /* Only callers ask. */
    const rf_inst *inst = rf_at(p->m, end - 1);
    rf_step *step = rf_step_of(p, end - 1);
    const rf_spelling *next_row = rf_spelling_row(inst->op);
    rf_step_kind next_kind = sure_kind(&pl, inst->op, next_row);
    for (rf_ref ref = end - 1; ref >= first; ref--, inst--, step--) {
        /* Looking one ahead makes a wrongly predicted path cheaper to leave. */
        const rf_spelling *row = next_row;
        rf_step_kind kind = next_kind;
        next_row = rf_spelling_row(inst[-1].op);
        next_kind = sure_kind(&pl, inst[-1].op, next_row);
        RF_RESERVE(p->w->arena, p->operands, RF_MOST_RUNS);
        step->region = pl.ahead.region;
        step->next = pl.next_step;
        step->first_operand = p->operands.count;
        if (!take_short_path(&pl, ref, inst, step, row, kind))
            rf_study_operation(&pl, ref, inst, step);
        rf_finish_operands(p, step);
    }
    *rf_step_of(p, RF_NONE) = (rf_step){0};
    step->next = pl.next_step;
    describe_slots(p);
    p->callees[-p->w->function].effects = pl.visible_effects;
}
