/* Turns a checked program into IR that is valid SPIR-V for Vulkan.
 *
 * WGSL's pointers never become values. A reference or pointer is a `wgsl_place`, which says how to
 * get from a variable to a part of it, and each access builds its own chain. A function that takes
 * pointers into module-scope variables is built once for each variable and path that it is given.
 */
#ifndef RF_WGSL_BUILD_H
#define RF_WGSL_BUILD_H

#include "lower/guards.h"
#include "wgsl/tree.h"

/* One index of a place. Steps are shared and never change. */
typedef struct wgsl_step {
    const struct wgsl_step *before;
    const wgsl_type *whole; /* Null for the struct that wraps a buffer's contents. */
    rf_ref index;
    uint32_t depth; /* The steps so far, this one included. */
} wgsl_step;

typedef enum wgsl_place_kind {
    WGSL_IN_MEMORY,
    WGSL_IN_VARIABLE,  /* One of the builder's. Only a vector's index may be unknown. */
    WGSL_IN_VARIABLES, /* A struct with one of those for each member, in a row. */
    WGSL_IN_BYTES,     /* A `buffer` or a view of one: an array of words. */
} wgsl_place_kind;

typedef struct wgsl_place {
    uint8_t kind, space;
    rf_ref base; /* A pointer, or the number of a variable. */
    const wgsl_type *type;
    const wgsl_step *last;
    rf_ref offset, size; /* In bytes: where it starts, and what it has from there. */
} wgsl_place;

/* What a declaration has become. */
typedef struct wgsl_slot {
    wgsl_place place;    /* Of a variable, of what a pointer points to, or of a value's copy. */
    rf_ref value;        /* Of a value, a handle's pointer, or a function's only instance. */
    rf_variable carrier; /* The first of those that take it into a continuing block. */
} wgsl_slot;

/* A function with the places of its pointer parameters, whose own indices are parameters. */
typedef struct wgsl_instance {
    const wgsl_decl *decl;
    rf_ref function;
    const wgsl_place *places; /* By parameter. */
} wgsl_instance;

typedef enum wgsl_layout { WGSL_PLAIN, WGSL_LAID_OUT, WGSL_AS_BLOCK } wgsl_layout;
enum { WGSL_ZERO = WGSL_AS_BLOCK + 1 };

typedef struct wgsl_builder {
    rf_builder b;
    rf_module *m;
    wgsl_program *program;
    const rf_options *options;
    rf_format to;
    rf_wgsl_options skips;
    bool writes_wgsl;
    rf_ref (*types)[WGSL_ZERO + 1]; /* By id: the type in each layout, then its zero. */
    wgsl_slot *slots;               /* By declaration. */
    RF_ARRAY(wgsl_instance) instances;
    rf_table instance_table, constant_tables;
    rf_ref small_numbers[16];
    uint64_t budget; /* For what can grow faster than the source: instances and copies by parts. */
    bool has_late_globals; /* Some are computed from overrides when an entry point starts. */

    /* Of the function being built. */
    const wgsl_decl *function;
    rf_target breakable, loop;
    rf_words last_reads; /* By variable of the builder, as far as they are the program's. */
    uint32_t meeting;    /* The place where paths are meeting, or zero. */
    rf_bounds bounds;
    rf_refs outputs; /* An entry point's variables, by member of its result. */
} wgsl_builder;

rf_module *rf_wgsl_build(wgsl_program *, const rf_options *, rf_format to);

static inline wgsl_slot *wgsl_slot_of(const wgsl_builder *w, const wgsl_decl *decl)
{
    return &w->slots[decl->index];
}

static inline rf_ref wgsl_u32(wgsl_builder *w, uint32_t number)
{
    if (number >= RF_COUNT(w->small_numbers))
        return rf_u32(w->m, number);
    rf_ref *known = &w->small_numbers[number];
    return *known ? *known : (*known = rf_u32(w->m, number));
}

static inline bool wgsl_is_laid_out(unsigned space)
{
    return space >= WGSL_UNIFORM && space <= WGSL_IMMEDIATE;
}

/* build_type.c */
rf_ref rf_wgsl_make_type(wgsl_builder *, const wgsl_type *, wgsl_layout);
rf_ref rf_wgsl_make_constant(wgsl_builder *, wgsl_value *);

static inline rf_ref wgsl_ir_type(wgsl_builder *w, const wgsl_type *type)
{
    rf_ref known = w->types[type->id][WGSL_PLAIN];
    return known ? known : rf_wgsl_make_type(w, type, WGSL_PLAIN);
}

static inline rf_ref wgsl_ir_constant(wgsl_builder *w, wgsl_value *value)
{
    return value->built ? value->built : rf_wgsl_make_constant(w, value);
}

static inline rf_ref wgsl_zero(wgsl_builder *w, const wgsl_type *type)
{
    rf_ref *known = &w->types[type->id][WGSL_ZERO];
    return *known ? *known : (*known = rf_null(w->m, wgsl_ir_type(w, type)));
}

/* build_override.c */
void rf_wgsl_build_overrides(wgsl_builder *, wgsl_decls entries);
/* The constant or specialisation constant for a size. */
rf_ref rf_wgsl_build_size(wgsl_builder *, const wgsl_expr *);
/* An OpSpecConstantOp. */
rf_ref rf_wgsl_specialized(rf_module *, rf_ref type, const rf_ref *operation, uint32_t count);
bool rf_wgsl_takes_size_ids(const wgsl_builder *);

