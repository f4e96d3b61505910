/*   return   =>   position.y = -position.y; position.z = 2 * position.z - position.w; return
 *
 * The position is converted where it leaves the shader: at each return of the entry point, or at
 * each vertex that a geometry shader emits. Until then the shader reads back what it wrote. */
#include "lower/clip_space.h"

#include "ir/copy.h"
#include "ir/usage.h"

typedef struct clip_conversion {
    bool flip_y;
    rf_depth_range depth_range;
    bool at_emits;
    rf_ref variable;
    int64_t member; /* RF_ABSENT if the variable itself is the position. */
} clip_conversion;

static bool is_position(const rf_module *m, rf_ref ref)
{
    return rf_decoration_value(m, ref, DecorationBuiltIn) == BuiltInPosition;
}

static bool find_position(const rf_module *m, rf_refs variables, clip_conversion *conversion)
{
    RF_EACH(const rf_ref, variable, variables) {
        if (rf_storage(m, rf_type_of(m, *variable)) != StorageClassOutput)
            continue;
        rf_ref type = rf_without_arrays(m, rf_pointee(m, rf_type_of(m, *variable)));
        conversion->variable = *variable;
        conversion->member = RF_ABSENT;
        for (uint32_t i = 0; rf_op(m, type) == OpTypeStruct && i < rf_at(m, type)->count; i++)
            if (is_position(m, rf_member(m, type, i)))
                conversion->member = i;
        if (conversion->member != RF_ABSENT || is_position(m, *variable))
            return true;
    }
    return false;
}

static rf_ref component_pointer(rf_builder *b, rf_ref position, int32_t axis)
{
    return rf_chain(b, position, RF_ARGS(rf_i32(b->m, axis)));
}

static void convert_position(rf_builder *b, const clip_conversion *conversion, rf_ref position)
{
    if (conversion->flip_y) {
        rf_ref y = component_pointer(b, position, 1);
        rf_store(b, y, rf_unary(b, OpFNegate, rf_load(b, y)));
    }
    if (conversion->depth_range == RF_DEPTH_RANGE_KEPT)
        return;
    rf_ref depth = component_pointer(b, position, 2), z = rf_load(b, depth);
    rf_ref w = rf_load(b, component_pointer(b, position, 3));
    if (conversion->depth_range == RF_DEPTH_RANGE_TO_OPENGL)
        z = rf_binary_op(b, OpFSub, rf_binary_op(b, OpFMul, z, rf_f32(b->m, 2)), w);
    else
        z = rf_binary_op(b, OpFMul, rf_binary_op(b, OpFAdd, z, w), rf_f32(b->m, 0.5F));
    rf_store(b, depth, z);
}

static bool convert_before_leaving(rf_copier *c, rf_ref old)
{
    const clip_conversion *conversion = c->user;
    uint32_t op = rf_op(c->m, old);
    if (conversion->at_emits ? op != OpEmitVertex && op != OpEmitStreamVertex : op != OpReturn)
        return false;
    rf_ref position = conversion->variable;
    if (conversion->member != RF_ABSENT)
        position = component_pointer(&c->b, position, (int32_t)conversion->member);
    /* Outputs are undefined after an emit, but shaders do rely on drivers that keep them. */
    rf_ref written = conversion->at_emits ? rf_load(&c->b, position) : RF_NONE;
    convert_position(&c->b, conversion, position);
    rf_copy_inst(c, old);
    if (written)
        rf_store(&c->b, position, written);
    return true;
}

void rf_convert_clip_space(rf_module *m, bool flip_y, rf_depth_range depth_range)
{
    bool *is_converted = RF_NEW(&m->context->scratch, bool, (size_t)(1 - m->lowest));
    RF_EACH(const rf_entry, entry, m->entries) {
        rf_stage stage = rf_model_stage(entry->model);
        clip_conversion conversion = {flip_y, depth_range, stage == RF_STAGE_GEOMETRY};
        rf_refs functions = rf_call_order(m, &entry->function, 1);
        if (stage == RF_STAGE_TESSELLATION_CONTROL ||
            !find_position(m, rf_used_variables(m, functions), &conversion))
            continue;
        rf_ref type = rf_pointee(m, rf_type_of(m, conversion.variable));
        rf_ref position = conversion.member == RF_ABSENT || rf_is_array(m, type)
                              ? type
                              : rf_part_type(m, type, (uint32_t)conversion.member);
        if (position != rf_vector_type(m, RF_F32, 4))
            rf_refuse(m, conversion.variable,
                      "clip space is converted only for one position of four floats, and so not "
                      "in mesh shaders");
        rf_pass pass = {"clip-space", convert_before_leaving, .user = &conversion};
        RF_EACH(const rf_ref, function, functions) {
            if ((conversion.at_emits || *function == entry->function) &&
                !is_converted[-*function]) {
                is_converted[-*function] = true;
                rf_run_pass_on(m, &pass, *function);
            }
        }
    }
}
