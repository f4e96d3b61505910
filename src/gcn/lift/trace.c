/* What one step does to the origins of the scalar registers, and which descriptors it uses. */
#include "gcn/lift/program.h"

static rf_gcn_origin constant_origin(uint32_t bits)
{
    return (rf_gcn_origin){bits, 0, RF_GCN_CONSTANT};
}

static rf_gcn_origin origin_of_word(const rf_gcn_origin *origins, const rf_gcn_inst *inst,
                                    uint32_t source, uint32_t word)
{
    rf_gcn_operand operand = inst->src[source];
    if (!operand.words)
        return constant_origin(0);
    if (operand.code < RF_GCN_SCALARS)
        return origins[operand.code + word];
    if (!rf_gcn_is_constant(operand.code))
        return (rf_gcn_origin){0};
    rf_gcn_type type = operand.words == 2 ? RF_GCN_B64 : RF_GCN_B32;
    return constant_origin((uint32_t)(rf_gcn_constant(inst, operand.code, type) >> 32 * word));
}

rf_gcn_origin rf_gcn_origin_of(const rf_gcn_origin *origins, const rf_gcn_inst *inst,
                               uint32_t source)
{
    return origin_of_word(origins, inst, source, 0);
}

void rf_gcn_trace_start(const rf_gcn_program *p, rf_gcn_origin *origins)
{
    memset(origins, 0, RF_MAX(p->first_vgpr, RF_GCN_SCALARS) * sizeof *origins);
    for (uint32_t i = 0; i < p->user_words; i++)
        origins[i] = (rf_gcn_origin){4 * i, 0, RF_GCN_WORD};
    if (p->has_scratch)
        origins[p->scratch_register].kind = RF_GCN_SCRATCH_BASE;
    for (uint32_t i = 0; p->shader->stage != RF_GCN_PS && i < p->starts.count; i++)
        if (p->starts.at[i].ring)
            origins[p->starts.at[i].code] =
                (rf_gcn_origin){0, p->starts.at[i].ring, RF_GCN_SCRATCH_BASE};
}

static void forget_origins(rf_gcn_origin *origins, rf_gcn_operand operand)
{
    for (uint32_t i = 0; operand.code < RF_GCN_SCALARS && i < operand.words; i++)
        origins[operand.code + i] = (rf_gcn_origin){0};
}

/* A step has one term, which later visits overwrite. */
static rf_gcn_origin term_origin(rf_gcn_program *p, rf_gcn_step *step, rf_gcn_term term)
{
    term.op = step->inst.op;
    term.step = (uint32_t)(step - p->steps.at);
    if (!step->term) {
        RF_PUSH(&p->context->arena, p->origins.terms, term);
        step->term = p->origins.terms.count;
    }
    p->origins.terms.at[step->term - 1] = term;
    return (rf_gcn_origin){step->term - 1, 0, RF_GCN_TERM};
}

static uint16_t trace_descriptor(rf_gcn_program *p, const rf_gcn_origin *origins,
                                 rf_gcn_operand operand, rf_gcn_node_kind kind)
{
    return (uint16_t)rf_gcn_node_of(&p->origins, kind, origins + operand.code);
}

static void trace_scalar_load(rf_gcn_program *p, rf_gcn_origin *origins, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    rf_gcn_operand base = inst->src[RF_GCN_RESOURCE];
    rf_gcn_origin offset = rf_gcn_origin_of(origins, inst, RF_GCN_SOFFSET), first = {0};
    step->node =
        trace_descriptor(p, origins, base, base.words == 4 ? RF_GCN_BUFFER : RF_GCN_POINTER);
    if (offset.kind == RF_GCN_CONSTANT) {
        step->notes |= RF_GCN_FIXED;
        step->value = (inst->imm + offset.bits) & ~3U;
    }
    if (step->node && offset.kind == RF_GCN_CONSTANT)
        first = (rf_gcn_origin){step->value, step->node, RF_GCN_WORD};
    else if (step->node && offset.kind != RF_GCN_UNTRACED)
        first = term_origin(
            p, step,
            (rf_gcn_term){.node = step->node,
                          .operands = {offset, constant_origin(0), constant_origin(0)}});
    for (uint32_t i = 0; i < inst->dst.words; i++) {
        origins[inst->dst.code + i] = first;
        first.bits += first.kind == RF_GCN_WORD ? 4 : 0;
        first.index += first.kind == RF_GCN_TERM;
    }
}

static rf_gcn_origin trace_arithmetic(rf_gcn_program *p, rf_gcn_origin *origins, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    rf_gcn_origin *scc = &origins[RF_GCN_SCC_REGISTER];
    rf_gcn_term term = {.operands = {rf_gcn_origin_of(origins, inst, 0),
                                     rf_gcn_origin_of(origins, inst, 1),
                                     row->flags & RF_GCN_READS_SCC ? *scc : constant_origin(0)}};
    if (row->flags & RF_GCN_WRITES_SCC)
        *scc = (rf_gcn_origin){0};
    uint32_t values[3], kinds = 0;
    for (int i = 0; i < 3; i++) {
        values[i] = term.operands[i].bits;
        kinds |= 1U << term.operands[i].kind;
    }
    uint64_t folded;
    bool sums = row->meaning == RF_GCN_DO_ADD || row->meaning == RF_GCN_DO_SUBTRACT;
    bool carries = sums && row->dst == RF_GCN_U32;
    if (!rf_gcn_apply(inst->op, values, &folded) || (kinds >> RF_GCN_UNTRACED & 1 && sums))
        return (rf_gcn_origin){0};
    if (kinds >> RF_GCN_SCRATCH_BASE & 1)
        return sums ? term.operands[term.operands[0].kind != RF_GCN_SCRATCH_BASE]
                    : (rf_gcn_origin){0};
    if (kinds == 1 << RF_GCN_CONSTANT) {
        *scc = carries ? constant_origin(folded >> 32 & 1) : *scc;
        return constant_origin((uint32_t)folded);
    }
    rf_gcn_origin result = term_origin(p, step, term);
    if (kinds >> RF_GCN_UNTRACED & 1 && rf_gcn_bound(&p->origins, result) == UINT32_MAX &&
        rf_gcn_scale(&p->origins, result.bits) == 1)
        return (rf_gcn_origin){0};
    *scc = carries ? (rf_gcn_origin){result.bits, 1, RF_GCN_TERM} : *scc;
    return result;
}

