/* WGSL's types and constant values. Equal types are the same object. */
#ifndef RF_WGSL_TYPES_H
#define RF_WGSL_TYPES_H

#include "base/arena.h"
#include "base/bits.h"
#include "wgsl/words.h"

typedef struct wgsl_program wgsl_program;
typedef struct wgsl_symbol wgsl_symbol;
typedef struct wgsl_expr wgsl_expr;
typedef struct wgsl_attribute wgsl_attribute;
typedef struct wgsl_type wgsl_type;
typedef struct wgsl_value wgsl_value;

/* An abstract number converts to the later scalars; the earliest that fits is the best. */
typedef enum wgsl_scalar {
    WGSL_NO_SCALAR,
    WGSL_BOOL,
    WGSL_ABSTRACT_INT,
    WGSL_I32,
    WGSL_U32,
    WGSL_ABSTRACT_FLOAT,
    WGSL_F32,
    WGSL_F16,
    WGSL_SCALAR_COUNT,
} wgsl_scalar;

/* Sets of scalars. */
enum {
    WGSL_BOOLS = 1 << WGSL_BOOL,
    WGSL_CONCRETE_INTS = 1 << WGSL_I32 | 1 << WGSL_U32,
    WGSL_CONCRETE_FLOATS = 1 << WGSL_F32 | 1 << WGSL_F16,
    WGSL_ABSTRACTS = 1 << WGSL_ABSTRACT_INT | 1 << WGSL_ABSTRACT_FLOAT,
    WGSL_INTS = WGSL_CONCRETE_INTS | 1 << WGSL_ABSTRACT_INT,
    WGSL_FLOATS = WGSL_CONCRETE_FLOATS | 1 << WGSL_ABSTRACT_FLOAT,
    WGSL_NUMBERS = WGSL_INTS | WGSL_FLOATS,
    WGSL_SIGNED = WGSL_NUMBERS & ~(1 << WGSL_U32),
    WGSL_SCALARS = WGSL_NUMBERS | WGSL_BOOLS,
};

typedef enum wgsl_type_kind {
    WGSL_SCALAR,
    WGSL_VECTOR,
    WGSL_MATRIX,
    WGSL_ARRAY,
    WGSL_STRUCT,
    WGSL_ATOMIC,
    WGSL_POINTER,
    WGSL_BUFFER,
    WGSL_SAMPLER,
    WGSL_TEXTURE,
} wgsl_type_kind;

/* From WGSL_FUNCTION_SPACE on, in the order of their words. */
typedef enum wgsl_space {
    WGSL_NO_SPACE,
    WGSL_FUNCTION_SPACE,
    WGSL_PRIVATE,
    WGSL_WORKGROUP,
    WGSL_UNIFORM,
    WGSL_STORAGE,
    WGSL_IMMEDIATE,
    WGSL_HANDLE,
} wgsl_space;

enum { WGSL_READ = 1, WGSL_WRITE = 2, WGSL_READ_WRITE = 3 };

/* What is true of a type or of some part of it. */
enum {
    WGSL_HAS_ABSTRACT = 1 << 0,
    WGSL_HAS_BOOL = 1 << 1,
    WGSL_HAS_ATOMIC = 1 << 2,
    WGSL_HAS_ARRAY = 1 << 3,
    WGSL_HAS_RUNTIME_SIZE = 1 << 4,
    WGSL_HAS_OVERRIDE_SIZE = 1 << 5,
    WGSL_HAS_LONG_ARRAY = 1 << 6, /* Too long for anywhere but a storage buffer. */
    WGSL_HAS_PADDING = 1 << 7,
    WGSL_HAS_F16 = 1 << 8,
    WGSL_HAS_WIDE_ATOMIC = 1 << 9, /* atomic<vec2u> */
    WGSL_IS_OPAQUE = 1 << 10,      /* A pointer, texture, sampler or buffer. */
};

enum { WGSL_LONG_ARRAY = 65536, WGSL_NUMERIC_TYPE_IDS = WGSL_SCALAR_COUNT * 16 };

typedef struct wgsl_member {
    wgsl_symbol *name;
    const wgsl_type *type;
    const wgsl_attribute *attributes;
    uint32_t offset;
    uint32_t at; /* Of its name in the source. */
} wgsl_member;

struct wgsl_type {
    uint8_t kind;
    uint8_t scalar;        /* What numbers it is made of, an array's or a texel's too. */
    uint8_t rows, columns; /* Of a scalar, vector or matrix; otherwise zero. */
    uint8_t space;         /* Of a pointer. */
    uint8_t access;        /* Of a pointer or storage texture. */
    uint16_t word;         /* Names a sampler or texture, or the function that gives a struct. */
    uint16_t format;       /* The word for a storage texture's texels. */
    uint16_t flags;
    uint32_t
        count; /* Columns, components, elements, members or a buffer's bytes. Zero: not fixed. */
    const wgsl_type
        *element; /* Of an array, atomic or pointer; the operand behind a function's struct. */
    wgsl_expr *override_count;

    uint32_t size, align, depth;
    uint32_t id; /* Dense, for tables by type. */
    const wgsl_member *members;
    const wgsl_symbol *name; /* Of a declared struct. */
};

