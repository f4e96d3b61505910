/* Registers as values. Within a block a register is whatever was last written to it, of any type.
 * At the block's end, those that are needed later go to the builder's variables, with the type that
 * the facts give them in the next block. */
#include "gcn/lift/lift.h"

#include "base/bits.h"

enum { VIEW_INTEGER, VIEW_FLOAT, VIEW_MASK, VIEW_COUNT };

/* In `covered`: the old value has not been fetched yet. */
enum { OLD_IN_VARIABLE = RF_GCN_FIRST_COMPONENT - 1 };

void rf_gcn_open_registers(rf_gcn_lifter *l)
{
    const rf_gcn_program *p = l->p;
    rf_gcn_registers *r = &l->registers;
    r->values = RF_NEW(p->arena, rf_ref, 2 * (size_t)p->registers + p->first_vgpr);
    r->masks = r->values + p->registers;
    r->covered = r->masks + p->first_vgpr;
    r->block = p->blocks.at;
    if (p->blocks.count > 1)
        r->variables = RF_NEW(p->arena, uint32_t, VIEW_COUNT * (size_t)p->registers);
}

static uint32_t number_view(const rf_gcn_lifter *l, const rf_gcn_block *block, uint32_t reg)
{
    uint32_t made = block->facts ? block->facts[reg] : 0;
    if (made & RF_GCN_MADE_INTEGER)
        return VIEW_INTEGER;
    return made & RF_GCN_MADE_FLOAT || l->shader->stage != RF_GCN_CS ? VIEW_FLOAT : VIEW_INTEGER;
}

static rf_ref type_of_view(uint32_t reg, uint32_t view)
{
    if (view == VIEW_MASK || reg == RF_GCN_SCC_REGISTER)
        return RF_BOOL;
    return view == VIEW_FLOAT ? RF_F32 : RF_U32;
}

static rf_variable variable_of_view(rf_gcn_lifter *l, uint32_t reg, uint32_t view)
{
    rf_gcn_registers *r = &l->registers;
    uint32_t owner = VIEW_COUNT * reg + view;
    if (!r->variables[owner]) {
        rf_variable variable = rf_new_variable(l->b, type_of_view(reg, view), NULL);
        while (r->owners.count <= variable)
            RF_PUSH(l->p->arena, r->owners, 0);
        r->owners.at[variable] = 1 + owner;
        r->variables[owner] = 1 + variable;
    }
    return r->variables[owner] - 1;
}

/* The views of a register that a block needs, as bits. SCC is only ever a boolean. */
static uint32_t views_needed(const rf_gcn_lifter *l, const rf_gcn_block *block, uint32_t reg)
{
    uint32_t uses = block->uses[reg];
    if (!uses || (reg >= l->p->first_vgpr && l->wave.arrays))
        return 0;
    if (reg == RF_GCN_SCC_REGISTER)
        return 1 << VIEW_MASK;
    return (uses & RF_GCN_AS_NUMBER ? 1U << number_view(l, block, reg) : 0) |
           (uses & RF_GCN_AS_MASK ? 1U << VIEW_MASK : 0);
}

bool rf_gcn_is_needed(void *lifter, rf_variable variable)
{
    const rf_gcn_lifter *l = lifter;
    uint32_t owner = variable < l->registers.owners.count ? l->registers.owners.at[variable] : 0;
    if (!owner-- || l->graph.meeting_at >= l->p->blocks.count)
        return true;
    const rf_gcn_block *block = &l->p->blocks.at[l->graph.meeting_at];
    return views_needed(l, block, owner / VIEW_COUNT) >> owner % VIEW_COUNT & 1;
}

static bool writes_register(const uint8_t *written, uint32_t reg)
{
    return written[reg] || (reg < RF_GCN_SCALARS && reg % 2 == 0 && written[reg + 1]);
}

