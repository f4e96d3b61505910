/* Variables, values and functions, and the program as a whole. */
#include "wgsl/check.h"

/* From the declared type, the initializer or both. */
static void infer_decl_type(wgsl_checker *checker, wgsl_decl *decl)
{
    wgsl_program *program = checker->program;
    wgsl_expr *initializer = decl->initializer;
    if (decl->declared_type)
        decl->type = rf_wgsl_check_type(checker, decl->declared_type);
    if (!initializer && !decl->type)
        rf_wgsl_fail(program, decl->at, "'%s' needs a type or an initializer", decl->name->text);
    if (!initializer)
        return;
    rf_wgsl_check_value(checker, initializer);
    if (decl->kind == WGSL_CONST || decl->is_global)
        rf_wgsl_require_stage(program, initializer,
                              decl->kind == WGSL_CONST ? WGSL_CONST_STAGE : WGSL_OVERRIDE_STAGE,
                              "this initializer");
    if (!decl->type)
        decl->type = decl->kind == WGSL_CONST ? initializer->type
                                              : rf_wgsl_materialize(program, initializer);
    else if (!rf_wgsl_convert_expr(program, initializer, decl->type))
        rf_wgsl_fail(program, decl->at, "cannot initialize '%s', which is '%s', with '%s'",
                     decl->name->text, rf_wgsl_type_name(program, decl->type),
                     rf_wgsl_type_name(program, initializer->type));
}

static void check_variable_space(wgsl_program *program, wgsl_decl *decl)
{
    const wgsl_expr *space = decl->templates, *access = space ? space->next : NULL;
    const char *name = decl->name->text;
    bool is_handle = decl->is_global && wgsl_is_handle(decl->type);
    if (access && access->next)
        rf_wgsl_fail(program, access->next->at,
                     "'var' takes at most an address space and an access mode");
    decl->space = space       ? (uint8_t)rf_wgsl_check_space(program, space)
                  : is_handle ? WGSL_HANDLE
                              : WGSL_FUNCTION_SPACE;
    decl->access = (uint8_t)rf_wgsl_check_access(program, decl->space, access);
    if (is_handle && space)
        rf_wgsl_fail(program, decl->start,
                     "the texture or sampler '%s' must not have an address space", name);
    if (decl->is_global && decl->space == WGSL_FUNCTION_SPACE)
        rf_wgsl_fail(
            program, decl->start,
            "the module-scope variable '%s' needs an address space, such as 'var<private>'", name);
    if (!decl->is_global && decl->space != WGSL_FUNCTION_SPACE)
        rf_wgsl_fail(program, decl->start,
                     "the local variable '%s' must be in the 'function' address space", name);
    if (decl->initializer && decl->space > WGSL_PRIVATE)
        rf_wgsl_fail(program, decl->start,
                     "a variable in the '%s' address space cannot have an initializer",
                     wgsl_space_name(decl->space));
}

static void check_variable_decl(wgsl_checker *checker, wgsl_decl *decl)
{
    wgsl_program *program = checker->program;
    check_variable_space(program, decl);
    if (decl->type->flags && decl->space != WGSL_HANDLE)
        rf_wgsl_check_storable(program, decl->type, decl->space, decl->access,
                               decl->declared_type ? decl->declared_type->at : decl->at);
    if (decl->type->flags & WGSL_HAS_RUNTIME_SIZE && decl->space != WGSL_STORAGE)
        rf_wgsl_fail(program, decl->start,
                     "a variable in the '%s' address space must have a fixed size",
                     wgsl_space_name(decl->space));
    if (!decl->is_global)
        return;
    bool is_resource = decl->space >= WGSL_UNIFORM && decl->space != WGSL_IMMEDIATE;
    rf_wgsl_check_attributes(checker, decl->attributes,
                             is_resource ? WGSL_ON_RESOURCE : WGSL_ON_NOTHING,
                             is_resource ? "a resource" : "a variable that is no resource");
    if (is_resource && !(decl->attributes && decl->attributes->next))
        rf_wgsl_fail(program, decl->start, "the resource '%s' needs '@group' and '@binding'",
                     decl->name->text);
}

/* For a `let` or a parameter. */
static void require_passable(wgsl_program *program, const wgsl_decl *decl, uint32_t at)
{
    const wgsl_type *type = decl->type;
    if (!wgsl_is_constructible(type) && type->kind != WGSL_POINTER && !wgsl_is_handle(type))
        rf_wgsl_fail(
            program, at,
            "'%s' cannot be '%s': its type must be constructible, or a pointer, texture or sampler",
            decl->name->text, rf_wgsl_type_name(program, type));
    if (type->flags & WGSL_HAS_LONG_ARRAY)
        rf_wgsl_check_storable(program, type, WGSL_FUNCTION_SPACE, WGSL_READ_WRITE, at);
}

static void check_assertion(wgsl_checker *checker, wgsl_expr *condition)
{
    wgsl_program *program = checker->program;
    rf_wgsl_check_value(checker, condition);
    rf_wgsl_require_stage(program, condition, WGSL_CONST_STAGE, "an assertion");
    if (condition->type != wgsl_scalar_type(WGSL_BOOL))
        rf_wgsl_fail(program, condition->at, "an assertion must be 'bool', but is '%s'",
                     rf_wgsl_type_name(program, condition->type));
    if (!condition->value->at[0].i)
        rf_wgsl_fail(program, condition->at, "the assertion is false");
}

