/* The pipeline. Every pass folds as it copies, and is skipped if the body lacks what it is about,
 * so a small shader is often never copied at all. */
#include "opt/optimize.h"

#include "ir/usage.h"
#include "opt/passes.h"

enum {
    TIDYING_PASSES = RF_PASS_FOLD | RF_PASS_PROMOTE | RF_PASS_TABLES | RF_PASS_DEAD_CODE,
    ALL_PASSES = 2 * RF_PASS_PRUNE - 1
};
enum { MOST_PROMOTION_ROUNDS = 4, MOST_UNWRAPPING_ROUNDS = 2 };

static uint32_t passes_of(rf_optimize_level level, const rf_optimizer_options *options)
{
    uint32_t passes = level == RF_OPTIMIZE_NONE      ? 0
                      : level == RF_OPTIMIZE_DEFAULT ? TIDYING_PASSES
                                                     : ALL_PASSES;
    if (options->legalize)
        passes |= ALL_PASSES & ~RF_PASS_IF_CONVERSION;
    /* Each of these only sets up what folding then does. */
    if (options->constant_count || options->freeze_constants ||
        (options->passes & (RF_PASS_PROPAGATE | RF_PASS_UNROLL)))
        passes |= options->set_defaults_only && !options->freeze_constants ? 0 : RF_PASS_FOLD;
    return passes | options->passes;
}

bool rf_level_folds(rf_optimize_level level, const rf_optimizer_options *options)
{
    return passes_of(level, options) & RF_PASS_FOLD;
}

static bool runs(const rf_optimizer *o, uint32_t pass, rf_ref function, uint32_t features)
{
    return (o->passes & pass) && (rf_body_of(o->m, function).features & features);
}

/* Where the builder has answered every load, the stores are just dead code. */
static void promote_all(rf_optimizer *o, rf_ref function)
{
    bool again = runs(o, RF_PASS_PROMOTE | RF_PASS_TABLES, function,
                      RF_HAS_PROMOTABLE | (o->passes & RF_PASS_DEAD_CODE ? 0 : RF_HAS_VARIABLES));
    for (uint32_t round = 0; again && round < MOST_PROMOTION_ROUNDS; round++)
        rf_promote_variables(o, function, &again);
}

static void erase_dead_code(rf_optimizer *o, rf_ref function)
{
    if (o->passes & RF_PASS_DEAD_CODE)
        rf_erase_dead_code(o, function);
}

static void clean_up(rf_optimizer *o, rf_ref function)
{
    erase_dead_code(o, function);
    for (uint32_t round = 0; round < MOST_UNWRAPPING_ROUNDS && o->folds &&
                             rf_has_wrappers(o->m, rf_body_of(o->m, function));
         round++) {
        rf_copy_function(o->m, &(rf_pass){"unwrap", .folds = true}, function, NULL);
        erase_dead_code(o, function);
    }
    if (rf_is_full_level(o) && runs(o, RF_PASS_FOLD, function, RF_HAS_BRANCHES) &&
        rf_tidy_branches(o, function))
        erase_dead_code(o, function);
    if (runs(o, RF_PASS_IF_CONVERSION, function, RF_HAS_RESULTS) && rf_convert_ifs(o, function))
        erase_dead_code(o, function);
}

static void optimize_function(rf_optimizer *o, rf_ref function)
{
    if (rf_body_of(o->m, function).features & RF_IS_IMPORTED)
        return;
    rf_arena_mark mark = rf_mark(o->scratch);
    if (o->calls && runs(o, RF_PASS_INLINE, function, RF_HAS_CALLS))
        rf_inline_planned(o, function);
    promote_all(o, function);
    if (runs(o, RF_PASS_PROPAGATE, function, RF_HAS_LOOPS) &&
        rf_propagate_through_loops(o, function))
        promote_all(o, function);
    if (runs(o, RF_PASS_UNROLL, function, RF_HAS_LOOPS) && rf_unroll_loops(o, function))
        promote_all(o, function);
    clean_up(o, function);
    rf_rewind(o->scratch, mark);
}

