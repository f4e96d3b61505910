/* How an instruction is printed. Most are an operator or a function of their operands, or have a
 * printer of their own, and a row of one table says which. The rest have a template, as source.h
 * describes, which is cut into pieces once for both the planner and the printer. */
#ifndef RF_SOURCE_SPELLINGS_H
#define RF_SOURCE_SPELLINGS_H

#include "source/source.h"

/* What an expression is at its top, loosest first. */
typedef enum rf_precedence {
    RF_ASSIGNMENT,
    RF_CHOICE,
    RF_LOGICAL_OR,
    RF_LOGICAL_AND,
    RF_BIT_OR,
    RF_BIT_XOR,
    RF_BIT_AND,
    RF_LESS, /* Apart from the other comparisons, since it can look like a template list. */
    RF_COMPARISON,
    RF_SHIFT,
    RF_SUM,
    RF_PRODUCT,
    RF_NEGATION, /* Apart from the other prefixes, since two minus signs must not touch. */
    RF_PREFIX,
    RF_POSTFIX,
    RF_AS_OPERAND /* It is just an operand. */
} rf_precedence;

/* A context is the set of precedences that need no parentheses there. */
typedef uint32_t rf_context_mask;
#define RF_FROM(precedence) (0xffffU << (precedence)&0xffffU)
#define RF_ANYWHERE RF_FROM(RF_ASSIGNMENT)
/* The context of what a pointer points to. */
#define RF_AS_PLACE (1U << 16)

typedef enum rf_step_kind {
    RF_NO_STEP, /* OpNop, or a global. */
    RF_CONSTANT_STEP,
    /* The structure of a body. */
    RF_CONSTRUCT_STEP,
    RF_MARKER_STEP,
    RF_EXIT_STEP,
    RF_VARIABLE_STEP,
    RF_PASSED_IN_STEP, /* A parameter or a result. */
    /* Operations with printers of their own. */
    RF_LOAD_STEP,
    RF_STORE_STEP,
    RF_CHAIN_STEP,
    RF_EXTRACT_STEP,
    RF_INSERT_STEP,
    RF_RUNS_STEP,
    RF_COMPOSITE_STEP,
    RF_CALL_STEP,
    RF_COPY_STEP,
    RF_UNDEFINED_STEP,
    RF_RETURN_STEP,
    RF_UNREACHABLE_STEP,
    /* Operations whose text is in their spelling. */
    RF_PREFIX_STEP,   /* The word, then operand 0. */
    RF_OPERATOR_STEP, /* Operand 0, the word, and operand 1. */
    RF_FUNCTION_STEP, /* The word, or the type if it is empty, then a list of the operands. */
    RF_TEMPLATE_STEP
} rf_step_kind;

/* These become flags of the step. */
enum {
    RF_ASSIGNS_ITSELF = 1 << 0,
    RF_ONLY_INITIALIZES = 1 << 1,
    RF_INSERTS = 1 << 2,       /* It is printed as two assignments. */
    RF_BRANCHES = 1 << 3,      /* It has `&&`, `||` or `?`. */
    RF_MAY_BE_SCALED = 1 << 4, /* The next two rows have a scalar on the left and the right. */
    RF_VARIES = 1 << 5         /* The row is not right for all types. */
};

enum { RF_NO_TOKEN = '-', RF_LINE_TOKEN = '\n', RF_LAST_TOKEN = '$', RF_NO_OPERAND = UINT16_MAX };

/* Plain text, and then a token. */
typedef struct rf_piece {
    char text[9];
    uint8_t length;
    char form; /* The character after `$`, zero for a plain operand, or one of the above. */
    bool may_be_skipped;
    uint16_t operand, context;
} rf_piece;

/* A vector as runs of components: `vec4(a.xy, b, c.w)`. */
typedef struct rf_run {
    rf_ref source;
    uint32_t swizzle; /* Its letters, from the lowest byte up. Zero for all of the source. */
} rf_run;

