/* The flags for PS4 input. */
#include "cli.h"

static const cli_flag ps4_flags[] = {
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
