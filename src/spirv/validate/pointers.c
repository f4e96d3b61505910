/* Instructions that make or compare pointers, and the rules of logical addressing. */
#include "spirv/validate/validator.h"

void rf_val_check_variable_pointer(rf_validator *v, const rf_val_id *pointer)
{
    uint32_t storage = rf_val_storage(v, pointer);
    RF_REQUIRE(v, storage == StorageClassStorageBuffer || storage == StorageClassWorkgroup,
               "a pointer to %s cannot be chosen, stored or returned; only those to StorageBuffer "
               "and Workgroup can",
               rf_val_storage_name(storage));
    rf_val_need(v, storage == StorageClassWorkgroup ? CapabilityVariablePointers
                                                    : CapabilityVariablePointersStorageBuffer);
}

const rf_val_id *rf_val_pointer_root(rf_validator *v, const rf_val_id *pointer)
{
    for (;;) {
        uint32_t op = rf_val_op(pointer);
        if (op == OpAccessChain || op == OpInBoundsAccessChain || op == OpPtrAccessChain ||
            op == OpCopyObject)
            pointer = &v->ids[pointer->words[3]];
        else if (op == OpUntypedAccessChainKHR || op == OpUntypedInBoundsAccessChainKHR ||
                 op == OpUntypedPtrAccessChainKHR)
            pointer = &v->ids[pointer->words[4]];
        else
            return pointer;
        rf_val_spend(v, 1);
    }
}

/* The type that the indices from word `first` on select. */
static uint32_t indexed_type(rf_validator *v, uint32_t base, uint32_t first, bool is_logical)
{
    rf_val_limit(v, v->length - first, v->limits.access_chain_indexes, "the number of indices");
    for (uint32_t word = first; word < v->length; word++) {
        const rf_val_id *type = &v->ids[base], *index = rf_val_arg(v, word);
        RF_REQUIRE(v, (index->sort & RF_VAL_VALUE) && rf_val_is_scalar(index, RF_VAL_INT),
                   "expected index %s to be an integer scalar", rf_val_name(v, v->words[word]));
        if (rf_val_is(type, RF_VAL_STRUCT)) {
            uint32_t member =
                index->words[0] == (4U << 16 | OpConstant) ? index->words[3] : UINT32_MAX;
            RF_REQUIRE(v, member != UINT32_MAX || rf_val_known(index, &member),
                       "an index into a struct must be an OpConstant");
            RF_REQUIRE(v, member < rf_val_member_count(type),
                       "index %u is out of range: %s has %u members", member, rf_val_name(v, base),
                       rf_val_member_count(type));
            base = type->words[2 + member];
            continue;
        }
        RF_REQUIRE(v, type->type && rf_val_is(type, RF_VAL_PLAIN | RF_VAL_MATRIX | RF_VAL_ARRAY),
                   "there are more indices than levels: %s has no parts", rf_val_name(v, base));
        RF_REQUIRE(v, !is_logical || !rf_val_is_negative(index), "index %s is negative",
                   rf_val_name(v, v->words[word]));
        base = type->type;
    }
    return base;
}

static void check_element_step(rf_validator *v, const rf_val_id *base, uint32_t pointee,
                               uint32_t word)
{
    uint32_t storage = rf_val_storage(v, base), element = 0;
    rf_val_expect_sort(v, word, RF_VAL_VALUE, "a value");
    rf_val_expect(v, word, RF_IS_INT);
    RF_REQUIRE(v, v->op != OpInBoundsPtrAccessChain || !rf_val_is_logical_pointer(v, base),
               "the base must not be a logical pointer");
    if (storage != StorageClassNodePayloadAMDX && rf_val_pointee(v, base))
        rf_val_variable_pointer(v, base);
    if (rf_val_marked(v, &v->ids[pointee], RF_VAL_BLOCK_MARKS) &&
        rf_val_known(rf_val_arg(v, word), &element))
        RF_REQUIRE(v, element == 0 || storage == StorageClassPhysicalStorageBuffer,
                   "the element must be 0 when the base points to a block");
    if (rf_val_is_laid_out(v, storage) &&
        (storage != StorageClassWorkgroup || (v->ids[pointee].holds & RF_HOLDS_LAYOUT)))
        RF_REQUIRE(v,
                   rf_val_marked(v, rf_val_type(v, base),
                                 RF_MARK(DecorationArrayStride) | RF_MARK(RF_MARK_ARRAY_STRIDE_ID)),
                   "the base's type needs an ArrayStride");
}

static bool is_block_array(const rf_validator *v, const rf_val_id *type)
{
    return rf_val_is(type, RF_VAL_ARRAY) &&
           rf_val_marked(v, rf_val_type(v, type), RF_VAL_BLOCK_MARKS);
}

/* Returns the type that an untyped access chain takes its base to point to. */
static uint32_t untyped_chain_base(rf_validator *v)
{
    rf_val_id *type = rf_val_expect_sort(v, 3, RF_VAL_TYPE, "a type");
    const rf_val_id *base = rf_val_expect_sort(v, 4, RF_VAL_VALUE, "a value");
    RF_REQUIRE(v, !rf_val_is(type, RF_VAL_POINTER), "the base type must not be a pointer");
    RF_REQUIRE(v, rf_val_op(rf_val_arg(v, 1)) == OpTypeUntypedPointerKHR,
               "the result type must be an untyped pointer");
    rf_val_expect(v, 4, RF_IS_POINTER);
    const rf_val_id *actual =
        base->sort & RF_VAL_VARIABLE ? rf_val_data_type(v, base) : &v->ids[rf_val_pointee(v, base)];
    if (actual->sort && (is_block_array(v, type) || is_block_array(v, actual)))
        RF_REQUIRE(v, actual == type, "an array of blocks cannot be taken for another type");
    rf_val_check_layout(v, type, rf_val_storage(v, base));
    return v->words[3];
}

