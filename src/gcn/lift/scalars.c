/* The scalar unit's work beyond arithmetic: masks as booleans, branches, barriers and modes. */
#include "gcn/lift/stages.h"

#include "base/bits.h"

enum { HARDWARE_MODE = 1, ROUND_TO_ZERO = 3 };
enum {
    STACK_TOP_BIT = 27
}; /* The mode has the stack's depth from bit 29 on, and VSKIP in bit 28. */

static rf_ref mask_logic(rf_gcn_lifter *l, uint32_t logic)
{
    static const uint16_t ops[] = {OpLogicalAnd, OpLogicalOr, OpLogicalNotEqual};
    rf_ref result = rf_gcn_source_mask(l, 0);
    if ((logic & RF_GCN_LOGIC_OPERATION) != RF_GCN_LOGIC_FIRST) {
        rf_ref second = rf_gcn_source_mask(l, 1);
        second = logic & RF_GCN_LOGIC_NOT_SECOND ? rf_not(l->b, second) : second;
        const rf_gcn_inst *inst = &l->step->inst;
        bool with_exec = inst->dst.code == RF_GCN_EXEC || inst->src[0].code == RF_GCN_EXEC ||
                         inst->src[1].code == RF_GCN_EXEC;
        result = (with_exec ? rf_gcn_combine_masks : rf_binary_op)(
            l->b, ops[logic & RF_GCN_LOGIC_OPERATION], result, second);
    }
    return logic & RF_GCN_LOGIC_NOT_RESULT ? rf_not(l->b, result) : result;
}

/* Whatever comes after is run only by a pixel that lives, or that only helps. */
static rf_ref discard_cleared_pixel(rf_gcn_lifter *l)
{
    bool demotes = l->step->notes & RF_GCN_DEMOTES;
    rf_begin_if(l->b, rf_not(l->b, mask_logic(l, rf_gcn_row(&l->step->inst)->detail)), 0);
    if (demotes)
        rf_require_capability(l->m, CapabilityDemoteToHelperInvocation);
    rf_emit(l->b, demotes ? OpDemoteToHelperInvocation : OpKill, RF_NONE, NULL, 0);
    rf_end(l->b);
    return RF_TRUE;
}

static rf_ref mask_of_step(rf_gcn_lifter *l)
{
    uint32_t notes = l->step->notes;
    const rf_gcn_opcode *row = rf_gcn_row(&l->step->inst);
    if (notes & (RF_GCN_KILLS | RF_GCN_DEMOTES))
        return discard_cleared_pixel(l);
    if (notes & (RF_GCN_MASK_ON | RF_GCN_MASK_OFF))
        return rf_bool(notes & RF_GCN_MASK_ON);
    if (row->meaning == RF_GCN_DO_LOGIC)
        return mask_logic(l, row->detail);
    rf_ref first = rf_gcn_source_mask(l, 0);
    if (row->meaning == RF_GCN_DO_SELECT)
        return rf_select(l->b, rf_gcn_get(l, RF_GCN_SCC_REGISTER), first, rf_gcn_source_mask(l, 1));
    bool spreads = row->meaning == RF_GCN_DO_WHOLE_QUADS && l->shader->stage == RF_GCN_PS;
    return spreads ? rf_gcn_any_in_quad(l, first) : first;
}

void rf_gcn_lift_mask_op(rf_gcn_lifter *l)
{
    const rf_gcn_step *step = l->step;
    rf_ref mask = step->notes & RF_GCN_NEEDS_MASK ? mask_of_step(l) : RF_NONE;
    if (step->numbers)
        rf_gcn_lift_arithmetic(l);
    l->registers.masks[step->inst.dst.code] = mask;
    if (step->notes & RF_GCN_NEEDS_FLAG && step->notes & RF_GCN_ON_LANES)
        rf_gcn_set_scalar(l, RF_GCN_SCC_REGISTER, mask);
}

