/* The uniformity analysis: barriers, derivatives and subgroup operations must be reached by all
 * invocations together.
 *
 * Each function becomes a graph in which a node, a value or a point of control flow, has edges to
 * what it depends on. No node that must be uniform may reach a source of non-uniformity. What it
 * reaches among the function's inputs goes into a summary, which callers use. The analysis runs
 * once for each scope and severity, and only where some such call stands inside or after a branch.
 */
#include "wgsl/builtins.h"
#include "wgsl/check.h"

typedef uint32_t uniformity_node;

/* After these come two for each parameter: its value, and what it points to. */
enum { ALWAYS_UNIFORM, CONTROL_AT_ENTRY, FIRST_PARAMETER_NODE };

typedef struct uniformity_vertex {
    uniformity_node edges[2];
    uint32_t visit;
    uint32_t branch; /* The place of the condition that this is, or that a trace came here by. */
    const wgsl_expr *source; /* What is not uniform, if this is one. */
} uniformity_vertex;

/* That a node must be uniform. */
typedef struct uniformity_link {
    uniformity_node node;
    bool is_argument;
    const wgsl_expr *cause; /* The built-in call that needs it. */
    const wgsl_expr *call;  /* The call in this function that leads there. */
} uniformity_link;

typedef RF_ARRAY(uniformity_link) uniformity_links;

/* What a node depends on, as a caller sees it. */
typedef struct uniformity_reach {
    const uniformity_node *inputs;
    uint32_t count;
    uint32_t branch;         /* Of the source's vertex. */
    const wgsl_expr *source; /* One of them, or null. */
} uniformity_reach;

struct wgsl_summary {
    uniformity_links required;
    uniformity_reach returned;
    uniformity_reach *pointees; /* By parameter: what it points to after the call. */
};

/* The variables that a construct writes, and their nodes where its paths meet. */
typedef struct uniformity_frame {
    wgsl_decls variables;
    uniformity_node *after, *continuing;
} uniformity_frame;

typedef struct uniformity_analysis {
    wgsl_program *program;
    unsigned bit;
    bool is_for_subgroups;
    RF_ARRAY(uniformity_vertex) graph;
    uniformity_links required;
    rf_words pending;
    uniformity_node *nodes; /* By declaration: its value now. */
    bool *is_partial;       /* By declaration: a pointer to only a part of its variable. */
    uniformity_node control, returned;
    uniformity_frame *function, *loop, *breakable;
    uint32_t visits;
    uint32_t short_circuits; /* Inside one, a store may not happen. */
} uniformity_analysis;

static uniformity_node add_node(uniformity_analysis *u, uniformity_node a, uniformity_node b,
                                const wgsl_expr *source)
{
    RF_PUSH(u->program->arena, u->graph, (uniformity_vertex){{a, b}, .source = source});
    return u->graph.count - 1;
}

static uniformity_node join_nodes(uniformity_analysis *u, uniformity_node a, uniformity_node b)
{
    return !a || a == b ? b : !b ? a : add_node(u, a, b, NULL);
}

static uniformity_node value_node(uniformity_analysis *, const wgsl_expr *);

/* The control flow after a test. */
static uniformity_node branch_node(uniformity_analysis *u, const wgsl_expr *condition,
                                   uniformity_node value)
{
    if (!value)
        return u->control;
    uniformity_node test = add_node(u, value, 0, NULL);
    u->graph.at[test].branch = condition->at;
    return join_nodes(u, u->control, test);
}

/* Which memory a reference or pointer leads to. */
static uniformity_node address_node(uniformity_analysis *u, const wgsl_expr *expr)
{
    if (expr->kind == WGSL_DECLARED &&
        expr->decl->kind == WGSL_PARAMETER) /* Their indices are in a row. */
        return FIRST_PARAMETER_NODE + 2 * (expr->decl->index - u->function->variables.at[0]->index);
    if (expr->kind == WGSL_DECLARED)
        return expr->decl->kind == WGSL_LET ? u->nodes[expr->decl->index] : ALWAYS_UNIFORM;
    uniformity_node node = address_node(u, expr->operands);
    for (const wgsl_expr *index = expr->kind == WGSL_MEMBER ? NULL : expr->operands->next; index;
         index = index->next)
        node = join_nodes(u, node, value_node(u, index));
    return node;
}

