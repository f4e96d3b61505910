/* One walk over a body finds how each variable is used, and so what becomes of it. */
#include "opt/cells.h"

#include "ir/debug.h"
#include "ir/usage.h"

enum { MOST_CELLS = 256 };

typedef struct cell_walk {
    rf_cells *cells;
    const rf_module *m;
    rf_refs region_ends, loops;
} cell_walk;

bool rf_find_path(const rf_module *m, rf_ref pointer, rf_path *path)
{
    path->first = RF_MOST_PATH_STEPS;
    for (uint32_t links = 0; rf_op(m, pointer) != OpVariable; pointer = rf_arg(m, pointer, 0)) {
        const rf_inst *chain = rf_at(m, pointer);
        if (chain->count - 1U > path->first || ++links > RF_MOST_PATH_STEPS)
            return false;
        for (uint32_t i = chain->count; i-- > 1;)
            path->steps[--path->first] = rf_args(chain)[i];
    }
    return true;
}

int64_t rf_constant_step(const rf_module *m, rf_ref type, rf_ref index)
{
    bool is_known = rf_is_scalar_constant(m, index) && rf_bits(m, index) < rf_part_count(m, type);
    return is_known ? (int64_t)rf_bits(m, index) : -1;
}

static void add_variable(rf_cells *cells, uint32_t *index, rf_ref ref)
{
    rf_variable_uses uses = {ref, .whole = {rf_pointee(cells->o->m, rf_type_of(cells->o->m, ref))}};
    uses.escapes = !uses.whole.type || rf_find_decoration(cells->o->m, ref, DecorationVolatile);
    RF_PUSH(cells->o->scratch, cells->variables, uses);
    *index = cells->variables.count;
}

/* A private variable is as good as local in an entry point, unless a callee can see it. */
static void add_private_variables(rf_cells *cells, rf_ref function)
{
    rf_optimizer *o = cells->o;
    const rf_module *m = o->m;
    if (!o->has_lone_entry &&
        (!o->calls || !o->calls[-function].is_entry || o->calls[-function].callers))
        return;
    RF_EACH(const rf_ref, variable, m->variables) {
        const rf_inst *inst = rf_at(m, *variable);
        if (inst->op != OpVariable || inst->few[0] != StorageClassPrivate ||
            rf_find_in(inst->decorations, DecorationLinkageAttributes))
            continue;
        if (!cells->lowest)
            cells->of_global =
                RF_NEW(o->scratch, uint32_t, (size_t)(1 - (cells->lowest = m->lowest)));
        add_variable(cells, &cells->of_global[-*variable], *variable);
    }
    if (!cells->lowest || !(cells->body.features & RF_HAS_CALLS))
        return;
    rf_refs callees = rf_call_order(m, &function, 1);
    callees.count--;
    rf_refs shared = rf_used_variables(m, callees);
    RF_EACH(const rf_ref, variable, shared)
        cells->of_global[-*variable] = 0;
}

static bool split_cell(rf_cells *cells, rf_variable_uses *uses, rf_cell *cell)
{
    const rf_module *m = cells->o->m;
    uint32_t count = rf_part_count(m, cell->type);
    bool may_split = rf_is_full_level(cells->o) || (cells->o->options->passes & RF_PASS_PROMOTE) ||
                     cells->o->options->legalize;
    if (!may_split || count == 0 || count > MOST_CELLS - uses->cell_count)
        return false;
    uses->cell_count += count;
    cell->parts = RF_NEW_RAW(cells->o->scratch, rf_cell, count);
    for (uint32_t i = 0; i < count; i++)
        cell->parts[i] = (rf_cell){rf_part_type(m, cell->type, i)};
    return true;
}

/* How many steps lead to the cell that must exist for this access. A component of a vector needs
 * none of its own, and nor does a part that is only loaded from a fixed place. */
static uint32_t needed_steps(const rf_module *m, rf_ref type, const rf_path *path, bool stores,
                             bool *in_memory)
{
    uint32_t at = path->first;
    for (; at < RF_MOST_PATH_STEPS && rf_op(m, type) != OpTypeVector; at++) {
        int64_t step = rf_constant_step(m, type, path->steps[at]);
        *in_memory = step < 0;
        if (*in_memory)
            break;
        type = rf_part_type(m, type, (uint32_t)step);
    }
    return stores || *in_memory ? at - path->first : 0;
}

