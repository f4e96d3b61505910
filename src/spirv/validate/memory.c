/* Loads, stores and copies, with their memory operands. */
#include "spirv/validate/validator.h"

enum memory_use { MEMORY_READ = 1, MEMORY_WRITE = 2 };

static bool is_shared_storage(uint32_t storage)
{
    switch (storage) {
    case StorageClassUniform:
    case StorageClassWorkgroup:
    case StorageClassCrossWorkgroup:
    case StorageClassGeneric:
    case StorageClassImage:
    case StorageClassStorageBuffer:
    case StorageClassPhysicalStorageBuffer:
    case StorageClassTaskPayloadWorkgroupEXT:
        return true;
    default:
        return false;
    }
}

/* Checks the memory operands at `word`, if there are any, and returns the word after them. */
static uint32_t check_memory_operands(rf_validator *v, uint32_t word, const rf_val_id *pointer,
                                      const rf_val_id *data, unsigned use)
{
    uint32_t storage = rf_val_storage(v, pointer), mask = word < v->length ? v->words[word++] : 0;
    if (storage == StorageClassPhysicalStorageBuffer) {
        RF_REQUIRE(v, mask & MemoryAccessAlignedMask,
                   "an access to PhysicalStorageBuffer needs Aligned");
        RF_REQUIRE(v, v->words[word] >= data->of_type.widest,
                   "the alignment must be at least %u, the size of the largest scalar",
                   data->of_type.widest);
    }
    if (!mask)
        return word;
    if (mask & MemoryAccessAlignedMask) {
        uint32_t alignment = v->words[word++];
        RF_REQUIRE(v, alignment && !(alignment & (alignment - 1)),
                   "the alignment must be a power of two");
    }
    if (mask & MemoryAccessMakePointerAvailableMask) {
        RF_REQUIRE(v, use & MEMORY_WRITE, "MakePointerAvailable goes only with a write");
        rf_val_memory_scope(v, word++);
    }
    if (mask & MemoryAccessMakePointerVisibleMask) {
        RF_REQUIRE(v, use & MEMORY_READ, "MakePointerVisible goes only with a read");
        rf_val_memory_scope(v, word++);
    }
    if (mask & MemoryAccessNonPrivatePointerMask)
        RF_REQUIRE(v, is_shared_storage(storage), "NonPrivatePointer cannot be used in %s",
                   rf_val_storage_name(storage));
    else
        RF_REQUIRE(
            v,
            !(mask & (MemoryAccessMakePointerAvailableMask | MemoryAccessMakePointerVisibleMask)),
            "MakePointerAvailable and MakePointerVisible need NonPrivatePointer");
    return word + !!(mask & MemoryAccessAliasScopeINTELMaskMask) +
           !!(mask & MemoryAccessNoAliasINTELMaskMask);
}

static inline const rf_val_id *accessed_pointer(rf_validator *v, uint32_t word)
{
    const rf_val_id *pointer = rf_val_arg(v, word);
    RF_REQUIRE(v, rf_val_is(pointer, RF_VAL_POINTER), "expected %s to be a pointer",
               rf_val_name(v, v->words[word]));
    RF_REQUIRE(v, !(pointer->sort & RF_VAL_UNDEF) || !rf_val_is_logical_pointer(v, pointer),
               "%s is undefined, not a logical pointer", rf_val_name(v, v->words[word]));
    return pointer;
}

/* What the plain case, a typed pointer and an ordinary value, does not need. */
static void check_unusual_access(rf_validator *v, const rf_val_id *pointer, rf_val_id *data)
{
    if (!rf_val_pointee(v, pointer) ||
        rf_val_storage(v, pointer) == StorageClassPhysicalStorageBuffer)
        rf_val_check_layout(v, data, rf_val_storage(v, pointer));
    if (data->holds & RF_HOLDS_STORAGE_ONLY)
        RF_REQUIRE(v, rf_val_is(data, RF_VAL_NUMBER | RF_VAL_MATRIX),
                   "without the capability to compute with them, 8- and 16-bit numbers move only "
                   "as scalars, vectors and matrices");
    rf_val_variable_pointer(v, data);
}

