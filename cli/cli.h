/* What the commands share: files, messages, formats and the lists of flags. */
#ifndef REFRACT_CLI_H
#define REFRACT_CLI_H

#include "flags.h"

#include <refract.h>

extern const cli_command cli_compile, cli_check, cli_info, cli_run, cli_help;
extern const cli_command cli_spirv_as, cli_spirv_dis, cli_spirv_val, cli_spirv_opt, cli_spirv_cross,
    cli_tint, cli_pssl_spirv;

/* flags/: each group sets the part of rf_options that it is named for. */
extern const cli_group cli_input_flags, cli_optimizer_flags, cli_validator_flags,
    cli_spirv_text_flags, cli_interface_flags, cli_ps4_flags, cli_wgsl_flags, cli_wgsl_out_flags,
    cli_glsl_flags, cli_hlsl_flags, cli_msl_flags;

/* Appends "NAME=VALUE" to the optimiser's constants. */
cli_setter cli_set_shader_constant;
/* Appends a location and a name to the semantics of vertex attributes. */
cli_setter cli_set_hlsl_semantic;

/* files.c. A path that is null or "-" is standard input or output. Failures are reported. */

typedef struct cli_file {
    const char *name; /* For messages. */
    char *data;       /* Followed by a zero. */
    size_t size;
} cli_file;

bool cli_read(const char *path, cli_file *file);
void cli_release(cli_file *file);
/* Replaces the file atomically. On failure an earlier file stays as it was. */
bool cli_write(const char *path, const void *data, size_t size);
bool cli_is_standard_stream(const char *path);
const char *cli_base_name(const char *path);
/* With its dot, or the empty string at the end of the path. */
const char *cli_extension(const char *path);
/* Of all that comes before the extension. */
int cli_stem_length(const char *path);

/* report.c. Messages go to standard error, whole, from any thread. */

extern const cli_group cli_message_flags;

/* Prints the call's diagnostics, with the line and a caret where the input is text. */
void cli_report(const cli_file *input, const rf_output *out);
/* Prints "NAME: error: ...". */
void cli_error(const char *name, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Hides control characters, so that an input's own text cannot drive the terminal. */
void cli_print_harmless(FILE *to, const char *text, size_t length);
/* In quotes. What is not UTF-8 becomes U+FFFD. */
void cli_print_json_string(FILE *to, const char *text);
/* Draws a bar if standard error is a terminal. */
void cli_report_progress(size_t done, size_t total);
void cli_report_summary(size_t failed, size_t total, double seconds);

/* formats.c */

#define CLI_STAGES                                                                                 \
    "vertex|control|evaluation|geometry|fragment|compute|task|mesh|ray-generation|intersection|"   \
    "any-hit|closest-hit|miss|callable"
#define CLI_FORMATS "spv|spvasm|wgsl|glsl|hlsl|metal|json|dump"

/* By a word of CLI_FORMATS, or by a path's extension. RF_FORMAT_AUTO if it names none. */
rf_format cli_format_named(const char *word);
rf_format cli_format_of_path(const char *path);
const char *cli_format_word(rf_format format);
bool cli_is_input_format(rf_format format);
/* Such a file lacks the descriptors that a translation needs, and can only be described. */
bool cli_is_sb_file(const char *path);

/* Reads a shader, and settles `*from` by name and content if it is RF_FORMAT_AUTO. */
bool cli_read_shader(const char *path, cli_file *file, rf_format *from);

/* The stage that a name such as sky.frag stands for, or zero. */
rf_stage cli_stage_of_path(const char *path);

/* compat/hex_input.c. Turns hexadecimal text into the SPIR-V that it spells, and leaves any other
 * file as it is. Failures are reported. */
bool cli_decode_hex(cli_file *file);

/* compat/target_env.c. A value of SPIRV-Tools' --target-env. */
typedef struct cli_target_env {
    char name[20];
    enum { CLI_UNIVERSAL, CLI_VULKAN, CLI_OPENGL, CLI_OPENCL } family;
    rf_environment environment; /* RF_ENVIRONMENT_DEFAULT outside Vulkan. */
    uint32_t spirv_version;     /* The newest that it takes, as in a module's header: 0x10300. */
} cli_target_env;

const cli_target_env *cli_find_target_env(const char *name);
/* Chooses the rules that SPIRV-Tools has for a target, which may be null. */
void cli_validate_for(const cli_target_env *target, rf_options *options);
/* The row of --target-env, for a field of type `const cli_target_env *`. */
// clang-format off
#define CLI_TARGET_ENV(type, field) \
    {"--target-env", "ENV", "vulkan1.0 to vulkan1.4, vulkan1.1spv1.4, spv1.0 to spv1.6, ...", \
     cli_set_target_env, offsetof(type, field), 0, 0}
// clang-format on
cli_setter cli_set_target_env;

/* call.c */

typedef rf_status cli_call(rf_compiler *, const void *, size_t, const rf_options *, rf_output *);

/* Whether a flag has asked for more than a change of format. Comparing bytes keeps this true of
 * options that are added later, so the padding must be zero: static storage, copied with memcpy. */
bool cli_asks_for_change(const rf_options *options);
/* Since some fixed moment. */
double cli_seconds(void);
/* Exits when out of memory. */
rf_compiler *cli_create_compiler(void);
/* Makes one library call on a file and reports its diagnostics. True if it gave RF_OK. */
bool cli_call_on(rf_compiler *compiler, cli_call *call, const cli_file *input,
                 const rf_options *options, rf_output *out);

enum { CLI_MOST_STAGES = 6 };

/* A call on a dump takes one stage. This lists the values of rf_options.stage that cover the input,
 * and returns their number. It is 1, with the options' own, unless a dump has several to offer. */
size_t cli_list_stages(rf_compiler *compiler, const cli_file *input, const rf_options *options,
                       rf_stage stages[CLI_MOST_STAGES]);
/* A whole command: reads, calls, reports, and writes the result if the call has one. Returns the
 * status to exit with. */
int cli_convert(cli_call *call, const char *input, const char *output, const rf_options *options);

#endif
