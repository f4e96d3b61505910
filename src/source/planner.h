/* What plan.c, study.c and structure.c share while they walk a function backward. */
#ifndef RF_SOURCE_PLANNER_H
#define RF_SOURCE_PLANNER_H

#include "source/plan.h"

enum {
    RF_DEEPEST_EXPRESSION = 16,
    RF_REPEAT_DEPTH = 4, /* What repeating adds to the depth. It bounds the growth of the text. */
    RF_ORDERED = RF_READS | RF_WRITES | RF_LANES
};

enum {
    RF_READ_ONLY_STORAGE = 1 << StorageClassUniformConstant | 1 << StorageClassPushConstant,
    RF_INPUT_STORAGE = 1 << StorageClassInput | 1 << StorageClassUniform,
    RF_OWN_STORAGE = 1 << StorageClassFunction | 1 << StorageClassPrivate,
    RF_OTHER_STORAGE =
        1 << StorageClassOutput | 1 << StorageClassWorkgroup | 1 << StorageClassStorageBuffer
};

/* An operation's traits: its effects, and these. */
enum { RF_IS_FREE_TO_REPEAT = 1 << 3, RF_MUST_BE_NAMED = 1 << 4, RF_CANNOT_BE_NAMED = 1 << 5 };

/* Where the operands of the instruction at hand will be evaluated. */
typedef struct rf_use_site {
    rf_ref at;
    uint32_t depth, times, flags;
} rf_use_site;

/* What follows the instruction at hand. */
typedef struct rf_lookahead {
    rf_ref region;
    rf_ref barrier; /* The next write, or edge of a construct. */
    rf_ref next_edge;
    rf_ref next_read; /* The next instruction that a write must not pass. */
    uint32_t statements, operand_count;
    uint32_t effects; /* Up to the end of the innermost construct. */
} rf_lookahead;

typedef struct rf_planner {
    rf_plan *p;
    rf_writer *w;
    rf_module *m;
    rf_lookahead ahead;
    RF_ARRAY(rf_lookahead) outer;
    rf_ref next_step;
    uint32_t visible_effects;
    const uint8_t *plain;
    uint32_t plain_cases;   /* Zero if all must be studied. */
    uint32_t usual_storage; /* A bit for each class that tells all about a load from it. */
    bool has_relaxed;
} rf_planner;

/* study.c */
void rf_use_one(rf_plan *p, const rf_use_site *site, rf_ref value);
void rf_note_visible_effects(rf_planner *pl, const rf_inst *inst, uint32_t effects);
bool rf_cannot_be_named(const rf_planner *pl, const rf_inst *inst);
bool rf_may_hold_load(const rf_module *m, const rf_inst *inst, uint32_t depth);
rf_use_site rf_settle_studied_value(rf_planner *pl, rf_ref ref, const rf_spelling *spelling,
                                    uint32_t effects);
void rf_study_operation(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step);

/* structure.c */
void rf_plan_structure(rf_planner *pl, rf_ref ref, rf_step_kind kind);

static inline rf_use_site rf_statement_site(rf_ref at)
{
    return (rf_use_site){at, 0, 1, RF_FEEDS_IMPRECISE};
}

/* Globals are marked too, all in one step, since a test would cost more. There must be room. */
static RF_INLINE void rf_use_value(rf_plan *p, rf_use_site site, rf_ref value)
{
    rf_step *step = rf_step_if_code(p, value);
    p->operands.at[p->operands.count] = value;
    p->operands.count += value > 0;
    uint32_t depth = RF_MAX(step->depth, site.depth);
    step->last_use = RF_MAX(step->last_use, site.at);
    step->partner = RF_NONE;
    step->flags |= site.flags;
    step->uses += site.times;
    step->depth = (uint16_t)depth;
}

static RF_INLINE void rf_finish_operands(const rf_plan *p, rf_step *step)
{
    step->operand_count = p->operands.count - step->first_operand;
}

