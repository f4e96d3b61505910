/* Learns from the code what WGSL puts into types and signatures: which textures hold depths, which
 * samplers compare, what is atomic or written, and which variables each function reaches. */
#include "lower/combined_samplers.h"
#include "source/wgsl/writer.h"

enum {
    TEXTURE_FACTS = RF_WGSL_READ | RF_WGSL_WRITTEN | RF_WGSL_DEPTH | RF_WGSL_COLOR,
    SAMPLER_FACTS = RF_WGSL_COMPARES | RF_WGSL_FILTERS,
    MOST_LINK_ROUNDS = 256
};

/* An argument and its parameter must get the same type. */
typedef struct handle_link {
    rf_ref argument, parameter;
    uint16_t facts;
} handle_link;

typedef struct use_finder {
    rf_wgsl_writer *s;
    rf_module *m;
    rf_ref function, loop_end;
    struct rf_wgsl_function *record;
    bool has_depth_hints;
    RF_ARRAY(handle_link) links;
} use_finder;

static void reach_variable(use_finder *f, rf_ref variable)
{
    struct rf_wgsl_variable *record = &rf_wgsl_record_of(f->s, variable)->variable;
    if (record->last_user == f->function)
        return;
    record->last_user = f->function;
    RF_PUSH(&f->m->context->scratch, f->record->variables, variable);
    f->s->facts[variable] |= RF_WGSL_USED | (f->record->entry ? 0 : RF_WGSL_IN_HELPER);
}

static rf_ref sampler_root(const rf_module *m, rf_ref handle)
{
    while (rf_op(m, handle) == OpCopyObject)
        handle = rf_arg(m, handle, 0);
    return rf_handle_root(m, rf_op(m, handle) == OpSampledImage ? rf_arg(m, handle, 1) : handle);
}

static void note_call(use_finder *f, const rf_inst *call)
{
    rf_module *m = f->m;
    const struct rf_wgsl_function *callee = &rf_wgsl_record_of(f->s, rf_args(call)[0])->function;
    RF_EACH(const rf_ref, variable, callee->variables)
        reach_variable(f, *variable);
    f->record->writes |= callee->writes;
    for (uint32_t i = 1; i < call->count; i++) {
        rf_ref argument = rf_args(call)[i], type = rf_type_of(m, argument);
        rf_ref parameter = rf_body_of(m, rf_args(call)[0]).first + (rf_ref)i - 1;
        if (!rf_is_handle(m, rf_pointee(m, type) ? rf_pointee(m, type) : type))
            continue;
        RF_PUSH(&m->context->scratch, f->links,
                (handle_link){rf_handle_root(m, argument), parameter, TEXTURE_FACTS});
        RF_PUSH(&m->context->scratch, f->links,
                (handle_link){sampler_root(m, argument), parameter, SAMPLER_FACTS});
    }
}

static void note_texel_access(use_finder *f, rf_ref ref)
{
    rf_module *m = f->m;
    uint32_t op = rf_op(m, ref), facts = op == OpImageWrite ? RF_WGSL_WRITTEN : RF_WGSL_READ;
    rf_image_access access = rf_describe_image_access(m, ref);
    if (access.compares)
        facts |= RF_WGSL_DEPTH;
    else if (access.has.bias || access.has.grad ||
             (access.gathers && rf_bits(m, rf_arg(m, ref, 2))))
        facts |= RF_WGSL_COLOR;
    f->s->facts[rf_handle_root(m, rf_arg(m, ref, 0))] |= (uint16_t)facts;
    if (op != OpImageFetch && op < OpImageRead)
        f->s->facts[sampler_root(m, rf_arg(m, ref, 0))] |=
            access.compares ? RF_WGSL_COMPARES : RF_WGSL_FILTERS;
    f->record->writes |= op == OpImageWrite;
    if (rf_wgsl_samples_implicitly(op))
        f->s->needs |= RF_WGSL_NEEDS_UNIFORMITY;
}

