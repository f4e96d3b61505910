/* Prints a function: its declarations, assignments and other simple statements. */
#include "source/statements.h"

const char *rf_temporary_name(rf_writer *w)
{
    rf_text text = {rf_allocate(w->arena, 16, 1), 0, 16, w->arena};
    rf_put_char(&text, '_');
    rf_put_unsigned(&text, ++w->plan->temporaries);
    return rf_text_string(&text);
}

/* A temporary of text that has been read again stays one. */
static bool says_something(const char *wish)
{
    return wish && (*wish != '_' || wish[1 + strspn(wish + 1, "0123456789")]);
}

static rf_declaration name_slot(rf_writer *w, uint32_t index)
{
    rf_local_slot *slot = &w->plan->slots.at[index];
    const rf_inst *first = rf_at(w->m, slot->value);
    rf_declaration declaration = {NULL, first->type, slot->flags, slot->value};
    if (first->op == OpVariable || rf_step_has(w->plan, slot->value, RF_BY_VALUE))
        declaration.type = rf_pointee(w->m, first->type);
    if (first->op == OpVariable)
        declaration.flags = RF_MUTABLE | (first->flags & (RF_RELAXED | RF_PRECISE));
    slot->name = says_something(slot->wish) ? rf_claim_local(&w->names, slot->wish, "value")
                                            : rf_temporary_name(w);
    declaration.name = slot->name;
    return declaration;
}

rf_declaration rf_name_parameter(rf_writer *w, rf_ref parameter)
{
    return name_slot(w, rf_slot_of(w->plan, parameter));
}

void rf_declare_slot(rf_writer *w, uint32_t slot)
{
    if (w->plan->slots.at[slot].name)
        return;
    rf_put_indent(w);
    w->dialect->put_declaration(w, name_slot(w, slot));
    rf_put(&w->out, ";\n");
}

/* `name = `, or the declaration if this is the first time. */
static void begin_assignment(rf_writer *w, uint32_t slot)
{
    if (w->plan->slots.at[slot].name) {
        rf_put(&w->out, w->plan->slots.at[slot].name);
    } else {
        rf_declaration declaration = name_slot(w, slot);
        declaration.flags |= RF_INITIALIZED;
        w->dialect->put_declaration(w, declaration);
    }
    rf_put(&w->out, " = ");
}

/* Compound assignment. */

typedef struct compound {
    const char
        *symbol; /* Null if the operation is not `left op right` with no cast of either end. */
    int length;
    rf_ref left, right, right_type;
} compound;

static compound as_compound(rf_writer *w, rf_ref operation)
{
    const rf_step *step = rf_step_of(w->plan, operation);
    const rf_inst *inst = rf_at(w->m, operation);
    bool arithmetic = step->precedence >= RF_BIT_OR && step->precedence <= RF_PRODUCT &&
                      step->precedence != RF_LESS && step->precedence != RF_COMPARISON;
    if (!step->spelling || !arithmetic || inst->count != 2 ||
        *rf_template_body(step->spelling) != '$')
        return (compound){0};
    rf_token left = rf_read_token(rf_template_body(step->spelling));
    const char *second = strchr(left.end, '$');
    if (left.index != 0 || *left.end != ' ' || !second || second - left.end > 4)
        return (compound){0};
    rf_token right = rf_read_token(second);
    rf_ref type = inst->type, x = inst->few[0];
    rf_ref y = right.form == 's' ? rf_without_splat(w->m, inst->few[1]) : inst->few[1];
    if (right.index != 1 || *right.end || left.form == 'v' || left.form == 's' ||
        right.form == 'v' || rf_type_of(w->m, x) != type ||
        rf_template_type(w->m, step->spelling, type) != type ||
        rf_token_type(w->m, left.form, x, type) != type ||
        rf_op(w->m, rf_type_of(w->m, y)) == OpTypeMatrix)
        return (compound){0};
    return (compound){left.end, (int)(second - left.end - 1), x, y,
                      rf_token_type(w->m, right.form, y, type)};
}

/* What follows the target: `++`, or ` += right`. */
static void put_compound(rf_writer *w, compound c)
{
    bool counts = (c.symbol[1] == '+' || c.symbol[1] == '-') &&
                  rf_op(w->m, c.right_type) == OpTypeInt && rf_is_scalar_constant(w->m, c.right) &&
                  rf_bits(w->m, c.right) == 1;
    if (counts) {
        rf_put_repeated(&w->out, c.symbol[1], 2);
        return;
    }
    rf_put_bytes(&w->out, c.symbol, (size_t)c.length);
    rf_put(&w->out, "= ");
    if (c.symbol[c.length + 2] == 's')
        rf_put_unsplatted(w, c.right, RF_ANYWHERE);
    else
        rf_put_as(w, c.right, c.right_type, RF_ANYWHERE);
}

