/* Decides, in one backward pass, what is dead, what is inlined, and what gets a name.
 *
 * Going backward, all of a value's users are planned before it is, so it knows how often and where
 * it would be evaluated. A value with one use moves there if no write and no edge of a construct is
 * in between. A value that costs nothing to repeat, such as `ubo.scale` or `v.x`, moves to every
 * use. Pointers and handles always do. */
#include "source/precision.h"
#include "source/template.h"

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
    uint8_t depth, times;
    uint32_t flags;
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
    use_site site;
    uint32_t visible_effects;
    bool has_relaxed;
} planner;

static void use_value(planner *pl, rf_ref value)
{
    if (value <= 0)
        return;
    rf_step *step = rf_step_of(pl->p, value);
    step->uses = (uint8_t)RF_MIN(step->uses + pl->site.times, 2);
    step->last_use = RF_MAX(step->last_use, pl->site.at);
    step->depth = RF_MAX(step->depth, pl->site.depth);
    step->flags |= pl->site.flags;
    step->partner = RF_NONE;
    RF_PUSH(pl->w->arena, pl->p->operands, value);
}

static void use_operands_from(planner *pl, const rf_inst *inst, uint32_t first)
{
    for (uint32_t i = first; i < inst->count; i++)
        if (!rf_is_literal(inst, i))
            use_value(pl, rf_args(inst)[i]);
}

static void use_sampler(planner *pl, rf_ref sampled_image)
{
    use_value(pl, rf_sampler_source(pl->m, sampled_image));
    pl->site.flags |= RF_BESIDE_SAMPLER;
}

static void use_template(planner *pl, const rf_inst *inst, const char *at)
{
    for (; *(at = rf_skip_to_mark(at, RF_MARK_TOKEN | RF_MARK_BRANCH)); at++) {
        if (*at == '?' || ((*at == '&' || *at == '|') && at[1] == *at))
            pl->site.flags |= RF_MAY_BE_SKIPPED;
        if (*at != '$')
            continue;
        rf_token token = rf_read_token(at);
        if (token.form == '*')
            use_operands_from(pl, inst, 0);
        else if (token.form == 's')
            use_value(pl, rf_without_splat(pl->m, rf_args(inst)[token.index]));
        else if (token.form == 'b' || token.form == 'o')
            use_value(pl, rf_inner_operand(pl->m, rf_args(inst)[token.index], token.form));
        else if (token.form == 'q')
            use_sampler(pl, rf_args(inst)[token.index]);
        else if (token.index >= 0 && token.form != 't' &&
                 !rf_is_literal(inst, (uint32_t)token.index))
            use_value(pl, rf_args(inst)[token.index]);
        at = token.end - 1;
    }
}

static void use_arguments(planner *pl, const rf_inst *call)
{
    for (uint32_t i = 1; i < call->count; i++) {
        rf_ref argument = rf_args(call)[i];
        if (rf_step_has(pl->p, argument, RF_FORWARDED))
            argument = rf_arg(pl->m, rf_step_of(pl->p, argument)->partner, 1);
        use_value(pl, argument);
        if (rf_passes_sampler_too(pl->w, argument))
            use_value(pl, rf_sampler_source(pl->m, argument));
    }
}

static bool has_runs(const rf_module *m, const rf_inst *inst)
{
    return inst->op == OpVectorShuffle ||
           (inst->op == OpCompositeConstruct && rf_op(m, inst->type) == OpTypeVector);
}

static void use_what_is_printed(planner *pl, rf_ref ref)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    rf_step *step = rf_step_of(pl->p, ref);
    if (step->spelling) {
        use_template(pl, inst, step->spelling);
    } else if (inst->op == OpFunctionCall) {
        use_arguments(pl, inst);
    } else if (has_runs(pl->m, inst)) {
        rf_runs runs = rf_find_runs(pl->m, ref);
        for (uint32_t i = 0; i < runs.count; i++)
            use_value(pl, runs.at[i].source);
    } else {
        use_operands_from(pl, inst, 0);
    }
    step->operand_count = pl->p->operands.count - step->first_operand;
}

