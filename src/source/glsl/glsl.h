/* The GLSL writer: Vulkan's GLSL, OpenGL's, and OpenGL ES's. */
#ifndef RF_SOURCE_GLSL_GLSL_H
#define RF_SOURCE_GLSL_GLSL_H

#include "lower/combined_samplers.h"
#include "source/glsl/features.h"
#include "source/snippets.h"
#include "source/source.h"

typedef struct rf_glsl_target {
    uint32_t version;
    bool es, vulkan;
    bool names_varyings_by_location, push_constants_as_block, keeps_unused;
    bool folds; /* In the passes that lower the module. */
    const rf_interface_options *linkage;
    rf_reflector *reflector;
} rf_glsl_target;

/* Appends the text for the module's one entry point. */
void rf_write_glsl(rf_module *m, rf_glsl_target target, rf_text *text);

/* The rest is shared by the writer's own files. */

/* What the code does with a variable, or with a built-in member. */
enum {
    RF_GLSL_USED = 1 << 0,
    RF_GLSL_READ = 1 << 1,    /* Of a storage image. */
    RF_GLSL_WRITTEN = 1 << 2, /* Of a storage image or a private variable. */
    RF_GLSL_COMPARED = 1 << 3,
    RF_GLSL_NOT_COMPARED = 1 << 4,
    RF_GLSL_COHERENT = 1 << 5,
    RF_GLSL_VOLATILE = 1 << 6,
    RF_GLSL_LISTED = 1 << 7,     /* By the entry point. */
    RF_GLSL_MUST_INLINE = 1 << 8 /* Of a function. */
};

typedef struct rf_glsl_survey {
    uint16_t *traits;     /* By -ref. */
    uint16_t *alignments; /* The same, for the types of physical pointers. */
    uint32_t trait_count;
    uint32_t features; /* Of all the bodies. */
    rf_refs buffers;   /* The variables that may need a packing. */
    bool initializes_outputs, initializes_privates, has_aggregate_varyings;
    bool must_inline, accesses_whole_blocks, combines_samplers;
    bool writes_memory, demotes, pointers_are_coherent;
} rf_glsl_survey;

typedef struct rf_glsl {
    rf_writer w;
    rf_dialect dialect;
    rf_glsl_target target;
    const rf_entry *entry;
    rf_refs functions;
    rf_glsl_survey survey;
    uint64_t extensions[(RF_GLSL_FEATURE_COUNT + 63) / 64];

    RF_ARRAY(struct rf_glsl_built_in) built_ins; /* The variables and members in use. */
    rf_refs references; /* Pointer types whose blocks are still to be declared. */
    RF_ARRAY(struct rf_glsl_struct_fit *) fits; /* By -ref. */
    RF_ARRAY(struct rf_glsl_struct) structs;
    rf_table struct_table, spec_ids;
    uint32_t packing_attempts, next_payload, next_texture_unit;
    rf_combined_samplers pairs;
    const char *demoted;    /* The flag that stands for demotion where there is none. */
    bool has_unusual_modes; /* Others than the origin and the workgroup size. */
    bool may_redeclare;     /* Some built-in. */
    bool casts_inputs, casts_outputs, has_loose_built_ins, has_raw_words, warned_of_precise;
} rf_glsl;

static inline rf_glsl *rf_glsl_of(rf_writer *w)
{
    return (rf_glsl *)w;
}

static inline bool rf_glsl_is_legacy(const rf_glsl *g)
{
    return g->target.version < 130;
}

static inline bool rf_glsl_in_stage(const rf_glsl *g, uint32_t model)
{
    return g->entry->model == model;
}

static inline bool rf_glsl_has_workgroups(const rf_glsl *g)
{
    return g->entry->model == ExecutionModelGLCompute || g->entry->model >= ExecutionModelTaskEXT;
}

static inline uint32_t rf_glsl_traits(const rf_glsl *g, rf_ref global)
{
    return (uint32_t)-global < g->survey.trait_count ? g->survey.traits[-global] : 0;
}

