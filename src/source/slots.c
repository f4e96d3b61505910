/* Turns SSA values back into variables.
 *
 *     x1 = x0 * 2;  x3 = if (c) { x2 = x1 + 1; x2 } else { x1 }    =>    x *= 2;  if (c) { x++; }
 *
 * Values that an exit or a common name links are first put in one slot, on trust. Then a run
 * through the function tracks which value each slot holds. A value that is needed but has been
 * overwritten moves to a slot of its own, or the value that overwrote it does, and that is always
 * safe. */
#include "source/plan.h"

static bool is_passed_in(const rf_plan *p, rf_ref value)
{
    return rf_step_of(p, value)->kind == RF_PASSED_IN_STEP;
}

/* Proposing. */

static uint32_t merged_slot(rf_plan *p, uint32_t slot)
{
    uint32_t root = slot;
    while (p->slots.at[root].merged)
        root = p->slots.at[root].merged;
    for (uint32_t next; slot != root; slot = next) {
        next = p->slots.at[slot].merged;
        p->slots.at[slot].merged = root;
    }
    return root;
}

static bool can_share(const rf_plan *p, rf_ref value)
{
    if (!rf_has_form(p, value, RF_NAMED) ||
        rf_step_has(p, value, RF_ONLY_INITIALIZES | RF_KEPT_APART))
        return false;
    const rf_inst *inst = rf_at(p->m, value);
    return inst->op != OpFunctionParameter ||
           (rf_has_syntax(p->w, RF_MUTABLE_PARAMETERS) && !rf_is_pointer(p->m, inst->type));
}

static bool propose(rf_plan *p, rf_ref a, rf_ref b)
{
    if (!can_share(p, a) || !can_share(p, b) || rf_type_of(p->m, a) != rf_type_of(p->m, b))
        return false;
    uint32_t from = merged_slot(p, rf_slot_of(p, a)), to = merged_slot(p, rf_slot_of(p, b));
    rf_local_slot *source = &p->slots.at[from], *target = &p->slots.at[to];
    if (from == to || (source->wish && target->wish && source->wish != target->wish &&
                       strcmp(source->wish, target->wish) != 0))
        return false;
    source->merged = to;
    target->wish = target->wish ? target->wish : source->wish;
    return true;
}

/* Joins a value to the last one of the same source variable, while that is still in scope. */
static bool propose_by_name(rf_plan *p, rf_table *table, rf_refs *latest, rf_ref value)
{
    const char *name = rf_at(p->m, value)->name;
    rf_probe probe = rf_table_probe(table, rf_hash_word(0, (uint32_t)(uintptr_t)name));
    for (uint32_t index; (index = rf_table_next(table, &probe));) {
        rf_ref *earlier = &latest->at[index - 1];
        if (rf_at(p->m, *earlier)->name != name)
            continue;
        if (rf_step_of(p, *earlier)->region > value)
            return propose(p, value, *earlier);
        *earlier = value;
        return false;
    }
    RF_PUSH(p->w->arena, *latest, value);
    rf_table_insert(p->w->arena, table, probe, latest->count);
    return false;
}

/* All cases' parameters are set before the switch, so they share nothing. */
static void keep_case_parameters_apart(rf_plan *p, rf_ref construct)
{
    for (rf_ref marker = rf_next_marker(p->m, construct); rf_op(p->m, marker) == IrCase;
         marker = rf_next_marker(p->m, marker))
        for (rf_ref at = marker + 1; rf_op(p->m, at) == IrParam; at++)
            rf_step_of(p, at)->flags |= RF_KEPT_APART;
}

/* A result that an otherwise empty arm sets to a constant gets it before the construct instead:
 * `bool found = false; for (...) { ... }`. */
static void preset_results(rf_plan *p, rf_ref construct)
{
    rf_ref exit = RF_NONE;
    if (rf_op(p->m, construct) == IrLoop) {
        exit = rf_opening_exit(p, construct);
    } else if (rf_op(p->m, construct) == IrIf) {
        rf_ref arm = rf_step_of(p, construct)->region;
        bool in_else = arm < p->body.end && rf_op(p->m, arm) == IrEnd &&
                       rf_op(p->m, rf_arg(p->m, arm, RF_ARG_CONSTRUCT)) == IrIf;
        exit = in_else ? RF_NONE : rf_next_statement(p, rf_next_marker(p->m, construct) + 1);
    }
    if (!exit || rf_op(p->m, exit) != IrBreak || rf_arg(p->m, exit, RF_ARG_CONSTRUCT) != construct)
        return;
    for (uint32_t i = 1; i < rf_at(p->m, exit)->count; i++) {
        rf_ref result = rf_end_of(p->m, construct) + (rf_ref)i;
        if (rf_has_form(p, result, RF_NAMED) && rf_is_constant(p->m, rf_arg(p->m, exit, i))) {
            rf_step_of(p, result)->flags |= RF_PRESET;
            rf_step_of(p, result)->partner = rf_arg(p->m, exit, i);
        }
    }
}

