/*   x = swizzleInvocationsAMD(v, offsets);
 *   =>   from = lane & ~3 | offsets[lane & 3];   x = is_active(from) ? shuffle(v, from) : 0; */
#include "lower/amd_ballot.h"
#include "ir/copy.h"

enum { SWIZZLE = 1, SWIZZLE_MASKED, WRITE_INVOCATION, COUNT_BELOW };

static const char set_name[] = "SPV_AMD_shader_ballot";

static rf_ref subgroup_scope(rf_builder *b)
{
    return rf_u32(b->m, ScopeSubgroup);
}

static rf_ref count_bits_below(rf_builder *b, rf_ref ballot)
{
    return RF_EMIT(b, OpGroupNonUniformBallotBitCount, RF_U32, subgroup_scope(b),
                   GroupOperationExclusiveScan, ballot);
}

/* This needs no variable, which each entry point would have to list. */
static rf_ref own_lane(rf_builder *b)
{
    return count_bits_below(b, rf_constant(b->m, rf_vector_type(b->m, RF_U32, 4), UINT32_MAX));
}

static rf_ref mask_as_ballot(rf_builder *b, rf_ref mask)
{
    rf_module *m = b->m;
    rf_ref pair = rf_vector_type(m, RF_U32, 2), zero = rf_u32(m, 0);
    rf_ref words = rf_width(m, rf_type_of(m, mask)) == 64
                       ? rf_bitcast(b, pair, mask)
                       : RF_EMIT(b, OpCompositeConstruct, pair, rf_bitcast(b, RF_U32, mask), zero);
    return RF_EMIT(b, OpCompositeConstruct, rf_vector_type(m, RF_U32, 4), words, zero, zero);
}

static rf_ref lane_in_quad(rf_builder *b, rf_ref offsets)
{
    rf_ref lane = own_lane(b), place = rf_binary_op(b, OpBitwiseAnd, lane, rf_u32(b->m, 3));
    rf_ref first = rf_binary_op(b, OpISub, lane, place);
    return rf_binary_op(b, OpIAdd, first,
                        RF_EMIT(b, OpVectorExtractDynamic, RF_U32, offsets, place));
}

/* The masks work within each 32 lanes. */
static rf_ref masked_lane(rf_builder *b, rf_ref masks)
{
    rf_ref kept = rf_binary_op(b, OpBitwiseOr, rf_extract(b, masks, 0), rf_u32(b->m, ~31U));
    rf_ref lane = rf_binary_op(b, OpBitwiseAnd, own_lane(b), kept);
    lane = rf_binary_op(b, OpBitwiseOr, lane, rf_extract(b, masks, 1));
    return rf_binary_op(b, OpBitwiseXor, lane, rf_extract(b, masks, 2));
}

static rf_ref read_lane_or_zero(rf_builder *b, rf_ref value, rf_ref lane)
{
    rf_ref type = rf_type_of(b->m, value), scope = subgroup_scope(b);
    rf_ref active =
        RF_EMIT(b, OpGroupNonUniformBallot, rf_vector_type(b->m, RF_U32, 4), scope, RF_TRUE);
    rf_ref is_active = RF_EMIT(b, OpGroupNonUniformBallotBitExtract, RF_BOOL, scope, active, lane);
    rf_ref theirs = RF_EMIT(b, OpGroupNonUniformShuffle, type, scope, value, lane);
    return rf_select(b, is_active, theirs, rf_null(b->m, type));
}

/* The validator knows nothing of this set. */
static bool has_right_operands(const rf_module *m, const rf_inst *inst)
{
    static const uint8_t counts[] = {4, 4, 5, 3}, last_components[] = {4, 3, 1, 1};
    const rf_ref *args = rf_args(inst);
    uint32_t row = (uint32_t)args[1] - SWIZZLE;
    if (row >= RF_COUNT(counts) || inst->count != counts[row])
        return false;
    rf_ref last = rf_type_of(m, args[inst->count - 1]);
    if (!rf_is_int(m, last) || rf_components(m, last) != last_components[row])
        return false;
    if (args[1] == COUNT_BELOW)
        return inst->type == RF_U32 && rf_width(m, last) >= 32;
    return rf_scalar_of(m, last) == RF_U32 && rf_op(m, inst->type) <= OpTypeVector &&
           rf_type_of(m, args[2]) == inst->type &&
           (args[1] != WRITE_INVOCATION || rf_type_of(m, args[3]) == inst->type);
}

static bool is_of_set(const rf_module *m, rf_ref ref)
{
    return rf_op(m, ref) == OpExtInst && strcmp(rf_at(m, rf_arg(m, ref, 0))->name, set_name) == 0;
}

static bool lower_amd_inst(rf_copier *c, rf_ref old)
{
    rf_builder *b = &c->b;
    if (!is_of_set(c->m, old))
        return false;
    if (!has_right_operands(c->m, rf_at(c->m, old)))
        rf_refuse(c->m, old, "%s has no instruction with these operands", set_name);
    rf_inst inst = rf_mapped_inst(c, old);
    const rf_ref *args = rf_args(&inst);
    rf_ref result;
    if (args[1] == COUNT_BELOW)
        result = count_bits_below(b, mask_as_ballot(b, args[2]));
    else if (args[1] == WRITE_INVOCATION)
        result = rf_select(b, rf_compare(b, OpIEqual, own_lane(b), args[4]), args[3], args[2]);
    else
        result = read_lane_or_zero(b, args[2],
                                   (args[1] == SWIZZLE ? lane_in_quad : masked_lane)(b, args[3]));
    rf_map(c, old, rf_suggest_name(b, result, inst.name));
    return true;
}

bool rf_lower_amd_ballot(rf_module *m, rf_refs suspects, bool folds)
{
    bool any = false;
    RF_EACH(const rf_ref, suspect, suspects)
        any |= is_of_set(m, *suspect);
    if (any)
        rf_run_pass(m, &(rf_pass){"amd-ballot", lower_amd_inst, .folds = folds});
    return any;
}
