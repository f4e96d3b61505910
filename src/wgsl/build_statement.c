/* Statements. A local variable is one of the builder's unless it needs an address. */
#include "wgsl/build.h"

enum { MOST_SPLIT_MEMBERS = 32 };

static bool lives_in_memory(const wgsl_decl *variable)
{
    return variable->needs_memory || variable->type->flags & WGSL_HAS_ARRAY;
}

/* A loop would have to carry every member of a struct that it writes. */
static bool is_split(const wgsl_decl *variable)
{
    const wgsl_type *type = variable->type;
    return type->kind == WGSL_STRUCT && type->depth == 1 && type->count <= MOST_SPLIT_MEMBERS &&
           !variable->needs_memory && !variable->is_carried && !variable->changes_in_loop;
}

static RF_RARE void declare_split_variable(wgsl_builder *w, const wgsl_decl *decl)
{
    wgsl_place place = wgsl_slot_of(w, decl)->place = rf_wgsl_split_place(w, decl);
    if (decl->initializer)
        rf_wgsl_store(w, &place, rf_wgsl_build_value(w, decl->initializer));
    for (uint32_t i = 0;
         i < decl->type->count && !decl->initializer && !w->skips.uninitialized_variables; i++)
        rf_set(&w->b, (rf_variable)place.base + i, wgsl_zero(w, decl->type->members[i].type));
}

static RF_RARE void declare_variable(wgsl_builder *w, const wgsl_decl *decl)
{
    wgsl_place *place = &wgsl_slot_of(w, decl)->place;
    rf_ref value = RF_NONE;
    if (decl->initializer)
        value = rf_suggest_name(&w->b, rf_wgsl_build_value(w, decl->initializer),
                                lives_in_memory(decl) ? NULL : decl->name->text);
    else if (!w->skips.uninitialized_variables)
        value = wgsl_zero(w, decl->type);
    if (!decl->is_carried && lives_in_memory(decl)) {
        *place = rf_wgsl_local_place(w, decl->type, value, decl->name->text);
        return;
    }
    if (!decl->is_carried)
        *place = rf_wgsl_variable_place(w, decl);
    if (value)
        rf_wgsl_store(w, place, value);
}

void rf_wgsl_bind_value(wgsl_builder *w, const wgsl_decl *decl, rf_ref value)
{
    wgsl_slot *slot = wgsl_slot_of(w, decl);
    slot->value = rf_suggest_name(&w->b, value, decl->name->text);
    slot->place = decl->needs_memory && !decl->is_carried
                      ? rf_wgsl_readable_copy(w, decl->type, value, decl->name->text)
                      : (wgsl_place){0};
}

/* The values that a `let` stands for: its own, or those of a pointer's place. */
static rf_refs let_values(wgsl_builder *w, const wgsl_decl *decl)
{
    rf_refs values = {0};
    if (decl->type->kind == WGSL_POINTER)
        rf_wgsl_place_values(w, wgsl_slot_of(w, decl)->place, &values);
    else if (!wgsl_is_handle(decl->type))
        RF_PUSH(w->program->arena, values, wgsl_slot_of(w, decl)->value);
    return values;
}

static RF_RARE void declare_let(wgsl_builder *w, const wgsl_decl *decl)
{
    wgsl_slot *slot = wgsl_slot_of(w, decl);
    if (decl->type->kind == WGSL_POINTER)
        rf_wgsl_build_place(w, decl->initializer, &slot->place);
    else
        rf_wgsl_bind_value(w, decl, rf_wgsl_build_value(w, decl->initializer));
    if (!decl->is_carried)
        return;
    rf_refs values = let_values(w, decl);
    for (uint32_t i = 0; i < values.count; i++) {
        rf_variable carrier =
            rf_new_variable(&w->b, rf_type_of(w->m, values.at[i]), decl->name->text);
        rf_set(&w->b, carrier, values.at[i]);
        slot->carrier = i ? slot->carrier : carrier;
    }
}

static void build_declaration(wgsl_builder *w, const wgsl_decl *decl)
{
    if (decl->kind == WGSL_LET)
        declare_let(w, decl);
    else if (decl->kind == WGSL_VAR && is_split(decl))
        declare_split_variable(w, decl);
    else if (decl->kind == WGSL_VAR)
        declare_variable(w, decl);
}

