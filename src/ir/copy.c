/* The copier. What flows along an exit goes through a builder variable: the map holds, for a
 * marker, the first of the variables for its values, and for a construct, its target. */
#include "ir/copy.h"

#include "ir/debug.h"
#include "ir/print.h"
#include "ir/usage.h"

static int32_t mapped_place(rf_copier *c, int32_t place)
{
    return c->from.inlined && place < 0 ? rf_inlined_place(c->m, place, c->from.call_place) : place;
}

static RF_RARE void map_many_operands(rf_copier *c, const rf_inst *original, rf_inst *inst)
{
    rf_ref *to = rf_duplicate(c->m->arena, original->many, original->count, sizeof *to);
    inst->many = to;
    RF_EACH_REF(original, arg)
        to[arg - original->many] = rf_mapped(c, *arg);
}

static RF_INLINE rf_ref mapped_code(const rf_copier *c, rf_ref operand, rf_ref mask)
{
    mask &= rf_mask_if(operand > 0);
    return operand ^ (mask & (operand ^ c->from.map[(operand - c->from.body.first) & mask]));
}

/* All but the place, which the caller has mapped. */
static RF_INLINE void map_inst(rf_copier *c, const rf_inst *original, int32_t place, rf_inst *inst)
{
    *inst = *original;
    inst->place = place;
    if (original->count > RF_INLINE_ARGS) {
        map_many_operands(c, original, inst);
    } else if (c->pass->globals) {
        RF_EACH_REF(original, arg)
            inst->few[arg - original->few] = rf_mapped(c, *arg);
    } else {
        const rf_ref *masks = rf_ref_masks(original);
        inst->few[0] = mapped_code(c, original->few[0], masks[0]);
        inst->few[1] = mapped_code(c, original->few[1], masks[1]);
        if (original->count > 2) {
            inst->few[2] = mapped_code(c, original->few[2], masks[2]);
            inst->few[3] = mapped_code(c, original->few[3], masks[3]);
        }
    }
    if (c->pass->globals)
        inst->type = rf_mapped(c, original->type);
}

rf_inst rf_mapped_inst(rf_copier *c, rf_ref old)
{
    rf_inst inst;
    map_inst(c, rf_at(c->m, old), mapped_place(c, rf_at(c->m, old)->place), &inst);
    return inst;
}

static rf_variable new_value_variables(rf_copier *c, rf_ref at)
{
    rf_builder *b = &c->b;
    rf_variable first = b->variables.count;
    for (rf_ref value = at + 1, end = rf_after_values(c->m, at); value < end; value++) {
        const rf_inst *inst = rf_at(c->m, value);
        b->flags = inst->flags;
        rf_variable variable = rf_new_scoped_variable(b, rf_mapped(c, inst->type), inst->name);
        if (inst->count && rf_is_live(c, value))
            rf_set(b, variable, rf_mapped(c, inst->few[0]));
    }
    b->flags = 0;
    return first;
}

void rf_expect_values(rf_copier *c, rf_ref marker)
{
    rf_map(c, marker, (rf_ref)new_value_variables(c, marker));
}

static void set_value_variables(rf_copier *c, rf_ref exit, rf_ref target, rf_variable first)
{
    const rf_inst *inst = rf_at(c->m, exit);
    uint32_t skipped = rf_first_exit_value(inst);
    for (uint32_t i = 0; c->b.reachable && i < inst->count - skipped; i++)
        if (rf_is_live(c, target + 1 + (rf_ref)i))
            rf_set(&c->b, first + i, rf_mapped(c, rf_args(inst)[skipped + i]));
}

void rf_pass_values(rf_copier *c, rf_ref exit)
{
    rf_ref target = rf_exit_target(c->m, exit);
    set_value_variables(c, exit, target, (rf_variable)rf_mapped(c, target));
}

static void map_values(rf_copier *c, rf_ref at, rf_variable first,
                       rf_ref (*read)(rf_builder *, rf_variable))
{
    for (uint32_t i = 0, count = rf_value_count(c->m, at); i < count; i++)
        if (rf_is_live(c, at + 1 + (rf_ref)i))
            rf_map(c, at + 1 + (rf_ref)i, read(&c->b, first + i));
}

void rf_receive_values(rf_copier *c, rf_ref marker)
{
    map_values(c, marker, (rf_variable)rf_mapped(c, marker), rf_take);
}

void rf_peek_at_values(rf_copier *c, rf_ref marker)
{
    map_values(c, marker, (rf_variable)rf_mapped(c, marker), rf_get);
}

static void copy_region(rf_copier *c, rf_ref start)
{
    rf_copy_range(c, rf_after_values(c->m, start), rf_next_marker(c->m, start));
}