static bool propose_all(rf_plan *p)
{
    rf_table names = {0};
    rf_refs latest = {0};
    bool any = false;
    RF_EACH_STEP(p, at)
    {
        const rf_inst *inst = rf_at(p->m, at);
        const rf_step *step = rf_step_of(p, at);
        if (step->form < RF_NAMED)
            continue;
        if (inst->name && step->form == RF_NAMED)
            any |= propose_by_name(p, &names, &latest, at);
        if (inst->op == IrSwitch) {
            keep_case_parameters_apart(p, at);
        } else if (step->kind == RF_CONSTRUCT_STEP) {
            preset_results(p, at);
        } else if (step->kind == RF_EXIT_STEP) {
            rf_ref target = rf_exit_target(p->m, at) + 1;
            for (uint32_t i = rf_first_exit_value(inst); i < inst->count; i++)
                any |= propose(p, rf_args(inst)[i], target++);
        } else if (rf_is_insert(inst->op) || (inst->op == IrParam && inst->count)) {
            any |= propose(p, rf_args(inst)[inst->op == OpCompositeInsert], at);
        }
    }
    return any;
}

/* Checking. */

/* A write to a slot, kept so that it can be undone for the next arm and redone where paths meet. */
typedef struct slot_write {
    uint32_t slot;
    rf_ref old_holder;
    rf_ref at;
    rf_ref until; /* Zero while it is in force. Otherwise the marker from which it is again. */
} slot_write;

typedef struct open_construct {
    uint32_t first_write, first_in_region;
} open_construct;

typedef struct slot_checker {
    rf_plan *p;
    RF_ARRAY(slot_write) log;
    RF_ARRAY(open_construct) open;
    rf_ref *displaced; /* By value: what its slot held before it. */
    rf_ref *last_read;
    rf_ref now, last_side_exit, ignored;
} slot_checker;

static void evict(rf_plan *p, rf_ref value)
{
    rf_step *step = rf_step_of(p, value);
    if (!(step->flags & RF_KEPT_APART))
        step->slot = rf_new_slot(p, value);
    step->flags |= RF_KEPT_APART;
}

static bool is_computed(const slot_checker *c, rf_ref holder)
{
    return holder > 0 && !is_passed_in(c->p, holder);
}

/* A computed value that has been evicted never wrote the slot after all. */
static rf_ref true_holder(slot_checker *c, rf_ref holder)
{
    rf_ref found = holder;
    while (is_computed(c, found) && rf_step_has(c->p, found, RF_KEPT_APART))
        found = c->displaced[found - c->p->body.first];
    if (found != holder)
        c->displaced[holder - c->p->body.first] = found;
    return found;
}

static void check_read(void *checker, rf_ref value)
{
    slot_checker *c = checker;
    if (value == c->ignored || rf_step_has(c->p, value, RF_KEPT_APART))
        return;
    c->last_read[value - c->p->body.first] = c->now;
    rf_ref holder = true_holder(c, c->p->slots.at[rf_slot_of(c->p, value)].holder);
    if (holder == value)
        return;
    bool just_overwritten =
        is_computed(c, holder) && true_holder(c, c->displaced[holder - c->p->body.first]) == value;
    evict(c->p, just_overwritten ? holder : value);
}

static void write_slot(slot_checker *c, rf_ref value)
{
    if (!rf_has_form(c->p, value, RF_NAMED) || rf_step_has(c->p, value, RF_KEPT_APART))
        return;
    uint32_t index = rf_slot_of(c->p, value);
    rf_local_slot *slot = &c->p->slots.at[index];
    c->displaced[value - c->p->body.first] = slot->holder;
    RF_PUSH(c->p->w->arena, c->log, (slot_write){index, slot->holder, c->now});
    slot->holder = value;
}

