/* Overrides. One that has been fixed has a `value`, and then folds as a constant does. */
#include "base/number.h"
#include "wgsl/check.h"

#include <math.h>

static const rf_constant_value *find_override_setting(wgsl_checker *checker, const wgsl_decl *decl)
{
    const rf_optimizer_options *settings = checker->settings;
    const char *id = decl->attributes
                         ? rf_string(checker->program->arena, "%u", decl->attributes->number)
                         : decl->name->text;
    for (size_t i = settings->constant_count; i--;)
        if (strcmp(settings->constants[i].name, decl->name->text) == 0 ||
            strcmp(settings->constants[i].name, id) == 0)
            return &settings->constants[i];
    return NULL;
}

/* NaN if it is no number. */
static double setting_as_number(const rf_constant_value *setting, unsigned scalar)
{
    const char *text = setting->value;
    if (!text && wgsl_is_in(scalar, WGSL_FLOATS))
        return rf_float_value(setting->bits & rf_low_bits(wgsl_width(scalar)), wgsl_width(scalar));
    if (!text)
        return (double)rf_wgsl_wrap(scalar, setting->bits).i;
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0)
        return *text == 't';
    rf_parsed_float parsed = rf_parse_float(text, text + strlen(text), 64);
    return *parsed.end || !*text ? NAN : rf_float_value(parsed.bits, 64);
}

static wgsl_value *setting_as_value(wgsl_program *program, const wgsl_decl *decl,
                                    const rf_constant_value *setting)
{
    unsigned scalar = decl->type->scalar;
    double number = setting_as_number(setting, scalar);
    bool is_integer = wgsl_is_in(scalar, WGSL_INTS);
    if (!(fabs(number) <= (is_integer ? UINT32_MAX : wgsl_largest_float(scalar))) ||
        (is_integer && (number != trunc(number) || !wgsl_int_fits((int64_t)number, scalar))))
        rf_fail(program->context, RF_BAD_OPTIONS, decl->at,
                "the override '%s' is '%s', and cannot be set to '%s'", decl->name->text,
                rf_wgsl_type_name(program, decl->type),
                setting->value ? setting->value : "those bits");
    wgsl_value *value = wgsl_new_value(program, decl->type);
    value->at[0] = rf_wgsl_cast((wgsl_math){program, decl->at, scalar}, WGSL_ABSTRACT_FLOAT,
                                (wgsl_part){.f = number});
    return value;
}

void rf_wgsl_check_override(wgsl_checker *checker, wgsl_decl *decl)
{
    wgsl_program *program = checker->program;
    if (decl->type->kind != WGSL_SCALAR)
        rf_wgsl_fail(program, decl->at, "the override '%s' must be a scalar, but is '%s'",
                     decl->name->text, rf_wgsl_type_name(program, decl->type));
    rf_wgsl_check_attributes(checker, decl->attributes, WGSL_ON_OVERRIDE, "an override");
    if (decl->attributes &&
        !rf_wgsl_is_new(program, &program->override_ids, 0, decl->attributes->number))
        rf_wgsl_fail(program, decl->attributes->at, "'@id(%u)' appears twice",
                     decl->attributes->number);

    program->has_overrides = true;
    const rf_constant_value *setting = find_override_setting(checker, decl);
    if (setting) {
        decl->initializer = RF_NEW(program->arena, wgsl_expr, 1);
        *decl->initializer = (wgsl_expr){WGSL_LITERAL, .at = decl->at, .type = decl->type,
                                         .value = setting_as_value(program, decl, setting)};
        decl->uses = NULL;
        decl->is_set = true;
    }
    if (decl->initializer &&
        (checker->settings->freeze_constants || (setting && !checker->settings->set_defaults_only)))
        decl->value = decl->initializer->value;
}

void rf_wgsl_missing_override(wgsl_program *program, const wgsl_decl *decl)
{
    rf_fail(program->context, RF_UNSUPPORTED, decl->at,
            "the override '%s' has no default, so it must be given a value (--set %s=VALUE)",
            decl->name->text, decl->name->text);
}

/* Every override that the expression names has a value by now. */
static void refold(wgsl_program *program, wgsl_expr *expr)
{
    if (expr->kind == WGSL_DECLARED && !expr->value)
        expr->value = expr->decl->value;
    for (wgsl_expr *operand = expr->operands; operand && !expr->value; operand = operand->next) {
        refold(program, operand);
        if (expr->kind == WGSL_BINARY && expr->op >= WGSL_AND_AND &&
            operand->value->at[0].i == (expr->op == WGSL_OR_OR))
            expr->value = operand->value;
    }
    if (expr->value)
        return;
    if (expr->kind == WGSL_BINARY || expr->kind == WGSL_INDEX)
        rf_wgsl_check_right_operand(program, expr);
    else if (expr->kind == WGSL_BUILTIN_CALL)
        rf_wgsl_check_known_arguments(program, expr);
    rf_wgsl_fold(program, expr);
}

static void push_unfixed_overrides(wgsl_program *program, const wgsl_expr *expr,
                                   wgsl_decls *pending)
{
    if (expr->value)
        return;
    if (expr->kind == WGSL_DECLARED && !expr->decl->value)
        RF_PUSH(program->arena, *pending, expr->decl);
    for (const wgsl_expr *operand = expr->operands; operand; operand = operand->next)
        push_unfixed_overrides(program, operand, pending);
}

void rf_wgsl_fix_overrides(wgsl_program *program, wgsl_expr *expr)
{
    wgsl_decls pending = {0};
    push_unfixed_overrides(program, expr, &pending);
    while (pending.count) {
        wgsl_decl *decl = RF_LAST(pending);
        uint32_t count = pending.count;
        if (!decl->initializer)
            rf_wgsl_missing_override(program, decl);
        push_unfixed_overrides(program, decl->initializer, &pending);
        if (pending.count > count)
            continue;
        pending.count--;
        refold(program, decl->initializer);
        if (!decl->value)
            rf_wgsl_report(program, RF_WARNING, decl->at,
                           "the override '%s' is fixed at its default, because a size depends on "
                           "it in a way that cannot be specialised",
                           decl->name->text);
        decl->value = decl->initializer->value;
    }
    refold(program, expr);
}
