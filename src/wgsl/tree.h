/* A WGSL program as a tree. The parser makes it and binds local names; the checker adds types and
 * constant values in place; the builder turns it into IR. A place in the source is a byte offset.
 */
#ifndef RF_WGSL_TREE_H
#define RF_WGSL_TREE_H

#include "base/table.h"
#include "base/text.h"
#include "wgsl/types.h"

enum {
    WGSL_MAX_EXPRESSION_DEPTH = 512,
    WGSL_MAX_STATEMENT_DEPTH = RF_MAX_NESTING - 16, /* Each `else if` is one deeper. */
    WGSL_MAX_PARAMETERS = 255,
    WGSL_MAX_MEMBERS = 16383,
    WGSL_MAX_CASES = 16383,
    WGSL_MAX_CONSTRUCTOR_ARGUMENTS = 65532,
};

typedef struct wgsl_decl wgsl_decl;
typedef struct wgsl_stmt wgsl_stmt;
typedef struct wgsl_use wgsl_use;
typedef struct wgsl_overload wgsl_overload;
typedef struct wgsl_summary wgsl_summary;
typedef RF_ARRAY(wgsl_decl *) wgsl_decls;

/* A keyword's token is its word; the other tokens follow. */
typedef enum wgsl_token_kind {
    WGSL_RESERVED = WORD_LAST_KEYWORD + 1,
    WGSL_IDENTIFIER,
    WGSL_NUMBER,
    WGSL_END,
    WGSL_OPEN_TEMPLATE,
    WGSL_CLOSE_TEMPLATE,
    WGSL_OPEN_PARENTHESIS,
    WGSL_CLOSE_PARENTHESIS,
    WGSL_OPEN_BRACKET,
    WGSL_CLOSE_BRACKET,
    WGSL_OPEN_BRACE,
    WGSL_CLOSE_BRACE,
    WGSL_COMMA,
    WGSL_COLON,
    WGSL_SEMICOLON,
    WGSL_DOT,
    WGSL_AT,
    WGSL_ARROW,
    WGSL_UNDERSCORE,
    WGSL_ASSIGN,
    WGSL_INCREMENT,
    WGSL_DECREMENT,
    WGSL_NOT,
    WGSL_COMPLEMENT,
    /* The binary operators. Those up to WGSL_SHIFT_RIGHT can have WGSL_COMPOUND added. */
    WGSL_TIMES,
    WGSL_DIVIDE,
    WGSL_REMAINDER,
    WGSL_PLUS,
    WGSL_MINUS,
    WGSL_AND,
    WGSL_OR,
    WGSL_XOR,
    WGSL_SHIFT_LEFT,
    WGSL_SHIFT_RIGHT,
    WGSL_EQUAL,
    WGSL_NOT_EQUAL,
    WGSL_LESS,
    WGSL_LESS_EQUAL,
    WGSL_GREATER,
    WGSL_GREATER_EQUAL,
    WGSL_AND_AND,
    WGSL_OR_OR,
    WGSL_TOKEN_COUNT,
    WGSL_COMPOUND = 128, /* `+=` is WGSL_PLUS | WGSL_COMPOUND. */
} wgsl_token_kind;

static inline bool wgsl_is_shift(unsigned op)
{
    return op == WGSL_SHIFT_LEFT || op == WGSL_SHIFT_RIGHT;
}

static inline bool wgsl_is_comparison(unsigned op)
{
    return op >= WGSL_EQUAL && op <= WGSL_GREATER_EQUAL;
}

/* One for each distinct name or number. */
struct wgsl_symbol {
    const char *text;
    union {
        wgsl_decl *local;   /* While parsing: what the name means in the current scope. */
        wgsl_value *number; /* Sharing it also shares its conversions. */
    };
    wgsl_decl *global;
    const wgsl_type *type; /* What it names by itself, once that has been checked. */
    wgsl_use *use; /* By the declaration that is being parsed or checked, or by an earlier one. */
    uint32_t length;
    uint16_t member; /* Its position in the last struct that has a member of this name. */
    uint16_t word;
    uint8_t token;
    uint8_t is_declared; /* Anywhere. True of a few other names too: the lexer only guesses. */
};

