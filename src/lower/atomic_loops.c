/*   old = atomic_min(p, x);   =>   do { old = guess; guess = exchange_if(p, old, min(old, x)); }
 *                                  while (guess != old); */
#include "lower/atomic_loops.h"
#include "ir/copy.h"

uint32_t rf_atomic_operation(uint32_t op)
{
    static const uint16_t of_integers[] = {OpGlslSMin, OpGlslUMin, OpGlslSMax, OpGlslUMax};
    if (op >= OpAtomicSMin && op <= OpAtomicUMax)
        return of_integers[op - OpAtomicSMin];
    return op == OpAtomicFAddEXT   ? OpFAdd
           : op == OpAtomicFMinEXT ? OpGlslNMin
           : op == OpAtomicFMaxEXT ? OpGlslNMax
                                   : OpNop;
}

rf_ref rf_emit_atomic_loop(rf_builder *b, uint32_t op, const rf_ref *args)
{
    rf_module *m = b->m;
    rf_ref type = rf_type_of(m, args[3]), bits = rf_pointee(m, rf_type_of(m, args[0]));
    rf_variable guess = rf_new_scoped_variable(b, bits, "guess");
    rf_set(b, guess, rf_null(m, bits));
    rf_target loop = rf_begin_loop(b, &guess, 1, NULL);
    rf_ref expected = rf_get(b, guess);
    rf_ref next = rf_binary_op(b, rf_atomic_operation(op), rf_bitcast(b, type, expected), args[3]);
    rf_ref seen = RF_EMIT(b, OpAtomicCompareExchange, bits, args[0], args[1], args[2], rf_u32(m, 0),
                          rf_bitcast(b, bits, next), expected);
    rf_begin_if(b, rf_compare(b, OpIEqual, seen, expected), 0);
    rf_break(b, loop);
    rf_end(b);
    rf_set(b, guess, seen);
    rf_end(b);
    return rf_take(b, guess);
}

static bool has_other_sign(const rf_module *m, const rf_inst *inst)
{
    return inst->op >= OpAtomicSMin && inst->op <= OpAtomicUMax &&
           rf_is_signed(m, inst->type) != (inst->op == OpAtomicSMin || inst->op == OpAtomicSMax);
}

static bool lower_atomic_sign(rf_copier *c, rf_ref old)
{
    if (!has_other_sign(c->m, rf_at(c->m, old)))
        return false;
    rf_inst inst = rf_mapped_inst(c, old);
    rf_map(c, old, rf_emit_atomic_loop(&c->b, inst.op, inst.few));
    return true;
}

bool rf_lower_atomic_signs(rf_module *m, rf_refs atomics, bool folds)
{
    bool any = false;
    RF_EACH(const rf_ref, atomic, atomics)
        any |= has_other_sign(m, rf_at(m, *atomic));
    if (any)
        rf_run_pass(m, &(rf_pass){"atomic-signs", lower_atomic_sign, .folds = folds});
    return any;
}
