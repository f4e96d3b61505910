/* What the GLSL, HLSL, MSL and WGSL writers share, and what each must provide.
 *
 * A dialect lowers the module, declares its own resources, and then calls rf_put_function for each
 * function, callees first. Structs, constants and helpers are declared when they are first used.
 *
 *     rf_begin_writing(&w, m, &my_dialect);
 *     declare_my_variables(&w);
 *     RF_EACH(rf_ref, function, order)
 *         rf_put_function(&w, *function);
 *     rf_finish_writing(&w, &result);
 *
 * An instruction is spelled by a template, written as the language itself would be:
 *
 *     "mix($0, $1, $2)"    "$0 - $1 * trunc($0 / $1)"    "i:max($i0, $i1)"    "$p0 = $u1"
 *
 * Parentheses are added from the operators around an operand, so binary operators need a space on
 * each side. The planner reads the template too: an operand that appears twice is computed once,
 * one that is left out is not computed, and none with an effect goes behind `&&`, `||` or `?`.
 *
 *     $0         operand 0; a literal is printed as a number
 *     $p0        the place that the pointer operand 0 points to
 *     $i0  $u0   as a signed or an unsigned integer of its own width
 *     $I0  $U0   as one of 32 bits
 *     $r0        with the signedness of $T
 *     $v0        in as many components as $T has, if it is a scalar
 *     $n0        negated, for a condition
 *     $q0        the sampler of a sampled image, where the two are separate
 *     $s0        as a scalar, if it is a vector of one value repeated
 *     $b0  $o0   the buffer and the offset of the OpRawAccessChainNV that is operand 0
 *     $t0        its type
 *     $*         every operand, with commas between
 *     $T  $Z     the type of the template's value, and its zero
 *     $=         the result's name. The result is declared first, and the template is statements
 *     i:  u:     at the start: the value is signed or unsigned, and is cast if the result is not
 *     I:  U:     the same, for a value of 32 bits
 *     {          at the start: the template can only initialise a declaration
 *
 * The template of an access chain is a place, and that of any other pointer is a value. Statements
 * are separated by ";\n", and the last has no semicolon. An empty template prints nothing. */
#ifndef RF_SOURCE_SOURCE_H
#define RF_SOURCE_SOURCE_H

#include "ir/constants.h"
#include "ir/ops.h"
#include "reflect/reflect.h"
#include "source/names.h"

typedef struct rf_writer rf_writer;

enum {
    /* RF_RELAXED and RF_PRECISE may be set too. */
    RF_MUTABLE = 1 << 8,       /* It is assigned later, or has its address taken. */
    RF_INITIALIZED = 1 << 9,   /* " = value" follows. */
    RF_GLOBAL_CONST = 1 << 10, /* A table or other constant, outside all functions. */
    RF_SPECIALIZED = 1 << 11   /* A global constant computed from specialisation constants. */
};

typedef struct rf_declaration {
    rf_word name;
    rf_ref type;
    uint32_t flags;
    rf_ref value; /* What is being declared: the first value, or the OpVariable. */
} rf_declaration;

/* What the language has. */
enum {
    RF_CONDITIONAL = 1 << 0,        /* `?:`, which skips the other arm. */
    RF_SHORT_CIRCUIT = 1 << 1,      /* `&&` and `||` skip their second operand. */
    RF_DO_WHILE = 1 << 2,           /* Without it, a block is a run-once `switch`. */
    RF_COMMA = 1 << 3,              /* A `for` may have several steps. */
    RF_MUTABLE_PARAMETERS = 1 << 4, /* A parameter can be assigned. */
    RF_PRECISION = 1 << 5,          /* An operation takes its precision from its operands. */
    RF_PRECISE_VARIABLES = 1 << 6,  /* An RF_PRECISE value needs a declaration that says so. */
    /* `loop`, `continuing` and `break if`; cases that never fall through; no parentheses around a
     * condition; `<` that could open a template list; functions that must end by returning. */
    RF_WGSL_SYNTAX = 1 << 7,
    RF_NO_SWITCH = 1 << 8,   /* So a block is a run-once `for`. See lower/switches.h. */
    RF_WIDE_SWITCH = 1 << 9, /* A selector may have 64 bits. */
};

/* Which pointers are values, made by `&` and followed by `*`. Others are passed as references. */
typedef enum rf_pointer_values {
    RF_PHYSICAL_POINTERS,
    RF_MEMORY_POINTERS, /* Also those to storage buffers and workgroup memory. */
    RF_ALL_POINTERS
} rf_pointer_values;

