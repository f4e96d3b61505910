/*   x = f(id); out[id] = x;       =>   for (id...) { x = f(id); out[id] = x; saved[id] = x; }
 *   barrier(); g(x, out[0]);           for (id...) { g(saved[id], out[0]); }
 *
 * What an invocation owns, its variables and the values that live across a barrier, gets an array
 * with an element for each. Pointers and handles are made again where they are needed. */
#include "lower/serial_invocations.h"
#include "ir/copy.h"
#include "ir/usage.h"
#include "lower/counted_loop.h"

typedef struct serial_value {
    rf_ref array;   /* Its home between phases. */
    uint32_t phase; /* From 1: the last in which it has been mapped. */
    bool is_carried;
} serial_value;

typedef struct serializer {
    uint32_t count, phase;
    rf_ref start;         /* The first instruction of the present phase. */
    rf_refs globals;      /* The private variables, and InvocationId. */
    rf_ref *replacements; /* For the copier, by -ref. */
    rf_ref *arrays;       /* The same. */
    serial_value *values; /* By old ref - body.first. */
    rf_counted_loop loop;
} serializer;

static serial_value *serial_value_of(const rf_copier *c, rf_ref old)
{
    return &((serializer *)c->user)->values[old - c->from.body.first];
}

static bool is_made_again(const rf_module *m, rf_ref value)
{
    rf_ref type = rf_type_of(m, value);
    return rf_op(m, value) != OpVariable && (rf_is_pointer(m, type) || rf_is_handle(m, type));
}

/* The next barrier, or the end of the body. */
static rf_ref phase_end(const rf_copier *c, rf_ref at)
{
    for (; at < c->from.body.end && rf_op(c->m, at) != OpControlBarrier; at++)
        if (rf_is_construct(rf_op(c->m, at)))
            at = rf_end_of(c->m, at);
    return at;
}

/* Calls `visit` for each value from before `start` that the instruction uses. */
static void visit_earlier(rf_copier *c, rf_ref user, rf_ref start,
                          void (*visit)(rf_copier *, rf_ref))
{
    const rf_inst *inst = rf_at(c->m, user);
    for (uint32_t i = 0; i < inst->count; i++)
        if (!rf_is_literal(inst, i) && rf_args(inst)[i] > 0 && rf_args(inst)[i] < start)
            visit(c, rf_args(inst)[i]);
}

static rf_ref array_for_each(rf_copier *c, rf_ref type, const char *name)
{
    return rf_local(&c->b, rf_array_type(c->m, type, ((serializer *)c->user)->count, 0), RF_NONE,
                    name);
}

static void carry_value(rf_copier *c, rf_ref old)
{
    serial_value *value = serial_value_of(c, old);
    const rf_inst *inst = rf_at(c->m, old);
    if (value->is_carried)
        return;
    value->is_carried = true;
    if (is_made_again(c->m, old))
        visit_earlier(c, old, old, carry_value);
    else
        value->array = array_for_each(
            c, inst->op == OpVariable ? rf_pointee(c->m, inst->type) : inst->type, inst->name);
}

static rf_ref own_element(rf_copier *c, rf_ref array)
{
    return rf_chain(&c->b, array, &((serializer *)c->user)->loop.index, 1);
}

static void restore_value(rf_copier *c, rf_ref old)
{
    serial_value *value = serial_value_of(c, old);
    if (value->phase == ((serializer *)c->user)->phase)
        return;
    value->phase = ((serializer *)c->user)->phase;
    if (value->array) {
        rf_ref element = own_element(c, value->array);
        rf_map(c, old, rf_op(c->m, old) == OpVariable ? element : rf_load(&c->b, element));
    } else {
        visit_earlier(c, old, old, restore_value);
        rf_copy_range(c, old, old + 1);
    }
}

