/* Constants are evaluated, and anything else goes to the rules for its opcode. */
#include "ir/evaluate.h"
#include "ir/fold/rules.h"

static rf_fold_rule *rules_for(uint32_t op)
{
    /* clang-format off */
    switch (op) {
    case OpIAdd: case OpISub: case OpIMul: case OpUDiv: case OpSDiv: case OpUMod: case OpSMod:
    case OpSRem: case OpBitwiseAnd: case OpBitwiseOr: case OpBitwiseXor: case OpShiftLeftLogical:
    case OpShiftRightLogical: case OpShiftRightArithmetic: case OpFAdd: case OpFSub: case OpFMul:
    case OpFDiv: case OpVectorTimesScalar: case OpMatrixTimesScalar: case OpGlslUMin:
    case OpGlslUMax: case OpGlslSMin: case OpGlslSMax: case OpGlslFMin: case OpGlslFMax:
    case OpGlslNMin: case OpGlslNMax:
        return rf_fold_binary;
    case OpSNegate: case OpFNegate: case OpNot: case OpLogicalNot: case OpBitReverse:
    case OpTranspose: case OpGlslFAbs: case OpGlslSAbs: case OpGlslFloor: case OpGlslCeil:
    case OpGlslTrunc: case OpGlslRoundEven:
        return rf_fold_unary;
    case OpIEqual: case OpINotEqual: case OpULessThan: case OpULessThanEqual: case OpUGreaterThan:
    case OpUGreaterThanEqual: case OpSLessThan: case OpSLessThanEqual: case OpSGreaterThan:
    case OpSGreaterThanEqual: case OpFOrdEqual: case OpFOrdNotEqual: case OpFUnordNotEqual:
        return rf_fold_comparison;
    case OpUConvert: case OpSConvert: case OpFConvert: return rf_fold_conversion;
    case OpBitcast: return rf_fold_bitcast;
    case OpGlslFMix: return rf_fold_mix;
    case OpLogicalAnd: case OpLogicalOr: return rf_fold_connective;
    case OpLogicalEqual: case OpLogicalNotEqual: return rf_fold_equivalence;
    case OpSelect: return rf_fold_select;
    case OpAny: case OpAll: return rf_fold_reduction;
    case OpCompositeExtract: return rf_fold_extract;
    case OpCompositeInsert: return rf_fold_insert;
    case OpCompositeConstruct: return rf_fold_construct;
    case OpVectorShuffle: return rf_fold_vector;
    case OpVectorExtractDynamic: case OpVectorInsertDynamic: return rf_fold_dynamic_index;
    case OpAccessChain: case OpInBoundsAccessChain: return rf_fold_chain;
    case OpCopyObject: case OpCopyLogical: case OpImage: return rf_fold_copy;
    default: return NULL;
    }
    /* clang-format on */
}

/* A module may be able to store narrow numbers, and convert them, but do nothing else with them. */
static bool can_have_constants(const rf_module *m, rf_ref type)
{
    bool is_float = rf_is_float(m, type);
    if ((!is_float && !rf_is_int(m, type)) || rf_width(m, type) >= 32)
        return true;
    return rf_has_capability(m, is_float                  ? CapabilityFloat16
                                : rf_width(m, type) == 16 ? CapabilityInt16
                                                          : CapabilityInt8);
}

rf_ref rf_fold(rf_builder *b, rf_inst *inst)
{
    const rf_ref *args = rf_args(inst);
    if (inst->count && args[0] < 0 && rf_op(b->m, args[0]) != OpVariable &&
        rf_has_constant_operands(b->m, inst, args) && can_have_constants(b->m, inst->type)) {
        rf_ref constant = rf_evaluate(b->m, inst->op, inst->type, args, inst->count);
        if (constant)
            return constant;
    }
    rf_fold_rule *rules = rules_for(inst->op);
    return rules ? rules(b, inst) : RF_NONE;
}
