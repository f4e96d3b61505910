/* Expands templates. Parentheses follow WGSL's rules, which are stricter than C's just where C's
 * surprise a reader: `(a & b) | c`, `(a + b) << c`, `(a && b) || c`. */
#include "source/template.h"

#define COMPARABLE (RF_FROM(RF_SUM))
#define LOGICAL (RF_FROM(RF_LESS))

rf_context_mask rf_right_of(rf_precedence operator_)
{
    static const uint16_t contexts[] = {
        [RF_ASSIGNMENT] = RF_ANYWHERE,       [RF_CHOICE] = RF_FROM(RF_LOGICAL_OR),
        [RF_LOGICAL_OR] = LOGICAL,           [RF_LOGICAL_AND] = LOGICAL,
        [RF_BIT_OR] = RF_FROM(RF_NEGATION),  [RF_BIT_XOR] = RF_FROM(RF_NEGATION),
        [RF_BIT_AND] = RF_FROM(RF_NEGATION), [RF_LESS] = COMPARABLE,
        [RF_COMPARISON] = COMPARABLE,        [RF_SHIFT] = RF_FROM(RF_NEGATION),
        [RF_SUM] = RF_FROM(RF_PRODUCT),      [RF_PRODUCT] = RF_FROM(RF_NEGATION),
        [RF_NEGATION] = RF_FROM(RF_PREFIX),  [RF_PREFIX] = RF_FROM(RF_NEGATION),
        [RF_POSTFIX] = RF_ANYWHERE,          [RF_AS_OPERAND] = RF_ANYWHERE};
    return contexts[operator_];
}

rf_context_mask rf_left_of(rf_precedence operator_)
{
    const uint32_t unchained =
        1U << RF_CHOICE | 1U << RF_LESS | 1U << RF_COMPARISON | 1U << RF_SHIFT;
    return rf_right_of(operator_) | (1U << operator_ & ~unchained);
}

rf_context_mask rf_before_comma(const rf_writer *w)
{
    const uint32_t may_end_in_less = 1U << RF_LESS | 1U << RF_LOGICAL_AND | 1U << RF_LOGICAL_OR;
    return rf_has_syntax(w, RF_WGSL_SYNTAX) ? RF_ANYWHERE & ~may_end_in_less : RF_ANYWHERE;
}

rf_precedence rf_operator_at(const char *at)
{
    static const uint8_t single[128] = {
        ['*'] = RF_PRODUCT + 1,    ['/'] = RF_PRODUCT + 1, ['%'] = RF_PRODUCT + 1,
        ['+'] = RF_SUM + 1,        ['-'] = RF_SUM + 1,     ['<'] = RF_LESS + 1,
        ['>'] = RF_COMPARISON + 1, ['&'] = RF_BIT_AND + 1, ['^'] = RF_BIT_XOR + 1,
        ['|'] = RF_BIT_OR + 1,     ['?'] = RF_CHOICE + 1,  [':'] = RF_CHOICE + 1,
        ['='] = RF_ASSIGNMENT + 1, ['!'] = RF_POSTFIX + 1};
    uint32_t alone = single[at[0] & 127];
    if (!alone || !at[1])
        return RF_POSTFIX;
    if (at[1] == ' ')
        return (rf_precedence)(alone - 1);
    if (at[2] != ' ')
        return RF_POSTFIX;
    if (at[1] == '=')
        return strchr("<>=!", at[0]) ? RF_COMPARISON : RF_ASSIGNMENT;
    if (at[1] != at[0])
        return RF_POSTFIX;
    return at[0] == '&' ? RF_LOGICAL_AND : at[0] == '|' ? RF_LOGICAL_OR : RF_SHIFT;
}