/* A depth texture gives one number where others give four. */
static void note_color_uses(use_finder *f, const rf_inst *user)
{
    if (user->op == OpCompositeExtract && user->few[1] == 0)
        return;
    RF_EACH_REF(user, arg) {
        const rf_inst *texel = rf_at(f->m, *arg);
        if (texel->op >= OpImageSampleImplicitLod && texel->op <= OpImageFetch &&
            texel->type != RF_F32)
            f->s->facts[rf_handle_root(f->m, rf_args(texel)[0])] |= RF_WGSL_COLOR;
    }
}

static void note_write(use_finder *f, rf_ref ref, rf_ref pointer)
{
    rf_module *m = f->m;
    uint32_t storage = rf_wgsl_storage_of(m, pointer);
    if (storage == StorageClassFunction)
        return;
    rf_ref root = rf_pointer_root(m, pointer);
    f->s->facts[root] |= RF_WGSL_WRITTEN;
    f->record->writes |= storage == StorageClassStorageBuffer || storage == StorageClassUniform;
    if (storage == StorageClassOutput && !f->s->target.options.ignore_point_size &&
        rf_decoration_value(m, root, DecorationBuiltIn) == BuiltInPointSize &&
        rf_arg(m, ref, 1) != rf_f32(m, 1))
        rf_refuse(m, ref,
                  "WebGPU has no point size but 1; --wgsl-ignore-point-size drops this one");
}

/* An input is a parameter, so a copy under the same name says nothing. */
static void note_load(use_finder *f, rf_ref ref, const rf_inst *load)
{
    const rf_inst *source = rf_at(f->m, rf_args(load)[0]);
    if (load->name && source->name && source->op == OpVariable &&
        source->few[0] == StorageClassInput && strcmp(load->name, source->name) == 0)
        rf_edit(f->m, ref)->name = NULL;
    if (rf_op(f->m, load->type) == OpTypeArray)
        rf_wgsl_fix_length(f->s, load->type);
}

static void note_special_op(use_finder *f, rf_ref ref, const rf_inst *inst)
{
    uint32_t op = inst->op;
    if (op == OpFunctionCall) {
        note_call(f, inst);
    } else if (op == OpStore || op == OpCopyMemory || op == OpGlslModf || op == OpGlslFrexp) {
        note_write(f, ref, rf_args(inst)[op == OpGlslModf || op == OpGlslFrexp]);
    } else if (rf_wgsl_is_texel_op(op)) {
        note_texel_access(f, ref);
    } else if (rf_wgsl_is_atomic_op(op)) {
        note_write(f, ref, rf_args(inst)[0]);
        rf_wgsl_note_atomic(f->s, ref);
    } else if (op == OpKill || op == OpTerminateInvocation || op == OpDemoteToHelperInvocation) {
        f->s->facts[ref] |= ref < f->loop_end ? RF_WGSL_IN_LOOP : 0;
        f->record->writes = true;
    } else if (op == IrLoop) {
        f->loop_end = RF_MAX(f->loop_end, rf_end_of(f->m, ref));
    } else if (op == OpLoad) {
        note_load(f, ref, inst);
    } else if ((op >= OpDPdx && op <= OpFwidthCoarse) || op == OpControlBarrier ||
               op == OpMemoryBarrier || rf_wgsl_is_subgroup_op(op)) {
        f->s->needs |= RF_WGSL_NEEDS_UNIFORMITY;
    }
}