static void begin_statement(planner *pl, rf_ref at)
{
    pl->site = (use_site){at, 0, 1, RF_FEEDS_IMPRECISE};
}

/* Effects. */

static bool is_own_memory(const planner *pl, rf_ref pointer)
{
    rf_ref root = rf_pointer_root(pl->m, pointer);
    return root > 0 && (rf_op(pl->m, root) == OpVariable || rf_step_has(pl->p, root, RF_BY_VALUE));
}

static uint32_t call_effects(planner *pl, const rf_inst *call)
{
    uint32_t effects = rf_global_record(pl->w, rf_args(call)[0])->effects;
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

static void note_effects(planner *pl, rf_ref ref, uint32_t effects)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    if (!effects)
        return;
    pl->ahead.effects |= effects;
    pl->ahead.next_read = ref;
    if (effects & RF_WRITES)
        pl->ahead.barrier = ref;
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
    uint32_t op = rf_op(pl->m, inst->type);
    return inst->op == OpUndef || (op > OpTypeMatrix && rf_is_handle(pl->m, inst->type));
}

/* Memory that other invocations can write is read only as often as the program reads it. */
static bool is_free_to_repeat(const planner *pl, const rf_inst *inst, uint32_t effects)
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

static bool can_move_to_use(const planner *pl, const rf_inst *inst, const rf_step *step,
                            uint32_t effects)
{
    if (step->last_use > pl->ahead.barrier &&
        (effects || step->last_use > pl->ahead.next_edge || may_hold_load(pl, inst)))
        return false;
    if (effects & RF_WRITES && step->last_use > pl->ahead.next_read)
        return false;
    return !(effects & (RF_WRITES | RF_LANES) && step->flags & RF_MAY_BE_SKIPPED);
}

static bool wants_declaration(const planner *pl, const rf_inst *inst, const rf_step *step)
{
    if (inst->flags & RF_PRECISE && step->flags & RF_FEEDS_IMPRECISE &&
        rf_has_syntax(pl->w, RF_PRECISE_VARIABLES))
        return true;
    if (step->flags & RF_BESIDE_SAMPLER && step->spelling && strpbrk(step->spelling, "?&|") &&
        step->precedence != RF_BIT_AND && step->precedence != RF_BIT_OR)
        return true;
    return inst->name || step->depth >= DEEPEST_EXPRESSION ||
           step->flags & (RF_FEEDS_FULL_PRECISION | RF_ASSIGNS_ITSELF | RF_ONLY_INITIALIZES) ||
           (rf_is_insert(inst->op) && !step->spelling);
}

static rf_step_form choose_form(const planner *pl, rf_ref ref, uint32_t effects)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    const rf_step *step = rf_step_of(pl->p, ref);
    if (!step->uses)
        return inst->op == OpLoad || step->flags & RF_ASSIGNS_ITSELF ? RF_NAMED : RF_STATEMENT;
    if (cannot_be_named(pl, inst)) {
        if (step->depth >= DEEPEST_UNNAMEABLE)
            rf_fail(pl->m->context, RF_LIMIT, rf_offset_of(pl->m, ref),
                    "a pointer or a handle is derived in too many steps");
        bool is_long_walk = rf_is_pointer_step(inst->op) && step->depth >= DEEPEST_EXPRESSION &&
                            rf_is_pointer_value(pl->w, inst->type);
        return is_long_walk ? RF_NAMED : RF_INLINED;
    }
    if (wants_declaration(pl, inst, step))
        return RF_NAMED;
    if (is_free_to_repeat(pl, inst, effects))
        return !effects || step->last_use <= pl->ahead.barrier ? RF_INLINED : RF_NAMED;
    return step->uses == 1 && can_move_to_use(pl, inst, step, effects) ? RF_INLINED : RF_NAMED;
}