const uint8_t rf_template_marks[256] = {['\0'] = RF_MARK_END | RF_MARK_TOKEN,
                                        ['$'] = RF_MARK_TOKEN,
                                        ['\n'] = RF_MARK_LINE,
                                        [' '] = RF_MARK_SPACE,
                                        ['('] = RF_MARK_OPENS,
                                        ['['] = RF_MARK_OPENS,
                                        ['{'] = RF_MARK_OPENS,
                                        [')'] = RF_MARK_CLOSES,
                                        [']'] = RF_MARK_CLOSES,
                                        ['}'] = RF_MARK_CLOSES,
                                        ['?'] = RF_MARK_BRANCH,
                                        ['&'] = RF_MARK_BRANCH,
                                        ['|'] = RF_MARK_BRANCH};

rf_precedence rf_template_precedence(const char *spelling)
{
    const char *at = rf_template_body(spelling);
    rf_precedence loosest = RF_POSTFIX;
    if (*at == '$') {
        rf_token first = rf_read_token(at);
        at = first.end;
        if (first.index >= 0 && !*at)
            return RF_AS_OPERAND;
    } else if (*at < '0' || *at == '~') {
        loosest = *at == '-' ? RF_NEGATION : RF_PREFIX;
    }
    for (int depth = 0;; at++) {
        at = rf_skip_to_mark(at, RF_MARK_END | RF_MARK_SPACE | RF_MARK_OPENS | RF_MARK_CLOSES);
        if (!*at)
            return loosest;
        if (*at != ' ') {
            depth += rf_template_marks[(uint8_t)*at] & RF_MARK_OPENS ? 1 : -1;
        } else if (!depth) {
            rf_precedence found = rf_operator_at(at + 1);
            loosest = RF_MIN(loosest, found);
        }
    }
}

static rf_ref integer_like(rf_module *m, rf_ref type, uint32_t width, bool is_signed)
{
    if (rf_width(m, type) == width && rf_is_int(m, type) && rf_is_signed(m, type) == is_signed)
        return type;
    return rf_shaped_like(m, rf_int_type(m, width, is_signed), type);
}

/* For the letters i, u, I and U. */
static rf_ref lettered_type(rf_module *m, char letter, rf_ref type)
{
    return integer_like(m, type, letter < 'a' ? 32 : rf_width(m, type), (letter | 0x20) == 'i');
}

rf_ref rf_template_type(rf_module *m, const char *spelling, rf_ref result)
{
    return rf_template_body(spelling) == spelling ? result : lettered_type(m, *spelling, result);
}

rf_ref rf_token_type(rf_module *m, char form, rf_ref operand, rf_ref type)
{
    rf_ref own = rf_type_of(m, operand);
    if (!form || !rf_is_int(m, own))
        return own;
    if (form == 'r')
        return own == type ? own : integer_like(m, own, rf_width(m, own), rf_is_signed(m, type));
    return (form | 0x20) == 'i' || (form | 0x20) == 'u' ? lettered_type(m, form, own) : own;
}

static rf_context_mask context_before(const char *start, const char *dollar)
{
    if (dollar == start)
        return RF_ANYWHERE;
    char last = dollar[-1];
    if (last == '(' || last == '[' || last == '{' || last == '\n')
        return RF_ANYWHERE;
    if (last != ' ')
        return last == '-' ? RF_FROM(RF_PREFIX) : RF_FROM(RF_NEGATION);
    const char *word = dollar - 1;
    while (word > start && word[-1] != ' ')
        word--;
    return rf_right_of(rf_operator_at(word));
}

static rf_context_mask context_after(const rf_writer *w, const char *next)
{
    if (*next == '.' || *next == '[' || *next == '-' || *next == '+')
        return RF_FROM(RF_POSTFIX);
    if (*next == ',')
        return rf_before_comma(w);
    return *next == ' ' ? rf_left_of(rf_operator_at(next + 1)) : RF_ANYWHERE;
}

typedef struct expansion {
    rf_writer *w;
    rf_ref ref, type;
    const rf_inst *inst;
    const rf_ref *operands;
    const char *name; /* For $N. */
} expansion;