/* What the loop writes, and one of its entries needs. */
void rf_gcn_loop_variables(void *lifter, const uint32_t *members, uint32_t count,
                           rf_variables *changing)
{
    rf_gcn_lifter *l = lifter;
    rf_gcn_program *p = l->p;
    uint8_t *written = RF_NEW(p->arena, uint8_t, p->registers);
    p->blocks.at[members[0]].loop_start = l->m->end;
    for (uint32_t i = 0; i < count; i++)
        p->blocks.at[members[i]].entries = p->blocks.at[members[i]].predecessors;
    for (uint32_t i = 0; i < count; i++) {
        rf_gcn_block *block = &p->blocks.at[members[i]];
        block->loop = members[0];
        for (uint32_t reg = 0; reg < p->registers; reg++)
            written[reg] |= block->written[reg];
        for (uint32_t edge = 0; edge < block->count; edge++)
            p->blocks.at[block->successors[edge]].entries--;
    }
    for (uint32_t i = 0; i < count; i++) {
        const rf_gcn_block *block = &p->blocks.at[members[i]];
        for (uint32_t reg = 0; (block->entries || !i) && reg < p->registers; reg++) {
            uint32_t views = writes_register(written, reg) ? views_needed(l, block, reg) : 0;
            for (; views; views &= views - 1)
                RF_PUSH(p->arena, *changing, variable_of_view(l, reg, rf_lowest_one(views)));
        }
    }
}

void rf_gcn_enter_block(rf_gcn_lifter *l, const rf_gcn_block *block)
{
    rf_gcn_registers *r = &l->registers;
    memset(r->values, 0, (l->p->registers + l->p->first_vgpr) * sizeof *r->values);
    r->block = block;
    r->deferred.count = r->last_vector_op.op = 0;
}

/* An arm that restores a mask passes on the old value, so that it needs no result. */
static void pass_mask(rf_gcn_lifter *l, rf_gcn_block *next, uint32_t reg)
{
    rf_variable variable = variable_of_view(l, reg, VIEW_MASK);
    rf_ref mask = reg == RF_GCN_SCC_REGISTER ? rf_gcn_get(l, reg) : rf_gcn_get_mask(l, reg);
    rf_ref old = rf_get(l->b, variable);
    if (reg == RF_GCN_EXEC && next->skipped_by > 0 && rf_is_visible(l->b, next->skipped_by))
        old = next->skipped_by;
    rf_set(l->b, variable, mask < 0 && rf_known(l->b, old) == mask ? old : mask);
}

static bool may_differ(const rf_gcn_block *block, const rf_gcn_block *next, uint32_t reg)
{
    return !block->facts || block->written[reg] || block->written[reg ^ 1] ||
           (block->facts[reg] ^ next->facts[reg]) & (RF_GCN_MADE_FLOAT | RF_GCN_MADE_INTEGER);
}

static void pass_register(rf_gcn_lifter *l, rf_gcn_block *next, uint32_t reg)
{
    const rf_gcn_block *block = l->registers.block;
    bool is_new = !block->facts || writes_register(block->written, reg);
    uint32_t views = views_needed(l, next, reg), view = number_view(l, next, reg);
    if (views >> VIEW_MASK & 1 && is_new)
        pass_mask(l, next, reg);
    if (views >> view & 1 && (is_new || view != number_view(l, block, reg)))
        rf_set(l->b, variable_of_view(l, reg, view),
               rf_bitcast(l->b, type_of_view(reg, view), rf_gcn_get(l, reg)));
}

/* Where the program ends they need no selects, and the block that is lifted next is on another
 * path. */
static void forget_masked_writes(rf_gcn_registers *r)
{
    while (r->written.count)
        r->covered[RF_POP(r->written)] = RF_NONE;
}

void rf_gcn_leave_block(rf_gcn_lifter *l)
{
    const rf_gcn_block *block = l->registers.block;
    if (!block->count) {
        forget_masked_writes(&l->registers);
        return;
    }
    rf_gcn_settle(l);
    for (uint32_t edge = 0; edge < block->count; edge++) {
        rf_gcn_block *next = &l->p->blocks.at[block->successors[edge]];
        if (block->count == 2 && !next->skipped_by)
            next->skipped_by = l->registers.masks[RF_GCN_EXEC];
        const uint8_t *uses = next->uses;
        for (uint32_t group = 0; group < l->p->registers; group += 8) {
            uint64_t any;
            memcpy(&any, uses + group, sizeof any);
            for (uint32_t reg = group; any && reg < group + 8; reg++)
                if (uses[reg] && may_differ(block, next, reg))
                    pass_register(l, next, reg);
        }
    }
}