static bool is_partial_reference(const uniformity_analysis *u, const wgsl_expr *expr)
{
    while (expr->kind == WGSL_ADDRESS_OF || expr->kind == WGSL_DEREFERENCE)
        expr = expr->operands;
    return expr->kind != WGSL_DECLARED || u->is_partial[expr->decl->index];
}

static uniformity_node loaded_node(uniformity_analysis *u, const wgsl_expr *reference,
                                   uniformity_node address)
{
    if (reference->space == WGSL_FUNCTION_SPACE)
        return join_nodes(u, address, u->nodes[rf_wgsl_root(reference)->index]);
    return reference->access & WGSL_WRITE ? add_node(u, 0, 0, reference) : address;
}

static void store_node(uniformity_analysis *u, const wgsl_expr *reference, uniformity_node node)
{
    uniformity_node *variable = &u->nodes[rf_wgsl_root(reference)->index];
    node = join_nodes(u, node, u->control);
    *variable = u->short_circuits || is_partial_reference(u, reference)
                    ? join_nodes(u, node, *variable)
                    : node;
}

static void require_uniform(uniformity_analysis *u, uniformity_link link)
{
    RF_PUSH(u->program->arena, u->required, link);
}

static bool is_same_in_subgroup(unsigned word)
{
    return word == WORD_subgroupAdd ||
           (word >= WORD_subgroupAll && word <= WORD_subgroupMul && word != WORD_subgroupElect) ||
           word == WORD_subgroupOr || word == WORD_subgroupXor;
}

static bool result_may_differ(const uniformity_analysis *u, const wgsl_expr *call)
{
    unsigned word = call->overload->word;
    if (wgsl_is_subgroup_function(word))
        return !u->is_for_subgroups || !is_same_in_subgroup(word);
    return wgsl_takes_derivatives(word) || wgsl_is_atomic_function(word) ||
           (word == WORD_textureLoad && call->operands->type->access == WGSL_READ_WRITE);
}

static uniformity_node builtin_call_node(uniformity_analysis *u, const wgsl_expr *call)
{
    unsigned word = call->overload->word;
    uniformity_node all = ALWAYS_UNIFORM, last = ALWAYS_UNIFORM;
    for (const wgsl_expr *argument = call->operands; argument; argument = argument->next) {
        last = value_node(u, argument);
        all = join_nodes(u, all, last);
    }
    if (wgsl_analysis_bit(wgsl_is_subgroup_function(word) ? WGSL_FOR_SUBGROUP : WGSL_FOR_BARRIER,
                          call->op) == u->bit) {
        require_uniform(u, (uniformity_link){u->control, false, call, call});
        if (wgsl_needs_uniform_argument(word))
            require_uniform(u, (uniformity_link){last, true, call, call});
    }
    if (word == WORD_workgroupUniformLoad)
        return ALWAYS_UNIFORM;
    return result_may_differ(u, call) ? add_node(u, 0, 0, call) : all;
}

static uniformity_node follow_summary(uniformity_analysis *u, uniformity_reach reach,
                                      const uniformity_node *inputs)
{
    uniformity_node node = reach.source ? add_node(u, 0, 0, reach.source) : ALWAYS_UNIFORM;
    for (uint32_t i = 0; i < reach.count; i++)
        node = join_nodes(u, node, inputs[reach.inputs[i]]);
    return node;
}

static bool points_to_local(const wgsl_type *type)
{
    return type->space == WGSL_FUNCTION_SPACE;
}