/* `computes` says that the value is being defined here, so that its name is not what is wanted. */
static void put_assignment(rf_writer *w, uint32_t slot, rf_ref value, bool computes)
{
    computes |= rf_has_form(w->plan, value, RF_INLINED) && rf_step_of(w->plan, value)->spelling &&
                !rf_is_pointer(w->m, rf_type_of(w->m, value));
    compound c = computes && w->plan->slots.at[slot].name ? as_compound(w, value) : (compound){0};
    if (c.symbol && rf_slot_of(w->plan, c.left) == slot) {
        rf_put(&w->out, w->plan->slots.at[slot].name);
        put_compound(w, c);
        return;
    }
    begin_assignment(w, slot);
    if (computes && rf_is_pointer_step(rf_op(w->m, value)))
        rf_put_address(w, value, RF_ANYWHERE);
    else if (computes)
        rf_put_operation(w, value, RF_ANYWHERE);
    else
        rf_put_in(w, value, RF_ANYWHERE);
}

static void put_store(rf_writer *w, rf_ref store)
{
    rf_ref pointer = rf_arg(w->m, store, 0), value = rf_arg(w->m, store, 1);
    if (rf_step_has(w->plan, store, RF_DECLARES)) {
        begin_assignment(w, rf_step_of(w->plan, pointer)->slot);
        rf_put_in(w, value, RF_ANYWHERE);
        return;
    }
    compound c = rf_has_form(w->plan, value, RF_INLINED) ? as_compound(w, value) : (compound){0};
    bool updates = c.symbol && rf_has_form(w->plan, c.left, RF_INLINED) &&
                   rf_op(w->m, c.left) == OpLoad && rf_arg(w->m, c.left, 0) == pointer &&
                   !rf_step_of(w->plan, c.left)->spelling;
    rf_put_place(w, pointer, updates ? RF_FROM(RF_POSTFIX) : RF_ANYWHERE);
    if (updates) {
        put_compound(w, c);
    } else {
        rf_put(&w->out, " = ");
        rf_put_in(w, value, RF_ANYWHERE);
    }
}

void rf_put_move(rf_writer *w, rf_move *move)
{
    rf_plan *p = w->plan;
    if (move->kind == RF_SAVE) {
        move->temporary = rf_new_slot(p, p->slots.at[move->slot].value);
        p->slots.at[move->temporary].wish = NULL;
        begin_assignment(w, move->temporary);
        rf_put_in(w, move->value, RF_ANYWHERE);
    } else if (move->kind == RF_RESTORE) {
        begin_assignment(w, move->slot);
        rf_put(&w->out, p->slots.at[p->moves.at[move->temporary].temporary].name);
    } else {
        put_assignment(w, move->slot, move->value, move->kind == RF_COMPUTE);
    }
}

void rf_put_moves(rf_writer *w, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        rf_put_indent(w);
        rf_put_move(w, &w->plan->moves.at[i]);
        rf_put(&w->out, ";\n");
    }
}

void rf_put_simple_statement(rf_writer *w, rf_ref ref)
{
    const rf_step *step = rf_step_of(w->plan, ref);
    const rf_inst *inst = rf_at(w->m, ref);
    if (step->form == RF_NAMED && !(step->flags & RF_ASSIGNS_ITSELF)) {
        put_assignment(w, step->slot, ref, true);
    } else if (step->spelling) {
        bool has_value = inst->type && inst->type != RF_VOID && step->form == RF_STATEMENT;
        rf_put(&w->out, has_value && rf_has_syntax(w, RF_WGSL_SYNTAX) ? "_ = " : "");
        rf_put_template(w, ref, step->spelling, step->precedence, RF_NONE, RF_ANYWHERE);
    } else if (inst->op == OpStore) {
        put_store(w, ref);
    } else if (inst->op == OpVariable) {
        begin_assignment(w, step->slot);
        rf_put_in(w, inst->few[1], RF_ANYWHERE);
    } else {
        rf_put_operation(w, ref, RF_ANYWHERE);
    }
}

/* `v = base; v.x = part;` */
static void put_insert(rf_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    bool dynamic = inst->op == OpVectorInsertDynamic;
    rf_ref base = rf_args(inst)[!dynamic];
    uint32_t slot = rf_slot_of(w->plan, ref);
    if (rf_slot_of(w->plan, base) != slot && rf_op(w->m, base) != OpUndef) {
        rf_put_indent(w);
        put_assignment(w, slot, base, false);
        rf_put(&w->out, ";\n");
    }
    rf_declare_slot(w, slot);
    rf_put_indent(w);
    rf_put(&w->out, w->plan->slots.at[slot].name);
    rf_put_path(w, ref, inst->type, 2);
    rf_put(&w->out, " = ");
    rf_put_in(w, rf_args(inst)[dynamic], RF_ANYWHERE);
    rf_put(&w->out, ";\n");
}

