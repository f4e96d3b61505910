/* One public call, and the stages that it can run. Each stage is wired in by a file of its own
 * here, which turns the public options into that stage's terms. */
#ifndef RF_API_CALL_H
#define RF_API_CALL_H

#include "base/text.h"
#include "spirv/binary.h"

typedef struct rf_module rf_module;

typedef struct rf_call {
    rf_context *context;
    const rf_options *options; /* Never null. */
    rf_output *out;
    const void *input; /* Text has lost its byte order mark. Offsets count from here. */
    size_t size;
    rf_format from, to; /* Never RF_FORMAT_AUTO. */
    void *user;
    bool for_any_target; /* The module will be shared, so `to` says nothing yet. */
    bool only_checking;  /* A reader may stop once it knows that the input is valid. */
    /* Set once SPIR-V text is assembled: from then on, diagnostics have offsets into the binary. */
    bool assembled;
} rf_call;

/* Runs `work` as one public call: resets the compiler, catches failures, and fills `out`. */
rf_status rf_run_call(rf_compiler *compiler, const void *input, size_t size,
                      const rf_options *options, rf_output *out, void (*work)(rf_call *),
                      void *user);

void rf_output_text(rf_call *call, rf_text *text);
void rf_output_binary(rf_call *call, rf_binary binary);

/* SPIR-V as words. */
rf_binary rf_call_assemble(rf_call *call);
void rf_call_disassemble(rf_call *call, rf_binary binary);
/* The offset in the input text of the instruction at this byte offset of its binary. */
size_t rf_call_locate_in_text(rf_call *call, size_t binary_offset);
void rf_call_validate(rf_call *call, rf_binary binary);

/* Readers. */
rf_module *rf_call_read_spirv(rf_call *call, rf_binary binary, bool folds);
bool rf_is_ps4_input(const void *input, size_t size);
void rf_call_disassemble_ps4(rf_call *call);
rf_module *rf_call_read_ps4(rf_call *call);
rf_module *rf_call_read_wgsl(rf_call *call);

/* All that follows reading: optimises the module, and writes it. */
void rf_call_compile_module(rf_call *call, rf_module *module);

/* Applies the binding map and the clip-space switches. Runs after optimising, for every target. */
void rf_call_adapt_interface(rf_call *call, rf_module *module);

/* Adds what describes a PS4 shader's resources, once it is known which are left. */
void rf_call_finish_ps4(rf_call *call, rf_module *module);

/* Writers. Each may lower the module in place. GLSL, HLSL and MSL get exactly one entry point. */
void rf_call_write_glsl(rf_call *call, rf_module *module);
void rf_call_write_hlsl(rf_call *call, rf_module *module);
void rf_call_write_msl(rf_call *call, rf_module *module);
void rf_call_write_wgsl(rf_call *call, rf_module *module);
/* Runs after the writer, if options->reflect is set or the target is reflection. */
void rf_call_reflect(rf_call *call, rf_module *module);

#endif
