/* Decides, in one backward pass, what is dead, what is inlined, and what gets a name.
 *
 * Going backward, all of a value's users are planned before it is, so it knows how often and where
 * it would be evaluated. A value with one use moves there if no write and no edge of a construct is
 * in between. A value that costs nothing to repeat, such as `ubo.scale` or `v.x`, moves to every
 * use. Pointers and handles always do.
 *
 * The usual operations have few things that can matter, and each kind of them has a short path. The
 * others are studied for all. */
#include "base/bits.h"
#include "source/precision.h"
#include "source/snippets.h"

enum {
    DEEPEST_EXPRESSION = 16,
    DEEPEST_UNNAMEABLE = 250, /* Pointers and handles, each made from the one before. */
    REPEAT_DEPTH = 4, /* What repeating adds to the depth. It bounds the growth of the text. */
    DEEPEST_SEARCH = 4,
    LONGEST_CHOICE = 48, /* Instructions in an `if` that is printed as an expression. */
    ORDERED = RF_READS | RF_WRITES | RF_LANES
};

/* An operation's traits: its effects, and these. */
enum { IS_FREE_TO_REPEAT = 1 << 3, MUST_BE_NAMED = 1 << 4, CANNOT_BE_NAMED = 1 << 5 };

/* Where the operands of the instruction at hand will be evaluated. */
typedef struct use_site {
    rf_ref at;
    uint32_t depth, times, flags;
} use_site;

/* What follows the instruction at hand. */
typedef struct lookahead {
    rf_ref region;
    rf_ref barrier; /* The next write, or edge of a construct. */
    rf_ref next_edge;
    rf_ref next_read; /* The next instruction that a write must not pass. */
    uint32_t statements, operand_count;
    uint32_t effects; /* Up to the end of the innermost construct. */
} lookahead;

typedef struct planner {
    rf_plan *p;
    rf_writer *w;
    rf_module *m;
    lookahead ahead;
    RF_ARRAY(lookahead) outer;
    rf_ref next_step;
    uint32_t visible_effects;
    const uint8_t *plain;
    uint32_t plain_cases;   /* Zero if all must be studied. */
    uint32_t usual_storage; /* A bit for each class that tells all about a load from it. */
    bool has_relaxed;
} planner;

static use_site statement_site(rf_ref at)
{
    return (use_site){at, 0, 1, RF_FEEDS_IMPRECISE};
}

/* Globals are marked too, all in one step, since a test would cost more. There must be room. */
static RF_INLINE void use_value(rf_plan *p, use_site site, rf_ref value)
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

static void use_one(rf_plan *p, const use_site *site, rf_ref value)
{
    RF_RESERVE(p->w->arena, p->operands, 1);
    use_value(p, *site, value);
}

static void use_token(rf_plan *p, use_site *site, char form, rf_ref operand)
{
    if (form == 's')
        operand = rf_without_splat(p->m, operand);
    else if (form == 'b' || form == 'o')
        operand = rf_inner_operand(p->m, operand, form);
    else if (form == 'q')
        operand = rf_sampler_source(p->m, operand);
    use_one(p, site, form == 't' ? RF_NONE : operand);
    site->flags |= form == 'q' ? RF_BESIDE_SAMPLER : 0;
}

static void use_template(rf_plan *p, use_site *site, const rf_inst *inst, const rf_piece *piece)
{
    for (; piece->form != RF_LAST_TOKEN; piece++) {
        site->flags |= piece->may_be_skipped ? RF_MAY_BE_SKIPPED : 0;
        if (piece->operand != RF_NO_OPERAND && !rf_is_literal(inst, piece->operand))
            use_token(p, site, piece->form, rf_args(inst)[piece->operand]);
        else if (piece->form == '*')
            RF_EACH_REF(inst, arg)
                use_one(p, site, *arg);
    }
}

static void use_arguments(rf_plan *p, const use_site *site, const rf_inst *call)
{
    for (uint32_t i = 1; i < call->count; i++) {
        rf_ref argument = rf_args(call)[i];
        if (rf_step_has(p, argument, RF_FORWARDED))
            argument = rf_arg(p->m, rf_step_of(p, argument)->partner, 1);
        use_one(p, site, argument);
        if (rf_passes_sampler_too(p->w, argument))
            use_one(p, site, rf_sampler_source(p->m, argument));
    }
}

