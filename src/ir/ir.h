/* The IR: SPIR-V's operations in structured SSA form.
 *
 * One array holds every instruction of a module, and a ref is an index into it. Negative refs are
 * globals: types, constants, variables, functions. Positive refs are code, in program order, and a
 * function's body is one run of them. A pass appends a new body; only dead code is erased in place.
 * When the array grows the old one stays in the arena, so a `const rf_inst *` can be read for the
 * whole call.
 *
 * An instruction has SPIR-V's operands in SPIR-V's order, without the result and its type, and
 * with refs for ids. GLSL.std.450 has opcodes of its own (OpGlslSin). The differences:
 *
 *   OpTypeStruct          its IrMembers, which carry the member's type, name and decorations
 *   OpTypeArray           element, length (a constant), stride or 0
 *   OpTypeRuntimeArray    element, stride or 0
 *   OpTypePointer         storage class, pointee, stride or 0
 *   OpConstant            low word, high word; narrow values are zero-extended
 *   OpFunction            no operands but `body`; its `type` is the return type
 *   OpVariable            a local one may stand anywhere, and is initialised each time it is
 * reached OpSelect              may have one condition for a whole vector OpExtInstImport       its
 * set (SetPrintf and so on) OpString, OpExtInstImport, OpSource, OpSourceExtension and the like
 * have their text as `name`
 *
 * There are no labels, branches or phis. Control flow is nested constructs:
 *
 *   IrBlock      IrIf c      IrSwitch s          IrLoop
 *     ...          ...       IrCase 1, 2           IrParam initial ...
 *   IrEnd        IrElse        IrParam ...         ...
 *                  ...         ...               IrContinuing
 *                IrEnd       IrCase default        IrParam ...
 *                              ...                 ...
 *                            IrEnd                 IrRepeat
 *                                                IrEnd
 *
 * Each region ends with a terminator: IrBreak, IrContinue, IrFallthrough, IrRepeat, OpReturn,
 * OpKill, OpUnreachable and so on. IrEnd is followed by the construct's IrResults. An exit passes
 * one value for each result, or parameter, of the place that it goes to. An IrIf is left only by
 * the last instruction of its own arms; the other constructs, from any depth. A continuing part is
 * left only by its IrRepeat. A switch has exactly one default case.
 *
 * A value is visible from its definition to the end of its region. A loop's own parameters are
 * also visible in its continuing part. Pointers and handles are never results or parameters,
 * variable pointers aside. OpNop may stand anywhere before a terminator, and means nothing. */
#ifndef RF_IR_IR_H
#define RF_IR_IR_H

#include "base/context.h"
#include "base/table.h"
#include "grammar/grammar.h"

typedef int32_t rf_ref;
typedef RF_ARRAY(rf_ref) rf_refs;

/* Every module starts with these globals. */
enum { RF_TRUE = -7, RF_FALSE, RF_F32, RF_I32, RF_U32, RF_BOOL, RF_VOID, RF_NONE };

/* Opcodes of the IR's own, in a range that SPIR-V does not use. Positions count as literals. */
enum {
    /* Constructs: condition or selector or RF_NONE, next marker, IrEnd, SPIR-V's control words. */
    IrBlock = 768,
    IrIf,
    IrSwitch,
    IrLoop,
    /* Markers: construct, next marker, the number of exits that come here. */
    IrElse,
    IrCase, /* Then whether it is the default, and a low and a high word for each label. */
    IrContinuing,
    IrEnd,
    /* Exits: construct, then the values. */
    IrBreak,
    IrContinue,
    IrFallthrough, /* Into the next case. It is the last instruction of its own case's region. */
    /* Loop, condition, sense, then the values. It repeats if the condition equals the sense (0 or
     * 1), and an IrBreak follows for when it does not. With no condition it is the terminator. */
    IrRepeat,
    IrParam, /* Its value when entered from the top (a loop, a case), or no operand (continuing). */
    IrResult,
    IrMember,
    IrPlace, /* Byte offset, OpString, line, column, DebugScope, DebugLine. Each may be zero. */
    IrLimit
};

enum { RF_ARG_CONSTRUCT = 0, RF_ARG_NEXT = 1, RF_ARG_END = 2, RF_ARG_CONTROL = 3 };
enum { RF_ARG_EDGES = 2, RF_ARG_IS_DEFAULT = 3, RF_ARG_LABELS = 4 };
enum { RF_ARG_REPEAT_CONDITION = 1, RF_ARG_REPEAT_SENSE = 2 };
enum {
    RF_PLACE_OFFSET,
    RF_PLACE_FILE,
    RF_PLACE_LINE,
    RF_PLACE_COLUMN,
    RF_PLACE_SCOPE,
    RF_PLACE_DEBUG_LINE,
    RF_PLACE_ARGS
};