static void copy_if(rf_copier *c, rf_ref old)
{
    c->b.flags = rf_at(c->m, old)->flags;
    rf_begin_if(&c->b, rf_mapped_arg(c, old, 0), (uint32_t)rf_arg(c->m, old, RF_ARG_CONTROL));
    copy_region(c, old);
    rf_begin_else(&c->b);
    copy_region(c, rf_next_marker(c->m, old));
}

static bool has_label(const rf_inst *marker, uint64_t label)
{
    for (uint32_t i = 0; i < rf_label_count(marker); i++)
        if (rf_label(marker, i) == label)
            return true;
    return false;
}

/* The case that a switch is certain to take, or RF_NONE. */
static rf_ref decided_case(const rf_module *m, rf_ref old, rf_ref selector)
{
    rf_ref end = rf_end_of(m, old), fallback = RF_NONE;
    if (rf_next_marker(m, old + 1) == end)
        return old + 1;
    if (!rf_is_scalar_constant(m, selector))
        return RF_NONE;
    for (rf_ref at = old + 1; at != end; at = rf_next_marker(m, at)) {
        if (has_label(rf_at(m, at), rf_bits(m, selector)))
            return at;
        fallback = rf_arg(m, at, RF_ARG_IS_DEFAULT) ? at : fallback;
    }
    return fallback;
}

static void copy_decided_switch(rf_copier *c, rf_ref old, rf_ref at)
{
    rf_map_target(c, old, rf_begin_block(&c->b));
    rf_expect_values(c, at);
    for (;; at = rf_next_marker(c->m, at)) {
        rf_ref last = rf_next_marker(c->m, at) - 1;
        bool falls = rf_op(c->m, last) == IrFallthrough;
        rf_receive_values(c, at);
        rf_copy_range(c, rf_after_values(c->m, at), last + !falls);
        if (!falls || !c->b.reachable)
            return;
        rf_expect_values(c, last + 1);
        rf_pass_values(c, last);
    }
}

static void copy_switch(rf_copier *c, rf_ref old)
{
    rf_module *m = c->m;
    rf_ref end = rf_end_of(m, old),
           decided = c->b.folds ? decided_case(m, old, rf_mapped_arg(c, old, 0)) : RF_NONE;
    if (decided) {
        copy_decided_switch(c, old, decided);
        return;
    }
    for (rf_ref at = old + 1; at != end; at = rf_next_marker(m, at))
        rf_expect_values(c, at);
    uint32_t control = (uint32_t)rf_arg(m, old, RF_ARG_CONTROL);
    rf_map_target(c, old, rf_begin_switch(&c->b, rf_mapped_arg(c, old, 0), control));
    for (rf_ref at = old + 1; at != end; at = rf_next_marker(m, at)) {
        rf_begin_case_like(&c->b, at);
        rf_receive_values(c, at);
        copy_region(c, at);
    }
}

static bool never_repeats(const rf_module *m, rf_ref loop)
{
    const rf_ref *args = rf_args(rf_at(m, rf_repeat_of(m, loop)));
    return rf_arg(m, rf_next_marker(m, loop), RF_ARG_EDGES) == 0 ||
           args[RF_ARG_REPEAT_CONDITION] == rf_bool(!args[RF_ARG_REPEAT_SENSE]);
}

bool rf_has_wrappers(const rf_module *m, rf_body body)
{
    for (rf_ref ref = body.first;
         (body.features & (RF_HAS_LOOPS | RF_HAS_SWITCHES)) && ref < body.end; ref++) {
        uint32_t op = rf_op(m, ref);
        if ((op == IrLoop && never_repeats(m, ref)) ||
            (op == IrSwitch && decided_case(m, ref, rf_arg(m, ref, 0))))
            return true;
    }
    return false;
}

/* One iteration as a block that `continue` leaves, then the continuing part and its way out. */
static void copy_iteration(rf_copier *c, rf_ref loop, rf_target whole)
{
    rf_builder *b = &c->b;
    rf_ref continuing = rf_next_marker(c->m, loop), repeat = rf_repeat_of(c->m, loop);
    rf_expect_values(c, continuing);
    rf_begin_block(b);
    copy_region(c, loop);
    rf_end(b);
    rf_receive_values(c, continuing);
    rf_copy_range(c, rf_after_values(c->m, continuing), repeat);
    if (!b->reachable || !rf_arg(c->m, repeat, RF_ARG_REPEAT_CONDITION))
        return;
    rf_begin_if(b, rf_mapped_arg(c, repeat, RF_ARG_REPEAT_CONDITION), 0);
    if (rf_arg(c->m, repeat, RF_ARG_REPEAT_SENSE))
        rf_begin_else(b);
    rf_pass_values(c, repeat + 1);
    rf_break(b, whole);
    rf_end(b);
}

