/* What the HLSL writer's files share. In the order of their work:
 *
 *   writer.c      lowers the module, and drives the rest
 *   layout.c      which buffers a cbuffer can describe; structs and their padding
 *   uses.c        what declarations must know beyond the shared survey
 *   resources.c   registers, and the variables that are not inputs or outputs
 *   signatures.c  inputs and outputs as the fields of structs; built_ins.c has the system values
 *   stages.c      `main`; tessellation.c, mesh.c and rays.c have their stages' own
 *   operations.c, bits.c, doubles.c, memory.c, textures.c and waves.c spell instructions */
#ifndef RF_SOURCE_HLSL_WRITER_H
#define RF_SOURCE_HLSL_WRITER_H

#include "lower/layout.h"
#include "lower/stage_io.h"
#include "reflect/survey.h"
#include "source/idioms.h"
#include "source/source.h"

/* Facts about a ref. */
enum {
    RF_HLSL_PADDED = 1 << 0, /* A struct inside a constant buffer. */
    RF_HLSL_HAS_VARIABLE = 1 << 1,
    RF_HLSL_HAS_VARIABLES = 1 << 2, /* A struct that more than one variable holds. */
    RF_HLSL_IS_RAW = 1 << 3,
    RF_HLSL_READ_ONLY = 1 << 4, /* A storage buffer. */
    RF_HLSL_FITS = 1 << 5,      /* A struct that HLSL's packing can match, with padding. */
    RF_HLSL_UNFIT = 1 << 6,
    RF_HLSL_SCANNED = 1 << 7, /* A function: the next is known. */
    RF_HLSL_BELONGS_IN_MAIN = 1 << 8
};

/* Uses of a variable. A member of a block of inputs or outputs can have RF_USE_ANY. */
enum {
    RF_HLSL_LISTED = RF_FIRST_OWN_USE,     /* In the entry point's interface. */
    RF_HLSL_BLOCK = RF_FIRST_OWN_USE << 1, /* An input or output that may have members. */
    RF_HLSL_WHOLE_BLOCK = RF_FIRST_OWN_USE << 2
};

typedef struct rf_hlsl_fact {
    uint32_t flags;

    /* A name that goes with it: a combined image's sampler, a payload's whole struct, an array
     * type's typedef, or a scalar type's variable for what is ignored. */
    const char *twin;
} rf_hlsl_fact;

typedef RF_ARRAY(const char *) rf_hlsl_lines; /* Statements, without their semicolons. */

typedef struct rf_hlsl_field {
    const char *wish, *semantic; /* Null for a location. */
    rf_ref type;
    bool is_shared; /* By several variables, as their components. */
    bool comes_first;
    uint64_t decorations; /* As in rf_decorated: how it is interpolated. */
    rf_word name;
} rf_hlsl_field;

/* The structs that `main` takes and gives. */
typedef enum rf_hlsl_side {
    RF_HLSL_INPUT,
    RF_HLSL_VERTICES, /* An array of inputs. */
    RF_HLSL_OUTPUT,
    RF_HLSL_PATCH, /* Also the primitives of a mesh. */
    RF_HLSL_SIDES
} rf_hlsl_side;

typedef struct rf_hlsl_signature {
    RF_ARRAY(rf_hlsl_field) locations, built_ins; /* An unused location has no type. */
    rf_word type;                                 /* Null if it has no fields. */
    /* What holds it, such as "input". Null if each field is a parameter of its own. */
    rf_word object;
    rf_word element;       /* One of it, such as "points[index]". */
    const char *subscript; /* The vertex whose variables that one is copied to or from. */
    bool is_varying;       /* It passes between stages. */
    bool fills_registers;  /* Each location then takes a whole one. */
    bool is_in_reach;      /* Its fields can stand for variables anywhere in the code. */
    bool has_varyings;
    rf_hlsl_lines copies; /* To or from the variables that are not simply its fields. */
} rf_hlsl_signature;

/* A scalar or vector of an input or output, or a built-in, on its way to a field. */
typedef struct rf_hlsl_link {
    rf_leaf leaf;
    rf_decorated is;
    rf_ref variable;
    rf_ref holder; /* The variable, or the member of it, that stands alone in the text. */
    rf_hlsl_side side;
    bool is_output, arrayed;
} rf_hlsl_link;

enum { RF_HLSL_BASE_VERTEX, RF_HLSL_BASE_INSTANCE, RF_HLSL_DRAW_INDEX, RF_HLSL_GROUP_COUNT };

