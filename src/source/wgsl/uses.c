/* What WGSL must know about the code, beyond the shared survey: what is atomic, which textures hold
 * depths, and whether anything needs legalising. A table picks the few instructions to look at. */
#include "ir/usage.h"
#include "lower/combined_samplers.h"
#include "lower/guards.h"
#include "source/wgsl/writer.h"

/* When an operation is looked at. One that is not listed is, if it depends on other lanes. */
enum {
    ALWAYS = 1 << 0,
    IF_WRITES_MATTER = 1 << 1,
    IF_LAYERED = 1 << 2,
    NEEDS_UNIFORMITY = 1 << 3,
    MAY_HAVE_GUARD = 1 << 4,
    HAS_PARTS = 1 << 5,   /* In WGSL its value is several. */
    TAKES_PLACE = 1 << 6, /* Its first operand is no constant, even if it is a global. */
    GUARDED = ALWAYS | MAY_HAVE_GUARD,
    SAMPLES = IF_LAYERED | NEEDS_UNIFORMITY
};

/* clang-format off */
static const uint8_t watched_ops[IrLimit + 1] = {
    [OpUDiv] = GUARDED, [OpSDiv] = GUARDED, [OpUMod] = GUARDED, [OpSRem] = GUARDED,
    [OpShiftLeftLogical] = GUARDED, [OpShiftRightLogical] = GUARDED, [IrLoop] = GUARDED,
    [OpShiftRightArithmetic] = GUARDED, [OpConvertFToS] = MAY_HAVE_GUARD,
    [OpConvertFToU] = MAY_HAVE_GUARD, [OpFunctionCall] = GUARDED,
    [OpImageQuerySize] = HAS_PARTS, [OpImageQuerySizeLod] = HAS_PARTS,
    [OpGlslModfStruct] = HAS_PARTS, [OpGlslFrexpStruct] = HAS_PARTS,
    [OpLoad] = TAKES_PLACE, [OpAccessChain] = TAKES_PLACE,
    [OpSMod] = ALWAYS, [OpVectorExtractDynamic] = ALWAYS, [OpGlslLdexp] = ALWAYS,
    [OpGlslFClamp] = ALWAYS, [OpGlslSClamp] = ALWAYS, [OpGlslUClamp] = ALWAYS,
    [OpGlslSmoothStep] = ALWAYS, [OpBitFieldInsert] = ALWAYS, [OpBitFieldSExtract] = ALWAYS,
    [OpBitFieldUExtract] = ALWAYS, [OpKill] = ALWAYS, [IrLimit] = ALWAYS,
    [OpStore] = IF_WRITES_MATTER | TAKES_PLACE, [OpImageWrite] = IF_WRITES_MATTER | IF_LAYERED,
    [OpImageSampleImplicitLod] = SAMPLES, [OpImageSampleDrefImplicitLod] = SAMPLES,
    [OpImageSampleProjImplicitLod] = SAMPLES, [OpImageSampleProjDrefImplicitLod] = SAMPLES,
    [OpImageSampleExplicitLod] = IF_LAYERED, [OpImageSampleDrefExplicitLod] = IF_LAYERED,
    [OpImageSampleProjExplicitLod] = IF_LAYERED, [OpImageSampleProjDrefExplicitLod] = IF_LAYERED,
    [OpImageFetch] = IF_LAYERED, [OpImageGather] = IF_LAYERED, [OpImageDrefGather] = IF_LAYERED,
    [OpImageRead] = IF_LAYERED,
};
/* clang-format on */

typedef struct use_finder {
    rf_wgsl_writer *s;
    rf_module *m;
    rf_ref loop_end;
    struct rf_wgsl_function *record;
    uint32_t watched, seen; /* As in `watched_ops`. */
    rf_refs picked;         /* From all functions, in their order. */
    bool has_depth_hints, watches_all;
} use_finder;

static void note_texel_access(use_finder *f, rf_ref ref)
{
    rf_module *m = f->m;
    rf_image_access access = rf_describe_image_access(m, ref);
    if (!access.compares &&
        (access.has.bias || access.has.grad || (access.gathers && rf_bits(m, rf_arg(m, ref, 2)))))
        f->s->survey.uses[rf_handle_root(m, rf_arg(m, ref, 0))] |= RF_USE_COLOR;
    f->record->writes |= rf_op(m, ref) == OpImageWrite;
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
            f->s->survey.uses[rf_handle_root(f->m, rf_args(texel)[0])] |= RF_USE_COLOR;
    }
}

