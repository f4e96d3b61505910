/* Constants are evaluated, and anything else goes to the rules for its opcode. */
#include "ir/evaluate.h"
#include "ir/fold/rules.h"

enum {
    NO_RULES,
    BINARY_RULES,
    UNARY_RULES,
    COMPARISON_RULES,
    CONVERSION_RULES,
    BITCAST_RULES,
    MIX_RULES,
    CONNECTIVE_RULES,
    EQUIVALENCE_RULES,
    SELECT_RULES,
    REDUCTION_RULES,
    EXTRACT_RULES,
    INSERT_RULES,
    CONSTRUCT_RULES,
    VECTOR_RULES,
    INDEX_RULES,
    CHAIN_RULES,
    COPY_RULES
};

static rf_fold_rule *const families[] = {
    [BINARY_RULES] = rf_fold_binary,
    [UNARY_RULES] = rf_fold_unary,
    [COMPARISON_RULES] = rf_fold_comparison,
    [CONVERSION_RULES] = rf_fold_conversion,
    [BITCAST_RULES] = rf_fold_bitcast,
    [MIX_RULES] = rf_fold_mix,
    [CONNECTIVE_RULES] = rf_fold_connective,
    [EQUIVALENCE_RULES] = rf_fold_equivalence,
    [SELECT_RULES] = rf_fold_select,
    [REDUCTION_RULES] = rf_fold_reduction,
    [EXTRACT_RULES] = rf_fold_extract,
    [INSERT_RULES] = rf_fold_insert,
    [CONSTRUCT_RULES] = rf_fold_construct,
    [VECTOR_RULES] = rf_fold_vector,
    [INDEX_RULES] = rf_fold_dynamic_index,
    [CHAIN_RULES] = rf_fold_chain,
    [COPY_RULES] = rf_fold_copy,
};

enum { CONSTANT = RF_CUE_CONSTANT, PARTS = RF_CUE_PARTS, INVERSE = RF_CUE_INVERSE };

/* The last three fields of a row. */
#define ALWAYS(family) RF_CUE_ANY, 0, family##_RULES
#define BINARY CONSTANT | INVERSE, CONSTANT | INVERSE, BINARY_RULES
#define BY_CONSTANT 0, CONSTANT | INVERSE, BINARY_RULES
#define WITH_ITSELF 0, 0, BINARY_RULES
#define COMPARISON RF_CUE_CHOICE, CONSTANT | RF_CUE_CHOICE, COMPARISON_RULES

