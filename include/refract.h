/* Refract: a shader compiler. It reads PS4 shaders, SPIR-V and WGSL, and writes SPIR-V, GLSL,
 * HLSL, MSL, WGSL and reflection.
 *
 *     rf_compiler *compiler = rf_compiler_create(NULL);
 *     rf_options options = {.to = RF_FORMAT_MSL};
 *     rf_output out;
 *     if (rf_compile(compiler, input, size, &options, &out) == RF_OK)
 *         fwrite(out.data, 1, out.size, stdout);
 *     rf_compiler_destroy(compiler);
 *
 * Every options struct is right when zeroed, and is only borrowed for the call. The library has
 * no global state, prints nothing, and does not depend on the locale. */
#ifndef REFRACT_H
#define REFRACT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RF_VERSION "0.1.0"

#ifndef RF_API
#define RF_API
#endif

typedef enum rf_status {
    RF_OK,
    RF_INVALID,       /* The input breaks the rules of its language. */
    RF_UNSUPPORTED,   /* The input may be valid, but Refract or the target cannot express it. */
    RF_LIMIT,         /* The input is past a documented limit of size or nesting. */
    RF_BAD_OPTIONS,   /* The options contradict each other or the input. */
    RF_OUT_OF_MEMORY, /* The allocator returned null. The compiler is still usable. */
    RF_INTERNAL_ERROR /* A fault in Refract. */
} rf_status;

typedef enum rf_format {
    RF_FORMAT_AUTO,
    RF_FORMAT_SPIRV,
    RF_FORMAT_SPIRV_TEXT,
    RF_FORMAT_WGSL,
    RF_FORMAT_GLSL,
    RF_FORMAT_HLSL,
    RF_FORMAT_MSL,
    RF_FORMAT_REFLECTION, /* JSON. */
    RF_FORMAT_PS4_DUMP
} rf_format;

typedef enum rf_optimize_level {
    RF_OPTIMIZE_DEFAULT, /* Tidies, and keeps names and functions. PS4 shaders: as _SPEED. */
    RF_OPTIMIZE_NONE,    /* Only what the target requires. */
    RF_OPTIMIZE_SPEED,
    RF_OPTIMIZE_SIZE
} rf_optimize_level;

typedef enum rf_environment {
    RF_ENVIRONMENT_DEFAULT, /* SPIR-V is held to the universal rules; new SPIR-V is Vulkan 1.1. */
    RF_ENVIRONMENT_VULKAN_1_0,
    RF_ENVIRONMENT_VULKAN_1_1,
    RF_ENVIRONMENT_VULKAN_1_2,
    RF_ENVIRONMENT_VULKAN_1_3,
    RF_ENVIRONMENT_VULKAN_1_4
} rf_environment;

typedef enum rf_stage {
    RF_STAGE_ANY,
    RF_STAGE_VERTEX,
    RF_STAGE_TESSELLATION_CONTROL,
    RF_STAGE_TESSELLATION_EVALUATION,
    RF_STAGE_GEOMETRY,
    RF_STAGE_FRAGMENT,
    RF_STAGE_COMPUTE,
    RF_STAGE_TASK,
    RF_STAGE_MESH,
    RF_STAGE_RAY_GENERATION,
    RF_STAGE_INTERSECTION,
    RF_STAGE_ANY_HIT,
    RF_STAGE_CLOSEST_HIT,
    RF_STAGE_MISS,
    RF_STAGE_CALLABLE
} rf_stage;

typedef enum rf_severity { RF_ERROR, RF_WARNING, RF_NOTE } rf_severity;

#define RF_NO_OFFSET ((size_t)-1)

typedef struct rf_diagnostic {
    rf_severity severity;
    const char *message; /* UTF-8 with no final newline. It may have several lines. */
    size_t offset;       /* In bytes from the start of the input, or RF_NO_OFFSET. */
    size_t length;       /* The bytes to underline. Zero: unknown. */
    uint32_t line;       /* From 1 in text. Zero in a binary, or with no offset. */
    uint32_t column;     /* From 1, in code points. */
} rf_diagnostic;