/* Text that cannot be reached must still not run on into the next case, or off a function's end. */
static void put_unreachable(rf_writer *w, rf_ref ref)
{
    rf_ref region = rf_step_of(w->plan, ref)->region, type = rf_type_of(w->m, w->function);
    bool after_if = rf_op(w->m, ref - 1) == IrEnd && !rf_arg(w->m, ref - 1, RF_ARG_EDGES) &&
                    rf_op(w->m, rf_arg(w->m, ref - 1, RF_ARG_CONSTRUCT)) == IrIf;
    if (region != w->plan->body.end) {
        uint32_t op = rf_op(w->m, rf_arg(w->m, region, RF_ARG_CONSTRUCT));
        if (op == IrSwitch || (op == IrLoop && rf_op(w->m, region) != IrEnd && !after_if))
            rf_put_line(w, "break;");
    } else if (type != RF_VOID && (!after_if || rf_has_syntax(w, RF_WGSL_SYNTAX))) {
        rf_put_indent(w);
        rf_put(&w->out, "return ");
        rf_put_in(w, rf_null(w->m, type), RF_ANYWHERE);
        rf_put(&w->out, ";\n");
    }
}

static void put_statement(rf_writer *w, rf_ref ref)
{
    const rf_step *step = rf_step_of(w->plan, ref);
    const rf_inst *inst = rf_at(w->m, ref);
    bool ends_function = ref + 1 == w->plan->body.end;
    if (rf_is_exit(inst->op)) {
        rf_put_exit(w, ref);
    } else if (inst->op == OpUnreachable && !step->spelling) {
        put_unreachable(w, ref);
    } else if (rf_is_insert(inst->op) && !step->spelling) {
        put_insert(w, ref);
    } else if (inst->op == OpVariable &&
               (inst->count < 2 || rf_op(w->m, inst->few[1]) == OpUndef)) {
        rf_declare_slot(w, step->slot);
    } else if (step->spelling ? *step->spelling : !(inst->op == OpReturn && ends_function)) {
        if (step->flags & RF_ASSIGNS_ITSELF)
            rf_declare_slot(w, step->slot);
        rf_put_indent(w);
        rf_put_simple_statement(w, ref);
        bool ends_block = step->form == RF_STATEMENT || step->flags & RF_ASSIGNS_ITSELF;
        const char *last_line = step->spelling ? strrchr(step->spelling, '\n') : NULL;
        ends_block = ends_block && last_line && last_line[strlen(last_line) - 1] == '}';
        rf_put(&w->out, ends_block ? "\n" : ";\n");
    }
    if (step->spelling && rf_op_effects(inst->op) & RF_TERMINATES && inst->op != OpReturn &&
        inst->op != OpReturnValue && !strstr(step->spelling, "return") &&
        (ends_function || rf_op(w->m, step->region) == IrCase))
        put_unreachable(w, ref);
}

void rf_put_region(rf_writer *w, rf_ref first)
{
    for (rf_ref at = first;; at++) {
        at = rf_next_statement(w->plan, at);
        uint32_t op = rf_op(w->m, at);
        rf_ref construct = rf_is_construct(op)                     ? at
                           : w->plan->body.features & RF_HAS_LOOPS ? rf_put_with_loop(w, at)
                                                                   : RF_NONE;
        if (construct == at)
            rf_put_construct(w, at);
        if (construct) {
            at = rf_end_of(w->m, construct);
            continue;
        }
        put_statement(w, at);
        if (op == IrRepeat || at + 1 == rf_step_of(w->plan, at)->region)
            return;
    }
}

static void plan_function(rf_writer *w, rf_ref function)
{
    rf_plan *p = w->plan;
    w->function = function;
    p->body = rf_body_of(w->m, function);
    if (p->body.features & RF_IS_IMPORTED)
        rf_refuse(w->m, function, "%s cannot call a function of another module",
                  w->dialect->language);
    uint32_t size = (uint32_t)(p->body.end - p->body.first);
    p->steps.count = p->operands.count = p->slots.count = p->temporaries = 0;
    RF_RESERVE(w->arena, p->steps, size);
    RF_RESERVE(w->arena, p->operands, 2 * (size_t)size);
    RF_RESERVE(w->arena, p->slots, size / 4 + 1);
    memset(p->steps.at, 0, size * sizeof(rf_step));
    p->steps.count = size;
    RF_PUSH(w->arena, p->slots, (rf_local_slot){0});

    rf_plan_arguments(p);
    rf_plan_values(p);
    rf_share_slots(p);
    rf_plan_loops(p);
    rf_place_slots(p);
}

void rf_put_function(rf_writer *w, rf_ref function)
{
    rf_text_of(w, function);
    plan_function(w, function);
    uint32_t scope = w->names.locals.count;
    rf_put(&w->out, w->out.count ? "\n" : "");
    w->dialect->put_signature(w, function);
    rf_put(&w->out, " {\n");
    w->indent++;
    if (w->dialect->put_prologue)
        w->dialect->put_prologue(w, function);
    rf_put_region(w, w->plan->body.first);
    w->indent--;
    rf_put(&w->out, "}\n");
    rf_release_names(&w->names, scope);
}