/* Gives the value its form, and says where its operands are evaluated. */
static void settle_value(planner *pl, rf_ref ref, uint32_t effects)
{
    rf_step *step = rf_step_of(pl->p, ref);
    uint32_t flags = rf_at(pl->m, ref)->flags;
    step->form = (uint8_t)choose_form(pl, ref, effects);
    begin_statement(pl, ref);
    if (step->form == RF_INLINED) {
        uint32_t depth = step->depth + (step->uses > 1 ? REPEAT_DEPTH : 1U);
        pl->site = (use_site){
            effects & RF_WRITES ? ref : step->last_use, (uint8_t)RF_MIN(depth, DEEPEST_UNNAMEABLE),
            step->uses, step->flags & (RF_MAY_BE_SKIPPED | RF_FEEDS_IMPRECISE | RF_BESIDE_SAMPLER)};
    } else {
        pl->ahead.statements++;
        step->slot = step->form == RF_NAMED ? rf_new_slot(pl->p, ref) : 0;
    }
    if (flags & RF_PRECISE)
        pl->site.flags &= ~(uint32_t)RF_FEEDS_IMPRECISE;
    if (flags & RF_NON_UNIFORM)
        step->flags |= RF_CHOOSES_RESOURCE;
    if (step->flags & RF_CHOOSES_RESOURCE && cannot_be_named(pl, rf_at(pl->m, ref)))
        pl->site.flags |= RF_CHOOSES_RESOURCE;
}

static bool names_its_result(const char *spelling)
{
    const char *sign = strchr(spelling, '=');
    return sign && strstr(sign > spelling ? sign - 1 : sign, "$=");
}

static void read_spelling(planner *pl, rf_ref ref)
{
    rf_step *step = rf_step_of(pl->p, ref);
    const rf_inst *inst = rf_at(pl->m, ref);
    step->spelling = rf_find_spelling(pl->w, ref);
    if (step->spelling) {
        step->precedence = (uint8_t)rf_template_precedence(step->spelling);
        if (names_its_result(step->spelling))
            step->flags |= RF_ASSIGNS_ITSELF;
        else if (*step->spelling == '{')
            step->flags |= RF_ONLY_INITIALIZES;
    } else if (inst->op == OpCompositeConstruct && pl->w->dialect->aggregates == RF_BARE_BRACES &&
               rf_op(pl->m, inst->type) > OpTypeMatrix) {
        step->flags |= RF_ONLY_INITIALIZES;
    }
}

static void plan_operation(planner *pl, rf_ref ref)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    rf_step *step = rf_step_of(pl->p, ref);
    uint32_t effects = planned_effects(pl, inst);
    bool dead = !step->uses && !(effects & RF_WRITES);
    if (dead || step->flags & RF_FORWARDED || (inst->op == OpExtInst && rf_is_debug(pl->m, inst)))
        return;
    read_spelling(pl, ref);
    if (step->spelling && !*step->spelling && !step->uses &&
        !(rf_op_effects(inst->op) & RF_TERMINATES))
        return;
    settle_value(pl, ref, effects);
    use_what_is_printed(pl, ref);
    note_effects(pl, ref, effects);
    if (pl->has_relaxed)
        rf_keep_full_precision(pl->p, ref);
    if (inst->op == OpStore && !step->spelling && rf_args(inst)[0] > 0)
        rf_step_of(pl->p, rf_args(inst)[0])->partner = ref;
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
    begin_statement(pl, ref);
    use_operands_from(pl, rf_at(pl->m, ref), 1);
    step->operand_count = pl->p->operands.count - step->first_operand;
}

/* Constructs. */

static void name_value(planner *pl, rf_ref ref)
{
    rf_step_of(pl->p, ref)->form = RF_NAMED;
    rf_step_of(pl->p, ref)->slot = rf_new_slot(pl->p, ref);
}

static void use_unless_undefined(planner *pl, rf_ref value)
{
    if (rf_op(pl->m, value) != OpUndef)
        use_value(pl, value);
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
    begin_statement(pl, ref);
    if (inst->op == IrRepeat)
        use_value(pl, rf_args(inst)[RF_ARG_REPEAT_CONDITION]);
    if (inst->op == IrRepeat || rf_op(pl->m, ref - 1) == IrRepeat)
        pl->site.flags |= RF_MAY_BE_SKIPPED;
    for (uint32_t i = rf_first_exit_value(inst); i < inst->count; i++, target++)
        if (inst->op == IrRepeat || rf_step_of(pl->p, target)->uses)
            use_unless_undefined(pl, rf_args(inst)[i]);
    rf_step_of(pl->p, ref)->operand_count =
        pl->p->operands.count - rf_step_of(pl->p, ref)->first_operand;
    if (inst->op == IrContinue)
        mark_blocks_continued_through(pl, construct);
}

