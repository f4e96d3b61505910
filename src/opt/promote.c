/* Turns variables into values, aggregates into their parts, and constant arrays into shared tables.
 *
 *   var s; s.a = x; s.list[i] = y; use(s.a)   =>   var list; list[i] = y; use(x)
 *
 * cells.c decides. Here each cell that is not in memory is a builder variable. */
#include "base/text.h"
#include "ir/debug.h"
#include "opt/cells.h"

typedef struct promoter {
    rf_cells cells;
    rf_ref position;
    RF_ARRAY(const rf_variable_uses *) owners; /* By builder variable. Null for the copier's own. */
    bool exposes_more;
} promoter;

static bool is_split(const rf_cell *cell)
{
    return cell->parts && !cell->in_memory;
}

static const char *part_name(rf_module *m, const char *name, rf_ref type, uint32_t i)
{
    const char *member =
        rf_op(m, type) == OpTypeStruct ? rf_at(m, rf_member(m, type, i))->name : NULL;
    return name && member && strlen(name) < 256 ? rf_string(m->arena, "%s_%s", name, member) : name;
}

static void create_cell(rf_copier *c, const rf_variable_uses *uses, rf_cell *cell,
                        rf_ref initializer, const char *name)
{
    promoter *p = c->user;
    rf_builder *b = &c->b;
    if (cell->in_memory) {
        cell->pointer = rf_local(b, cell->type, initializer, name);
        p->exposes_more = true;
    } else if (cell->parts) {
        for (uint32_t i = 0; i < rf_part_count(c->m, cell->type); i++) {
            rf_ref part = initializer ? rf_extract(b, initializer, i) : RF_NONE;
            create_cell(c, uses, &cell->parts[i], part, part_name(c->m, name, cell->type, i));
        }
    } else {
        cell->variable = rf_new_scoped_variable(b, cell->type, name);
        rf_set(b, cell->variable, initializer);
        while (p->owners.count <= cell->variable)
            RF_PUSH(b->arena, p->owners, NULL);
        p->owners.at[cell->variable] = uses;
    }
}

/* A private variable that nothing stores to. Equal tables are one. */
static rf_ref table_for(rf_optimizer *o, const rf_variable_uses *uses)
{
    rf_module *m = o->m;
    rf_probe probe = rf_table_probe(&o->tables, rf_hash_word(0, (uint32_t)uses->constant));
    for (uint32_t index; (index = rf_table_next(&o->tables, &probe));)
        if (rf_arg(m, -(rf_ref)index, 1) == uses->constant)
            return -(rf_ref)index;
    const char *name = rf_at(m, uses->ref)->name;
    rf_ref table = rf_add_variable(m, StorageClassPrivate, uses->whole.type, uses->constant, name);
    rf_table_insert(m->arena, &o->tables, probe, (uint32_t)-table);
    return table;
}

static void create_variable(rf_copier *c, rf_variable_uses *uses)
{
    promoter *p = c->user;
    const rf_inst *inst = rf_at(c->m, uses->ref);
    c->b.flags = inst->flags & RF_RELAXED;
    if (uses->fate == RF_IN_CELLS)
        create_cell(c, uses, &uses->whole, inst->count > 1 ? rf_mapped(c, inst->few[1]) : RF_NONE,
                    inst->name);
    else if (uses->fate == RF_AS_TABLE)
        uses->whole.pointer = table_for(p->cells.o, uses);
    c->b.flags = 0;
}

static void create_privates(rf_copier *c)
{
    promoter *p = c->user;
    RF_EACH(rf_variable_uses, uses, p->cells.variables)
        if (uses->ref < 0)
            create_variable(c, uses);
}

/* Follows a pointer's path as far as the cells go, and leaves the rest of it in `path`. */
static rf_cell *find_cell(const rf_module *m, rf_variable_uses *uses, rf_ref pointer, rf_path *path)
{
    rf_cell *cell = &uses->whole;
    rf_find_path(m, pointer, path);
    while (path->first < RF_MOST_PATH_STEPS && is_split(cell))
        cell = &cell->parts[rf_bits(m, path->steps[path->first++])];
    return cell;
}

static rf_ref chain_into(rf_copier *c, const rf_cell *cell, rf_path *path)
{
    for (uint32_t at = path->first; at < RF_MOST_PATH_STEPS; at++)
        path->steps[at] = rf_mapped(c, path->steps[at]);
    return rf_chain(&c->b, cell->pointer, path->steps + path->first,
                    RF_MOST_PATH_STEPS - path->first);
}

