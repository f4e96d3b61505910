/* What the validator remembers about ids, decorations, functions and entry points. */
#ifndef RF_SPIRV_VALIDATE_STATE_H
#define RF_SPIRV_VALIDATE_STATE_H

#include "base/bits.h"
#include "base/table.h"
#include "spirv/validate/signatures.h"
#include "spirv/validate/validate.h"

#ifdef __GNUC__
#define RF_VAL_INLINE inline __attribute__((always_inline))
#define RF_VAL_COLD __attribute__((cold)) /* Moves the paths that call it out of the way. */
#else
#define RF_VAL_COLD
#define RF_VAL_INLINE inline
#endif

#define RF_VAL_SPIRV(minor) (0x10000U | (minor) << 8)

/* What an id stands for. An id that is not yet defined has none of these. */
enum rf_val_sort {
    RF_VAL_TYPE = 1 << 0,
    RF_VAL_FUNCTION_TYPE = 1 << 1,
    RF_VAL_PROMISED = 1 << 2, /* A type that only OpTypeForwardPointer has declared so far. */
    RF_VAL_VALUE = 1 << 3,
    RF_VAL_CONSTANT = 1 << 4, /* This and the next five go with RF_VAL_VALUE. */
    RF_VAL_SPEC_CONSTANT = 1 << 5,
    RF_VAL_UNDEF = 1 << 6,
    RF_VAL_VARIABLE = 1 << 7,
    RF_VAL_GLOBAL = 1 << 8, /* A variable outside functions. */
    RF_VAL_WATCHED =
        3 << 13, /* Each use has rules of its own. The bits of RF_HOLDS_STORAGE_ONLY. */
    RF_VAL_LABEL = 1 << 10,
    RF_VAL_FUNCTION = 1 << 11,
    RF_VAL_OTHER_SORT = 1 << 12, /* A string, an instruction set or a decoration group. */
    RF_VAL_ANY_CONSTANT = RF_VAL_CONSTANT | RF_VAL_SPEC_CONSTANT,
};

/* A vector, and a cooperative matrix or vector, has the kind of its components. */
enum rf_val_kind {
    RF_VAL_BOOL = 1 << 0,
    RF_VAL_SINT = 1 << 1,
    RF_VAL_UINT = 1 << 2,
    RF_VAL_FLOAT = 1 << 3,
    RF_VAL_ODD_FLOAT = 1 << 4, /* Not IEEE 754: it has no arithmetic. */
    RF_VAL_MATRIX = 1 << 5,
    RF_VAL_ARRAY = 1 << 6,
    RF_VAL_STRUCT = 1 << 7,
    RF_VAL_POINTER = 1 << 8,
    RF_VAL_IMAGE = 1 << 9,
    RF_VAL_SAMPLER = 1 << 10,
    RF_VAL_SAMPLED_IMAGE = 1 << 11,
    RF_VAL_SCENE = 1 << 12, /* An acceleration structure. */
    RF_VAL_RAY_QUERY = 1 << 13,
    RF_VAL_VOID = 1 << 14,
    RF_VAL_OTHER_KIND = 1 << 15,
    RF_VAL_INT = RF_VAL_SINT | RF_VAL_UINT,
    RF_VAL_NUMBER = RF_VAL_INT | RF_VAL_FLOAT | RF_VAL_ODD_FLOAT,
    RF_VAL_PLAIN = RF_VAL_NUMBER | RF_VAL_BOOL,
    RF_VAL_HANDLE = RF_VAL_IMAGE | RF_VAL_SAMPLER | RF_VAL_SAMPLED_IMAGE | RF_VAL_SCENE,
};

/* What a type is or contains, not looking through pointers. */
enum rf_val_holds {
    RF_HOLDS_BOOL = 1 << 0,
    RF_HOLDS_STORAGE_ONLY_8 =
        1 << 13, /* Numbers of this width, without the capability to compute with them. */
    RF_HOLDS_STORAGE_ONLY_16 = 1 << 14,
    RF_HOLDS_BFLOAT = 1 << 3,
    RF_HOLDS_FLOAT8 = 1 << 4,
    RF_HOLDS_RUNTIME_ARRAY = 1 << 5,
    RF_HOLDS_HANDLE = 1 << 6,
    RF_HOLDS_LOGICAL_POINTER = 1 << 7,
    RF_HOLDS_PHYSICAL_POINTER = 1 << 8,
    RF_HOLDS_COOPERATIVE_MATRIX = 1 << 9,
    RF_HOLDS_LONG_VECTOR = 1 << 10,
    RF_HOLDS_BLOCK = 1 << 11,
    RF_HOLDS_LAYOUT = 1 << 12, /* Offsets, strides or Block. */
    RF_HOLDS_NO_NULL = 1 << 1,
    RF_HOLDS_STORAGE_ONLY = RF_HOLDS_STORAGE_ONLY_8 | RF_HOLDS_STORAGE_ONLY_16,
};

