/* Overrides as specialisation constants.
 *
 * One whose default depends on others cannot be such a constant, whose default is a literal. It is
 * their operation where SPIR-V has one, and otherwise a variable that each entry point computes. A
 * size cannot wait for that, so the overrides behind such a size are fixed at their defaults. */
#include "wgsl/build.h"

#include "wgsl/check.h"

/* Zero unless it is an integer operation that SPIR-V can specialise. */
static uint32_t specializable_op(const wgsl_expr *expr)
{
    if (!wgsl_is_scalar_in(expr->type, WGSL_INTS) ||
        !wgsl_is_scalar_in(expr->operands->type, WGSL_INTS))
        return 0;
    if (expr->kind == WGSL_BINARY)
        return expr->op == WGSL_REMAINDER && expr->type->scalar == WGSL_I32
                   ? 0
                   : rf_wgsl_operator_opcode(expr->op, expr->type->scalar);
    if (expr->kind == WGSL_UNARY)
        return expr->op == WGSL_MINUS ? OpSNegate : OpNot;
    return expr->kind == WGSL_CONSTRUCTOR ? OpIAdd : 0; /* A cast adds zero. */
}

static bool is_specializable(const wgsl_expr *expr)
{
    if (expr->value || expr->kind == WGSL_DECLARED)
        return expr->value || expr->decl->value || !expr->decl->is_computed;
    const wgsl_expr *right = expr->operands->next;
    return specializable_op(expr) && is_specializable(expr->operands) &&
           (!right || is_specializable(right));
}

rf_ref rf_wgsl_specialized(rf_module *m, rf_ref type, const rf_ref *operation, uint32_t count)
{
    rf_ref constant = rf_declare(m, OpSpecConstantOp, type, operation, count);
    RF_PUSH(m->arena, m->spec_constants, constant);
    return constant;
}

rf_ref rf_wgsl_build_size(wgsl_builder *w, const wgsl_expr *expr)
{
    if (expr->value)
        return wgsl_ir_constant(w, expr->value);
    if (expr->kind == WGSL_DECLARED)
        return wgsl_slot_of(w, expr->decl)->value;
    const wgsl_expr *right = expr->operands->next;
    rf_ref type = wgsl_ir_type(w, expr->type),
           args[] = {(rf_ref)specializable_op(expr), rf_wgsl_build_size(w, expr->operands), 0};
    if (expr->kind != WGSL_UNARY)
        args[2] = right ? rf_wgsl_build_size(w, right) : rf_constant(w->m, type, 0);
    return rf_wgsl_specialized(w->m, type, args, args[2] ? 3 : 2);
}

static void fix_size(wgsl_builder *w, wgsl_expr *size)
{
    rf_wgsl_fix_overrides(w->program, size);
    if (size->value->at[0].i <= 0)
        rf_wgsl_fail(w->program, size->at, "this size must be greater than 0, but is %lld",
                     (long long)size->value->at[0].i);
}

/* Marks the overrides in it as sizes, so that a missing default does not become zero. */
static void mark_size_operands(const wgsl_expr *expr)
{
    if (expr->kind == WGSL_DECLARED)
        expr->decl->is_size = true;
    for (const wgsl_expr *operand = expr->operands; operand; operand = operand->next)
        mark_size_operands(operand);
}

static void settle_size(wgsl_builder *w, wgsl_expr *size, bool can_specialize)
{
    if (size->value)
        return;
    mark_size_operands(size);
    if (!can_specialize || !is_specializable(size))
        fix_size(w, size);
}

/* Before Vulkan 1.3, a workgroup size that can be specialised is one for the whole module. */
bool rf_wgsl_takes_size_ids(const wgsl_builder *w)
{
    return w->options->environment >= RF_ENVIRONMENT_VULKAN_1_3 || w->to > RF_FORMAT_SPIRV_TEXT;
}

