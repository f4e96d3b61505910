/* Calls of the program's functions, with the analysis of aliased pointers, and of built-in ones. */
#include "wgsl/builtins.h"
#include "wgsl/check.h"

const char *rf_wgsl_callee_name(const wgsl_expr *call)
{
    return call->kind == WGSL_FUNCTION_CALL ? call->decl->name->text
                                            : rf_wgsl_word_text(call->overload->word);
}

void rf_wgsl_limit_stages(wgsl_checker *checker, unsigned stages, const char *what, uint32_t at)
{
    struct wgsl_stage_limit *not_in = checker->function->function->not_in;
    for (unsigned stage = 0; stage < 3; stage++)
        if (!(stages >> stage & 1) && !not_in[stage].what)
            not_in[stage] = (struct wgsl_stage_limit){what, at};
}

static _Noreturn void refuse_alias(wgsl_program *program, const wgsl_expr *argument, uint32_t other,
                                   const char *how)
{
    const char *root = rf_wgsl_root(argument)->name->text;
    rf_wgsl_report(
        program, RF_ERROR, argument->at,
        "this pointer is an alias of '%s', which the call also reaches another way, and writes",
        root);
    rf_wgsl_report(program, RF_NOTE, other, "'%s' is %s here", root, how);
    rf_wgsl_stop(program);
}

static bool accesses_conflict(unsigned one, unsigned other)
{
    return one && other && (one | other) & WGSL_WRITE;
}

static void refuse_aliased_global(wgsl_program *program, const wgsl_expr *call,
                                  const wgsl_expr *argument, unsigned accesses)
{
    const wgsl_decl *root = rf_wgsl_root(argument);
    wgsl_function *callee = call->decl->function;
    if (!accesses_conflict(accesses, root->accesses) ||
        (callee->unaliased == root && callee->unaliased_accesses == accesses))
        return;
    callee->unaliased = root;
    callee->unaliased_accesses = (uint8_t)accesses;
    wgsl_decls reached = rf_wgsl_reach(program, call->decl);
    for (uint32_t i = 0; root->visit == program->visits && i < reached.count; i++)
        for (const wgsl_use *use = reached.at[i]->uses; use; use = use->next)
            if (use->name == root->name && accesses_conflict(accesses, use->accesses))
                refuse_alias(program, argument, use->at, "used");
}

static void check_pointer_argument(wgsl_checker *checker, const wgsl_expr *call,
                                   const wgsl_expr *argument, const wgsl_decl *parameter)
{
    wgsl_program *program = checker->program;
    wgsl_decl *root = rf_wgsl_root(argument);
    const wgsl_decl *earlier = call->decl->parts;
    for (const wgsl_expr *other = call->operands; other != argument;
         other = other->next, earlier = earlier->next)
        if (accesses_conflict(parameter->accesses, earlier->accesses) &&
            rf_wgsl_root(other) == root)
            refuse_alias(program, argument, other->at, "also passed");
    if (root->is_global)
        refuse_aliased_global(program, call, argument, parameter->accesses);
    if (parameter->view_size)
        rf_wgsl_require_view_size(program, root, parameter->view_size, argument->at);
    rf_wgsl_note_access(checker, root, parameter->accesses);
    /* The uniformity analysis takes any call to change what it has a pointer to. */
    if (!root->is_global)
        RF_PUSH(program->arena, program->writes, root);
    root->needs_memory = true;
}

static void need_analyses(wgsl_checker *checker, unsigned analyses, unsigned exposed)
{
    checker->function->function->analyses |= analyses;
    checker->function->function->exposed |= checker->branches ? analyses : exposed;
}