typedef union wgsl_part {
    int64_t i; /* A boolean or an integer, at its true value. */
    double f;
    wgsl_value *value; /* An element or member. */
} wgsl_part;

struct wgsl_value {
    const wgsl_type *type;
    wgsl_value *converted; /* The last conversion, so that a table is converted once. */
    int32_t built;         /* The IR's constant, once there is one. */
    bool is_zero;          /* An array or struct that stores no parts. */
    wgsl_part at[];        /* A matrix by columns. */
};

extern const wgsl_type rf_wgsl_numeric_types[WGSL_SCALAR_COUNT][4][4];

static inline const wgsl_type *wgsl_matrix(unsigned scalar, unsigned columns, unsigned rows)
{
    return &rf_wgsl_numeric_types[scalar][columns - 1][rows - 1];
}

/* A vector, or with one row a scalar. */
static inline const wgsl_type *wgsl_vector(unsigned scalar, unsigned rows)
{
    return wgsl_matrix(scalar, 1, rows);
}

static inline const wgsl_type *wgsl_scalar_type(unsigned scalar)
{
    return wgsl_matrix(scalar, 1, 1);
}

static inline bool wgsl_is_in(unsigned scalar, unsigned set)
{
    return set >> scalar & 1;
}

static inline bool wgsl_is_scalar_in(const wgsl_type *type, unsigned set)
{
    return type->kind == WGSL_SCALAR && wgsl_is_in(type->scalar, set);
}

static inline bool wgsl_is_numeric(const wgsl_type *type)
{
    return type->kind <= WGSL_MATRIX;
}

static inline bool wgsl_is_handle(const wgsl_type *type)
{
    return type->kind >= WGSL_SAMPLER;
}

static inline bool wgsl_is_constructible(const wgsl_type *type)
{
    return !(type->flags &
             (WGSL_HAS_ATOMIC | WGSL_HAS_RUNTIME_SIZE | WGSL_HAS_OVERRIDE_SIZE | WGSL_IS_OPAQUE));
}

static inline uint64_t wgsl_round_up(uint64_t size, uint32_t align)
{
    return (size + align - 1) & ~(uint64_t)(align - 1);
}

static inline uint32_t wgsl_stride(const wgsl_type *element)
{
    return (uint32_t)wgsl_round_up(element->size, element->align);
}

/* The type of a column, component, element or member. */
static inline const wgsl_type *wgsl_part_type(const wgsl_type *type, uint32_t index)
{
    if (type->kind == WGSL_STRUCT)
        return type->members[index].type;
    if (type->kind == WGSL_ARRAY)
        return type->element;
    return wgsl_vector(type->scalar, type->kind == WGSL_MATRIX ? type->rows : 1);
}

/* The facts that a texture's name stands for. */
typedef struct wgsl_texture_shape {
    uint8_t coordinates;
    bool is_cube, is_arrayed, is_multisampled, is_depth, is_storage;
} wgsl_texture_shape;

const wgsl_texture_shape *rf_wgsl_texture_shape(const wgsl_type *texture);

static inline unsigned wgsl_size_components(const wgsl_texture_shape *shape)
{
    return shape->is_cube ? 2 : shape->coordinates;
}

/* The one type with the fields of `pattern` that come before `size`. */
const wgsl_type *rf_wgsl_intern_type(wgsl_program *, const wgsl_type *pattern);
const wgsl_type *rf_wgsl_array_type(wgsl_program *, const wgsl_type *element, uint32_t count,
                                    wgsl_expr *override_count);
const wgsl_type *rf_wgsl_pointer_type(wgsl_program *, unsigned space, const wgsl_type *pointee,
                                      unsigned access);
/* What frexp, modf or atomicCompareExchangeWeak gives for an operand. */
const wgsl_type *rf_wgsl_result_struct(wgsl_program *, wgsl_word function,
                                       const wgsl_type *operand);

/* The scalars that a scalar converts to by itself, itself included. */
static inline unsigned wgsl_conversions(unsigned scalar)
{
    static const uint8_t sets[WGSL_SCALAR_COUNT] = {
        1,           WGSL_BOOLS,    WGSL_NUMBERS, 1 << WGSL_I32, 1 << WGSL_U32,
        WGSL_FLOATS, 1 << WGSL_F32, 1 << WGSL_F16};
    return sets[scalar];
}

/* The best of a set of scalars, or WGSL_NO_SCALAR. */
static inline wgsl_scalar wgsl_best_scalar(unsigned set)
{
    return (wgsl_scalar)(rf_lowest_one((set & WGSL_SCALARS) | 1 << WGSL_SCALAR_COUNT) %
                         WGSL_SCALAR_COUNT);
}

/* The same shape, made of another scalar. */
const wgsl_type *rf_wgsl_with_scalar(wgsl_program *, const wgsl_type *, unsigned scalar);
const wgsl_type *rf_wgsl_concrete(wgsl_program *, const wgsl_type *);
bool rf_wgsl_converts(const wgsl_type *from, const wgsl_type *to);
/* As the user would write it. */
RF_COLD const char *rf_wgsl_type_name(wgsl_program *, const wgsl_type *);

#endif