static void enter_phase(rf_copier *c, rf_ref end)
{
    serializer *z = c->user;
    z->phase++;
    z->loop = rf_begin_counting(&c->b, rf_u32(c->m, z->count));
    RF_EACH(const rf_ref, global, z->globals) {
        const rf_inst *inst = rf_at(c->m, *global);
        rf_ref element = own_element(c, z->arrays[-*global]);
        z->replacements[-*global] = element;
        if (z->phase == 1 && inst->few[0] == StorageClassInput)
            rf_store(&c->b, element,
                     rf_bitcast(&c->b, rf_pointee(c->m, inst->type), z->loop.index));
        else if (z->phase == 1 && inst->count > 1)
            rf_store(&c->b, element, inst->few[1]);
    }
    for (rf_ref at = z->start; at < end; at++)
        visit_earlier(c, at, z->start, restore_value);
}

static void leave_phase(rf_copier *c, rf_ref end)
{
    serializer *z = c->user;
    for (rf_ref at = z->start; at < end; at++)
        if (serial_value_of(c, at)->array && rf_op(c->m, at) != OpVariable)
            rf_store(&c->b, own_element(c, serial_value_of(c, at)->array), rf_mapped(c, at));
    rf_end_counting(&c->b, z->loop);
}

static void copy_phases(rf_copier *c)
{
    serializer *z = c->user;
    rf_body body = c->from.body;
    z->values = RF_NEW(c->b.arena, serial_value, (size_t)(body.end - body.first));
    RF_EACH(const rf_ref, global, z->globals)
        z->arrays[-*global] = array_for_each(c, rf_pointee(c->m, rf_type_of(c->m, *global)),
                                             rf_at(c->m, *global)->name);
    for (rf_ref start = body.first, end; start < body.end; start = end + 1) {
        end = phase_end(c, start);
        for (rf_ref at = start; at < end; at++)
            visit_earlier(c, at, start, carry_value);
    }
    for (rf_ref end = body.first - 1; end < body.end;) {
        z->start = end + 1;
        end = phase_end(c, z->start);
        enter_phase(c, end);
        rf_copy_range(c, z->start, end);
        leave_phase(c, end);
    }
    z->phase = 0;
}

/* Pointers into what an invocation owns are now pointers into local arrays. */
static bool copy_chain_in_place(rf_copier *c, rf_ref old)
{
    rf_inst inst = rf_mapped_inst(c, old);
    rf_map(c, old, rf_chain(&c->b, rf_args(&inst)[0], rf_args(&inst) + 1, inst.count - 1U));
    return true;
}

static bool serialize_instruction(rf_copier *c, rf_ref old)
{
    const serializer *z = c->user;
    const rf_inst *inst = rf_at(c->m, old);
    if (!z->phase) /* All has been copied already. */
        return true;
    if (inst->op == OpControlBarrier)
        rf_refuse(c->m, old,
                  "a barrier of a control shader must be outside all branches and loops");
    if (inst->op == OpReturn) {
        if (phase_end(c, z->start) != c->from.body.end)
            rf_refuse(c->m, old, "a control shader must not return before a barrier");
        rf_continue(&c->b, z->loop.target);
        return true;
    }
    if (inst->op != OpVariable || !serial_value_of(c, old)->array)
        return rf_is_chain(inst->op) && copy_chain_in_place(c, old);
    rf_map(c, old, own_element(c, serial_value_of(c, old)->array));
    if (inst->count > 1)
        rf_store(&c->b, rf_mapped(c, old), rf_mapped_arg(c, old, 1));
    return true;
}

void rf_serialize_invocations(rf_module *m, rf_ref function, uint32_t count, bool folds)
{
    rf_arena *scratch = &m->context->scratch;
    uint32_t global_count = (uint32_t)-m->lowest + 1;
    serializer z = {count, .replacements = RF_NEW(scratch, rf_ref, global_count),
                    .arrays = RF_NEW(scratch, rf_ref, global_count)};
    rf_refs used = rf_used_variables(m, (rf_refs){&function, 1, 1});
    RF_EACH(const rf_ref, variable, used)
        if (rf_storage(m, rf_type_of(m, *variable)) == StorageClassPrivate ||
            rf_decoration_value(m, *variable, DecorationBuiltIn) == BuiltInInvocationId)
            RF_PUSH(scratch, z.globals, *variable);
    rf_run_pass_on(m,
                   &(rf_pass){"serial-invocations", serialize_instruction, copy_phases,
                              .globals = z.replacements, .global_count = global_count, .user = &z,
                              .folds = folds},
                   function);
}
