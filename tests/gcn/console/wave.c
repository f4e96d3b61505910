/* Starts the waves of each workgroup, and steps them from barrier to barrier. */
#include "wave.h"

enum { MOST_WAVES = 16, MOST_STEPS = 1 << 22 };

uint64_t wave_exec(const wave *w)
{
    return w->s[RF_GCN_EXEC] | (uint64_t)w->s[RF_GCN_EXEC_HI] << 32;
}

static uint64_t wave_vcc(const wave *w)
{
    return w->s[RF_GCN_VCC] | (uint64_t)w->s[RF_GCN_VCC_HI] << 32;
}

static uint64_t read_constant(const wave *w, uint32_t code, bool is_wide)
{
    static const float floats[] = {0.5F, -0.5F, 1, -1, 2, -2, 4, -4};
    if (code == RF_GCN_LITERAL && is_wide && wave_names(w, "_f64"))
        return (uint64_t)w->inst.imm << 32;
    if (code == RF_GCN_LITERAL)
        return wave_names(w, "_i64") ? (uint64_t)signed_field(w->inst.imm, 0, 32) : w->inst.imm;
    if (code >= RF_GCN_VCCZ)
        return code == RF_GCN_SCC ? w->scc : !(code == RF_GCN_VCCZ ? wave_vcc(w) : wave_exec(w));
    if (code >= RF_GCN_HALF)
        return is_wide ? double_bits(floats[code % 8]) : float_bits(floats[code % 8]);
    return code <= 192 ? code - 128 : 192 - (uint64_t)code;
}

uint64_t wave_read(const wave *w, rf_gcn_operand operand, uint32_t lane)
{
    uint32_t code = operand.code;
    if (code >= RF_GCN_ZERO && code < RF_GCN_VGPR0)
        return unsigned_field(read_constant(w, code, operand.words > 1), 0, 32 * operand.words);
    uint64_t value = 0;
    for (uint32_t i = 0; i < operand.words && i < 2; i++)
        value |= (uint64_t)(code < RF_GCN_ZERO ? w->s[code + i] : w->v[(code + i) % 256][lane])
                 << 32 * i;
    return value;
}

void wave_write(wave *w, rf_gcn_operand operand, uint32_t lane, uint64_t value)
{
    for (uint32_t i = 0, code = operand.code; i < operand.words && i < 2; i++, code++)
        *(code < RF_GCN_ZERO ? &w->s[code] : &w->v[code % 256][lane]) = (uint32_t)(value >> 32 * i);
}

bool wave_names(const wave *w, const char *part)
{
    return strstr(w->name, part) != NULL;
}

bool wave_holds(const wave *w, bool less, bool equal, bool greater)
{
    bool ordered = less || equal || greater;
    const struct {
        char name[6];
        bool holds;
    } relations[] = {
        {"_f_", false},
        {"_t_", true},
        {"_tru_", true},
        {"_lt_", less},
        {"_eq_", equal},
        {"_gt_", greater},
        {"_le_", less || equal},
        {"_ge_", greater || equal},
        {"_lg_", less || greater},
        {"_ne_", !equal},
        {"_o_", ordered},
        {"_u_", !ordered},
        {"_nlt_", !less},
        {"_neq_", !equal},
        {"_ngt_", !greater},
        {"_nle_", !less && !equal},
        {"_nge_", !greater && !equal},
        {"_nlg_", !less && !greater},
    };
    const char *part = strchr(w->name + 2, '_');
    for (size_t i = 0; i < TEST_COUNT(relations); i++)
        if (part[1] == relations[i].name[1] &&
            strncmp(part, relations[i].name, strlen(relations[i].name)) == 0)
            return relations[i].holds;
    test_fail("%s is no comparison", w->name);
}

static bool takes_branch(const wave *w)
{
    switch (w->inst.op) {
    case RF_GCN_S_CBRANCH_SCC0:
    case RF_GCN_S_CBRANCH_SCC1:
        return w->scc == (w->inst.op == RF_GCN_S_CBRANCH_SCC1);
    case RF_GCN_S_CBRANCH_VCCZ:
    case RF_GCN_S_CBRANCH_VCCNZ:
        return !wave_vcc(w) == (w->inst.op == RF_GCN_S_CBRANCH_VCCZ);
    case RF_GCN_S_CBRANCH_EXECZ:
    case RF_GCN_S_CBRANCH_EXECNZ:
        return !wave_exec(w) == (w->inst.op == RF_GCN_S_CBRANCH_EXECZ);
    default:
        return w->inst.op == RF_GCN_S_BRANCH;
    }
}

/* Addresses of code are offsets in it. */
static void fork_lanes(wave *w, uint32_t target)
{
    rf_gcn_operand exec = {RF_GCN_EXEC, 2};
    uint64_t passing = wave_exec(w) & wave_read(w, w->inst.src[0], 0);
    uint64_t failing = wave_exec(w) & ~passing;
    bool stays = failing && __builtin_popcountll(failing) < __builtin_popcountll(passing);
    if (passing && failing) {
        uint16_t entry = (uint16_t)(4 * w->depth++);
        wave_write(w, (rf_gcn_operand){entry, 2}, 0, stays ? passing : failing);
        w->s[entry + 2] = stays ? target : w->pc;
        wave_write(w, exec, 0, stays ? failing : passing);
    }
    if (!failing || (passing && !stays))
        w->pc = target;
}