static void check_function_call(wgsl_checker *checker, wgsl_expr *call, wgsl_decl *callee)
{
    wgsl_program *program = checker->program;
    const char *name = callee->name->text;
    if (!checker->function)
        rf_wgsl_fail(program, call->at, "the function '%s' cannot be called at module scope", name);
    if (callee->function->stage)
        rf_wgsl_fail(program, call->at, "the entry point '%s' cannot be called", name);
    if (call->callee->operands)
        rf_wgsl_fail(program, call->at, "the function '%s' takes no template arguments", name);
    rf_wgsl_check_operands(checker, call);
    if (call->index != callee->count)
        rf_wgsl_fail(program, call->at, "'%s' takes %u argument%s, but has %u", name, callee->count,
                     callee->count == 1 ? "" : "s", call->index);
    call->kind = WGSL_FUNCTION_CALL;
    call->decl = callee;
    call->type = callee->type;
    call->stage = WGSL_RUNTIME_STAGE;
    callee->function->is_called = true;
    need_analyses(checker, callee->function->analyses, callee->function->exposed);

    const wgsl_decl *parameter = callee->parts;
    for (wgsl_expr *argument = call->operands; argument;
         argument = argument->next, parameter = parameter->next) {
        if (!rf_wgsl_convert_expr(program, argument, parameter->type) &&
            !rf_wgsl_buffer_narrows(argument->type, parameter->type))
            rf_wgsl_fail(program, argument->at,
                         "the parameter '%s' of '%s' is '%s', but the argument is '%s'",
                         parameter->name->text, name, rf_wgsl_type_name(program, parameter->type),
                         rf_wgsl_type_name(program, argument->type));
        if (parameter->type->kind == WGSL_POINTER)
            check_pointer_argument(checker, call, argument, parameter);
    }
}

static void check_bitcast(wgsl_program *program, wgsl_expr *call, const wgsl_type *to)
{
    wgsl_expr *operand = call->operands;
    for (uint32_t i = 0; operand->type->scalar == WGSL_ABSTRACT_INT && i < operand->type->rows; i++)
        if (to->scalar == WGSL_U32 && operand->value->at[i].i > INT32_MAX)
            wgsl_convert_scalar(program, operand, WGSL_U32);
    rf_wgsl_materialize(program, operand);
    if (to->kind > WGSL_VECTOR || to->scalar == WGSL_BOOL || to->size != operand->type->size)
        rf_wgsl_fail(
            program, call->at,
            "cannot bitcast '%s' to '%s': both must be numbers or vectors of the same size",
            rf_wgsl_type_name(program, operand->type), rf_wgsl_type_name(program, to));
    call->type = to;
}

static void require_known_range(wgsl_program *program, const wgsl_expr *argument, const char *what,
                                int least, int most)
{
    for (uint32_t i = 0; argument->value && !program->unevaluated && i < argument->type->rows; i++)
        if (argument->value->at[i].i < least || argument->value->at[i].i > most)
            rf_wgsl_fail(program, argument->at, "%s must be from %d to %d, but is %lld", what,
                         least, most, (long long)argument->value->at[i].i);
}

static void require_constant_range(wgsl_program *program, const wgsl_expr *argument,
                                   const char *what, int least, int most)
{
    rf_wgsl_require_stage(program, argument, WGSL_CONST_STAGE, what);
    require_known_range(program, argument, what, least, most);
}

static void check_texture_arguments(wgsl_program *program, const wgsl_expr *call)
{
    const char *parameter = call->overload->parameters;
    const wgsl_type *texture = NULL;
    for (const wgsl_expr *argument = call->operands; argument;
         argument = argument->next, parameter++) {
        parameter += !wgsl_is_passed(*parameter, texture);
        if (*parameter == 't')
            texture = argument->type;
        else if (*parameter == 'k')
            require_constant_range(program, argument, "the component to gather", 0, 3);
        else if (*parameter == 'o')
            require_constant_range(program, argument, "a texel offset", -8, 7);
    }
}

static void check_subgroup_arguments(wgsl_program *program, const wgsl_expr *call)
{
    unsigned word = call->overload->word;
    rf_wgsl_require_extension(program, WGSL_ENABLE_SUBGROUPS, call->at, word);
    if (word == WORD_subgroupBroadcast || word == WORD_quadBroadcast)
        require_constant_range(program, call->operands->next, "the lane", 0,
                               word == WORD_quadBroadcast ? 3 : 127);
    else if (call->index == 2)
        require_known_range(program, call->operands->next, "the lane, distance or mask", 0, 127);
}