static uniformity_node function_call_node(uniformity_analysis *u, const wgsl_expr *call)
{
    const wgsl_summary *summary = call->decl->function->summary;
    uniformity_node *inputs =
        RF_NEW(u->program->arena, uniformity_node, FIRST_PARAMETER_NODE + 2 * call->index);
    uniformity_node *input = inputs + FIRST_PARAMETER_NODE;
    inputs[CONTROL_AT_ENTRY] = u->control;
    for (const wgsl_expr *argument = call->operands; argument;
         argument = argument->next, input += 2)
        input[0] = value_node(u, argument);
    input = inputs + FIRST_PARAMETER_NODE;
    for (const wgsl_expr *argument = call->operands; argument;
         argument = argument->next, input += 2)
        if (points_to_local(argument->type))
            input[1] = join_nodes(u, input[0], u->nodes[rf_wgsl_root(argument)->index]);

    RF_EACH(const uniformity_link, link, summary->required)
        require_uniform(
            u, (uniformity_link){inputs[link->node], link->is_argument, link->cause, call});
    uint32_t i = 0;
    for (const wgsl_expr *argument = call->operands; argument; argument = argument->next, i++)
        if (points_to_local(argument->type))
            store_node(u, argument,
                       join_nodes(u, inputs[FIRST_PARAMETER_NODE + 2 * i],
                                  follow_summary(u, summary->pointees[i], inputs)));
    return follow_summary(u, summary->returned, inputs);
}

static uniformity_node short_circuit_node(uniformity_analysis *u, const wgsl_expr *expr)
{
    uniformity_node outer = u->control, left = value_node(u, expr->operands);
    u->control = branch_node(u, expr->operands, left);
    u->short_circuits++;
    uniformity_node right = value_node(u, expr->operands->next);
    u->short_circuits--;
    u->control = outer;
    return join_nodes(u, left, right);
}

/* It leaves out the dependence on control flow, which whoever keeps the value adds. */
static uniformity_node value_node(uniformity_analysis *u, const wgsl_expr *expr)
{
    if (expr->kind == WGSL_BINARY && expr->op >= WGSL_AND_AND)
        return short_circuit_node(u, expr);
    if (expr->stage != WGSL_RUNTIME_STAGE)
        return ALWAYS_UNIFORM;
    if (expr->space)
        return loaded_node(u, expr, address_node(u, expr));
    if (expr->type && expr->type->kind == WGSL_POINTER)
        return address_node(u, expr);
    if (expr->kind == WGSL_DECLARED)
        return u->nodes[expr->decl->index];
    if (expr->kind == WGSL_FUNCTION_CALL)
        return function_call_node(u, expr);
    if (expr->kind == WGSL_BUILTIN_CALL)
        return builtin_call_node(u, expr);
    uniformity_node node = ALWAYS_UNIFORM;
    for (const wgsl_expr *operand = expr->operands; operand; operand = operand->next)
        node = join_nodes(u, node, value_node(u, operand));
    return node;
}

static uniformity_frame new_frame(uniformity_analysis *u, wgsl_decls variables)
{
    uniformity_node *nodes =
        RF_NEW(u->program->arena, uniformity_node, 2 * (size_t)variables.count);
    return (uniformity_frame){variables, nodes, nodes + variables.count};
}

/* One more path comes to the place that has `meeting`. */
static void meet_nodes(uniformity_analysis *u, const uniformity_frame *frame,
                       uniformity_node *meeting)
{
    for (uint32_t i = 0; i < frame->variables.count; i++)
        meeting[i] = join_nodes(u, meeting[i], u->nodes[frame->variables.at[i]->index]);
}

static void resume_at(uniformity_analysis *u, const uniformity_frame *frame,
                      const uniformity_node *meeting)
{
    for (uint32_t i = 0; i < frame->variables.count; i++)
        u->nodes[frame->variables.at[i]->index] = meeting[i];
}

static void analyse_statement(uniformity_analysis *, const wgsl_stmt *);

/* An arm, which may be null, starts from the frame's `continuing`. Returns its last control flow.
 */
static uniformity_node analyse_arm(uniformity_analysis *u, const uniformity_frame *frame,
                                   const wgsl_stmt *arm, uniformity_node control)
{
    u->control = control;
    resume_at(u, frame, frame->continuing);
    if (arm)
        analyse_statement(u, arm);
    if (!arm || arm->behaviors & WGSL_GOES_ON)
        meet_nodes(u, frame, frame->after);
    return u->control;
}