static void join_lanes(wave *w)
{
    if (w->depth == wave_read(w, w->inst.src[0], 0))
        return;
    uint16_t entry = (uint16_t)(4 * --w->depth);
    wave_write(w, (rf_gcn_operand){RF_GCN_EXEC, 2}, 0, wave_read(w, (rf_gcn_operand){entry, 2}, 0));
    w->pc = w->s[entry + 2];
}

/* Returns whether the instruction is one of those that steer the wave by more than a branch. */
static bool steer(wave *w)
{
    const rf_gcn_inst *inst = &w->inst;
    if (inst->op == RF_GCN_S_CBRANCH_I_FORK)
        fork_lanes(w, w->pc + 4 * inst->imm);
    else if (inst->op == RF_GCN_S_CBRANCH_G_FORK)
        fork_lanes(w, (uint32_t)wave_read(w, inst->src[1], 0));
    else if (inst->op == RF_GCN_S_CBRANCH_JOIN)
        join_lanes(w);
    else if (inst->op == RF_GCN_S_GETPC_B64)
        wave_write(w, inst->dst, 0, w->pc);
    else if (inst->op == RF_GCN_S_GETREG_B32 && inst->hwreg == (1 | 29 << 6 | 2 << 11))
        wave_write(w, inst->dst, 0, w->depth);
    else if (inst->op == RF_GCN_S_SETVSKIP)
        w->skips_vectors = wave_read(w, inst->src[0], 0) >> wave_read(w, inst->src[1], 0) % 32 & 1;
    else
        return w->skips_vectors && inst->encoding > RF_GCN_SMRD;
    return true;
}

static void step(wave *w)
{
    const char *fault =
        rf_gcn_decode((const uint8_t *)w->job->code.data, w->job->code.size, w->pc, &w->inst);
    if (fault)
        test_fail("the instruction at %x %s", w->pc, fault);
    rf_gcn_op_name(w->inst.op, w->name);
    w->pc += w->inst.size;
    w->has_ended = w->inst.op == RF_GCN_S_ENDPGM;
    if (steer(w))
        return;
    if (w->inst.encoding == RF_GCN_SOPP)
        w->pc += takes_branch(w) ? 4 * w->inst.imm : 0;
    else if (w->inst.encoding < RF_GCN_SOPP)
        wave_scalar(w);
    else if (w->name[0] == 'v')
        wave_vector(w);
    else
        wave_memory(w);
}

static void run_to_barrier(wave *w)
{
    for (int steps = 0; !w->has_ended; steps++) {
        if (steps > MOST_STEPS)
            test_fail("the shader does not end");
        step(w);
        if (w->inst.op == RF_GCN_S_BARRIER)
            return;
    }
}

static void start_wave(wave *w, const uint32_t group[3], uint32_t index, uint32_t threads)
{
    const console_job *job = w->job;
    uint32_t next = (uint32_t)unsigned_field(job->rsrc2, 1, 5);
    memset(w->s, 0xCD, sizeof w->s);
    memcpy(w->s, job->user_data, sizeof(uint32_t) * next);
    for (int axis = 0; axis < 3; axis++)
        if (job->rsrc2 >> (7 + axis) & 1)
            w->s[next++] = group[axis];
    if (job->rsrc2 >> 10 & 1)
        w->s[next++] = (threads + LANES - 1) / LANES | (uint32_t)(index == 0) << 31;
    if (job->rsrc2 & 1)
        w->s[next] = 0; /* The offset of scratch, which waves that never wait can share. */
    for (uint32_t lane = 0; lane < LANES; lane++) {
        uint32_t thread = LANES * index + lane;
        for (int axis = 0; axis < 3; thread /= job->threads[axis++])
            w->v[axis][lane] = thread % job->threads[axis];
    }
    wave_write(w, (rf_gcn_operand){RF_GCN_EXEC, 2}, 0,
               unsigned_field(UINT64_MAX, 0, threads - LANES * index));
    w->pc = w->depth = 0;
    w->skips_vectors = false;
    w->mode = job->rsrc1;
    w->has_ended = false;
}

static void run_workgroup(wave *waves, const uint32_t group[3])
{
    const uint32_t *size = waves->job->threads;
    uint32_t threads = size[0] * size[1] * size[2], count = (threads + LANES - 1) / LANES;
    assert_in_range(count, 1, MOST_WAVES);
    for (uint32_t i = 0; i < count; i++)
        start_wave(&waves[i], group, i, threads);
    for (uint32_t ended = 0; ended < count;) {
        ended = 0;
        for (uint32_t i = 0; i < count; i++) {
            run_to_barrier(&waves[i]);
            ended += waves[i].has_ended;
        }
    }
}

test_bytes console_run(const console_job *job)
{
    static wave waves[MOST_WAVES];
    static uint8_t lds[LDS_SIZE];
    test_bytes memory = test_keep(job->memory.data, job->memory.size);
    for (int i = 0; i < MOST_WAVES; i++) {
        waves[i].job = job;
        waves[i].memory = (uint8_t *)memory.data;
        waves[i].lds = lds;
    }
    uint32_t group[3];
    for (group[2] = 0; group[2] < job->groups[2]; group[2]++)
        for (group[1] = 0; group[1] < job->groups[1]; group[1]++)
            for (group[0] = 0; group[0] < job->groups[0]; group[0]++)
                run_workgroup(waves, group);
    return memory;
}