static void use_what_is_printed(rf_plan *p, use_site site, const rf_inst *inst,
                                const rf_spelling *s)
{
    if (s->kind == RF_RUNS_STEP) {
        for (uint32_t i = 0; i < s->arity; i++)
            use_one(p, &site, s->runs[i].source);
    } else if (s->kind == RF_TEMPLATE_STEP) {
        use_template(p, &site, inst, s->pieces);
    } else if (s->kind == RF_CALL_STEP) {
        use_arguments(p, &site, inst);
    } else if (s->arity == RF_ALL_OPERANDS) {
        RF_EACH_REF(inst, arg)
            use_one(p, &site, *arg);
    } else {
        for (uint32_t i = 0; i < s->arity; i++)
            use_token(p, &site, s->forms[i], rf_args(inst)[i]);
    }
}

static RF_INLINE void finish_operands(const rf_plan *p, rf_step *step)
{
    step->operand_count = p->operands.count - step->first_operand;
}

/* Effects. */

static bool is_own_memory(const planner *pl, rf_ref pointer)
{
    rf_ref root = rf_pointer_root(pl->m, pointer);
    return root > 0 && (rf_op(pl->m, root) == OpVariable || rf_step_has(pl->p, root, RF_BY_VALUE));
}

static uint32_t call_effects(planner *pl, const rf_inst *call)
{
    uint32_t effects = pl->p->callees[-rf_args(call)[0]].effects;
    for (uint32_t i = 1; i < call->count; i++)
        if (rf_passes_by_value(pl->w, rf_args(call)[0], i - 1) &&
            !rf_step_has(pl->p, rf_args(call)[i], RF_FORWARDED | RF_BY_VALUE))
            effects |= RF_READS;
    return effects;
}

static uint32_t planned_effects(planner *pl, const rf_inst *inst)
{
    if (inst->op == OpFunctionCall)
        return call_effects(pl, inst);
    if (inst->op == OpLoad && pl->p->body.parameter_count &&
        rf_step_has(pl->p, rf_pointer_root(pl->m, inst->few[0]), RF_BY_VALUE))
        return 0;
    uint32_t effects = rf_effects(pl->m, inst);
    return effects & RF_TERMINATES ? RF_WRITES : effects & ORDERED;
}

static RF_RARE void note_visible_effects(planner *pl, const rf_inst *inst, uint32_t effects)
{
    bool accesses = inst->op == OpLoad || inst->op == OpStore;
    bool leaves = inst->op == OpReturn || inst->op == OpReturnValue || inst->op == OpUnreachable;
    if (!leaves && !(accesses && is_own_memory(pl, rf_args(inst)[0])))
        pl->visible_effects |= effects;
}

static RF_INLINE void note_effects(planner *pl, rf_ref ref, const rf_inst *inst, uint32_t effects)
{
    pl->ahead.effects |= effects;
    pl->ahead.next_read = effects ? ref : pl->ahead.next_read;
    pl->ahead.barrier = effects & RF_WRITES ? ref : pl->ahead.barrier;
    if (effects & ~pl->visible_effects)
        note_visible_effects(pl, inst, effects);
}

/* Values. */

static bool cannot_be_named(const planner *pl, const rf_inst *inst)
{
    if (rf_is_pointer(pl->m, inst->type))
        return !rf_is_pointer_value(pl->w, inst->type) || rf_is_chain(inst->op) ||
               rf_is_pointer_step(inst->op) || inst->op == OpCopyObject ||
               inst->op == OpImageTexelPointer;
    return inst->op == OpUndef || rf_is_handle(pl->m, inst->type);
}

enum {
    READ_ONLY_STORAGE = 1 << StorageClassUniformConstant | 1 << StorageClassPushConstant,
    INPUT_STORAGE = 1 << StorageClassInput | 1 << StorageClassUniform,
    OWN_STORAGE = 1 << StorageClassFunction | 1 << StorageClassPrivate,
    OTHER_STORAGE =
        1 << StorageClassOutput | 1 << StorageClassWorkgroup | 1 << StorageClassStorageBuffer
};