typedef struct rf_allocator {
    void *(*allocate)(void *user, size_t size); /* Aligned as malloc's. Null on failure. */
    void (*release)(void *user, void *memory);
    void *user;
} rf_allocator;

/* ---- The optimiser ---- */

/* The value of one specialisation constant or WGSL override. */
typedef struct rf_constant_value {
    const char *name; /* Its name, or its id in decimal. */
    /* Read by the constant's type: `true`, `-3`, `0x10`, `1.5`. Null: `bits` has the value. */
    const char *value;
    uint64_t bits;
} rf_constant_value;

/* The optimisations, for running a chosen few. docs/optimizer.md describes each. */
enum {
    RF_PASS_FOLD = 1 << 0,
    RF_PASS_INLINE = 1 << 1,
    RF_PASS_PROMOTE = 1 << 2,
    RF_PASS_PROPAGATE = 1 << 3,
    RF_PASS_UNROLL = 1 << 4,
    RF_PASS_IF_CONVERSION = 1 << 5,
    RF_PASS_TABLES = 1 << 6,
    RF_PASS_DEAD_CODE = 1 << 7,
    RF_PASS_PRUNE = 1 << 8
};

typedef struct rf_optimizer_options {
    const rf_constant_value *constants; /* These are frozen at the given values. */
    size_t constant_count;
    bool set_defaults_only;  /* `constants` become new defaults, and stay specialisable. */
    bool freeze_constants;   /* All the others are frozen at their defaults. */
    bool strip_debug;        /* Drops names, source text, lines and debug information. */
    bool strip_nonsemantic;  /* Drops non-semantic instructions and reflection decorations. */
    bool keep_unused;        /* Unused bindings and specialisation constants stay, at any level. */
    bool legalize;           /* Reads unlegalised SPIR-V from DXC or Slang, and makes it legal. */
    uint32_t passes;         /* RF_PASS_ bits to run in addition to those of the level. */
    const char *print_after; /* A pass's name, or "all": the IR is reported in a note. */
} rf_optimizer_options;

/* ---- The SPIR-V validator ---- */

/* Past these a module is refused with RF_LIMIT. Zero: the default that each comment gives. */
typedef struct rf_validator_limits {
    uint32_t id_bound;             /* 4,194,303. */
    uint32_t struct_members;       /* 16,383. */
    uint32_t struct_depth;         /* 255, which is also the most. Arrays and vectors count too. */
    uint32_t local_variables;      /* 524,287 in a function. */
    uint32_t global_variables;     /* 65,535. */
    uint32_t switch_branches;      /* 16,383. */
    uint32_t function_arguments;   /* 255. */
    uint32_t control_flow_depth;   /* 256, which is also the most. */
    uint32_t access_chain_indexes; /* 255. */
} rf_validator_limits;

/* How SPIR-V is validated, beyond rf_options.environment. */
typedef struct rf_validator_options {
    /* The newest version to accept, as in a header: 0x10300. Zero: the environment's. */
    uint32_t spirv_version;

    /* Vulkan's layout rules, as its device features loosen them. */
    bool relax_block_layout; /* Always so from Vulkan 1.1 on. */
    bool uniform_buffer_standard_layout;
    bool scalar_block_layout;
    bool workgroup_scalar_block_layout;
    bool skip_block_layout;

    /* Other device features. */
    bool allow_local_size_id; /* Always so from Vulkan 1.3 on. */
    bool allow_offset_texture_operand;
    bool allow_vulkan_32_bit_bitwise; /* Bit fields and counts of any width. */

    /* What HLSL compilers write before they legalise it. rf_compile must make it legal. */
    bool relax_logical_pointer;
    bool relax_struct_store;
    bool before_hlsl_legalization; /* Implies relax_logical_pointer. */

    rf_validator_limits limits;
} rf_validator_options;

