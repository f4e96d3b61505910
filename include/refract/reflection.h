/* How a shader meets its host. docs/reflection.md has the rules. */

#define RF_EVERY_BINDING UINT32_MAX

/* One row of the binding map. With RF_EVERY_BINDING it moves a whole set, and `to_binding` is added
 * to each number. A row for one binding outranks that. */
typedef struct rf_binding_move {
    uint32_t set, binding;
    uint32_t to_set, to_binding;
} rf_binding_move;

typedef enum rf_depth_range {
    RF_DEPTH_RANGE_KEPT,
    RF_DEPTH_RANGE_TO_OPENGL,  /* From 0..w to -w..w. */
    RF_DEPTH_RANGE_FROM_OPENGL /* From -w..w to 0..w. */
} rf_depth_range;

typedef struct rf_interface_options {
    const rf_binding_move *moves; /* What no row names stays where it is. */
    size_t move_count;
    /* These change the position that a vertex, evaluation or geometry shader gives. */
    bool flip_y;
    rf_depth_range depth_range;
} rf_interface_options;

/* Reflection. A name is never null: it is empty if the input has none. */

#define RF_NO_NUMBER UINT32_MAX

typedef enum rf_reflected_kind {
    RF_REFLECTED_OTHER,
    RF_REFLECTED_BOOL, /* These four are scalars, vectors and matrices. */
    RF_REFLECTED_INT,
    RF_REFLECTED_UINT,
    RF_REFLECTED_FLOAT,
    RF_REFLECTED_ARRAY,
    RF_REFLECTED_STRUCT,
    RF_REFLECTED_POINTER,
    RF_REFLECTED_IMAGE,
    RF_REFLECTED_SAMPLED_IMAGE,
    RF_REFLECTED_SAMPLER,
    RF_REFLECTED_ACCELERATION_STRUCTURE
} rf_reflected_kind;

typedef enum rf_image_shape {
    RF_SHAPE_1D,
    RF_SHAPE_2D,
    RF_SHAPE_3D,
    RF_SHAPE_CUBE,
    RF_SHAPE_RECTANGLE,
    RF_SHAPE_BUFFER,
    RF_SHAPE_ATTACHMENT
} rf_image_shape;

enum {
    RF_QUALIFIER_READ_ONLY = 1 << 0,
    RF_QUALIFIER_WRITE_ONLY = 1 << 1,
    RF_QUALIFIER_COHERENT = 1 << 2,
    RF_QUALIFIER_VOLATILE = 1 << 3,
    RF_QUALIFIER_RESTRICT = 1 << 4,
    RF_QUALIFIER_ROW_MAJOR = 1 << 5,
    RF_QUALIFIER_FLAT = 1 << 6,
    RF_QUALIFIER_NO_PERSPECTIVE = 1 << 7,
    RF_QUALIFIER_CENTROID = 1 << 8,
    RF_QUALIFIER_SAMPLE = 1 << 9,
    RF_QUALIFIER_PATCH = 1 << 10,
    RF_QUALIFIER_PER_PRIMITIVE = 1 << 11,
    RF_QUALIFIER_INVARIANT = 1 << 12
};

/* A member of a struct, or an input or output of a stage. Numbers it lacks are RF_NO_NUMBER. */
typedef struct rf_reflected_field {
    const char *name;
    const struct rf_reflected_type *type;
    const char *built_in; /* SPIR-V's name for it, such as "Position", or null. */
    uint32_t qualifiers;  /* RF_QUALIFIER_ bits. */
    uint32_t offset, matrix_stride;
    uint32_t size; /* In bytes, of a member with an offset. Otherwise zero. */
    uint32_t location, component, blend_index;
    bool used; /* Of an input or output. */
} rf_reflected_field;

/* Equal types are one object. Through pointers, types can form cycles. */
typedef struct rf_reflected_type {
    rf_reflected_kind kind;
    const char *name; /* A struct's own, or one such as "vec4<f32>" or "array<Light, 8>". */
    uint32_t bits, rows, columns; /* Of numbers. A vector has rows; a scalar has 1 and 1. */

    /* An array's element, a pointer's target, or the scalar of an image's texels. */
    const struct rf_reflected_type *element;
    uint32_t length;          /* Of an array, with every constant at its default. Zero: unsized. */
    uint32_t length_constant; /* The id of the constant that is the length, or RF_NO_NUMBER. */
    uint32_t stride;          /* Zero outside buffers. */

    const rf_reflected_field *members;
    size_t member_count;
    uint32_t size;  /* Of a struct in a buffer: where its data ends, without an unsized array. */
    uint32_t index; /* A struct's place in rf_reflection.structs. */

    rf_image_shape shape;
    bool arrayed, multisampled, depth, storage;
    uint32_t format;         /* SPIR-V's number for it. Zero: none is declared. */
    const char *format_name; /* SPIR-V's name for it, such as "Rgba8", or null. */
} rf_reflected_type;