/* Two values that arrive together cannot share a slot. */
static void write_values_after(slot_checker *c, rf_ref marker)
{
    for (rf_ref at = marker + 1, end = rf_after_values(c->p->m, marker); at < end; at++) {
        rf_ref holder = c->p->slots.at[rf_slot_of(c->p, at)].holder;
        if (holder > marker && holder < at)
            evict(c->p, at);
        write_slot(c, at);
    }
}

static void check_construct(slot_checker *c, rf_ref construct)
{
    rf_plan *p = c->p;
    rf_ref end = rf_end_of(p->m, construct), after = rf_after_values(p->m, end);
    for (rf_ref result = end + 1; result < after; result++)
        if (rf_step_has(p, result, RF_PRESET))
            write_slot(c, result);
    rf_visit_operands(p, construct, check_read, c);
    write_values_after(c, construct);
    RF_PUSH(p->w->arena, c->open, (open_construct){c->log.count, c->log.count});
}

static void check_exit(slot_checker *c, rf_ref exit)
{
    const rf_inst *inst = rf_at(c->p->m, exit);
    rf_ref target = rf_exit_target(c->p->m, exit) + 1;
    rf_visit_operands(c->p, exit, check_read, c);
    for (uint32_t i = rf_first_exit_value(inst); i < inst->count; i++, target++)
        if (rf_step_has(c->p, target, RF_PRESET) &&
            rf_step_of(c->p, target)->partner == rf_args(inst)[i])
            check_read(c, target);
}

/* What a slot held before the loop cannot be read inside it, if the loop writes the slot. */
static void check_back_edge(slot_checker *c, rf_ref loop, slot_write *write)
{
    rf_ref holder = true_holder(c, write->old_holder);
    bool from_before = holder > 0 && (holder < loop || rf_step_has(c->p, holder, RF_PRESET));
    if (from_before && c->last_read[holder - c->p->body.first] > loop)
        evict(c->p, holder);
    write->at = loop;
}

/* Undoes the region's writes, and says where each takes effect again. A write can only go where the
 * terminator goes, unless another exit follows it. */
static void leave_region(slot_checker *c, rf_ref marker)
{
    rf_module *m = c->p->m;
    rf_ref construct = rf_arg(m, marker, RF_ARG_CONSTRUCT), end = rf_end_of(m, construct);
    bool in_loop = rf_op(m, construct) == IrLoop, repeats = in_loop && marker == end;
    rf_ref target =
        rf_is_exit(rf_op(m, marker - 1)) ? rf_exit_target(m, marker - 1) : c->p->body.end;
    rf_ref nearest = in_loop || target == marker ? marker : end;
    for (uint32_t i = c->log.count; i-- > RF_LAST(c->open).first_in_region;) {
        slot_write *write = &c->log.at[i];
        if (write->until)
            continue;
        c->p->slots.at[write->slot].holder = write->old_holder;
        if (repeats)
            check_back_edge(c, construct, write);
        write->until = !repeats && write->at > c->last_side_exit ? target : nearest;
    }
    if (target != nearest && target != c->p->body.end && !repeats)
        c->last_side_exit = marker - 1;
}

/* Where paths meet, a slot that any of them wrote holds nothing known. One entry is kept for it. */
static void join_writes(slot_checker *c, rf_ref marker, uint32_t first)
{
    uint32_t kept = first;
    for (uint32_t i = first; i < c->log.count; i++) {
        slot_write write = c->log.at[i];
        rf_local_slot *slot = &c->p->slots.at[write.slot];
        if (write.until == c->p->body.end || (write.until == marker && slot->holder == -marker))
            continue;
        if (write.until == marker) {
            write = (slot_write){write.slot, slot->holder, write.at};
            slot->holder = -marker;
        }
        c->log.at[kept++] = write;
    }
    c->log.count = kept;
}

static void check_marker(slot_checker *c, rf_ref marker)
{
    open_construct *open = &RF_LAST(c->open);
    uint32_t op = rf_op(c->p->m, marker);
    leave_region(c, marker);
    if (op == IrEnd)
        join_writes(c, marker, RF_POP(c->open).first_write);
    else if (op == IrContinuing || rf_op(c->p->m, marker - 1) == IrFallthrough)
        join_writes(c, marker, open->first_in_region);
    else
        open->first_in_region = c->log.count;
    write_values_after(c, marker);
}