/* The first three are never in a list of decorations, on members and variables either. */
enum {
    RF_RELAXED = 1 << 0,     /* RelaxedPrecision. */
    RF_PRECISE = 1 << 1,     /* NoContraction. */
    RF_NON_UNIFORM = 1 << 2, /* NonUniform. */
    RF_GUARD = 1 << 3,       /* It only provides what WGSL guarantees by itself. */
    RF_FORWARD = 1 << 4,   /* A pointer type or an extra that may be used before it is complete. */
    RF_TRAILING = 1 << 5,  /* An extra that must come after the functions. */
    RF_NO_DEFAULT = 1 << 6 /* An override that the host must set. Its value only stands in. */
};

enum { RF_FORM_LITERALS, RF_FORM_REFS, RF_FORM_STRINGS };

/* An immutable list of decorations, or of execution modes. Lists may share their tails. */
typedef struct rf_decoration {
    const struct rf_decoration *next;
    uint32_t kind;
    uint16_t count, form;
    uint32_t operands[]; /* The first can always be read. */
} rf_decoration;

/* What a body has, so that a pass with nothing to do is skipped. */
enum {
    RF_HAS_BRANCHES = 1 << 0,
    RF_HAS_LOOPS = 1 << 1,
    RF_HAS_SWITCHES = 1 << 2,
    RF_HAS_FALLTHROUGH = 1 << 3,
    RF_HAS_FAR_EXITS = 1 << 4, /* An exit passes through a block, a switch or a loop. */
    RF_HAS_CALLS = 1 << 5,
    RF_HAS_VARIABLES = 1 << 6,
    RF_HAS_KILL = 1 << 7,         /* It can end the invocation. */
    RF_HAS_EARLY_RETURN = 1 << 8, /* Inside a construct. */
    RF_HAS_EFFECTS = 1 << 9,
    RF_HAS_RESULTS = 1 << 10,    /* Of constructs, or parameters of them. */
    RF_HAS_PROMOTABLE = 1 << 11, /* A load of a local, a private access, or a debug record. */
    RF_IS_IMPORTED = 1 << 12     /* The body is only its parameters. */
};

typedef struct rf_body {
    rf_ref first, end;     /* It starts with its OpFunctionParameters. */
    uint32_t control : 20; /* SPIR-V's function control. */
    uint32_t depth : 12;   /* At least that of its deepest construct. */
    uint16_t features;
    uint16_t parameter_count;
} rf_body;

enum { RF_INLINE_ARGS = 4, RF_MAX_ARGS = UINT16_MAX };

typedef struct rf_inst {
    uint16_t op, count;
    rf_ref type; /* RF_NONE if it has no value. A call of a void function has RF_VOID. */
    uint16_t flags;
    uint16_t literals; /* Bit i: operand i is no ref. The top bit covers all later operands too. */
    int32_t place;     /* An IrPlace if negative; else 1 + the byte offset in the input, or zero. */
    const char *name;  /* The user's own text, or null. */
    const rf_decoration *decorations;
    union {
        rf_ref few[RF_INLINE_ARGS];
        const rf_ref *many;
        rf_body body;
    };
} rf_inst;

typedef struct rf_entry {
    const char *name;
    uint32_t model; /* ExecutionModelVertex and so on. */
    rf_ref function;
    const rf_decoration *modes;
    /* Variables that belong to it even if unused. Those that its code uses need not be listed. */
    rf_refs interface;
} rf_entry;

typedef struct rf_module {
    rf_context *context;
    rf_arena *arena;
    rf_inst *insts;        /* Indexed by ref, from `lowest` up to before `end`. */
    rf_ref lowest, end;    /* A side table for all refs has end - lowest items. */
    rf_ref floor, ceiling; /* The room that the array has. */
    rf_table interned;

    uint32_t version; /* As in SPIR-V's header. */
    uint32_t addressing_model, memory_model;
    rf_words capabilities;
    RF_ARRAY(const char *) extensions;
    bool exact_floats;     /* Signed zeros, NaNs and roundings must all be kept. */
    bool flushes_floats;   /* Denormals or rounding follow a mode, so floats are not evaluated. */
    bool volatile_memory;  /* Something is Volatile or Coherent. */
    bool passes_functions; /* An instruction other than a call has a function as an operand. */
    bool has_id_decorations;
    bool has_components;      /* Something may be decorated with Component. */
    bool has_changing_inputs; /* Input or Uniform memory that is not volatile may change. */
    bool has_relaxed;         /* Something may have RF_RELAXED. */
    bool lists_interfaces; /* Each entry point lists all the variables that SPIR-V wants it to. */
    bool drops_unused_constants; /* A writer may leave out those of `spec_constants` too. */
    bool keeps_loops; /* Also those with no effect, so that the shader keeps its structure. */
    const char *print_after;
    const char *input; /* Bytes that stay readable, and that names may point into. Optional. */
    size_t input_size;

    /* The roots. Other globals exist only as far as something refers to them. */
    RF_ARRAY(rf_entry) entries;
    rf_refs functions, variables, spec_constants;
    rf_refs extras; /* Source text, debug records and other module-level instructions. */
} rf_module;

static inline const rf_inst *rf_at(const rf_module *m, rf_ref ref)
{
    return &m->insts[ref];
}