static void put_token_operand(const expansion *e, rf_token token, rf_context_mask context)
{
    rf_writer *w = e->w;
    rf_ref operand = e->operands[token.index];
    if (rf_is_literal(e->inst, (uint32_t)token.index))
        rf_put_unsigned(&w->out, (uint32_t)operand);
    else if (token.form == 'p')
        rf_put_place(w, operand, context);
    else if (token.form == 't')
        rf_put_type(w, rf_type_of(w->m, operand));
    else if (token.form == 'n')
        rf_put_negated(w, operand, context);
    else if (token.form == 's')
        rf_put_unsplatted(w, operand, context);
    else if (token.form == 'b' || token.form == 'o')
        rf_put_in(w, rf_inner_operand(w->m, operand, token.form), context);
    else if (token.form == 'q')
        rf_put_sampler(w, operand);
    else if (token.form == 'v' && rf_components(w->m, e->type) > 1 &&
             rf_is_scalar(w->m, rf_type_of(w->m, operand)))
        rf_put_splat(w, rf_shaped_like(w->m, rf_type_of(w->m, operand), e->type), operand, context);
    else
        rf_put_as(w, operand, rf_token_type(w->m, token.form, operand, e->type), context);
}

static void put_token(const expansion *e, rf_token token, rf_context_mask context)
{
    rf_writer *w = e->w;
    if (token.index >= 0) {
        put_token_operand(e, token, context);
    } else if (token.form == 'T') {
        rf_put_type(w, e->type);
    } else if (token.form == 'Z') {
        rf_put_in(w, rf_null(w->m, e->type), context);
    } else if (token.form == 'N') {
        rf_put(&w->out, e->name);
    } else if (token.form == '=') {
        rf_put_in(w, e->ref, context);
    } else {
        for (uint32_t i = 0; i < e->inst->count; i++) {
            rf_put(&w->out, i ? ", " : "");
            put_token_operand(e, (rf_token){.index = (int32_t)i}, rf_before_comma(w));
        }
    }
}

static void expand(const expansion *e, const char *start, rf_context_mask whole)
{
    rf_writer *w = e->w;
    for (const char *at = start; *at;) {
        const char *plain = at;
        at = rf_skip_to_mark(at, RF_MARK_TOKEN | RF_MARK_LINE);
        if (at > plain)
            rf_put_bytes(&w->out, plain, (size_t)(at - plain));
        if (*at == '\n') {
            rf_put_char(&w->out, *at++);
            rf_put_indent(w);
        } else if (*at) {
            rf_token token = rf_read_token(at);
            put_token(e, token, whole & context_before(start, at) & context_after(w, token.end));
            at = token.end;
        }
    }
}

void rf_put_template(rf_writer *w, rf_ref ref, const char *spelling, rf_precedence precedence,
                     rf_ref type, rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, ref);
    expansion e = {w, ref, rf_template_type(w->m, spelling, inst->type), inst, rf_args(inst)};
    rf_ref choice[3];
    if (inst->op == IrResult) {
        rf_choice_operands(w->m, ref, choice);
        e.operands = choice;
    }
    bool opened = type && type != e.type;
    if (opened) {
        rf_put_type(w, type);
        rf_put_char(&w->out, '(');
    } else if (precedence != RF_AS_OPERAND) {
        opened = rf_open_parenthesis(w, precedence, context);
    }
    bool inherits = precedence == RF_AS_OPERAND && !opened;
    expand(&e, rf_template_body(spelling), inherits ? context : RF_ANYWHERE);
    rf_close_parenthesis(w, opened);
}

void rf_put_definition(rf_writer *w, rf_ref ref, const char *definition, const char *name)
{
    const rf_inst *inst = rf_at(w->m, ref);
    expand(&(expansion){w, ref, inst->type, inst, rf_args(inst), name}, definition, RF_ANYWHERE);
}
