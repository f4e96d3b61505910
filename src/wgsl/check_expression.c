/* Names, references and accesses, and the conversions that every kind of expression needs. */
#include "wgsl/check.h"

bool rf_wgsl_convert_expr(wgsl_program *program, wgsl_expr *expr, const wgsl_type *type)
{
    if (expr->type == type)
        return true;
    if (!rf_wgsl_converts(expr->type, type))
        return false;
    expr->value = rf_wgsl_convert(program, expr->value, type, expr->at);
    expr->type = type;
    return true;
}

void rf_wgsl_change_scalar(wgsl_program *program, wgsl_expr *expr, unsigned scalar)
{
    expr->type = wgsl_matrix(scalar, expr->type->columns, expr->type->rows);
    expr->value = rf_wgsl_convert(program, expr->value, expr->type, expr->at);
}

const wgsl_type *rf_wgsl_materialize(wgsl_program *program, wgsl_expr *expr)
{
    if (expr->type->flags & WGSL_HAS_ABSTRACT)
        rf_wgsl_convert_expr(program, expr, rf_wgsl_concrete(program, expr->type));
    return expr->type;
}

void rf_wgsl_require_stage(wgsl_program *program, const wgsl_expr *expr, wgsl_stage latest,
                           const char *what)
{
    if (expr->stage <= latest)
        return;
    const wgsl_expr *cause = expr;
    for (const wgsl_expr *operand = cause->operands; operand;) {
        cause = operand->stage > latest ? operand : cause;
        operand = cause == operand ? operand->operands : operand->next;
    }
    rf_wgsl_fail(program, expr->at, "%s must be %s, but it depends on %s", what,
                 latest == WGSL_CONST_STAGE ? "a const-expression"
                                            : "a const-expression or an override-expression",
                 cause->kind == WGSL_DECLARED ? rf_wgsl_describe(program, cause)
                                              : "a call at run time");
}

void rf_wgsl_check_integer(wgsl_checker *checker, wgsl_expr *expr, wgsl_stage latest,
                           const char *what)
{
    wgsl_program *program = checker->program;
    if (!wgsl_is_scalar_in(rf_wgsl_check_value(checker, expr), WGSL_INTS))
        rf_wgsl_fail(program, expr->at, "%s must be 'i32' or 'u32', but is '%s'", what,
                     rf_wgsl_type_name(program, expr->type));
    rf_wgsl_require_stage(program, expr, latest, what);
}

wgsl_decl *rf_wgsl_root(const wgsl_expr *expr)
{
    while (expr->kind != WGSL_DECLARED)
        expr = expr->operands;
    return expr->decl->kind == WGSL_LET ? expr->decl->root : expr->decl;
}

void rf_wgsl_note_access(wgsl_checker *checker, wgsl_decl *root, unsigned accesses)
{
    if (root->is_global) {
        root->name->use->accesses |= accesses;
        return;
    }
    root->accesses |= accesses;
    if (accesses & WGSL_WRITE) {
        RF_PUSH(checker->program->arena, checker->program->writes, root);
        root->changes_in_loop |= checker->loop && checker->loop->loop->body->at > root->at;
    }
}

RF_RARE void rf_wgsl_read(wgsl_checker *checker, const wgsl_expr *expr)
{
    if (!expr->type)
        rf_wgsl_fail(checker->program, expr->at, "'%s' does not return a value",
                     rf_wgsl_callee_name(expr));
    if (!expr->space)
        return;
    wgsl_decl *root = rf_wgsl_root(expr);
    rf_wgsl_note_access(checker, root, WGSL_READ);
    root->last_read = RF_MAX(root->last_read, expr->at);
    for (const wgsl_loop_context *loop = checker->loop;
         loop && !root->is_global && loop->loop->body->at > root->at; loop = loop->outer)
        root->last_read = RF_MAX(root->last_read, loop->loop->end - 1);
}

const wgsl_type *rf_wgsl_check_value(wgsl_checker *checker, wgsl_expr *expr)
{
    rf_wgsl_check_expr(checker, expr);
    if (expr->space || !expr->type)
        rf_wgsl_read(checker, expr);
    return expr->type;
}

void rf_wgsl_check_operands(wgsl_checker *checker, wgsl_expr *expr)
{
    for (wgsl_expr *operand = expr->operands; operand; operand = operand->next) {
        rf_wgsl_check_value(checker, operand);
        expr->stage = RF_MAX(expr->stage, operand->stage);
    }
}

