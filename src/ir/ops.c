/* Facts about instructions that need more than their opcode. */
#include "ir/ops.h"

#include "ir/types.h"

#define MASKS(n)                                                                                   \
    {                                                                                              \
        -((n)&1), -((n) >> 1 & 1), -((n) >> 2 & 1), -((n) >> 3)                                    \
    }
const rf_ref rf_operand_masks[][RF_INLINE_ARGS] = {
    MASKS(0), MASKS(1), MASKS(2),  MASKS(3),  MASKS(4),  MASKS(5),  MASKS(6),  MASKS(7),
    MASKS(8), MASKS(9), MASKS(10), MASKS(11), MASKS(12), MASKS(13), MASKS(14), MASKS(15)};

bool rf_is_debug(const rf_module *m, const rf_inst *inst)
{
    if (inst->op != OpExtInst && inst->op != OpExtInstWithForwardRefsKHR)
        return false;
    rf_ref set = rf_arg(m, rf_args(inst)[0], 0);
    return set == SetShaderDebug || set == SetClDebug || set == SetDebug;
}

static bool is_steady_input(const rf_module *m, rf_ref variable)
{
    int64_t built_in = rf_decoration_value(m, variable, DecorationBuiltIn);
    return variable < 0 && built_in != BuiltInHelperInvocation && built_in != BuiltInRayTmaxKHR &&
           !rf_find_decoration(m, variable, DecorationVolatile);
}

static bool is_uniform_block(const rf_module *m, rf_ref variable)
{
    rf_ref block = rf_without_arrays(m, rf_pointee(m, rf_type_of(m, variable)));
    return variable < 0 && rf_find_decoration(m, block, DecorationBlock);
}

bool rf_is_read_only(const rf_module *m, rf_ref pointer)
{
    switch (rf_storage(m, rf_type_of(m, pointer))) {
    case StorageClassUniformConstant:
    case StorageClassPushConstant:
    case StorageClassShaderRecordBufferKHR:
        return true;
    case StorageClassInput:
        return is_steady_input(m, rf_pointer_root(m, pointer));
    case StorageClassUniform:
        return is_uniform_block(m, rf_pointer_root(m, pointer));
    default:
        return false;
    }
}

static uint32_t access_effects(const rf_module *m, const rf_inst *inst, uint32_t mask_at)
{
    const rf_ref *args = rf_args(inst);
    uint32_t harmless = MemoryAccessAlignedMask | MemoryAccessNontemporalMask;
    if (inst->count > mask_at && ((uint32_t)args[mask_at] & ~harmless))
        return RF_OPAQUE;
    if (inst->op == OpLoad && rf_is_read_only(m, args[0]))
        return RF_MAY_FAULT;
    if (m->volatile_memory && !rf_is_private_storage(rf_storage(m, rf_type_of(m, args[0]))))
        return RF_OPAQUE;
    return rf_op_effects(inst->op);
}

uint32_t rf_effects(const rf_module *m, const rf_inst *inst)
{
    switch (inst->op) {
    case OpLoad:
        return access_effects(m, inst, 1);
    case OpStore:
        return access_effects(m, inst, 2);
    case OpImageRead:
    case OpImageSparseRead:
        return m->volatile_memory || m->memory_model == MemoryModelVulkan ? RF_OPAQUE
                                                                          : rf_op_effects(inst->op);
    case OpExtInst:
        return rf_arg(m, rf_args(inst)[0], 0) == SetAmdMinMax ? 0 : RF_OPAQUE;
    case OpFunctionCall:
        return rf_body_of(m, rf_args(inst)[0]).features & RF_HAS_EFFECTS ? RF_OPAQUE
                                                                         : RF_OPAQUE & ~RF_WRITES;
    default:
        return rf_op_effects(inst->op);
    }
}

static uint32_t literals_by_grammar(const rf_syntax *syntax, const rf_ref *args, uint32_t count)
{
    uint32_t mask = 0, at = syntax->leading_ids;
    for (uint32_t i = at; i < syntax->operand_count && at < RF_MIN(count, 16); i++, at++) {
        rf_operand_syntax operand = rf_syntax_operands(syntax)[i];
        if (rf_grammar_kinds[operand.kind].category == RF_CATEGORY_ID)
            continue;
        if (operand.quantifier == RF_REPEATED || operand.kind == KindLiteralContextDependentNumber)
            return mask | 0xffffU << at;
        mask |= 1U << at;
        uint32_t access = operand.kind == KindMemoryAccess ? (uint32_t)args[at] : 0;
        if (access & MemoryAccessAlignedMask)
            mask |= 1U << ++at;
        at += !!(access & MemoryAccessMakePointerAvailableMask);
        at += !!(access & MemoryAccessMakePointerVisibleMask);
    }
    return mask;
}

uint16_t rf_irregular_literal_mask(uint32_t op, const rf_ref *args, uint32_t count)
{
    switch (op) {
    case OpTypeArray:
        return 4;
    case OpTypeRuntimeArray:
        return 2;
    case OpTypePointer:
        return 5;
    case IrPlace:
        return 1 << RF_PLACE_OFFSET | 1 << RF_PLACE_LINE | 1 << RF_PLACE_COLUMN;
    case OpSpecConstantOp:
        return (uint16_t)(1 | rf_literal_mask((uint32_t)args[0], args + 1, count - 1) << 1);
    default:
        return rf_find_opcode(op) ? (uint16_t)literals_by_grammar(rf_find_opcode(op), args, count)
                                  : 0;
    }
}

const rf_syntax *rf_op_syntax(uint32_t op)
{
    if (op > RF_GLSL_OPCODES && op < IrBlock)
        return rf_find_extended(SetGlsl, op - RF_GLSL_OPCODES);
    return rf_find_opcode(op);
}

const char *rf_op_name(uint32_t op)
{
    static const char own[][12] = {
        "block", "if",       "switch",      "loop",   "else",  "case",   "continuing", "end",
        "break", "continue", "fallthrough", "repeat", "param", "result", "member",     "place"};
    if (op >= IrBlock && op < IrLimit)
        return own[op - IrBlock];
    return rf_op_syntax(op) ? rf_syntax_name(rf_op_syntax(op)) : "?";
}