static RF_INLINE uint32_t storage_bit(const rf_module *m, rf_ref pointer)
{
    return rf_storage_bit(rf_storage(m, rf_type_of(m, pointer)));
}

static RF_INLINE bool is_swizzle(const rf_inst *inst)
{
    const rf_ref *args = rf_args(inst);
    return (inst->op == OpVectorShuffle) & ((args[0] == args[1]) | (args[1] < 0));
}

/* Memory that other invocations can write is read only as often as the program reads it. */
static bool is_free_to_repeat(const planner *pl, const rf_inst *inst, uint32_t effects)
{
    if (inst->op == OpLoad)
        return !effects ||
               (effects == RF_READS && storage_bit(pl->m, rf_args(inst)[0]) & OWN_STORAGE);
    if (inst->op == OpBitcast)
        return rf_is_int(pl->m, inst->type) && rf_is_int(pl->m, rf_type_of(pl->m, inst->few[0]));
    return inst->op == OpCompositeExtract || inst->op == OpCopyObject || is_swizzle(inst);
}

/* Whether moving it past a write would leave a load behind that then needs a name in its place. */
static RF_RARE bool may_hold_load(const rf_module *m, const rf_inst *inst, uint32_t depth)
{
    if (inst->op == IrResult || depth > DEEPEST_SEARCH ||
        (depth && inst->count > 2 * RF_INLINE_ARGS))
        return true;
    RF_EACH_REF(inst, arg) {
        const rf_inst *operand = rf_at(m, *arg);
        if (*arg > 0 && !operand->name && operand->op != IrParam &&
            (rf_effects(m, operand) & ORDERED || may_hold_load(m, operand, depth + 1)))
            return true;
    }
    return false;
}

static bool needs_declaration(const planner *pl, const rf_inst *inst, const rf_step *step,
                              uint32_t effects)
{
    const uint32_t breaks_glslang = RF_BESIDE_SAMPLER | RF_BRANCHES;
    if (inst->flags & RF_PRECISE && step->flags & RF_FEEDS_IMPRECISE &&
        rf_has_syntax(pl->w, RF_PRECISE_VARIABLES))
        return true;
    if (effects & (RF_WRITES | RF_LANES) &&
        (step->flags & RF_MAY_BE_SKIPPED ||
         (effects & RF_WRITES && step->last_use > pl->ahead.next_read)))
        return true;
    return step->flags &
               (RF_FEEDS_FULL_PRECISION | RF_ASSIGNS_ITSELF | RF_ONLY_INITIALIZES | RF_INSERTS) ||
           (step->flags & breaks_glslang) == breaks_glslang || step->depth >= DEEPEST_EXPRESSION;
}

static uint32_t unnameable_traits(const planner *pl, rf_ref ref, const rf_step *step)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    if (step->depth >= DEEPEST_UNNAMEABLE)
        rf_fail(pl->m->context, RF_LIMIT, rf_offset_of(pl->m, ref),
                "a pointer or a handle is derived in too many steps");
    bool is_long_walk = step->depth >= DEEPEST_EXPRESSION && rf_is_pointer_step(inst->op) &&
                        rf_is_pointer_value(pl->w, inst->type);
    return CANNOT_BE_NAMED | (is_long_walk ? MUST_BE_NAMED : 0);
}

static RF_INLINE bool is_data(const rf_module *m, rf_ref type)
{
    uint32_t op = rf_op(m, type);
    return (op <= OpTypeMatrix) | (op == OpTypeStruct);
}

/* The traits of a value that is used and has its spelling. */
static uint32_t study_value(const planner *pl, rf_ref ref, const rf_step *step, uint32_t effects)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    if ((!is_data(pl->m, inst->type) || inst->op == OpUndef) && cannot_be_named(pl, inst))
        return effects | unnameable_traits(pl, ref, step);
    return effects | (needs_declaration(pl, inst, step, effects) ? MUST_BE_NAMED : 0) |
           (is_free_to_repeat(pl, inst, effects) ? IS_FREE_TO_REPEAT : 0);
}