static void check_name_as_value(wgsl_checker *checker, wgsl_expr *expr)
{
    static const uint8_t stages[] = {[WGSL_VAR] = WGSL_RUNTIME_STAGE,
                                     [WGSL_LET] = WGSL_RUNTIME_STAGE,
                                     [WGSL_CONST] = WGSL_CONST_STAGE,
                                     [WGSL_OVERRIDE] = WGSL_OVERRIDE_STAGE,
                                     [WGSL_PARAMETER] = WGSL_RUNTIME_STAGE};
    wgsl_decl *decl = wgsl_declared(expr);
    if (!decl || decl->kind > WGSL_PARAMETER)
        rf_wgsl_misused_name(checker->program, expr, "a value");
    if (expr->operands)
        rf_wgsl_fail(checker->program, expr->at, "the %s '%s' takes no template arguments",
                     rf_wgsl_decl_noun(decl), decl->name->text);
    if (!checker->function && decl->kind == WGSL_VAR)
        rf_wgsl_fail(checker->program, expr->at, "the variable '%s' cannot be used at module scope",
                     decl->name->text);
    expr->kind = WGSL_DECLARED;
    expr->decl = decl;
    expr->type = decl->type;
    expr->value = decl->value;
    expr->space = decl->space;
    expr->access = decl->access;
    expr->stage = stages[decl->kind];
    if (checker->continuing_blocks && !decl->is_global)
        rf_wgsl_check_use_in_continuing(checker, expr);
}

/* Checks the operand of an access, which may be a reference, a pointer or a value, and returns the
 * type that is accessed. */
static RF_INLINE const wgsl_type *check_accessed(wgsl_checker *checker, wgsl_expr *expr)
{
    wgsl_expr *whole = expr->operands;
    rf_wgsl_check_expr(checker, whole);
    if (!whole->type)
        rf_wgsl_read(checker, whole);
    bool is_pointer = whole->type->kind == WGSL_POINTER;
    expr->stage = whole->stage;
    expr->space = is_pointer ? whole->type->space : whole->space;
    expr->access = is_pointer ? whole->type->access : whole->access;
    return is_pointer ? whole->type->element : whole->type;
}

static void keep_in_memory(const wgsl_expr *indexed)
{
    while (!indexed->space && (indexed->kind == WGSL_INDEX || indexed->kind == WGSL_MEMBER))
        indexed = indexed->operands;
    if (indexed->space)
        rf_wgsl_root(indexed)->needs_memory = true;
    else if (indexed->kind == WGSL_DECLARED)
        indexed->decl->needs_memory = true;
}

static RF_RARE void check_index_expr(wgsl_checker *checker, wgsl_expr *expr)
{
    wgsl_program *program = checker->program;
    wgsl_expr *index = expr->operands->next;
    const wgsl_type *whole = check_accessed(checker, expr);
    if (whole->kind == WGSL_SCALAR || whole->kind > WGSL_ARRAY)
        rf_wgsl_fail(program, expr->at, "cannot index a value of type '%s'",
                     rf_wgsl_type_name(program, whole));
    rf_wgsl_check_integer(checker, index, WGSL_RUNTIME_STAGE, "an index");
    rf_wgsl_materialize(program, index);
    if (index->stage != WGSL_CONST_STAGE && !expr->space)
        whole = rf_wgsl_materialize(program, expr->operands);
    if (!index->value && whole->kind != WGSL_VECTOR)
        keep_in_memory(expr);
    expr->stage = RF_MAX(expr->stage, index->stage);
    expr->type = wgsl_part_type(whole, 0);
    rf_wgsl_check_right_operand(program, expr);
    rf_wgsl_fold(program, expr);
}

/* One more than the component, plus four for the set of colours. */
static const uint8_t swizzle_letters[256] = {
    ['x'] = 1, ['y'] = 2, ['z'] = 3, ['w'] = 4, ['r'] = 5, ['g'] = 6, ['b'] = 7, ['a'] = 8};

static void check_swizzle(wgsl_program *program, wgsl_expr *expr, const wgsl_type *vector)
{
    const wgsl_symbol *name = expr->name;
    unsigned first = (swizzle_letters[(uint8_t)name->text[0]] - 1U) & 4, index = 0;
    for (uint32_t i = 0; i < name->length; i++) {
        unsigned letter = swizzle_letters[(uint8_t)name->text[i]] - 1U;
        if (letter - first >= vector->rows || i == 4)
            rf_wgsl_fail(program, expr->at, "the swizzle '%s' of '%s' %s", name->text,
                         rf_wgsl_type_name(program, vector),
                         letter >= 8             ? "has a letter that is none of 'xyzw' or 'rgba'"
                         : (letter & 4) != first ? "mixes 'xyzw' with 'rgba'"
                         : letter % 4 >= vector->rows ? "names a component that the vector lacks"
                                                      : "is longer than four letters");
        index |= letter % 4 << 2 * i;
    }
    expr->index = index;
    expr->kind = name->length > 1 ? WGSL_SWIZZLE : WGSL_MEMBER;
    expr->type = wgsl_vector(vector->scalar, name->length);
}