typedef struct rf_hlsl {
    rf_writer w;
    rf_module *m;
    const rf_hlsl_options *options;
    rf_entry *entry;
    uint32_t stage, model;
    bool folds, has_16_bits, has_raw_bytes, has_blocks;
    rf_survey survey;
    rf_refs varyings, others; /* The module's variables. */
    RF_ARRAY(rf_hlsl_fact) global_facts;
    rf_hlsl_fact *code_facts; /* By ref. */

    rf_hlsl_signature sides[RF_HLSL_SIDES];
    bool shares_interface; /* Functions other than `main` need `input` or `output`. */
    bool reads_attachments, has_bases;
    uint32_t stream_count;
    const char *streams[4];
    rf_hlsl_lines prologue;
    rf_hlsl_lines group_start; /* What one invocation does before its group starts. */
    rf_text parameters;        /* Of `main`, besides `input`. */
    const char *leave;         /* The template for returning from the entry point. */
    const char *index;         /* The counter of the loops that copy arrays of vertices. */
    rf_word input_parameter;
    const char *host_values[RF_HLSL_GROUP_COUNT + 1];
    uint32_t next_free_binding;
    bool knows_free_binding, has_resource_arrays;
    rf_table registers; /* The variables that have one, by its number. */

    /* Tessellation and mesh stages. */
    uint32_t domain, input_points;
    bool is_serial;
    rf_ref payload, attributes, indices;
    const char *invocation, *counts, *mesh_payload;
    rf_hlsl_lines resets; /* What makes the private variables new for another invocation. */
} rf_hlsl;

static inline rf_hlsl *rf_hlsl_of(rf_writer *w)
{
    return (rf_hlsl *)w;
}

#define RF_HLSL_STRING(s, ...) rf_string((s)->w.arena, __VA_ARGS__)
#define RF_HLSL_LINE(s, lines, ...) rf_hlsl_add_line(s, &(lines), RF_HLSL_STRING(s, __VA_ARGS__))

/* The writer's plain cases. */
enum { RF_HLSL_IF_NOT_RAW = 2, RF_HLSL_IF_LOADS_ARE_PLAIN = 4, RF_HLSL_IF_NO_DOUBLES = 8 };

extern const char rf_hlsl_reserved[];
extern const uint8_t rf_plain_in_hlsl[IrLimit];

/* writer.c */
void rf_hlsl_require(rf_hlsl *s, rf_ref ref, uint32_t model, const char *what);
void rf_hlsl_add_line(rf_hlsl *s, rf_hlsl_lines *lines, const char *line);
void rf_hlsl_put_lines(rf_hlsl *s, rf_hlsl_lines lines);
/* A name for something of the writer's own. */
rf_word rf_hlsl_claim_word(rf_hlsl *s, const char *wish);
const char *rf_hlsl_claim(rf_hlsl *s, const char *wish);
/* The first operand of one of the entry point's modes, or `otherwise`. */
uint32_t rf_hlsl_mode(const rf_hlsl *s, uint32_t mode, uint32_t otherwise);

static inline bool rf_hlsl_has_mode(const rf_hlsl *s, uint32_t mode)
{
    return rf_find_in(s->entry->modes, mode);
}

/* layout.c */
void rf_hlsl_lay_out(rf_hlsl *s);
/* Whether a constant buffer's members are globals of their own, placed by packoffset. */
bool rf_hlsl_is_flat(rf_hlsl *s, rf_ref variable);
void rf_hlsl_pad_structs_in(rf_hlsl *s, rf_ref type);
/* Indented once. */
void rf_hlsl_put_member(rf_hlsl *s, rf_ref type, const rf_decorated *is, rf_word name);
void rf_hlsl_declare_struct(rf_writer *w, rf_ref type, const char *name);
const char *rf_hlsl_padding_values(rf_writer *w, rf_ref type, uint32_t i);

/* types.c */
const char *rf_hlsl_name_type(rf_writer *w, rf_ref type);
rf_word rf_hlsl_sampler_type(rf_hlsl *s, rf_ref handle);
const char *rf_hlsl_view_prefix(const rf_hlsl *s);
uint32_t rf_hlsl_texel_components(const rf_module *m, rf_ref image_type);
bool rf_hlsl_is_storage_image(const rf_module *m, rf_ref type);

/* uses.c */
rf_hlsl_fact *rf_hlsl_new_fact(rf_hlsl *s, rf_ref ref);
void rf_hlsl_find_uses(rf_hlsl *s);
bool rf_hlsl_compares(rf_hlsl *s, rf_ref handle);

/* The pointer is good until the next call. */
static inline rf_hlsl_fact *rf_hlsl_fact_of(rf_hlsl *s, rf_ref ref)
{
    return (uint32_t)-ref < s->global_facts.count ? &s->global_facts.at[-ref]
                                                  : rf_hlsl_new_fact(s, ref);
}

static inline bool rf_hlsl_is(rf_hlsl *s, rf_ref ref, uint32_t flags)
{
    return rf_hlsl_fact_of(s, ref)->flags & flags;
}

