/* Builds one function's body. Only one body of a module is built at a time.
 *
 * The builder folds, and reuses equal values, as it goes: what an emit returns may be a constant
 * or an older value. It also has variables, which cost no instructions. It turns them into results
 * and parameters where paths meet:
 *
 *     rf_variable x = rf_new_variable(b, RF_F32, "x");
 *     rf_set(b, x, one);
 *     rf_begin_if(b, condition, 0);
 *     rf_set(b, x, two);
 *     rf_end(b);
 *     rf_store(b, pointer, rf_get(b, x));
 *
 * Code may be emitted where it cannot be reached, after an exit or under a constant condition.
 * It is dropped, and its values are undefined. */
#ifndef RF_IR_BUILDER_H
#define RF_IR_BUILDER_H

#include "ir/constants.h"
#include "ir/ops.h"

typedef uint32_t rf_variable;
typedef RF_ARRAY(rf_variable) rf_variables;
typedef uint32_t rf_target; /* An open construct. */

enum { RF_MEMORY_CLASSES = 34 };

typedef struct rf_builder {
    rf_module *m;
    bool folds;     /* Otherwise each emit makes exactly its instruction. */
    bool reachable; /* Read-only. */
    uint16_t flags; /* Given to what is emitted, as is the place. */
    int32_t place;
    /* Optional. Asked where paths meet, so that a dead variable gets no result. */
    bool (*is_needed)(void *user, rf_variable variable);
    void *user;

    /* The rest is private. */
    rf_arena *arena;
    rf_ref function;
    rf_body body;
    bool terminated;
    RF_ARRAY(struct rf_open_construct) open;
    RF_ARRAY(struct rf_variable_state) variables;
    RF_ARRAY(struct rf_assignment) undo;
    RF_ARRAY(struct rf_fact) facts;
    uint32_t *buckets, bucket_mask, stamp, region, fold_depth, open_continuings;
    rf_ref lanes_changed, written[RF_MEMORY_CLASSES + 1], read[RF_MEMORY_CLASSES + 1];
} rf_builder;

/* The builder works in the scratch arena, which must not be rewound past it while it is open. The
 * function keeps its old body, if it has one, until the end. */
void rf_begin_function(rf_builder *b, rf_module *m, rf_ref function, bool folds);
/* Before anything else. */
rf_ref rf_add_parameter(rf_builder *b, rf_ref type, const char *name);
/* A reachable end returns, or is OpUnreachable in a function with a value. */
void rf_end_function(rf_builder *b);

/* Instructions. Terminators such as OpReturn and OpKill are emitted like any other. */

rf_ref rf_emit(rf_builder *b, uint32_t op, rf_ref type, const rf_ref *args, uint32_t count);
#define RF_EMIT(b, op, type, ...) rf_emit(b, op, type, RF_ARGS(__VA_ARGS__))
/* With the instruction's own name, decorations, flags and place. */
rf_ref rf_emit_inst(rf_builder *b, const rf_inst *inst);
/* The same with no copy: fill in the whole draft, adding nothing to the module meanwhile. */
static inline rf_inst *rf_draft(rf_builder *b)
{
    if (b->m->end == b->m->ceiling)
        rf_grow_code(b->m);
    return &b->m->insts[b->m->end];
}
rf_ref rf_emit_draft(rf_builder *b, rf_inst *draft);
/* Names a value that is code and has no name yet. Returns the value. */
rf_ref rf_suggest_name(rf_builder *b, rf_ref value, const char *name);
/* For a value that is stored in an OpVariable, which may then go. */
void rf_name_after_variable(rf_builder *b, rf_ref value, rf_ref variable);
/* The value that takes an instruction's place, with that one's name and NonUniform. */
rf_ref rf_restate(rf_builder *b, rf_ref value, const rf_inst *replaced);

