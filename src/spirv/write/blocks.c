/* Constructs as blocks, branches and phis, with as few of each as SPIR-V's rules allow.
 *
 * An arm that only exits gets no block. A loop's header takes the start of its body. A result that
 * every exit agrees on gets no phi. A block becomes a switch with only a default. */
#include "spirv/write/code.h"

static void put_code(rf_code_writer *c, uint32_t op, const uint32_t *operands, size_t count)
{
    rf_put_spirv(c->w, RF_SECTION_CODE, op, operands, count);
}

static uint32_t label_of(rf_code_writer *c, rf_ref at)
{
    rf_code_slot *slot = rf_slot(c, at);
    return slot->label ? slot->label : (slot->label = c->w->bound++);
}

static void begin_block(rf_code_writer *c, uint32_t label, bool is_plain)
{
    put_code(c, OpLabel, &label, 1);
    c->block = label;
    c->block_is_plain = is_plain;
    c->place = 0;
}

/* The label of the continuing part may still change, so the loop notes where it stands. */
static void write_loop_merge(rf_code_writer *c)
{
    rf_ref loop = c->open_header;
    const rf_inst *inst = rf_at(c->m, loop);
    uint32_t count = inst->count - RF_ARG_CONTROL;
    rf_slot(c, loop)->block = c->w->sections[RF_SECTION_CODE].count + 2;
    uint32_t *at = rf_open_spirv_inst(c->w, RF_SECTION_CODE, OpLoopMerge, 2 + count);
    at[0] = label_of(c, rf_end_of(c->m, loop));
    memcpy(at + 2, rf_args(inst) + RF_ARG_CONTROL, count * sizeof *at);
    c->open_header = RF_NONE;
}

static void write_branch(rf_code_writer *c, uint32_t op, const uint32_t *operands, size_t count)
{
    if (c->open_header)
        write_loop_merge(c);
    put_code(c, op, operands, count);
    c->block = 0;
}

/* A header can end only with a plain branch. */
static void leave_header(rf_code_writer *c)
{
    if (c->open_header) {
        uint32_t label = c->w->bound++;
        write_branch(c, OpBranch, &label, 1);
        begin_block(c, label, true);
    }
}

/* Notes that the open block takes this exit, and returns the label that it goes to. */
static uint32_t take_exit(rf_code_writer *c, rf_ref exit)
{
    rf_ref target = rf_exit_target(c->m, exit);
    *rf_slot(c, exit) = (rf_code_slot){0, c->block, rf_slot(c, target)->exits};
    rf_slot(c, target)->exits = exit;
    return label_of(c, target);
}

static uint32_t passed_id(rf_code_writer *c, rf_ref exit, uint32_t i)
{
    return rf_id_of(c->w, rf_arg(c->m, exit, rf_first_exit_value(rf_at(c->m, exit)) + i));
}

static uint32_t *open_phi(rf_code_writer *c, rf_ref value, uint32_t edges)
{
    const rf_inst *inst = rf_at(c->m, value);
    uint32_t id = rf_give_id(c, value, c->w->bound++);
    uint32_t *at = rf_open_spirv_inst(c->w, RF_SECTION_CODE, OpPhi, 2 + 2 * (size_t)edges);
    *at++ = rf_id_of(c->w, inst->type);
    *at++ = id;
    rf_annotate(c->w, id, inst);
    return at;
}

/* `top` is the block from which a case is entered with the value's own operand. */
static void write_merged_value(rf_code_writer *c, rf_ref marker, uint32_t i, uint32_t top)
{
    rf_ref value = marker + 1 + (rf_ref)i, last = rf_slot(c, marker)->exits;
    uint32_t from_top = top ? rf_id_of(c->w, rf_arg(c->m, value, 0)) : 0, edges = top != 0;
    uint32_t common = top || !last ? from_top : passed_id(c, last, i);
    for (rf_ref exit = last; exit; exit = rf_slot(c, exit)->exits, edges++)
        common = passed_id(c, exit, i) == common ? common : 0;
    if (common) {
        rf_give_id(c, value, common);
        return;
    }
    uint32_t *at = open_phi(c, value, edges) + 2 * (size_t)edges;
    for (rf_ref exit = last; exit; exit = rf_slot(c, exit)->exits) {
        *--at = rf_slot(c, exit)->block;
        *--at = passed_id(c, exit, i);
    }
    if (top) {
        *--at = top;
        *--at = from_top;
    }
}