static void shape_cells(rf_cells *cells, rf_variable_uses *uses, rf_ref pointer, bool stores)
{
    const rf_module *m = cells->o->m;
    rf_path path;
    rf_cell *cell = &uses->whole;
    bool in_memory = false;
    if (!rf_find_path(m, pointer, &path)) {
        uses->escapes = true;
        return;
    }
    uint32_t end = path.first + needed_steps(m, cell->type, &path, stores, &in_memory);
    for (uint32_t at = path.first; at < end && !cell->in_memory; at++) {
        if (cell->parts || split_cell(cells, uses, cell))
            cell = &cell->parts[rf_bits(m, path.steps[at])];
        else
            in_memory = cell->in_memory = true;
    }
    cell->in_memory |= in_memory;
}

/* The outermost loop that begins after `since` may come round to this load again. */
static rf_ref last_chance(const cell_walk *walk, rf_ref load, rf_ref since)
{
    uint32_t i = 0;
    while (i < walk->loops.count && walk->loops.at[i] < since)
        i++;
    return i < walk->loops.count ? rf_end_of(walk->m, walk->loops.at[i]) : load;
}

static void note_load(cell_walk *walk, rf_variable_uses *uses, rf_ref ref)
{
    rf_ref until = last_chance(walk, ref, uses->ref),
           if_replaced = last_chance(walk, ref, uses->first_store);
    uses->needed_until = RF_MAX(uses->needed_until, until);
    uses->needed_if_replaced = RF_MAX(uses->needed_if_replaced, if_replaced);
    uses->first_load = uses->first_load ? uses->first_load : ref;
    uses->last_load = ref;
}

static void note_store(cell_walk *walk, rf_variable_uses *uses, rf_ref ref)
{
    const rf_ref *args = rf_args(rf_at(walk->m, ref));
    bool is_same_constant =
        args[0] == uses->ref && args[1] < 0 && (!uses->constant || uses->constant == args[1]);
    uses->constant = is_same_constant ? args[1] : RF_VOID;
    if (!uses->first_store) {
        uses->first_store = ref;
        uses->first_store_end = RF_LAST(walk->region_ends);
    }
    uses->has_scattered_stores |= uses->first_store_end != RF_LAST(walk->region_ends);
}

static void note_use(cell_walk *walk, rf_variable_uses *uses, rf_ref ref, uint32_t operand)
{
    rf_cells *cells = walk->cells;
    const rf_inst *inst = rf_at(walk->m, ref);
    bool is_access =
        operand == 0 && (inst->op == OpLoad || inst->op == OpStore) &&
        (inst->count == (inst->op == OpLoad ? 1 : 2) || rf_effects(walk->m, inst) != RF_OPAQUE);
    if (is_access) {
        (inst->op == OpLoad ? note_load : note_store)(walk, uses, ref);
        if (rf_args(inst)[0] != uses->ref)
            shape_cells(cells, uses, rf_args(inst)[0], inst->op == OpStore);
    } else if (operand == 0 && rf_is_chain(inst->op)) {
        cells->of_code[ref - cells->body.first] = (uint32_t)(uses - cells->variables.at) + 1;
    } else if (!rf_is_debug(walk->m, inst)) {
        uses->escapes = true;
    } else if (rf_debug_kind(walk->m, inst) == ShaderDebugDeclare &&
               rf_args(inst)[operand] == uses->ref) {
        uses->declaration = ref;
    }
}

static RF_INLINE void note_operand(cell_walk *walk, rf_ref ref, rf_ref value, uint32_t operand)
{
    rf_variable_uses *uses = rf_uses_of(walk->cells, value);
    if (uses)
        note_use(walk, uses, ref, operand);
}

static void follow_structure(cell_walk *walk, rf_ref ref, uint32_t op)
{
    rf_arena *scratch = walk->cells->o->scratch;
    if (op == IrLoop)
        RF_PUSH(scratch, walk->loops, ref);
    if (op == IrEnd && rf_op(walk->m, rf_arg(walk->m, ref, RF_ARG_CONSTRUCT)) == IrLoop)
        walk->loops.count--;
    walk->region_ends.count -= rf_is_marker(op);
    if (op != IrEnd)
        RF_PUSH(scratch, walk->region_ends, rf_next_marker(walk->m, ref));
}

/* False for most instructions, with one branch. `of_code` has a blank before the body. */
static bool may_use_variable(const rf_cells *cells, const rf_inst *inst)
{
    if (inst->count > RF_INLINE_ARGS || cells->lowest)
        return true;
    const rf_ref *masks = rf_ref_masks(inst), base = cells->body.first;
    return cells->of_code[RF_MAX((inst->few[0] & masks[0]) - base, -1)] |
           cells->of_code[RF_MAX((inst->few[1] & masks[1]) - base, -1)] |
           cells->of_code[RF_MAX((inst->few[2] & masks[2]) - base, -1)] |
           cells->of_code[RF_MAX((inst->few[3] & masks[3]) - base, -1)] |
           (rf_op_effects(inst->op) & RF_DISTINCT);
}