static inline void check_access(rf_validator *v, const rf_val_id *pointer, rf_val_id *data,
                                uint32_t word, unsigned use)
{
    if (((pointer->holds | data->holds) & (RF_HOLDS_PHYSICAL_POINTER | RF_HOLDS_STORAGE_ONLY)) ||
        rf_val_is(data, RF_VAL_POINTER) || !rf_val_pointee(v, pointer))
        check_unusual_access(v, pointer, data);
    if (word < v->length || (pointer->holds & RF_HOLDS_PHYSICAL_POINTER))
        check_memory_operands(v, word, pointer, data, use);
}

void rf_val_load(rf_validator *v)
{
    const rf_val_id *pointer = accessed_pointer(v, 3);
    rf_val_id *data = rf_val_arg(v, 1);
    uint32_t pointee = rf_val_pointee(v, pointer);
    RF_REQUIRE(v, pointee == v->words[1] || !pointee,
               "the result type must be %s, which the pointer points to", rf_val_name(v, pointee));
    RF_REQUIRE(v, !rf_val_is(data, RF_VAL_VOID), "the result type must not be void");
    RF_REQUIRE(v, !(data->holds & RF_HOLDS_RUNTIME_ARRAY) || v->options->before_hlsl_legalization,
               "a runtime array cannot be loaded");
    if (rf_val_storage(v, pointer) == StorageClassOutput)
        rf_val_only_in(v, RF_IN_ALL & ~RF_IN_MESH_EXT, "reading an output");
    check_access(v, pointer, data, 4, MEMORY_READ);
}

static void check_is_writable(rf_validator *v, const rf_val_id *pointer)
{
    uint32_t storage = rf_val_storage(v, pointer);
    RF_REQUIRE(v,
               storage != StorageClassUniformConstant && storage != StorageClassInput &&
                   storage != StorageClassPushConstant &&
                   storage != StorageClassShaderRecordBufferKHR,
               "%s is read-only", rf_val_storage_name(storage));
    if (storage == StorageClassHitAttributeKHR)
        rf_val_only_in(v, RF_IN_ALL & ~(RF_IN_ANY_HIT | RF_IN_CLOSEST_HIT),
                       "writing a hit attribute");
    if (storage == StorageClassUniform && v->vulkan) {
        const rf_val_id *root = rf_val_pointer_root(v, pointer);
        bool is_block = (root->sort & RF_VAL_VARIABLE) &&
                        rf_val_marked(v, rf_val_without_arrays(v, rf_val_data_type(v, root)),
                                      RF_MARK(DecorationBlock));
        RF_REQUIRE(v, !is_block, "in Vulkan, a uniform block is read-only");
    }
}

void rf_val_store(rf_validator *v)
{
    const rf_val_id *pointer = accessed_pointer(v, 1), *object = rf_val_arg(v, 2);
    rf_val_id *data = rf_val_type(v, object);
    uint32_t pointee = rf_val_pointee(v, pointer);
    RF_REQUIRE(v, !rf_val_is(data, RF_VAL_VOID), "the object must not be void");
    if (pointee && pointee != object->type &&
        !(v->options->relax_struct_store && rf_val_logically_match(v, &v->ids[pointee], data)))
        rf_val_expect_type(v, 2, pointee);
    uint32_t storage = rf_val_storage(v, pointer);
    uint32_t plainly_writable = 1U << StorageClassFunction | 1U << StorageClassOutput |
                                1U << StorageClassPrivate | 1U << StorageClassWorkgroup |
                                1U << StorageClassStorageBuffer;
    if (storage >= 32 || !(plainly_writable >> storage & 1))
        check_is_writable(v, pointer);
    if ((data->holds & RF_HOLDS_HANDLE) && v->vulkan && !v->options->before_hlsl_legalization)
        RF_REQUIRE(v,
                   !rf_val_is(rf_val_without_arrays(v, data), RF_VAL_HANDLE) ||
                       rf_val_has(v, CapabilityBindlessTextureNV),
                   "in Vulkan, an image, a sampler or an acceleration structure cannot be stored");
    check_access(v, pointer, data, 3, MEMORY_WRITE);
}