enum { RF_XYZW = 'x' | 'y' << 8 | 'z' << 16 | 'w' << 24 };
enum { RF_ALL_OPERANDS = UINT8_MAX, RF_MOST_RUNS = 4 };

typedef struct rf_spelling {
    uint8_t kind, precedence, flags;
    uint8_t arity; /* How many operands it prints, or how many runs it has. */
    char sign;     /* The letter of a template's `i:` and the like, or zero. */
    char forms[3]; /* Of the operands, as in tokens. */
    union {
        struct {
            char word[15];
            uint8_t length;
        };
        struct {
            const char *text;
            const rf_piece *pieces;
        };
        struct {
            const rf_run *runs; /* RF_MOST_RUNS of them, with no source in those left over. */
            bool is_splat;
        };
    };
} rf_spelling;

extern const rf_spelling rf_spelling_rows[];
extern const uint8_t rf_spelling_row_numbers[IrLimit + 1];

static inline const rf_spelling *rf_spelling_row(uint32_t op)
{
    return &rf_spelling_rows[rf_spelling_row_numbers[RF_MIN(op, IrLimit)]];
}

static inline bool rf_is_plain(const rf_writer *w, uint32_t op)
{
    return op < IrLimit && (w->dialect->plain[op] & w->plain_cases) != 0;
}

static inline bool rf_may_repeat_scalar(const rf_module *m, rf_ref value)
{
    uint32_t op = rf_op(m, value);
    return (op == OpVectorShuffle) | (op == OpCompositeConstruct) | (op == OpConstantComposite);
}

/* For RF_MAY_BE_SCALED: one side can be a scalar, and stands for a vector of it. */
const rf_spelling *rf_scaled_row(const rf_module *m, const rf_inst *inst);
/* The dialect's spelling, or else the shared one. */
const rf_spelling *rf_find_spelling(rf_writer *w, rf_ref ref);
/* The scalar comparison that is true when this one is false, if it reads well; or null. */
const rf_spelling *rf_opposite_spelling(rf_writer *w, rf_ref comparison);

/* template.c */
const rf_spelling *rf_read_template(rf_writer *w, const char *text);

/* runs.c: for an OpVectorShuffle, or an OpCompositeConstruct of a vector. */
const rf_spelling *rf_spell_runs(rf_writer *w, rf_ref ref);

static inline rf_context_mask rf_right_of(rf_precedence operator_)
{
    static const uint16_t contexts[] = {
        [RF_ASSIGNMENT] = RF_ANYWHERE,       [RF_CHOICE] = RF_FROM(RF_LOGICAL_OR),
        [RF_LOGICAL_OR] = RF_FROM(RF_LESS),  [RF_LOGICAL_AND] = RF_FROM(RF_LESS),
        [RF_BIT_OR] = RF_FROM(RF_NEGATION),  [RF_BIT_XOR] = RF_FROM(RF_NEGATION),
        [RF_BIT_AND] = RF_FROM(RF_NEGATION), [RF_LESS] = RF_FROM(RF_SUM),
        [RF_COMPARISON] = RF_FROM(RF_SUM),   [RF_SHIFT] = RF_FROM(RF_NEGATION),
        [RF_SUM] = RF_FROM(RF_PRODUCT),      [RF_PRODUCT] = RF_FROM(RF_NEGATION),
        [RF_NEGATION] = RF_FROM(RF_PREFIX),  [RF_PREFIX] = RF_FROM(RF_NEGATION),
        [RF_POSTFIX] = RF_ANYWHERE,          [RF_AS_OPERAND] = RF_ANYWHERE};
    return contexts[operator_];
}

/* These follow WGSL's rules, which are stricter than C's just where C's surprise a reader:
 * `(a & b) | c`, `(a + b) << c`, `(a && b) || c`. */
static inline rf_context_mask rf_left_of(rf_precedence operator_)
{
    const uint32_t unchained =
        1U << RF_CHOICE | 1U << RF_LESS | 1U << RF_COMPARISON | 1U << RF_SHIFT;
    return rf_right_of(operator_) | (1U << operator_ & ~unchained);
}

#endif