static void analyse_selection(uniformity_analysis *u, const wgsl_stmt *stmt)
{
    uniformity_node before = u->control, end = ALWAYS_UNIFORM;
    uniformity_node chosen = branch_node(u, stmt->expr, value_node(u, stmt->expr));
    uniformity_frame frame = new_frame(u, rf_wgsl_written(u->program, stmt, stmt->at)),
                     *outer = u->breakable;
    meet_nodes(u, &frame, frame.continuing);
    if (stmt->kind == WGSL_IF) {
        end = analyse_arm(u, &frame, stmt->body, chosen);
        end = join_nodes(u, end, analyse_arm(u, &frame, stmt->other, chosen));
    } else {
        u->breakable = &frame;
        for (const wgsl_stmt *clause = stmt->body->body; clause; clause = clause->next)
            end = join_nodes(u, end, analyse_arm(u, &frame, clause->body, chosen));
        u->breakable = outer;
    }
    resume_at(u, &frame, frame.after);
    u->control = stmt->behaviors == WGSL_GOES_ON ? before : end;
}

static void analyse_exit_test(uniformity_analysis *u, const wgsl_expr *condition)
{
    u->control = branch_node(u, condition, value_node(u, condition));
    meet_nodes(u, u->loop, u->loop->after);
}

static void analyse_loop(uniformity_analysis *u, const wgsl_stmt *stmt)
{
    if (stmt->initializer)
        analyse_statement(u, stmt->initializer);
    uniformity_frame frame = new_frame(u, rf_wgsl_written(u->program, stmt, UINT32_MAX));
    uniformity_frame *outer_loop = u->loop, *outer_breakable = u->breakable;
    uniformity_node before = u->control, top = u->control = add_node(u, before, 0, NULL);
    RF_EACH(wgsl_decl *, variable, frame.variables)
        u->nodes[(*variable)->index] = add_node(u, u->nodes[(*variable)->index], 0, NULL);

    u->loop = u->breakable = &frame;
    if (stmt->expr)
        analyse_exit_test(u, stmt->expr);
    analyse_statement(u, stmt->body);
    if (stmt->body->behaviors & WGSL_GOES_ON)
        meet_nodes(u, &frame, frame.continuing);
    if (stmt->body->behaviors & (WGSL_GOES_ON | WGSL_CONTINUES)) {
        resume_at(u, &frame, frame.continuing);
        if (stmt->other)
            analyse_statement(u, stmt->other);
        u->graph.at[top].edges[1] = u->control;
        for (uint32_t i = 0; i < frame.variables.count; i++)
            u->graph.at[top + 1 + i].edges[1] = u->nodes[frame.variables.at[i]->index];
    }
    resume_at(u, &frame, frame.after);
    u->loop = outer_loop;
    u->breakable = outer_breakable;
    if (stmt->behaviors == WGSL_GOES_ON)
        u->control = before;
}

static void analyse_assignment(uniformity_analysis *u, const wgsl_stmt *stmt)
{
    uniformity_node node = address_node(u, stmt->target);
    if (stmt->op != WGSL_ASSIGN)
        node = loaded_node(u, stmt->target, node);
    node = join_nodes(u, node,
                      value_node(u, stmt->op == WGSL_ASSIGN ? stmt->expr : stmt->target->next));
    if (stmt->target->space == WGSL_FUNCTION_SPACE)
        store_node(u, stmt->target, node);
}

static void analyse_declaration(uniformity_analysis *u, const wgsl_decl *decl)
{
    if (decl->kind > WGSL_LET)
        return;
    uniformity_node node = decl->initializer ? value_node(u, decl->initializer) : ALWAYS_UNIFORM;
    u->nodes[decl->index] = decl->kind == WGSL_VAR ? join_nodes(u, node, u->control) : node;
    u->is_partial[decl->index] =
        decl->type->kind == WGSL_POINTER && is_partial_reference(u, decl->initializer);
}

static void analyse_return(uniformity_analysis *u, const wgsl_expr *value)
{
    if (value)
        u->returned = join_nodes(u, join_nodes(u, value_node(u, value), u->control), u->returned);
    meet_nodes(u, u->function, u->function->after);
}