static void write_merged_values(rf_code_writer *c, rf_ref marker, uint32_t top)
{
    for (uint32_t i = 0, count = rf_value_count(c->m, marker); i < count; i++)
        write_merged_value(c, marker, i, top);
}

static void begin_marked_block(rf_code_writer *c, rf_ref marker, uint32_t top)
{
    begin_block(c, label_of(c, marker), false);
    write_merged_values(c, marker, top);
}

static void write_region(rf_code_writer *c, rf_ref start)
{
    rf_write_blocks(c, rf_after_values(c->m, start), rf_next_marker(c->m, start));
}

/* The exit that is all there is in a region, or RF_NONE. */
static rf_ref lone_exit(const rf_module *m, rf_ref start)
{
    rf_ref at = start + 1;
    while (rf_op(m, at) == OpNop)
        at++;
    return rf_op(m, at) == IrBreak || rf_op(m, at) == IrContinue ? at : RF_NONE;
}

static bool leaves(const rf_module *m, rf_ref exit, rf_ref construct)
{
    return exit && rf_arg(m, exit, RF_ARG_CONSTRUCT) != construct;
}

static void write_selection_merge(rf_code_writer *c, rf_ref construct)
{
    leave_header(c);
    rf_write_place(c, rf_at(c->m, construct)->place);
    put_code(c, OpSelectionMerge,
             RF_WORDS(label_of(c, rf_end_of(c->m, construct)),
                      (uint32_t)rf_arg(c->m, construct, RF_ARG_CONTROL)));
}

/* Writes a region in the open block, and goes on past the marker that its last exit leads to. */
static void write_region_in_line(rf_code_writer *c, rf_ref start, rf_ref target)
{
    rf_ref last = rf_next_marker(c->m, start) - 1;
    bool arrives = rf_is_exit(rf_op(c->m, last)) && rf_exit_target(c->m, last) == target;
    rf_write_blocks(c, rf_after_values(c->m, start), last + !arrives);
    if (!arrives || !c->block)
        return;
    for (uint32_t i = 0, count = rf_value_count(c->m, target); i < count; i++)
        rf_give_id(c, target + 1 + (rf_ref)i, passed_id(c, last, i));
}

/* A branch needs no merge if one of its sides leaves a loop, an iteration or a switch. */
static void write_exiting_if(rf_code_writer *c, rf_ref construct, const rf_ref arms[2],
                             uint32_t exiting)
{
    rf_ref exit = lone_exit(c->m, arms[exiting]), other = lone_exit(c->m, arms[!exiting]);
    bool both_leave =
        leaves(c->m, other, construct) && rf_exit_target(c->m, other) != rf_exit_target(c->m, exit);
    uint32_t branch[] = {rf_id_of(c->w, rf_arg(c->m, construct, 0)), 0, 0};
    branch[1 + exiting] = take_exit(c, exit);
    branch[2 - exiting] = both_leave ? take_exit(c, other) : c->w->bound++;
    rf_write_place(c, rf_at(c->m, construct)->place);
    write_branch(c, OpBranchConditional, branch, 3);
    if (!both_leave) {
        begin_block(c, branch[2 - exiting], true);
        write_region_in_line(c, arms[!exiting], rf_end_of(c->m, construct));
    }
}