/* When an expression is evaluated. */
typedef enum wgsl_stage { WGSL_CONST_STAGE, WGSL_OVERRIDE_STAGE, WGSL_RUNTIME_STAGE } wgsl_stage;

typedef enum wgsl_expr_kind {
    WGSL_LITERAL,
    WGSL_NAME, /* Not local, and not yet checked. Its operands are its template arguments, unless it
                  has its type. */
    WGSL_DECLARED,
    WGSL_UNARY,
    WGSL_BINARY,
    WGSL_ADDRESS_OF,
    WGSL_DEREFERENCE,
    WGSL_INDEX,
    WGSL_MEMBER,  /* Also one component of a vector. */
    WGSL_SWIZZLE, /* `index` has two bits for each component. */
    WGSL_CALL,    /* Checking makes it one of the next three. */
    WGSL_FUNCTION_CALL,
    WGSL_BUILTIN_CALL,
    WGSL_CONSTRUCTOR,
} wgsl_expr_kind;

struct wgsl_expr {
    uint8_t kind;
    uint8_t op; /* The operator's token, or the severity of a built-in function's non-uniformity. */
    uint8_t stage;
    uint8_t space, access; /* Of a reference, whose `type` is then the stored type. */
    uint16_t depth;
    uint32_t at;
    uint32_t index;        /* Of a member, or the number of a call's arguments. */
    const wgsl_type *type; /* Null for a call that gives nothing. */
    wgsl_value *value;     /* Where it is known. */
    wgsl_expr *operands, *next;
    union {
        wgsl_symbol *name;             /* A name, or a member before checking. */
        wgsl_decl *decl;               /* What is declared, or the function called. */
        wgsl_expr *callee;             /* A call before checking. */
        const wgsl_overload *overload; /* A built-in call. */
    };
};

struct wgsl_attribute {
    wgsl_attribute *next;
    wgsl_expr *arguments; /* Where they are expressions. */
    const char *rule;     /* Of a diagnostic filter. */
    uint16_t word;
    uint16_t names[2]; /* Where the arguments are words. */
    uint32_t number;   /* The checked value of a single constant argument. */
    uint32_t at;
    uint64_t words; /* A bit for this one and for each after it, by its word modulo 64. */
};

static inline const wgsl_attribute *wgsl_find_attribute(const wgsl_attribute *list, unsigned word)
{
    if (!list || !(list->words >> word % 64 & 1))
        return NULL;
    while (list && list->word != word)
        list = list->next;
    return list;
}

/* How a statement can end. */
enum { WGSL_GOES_ON = 1, WGSL_RETURNS = 2, WGSL_BREAKS = 4, WGSL_CONTINUES = 8 };

typedef enum wgsl_stmt_kind {
    WGSL_BLOCK,
    WGSL_DECLARE,
    WGSL_ASSIGNMENT, /* `op` is WGSL_ASSIGN, a binary operator, or an increment or decrement. */
    WGSL_EVALUATE,   /* `_ = expr`, or with `op` zero a call. */
    WGSL_IF,
    WGSL_SWITCH,
    WGSL_CASE,
    WGSL_LOOP, /* `op` is WORD_loop, WORD_for or WORD_while. */
    WGSL_BREAK,
    WGSL_BREAK_IF,
    WGSL_CONTINUE,
    WGSL_RETURN,
    WGSL_DISCARD,
} wgsl_stmt_kind;

struct wgsl_stmt {
    uint8_t kind;
    uint8_t op; /* As the kind says; WORD_default for a case or switch that has the default. */
    uint8_t behaviors;
    uint32_t at;
    uint32_t end;                    /* Of a construct: the place of what follows. */
    uint32_t first_write, end_write; /* Of a construct: its part of the program's `writes`. */
    wgsl_stmt *next;
    wgsl_expr *expr;  /* A condition, selector, value, or the list of a case's selectors. */
    wgsl_stmt *body;  /* A block; the list of a block's statements or of a switch's cases. */
    wgsl_stmt *other; /* What follows `else`, or a loop's continuing part. */
    union {
        wgsl_decl *decl;
        wgsl_expr *target;
        wgsl_stmt *initializer;
    };
    wgsl_attribute *attributes;
};

