/* The resources that a shader needs, and what it reads from their descriptors. */
#ifndef RF_GCN_LIFT_BINDINGS_H
#define RF_GCN_LIFT_BINDINGS_H

#include "gcn/lift/formats.h"
#include "gcn/lift/program.h"

typedef enum rf_gcn_binding_kind {
    RF_GCN_BIND_ATTRIBUTE,
    RF_GCN_BIND_SAMPLED_IMAGE,
    RF_GCN_BIND_STORAGE_IMAGE,
    RF_GCN_BIND_SAMPLER,
    RF_GCN_BIND_UNIFORM_TEXELS,
    RF_GCN_BIND_STORAGE_TEXELS,
    RF_GCN_BIND_BUFFER,
    RF_GCN_BIND_GDS,        /* These two have no node, */
    RF_GCN_BIND_ADDRESS_MAP /* and are storage buffers. */
} rf_gcn_binding_kind;

/* An image as one instruction sees it. The first four make its type. */
typedef struct rf_gcn_image_shape {
    uint8_t dim;
    bool is_arrayed, is_multisampled, is_depth;
    bool is_null, is_cube, is_fragment_mask;
    bool has_layer; /* The address has one, or a cube's face. */
    uint8_t axes;   /* Coordinates of the address, without the layer. */
    uint16_t address_words;
} rf_gcn_image_shape;

/* Where a word of a block with fixed fields is. */
typedef struct rf_gcn_field_place {
    uint8_t use;       /* RF_GCN_AS_INTEGER, RF_GCN_AS_FLOAT, or zero. */
    uint8_t component; /* 1 + its place in a vector, or zero. */
    uint16_t member;
} rf_gcn_field_place;

typedef struct rf_gcn_binding {
    rf_gcn_binding_kind kind;
    uint32_t node;
    uint32_t next;   /* 1 + the node's next binding, or zero. */
    uint32_t number; /* Its Binding, or an attribute's Location. */
    bool is_written, is_coherent, has_atomics;

    /* A buffer is an array of words if it is indexed, and otherwise a struct of its fields. */
    bool is_indexed, has_integers;
    RF_ARRAY(rf_gcn_field_place) fields;
    uint32_t storage;
    uint32_t skew; /* Bytes before the guest's data: for alignment, or other push constants. */

    rf_gcn_image_shape shape;
    rf_ref texel; /* The scalar type of an image, a texel buffer or an attribute. */
    uint32_t channels;

    const char *name;
    rf_ref variable;
    rf_ref wide; /* The same buffer as 64-bit words, made when an atomic needs it. */
} rf_gcn_binding;

/* How one instruction addresses a buffer. Only what it depends on is filled in. */
typedef struct rf_gcn_buffer_shape {
    uint32_t stride;
    bool adds_lane;
    uint32_t element_size, index_stride; /* Zero unless it is swizzled. */
    rf_gcn_format format;
    uint32_t selectors; /* Three bits for each channel. */
} rf_gcn_buffer_shape;

enum { RF_GCN_PLAIN_SELECTORS = 07654, RF_GCN_UNNORMALIZED_BIT = 15 /* In word 0 of an S#. */ };

/* A field of a step's descriptor. If it cannot be known, the step is refused when it is bound. */
uint32_t rf_gcn_descriptor_field(rf_gcn_program *p, uint32_t node, uint32_t word, uint32_t first,
                                 uint32_t count);
rf_gcn_buffer_shape rf_gcn_buffer_shape_of(rf_gcn_program *p, const rf_gcn_step *step);
rf_gcn_image_shape rf_gcn_image_shape_of(rf_gcn_program *p, const rf_gcn_step *step);
/* RF_F32, RF_U32 or RF_I32. */
rf_ref rf_gcn_texel_type(uint32_t number_format);
/* Whether a buffer access is one that the host could make, from the V# as it lies in memory. */
bool rf_gcn_host_can_convert(rf_gcn_program *p, const rf_gcn_step *step);
bool rf_gcn_can_be_attribute(rf_gcn_program *p, const rf_gcn_step *step);

static inline uint32_t rf_gcn_image_mode_of(const rf_gcn_inst *inst)
{
    return rf_gcn_row(inst)->meaning == RF_GCN_DO_ATOMIC ? 0 : rf_gcn_row(inst)->detail;
}

static inline bool rf_gcn_is_formatted(const rf_gcn_inst *inst)
{
    uint32_t meaning = rf_gcn_row(inst)->meaning;
    return meaning == RF_GCN_DO_LOAD_FORMAT || meaning == RF_GCN_DO_STORE_FORMAT;
}

static inline bool rf_gcn_writes_memory(const rf_gcn_inst *inst)
{
    enum {
        WRITERS = 1 << RF_GCN_DO_STORE | 1 << RF_GCN_DO_STORE_FORMAT | 1 << RF_GCN_DO_IMAGE_STORE |
                  1 << RF_GCN_DO_ATOMIC | 1 << RF_GCN_DO_APPEND | 1 << RF_GCN_DO_CONSUME |
                  1 << RF_GCN_DO_ORDERED_COUNT
    };
    return WRITERS >> RF_MIN(rf_gcn_row(inst)->meaning, 31) & 1;
}

/* Gives each live step its binding, and each binding its number and storage class. */
void rf_gcn_bind(rf_gcn_program *p);
/* The node's first binding of this kind, or null. */
rf_gcn_binding *rf_gcn_find_binding(const rf_gcn_program *p, uint32_t node,
                                    rf_gcn_binding_kind kind);
/* Makes the bindings' variables. */
void rf_gcn_declare_bindings(rf_gcn_program *p, rf_module *m);
/* A storage buffer that is one array of these, with the binding's number and decorations. */
rf_ref rf_gcn_declare_array(const rf_gcn_binding *binding, rf_module *m, rf_ref element);

#endif
