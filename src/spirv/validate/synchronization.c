/* Scopes and memory semantics, and the atomics, barriers and subgroup operations that take them. */
#include "spirv/validate/validator.h"

enum {
    SEMANTICS_ACQUIRING = MemorySemanticsAcquireMask | MemorySemanticsAcquireReleaseMask,
    SEMANTICS_RELEASING = MemorySemanticsReleaseMask | MemorySemanticsAcquireReleaseMask,
    SEMANTICS_ORDERS =
        SEMANTICS_ACQUIRING | SEMANTICS_RELEASING | MemorySemanticsSequentiallyConsistentMask,
    SEMANTICS_VULKAN_STORAGE = MemorySemanticsUniformMemoryMask |
                               MemorySemanticsWorkgroupMemoryMask | MemorySemanticsImageMemoryMask |
                               MemorySemanticsOutputMemoryMask,
    SEMANTICS_OF_VULKAN_MODEL = MemorySemanticsOutputMemoryMask | MemorySemanticsMakeAvailableMask |
                                MemorySemanticsMakeVisibleMask | MemorySemanticsVolatileMask,
};

/* False for a specialisation constant, which only cooperative matrices allow here. */
static bool known_sync_operand(rf_validator *v, uint32_t word, uint32_t *value)
{
    rf_val_expect(v, word, RF_IS_CONSTANT_INT32);
    bool is_known = rf_val_known(rf_val_arg(v, word), value);
    RF_REQUIRE(v,
               is_known || rf_val_has(v, CapabilityCooperativeMatrixNV) ||
                   rf_val_has(v, CapabilityCooperativeMatrixKHR),
               "a scope or memory semantics must be an OpConstant");
    return is_known;
}

static bool known_scope(rf_validator *v, uint32_t word, uint32_t *scope)
{
    bool is_known = known_sync_operand(v, word, scope);
    RF_REQUIRE(v, !is_known || *scope <= ScopeShaderCallKHR, "%u is not a scope", *scope);
    return is_known;
}

void rf_val_memory_scope(rf_validator *v, uint32_t word)
{
    uint32_t scope;
    if (!known_scope(v, word, &scope))
        return;
    if (scope == ScopeQueueFamily)
        rf_val_need(v, CapabilityVulkanMemoryModel);
    if (scope == ScopeDevice && rf_val_has(v, CapabilityVulkanMemoryModel))
        rf_val_need(v, CapabilityVulkanMemoryModelDeviceScope);
    if (!v->vulkan)
        return;
    RF_REQUIRE(v, scope != ScopeCrossDevice, "Vulkan has no CrossDevice scope");
    RF_REQUIRE(v,
               scope != ScopeSubgroup || v->vulkan > 10 ||
                   rf_val_has(v, CapabilitySubgroupBallotKHR) ||
                   rf_val_has(v, CapabilitySubgroupVoteKHR),
               "Vulkan 1.0 has no Subgroup memory scope");
    if (scope == ScopeShaderCallKHR)
        rf_val_only_in(v, RF_IN_RAYS, "the ShaderCallKHR memory scope");
    if (scope == ScopeWorkgroup)
        rf_val_only_in(
            v, RF_IN_WORKGROUPS | (v->memory_model == MemoryModelVulkan ? RF_IN_CONTROL : 0),
            "the Workgroup memory scope");
}

static void check_execution_scope(rf_validator *v, uint32_t word)
{
    uint32_t scope;
    if (!known_scope(v, word, &scope))
        return;
    bool is_barrier = v->op == OpControlBarrier;
    if (v->vulkan || !is_barrier)
        RF_REQUIRE(v, scope == ScopeSubgroup || scope == ScopeWorkgroup,
                   "the execution scope must be Subgroup or Workgroup");
    if (v->vulkan && scope == ScopeWorkgroup) {
        RF_REQUIRE(v, is_barrier, "in Vulkan, the execution scope must be Subgroup");
        rf_val_only_in(v, RF_IN_WORKGROUPS | RF_IN_CONTROL, "the Workgroup execution scope");
    }
}

