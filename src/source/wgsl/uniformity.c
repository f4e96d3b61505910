/* Predicts WGSL's uniformity analysis, so that a diagnostic is turned off only where it would fire.
 * It errs only towards calling a value varying.
 *
 * Each value, and the control flow at each point, has the set of what it depends on: parameters,
 * the caller's control flow, or something that varies. A function's summary has such sets too. */
#include "lower/combined_samplers.h"
#include "source/wgsl/writer.h"

typedef uint32_t dependence;

enum { TRACKED_PARAMETERS = 29, ON_CALLER = 1 << 29, VARYING = 1 << 30, MOST_ROUNDS = 16 };
enum { FOR_DERIVATIVES, FOR_SUBGROUPS, FOR_BARRIERS, DEMAND_KINDS };

typedef struct flow_summary {
    dependence result, stored; /* What it stores through its parameters. */
    dependence demands[DEMAND_KINDS];
} flow_summary;

typedef struct open_flow {
    dependence before, arm, inside;
    rf_ref farthest; /* The outermost construct that is left from inside. Zero for the function. */
} open_flow;

typedef struct flow_walk {
    rf_wgsl_writer *s;
    rf_module *m;
    dependence *sets; /* By ref. A local variable's is that of all that it is given. */
    flow_summary *summaries, *summary;
    RF_ARRAY(open_flow) open;
    dependence control;
    bool changed, adds_barriers;
    rf_ref doubtful_barrier;
} flow_walk;

static void widen_set(flow_walk *f, rf_ref ref, dependence set)
{
    f->changed |= (set & ~f->sets[ref]) != 0;
    f->sets[ref] |= set;
}

static dependence operands_set(const flow_walk *f, const rf_inst *inst)
{
    dependence set = 0;
    RF_EACH_REF(inst, arg)
        set |= f->sets[*arg];
    return set;
}

static bool is_uniform_variable(const rf_wgsl_writer *s, rf_ref variable)
{
    int64_t built_in = rf_decoration_value(s->m, variable, DecorationBuiltIn);
    if (rf_storage_of(s->m, variable) == StorageClassInput)
        return built_in == BuiltInWorkgroupId || built_in == BuiltInNumWorkgroups ||
               built_in == BuiltInNumSubgroups ||
               (built_in == BuiltInSubgroupSize &&
                !rf_find_decoration(s->m, variable, DecorationFlat));
    return !rf_wgsl_is_mutable(s, variable);
}

/* The nearest instruction, going one way, that has one of these effects or ends straight code. */
static rf_ref nearest_effect(const rf_module *m, rf_ref at, int step, uint32_t effects)
{
    enum { FARTHEST = 64 };
    for (uint32_t i = 0; i < FARTHEST && (at += step) > 0; i++)
        if (rf_op_effects(rf_op(m, at)) & (effects | RF_TERMINATES) ||
            rf_is_construct(rf_op(m, at)) || rf_is_marker(rf_op(m, at)))
            return at;
    return RF_NONE;
}

/* A barrier for workgroup memory alone, with no access to memory between it and the load. */
static rf_ref adjacent_barrier(const rf_module *m, rf_ref load, int step)
{
    const uint32_t others = MemorySemanticsUniformMemoryMask | MemorySemanticsImageMemoryMask;
    rf_ref at = nearest_effect(m, load, step, RF_READS | RF_WRITES);
    bool is_barrier =
        rf_op(m, at) == OpControlBarrier && !(rf_bits(m, rf_arg(m, at, 2)) & others) &&
        rf_bits(m, rf_arg(m, at, 0)) == ScopeWorkgroup && rf_op(m, at - 1) != OpMemoryBarrier;
    return is_barrier ? at : RF_NONE;
}

/* workgroupUniformLoad is a load between two barriers. Just after one, more of them do no harm. */
static bool can_load_uniformly(const flow_walk *f, rf_ref load)
{
    if (f->adds_barriers)
        return rf_op(f->m, nearest_effect(f->m, load, -1, RF_WRITES)) == OpControlBarrier;
    return adjacent_barrier(f->m, load, -1) && adjacent_barrier(f->m, load, 1);
}

static dependence load_set(flow_walk *f, rf_ref ref)
{
    rf_module *m = f->m;
    rf_ref pointer = rf_arg(m, ref, 0), root = rf_pointer_root(m, pointer);
    dependence set = f->sets[pointer] | f->sets[root];
    if (root > 0 || !rf_wgsl_has(f->s, root, RF_USE_ANY))
        return set;
    bool is_shared_value =
        rf_storage_of(m, root) == StorageClassWorkgroup && !set && can_load_uniformly(f, ref);
    f->s->survey.uses[ref] = is_shared_value ? RF_WGSL_UNIFORM_LOAD : 0;
    f->s->needs |= is_shared_value ? RF_WGSL_ODD_ACCESSES : 0;
    return is_shared_value || is_uniform_variable(f->s, root) ? set : VARYING;
}

