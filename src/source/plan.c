/* Decides, in one backward pass, what is dead, what is inlined, and what gets a name.
 *
 * Going backward, all of a value's users are planned before it is, so it knows how often and where
 * it would be evaluated. A value with one use moves there if no write and no edge of a construct is
 * in between. A value that costs nothing to repeat, such as `ubo.scale` or `v.x`, moves to every
 * use. Pointers and handles always do. */
#include "base/bits.h"
#include "source/precision.h"

enum {
    DEEPEST_EXPRESSION = 16,
    DEEPEST_UNNAMEABLE = 250, /* Pointers and handles, each made from the one before. */
    REPEAT_DEPTH = 4,    /* What repeating adds to the depth. It bounds the growth of the text. */
    LONGEST_CHOICE = 48, /* Instructions in an `if` that is printed as an expression. */
    ORDERED = RF_READS | RF_WRITES | RF_LANES
};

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
    uint64_t names[8]; /* A bit for each name so far, by a hash of its address. */
    bool has_relaxed;
} planner;

static use_site statement_site(rf_ref at)
{
    return (use_site){at, 0, 1, RF_FEEDS_IMPRECISE};
}

/* Globals are marked too, all in one step, since a test would cost more. */
static RF_INLINE void use_value(rf_plan *p, use_site site, rf_ref value)
{
    RF_RESERVE(p->w->arena, p->operands, 1);
    rf_step *step = rf_step_if_code(p, value);
    p->operands.at[p->operands.count] = value;
    p->operands.count += value > 0;
    step->last_use = RF_MAX(step->last_use, site.at);
    step->partner = RF_NONE;
    step->flags |= site.flags;
    uint32_t uses = step->uses + site.times, depth = RF_MAX(step->depth, site.depth);
    step->uses = (uint8_t)RF_MIN(uses, 2);
    step->depth = (uint8_t)depth;
}

static void use_one(rf_plan *p, const use_site *site, rf_ref value)
{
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
    } else {
        for (uint32_t i = 0; i < s->arity; i++)
            use_token(p, &site, s->forms[i], inst->few[i]);
    }
}

/* Nearly all operations have one or two, so those take no loop. */
static RF_INLINE void use_operands(rf_plan *p, use_site site, const rf_inst *inst, uint32_t arity)
{
    const rf_ref *args = rf_args(inst);
    uint32_t count = RF_MIN(arity, inst->count);
    use_value(p, site, args[0] & -(count > 0));
    use_value(p, site, args[1] & -(count > 1));
    if (count > 2)
        for (uint32_t i = 2; i < (arity == RF_ALL_OPERANDS ? inst->count : count); i++)
            use_value(p, site, args[i]);
}

static void finish_operands(const rf_plan *p, rf_step *step)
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