/* ---- SPIR-V text ---- */

/* SPIR-V as text. A version is as in a module's header: 0x00010300 is 1.3. */
typedef struct rf_spirv_text_options {
    /* Reading. */
    uint32_t version;         /* Zero: that of a "; Version:" comment, or else default_version. */
    uint32_t default_version; /* Zero: 1.3. */
    bool keep_numeric_ids;    /* %7 is id 7. Otherwise ids are numbered as they first appear. */

    /* Writing. */
    bool raw_ids;        /* Numbers in place of friendly names. */
    bool no_header;      /* Leaves out the comments with the version, generator and bound. */
    bool no_indent;      /* Otherwise opcodes line up in one column. */
    bool nested_indent;  /* Indents blocks by their depth in structured control flow. */
    bool reorder_blocks; /* Writes blocks in the order of structured control flow. */
    bool offsets;        /* A comment on each instruction gives its byte offset. */
    bool comments;       /* Comments head the sections, and list each id's decorations. */
    bool allow_unknown;  /* Writes OpUnknown for what the grammar lacks, instead of refusing it. */
} rf_spirv_text_options;

/* ---- Reflection and linkage ---- */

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

/* ---- Reading PS4 shaders ---- */

typedef struct rf_ps4_register {
    uint32_t number; /* Its address in words, as in a dump. */
    uint32_t value;
} rf_ps4_register;

/* How PS4 shaders are translated. docs/ps4.md explains the choices. */
typedef struct rf_ps4_options {
    /* Resources. */
    bool no_vertex_attributes; /* Vertex loads stay buffer reads. */
    bool texel_buffers;        /* The host converts formatted accesses, where the layout allows. */
    bool half_outputs;         /* Exports of halves become 16-bit outputs. */
    bool no_push_constants;
    bool no_uniform_buffers;
    /* Adds the OpSourceExtension strings by which fpPS4 binds resources, and refuses a resource
     * that they cannot describe. */
    bool binding_strings;
    uint32_t push_constant_offset; /* Where this stage's push constants start. */
    uint32_t push_constant_size;   /* The room for them, from that offset on. Zero: 128 bytes. */
    uint32_t uniform_buffer_size;  /* Larger blocks become storage buffers. Zero: 65535 bytes. */
    /* The host's least offset alignments. A buffer is bound at the multiple below its address, and
     * the shader adds the rest. Zero: any address can be bound. */
    uint32_t storage_alignment, uniform_alignment;
    uint32_t scratch_size; /* Bytes for each lane, if scratch is indexed at run time. Zero: 1024. */

    /* No float operation is fused or simplified, and denormals follow the shader's mode, for which
     * the host needs float controls. */
    bool exact_floats;

    /* What a file lacks: docs/ps4-emulators.md. These registers replace its own. */
    const rf_ps4_register *registers;
    size_t register_count;
    /* A descriptor that cannot be read is taken for a 2D image of floats, a buffer of vec4 or a
     * plain sampler. Otherwise a shader whose code depends on it is refused. */
    bool assume_descriptors;

    /* The host. */
    /* A promise that compute shaders run in full subgroups of this size, a power of two up to 64.
     * It makes those that observe other lanes faster. Zero: no promise. */
    uint32_t subgroup_size;
    bool no_demote; /* The host lacks SPV_EXT_demote_to_helper_invocation. */
} rf_ps4_options;

typedef struct rf_ps4_result rf_ps4_result;

/* ---- Reading WGSL ---- */

/* What WGSL guarantees and other languages leave undefined. Each switch gives up one guarantee,
 * and so is only for shaders that are trusted not to need it. */