static RF_INLINE bool can_move_to_uses(const planner *pl, const rf_inst *inst, const rf_step *step,
                                       uint32_t traits)
{
    bool costs = !(traits & IS_FREE_TO_REPEAT), passes_write = step->last_use > pl->ahead.barrier;
    if ((inst->name != NULL) | (costs & (step->uses > 1)) |
        (passes_write & ((traits & ORDERED) != 0)))
        return false;
    return !(costs & passes_write) ||
           (step->last_use <= pl->ahead.next_edge && !may_hold_load(pl->m, inst, 0));
}

/* describe_slots fills in the rest. There is room for one for each instruction. */
static RF_INLINE void give_slot(rf_plan *p, rf_ref ref, rf_step *step)
{
    step->slot = p->slots.count;
    p->slots.at[p->slots.count++].value = ref;
}

static RF_INLINE use_site stand_alone(planner *pl, rf_ref ref, rf_step *step, rf_step_form form)
{
    step->form = (uint8_t)form;
    pl->ahead.statements++;
    pl->next_step = RF_MIN(pl->next_step, ref);
    if (form == RF_NAMED)
        give_slot(pl->p, ref, step);
    return statement_site(ref);
}

/* Gives a value that is used its form, and says where its operands are evaluated. */
static RF_INLINE use_site settle_value(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                       uint32_t traits)
{
    if (traits & MUST_BE_NAMED ||
        !(traits & CANNOT_BE_NAMED || can_move_to_uses(pl, inst, step, traits)))
        return stand_alone(pl, ref, step, RF_NAMED);
    uint32_t inherited = RF_MAY_BE_SKIPPED | RF_FEEDS_IMPRECISE | RF_BESIDE_SAMPLER |
                         (traits & CANNOT_BE_NAMED ? RF_CHOOSES_RESOURCE : 0);
    uint32_t repeats = traits & (IS_FREE_TO_REPEAT | CANNOT_BE_NAMED) ? step->uses > 1 : 0;
    step->form = RF_INLINED;
    return (use_site){traits & RF_WRITES ? ref : step->last_use,
                      step->depth + 1U + repeats * (REPEAT_DEPTH - 1), 1 + repeats,
                      step->flags & inherited};
}

static RF_INLINE void spell_step(rf_step *step, const rf_spelling *spelling, uint32_t flags)
{
    step->spelling = spelling;
    step->kind = spelling->kind;
    step->flags |= flags;
}

static use_site settle_studied_value(planner *pl, rf_ref ref, const rf_spelling *spelling,
                                     uint32_t effects)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    rf_step *step = rf_step_of(pl->p, ref);
    spell_step(step, spelling,
               spelling->flags | (inst->flags & RF_NON_UNIFORM ? RF_CHOOSES_RESOURCE : 0) |
                   (is_data(pl->m, inst->type) ? RF_IS_DATA : 0));
    bool is_kept = inst->op == OpLoad || step->flags & RF_ASSIGNS_ITSELF;
    use_site site = step->uses
                        ? settle_value(pl, ref, inst, step, study_value(pl, ref, step, effects))
                        : stand_alone(pl, ref, step, is_kept ? RF_NAMED : RF_STATEMENT);
    site.flags &= inst->flags & RF_PRECISE ? ~(uint32_t)RF_FEEDS_IMPRECISE : ~0U;
    return site;
}

static RF_RARE void study_operation(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step)
{
    rf_plan *p = pl->p;
    uint32_t effects = rf_op_effects(inst->op) & (ORDERED | RF_TERMINATES);
    if (effects) {
        if (step->flags & RF_FORWARDED || (inst->op == OpExtInst && rf_is_debug(pl->m, inst)))
            return;
        effects = planned_effects(pl, inst);
    }
    if (!step->uses && !(effects & RF_WRITES))
        return;
    const rf_spelling *spelling = rf_find_spelling(pl->w, ref);
    if (spelling->kind == RF_TEMPLATE_STEP && !*spelling->text && !step->uses &&
        !(rf_op_effects(inst->op) & RF_TERMINATES))
        return;
    use_what_is_printed(p, settle_studied_value(pl, ref, spelling, effects), inst, spelling);
    if (pl->has_relaxed)
        rf_keep_full_precision(p, ref);
    note_effects(pl, ref, inst, effects);
    if (step->kind == RF_STORE_STEP)
        rf_step_if_code(p, rf_args(inst)[0])->partner = ref;
}

