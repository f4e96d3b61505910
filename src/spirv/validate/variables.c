/* Variables: which types each storage class may hold, and with which initialisers. */
#include "spirv/validate/validator.h"

bool rf_val_is_laid_out(const rf_validator *v, uint32_t storage)
{
    switch (storage) {
    case StorageClassUniform:
    case StorageClassStorageBuffer:
    case StorageClassPushConstant:
    case StorageClassPhysicalStorageBuffer:
    case StorageClassShaderRecordBufferKHR:
        return true;
    case StorageClassWorkgroup:
        return rf_val_has(v, CapabilityWorkgroupMemoryExplicitLayoutKHR);
    default:
        return false;
    }
}

static bool is_private_storage(uint32_t storage)
{
    return storage == StorageClassFunction || storage == StorageClassPrivate;
}

static void check_initializer(rf_validator *v, uint32_t word, const rf_val_id *data,
                              uint32_t storage)
{
    const rf_val_id *initializer = rf_val_expect_sort(v, word, RF_VAL_ANY_CONSTANT | RF_VAL_GLOBAL,
                                                      "a constant or a global variable");
    rf_val_expect_type(v, word, (uint32_t)(data - v->ids));
    bool is_written_outside =
        storage == StorageClassInput || storage == StorageClassPushConstant ||
        storage == StorageClassTaskPayloadWorkgroupEXT ||
        (storage >= StorageClassCallableDataKHR && storage <= StorageClassShaderRecordBufferKHR);
    bool suits_vulkan = is_private_storage(storage) || storage == StorageClassOutput ||
                        storage == StorageClassWorkgroup;
    RF_REQUIRE(v, v->vulkan ? suits_vulkan : !is_written_outside,
               "a variable in %s cannot have an initialiser", rf_val_storage_name(storage));
    RF_REQUIRE(v,
               !v->vulkan || storage != StorageClassWorkgroup ||
                   rf_val_op(initializer) == OpConstantNull,
               "in Vulkan, only OpConstantNull may initialise a Workgroup variable");
    RF_REQUIRE(v, !rf_val_marked(v, rf_val_arg(v, 2), RF_MARK(RF_MARK_IMPORTED)),
               "an imported variable cannot have an initialiser");
}

static void check_bool_storage(rf_validator *v, rf_val_id *data, uint32_t storage)
{
    bool is_built_in = rf_val_marked(v, rf_val_arg(v, 2), RF_MARK(DecorationBuiltIn)) ||
                       (rf_val_notes_of(v, rf_val_without_arrays(v, data))->member_marks &
                        RF_MARK(DecorationBuiltIn));
    bool is_visible = storage == StorageClassUniform || storage == StorageClassStorageBuffer ||
                      storage == StorageClassPushConstant ||
                      storage == StorageClassShaderRecordBufferKHR ||
                      storage == StorageClassAtomicCounter || storage == StorageClassImage;
    RF_REQUIRE(v, rf_val_is_stage_storage(storage) ? is_built_in : !is_visible,
               "a variable in %s cannot hold a bool%s", rf_val_storage_name(storage),
               rf_val_is_stage_storage(storage) ? ", unless it is a built-in" : "");
}

/* Where numbers that have no arithmetic may be kept. */
static const struct narrow_storage {
    uint16_t storage, capability_8, capability_16;
} narrow_storages[] = {
    {StorageClassStorageBuffer, CapabilityStorageBuffer8BitAccess,
     CapabilityStorageBuffer16BitAccess},
    {StorageClassPhysicalStorageBuffer, CapabilityStorageBuffer8BitAccess,
     CapabilityStorageBuffer16BitAccess},
    {StorageClassShaderRecordBufferKHR, CapabilityStorageBuffer8BitAccess,
     CapabilityStorageBuffer16BitAccess},
    {StorageClassUniform, CapabilityUniformAndStorageBuffer8BitAccess,
     CapabilityUniformAndStorageBuffer16BitAccess},
    {StorageClassPushConstant, CapabilityStoragePushConstant8, CapabilityStoragePushConstant16},
    {StorageClassInput, CapabilityInt8, CapabilityStorageInputOutput16},
    {StorageClassOutput, CapabilityInt8, CapabilityStorageInputOutput16},
    {StorageClassWorkgroup, CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR,
     CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR},
};

bool rf_val_can_store_narrow(const rf_validator *v, uint32_t storage, uint32_t width)
{
    for (size_t i = 0; i < RF_COUNT(narrow_storages); i++)
        if (narrow_storages[i].storage == storage)
            return rf_val_has(v, width == 8 ? narrow_storages[i].capability_8
                                            : narrow_storages[i].capability_16);
    return false;
}