static void analyse_statement(uniformity_analysis *u, const wgsl_stmt *stmt)
{
    switch (stmt->kind) {
    case WGSL_BLOCK:
        for (stmt = stmt->body; stmt; stmt = stmt->behaviors & WGSL_GOES_ON ? stmt->next : NULL)
            analyse_statement(u, stmt);
        break;
    case WGSL_DECLARE:
        analyse_declaration(u, stmt->decl);
        break;
    case WGSL_ASSIGNMENT:
        analyse_assignment(u, stmt);
        break;
    case WGSL_EVALUATE:
        value_node(u, stmt->expr);
        break;
    case WGSL_IF:
    case WGSL_SWITCH:
        analyse_selection(u, stmt);
        break;
    case WGSL_LOOP:
        analyse_loop(u, stmt);
        break;
    case WGSL_BREAK:
        meet_nodes(u, u->breakable, u->breakable->after);
        break;
    case WGSL_BREAK_IF:
        analyse_exit_test(u, stmt->expr);
        break;
    case WGSL_CONTINUE:
        meet_nodes(u, u->loop, u->loop->continuing);
        break;
    case WGSL_RETURN:
        analyse_return(u, stmt->expr);
        break;
    default:
        break;
    }
}

/* What a node newly reaches in this visit. The inputs are good until the next trace. */
static uniformity_reach trace_node(uniformity_analysis *u, uniformity_node start)
{
    uniformity_node input_count = FIRST_PARAMETER_NODE + 2 * u->function->variables.count;
    uniformity_vertex *graph = u->graph.at;
    uint32_t visit = graph[ALWAYS_UNIFORM].visit = u->visits;
    RF_RESERVE(u->program->arena, u->pending, input_count + u->graph.count + 2);
    uniformity_node *inputs = u->pending.at, *first = inputs + input_count, *last = first;
    uniformity_reach reach = {inputs};
    for (*last++ = start; last > first;) {
        for (uniformity_node node = *--last; graph[node].visit != visit;
             node = graph[node].edges[0]) {
            uniformity_vertex *vertex = &graph[node];
            vertex->visit = visit;
            inputs[reach.count] = node;
            reach.count += node < input_count;
            if (vertex->source && !reach.source) {
                reach.source = vertex->source;
                reach.branch = vertex->branch;
            }
            if (vertex->branch)
                graph[vertex->edges[0]].branch = graph[vertex->edges[1]].branch = vertex->branch;
            *last = vertex->edges[1];
            last += graph[*last].visit != visit;
        }
    }
    return reach;
}

static uniformity_reach summarise_node(uniformity_analysis *u, uniformity_node node)
{
    u->visits++;
    uniformity_reach reach = trace_node(u, node);
    reach.inputs = rf_duplicate(u->program->arena, reach.inputs, reach.count, sizeof *reach.inputs);
    return reach;
}

static RF_COLD void report_non_uniform(uniformity_analysis *u, const uniformity_link *link,
                                       uniformity_reach reach)
{
    const wgsl_expr *source = reach.source;
    wgsl_program *program = u->program;
    const wgsl_expr *cause = link->cause;
    const char *scope = u->is_for_subgroups ? "subgroup-uniform" : "uniform";
    rf_wgsl_report(program,
                   cause->op == WGSL_ERROR     ? RF_ERROR
                   : cause->op == WGSL_WARNING ? RF_WARNING
                                               : RF_NOTE,
                   cause->at,
                   link->is_argument ? "the last argument of '%s' must be %s"
                                     : "'%s' must only be called from %s control flow",
                   rf_wgsl_callee_name(cause), scope);
    if (link->call != cause)
        rf_wgsl_report(program, RF_NOTE, link->call->at, "it is reached through this call of '%s'",
                       rf_wgsl_callee_name(link->call));
    if (reach.branch)
        rf_wgsl_report(program, RF_NOTE, reach.branch, "control flow divides at this condition");
    bool is_call = source->kind == WGSL_BUILTIN_CALL;
    rf_wgsl_report(program, RF_NOTE, source->at,
                   "it depends on %s'%s', which can differ between invocations",
                   is_call ? "the result of " : "",
                   is_call ? rf_wgsl_callee_name(source) : rf_wgsl_root(source)->name->text);
    if (cause->op == WGSL_ERROR)
        rf_wgsl_stop(program);
}