/* The short paths. Each is false, having done nothing, if the operation must be studied. */

static RF_INLINE bool is_usual_value(const rf_inst *inst, const rf_step *step)
{
    return !(inst->flags & (RF_PRECISE | RF_NON_UNIFORM)) && step->depth < DEEPEST_EXPRESSION;
}

/* A load that is printed where it is used has the text of its variable, if that has one by now. */
static RF_INLINE void borrow_text(rf_writer *w, rf_ref load, rf_ref pointer)
{
    rf_known_text text = w->texts[RF_MIN(pointer, RF_NONE)];
    w->texts[load] =
        (rf_known_text){text.at, text.length, text.contexts / RF_AS_PLACE << RF_POSTFIX};
}

static RF_RARE bool plan_handle_load(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                     const rf_spelling *row)
{
    if (rf_op(pl->m, inst->type) > OpTypeSampledImage ||
        !(storage_bit(pl->m, inst->few[0]) & READ_ONLY_STORAGE))
        return false;
    spell_step(step, row, 0);
    use_value(pl->p, settle_value(pl, ref, inst, step, CANNOT_BE_NAMED), inst->few[0]);
    return true;
}

static RF_INLINE bool plan_load(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                const rf_spelling *row)
{
    rf_ref pointer = inst->few[0];
    if (inst->count > 1 || !step->uses || !is_usual_value(inst, step))
        return false;
    if (!is_data(pl->m, inst->type))
        return plan_handle_load(pl, ref, inst, step, row);
    uint32_t storage = storage_bit(pl->m, pointer);
    if (!(storage & pl->usual_storage))
        return false;
    uint32_t effects = storage & (OWN_STORAGE | OTHER_STORAGE) ? RF_READS : 0;
    uint32_t traits = effects | (storage & OTHER_STORAGE ? 0 : IS_FREE_TO_REPEAT);
    spell_step(step, row, RF_IS_DATA);
    use_value(pl->p, settle_value(pl, ref, inst, step, traits), pointer);
    if (step->form == RF_INLINED)
        borrow_text(pl->w, ref, pointer);
    note_effects(pl, ref, inst, effects);
    return true;
}

static RF_INLINE bool plan_store(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                 const rf_spelling *row)
{
    if (inst->count > 2 || step->flags & RF_FORWARDED)
        return false;
    spell_step(step, row, 0);
    use_site site = stand_alone(pl, ref, step, RF_STATEMENT);
    use_value(pl->p, site, inst->few[0]);
    use_value(pl->p, site, inst->few[1]);
    rf_step_if_code(pl->p, inst->few[0])->partner = ref;
    note_effects(pl, ref, inst, RF_WRITES);
    return true;
}

static RF_INLINE bool plan_return(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                  const rf_spelling *row)
{
    spell_step(step, row, 0);
    stand_alone(pl, ref, step, RF_STATEMENT);
    note_effects(pl, ref, inst, RF_WRITES);
    return true;
}

static RF_INLINE bool plan_chain(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                 const rf_spelling *row)
{
    if (inst->count > RF_INLINE_ARGS || !is_usual_value(inst, step))
        return false;
    spell_step(step, row, 0);
    use_site site = settle_value(pl, ref, inst, step, CANNOT_BE_NAMED);
    use_value(pl->p, site, inst->few[0]);
    use_value(pl->p, site, inst->few[1] & rf_mask_if(inst->count > 1));
    rf_ref third = inst->few[2] & rf_mask_if(inst->count > 2),
           fourth = inst->few[3] & rf_mask_if(inst->count > 3);
    if (RF_MAX(third, fourth) > 0) {
        use_one(pl->p, &site, third);
        use_one(pl->p, &site, fourth);
    }
    return true;
}

static RF_INLINE bool plan_extract(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                   const rf_spelling *row)
{
    if (!is_usual_value(inst, step) || !is_data(pl->m, inst->type))
        return false;
    spell_step(step, row, RF_IS_DATA);
    use_value(pl->p, settle_value(pl, ref, inst, step, IS_FREE_TO_REPEAT), rf_args(inst)[0]);
    return true;
}

