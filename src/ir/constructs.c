/* Opening and closing constructs, and leaving them. */
#include "ir/builder_parts.h"

typedef struct rf_open_construct open_construct;

/* Readers stay within RF_MAX_NESTING. This leaves room for the constructs that passes add. */
enum { MOST_OPEN_CONSTRUCTS = 3 * RF_MAX_NESTING, NO_TARGET = MOST_OPEN_CONSTRUCTS };

static open_construct *push_construct(rf_builder *b, uint32_t op)
{
    uint32_t depth = b->open.count;
    if (depth == MOST_OPEN_CONSTRUCTS)
        rf_fail(b->m->context, RF_LIMIT, RF_NO_OFFSET,
                "control flow is nested deeper than the limit of %d", RF_MAX_NESTING);
    rf_target outer_breakable = depth ? RF_LAST(b->open).breakable : NO_TARGET;
    open_construct open = {op,
                           .outer_undo = b->undo.count,
                           .region_undo = b->undo.count,
                           .facts = b->facts.count,
                           .outer_region = b->region,
                           .breakable = op == IrIf ? outer_breakable : depth};
    RF_PUSH(b->arena, b->open, open);
    b->body.depth = RF_MAX((uint32_t)b->body.depth, depth + 1);
    return &RF_LAST(b->open);
}

static void append_construct(rf_builder *b, open_construct *open, rf_ref operand,
                             const uint32_t *control, uint32_t control_count)
{
    rf_inst inst = {(uint16_t)open->op, .flags = b->flags & RF_GUARD, .literals = 0xfffe,
                    .place = b->place};
    rf_ref *args = rf_new_args(b->m, &inst, RF_ARG_CONTROL + control_count);
    args[0] = operand;
    memcpy(args + RF_ARG_CONTROL, control, control_count * sizeof *args);
    open->at = open->marker = rf_append(b, &inst);
    b->region = ++b->stamp;
    if (open->op != IrBlock)
        b->lanes_changed = open->at;
}

/* The operands of a construct that is still open belong to the builder. */
static void patch_position(rf_builder *b, rf_ref at, uint32_t i, rf_ref position)
{
    ((rf_ref *)rf_args(rf_edit(b->m, at)))[i] = position;
}

static void append_exit(rf_builder *b, uint32_t op, rf_target target)
{
    if (!b->reachable)
        return;
    open_construct *open = &b->open.at[target];
    rf_inst inst = {(uint16_t)op, 1, .literals = 1, .place = b->place, .few = {open->at}};
    rf_ref exit = rf_append(b, &inst);
    if (op == IrBreak)
        rf_add_edge(b, &open->breaks, exit, target, open->outer_undo);
    else
        rf_add_edge(b, &open->onward, exit, target, open->region_undo);
    if (open->op != IrIf && RF_LAST(b->open).breakable != target)
        b->body.features |= RF_HAS_FAR_EXITS;
    b->reachable = false;
    b->terminated = true;
}

void rf_break(rf_builder *b, rf_target target)
{
    append_exit(b, IrBreak, target);
}

void rf_continue(rf_builder *b, rf_target loop)
{
    append_exit(b, IrContinue, loop);
}

void rf_fallthrough(rf_builder *b)
{
    b->body.features |= b->reachable ? RF_HAS_FALLTHROUGH : 0;
    append_exit(b, IrFallthrough, b->open.count - 1);
}

static void append_repeat(rf_builder *b, const open_construct *loop, rf_ref condition, bool sense)
{
    rf_inst inst = {IrRepeat, .literals = 5, .place = b->place};
    rf_ref *args = rf_new_args(b->m, &inst, 3 + loop->changing.count);
    args[RF_ARG_CONSTRUCT] = loop->at;
    args[RF_ARG_REPEAT_CONDITION] = condition;
    args[RF_ARG_REPEAT_SENSE] = sense;
    for (uint32_t i = 0; i < loop->changing.count; i++) {
        rf_ref value = b->variables.at[loop->changing.at[i]].value;
        bool defined = value && rf_op(b->m, value) != OpUndef;
        args[3 + i] = defined ? value : rf_undef(b->m, rf_type_of(b->m, loop->at + 1 + (rf_ref)i));
    }
    rf_append(b, &inst);
}

void rf_repeat_if(rf_builder *b, rf_ref condition, bool sense)
{
    if (!b->reachable)
        return;
    if (b->folds && rf_op(b->m, condition) == OpLogicalNot) {
        condition = rf_arg(b->m, condition, 0);
        sense = !sense;
    }
    condition = b->folds ? rf_known(b, condition) : condition;
    if (b->folds && condition == rf_bool(sense))
        return;
    append_repeat(b, &RF_LAST(b->open), condition, sense);
    rf_break(b, b->open.count - 1);
}