typedef enum wgsl_decl_kind {
    WGSL_VAR,
    WGSL_LET,
    WGSL_CONST,
    WGSL_OVERRIDE,
    WGSL_PARAMETER,
    WGSL_FUNCTION,
    WGSL_STRUCT_DECL,
    WGSL_MEMBER_DECL,
    WGSL_ALIAS,
    WGSL_ASSERTION,
} wgsl_decl_kind;

/* That a module-scope declaration mentions a name that is not local. */
struct wgsl_use {
    wgsl_use *next;
    wgsl_symbol *name;
    const wgsl_decl *user;
    uint32_t at;
    uint8_t accesses; /* WGSL_READ and WGSL_WRITE, for a variable. */
};

/* The kinds of uniformity that a built-in function can need. */
typedef enum wgsl_need { WGSL_FOR_DERIVATIVE, WGSL_FOR_SUBGROUP, WGSL_FOR_BARRIER } wgsl_need;

typedef struct wgsl_function {
    wgsl_stmt *body;
    wgsl_attribute *result_attributes;
    uint32_t end;     /* The place of the closing brace. */
    uint16_t stage;   /* WORD_vertex, WORD_fragment, WORD_compute, or zero. */
    uint8_t analyses; /* The set of uniformity analyses that it or a callee needs. */
    uint8_t exposed;  /* Those among them whose calls may stand inside or after a branch. */
    bool is_called, takes_pointers;
    struct wgsl_stage_limit {
        const char *what; /* Null: no limit. */
        uint32_t at;
    } not_in[3]; /* By stage, from WORD_vertex: the first thing in the body that it forbids. */
    /* The last variable that a pointer argument was found free to access, and how. */
    const wgsl_decl *unaliased;
    uint8_t unaliased_accesses;
    const wgsl_summary *summary;
    wgsl_decls used; /* An entry point's rf_wgsl_reach. */
} wgsl_function;

struct wgsl_decl {
    uint8_t kind;
    uint8_t space, access; /* Of a variable. */
    uint8_t accesses;      /* Through a pointer parameter; to a global, by the functions so far. */
    bool is_global;
    bool needs_memory;    /* It is indexed at run time, or a pointer to it is passed on. */
    bool changes_in_loop; /* In one that it is not declared in. */
    bool is_carried;      /* It is in a loop's body, and the continuing block uses it. */
    bool is_computed;     /* An override that only code can work out from others. */
    bool is_size;         /* An override that a size depends on. */
    bool is_set;          /* An override that the caller gave a value. */
    uint32_t at;          /* Of its name. */
    uint32_t start;       /* Of its keyword. */
    uint32_t index;       /* Dense, for tables by declaration. */
    uint32_t scope;       /* The depth of a local's scope. */
    uint32_t visit;       /* The last walk that came by. */
    uint32_t count;       /* Parameters or members. */
    uint32_t last_read;   /* A place after which no path reads a local. */
    uint32_t view_size;   /* The bytes that views need of a buffer parameter. */
    wgsl_symbol *name;
    wgsl_expr *declared_type; /* A function's result's. */
    wgsl_expr *initializer;
    wgsl_attribute *attributes;
    const wgsl_type *type;
    wgsl_value *value;
    wgsl_decl *next; /* Parameter, member, or module-scope declaration in order of dependence. */
    wgsl_use *uses;
    union {
        wgsl_decl *parts;     /* Parameters or members. */
        wgsl_expr *templates; /* A variable's address space and access. */
        wgsl_decl *root;      /* The variable or parameter that a pointer `let` points into. */
    };
    wgsl_function *function;
};