typedef struct rf_val_shape {
    uint16_t kind;
    uint8_t width; /* Of a component, in bits. */
    uint8_t count; /* Components or columns. Zero for what has none, or an unknown number. */
} rf_val_shape;

/* A value has a copy of its type's `shape` and `holds`, so most rules never look at the type. */
typedef struct rf_val_id {
    const uint32_t *words; /* The defining instruction; until then, the first that names it. */
    uint32_t type;         /* Of a type: its component, column, element, pointee or image. */
    rf_val_shape shape;
    uint16_t sort, holds;
    uint32_t notes; /* Index into `notes`, where the first is blank. */
    uint32_t block; /* Blocks are numbered through the module from 1. Zero outside functions. */
    union {
        struct {
            uint8_t widest; /* The largest scalar, in bytes. */
            uint16_t depth;
        } of_type;
        uint32_t members_named; /* Until it is defined: how many members it must have. */
        uint32_t function;      /* Index into `functions`. */
        uint32_t last_user;     /* Of a global: a stamp of the last entry point that named it. */
        uint32_t set;           /* Of OpExtInstImport. */
    };
} rf_val_id;

/* A set of decorations. Those of the core have their own number as bit; a few others follow. */
typedef uint64_t rf_val_marks;
#define RF_MARK(decoration) ((rf_val_marks)1 << (decoration))
#define RF_VAL_BLOCK_MARKS (RF_MARK(DecorationBlock) | RF_MARK(DecorationBufferBlock))
enum rf_val_extra_mark {
    RF_MARK_PER_PRIMITIVE = 48,
    RF_MARK_PER_VERTEX,
    RF_MARK_PER_TASK,
    RF_MARK_PER_VIEW,
    RF_MARK_PASSTHROUGH,
    RF_MARK_NO_WRAP,
    RF_MARK_ARRAY_STRIDE_ID,
    RF_MARK_OFFSET_ID,
    RF_MARK_WEIGHT_TEXTURE,
    RF_MARK_MATCH_TEXTURE,
    RF_MARK_MATCH_SAMPLER,
    RF_MARK_RESTRICT_POINTER,
    RF_MARK_ALIASED_POINTER,
    RF_MARK_IMPORTED,
    RF_MARK_FAST_MATH_FAST,
};

enum rf_val_note {
    RF_NOTE_UNKEPT, /* Takes what has no place of its own. */
    RF_NOTE_OFFSET,
    RF_NOTE_STRIDE,
    RF_NOTE_BUILT_IN,
    RF_NOTE_LOCATION,
    RF_NOTE_COMPONENT,
    RF_NOTE_INDEX,
    RF_NOTE_STREAM,
    RF_NOTE_COUNT
};

/* The decorations of an id or of a member. */
typedef struct rf_val_notes {
    rf_val_marks marks;
    rf_val_marks member_marks; /* Of a struct: what any member has. */
    uint32_t values[RF_NOTE_COUNT];
    uint32_t id; /* Zero for a member. */
    uint32_t
        pending; /* Of a struct that is yet to come: the head of a list in `member_decorations`. */
    uint32_t members;             /* Of a struct: the index of its first member's notes, or zero. */
    struct rf_val_layout *layout; /* Of a struct: what block_layout.c has found out. */
} rf_val_notes;

typedef struct rf_val_member_decoration {
    const uint32_t *words;
    uint32_t member, next;
} rf_val_member_decoration;