/* How a struct or an array is made from its parts. */
typedef enum rf_aggregate_form {
    RF_TYPE_PARENTHESES, /* T(a, b) */
    RF_TYPE_BRACES,      /* T{a, b} */
    RF_BARE_BRACES       /* {a, b}, which can only initialise a declaration. */
} rf_aggregate_form;

enum { RF_LITERAL_SIGNED, RF_LITERAL_UNSIGNED, RF_LITERAL_FLOAT };

/* The names of the usual types, by their number of rows: for booleans, 32-bit unsigned and signed
 * integers, and floats in one to four columns. The last row only lets a word's block be read. */
typedef struct rf_type_names {
    struct {
        char text[11];
        uint8_t length;
    } rows[8][4];
} rf_type_names;

/* clang-format off */
#define RF_TYPE_NAME(literal) {literal, sizeof literal - 1}
/* A row: `first`, and then a name with 2, 3 and 4 between the two other parts. */
#define RF_TYPE_NAMES(first, before, after) \
    {RF_TYPE_NAME(first), RF_TYPE_NAME(before "2" after), RF_TYPE_NAME(before "3" after), \
     RF_TYPE_NAME(before "4" after)}
/* clang-format on */

typedef struct rf_dialect {
    const char *language; /* For messages. */
    const char *reserved; /* As rf_namer describes. */
    uint32_t syntax;
    rf_pointer_values pointers;
    rf_aggregate_form aggregates;
    /* By kind, and by width of 8, 16, 32 and 64. `#` is the number: "#u", "uint8_t(#)". */
    char literals[3][4][16];
    const char *splat;               /* A vector of one scalar. Null: "$T($0)". */
    const rf_type_names *type_names; /* Optional. `name_type` is asked for those it leaves out. */
    /* It has an entry for each opcode below IrLimit. `spell` is not asked about an
     * instruction whose entry has a bit of the writer's `plain_cases`. */
    const uint8_t *plain;
    /* Optional. The function around an index that chooses a resource and is not uniform. */
    const char *non_uniform;

    /* An instruction's template, which must last for the call. Null asks for the shared spelling,
     * which covers operators as C has them, conversions, composites, variables, loads, stores,
     * chains, calls and returns; anything else is then refused. It is asked once for each
     * instruction that is printed, in no useful order, before the function's signature is printed.
     * It is also asked about globals: composite, null, undefined and non-finite constants, and the
     * operation of an OpSpecConstantOp, as an ordinary instruction. */
    const char *(*spell)(rf_writer *w, rf_ref ref);
    /* Asked once for each type but structs. */
    const char *(*name_type)(rf_writer *w, rf_ref type);
    /* Prints a declaration up to its initialiser or semicolon. */
    void (*put_declaration)(rf_writer *w, rf_declaration declaration);
    /* These print whole lines. They may use what is not declared yet. */
    void (*declare_struct)(rf_writer *w, rf_ref type, const char *name);
    void (*declare_spec_constant)(rf_writer *w, rf_ref scalar, const char *name);
    /* Prints up to the opening brace, with rf_name_parameter. */
    void (*put_signature)(rf_writer *w, rf_ref function);

    /* The rest are optional. */
    void (*put_prologue)(rf_writer *w, rf_ref function); /* Lines at the start of the body. */
    /* After the call's own arguments. `first` says that there were none. */
    void (*put_extra_arguments)(rf_writer *w, rf_ref callee, bool first);
    void (*put_hint)(rf_writer *w, rf_ref construct); /* Before one that has control bits. */
    /* Where `&&`, `||` and `?:` may skip nothing: whether it is harmless in an arm not taken. */
    bool (*can_run_anyway)(rf_writer *w, rf_ref ref);
    /* Values for the padding before a struct's member, or after its last: "0, 0", or null. */
    const char *(*padding_before)(rf_writer *w, rf_ref struct_type, uint32_t i);
    /* What follows an index into this array type, as for padded elements, or null. */
    const char *(*after_index)(rf_writer *w, rf_ref array_type);
    /* The sampler that goes with a variable or parameter that holds sampled images. With this hook,
     * $q0 works, and a call passes each sampled image as two arguments. */
    const char *(*sampler_text)(rf_writer *w, rf_ref root);
    /* In place of `(*pointer)` and `&place`. Each prints a postfix expression. The pointee of an
     * OpPtrAccessChain is the element that its first index chooses. */
    void (*put_pointee)(rf_writer *w, rf_ref pointer);
    void (*put_address)(rf_writer *w, rf_ref pointer);
} rf_dialect;

/* The text of a global, or of code that has been printed before and would be the same again. */
typedef struct rf_known_text {
    const char *at; /* As in a word. That of code is not terminated. */
    uint32_t length;
    uint32_t contexts; /* In which it can stand for its ref with no more thought. */
} rf_known_text;

