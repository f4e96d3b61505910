/* What the files of the WGSL writer share. */
#ifndef RF_SOURCE_WGSL_WRITER_H
#define RF_SOURCE_WGSL_WRITER_H

#include "lower/layout.h"
#include "lower/natural_layout.h"
#include "reflect/survey.h"
#include "source/idioms.h"
#include "source/source.h"
#include "source/wgsl/wgsl.h"

/* Facts about a ref, beside the uses of the survey. */
enum {
    RF_WGSL_CONSTANT = RF_FIRST_OWN_USE,     /* Its text may be a const-expression. */
    RF_WGSL_RUNTIME = RF_FIRST_OWN_USE << 1, /* A constant that no `const` can hold. */
    /* A member that is atomic, or a struct or variable that is or holds one. */
    RF_WGSL_ATOMIC = RF_FIRST_OWN_USE << 2,
    RF_WGSL_UNPACK = RF_FIRST_OWN_USE << 3,      /* A member whose vectors must become arrays. */
    RF_WGSL_IN_LOOP = RF_FIRST_OWN_USE << 4,     /* An OpKill. */
    RF_WGSL_UNIFORM_LOAD = RF_FIRST_OWN_USE << 5 /* It becomes workgroupUniformLoad. */
};

/* What the module needs: directives, in the order of their lines, and then further work. */
enum {
    RF_WGSL_ENABLE_F16 = 1 << 0,
    RF_WGSL_ENABLE_CLIP_DISTANCES = 1 << 1,
    RF_WGSL_ENABLE_DUAL_SOURCE = 1 << 2,
    RF_WGSL_ENABLE_PRIMITIVE_INDEX = 1 << 3,
    RF_WGSL_ENABLE_SUBGROUPS = 1 << 4,
    RF_WGSL_REQUIRE_STANDARD_LAYOUT = 1 << 5,
    RF_WGSL_FREE_DERIVATIVES = 1 << 6,
    RF_WGSL_FREE_SUBGROUPS = 1 << 7,

    RF_WGSL_NEEDS_UNIFORMITY = 1 << 8,
    RF_WGSL_NEEDS_UNPACKING = 1 << 9,
    RF_WGSL_NEEDS_ATOMICS = 1 << 10,
    RF_WGSL_NEEDS_LEGALIZING = 1 << 11,
    RF_WGSL_NEEDS_INLINE_CONSTANTS = 1 << 12,
    RF_WGSL_PICKS_SIZES = 1 << 13, /* It may take apart what WGSL gives as several values. */
    RF_WGSL_ODD_ACCESSES = 1 << 14 /* Some loads or chains are spelled their own way. */
};

/* The writer's plain cases. */
enum {
    RF_WGSL_IF_LOADS_ARE_PLAIN = 2,
    RF_WGSL_IF_STORES_ARE_PLAIN = 4,
    RF_WGSL_IF_NO_SIZES = 8,
    RF_WGSL_IF_NO_OVERRIDES = 16
};

/* What is known about a struct, a member, a variable or a function. */
typedef union rf_wgsl_record {
    struct rf_wgsl_struct {
        uint32_t end;    /* Where it must end at the latest, or zero if anywhere. */
        uint32_t stride; /* The widest of the arrays of it. */
        uint32_t starts; /* The offsets at which it can start, or-ed together. */
        uint32_t size;   /* Zero until it is measured. */
        uint16_t align;
        bool is_tight;     /* Too much so for a uniform buffer, without a language extension. */
        bool is_reordered; /* Its constructor does not take just the members, in their order. */
        const char *atomic_name;
    } type;
    struct {
        uint32_t starts;
    } member;
    struct rf_wgsl_variable {
        rf_ref last_user;
        bool is_alias; /* Another resource has its binding. */
        const char *sampler;
    } variable;
    struct rf_wgsl_function {
        const rf_entry *entry;
        bool writes; /* To a buffer or a texture, or it discards. Not found for compute stages. */
    } function;
} rf_wgsl_record;

/* A stage input or output. */
typedef struct rf_wgsl_varying {
    rf_ref variable; /* RF_NONE for a position that the shader lacks. */
    rf_ref type;     /* A built-in may have another than its variable. */
    rf_word attributes, name;
    uint64_t place;  /* Equal for two that have one location or built-in. */
    bool is_private; /* An output that is a private variable, copied at each return. */
} rf_wgsl_varying;

