/* Plans variables, constructs and exits, and finds the `if`s that can be expressions. */
#include "source/planner.h"

enum { LONGEST_CHOICE = 48 }; /* Instructions in an `if` that is printed as an expression. */

/* A variable whose first use stores all of it is declared by that store, if the scope allows. */
static void plan_variable(rf_planner *pl, rf_ref ref)
{
    rf_step *step = rf_step_of(pl->p, ref);
    if (!step->uses)
        return;
    rf_give_slot(pl->p, ref, step);
    step->form = RF_STATEMENT;
    rf_ref store = step->partner;
    if (store && step->last_use < rf_step_of(pl->p, store)->region) {
        rf_step_of(pl->p, store)->flags |= RF_DECLARES;
        step->form = RF_INLINED;
        return;
    }
    pl->ahead.statements++;
    rf_use_site site = rf_statement_site(ref);
    if (rf_at(pl->m, ref)->count > 1)
        rf_use_one(pl->p, &site, rf_arg(pl->m, ref, 1));
}

static void use_unless_undefined(rf_planner *pl, const rf_use_site *site, rf_ref value)
{
    if (rf_op(pl->m, value) != OpUndef)
        rf_use_one(pl->p, site, value);
}

static void name_passed_value(rf_planner *pl, rf_ref ref)
{
    rf_step *step = rf_step_of(pl->p, ref);
    step->form = RF_NAMED;
    step->flags |= rf_is_data(pl->m, rf_type_of(pl->m, ref)) ? RF_IS_DATA : 0;
    rf_give_slot(pl->p, ref, step);
}

static void mark_blocks_continued_through(rf_planner *pl, rf_ref loop)
{
    rf_ref region = pl->ahead.region;
    for (uint32_t i = pl->outer.count; rf_arg(pl->m, region, RF_ARG_CONSTRUCT) != loop;) {
        rf_step_of(pl->p, rf_arg(pl->m, region, RF_ARG_CONSTRUCT))->flags |=
            RF_IS_CONTINUED_THROUGH;
        region = pl->outer.at[--i].region;
    }
}

static void plan_exit(rf_planner *pl, rf_ref ref)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    rf_ref construct = rf_args(inst)[RF_ARG_CONSTRUCT], target = rf_exit_target(pl->m, ref) + 1;
    rf_step_of(pl->p, ref)->form = RF_STATEMENT;
    pl->ahead.statements += rf_op(pl->m, construct) != IrIf;
    rf_use_site site = rf_statement_site(ref);
    if (inst->op == IrRepeat)
        rf_use_one(pl->p, &site, rf_args(inst)[RF_ARG_REPEAT_CONDITION]);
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
static void name_values_after(rf_planner *pl, const rf_use_site *site, rf_ref marker)
{
    for (rf_ref at = marker + 1, end = rf_after_values(pl->m, marker); at < end; at++) {
        if (!rf_step_of(pl->p, at)->uses && rf_op(pl->m, marker) != IrLoop)
            continue;
        if (rf_cannot_be_named(pl, rf_at(pl->m, at)))
            rf_refuse(pl->m, at, "%s cannot keep this pointer in a variable",
                      pl->w->dialect->language);
        name_passed_value(pl, at);
        if (rf_at(pl->m, at)->count)
            use_unless_undefined(pl, site, rf_arg(pl->m, at, 0));
    }
}

static const char *choice_template(const rf_planner *pl, rf_ref result)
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
static bool plan_choice(rf_planner *pl, rf_ref ref, rf_lookahead inside, rf_lookahead after)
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
    rf_use_site site =
        rf_settle_studied_value(pl, result, rf_read_template(pl->w, text), inside.effects);
    pl->p->may_share |= step->form == RF_NAMED;

    rf_choice_operands(pl->m, result, operands);
    for (uint32_t i = 1; i < 3; i++) {
        rf_step *arm = rf_step_if_code(pl->p, operands[i]);
        if (operands[i] > 0 && strchr(text, (int)('0' + i)))
            RF_PUSH(pl->w->arena, pl->p->operands, operands[i]);
        else if (arm->uses == 1) /* The arm only repeats the condition. */
            *arm = (rf_step){.next = arm->next};
    }
    rf_use_one(pl->p, &site, operands[0]);
    rf_finish_operands(pl->p, step);
    return true;
}

static void plan_construct(rf_planner *pl, rf_ref ref)
{
    rf_lookahead inside = pl->ahead, after = RF_POP(pl->outer);
    rf_step *step = rf_step_of(pl->p, ref);
    step->region = pl->ahead.region = after.region;
    pl->ahead.effects |= after.effects;
    if (rf_op(pl->m, ref) == IrIf && plan_choice(pl, ref, inside, after))
        return;
    step->form = RF_STATEMENT;
    pl->ahead.statements++;
    pl->ahead.barrier = pl->ahead.next_edge = ref;
    rf_use_site site = rf_statement_site(ref);
    name_values_after(pl, &site, ref);
    for (rf_ref marker = ref; rf_op(pl->m, marker) != IrEnd;)
        name_values_after(pl, &site, marker = rf_next_marker(pl->m, marker));
    rf_use_one(pl->p, &site, rf_arg(pl->m, ref, 0));
}

static void plan_marker(rf_planner *pl, rf_ref ref)
{
    if (rf_op(pl->m, ref) == IrEnd) {
        pl->ahead.operand_count = pl->p->operands.count;
        RF_PUSH(pl->w->arena, pl->outer, pl->ahead);
        pl->ahead.effects = 0;
    }
    pl->ahead.region = pl->ahead.barrier = pl->ahead.next_edge = ref;
}

void rf_plan_structure(rf_planner *pl, rf_ref ref, rf_step_kind kind)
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