/* Shorthands that work out the type. */
rf_ref rf_unary(rf_builder *b, uint32_t op, rf_ref x);               /* Of x's type. */
rf_ref rf_binary_op(rf_builder *b, uint32_t op, rf_ref x, rf_ref y); /* Of x's type. */
rf_ref rf_compare(rf_builder *b, uint32_t op, rf_ref x, rf_ref y);
rf_ref rf_not(rf_builder *b, rf_ref x);
rf_ref rf_select(rf_builder *b, rf_ref condition, rf_ref if_true, rf_ref if_false);
rf_ref rf_bitcast(rf_builder *b, rf_ref type, rf_ref x); /* Nothing if it has the type already. */
rf_ref rf_extract(rf_builder *b, rf_ref composite, uint32_t i);
rf_ref rf_splat(rf_builder *b, rf_ref scalar, uint32_t count);
rf_ref rf_local(rf_builder *b, rf_ref pointee, rf_ref initializer, const char *name);
rf_ref rf_chain(rf_builder *b, rf_ref base, const rf_ref *indices, uint32_t count);
rf_ref rf_load(rf_builder *b, rf_ref pointer);
void rf_store(rf_builder *b, rf_ref pointer, rf_ref value);

/* RF_TRUE or RF_FALSE if the branches taken to get here decide the condition; else itself. */
rf_ref rf_known(rf_builder *b, rf_ref condition);

/* Variables. One may hold values of different types in turn, but those that meet must agree. */

/* It lasts for the whole function, and starts undefined. Variables count up from zero. Results
 * and parameters made for it get its name, and the builder's present flags. */
rf_variable rf_new_variable(rf_builder *b, rf_ref type, const char *name);
/* As if it had held this constant from the function's start. */
rf_variable rf_new_variable_with(rf_builder *b, rf_ref constant, const char *name);
/* It lasts only until the end of the present region, which is cheaper. */
rf_variable rf_new_scoped_variable(rf_builder *b, rf_ref type, const char *name);
/* RF_NONE makes it undefined again. */
void rf_set(rf_builder *b, rf_variable variable, rf_ref value);
rf_ref rf_get(rf_builder *b, rf_variable variable);
/* Its value, for the last time: it gets no more results. */
rf_ref rf_take(rf_builder *b, rf_variable variable);

/* Constructs. Each is closed by rf_end. A region whose end is reachable goes on by itself: a
 * loop's body continues, its continuing part repeats, and the others, cases too, break.
 * `control` is SPIR-V's selection control. */

/* A block that nothing leaves early leaves no trace, and its values stay visible after it. */
rf_target rf_begin_block(rf_builder *b);
void rf_begin_if(rf_builder *b, rf_ref condition, uint32_t control);
void rf_begin_else(rf_builder *b);
rf_target rf_begin_switch(rf_builder *b, rf_ref selector, uint32_t control);
/* Labels are zero-extended. A switch that is given no default gets an empty one. */
void rf_begin_case(rf_builder *b, const uint64_t *labels, uint32_t count, bool is_default);
/* With the labels of an older IrCase. */
void rf_begin_case_like(rf_builder *b, rf_ref marker);
/* `changing` has every variable that is set inside the loop and read in a later iteration, or
 * after the loop by a path that may not have set it in the last iteration. Repeats are harmless.
 * `control` is null, or SPIR-V's loop control and its parameters. */
rf_target rf_begin_loop(rf_builder *b, const rf_variable *changing, uint32_t count,
                        const rf_words *control);
void rf_begin_continuing(rf_builder *b);
void rf_end(rf_builder *b);

void rf_break(rf_builder *b, rf_target target);
void rf_continue(rf_builder *b, rf_target loop);
/* The last thing in a case's own region. */
void rf_fallthrough(rf_builder *b);
/* The last thing in a continuing part: repeats if the condition equals `sense`, or else breaks. */
void rf_repeat_if(rf_builder *b, rf_ref condition, bool sense);

/* Whether code emitted now may use this value. */
bool rf_is_visible(const rf_builder *b, rf_ref value);
/* Whether a continuing part is open. Nothing there may return or end the invocation. */
bool rf_in_continuing(const rf_builder *b);

#endif