/* build_place.c */
/* Of a reference, of what a pointer points to, or of a copy of a value. */
void rf_wgsl_build_place(wgsl_builder *, const wgsl_expr *, wgsl_place *);
wgsl_place rf_wgsl_place_part(wgsl_builder *, wgsl_place, rf_ref index);
wgsl_place rf_wgsl_place_member(wgsl_builder *, wgsl_place, uint32_t index);
/* A struct of scalars, vectors and matrices, whose members start undefined. */
wgsl_place rf_wgsl_split_place(wgsl_builder *, const wgsl_decl *);
wgsl_place rf_wgsl_variable_place(wgsl_builder *, const wgsl_decl *);
/* A new local in memory. The value may be RF_NONE. */
wgsl_place rf_wgsl_local_place(wgsl_builder *, const wgsl_type *, rf_ref value, const char *name);
/* Memory that holds a value and is only read. */
wgsl_place rf_wgsl_readable_copy(wgsl_builder *, const wgsl_type *, rf_ref value, const char *name);
/* An index into a type, or a place of it, clamped unless it is known to fit. */
rf_ref rf_wgsl_build_index(wgsl_builder *, const wgsl_expr *index, const wgsl_place *whole);
rf_ref rf_wgsl_element_count(wgsl_builder *, wgsl_place array);
rf_ref rf_wgsl_pointer(wgsl_builder *, const wgsl_place *);
/* The values that a place depends on, in a fixed order; and the place with others for them. */
uint32_t rf_wgsl_place_value_count(wgsl_place);
void rf_wgsl_place_values(wgsl_builder *, wgsl_place, rf_refs *values);
wgsl_place rf_wgsl_place_with(wgsl_builder *, wgsl_place, const rf_ref *values);

/* build_memory.c */
rf_ref rf_wgsl_load(wgsl_builder *, const wgsl_place *);
void rf_wgsl_store(wgsl_builder *, const wgsl_place *, rf_ref value);
void rf_wgsl_store_member(wgsl_builder *, wgsl_place whole, uint32_t index, rf_ref value);
rf_ref rf_wgsl_atomic(wgsl_builder *, uint32_t op, wgsl_place, rf_ref value);
void rf_wgsl_spend(wgsl_builder *, uint32_t cost);

/* for (index = first; index < end; index += step) */
typedef struct wgsl_counted_loop {
    rf_variable counter;
    rf_ref index, step;
} wgsl_counted_loop;

wgsl_counted_loop rf_wgsl_begin_counting(wgsl_builder *, rf_ref first, rf_ref end, rf_ref step);
void rf_wgsl_end_counting(wgsl_builder *, wgsl_counted_loop);

/* build_view.c */
wgsl_place rf_wgsl_build_view(wgsl_builder *, const wgsl_expr *call);
rf_ref rf_wgsl_buffer_size(wgsl_builder *, wgsl_place buffer);
wgsl_place rf_wgsl_word_place(wgsl_builder *, wgsl_place, rf_ref index);
/* These two take the place of a scalar. */
rf_ref rf_wgsl_load_bytes(wgsl_builder *, wgsl_place);
void rf_wgsl_store_bytes(wgsl_builder *, wgsl_place, rf_ref value);

/* build_expression.c */
/* For a texture or sampler, the pointer to it. */
rf_ref rf_wgsl_build_value(wgsl_builder *, const wgsl_expr *);
rf_ref rf_wgsl_build_operator(wgsl_builder *, const wgsl_expr *, rf_ref left, rf_ref right);
uint32_t rf_wgsl_operator_opcode(unsigned op, unsigned scalar);
rf_ref rf_wgsl_construct(wgsl_builder *, const wgsl_type *, const rf_ref *parts, uint32_t count);
rf_ref rf_wgsl_build_swizzle(wgsl_builder *, const wgsl_expr *swizzle, rf_ref vector);

/* build_builtin.c, build_texture.c */
rf_ref rf_wgsl_build_builtin(wgsl_builder *, const wgsl_expr *);
rf_ref rf_wgsl_build_texture_call(wgsl_builder *, const wgsl_expr *);
void rf_wgsl_barrier(wgsl_builder *, uint32_t memory);

/* build_statement.c */
void rf_wgsl_build_statement(wgsl_builder *, const wgsl_stmt *);
/* Binds a `let` or a parameter. */
void rf_wgsl_bind_value(wgsl_builder *, const wgsl_decl *, rf_ref value);

/* build_function.c */
rf_ref rf_wgsl_build_call(wgsl_builder *, const wgsl_expr *call);
void rf_wgsl_request_function(wgsl_builder *, const wgsl_decl *);
void rf_wgsl_begin_body(wgsl_builder *, const wgsl_decl *, rf_ref function);
void rf_wgsl_build_instances(wgsl_builder *);

/* build_entry.c */
void rf_wgsl_build_entry(wgsl_builder *, wgsl_decl *);
void rf_wgsl_store_outputs(wgsl_builder *, const wgsl_expr *result);

/* build_zeroing.c. A function that takes the invocation's index, or RF_NONE if none is needed. */
rf_ref rf_wgsl_build_zeroing(wgsl_builder *, wgsl_decls used, const rf_ref workgroup_size[3]);

#endif