static void write_if(rf_code_writer *c, rf_ref construct)
{
    const rf_module *m = c->m;
    rf_ref arms[] = {construct, rf_next_marker(m, construct)};
    rf_ref exits[] = {lone_exit(m, arms[0]), lone_exit(m, arms[1])};
    for (uint32_t i = 0; i < 2 && !rf_arg(m, construct, RF_ARG_CONTROL); i++) {
        if (leaves(m, exits[i], construct)) {
            write_exiting_if(c, construct, arms, i);
            return;
        }
    }
    write_selection_merge(c, construct);
    bool is_empty[] = {exits[0] && !leaves(m, exits[0], construct),
                       exits[1] && !leaves(m, exits[1], construct)};
    is_empty[0] &= !is_empty[1];
    uint32_t branch[] = {rf_id_of(c->w, rf_arg(m, construct, 0)), 0, 0};
    for (uint32_t i = 0; i < 2; i++)
        branch[1 + i] = is_empty[i] ? take_exit(c, exits[i]) : c->w->bound++;
    write_branch(c, OpBranchConditional, branch, 3);
    for (uint32_t i = 0; i < 2; i++) {
        if (!is_empty[i]) {
            begin_block(c, branch[1 + i], false);
            write_region(c, arms[i]);
        }
    }
    begin_marked_block(c, rf_end_of(m, construct), 0);
}

/* Cases that only break go straight to the merge. A phi can have only one value from the switch. */
static void skip_empty_cases(rf_code_writer *c, rf_ref construct)
{
    const rf_module *m = c->m;
    rf_ref end = rf_end_of(m, construct);
    for (rf_ref at = construct + 1; at != end; at = rf_next_marker(m, at)) {
        rf_ref exit = lone_exit(m, at);
        if (!exit || leaves(m, exit, construct) || rf_arg(m, at, RF_ARG_EDGES))
            continue;
        rf_slot(c, at)->label = take_exit(c, exit);
        if (rf_value_count(m, end))
            return;
    }
}

static void write_switch(rf_code_writer *c, rf_ref construct)
{
    const rf_module *m = c->m;
    rf_ref end = rf_end_of(m, construct), selector = rf_arg(m, construct, 0),
           type = rf_type_of(m, selector);
    uint32_t width = rf_width(m, type);
    write_selection_merge(c, construct);
    skip_empty_cases(c, construct);
    rf_words operands = {0};
    RF_PUSH(c->w->arena, operands, rf_id_of(c->w, selector));
    RF_PUSH(c->w->arena, operands, 0);
    for (rf_ref at = construct + 1; at != end; at = rf_next_marker(m, at)) {
        if (rf_arg(m, at, RF_ARG_IS_DEFAULT))
            operands.at[1] = label_of(c, at);
        for (uint32_t i = 0; i < rf_label_count(rf_at(m, at)); i++) {
            uint64_t label = rf_literal_words(m, type, rf_label(rf_at(m, at), i));
            for (uint32_t shift = 0; shift < width; shift += 32)
                RF_PUSH(c->w->arena, operands, (uint32_t)(label >> shift));
            RF_PUSH(c->w->arena, operands, label_of(c, at));
        }
    }
    uint32_t top = c->block;
    write_branch(c, OpSwitch, operands.at, operands.count);
    for (rf_ref at = construct + 1; at != end; at = rf_next_marker(m, at)) {
        if (label_of(c, at) != label_of(c, end)) {
            begin_marked_block(c, at, top);
            write_region(c, at);
        }
    }
    begin_marked_block(c, end, 0);
}

static void write_block(rf_code_writer *c, rf_ref construct)
{
    uint32_t selector = rf_id_of_new(c->w, rf_u32(c->m, 0)), label = c->w->bound++;
    write_selection_merge(c, construct);
    write_branch(c, OpSwitch, RF_WORDS(selector, label));
    begin_block(c, label, false);
    write_region(c, construct);
    begin_marked_block(c, rf_end_of(c->m, construct), 0);
}

static bool is_straight(const rf_module *m, rf_ref first, rf_ref end)
{
    while (first < end && !rf_is_construct(rf_op(m, first)))
        first++;
    return first == end;
}