typedef struct rf_wgsl_options {
    bool unchecked_bounds;        /* Indices, texel coordinates, levels and bit fields. */
    bool unchecked_division;      /* By zero, and of the least integer by -1. */
    bool unchecked_shifts;        /* Counts of 32 or more. */
    bool unchecked_conversions;   /* Of a float that the integer type cannot hold. */
    bool uninitialized_variables; /* Those in the function and private address spaces. */
    bool uninitialized_workgroup;
    bool unbounded_loops; /* A later compiler may then assume that every loop ends. */
    bool discard_kills;   /* It ends the invocation, which needs no extension of Vulkan 1.1. */
    bool point_size;      /* Vertex shaders write a size of 1, which Vulkan needs for points. */
    bool unset_overrides; /* An override with no value defaults to zero, or as a size to one. */
} rf_wgsl_options;

/* ---- Writing WGSL ---- */

/* WGSL output. docs/wgsl-output.md has the rule for the bindings that are added. */
typedef struct rf_wgsl_out_options {
    /* A sampler that is split from its texture gets the texture's binding plus this. Zero: 500. */
    uint32_t sampler_offset;
    bool places_push_constants; /* At the next two. Otherwise at group 0, binding 499. */
    uint32_t push_group, push_binding;
    bool immediates;        /* Push constants become `var<immediate>`, and not a uniform buffer. */
    bool ignore_point_size; /* WebGPU's points are one pixel wide. Otherwise a size is refused. */
} rf_wgsl_out_options;

/* ---- Writing GLSL ---- */

/* With no version, GLSL is Vulkan's, of version 460. A version alone asks for OpenGL's, where
 * textures and samplers are combined and push constants are a plain uniform. */
typedef struct rf_glsl_options {
    uint32_t version; /* 120, or 330 to 460. With `es`: 100, or 300 to 320, and zero is 320. */
    bool es;
    bool vulkan; /* Vulkan's GLSL although a version or `es` is given. */
    /* OpenGL links stages by name. This calls each varying `location_N`, for modules that name
     * them differently or not at all. Versions with no `layout(location)` on varyings need it. */
    bool name_varyings_by_location;
    bool push_constants_as_block; /* For OpenGL, a uniform block and not a plain uniform. */
} rf_glsl_options;

/* ---- Writing HLSL ---- */

/* Options for HLSL output. docs/hlsl.md says what the host must bind. */

typedef struct rf_hlsl_semantic {
    uint32_t location;
    const char *semantic; /* Such as "POSITION" or "COLOR1". */
} rf_hlsl_semantic;

typedef enum rf_hlsl_domain {
    RF_HLSL_DOMAIN_OF_SHADER,
    RF_HLSL_TRIANGLES,
    RF_HLSL_QUADS,
    RF_HLSL_ISOLINES
} rf_hlsl_domain;

typedef enum rf_hlsl_spacing {
    RF_HLSL_SPACING_OF_SHADER,
    RF_HLSL_EQUAL,
    RF_HLSL_FRACTIONAL_EVEN,
    RF_HLSL_FRACTIONAL_ODD
} rf_hlsl_spacing;

typedef enum rf_hlsl_topology {
    RF_HLSL_TOPOLOGY_OF_SHADER,
    RF_HLSL_CLOCKWISE,
    RF_HLSL_COUNTERCLOCKWISE,
    RF_HLSL_POINTS
} rf_hlsl_topology;

typedef struct rf_hlsl_options {
    /* 50, 51, or 60 to 68. Zero: 6.0, or the lowest above it that the shader needs. The output's
     * first line names the profile. */
    uint32_t shader_model;
    /* Adds the draw's first vertex and instance, from a constant buffer, to SV_VertexID and
     * SV_InstanceID. A shader that reads BaseVertex or BaseInstance always does. */
    bool add_base_indices;
    /* Varyings keep their sizes, and unused locations take no register. Stages then link only if
     * they declare the same varyings. */
    bool pack_varyings;
    bool read_only_as_uav;             /* A read-only storage buffer is in `u`, and not in `t`. */
    const rf_hlsl_semantic *semantics; /* For vertex attributes, in place of TEXCOORDn. */
    size_t semantic_count;

    /* Direct3D wants these in the hull shader, while SPIR-V may have them in either stage. */
    rf_hlsl_domain domain;
    rf_hlsl_spacing spacing;
    rf_hlsl_topology topology;
    /* The control points that come into a hull or domain shader. Zero: as many as the shader's
     * OutputVertices, or else as its domain has corners. */
    uint32_t patch_vertices;
} rf_hlsl_options;