static void note_store(flow_walk *f, rf_ref pointer, dependence set)
{
    rf_ref root = rf_pointer_root(f->m, pointer);
    if (root < 0)
        return;
    widen_set(f, root, set | f->control);
    if (rf_op(f->m, root) == OpFunctionParameter)
        f->summary->stored |= set | f->control;
}

static void demand_uniform(flow_walk *f, rf_ref ref, uint32_t kind, dependence set)
{
    f->summary->demands[kind] |= set;
    if (kind == FOR_BARRIERS && set & VARYING && !f->doubtful_barrier)
        f->doubtful_barrier = ref;
}

/* A set of the callee's, as the caller sees it. */
static dependence at_call(const flow_walk *f, const rf_inst *call, dependence set)
{
    dependence seen = (set & VARYING) | (set & ON_CALLER ? f->control : 0);
    for (uint32_t i = 1; i < call->count && i <= TRACKED_PARAMETERS; i++)
        seen |= set >> (i - 1) & 1 ? f->sets[rf_args(call)[i]] : 0;
    return seen;
}

static dependence call_set(flow_walk *f, rf_ref ref)
{
    const rf_inst *call = rf_at(f->m, ref);
    const flow_summary *callee = &f->summaries[-rf_args(call)[0]];
    for (uint32_t kind = 0; kind < DEMAND_KINDS; kind++)
        demand_uniform(f, ref, kind, at_call(f, call, callee->demands[kind]));
    for (uint32_t i = 1; callee->stored && i < call->count; i++)
        if (rf_is_pointer(f->m, rf_type_of(f->m, rf_args(call)[i])))
            note_store(f, rf_args(call)[i], at_call(f, call, callee->stored));
    return at_call(f, call, callee->result);
}

static dependence operation_set(flow_walk *f, rf_ref ref)
{
    const rf_inst *inst = rf_at(f->m, ref);
    uint32_t op = inst->op;
    if (op == OpLoad || op == OpAtomicLoad)
        return load_set(f, ref);
    if (op == OpFunctionCall)
        return call_set(f, ref);
    dependence set = operands_set(f, inst);
    if (!(rf_op_effects(op) & RF_OPAQUE & ~RF_MAY_FAULT) || op == OpVariable)
        return set;
    if ((op >= OpDPdx && op <= OpFwidthCoarse) || rf_wgsl_samples_implicitly(op)) {
        demand_uniform(f, ref, FOR_DERIVATIVES, f->control);
    } else if (rf_wgsl_is_subgroup_op(op)) {
        bool has_delta = op >= OpGroupNonUniformShuffleXor && op <= OpGroupNonUniformShuffleDown;
        demand_uniform(f, ref, FOR_SUBGROUPS, f->control | (has_delta ? f->sets[inst->few[2]] : 0));
    } else if (op == OpControlBarrier || op == OpMemoryBarrier) {
        demand_uniform(f, ref, FOR_BARRIERS, f->control);
    } else if (op == OpStore || op == OpCopyMemory || op == OpGlslModf || op == OpGlslFrexp) {
        note_store(f, rf_args(inst)[op == OpGlslModf || op == OpGlslFrexp],
                   op == OpCopyMemory ? VARYING : set);
    } else if (op == OpImageRead) {
        return rf_wgsl_is_mutable(f->s, rf_handle_root(f->m, rf_args(inst)[0])) ? VARYING : set;
    } else if (!rf_wgsl_is_atomic_op(op)) {
        return set;
    }
    return VARYING;
}

static void walk_exit(flow_walk *f, rf_ref ref)
{
    const rf_inst *inst = rf_at(f->m, ref);
    rf_ref target = rf_exit_target(f->m, ref) + 1;
    if (inst->op == IrRepeat)
        f->control |= f->sets[rf_args(inst)[RF_ARG_REPEAT_CONDITION]];
    for (uint32_t i = rf_first_exit_value(inst); i < inst->count; i++)
        widen_set(f, target++, f->sets[rf_args(inst)[i]] | f->control);
    RF_LAST(f->open).farthest = RF_MIN(RF_LAST(f->open).farthest, rf_args(inst)[RF_ARG_CONSTRUCT]);
}

/* Control flow is as before a construct again, unless something has left past it. */
static void walk_marker(flow_walk *f, rf_ref ref)
{
    rf_ref construct = rf_arg(f->m, ref, RF_ARG_CONSTRUCT);
    open_flow *open = &RF_LAST(f->open);
    open->inside |= f->control;
    f->control = rf_op(f->m, ref) == IrContinuing ? open->inside : open->arm;
    if (rf_op(f->m, ref) != IrEnd)
        return;
    open_flow ended = RF_POP(f->open);
    if (rf_op(f->m, construct) == IrLoop)
        widen_set(f, construct, ended.inside);
    f->control = ended.farthest < construct ? ended.inside : ended.before;
    RF_LAST(f->open).farthest = RF_MIN(RF_LAST(f->open).farthest, ended.farthest);
}

