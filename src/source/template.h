/* Reading the templates that source.h describes, and the precedence of what they print. */
#ifndef RF_SOURCE_TEMPLATE_H
#define RF_SOURCE_TEMPLATE_H

#include "source/plan.h"

/* What an expression is at its top, loosest first. */
typedef enum rf_precedence {
    RF_ASSIGNMENT,
    RF_CHOICE,
    RF_LOGICAL_OR,
    RF_LOGICAL_AND,
    RF_BIT_OR,
    RF_BIT_XOR,
    RF_BIT_AND,
    RF_LESS, /* Apart from the other comparisons, since it can look like a template list. */
    RF_COMPARISON,
    RF_SHIFT,
    RF_SUM,
    RF_PRODUCT,
    RF_NEGATION, /* Apart from the other prefixes, since two minus signs must not touch. */
    RF_PREFIX,
    RF_POSTFIX,
    RF_AS_OPERAND /* The template is just an operand. */
} rf_precedence;

/* A context is the set of precedences that need no parentheses there. */
typedef uint32_t rf_context_mask;
#define RF_FROM(precedence) (0xffffU << (precedence)&0xffffU)
#define RF_ANYWHERE RF_FROM(RF_ASSIGNMENT)

rf_context_mask rf_left_of(rf_precedence operator_);
rf_context_mask rf_right_of(rf_precedence operator_);
rf_context_mask rf_before_comma(const rf_writer *w);

/* The characters that matter to one reader of templates or another. */
enum {
    RF_MARK_END = 1 << 0,
    RF_MARK_TOKEN = 1 << 1, /* The end has it too. */
    RF_MARK_LINE = 1 << 2,
    RF_MARK_SPACE = 1 << 3,
    RF_MARK_OPENS = 1 << 4,
    RF_MARK_CLOSES = 1 << 5,
    RF_MARK_BRANCH = 1 << 6
};

extern const uint8_t rf_template_marks[256];

static inline const char *rf_skip_to_mark(const char *at, uint32_t marks)
{
    while (!(rf_template_marks[(uint8_t)*at] & marks))
        at++;
    return at;
}

typedef struct rf_token {
    char form;     /* The character after `$`, or zero for a plain operand. */
    int32_t index; /* The operand, or -1. */
    const char *end;
} rf_token;

static inline rf_token rf_read_token(const char *dollar)
{
    const char *at = dollar + 1;
    rf_token token = {.index = -1};
    if (*at < '0' || *at > '9')
        token.form = *at++;
    bool takes_operand = token.form != 'T' && token.form != 'N' && token.form != '=';
    for (; takes_operand && *at >= '0' && *at <= '9'; at++)
        token.index = RF_MAX(token.index, 0) * 10 + (*at - '0');
    token.end = at;
    return token;
}

/* What $b or $o stands for. */
static inline rf_ref rf_inner_operand(const rf_module *m, rf_ref chain, char form)
{
    return rf_arg(m, chain, form == 'b' ? 0 : rf_at(m, chain)->count - 1U);
}

/* The template without its `i:` or the like. */
static inline const char *rf_template_body(const char *spelling)
{
    bool typed = ((spelling[0] | 0x20) == 'i' || (spelling[0] | 0x20) == 'u') && spelling[1] == ':';
    return typed ? spelling + 2 : spelling;
}

/* The binary operator at `at`, which follows a space. RF_POSTFIX if there is none. */
rf_precedence rf_operator_at(const char *at);
rf_precedence rf_template_precedence(const char *spelling);

/* The type that the template's text has. */
rf_ref rf_template_type(rf_module *m, const char *spelling, rf_ref result);

/* Prints a template for `ref` as a value of `type`. RF_NONE casts nothing. */
void rf_put_template(rf_writer *w, rf_ref ref, const char *spelling, rf_precedence precedence,
                     rf_ref type, rf_context_mask context);
/* Prints a helper's definition. */
void rf_put_definition(rf_writer *w, rf_ref ref, const char *definition, const char *name);
/* The type that an operand has when a token prints it, in a template whose text has `type`. */
rf_ref rf_token_type(rf_module *m, char form, rf_ref operand, rf_ref type);

/* The expression printer. */
void rf_put_in(rf_writer *w, rf_ref value, rf_context_mask context);
/* Casts between integer types. */
void rf_put_as(rf_writer *w, rf_ref value, rf_ref type, rf_context_mask context);
void rf_put_negated(rf_writer *w, rf_ref condition, rf_context_mask context);
void rf_put_place(rf_writer *w, rf_ref pointer, rf_context_mask context);
void rf_put_unsplatted(rf_writer *w, rf_ref value, rf_context_mask context);
void rf_put_address(rf_writer *w, rf_ref place, rf_context_mask context);
void rf_put_sampler(rf_writer *w, rf_ref sampled_image);
void rf_put_splat(rf_writer *w, rf_ref type, rf_ref scalar, rf_context_mask context);
/* The computation itself, whether or not the value has a name. */
void rf_put_operation(rf_writer *w, rf_ref ref, rf_context_mask context);
/* `.x`, `.member` or `[i]` for the operands from `first` on. */
void rf_put_path(rf_writer *w, rf_ref ref, rf_ref type, uint32_t first);
void rf_put_specialized(rf_writer *w, rf_ref spec_constant_op, rf_context_mask context);
void rf_put_constant(rf_writer *w, rf_ref constant, rf_context_mask context);

/* A composite made of its parts: open it, begin each part, and close it. */
void rf_open_composite(rf_writer *w, rf_text *text, rf_ref type);
void rf_begin_part(rf_writer *w, rf_text *text, rf_ref type, uint32_t i);
void rf_close_composite(rf_writer *w, rf_text *text, rf_ref type);

/* The dialect's template, or else the shared one. Null if the printers know the opcode. */
const char *rf_find_spelling(rf_writer *w, rf_ref ref);
/* The scalar comparison that is true when this one is false, if it reads well; or null. */
const char *rf_opposite_spelling(rf_writer *w, rf_ref comparison);

static inline bool rf_open_parenthesis(rf_writer *w, rf_precedence precedence,
                                       rf_context_mask context)
{
    bool needed = !(context >> precedence & 1);
    if (needed)
        rf_put_char(&w->out, '(');
    return needed;
}

static inline void rf_close_parenthesis(rf_writer *w, bool opened)
{
    if (opened)
        rf_put_char(&w->out, ')');
}

#endif