extern const char rf_glsl_reserved[];

/* features.c */
bool rf_glsl_has(const rf_glsl *g, rf_glsl_feature feature); /* With no extension. */
bool rf_glsl_can_have(const rf_glsl *g, rf_glsl_feature feature);
/* Asks for the extension if it takes one, or refuses `ref`. */
void rf_glsl_need(rf_glsl *g, rf_glsl_feature feature, rf_ref ref);
/* The same, on the way to returning a template. */
const char *rf_glsl_with(rf_glsl *g, rf_glsl_feature feature, rf_ref ref, const char *spelling);
/* A row of a table of spellings, in a function that has `g` and `ref`. */
#define RF_GLSL_SPELL(op, feature, text) RF_SPELL(op, rf_glsl_with(g, RF_GLSL_##feature, ref, text))
void rf_glsl_put_version(const rf_glsl *g, rf_text *text);

/* survey.c */
void rf_glsl_survey_module(rf_glsl *g);
/* `g` is the writer. Whether a load or a store of all that is there must be split into parts. */
bool rf_glsl_cannot_be_whole(const rf_module *m, rf_ref pointer, void *g);

/* prepare.c */
void rf_glsl_prepare(rf_glsl *g, rf_module *m);

/* units.c */
void rf_glsl_number_units(rf_glsl *g, rf_module *m);
void rf_glsl_number_pairs(rf_glsl *g, rf_module *m);
void rf_glsl_tell_reflector(rf_glsl *g, rf_ref variable, const char *name);

static inline void rf_glsl_note_slot(rf_glsl *g, rf_ref variable, const char *name)
{
    if (g->w.reflector)
        rf_glsl_tell_reflector(g, variable, name);
}

/* stage.c */
void rf_glsl_declare_stage(rf_glsl *g);
void rf_glsl_put_entry_attributes(rf_glsl *g);
void rf_glsl_declare_spec_constant(rf_writer *w, rf_ref scalar, const char *name);

/* types.c */
const char *rf_glsl_name_type(rf_writer *w, rf_ref type);
/* `kind` is "sampler", "texture" or "image". */
const char *rf_glsl_image_type(rf_glsl *g, rf_ref image_type, const char *kind, bool shadow);
void rf_glsl_declare_struct(rf_writer *w, rf_ref type, const char *name);
void rf_glsl_put_precision_of(rf_glsl *g, rf_ref type, uint32_t flags);

/* `mediump ` or `highp ` where the type takes one and is not at its default. */
static inline void rf_glsl_put_precision(rf_glsl *g, rf_ref type, uint32_t flags)
{
    if (g->target.es || (flags & RF_RELAXED && g->target.vulkan))
        rf_glsl_put_precision_of(g, type, flags);
}

void rf_glsl_put_member(rf_glsl *g, rf_ref struct_type, uint32_t i);

/* A `layout(...)` with any number of parts, which prints nothing if it has none. */
typedef struct rf_glsl_layout {
    rf_text *text;
    bool open;
} rf_glsl_layout;
void rf_glsl_add_word(rf_glsl_layout *layout, const char *word);
void rf_glsl_add_number(rf_glsl_layout *layout, const char *word, uint64_t number);
/* Adds `location = 1` or the like if `ref` has the decoration. An Offset is that of feedback. */
bool rf_glsl_add_decoration(rf_glsl *g, rf_glsl_layout *layout, rf_ref ref, uint32_t kind);

static inline void rf_glsl_end_layout(rf_glsl_layout *layout)
{
    rf_put_block(layout->text, ") ", 2, 2 * layout->open);
}

/* packing.c */
typedef enum rf_glsl_packing { RF_GLSL_STD140, RF_GLSL_STD430, RF_GLSL_SCALAR } rf_glsl_packing;