/* What a loop's test says about masks would be lost in its results and parameters. */
void rf_gcn_take_edge(void *lifter, uint32_t from, uint32_t to)
{
    rf_gcn_lifter *l = lifter;
    const rf_gcn_block *blocks = l->p->blocks.at;
    if (to > from && blocks[to].loop == blocks[from].loop)
        return;
    for (uint32_t reg = 0; reg < RF_GCN_SCALARS; reg += 2) {
        if (!(blocks[to].uses[reg] & RF_GCN_AS_MASK))
            continue;
        rf_variable variable = variable_of_view(l, reg, VIEW_MASK);
        rf_ref mask = rf_get(l->b, variable);
        if (mask > blocks[blocks[from].loop].loop_start)
            rf_set(l->b, variable, rf_known(l->b, mask));
    }
}

static rf_ref value_at_block_start(rf_gcn_lifter *l, uint32_t reg)
{
    const rf_gcn_block *block = l->registers.block;
    if (reg >= l->p->first_vgpr && l->wave.arrays)
        return rf_load(l->b, rf_gcn_vgpr_pointer(l, reg, l->wave.index));
    uint32_t view = reg == RF_GCN_SCC_REGISTER ? VIEW_MASK : number_view(l, block, reg);
    if (!block->facts || !(views_needed(l, block, reg) >> view & 1))
        return rf_undef(l->m, type_of_view(reg, view));
    return rf_get(l->b, variable_of_view(l, reg, view));
}

static rf_ref build_deferred(rf_gcn_lifter *l, rf_ref value)
{
    if (value < RF_GCN_FIRST_DEFERRED)
        return rf_gcn_extracted(l, value);
    const rf_gcn_deferred *deferred = &l->registers.deferred.at[value - RF_GCN_FIRST_DEFERRED];
    if (deferred->step->inst.op == RF_GCN_DS_SWIZZLE_B32)
        return rf_gcn_swizzle(l, deferred->step, deferred->sources[0]);
    rf_gcn_sources in = {0};
    for (int i = 0; i < 2; i++)
        in.src[i][0] = rf_gcn_extracted(l, deferred->sources[i]);
    return rf_gcn_compute(&l->alu, &deferred->step->inst, &in).dst[0];
}

rf_ref rf_gcn_get(rf_gcn_lifter *l, uint32_t reg)
{
    rf_ref *value = &l->registers.values[reg];
    if (!*value || *value >= RF_GCN_FIRST_COMPONENT)
        *value = *value ? build_deferred(l, *value) : value_at_block_start(l, reg);
    return *value;
}

static rf_ref flag_as_number(rf_gcn_lifter *l, uint32_t code)
{
    rf_ref flag;
    if (code == RF_GCN_SCC) {
        flag = rf_gcn_get(l, RF_GCN_SCC_REGISTER);
    } else {
        uint32_t pair = code == RF_GCN_VCCZ ? RF_GCN_VCC : RF_GCN_EXEC;
        flag = rf_not(l->b, rf_gcn_is_nonzero(l, pair));
    }
    return rf_select(l->b, flag, rf_u32(l->m, 1), rf_u32(l->m, 0));
}

rf_ref rf_gcn_is_nonzero(rf_gcn_lifter *l, uint32_t pair)
{
    rf_ref any =
        RF_EMIT(l->b, OpBitwiseOr, RF_U32, rf_gcn_get_word(l, pair), rf_gcn_get_word(l, pair + 1));
    return rf_gcn_test(l, OpINotEqual, any, 0);
}

