/* A function's instructions. */
#include "spirv/write/code.h"

#include "ir/debug.h"

enum { SCALAR_SELECT_VERSION = 0x10400 };

static uint32_t write_new(rf_code_writer *c, const rf_inst *inst)
{
    rf_spirv_writer *w = c->w;
    uint32_t id = inst->type ? w->bound++ : 0;
    bool is_glsl = inst->op > RF_GLSL_OPCODES && inst->op < IrBlock;
    if (is_glsl && !w->glsl_set)
        w->glsl_set = rf_id_of_new(w, rf_import_set(c->m, "GLSL.std.450"));
    uint32_t count = inst->count + (id ? 2U : 0) + (is_glsl ? 2U : 0);
    uint32_t *at = rf_open_spirv_inst(w, RF_SECTION_CODE, is_glsl ? OpExtInst : inst->op, count);
    if (id) {
        *at++ = rf_id_of(w, inst->type);
        *at++ = id;
    }
    if (is_glsl) {
        *at++ = w->glsl_set;
        *at++ = inst->op - (uint32_t)RF_GLSL_OPCODES;
    }
    const rf_ref *args = rf_args(inst);
    for (uint32_t i = 0; i < inst->count; i++)
        at[i] = rf_is_literal(inst, i) ? (uint32_t)args[i] : rf_id_of(w, args[i]);
    if (id && rf_is_annotated(inst))
        rf_annotate(w, id, inst);
    return id;
}

/* A DebugScope or DebugLine, or the record that ends one. */
static void write_debug_state(rf_code_writer *c, int32_t place, uint32_t part, rf_ref ending)
{
    rf_ref old = c->place < 0 ? rf_arg(c->m, c->place, part) : RF_NONE;
    rf_ref now = place < 0 ? rf_arg(c->m, place, part) : RF_NONE;
    if (now != old && now) {
        write_new(c, rf_at(c->m, now));
    } else if (now != old) {
        rf_inst end = rf_make_inst(c->m, OpExtInst, RF_VOID, RF_ARGS(rf_arg(c->m, old, 0), ending));
        write_new(c, &end);
    }
}

void rf_write_place(rf_code_writer *c, int32_t place)
{
    if ((place >= 0 && c->place >= 0) || place == c->place)
        return;
    write_debug_state(c, place, RF_PLACE_SCOPE, ShaderDebugNoScope);
    write_debug_state(c, place, RF_PLACE_DEBUG_LINE, ShaderDebugNoLine);
    rf_write_line(c->w, RF_SECTION_CODE, c->place, place);
    c->place = place;
}

static bool may_take_handle(uint32_t op)
{
    return !(rf_op_effects(op) & RF_COMPONENTWISE) &
           (op - OpLoad > OpInBoundsAccessChain - OpLoad || op == OpStore) &
           (op != OpCompositeExtract) & (op != OpBitcast);
}

/* glslang puts NonUniform on a copy. */
static bool is_sampled_image(const rf_module *m, rf_ref ref)
{
    return rf_op(m, rf_op(m, ref) == OpCopyObject ? rf_arg(m, ref, 0) : ref) == OpSampledImage;
}

/* An OpSampledImage must be in the block of its user. */
static RF_RARE void write_sampled_images(rf_code_writer *c, const rf_inst *user)
{
    for (uint32_t i = 0; i < user->count; i++) {
        rf_ref arg = rf_args(user)[i];
        if (rf_is_literal(user, i) || !is_sampled_image(c->m, arg) ||
            rf_slot(c, arg)->block == c->block)
            continue;
        if (rf_op(c->m, arg) == OpCopyObject)
            write_sampled_images(c, rf_at(c->m, arg));
        rf_give_id(c, arg, write_new(c, rf_at(c->m, arg)));
        rf_slot(c, arg)->block = c->block;
    }
}

static uint32_t splat_condition(rf_code_writer *c, rf_ref condition, rf_ref type)
{
    if (c->last_splat.block != c->block || c->last_splat.condition != condition ||
        c->last_splat.type != type) {
        rf_inst splat = {OpCompositeConstruct, .type = type};
        rf_id_of_new(c->w, type);
        rf_ref *parts = rf_new_args(c->m, &splat, rf_components(c->m, type));
        for (uint32_t i = 0; i < splat.count; i++)
            parts[i] = condition;
        c->last_splat.id = write_new(c, &splat);
        c->last_splat.block = c->block;
        c->last_splat.condition = condition;
        c->last_splat.type = type;
    }
    return c->last_splat.id;
}

static RF_RARE uint32_t write_select(rf_code_writer *c, const rf_inst *inst)
{
    if (c->m->version >= SCALAR_SELECT_VERSION || rf_type_of(c->m, inst->few[0]) != RF_BOOL ||
        rf_op(c->m, inst->type) != OpTypeVector)
        return write_new(c, inst);
    rf_inst wide = *inst;
    wide.few[0] =
        (rf_ref)splat_condition(c, inst->few[0], rf_shaped_like(c->m, RF_BOOL, inst->type));
    wide.literals = 1;
    return write_new(c, &wide);
}

/* A variable is declared once, at the top, so one in a loop is initialised by a store. */
static RF_RARE void write_initialization(rf_code_writer *c, rf_ref variable)
{
    const rf_inst *inst = rf_at(c->m, variable);
    if (c->loop_depth && inst->op == OpVariable && inst->count > 1)
        rf_put_spirv(c->w, RF_SECTION_CODE, OpStore,
                     RF_WORDS(rf_id_of(c->w, variable), rf_id_of(c->w, inst->few[1])));
}

