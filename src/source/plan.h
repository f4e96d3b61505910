/* How one function will be printed. The planner's passes fill this in, and the printers read it:
 *
 *   arguments.c   which pointer parameters can be plain values
 *   plan.c        what is dead, inlined, named or a statement, with study.c and structure.c
 *   slots.c       which named values share a variable, and where that is declared
 *   loops.c       which loops are `for`, `while` or `do` */
#ifndef RF_SOURCE_PLAN_H
#define RF_SOURCE_PLAN_H

#include "source/spellings.h"

typedef enum rf_step_form { RF_UNUSED, RF_INLINED, RF_NAMED, RF_STATEMENT } rf_step_form;

enum {
    /* The lowest few come from the spelling. These are of a value, from its users. */
    RF_MAY_BE_SKIPPED = 1 << 8,   /* Inlined, it would be behind `&&`, `||` or `?`. */
    RF_CHOOSES_RESOURCE = 1 << 9, /* It leads to a resource that is not uniform. */
    RF_FEEDS_FULL_PRECISION = 1 << 10,
    RF_FEEDS_IMPRECISE = 1 << 11,
    RF_BESIDE_SAMPLER = 1 << 12, /* glslang breaks a call that makes a sampler and then branches. */
    RF_KEPT_APART = 1 << 13,     /* Of a named value: it has a slot to itself. */
    RF_IS_DATA = 1 << 14,        /* Its type is no pointer, handle or array. */
    /* Of variables and parameters. */
    RF_BY_VALUE = 1 << 15,  /* A pointer parameter that is only read. */
    RF_FORWARDED = 1 << 16, /* A variable, or its store, that only carries such an argument. */
    RF_DECLARES = 1 << 17,  /* A store that is its variable's declaration. */
    RF_PRESET = 1 << 18,    /* A result that gets the constant in `partner` before its construct. */
    /* Of constructs. */
    RF_IS_CONTINUED_THROUGH = 1 << 19, /* A block with a `continue` of an outer loop. */
    RF_ONE_SCOPE = 1 << 20,            /* The continuing part can use the body's declarations. */
    RF_STEPS_IN_HEADER = 1 << 21,
    RF_TESTS_LAST = 1 << 22,
    RF_IS_GATED = 1 << 23 /* The continuing part comes first, and is skipped the first time. */
};

typedef struct rf_step {
    const rf_spelling
        *spelling;          /* Of an operation, or of an `if`'s result that is an expression. */
    uint32_t first_operand; /* In the plan's `operands`: the code that it really uses. */
    uint32_t operand_count;
    rf_ref region;   /* The marker that ends its region, or the body's end. */
    rf_ref next;     /* The next that is not an operation which is dead or inlined. */
    rf_ref last_use; /* The last statement that evaluates it or reads its variable. */
    /* A variable's first store, a result's preset, the `if` that is a loop's condition, or the
     * value of an exit that the `for` assigns in its place. */
    rf_ref partner;
    uint32_t slot; /* A named value's variable. The first variable declared before a construct. */
    uint32_t flags;
    uint32_t uses; /* Only none, one and more are told apart. */
    uint16_t depth;
    uint8_t form, kind;
} rf_step;

/* A variable of the text. */
typedef struct rf_local_slot {
    const char *wish;
    rf_word name;       /* Once it is declared. */
    rf_ref value;       /* Its first. */
    rf_ref first, last; /* The positions that its scope must cover. */
    uint32_t next;      /* Declared before the same construct. */
    uint32_t flags;     /* As in rf_declaration. */
    uint32_t merged;    /* The slot that it became part of, or zero. */
    rf_ref holder;
    int32_t readers;
} rf_local_slot;

typedef struct rf_move {
    uint32_t slot;
    rf_ref value;
    /* RF_COMPUTE is the value's own definition. The last two go through a temporary. */
    enum { RF_MOVE, RF_COMPUTE, RF_SAVE, RF_RESTORE } kind;
    uint32_t temporary;
} rf_move;

/* What the callers of a function must know. */
typedef struct rf_callee {
    uint32_t by_value; /* A bit for each of its first parameters. */
    uint32_t effects;
} rf_callee;

typedef struct rf_plan {
    rf_writer *w;
    rf_module *m;
    rf_body body;
    rf_step *steps; /* By ref. That of RF_NONE stands for all globals. */
    rf_ref step_count;
    rf_callee *callees; /* By -ref, for the functions that have been planned. */
    rf_refs operands;
    RF_ARRAY(rf_local_slot) slots; /* Slot zero is unused. */
    RF_ARRAY(rf_move) moves, pending_moves;
    uint32_t temporaries;
    bool may_share; /* Some values are linked by an exit, an insertion or a name. */
    RF_ARRAY(rf_piece) pieces;
    const rf_spelling *recent[16]; /* Templates, by a hash of their address. */
} rf_plan;

/* Makes the writer's `texts` cover all the refs that there now are. */
void rf_cover_refs(rf_writer *w);

static inline rf_step *rf_step_of(const rf_plan *p, rf_ref code)
{
    return &p->steps[code];
}

