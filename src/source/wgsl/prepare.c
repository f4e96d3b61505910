/* Removes from the module what WGSL lacks. */
#include "ir/inline.h"
#include "ir/usage.h"
#include "lower/exits.h"

#include "lower/matrix_layout.h"
#include "lower/split_access.h"
#include "lower/stage_io.h"
#include "source/wgsl/writer.h"

/* A function of WGSL is at most one entry point. Bodies never change, so two can share one. */
static void separate_entry_functions(rf_module *m)
{
    bool *is_taken = RF_NEW(&m->context->scratch, bool, (size_t)(1 - m->lowest));
    RF_EACH(rf_entry, entry, m->entries) {
        if (is_taken[-entry->function]) {
            entry->function = rf_declare_inst(m, rf_at(m, entry->function));
            RF_PUSH(m->arena, m->functions, entry->function);
        } else {
            is_taken[-entry->function] = true;
        }
    }
}

/* Only a pointer to a local has one type wherever it points, and WGSL refuses two to one local. */
static bool passes_awkward_pointer(const rf_module *m, const rf_inst *call)
{
    const rf_ref *args = rf_args(call);
    for (uint32_t i = 1; i < call->count; i++) {
        if (!rf_is_pointer(m, rf_type_of(m, args[i])) ||
            rf_storage_of(m, args[i]) == StorageClassUniformConstant)
            continue;
        if (rf_storage_of(m, args[i]) != StorageClassFunction)
            return true;
        for (uint32_t j = 1; j < i; j++)
            if (rf_pointer_root(m, args[j]) == rf_pointer_root(m, args[i]))
                return true;
    }
    return false;
}

enum { INLINED = 1, KILLS = 2, CALLED_IN_LOOP = 4 };

/* A discard does not end the invocation, so one that ends a caller's loop must be in that loop. */
static bool is_marked_for_inlining(const rf_module *m, rf_ref callee, void *marks)
{
    (void)m;
    uint8_t own = ((const uint8_t *)marks)[-callee];
    return own & INLINED || (own & KILLS && own & CALLED_IN_LOOP);
}

static bool mark_callees(const rf_module *m, rf_ref function, uint8_t *marks)
{
    rf_body body = rf_body_of(m, function);
    bool any = false;
    rf_ref loop_end = marks[-function] & CALLED_IN_LOOP ? body.end : 0;
    for (rf_ref at = body.first; body.features & RF_HAS_CALLS && at < body.end; at++) {
        const rf_inst *inst = rf_at(m, at);
        if (inst->op == IrLoop)
            loop_end = RF_MAX(loop_end, rf_end_of(m, at));
        if (inst->op != OpFunctionCall)
            continue;
        rf_ref callee = rf_args(inst)[0];
        marks[-callee] |= (at < loop_end ? CALLED_IN_LOOP : 0) |
                          (rf_body_of(m, callee).features & RF_HAS_KILL ? KILLS : 0) |
                          (passes_awkward_pointer(m, inst) ? INLINED : 0);
        any |= is_marked_for_inlining(m, callee, marks);
    }
    return any;
}

static void inline_awkward_calls(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    uint8_t *marks = RF_NEW(&m->context->scratch, uint8_t, (size_t)(1 - m->lowest));
    rf_refs order = rf_call_order(m, m->functions.at, m->functions.count);
    bool any = false;
    for (uint32_t i = order.count; i--;)
        any |= mark_callees(m, order.at[i], marks);
    if (any)
        rf_inline_calls(m, is_marked_for_inlining, marks, s->target.folds);
}

static void lower_varyings(rf_module *m, bool folds)
{
    rf_flatten_interface(m, RF_FLATTEN_INPUTS | RF_FLATTEN_OUTPUTS, folds);
    for (uint32_t i = 0; m->has_components && i < m->entries.count; i++) {
        rf_merge_components(m, &m->entries.at[i], StorageClassInput, folds);
        rf_merge_components(m, &m->entries.at[i], StorageClassOutput, folds);
    }
}

static bool has_atomic_parts(const rf_module *m, rf_ref pointer, void *s)
{
    (void)m;
    return rf_wgsl_holds_atomics(s, pointer);
}

static bool is_marked_for_unpacking(const rf_module *m, rf_ref member, void *s)
{
    (void)m;
    return rf_wgsl_has(s, member, RF_WGSL_UNPACK);
}

/* Each step is rare, and outdates the facts. */
static void lower_by_use(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    rf_wgsl_find_unguarded_uses(s);
    if (s->needs & RF_WGSL_NEEDS_UNPACKING) {
        rf_unpack_vectors(m, is_marked_for_unpacking, s, false);
        s->layout.traits |= RF_UNNATURAL;
        rf_wgsl_find_uses(s);
    }
    rf_ref end = m->end;
    if (s->needs & RF_WGSL_NEEDS_ATOMICS)
        rf_split_accesses(m, has_atomic_parts, s, false);
    if (m->end != end)
        rf_wgsl_find_uses(s);
    if (s->needs & RF_WGSL_NEEDS_LEGALIZING) {
        rf_wgsl_legalize(s);
        rf_wgsl_find_uses(s);
    }
    if (s->needs & RF_WGSL_NEEDS_UNIFORMITY)
        rf_wgsl_predict_uniformity(s);
}

void rf_wgsl_prepare(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    RF_EACH(const rf_entry, entry, m->entries)
        if (entry->model != ExecutionModelVertex && entry->model != ExecutionModelFragment &&
            entry->model != ExecutionModelGLCompute)
            rf_refuse(m, entry->function, "WebGPU has no %s stage",
                      rf_enumerant_name(KindExecutionModel, entry->model));
    if (m->entries.count > 1)
        separate_entry_functions(m);
    if (m->functions.count > 1)
        inline_awkward_calls(s);
    lower_varyings(m, s->target.folds);
    rf_wgsl_lower_layouts(s);
    /* WGSL can continue from inside a switch, but Mesa 26 miscompiles some loops that do. */
    rf_lower_exits(m, (rf_exit_rules){.no_continue_in_switch = true, .no_fallthrough = true});

    rf_sort_variables(&s->variables, m);
    lower_by_use(s);
}