static void settle_sizes(wgsl_builder *w, wgsl_decls entries)
{
    uint32_t compute_entries = 0;
    RF_EACH(wgsl_decl *, entry, entries)
        compute_entries += (*entry)->function->stage == WORD_compute;
    RF_EACH(wgsl_decl *, entry, entries) {
        const wgsl_attribute *sizes =
            wgsl_find_attribute((*entry)->attributes, WORD_workgroup_size);
        for (wgsl_expr *size = sizes ? sizes->arguments : NULL; size; size = size->next)
            settle_size(w, size, compute_entries == 1 || rf_wgsl_takes_size_ids(w));
    }
    for (uint32_t i = 0; i < w->program->types.count; i++) {
        const wgsl_type *type = w->program->types.at[i];
        if (type->override_count)
            settle_size(w, type->override_count, true);
    }
}

static bool has_literal_default(const wgsl_decl *decl)
{
    return !decl->initializer || decl->initializer->value;
}

static void build_literal_override(wgsl_builder *w, const wgsl_decl *decl, uint32_t *next_id)
{
    while (!decl->attributes && !rf_wgsl_is_new(w->program, &w->program->override_ids, 0, *next_id))
        ++*next_id;
    uint64_t bits = decl->initializer
                        ? rf_wgsl_bits(decl->type->scalar, decl->initializer->value->at[0])
                        : decl->is_size;
    rf_ref *value = &wgsl_slot_of(w, decl)->value;
    if (!decl->value || decl->is_set)
        *value = rf_add_spec_constant(w->m, wgsl_ir_type(w, decl->type), bits,
                                      decl->attributes ? decl->attributes->number : *next_id,
                                      decl->name->text);
    /* A WebGPU host sets an override by its name, unless it has an id. */
    if (*value && w->writes_wgsl && !decl->attributes)
        rf_edit(w->m, *value)->decorations = NULL;
    if (*value && w->writes_wgsl && !decl->initializer && !decl->value && !w->skips.unset_overrides)
        rf_edit(w->m, *value)->flags |= RF_NO_DEFAULT;
    if (decl->value)
        *value = wgsl_ir_constant(w, decl->value);
}

static void build_derived_override(wgsl_builder *w, const wgsl_decl *decl)
{
    wgsl_slot *slot = wgsl_slot_of(w, decl);
    if (decl->attributes)
        rf_wgsl_report(w->program, RF_WARNING, decl->at,
                       "the default of '%s' depends on other overrides, so it can be set when "
                       "compiling but not specialised later",
                       decl->name->text);
    if (!decl->is_computed) {
        slot->value = rf_wgsl_build_size(w, decl->initializer);
        if (rf_op(w->m, slot->value) == OpSpecConstantOp && !rf_at(w->m, slot->value)->name)
            rf_edit(w->m, slot->value)->name = decl->name->text;
        return;
    }
    rf_ref variable = rf_add_variable(w->m, StorageClassPrivate, wgsl_ir_type(w, decl->type),
                                      RF_NONE, decl->name->text);
    slot->place = (wgsl_place){WGSL_IN_MEMORY, WGSL_PRIVATE, variable, decl->type};
    w->has_late_globals = true;
}

void rf_wgsl_build_overrides(wgsl_builder *w, wgsl_decls entries)
{
    wgsl_program *program = w->program;
    uint32_t next_id = 0;
    for (wgsl_decl *decl = program->first; decl; decl = decl->next)
        if (decl->kind == WGSL_OVERRIDE)
            decl->is_computed = !has_literal_default(decl) && !is_specializable(decl->initializer);
    settle_sizes(w, entries);
    RF_EACH(wgsl_decl *, decl, program->globals)
        if ((*decl)->kind == WGSL_OVERRIDE && has_literal_default(*decl))
            build_literal_override(w, *decl, &next_id);
    for (const wgsl_decl *decl = program->first; decl; decl = decl->next)
        if (decl->kind == WGSL_OVERRIDE && !has_literal_default(decl))
            build_derived_override(w, decl);
}
