/* Prints a function: its declarations, assignments and other simple statements. */
#include "source/statements.h"

/* `_1`, `_2` and so on. */
static rf_word temporary_name(rf_writer *w)
{
    rf_text text = {RF_NEW_RAW(w->arena, char, RF_WORD_BLOCK), 1, RF_WORD_BLOCK};
    text.at[0] = '_';
    rf_put_unsigned(&text, ++w->plan->temporaries);
    text.at[text.count] = '\0';
    return (rf_word){text.at, text.count};
}

/* A temporary of text that has been read again stays one. */
static bool says_something(const char *wish)
{
    return wish && (*wish != '_' || wish[1 + strspn(wish + 1, "0123456789")]);
}

static RF_INLINE rf_declaration name_slot(rf_writer *w, uint32_t index)
{
    rf_local_slot *slot = &w->plan->slots.at[index];
    const rf_inst *first = rf_at(w->m, slot->value);
    rf_declaration declaration = {{0}, first->type, slot->flags, slot->value};
    if (first->op == OpVariable || rf_step_has(w->plan, slot->value, RF_BY_VALUE))
        declaration.type = rf_pointee(w->m, first->type);
    if (first->op == OpVariable)
        declaration.flags = RF_MUTABLE | (first->flags & (RF_RELAXED | RF_PRECISE));
    slot->name = says_something(slot->wish) ? rf_claim_in_scope(&w->names, slot->wish, "value")
                                            : temporary_name(w);
    declaration.name = slot->name;
    rf_remember_name(w, slot->value);
    return declaration;
}

static RF_RARE rf_declaration name_bare_slot(rf_writer *w, uint32_t index)
{
    return name_slot(w, index);
}

rf_declaration rf_name_parameter(rf_writer *w, rf_ref parameter)
{
    return name_bare_slot(w, rf_slot_of(w->plan, parameter));
}

void rf_declare_slot(rf_writer *w, uint32_t slot)
{
    if (w->plan->slots.at[slot].name.at)
        return;
    rf_put_indent(w);
    w->dialect->put_declaration(w, name_bare_slot(w, slot));
    rf_put(&w->out, ";\n");
}

/* `name = `, or the declaration if this is the first time. */
static void begin_assignment(rf_writer *w, uint32_t slot)
{
    if (w->plan->slots.at[slot].name.at) {
        rf_put_word(&w->out, w->plan->slots.at[slot].name);
    } else {
        rf_declaration declaration = name_slot(w, slot);
        declaration.flags |= RF_INITIALIZED;
        w->dialect->put_declaration(w, declaration);
    }
    rf_put(&w->out, " = ");
}

/* Compound assignment. */

typedef struct compound {
    const char *symbol; /* Null unless it is `left op right` with no cast of either end. */
    uint32_t length;    /* With the space before it. */
    char forms[2];
    rf_ref right, right_type;
} compound;

static compound operator_of(const rf_spelling *s)
{
    if (s->kind == RF_OPERATOR_STEP)
        return (compound){s->word, s->length - 1U, {s->forms[0], s->forms[1]}};
    const rf_piece *at = s->pieces;
    bool is_operator = at[0].operand == 0 && !at[0].length && at[1].operand == 1 &&
                       at[1].text[0] == ' ' && at[1].length <= 4 && at[2].form == RF_LAST_TOKEN &&
                       !at[2].length;
    return is_operator ? (compound){at[1].text, at[1].length - 1U, {at[0].form, at[1].form}}
                       : (compound){0};
}

/* The left operand of an arithmetic operator, or RF_NONE. */
static rf_ref updated_operand(const rf_writer *w, rf_ref operation)
{
    const uint32_t arithmetic = 1 << RF_BIT_OR | 1 << RF_BIT_XOR | 1 << RF_BIT_AND | 1 << RF_SHIFT |
                                1 << RF_SUM | 1 << RF_PRODUCT;
    const rf_inst *inst = rf_at(w->m, operation);
    const rf_spelling *s = rf_step_of(w->plan, operation)->spelling;
    return (arithmetic >> s->precedence & (inst->count == 2)) ? inst->few[0] : RF_NONE;
}