typedef RF_ARRAY(rf_wgsl_varying) rf_wgsl_varyings;

typedef struct rf_wgsl_writer {
    rf_writer w;
    rf_module *m;
    rf_wgsl_target target;
    rf_refs functions; /* Callees first. */
    uint32_t needs;
    rf_survey survey;
    rf_sorted_variables variables;
    rf_natural_layout layout;
    rf_wgsl_record *records; /* By -ref. Structs, variables and functions all have one. */
    bool has_vertex_stage, has_reordered_structs;
    const char **parameter_samplers; /* Of the function at hand. */

    RF_ARRAY(struct rf_wgsl_declared_struct) structs;
    rf_table struct_table;

    /* The entry point at hand. */
    const rf_entry *entry;
    rf_wgsl_varyings inputs, outputs;
    rf_word result_name, result_type;
    const char *return_spelling;
    rf_ref returning_store; /* The only store to the only output, if it can be the `return`. */
} rf_wgsl_writer;

static inline rf_wgsl_writer *rf_wgsl_writer_of(rf_writer *w)
{
    return (rf_wgsl_writer *)w;
}

static inline bool rf_wgsl_has(const rf_wgsl_writer *s, rf_ref ref, uint32_t facts)
{
    return rf_is_used(&s->survey, ref, facts);
}

static inline rf_wgsl_record *rf_wgsl_record_of(const rf_wgsl_writer *s, rf_ref global)
{
    return &s->records[-global];
}

/* Whether WGSL's own rules give every offset and stride. */
static inline bool rf_wgsl_is_natural(const rf_wgsl_writer *s)
{
    return !(s->layout.traits & RF_UNNATURAL);
}

#define RF_WGSL_STRING(s, ...) rf_string(&(s)->m->context->scratch, __VA_ARGS__)

extern const char rf_wgsl_reserved[];
extern const rf_type_names rf_wgsl_type_names;

/* prepare.c: lowers the module, and leaves its facts and records. */
void rf_wgsl_prepare(rf_wgsl_writer *s);

/* uses.c: makes the facts, and the records of variables and functions, anew. */
void rf_wgsl_find_uses(rf_wgsl_writer *s);
/* The same, after taking out the guards that WGSL has by itself. Nothing may fold from then on. */
void rf_wgsl_find_unguarded_uses(rf_wgsl_writer *s);

/* legalize.c */
bool rf_wgsl_needs_legalizing(rf_wgsl_writer *s, rf_ref ref, bool has_constant_operands);
void rf_wgsl_legalize(rf_wgsl_writer *s);

/* uniformity.c */
void rf_wgsl_predict_uniformity(rf_wgsl_writer *s);

/* layout.c */
typedef struct rf_wgsl_extent {
    uint32_t size, align;
    bool is_tight;
} rf_wgsl_extent;

/* Makes the records, so no struct, variable or function may be added afterwards. */
void rf_wgsl_lower_layouts(rf_wgsl_writer *s);
rf_wgsl_extent rf_wgsl_measure(rf_wgsl_writer *s, rf_ref type);
/* Whether each element of the array is inside a struct that pads it. */
bool rf_wgsl_pads_elements(rf_wgsl_writer *s, rf_ref array);
/* Refuses a member's type if WGSL cannot keep its strides. */
void rf_wgsl_check_strides(rf_wgsl_writer *s, rf_ref type);
/* The indices of the members, by offset. Null if that is their own order. */
const uint32_t *rf_wgsl_member_order(rf_wgsl_writer *s, rf_ref type);

/* types.c */
const char *rf_wgsl_name_type(rf_writer *w, rf_ref type);
void rf_wgsl_declare_struct(rf_writer *w, rf_ref type, const char *name);
const char *rf_wgsl_after_index(rf_writer *w, rf_ref array);
/* The type as a variable with atomics in it has it. `is_atomic` is for its own scalars. */
rf_word rf_wgsl_atomic_type(rf_wgsl_writer *s, rf_ref type, bool is_atomic);
/* Null if the shared spelling will do. */
const char *rf_wgsl_spell_construction(rf_wgsl_writer *s, const rf_inst *inst);
/* A block that only wraps what a buffer holds, and is written as that. */
bool rf_wgsl_is_wrapper(const rf_module *m, rf_ref type);