/* resources.c */
void rf_hlsl_declare_variables(rf_hlsl *s);
/* `static` or `groupshared`, with the variable's initialiser. */
void rf_hlsl_declare_private(rf_hlsl *s, rf_ref holder, rf_ref type, const char *name, bool shared);
/* A field of the constant buffer that the host fills with what Direct3D does not give. */
const char *rf_hlsl_host_value(rf_hlsl *s, uint32_t which);

/* signatures.c */
void rf_hlsl_link_interface(rf_hlsl *s);
void rf_hlsl_declare_signatures(rf_hlsl *s);
/* The place of the field with this semantic, which is added if it is new. */
rf_word rf_hlsl_system_value(rf_hlsl *s, rf_hlsl_side side, rf_hlsl_field field);
/* Makes the leaf be `place`, or else be copied to or from it. */
void rf_hlsl_connect(rf_hlsl *s, const rf_hlsl_link *link, rf_word place, rf_ref type);
/* Always copies. `part` follows the leaf's text. */
void rf_hlsl_copy(rf_hlsl *s, const rf_hlsl_link *link, const char *part, const char *place);
const char *rf_hlsl_leaf_text(rf_hlsl *s, const rf_hlsl_link *link);

/* built_ins.c */
void rf_hlsl_link_built_in(rf_hlsl *s, const rf_hlsl_link *link);
rf_hlsl_field rf_hlsl_field_for(rf_hlsl *s, uint32_t built_in);
/* The place of an input system value. */
const char *rf_hlsl_input(rf_hlsl *s, uint32_t built_in);

/* stages.c */
void rf_hlsl_prepare_stage(rf_hlsl *s);
void rf_hlsl_put_signature(rf_writer *w, rf_ref function);
void rf_hlsl_put_prologue(rf_writer *w, rf_ref function);
/* Whether the entry point's function is `main` itself. If not, its stage prints that. */
bool rf_hlsl_entry_is_main(const rf_hlsl *s);
RF_PRINTF(2) void rf_hlsl_add_parameter(rf_hlsl *s, const char *format, ...);
/* `extra` is null, or more parameters. */
void rf_hlsl_put_main_header(rf_hlsl *s, const char *name, const char *result, const char *extra);
void rf_hlsl_put_main_start(rf_hlsl *s);
void rf_hlsl_put_thread_count(rf_hlsl *s);
/* The number of invocations in a group, as an expression. */
const char *rf_hlsl_group_size(rf_hlsl *s);
void rf_hlsl_put_copy_loop(rf_hlsl *s, rf_hlsl_lines lines, const char *first, const char *end,
                           const char *step);
const char *rf_hlsl_spell_stage(rf_hlsl *s, rf_ref ref);

/* tessellation.c */
void rf_hlsl_prepare_tessellation(rf_hlsl *s);
void rf_hlsl_link_tessellation_level(rf_hlsl *s, const rf_hlsl_link *link, bool inner);
void rf_hlsl_add_tessellation_factors(rf_hlsl *s);
void rf_hlsl_add_patch_parameters(rf_hlsl *s);
void rf_hlsl_put_domain_header(rf_hlsl *s);
void rf_hlsl_put_hull_main(rf_hlsl *s);

/* mesh.c */
void rf_hlsl_prepare_mesh(rf_hlsl *s);
void rf_hlsl_put_mesh_main(rf_hlsl *s);

/* rays.c */
const char *rf_hlsl_ray_stage(uint32_t stage); /* Null for any other stage. */
/* Names a variable that Direct3D wants to be a struct, and gives its type and name. RF_NONE gives
 * an empty one. Tasks have payloads too. */
const char *rf_hlsl_payload(rf_hlsl *s, rf_ref variable);
void rf_hlsl_add_ray_parameters(rf_hlsl *s);
const char *rf_hlsl_spell_ray(rf_hlsl *s, rf_ref ref);

/* Each gives null for what is not its own. */
const char *rf_hlsl_spell(rf_writer *w, rf_ref ref);
const char *rf_hlsl_spell_bits(rf_hlsl *s, rf_ref ref);
const char *rf_hlsl_spell_double(rf_hlsl *s, rf_ref ref); /* A function of GLSL.std.450. */
const char *rf_hlsl_spell_memory(rf_hlsl *s, rf_ref ref);
const char *rf_hlsl_spell_texture(rf_hlsl *s, rf_ref ref);
const char *rf_hlsl_spell_wave(rf_hlsl *s, rf_ref ref);
/* The name of a function that gives the mask of all lanes below its argument. */
const char *rf_hlsl_lanes_below(rf_hlsl *s);

/* ".x" and so on, or nothing for a scalar. */
static inline const char *rf_hlsl_component(const rf_module *m, rf_ref type, uint32_t i)
{
    return rf_components(m, type) > 1 ? &".x\0.y\0.z\0.w"[3 * (size_t)i] : "";
}

#endif
