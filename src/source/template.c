/* Cuts a template into pieces, and finds its precedence and that around each of its tokens. */
#include "source/plan.h"

/* The binary operator at `at`, which follows a space. RF_POSTFIX if there is none. */
static rf_precedence operator_at(const char *at)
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

typedef struct template_reader {
    const char *start, *at;
    int depth;
    rf_precedence loosest, latest; /* Of the operators outside all brackets, and of any. */
    uint32_t flags;
} template_reader;

enum { PLAIN_MARK, OPENING_MARK, CLOSING_MARK, SPACE_MARK, ENDING_MARK };

static void note_mark(template_reader *r, uint32_t mark)
{
    if (mark != SPACE_MARK) {
        r->depth += mark == OPENING_MARK ? 1 : -1;
        return;
    }
    rf_precedence found = operator_at(r->at + 1);
    if (r->at[1] != '$' || (r->at > r->start && r->at[-1] == ','))
        r->latest = found;
    if (!r->depth)
        r->loosest = RF_MIN(r->loosest, found);
    if (found == RF_LOGICAL_OR || found == RF_LOGICAL_AND || r->at[1] == '?')
        r->flags |= RF_BRANCHES;
}

/* False if the piece is full before a token or the end is reached. */
static bool read_plain_text(template_reader *r, rf_piece *piece)
{
    static const uint8_t marks[256] = {
        ['('] = OPENING_MARK, ['['] = OPENING_MARK, ['{'] = OPENING_MARK, [')'] = CLOSING_MARK,
        [']'] = CLOSING_MARK, ['}'] = CLOSING_MARK, [' '] = SPACE_MARK,   ['$'] = ENDING_MARK,
        ['\n'] = ENDING_MARK, ['\0'] = ENDING_MARK};
    uint32_t length = 0, mark;
    for (; (mark = marks[(uint8_t)*r->at]) != ENDING_MARK && length < sizeof piece->text; r->at++) {
        piece->text[length++] = *r->at;
        if (mark)
            note_mark(r, mark);
    }
    piece->length = (uint8_t)length;
    return mark == ENDING_MARK;
}

static rf_context_mask context_before(const template_reader *r)
{
    char last = r->at == r->start ? '(' : r->at[-1];
    if (last == '(' || last == '[' || last == '{' || last == '\n')
        return RF_ANYWHERE;
    if (last == ' ')
        return rf_right_of(r->latest);
    return last == '-' ? RF_FROM(RF_PREFIX) : RF_FROM(RF_NEGATION);
}

static rf_context_mask context_after(const rf_writer *w, const char *next)
{
    if (*next == '.' || *next == '[' || *next == '-' || *next == '+')
        return RF_FROM(RF_POSTFIX);
    if (*next == ',')
        return w->before_comma;
    return *next == ' ' ? rf_left_of(operator_at(next + 1)) : RF_ANYWHERE;
}

static void read_token(const rf_writer *w, template_reader *r, rf_piece *piece)
{
    rf_context_mask before = context_before(r);
    const char *at = r->at + 1;
    piece->form = (char)(*at < '0' || *at > '9' ? *at++ : '\0');
    if (piece->form == '=') {
        r->flags |= RF_ASSIGNS_ITSELF;
    } else if (piece->form != 'T' && *at >= '0' && *at <= '9') {
        for (piece->operand = 0; *at >= '0' && *at <= '9'; at++)
            piece->operand = (uint16_t)(piece->operand * 10 + (*at - '0'));
    }
    piece->may_be_skipped = r->flags & RF_BRANCHES;
    piece->context = (uint16_t)(before & context_after(w, at));
    r->latest = RF_POSTFIX;
    r->at = at;
}

static const rf_piece *read_pieces(rf_writer *w, template_reader *r)
{
    rf_plan *p = w->plan;
    for (uint32_t first = p->pieces.count;;) {
        RF_PUSH(w->arena, p->pieces, (rf_piece){.form = RF_NO_TOKEN, .operand = RF_NO_OPERAND});
        rf_piece *piece = &RF_LAST(p->pieces);
        if (!read_plain_text(r, piece))
            continue;
        if (*r->at == '$') {
            read_token(w, r, piece);
        } else if (*r->at++) {
            piece->form = RF_LINE_TOKEN;
        } else {
            piece->form = RF_LAST_TOKEN;
            return p->pieces.at + first;
        }
    }
}

static const rf_spelling *cut_template(rf_writer *w, const char *text)
{
    bool has_sign = ((text[0] | 0x20) == 'i' || (text[0] | 0x20) == 'u') && text[1] == ':';
    template_reader r = {has_sign ? text + 2 : text, .loosest = RF_POSTFIX, RF_POSTFIX};
    r.at = r.start;
    if ((*r.at < '0' && *r.at != '$') || *r.at == '~')
        r.loosest = *r.at == '-' ? RF_NEGATION : RF_PREFIX;
    const rf_piece *pieces = read_pieces(w, &r);
    if (pieces->operand != RF_NO_OPERAND && !pieces->length && !pieces[1].length &&
        pieces[1].form == RF_LAST_TOKEN)
        r.loosest = RF_AS_OPERAND;
    if (*text == '{' && !(r.flags & RF_ASSIGNS_ITSELF))
        r.flags |= RF_ONLY_INITIALIZES;
    rf_spelling *spelling = RF_NEW_RAW(w->arena, rf_spelling, 1);
    *spelling = (rf_spelling){RF_TEMPLATE_STEP,        (uint8_t)r.loosest,
                              (uint8_t)r.flags,        .sign = (char)(has_sign ? *text : '\0'),
                              .forms = {pieces->form}, .text = text,
                              .pieces = pieces};
    return spelling;
}

const rf_spelling *rf_read_template(rf_writer *w, const char *text)
{
    rf_plan *p = w->plan;
    const rf_spelling **recent =
        &p->recent[rf_hash_word(0, (uint32_t)(uintptr_t)text) % RF_COUNT(p->recent)];
    if (!*recent || (*recent)->text != text)
        *recent = cut_template(w, text);
    return *recent;
}