static void note_effects(planner *pl, rf_ref ref, const rf_inst *inst, uint32_t effects)
{
    pl->ahead.effects |= effects;
    pl->ahead.next_read = ref;
    pl->ahead.barrier = effects & RF_WRITES ? ref : pl->ahead.barrier;
    if (!(effects & ~pl->visible_effects))
        return;
    bool accesses = inst->op == OpLoad || inst->op == OpStore;
    bool leaves = inst->op == OpReturn || inst->op == OpReturnValue || inst->op == OpUnreachable;
    if (!leaves && !(accesses && is_own_memory(pl, rf_args(inst)[0])))
        pl->visible_effects |= effects;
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

/* Memory that other invocations can write is read only as often as the program reads it. */
static inline bool is_free_to_repeat(const planner *pl, const rf_inst *inst, uint32_t effects)
{
    if (inst->op == OpLoad) {
        uint32_t storage = rf_storage(pl->m, rf_type_of(pl->m, inst->few[0]));
        return !effects || (effects == RF_READS &&
                            (storage == StorageClassFunction || storage == StorageClassPrivate));
    }
    if (inst->op == OpVectorShuffle)
        return rf_args(inst)[0] == rf_args(inst)[1] || rf_args(inst)[1] < 0;
    if (inst->op == OpBitcast)
        return rf_is_int(pl->m, inst->type) && rf_is_int(pl->m, rf_type_of(pl->m, inst->few[0]));
    return inst->op == OpCompositeExtract || inst->op == OpCopyObject;
}

/* Whether moving it past a write would leave a load behind that then needs a name in its place. */
static bool may_hold_load(const planner *pl, const rf_inst *inst)
{
    for (uint32_t i = 0; i < inst->count; i++) {
        const rf_inst *operand =
            rf_is_literal(inst, i) || rf_args(inst)[i] < 0 ? NULL : rf_at(pl->m, rf_args(inst)[i]);
        if (operand && !operand->name && (operand->op != OpLoad || rf_effects(pl->m, operand)))
            return true;
    }
    return inst->op == IrResult;
}

static inline bool can_move_to_uses(const planner *pl, const rf_inst *inst, const rf_step *step,
                                    uint32_t effects)
{
    bool passes_write = step->last_use > pl->ahead.barrier;
    if ((step->uses > 1) | passes_write) {
        if (is_free_to_repeat(pl, inst, effects))
            return !effects || !passes_write;
        if (step->uses > 1 || effects || step->last_use > pl->ahead.next_edge ||
            may_hold_load(pl, inst))
            return false;
    }
    if (!(effects & (RF_WRITES | RF_LANES)))
        return true;
    return !(step->flags & RF_MAY_BE_SKIPPED) &&
           !(effects & RF_WRITES && step->last_use > pl->ahead.next_read);
}

static inline bool wants_declaration(const planner *pl, const rf_inst *inst, const rf_step *step)
{
    const uint32_t breaks_glslang = RF_BESIDE_SAMPLER | RF_BRANCHES;
    if (inst->flags & RF_PRECISE && step->flags & RF_FEEDS_IMPRECISE &&
        rf_has_syntax(pl->w, RF_PRECISE_VARIABLES))
        return true;
    return step->flags &
               (RF_FEEDS_FULL_PRECISION | RF_ASSIGNS_ITSELF | RF_ONLY_INITIALIZES | RF_INSERTS) ||
           (step->flags & breaks_glslang) == breaks_glslang || step->depth >= DEEPEST_EXPRESSION ||
           inst->name;
}

static rf_step_form unnameable_form(const planner *pl, rf_ref ref, const rf_step *step)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    if (step->depth >= DEEPEST_UNNAMEABLE)
        rf_fail(pl->m->context, RF_LIMIT, rf_offset_of(pl->m, ref),
                "a pointer or a handle is derived in too many steps");
    bool is_long_walk = step->depth >= DEEPEST_EXPRESSION && rf_is_pointer_step(inst->op) &&
                        rf_is_pointer_value(pl->w, inst->type);
    return is_long_walk ? RF_NAMED : RF_INLINED;
}

static void name_value(planner *pl, rf_ref ref)
{
    rf_plan *p = pl->p;
    const rf_inst *inst = rf_at(pl->m, ref);
    rf_step *step = rf_step_of(p, ref);
    step->form = RF_NAMED;
    step->slot = rf_new_slot(p, ref);
    uint32_t flags = RF_LAST(p->slots).flags = rf_slot_flags(inst, step);
    uint32_t bit = rf_hash_word(0, (uint32_t)(uintptr_t)inst->name) % (8 * sizeof pl->names);
    p->may_share |= (flags >= RF_MUTABLE) | (rf_bit(pl->names, bit) & (inst->name != NULL));
    rf_set_bit(pl->names, bit);
}

/* Gives the value its form, and says where its operands are evaluated. */
static RF_INLINE use_site settle_value(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                       uint32_t effects)
{
    bool is_numeric = rf_op(pl->m, inst->type) <= OpTypeMatrix;
    step->flags |=
        (is_numeric ? RF_IS_NUMERIC : 0) | (inst->flags & RF_NON_UNIFORM ? RF_CHOOSES_RESOURCE : 0);
    use_site site = statement_site(ref);
    rf_step_form form;
    if (!step->uses) {
        form = inst->op == OpLoad || step->flags & RF_ASSIGNS_ITSELF ? RF_NAMED : RF_STATEMENT;
    } else if (step->flags & RF_IS_PLACE || (!is_numeric && cannot_be_named(pl, inst))) {
        form = unnameable_form(pl, ref, step);
        site.flags |= step->flags & RF_CHOOSES_RESOURCE;
    } else {
        bool moves =
            !wants_declaration(pl, inst, step) && can_move_to_uses(pl, inst, step, effects);
        form = moves ? RF_INLINED : RF_NAMED;
    }
    step->form = (uint8_t)form;
    if (form == RF_INLINED) {
        const uint32_t inherited = RF_MAY_BE_SKIPPED | RF_FEEDS_IMPRECISE | RF_BESIDE_SAMPLER;
        uint32_t depth = step->depth + 1U + (step->uses - 1U) * (REPEAT_DEPTH - 1);
        site = (use_site){effects & RF_WRITES ? ref : step->last_use,
                          RF_MIN(depth, DEEPEST_UNNAMEABLE), step->uses,
                          (site.flags & ~inherited) | (step->flags & inherited)};
    } else {
        pl->ahead.statements++;
        pl->next_step = RF_MIN(pl->next_step, ref);
        if (form == RF_NAMED)
            name_value(pl, ref);
    }
    site.flags &= inst->flags & RF_PRECISE ? ~(uint32_t)RF_FEEDS_IMPRECISE : ~0U;
    return site;
}