static RF_INLINE bool plan_runs(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step)
{
    if (!is_usual_value(inst, step) || rf_op(pl->m, inst->type) != OpTypeVector)
        return false;
    const rf_spelling *spelling = rf_spell_runs(pl->w, ref);
    spell_step(step, spelling, RF_IS_DATA);
    use_site site = settle_value(pl, ref, inst, step, is_swizzle(inst) ? IS_FREE_TO_REPEAT : 0);
    RF_UNROLLED
    for (uint32_t i = 0; i < RF_MOST_RUNS; i++)
        use_value(pl->p, site, spelling->runs[i].source);
    return true;
}

/* An operator or a function. */
static RF_INLINE bool plan_formula(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                   const rf_spelling *row)
{
    const rf_module *m = pl->m;
    if (row->flags & RF_VARIES || !is_usual_value(inst, step) || !is_data(m, inst->type))
        return false;
    rf_ref left = inst->few[0], right = inst->few[1] & rf_mask_if(row->arity > 1);
    if ((row->flags & RF_MAY_BE_SCALED) &
        (uint32_t)rf_mask_if((int)rf_may_repeat_scalar(m, left) | rf_may_repeat_scalar(m, right))) {
        row = rf_scaled_row(m, inst);
        left = row->forms[0] ? rf_without_splat(m, left) : left;
        right = row->forms[1] ? rf_without_splat(m, right) : right;
    }
    spell_step(step, row, RF_IS_DATA);
    use_site site = settle_value(pl, ref, inst, step, 0);
    use_value(pl->p, site, left);
    use_value(pl->p, site, right);
    if (row->arity > 2)
        use_value(pl->p, site, inst->few[2]);
    return true;
}

/* A variable whose first use stores all of it is declared by that store, if the scope allows. */
static void plan_variable(planner *pl, rf_ref ref)
{
    rf_step *step = rf_step_of(pl->p, ref);
    if (!step->uses)
        return;
    give_slot(pl->p, ref, step);
    step->form = RF_STATEMENT;
    rf_ref store = step->partner;
    if (store && step->last_use < rf_step_of(pl->p, store)->region) {
        rf_step_of(pl->p, store)->flags |= RF_DECLARES;
        step->form = RF_INLINED;
        return;
    }
    pl->ahead.statements++;
    use_site site = statement_site(ref);
    if (rf_at(pl->m, ref)->count > 1)
        use_one(pl->p, &site, rf_arg(pl->m, ref, 1));
}

/* Constructs. */

static void use_unless_undefined(planner *pl, const use_site *site, rf_ref value)
{
    if (rf_op(pl->m, value) != OpUndef)
        use_one(pl->p, site, value);
}

static void name_passed_value(planner *pl, rf_ref ref)
{
    rf_step *step = rf_step_of(pl->p, ref);
    step->form = RF_NAMED;
    step->flags |= is_data(pl->m, rf_type_of(pl->m, ref)) ? RF_IS_DATA : 0;
    give_slot(pl->p, ref, step);
}

static void mark_blocks_continued_through(planner *pl, rf_ref loop)
{
    rf_ref region = pl->ahead.region;
    for (uint32_t i = pl->outer.count; rf_arg(pl->m, region, RF_ARG_CONSTRUCT) != loop;) {
        rf_step_of(pl->p, rf_arg(pl->m, region, RF_ARG_CONSTRUCT))->flags |=
            RF_IS_CONTINUED_THROUGH;
        region = pl->outer.at[--i].region;
    }
}

static void plan_exit(planner *pl, rf_ref ref)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    rf_ref construct = rf_args(inst)[RF_ARG_CONSTRUCT], target = rf_exit_target(pl->m, ref) + 1;
    rf_step_of(pl->p, ref)->form = RF_STATEMENT;
    pl->ahead.statements += rf_op(pl->m, construct) != IrIf;
    use_site site = statement_site(ref);
    if (inst->op == IrRepeat)
        use_one(pl->p, &site, rf_args(inst)[RF_ARG_REPEAT_CONDITION]);
    if (inst->op == IrRepeat || rf_op(pl->m, ref - 1) == IrRepeat)
        site.flags |= RF_MAY_BE_SKIPPED;
    for (uint32_t i = rf_first_exit_value(inst); i < inst->count; i++, target++)
        if (inst->op == IrRepeat || rf_step_of(pl->p, target)->uses)
            use_unless_undefined(pl, &site, rf_args(inst)[i]);
    if (inst->op == IrContinue)
        mark_blocks_continued_through(pl, construct);
}