void rf_write_operation(rf_code_writer *c, rf_ref ref)
{
    const rf_inst *inst = rf_at(c->m, ref);
    switch (inst->op) {
    case OpVariable:
    case OpUntypedVariableKHR:
        write_initialization(c, ref);
        return;
    case OpCopyObject:
        if (!is_sampled_image(c->m, ref))
            break;
        /* fall through */
    case OpSampledImage:
        c->has_sampled_images = true;
        return;
    default:
        break;
    }
    if (inst->place < 0 || c->place < 0)
        rf_write_place(c, inst->place);
    if (c->has_sampled_images & may_take_handle(inst->op))
        write_sampled_images(c, inst);
    rf_give_id(c, ref, inst->op == OpSelect ? write_select(c, inst) : write_new(c, inst));
}

/* Memory accesses, composites and arithmetic need none of rf_write_operation's care. */
static bool is_routine(const rf_inst *inst)
{
    uint32_t op = inst->op;
    return ((op - OpLoad <= OpTranspose - OpLoad) |
            (op - OpImageSampleImplicitLod <= OpFwidthCoarse - OpImageSampleImplicitLod)) &
           (inst->count - 1U < 2);
}

static RF_INLINE void write_routine(rf_spirv_writer *w, rf_ref ref, const rf_inst *inst)
{
    rf_ref is_literal = rf_mask_if(rf_is_literal(inst, 1));
    uint32_t type = rf_id_of(w, inst->type), x = rf_id_of(w, inst->few[0]);
    uint32_t y = rf_id_of(w, inst->few[1] & ~is_literal) | (uint32_t)(inst->few[1] & is_literal);
    uint32_t id = w->ids[ref] = w->bound, skipped = 2 & (uint32_t)rf_mask_if(inst->type);
    uint32_t *at = rf_put_short(w, RF_SECTION_CODE, inst->op, (uint32_t[]){type, id}, 2,
                                skipped + inst->count);
    at[skipped] = x;
    at[skipped + 1] = y;
    w->bound += skipped / 2;
    if (rf_is_annotated(inst) && type)
        rf_annotate(w, id, inst);
}

rf_ref rf_write_operations(rf_code_writer *c, rf_ref first, rf_ref end)
{
    const rf_inst *inst = rf_at(c->m, first);
    for (rf_ref ref = first; ref < end; ref++, inst++) {
        if (is_routine(inst) && (inst->place | c->place) >= 0 &&
            !(c->has_sampled_images && may_take_handle(inst->op)))
            write_routine(c->w, ref, inst);
        else if (rf_is_construct(inst->op) || (rf_op_effects(inst->op) & RF_TERMINATES))
            return ref;
        else if (inst->op != OpNop)
            rf_write_operation(c, ref);
    }
    return end;
}

static void write_variables(rf_code_writer *c)
{
    rf_ref loop_end = RF_NONE;
    for (rf_ref ref = c->body.first; ref < c->body.end; ref++) {
        uint32_t op = rf_op(c->m, ref);
        if (op == IrLoop)
            loop_end = RF_MAX(loop_end, rf_end_of(c->m, ref));
        if (op != OpVariable && op != OpUntypedVariableKHR)
            continue;
        rf_inst variable = *rf_at(c->m, ref);
        variable.count = op == OpVariable && ref < loop_end ? 1 : variable.count;
        rf_give_id(c, ref, write_new(c, &variable));
    }
}

static rf_ref function_type(rf_code_writer *c, rf_ref function)
{
    rf_ref *types = RF_NEW_RAW(c->w->arena, rf_ref, 1U + c->body.parameter_count);
    types[0] = rf_type_of(c->m, function);
    for (rf_ref i = 0; i < c->body.parameter_count; i++)
        types[1 + i] = rf_type_of(c->m, c->body.first + i);
    return rf_intern(c->m, OpTypeFunction, RF_NONE, types, 1U + c->body.parameter_count);
}

void rf_write_function(rf_spirv_writer *w, rf_ref function)
{
    const rf_inst *inst = rf_at(w->m, function);
    rf_body body = inst->body;
    rf_code_writer c = {w, w->m, body,
                        RF_NEW(w->arena, rf_code_slot, (size_t)(body.end - body.first))};
    uint32_t id = rf_id_of(w, function), return_type = rf_id_of(w, inst->type);
    uint32_t type = rf_id_of_new(w, function_type(&c, function));
    rf_annotate(w, id, inst);
    rf_write_line(w, RF_SECTION_CODE, w->global_place, inst->place);
    w->global_place = 0;
    rf_put_spirv(w, RF_SECTION_CODE, OpFunction, RF_WORDS(return_type, id, body.control, type));
    for (rf_ref ref = body.first; ref < body.first + body.parameter_count; ref++)
        rf_give_id(&c, ref, write_new(&c, rf_at(w->m, ref)));
    if (!(body.features & RF_IS_IMPORTED)) {
        c.block = w->bound++;
        rf_put_spirv(w, RF_SECTION_CODE, OpLabel, &c.block, 1);
        if (body.features & RF_HAS_VARIABLES)
            write_variables(&c);
        rf_write_blocks(&c, body.first + body.parameter_count, body.end);
    }
    rf_open_spirv_inst(w, RF_SECTION_CODE, OpFunctionEnd, 0);
}