/* Gives the region its terminator, and takes the builder back to the region's start. */
static void close_region(rf_builder *b, open_construct *open)
{
    rf_target target = b->open.count - 1;
    if (open->op == IrSwitch && open->marker == open->at)
        return;
    if (!b->terminated && open->op == IrLoop && open->in_second_part) {
        append_repeat(b, open, RF_NONE, true);
    } else if (!b->terminated && (b->reachable || b->open_continuings)) {
        b->reachable = true;
        append_exit(b, open->op == IrLoop ? IrContinue : IrBreak, target);
    } else if (!b->terminated) {
        rf_append(b, &(rf_inst){OpUnreachable, .place = b->place});
    }
    rf_undo_to(b, open->region_undo);
    rf_forget_facts(b, open->facts);
}

static rf_ref *append_marker(rf_builder *b, open_construct *open, uint32_t op, uint32_t edges,
                             uint32_t more_args)
{
    rf_inst inst = {(uint16_t)op, .literals = 0xffff, .place = b->place};
    rf_ref *args = rf_new_args(b->m, &inst, 3 + more_args);
    args[RF_ARG_CONSTRUCT] = open->at;
    args[RF_ARG_NEXT] = RF_NONE;
    args[RF_ARG_EDGES] = (rf_ref)edges;
    rf_ref marker = rf_append(b, &inst);
    patch_position(b, open->marker, RF_ARG_NEXT, marker);
    open->marker = b->lanes_changed = marker;
    b->region = ++b->stamp;
    b->reachable = true;
    b->terminated = false;
    return (rf_ref *)rf_args(rf_edit(b->m, marker)) + 3;
}

rf_target rf_begin_block(rf_builder *b)
{
    open_construct *open = push_construct(b, IrBlock);
    if (b->reachable)
        append_construct(b, open, RF_NONE, (uint32_t[]){0}, 1);
    return b->open.count - 1;
}

void rf_begin_if(rf_builder *b, rf_ref condition, uint32_t control)
{
    open_construct *open = push_construct(b, IrIf);
    if (!b->reachable)
        return;
    open->condition = b->folds ? rf_known(b, condition) : condition;
    if (b->folds && rf_is_scalar_constant(b->m, open->condition)) {
        b->reachable = open->condition == RF_TRUE;
        return;
    }
    b->body.features |= RF_HAS_BRANCHES;
    append_construct(b, open, condition, &control, 1);
    rf_assume(b, condition, true);
}

void rf_begin_else(rf_builder *b)
{
    open_construct *open = &RF_LAST(b->open);
    open->in_second_part = true;
    if (!open->at) {
        open->first_arm_ends_here = b->reachable;
        b->reachable = open->condition == RF_FALSE;
        return;
    }
    close_region(b, open);
    open->first_arm_ends_here = open->breaks.count;
    append_marker(b, open, IrElse, 0, 0);
    rf_assume(b, open->condition, false);
}

rf_target rf_begin_switch(rf_builder *b, rf_ref selector, uint32_t control)
{
    open_construct *open = push_construct(b, IrSwitch);
    if (b->reachable) {
        b->body.features |= RF_HAS_BRANCHES | RF_HAS_SWITCHES;
        append_construct(b, open, selector, &control, 1);
    }
    return b->open.count - 1;
}

void rf_begin_case(rf_builder *b, const uint64_t *labels, uint32_t count, bool is_default)
{
    open_construct *open = &RF_LAST(b->open);
    if (!open->at)
        return;
    close_region(b, open);
    rf_ref *args = append_marker(b, open, IrCase, open->onward.count, 1 + 2 * count);
    *args++ = is_default;
    for (uint32_t i = 0; i < count; i++) {
        *args++ = (rf_ref)(uint32_t)labels[i];
        *args++ = (rf_ref)(labels[i] >> 32);
    }
    open->has_default |= is_default;
    rf_merge_edges(b, open->onward, IrCase, open->at);
    open->onward = (rf_edges){0};
}

void rf_begin_case_like(rf_builder *b, rf_ref marker)
{
    const rf_inst *inst = rf_at(b->m, marker);
    uint32_t count = rf_label_count(inst);
    uint64_t *labels = RF_NEW_RAW(b->arena, uint64_t, count);
    for (uint32_t i = 0; i < count; i++)
        labels[i] = rf_label(inst, i);
    rf_begin_case(b, labels, count, rf_args(inst)[RF_ARG_IS_DEFAULT]);
}