/* An unrolled loop's target is complemented, which tells a `continue` to break instead. */
static void copy_iterations(rf_copier *c, rf_ref loop, uint32_t entries)
{
    rf_target whole = rf_begin_block(&c->b);
    rf_variable parameters = new_value_variables(c, loop);
    rf_map(c, loop, ~(rf_ref)whole);
    for (uint32_t i = 0; i < entries && c->b.reachable; i++) {
        map_values(c, loop, parameters, rf_get);
        copy_iteration(c, loop, whole);
        set_value_variables(c, rf_repeat_of(c->m, loop), loop, parameters);
    }
    rf_emit(&c->b, OpUnreachable, RF_NONE, NULL, 0);
}

static rf_target begin_loop_like(rf_copier *c, rf_ref old, rf_variable parameters)
{
    rf_variables changing = {0};
    for (uint32_t i = 0, count = rf_value_count(c->m, old); i < count; i++)
        if (rf_is_live(c, old + 1 + (rf_ref)i))
            RF_PUSH(c->b.arena, changing, parameters + i);
    if (c->pass->loop_variables)
        c->pass->loop_variables(c, old, &changing);
    const rf_inst *inst = rf_at(c->m, old);
    rf_words control = {(uint32_t *)rf_args(inst) + RF_ARG_CONTROL, inst->count - RF_ARG_CONTROL};
    return rf_begin_loop(&c->b, changing.at, changing.count, &control);
}

static void copy_loop(rf_copier *c, rf_ref old)
{
    rf_builder *b = &c->b;
    rf_ref continuing = rf_next_marker(c->m, old), repeat = rf_repeat_of(c->m, old);
    if (b->folds && never_repeats(c->m, old)) {
        copy_iterations(c, old, 1);
        return;
    }
    rf_expect_values(c, continuing);
    rf_variable parameters = new_value_variables(c, old);
    rf_map_target(c, old, begin_loop_like(c, old, parameters));
    map_values(c, old, parameters, rf_take);
    copy_region(c, old);
    rf_begin_continuing(b);
    rf_receive_values(c, continuing);
    rf_copy_range(c, rf_after_values(c->m, continuing), repeat);
    set_value_variables(c, repeat, old, parameters);
    if (b->reachable && rf_arg(c->m, repeat, RF_ARG_REPEAT_CONDITION)) {
        rf_pass_values(c, repeat + 1);
        rf_repeat_if(b, rf_mapped_arg(c, repeat, RF_ARG_REPEAT_CONDITION),
                     rf_arg(c->m, repeat, RF_ARG_REPEAT_SENSE));
    }
}

static void end_construct_like(rf_copier *c, rf_ref old)
{
    rf_ref end = c->last_end = rf_end_of(c->m, old);
    c->b.place = mapped_place(c, rf_at(c->m, end)->place);
    rf_end(&c->b);
    rf_receive_values(c, end);
}

static void copy_construct(rf_copier *c, rf_ref old)
{
    uint32_t op = rf_op(c->m, old);
    rf_expect_values(c, rf_end_of(c->m, old));
    if (op == IrIf) {
        copy_if(c, old);
    } else if (op == IrSwitch) {
        copy_switch(c, old);
    } else if (op == IrLoop) {
        copy_loop(c, old);
    } else {
        rf_map_target(c, old, rf_begin_block(&c->b));
        copy_region(c, old);
    }
    end_construct_like(c, old);
}

void rf_copy_unrolled(rf_copier *c, rf_ref loop, uint32_t entries)
{
    rf_expect_values(c, rf_end_of(c->m, loop));
    copy_iterations(c, loop, entries);
    end_construct_like(c, loop);
}

static void copy_exit(rf_copier *c, rf_ref old)
{
    rf_ref construct = rf_arg(c->m, old, RF_ARG_CONSTRUCT);
    uint32_t op = rf_op(c->m, old);
    rf_pass_values(c, old);
    if (rf_op(c->m, construct) == IrIf)
        return;
    rf_ref target = rf_mapped(c, construct);
    if (op == IrFallthrough)
        rf_fallthrough(&c->b);
    else if (target < 0)
        rf_break(&c->b, (rf_target)~target + (op == IrContinue));
    else if (op == IrContinue)
        rf_continue(&c->b, (rf_target)target);
    else
        rf_break(&c->b, (rf_target)target);
}