static void check_vulkan_semantics(rf_validator *v, uint32_t semantics, uint32_t scope)
{
    bool is_ordered = semantics & SEMANTICS_ORDERS;
    RF_REQUIRE(v, !(semantics & MemorySemanticsSequentiallyConsistentMask),
               "Vulkan has no SequentiallyConsistent order");
    RF_REQUIRE(v, is_ordered || v->op != OpMemoryBarrier,
               "in Vulkan, a memory barrier needs Acquire, Release or AcquireRelease");
    RF_REQUIRE(v, is_ordered == !!(semantics & SEMANTICS_VULKAN_STORAGE),
               "in Vulkan, an order goes with a storage class, and a storage class with an order");
    RF_REQUIRE(v, !is_ordered || scope != ScopeInvocation,
               "in Vulkan, the Invocation scope has no order");
}

/* `forbidden` has the orders that make no sense for this access. */
static void check_semantics(rf_validator *v, uint32_t word, uint32_t scope_word, uint32_t forbidden)
{
    uint32_t semantics, scope = ScopeDevice;
    if (!known_sync_operand(v, word, &semantics))
        return;
    uint32_t order = semantics & SEMANTICS_ORDERS;
    RF_REQUIRE(v, !(order & (order - 1)), "memory semantics can have only one order");
    RF_REQUIRE(v, !(order & forbidden), "this access cannot have the order %s",
               rf_enumerant_name(KindMemorySemantics, order));
    if (semantics & SEMANTICS_OF_VULKAN_MODEL)
        rf_val_need(v, CapabilityVulkanMemoryModel);
    RF_REQUIRE(v, !(semantics & MemorySemanticsMakeAvailableMask) || (order & SEMANTICS_RELEASING),
               "MakeAvailable needs Release or AcquireRelease");
    RF_REQUIRE(v, !(semantics & MemorySemanticsMakeVisibleMask) || (order & SEMANTICS_ACQUIRING),
               "MakeVisible needs Acquire or AcquireRelease");
    RF_REQUIRE(v,
               !(semantics & MemorySemanticsVolatileMask) ||
                   (v->op != OpControlBarrier && v->op != OpMemoryBarrier),
               "only an atomic can be Volatile");
    rf_val_known(rf_val_arg(v, scope_word), &scope);
    if (v->vulkan || v->memory_model == MemoryModelVulkan)
        check_vulkan_semantics(v, semantics, scope);
}

void rf_val_barrier(rf_validator *v)
{
    uint32_t word = 1;
    if (v->op == OpControlBarrier) {
        if (v->version < RF_VAL_SPIRV(3))
            rf_val_only_in(v, RF_IN_WORKGROUPS | RF_IN_CONTROL,
                           "before SPIR-V 1.3, OpControlBarrier");
        check_execution_scope(v, word++);
    }
    rf_val_memory_scope(v, word);
    check_semantics(v, word + 1, word, 0);
}

static void check_atomic_capability(rf_validator *v, const rf_val_id *data)
{
    /* For 16, 32 and 64 bits. */
    static const uint16_t adds[] = {CapabilityAtomicFloat16AddEXT, CapabilityAtomicFloat32AddEXT,
                                    CapabilityAtomicFloat64AddEXT};
    static const uint16_t extremes[] = {CapabilityAtomicFloat16MinMaxEXT,
                                        CapabilityAtomicFloat32MinMaxEXT,
                                        CapabilityAtomicFloat64MinMaxEXT};
    uint32_t width = data->shape.width;
    if (data->shape.count != 1)
        rf_val_need(v, CapabilityAtomicFloat16VectorNV);
    else if (v->op == OpAtomicFAddEXT || v->op == OpAtomicFMinEXT || v->op == OpAtomicFMaxEXT)
        rf_val_need(v, (v->op == OpAtomicFAddEXT ? adds : extremes)[width / 32]);
    else if (rf_val_is(data, RF_VAL_INT) && width == 64)
        rf_val_need(v, CapabilityInt64Atomics);
    RF_REQUIRE(v, !v->vulkan || !rf_val_is(data, RF_VAL_INT) || width >= 32,
               "in Vulkan, an atomic integer has 32 or 64 bits");
}