static RF_COLD compound as_compound(rf_writer *w, rf_ref operation)
{
    const rf_spelling *s = rf_step_of(w->plan, operation)->spelling;
    const rf_inst *inst = rf_at(w->m, operation);
    compound c = operator_of(s);
    rf_ref type = inst->type, left = inst->few[0];
    c.right = c.forms[1] == 's' ? rf_without_splat(w->m, inst->few[1]) : inst->few[1];
    if (!c.symbol || c.forms[0] == 'v' || c.forms[0] == 's' || c.forms[1] == 'v' ||
        rf_type_of(w->m, left) != type || rf_spelled_type(w->m, s, type) != type ||
        rf_token_type(w->m, c.forms[0], left, type) != type ||
        rf_op(w->m, rf_type_of(w->m, c.right)) == OpTypeMatrix)
        return (compound){0};
    c.right_type = rf_token_type(w->m, c.forms[1], c.right, type);
    return c;
}

/* What follows the target: `++`, or ` += right`. */
static RF_COLD void put_compound(rf_writer *w, compound c)
{
    bool counts = (c.symbol[1] == '+' || c.symbol[1] == '-') &&
                  rf_op(w->m, c.right_type) == OpTypeInt && rf_is_scalar_constant(w->m, c.right) &&
                  rf_bits(w->m, c.right) == 1;
    if (counts) {
        rf_put_bytes(&w->out, c.symbol[1] == '+' ? "++" : "--", 2);
        return;
    }
    rf_put_block(&w->out, c.symbol, 4, c.length);
    rf_put(&w->out, "= ");
    if (c.forms[1] == 's')
        rf_put_unsplatted(w, c.right, RF_ANYWHERE);
    else
        rf_put_as(w, c.right, c.right_type, RF_ANYWHERE);
}

/* `computes` says that the value is being defined here, so that its name is not what is wanted. */
static void put_assignment(rf_writer *w, uint32_t slot, rf_ref value, bool computes)
{
    const rf_step *step = rf_step_if_code(w->plan, value);
    computes |= step->form == RF_INLINED && rf_is_spelled(step) &&
                !rf_is_pointer(w->m, rf_type_of(w->m, value));
    bool updates = w->plan->slots.at[slot].name.at && computes &&
                   rf_slot_of(w->plan, updated_operand(w, value)) == slot;
    compound c = updates ? as_compound(w, value) : (compound){0};
    if (c.symbol) {
        rf_put_word(&w->out, w->plan->slots.at[slot].name);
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
    rf_ref left = rf_has_form(w->plan, value, RF_INLINED) ? updated_operand(w, value) : RF_NONE;
    const rf_step *load = rf_step_if_code(w->plan, left);
    bool updates = (load->kind == RF_LOAD_STEP) & (load->form == RF_INLINED) &&
                   rf_arg(w->m, left, 0) == pointer;
    compound c = updates ? as_compound(w, value) : (compound){0};
    rf_put_place(w, pointer, c.symbol ? RF_FROM(RF_POSTFIX) : RF_ANYWHERE);
    if (c.symbol) {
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
        rf_put_word(&w->out, p->slots.at[p->moves.at[move->temporary].temporary].name);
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
    } else if (step->kind == RF_STORE_STEP) {
        put_store(w, ref);
    } else if (rf_is_spelled(step)) {
        bool has_value = inst->type && inst->type != RF_VOID && step->form == RF_STATEMENT;
        rf_put(&w->out, has_value && rf_has_syntax(w, RF_WGSL_SYNTAX) ? "_ = " : "");
        rf_put_spelled(w, ref, step->spelling, RF_NONE, RF_ANYWHERE);
    } else if (inst->op == OpVariable) {
        begin_assignment(w, step->slot);
        rf_put_in(w, inst->few[1], RF_ANYWHERE);
    } else {
        rf_put_operation(w, ref, RF_ANYWHERE);
    }
}

/* `v = base; v.x = part;` */
static RF_COLD void put_insert(rf_writer *w, rf_ref ref)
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
    rf_put_word(&w->out, w->plan->slots.at[slot].name);
    rf_put_path(w, ref, inst->type, 2, false);
    rf_put(&w->out, " = ");
    rf_put_in(w, rf_args(inst)[dynamic], RF_ANYWHERE);
    rf_put(&w->out, ";\n");
}