/* A load from a ring has no offset of the wave's, but it passes both caches by. */
static void trace_buffer_access(rf_gcn_program *p, const rf_gcn_origin *origins, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    rf_gcn_origin offset = rf_gcn_origin_of(origins, inst, RF_GCN_SOFFSET);
    bool reads_ring = (p->shader->stage == RF_GCN_GS || p->shader->is_copy) &&
                      inst->bits & RF_GCN_GLC && inst->bits & RF_GCN_SLC &&
                      !inst->src[RF_GCN_DATA].words;
    step->ring = RF_GCN_NO_RING;
    if (offset.kind == RF_GCN_SCRATCH_BASE) {
        step->ring = (uint8_t)offset.index;
        step->notes |= step->ring ? 0 : RF_GCN_IN_SCRATCH;
    } else if (reads_ring) {
        step->ring = RF_GCN_VERTEX_RING;
        step->notes |= offset.kind == RF_GCN_CONSTANT ? RF_GCN_FIXED : 0;
        step->value = inst->imm + offset.bits;
    } else {
        step->node = trace_descriptor(p, origins, inst->src[RF_GCN_RESOURCE], RF_GCN_BUFFER);
    }
}

static void trace_vector(rf_gcn_program *p, rf_gcn_origin *origins, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    rf_gcn_operand resource = inst->src[RF_GCN_RESOURCE];
    if (inst->encoding == RF_GCN_MUBUF || inst->encoding == RF_GCN_MTBUF) {
        trace_buffer_access(p, origins, step);
    } else if (inst->encoding == RF_GCN_MIMG) {
        step->node = trace_descriptor(p, origins, resource,
                                      resource.words == 8 ? RF_GCN_IMAGE : RF_GCN_SHORT_IMAGE);
        if (inst->src[RF_GCN_SAMPLER].words)
            step->sampler =
                trace_descriptor(p, origins, inst->src[RF_GCN_SAMPLER], RF_GCN_SAMPLER_STATE);
    }
    forget_origins(origins, inst->dst);
    forget_origins(origins, inst->sdst);
}

static void trace_move(rf_gcn_origin *origins, const rf_gcn_inst *inst)
{
    for (uint32_t i = 0; i < inst->dst.words; i++)
        origins[inst->dst.code + i] = origin_of_word(origins, inst, 0, i);
}

void rf_gcn_trace(rf_gcn_program *p, rf_gcn_origin *origins, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (rf_gcn_is_vector(inst->encoding)) {
        trace_vector(p, origins, step);
    } else if (row->meaning == RF_GCN_DO_SCALAR_LOAD ||
               row->meaning == RF_GCN_DO_SCALAR_BUFFER_LOAD) {
        trace_scalar_load(p, origins, step);
    } else if (row->meaning == RF_GCN_DO_MOVE) {
        trace_move(origins, inst);
    } else if (row->meaning == RF_GCN_DO_GET_PC || row->meaning == RF_GCN_DO_SWAP_PC) {
        origins[inst->dst.code] = constant_origin(step->value);
        origins[inst->dst.code + 1] = constant_origin(inst->imm);
    } else if (inst->dst.words == 1 && row->meaning > RF_GCN_DO_MOVE) {
        origins[inst->dst.code] = trace_arithmetic(p, origins, step);
        if (step->notes & RF_GCN_KEEPS_INDEX)
            origins[RF_GCN_JUMP_INDEX] = origins[inst->dst.code];
    } else {
        forget_origins(origins, inst->dst);
        if (row->flags & RF_GCN_WRITES_SCC)
            origins[RF_GCN_SCC_REGISTER] = (rf_gcn_origin){0};
    }
}

/* A table's first entries may be unused, and then tell nothing of its type. */
static void choose_entry(rf_gcn_origins *origins, uint32_t node)
{
    enum { MOST_UNUSED_ENTRIES = 64 };
    for (uint32_t entry = 0, words[8]; entry < MOST_UNUSED_ENTRIES; entry++)
        if (rf_gcn_evaluate_entry(origins, node, entry, words) && words[3] >> 31) {
            origins->nodes.at[node].entry = entry;
            return;
        }
}

bool rf_gcn_keep_recipes(rf_gcn_program *p)
{
    bool has_all_images = true;
    RF_EACH(const uint32_t, index, p->accesses) {
        rf_gcn_step *step = &p->steps.at[*index];
        step->node = rf_gcn_find_recipe(&p->origins, step->node) ? step->node : 0;
        if (step->inst.encoding != RF_GCN_MIMG)
            continue;
        step->sampler = rf_gcn_find_recipe(&p->origins, step->sampler) ? step->sampler : 0;
        has_all_images &= step->node && (step->sampler || !step->inst.src[RF_GCN_SAMPLER].words);
        if (p->origins.nodes.at[step->node].picker)
            choose_entry(&p->origins, step->node);
    }
    return has_all_images;
}
