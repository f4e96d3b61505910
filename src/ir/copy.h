/* A pass is a copy: it reads a function's body and emits a new one through the builder.
 *
 * The copier handles constructs, and every instruction that the pass does not want:
 *
 *     static bool lower_is_nan(rf_copier *c, rf_ref old)
 *     {
 *         if (rf_op(c->m, old) != OpIsNan)
 *             return false;
 *         rf_ref x = rf_mapped_arg(c, old, 0);
 *         rf_map(c, old, rf_compare(&c->b, OpFUnordNotEqual, x, x));
 *         return true;
 *     }
 *     rf_run_pass(m, &(rf_pass){"is-nan", lower_is_nan, .folds = true});
 *
 * To change a signature, rewrite the OpFunctionParameters and the calls, add parameters in `begin`,
 * and set the return type with rf_edit. */
#ifndef RF_IR_COPY_H
#define RF_IR_COPY_H

#include "ir/builder.h"

typedef struct rf_copier rf_copier;

typedef struct rf_pass {
    const char *name;
    /* Optional. Sees each live instruction but markers and the parameters and results of
     * constructs. True means that it has dealt with it, and with a construct's whole extent. The
     * builder has the old instruction's place, and no flags. */
    bool (*rewrite)(rf_copier *c, rf_ref old);
    /* Optional. Runs after the function's parameters have been copied. */
    void (*begin)(rf_copier *c);
    /* Optional. Adds, in the scratch arena, the pass's own variables that the old loop changes. */
    void (*loop_variables)(rf_copier *c, rf_ref loop, rf_variables *changing);
    /* Optional. globals[-ref], where it is not zero, replaces that type, constant, variable or
     * function. `begin` may put code there. */
    const rf_ref *globals;
    uint32_t global_count;
    void *user;
    /* Optional. `rewrite` then sees only the opcodes from the first to the last. */
    uint16_t first_op, last_op;
    uint32_t needs; /* RF_HAS_ bits. A body with none of them is left as it is. Zero: any body. */
    bool folds;
    bool drops_dead; /* Leaves out what has no effect and no use. */
} rf_pass;

/* The body being read: the function's own, or that of a callee being inlined. */
typedef struct rf_copy_source {
    rf_ref function;
    rf_body body;
    rf_ref *map;         /* By old ref - body.first. */
    const uint8_t *live; /* The same. Null: everything is. */
    bool inlined;
    rf_target return_target;
    rf_variable returned;
    int32_t call_place;
} rf_copy_source;

struct rf_copier {
    rf_builder b;
    rf_module *m;
    const rf_pass *pass;
    void *user;
    rf_copy_source from;
    uint32_t first_op, op_count; /* What `rewrite` sees. */
    rf_ref last_end;             /* The old IrEnd that is being copied, or was last. */
};

void rf_run_pass(rf_module *m, const rf_pass *pass);
void rf_run_pass_on(rf_module *m, const rf_pass *pass, rf_ref function);
/* For a pass that has found what is live itself. It ignores `needs` and `drops_dead`. */
void rf_copy_function(rf_module *m, const rf_pass *pass, rf_ref function, const uint8_t *live);

/* Whether it has a decided switch or a loop that never repeats. A copy that folds unwraps them. */
bool rf_has_wrappers(const rf_module *m, rf_body body);

static inline rf_ref rf_mapped(const rf_copier *c, rf_ref old)
{
    if (old > 0)
        return c->from.map[old - c->from.body.first];
    bool replaced = (uint32_t)-old < c->pass->global_count && c->pass->globals[-old];
    return replaced ? c->pass->globals[-old] : old;
}

static inline rf_ref rf_mapped_arg(const rf_copier *c, rf_ref old, uint32_t i)
{
    return rf_mapped(c, rf_arg(c->m, old, i));
}

static inline void rf_map(rf_copier *c, rf_ref old, rf_ref value)
{
    c->from.map[old - c->from.body.first] = value;
}

static inline bool rf_is_live(const rf_copier *c, rf_ref old)
{
    return !c->from.live || c->from.live[old - c->from.body.first];
}

/* The old instruction with its type and operands mapped, to be changed and emitted. */
rf_inst rf_mapped_inst(rf_copier *c, rf_ref old);
/* What the copier would have done, so that `rewrite` can add something before or after. */
void rf_copy_inst(rf_copier *c, rf_ref old);
/* Copies from `first` up to before `end`, which are in the same region. */
void rf_copy_range(rf_copier *c, rf_ref first, rf_ref end);
/* Copies the callee's body in place of a call, and returns its value. `rewrite` sees it too. */
rf_ref rf_copy_call(rf_copier *c, rf_ref callee, const rf_ref *args);
/* Copies a loop as straight code. It must be certain to leave within so many entries. */
void rf_copy_unrolled(rf_copier *c, rf_ref loop, uint32_t entries);

/* For a pass that builds constructs itself. rf_expect_values makes variables for the results or
 * parameters after an old marker, which rf_pass_values sets from an old exit, and which
 * rf_receive_values maps. Exits copied after rf_map_target go to the new construct. */
void rf_expect_values(rf_copier *c, rf_ref marker);
void rf_pass_values(rf_copier *c, rf_ref exit);
void rf_receive_values(rf_copier *c, rf_ref marker);
/* Maps them on one path, before the paths meet. */
void rf_peek_at_values(rf_copier *c, rf_ref marker);

static inline void rf_map_target(rf_copier *c, rf_ref construct, rf_target target)
{
    rf_map(c, construct, (rf_ref)target);
}

#endif