/* `v = base; v.x = part;` writes the slot before it has read all its operands. */
static void check_statement(slot_checker *c, rf_ref at)
{
    const rf_inst *inst = rf_at(c->p->m, at);
    bool inserts = rf_step_has(c->p, at, RF_INSERTS);
    rf_ref base = inserts ? rf_args(inst)[inst->op == OpCompositeInsert] : RF_NONE;
    bool writes_early = inserts || rf_step_has(c->p, at, RF_ASSIGNS_ITSELF);
    rf_visit_reads(c->p, base, check_read, c);
    if (writes_early)
        write_slot(c, at);
    c->ignored = base;
    rf_visit_operands(c->p, at, check_read, c);
    c->ignored = RF_NONE;
    if (!writes_early)
        write_slot(c, at);
}

static void check_slots(rf_plan *p)
{
    size_t size = (size_t)(p->body.end - p->body.first);
    slot_checker c = {p, .displaced = RF_NEW(p->w->arena, rf_ref, 2 * size)};
    c.last_read = c.displaced + size;
    for (uint32_t slot = 1; slot < p->slots.count; slot++)
        rf_step_of(p, p->slots.at[slot].value)->slot = merged_slot(p, slot);
    RF_EACH_STEP(p, at)
    {
        const rf_step *step = rf_step_of(p, c.now = at);
        if (step->kind >= RF_VARIABLE_STEP) {
            if (step->form >= RF_NAMED &&
                (step->kind != RF_PASSED_IN_STEP || rf_op(p->m, at) == OpFunctionParameter))
                check_statement(&c, at);
        } else if (step->kind == RF_EXIT_STEP) {
            check_exit(&c, at);
        } else if (step->kind == RF_MARKER_STEP) {
            check_marker(&c, at);
        } else if (step->form == RF_INLINED) {
            at = rf_end_of(p->m, at);
        } else {
            check_construct(&c, at);
        }
    }
}

/* Adds a value to what its slot knows. `position` is where it must be in scope. */
static void join_slot(rf_plan *p, rf_ref value, rf_ref position)
{
    const rf_step *step = rf_step_of(p, value);
    rf_local_slot *slot = &p->slots.at[step->slot];
    uint32_t flags = rf_slot_flags(rf_at(p->m, value), step);
    if (slot->first)
        flags =
            ((slot->flags | flags) & ~(uint32_t)RF_RELAXED) | (slot->flags & flags) | RF_MUTABLE;
    else
        *slot = (rf_local_slot){slot->wish, .value = value, position};
    slot->flags = flags;
    slot->first = RF_MIN(slot->first, position);
    slot->last = value;
}

/* A continuing part's parameters are first set by the `continue` just before it. Where there are
 * others too, rf_place_slots moves them out of the loop. */
static void measure_slots(rf_plan *p)
{
    rf_ref set_at = RF_NONE;
    RF_EACH(rf_local_slot, slot, p->slots)
        slot->first = RF_NONE;
    RF_EACH_STEP(p, at)
    {
        const rf_step *step = rf_step_of(p, at);
        uint32_t op = rf_op(p->m, at);
        if (step->form == RF_NAMED)
            join_slot(p, at, op != OpFunctionParameter && is_passed_in(p, at) ? set_at : at);
        else if (rf_is_construct(op) || rf_is_marker(op))
            set_at = op == IrLoop ? at : op == IrContinuing ? at - 1 : rf_arg(p->m, at, 0);
    }
}

void rf_share_slots(rf_plan *p)
{
    if (propose_all(p))
        check_slots(p);
    measure_slots(p);
}

/* Placing. */

static rf_ref scope_end(const rf_plan *p, rf_ref at)
{
    rf_ref marker = rf_step_of(p, at)->region;
    if (marker == p->body.end || rf_op(p->m, marker) != IrContinuing)
        return marker;
    rf_ref loop = rf_arg(p->m, marker, RF_ARG_CONSTRUCT);
    return rf_step_has(p, loop, RF_ONE_SCOPE) ? rf_end_of(p->m, loop) : marker;
}

void rf_place_slots(rf_plan *p)
{
    for (uint32_t index = 1; index < p->slots.count; index++) {
        rf_local_slot *slot = &p->slots.at[index];
        if (!slot->first)
            continue;
        while (scope_end(p, slot->first) < slot->last)
            slot->first = rf_arg(p->m, rf_step_of(p, slot->first)->region, RF_ARG_CONSTRUCT);
        if (rf_is_construct(rf_op(p->m, slot->first))) {
            slot->next = rf_step_of(p, slot->first)->slot;
            rf_step_of(p, slot->first)->slot = index;
        }
    }
}