/* constants.c */
/* False if scalars and their composites are all that is constant, and each is finite. */
bool rf_wgsl_find_constants(rf_wgsl_writer *s);
void rf_wgsl_fix_length(rf_wgsl_writer *s, rf_ref array);
void rf_wgsl_declare_constants(rf_wgsl_writer *s);
void rf_wgsl_declare_override(rf_writer *w, rf_ref scalar, const char *name);
const char *rf_wgsl_spell_constant(rf_wgsl_writer *s, rf_ref constant);
/* Names something by which a host finds it: an entry point or an override. */
rf_word rf_wgsl_claim_public(rf_wgsl_writer *s, const char *wish, const char *fallback);

/* resources.c */
void rf_wgsl_declare_variables(rf_wgsl_writer *s);

/* handles.c */
/* RF_USE_READ and RF_USE_WRITE, as far as a storage texture has them whatever its use. */
uint32_t rf_wgsl_declared_access(const rf_wgsl_writer *s, rf_ref variable, rf_ref image);
const char *rf_wgsl_sampler_text(rf_writer *w, rf_ref root);
/* Of a variable or a parameter. For a sampled image, that of the texture. */
rf_word rf_wgsl_handle_type(rf_wgsl_writer *s, rf_ref root);
rf_word rf_wgsl_sampler_type(rf_wgsl_writer *s, rf_ref root);
/* Whether WGSL will declare it so that the shader could change it. */
bool rf_wgsl_is_mutable(const rf_wgsl_writer *s, rf_ref root);
bool rf_wgsl_is_depth(const rf_wgsl_writer *s, rf_ref root);

/* stage.c */
void rf_wgsl_put_entry(rf_wgsl_writer *s, const rf_entry *entry);
void rf_wgsl_put_entry_signature(rf_wgsl_writer *s);
void rf_wgsl_put_prologue(rf_writer *w, rf_ref function);

/* varyings.c */
void rf_wgsl_find_varyings(rf_wgsl_writer *s);
/* Whether an output is a private variable that is copied at each return. */
bool rf_wgsl_is_private_output(rf_wgsl_writer *s, rf_ref variable);
/* Whether it is the sample mask, and stands in the text for its only element. */
bool rf_wgsl_is_bare_mask(rf_wgsl_writer *s, rf_ref pointer);
const char *rf_wgsl_varying_wish(const rf_module *m, rf_ref variable);

/* Spellings, each null for an instruction that is not its own. */
const char *rf_wgsl_spell_arithmetic(rf_wgsl_writer *s, rf_ref ref);
const char *rf_wgsl_spell_texture(rf_wgsl_writer *s, rf_ref ref);
const char *rf_wgsl_spell_atomic(rf_wgsl_writer *s, rf_ref ref);
const char *rf_wgsl_spell_barrier(rf_wgsl_writer *s, rf_ref ref);
const char *rf_wgsl_spell_subgroup(rf_wgsl_writer *s, rf_ref ref);

/* atomics.c */
static inline bool rf_wgsl_is_atomic_op(uint32_t op)
{
    return op >= OpAtomicLoad && op <= OpAtomicXor;
}

static inline bool rf_wgsl_is_subgroup_op(uint32_t op)
{
    return op >= OpGroupNonUniformElect && op <= OpGroupNonUniformQuadSwap;
}

void rf_wgsl_note_atomic(rf_wgsl_writer *s, rf_ref ref);
/* Whether the memory behind the pointer is atomic, or has a part that is. */
bool rf_wgsl_holds_atomics(const rf_wgsl_writer *s, rf_ref pointer);

/* textures.c */
static inline bool rf_wgsl_is_texel_op(uint32_t op)
{
    return op >= OpImageSampleImplicitLod && op <= OpImageWrite;
}

static inline bool rf_wgsl_samples_implicitly(uint32_t op)
{
    return op >= OpImageSampleImplicitLod && op <= OpImageSampleProjDrefImplicitLod &&
           (op - OpImageSampleImplicitLod) % 2 == 0;
}

/* Whether it is a float made from an integer, with that one's own sign. */
bool rf_wgsl_converts_integer(const rf_module *m, rf_ref value);
/* For an extract or a shuffle that parts the size of an array from its layers. Else null. */
const char *rf_wgsl_spell_size_part(const rf_module *m, const rf_inst *inst);

/* Whether legalize.c has taken the layer out of the coordinate, and made it the last operand. */
enum { RF_WGSL_LAYER_APART = RF_FORWARD };

#endif
