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

#include "refract/glsl.h"
#include "refract/hlsl.h"
#include "refract/msl.h"
#include "refract/optimizer.h"
#include "refract/ps4.h"
#include "refract/reflection.h"
#include "refract/spirv_text.h"
#include "refract/validator.h"
#include "refract/wgsl.h"
#include "refract/wgsl_out.h"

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

#include "refract/ps4_emulator.h"
#include "refract/ps4_text.h"

#ifdef __cplusplus
}
#endif

#endif
