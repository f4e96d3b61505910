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

static void follow_up_to(wgsl_templates *templates, wgsl_token *tokens, uint32_t end)
{
    for (uint32_t at = templates->followed; templates->pending.count && at < end; at++)
        follow_pending(templates, tokens, tokens + at);
    templates->followed = end;
}

void rf_wgsl_find_templates(wgsl_templates *templates, wgsl_token *tokens, uint32_t last)
{
    RF_EACH(const uint32_t, angle, templates->angles) {
        wgsl_token *token = tokens + *angle;
        follow_up_to(templates, tokens, *angle);
        if (token[-1].kind != WGSL_IDENTIFIER)
            continue;
        if (token[1].kind == WGSL_IDENTIFIER && token[2].kind == WGSL_GREATER) {
            token[0].kind = WGSL_OPEN_TEMPLATE;
            token[2].kind = WGSL_CLOSE_TEMPLATE;
            templates->followed += 3;
        } else {
            RF_PUSH(templates->arena, templates->pending,
                    (wgsl_pending_template){*angle, templates->depth});
        }
    }
    templates->angles.count = 0;
    follow_up_to(templates, tokens, last + 1);
}
