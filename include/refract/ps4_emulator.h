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