/* The smallest unit, in bytes, in which this memory may be copied. */
static uint32_t copy_granule(const rf_validator *v, const rf_val_id *pointer)
{
    uint32_t storage = rf_val_storage(v, pointer);
    return rf_val_can_store_narrow(v, storage, 8)    ? 1
           : rf_val_can_store_narrow(v, storage, 16) ? 2
                                                     : 4;
}

static void check_copy_size(rf_validator *v)
{
    const rf_val_id *size = rf_val_arg(v, 3);
    uint32_t bytes;
    rf_val_expect(v, 3, RF_IS_INT);
    if (!rf_val_known(size, &bytes))
        return;
    RF_REQUIRE(v, bytes && !rf_val_is_negative(size), "the size must be greater than zero");
    for (uint32_t word = 1; word <= 2 && bytes != UINT32_MAX; word++) {
        uint32_t granule = copy_granule(v, rf_val_arg(v, word));
        RF_REQUIRE(
            v, bytes % granule == 0,
            "the size must be a multiple of %u, as no capability allows smaller accesses to %s",
            granule, rf_val_name(v, v->words[word]));
    }
}

void rf_val_copy_memory(rf_validator *v)
{
    const rf_val_id *target = accessed_pointer(v, 1), *source = accessed_pointer(v, 2);
    uint32_t to = rf_val_pointee(v, target), from = rf_val_pointee(v, source), word = 3;
    const rf_val_id *data = &v->ids[to ? to : from];
    if (v->op == OpCopyMemorySized) {
        check_copy_size(v);
        data = &v->ids[0];
        word++;
    } else {
        RF_REQUIRE(v, (to || from) && (to == from || !to || !from),
                   "the target and the source must point to the same type");
        RF_REQUIRE(v, !rf_val_is(data, RF_VAL_VOID) && !(data->holds & RF_HOLDS_STORAGE_ONLY),
                   "void, and numbers that are only for storage, cannot be copied");
    }
    uint32_t second = check_memory_operands(v, word, target, data, MEMORY_READ | MEMORY_WRITE);
    if (second == v->length) {
        check_memory_operands(v, word, source, data, MEMORY_READ | MEMORY_WRITE);
        return;
    }
    RF_REQUIRE(v, v->version >= RF_VAL_SPIRV(4),
               "separate memory operands for the source need SPIR-V 1.4");
    check_memory_operands(v, word, target, data, MEMORY_WRITE);
    check_memory_operands(v, second, source, data, MEMORY_READ);
}

void rf_val_cooperative_access(rf_validator *v)
{
    bool is_load = v->op == OpCooperativeMatrixLoadKHR || v->op == OpCooperativeMatrixLoadNV;
    const rf_val_id *pointer = accessed_pointer(v, is_load ? 3 : 1),
                    *pointee = &v->ids[rf_val_pointee(v, pointer)];
    uint32_t storage = rf_val_storage(v, pointer), word = is_load ? 6 : 5;
    RF_REQUIRE(v, rf_val_arg(v, 2)->holds & RF_HOLDS_COOPERATIVE_MATRIX,
               "expected %s to be a cooperative matrix", rf_val_name(v, v->words[2]));
    RF_REQUIRE(v,
               !v->vulkan || storage == StorageClassWorkgroup ||
                   storage == StorageClassStorageBuffer ||
                   storage == StorageClassPhysicalStorageBuffer,
               "the pointer must be to Workgroup, StorageBuffer or PhysicalStorageBuffer");
    RF_REQUIRE(v, !pointee->sort || rf_val_is(pointee, RF_VAL_NUMBER),
               "the pointer must be to a number or a vector of numbers");
    if (word < v->length && storage != StorageClassPhysicalStorageBuffer)
        check_memory_operands(v, word, pointer, pointee, is_load ? MEMORY_READ : MEMORY_WRITE);
}