/* If only the body's end continues, its last block can be the continuing block as well. */
static void write_body(rf_code_writer *c, rf_ref loop)
{
    const rf_module *m = c->m;
    rf_ref continuing = rf_next_marker(m, loop), last = continuing - 1;
    if (rf_op(m, last) != IrContinue || rf_exit_target(m, last) != continuing ||
        rf_arg(m, continuing, RF_ARG_EDGES) != 1) {
        write_region(c, loop);
        begin_marked_block(c, continuing, 0);
        return;
    }
    write_region_in_line(c, loop, continuing);
    const rf_words *code = &c->w->sections[RF_SECTION_CODE];
    bool is_empty =
        code->at[code->count - 2] == (2U << 16 | OpLabel) && code->at[code->count - 1] == c->block;
    bool can_share =
        c->open_header ? is_straight(m, continuing, rf_end_of(m, loop)) : c->block_is_plain;
    if (c->block && can_share && (c->w->compact || (is_empty && !c->open_header))) {
        rf_slot(c, continuing)->label = c->block;
        return;
    }
    if (c->block)
        write_branch(c, OpBranch, RF_WORDS(label_of(c, continuing)));
    begin_block(c, label_of(c, continuing), false);
}

static void write_back_edge(rf_code_writer *c, rf_ref loop, uint32_t first_phi)
{
    rf_ref repeat = rf_repeat_of(c->m, loop),
           condition = rf_arg(c->m, repeat, RF_ARG_REPEAT_CONDITION);
    for (uint32_t i = 0, count = rf_value_count(c->m, loop); i < count; i++) {
        uint32_t *phi = c->w->sections[RF_SECTION_CODE].at + first_phi + 7 * (size_t)i;
        phi[5] = passed_id(c, repeat, i);
        phi[6] = c->block;
    }
    rf_write_place(c, rf_at(c->m, repeat)->place);
    if (!condition) {
        write_branch(c, OpBranch, RF_WORDS(label_of(c, loop)));
        return;
    }
    uint32_t branch[] = {rf_id_of(c->w, condition), 0, 0},
             sense = rf_arg(c->m, repeat, RF_ARG_REPEAT_SENSE) != 0;
    branch[2 - sense] = label_of(c, loop);
    branch[1 + sense] = take_exit(c, repeat + 1);
    write_branch(c, OpBranchConditional, branch, 3);
}

static void write_loop(rf_code_writer *c, rf_ref loop)
{
    rf_ref continuing = rf_next_marker(c->m, loop);
    uint32_t before = c->block;
    write_branch(c, OpBranch, RF_WORDS(label_of(c, loop)));
    begin_block(c, label_of(c, loop), false);
    uint32_t first_phi = c->w->sections[RF_SECTION_CODE].count;
    for (rf_ref value = loop + 1; rf_op(c->m, value) == IrParam; value++) {
        uint32_t *at = open_phi(c, value, 2);
        at[0] = rf_id_of(c->w, rf_arg(c->m, value, 0));
        at[1] = before;
    }
    c->open_header = loop;
    c->loop_depth++;
    write_body(c, loop);
    rf_write_blocks(c, rf_after_values(c->m, continuing), rf_repeat_of(c->m, loop));
    write_back_edge(c, loop, first_phi);
    c->loop_depth--;
    c->w->sections[RF_SECTION_CODE].at[rf_slot(c, loop)->block] = label_of(c, continuing);
    begin_marked_block(c, rf_end_of(c->m, loop), 0);
}

void rf_write_blocks(rf_code_writer *c, rf_ref first, rf_ref end)
{
    static void (*const writers[])(rf_code_writer *, rf_ref) = {write_block, write_if, write_switch,
                                                                write_loop};
    for (rf_ref ref = first; c->block && (ref = rf_write_operations(c, ref, end)) < end; ref++) {
        uint32_t op = rf_op(c->m, ref);
        if (rf_is_construct(op)) {
            writers[op - IrBlock](c, ref);
            ref = rf_after_values(c->m, rf_end_of(c->m, ref)) - 1;
        } else if (rf_is_exit(op)) {
            write_branch(c, OpBranch, RF_WORDS(take_exit(c, ref)));
        } else {
            leave_header(c);
            rf_write_operation(c, ref);
            c->block = 0;
        }
    }
}
