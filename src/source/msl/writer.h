/* What the parts of the MSL writer share.
 *
 * MSL has no variables at file scope but constants. So every other global is a parameter or a local
 * of the entry point, and is passed on, under the same name, to each function that needs it. */
#ifndef RF_SOURCE_MSL_WRITER_H
#define RF_SOURCE_MSL_WRITER_H

#include "lower/stage_buffers.h"
#include "reflect/survey.h"
#include "source/idioms.h"
#include "source/source.h"

/* How a type or a member that some buffer holds is declared. Zero for any other. */
typedef struct rf_msl_shape {
    const rf_ref *members; /* A struct's, by offset. */
    union {
        uint32_t extent; /* Where a type's data ends. */
        uint32_t offset; /* A member's. */
    };
    uint32_t room; /* The least space that it is given anywhere. */
    union {
        uint32_t stride;       /* A struct's: the least of the arrays that hold it. */
        uint32_t element_size; /* An array's, without padding. */
        uint32_t position;     /* A member's, in SPIR-V's order. */
    };
    uint32_t size;
    uint8_t most_alignment, alignment;
    bool has_gaps; /* Some of its bytes are not data. */
    bool overlaps; /* A member that starts in the padding of an earlier one. */
    bool packed;   /* A member, or an array, that holds a packed vector. */
    bool padded;   /* An array of wrapped elements, a member after a gap, or a struct with either a
                      gap or another order. */
} rf_msl_shape;

/* Uses, beside those of the survey. */
enum {
    /* A specialisation constant that must be known when compiling. */
    RF_MSL_MACRO = RF_FIRST_OWN_USE,
    /* An array with no length: each element is in a wrapper. */
    RF_MSL_DESCRIPTORS = RF_FIRST_OWN_USE << 1,
    RF_MSL_POINTERS = RF_FIRST_OWN_USE << 2, /* An array of buffers: each element is a pointer. */
    RF_MSL_HAS_NO_MATRIX = RF_FIRST_OWN_USE << 3 /* A struct. */
};

/* The globals that the module does not have. */
enum {
    RF_MSL_NO_GLOBAL,
    RF_MSL_IN,
    RF_MSL_OUT,
    RF_MSL_BUFFER_SIZES,
    RF_MSL_FRAG_COORD,
    RF_MSL_LANE,
    RF_MSL_LANE_COUNT,
    RF_MSL_MESH_COUNTS,
    RF_MSL_GRID,
    RF_MSL_FIRST_VARIABLE
};

enum { RF_MSL_MOST_ATTRIBUTES = 40, RF_MSL_COLOR_COUNT = 8 };

/* The namer's spaces for the members of structs that have no type in the module. */
enum { RF_MSL_IN_NAMES = INT32_MAX - 1, RF_MSL_OUT_NAMES };

/* The buffers that the writer adds have fixed slots, above those of the shader's own. */
enum { RF_MSL_STAGE_BUFFER_SLOTS = 24, RF_MSL_DRAW_INDEX_SLOT = 29, RF_MSL_SIZES_SLOT = 30 };

typedef struct rf_msl_global {
    rf_ref variable;
    const char *name;
    const char *parameter; /* How a function declares it. Null if it is at file scope. */
    const char *argument;
    const char *sampler;   /* The other half, if it is combined. */
    const char *attribute; /* A built-in parameter's; or the member that interpolates an input. */
    uint32_t carrier;      /* The global that is passed in its place, if there is one. */
    uint32_t size_index;   /* A storage buffer's, in the table of sizes. */
    uint32_t stamp;
    bool used;
} rf_msl_global;

/* The writer's plain cases. */
enum {
    RF_MSL_IF_NOT_PRECISE = 2,
    RF_MSL_IF_NO_ODD_PLACES = 4,
    RF_MSL_IF_STORES_ARE_PLAIN = 8,
    RF_MSL_IF_NO_SHAPES = 16,
    RF_MSL_IF_ALL_IS_PLAIN = 32 /* No odd places, and no specialisation constants. */
};

/* Helpers that are templates, and so are declared once for all types. */
enum { RF_MSL_PADDED_HELPER = 1, RF_MSL_DESCRIPTOR_HELPER = 2, RF_MSL_FENCE_HELPER = 4 };

typedef RF_ARRAY(struct rf_msl_resource) rf_msl_resources;