rf_ref rf_gcn_source(rf_gcn_lifter *l, uint32_t source, uint32_t word)
{
    const rf_gcn_inst *inst = &l->step->inst;
    uint32_t code = inst->src[source].code;
    if (rf_gcn_is_register(code))
        return rf_gcn_get(l, rf_gcn_register_of(l->p, code + word));
    if (code == RF_GCN_LDS_DIRECT)
        rf_gcn_refuse_step(l, "reads the interpolants in LDS directly");
    if (!rf_gcn_is_constant(code))
        return word ? rf_u32(l->m, 0) : flag_as_number(l, code);
    rf_gcn_type type = source < 3 ? rf_gcn_row(inst)->src[source] : RF_GCN_U32;
    uint32_t bits = (uint32_t)(rf_gcn_constant(inst, code, type) >> 32 * word);
    bool is_float =
        type == RF_GCN_F32 || (type == RF_GCN_B32 && code >= RF_GCN_HALF && code != RF_GCN_LITERAL);
    return rf_constant(l->m, is_float ? RF_F32 : RF_U32, bits);
}

rf_ref rf_gcn_lazy_source(rf_gcn_lifter *l, uint32_t source)
{
    uint32_t code = l->step->inst.src[source].code;
    rf_ref value =
        rf_gcn_is_register(code) ? l->registers.values[rf_gcn_register_of(l->p, code)] : RF_NONE;
    return value && value < RF_GCN_FIRST_DEFERRED ? value : rf_gcn_source(l, source, 0);
}

rf_ref rf_gcn_source_as(rf_gcn_lifter *l, rf_ref type, uint32_t source, uint32_t word)
{
    if (word >= l->step->inst.src[source].words)
        return rf_constant(l->m, type, 0);
    return rf_bitcast(l->b, type, rf_gcn_source(l, source, word));
}

const rf_gcn_deferred *rf_gcn_deferred_source(rf_gcn_lifter *l, uint32_t source, rf_gcn_op op)
{
    uint32_t code = l->step->inst.src[source].code;
    rf_ref value =
        code < RF_GCN_VGPR0 ? RF_NONE : l->registers.values[rf_gcn_register_of(l->p, code)];
    if (value < RF_GCN_FIRST_DEFERRED)
        return NULL;
    const rf_gcn_deferred *deferred = &l->registers.deferred.at[value - RF_GCN_FIRST_DEFERRED];
    return deferred->step->inst.op == op ? deferred : NULL;
}

/* The lane's bit of a mask, supposing that it lies in this word. */
static rf_ref bit_of_word(rf_gcn_lifter *l, rf_ref word)
{
    if (rf_op(l->m, word) == OpUndef)
        return rf_undef(l->m, RF_BOOL);
    word = rf_bitcast(l->b, RF_U32, word);
    if (rf_is_scalar_constant(l->m, word) && (uint32_t)rf_bits(l->m, word) + 1 <= 1)
        return rf_bool(rf_bits(l->m, word));
    rf_ref shifted = RF_EMIT(l->b, OpShiftRightLogical, RF_U32, word,
                             rf_gcn_with(l, OpBitwiseAnd, rf_gcn_lane(l), 31));
    return rf_gcn_test(l, OpINotEqual, rf_gcn_with(l, OpBitwiseAnd, shifted, 1), 0);
}

static rf_ref choose_half(rf_gcn_lifter *l, rf_ref low, rf_ref high)
{
    if (low == high)
        return low;
    return rf_select(l->b, rf_gcn_test(l, OpULessThan, rf_gcn_lane(l), 32), low, high);
}

rf_ref rf_gcn_bit_of_pair(rf_gcn_lifter *l, rf_ref low, rf_ref high)
{
    return bit_of_word(
        l, choose_half(l, rf_bitcast(l->b, RF_U32, low), rf_bitcast(l->b, RF_U32, high)));
}