static const wgsl_decl *carried_by(const wgsl_stmt *stmt, wgsl_decl_kind kind)
{
    return stmt->kind == WGSL_DECLARE && stmt->decl->is_carried && stmt->decl->kind == kind
               ? stmt->decl
               : NULL;
}

/* The IR's continuing part does not see the body, so its variables are made before the loop. */
static void hoist_carried_variables(wgsl_builder *w, const wgsl_stmt *body)
{
    for (const wgsl_stmt *stmt = body->body; stmt; stmt = stmt->next) {
        const wgsl_decl *decl = carried_by(stmt, WGSL_VAR);
        if (decl && lives_in_memory(decl))
            wgsl_slot_of(w, decl)->place =
                rf_wgsl_local_place(w, decl->type, RF_NONE, decl->name->text);
        else if (decl)
            wgsl_slot_of(w, decl)->place = rf_wgsl_variable_place(w, decl);
    }
}

static void receive_carried_values(wgsl_builder *w, const wgsl_stmt *body)
{
    for (const wgsl_stmt *stmt = body->body; stmt; stmt = stmt->next) {
        const wgsl_decl *decl = carried_by(stmt, WGSL_LET);
        if (!decl)
            continue;
        wgsl_slot *slot = wgsl_slot_of(w, decl);
        rf_refs values = let_values(w, decl);
        for (uint32_t i = 0; i < values.count; i++)
            values.at[i] = rf_take(&w->b, slot->carrier + i);
        if (decl->type->kind == WGSL_POINTER)
            slot->place = rf_wgsl_place_with(w, slot->place, values.at);
        else if (values.count)
            slot->value = values.at[0];
    }
}

static const char *assigned_name(const wgsl_expr *target)
{
    const wgsl_decl *root = rf_wgsl_root(target);
    while (target->operands && target->operands->kind != WGSL_DECLARED)
        target = target->operands;
    bool is_member =
        is_split(root) && target->kind == WGSL_MEMBER && target->operands->decl == root;
    return (is_member ? root->type->members[target->index].name : root->name)->text;
}

static RF_RARE void build_assignment(wgsl_builder *w, const wgsl_stmt *stmt)
{
    const wgsl_expr *target = stmt->target;
    bool is_swizzle = target->kind == WGSL_SWIZZLE;
    wgsl_place place;
    rf_wgsl_build_place(w, is_swizzle ? target->operands : target, &place);
    rf_ref value;
    if (stmt->op == WGSL_ASSIGN) {
        value = rf_wgsl_build_value(w, stmt->expr);
    } else {
        rf_ref old = rf_wgsl_load(w, &place);
        old = is_swizzle ? rf_wgsl_build_swizzle(w, target, old) : old;
        value = rf_wgsl_build_operator(w, stmt->expr, old, rf_wgsl_build_value(w, target->next));
    }
    for (uint32_t i = 0; is_swizzle && i < target->type->rows; i++)
        rf_wgsl_store_member(w, place, target->index >> 2 * i & 3, rf_extract(&w->b, value, i));
    if (!is_swizzle)
        rf_wgsl_store(w, &place, value);
    if (place.kind == WGSL_IN_VARIABLE)
        rf_suggest_name(&w->b, rf_get(&w->b, (rf_variable)place.base), assigned_name(target));
}

/* A variable that is not read again gets no result. */
static void end_construct(wgsl_builder *w, const wgsl_stmt *stmt)
{
    w->meeting = stmt->end;
    rf_end(&w->b);
    w->meeting = 0;
}

static void build_arm(wgsl_builder *w, const wgsl_stmt *arm, rf_ref condition, bool sense)
{
    uint32_t bounds = w->bounds.count;
    rf_learn_bounds(&w->bounds, w->m, condition, sense, RF_NONE);
    rf_wgsl_build_statement(w, arm);
    w->bounds.count = bounds;
}