typedef struct rf_msl {
    rf_writer w;
    rf_module *m;
    const rf_msl_options *options;
    const rf_interface_options *linkage;
    rf_entry *entry;
    rf_survey survey;
    rf_sorted_variables variables;
    uint32_t version; /* What has been needed so far. */
    uint32_t helpers, stamp;
    bool has_gaps, has_overlaps; /* In any shape. */
    bool writes_constants;
    bool has_odd_places; /* Otherwise chains, loads and extracts have the shared spelling. */
    rf_ref stage_buffers[RF_STAGE_BUFFER_COUNT];

    rf_msl_shape *shapes; /* By -ref. */
    uint32_t shape_count;
    rf_refs laid_out; /* The structs and arrays that have a shape, each after its parts. */

    /* By -ref: a variable's index in `globals`, or the last struct that held this struct. */
    int32_t *notes;
    RF_ARRAY(rf_msl_global) globals; /* It has room for every attribute, and so never moves. */
    rf_msl_resources resources;
    /* For each function, a bit for each added global that it or a callee needs. */
    uint16_t *added_needs;
    uint32_t all_added_needs;

    const char **samplers; /* The same halves for the present function's parameters. */

    uint64_t locations[2][8]; /* Those taken by inputs and by outputs, with four bits for each. */

    /* The entry point, collected while its variables are declared. */
    rf_word name;
    rf_text parameters; /* Each on a line of its own, with a comma and perhaps a comment. */
    uint32_t last_comma;
    rf_text prologue; /* Lines, with no indentation. */
    rf_text epilogue; /* The same, before each return. A mesh function has only one. */
} rf_msl;

static inline rf_msl *rf_msl_of(rf_writer *w)
{
    return (rf_msl *)w;
}

static inline rf_msl_shape rf_msl_shape_of(const rf_msl *s, rf_ref type_or_member)
{
    bool known = (uint32_t)-type_or_member < s->shape_count;
    return known ? s->shapes[-type_or_member] : (rf_msl_shape){0};
}

static inline uint32_t rf_msl_offset(const rf_msl *s, rf_ref member)
{
    return s->shapes[-member].offset;
}

static inline uint32_t rf_msl_index_of(const rf_msl *s, rf_ref variable)
{
    return (uint32_t)s->notes[-variable];
}

static inline rf_msl_global *rf_msl_global_of(const rf_msl *s, rf_ref variable)
{
    return &s->globals.at[rf_msl_index_of(s, variable)];
}

/* Otherwise the entry point is a vertex or a fragment function. */
static inline bool rf_msl_has_threadgroups(const rf_msl *s)
{
    return s->entry->model != ExecutionModelVertex && s->entry->model != ExecutionModelFragment &&
           s->entry->model != ExecutionModelTessellationEvaluation;
}

static inline const char *rf_msl_type(rf_msl *s, rf_ref type)
{
    return rf_text_of(&s->w, type);
}

#define RF_MSL_STRING(s, ...) rf_string((s)->w.arena, __VA_ARGS__)

/* writer.c */

/* Raises the version, or refuses if the user has named a lower one. */
void rf_msl_require(rf_msl *s, rf_ref ref, uint32_t macos, uint32_t ios, const char *what);
void rf_msl_declare_once(rf_msl *s, uint32_t helper, const char *definition);
bool rf_msl_has_mode(const rf_msl *s, uint32_t mode);
extern const char rf_msl_reserved[];
extern const uint8_t rf_plain_in_msl[IrLimit];

/* layout.c */

void rf_msl_lay_out(rf_msl *s, bool folds);
/* The bytes that a member takes as it is declared. */
uint32_t rf_msl_member_size(const rf_msl *s, rf_ref member);

/* types.c */

const char *rf_msl_name_type(rf_writer *w, rf_ref type);
void rf_msl_declare_struct(rf_writer *w, rf_ref type, const char *name);
void rf_msl_declare_pointees(rf_msl *s);
/* A texture, a sampler or an array of them. For a combined one, `sampler` chooses the half. */
rf_word rf_msl_handle_type(rf_msl *s, rf_ref type, uint32_t uses, bool sampler);
const char *rf_msl_space(const rf_msl *s, rf_ref pointer);
const char *rf_msl_spell_aggregate(rf_msl *s, rf_ref ref);

/* uses.c */

void rf_msl_find_uses(rf_msl *s, bool folds);
/* What is done with any of the variables and parameters that this handle may be. */
uint32_t rf_msl_handle_uses(const rf_msl *s, rf_ref handle);

/* variables.c */

/* The type in an address space, and then `suffix`. */
const char *rf_msl_in_space(rf_msl *s, const char *space, rf_ref type, const char *suffix);
/* What a variable would like to be called. */
const char *rf_msl_wish(rf_msl *s, rf_ref variable);
/* Gives the global its name, and its variable that text. */
rf_word rf_msl_claim_global(rf_msl *s, uint32_t global, const char *fallback);

static inline const char *rf_msl_name_global(rf_msl *s, uint32_t global, const char *fallback)
{
    return rf_msl_claim_global(s, global, fallback).at;
}

