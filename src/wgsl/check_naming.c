/* How messages speak of a program's names, and guess at those that are misspelt. */
#include "wgsl/check.h"

const char *rf_wgsl_decl_noun(const wgsl_decl *decl)
{
    static const char nouns[][13] = {"variable", "'let' value", "constant",
                                     "override", "parameter",   "function",
                                     "struct",   "member",      "type alias"};
    return nouns[decl->kind];
}

const char *rf_wgsl_describe(wgsl_program *program, const wgsl_expr *expr)
{
    if (expr->kind == WGSL_DECLARED)
        return rf_string(program->arena, "the %s '%s'", rf_wgsl_decl_noun(expr->decl),
                         expr->decl->name->text);
    return rf_string(program->arena, "a value of type '%s'",
                     rf_wgsl_type_name(program, expr->type));
}

/* Whether one edit, a swap of neighbours included, makes the names equal but for case. */
static bool is_near_name(const char *a, const char *b)
{
    size_t front = 0, a_end = strlen(a), b_end = strlen(b);
    while (a[front] && b[front] && (a[front] | 0x20) == (b[front] | 0x20))
        front++;
    while (a_end > front && b_end > front && (a[a_end - 1] | 0x20) == (b[b_end - 1] | 0x20)) {
        a_end--;
        b_end--;
    }
    bool swapped = a_end == front + 2 && b_end == a_end && a[front] == b[front + 1] &&
                   a[front + 1] == b[front];
    return swapped || (a_end <= front + 1 && b_end <= front + 1);
}

static const char *suggestion(wgsl_program *program, const wgsl_symbol *unknown, const char *found)
{
    return found && unknown->length > 2 ? rf_string(program->arena, "; did you mean '%s'?", found)
                                        : "";
}

static const char *suggest_near_name(wgsl_program *program, const wgsl_symbol *unknown)
{
    const char *found = NULL;
    for (unsigned word = WORD_FIRST_TYPE; word <= WORD_LAST_FUNCTION && !found; word++)
        if (is_near_name(unknown->text, rf_wgsl_word_text(word)))
            found = rf_wgsl_word_text(word);
    for (const wgsl_symbol *symbol = program->symbols;
         symbol < program->symbols + program->symbol_count; symbol++)
        if (symbol->is_declared && symbol != unknown && is_near_name(unknown->text, symbol->text))
            found = symbol->text;
    return suggestion(program, unknown, found);
}

void rf_wgsl_misused_name(wgsl_program *program, const wgsl_expr *name, const char *wanted)
{
    const wgsl_decl *decl = wgsl_declared(name);
    unsigned word = wgsl_predeclared(name);
    if (decl) {
        rf_wgsl_report(program, RF_ERROR, name->at, "expected %s, but found the %s '%s'", wanted,
                       rf_wgsl_decl_noun(decl), decl->name->text);
        rf_wgsl_report(program, RF_NOTE, decl->at, "'%s' is declared here", decl->name->text);
        rf_wgsl_stop(program);
    }
    if (name->kind != WGSL_NAME)
        rf_wgsl_fail(program, name->at, "expected %s, but found an expression", wanted);
    if (word < WORD_FIRST_TYPE || word > WORD_LAST_FUNCTION)
        rf_wgsl_fail(program, name->at, "expected %s, but '%s' is not declared here%s", wanted,
                     name->name->text, suggest_near_name(program, name->name));
    rf_wgsl_fail(program, name->at, "expected %s, but '%s' is %s", wanted, name->name->text,
                 WORD_IS(word, TYPE)     ? "a type"
                 : WORD_IS(word, SPACE)  ? "an address space"
                 : WORD_IS(word, ACCESS) ? "an access mode"
                 : WORD_IS(word, FORMAT) ? "a texel format"
                                         : "a built-in function");
}

void rf_wgsl_no_such_member(wgsl_program *program, const wgsl_type *whole, const wgsl_expr *access)
{
    const char *found = NULL;
    for (uint32_t i = 0; whole->kind == WGSL_STRUCT && i < whole->count && !found; i++)
        if (is_near_name(access->name->text, whole->members[i].name->text))
            found = whole->members[i].name->text;
    rf_wgsl_fail(program, access->at, "'%s' has no member '%s'%s",
                 rf_wgsl_type_name(program, whole), access->name->text,
                 suggestion(program, access->name, found));
}