/* A set of execution models. */
typedef uint32_t rf_val_stages;
enum rf_val_stage {
    RF_IN_VERTEX = 1 << 0,
    RF_IN_CONTROL = 1 << 1,
    RF_IN_EVALUATION = 1 << 2,
    RF_IN_GEOMETRY = 1 << 3,
    RF_IN_FRAGMENT = 1 << 4,
    RF_IN_COMPUTE = 1 << 5,
    RF_IN_KERNEL = 1 << 6,
    RF_IN_TASK_NV = 1 << 7,
    RF_IN_MESH_NV = 1 << 8,
    RF_IN_RAY_GENERATION = 1 << 9,
    RF_IN_INTERSECTION = 1 << 10,
    RF_IN_ANY_HIT = 1 << 11,
    RF_IN_CLOSEST_HIT = 1 << 12,
    RF_IN_MISS = 1 << 13,
    RF_IN_CALLABLE = 1 << 14,
    RF_IN_TASK_EXT = 1 << 15,
    RF_IN_MESH_EXT = 1 << 16,
    RF_IN_ALL = (1 << 17) - 1,
    RF_IN_TESSELLATION = RF_IN_CONTROL | RF_IN_EVALUATION,
    RF_IN_TASK = RF_IN_TASK_NV | RF_IN_TASK_EXT,
    RF_IN_MESH = RF_IN_MESH_NV | RF_IN_MESH_EXT,
    RF_IN_WORKGROUPS = RF_IN_COMPUTE | RF_IN_TASK | RF_IN_MESH,
    RF_IN_HITS = RF_IN_INTERSECTION | RF_IN_ANY_HIT | RF_IN_CLOSEST_HIT,
    RF_IN_TRACERS = RF_IN_RAY_GENERATION | RF_IN_CLOSEST_HIT | RF_IN_MISS,
    RF_IN_CALLERS = RF_IN_TRACERS | RF_IN_CALLABLE,
    RF_IN_RAYS = RF_IN_HITS | RF_IN_CALLERS,
    RF_IN_DERIVATIVES = RF_IN_FRAGMENT | RF_IN_COMPUTE | RF_IN_TASK_EXT | RF_IN_MESH_EXT,
};

/* What a function's code does that some execution mode needs or forbids. */
enum rf_val_demand {
    RF_VAL_DERIVATIVES = 1 << 0,
    RF_VAL_INTERLOCK = 1 << 1,
    RF_VAL_LOOSE_RECONVERGENCE = 1 << 2,
    RF_VAL_OWN_FAST_MATH = 1 << 3, /* NoContraction, or the Fast flag. */
};

/* An instruction that only some stages may run. */
typedef struct rf_val_restriction {
    const uint32_t *words;
    const char *what;
    rf_val_stages stages;
} rf_val_restriction;

typedef struct rf_val_function {
    const uint32_t *words;
    /* Its ranges in `globals_used`, `calls` and `restrictions`. */
    uint32_t first_global, end_global, first_call, end_call, first_restriction, end_restriction;
    rf_val_stages stages; /* That may run it. */
    uint32_t demands;
    uint32_t
        mesh_outputs[2]; /* The most vertices and primitives that OpSetMeshOutputsEXT asks for. */
    uint32_t last_mode;  /* The head of a list in `modes`. */
    /* For walks of the call graph. */
    uint32_t stamp, cursor;
    struct rf_val_function *caller;
    bool is_called, is_entry;
    bool lacks_parameters; /* spirv-val allows this. Such a function cannot be called. */
} rf_val_function;

typedef struct rf_val_mode {
    const uint32_t *words;
    uint32_t next; /* Of the same function, plus one. */
} rf_val_mode;

typedef struct rf_val_entry {
    const uint32_t *words;
    uint32_t first_interface; /* A word of the instruction. */
    rf_val_stages stage;
    rf_val_function *function;
    uint32_t stamp; /* On the globals that it lists; one more on those found in use. */
    uint32_t push_constants;
    uint32_t refused;                  /* The demands that its modes do not meet. */
    uint32_t demands, mesh_outputs[2]; /* Of all that it calls. */
    uint32_t vertices, primitives;     /* From its modes. */
    uint32_t topology;                 /* OutputPoints, OutputLinesEXT or OutputTrianglesEXT. */
    bool replaces_depth;
} rf_val_entry;

/* Its edges are the merge block and continue target that it declares, then its branch targets. */
typedef struct rf_val_block {
    const uint32_t *terminator;
    uint32_t label;
    uint32_t first_edge, edge_count, declared_edges;
    uint32_t first_predecessor, predecessor_count;
    uint32_t stamp;
    bool is_merge, may_reconverge, is_reached;
} rf_val_block;

/* A use of a value outside its own block. */
typedef struct rf_val_far_use {
    const uint32_t *words;
    uint32_t id, block;
} rf_val_far_use;

/* A block's subtree is the interval of `size` from `enter`. All zero if it is unreachable. */
typedef struct rf_val_node {
    uint32_t idom, enter, size;
} rf_val_node;