static void walk_uses(rf_cells *cells)
{
    const rf_module *m = cells->o->m;
    cell_walk walk = {cells, m};
    RF_PUSH(cells->o->scratch, walk.region_ends, cells->body.end);
    const rf_inst *inst = rf_at(m, cells->body.first);
    for (rf_ref ref = cells->body.first, end = cells->body.end; ref < end; ref++, inst++) {
        if (!may_use_variable(cells, inst))
            continue;
        if (inst->op == OpLoad && inst->count == 1) {
            note_operand(&walk, ref, inst->few[0], 0);
        } else if (inst->op == OpStore && inst->count == 2) {
            note_operand(&walk, ref, inst->few[0], 0);
            note_operand(&walk, ref, inst->few[1], 1);
        } else if (rf_is_construct(inst->op) || rf_is_marker(inst->op)) {
            follow_structure(&walk, ref, inst->op);
        } else {
            RF_EACH_REF(inst, arg)
                note_operand(&walk, ref, *arg, (uint32_t)(arg - rf_args(inst)));
            if (inst->op == OpVariable)
                add_variable(cells, &cells->of_code[ref - cells->body.first], ref);
        }
    }
}

/* A pointer or a handle cannot be a result, so it must never need to be one. A part that might
 * gets a variable of its own, whose stores the next round judges without its neighbours'. */
static bool make_values(rf_cells *cells, rf_variable_uses *uses, rf_cell *cell)
{
    const rf_module *m = cells->o->m;
    if (cells->o->options->legalize && !cell->parts && rf_op(m, cell->type) == OpTypeStruct)
        split_cell(cells, uses, cell);
    if (cell->parts && !cell->in_memory) {
        for (uint32_t i = 0; i < rf_part_count(m, cell->type); i++)
            cell->parts[i].in_memory |= !make_values(cells, uses, &cell->parts[i]);
        return true;
    }
    bool is_logical_pointer = rf_is_pointer(m, cell->type) &&
                              rf_storage(m, cell->type) != StorageClassPhysicalStorageBuffer;
    if (!is_logical_pointer && !rf_is_handle(m, cell->type))
        return true;
    return !uses->has_scattered_stores && rf_is_stored_first(uses);
}

static rf_variable_fate decide_fate(rf_cells *cells, rf_variable_uses *uses)
{
    const rf_optimizer *o = cells->o;
    const rf_inst *inst = rf_at(o->m, uses->ref);
    rf_ref initializer = inst->count > 1 ? inst->few[1] : RF_NONE;
    bool promotes = o->passes & RF_PASS_PROMOTE;
    if (uses->escapes || (uses->ref < 0 && !uses->first_load && !uses->first_store))
        return RF_LEFT_ALONE;
    if (!uses->first_load)
        return promotes ? RF_NEVER_READ : RF_LEFT_ALONE;
    if (!uses->whole.in_memory)
        return promotes && make_values(cells, uses, &uses->whole) ? RF_IN_CELLS : RF_LEFT_ALONE;
    if (!uses->first_store)
        uses->constant = initializer;
    bool is_steady = !initializer || initializer == uses->constant || rf_is_stored_first(uses);
    bool is_table_already = uses->ref < 0 && !uses->first_store;
    return (o->passes & RF_PASS_TABLES) && rf_is_constant(o->m, uses->constant) && is_steady &&
                   !is_table_already
               ? RF_AS_TABLE
               : RF_LEFT_ALONE;
}

bool rf_find_cells(rf_cells *cells, rf_optimizer *o, rf_ref function)
{
    static const uint32_t no_globals[1] = {0};
    rf_body body = rf_body_of(o->m, function);
    *cells = (rf_cells){o, body, .of_global = (uint32_t *)no_globals};
    add_private_variables(cells, function);
    if (!cells->variables.count && !(body.features & RF_HAS_VARIABLES))
        return false;
    cells->of_code = RF_NEW(o->scratch, uint32_t, (size_t)(body.end - body.first) + 1) + 1;
    walk_uses(cells);
    bool changes = false;
    RF_EACH(rf_variable_uses, uses, cells->variables) {
        if (rf_is_replaced_first(o->m, uses))
            uses->needed_until = uses->needed_if_replaced;
        uses->fate = decide_fate(cells, uses);
        changes |= uses->fate != RF_LEFT_ALONE;
    }
    return changes;
}