/* A dialect's own state can be a struct that starts with this. */
struct rf_writer {
    rf_text out;
    rf_module *m;
    const rf_dialect *dialect;
    rf_arena *arena; /* Scratch memory, which must not be rewound while writing. */
    rf_namer names;
    uint32_t indent;
    uint32_t plain_cases; /* See the dialect's `plain`. It starts as 1. */
    rf_ref function;      /* The one being planned or printed. */
    rf_reflector
        *reflector; /* Optional. Set it after rf_begin_writing, and it is told the names. */

    /* The rest is private. */
    rf_text declarations;
    bool after_paragraph;
    rf_known_text *texts; /* By ref, from `lowest` up to before `end`. */
    rf_ref lowest, end;
    RF_ARRAY(struct rf_helper_entry) helpers;
    rf_table helper_table;
    uint32_t constant_depth;
    struct rf_plan *plan;
    uint32_t before_comma; /* The precedences that can stand there. */
    bool wants_sampler;
};

void rf_begin_writing(rf_writer *w, rf_module *m, const rf_dialect *dialect);
/* The body must have been through rf_lower_exits. Its callees must have been printed. */
void rf_put_function(rf_writer *w, rf_ref function);
/* Makes room for a short header and all that rf_finish_writing adds. */
static inline void rf_reserve_result(const rf_writer *w, rf_text *result)
{
    RF_RESERVE(result->arena, *result, (size_t)w->declarations.count + w->out.count + 256);
}

/* Appends the declarations, and then all else that was printed, to the dialect's own header. */
void rf_finish_writing(rf_writer *w, rf_text *result);

/* For sets of storage classes. The top bit stands for all that extensions add. */
static inline uint32_t rf_storage_bit(uint32_t storage)
{
    return 1U << RF_MIN(storage, 31);
}

/* Globals. */

/* The text for a type, a constant, a variable or a function. The first call names it, and declares
 * it if it is a struct, an aggregate constant or a specialisation constant. */
rf_word rf_first_word_of(rf_writer *w, rf_ref global);

static inline const char *rf_text_if_set(const rf_writer *w, rf_ref global)
{
    return global >= w->lowest ? w->texts[global].at : NULL;
}

static inline rf_word rf_known_word(const rf_writer *w, rf_ref ref)
{
    return (rf_word){w->texts[ref].at, w->texts[ref].length};
}

static inline rf_word rf_word_of(rf_writer *w, rf_ref global)
{
    return rf_text_if_set(w, global) ? rf_known_word(w, global) : rf_first_word_of(w, global);
}

static inline const char *rf_text_of(rf_writer *w, rf_ref global)
{
    return rf_word_of(w, global).at;
}

/* Sets the text beforehand, so that nothing is named or declared. A variable's is any postfix
 * expression; if it is empty, the members are printed alone. An IrMember's is its name.
 * A function's code has the texts that its variables had when rf_put_function began. */
void rf_set_text(rf_writer *w, rf_ref global, const char *text);
rf_word rf_set_word(rf_writer *w, rf_ref global, rf_word word);
/* Sets it to a new global name, and returns that. */
const char *rf_name_global(rf_writer *w, rf_ref global, const char *wish, const char *fallback);
rf_word rf_name_member(rf_writer *w, rf_ref struct_type, uint32_t i);

static inline rf_word rf_member_word(rf_writer *w, rf_ref struct_type, uint32_t i)
{
    rf_ref member = rf_member(w->m, struct_type, i);
    return rf_text_if_set(w, member) ? rf_known_word(w, member) : rf_name_member(w, struct_type, i);
}

static inline const char *rf_member_name(rf_writer *w, rf_ref struct_type, uint32_t i)
{
    return rf_member_word(w, struct_type, i).at;
}

/* What is printed between these two moves to the declarations. They nest: the inner comes first.
 * A declaration of several lines gets a blank line on each side. */
typedef struct rf_declaration_mark {
    uint32_t start, indent;
} rf_declaration_mark;
rf_declaration_mark rf_begin_declaration(rf_writer *w);
void rf_end_declaration(rf_writer *w, rf_declaration_mark mark);
/* The same, for a run of declarations of one line each. */
void rf_end_declared_lines(rf_writer *w, rf_declaration_mark mark);

/* Asks for a blank line before the next declaration. */
static inline void rf_begin_paragraph(rf_writer *w)
{
    w->after_paragraph = true;
}

/* Takes back all that was printed since `out.count` was `start`, as a string. */
const char *rf_take_text(rf_writer *w, uint32_t start);

