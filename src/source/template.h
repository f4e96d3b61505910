/* The expression printer. */
#ifndef RF_SOURCE_TEMPLATE_H
#define RF_SOURCE_TEMPLATE_H

#include "source/plan.h"

/* operations.c */

/* Prints an operation whose text is in its spelling, as a value of `type`. RF_NONE casts nothing.
 */
void rf_put_spelled(rf_writer *w, rf_ref ref, const rf_spelling *spelling, rf_ref type,
                    rf_context_mask context);
/* The same in its own type, for two of the kinds. */
void rf_put_operator(rf_writer *w, rf_ref ref, const rf_spelling *spelling,
                     rf_context_mask context);
void rf_put_function_of(rf_writer *w, rf_ref ref, const rf_spelling *spelling,
                        rf_context_mask context);
/* Prints a helper's definition. */
void rf_put_definition(rf_writer *w, rf_ref ref, const char *definition, const char *name);
/* The type that the spelling's text has. */
rf_ref rf_spelled_type(rf_module *m, const rf_spelling *spelling, rf_ref result);
/* The type that an operand has when a token prints it, in a template whose text has `type`. */
rf_ref rf_token_type(rf_module *m, char form, rf_ref operand, rf_ref type);
/* Casts between integer types. */
void rf_put_as(rf_writer *w, rf_ref value, rf_ref type, rf_context_mask context);
/* The type in which an integer needs no cast, for where either sign will do. */
rf_ref rf_uncast_type(rf_writer *w, rf_ref value);
void rf_put_negated(rf_writer *w, rf_ref condition, rf_context_mask context);

/* expressions.c */

void rf_put_in(rf_writer *w, rf_ref value, rf_context_mask context);
void rf_put_place(rf_writer *w, rf_ref pointer, rf_context_mask context);
void rf_put_unsplatted(rf_writer *w, rf_ref value, rf_context_mask context);
void rf_put_address(rf_writer *w, rf_ref place, rf_context_mask context);
void rf_put_sampler(rf_writer *w, rf_ref sampled_image);
void rf_put_splat(rf_writer *w, rf_ref type, rf_ref scalar, rf_context_mask context);
/* The computation itself, whether or not the value has a name. */
void rf_put_operation(rf_writer *w, rf_ref ref, rf_context_mask context);
/* `.x`, `.member` or `[i]` for the operands from `first` on. */
void rf_put_path(rf_writer *w, rf_ref ref, rf_ref type, uint32_t first, bool omits_dot);

/* A composite made of its parts: open it, begin each part, and close it. */
void rf_open_composite(rf_writer *w, rf_text *text, rf_ref type);
void rf_begin_part(rf_writer *w, rf_text *text, rf_ref type, uint32_t i);
void rf_close_composite(rf_writer *w, rf_text *text, rf_ref type);

/* literals.c */

void rf_put_specialized(rf_writer *w, rf_ref spec_constant_op, rf_context_mask context);
void rf_put_constant(rf_writer *w, rf_ref constant, rf_context_mask context);

static inline void rf_remember(rf_writer *w, rf_ref ref, rf_word word, rf_context_mask contexts)
{
    w->texts[ref] = (rf_known_text){word.at, word.length, contexts};
}

/* Notes that the value or the variable is now printed as its slot's name. */
static inline void rf_remember_name(rf_writer *w, rf_ref ref)
{
    const rf_step *step = rf_step_of(w->plan, ref);
    rf_remember(w, ref, w->plan->slots.at[step->slot].name,
                step->flags & RF_IS_DATA         ? 1U << RF_POSTFIX
                : step->kind == RF_VARIABLE_STEP ? RF_AS_PLACE
                                                 : 0);
}

static inline bool rf_open_parenthesis(rf_writer *w, rf_precedence precedence,
                                       rf_context_mask context)
{
    bool needed = !(context >> precedence & 1);
    rf_put_char_if(&w->out, '(', needed);
    return needed;
}

static inline void rf_close_parenthesis(rf_writer *w, bool opened)
{
    rf_put_char_if(&w->out, ')', opened);
}

#endif