static void check_narrow_storage(rf_validator *v, rf_val_id *data, uint32_t storage)
{
    if (storage == StorageClassUniform &&
        rf_val_marked(v, rf_val_without_arrays(v, data), RF_MARK(DecorationBufferBlock)))
        storage = StorageClassStorageBuffer;
    for (uint32_t width = 8; width <= 16; width += 8)
        RF_REQUIRE(
            v,
            !(data->holds & (width == 8 ? RF_HOLDS_STORAGE_ONLY_8 : RF_HOLDS_STORAGE_ONLY_16)) ||
                rf_val_can_store_narrow(v, storage, width),
            "no declared capability allows %u-bit numbers in %s", width,
            rf_val_storage_name(storage));
}

static void check_unusual_contents(rf_validator *v, rf_val_id *data, uint32_t storage)
{
    unsigned holds = data->holds, forbidden = 0;
    if (holds & RF_HOLDS_BOOL)
        check_bool_storage(v, data, storage);
    if (holds & RF_HOLDS_STORAGE_ONLY)
        check_narrow_storage(v, data, storage);
    if (rf_val_is_logical_pointer(v, data)) {
        rf_val_variable_pointer(v, data);
        forbidden |= is_private_storage(storage) ? 0 : RF_HOLDS_LOGICAL_POINTER;
    }
    if (!is_private_storage(storage))
        forbidden |= RF_HOLDS_COOPERATIVE_MATRIX;
    if (v->vulkan && !is_private_storage(storage) && !rf_val_has(v, CapabilityLongVectorEXT))
        forbidden |= RF_HOLDS_LONG_VECTOR;
    if (v->vulkan && rf_val_is_stage_storage(storage))
        forbidden |=
            RF_HOLDS_BFLOAT | RF_HOLDS_FLOAT8 | RF_HOLDS_LONG_VECTOR | RF_HOLDS_PHYSICAL_POINTER;
    RF_REQUIRE(
        v, !(holds & forbidden), "a variable in %s cannot hold %s", rf_val_storage_name(storage),
        holds & forbidden & (RF_HOLDS_LOGICAL_POINTER | RF_HOLDS_PHYSICAL_POINTER) ? "a pointer"
        : holds & forbidden & (RF_HOLDS_BFLOAT | RF_HOLDS_FLOAT8)
            ? "a float that is not IEEE 754"
            : "a cooperative type or a long vector");
}

static void check_runtime_array_storage(rf_validator *v, const rf_val_id *data, uint32_t storage)
{
    if (rf_val_op(data) == OpTypeRuntimeArray) {
        rf_val_need(v, CapabilityRuntimeDescriptorArray);
        RF_REQUIRE(v,
                   storage == StorageClassStorageBuffer || storage == StorageClassUniform ||
                       storage == StorageClassUniformConstant,
                   "in Vulkan, a variable that is a runtime array must be an array of descriptors");
    } else if (rf_val_is(data, RF_VAL_STRUCT)) {
        bool is_buffer = storage == StorageClassStorageBuffer ||
                         storage == StorageClassShaderRecordBufferKHR ||
                         (storage == StorageClassUniform &&
                          rf_val_marked(v, data, RF_MARK(DecorationBufferBlock)));
        RF_REQUIRE(v, is_buffer || storage == StorageClassNodePayloadAMDX,
                   "in Vulkan, only a storage buffer may end in a runtime array");
    }
}

static void check_vulkan_resource(rf_validator *v, rf_val_id *data, uint32_t storage)
{
    rf_val_marks unbound = (RF_MARK(DecorationDescriptorSet) | RF_MARK(DecorationBinding)) &
                           ~rf_val_notes_of(v, rf_val_arg(v, 2))->marks;
    if (storage == StorageClassUniformConstant || storage == StorageClassUniform ||
        storage == StorageClassStorageBuffer)
        RF_REQUIRE(v, !unbound || v->options->before_hlsl_legalization,
                   "in Vulkan, a resource needs the decoration %s", rf_val_mark_name(unbound));
    bool may_be_array = storage != StorageClassPushConstant;
    const rf_val_id *one =
        may_be_array && rf_val_is(data, RF_VAL_ARRAY) ? rf_val_type(v, data) : data;
    if (storage == StorageClassUniformConstant) {
        RF_REQUIRE(v, rf_val_is(one, RF_VAL_HANDLE | RF_VAL_OTHER_KIND),
                   "in Vulkan, UniformConstant holds an image, a sampler or an acceleration "
                   "structure, or an array of them");
    } else if (storage == StorageClassUniform || storage == StorageClassStorageBuffer ||
               storage == StorageClassPushConstant) {
        RF_REQUIRE(v, rf_val_is(one, RF_VAL_STRUCT), "in Vulkan, %s holds a struct%s",
                   rf_val_storage_name(storage), may_be_array ? " or an array of structs" : "");
        rf_val_marks marks =
            storage == StorageClassUniform ? RF_VAL_BLOCK_MARKS : RF_MARK(DecorationBlock);
        RF_REQUIRE(v, rf_val_marked(v, one, marks), "in Vulkan, %s needs the Block decoration",
                   rf_val_name(v, one->words[1]));
    }
}