typedef struct rf_glsl_placement {
    uint32_t index;       /* Of the member. */
    uint32_t offset, end; /* `end` is that of the member before. */
    bool has_offset, is_natural, row_major;
} rf_glsl_placement;

typedef struct rf_glsl_block_plan {
    rf_glsl_packing packing;
    bool fits, needs_extension;
    uint32_t count, alignment;
    rf_glsl_placement *members; /* By offset. */
} rf_glsl_block_plan;

/* Finds a packing that gives the block its offsets and strides, padding structs if it must. */
rf_glsl_block_plan rf_glsl_plan_block(rf_glsl *g, rf_ref block, bool is_uniform);
/* The words of padding before a struct's member, or after its last for `i` = the count. */
uint32_t rf_glsl_padding(const rf_glsl *g, rf_ref struct_type, uint32_t i);
void rf_glsl_put_padding(rf_glsl *g, rf_ref struct_type, uint32_t words);

/* variables.c */
void rf_glsl_declare_variables(rf_glsl *g);

/* resources.c */
void rf_glsl_declare_resource(rf_glsl *g, rf_ref variable);

/* Whether a buffer is declared as a block, and so needs a packing; and if so with which rules. */
bool rf_glsl_has_packing(const rf_glsl *g, rf_ref variable);
bool rf_glsl_packs_as_uniform(const rf_glsl *g, rf_ref variable);
void rf_glsl_declare_references(rf_glsl *g);
/* Whether a physical pointer to this is a block of its members, and not a block that wraps it. */
bool rf_glsl_is_block(const rf_module *m, rf_ref type);
/* Names a block's instance, or else puts its members in the global scope. */
void rf_glsl_name_instance(rf_glsl *g, rf_ref variable, const char *fallback);
/* `} name[2];` */
void rf_glsl_close_block(rf_glsl *g, rf_ref variable, bool per_vertex);

/* varyings.c */
static inline bool rf_glsl_has_only_location(const rf_module *m, rf_ref ref)
{
    const rf_decoration *list = rf_at(m, ref)->decorations;
    return !list || (!list->next && list->kind == DecorationLocation);
}

void rf_glsl_declare_varying(rf_glsl *g, rf_ref variable);
bool rf_glsl_is_per_vertex(const rf_module *m, uint32_t model, rf_ref variable);
/* Whether an input or output of this type is declared as a block. */
bool rf_glsl_is_varying_block(const rf_module *m, rf_ref type);
void rf_glsl_add_feedback(rf_glsl *g, rf_glsl_layout *layout, rf_ref ref);

/* built_ins.c */
/* False if the variable neither is nor holds a built-in. */
bool rf_glsl_name_built_in(rf_glsl *g, rf_ref variable);
void rf_glsl_redeclare_built_ins(rf_glsl *g);
/* The built-in variable or member that a pointer leads into, or RF_NONE. */
rf_ref rf_glsl_built_in_at(const rf_module *m, rf_ref pointer);
const char *rf_glsl_spell_built_in_access(rf_glsl *g, rf_ref ref);

/* Each of these gives null for an instruction that is not its own. */
const char *rf_glsl_spell_arithmetic(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_legacy(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_bitcast(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_image(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_atomic(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_barrier(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_subgroup(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_pipeline(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_raw_access(rf_glsl *g, rf_ref ref);
const char *rf_glsl_spell_pointer(rf_glsl *g, rf_ref ref);

/* A template for scalars, applied to each component of the instruction's vector. */
const char *rf_glsl_componentwise(rf_glsl *g, rf_ref ref, const char *scalar_spelling);

/* pointers.c */
/* Makes a raw buffer an array of words, since few devices could index its bytes. */
void rf_glsl_hold_words(rf_module *m, rf_ref variable);
void rf_glsl_put_pointee(rf_writer *w, rf_ref pointer);
void rf_glsl_put_address(rf_writer *w, rf_ref place);
void rf_glsl_need_int64(rf_glsl *g, rf_ref ref);

#endif
