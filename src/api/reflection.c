/* Wires in the binding map, the clip-space switches and reflection. */
#include "api/call.h"
#include "lower/bindings.h"
#include "lower/clip_space.h"
#include "reflect/reflect.h"

static rf_numbering numbering_of_target(const rf_call *call)
{
    const rf_glsl_options *glsl = &call->options->glsl;
    if (call->to == RF_FORMAT_GLSL && (glsl->version || glsl->es) && !glsl->vulkan)
        return RF_NUMBERING_OPENGL;
    if (call->to == RF_FORMAT_HLSL)
        return RF_NUMBERING_DIRECT3D;
    return call->to == RF_FORMAT_MSL ? RF_NUMBERING_METAL : RF_NUMBERING_VULKAN;
}

void rf_call_adapt_interface(rf_call *call, rf_module *module)
{
    const rf_interface_options *options = &call->options->linkage;
    if (call->options->reflect || call->to == RF_FORMAT_REFLECTION)
        call->out->reflection = rf_reflection_of(rf_reflect(module, options));
    if (options->move_count)
        rf_move_bindings(module, options, numbering_of_target(call));
    if (options->flip_y || options->depth_range)
        rf_convert_clip_space(module, options->flip_y, options->depth_range);
}

void rf_call_reflect(rf_call *call, rf_module *module)
{
    (void)module;
    rf_finish_reflection(rf_reflector_of(call->out->reflection));
    if (call->to == RF_FORMAT_REFLECTION) {
        call->out->data = call->out->reflection->json;
        call->out->size = strlen(call->out->reflection->json);
    }
}