enum {
    WGSL_ENABLE_F16 = 1,
    WGSL_ENABLE_CLIP_DISTANCES = 2,
    WGSL_ENABLE_DUAL_SOURCE_BLENDING = 4,
    WGSL_ENABLE_SUBGROUPS = 8,
    WGSL_ENABLE_PRIMITIVE_INDEX = 16,
    WGSL_ENABLE_SUBGROUP_SIZE_CONTROL = 32,
    WGSL_ENABLE_WIDE_ATOMICS = 64,
};

struct wgsl_program {
    rf_context *context;
    rf_arena *arena;
    const char *text; /* With zeros after its end. */
    uint32_t size;
    wgsl_symbol *symbols;
    uint32_t symbol_count;
    rf_table type_table; /* Of positions in `types`, from 1. */
    RF_ARRAY(const wgsl_type *) types;
    uint32_t type_count, decl_count, visits, reach_steps;
    uint32_t unevaluated; /* Non-zero while checking what `&&` or `||` skips. */
    unsigned extensions;
    bool has_overrides;
    bool uses_later_names; /* A name is used before any module-scope declaration of it. */
    unsigned analyses;     /* The uniformity analyses that some function is exposed to. */
    bool shares_resources; /* It has a barrier for buffers or textures. */
    rf_table override_ids;
    wgsl_attribute *filters; /* The diagnostic directives. */
    wgsl_decls globals;      /* As written. */
    wgsl_decl *first;        /* The same, each after those that it uses. */
    wgsl_decls functions;    /* In that order. */
    wgsl_decls writes;       /* The local or pointer parameter that each write goes to, in order. */
    wgsl_decls reached;
};

/* messages.c. Each underlines the token at its place. */
RF_PRINTF(3) _Noreturn void rf_wgsl_fail(wgsl_program *, uint32_t at, const char *format, ...);
RF_PRINTF(4) void rf_wgsl_report(wgsl_program *, rf_severity, uint32_t at, const char *format, ...);
_Noreturn void rf_wgsl_stop(wgsl_program *); /* After reporting an error and its notes. */
_Noreturn void rf_wgsl_past_limit(wgsl_program *, uint32_t at, const char *what, uint32_t limit);
_Noreturn void rf_wgsl_redeclared(wgsl_program *, const wgsl_symbol *, uint32_t at,
                                  uint32_t earlier);

/* symbols.c */
const char *rf_wgsl_word_text(unsigned word);

static inline const char *wgsl_space_name(unsigned space)
{
    return space == WGSL_HANDLE ? "handle"
                                : rf_wgsl_word_text(WORD_function + space - WGSL_FUNCTION_SPACE);
}

void rf_wgsl_parse(wgsl_program *, const char *text, size_t size);
const char *rf_wgsl_token_text(unsigned kind);
/* Refuses the use of a word unless the extension is enabled. */
void rf_wgsl_require_extension(wgsl_program *, unsigned extension, uint32_t at, unsigned word);

/* order.c. Links the module-scope declarations from `first`, or refuses a cycle. */
void rf_wgsl_order(wgsl_program *);
/* A declaration and the variables, overrides and functions that it uses at any remove. Each has
 * `visit` set to the program's `visits`. Valid until the next call. */
wgsl_decls rf_wgsl_reach(wgsl_program *, wgsl_decl *);

static inline wgsl_value *wgsl_new_value(wgsl_program *program, const wgsl_type *type)
{
    uint32_t parts = wgsl_is_numeric(type) ? type->rows * type->columns : type->count;
    wgsl_value *value = rf_allocate(program->arena, 1, sizeof *value + parts * sizeof(wgsl_part));
    *value = (wgsl_value){type};
    return value;
}

/* The locals and pointer parameters that a construct writes, of those declared before a place. */
wgsl_decls rf_wgsl_written(wgsl_program *, const wgsl_stmt *, uint32_t before);

/* The variable or parameter that a reference or pointer leads into. */
wgsl_decl *rf_wgsl_root(const wgsl_expr *);
const char *rf_wgsl_callee_name(const wgsl_expr *call);

#endif
