/* Wires in the GLSL writer. */
#include "source/glsl/glsl.h"
#include "api/call.h"

static bool is_glsl_version(uint32_t version, bool es)
{
    if (es)
        return version == 100 || version == 300 || version == 310 || version == 320;
    return version == 120 || version == 330 ||
           (version >= 400 && version <= 460 && version % 10 == 0);
}

void rf_call_write_glsl(rf_call *call, rf_module *module)
{
    const rf_glsl_options *options = &call->options->glsl;
    rf_glsl_target target = {.version = options->version ? options->version
                                        : options->es    ? 320
                                                         : 460,
                             .es = options->es,
                             .vulkan = options->vulkan || (!options->version && !options->es),
                             .names_varyings_by_location = options->name_varyings_by_location,
                             .push_constants_as_block = options->push_constants_as_block,
                             .keeps_unused = call->options->optimizer.keep_unused,
                             .folds = call->options->optimize != RF_OPTIMIZE_NONE,
                             .linkage = &call->options->linkage,
                             .reflector = rf_reflector_of(call->out->reflection)};
    if (!is_glsl_version(target.version, target.es))
        rf_fail(call->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "the version of GLSL%s must be %s, not %u", target.es ? " ES" : "",
                target.es ? "100, 300, 310 or 320" : "120, 330, or 400 to 460", target.version);
    if (target.vulkan && target.version < 310)
        rf_fail(call->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "Vulkan needs GLSL 330 or GLSL ES 310 at least");
    rf_text text = {.arena = &call->context->arena};
    rf_write_glsl(module, target, &text);
    rf_output_text(call, &text);
}