static RF_INLINE void spell_step(rf_step *step, const rf_spelling *spelling)
{
    step->spelling = spelling;
    step->kind = spelling->kind;
    step->flags |= spelling->flags;
}

static RF_INLINE void plan_operation(planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step,
                                     const rf_spelling *spelling)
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
    if (!rf_is_settled(pl->w, inst, spelling)) {
        spelling = rf_find_spelling(pl->w, ref);
        if (spelling->kind == RF_TEMPLATE_STEP && !*spelling->text && !step->uses &&
            !(rf_op_effects(inst->op) & RF_TERMINATES))
            return;
    }
    spell_step(step, spelling);
    use_site site = settle_value(pl, ref, inst, step, effects);
    if (spelling->flags & RF_LOOKS_INTO_OPERANDS)
        use_what_is_printed(p, site, inst, spelling);
    else
        use_operands(p, site, inst, spelling->arity);
    finish_operands(p, step);
    if (pl->has_relaxed)
        rf_keep_full_precision(p, ref);
    if (effects) {
        note_effects(pl, ref, inst, effects);
        if (step->kind == RF_STORE_STEP)
            rf_step_if_code(p, rf_args(inst)[0])->partner = ref;
    }
}

/* A variable whose first use stores all of it is declared by that store, if the scope allows. */
static void plan_variable(planner *pl, rf_ref ref)
{
    rf_step *step = rf_step_of(pl->p, ref);
    if (!step->uses)
        return;
    step->slot = rf_new_slot(pl->p, ref);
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
    finish_operands(pl->p, step);
}

/* Constructs. */

static void use_unless_undefined(planner *pl, const use_site *site, rf_ref value)
{
    if (rf_op(pl->m, value) != OpUndef)
        use_one(pl->p, site, value);
}

static void name_passed_value(planner *pl, rf_ref ref)
{
    name_value(pl, ref);
    if (rf_op(pl->m, rf_type_of(pl->m, ref)) <= OpTypeMatrix)
        rf_step_of(pl->p, ref)->flags |= RF_IS_NUMERIC;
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
    finish_operands(pl->p, rf_step_of(pl->p, ref));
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
    spell_step(step, rf_read_template(pl->w, text));
    step->first_operand = pl->p->operands.count;
    rf_step_of(pl->p, ref)->form = RF_INLINED;
    pl->ahead.barrier = after.barrier;
    pl->ahead.next_edge = after.next_edge;
    use_site site = settle_value(pl, result, rf_at(pl->m, result), step, inside.effects);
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
    finish_operands(pl->p, step);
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

void rf_plan_values(rf_plan *p)
{
    rf_ref end = p->body.end, first = p->body.first;
    planner pl = {p, p->w, p->m, {end, end, end, end}, .next_step = end};
    pl.has_relaxed = rf_has_syntax(p->w, RF_PRECISION) && p->m->has_relaxed;
    const rf_inst *inst = rf_at(p->m, end - 1);
    rf_step *step = rf_step_of(p, end - 1);
    for (rf_ref ref = end - 1; ref >= first; ref--, inst--, step--) {
        const rf_spelling *row = rf_spelling_row(inst->op);
        step->region = pl.ahead.region;
        step->next = pl.next_step;
        step->first_operand = p->operands.count;
        if (row->kind < RF_LOAD_STEP)
            plan_structure(&pl, ref, row->kind);
        else
            plan_operation(&pl, ref, inst, step, row);
    }
    *rf_step_of(p, RF_NONE) = (rf_step){0};
    step->next = pl.next_step;
    p->callees[-p->w->function].effects = pl.visible_effects;
}