rf_ref rf_gcn_branch_condition(rf_gcn_lifter *l)
{
    uint32_t notes = l->step->notes, condition = rf_gcn_row(&l->step->inst)->detail;
    if (notes & RF_GCN_BY_TABLE)
        return rf_gcn_get_word(l, RF_GCN_JUMP_INDEX);
    uint32_t pair = condition >= RF_GCN_IF_EXECZ ? RF_GCN_EXEC : RF_GCN_VCC;
    rf_ref any;
    if (condition <= RF_GCN_IF_SCC1)
        any = rf_gcn_get(l, RF_GCN_SCC_REGISTER);
    else if (l->p->exact || (pair == RF_GCN_VCC && !(notes & RF_GCN_ON_LANES)))
        any = rf_gcn_is_nonzero(l, pair);
    else
        any = rf_gcn_get_mask(l, pair);
    return notes & RF_GCN_QUAD_WIDE && notes & RF_GCN_DIVERGES ? rf_gcn_any_in_quad(l, any) : any;
}

static rf_ref written_memory(rf_gcn_lifter *l)
{
    uint32_t semantics = MemorySemanticsAcquireReleaseMask | MemorySemanticsWorkgroupMemoryMask;
    RF_EACH(const rf_gcn_binding, binding, l->p->bindings)
        if (binding->is_written || binding->kind == RF_GCN_BIND_ADDRESS_MAP)
            semantics |= binding->kind < RF_GCN_BIND_BUFFER ? MemorySemanticsImageMemoryMask
                                                            : MemorySemanticsUniformMemoryMask;
    return rf_u32(l->m, semantics);
}

void rf_gcn_barrier(rf_gcn_lifter *l, uint32_t scope)
{
    if (l->patch) {
        rf_gcn_hull_barrier(l);
        return;
    }
    if (!l->barrier_semantics)
        l->barrier_semantics = written_memory(l);
    RF_EMIT(l->b, OpControlBarrier, RF_NONE, rf_u32(l->m, scope), rf_u32(l->m, ScopeWorkgroup),
            l->barrier_semantics);
}

/* Code changes the denormal mode only for the steps of a division, which the ALU does in one. */
static void set_hardware_register(rf_gcn_lifter *l)
{
    uint32_t hwreg = l->step->inst.hwreg, offset = rf_gcn_field(hwreg, 6, 5);
    uint32_t changed = (uint32_t)(rf_low_bits(rf_gcn_field(hwreg, 11, 5) + 1) << offset);
    rf_ref value = rf_gcn_source_as(l, RF_U32, 0, 0);
    if (rf_is_scalar_constant(l->m, value))
        changed &= (uint32_t)rf_bits(l->m, value) << offset ^ l->alu.mode;
    if (rf_gcn_field(hwreg, 0, 6) != HARDWARE_MODE || changed >> STACK_TOP_BIT > 1)
        rf_gcn_refuse_step(l, "sets a register of the console's hardware");
    else if (changed & (RF_GCN_ROUNDING | RF_GCN_DX10_CLAMP | RF_GCN_IEEE_MODE))
        rf_gcn_refuse_step(l,
                           "changes how floats are rounded or clamped, which is fixed on a host");
}

static void get_hardware_register(rf_gcn_lifter *l)
{
    uint32_t hwreg = l->step->inst.hwreg;
    if (rf_gcn_field(hwreg, 0, 6) != HARDWARE_MODE)
        rf_gcn_refuse_step(l, "reads a register of the console's hardware");
    rf_ref value = rf_u32(l->m, l->alu.mode);
    for (uint32_t i = 0; l->p->needs_expansion && i < 2; i++)
        value =
            rf_gcn_sum(l, value,
                       rf_gcn_with(l, OpShiftLeftLogical, rf_gcn_get_word(l, RF_GCN_STACK_TOP + i),
                                   STACK_TOP_BIT + i));
    value = rf_gcn_with(l, OpShiftRightLogical, value, rf_gcn_field(hwreg, 6, 5));
    value =
        rf_gcn_with(l, OpBitwiseAnd, value, (uint32_t)rf_low_bits(rf_gcn_field(hwreg, 11, 5) + 1));
    rf_gcn_set_results(l, &value);
}