static void find_uses_in(use_finder *f, rf_ref function)
{
    rf_wgsl_writer *s = f->s;
    rf_body body = rf_body_of(f->m, function);
    f->function = function;
    f->record = &rf_wgsl_record_of(s, function)->function;
    f->loop_end = 0;
    for (rf_ref at = body.first; at < body.end; at++) {
        const rf_inst *inst = rf_at(f->m, at);
        uint32_t all = RF_WGSL_CONSTANT, any = 0;
        RF_EACH_REF(inst, arg) {
            uint32_t facts = s->facts[*arg];
            all &= facts;
            any |= facts;
            if (facts & RF_WGSL_VARIABLE) {
                reach_variable(f, *arg);
                s->facts[*arg] |= inst->op == OpAccessChain && inst->count > 1 ? 0 : RF_WGSL_WHOLE;
            }
        }
        if (rf_op_effects(inst->op) & RF_OPAQUE)
            note_special_op(f, at, inst);
        if ((any & RF_WGSL_CONSTANT || rf_wgsl_is_texel_op(inst->op)) &&
            rf_wgsl_needs_legalizing(s, at, all && any & RF_WGSL_CONSTANT))
            s->needs |= RF_WGSL_NEEDS_LEGALIZING;
        if (f->has_depth_hints)
            note_color_uses(f, inst);
    }
}

static bool share_facts(uint16_t *facts, handle_link link)
{
    uint16_t differing = (facts[link.argument] ^ facts[link.parameter]) & link.facts;
    facts[link.argument] |= differing;
    facts[link.parameter] |= differing;
    return differing;
}

static void settle_links(use_finder *f)
{
    for (uint32_t round = 0, changed = f->links.count; changed; round++) {
        if (round == MOST_LINK_ROUNDS)
            rf_fail(f->m->context, RF_LIMIT, RF_NO_OFFSET,
                    "textures are passed between too many functions");
        changed = 0;
        for (uint32_t i = 0; i < f->links.count; i++)
            changed |= share_facts(f->s->facts, f->links.at[i]);
        for (uint32_t i = f->links.count; i--;)
            changed |= share_facts(f->s->facts, f->links.at[i]);
    }
}

static void find_atomic_structs(rf_wgsl_writer *s)
{
    const rf_module *m = s->m;
    for (rf_ref at = -1; at >= s->lowest_fact; at--)
        for (uint32_t i = 0; rf_op(m, at) == OpTypeStruct && i < rf_at(m, at)->count; i++)
            s->facts[at] |= (s->facts[rf_member(m, at, i)] |
                             s->facts[rf_without_arrays(m, rf_part_type(m, at, i))]) &
                            RF_WGSL_ATOMIC;
}

static void begin_facts(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    s->needs = 0;
    s->lowest_fact = m->lowest;
    s->facts = RF_NEW(&m->context->scratch, uint16_t, (size_t)(m->end - m->lowest)) - m->lowest;
    RF_EACH(const rf_ref, variable, m->variables) {
        *rf_wgsl_record_of(s, *variable) = (rf_wgsl_record){0};
        s->facts[*variable] = RF_WGSL_VARIABLE;
    }
    RF_EACH(const rf_ref, function, s->functions)
        rf_wgsl_record_of(s, *function)->function = (struct rf_wgsl_function){0};
    RF_EACH(const rf_entry, entry, m->entries) {
        rf_wgsl_record_of(s, entry->function)->function.entry = entry;
        s->has_vertex_stage |= entry->model == ExecutionModelVertex;
    }
}

void rf_wgsl_find_uses(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    use_finder f = {s, m};
    begin_facts(s);
    rf_wgsl_find_constants(s);
    RF_EACH(const rf_ref, variable, m->variables) {
        if (rf_wgsl_storage_of(m, *variable) != StorageClassUniformConstant)
            continue;
        rf_ref image = rf_image_type_in(m, rf_type_of(m, *variable));
        if (rf_op(m, image) != OpTypeImage)
            continue;
        f.has_depth_hints |= rf_arg(m, image, RF_IMAGE_DEPTH) == 1;
        if (rf_arg(m, image, RF_IMAGE_SAMPLED) == 2)
            s->facts[*variable] |= (uint16_t)rf_wgsl_declared_access(s, *variable, image);
    }
    RF_EACH(const rf_ref, function, s->functions)
        find_uses_in(&f, *function);
    settle_links(&f);
    if (s->needs & RF_WGSL_NEEDS_ATOMICS)
        find_atomic_structs(s);
}
