/* The checker gives each expression its type, and its value where that is known, and refuses what
 * WGSL makes a shader-creation error. It sees each declaration after those that it uses. */
#ifndef RF_WGSL_CHECK_H
#define RF_WGSL_CHECK_H

#include "wgsl/fold.h"

typedef struct wgsl_loop_context {
    struct wgsl_loop_context *outer;
    const wgsl_stmt *loop;
    uint32_t first_continue; /* Its place, or zero. */
    bool in_continuing;
} wgsl_loop_context;

/* The severities of WORD_off to WORD_error. */
enum { WGSL_OFF, WGSL_INFO, WGSL_WARNING, WGSL_ERROR };

typedef struct wgsl_severities {
    uint8_t of[WGSL_FOR_BARRIER + 1];
} wgsl_severities;

typedef struct wgsl_checker {
    wgsl_program *program;
    const rf_optimizer_options *settings; /* For the values of overrides. */
    wgsl_decl *function;                  /* Null at module scope. */
    wgsl_loop_context *loop;
    const wgsl_stmt *breakable; /* The innermost loop or switch. */
    uint32_t continuing_blocks; /* Around here. */
    uint32_t branches;          /* Around here, and one more for each `return` so far. */
    wgsl_severities severities;
} wgsl_checker;

void rf_wgsl_check(wgsl_program *, const rf_optimizer_options *);

/* check_expression.c */
/* The result may be a reference, or a call with no type. */
void rf_wgsl_check_expr(wgsl_checker *, wgsl_expr *);
/* Also reads a reference. Returns the type. */
const wgsl_type *rf_wgsl_check_value(wgsl_checker *, wgsl_expr *);
void rf_wgsl_read(wgsl_checker *, const wgsl_expr *);
/* Checks each as a value, and gives the expression the latest of their stages. */
void rf_wgsl_check_operands(wgsl_checker *, wgsl_expr *);
/* False if the expression does not convert by itself. */
bool rf_wgsl_convert_expr(wgsl_program *, wgsl_expr *, const wgsl_type *);
void rf_wgsl_change_scalar(wgsl_program *, wgsl_expr *, unsigned scalar);
const wgsl_type *rf_wgsl_materialize(wgsl_program *, wgsl_expr *);
void rf_wgsl_require_stage(wgsl_program *, const wgsl_expr *, wgsl_stage latest, const char *what);
/* An i32 or u32 whose stage is at most `latest`. */
void rf_wgsl_check_integer(wgsl_checker *, wgsl_expr *, wgsl_stage latest, const char *what);
void rf_wgsl_note_access(wgsl_checker *, wgsl_decl *root, unsigned accesses);

static inline void wgsl_convert_scalar(wgsl_program *program, wgsl_expr *expr, unsigned scalar)
{
    if (expr->type->scalar != scalar)
        rf_wgsl_change_scalar(program, expr, scalar);
}

/* What the program declares under a name, if anything. */
static inline wgsl_decl *wgsl_declared(const wgsl_expr *name)
{
    return name->kind == WGSL_DECLARED ? name->decl
           : name->kind == WGSL_NAME   ? name->name->global
                                       : NULL;
}

/* The word that a name stands for, unless the program hides it. */
static inline unsigned wgsl_predeclared(const wgsl_expr *name)
{
    return name->kind == WGSL_NAME && !name->name->global ? name->name->word : WORD_NONE;
}

/* check_naming.c */
const char *rf_wgsl_decl_noun(const wgsl_decl *);
/* "the variable 'x'", "a value of type 'f32'" */
const char *rf_wgsl_describe(wgsl_program *, const wgsl_expr *);
/* For a name that is not the kind of thing that is `wanted`. */
_Noreturn void rf_wgsl_misused_name(wgsl_program *, const wgsl_expr *name, const char *wanted);
_Noreturn void rf_wgsl_no_such_member(wgsl_program *, const wgsl_type *whole,
                                      const wgsl_expr *access);

/* check_operator.c */
void rf_wgsl_check_unary(wgsl_checker *, wgsl_expr *);
void rf_wgsl_check_binary(wgsl_checker *, wgsl_expr *);
/* The same, where the operands have been checked. */
void rf_wgsl_resolve_binary(wgsl_program *, wgsl_expr *);