/* Names the parameters or results after a marker. A loop's are all kept, since its IrRepeat was
 * planned before their uses were known. */
static void name_values_after(planner *pl, const use_site *site, rf_ref marker)
{
    for (rf_ref at = marker + 1, end = rf_after_values(pl->m, marker); at < end; at++) {
        if (!rf_step_of(pl->p, at)->uses && rf_op(pl->m, marker) != IrLoop)
            continue;
        if (cannot_be_named(pl, rf_at(pl->m, at)))
            rf_refuse(pl->m, at, "%s cannot keep this pointer in a variable",
                      pl->w->dialect->language);
        name_passed_value(pl, at);
        if (rf_at(pl->m, at)->count)
            use_unless_undefined(pl, site, rf_arg(pl->m, at, 0));
    }
}

static const char *choice_template(const planner *pl, rf_ref result)
{
    rf_ref operands[3], type = rf_type_of(pl->m, result);
    rf_choice_operands(pl->m, result, operands);
    if (type == RF_BOOL && rf_has_syntax(pl->w, RF_SHORT_CIRCUIT)) {
        if (operands[2] == RF_FALSE || operands[2] == operands[0])
            return "$0 && $1";
        if (operands[1] == RF_TRUE || operands[1] == operands[0])
            return "$0 || $2";
        bool inverts = rf_op(pl->m, operands[0]) == OpLogicalNot &&
                       rf_arg(pl->m, operands[0], 0) == operands[2];
        if (operands[2] == RF_TRUE || inverts)
            return "$n0 || $1";
        if (operands[1] == RF_FALSE)
            return "$n0 && $2";
    }
    bool defined = rf_op(pl->m, operands[1]) != OpUndef && rf_op(pl->m, operands[2]) != OpUndef;
    bool allowed = rf_has_syntax(pl->w, RF_CONDITIONAL) && rf_op(pl->m, type) <= OpTypeMatrix;
    return defined && allowed ? "$0 ? $1 : $2" : NULL;
}

/* An `if` with one result and no statements becomes `&&`, `||` or `?:`. */
static bool plan_choice(planner *pl, rf_ref ref, lookahead inside, lookahead after)
{
    rf_ref end = rf_end_of(pl->m, ref), result = end + 1, operands[3];
    if (inside.statements != after.statements || end - ref > LONGEST_CHOICE ||
        rf_value_count(pl->m, end) != 1 || !rf_step_of(pl->p, result)->uses ||
        rf_arg(pl->m, end, RF_ARG_EDGES) != 2 || inside.effects & RF_WRITES ||
        rf_arg(pl->m, ref, RF_ARG_CONTROL) & SelectionControlDontFlattenMask)
        return false;
    for (rf_ref at = ref + 1; pl->w->dialect->can_run_anyway && at < end; at++)
        if (!pl->w->dialect->can_run_anyway(pl->w, at))
            return false;
    rf_step *step = rf_step_of(pl->p, result);
    const char *text = choice_template(pl, result);
    if (!text)
        return false;
    for (uint32_t i = after.operand_count; i < pl->p->operands.count; i++)
        rf_step_of(pl->p, pl->p->operands.at[i])->flags |= RF_MAY_BE_SKIPPED;
    step->first_operand = pl->p->operands.count;
    rf_step_of(pl->p, ref)->form = RF_INLINED;
    pl->ahead.barrier = after.barrier;
    pl->ahead.next_edge = after.next_edge;
    use_site site = settle_studied_value(pl, result, rf_read_template(pl->w, text), inside.effects);
    pl->p->may_share |= step->form == RF_NAMED;

    rf_choice_operands(pl->m, result, operands);
    for (uint32_t i = 1; i < 3; i++) {
        rf_step *arm = rf_step_if_code(pl->p, operands[i]);
        if (operands[i] > 0 && strchr(text, (int)('0' + i)))
            RF_PUSH(pl->w->arena, pl->p->operands, operands[i]);
        else if (arm->uses == 1) /* The arm only repeats the condition. */
            *arm = (rf_step){.next = arm->next};
    }
    use_one(pl->p, &site, operands[0]);
    finish_operands(pl->p, step);
    return true;
}