static bool is_uniform_input(const uniformity_analysis *u, unsigned stage, const wgsl_type *type,
                             const wgsl_attribute *attributes)
{
    for (uint32_t i = 0; type->kind == WGSL_STRUCT && i < type->count; i++)
        if (!is_uniform_input(u, stage, type->members[i].type, type->members[i].attributes))
            return false;
    const wgsl_attribute *builtin = wgsl_find_attribute(attributes, WORD_builtin);
    unsigned word = builtin ? builtin->names[0] : WORD_NONE;
    return type->kind == WGSL_STRUCT || word == WORD_workgroup_id || word == WORD_num_workgroups ||
           word == WORD_num_subgroups || (word == WORD_subgroup_size && stage == WORD_compute) ||
           (word == WORD_subgroup_id && u->is_for_subgroups);
}

/* Makes the nodes for the inputs, and returns the parameters. */
static wgsl_decls begin_graph(uniformity_analysis *u, const wgsl_decl *decl)
{
    wgsl_decls parameters = {0};
    unsigned stage = decl->function->stage;
    u->graph.count = u->required.count = 0;
    u->returned = add_node(u, 0, 0, NULL);
    u->control = add_node(u, 0, 0, NULL);
    for (wgsl_decl *parameter = decl->parts; parameter; parameter = parameter->next) {
        wgsl_expr name = {WGSL_DECLARED, .at = parameter->at, .decl = parameter};
        bool differs = stage && !is_uniform_input(u, stage, parameter->type, parameter->attributes);
        uniformity_node value = add_node(
            u, 0, 0, differs ? rf_duplicate(u->program->arena, &name, 1, sizeof name) : NULL);
        uniformity_node pointee = add_node(u, 0, 0, NULL);
        u->nodes[parameter->index] = parameter->type->kind == WGSL_POINTER ? pointee : value;
        RF_PUSH(u->program->arena, parameters, parameter);
    }
    return parameters;
}

static void analyse_function(uniformity_analysis *u, wgsl_decl *decl)
{
    uniformity_frame frame = new_frame(u, begin_graph(u, decl));
    u->function = &frame;
    analyse_statement(u, decl->function->body);
    if (decl->function->body->behaviors & WGSL_GOES_ON)
        analyse_return(u, NULL);

    wgsl_summary *summary = RF_NEW(u->program->arena, wgsl_summary, 1);
    u->visits++;
    RF_EACH(const uniformity_link, link, u->required) {
        uniformity_reach reach = trace_node(u, link->node);
        if (reach.source)
            report_non_uniform(u, link, reach);
        for (uint32_t i = 0; i < reach.count; i++)
            RF_PUSH(u->program->arena, summary->required,
                    (uniformity_link){reach.inputs[i], link->is_argument, link->cause});
    }
    if (decl->function->is_called)
        summary->returned = summarise_node(u, u->returned);
    summary->pointees = RF_NEW(u->program->arena, uniformity_reach, decl->count);
    for (uint32_t i = 0; i < decl->count; i++)
        if (points_to_local(frame.variables.at[i]->type))
            summary->pointees[i] = summarise_node(u, frame.after[i]);
    decl->function->summary = summary;
    u->function = NULL;
}

/* The functions that are exposed, and all that they call. */
static void run_analysis(uniformity_analysis *u, wgsl_decls functions)
{
    wgsl_program *program = u->program;
    bool *is_wanted = RF_NEW(program->arena, bool, program->decl_count);
    u->nodes = RF_NEW(program->arena, uniformity_node, program->decl_count);
    u->is_partial = RF_NEW(program->arena, bool, program->decl_count);
    for (uint32_t i = functions.count; i--;) {
        const wgsl_decl *decl = functions.at[i];
        is_wanted[decl->index] |= (decl->function->exposed & u->bit) != 0;
        for (const wgsl_use *use = decl->uses; use && is_wanted[decl->index]; use = use->next)
            is_wanted[use->name->global->index] = true;
    }
    RF_EACH(wgsl_decl *, decl, functions)
        if (is_wanted[(*decl)->index])
            analyse_function(u, *decl);
}

void rf_wgsl_check_uniformity(wgsl_program *program)
{
    for (unsigned analyses = program->analyses; analyses; analyses &= analyses - 1) {
        unsigned bit = analyses & -analyses;
        uniformity_analysis u = {program, bit,
                                 bit >= wgsl_analysis_bit(WGSL_FOR_SUBGROUP, WGSL_INFO)};
        run_analysis(&u, program->functions);
    }
}