typedef struct rf_val_dominators {
    rf_val_node *nodes; /* By block. */
    uint32_t *order;    /* The reachable blocks, in reverse postorder. */
    uint32_t count;
} rf_val_dominators;

/* The parts of a module in their order, then places that are not a part of their own. */
typedef enum rf_val_section {
    RF_AT_BLOCK,
    RF_AT_CAPABILITIES,
    RF_AT_EXTENSIONS,
    RF_AT_IMPORTS,
    RF_AT_MEMORY_MODEL,
    RF_AT_SAMPLER_MODE,
    RF_AT_ENTRY_POINTS,
    RF_AT_MODES,
    RF_AT_SOURCES,
    RF_AT_NAMES,
    RF_AT_PROCESSES,
    RF_AT_DECORATIONS,
    RF_AT_GLOBALS,
    RF_AT_FUNCTIONS,
    RF_AT_PARAMETERS,
    RF_AT_BLOCK_GAP,
    RF_AT_GLOBALS_OR_BLOCK,
    RF_AT_LINES,
    RF_AT_FUNCTION_FRAME,
} rf_val_section;

/* What extensions allow that the grammar does not tell. */
enum rf_val_gift {
    RF_VAL_GIFT_INT16 = 1,
    RF_VAL_GIFT_FLOAT16 = 2,
    RF_VAL_GIFT_NON_SEMANTIC = 4,
    RF_VAL_GIFT_TWIN_TYPES = 8
};

/* The words of OpTypeImage. */
enum {
    RF_IMAGE_TEXEL = 2,
    RF_IMAGE_DIM,
    RF_IMAGE_DEPTH,
    RF_IMAGE_ARRAYED,
    RF_IMAGE_MULTISAMPLED,
    RF_IMAGE_SAMPLED,
    RF_IMAGE_FORMAT
};

enum { RF_VAL_CAPABILITY_END = 7168, RF_VAL_REQUIREMENT_END = 1024 };

typedef void rf_val_check(rf_validator *v);

typedef struct rf_val_postponed {
    const uint32_t *words;
    rf_val_check *check;
} rf_val_postponed;

struct rf_validator {
    /* The current instruction. */
    const uint32_t *words;
    uint32_t op, length;

    rf_val_id *ids;
    uint32_t bound;
    uint32_t block, entry_block; /* The current one, and the first of the current function. */
    rf_val_section section;
    bool block_has_begun; /* It has had more than phis, variables and debug information. */

    rf_context *context;
    rf_arena *arena;
    rf_spirv_printer *printer;
    const rf_spirv_source *source; /* Null for a binary. */
    const rf_validator_options *options;
    rf_validator_limits limits; /* With the defaults filled in. */
    const uint32_t *start, *end;
    const uint32_t *previous; /* The last instruction that was not of a plain form. */
    const uint32_t *outer;    /* The OpSpecConstantOp whose operation is being checked. */
    int64_t budget;
    uint32_t version;
    uint32_t vulkan; /* 10 for Vulkan 1.0, and so on; zero for the universal rules. */
    uint32_t addressing, memory_model;
    bool has_memory_model, has_sampler_mode, has_function_body, relaxes_pointers;
    bool has_graphs, is_in_graph, has_conditional_entry;
    uint32_t gifts;
    uint32_t storages_met; /* Of the first 32 storage classes, those found to be allowed. */
    uint64_t simple_types; /* One bit for each common scalar or vector type declared. */
    rf_val_marks all_marks;
    rf_table twins;
    const rf_val_id *workgroup_size;
    uint32_t global_count, local_count, block_total;
    uint32_t promises; /* Ids that have been named but not defined. */

    rf_val_function *function; /* The current one. */
    uint32_t parameter_count;

    RF_ARRAY(const uint32_t *) entry_points, calls, phis;
    RF_ARRAY(rf_val_postponed) postponed;
    RF_ARRAY(uint32_t) edges, globals_used;
    RF_ARRAY(rf_val_notes) notes;
    RF_ARRAY(rf_val_member_decoration) member_decorations;
    RF_ARRAY(rf_val_mode) modes;
    RF_ARRAY(rf_val_function) functions;
    RF_ARRAY(rf_val_restriction) restrictions;
    RF_ARRAY(rf_val_block) blocks;
    RF_ARRAY(rf_val_far_use) far_uses;

    uint64_t capabilities[RF_VAL_CAPABILITY_END / 64];
    uint64_t extensions[(RF_EXTENSION_COUNT + 63) / 64];
    uint64_t requirements_met[RF_VAL_REQUIREMENT_END / 64];
};

#endif