static rf_ref read_cell(rf_builder *b, const rf_cell *cell)
{
    if (!is_split(cell))
        return cell->in_memory ? rf_load(b, cell->pointer) : rf_get(b, cell->variable);
    uint32_t count = rf_part_count(b->m, cell->type);
    rf_ref *parts = RF_NEW_RAW(b->arena, rf_ref, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = read_cell(b, &cell->parts[i]);
    return rf_emit(b, OpCompositeConstruct, cell->type, parts, count);
}

static void write_cell(rf_builder *b, const rf_cell *cell, rf_ref value)
{
    if (cell->in_memory)
        rf_store(b, cell->pointer, value);
    else if (!cell->parts)
        rf_set(b, cell->variable, value);
    else
        for (uint32_t i = 0; i < rf_part_count(b->m, cell->type); i++)
            write_cell(b, &cell->parts[i], rf_extract(b, value, i));
}

static rf_ref read_part(rf_copier *c, rf_ref value, const rf_path *path)
{
    for (uint32_t at = path->first; at < RF_MOST_PATH_STEPS; at++) {
        rf_ref type = rf_type_of(c->m, value), index = rf_mapped(c, path->steps[at]);
        int64_t step = rf_constant_step(c->m, type, index);
        value = step >= 0 ? rf_extract(&c->b, value, (uint32_t)step)
                          : RF_EMIT(&c->b, OpVectorExtractDynamic, rf_scalar_of(c->m, type), value,
                                    index);
    }
    return value;
}

static rf_ref with_component(rf_copier *c, rf_ref vector, rf_ref index, rf_ref value)
{
    rf_ref type = rf_type_of(c->m, vector);
    int64_t step = rf_constant_step(c->m, type, index);
    return step >= 0 ? RF_EMIT(&c->b, OpCompositeInsert, type, value, vector, (rf_ref)step)
                     : RF_EMIT(&c->b, OpVectorInsertDynamic, type, vector, value, index);
}

static bool is_fixed_path(rf_copier *c, rf_ref type, const rf_path *path)
{
    for (uint32_t at = path->first; at < RF_MOST_PATH_STEPS; at++) {
        int64_t step = rf_constant_step(c->m, type, rf_mapped(c, path->steps[at]));
        if (step < 0)
            return false;
        type = rf_part_type(c->m, type, (uint32_t)step);
    }
    return true;
}

static rf_ref promote_load(rf_copier *c, rf_variable_uses *uses, const rf_inst *load)
{
    rf_path path;
    const rf_cell *cell = find_cell(c->m, uses, rf_args(load)[0], &path);
    if (uses->fate == RF_AS_TABLE && is_fixed_path(c, cell->type, &path))
        return read_part(c, uses->constant, &path);
    rf_ref pointer = cell->in_memory ? chain_into(c, cell, &path) : RF_NONE;
    c->b.flags = load->flags & RF_RELAXED;
    return pointer ? rf_load(&c->b, pointer) : read_part(c, read_cell(&c->b, cell), &path);
}

/* The source's variable now has a value and no address. */
static void describe_value(rf_copier *c, const rf_variable_uses *uses, rf_ref value)
{
    rf_inst record = *rf_at(c->m, uses->declaration);
    const rf_ref *declared = rf_args(rf_at(c->m, uses->declaration));
    rf_ref *args = rf_new_args(c->m, &record, RF_DEBUG_SUBJECT + 2);
    memcpy(args, declared, record.count * sizeof *args);
    args[RF_DEBUG_NUMBER] = ShaderDebugValue;
    args[RF_DEBUG_SUBJECT] = value;
    record.place = c->b.place;
    if (args[RF_DEBUG_SUBJECT - 1] < 0 && args[RF_DEBUG_SUBJECT + 1] < 0)
        rf_emit_inst(&c->b, &record);
}

static void promote_store(rf_copier *c, rf_variable_uses *uses, const rf_inst *store)
{
    rf_path path;
    const rf_cell *cell = find_cell(c->m, uses, rf_args(store)[0], &path);
    rf_ref value = rf_mapped(c, rf_args(store)[1]);
    const rf_inst *variable = rf_at(c->m, uses->ref);
    if (cell->in_memory) {
        rf_store(&c->b, chain_into(c, cell, &path), value);
        return;
    }
    c->b.flags = variable->flags & RF_RELAXED;
    if (path.first < RF_MOST_PATH_STEPS)
        value = with_component(c, rf_get(&c->b, cell->variable),
                               rf_mapped(c, path.steps[path.first]), value);
    write_cell(&c->b, cell, value);
    if (cell == &uses->whole)
        rf_name_after_variable(&c->b, value, uses->ref);
    if (cell == &uses->whole && uses->declaration)
        describe_value(c, uses, value);
}

/* An index or a stored value that has become constant, or a pointer that is no longer stored, may
 * free a variable that had to stay. */
static void watch_survivor(rf_copier *c, const rf_inst *inst)
{
    promoter *p = c->user;
    for (uint32_t i = 1; inst->op != OpLoad && i < inst->count; i++)
        p->exposes_more |=
            !rf_is_literal(inst, i) && rf_args(inst)[i] > 0 && rf_mapped(c, rf_args(inst)[i]) < 0;
}

static bool promote_instruction(rf_copier *c, rf_ref old)
{
    promoter *p = c->user;
    const rf_inst *inst = rf_at(c->m, old);
    p->position = old;
    if (inst->op < OpVariable || inst->op > OpInBoundsAccessChain)
        return false;
    rf_variable_uses *uses = rf_uses_of(&p->cells, inst->op == OpVariable ? old : rf_args(inst)[0]);
    if (!uses)
        return false;
    if (uses->fate == RF_LEFT_ALONE) {
        if (!uses->escapes)
            watch_survivor(c, inst);
        return false;
    }
    if (inst->op == OpVariable) {
        create_variable(c, uses);
    } else if (inst->op == OpLoad) {
        rf_map(c, old, rf_restate(&c->b, promote_load(c, uses, inst), inst));
    } else if (inst->op == OpStore) {
        p->exposes_more |= rf_is_pointer(c->m, rf_type_of(c->m, rf_args(inst)[1]));
        if (uses->fate == RF_IN_CELLS)
            promote_store(c, uses, inst);
        else if (uses->declaration && rf_args(inst)[0] == uses->ref)
            describe_value(c, uses, rf_mapped_arg(c, old, 1));
    }
    return true;
}

static bool is_cell_needed(void *user, rf_variable variable)
{
    const rf_copier *c = user;
    const promoter *p = c->user;
    const rf_variable_uses *uses = variable < p->owners.count ? p->owners.at[variable] : NULL;
    return !uses || uses->needed_until > RF_MAX(p->position, c->last_end);
}

static void begin_promotion(rf_copier *c)
{
    c->b.is_needed = is_cell_needed;
    c->b.user = c;
    create_privates(c);
}

static void list_cell_variables(rf_builder *b, const rf_cell *cell, rf_variables *list)
{
    if (is_split(cell))
        for (uint32_t i = 0; i < rf_part_count(b->m, cell->type); i++)
            list_cell_variables(b, &cell->parts[i], list);
    else if (!cell->in_memory)
        RF_PUSH(b->arena, *list, cell->variable);
}

/* A variable that an iteration stores whole before it reads it carries nothing round the loop. */
static void list_stored_cells(rf_copier *c, rf_ref loop, rf_variables *changing)
{
    promoter *p = c->user;
    for (rf_ref ref = loop, end = rf_end_of(c->m, loop); ref < end; ref++) {
        rf_variable_uses *uses =
            rf_op(c->m, ref) == OpStore ? rf_uses_of(&p->cells, rf_arg(c->m, ref, 0)) : NULL;
        if (!uses || uses->fate != RF_IN_CELLS || uses->ref > loop || uses->needed_until < loop)
            continue;
        if (uses->first_store > loop && rf_is_replaced_first(c->m, uses))
            continue;
        rf_path path;
        list_cell_variables(&c->b, find_cell(c->m, uses, rf_arg(c->m, ref, 0), &path), changing);
    }
}

bool rf_promote_variables(rf_optimizer *o, rf_ref function, bool *again)
{
    promoter p = {0};
    *again = false;
    if (!rf_find_cells(&p.cells, o, function))
        return false;
    rf_pass pass = {"promote",         promote_instruction, begin_promotion,
                    list_stored_cells, .user = &p,          .folds = o->folds};
    rf_copy_function(o->m, &pass, function, NULL);
    *again = p.exposes_more;
    return true;
}