static void note_callees(const rf_module *m, rf_ref function, bool *is_called)
{
    rf_body body = rf_body_of(m, function);
    for (rf_ref ref = body.first; (body.features & RF_HAS_CALLS) && ref < body.end; ref++)
        if (rf_op(m, ref) == OpFunctionCall)
            is_called[-rf_arg(m, ref, 0)] = true;
}

/* Callers come first, so that a function which has been inlined everywhere costs nothing more.
 * False if calls do not tell the whole story, or form a cycle, as SPIR-V allows outside Vulkan. */
static bool optimize_call_graph(rf_optimizer *o)
{
    rf_module *m = o->m;
    rf_refs roots = o->passes & RF_PASS_PRUNE ? rf_root_functions(m) : m->functions;
    rf_ref recursion = RF_NONE;
    rf_refs order = rf_try_call_order(m, roots.at, roots.count, &recursion), kept = {0};
    if (recursion || m->passes_functions)
        return false;
    bool *is_called = RF_NEW(o->scratch, bool, (size_t)(1 - m->lowest));
    rf_plan_inlining(o, order);
    RF_EACH(const rf_ref, root, roots)
        is_called[-*root] = true;
    for (uint32_t i = order.count; i-- > 0;) {
        if (is_called[-order.at[i]]) {
            optimize_function(o, order.at[i]);
            note_callees(m, order.at[i], is_called);
            RF_PUSH(o->scratch, kept, order.at[i]);
        }
    }
    if (kept.count < m->functions.count)
        rf_keep_functions(m, kept);
    return true;
}

static bool has_lone_entry(const rf_module *m)
{
    return m->functions.count == 1 && m->entries.count && !m->passes_functions &&
           !(rf_body_of(m, m->functions.at[0]).features & RF_HAS_CALLS);
}

/* Only Vulkan's rules forbid this, so validation for another environment would let it pass. */
static RF_COLD void refuse_stored_handles(const rf_module *m)
{
    RF_EACH(const rf_ref, function, m->functions)
        for (rf_ref ref = rf_body_of(m, *function).first; ref < rf_body_of(m, *function).end; ref++)
            if (rf_op(m, ref) == OpStore && rf_is_handle(m, rf_type_of(m, rf_arg(m, ref, 1))))
                rf_refuse(m, ref, "a resource that is chosen at run time cannot be made legal");
}

void rf_optimize(rf_module *m, rf_optimize_level level, const rf_optimizer_options *options,
                 bool keeps_interface)
{
    uint32_t passes = passes_of(level, options);
    rf_optimizer o = {m,      &m->context->scratch,  level,
                      passes, passes & RF_PASS_FOLD, keeps_interface || options->keep_unused,
                      options};
    rf_arena_mark mark = rf_mark(o.scratch);

    m->keeps_loops = level == RF_OPTIMIZE_DEFAULT && !options->passes;
    if (options->constant_count ||
        (m->spec_constants.count && (options->freeze_constants || (passes & RF_PASS_PRUNE))))
        rf_specialize(&o);
    if (options->strip_debug || options->strip_nonsemantic)
        rf_strip(&o);
    bool follows_calls = passes & (RF_PASS_INLINE | RF_PASS_PRUNE);
    o.has_lone_entry = follows_calls && has_lone_entry(m);
    if (!follows_calls || o.has_lone_entry || !optimize_call_graph(&o))
        for (uint32_t i = 0; passes && i < m->functions.count; i++)
            optimize_function(&o, m->functions.at[i]);
    if (options->legalize && !rf_has_capability(m, CapabilityBindlessTextureNV))
        refuse_stored_handles(m);
    if (passes & RF_PASS_PRUNE)
        rf_prune_globals(&o);
    if (level == RF_OPTIMIZE_SIZE && !o.keeps_interface)
        rf_remove_dead_members(&o);
    rf_rewind(o.scratch, mark);
}