void rf_wgsl_check_value_decl(wgsl_checker *checker, wgsl_decl *decl)
{
    if (decl->kind == WGSL_ASSERTION) {
        check_assertion(checker, decl->initializer);
        return;
    }
    infer_decl_type(checker, decl);
    if (decl->kind == WGSL_VAR) {
        check_variable_decl(checker, decl);
    } else if (decl->kind == WGSL_LET) {
        require_passable(checker->program, decl, decl->at);
        if (decl->type->kind == WGSL_POINTER)
            decl->root = rf_wgsl_root(decl->initializer);
    } else if (decl->kind == WGSL_CONST) {
        decl->value = decl->initializer->value;
    } else {
        rf_wgsl_check_override(checker, decl);
    }
}

static void check_function_attributes(wgsl_checker *checker, wgsl_decl *decl)
{
    wgsl_program *program = checker->program;
    wgsl_function *function = decl->function;
    rf_wgsl_check_attributes(checker, decl->attributes, WGSL_ON_FUNCTION, "a function");
    for (const wgsl_attribute *attribute = decl->attributes; attribute;
         attribute = attribute->next) {
        bool is_stage = attribute->word >= WORD_vertex && attribute->word <= WORD_compute;
        if (is_stage && function->stage)
            rf_wgsl_fail(program, attribute->at,
                         "a function can be the entry point of only one stage");
        function->stage = is_stage ? attribute->word : function->stage;
        if (attribute->word == WORD_must_use && !decl->declared_type)
            rf_wgsl_fail(program, attribute->at,
                         "'@must_use' needs a function that returns a value");
        if (attribute->arguments && !wgsl_find_attribute(decl->attributes, WORD_compute))
            rf_wgsl_fail(program, attribute->at, "'@%s' is only for a compute shader",
                         rf_wgsl_word_text(attribute->word));
    }
    if (function->stage == WORD_compute &&
        !wgsl_find_attribute(decl->attributes, WORD_workgroup_size))
        rf_wgsl_fail(program, decl->at, "the compute shader '%s' needs '@workgroup_size'",
                     decl->name->text);
}

static void check_signature(wgsl_checker *checker, wgsl_decl *decl)
{
    wgsl_program *program = checker->program;
    wgsl_function *function = decl->function;
    wgsl_attribute_place place = function->stage ? WGSL_ON_INTERFACE : WGSL_ON_NOTHING;
    const char *what = function->stage
                           ? "an entry point's parameter or result"
                           : "a parameter or result of a function that is no entry point";
    for (wgsl_decl *parameter = decl->parts; parameter; parameter = parameter->next) {
        parameter->type = rf_wgsl_check_type(checker, parameter->declared_type);
        require_passable(program, parameter, parameter->declared_type->at);
        rf_wgsl_check_attributes(checker, parameter->attributes, place, what);
        function->takes_pointers |= parameter->type->kind == WGSL_POINTER;
    }
    if (decl->declared_type) {
        decl->type = rf_wgsl_check_type(checker, decl->declared_type);
        if (!wgsl_is_constructible(decl->type) || decl->type->flags & WGSL_HAS_LONG_ARRAY)
            rf_wgsl_fail(program, decl->declared_type->at,
                         "a function cannot return '%s', which is not constructible",
                         rf_wgsl_type_name(program, decl->type));
        rf_wgsl_check_attributes(checker, function->result_attributes, place, what);
    }
    if (function->stage)
        rf_wgsl_check_entry_signature(checker, decl);
}

static void check_function_decl(wgsl_checker *checker, wgsl_decl *decl)
{
    wgsl_severities outer = checker->severities;
    check_function_attributes(checker, decl);
    check_signature(checker, decl);
    for (wgsl_use *use = decl->uses; use; use = use->next)
        use->name->use = use;
    rf_wgsl_apply_filters(checker, decl->attributes);
    checker->function = decl;
    checker->branches = 0;
    if (rf_wgsl_check_statement(checker, decl->function->body) & WGSL_GOES_ON && decl->type)
        rf_wgsl_fail(checker->program, decl->function->end,
                     "'%s' can reach its end without returning a value", decl->name->text);
    for (const wgsl_use *use = decl->uses; use; use = use->next)
        use->name->global->accesses |= use->accesses;
    checker->program->analyses |= decl->function->exposed;
    RF_PUSH(checker->program->arena, checker->program->functions, decl);
    checker->function = NULL;
    checker->severities = outer;
}

static void check_global_decl(wgsl_checker *checker, wgsl_decl *decl)
{
    if (decl->kind != WGSL_FUNCTION && decl->kind != WGSL_VAR && decl->kind != WGSL_OVERRIDE)
        rf_wgsl_check_attributes(checker, decl->attributes, WGSL_ON_NOTHING,
                                 "this kind of declaration");
    if (decl->kind == WGSL_FUNCTION)
        check_function_decl(checker, decl);
    else if (decl->kind == WGSL_STRUCT_DECL)
        rf_wgsl_check_struct(checker, decl);
    else if (decl->kind == WGSL_ALIAS)
        decl->type = rf_wgsl_check_type(checker, decl->declared_type);
    else
        rf_wgsl_check_value_decl(checker, decl);
}

void rf_wgsl_check(wgsl_program *program, const rf_optimizer_options *settings)
{
    wgsl_checker checker = {program, settings,
                            .severities = {{WGSL_ERROR, WGSL_ERROR, WGSL_ERROR}}};
    RF_RESERVE(program->arena, program->functions, program->globals.count);
    RF_RESERVE(program->arena, program->writes, program->decl_count);
    rf_wgsl_apply_filters(&checker, program->filters);
    for (wgsl_decl *decl = program->first; decl; decl = decl->next)
        check_global_decl(&checker, decl);
    RF_EACH(wgsl_decl *, decl, program->functions)
        if ((*decl)->function->stage)
            rf_wgsl_check_entry_uses(program, *decl);
    rf_wgsl_check_uniformity(program);
}