static bool leaves_function(const flow_walk *f, rf_ref ref)
{
    uint32_t op = rf_op(f->m, ref);
    return op == OpReturn || op == OpReturnValue || op == OpUnreachable ||
           rf_wgsl_has(f->s, ref, RF_WGSL_IN_LOOP);
}

static void walk_body(flow_walk *f, rf_body body)
{
    f->control = ON_CALLER;
    f->open.count = 1;
    for (rf_ref at = body.first + body.parameter_count; at < body.end; at++) {
        const rf_inst *inst = rf_at(f->m, at);
        if (rf_is_construct(inst->op)) {
            dependence arm = f->control | f->sets[rf_args(inst)[0]] | f->sets[at];
            RF_PUSH(&f->m->context->scratch, f->open, (open_flow){f->control, arm, arm, at});
            f->control = arm;
        } else if (rf_is_marker(inst->op)) {
            walk_marker(f, at);
        } else if (rf_is_exit(inst->op)) {
            walk_exit(f, at);
        } else if (leaves_function(f, at)) {
            f->summary->result |= operands_set(f, inst) | f->control;
            RF_LAST(f->open).farthest = 0;
        } else {
            widen_set(f, at, operation_set(f, at));
        }
    }
}

/* The load takes over its two barriers. Being volatile, it then stays where it is. */
static void absorb_barriers(flow_walk *f, rf_body body)
{
    for (rf_ref at = body.first; at < body.end; at++) {
        if (!(f->s->survey.uses[at] & RF_WGSL_UNIFORM_LOAD))
            continue;
        for (int step = -1; step <= 1; step += 2)
            if (adjacent_barrier(f->m, at, step))
                *rf_edit(f->m, adjacent_barrier(f->m, at, step)) = (rf_inst){OpNop};
        rf_inst *load = rf_edit(f->m, at);
        load->few[0] = rf_args(load)[0];
        load->few[1] = MemoryAccessVolatileMask;
        load->op = OpLoad;
        load->count = load->literals = 2;
    }
}

static void summarize_function(flow_walk *f, rf_ref function)
{
    rf_body body = rf_body_of(f->m, function);
    f->summary = &f->summaries[-function];
    for (uint32_t i = 0; i < body.parameter_count; i++)
        f->sets[body.first + (rf_ref)i] = i < TRACKED_PARAMETERS ? 1U << i : VARYING;
    uint32_t round = 0;
    do {
        for (rf_ref at = body.first; round == MOST_ROUNDS && at < body.end; at++)
            f->sets[at] = ~0U;
        f->changed = false;
        walk_body(f, body);
    } while (f->changed && body.features & RF_HAS_LOOPS && round++ < MOST_ROUNDS);

    f->s->needs |= (f->summary->demands[FOR_DERIVATIVES] & VARYING ? RF_WGSL_FREE_DERIVATIVES : 0) |
                   (f->summary->demands[FOR_SUBGROUPS] & VARYING ? RF_WGSL_FREE_SUBGROUPS : 0);
}

static flow_walk walk_module(rf_wgsl_writer *s, bool adds_barriers)
{
    rf_module *m = s->m;
    rf_arena *scratch = &m->context->scratch;
    flow_walk f = {s, m, RF_NEW(scratch, dependence, (size_t)(m->end - m->lowest)) - m->lowest,
                   RF_NEW(scratch, flow_summary, (size_t)(1 - m->lowest)),
                   .adds_barriers = adds_barriers};
    RF_PUSH(scratch, f.open, (open_flow){0});
    s->needs &= ~(uint32_t)(RF_WGSL_FREE_DERIVATIVES | RF_WGSL_FREE_SUBGROUPS);
    RF_EACH(const rf_ref, function, s->functions)
        summarize_function(&f, *function);
    return f;
}

void rf_wgsl_predict_uniformity(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    uint32_t features = 0;
    RF_EACH(const rf_ref, function, s->functions)
        features |= rf_body_of(m, *function).features;
    if (!(features & (RF_HAS_BRANCHES | RF_HAS_LOOPS | RF_HAS_SWITCHES)) &&
        !rf_has_capability(m, CapabilityGroupNonUniformShuffle) &&
        !rf_has_capability(m, CapabilityGroupNonUniformShuffleRelative))
        return;
    flow_walk f = walk_module(s, false);
    if (f.doubtful_barrier)
        f = walk_module(s, true);
    RF_EACH(const rf_ref, function, s->functions)
        if (f.summaries[-*function].demands[FOR_BARRIERS])
            absorb_barriers(&f, rf_body_of(m, *function));
    if (f.doubtful_barrier)
        rf_report(m->context, RF_WARNING, rf_offset_of(m, f.doubtful_barrier),
                  "WebGPU refuses a barrier unless it can prove that all invocations reach it, "
                  "which it may not here");
}