/* ---- Writing MSL ---- */

/* Options for MSL output. docs/msl.md says what the host must bind. */
typedef enum rf_msl_patch {
    RF_MSL_PATCH_DECLARED,
    RF_MSL_PATCH_TRIANGLE,
    RF_MSL_PATCH_QUAD
} rf_msl_patch;

typedef struct rf_msl_options {
    /* 20 to 32, for MSL 2.0 to 3.2. Zero: the lowest that the shader needs. The output's first
     * line names it. */
    uint32_t version;
    bool ios;               /* Otherwise macOS. Some features came to the two in other versions. */
    bool argument_buffers;  /* For every set. Otherwise only for a set that does not fit. */
    bool framebuffer_fetch; /* Input attachment N is colour attachment N, and not a texture. */
    bool vertex_to_buffer;  /* A vertex shader feeds tessellation, and not the rasteriser. */
    rf_msl_patch patch; /* For an evaluation shader that leaves the kind to the control shader. */
} rf_msl_options;

/* What the host gives to each stage of a tessellated draw. Strides count 16-byte slots. */
typedef struct rf_msl_tessellation_layout {
    uint32_t vertex_count;   /* In one instance. */
    uint32_t vertex_stride;  /* 7 + the highest location that the vertex stage writes. */
    uint32_t patch_vertices; /* Vertices that go into a patch. */
    uint32_t point_count;    /* Control points that come out of it. */
    uint32_t point_stride;   /* The same for a control point. */
    uint32_t patch_stride;   /* The same for a patch. */
    uint32_t is_triangle;    /* Otherwise a quad. */
} rf_msl_tessellation_layout;

/* ---- Compiling ---- */

typedef struct rf_options {
    rf_format from; /* Zero: decided from the content. */
    rf_format to;   /* Zero: SPIR-V. */
    rf_optimize_level optimize;
    rf_environment environment;
    /* Null: all entry points, or the first where the target holds only one. */
    const char *entry_point;
    rf_stage stage; /* Zero: any. Chooses among entry points, or among the stages of a dump. */
    bool trusted;   /* Skips validation of SPIR-V. Invalid input then has undefined behaviour. */
    bool reflect;   /* Fills rf_output.reflection. */

    rf_optimizer_options optimizer;
    rf_validator_options validator;
    rf_spirv_text_options spirv_text;
    rf_interface_options linkage;
    rf_ps4_options ps4;
    rf_wgsl_options wgsl;
    rf_wgsl_out_options wgsl_out;
    rf_glsl_options glsl;
    rf_hlsl_options hlsl;
    rf_msl_options msl;
} rf_options;

/* Everything here belongs to the compiler, and is valid until its next call. */
typedef struct rf_output {
    const void *data; /* Aligned for words. Text is followed by a zero that `size` leaves out. */
    size_t size;
    const rf_diagnostic *diagnostics; /* At least one error unless the status is RF_OK. */
    size_t diagnostic_count;
    const rf_reflection *reflection; /* Null unless asked for. */
    const rf_ps4_result *ps4;        /* Null unless the input was a PS4 shader. */
} rf_output;

typedef struct rf_compiler rf_compiler; /* Owns every result. One thread at a time. */

/* A null allocator means malloc and free. Returns null when out of memory. */
RF_API rf_compiler *rf_compiler_create(const rf_allocator *allocator);
RF_API void rf_compiler_destroy(rf_compiler *compiler);

/* Each returns RF_OK, or says why not in out->diagnostics. Null options are zeroed options. The
 * input must not be an earlier output of the same compiler. */