void rf_val_access_chain(rf_validator *v)
{
    bool is_typed = v->op < OpUntypedAccessChainKHR;
    uint32_t word = is_typed ? 3 : 4, pointee = is_typed ? 0 : untyped_chain_base(v);
    const rf_val_id *result = rf_val_arg(v, 1), *base = rf_val_arg(v, word++);
    if (is_typed) {
        RF_REQUIRE(v, rf_val_op(result) == OpTypePointer,
                   "the result type must be a typed pointer");
        pointee = rf_val_pointee(v, base);
        RF_REQUIRE(v, rf_val_is(base, RF_VAL_POINTER) && pointee,
                   "the base must be a typed pointer");
    }
    uint32_t storage = result->words[2];
    RF_REQUIRE(v, storage == rf_val_storage(v, base),
               "the result must have the storage class of the base");
    if (v->op != OpAccessChain && v->op != OpInBoundsAccessChain &&
        v->op != OpUntypedAccessChainKHR && v->op != OpUntypedInBoundsAccessChainKHR)
        check_element_step(v, base, pointee, word++);
    bool is_physical = storage == StorageClassPhysicalStorageBuffer;
    if (is_physical)
        rf_val_check_layout(v, &v->ids[pointee], storage);
    uint32_t reached = indexed_type(v, pointee, word, !is_physical);
    RF_REQUIRE(v, !is_typed || reached == result->type,
               "the indices lead to %s, but the result points to %s", rf_val_name(v, reached),
               rf_val_name(v, result->type));
}

void rf_val_raw_access_chain(rf_validator *v)
{
    uint32_t storage = rf_val_storage(v, rf_val_arg(v, 2)), stride = 1,
             robustness = v->length > 7 ? v->words[7] : 0;
    RF_REQUIRE(v,
               storage == StorageClassStorageBuffer ||
                   storage == StorageClassPhysicalStorageBuffer || storage == StorageClassUniform,
               "the result must point into a buffer");
    RF_REQUIRE(
        v,
        !rf_val_is(rf_val_type(v, rf_val_arg(v, 1)), RF_VAL_ARRAY | RF_VAL_MATRIX | RF_VAL_STRUCT),
        "the result must not point to an array, a matrix or a struct");
    RF_REQUIRE(v, rf_val_known(rf_val_arg(v, 4), &stride), "the stride must be an OpConstant");
    RF_REQUIRE(v, stride || !(robustness & RawAccessChainOperandsRobustnessPerElementNVMask),
               "per-element robustness needs a stride");
    RF_REQUIRE(v, !(robustness & (robustness - 1)),
               "robustness is per component or per element, not both");
    RF_REQUIRE(v, !robustness || storage != StorageClassPhysicalStorageBuffer,
               "PhysicalStorageBuffer has no robustness");
}

void rf_val_array_length(rf_validator *v)
{
    bool is_typed = v->op == OpArrayLength;
    uint32_t word = is_typed ? 3 : 4;
    const rf_val_id *pointer = rf_val_expect_sort(v, word, RF_VAL_VALUE, "a value");
    rf_val_expect(v, word, RF_IS_POINTER);
    RF_REQUIRE(v, rf_val_arg(v, 2)->shape.width >= 32, "the result must have 32 or 64 bits");
    RF_REQUIRE(v, is_typed || !rf_val_pointee(v, pointer), "the pointer must be untyped");
    rf_val_id *structure = is_typed ? &v->ids[rf_val_pointee(v, pointer)]
                                    : rf_val_expect_sort(v, 3, RF_VAL_TYPE, "a type");
    RF_REQUIRE(v, rf_val_is(structure, RF_VAL_STRUCT), "expected a pointer to a struct");
    uint32_t member = v->words[word + 1], count = rf_val_member_count(structure);
    RF_REQUIRE(v,
               count && member == count - 1 &&
                   rf_val_op(rf_val_member(v, structure, member)) == OpTypeRuntimeArray,
               "the member must be the struct's last, and a runtime array");
    if (!is_typed)
        rf_val_check_layout(v, structure, rf_val_storage(v, pointer));
}

void rf_val_pointer_comparison(rf_validator *v)
{
    const rf_val_id *a = rf_val_arg(v, 3), *b = rf_val_arg(v, 4);
    bool may_differ = v->op != OpPtrDiff && (!rf_val_pointee(v, a) || !rf_val_pointee(v, b));
    RF_REQUIRE(v, may_differ ? rf_val_storage(v, a) == rf_val_storage(v, b) : a->type == b->type,
               "the two pointers must have the same type");
    RF_REQUIRE(v, rf_val_storage(v, a) != StorageClassPhysicalStorageBuffer,
               "pointers to PhysicalStorageBuffer cannot be compared");
    rf_val_variable_pointer(v, a);
}

void rf_val_buffer_pointer(rf_validator *v)
{
    uint32_t storage = rf_val_storage(v, rf_val_arg(v, 2));
    RF_REQUIRE(v, storage == StorageClassUniform || storage == StorageClassStorageBuffer,
               "the result must point to Uniform or StorageBuffer");
    const rf_val_id *root = rf_val_pointer_root(v, rf_val_arg(v, 3));
    RF_REQUIRE(v,
               !(root->sort & RF_VAL_VARIABLE) ||
                   rf_val_notes_of(v, root)->values[RF_NOTE_BUILT_IN] == BuiltInResourceHeapEXT,
               "the buffer must lie in the resource heap");
    rf_val_check_layout(v, &v->ids[rf_val_pointee(v, rf_val_arg(v, 2))], storage);
}