static void read_clock(rf_gcn_lifter *l)
{
    rf_require_capability(l->m, CapabilityShaderClockKHR);
    rf_ref time =
        RF_EMIT(l->b, OpReadClockKHR, rf_vector_type(l->m, RF_U32, 2), rf_u32(l->m, ScopeSubgroup));
    rf_gcn_set_results(l, (const rf_ref[]){rf_extract(l->b, time, 0), rf_extract(l->b, time, 1)});
}

static void lift_program_counter(rf_gcn_lifter *l)
{
    const rf_gcn_step *step = l->step;
    if (step->notes & RF_GCN_ASTRAY)
        rf_gcn_refuse_step(
            l, step->inst.op == RF_GCN_S_SWAPPC_B64
                   ? "calls code that is not in the memory given"
                   : "jumps to an address that is neither fixed nor from a bounded table");
    l->p->reads_address |= step->numbers != 0;
    if (step->numbers)
        rf_gcn_set_results(
            l, (const rf_ref[]){rf_u32(l->m, step->value), rf_u32(l->m, step->inst.imm)});
}

void rf_gcn_lift_control(rf_gcn_lifter *l)
{
    const rf_gcn_opcode *row = rf_gcn_row(&l->step->inst);
    switch (row->meaning) {
    case RF_GCN_DO_BARRIER:
        if (l->shader->stage == RF_GCN_CS || l->shader->stage == RF_GCN_HS)
            rf_gcn_barrier(l, ScopeWorkgroup);
        break;
    case RF_GCN_DO_GET_PC:
    case RF_GCN_DO_SET_PC:
    case RF_GCN_DO_SWAP_PC:
        lift_program_counter(l);
        break;
    case RF_GCN_DO_GET_REGISTER:
        get_hardware_register(l);
        break;
    case RF_GCN_DO_SET_REGISTER:
        set_hardware_register(l);
        break;
    case RF_GCN_DO_TIME:
        read_clock(l);
        break;
    case RF_GCN_DO_CONSOLE:
        rf_gcn_refuse_step(l, rf_gcn_console_reason_text(row->detail));
        break;
    case RF_GCN_DO_MESSAGE:
        rf_gcn_lift_message(l);
        break;
    default:
        break; /* The graph has ends and branches. */
    }
}

static void set_modes_of_width(rf_gcn_lifter *l, rf_ref width, uint32_t rounding,
                               uint32_t denormals)
{
    if (rounding && rounding != ROUND_TO_ZERO)
        rf_fail(l->p->context, RF_UNSUPPORTED, l->shader->code_offset,
                "the shader rounds %d-bit floats toward an infinity, as no host can", width);
    if (rounding) {
        rf_require_capability(l->m, CapabilityRoundingModeRTZ);
        rf_add_mode(l->m, l->m->entries.at, ExecutionModeRoundingModeRTZ, &width, 1);
    }
    if (l->m->exact_floats) {
        rf_require_capability(l->m,
                              denormals ? CapabilityDenormPreserve : CapabilityDenormFlushToZero);
        rf_add_mode(l->m, l->m->entries.at,
                    denormals ? ExecutionModeDenormPreserve : ExecutionModeDenormFlushToZero,
                    &width, 1);
    }
}

static bool computes_floats(const rf_gcn_program *p)
{
    RF_EACH(const rf_gcn_step, step, p->steps) {
        const rf_gcn_opcode *row = rf_gcn_row(&step->inst);
        if (step->notes & RF_GCN_LIVE && rf_gcn_is_alu(row->meaning) && row->dst == RF_GCN_F32)
            return true;
    }
    return false;
}

void rf_gcn_set_float_modes(rf_gcn_lifter *l)
{
    uint32_t mode = l->alu.mode;
    if (!(mode & RF_GCN_ROUNDING) && !l->m->exact_floats)
        return;
    if (computes_floats(l->p))
        set_modes_of_width(l, 32, rf_gcn_field(mode, 0, 2), rf_gcn_field(mode, 4, 2));
    if (rf_has_capability(l->m, CapabilityFloat64))
        set_modes_of_width(l, 64, rf_gcn_field(mode, 2, 2), rf_gcn_field(mode, 6, 2));
}