static void need_uniformity(wgsl_checker *checker, wgsl_expr *call, wgsl_need need, unsigned stages)
{
    call->op = checker->severities.of[need];
    unsigned analysis = wgsl_analysis_bit(need, call->op);
    need_analyses(checker, analysis,
                  wgsl_needs_uniform_argument(call->overload->word) ? analysis : 0);
    rf_wgsl_limit_stages(checker, stages, rf_wgsl_callee_name(call), call->at);
}

static void check_runtime_builtin(wgsl_checker *checker, wgsl_expr *call, unsigned word)
{
    if (!checker->function)
        rf_wgsl_fail(checker->program, call->at, "'%s' cannot be called at module scope",
                     rf_wgsl_word_text(word));
    if (call->overload->textures)
        check_texture_arguments(checker->program, call);
    if (wgsl_is_atomic_function(word) || word == WORD_workgroupUniformLoad) {
        unsigned accesses = !call->type        ? WGSL_WRITE
                            : call->index == 1 ? WGSL_READ
                                               : WGSL_READ_WRITE;
        rf_wgsl_note_access(checker, rf_wgsl_root(call->operands), accesses);
    }
    if (wgsl_takes_derivatives(word)) {
        need_uniformity(checker, call, WGSL_FOR_DERIVATIVE, WGSL_IN_FRAGMENT);
    } else if (wgsl_is_barrier(word)) {
        need_uniformity(checker, call, WGSL_FOR_BARRIER, WGSL_IN_COMPUTE);
        checker->program->shares_resources |= word < WORD_workgroupBarrier;
    } else if (wgsl_is_subgroup_function(word)) {
        check_subgroup_arguments(checker->program, call);
        need_uniformity(checker, call, WGSL_FOR_SUBGROUP, WGSL_IN_FRAGMENT | WGSL_IN_COMPUTE);
    }
}

static void check_builtin_call(wgsl_checker *checker, wgsl_expr *call, unsigned word)
{
    wgsl_program *program = checker->program;
    const wgsl_expr *callee = call->callee;
    bool is_template =
        word == WORD_bitcast || word == WORD_bufferView || word == WORD_bufferArrayView;
    if (callee->index != is_template)
        rf_wgsl_fail(program, call->at, "'%s' takes %s", rf_wgsl_word_text(word),
                     is_template ? "one type as a template argument" : "no template arguments");
    const wgsl_type *given = is_template ? rf_wgsl_check_type(checker, callee->operands) : NULL;
    rf_wgsl_check_operands(checker, call);
    if (!wgsl_is_const_function(word))
        call->stage = WGSL_RUNTIME_STAGE;
    call->kind = WGSL_BUILTIN_CALL;
    rf_wgsl_resolve_overload(program, call, word);
    if (word == WORD_bitcast)
        check_bitcast(program, call, given);
    else if (is_template)
        rf_wgsl_check_view(checker, call, given);

    if (wgsl_is_const_function(word)) {
        rf_wgsl_check_known_arguments(program, call);
        rf_wgsl_fold(program, call);
    } else {
        check_runtime_builtin(checker, call, word);
    }
}

void rf_wgsl_check_call(wgsl_checker *checker, wgsl_expr *call)
{
    wgsl_decl *decl = wgsl_declared(call->callee);
    unsigned word = wgsl_predeclared(call->callee);
    if (WORD_IS(word, FUNCTION))
        check_builtin_call(checker, call, word);
    else if (decl && decl->kind == WGSL_FUNCTION)
        check_function_call(checker, call, decl);
    else if (WORD_IS(word, TYPE) || (decl && decl->kind > WGSL_FUNCTION))
        rf_wgsl_check_constructor(checker, call);
    else
        rf_wgsl_misused_name(checker->program, call->callee, "a function or type");
}