/* Names the parameters or results after a marker. A loop's are all kept, since its IrRepeat was
 * planned before their uses were known. */
static void name_values_after(planner *pl, rf_ref marker)
{
    for (rf_ref at = marker + 1, end = rf_after_values(pl->m, marker); at < end; at++) {
        if (!rf_step_of(pl->p, at)->uses && rf_op(pl->m, marker) != IrLoop)
            continue;
        if (cannot_be_named(pl, rf_at(pl->m, at)))
            rf_refuse(pl->m, at, "%s cannot keep this pointer in a variable",
                      pl->w->dialect->language);
        name_value(pl, at);
        if (rf_at(pl->m, at)->count)
            use_unless_undefined(pl, rf_arg(pl->m, at, 0));
    }
}

static const char *choice_spelling(const planner *pl, rf_ref result)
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
    step->spelling = choice_spelling(pl, result);
    if (!step->spelling)
        return false;
    for (uint32_t i = after.operand_count; i < pl->p->operands.count; i++)
        rf_step_of(pl->p, pl->p->operands.at[i])->flags |= RF_MAY_BE_SKIPPED;
    step->precedence = (uint8_t)rf_template_precedence(step->spelling);
    step->first_operand = pl->p->operands.count;
    rf_step_of(pl->p, ref)->form = RF_INLINED;
    pl->ahead.barrier = after.barrier;
    pl->ahead.next_edge = after.next_edge;
    settle_value(pl, result, inside.effects);

    rf_choice_operands(pl->m, result, operands);
    for (uint32_t i = 1; i < 3; i++) {
        if (operands[i] > 0 && strchr(step->spelling, (int)('0' + i)))
            RF_PUSH(pl->w->arena, pl->p->operands, operands[i]);
        else if (operands[i] > 0 && rf_step_of(pl->p, operands[i])->uses == 1)
            *rf_step_of(pl->p, operands[i]) =
                (rf_step){0}; /* The arm only repeats the condition. */
    }
    use_value(pl, operands[0]);
    step->operand_count = pl->p->operands.count - step->first_operand;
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
    begin_statement(pl, ref);
    name_values_after(pl, ref);
    for (rf_ref marker = ref; rf_op(pl->m, marker) != IrEnd;)
        name_values_after(pl, marker = rf_next_marker(pl->m, marker));
    use_value(pl, rf_arg(pl->m, ref, 0));
    step->operand_count = pl->p->operands.count - step->first_operand;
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

void rf_plan_values(rf_plan *p)
{
    planner pl = {p, p->w, p->m, {p->body.end, p->body.end, p->body.end, p->body.end}};
    pl.has_relaxed = rf_has_syntax(p->w, RF_PRECISION) && rf_may_have_relaxed_values(p);
    for (rf_ref ref = p->body.end - 1; ref >= p->body.first; ref--) {
        uint32_t op = rf_op(p->m, ref);
        rf_step_of(p, ref)->region = pl.ahead.region;
        rf_step_of(p, ref)->first_operand = p->operands.count;
        if (rf_is_construct(op))
            plan_construct(&pl, ref);
        else if (rf_is_marker(op))
            plan_marker(&pl, ref);
        else if (rf_is_exit(op))
            plan_exit(&pl, ref);
        else if (op == OpVariable)
            plan_variable(&pl, ref);
        else if (op == OpFunctionParameter)
            name_value(&pl, ref);
        else if (op != IrParam && op != IrResult && op != OpNop)
            plan_operation(&pl, ref);
    }
    rf_global_record(p->w, p->w->function)->effects = pl.visible_effects;
}
