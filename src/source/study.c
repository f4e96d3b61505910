/* Plans any operation, by asking about all that can matter: its effects, its spelling, what that
 * really prints, and whether the value can or must have a name. */
#include "source/planner.h"
#include "source/precision.h"

enum {
    DEEPEST_UNNAMEABLE = 250, /* Pointers and handles, each made from the one before. */
    DEEPEST_SEARCH = 4
};

/* Operands. */

void rf_use_one(rf_plan *p, const rf_use_site *site, rf_ref value)
{
    RF_RESERVE(p->w->arena, p->operands, 1);
    rf_use_value(p, *site, value);
}

static void use_token(rf_plan *p, rf_use_site *site, char form, rf_ref operand)
{
    if (form == 's')
        operand = rf_without_splat(p->m, operand);
    else if (form == 'b' || form == 'o')
        operand = rf_inner_operand(p->m, operand, form);
    else if (form == 'q')
        operand = rf_sampler_source(p->m, operand);
    rf_use_one(p, site, form == 't' ? RF_NONE : operand);
    site->flags |= form == 'q' ? RF_BESIDE_SAMPLER : 0;
}

static void use_template(rf_plan *p, rf_use_site *site, const rf_inst *inst, const rf_piece *piece)
{
    for (; piece->form != RF_LAST_TOKEN; piece++) {
        site->flags |= piece->may_be_skipped ? RF_MAY_BE_SKIPPED : 0;
        if (piece->operand != RF_NO_OPERAND && !rf_is_literal(inst, piece->operand))
            use_token(p, site, piece->form, rf_args(inst)[piece->operand]);
        else if (piece->form == '*')
            RF_EACH_REF(inst, arg)
                rf_use_one(p, site, *arg);
    }
}

static RF_COLD void use_arguments(rf_plan *p, const rf_use_site *site, const rf_inst *call)
{
    for (uint32_t i = 1; i < call->count; i++) {
        rf_ref argument = rf_args(call)[i];
        if (rf_step_has(p, argument, RF_FORWARDED))
            argument = rf_arg(p->m, rf_step_of(p, argument)->partner, 1);
        rf_use_one(p, site, argument);
        if (rf_passes_sampler_too(p->w, argument))
            rf_use_one(p, site, rf_sampler_source(p->m, argument));
    }
}

static void use_what_is_printed(rf_plan *p, rf_use_site site, const rf_inst *inst,
                                const rf_spelling *s)
{
    if (s->kind == RF_RUNS_STEP) {
        for (uint32_t i = 0; i < s->arity; i++)
            rf_use_one(p, &site, s->runs[i].source);
    } else if (s->kind == RF_TEMPLATE_STEP) {
        use_template(p, &site, inst, s->pieces);
    } else if (s->kind == RF_CALL_STEP) {
        use_arguments(p, &site, inst);
    } else if (s->arity == RF_ALL_OPERANDS) {
        RF_EACH_REF(inst, arg)
            rf_use_one(p, &site, *arg);
    } else {
        for (uint32_t i = 0; i < s->arity; i++)
            use_token(p, &site, s->forms[i], rf_args(inst)[i]);
    }
}

/* Effects. */

static bool is_own_memory(const rf_planner *pl, rf_ref pointer)
{
    rf_ref root = rf_pointer_root(pl->m, pointer);
    return root > 0 && (rf_op(pl->m, root) == OpVariable || rf_step_has(pl->p, root, RF_BY_VALUE));
}

static RF_COLD uint32_t call_effects(rf_planner *pl, const rf_inst *call)
{
    uint32_t effects = pl->p->callees[-rf_args(call)[0]].effects;
    for (uint32_t i = 1; i < call->count; i++)
        if (rf_passes_by_value(pl->w, rf_args(call)[0], i - 1) &&
            !rf_step_has(pl->p, rf_args(call)[i], RF_FORWARDED | RF_BY_VALUE))
            effects |= RF_READS;
    return effects;
}

static uint32_t planned_effects(rf_planner *pl, const rf_inst *inst)
{
    if (inst->op == OpFunctionCall)
        return call_effects(pl, inst);
    if (inst->op == OpLoad && pl->p->body.parameter_count &&
        rf_step_has(pl->p, rf_pointer_root(pl->m, inst->few[0]), RF_BY_VALUE))
        return 0;
    uint32_t effects = rf_effects(pl->m, inst);
    return effects & RF_TERMINATES ? RF_WRITES : effects & RF_ORDERED;
}

void rf_note_visible_effects(rf_planner *pl, const rf_inst *inst, uint32_t effects)
{
    bool accesses = inst->op == OpLoad || inst->op == OpStore;
    bool leaves = inst->op == OpReturn || inst->op == OpReturnValue || inst->op == OpUnreachable;
    if (!leaves && !(accesses && is_own_memory(pl, rf_args(inst)[0])))
        pl->visible_effects |= effects;
}

/* Values. */