/* Text that cannot be reached must still not run on into the next case, or off a function's end. */
static RF_COLD void put_unreachable(rf_writer *w, rf_ref ref)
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

/* A template that is one or more statements of its own. */
static RF_COLD void put_template_statement(rf_writer *w, rf_ref ref)
{
    const rf_step *step = rf_step_of(w->plan, ref);
    const char *text = step->spelling->text;
    uint32_t op = rf_op(w->m, ref);
    if (step->flags & RF_ASSIGNS_ITSELF)
        rf_declare_slot(w, step->slot);
    if (*text) {
        rf_put_indent(w);
        rf_put_simple_statement(w, ref);
        rf_put(&w->out, text[strlen(text) - 1] == '}' && strchr(text, '\n') ? "\n" : ";\n");
    }
    if (rf_op_effects(op) & RF_TERMINATES && op != OpReturn && op != OpReturnValue &&
        !strstr(text, "return") &&
        (ref + 1 == w->plan->body.end || rf_op(w->m, step->region) == IrCase))
        put_unreachable(w, ref);
}

static void put_statement(rf_writer *w, rf_ref ref, const rf_step *step)
{
    const rf_inst *inst = rf_at(w->m, ref);
    if (step->kind == RF_EXIT_STEP) {
        rf_put_exit(w, ref);
    } else if (step->kind == RF_UNREACHABLE_STEP) {
        put_unreachable(w, ref);
    } else if (step->kind == RF_INSERT_STEP) {
        put_insert(w, ref);
    } else if (step->kind == RF_VARIABLE_STEP &&
               (inst->count < 2 || rf_op(w->m, inst->few[1]) == OpUndef)) {
        rf_declare_slot(w, step->slot);
    } else if ((step->kind == RF_TEMPLATE_STEP) &
               ((step->form == RF_STATEMENT) | (step->flags & RF_ASSIGNS_ITSELF))) {
        put_template_statement(w, ref);
    } else if (step->kind != RF_RETURN_STEP || ref + 1 != w->plan->body.end) {
        rf_put_indent(w);
        rf_put_simple_statement(w, ref);
        rf_put(&w->out, ";\n");
    }
}

void rf_put_region(rf_writer *w, rf_ref first)
{
    for (rf_ref at = first;; at++) {
        at = rf_next_statement(w->plan, at);
        const rf_step *step = rf_step_of(w->plan, at);
        rf_ref construct = step->kind == RF_CONSTRUCT_STEP         ? at
                           : w->plan->body.features & RF_HAS_LOOPS ? rf_put_with_loop(w, at)
                                                                   : RF_NONE;
        if (construct == at)
            rf_put_construct(w, at);
        if (construct) {
            at = rf_end_of(w->m, construct);
            continue;
        }
        put_statement(w, at, step);
        if (at + 1 == step->region || rf_op(w->m, at) == IrRepeat)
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
    if (p->step_count < p->body.end) {
        p->step_count = w->m->end;
        p->steps = RF_NEW_RAW(w->arena, rf_step, (size_t)p->step_count);
        *p->steps = (rf_step){0};
    }
    memset(rf_step_of(p, p->body.first), 0, size * sizeof(rf_step));
    rf_cover_refs(w);
    memset(w->texts + p->body.first, 0, size * sizeof *w->texts);
    p->callees[-function].by_value = 0;
    p->operands.count = p->slots.count = p->temporaries = 0;
    p->may_share = false;
    RF_RESERVE(w->arena, p->operands, 2 * (size_t)size);
    RF_RESERVE(w->arena, p->slots, size + 2);
    RF_PUSH(w->arena, p->slots, (rf_local_slot){0});

    rf_plan_arguments(p);
    rf_plan_values(p);
    if (p->may_share)
        rf_share_slots(p);
    if (p->body.features & RF_HAS_LOOPS)
        rf_plan_loops(p);
    if (p->may_share)
        rf_place_slots(p);
}

void rf_put_function(rf_writer *w, rf_ref function)
{
    rf_text_of(w, function);
    plan_function(w, function);
    uint32_t scope = w->names.locals.count;
    rf_put_char_if(&w->out, '\n', w->out.count);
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
