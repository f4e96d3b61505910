/* The flags for PS4 input. */
#include "cli.h"

static const char *add_register(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    rf_ps4_options *options = &((rf_options *)settings)->ps4;
    const char *at = values[0];
    rf_ps4_register given;
    if (!cli_scan_number(&at, &given.number) || *at++ != '=' ||
        !cli_scan_number(&at, &given.value) || *at)
        return "expected NUMBER=VALUE, as in 0x2c0b=0x20";
    rf_ps4_register *all = cli_grow(options->registers, options->register_count, sizeof given);
    all[options->register_count++] = given;
    options->registers = all;
    return NULL;
}

static const cli_flag ps4_flags[] = {
    CLI_CUSTOM("--ps4-register", "N=VALUE", add_register, "give a register that the file lacks"),
    CLI_SWITCH("--ps4-assume-descriptors", rf_options, ps4.assume_descriptors,
               "take unknown descriptors for 2D images and buffers of vec4"),
    CLI_SWITCH("--ps4-binding-strings", rf_options, ps4.binding_strings,
               "add the strings by which fpPS4 binds resources"),
    CLI_SWITCH("--ps4-no-attributes", rf_options, ps4.no_vertex_attributes,
               "read vertices from buffers"),
    CLI_SWITCH("--ps4-texel-buffers", rf_options, ps4.texel_buffers,
               "let the host convert the formats of buffers"),
    CLI_SWITCH("--ps4-half-outputs", rf_options, ps4.half_outputs,
               "make exports of halves 16-bit outputs"),
    CLI_SWITCH("--ps4-no-push-constants", rf_options, ps4.no_push_constants,
               "bind everything through descriptors"),
    CLI_SWITCH("--ps4-no-uniform-buffers", rf_options, ps4.no_uniform_buffers,
               "make every buffer a storage buffer"),
    CLI_NUMBER("--ps4-push-offset", "BYTES", rf_options, ps4.push_constant_offset,
               "where the push constants start"),
    CLI_NUMBER("--ps4-push-size", "BYTES", rf_options, ps4.push_constant_size,
               "the room for push constants (128)"),
    CLI_NUMBER("--ps4-uniform-size", "BYTES", rf_options, ps4.uniform_buffer_size,
               "the largest uniform buffer (65535)"),
    CLI_NUMBER("--ps4-storage-alignment", "BYTES", rf_options, ps4.storage_alignment,
               "the host's offset alignment of storage buffers"),
    CLI_NUMBER("--ps4-uniform-alignment", "BYTES", rf_options, ps4.uniform_alignment,
               "the host's offset alignment of uniform buffers"),
    CLI_NUMBER("--ps4-scratch-size", "BYTES", rf_options, ps4.scratch_size,
               "each lane's scratch, if it is indexed (1024)"),
    CLI_SWITCH("--ps4-exact-floats", rf_options, ps4.exact_floats,
               "fuse and simplify nothing, and keep the denormal mode"),
    CLI_NUMBER("--ps4-subgroup-size", "N", rf_options, ps4.subgroup_size,
               "promise that compute shaders run in full subgroups of N"),
    CLI_SWITCH("--ps4-no-demote", rf_options, ps4.no_demote,
               "the host cannot demote pixels to helpers"),
};

const cli_group cli_ps4_flags = CLI_GROUP("PS4 input", ps4_flags);