static RF_INLINE void rf_note_effects(rf_planner *pl, rf_ref ref, const rf_inst *inst,
                                      uint32_t effects)
{
    pl->ahead.effects |= effects;
    pl->ahead.next_read = effects ? ref : pl->ahead.next_read;
    pl->ahead.barrier = effects & RF_WRITES ? ref : pl->ahead.barrier;
    if (effects & ~pl->visible_effects)
        rf_note_visible_effects(pl, inst, effects);
}

static RF_INLINE uint32_t rf_storage_bit_of(const rf_module *m, rf_ref pointer)
{
    return rf_storage_bit(rf_storage(m, rf_type_of(m, pointer)));
}

static RF_INLINE bool rf_is_swizzle(const rf_inst *inst)
{
    const rf_ref *args = rf_args(inst);
    return (inst->op == OpVectorShuffle) & ((args[0] == args[1]) | (args[1] < 0));
}

static RF_INLINE bool rf_is_data(const rf_module *m, rf_ref type)
{
    uint32_t op = rf_op(m, type);
    return (op <= OpTypeMatrix) | (op == OpTypeStruct);
}

static RF_INLINE bool rf_can_move_to_uses(const rf_planner *pl, const rf_inst *inst,
                                          const rf_step *step, uint32_t traits)
{
    bool costs = !(traits & RF_IS_FREE_TO_REPEAT),
         passes_write = step->last_use > pl->ahead.barrier;
    if ((inst->name != NULL) | (costs & (step->uses > 1)) |
        (passes_write & ((traits & RF_ORDERED) != 0)))
        return false;
    return !(costs & passes_write) ||
           (step->last_use <= pl->ahead.next_edge && !rf_may_hold_load(pl->m, inst, 0));
}

/* plan.c fills in the rest. There is room for one for each instruction. */
static RF_INLINE void rf_give_slot(rf_plan *p, rf_ref ref, rf_step *step)
{
    step->slot = p->slots.count;
    p->slots.at[p->slots.count++].value = ref;
}

static RF_INLINE rf_use_site rf_stand_alone(rf_planner *pl, rf_ref ref, rf_step *step,
                                            rf_step_form form)
{
    step->form = (uint8_t)form;
    pl->ahead.statements++;
    pl->next_step = RF_MIN(pl->next_step, ref);
    if (form == RF_NAMED)
        rf_give_slot(pl->p, ref, step);
    return rf_statement_site(ref);
}

/* Gives a value that is used its form, and says where its operands are evaluated. */
static RF_INLINE rf_use_site rf_settle_value(rf_planner *pl, rf_ref ref, const rf_inst *inst,
                                             rf_step *step, uint32_t traits)
{
    if (traits & RF_MUST_BE_NAMED ||
        !(traits & RF_CANNOT_BE_NAMED || rf_can_move_to_uses(pl, inst, step, traits)))
        return rf_stand_alone(pl, ref, step, RF_NAMED);
    uint32_t inherited = RF_MAY_BE_SKIPPED | RF_FEEDS_IMPRECISE | RF_BESIDE_SAMPLER |
                         (traits & RF_CANNOT_BE_NAMED ? RF_CHOOSES_RESOURCE : 0);
    uint32_t repeats = traits & (RF_IS_FREE_TO_REPEAT | RF_CANNOT_BE_NAMED) ? step->uses > 1 : 0;
    step->form = RF_INLINED;
    return (rf_use_site){traits & RF_WRITES ? ref : step->last_use,
                         step->depth + 1U + repeats * (RF_REPEAT_DEPTH - 1), 1 + repeats,
                         step->flags & inherited};
}

static RF_INLINE void rf_spell_step(rf_step *step, const rf_spelling *spelling, uint32_t flags)
{
    step->spelling = spelling;
    step->kind = spelling->kind;
    step->flags |= flags;
}

#endif