RF_API rf_status rf_compile(rf_compiler *compiler, const void *input, size_t size,
                            const rf_options *options, rf_output *out);
RF_API rf_status rf_validate(rf_compiler *compiler, const void *input, size_t size,
                             const rf_options *options, rf_output *out);
/* SPIR-V text to binary and back, exactly and with no validation. PS4 shaders disassemble too. */
RF_API rf_status rf_assemble(rf_compiler *compiler, const void *input, size_t size,
                             const rf_options *options, rf_output *out);
RF_API rf_status rf_disassemble(rf_compiler *compiler, const void *input, size_t size,
                                const rf_options *options, rf_output *out);

/* An input that has been read once. It never changes, so any number of threads may compile it,
 * each with a compiler of its own. It outlives the input and the compiler that made it, and
 * owns what rf_shader_create puts in `out` on success. */
typedef struct rf_shader rf_shader;

RF_API rf_status rf_shader_create(rf_compiler *compiler, const void *input, size_t size,
                                  const rf_options *options, rf_shader **shader, rf_output *out);
RF_API void rf_shader_destroy(rf_shader *shader);
/* As rf_compile. The options that concern reading were those of rf_shader_create. */
RF_API rf_status rf_compile_shader(rf_compiler *compiler, const rf_shader *shader,
                                   const rf_options *options, rf_output *out);

/* The input format that RF_FORMAT_AUTO takes this content for. */
RF_API rf_format rf_detect_format(const void *input, size_t size);

/* ---- PS4 emulators ---- */

/* PS4 shaders straight from an emulated console. docs/ps4-emulators.md is the manual.
 *
 *     if (!translation || !rf_ps4_fits(translation, &guest))
 *         rf_ps4_translate(compiler, &guest, &options, &translation, &out);
 *     rf_ps4_evaluate(translation, &guest, resources);
 */

/* The console at one draw or dispatch. It is only borrowed for each call. */
typedef struct rf_ps4_guest {
    void *user;
    /* By its address in words: 0x2C08 is SPI_SHADER_PGM_LO_PS. */
    uint32_t (*read_register)(void *user, uint32_t number);
    /* Returns how many of the bytes, from the first on, exist and were copied. Code is read ahead,
     * so a range that runs out of mapped memory is no fault. */
    size_t (*read_memory)(void *user, uint64_t address, void *bytes, size_t size);
} rf_ps4_guest;

/* How a pointer or a descriptor is found. Recipe 0 is the user data itself. */
typedef struct rf_ps4_recipe {
    uint32_t words; /* 2 for a pointer, 4 or 8 for a descriptor. */
    /* The shader works it out, as with an index from its constants. Only rf_ps4_evaluate can follow
     * that. Otherwise it lies `offset` bytes into what recipe `parent` points to. */
    bool is_computed;
    uint32_t parent, offset;
} rf_ps4_recipe;

typedef enum rf_ps4_binding_kind {
    RF_PS4_VERTEX_ATTRIBUTE,
    RF_PS4_SAMPLED_IMAGE,
    RF_PS4_STORAGE_IMAGE,
    RF_PS4_SAMPLER,
    RF_PS4_UNIFORM_TEXELS,
    RF_PS4_STORAGE_TEXELS,
    RF_PS4_STORAGE_BUFFER,
    RF_PS4_GDS, /* These two are storage buffers of the host's own: docs/ps4-memory.md. */
    RF_PS4_ADDRESS_MAP,
    RF_PS4_UNIFORM_BUFFER,
    RF_PS4_PUSH_CONSTANTS
} rf_ps4_binding_kind;