bool rf_cannot_be_named(const rf_planner *pl, const rf_inst *inst)
{
    if (rf_is_pointer(pl->m, inst->type))
        return !rf_is_pointer_value(pl->w, inst->type) || rf_is_chain(inst->op) ||
               rf_is_pointer_step(inst->op) || inst->op == OpCopyObject ||
               inst->op == OpImageTexelPointer;
    return inst->op == OpUndef || rf_is_handle(pl->m, inst->type);
}

/* Memory that other invocations can write is read only as often as the program reads it. */
static bool is_free_to_repeat(const rf_planner *pl, const rf_inst *inst, uint32_t effects)
{
    if (inst->op == OpLoad)
        return !effects ||
               (effects == RF_READS && rf_storage_bit_of(pl->m, rf_args(inst)[0]) & RF_OWN_STORAGE);
    if (inst->op == OpBitcast)
        return rf_is_int(pl->m, inst->type) && rf_is_int(pl->m, rf_type_of(pl->m, inst->few[0]));
    return inst->op == OpCompositeExtract || inst->op == OpCopyObject || rf_is_swizzle(inst);
}

/* Whether moving it past a write would leave a load behind that then needs a name in its place. */
bool rf_may_hold_load(const rf_module *m, const rf_inst *inst, uint32_t depth)
{
    if (inst->op == IrResult || depth > DEEPEST_SEARCH ||
        (depth && inst->count > 2 * RF_INLINE_ARGS))
        return true;
    RF_EACH_REF(inst, arg) {
        const rf_inst *operand = rf_at(m, *arg);
        if (*arg > 0 && !operand->name && operand->op != IrParam &&
            (rf_effects(m, operand) & RF_ORDERED || rf_may_hold_load(m, operand, depth + 1)))
            return true;
    }
    return false;
}

static bool needs_declaration(const rf_planner *pl, const rf_inst *inst, const rf_step *step,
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
           (step->flags & breaks_glslang) == breaks_glslang || step->depth >= RF_DEEPEST_EXPRESSION;
}

static RF_COLD uint32_t unnameable_traits(const rf_planner *pl, rf_ref ref, const rf_step *step)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    if (step->depth >= DEEPEST_UNNAMEABLE)
        rf_fail(pl->m->context, RF_LIMIT, rf_offset_of(pl->m, ref),
                "a pointer or a handle is derived in too many steps");
    bool is_long_walk = step->depth >= RF_DEEPEST_EXPRESSION && rf_is_pointer_step(inst->op) &&
                        rf_is_pointer_value(pl->w, inst->type);
    return RF_CANNOT_BE_NAMED | (is_long_walk ? RF_MUST_BE_NAMED : 0);
}

/* The traits of a value that is used and has its spelling. */
static uint32_t study_value(const rf_planner *pl, rf_ref ref, const rf_step *step, uint32_t effects)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    if ((!rf_is_data(pl->m, inst->type) || inst->op == OpUndef) && rf_cannot_be_named(pl, inst))
        return effects | unnameable_traits(pl, ref, step);
    return effects | (needs_declaration(pl, inst, step, effects) ? RF_MUST_BE_NAMED : 0) |
           (is_free_to_repeat(pl, inst, effects) ? RF_IS_FREE_TO_REPEAT : 0);
}

rf_use_site rf_settle_studied_value(rf_planner *pl, rf_ref ref, const rf_spelling *spelling,
                                    uint32_t effects)
{
    const rf_inst *inst = rf_at(pl->m, ref);
    rf_step *step = rf_step_of(pl->p, ref);
    rf_spell_step(step, spelling,
                  spelling->flags | (inst->flags & RF_NON_UNIFORM ? RF_CHOOSES_RESOURCE : 0) |
                      (rf_is_data(pl->m, inst->type) ? RF_IS_DATA : 0));
    bool is_kept = inst->op == OpLoad || step->flags & RF_ASSIGNS_ITSELF;
    rf_use_site site =
        step->uses ? rf_settle_value(pl, ref, inst, step, study_value(pl, ref, step, effects))
                   : rf_stand_alone(pl, ref, step, is_kept ? RF_NAMED : RF_STATEMENT);
    site.flags &= inst->flags & RF_PRECISE ? ~(uint32_t)RF_FEEDS_IMPRECISE : ~0U;
    return site;
}

void rf_study_operation(rf_planner *pl, rf_ref ref, const rf_inst *inst, rf_step *step)
{
    rf_plan *p = pl->p;
    uint32_t effects = rf_op_effects(inst->op) & (RF_ORDERED | RF_TERMINATES);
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
    use_what_is_printed(p, rf_settle_studied_value(pl, ref, spelling, effects), inst, spelling);
    if (pl->has_relaxed)
        rf_keep_full_precision(p, ref);
    rf_note_effects(pl, ref, inst, effects);
    if (step->kind == RF_STORE_STEP)
        rf_step_if_code(p, rf_args(inst)[0])->partner = ref;
}