/* check_constructor.c */
void rf_wgsl_check_constructor(wgsl_checker *, wgsl_expr *call);

/* check_call.c */
void rf_wgsl_check_call(wgsl_checker *, wgsl_expr *);
/* Notes that only a set of stages, from WORD_vertex, may run the function. */
enum { WGSL_IN_VERTEX = 1, WGSL_IN_FRAGMENT = 2, WGSL_IN_COMPUTE = 4 };
void rf_wgsl_limit_stages(wgsl_checker *, unsigned stages, const char *what, uint32_t at);

/* check_view.c */
void rf_wgsl_check_view(wgsl_checker *, wgsl_expr *call, const wgsl_type *viewed);
/* Whether a pointer to a buffer may stand for a pointer to a smaller or an unsized one. */
bool rf_wgsl_buffer_narrows(const wgsl_type *from, const wgsl_type *to);
void rf_wgsl_require_view_size(wgsl_program *, wgsl_decl *root, uint32_t bytes, uint32_t at);

/* check_type.c */
const wgsl_type *rf_wgsl_check_type(wgsl_checker *, wgsl_expr *);
const wgsl_type *rf_wgsl_checked_array(wgsl_program *, const wgsl_type *element, uint32_t count,
                                       wgsl_expr *override_count, uint32_t at);
void rf_wgsl_check_struct(wgsl_checker *, wgsl_decl *);
unsigned rf_wgsl_check_space(wgsl_program *, const wgsl_expr *);
/* The access of a variable or pointer, from its template argument, which may be null. */
unsigned rf_wgsl_check_access(wgsl_program *, unsigned space, const wgsl_expr *);
void rf_wgsl_check_storable(wgsl_program *, const wgsl_type *, unsigned space, unsigned access,
                            uint32_t at);

/* check_attribute.c */
typedef enum wgsl_attribute_place {
    WGSL_ON_NOTHING,
    WGSL_ON_STATEMENT,
    WGSL_ON_FUNCTION,
    WGSL_ON_RESOURCE,
    WGSL_ON_OVERRIDE,
    WGSL_ON_MEMBER,
    WGSL_ON_INTERFACE,
} wgsl_attribute_place;

/* Evaluates the arguments, and refuses an attribute that has no place on `what`. */
void rf_wgsl_check_attributes(wgsl_checker *, wgsl_attribute *, wgsl_attribute_place,
                              const char *what);
void rf_wgsl_apply_filters(wgsl_checker *, const wgsl_attribute *);
/* Adds a pair of numbers to a set. False if it was there. */
bool rf_wgsl_is_new(wgsl_program *, rf_table *set, uint32_t first, uint32_t second);

/* check_interface.c */
void rf_wgsl_check_io_attributes(wgsl_program *, const wgsl_attribute *, const wgsl_type *);
void rf_wgsl_check_io_struct(wgsl_program *, const wgsl_type *);
void rf_wgsl_check_entry_signature(wgsl_checker *, wgsl_decl *);
/* What the entry point and all that it calls do and use. */
void rf_wgsl_check_entry_uses(wgsl_program *, wgsl_decl *entry);

/* check_statement.c. Returns the behaviours. */
unsigned rf_wgsl_check_statement(wgsl_checker *, wgsl_stmt *);
void rf_wgsl_check_use_in_continuing(wgsl_checker *, const wgsl_expr *local);

/* check_declaration.c. A variable, value or assertion. */
void rf_wgsl_check_value_decl(wgsl_checker *, wgsl_decl *);

/* overrides.c */
void rf_wgsl_check_override(wgsl_checker *, wgsl_decl *);
/* Fixes the overrides in an override-expression at their defaults, so that it has a value. */
void rf_wgsl_fix_overrides(wgsl_program *, wgsl_expr *);
_Noreturn void rf_wgsl_missing_override(wgsl_program *, const wgsl_decl *);

/* uniformity.c */
void rf_wgsl_check_uniformity(wgsl_program *);

/* One for each severity of each scope: subgroups have their own. */
static inline unsigned wgsl_analysis_bit(wgsl_need need, unsigned severity)
{
    return severity == WGSL_OFF ? 0 : 1U << (4 * (need == WGSL_FOR_SUBGROUP) + severity);
}

#endif
