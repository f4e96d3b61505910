/* What the lexer and the parts of the parser share. */
#ifndef RF_WGSL_PARSER_H
#define RF_WGSL_PARSER_H

#include "wgsl/tree.h"

typedef struct wgsl_token {
    uint32_t kind;
    uint32_t at;
    union {
        wgsl_symbol *symbol; /* Of an identifier, keyword or number. */
        uint32_t last;       /* Until that is found: the place of its last byte. */
    };
} wgsl_token;

typedef RF_ARRAY(wgsl_token) wgsl_tokens;

typedef struct wgsl_binding {
    wgsl_symbol *name;
    wgsl_decl *hidden; /* What it meant before. */
} wgsl_binding;

typedef struct wgsl_parser {
    wgsl_program *program;
    wgsl_token *token;
    rf_arena *arena;
    wgsl_decl *global; /* The declaration being parsed. */
    wgsl_use **last_use;
    RF_ARRAY(wgsl_binding) bindings;
    uint32_t scope, expression_depth, statement_depth;
} wgsl_parser;

/* lexer.c. All the tokens, between two WGSL_END, with template lists told from comparisons. */
wgsl_tokens rf_wgsl_tokenize(wgsl_program *);

typedef struct wgsl_pending_template {
    uint32_t token, depth;
} wgsl_pending_template;

typedef struct wgsl_templates {
    rf_arena *arena;
    rf_words angles; /* The positions of the `<` that have not been followed. */
    RF_ARRAY(wgsl_pending_template) pending;
    uint32_t depth;    /* Of parentheses and brackets, while something is pending. */
    uint32_t followed; /* The tokens so far. */
} wgsl_templates;

/* templates.c. Goes on up to the token at `last`, and changes the kinds of lists' brackets. */
void rf_wgsl_find_templates(wgsl_templates *, wgsl_token *tokens, uint32_t last);

/* symbols.c. Gives the tokens at these positions their symbols and their kinds. */
void rf_wgsl_find_symbols(wgsl_program *, wgsl_token *tokens, rf_words words);

/* characters.c. Each returns where the thing ends. */
const char *rf_wgsl_skip_comment(wgsl_program *, const char *slash);
const char *rf_wgsl_skip_unicode_name(const char *start);
/* At a byte that starts no token in ASCII. It stays at a name, and refuses all else but a blank. */
const char *rf_wgsl_skip_unicode_blank(wgsl_program *, const char *at);

/* literal.c */
const char *rf_wgsl_skip_number(const char *start);
wgsl_value *rf_wgsl_read_number(wgsl_program *, uint32_t at, uint32_t length);

/* "expected WHAT for USE, but found ...". */
_Noreturn void rf_wgsl_expected(wgsl_parser *, const char *what, const char *use);
_Noreturn void rf_wgsl_expected_token(wgsl_parser *, unsigned kind, const char *use);

static inline bool wgsl_take(wgsl_parser *parser, unsigned kind)
{
    if (parser->token->kind != kind)
        return false;
    parser->token++;
    return true;
}

static inline void wgsl_expect(wgsl_parser *parser, unsigned kind, const char *use)
{
    if (!wgsl_take(parser, kind))
        rf_wgsl_expected_token(parser, kind, use);
}

static inline wgsl_symbol *wgsl_expect_name(wgsl_parser *parser, const char *use)
{
    if (parser->token->kind != WGSL_IDENTIFIER)
        rf_wgsl_expected(parser, "a name", use);
    return parser->token++->symbol;
}

/* After an item of a list whose last comma is optional: whether another follows. */
static inline bool wgsl_list_goes_on(wgsl_parser *parser, unsigned close)
{
    return wgsl_take(parser, WGSL_COMMA) && parser->token->kind != close;
}

/* parse_expression.c. `use` names the construct, for messages. */
wgsl_expr *rf_wgsl_parse_expression(wgsl_parser *, const char *use);
wgsl_expr *rf_wgsl_parse_unary(wgsl_parser *, const char *use);
wgsl_expr *rf_wgsl_parse_type(wgsl_parser *, const char *use);
/* At least one expression, up to and with the `close` token. */
wgsl_expr *rf_wgsl_parse_list(wgsl_parser *, unsigned close, const char *use);

/* parse_statement.c */
uint32_t rf_wgsl_open_scope(wgsl_parser *);
void rf_wgsl_close_scope(wgsl_parser *, uint32_t mark);
void rf_wgsl_bind(wgsl_parser *, wgsl_decl *local);
/* A block in the current scope. */
wgsl_stmt *rf_wgsl_parse_body(wgsl_parser *, const char *use);

/* parse_attribute.c */
wgsl_attribute *rf_wgsl_parse_attributes(wgsl_parser *);
void rf_wgsl_parse_directives(wgsl_parser *);

/* parse_declaration.c. A `var`, `let`, `const`, `override` or `const_assert`, less its semicolon.
 */
void rf_wgsl_parse_value(wgsl_parser *, wgsl_decl *);
wgsl_decl *rf_wgsl_new_decl(wgsl_parser *);

#endif