static rf_ref mask_at_block_start(rf_gcn_lifter *l, uint32_t reg)
{
    const rf_gcn_block *block = l->registers.block;
    if (l->p->exact)
        return rf_gcn_bit_of_pair(l, rf_gcn_get(l, reg), rf_gcn_get(l, reg + 1));
    if (!block->facts || !(block->uses[reg] & RF_GCN_AS_MASK))
        return rf_undef(l->m, RF_BOOL);
    uint32_t bit = block->facts[reg] & (RF_GCN_MAY_BE_ON | RF_GCN_MAY_BE_OFF);
    if (bit == RF_GCN_MAY_BE_ON || bit == RF_GCN_MAY_BE_OFF)
        return rf_bool(bit == RF_GCN_MAY_BE_ON);
    return rf_get(l->b, variable_of_view(l, reg, VIEW_MASK));
}

rf_ref rf_gcn_get_mask(rf_gcn_lifter *l, uint32_t reg)
{
    rf_ref *mask = &l->registers.masks[reg];
    if (!*mask)
        *mask = mask_at_block_start(l, reg);
    return *mask > 0 ? rf_known(l->b, *mask) : *mask;
}

rf_ref rf_gcn_source_mask(rf_gcn_lifter *l, uint32_t source)
{
    const rf_gcn_inst *inst = &l->step->inst;
    uint32_t code = inst->src[source].code;
    if (code < RF_GCN_SCALARS)
        return rf_gcn_get_mask(l, code);
    if (code == RF_GCN_ZERO || code == RF_GCN_MINUS_ONE)
        return rf_bool(code == RF_GCN_MINUS_ONE);
    if (!rf_gcn_is_constant(code))
        rf_gcn_refuse_step(l, "takes a condition code as a lane mask");
    uint64_t bits = rf_gcn_constant(inst, code, RF_GCN_B64);
    return rf_gcn_bit_of_pair(l, rf_u32(l->m, (uint32_t)bits),
                              rf_u32(l->m, (uint32_t)(bits >> 32)));
}

void rf_gcn_set_scalar(rf_gcn_lifter *l, uint32_t reg, rf_ref value)
{
    l->registers.values[reg] = value;
    if (l->p->exact)
        l->registers.masks[reg & ~1U] = RF_NONE;
}

static RF_RARE void cover_register(rf_gcn_lifter *l, uint32_t reg, rf_ref value)
{
    rf_gcn_registers *r = &l->registers;
    r->covered[reg] = r->values[reg] ? r->values[reg] : OLD_IN_VARIABLE;
    r->covering = l->exec;
    r->values[reg] = value;
    RF_PUSH(l->p->arena, r->written, reg);
}

void rf_gcn_set_vector(rf_gcn_lifter *l, uint32_t code, rf_ref value)
{
    uint32_t reg = code - RF_GCN_VGPR0 + l->p->first_vgpr;
    if ((l->exec != RF_TRUE || l->wave.arrays) && !l->registers.covered[reg])
        cover_register(l, reg, value);
    else
        l->registers.values[reg] = value;
}

void rf_gcn_defer(rf_gcn_lifter *l, rf_ref first, rf_ref second)
{
    rf_gcn_registers *r = &l->registers;
    RF_PUSH(l->p->arena, r->deferred, (rf_gcn_deferred){l->step, {first, second}});
    rf_gcn_set_vector(l, l->step->inst.dst.code,
                      RF_GCN_FIRST_DEFERRED + (rf_ref)r->deferred.count - 1);
}

void rf_gcn_set_mask_of_numbers(rf_gcn_lifter *l, uint32_t pair)
{
    l->registers.masks[pair] = rf_gcn_bit_of_pair(l, rf_gcn_get(l, pair), rf_gcn_get(l, pair + 1));
}

static void set_scalar_results(rf_gcn_lifter *l, const rf_ref *words)
{
    rf_gcn_operand dst = l->step->inst.dst;
    for (uint32_t i = 0; i < dst.words; i++)
        if (words[i])
            rf_gcn_set_scalar(l, dst.code + i, words[i]);
    if (!l->step->masks)
        return;
    for (uint32_t i = 0; i + 1 < dst.words; i += 2)
        if (l->step->masks >> i & 1)
            rf_gcn_set_mask_of_numbers(l, dst.code + i);
    if (dst.words == 1) {
        rf_ref old = rf_gcn_get_mask(l, dst.code & ~1U),
               bit = bit_of_word(l, rf_gcn_get(l, dst.code));
        l->registers.masks[dst.code & ~1U] =
            dst.code % 2 ? choose_half(l, old, bit) : choose_half(l, bit, old);
    }
}