/* The global is passed from call to call as a part of `carrier`, and `text` stands for it. */
void rf_msl_carry(rf_msl *s, uint32_t global, uint32_t carrier, rf_word text);
/* `type` is how a function takes it, such as "thread float&". */
void rf_msl_pass_as(rf_msl *s, uint32_t global, const char *type);
void rf_msl_add_parameter(rf_msl *s, const char *declaration, const char *comment);

/* For one that has been put in `parameters`. */
static inline void rf_msl_end_parameter(rf_msl *s)
{
    s->last_comma = s->parameters.count;
    rf_put_char(&s->parameters, ',');
}

/* As a local of the entry point. */
void rf_msl_declare_local(rf_msl *s, uint32_t global, const char *value);
/* Null if the variable has none. */
const char *rf_msl_initial_value(rf_msl *s, rf_ref variable);
_Noreturn void rf_msl_refuse_variable(const rf_msl *s, rf_ref variable);
void rf_msl_declare_variables(rf_msl *s);
/* How many threads a threadgroup has, as an expression. */
const char *rf_msl_thread_count(rf_msl *s);

/* functions.c */

bool rf_msl_has_quad_patches(const rf_msl *s);
void rf_msl_put_functions(rf_msl *s);
void rf_msl_put_signature(rf_writer *w, rf_ref function);
void rf_msl_put_prologue(rf_writer *w, rf_ref function);
void rf_msl_put_globals(rf_writer *w, rf_ref callee, bool first);
const char *rf_msl_sampler_text(rf_writer *w, rf_ref root);
const char *rf_msl_spell_exit(rf_msl *s, rf_ref ref);

/* resources.c, inputs.c, outputs.c and mesh.c */

void rf_msl_declare_resources(rf_msl *s);
/* The type of a variable or a parameter that holds one handle, or a combined one's texture. */
const char *rf_msl_resource_type(rf_msl *s, rf_ref holder, rf_ref type);
void rf_msl_declare_inputs(rf_msl *s);
/* The name of the entry point's parameter for this built-in, which is added if need be. */
const char *rf_msl_built_in(rf_msl *s, uint32_t built_in);
const char *rf_msl_spell_interpolation(rf_msl *s, rf_ref ref);
/* Starts the member for an input or an output or one of its leaves: `float2 uv [[user(locn2)`. */
void rf_msl_put_located(rf_msl *s, rf_text *text, rf_ref variable, rf_ref type, rf_word name,
                        const rf_decorated *is);
void rf_msl_declare_outputs(rf_msl *s);

/* A struct of outputs that is being collected. */
typedef struct rf_msl_outputs {
    const char *object;
    rf_text members;
    rf_text *copies; /* Statements that fill it. */
    bool has_position;
    uint32_t distances; /* Clip and cull distances so far. */
} rf_msl_outputs;

/* Adds the member for a leaf, and a copy from `source` if that is not null. Returns its name. */
rf_word rf_msl_add_output(rf_msl *s, rf_msl_outputs *outputs, rf_ref variable, rf_ref type,
                          const char *wish, const rf_decorated *is, const char *source);
/* Completes the struct and declares it. */
void rf_msl_finish_outputs(rf_msl *s, rf_msl_outputs *outputs, rf_word name);
void rf_msl_declare_members(rf_msl *s, rf_word name, rf_text *members);
void rf_msl_declare_mesh(rf_msl *s);

/* report.c */

void rf_msl_report(rf_msl *s, rf_reflector *reflector);

/* memory.c and simd.c */

/* Whether the load is of a scalar or a vector that other threadgroups may change. */
bool rf_msl_must_reload(const rf_msl *s, const rf_inst *load);
bool rf_msl_needs_lane(const rf_module *m, const rf_inst *inst);
bool rf_msl_needs_lane_count(const rf_inst *inst);

/* Templates. Each returns null for an instruction that is not its own. */

const char *rf_msl_spell(rf_writer *w, rf_ref ref);
const char *rf_msl_spell_memory(rf_msl *s, rf_ref ref);
const char *rf_msl_spell_arithmetic(rf_msl *s, rf_ref ref);
const char *rf_msl_spell_atomic(rf_msl *s, rf_ref ref);
const char *rf_msl_spell_barrier(rf_msl *s, rf_ref ref);
const char *rf_msl_spell_image(rf_msl *s, rf_ref ref);
const char *rf_msl_spell_simd(rf_msl *s, rf_ref ref);
const char *rf_msl_spell_ray_query(rf_msl *s, rf_ref ref);

/* The length of an array of clip or cull distances, which follows so many others. */
uint32_t rf_msl_distance_count(const rf_msl *s, rf_ref type, uint32_t so_far);

#endif