static RF_RARE void build_if(wgsl_builder *w, const wgsl_stmt *stmt)
{
    rf_ref condition = rf_wgsl_build_value(w, stmt->expr);
    rf_begin_if(&w->b, condition, 0);
    build_arm(w, stmt->body, condition, true);
    if (stmt->other) {
        rf_begin_else(&w->b);
        build_arm(w, stmt->other, condition, false);
    }
    end_construct(w, stmt);
    bool first_goes_on = stmt->body->behaviors & WGSL_GOES_ON;
    if (!first_goes_on || (stmt->other && !(stmt->other->behaviors & WGSL_GOES_ON)))
        rf_learn_bounds(&w->bounds, w->m, condition, first_goes_on, RF_NONE);
}

static RF_RARE void build_switch(wgsl_builder *w, const wgsl_stmt *stmt)
{
    rf_target outer = w->breakable;
    RF_ARRAY(uint64_t) labels = {0};
    w->breakable = rf_begin_switch(&w->b, rf_wgsl_build_value(w, stmt->expr), 0);
    for (const wgsl_stmt *clause = stmt->body->body; clause; clause = clause->next) {
        labels.count = 0;
        for (const wgsl_expr *label = clause->expr; label; label = label->next)
            RF_PUSH(w->program->arena, labels, (uint32_t)label->value->at[0].i);
        rf_begin_case(&w->b, labels.at, labels.count, clause->op == WORD_default);
        rf_wgsl_build_statement(w, clause->body);
    }
    end_construct(w, stmt);
    w->breakable = outer;
}

static rf_target begin_wgsl_loop(wgsl_builder *w, const wgsl_stmt *stmt)
{
    wgsl_decls written = rf_wgsl_written(w->program, stmt, stmt->body->at);
    rf_variable *changing = RF_NEW_RAW(w->program->arena, rf_variable, written.count);
    uint32_t count = 0;
    RF_EACH(wgsl_decl *, decl, written)
        if (wgsl_slot_of(w, *decl)->place.kind == WGSL_IN_VARIABLE)
            changing[count++] = (rf_variable)wgsl_slot_of(w, *decl)->place.base;
    return rf_begin_loop(&w->b, changing, count, NULL);
}

static bool names_decl(const wgsl_expr *expr, const wgsl_decl *decl)
{
    return expr->kind == WGSL_DECLARED && expr->decl == decl;
}

static bool adds_one_to(const wgsl_stmt *step, const wgsl_decl *counter)
{
    if (!step || step->kind != WGSL_ASSIGNMENT || step->op != WGSL_PLUS ||
        !names_decl(step->target, counter))
        return false;
    const wgsl_value *by = step->target->next->value;
    return by && by->at[0].i == 1;
}

/* Whether the condition fails before the counter can wrap. */
static bool stops_before_wrapping(const wgsl_expr *condition, const wgsl_decl *counter)
{
    if (condition->kind != WGSL_BINARY || !names_decl(condition->operands, counter))
        return false;
    const wgsl_value *limit = condition->operands->next->value;
    return condition->op == WGSL_LESS ||
           (condition->op == WGSL_LESS_EQUAL && limit && limit->at[0].i < INT32_MAX);
}

/* For `for (var i = c; i < n; i++)` with c not negative, and nothing else writing i: its value. */
static rf_ref natural_counter(wgsl_builder *w, const wgsl_stmt *loop)
{
    const wgsl_stmt *start = loop->initializer;
    const wgsl_decl *counter = start && start->kind == WGSL_DECLARE ? start->decl : NULL;
    if (!counter || counter->type != wgsl_scalar_type(WGSL_I32) || lives_in_memory(counter) ||
        !adds_one_to(loop->other, counter) || !stops_before_wrapping(loop->expr, counter))
        return RF_NONE;
    const wgsl_value *first = counter->initializer ? counter->initializer->value : NULL;
    bool is_natural = first && first->at[0].i >= 0;
    for (uint32_t i = loop->body->first_write; i < loop->body->end_write; i++)
        is_natural &= w->program->writes.at[i] != counter;
    return is_natural ? rf_wgsl_load(w, &wgsl_slot_of(w, counter)->place) : RF_NONE;
}

