/* Tells template lists from comparisons.
 *
 * A `<` after a name may open a template list. It stays pending until a `>` at the same depth of
 * brackets closes it, or until a token that no template list can hold rules it out. */
#include "wgsl/parser.h"

static void rule_out_at_depth(wgsl_templates *templates)
{
    while (templates->pending.count && RF_LAST(templates->pending).depth >= templates->depth)
        templates->pending.count--;
}

static void follow_pending(wgsl_templates *templates, wgsl_token *tokens, wgsl_token *token)
{
    unsigned kind = token->kind;
    if (kind == WGSL_GREATER && RF_LAST(templates->pending).depth == templates->depth) {
        tokens[RF_POP(templates->pending).token].kind = WGSL_OPEN_TEMPLATE;
        token->kind = WGSL_CLOSE_TEMPLATE;
    } else if (kind == WGSL_OPEN_PARENTHESIS || kind == WGSL_OPEN_BRACKET) {
        templates->depth++;
    } else if (kind == WGSL_CLOSE_PARENTHESIS || kind == WGSL_CLOSE_BRACKET) {
        rule_out_at_depth(templates);
        templates->depth -= templates->depth > 0;
    } else if (kind == WGSL_AND_AND || kind == WGSL_OR_OR) {
        rule_out_at_depth(templates);
    } else if (kind == WGSL_SEMICOLON || kind == WGSL_COLON || kind == WGSL_OPEN_BRACE ||
               kind == WGSL_ASSIGN || kind & WGSL_COMPOUND) {
        templates->pending.count = 0;
    }
}

void rf_wgsl_find_templates(wgsl_templates *templates, wgsl_token *tokens, uint32_t last)
{
    tokens[last + 1].kind = WGSL_LESS; /* It ends each search. */
    for (wgsl_token *token = tokens + templates->followed;; token++) {
        for (; templates->pending.count && token->kind != WGSL_LESS; token++)
            follow_pending(templates, tokens, token);
        while (token->kind != WGSL_LESS)
            token++;
        if (token > tokens + last)
            break;
        if (token[-1].kind != WGSL_IDENTIFIER)
            continue;
        if (token[1].kind == WGSL_IDENTIFIER && token[2].kind == WGSL_GREATER) {
            token->kind = WGSL_OPEN_TEMPLATE;
            (token += 2)->kind = WGSL_CLOSE_TEMPLATE;
        } else {
            wgsl_pending_template pending = {(uint32_t)(token - tokens), templates->depth};
            RF_PUSH(templates->arena, templates->pending, pending);
        }
    }
    templates->followed = last + 1;
}
