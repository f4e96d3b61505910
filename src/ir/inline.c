/* Inlining: a call becomes a block, and each return a break from it. */
#include "ir/inline.h"

#include "ir/copy.h"
#include "ir/usage.h"

enum { MOST_INLINED_SIZE = 1 << 22 };

typedef struct inliner {
    rf_inline_filter *filter;
    void *user;
} inliner;

/* With several returns the value becomes a result, which a pointer or a handle cannot be. */
static bool can_be_inlined(const rf_module *m, rf_ref callee)
{
    rf_ref type = rf_type_of(m, callee);
    uint32_t features = rf_body_of(m, callee).features;
    bool is_plain = !rf_is_handle(m, type) &&
                    (!rf_is_pointer(m, type) || rf_storage(m, type) != StorageClassFunction);
    return !(features & RF_IS_IMPORTED) && (is_plain || !(features & RF_HAS_EARLY_RETURN));
}

static bool is_wanted_call(const rf_module *m, rf_ref ref, const inliner *in)
{
    return rf_op(m, ref) == OpFunctionCall && can_be_inlined(m, rf_arg(m, ref, 0)) &&
           in->filter(m, rf_arg(m, ref, 0), in->user);
}

static bool inline_call(rf_copier *c, rf_ref old)
{
    if (!is_wanted_call(c->m, old, c->user))
        return false;
    rf_ref callee = rf_arg(c->m, old, 0);
    rf_body body = rf_body_of(c->m, callee);
    if (((body.features & RF_HAS_KILL) && rf_in_continuing(&c->b)) ||
        c->b.open.count + body.depth >= RF_MAX_NESTING)
        return false;
    if (c->m->end - c->b.body.first > MOST_INLINED_SIZE)
        rf_fail(c->m->context, RF_LIMIT, rf_offset_of(c->m, old),
                "inlining makes a function longer than the limit of %d instructions",
                MOST_INLINED_SIZE);
    rf_inst call = rf_mapped_inst(c, old);
    rf_ref value = rf_copy_call(c, callee, rf_args(&call) + 1);
    rf_map(c, old, rf_restate(&c->b, value, &call));
    return true;
}

bool rf_inline_into(rf_module *m, rf_ref function, rf_inline_filter *filter, void *user, bool folds)
{
    inliner in = {filter, user};
    rf_body body = rf_body_of(m, function);
    for (rf_ref ref = body.first; (body.features & RF_HAS_CALLS) && ref < body.end; ref++) {
        if (is_wanted_call(m, ref, &in)) {
            rf_run_pass_on(m,
                           &(rf_pass){"inline", inline_call, .user = &in,
                                      .first_op = OpFunctionCall, .last_op = OpFunctionCall,
                                      .folds = folds},
                           function);
            return true;
        }
    }
    return false;
}

void rf_inline_calls(rf_module *m, rf_inline_filter *filter, void *user, bool folds)
{
    rf_refs order = rf_call_order(m, m->functions.at, m->functions.count), roots = {0};
    RF_EACH(const rf_entry, entry, m->entries)
        RF_PUSH(&m->context->scratch, roots, entry->function);
    RF_EACH(const rf_ref, function, order)
        if (!filter(m, *function, user))
            RF_PUSH(&m->context->scratch, roots, *function);
    RF_EACH(const rf_ref, function, roots)
        rf_inline_into(m, *function, filter, user, folds);
    rf_keep_functions(m, rf_call_order(m, roots.at, roots.count));
}