static void build_loop_condition(wgsl_builder *w, const wgsl_stmt *stmt)
{
    rf_ref condition = rf_wgsl_build_value(w, stmt->expr);
    rf_begin_if(&w->b, condition, 0);
    rf_begin_else(&w->b);
    rf_break(&w->b, w->loop);
    rf_end(&w->b);
    rf_learn_bounds(&w->bounds, w->m, condition, true, natural_counter(w, stmt));
}

static RF_RARE void build_loop(wgsl_builder *w, const wgsl_stmt *stmt)
{
    rf_target outer_loop = w->loop, outer_breakable = w->breakable;
    uint32_t bounds = w->bounds.count;
    bool carries = stmt->op == WORD_loop && stmt->other;
    if (stmt->initializer)
        rf_wgsl_build_statement(w, stmt->initializer);
    if (carries)
        hoist_carried_variables(w, stmt->body);
    w->loop = w->breakable = begin_wgsl_loop(w, stmt);
    if (stmt->expr)
        build_loop_condition(w, stmt);
    rf_wgsl_build_statement(w, stmt->body);
    w->bounds.count = bounds;
    rf_begin_continuing(&w->b);
    if (stmt->other && stmt->body->behaviors & (WGSL_GOES_ON | WGSL_CONTINUES)) {
        if (carries)
            receive_carried_values(w, stmt->body);
        rf_wgsl_build_statement(w, stmt->other);
    }
    end_construct(w, stmt);
    w->loop = outer_loop;
    w->breakable = outer_breakable;
}

static RF_RARE void build_return(wgsl_builder *w, const wgsl_expr *expr)
{
    if (expr && !w->function->function->stage) {
        RF_EMIT(&w->b, OpReturnValue, RF_NONE, rf_wgsl_build_value(w, expr));
        return;
    }
    if (expr)
        rf_wgsl_store_outputs(w, expr);
    rf_emit(&w->b, OpReturn, RF_NONE, NULL, 0);
}

static void build_discard(wgsl_builder *w)
{
    bool kills = w->skips.discard_kills && !rf_in_continuing(&w->b);
    if (!kills)
        rf_require_capability(w->m, CapabilityDemoteToHelperInvocation);
    rf_emit(&w->b, kills ? OpKill : OpDemoteToHelperInvocation, RF_NONE, NULL, 0);
}

static void build_evaluation(wgsl_builder *w, const wgsl_expr *expr)
{
    if (expr->stage != WGSL_RUNTIME_STAGE)
        return;
    if (expr->space || (expr->type && expr->type->kind == WGSL_POINTER))
        rf_wgsl_build_place(w, expr->kind == WGSL_SWIZZLE ? expr->operands : expr,
                            &(wgsl_place){0});
    else
        rf_wgsl_build_value(w, expr);
}

static RF_RARE void build_block(wgsl_builder *w, const wgsl_stmt *block)
{
    uint32_t bounds = w->bounds.count;
    for (const wgsl_stmt *stmt = block->body; stmt;
         stmt = stmt->behaviors & WGSL_GOES_ON ? stmt->next : NULL)
        rf_wgsl_build_statement(w, stmt);
    w->bounds.count = bounds;
}

void rf_wgsl_build_statement(wgsl_builder *w, const wgsl_stmt *stmt)
{
    w->b.place = (int32_t)stmt->at + 1;
    switch (stmt->kind) {
    case WGSL_BLOCK:
        build_block(w, stmt);
        break;
    case WGSL_DECLARE:
        build_declaration(w, stmt->decl);
        break;
    case WGSL_ASSIGNMENT:
        build_assignment(w, stmt);
        break;
    case WGSL_EVALUATE:
        build_evaluation(w, stmt->expr);
        break;
    case WGSL_IF:
        build_if(w, stmt);
        break;
    case WGSL_SWITCH:
        build_switch(w, stmt);
        break;
    case WGSL_LOOP:
        build_loop(w, stmt);
        break;
    case WGSL_BREAK:
        rf_break(&w->b, w->breakable);
        break;
    case WGSL_BREAK_IF:
        rf_repeat_if(&w->b, rf_wgsl_build_value(w, stmt->expr), false);
        break;
    case WGSL_CONTINUE:
        rf_continue(&w->b, w->loop);
        break;
    case WGSL_RETURN:
        build_return(w, stmt->expr);
        break;
    default:
        build_discard(w);
    }
}