void rf_gcn_set_results(rf_gcn_lifter *l, const rf_ref *words)
{
    rf_gcn_operand dst = l->step->inst.dst;
    if (dst.code < RF_GCN_SCALARS) {
        set_scalar_results(l, words);
        return;
    }
    for (uint32_t i = 0; i < dst.words; i++)
        if (words[i] && l->step->numbers >> i & 1)
            rf_gcn_set_vector(l, dst.code + i, words[i]);
}

rf_ref rf_gcn_either(rf_gcn_lifter *l, rf_ref condition, rf_ref value, rf_ref other)
{
    if (rf_op(l->m, other) == OpUndef)
        return value;
    rf_ref type = rf_type_of(l->m, value < 0 ? other : value);
    return rf_select(l->b, condition, rf_bitcast(l->b, type, value), rf_bitcast(l->b, type, other));
}

void rf_gcn_settle(rf_gcn_lifter *l)
{
    rf_gcn_registers *r = &l->registers;
    RF_EACH(const uint32_t, reg, r->written) {
        rf_ref old = r->covered[*reg];
        old = old == OLD_IN_VARIABLE ? value_at_block_start(l, *reg) : build_deferred(l, old);
        if (rf_op(l->m, old) != OpUndef)
            r->values[*reg] = rf_gcn_either(l, r->covering, rf_gcn_get(l, *reg), old);
        r->covered[*reg] = RF_NONE;
    }
    r->written.count = 0;
}

void rf_gcn_store_lane(rf_gcn_lifter *l)
{
    rf_gcn_registers *r = &l->registers;
    RF_EACH(const uint32_t, reg, r->written)
        r->values[*reg] = rf_gcn_get_word(l, *reg);
    rf_begin_if(l->b, r->written.count ? r->covering : RF_FALSE, 0);
    RF_EACH(const uint32_t, reg, r->written) {
        rf_store(l->b, rf_gcn_vgpr_pointer(l, *reg, l->wave.index), r->values[*reg]);
        r->covered[*reg] = RF_NONE;
    }
    rf_end(l->b);
    r->written.count = 0;
}

/* The sources are read before the branch, since the block goes on using what is read of them. */
void rf_gcn_begin_guard(rf_gcn_lifter *l, rf_gcn_guard *guard, rf_ref condition, rf_ref otherwise)
{
    const rf_gcn_inst *inst = &l->step->inst;
    guard->is_open = condition != RF_TRUE;
    if (!guard->is_open)
        return;
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t words =
            rf_gcn_is_descriptor(inst, i) ? rf_gcn_computed_words(l->step) : inst->src[i].words;
        for (uint32_t word = 0; word < words; word++)
            rf_gcn_source(l, i, word);
    }
    if (inst->bits & (RF_GCN_GDS | RF_GCN_TO_LDS))
        rf_gcn_get(l, RF_GCN_M0);
    guard->words = inst->bits & RF_GCN_TO_LDS ? 1 : inst->dst.words;
    for (uint32_t i = 0; i < guard->words; i++) {
        guard->kept[i] = rf_new_scoped_variable(l->b, RF_U32, NULL);
        rf_set(l->b, guard->kept[i], otherwise);
    }
    rf_begin_if(l->b, condition, 0);
}

void rf_gcn_end_guard(rf_gcn_lifter *l, const rf_gcn_guard *guard, rf_ref *results)
{
    if (!guard->is_open)
        return;
    for (uint32_t i = 0; i < guard->words; i++)
        if (results[i])
            rf_set(l->b, guard->kept[i], rf_bitcast(l->b, RF_U32, rf_gcn_extracted(l, results[i])));
    rf_end(l->b);
    for (uint32_t i = 0; i < guard->words; i++)
        if (results[i])
            results[i] = rf_take(l->b, guard->kept[i]);
}