static inline const rf_ref *rf_args(const rf_inst *inst)
{
    return inst->count <= RF_INLINE_ARGS ? inst->few : inst->many;
}

static inline bool rf_is_literal(const rf_inst *inst, uint32_t i)
{
    return inst->literals >> RF_MIN(i, 15) & 1;
}

/* RF_EACH_REF(inst, arg) walks the operands that are refs, with a pointer. */
#define RF_EACH_REF(inst, arg)                                                                     \
    for (uint32_t arg##_left = (inst)->count, arg##_mask = (inst)->literals; arg##_left;           \
         arg##_left = 0)                                                                           \
        for (const rf_ref *arg = rf_args(inst); arg##_left;                                        \
             arg++, arg##_left--, arg##_mask = arg##_mask >> 1 | (arg##_mask & 0x8000))            \
            if (!(arg##_mask & 1))

/* All ones or zero. Compilers turn `?:` into a branch, and one on an opcode or an operand is often
 * mispredicted. */
static inline rf_ref rf_mask_if(bool condition)
{
    return -(rf_ref)condition;
}

/* All ones for each of the four lowest bits that is set, and zero for the others. */
static inline const rf_ref *rf_masks_of(uint32_t bits)
{
    extern const rf_ref rf_operand_masks[1 << RF_INLINE_ARGS][RF_INLINE_ARGS];
    return rf_operand_masks[bits];
}

/* For each of an instruction's `few`: all ones if it is a ref, and zero if it is a literal or
 * absent. With these a walk over operands needs no branch. */
static inline const rf_ref *rf_ref_masks(const rf_inst *inst)
{
    return rf_masks_of(~inst->literals & ((1U << inst->count) - 1));
}

static inline uint32_t rf_op(const rf_module *m, rf_ref ref)
{
    return m->insts[ref].op;
}

static inline rf_ref rf_type_of(const rf_module *m, rf_ref ref)
{
    return m->insts[ref].type;
}

static inline rf_ref rf_arg(const rf_module *m, rf_ref ref, uint32_t i)
{
    return rf_args(&m->insts[ref])[i];
}

static inline rf_body rf_body_of(const rf_module *m, rf_ref function)
{
    return m->insts[function].body;
}

/* Walking constructs. */

static inline bool rf_is_construct(uint32_t op)
{
    return op >= IrBlock && op <= IrLoop;
}

static inline bool rf_is_marker(uint32_t op)
{
    return op >= IrElse && op <= IrEnd;
}

static inline bool rf_is_exit(uint32_t op)
{
    return op >= IrBreak && op <= IrRepeat;
}

/* The marker that ends the region which this construct or marker starts. */
static inline rf_ref rf_next_marker(const rf_module *m, rf_ref at)
{
    return rf_arg(m, at, RF_ARG_NEXT);
}

static inline rf_ref rf_end_of(const rf_module *m, rf_ref construct)
{
    return rf_arg(m, construct, RF_ARG_END);
}

static inline rf_ref rf_repeat_of(const rf_module *m, rf_ref loop)
{
    rf_ref last = rf_end_of(m, loop) - 1;
    return rf_op(m, last) == IrRepeat ? last : last - 1;
}

/* How many IrParams follow a loop or a marker, or IrResults an IrEnd. The i-th is at + 1 + i. */
static inline uint32_t rf_value_count(const rf_module *m, rf_ref at)
{
    uint32_t count = 0, op = rf_op(m, at) == IrEnd ? IrResult : IrParam;
    while (at + 1 + (rf_ref)count < m->end && rf_op(m, at + 1 + (rf_ref)count) == op)
        count++;
    return count;
}

/* The first instruction after a construct or a marker and its parameters or results. */
static inline rf_ref rf_after_values(const rf_module *m, rf_ref at)
{
    return at + 1 + (rf_ref)rf_value_count(m, at);
}

/* The loop or marker whose parameters or results an exit provides. */
static inline rf_ref rf_exit_target(const rf_module *m, rf_ref exit)
{
    rf_ref construct = rf_arg(m, exit, RF_ARG_CONSTRUCT);
    uint32_t op = rf_op(m, exit);
    if (op == IrBreak)
        return rf_end_of(m, construct);
    if (op == IrContinue)
        return rf_next_marker(m, construct);
    return op == IrRepeat ? construct : exit + 1;
}

/* The index of an exit's first value among its operands. */
static inline uint32_t rf_first_exit_value(const rf_inst *exit)
{
    return exit->op == IrRepeat ? 3 : 1;
}

static inline uint32_t rf_label_count(const rf_inst *marker)
{
    return (marker->count - RF_ARG_LABELS) / 2U;
}

static inline uint64_t rf_label(const rf_inst *marker, uint32_t i)
{
    const rf_ref *words = rf_args(marker) + RF_ARG_LABELS + 2 * (size_t)i;
    return (uint32_t)words[0] | (uint64_t)(uint32_t)words[1] << 32;
}

#endif