static bool allows_atomics(const rf_validator *v, uint32_t storage)
{
    switch (storage) {
    case StorageClassUniform:
    case StorageClassStorageBuffer:
    case StorageClassWorkgroup:
    case StorageClassImage:
    case StorageClassPhysicalStorageBuffer:
    case StorageClassTaskPayloadWorkgroupEXT:
    case StorageClassNodePayloadAMDX:
        return true;
    case StorageClassCrossWorkgroup:
    case StorageClassGeneric:
    case StorageClassAtomicCounter:
        return !v->vulkan;
    default:
        return false;
    }
}

void rf_val_atomic(rf_validator *v)
{
    bool is_store = v->op == OpAtomicStore;
    uint32_t word = is_store ? 1 : 3;
    const rf_val_id *pointer = rf_val_arg(v, word), *data = rf_val_arg(v, is_store ? 4 : 2);
    uint32_t pointee = rf_val_pointee(v, pointer), storage = rf_val_storage(v, pointer);
    RF_REQUIRE(v, rf_val_is(data, RF_VAL_INT | RF_VAL_FLOAT),
               "an atomic works on integers or floats");
    if (pointee)
        rf_val_expect_type(v, is_store ? 4 : 2, pointee);
    RF_REQUIRE(v, allows_atomics(v, storage), "there are no atomics in %s",
               rf_val_storage_name(storage));
    check_atomic_capability(v, data);
    rf_val_memory_scope(v, word + 1);
    check_semantics(v, word + 2, word + 1,
                    is_store                ? SEMANTICS_ACQUIRING
                    : v->op == OpAtomicLoad ? SEMANTICS_RELEASING
                                            : 0);
    if (v->op == OpAtomicCompareExchange || v->op == OpAtomicCompareExchangeWeak)
        check_semantics(v, word + 3, word + 1, SEMANTICS_RELEASING);
}

static void check_group_operation(rf_validator *v)
{
    uint32_t operation = v->words[4];
    RF_REQUIRE(v, v->length > 6 || operation <= GroupOperationExclusiveScan,
               "this operation needs a cluster size or a ballot");
    if (v->length > 6)
        rf_val_expect(
            v, 6, operation > GroupOperationClusteredReduce ? RF_IS_INT32X4 : RF_IS_CONSTANT_UINT);
}

void rf_val_group(rf_validator *v)
{
    check_execution_scope(v, 3);
    if (v->op >= OpGroupNonUniformIAdd && v->op <= OpGroupNonUniformLogicalXor)
        check_group_operation(v);
    if (v->op == OpGroupNonUniformBallotBitCount)
        RF_REQUIRE(v, !v->vulkan || v->words[4] <= GroupOperationExclusiveScan,
                   "in Vulkan, the operation must be Reduce, InclusiveScan or ExclusiveScan");
    if ((v->op == OpGroupNonUniformBroadcast || v->op == OpGroupNonUniformQuadBroadcast) &&
        v->version < RF_VAL_SPIRV(5))
        rf_val_expect_sort(v, 5, RF_VAL_ANY_CONSTANT, "a constant, before SPIR-V 1.5");
}

void rf_val_read_clock(rf_validator *v)
{
    const rf_val_id *result = rf_val_arg(v, 2);
    uint32_t scope;
    if (known_scope(v, 3, &scope))
        RF_REQUIRE(v, scope == ScopeSubgroup || scope == ScopeDevice || !v->vulkan,
                   "the scope must be Subgroup or Device");
    RF_REQUIRE(v, result->shape.width >= 32 && result->shape.width * result->shape.count == 64,
               "the result must be one integer of 64 bits or two of 32");
}