/* clang-format off */
const rf_folding rf_foldings[] = {
    [OpConstantTrue] = {CONSTANT}, [OpConstantFalse] = {CONSTANT}, [OpConstant] = {CONSTANT},
    [OpConstantComposite] = {CONSTANT}, [OpConstantNull] = {CONSTANT}, [OpUndef] = {CONSTANT},
    [OpSpecConstantComposite] = {PARTS}, [OpNop] = {RF_CUE_ABSENT},

    [OpIAdd] = {INVERSE, BINARY}, [OpISub] = {INVERSE, BINARY}, [OpBitwiseXor] = {INVERSE, BINARY},
    [OpIMul] = {0, BINARY}, [OpUDiv] = {0, BY_CONSTANT}, [OpSDiv] = {0, BY_CONSTANT}, [OpUMod] = {0, BY_CONSTANT},
    [OpSMod] = {0, BY_CONSTANT}, [OpSRem] = {0, BY_CONSTANT}, [OpBitwiseAnd] = {0, BINARY},
    [OpBitwiseOr] = {0, BINARY}, [OpShiftLeftLogical] = {0, BINARY},
    [OpShiftRightLogical] = {0, BINARY}, [OpShiftRightArithmetic] = {0, BINARY},
    [OpFAdd] = {0, BINARY}, [OpFSub] = {0, BY_CONSTANT}, [OpFMul] = {0, BINARY}, [OpFDiv] = {0, BY_CONSTANT},
    [OpVectorTimesScalar] = {0, BY_CONSTANT}, [OpMatrixTimesScalar] = {0, BY_CONSTANT},
    [OpGlslUMin] = {0, BINARY}, [OpGlslUMax] = {0, BINARY}, [OpGlslSMin] = {0, WITH_ITSELF},
    [OpGlslSMax] = {0, WITH_ITSELF}, [OpGlslFMin] = {0, WITH_ITSELF}, [OpGlslFMax] = {0, WITH_ITSELF},
    [OpGlslNMin] = {0, WITH_ITSELF}, [OpGlslNMax] = {0, WITH_ITSELF},

    [OpSNegate] = {INVERSE, ALWAYS(UNARY)}, [OpFNegate] = {INVERSE, INVERSE, 0, UNARY_RULES},
    [OpNot] = {0, ALWAYS(UNARY)}, [OpLogicalNot] = {0, ALWAYS(UNARY)},
    [OpBitReverse] = {0, ALWAYS(UNARY)}, [OpTranspose] = {0, ALWAYS(UNARY)},
    [OpGlslFAbs] = {0, ALWAYS(UNARY)}, [OpGlslSAbs] = {0, ALWAYS(UNARY)},
    [OpGlslFloor] = {0, ALWAYS(UNARY)}, [OpGlslCeil] = {0, ALWAYS(UNARY)},
    [OpGlslTrunc] = {0, ALWAYS(UNARY)}, [OpGlslRoundEven] = {0, ALWAYS(UNARY)},
    [OpUConvert] = {0, ALWAYS(CONVERSION)}, [OpSConvert] = {0, ALWAYS(CONVERSION)},
    [OpFConvert] = {0, ALWAYS(CONVERSION)},
    [OpBitcast] = {RF_CUE_CHOICE, RF_CUE_CHOICE, 0, BITCAST_RULES},
    [OpGlslFMix] = {0, ALWAYS(MIX)},

    [OpIEqual] = {0, COMPARISON}, [OpINotEqual] = {0, COMPARISON}, [OpULessThan] = {0, COMPARISON},
    [OpULessThanEqual] = {0, COMPARISON}, [OpUGreaterThan] = {0, COMPARISON},
    [OpUGreaterThanEqual] = {0, COMPARISON}, [OpSLessThan] = {0, COMPARISON},
    [OpSLessThanEqual] = {0, COMPARISON}, [OpSGreaterThan] = {0, COMPARISON},
    [OpSGreaterThanEqual] = {0, COMPARISON}, [OpFOrdEqual] = {0, COMPARISON},
    [OpFOrdNotEqual] = {0, COMPARISON}, [OpFUnordNotEqual] = {0, COMPARISON},
    [OpLogicalAnd] = {0, ALWAYS(CONNECTIVE)}, [OpLogicalOr] = {0, ALWAYS(CONNECTIVE)},
    [OpLogicalEqual] = {0, ALWAYS(EQUIVALENCE)}, [OpLogicalNotEqual] = {0, ALWAYS(EQUIVALENCE)},
    [OpSelect] = {RF_CUE_CHOICE, ALWAYS(SELECT)},
    [OpAny] = {0, ALWAYS(REDUCTION)}, [OpAll] = {0, ALWAYS(REDUCTION)},

    [OpCompositeExtract] = {PARTS, PARTS, 0, EXTRACT_RULES},
    [OpCompositeInsert] = {PARTS, ALWAYS(INSERT)}, [OpVectorShuffle] = {PARTS, ALWAYS(VECTOR)},
    [OpCompositeConstruct] = {PARTS | INVERSE, PARTS, PARTS, CONSTRUCT_RULES},
    [OpVectorExtractDynamic] = {0, ALWAYS(INDEX)}, [OpVectorInsertDynamic] = {0, ALWAYS(INDEX)},
    [OpAccessChain] = {RF_CUE_CHAIN, RF_CUE_CHAIN, RF_CUE_ABSENT, CHAIN_RULES},
    [OpInBoundsAccessChain] = {RF_CUE_CHAIN, RF_CUE_CHAIN, RF_CUE_ABSENT, CHAIN_RULES},
    [OpCopyObject] = {0, ALWAYS(COPY)}, [OpCopyLogical] = {PARTS, ALWAYS(COPY)},
    [OpImage] = {0, ALWAYS(COPY)},
};
/* clang-format on */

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
    rf_fold_rule *rules = inst->op < RF_FOLDING_ROWS ? families[rf_foldings[inst->op].rules] : NULL;
    return rules ? rules(b, inst) : RF_NONE;
}