static void plan_construct(planner *pl, rf_ref ref)
{
    lookahead inside = pl->ahead, after = RF_POP(pl->outer);
    rf_step *step = rf_step_of(pl->p, ref);
    step->region = pl->ahead.region = after.region;
    pl->ahead.effects |= after.effects;
    if (rf_op(pl->m, ref) == IrIf && plan_choice(pl, ref, inside, after))
        return;
    step->form = RF_STATEMENT;
    pl->ahead.statements++;
    pl->ahead.barrier = pl->ahead.next_edge = ref;
    use_site site = statement_site(ref);
    name_values_after(pl, &site, ref);
    for (rf_ref marker = ref; rf_op(pl->m, marker) != IrEnd;)
        name_values_after(pl, &site, marker = rf_next_marker(pl->m, marker));
    use_one(pl->p, &site, rf_arg(pl->m, ref, 0));
}

static void plan_marker(planner *pl, rf_ref ref)
{
    if (rf_op(pl->m, ref) == IrEnd) {
        pl->ahead.operand_count = pl->p->operands.count;
        RF_PUSH(pl->w->arena, pl->outer, pl->ahead);
        pl->ahead.effects = 0;
    }
    pl->ahead.region = pl->ahead.barrier = pl->ahead.next_edge = ref;
}

static RF_RARE void plan_structure(planner *pl, rf_ref ref, rf_step_kind kind)
{
    rf_step_of(pl->p, ref)->kind = (uint8_t)kind;
    pl->next_step = ref;
    if (kind == RF_EXIT_STEP)
        plan_exit(pl, ref);
    else if (kind == RF_MARKER_STEP)
        plan_marker(pl, ref);
    else if (kind == RF_CONSTRUCT_STEP)
        plan_construct(pl, ref);
    else if (kind == RF_VARIABLE_STEP)
        plan_variable(pl, ref);
    else if (rf_op(pl->m, ref) == OpFunctionParameter)
        name_passed_value(pl, ref);
}

/* False if it must be studied. */
static RF_INLINE bool take_short_path(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                      const rf_spelling *row, rf_step_kind kind)
{
    switch (kind) {
    case RF_NO_STEP:
        return true;
    case RF_CONSTRUCT_STEP:
    case RF_MARKER_STEP:
    case RF_EXIT_STEP:
    case RF_VARIABLE_STEP:
    case RF_PASSED_IN_STEP:
        plan_structure(pl, ref, row->kind);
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

/* The row's kind, unless the dialect must be asked. */
static RF_INLINE rf_step_kind sure_kind(const planner *pl, uint32_t op, const rf_spelling *row)
{
    bool is_sure =
        (row->kind < RF_LOAD_STEP) | ((pl->plain[RF_MIN(op, IrLimit - 1)] & pl->plain_cases) != 0);
    return (rf_step_kind)rf_ref_if(is_sure, row->kind, RF_TEMPLATE_STEP);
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
    planner pl = {p, p->w, p->m, {end, end, end, end}, .next_step = end};
    pl.has_relaxed = rf_has_syntax(p->w, RF_PRECISION) && p->m->has_relaxed;
    pl.plain = p->w->dialect->plain;
    pl.plain_cases = pl.has_relaxed ? 0 : p->w->plain_cases;
    pl.usual_storage = READ_ONLY_STORAGE;
    if (!p->m->volatile_memory)
        pl.usual_storage |= OTHER_STORAGE | (p->m->has_changing_inputs ? 0 : INPUT_STORAGE) |
                            (p->callees[-p->w->function].by_value ? 0 : OWN_STORAGE);
    pl.visible_effects = p->m->functions.count > 1 ? 0 : ORDERED; /* Only callers ask. */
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
            study_operation(&pl, ref, inst, step);
        finish_operands(p, step);
    }
    *rf_step_of(p, RF_NONE) = (rf_step){0};
    step->next = pl.next_step;
    describe_slots(p);
    p->callees[-p->w->function].effects = pl.visible_effects;
}