/* Declares a function, once for each `definition` and types of the instruction, and returns its
 * name. The definition is whole lines, in which $T, $t0 and so on are types and $N is the name. */
const char *rf_helper_name(rf_writer *w, rf_ref ref, const char *name, const char *definition);
/* The same, as a template that passes it every operand. */
const char *rf_helper(rf_writer *w, rf_ref ref, const char *name, const char *definition);

/* Printing, for hooks. Code can be printed only from put_pointee and put_address. */

void rf_put_indent(rf_writer *w);

/* An indented line, formatted as by rf_print. */
RF_PRINTF(2) void rf_put_line(rf_writer *w, const char *format, ...);

void rf_put_text_of(rf_writer *w, rf_ref global);

static inline void rf_put_type(rf_writer *w, rf_ref type)
{
    rf_put_text_of(w, type);
}

/* `float name[2][3]`, and its `[2][3]` alone. */
void rf_put_declarator(rf_writer *w, rf_ref type, rf_word name);
void rf_put_dimensions(rf_writer *w, rf_ref type);

/* A value as an argument, and as something that `.x` can follow. */
void rf_put_value(rf_writer *w, rf_ref value);
void rf_put_postfix(rf_writer *w, rf_ref value);
/* A constant written out in full, with no declaration of its own: a global's initialiser. */
void rf_put_initializer(rf_writer *w, rf_ref constant);
/* A scalar of this type with these bits: a specialisation constant's default. */
void rf_put_scalar(rf_writer *w, rf_ref type, uint64_t bits);

/* For put_signature. A pointer to a caller's variable that is only read is passed by value, and
 * then has the pointee's type here. Each parameter must be named. */
rf_declaration rf_name_parameter(rf_writer *w, rf_ref parameter);
/* Whether it is an OpPtrAccessChain that is printed where it is used. */
bool rf_is_unnamed_step(const rf_writer *w, rf_ref pointer);
bool rf_is_pointer_value(const rf_writer *w, rf_ref pointer_type);

/* For `spell`. */

/* The scalar that a vector repeats. Anything else is returned as it is. */
rf_ref rf_without_splat(const rf_module *m, rf_ref value);

/* For NonSemantic.DebugPrintf: a call with a format as C has them. */
const char *rf_printf_spelling(rf_writer *w, const rf_inst *inst, const char *function);
/* Whether it is a swizzle such as `v.www`, which $s0 prints as `v.w` unless it has a name. */
bool rf_repeats_component(const rf_module *m, rf_ref value);

/* The shared spelling of an operator, a function or a conversion as a template, or null. */
const char *rf_shared_spelling(rf_writer *w, rf_ref ref);
/* `a < b` and the like for any of SPIR-V's comparisons, as the opcode of the ordered or integer
 * comparison to print. `negated` says that an unordered one is the negation of that. */
uint32_t rf_ordered_comparison(uint32_t op, bool *negated);

/* A template built piece by piece: `rf_text text = rf_new_text(w);`. */
static inline rf_text rf_new_text(rf_writer *w)
{
    return (rf_text){RF_NEW_RAW(w->arena, char, 64), 0, 64, w->arena};
}

/* Where each optional operand of an image instruction is, or zero. */
typedef struct rf_image_operands {
    uint32_t mask;
    uint8_t bias, lod, grad, offset, offsets, sample, min_lod; /* `grad` is the first of two. */
} rf_image_operands;

/* What an instruction that samples, gathers, fetches, reads or writes an image does. Operand 0 is
 * the image and operand 1 the coordinate. A reference, a component or a texel is operand 2. */
typedef struct rf_image_access {
    const rf_ref *image; /* The OpTypeImage's operands: image[RF_IMAGE_DIM] and so on. */
    bool compares, projects, gathers, sparse;
    uint32_t coordinates; /* How many the image has, without the layer. */
    rf_image_operands has;
} rf_image_access;

rf_image_access rf_describe_image_access(const rf_module *m, rf_ref ref);
/* The OpTypeImage of an image, a sampled image, or a pointer to or an array of either. */
rf_ref rf_image_type_in(const rf_module *m, rf_ref type);
/* Appends `count` components of a vector operand from `first` on: "$1.xy", or "$1" if that is all
 * of it. `form` is "$", "$I" or the like. */
void rf_put_operand_part(rf_text *text, const rf_module *m, rf_ref ref, const char *form,
                         uint32_t operand, uint32_t first, uint32_t count);

/* Spellings as a table that costs no search and no relocation:
 *
 *     switch (op) {
 *         RF_SPELL(OpGlslSin, "sin($0)");
 *     }
 */
#define RF_SPELL(op, text)                                                                         \
    case op:                                                                                       \
        return text

#endif