static inline rf_step *rf_step_if_code(const rf_plan *p, rf_ref value)
{
    return &p->steps[value & ~(value >> 31)];
}

static inline bool rf_has_form(const rf_plan *p, rf_ref value, rf_step_form form)
{
    return rf_step_if_code(p, value)->form == form;
}

static inline bool rf_step_has(const rf_plan *p, rf_ref value, uint32_t flags)
{
    return rf_step_if_code(p, value)->flags & flags;
}

static inline bool rf_is_spelled(const rf_step *step)
{
    return step->kind >= RF_PREFIX_STEP;
}

/* Zero unless the value is named. */
static inline uint32_t rf_slot_of(const rf_plan *p, rf_ref value)
{
    const rf_step *step = rf_step_if_code(p, value);
    return step->form == RF_NAMED ? step->slot : 0;
}

/* Walks the body, but for the operations that are dead or inlined. */
#define RF_EACH_STEP(p, at)                                                                        \
    for (rf_ref at = rf_step_of(p, (p)->body.first - 1)->next; at < (p)->body.end;                 \
         at = rf_step_of(p, at)->next)

static inline bool rf_has_syntax(const rf_writer *w, uint32_t syntax)
{
    return w->dialect->syntax & syntax;
}

static inline bool rf_is_insert(uint32_t op)
{
    return op == OpCompositeInsert || op == OpVectorInsertDynamic;
}

static inline bool rf_is_pointer_step(uint32_t op)
{
    return op == OpPtrAccessChain || op == OpInBoundsPtrAccessChain;
}

static inline bool rf_passes_by_value(rf_writer *w, rf_ref callee, uint32_t parameter)
{
    return parameter < 32 && (w->plan->callees[-callee].by_value >> parameter & 1);
}

/* The passes, in their order. */
void rf_plan_arguments(rf_plan *p);
void rf_plan_values(rf_plan *p);
void rf_share_slots(rf_plan *p);
void rf_plan_loops(rf_plan *p);
void rf_place_slots(rf_plan *p);

static inline uint32_t rf_new_slot(rf_plan *p, rf_ref value)
{
    RF_PUSH(p->w->arena, p->slots,
            (rf_local_slot){rf_at(p->m, value)->name, .value = value, value, value});
    return p->slots.count - 1;
}

/* What a value asks of the declaration of its slot. */
static inline uint32_t rf_slot_flags(const rf_inst *inst, const rf_step *step)
{
    bool is_assigned = (inst->op == IrParam) | (inst->op == IrResult && !step->spelling) |
                       rf_is_insert(inst->op) | !!(step->flags & RF_ASSIGNS_ITSELF);
    uint32_t kept = step->flags & RF_FEEDS_FULL_PRECISION ? RF_PRECISE : RF_PRECISE | RF_RELAXED;
    return (inst->flags & kept) | (is_assigned ? RF_MUTABLE : 0);
}

/* Walking a plan. */

/* Calls `visit` for each named value that printing `value` reads. */
typedef void rf_read_visitor(void *user, rf_ref value);
void rf_visit_reads(const rf_plan *p, rf_ref value, rf_read_visitor *visit, void *user);
void rf_visit_operands(const rf_plan *p, rf_ref ref, rf_read_visitor *visit, void *user);

/* The first statement from `at` on. A terminator is one. */
static inline rf_ref rf_next_statement(const rf_plan *p, rf_ref at)
{
    for (at--;;) {
        const rf_step *step = rf_step_of(p, at = rf_step_of(p, at)->next);
        if (step->form >= RF_NAMED && step->kind != RF_PASSED_IN_STEP)
            return at;
        if (step->kind == RF_CONSTRUCT_STEP)
            at = rf_end_of(p->m, at);
    }
}

/* The break that the loop's body starts by testing for, or RF_NONE. */
rf_ref rf_opening_exit(const rf_plan *p, rf_ref loop);
/* The counter's next value, if the `for` has taken it from the end of the iteration; or RF_NONE. */
rf_ref rf_deferred_step(const rf_plan *p, rf_ref loop);
/* Whether printing the statement reads the variable. */
bool rf_reads_slot(const rf_plan *p, rf_ref statement, uint32_t slot);

/* Each fills the plan's `moves` with a parallel copy in a safe order, and returns their number. */
uint32_t rf_find_exit_moves(rf_plan *p, rf_ref exit);
uint32_t rf_find_entry_moves(rf_plan *p, rf_ref construct);

/* What $b or $o stands for. */
static inline rf_ref rf_inner_operand(const rf_module *m, rf_ref chain, char form)
{
    return rf_arg(m, chain, form == 'b' ? 0 : rf_at(m, chain)->count - 1U);
}

/* The condition and the two values of an `if` that is an expression, from its result. */
void rf_choice_operands(const rf_module *m, rf_ref result, rf_ref operands[3]);
/* The operand that stands for a sampled image's sampler. */
rf_ref rf_sampler_source(const rf_module *m, rf_ref sampled_image);
bool rf_passes_sampler_too(const rf_writer *w, rf_ref argument);

#endif
