/* Declarations, and the program as a whole. */
#include "wgsl/parser.h"

enum { ZEROS_AFTER_TEXT = 80 }; /* The lexer reads ahead without asking where the end is. */

wgsl_decl *rf_wgsl_new_decl(wgsl_parser *parser)
{
    static const wgsl_decl blank;
    wgsl_decl *decl = RF_NEW_RAW(parser->program->arena, wgsl_decl, 1);
    *decl = blank;
    decl->index = parser->program->decl_count++;
    decl->start = decl->at = parser->token->at;
    return decl;
}

static void parse_decl_name(wgsl_parser *parser, wgsl_decl *decl, wgsl_decl_kind kind,
                            const char *use)
{
    decl->kind = (uint8_t)kind;
    decl->at = parser->token->at;
    decl->name = wgsl_expect_name(parser, use);
    decl->name->is_declared |= kind == WGSL_PARAMETER;
}

/* 'const_assert' expression
 * ('var' ('<' list '>')? | 'let' | 'const' | 'override') name (':' type)? ('=' expression)? */
void rf_wgsl_parse_value(wgsl_parser *parser, wgsl_decl *decl)
{
    const char *use = "the declaration";
    unsigned keyword = parser->token++->kind;
    if (keyword == WORD_const_assert) {
        decl->kind = WGSL_ASSERTION;
        decl->initializer = rf_wgsl_parse_expression(parser, "the assertion");
        return;
    }
    if (keyword == WORD_var && wgsl_take(parser, WGSL_OPEN_TEMPLATE))
        decl->templates = rf_wgsl_parse_list(parser, WGSL_CLOSE_TEMPLATE, "the address space");
    wgsl_decl_kind kind = keyword == WORD_let     ? WGSL_LET
                          : keyword == WORD_var   ? WGSL_VAR
                          : keyword == WORD_const ? WGSL_CONST
                                                  : WGSL_OVERRIDE;
    parse_decl_name(parser, decl, kind, use);
    if (wgsl_take(parser, WGSL_COLON))
        decl->declared_type = rf_wgsl_parse_type(parser, use);
    if (wgsl_take(parser, WGSL_ASSIGN))
        decl->initializer = rf_wgsl_parse_expression(parser, "the initializer");
    else if (kind == WGSL_LET || kind == WGSL_CONST)
        rf_wgsl_expected_token(parser, WGSL_ASSIGN, use);
}

/* (attribute* name ':' type (',' ...)* ','?)? close: parameters or members. */
static void parse_parts(wgsl_parser *parser, wgsl_decl *owner, wgsl_decl_kind kind, unsigned close)
{
    bool are_members = kind == WGSL_MEMBER_DECL;
    const char *use = are_members ? "the member" : "the parameter";
    uint32_t most = are_members ? WGSL_MAX_MEMBERS : WGSL_MAX_PARAMETERS;
    for (wgsl_decl **last = &owner->parts; parser->token->kind != close; last = &(*last)->next) {
        wgsl_decl *part = *last = rf_wgsl_new_decl(parser);
        if (++owner->count > most)
            rf_wgsl_past_limit(parser->program, part->at,
                               are_members ? "the number of members" : "the number of parameters",
                               most);
        part->attributes = rf_wgsl_parse_attributes(parser);
        parse_decl_name(parser, part, kind, use);
        wgsl_expect(parser, WGSL_COLON, use);
        part->declared_type = rf_wgsl_parse_type(parser, use);
        if (!wgsl_take(parser, WGSL_COMMA))
            break;
    }
    if (!wgsl_take(parser, close))
        rf_wgsl_expected(parser, are_members ? "',' or '}'" : "',' or ')'", use);
}