typedef struct rf_ps4_binding {
    rf_ps4_binding_kind kind;
    uint32_t set;
    uint32_t number; /* Its Binding, an attribute's Location, or the push constants' offset. */
    uint32_t recipe;
    uint32_t size; /* The bytes that a buffer's block spans. Zero: it has no end. */
    bool is_written;
    bool has_atomics; /* The view of such an image has integers, even where its T# has floats. */
    /* An array of images or samplers, from which the running shader picks. It has `entries`, or
     * with zero as many as the host knows of. See rf_ps4_evaluate_entry. */
    bool is_table;
    uint32_t entries;
} rf_ps4_binding;

typedef enum rf_ps4_source {
    RF_PS4_IN_REGISTER,   /* `number` is the register's. */
    RF_PS4_IN_DESCRIPTOR, /* Word `offset` / 4 of recipe `number`. */
    RF_PS4_IN_MEMORY,     /* The word `offset` bytes into what recipe `number` points to. */
    RF_PS4_IN_JUMP_TABLE, /* Where entry `offset` leads, in a table of the shader's. */
    RF_PS4_IN_CODE,       /* `offset` bytes at the address in register `number`, a PGM_LO. */
    RF_PS4_IN_SUBROUTINE  /* `offset` bytes behind recipe `number`, such as the fetch shader. */
} rf_ps4_source;

/* Guest bits that the translated code depends on. Code has no mask or value. */
typedef struct rf_ps4_dependency {
    rf_ps4_source source;
    uint32_t number, offset;
    uint32_t mask, value;
} rf_ps4_dependency;

/* It never changes, and outlives the compiler that made it. Any thread may use it. */
typedef struct rf_ps4_translation {
    const void *data; /* As in rf_output. */
    size_t size;
    const rf_ps4_binding *bindings;
    const rf_ps4_recipe *recipes;
    const rf_ps4_dependency *dependencies;
    uint32_t binding_count, recipe_count, dependency_count;
} rf_ps4_translation;

/* What one binding is in one draw. */
typedef struct rf_ps4_resource {
    uint32_t words[16]; /* The pointer or the descriptor. With recipe 0, the data to bind. */
    /* The guest memory to bind. A buffer starts on the alignment of the options. An image has only
     * its address, and an indexed table behind a plain pointer has the size UINT64_MAX. */
    uint64_t address, size;
    uint32_t stride; /* Of a V#. */
} rf_ps4_resource;

/* Translates what the guest runs as `options->stage`, which must be given. Diagnostics have offsets
 * into the code. On failure `*translation` is null. */
RF_API rf_status rf_ps4_translate(rf_compiler *compiler, const rf_ps4_guest *guest,
                                  const rf_options *options, rf_ps4_translation **translation,
                                  rf_output *out);
RF_API void rf_ps4_translation_destroy(rf_ps4_translation *translation);

/* Whether all dependencies hold, so that the translation is right for this draw too. */
RF_API bool rf_ps4_fits(const rf_ps4_translation *translation, const rf_ps4_guest *guest);

/* Fills one resource for each binding. False if a recipe leads outside the guest's memory; that
 * resource is zeroed, and the others are good. Neither this nor rf_ps4_fits allocates. */
RF_API bool rf_ps4_evaluate(const rf_ps4_translation *translation, const rf_ps4_guest *guest,
                            rf_ps4_resource *resources);

/* Fills in one entry of bindings[binding], which is a table. False, and zeroed, if it lies outside
 * the guest's memory, or is unused or of another type than the shader was translated for. */
RF_API bool rf_ps4_evaluate_entry(const rf_ps4_translation *translation, const rf_ps4_guest *guest,
                                  uint32_t binding, uint32_t entry, rf_ps4_resource *resource);

/* ---- Describing PS4 shaders ---- */

/* Describes a PS4 dump or `.sb` file for a person: its records, its OrbShdr footer, usage slots and
 * register counts. As rf_disassemble does, it covers every stage that the file has, or those that
 * can be options->stage, and translates nothing. */
RF_API rf_status rf_describe_ps4(rf_compiler *compiler, const void *input, size_t size,
                                 const rf_options *options, rf_output *out);

#ifdef __cplusplus
}
#endif

#endif