static void append_loop_parameters(rf_builder *b, open_construct *loop, const rf_variable *changing,
                                   uint32_t count)
{
    RF_RESERVE(b->arena, loop->changing, count);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref initial = rf_get(b, changing[i]);
        if (initial > loop->at)
            continue;
        loop->changing.at[loop->changing.count++] = changing[i];
        rf_append_value_for(b, changing[i], IrParam, rf_type_of(b->m, initial), initial);
    }
}

rf_target rf_begin_loop(rf_builder *b, const rf_variable *changing, uint32_t count,
                        const rf_words *control)
{
    open_construct *open = push_construct(b, IrLoop);
    if (b->reachable) {
        bool has_control = control && control->count;
        b->body.features |= RF_HAS_BRANCHES | RF_HAS_LOOPS;
        rf_forget_memory(b);
        append_construct(b, open, RF_NONE, has_control ? control->at : (uint32_t[]){0},
                         has_control ? control->count : 1);
        append_loop_parameters(b, open, changing, count);
        open->region_undo = b->undo.count;
        b->region = ++b->stamp;
    }
    return b->open.count - 1;
}

void rf_begin_continuing(rf_builder *b)
{
    open_construct *open = &RF_LAST(b->open);
    if (open->at) {
        close_region(b, open);
        append_marker(b, open, IrContinuing, open->onward.count, 0);
        rf_merge_edges(b, open->onward, IrContinuing, open->at + (rf_ref)open->changing.count);
        b->reachable = open->onward.count;
    }
    open->in_second_part = true;
    b->open_continuings++;
}

/* A block needs no instructions if its only break, if any, is its last instruction. */
static bool dissolve_block(rf_builder *b, const open_construct *open)
{
    rf_module *m = b->m;
    if (open->breaks.count == 1 && open->breaks.first->exit == m->end - 1) {
        m->end--;
        b->reachable = true;
        b->terminated = false;
    } else if (open->breaks.count) {
        return false;
    }
    *rf_edit(m, open->at) = (rf_inst){OpNop};
    m->end -= open->at == m->end - 1;
    b->open.count--;
    b->region = open->outer_region;
    rf_keep_assignments(b, open->outer_undo, b->region);
    return true;
}

static void finish_if(rf_builder *b, const open_construct *open)
{
    if (open->breaks.count == 1)
        rf_assume(b, open->condition, open->first_arm_ends_here);
    bool is_empty = open->breaks.count == 2 && b->m->end == open->at + 5;
    if (b->folds && is_empty)
        b->m->end = open->at;
}

static void close_construct(rf_builder *b, open_construct *open)
{
    close_region(b, open);
    rf_undo_to(b, open->outer_undo);
    append_marker(b, open, IrEnd, open->breaks.count, 0);
    patch_position(b, open->at, RF_ARG_END, open->marker);
    b->open.count--;
    b->region = open->outer_region;
    b->body.features |= RF_HAS_BRANCHES;
    rf_merge_edges(b, open->breaks, IrEnd, open->at);
    b->reachable = open->breaks.count;
    if (open->op == IrIf)
        finish_if(b, open);
}

void rf_end(rf_builder *b)
{
    open_construct *open = &RF_LAST(b->open);
    if (open->op == IrIf && !open->in_second_part)
        rf_begin_else(b);
    else if (open->op == IrLoop && !open->in_second_part)
        rf_begin_continuing(b);
    else if (open->op == IrSwitch && !open->has_default)
        rf_begin_case(b, NULL, 0, true);

    if (!open->at) {
        b->reachable |= open->first_arm_ends_here;
        b->open.count--;
    } else if (open->op != IrBlock || !dissolve_block(b, open)) {
        close_construct(b, open);
    }
    b->open_continuings -= open->op == IrLoop;
}

bool rf_in_continuing(const rf_builder *b)
{
    return b->open_continuings;
}

bool rf_is_visible(const rf_builder *b, rf_ref value)
{
    /* Walk back from the end, over closed constructs and over the earlier regions of open ones. */
    const rf_module *m = b->m;
    for (rf_ref at = m->end - 1; value > 0 && at != value; at--) {
        if (at < value)
            return false;
        if (!rf_is_marker(rf_op(m, at)))
            continue;
        rf_ref construct = rf_arg(m, at, RF_ARG_CONSTRUCT);
        at = rf_op(m, at) == IrContinuing ? rf_after_values(m, construct) : construct + 1;
    }
    return true;
}