/* name '(' parameters ')' ('->' attribute* type)? block */
static void parse_function(wgsl_parser *parser, wgsl_decl *decl)
{
    const char *use = "the function";
    wgsl_function *function = decl->function = RF_NEW(parser->program->arena, wgsl_function, 1);
    parse_decl_name(parser, decl, WGSL_FUNCTION, use);
    wgsl_expect(parser, WGSL_OPEN_PARENTHESIS, use);
    parse_parts(parser, decl, WGSL_PARAMETER, WGSL_CLOSE_PARENTHESIS);
    if (wgsl_take(parser, WGSL_ARROW)) {
        function->result_attributes = rf_wgsl_parse_attributes(parser);
        decl->declared_type = rf_wgsl_parse_type(parser, "the result");
    }
    uint32_t scope = rf_wgsl_open_scope(parser);
    for (wgsl_decl *parameter = decl->parts; parameter; parameter = parameter->next)
        rf_wgsl_bind(parser, parameter);
    function->body = rf_wgsl_parse_body(parser, "the function's body");
    function->end = parser->token[-1].at;
    rf_wgsl_close_scope(parser, scope);
}

static void parse_global(wgsl_parser *parser, wgsl_decl *decl)
{
    unsigned keyword = parser->token->kind;
    if (wgsl_take(parser, WORD_fn)) {
        parse_function(parser, decl);
        return;
    }
    if (wgsl_take(parser, WORD_struct)) {
        parse_decl_name(parser, decl, WGSL_STRUCT_DECL, "the struct");
        wgsl_expect(parser, WGSL_OPEN_BRACE, "the struct");
        parse_parts(parser, decl, WGSL_MEMBER_DECL, WGSL_CLOSE_BRACE);
        return;
    }
    if (wgsl_take(parser, WORD_alias)) {
        parse_decl_name(parser, decl, WGSL_ALIAS, "the alias");
        wgsl_expect(parser, WGSL_ASSIGN, "the alias");
        decl->declared_type = rf_wgsl_parse_type(parser, "the alias");
    } else if (keyword == WORD_var || keyword == WORD_const || keyword == WORD_override ||
               keyword == WORD_const_assert) {
        rf_wgsl_parse_value(parser, decl);
    } else if (keyword == WORD_let) {
        rf_wgsl_fail(parser->program, decl->start,
                     "'let' is not allowed at module scope; use 'const'");
    } else if (keyword == WORD_enable || keyword == WORD_requires || keyword == WORD_diagnostic) {
        rf_wgsl_fail(parser->program, decl->start, "directives must come before all declarations");
    } else {
        rf_wgsl_expected(parser, "a declaration", "the module");
    }
    wgsl_expect(parser, WGSL_SEMICOLON, "the end of the declaration");
}

static void declare_global(wgsl_program *program, wgsl_decl *decl)
{
    decl->is_global = true;
    RF_PUSH(program->arena, program->globals, decl);
    if (decl->name && decl->name->global)
        rf_wgsl_redeclared(program, decl->name, decl->at, decl->name->global->at);
    if (decl->name)
        decl->name->global = decl;
}

void rf_wgsl_parse(wgsl_program *program, const char *text, size_t size)
{
    char *padded = RF_NEW_RAW(program->arena, char, size + ZEROS_AFTER_TEXT);
    memcpy(padded, text, size);
    memset(padded + size, 0, ZEROS_AFTER_TEXT);
    program->text = padded;
    program->size = (uint32_t)size;

    wgsl_tokens tokens = rf_wgsl_tokenize(program);
    wgsl_parser parser = {program, tokens.at + 1, program->arena};
    RF_RESERVE(program->arena, parser.bindings, 64);
    RF_RESERVE(program->arena, program->globals, 32);
    rf_wgsl_parse_directives(&parser);
    while (parser.token->kind != WGSL_END) {
        if (wgsl_take(&parser, WGSL_SEMICOLON))
            continue;
        wgsl_decl *decl = parser.global = rf_wgsl_new_decl(&parser);
        parser.last_use = &decl->uses;
        decl->attributes = rf_wgsl_parse_attributes(&parser);
        decl->start = decl->at = parser.token->at;
        parse_global(&parser, decl);
        declare_global(program, decl);
    }
}