static void check_tile_attachment(rf_validator *v, rf_val_id *data)
{
    const rf_val_id *image = rf_val_without_arrays(v, data), *variable = rf_val_arg(v, 2);
    RF_REQUIRE(v,
               rf_val_marked(v, variable, RF_MARK(DecorationDescriptorSet)) &&
                   rf_val_marked(v, variable, RF_MARK(DecorationBinding)),
               "a tile attachment needs DescriptorSet and Binding");
    if (rf_val_is(image, RF_VAL_IMAGE))
        RF_REQUIRE(v, image->words[RF_IMAGE_DIM] == Dim2D && image->words[RF_IMAGE_SAMPLED],
                   "a tile attachment must be 2D, with Sampled 1 or 2");
}

static void place_variable(rf_validator *v, rf_val_id *variable, uint32_t storage)
{
    bool is_local = v->section == RF_AT_BLOCK;
    RF_REQUIRE(v, is_local == (storage == StorageClassFunction),
               "variables inside functions, and only those, have the storage class Function");
    RF_REQUIRE(v, storage != StorageClassGeneric && storage != StorageClassPhysicalStorageBuffer,
               "there can be no variable in %s", rf_val_storage_name(storage));
    variable->sort |= is_local ? RF_VAL_VARIABLE : RF_VAL_VARIABLE | RF_VAL_GLOBAL | RF_VAL_WATCHED;
    if (is_local) {
        RF_REQUIRE(v, v->blocks.count == 1 && !v->block_has_begun,
                   "variables must come first in the first block of a function");
        rf_val_limit(v, ++v->local_count, v->limits.local_variables,
                     "the number of local variables");
    } else {
        rf_val_limit(v, ++v->global_count, v->limits.global_variables,
                     "the number of global variables");
    }
}

static void check_untyped_variable(rf_validator *v, uint32_t storage)
{
    if (v->length > 4)
        rf_val_expect_sort(v, 4, RF_VAL_TYPE, "a type");
    else
        RF_REQUIRE(v,
                   v->vulkan ? storage == StorageClassUniformConstant
                             : !is_private_storage(storage) && storage != StorageClassWorkgroup,
                   "an untyped variable in %s needs a data type", rf_val_storage_name(storage));
}

void rf_val_variable(rf_validator *v)
{
    rf_val_id *variable = rf_val_arg(v, 2);
    uint32_t storage = v->words[3], initializer = v->op == OpVariable ? 4 : 5;
    bool is_typed = v->op == OpVariable;
    RF_REQUIRE(v,
               rf_val_op(rf_val_arg(v, 1)) == (is_typed ? OpTypePointer : OpTypeUntypedPointerKHR),
               "the result type must be %s pointer", is_typed ? "a typed" : "an untyped");
    RF_REQUIRE(v, rf_val_storage(v, variable) == storage,
               "the storage class must be that of the result type");
    if (!is_typed)
        check_untyped_variable(v, storage);
    place_variable(v, variable, storage);
    rf_val_id *data = rf_val_data_type(v, variable);
    if (!data->sort)
        return;
    RF_REQUIRE(v, !rf_val_is(data, RF_VAL_VOID), "a variable cannot be void");
    if (v->length > initializer)
        check_initializer(v, initializer, data, storage);
    if (data->holds & ~(RF_HOLDS_BLOCK | RF_HOLDS_LAYOUT | RF_HOLDS_HANDLE | RF_HOLDS_NO_NULL))
        check_unusual_contents(v, data, storage);
    if (storage == StorageClassTileAttachmentQCOM)
        check_tile_attachment(v, data);
    if (v->vulkan && storage == StorageClassWorkgroup &&
        rf_val_marked(v, data, RF_MARK(DecorationBlock)))
        rf_val_need(v, CapabilityWorkgroupMemoryExplicitLayoutKHR);
    if (v->vulkan && (data->holds & RF_HOLDS_RUNTIME_ARRAY))
        check_runtime_array_storage(v, data, storage);
    if (v->vulkan && !is_private_storage(storage) && !rf_val_is_stage_storage(storage) &&
        !rf_val_marked(v, variable, RF_MARK(DecorationBuiltIn)))
        check_vulkan_resource(v, data, storage);
    if (rf_val_is(data, RF_VAL_STRUCT | RF_VAL_ARRAY))
        rf_val_check_variable_layout(v, data, storage);
}