typedef enum rf_descriptor_kind {
    RF_DESCRIPTOR_OTHER,
    RF_DESCRIPTOR_UNIFORM_BUFFER,
    RF_DESCRIPTOR_STORAGE_BUFFER,
    RF_DESCRIPTOR_UNIFORM_TEXEL_BUFFER,
    RF_DESCRIPTOR_STORAGE_TEXEL_BUFFER,
    RF_DESCRIPTOR_SAMPLED_IMAGE,
    RF_DESCRIPTOR_STORAGE_IMAGE,
    RF_DESCRIPTOR_COMBINED_IMAGE_SAMPLER,
    RF_DESCRIPTOR_SAMPLER,
    RF_DESCRIPTOR_INPUT_ATTACHMENT,
    RF_DESCRIPTOR_ACCELERATION_STRUCTURE,
    RF_DESCRIPTOR_PUSH_CONSTANTS, /* These two have no set and no binding. */
    RF_DESCRIPTOR_SHADER_RECORD
} rf_descriptor_kind;

typedef struct rf_reflected_resource {
    const char *name;
    rf_descriptor_kind kind;
    const rf_reflected_type *type;     /* With its arrays. */
    const rf_reflected_type *item;     /* Without them. */
    uint32_t count;                    /* Of descriptors. Zero: unsized. */
    uint32_t set, binding;             /* After the binding map. RF_NO_NUMBER if it has none. */
    uint32_t input_set, input_binding; /* Before it. */
    uint32_t attachment;               /* An input attachment's index, or RF_NO_NUMBER. */
    uint32_t qualifiers;               /* Its own, and those that all its members have. */
    /* The first entry point whose interface has it, or RF_NO_NUMBER. Zero where interfaces list no
     * resources, as before SPIR-V 1.4. */
    uint32_t first_entry;
    bool used;     /* By the code of an entry point. */
    bool compares; /* It takes part in a depth comparison. */
} rf_reflected_resource;

typedef struct rf_reflected_entry {
    const char *name;
    rf_stage stage;
    uint32_t workgroup_size[3];      /* With every constant at its default. Zeros if it has none. */
    uint32_t workgroup_constants[3]; /* The id of the constant that is each, or RF_NO_NUMBER. */
    const rf_reflected_field *inputs, *outputs;
    size_t input_count, output_count;
    const uint32_t *resources; /* Those that its code uses, as places in rf_reflection.resources. */
    size_t resource_count;
} rf_reflected_entry;

/* A specialisation constant, or a WGSL override. */
typedef struct rf_reflected_constant {
    const char *name;
    uint32_t id;
    const rf_reflected_type *type;
    uint64_t bits;     /* Of its default. */
    const char *value; /* The same, as rf_constant_value takes it. */
} rf_reflected_constant;

/* Where the output's own language has a resource, a part of one, or something that it added. */
typedef struct rf_reflected_slot {
    const char *name;  /* In the output. */
    const char *role;  /* Empty for a resource itself. Else "sampler", "buffer sizes" and so on. */
    uint32_t resource; /* Its place in rf_reflection.resources, or RF_NO_NUMBER. */
    uint32_t sampler;  /* Likewise, the sampler that has been combined with it. */
    const char *space; /* The language's word: "buffer", "texture", "t", "binding" and so on. */
    uint32_t set, index; /* Each is RF_NO_NUMBER where the language has none. */
} rf_reflected_slot;

/* An entry point, resource, input, output or constant that the output calls something else. */
typedef struct rf_reflected_rename {
    const char *from, *to;
} rf_reflected_rename;

typedef struct rf_reflection {
    const rf_reflected_entry *entries;
    const rf_reflected_resource *resources; /* In the order of their declarations. */
    const rf_reflected_constant *constants;
    const rf_reflected_type *const *structs;
    const rf_reflected_slot *slots;
    const rf_reflected_rename *renames;
    size_t entry_count, resource_count, constant_count, struct_count, slot_count, rename_count;
    const char *json; /* All of the above, as RF_FORMAT_REFLECTION gives it. */
} rf_reflection;

/* Words for people and for JSON, such as "fragment", "storage buffer" and "read-only". The last
 * takes one bit, and gives null past the highest. */
RF_API const char *rf_stage_word(rf_stage stage);
RF_API const char *rf_descriptor_word(rf_descriptor_kind kind);
RF_API const char *rf_qualifier_word(uint32_t qualifier);