/* `v.zyx.xy` is `v.zy`, also as the target of an assignment. */
static void merge_swizzles(wgsl_expr *expr)
{
    const wgsl_expr *inner = expr->operands;
    uint32_t merged = 0;
    for (uint32_t i = 0; i < expr->type->rows; i++)
        merged |= (inner->index >> 2 * (expr->index >> 2 * i & 3) & 3) << 2 * i;
    expr->index = merged;
    expr->operands = inner->operands;
}

static uint32_t find_member(wgsl_program *program, const wgsl_type *whole, const wgsl_expr *access)
{
    const wgsl_symbol *name = access->name;
    uint32_t count = whole->kind == WGSL_STRUCT ? whole->count : 0;
    if (name->member < count && whole->members[name->member].name == name)
        return name->member;
    /* The members of a built-in function's result have symbols of their own. */
    for (uint32_t i = 0; i < count; i++)
        if (whole->name ? whole->members[i].name == name
                        : !strcmp(whole->members[i].name->text, name->text))
            return i;
    rf_wgsl_no_such_member(program, whole, access);
}

static RF_RARE void check_member_expr(wgsl_checker *checker, wgsl_expr *expr)
{
    wgsl_program *program = checker->program;
    const wgsl_type *whole = check_accessed(checker, expr);
    if (whole->kind == WGSL_VECTOR) {
        check_swizzle(program, expr, whole);
        if (expr->operands->kind == WGSL_SWIZZLE && !expr->operands->value)
            merge_swizzles(expr);
    } else {
        expr->index = find_member(program, whole, expr);
        expr->type = whole->members[expr->index].type;
    }
    if (expr->operands->value)
        rf_wgsl_fold(program, expr);
}

static bool is_within_vector(const wgsl_expr *reference)
{
    if (reference->kind == WGSL_DECLARED || reference->kind == WGSL_DEREFERENCE)
        return false;
    const wgsl_type *whole = reference->operands->type;
    return (whole->kind == WGSL_POINTER ? whole->element : whole)->kind == WGSL_VECTOR;
}

static RF_RARE void check_address_of(wgsl_checker *checker, wgsl_expr *expr)
{
    wgsl_program *program = checker->program;
    wgsl_expr *target = expr->operands;
    rf_wgsl_check_expr(checker, target);
    if (!target->type)
        rf_wgsl_read(checker, target);
    if (!target->space || target->space == WGSL_HANDLE)
        rf_wgsl_fail(program, target->at, "cannot take the address of %s",
                     target->space ? "a texture or sampler" : rf_wgsl_describe(program, target));
    if (is_within_vector(target))
        rf_wgsl_fail(program, target->at, "cannot take the address of a vector's component");
    expr->type = rf_wgsl_pointer_type(program, target->space, target->type, target->access);
    expr->stage = WGSL_RUNTIME_STAGE;
}

static RF_RARE void check_dereference(wgsl_checker *checker, wgsl_expr *expr)
{
    expr->type = check_accessed(checker, expr);
    if (expr->operands->type->kind != WGSL_POINTER)
        rf_wgsl_fail(checker->program, expr->operands->at,
                     "cannot dereference '%s', which is no pointer",
                     rf_wgsl_type_name(checker->program, expr->type));
}

/* Its larger cases are kept out of line, so that a name or a literal saves no registers. */
void rf_wgsl_check_expr(wgsl_checker *checker, wgsl_expr *expr)
{
    switch (expr->kind) {
    case WGSL_LITERAL:
        expr->type = expr->value->type;
        if (expr->type->scalar == WGSL_F16)
            rf_wgsl_require_extension(checker->program, WGSL_ENABLE_F16, expr->at, WORD_f16);
        break;
    case WGSL_NAME:
    case WGSL_DECLARED:
        check_name_as_value(checker, expr);
        break;
    case WGSL_UNARY:
        rf_wgsl_check_unary(checker, expr);
        break;
    case WGSL_BINARY:
        rf_wgsl_check_binary(checker, expr);
        break;
    case WGSL_ADDRESS_OF:
        check_address_of(checker, expr);
        break;
    case WGSL_DEREFERENCE:
        check_dereference(checker, expr);
        break;
    case WGSL_INDEX:
        check_index_expr(checker, expr);
        break;
    case WGSL_MEMBER:
        check_member_expr(checker, expr);
        break;
    default:
        rf_wgsl_check_call(checker, expr);
    }
}