static void copy_inlined_return(rf_copier *c, rf_ref old)
{
    if (rf_op(c->m, old) == OpReturnValue)
        rf_set(&c->b, c->from.returned, rf_mapped_arg(c, old, 0));
    rf_break(&c->b, c->from.return_target);
}

static RF_INLINE void copy_operation(rf_copier *c, rf_ref old, const rf_inst *original,
                                     int32_t place)
{
    rf_inst *draft = rf_draft(&c->b);
    map_inst(c, original, place, draft);
    rf_map(c, old, rf_emit_draft(&c->b, draft));
}

void rf_copy_inst(rf_copier *c, rf_ref old)
{
    const rf_inst *original = rf_at(c->m, old);
    uint32_t op = original->op;
    if (rf_is_construct(op)) {
        copy_construct(c, old);
    } else if (rf_is_exit(op)) {
        copy_exit(c, old);
    } else if (c->from.inlined && (op == OpReturn || op == OpReturnValue)) {
        copy_inlined_return(c, old);
    } else {
        rf_inst inst = rf_mapped_inst(c, old);
        if (op != OpExtInst || rf_debug_survives(c->m, &inst, c->from.inlined))
            rf_map(c, old, rf_emit_inst(&c->b, &inst));
    }
}

void rf_copy_range(rf_copier *c, rf_ref first, rf_ref end)
{
    for (rf_ref old = first; old < end && c->b.reachable; old++) {
        const rf_inst *inst = rf_at(c->m, old);
        uint32_t op = inst->op;
        if (rf_is_live(c, old) && op != OpNop) {
            int32_t place = c->b.place = mapped_place(c, inst->place);
            c->b.flags = 0;
            bool is_done = op - c->first_op < c->op_count && c->pass->rewrite(c, old);
            if (!is_done && op > OpExtInst && op < OpPhi)
                copy_operation(c, old, inst, place);
            else if (!is_done)
                rf_copy_inst(c, old);
        }
        if (rf_is_construct(op))
            old = rf_after_values(c->m, rf_args(inst)[RF_ARG_END]) - 1;
    }
}

static rf_copy_source open_source(rf_module *m, rf_ref function)
{
    rf_body body = rf_body_of(m, function);
    return (rf_copy_source){function, body,
                            RF_NEW(&m->context->scratch, rf_ref, (size_t)(body.end - body.first))};
}

rf_ref rf_copy_call(rf_copier *c, rf_ref callee, const rf_ref *args)
{
    rf_builder *b = &c->b;
    rf_copy_source caller = c->from;
    rf_ref type = rf_mapped(c, rf_type_of(c->m, callee));
    c->from = open_source(c->m, callee);
    c->from.inlined = true;
    c->from.call_place = b->place;
    c->from.returned = rf_new_scoped_variable(b, type, NULL);
    c->from.return_target = rf_begin_block(b);
    rf_body body = c->from.body;
    for (rf_ref i = 0; i < body.parameter_count; i++)
        rf_map(c, body.first + i, args[i]);
    rf_copy_range(c, body.first + body.parameter_count, body.end);
    b->place = c->from.call_place;
    rf_end(b);
    rf_ref value = type == RF_VOID ? RF_NONE : rf_take(b, c->from.returned);
    c->from = caller;
    return value;
}

void rf_copy_function(rf_module *m, const rf_pass *pass, rf_ref function, const uint8_t *live)
{
    rf_copier c = {.m = m, .pass = pass, .user = pass->user, .from = open_source(m, function)};
    rf_body body = c.from.body;
    c.from.live = live;
    c.first_op = pass->first_op;
    if (pass->rewrite)
        c.op_count = pass->last_op ? 1U + pass->last_op - pass->first_op : UINT32_MAX;
    rf_begin_function(&c.b, m, function, pass->folds);
    rf_copy_range(&c, body.first, body.first + body.parameter_count);
    if (pass->begin)
        pass->begin(&c);
    rf_copy_range(&c, body.first + body.parameter_count, body.end);
    rf_end_function(&c.b);
    if (m->print_after)
        rf_show_function(m, function, pass->name);
}

void rf_run_pass_on(rf_module *m, const rf_pass *pass, rf_ref function)
{
    rf_body body = rf_body_of(m, function);
    if (!(body.features & RF_IS_IMPORTED) && (!pass->needs || (body.features & pass->needs)))
        rf_copy_function(m, pass, function, pass->drops_dead ? rf_find_live(m, body, NULL) : NULL);
}

void rf_run_pass(rf_module *m, const rf_pass *pass)
{
    for (uint32_t i = 0, count = m->functions.count; i < count; i++)
        rf_run_pass_on(m, pass, m->functions.at[i]);
}