static void note_write(use_finder *f, rf_ref ref, rf_ref pointer)
{
    rf_module *m = f->m;
    uint32_t storage = rf_storage_of(m, pointer);
    f->record->writes |= storage == StorageClassStorageBuffer || storage == StorageClassUniform;
    if (storage == StorageClassOutput && !f->s->target.options.ignore_point_size &&
        rf_decoration_value(m, rf_pointer_root(m, pointer), DecorationBuiltIn) ==
            BuiltInPointSize &&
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
        f->record->writes |= rf_wgsl_record_of(f->s, rf_args(inst)[0])->function.writes;
    } else if (op == OpStore || op == OpCopyMemory || op == OpGlslModf || op == OpGlslFrexp) {
        note_write(f, ref, rf_args(inst)[op == OpGlslModf || op == OpGlslFrexp]);
    } else if (rf_wgsl_is_texel_op(op)) {
        note_texel_access(f, ref);
    } else if (rf_wgsl_is_atomic_op(op)) {
        note_write(f, ref, rf_args(inst)[0]);
        rf_wgsl_note_atomic(f->s, ref);
    } else if (op == OpKill || op == OpTerminateInvocation || op == OpDemoteToHelperInvocation) {
        f->s->survey.uses[ref] |= ref < f->loop_end ? RF_WGSL_IN_LOOP : 0;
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

static void look_at(use_finder *f, rf_ref at)
{
    rf_wgsl_writer *s = f->s;
    const rf_inst *inst = rf_at(f->m, at);
    uint32_t all = RF_WGSL_CONSTANT, any = 0;
    RF_EACH_REF(inst, arg) {
        all &= s->survey.uses[*arg];
        any |= s->survey.uses[*arg];
    }
    note_special_op(f, at, inst);
    if ((any & RF_WGSL_CONSTANT || rf_wgsl_is_texel_op(inst->op)) &&
        rf_wgsl_needs_legalizing(s, at, all && any & RF_WGSL_CONSTANT))
        s->needs |= RF_WGSL_NEEDS_LEGALIZING;
    if (f->has_depth_hints)
        note_color_uses(f, inst);
    f->watches_all |= rf_wgsl_has(s, at, RF_WGSL_CONSTANT);
}

/* Besides what is watched: what may have only constant operands, and named copies of variables. */
static void pick_watched(use_finder *f, rf_body body)
{
    const rf_inst *insts = f->m->insts;
    uint32_t seen = 0, watched = f->watched;
    rf_ref *next = f->picked.at + f->picked.count;
    for (rf_ref at = body.first; at < body.end; at++) {
        const rf_inst *inst = &insts[at];
        uint32_t when = watched_ops[RF_MIN(inst->op, IrLimit)], count = inst->count;
        const rf_ref *args = rf_args(inst);
        bool is_special =
            ((rf_op_effects(inst->op) & (RF_LANES | RF_TERMINATES)) == RF_LANES) & !when;
        bool is_constant = ((when & TAKES_PLACE) == 0) &
                           ((args[count - (count != 0)] < 0) | (inst->literals != 0));
        bool is_copy = (inst->op == OpLoad) & (inst->name != NULL);
        seen |= when;
        *next = at;
        next += ((when & watched) != 0) | is_special | ((args[0] < 0) & (is_constant | is_copy));
    }
    f->seen |= seen;
    f->picked.count = (uint32_t)(next - f->picked.at);
    f->picked.at[f->picked.count++] = body.end;
}

/* Returns where the next function's picks start. */
static const rf_ref *find_uses_in(use_finder *f, rf_ref function, const rf_ref *picked)
{
    rf_body body = rf_body_of(f->m, function);
    f->record = &rf_wgsl_record_of(f->s, function)->function;
    f->loop_end = 0;
    for (rf_ref at = body.first; (at = f->watches_all ? at : *picked) < body.end; at++) {
        picked += at == *picked;
        look_at(f, at);
    }
    return picked + 1;
}

static void find_atomic_structs(rf_wgsl_writer *s)
{
    const rf_module *m = s->m;
    for (rf_ref at = -1; at >= s->survey.lowest; at--)
        for (uint32_t i = 0; rf_op(m, at) == OpTypeStruct && i < rf_at(m, at)->count; i++)
            s->survey.uses[at] |= (s->survey.uses[rf_member(m, at, i)] |
                                   s->survey.uses[rf_without_arrays(m, rf_part_type(m, at, i))]) &
                                  RF_WGSL_ATOMIC;
}

static void note_image_variable(use_finder *f, rf_ref variable)
{
    rf_module *m = f->m;
    rf_ref image = rf_image_type_in(m, rf_type_of(m, variable));
    if (rf_op(m, image) != OpTypeImage)
        return;
    f->has_depth_hints |= rf_arg(m, image, RF_IMAGE_DEPTH) == 1;
    f->watched |= rf_arg(m, image, RF_IMAGE_ARRAYED) ? IF_LAYERED : 0;
    if (rf_arg(m, image, RF_IMAGE_SAMPLED) == 2)
        f->s->survey.uses[variable] |= rf_wgsl_declared_access(f->s, variable, image);
}

/* A write matters if a stage that draws makes it to a resource, or if it may be the point size. */
static void choose_what_to_watch(use_finder *f)
{
    rf_module *m = f->m;
    bool draws = false, writes = false;
    RF_EACH(const rf_entry, entry, m->entries) {
        rf_wgsl_record_of(f->s, entry->function)->function.entry = entry;
        f->s->has_vertex_stage |= entry->model == ExecutionModelVertex;
        draws |= entry->model != ExecutionModelGLCompute;
    }
    RF_EACH(const rf_ref, variable, f->s->variables.outputs)
        writes |= rf_held_by(m, *variable) == RF_F32;
    RF_EACH(const rf_ref, variable, f->s->variables.resources) {
        writes |= (f->s->survey.uses[*variable] & (RF_USE_STORE | RF_USE_WRITE)) != 0;
        if (rf_storage_of(m, *variable) == StorageClassUniformConstant)
            note_image_variable(f, *variable);
    }
    f->watched |= ALWAYS | (draws && writes ? IF_WRITES_MATTER : 0);
}

static use_finder pick_uses(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    use_finder f = {s, m};
    size_t room = s->functions.count;
    rf_take_survey(&s->survey, m, s->functions);
    choose_what_to_watch(&f);
    RF_EACH(const rf_ref, function, s->functions)
        room += (size_t)(rf_body_of(m, *function).end - rf_body_of(m, *function).first);
    f.picked.at = RF_NEW_RAW(&m->context->scratch, rf_ref, room);
    RF_EACH(const rf_ref, function, s->functions)
        pick_watched(&f, rf_body_of(m, *function));
    return f;
}

static void look_at_picks(use_finder *f)
{
    rf_wgsl_writer *s = f->s;
    const rf_ref *picked = f->picked.at;
    s->needs = (f->seen & NEEDS_UNIFORMITY ? RF_WGSL_NEEDS_UNIFORMITY : 0) |
               (f->seen & HAS_PARTS ? RF_WGSL_PICKS_SIZES : 0);
    f->watches_all = rf_wgsl_find_constants(s) || f->has_depth_hints;
    RF_EACH(const rf_ref, function, s->functions)
        picked = find_uses_in(f, *function, picked);
    rf_unify_handles(&s->survey);
    if (s->needs & RF_WGSL_NEEDS_ATOMICS)
        find_atomic_structs(s);
}

void rf_wgsl_find_uses(rf_wgsl_writer *s)
{
    use_finder f = pick_uses(s);
    look_at_picks(&f);
}

static rf_refs all_functions_in_order(rf_module *m)
{
    return m->functions.count > 1 ? rf_call_order(m, m->functions.at, m->functions.count)
                                  : m->functions;
}

void rf_wgsl_find_unguarded_uses(rf_wgsl_writer *s)
{
    s->functions = all_functions_in_order(s->m);
    use_finder f = pick_uses(s);
    if ((f.seen & MAY_HAVE_GUARD || s->functions.count > 1) && rf_drop_guards(s->m)) {
        s->functions = all_functions_in_order(s->m);
        f = pick_uses(s);
    }
    look_at_picks(&f);
}
