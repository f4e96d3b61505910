/* Type declarations. Each is checked, and summed up in its shape and in what it holds. */
#include "spirv/validate/validator.h"

/* Takes the type in this word as a part of `whole`. */
static inline rf_val_id *take_type_part(rf_validator *v, rf_val_id *whole, uint32_t word)
{
    rf_val_id *part = rf_val_expect_sort(v, word, RF_VAL_TYPE, "a type");
    whole->holds |= part->holds;
    whole->of_type.widest = RF_MAX(whole->of_type.widest, part->of_type.widest);
    whole->of_type.depth = (uint16_t)RF_MAX(whole->of_type.depth, part->of_type.depth + 1);
    rf_val_limit(v, whole->of_type.depth, RF_MAX_TYPE_DEPTH, "the nesting of types");
    return part;
}

static rf_val_id *take_type_element(rf_validator *v, rf_val_id *whole)
{
    whole->type = v->words[2];
    return take_type_part(v, whole, 2);
}

static bool has_16_bit_storage(const rf_validator *v)
{
    return rf_val_has(v, CapabilityStorageBuffer16BitAccess) ||
           rf_val_has(v, CapabilityStoragePushConstant16) ||
           rf_val_has(v, CapabilityStorageInputOutput16) ||
           rf_val_has(v, CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR);
}

static bool has_8_bit_storage(const rf_validator *v)
{
    return rf_val_has(v, CapabilityStorageBuffer8BitAccess) ||
           rf_val_has(v, CapabilityStoragePushConstant8) ||
           rf_val_has(v, CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR);
}

static void set_number_shape(rf_validator *v, rf_val_id *type, unsigned kind)
{
    uint32_t width = v->words[2];
    RF_REQUIRE(v, width > 0, "a number cannot have 0 bits");
    if (width > 64)
        rf_val_unsupported(v, "a number of more than 64 bits");
    type->shape = (rf_val_shape){(uint16_t)kind, (uint8_t)width, 1};
    type->of_type.widest = (uint8_t)((width + 7) / 8);
}

static void declare_int_type(rf_validator *v, rf_val_id *type)
{
    uint32_t width = v->words[2];
    RF_REQUIRE(v, v->words[3] <= 1, "signedness must be 0 or 1");
    if (width == 64) {
        rf_val_need(v, CapabilityInt64);
    } else if (width == 16 && !rf_val_has(v, CapabilityInt16)) {
        RF_REQUIRE(v, has_16_bit_storage(v) || (v->gifts & RF_VAL_GIFT_INT16),
                   "16-bit integers need the Int16 capability, or one for 16-bit storage");
        type->holds = RF_HOLDS_STORAGE_ONLY_16;
    } else if (width == 8 && !rf_val_has(v, CapabilityInt8)) {
        RF_REQUIRE(v, has_8_bit_storage(v),
                   "8-bit integers need the Int8 capability, or one for 8-bit storage");
        type->holds = RF_HOLDS_STORAGE_ONLY_8;
    } else if (width != 8 && width != 16 && width != 32) {
        RF_REQUIRE(v,
                   rf_val_has(v, CapabilityArbitraryPrecisionIntegersALTERA) ||
                       (width == 4 && rf_val_has(v, CapabilityInt4TypeINTEL)),
                   "an integer must have 8, 16, 32 or 64 bits");
    }
    set_number_shape(v, type, v->words[3] ? RF_VAL_SINT : RF_VAL_UINT);
}

static void declare_float_type(rf_validator *v, rf_val_id *type)
{
    uint32_t width = v->words[2];
    bool is_encoded = v->length > 3;
    if (is_encoded) {
        bool is_bfloat = v->words[3] == FPEncodingBFloat16KHR;
        RF_REQUIRE(v, width == (is_bfloat ? 16 : 8), "this encoding has %d bits",
                   is_bfloat ? 16 : 8);
        type->holds = is_bfloat ? RF_HOLDS_BFLOAT : RF_HOLDS_FLOAT8;
    } else if (width == 64) {
        rf_val_need(v, CapabilityFloat64);
    } else if (width == 16 && !rf_val_has(v, CapabilityFloat16)) {
        RF_REQUIRE(v,
                   has_16_bit_storage(v) || rf_val_has(v, CapabilityFloat16Buffer) ||
                       (v->gifts & RF_VAL_GIFT_FLOAT16),
                   "16-bit floats need the Float16 capability, or one for 16-bit storage");
        type->holds = RF_HOLDS_STORAGE_ONLY_16;
    } else {
        RF_REQUIRE(v, width == 16 || width == 32,
                   "a float without an encoding must have 16, 32 or 64 bits");
    }
    set_number_shape(v, type, is_encoded ? RF_VAL_ODD_FLOAT : RF_VAL_FLOAT);
}

static void set_vector_shape(rf_validator *v, rf_val_id *type, uint32_t count)
{
    const rf_val_id *component = take_type_element(v, type);
    RF_REQUIRE(v, rf_val_is_scalar(component, RF_VAL_PLAIN), "the component type must be a scalar");
    type->shape = component->shape;
    type->shape.count = (uint8_t)(count > 1 && count <= UINT8_MAX ? count : 0);
}

static void declare_vector_type(rf_validator *v, rf_val_id *type)
{
    uint32_t count = 0;
    if (v->op == OpTypeVector) {
        count = v->words[3];
        bool is_allowed = count <= 4 || rf_val_has(v, CapabilityLongVectorEXT) ||
                          ((count == 8 || count == 16) && rf_val_has(v, CapabilityVector16));
        RF_REQUIRE(v, count >= 2 && is_allowed, "a vector must have 2, 3 or 4 components");
    } else {
        rf_val_expect_sort(v, 3, RF_VAL_ANY_CONSTANT, "a constant");
        rf_val_expect(v, 3, RF_IS_INT);
        RF_REQUIRE(v, !rf_val_known(rf_val_arg(v, 3), &count) || count, "a vector cannot be empty");
    }
    set_vector_shape(v, type, count);
    if (count == 0 || count > 4)
        type->holds |= RF_HOLDS_LONG_VECTOR;
}

static void declare_cooperative_matrix_type(rf_validator *v, rf_val_id *type)
{
    set_vector_shape(v, type, 0);
    RF_REQUIRE(v, rf_val_is(type, RF_VAL_NUMBER), "the component type must be a number");
    type->holds |= RF_HOLDS_COOPERATIVE_MATRIX;
    for (uint32_t word = 3; word < v->length; word++) {
        rf_val_expect_sort(v, word, RF_VAL_ANY_CONSTANT, "a constant");
        rf_val_expect(v, word, RF_IS_INT);
    }
    if (type->holds & (RF_HOLDS_BFLOAT | RF_HOLDS_FLOAT8))
        rf_val_need(v, type->holds & RF_HOLDS_BFLOAT ? CapabilityBFloat16CooperativeMatrixKHR
                                                     : CapabilityFloat8CooperativeMatrixEXT);
    uint32_t scope = ScopeSubgroup;
    rf_val_known(rf_val_arg(v, 3), &scope);
    RF_REQUIRE(
        v, v->op == OpTypeCooperativeMatrixNV || scope == ScopeSubgroup || scope == ScopeWorkgroup,
        "the scope must be Workgroup or Subgroup");
}

static void declare_matrix_type(rf_validator *v, rf_val_id *type)
{
    const rf_val_id *column = take_type_element(v, type);
    RF_REQUIRE(
        v, rf_val_op(column) == OpTypeVector && rf_val_is(column, RF_VAL_FLOAT | RF_VAL_ODD_FLOAT),
        "the column type must be a vector of floats");
    RF_REQUIRE(v, v->words[3] >= 2 && v->words[3] <= 4, "a matrix must have 2, 3 or 4 columns");
    type->shape = (rf_val_shape){RF_VAL_MATRIX, column->shape.width, (uint8_t)v->words[3]};
}

static void check_array_length(rf_validator *v)
{
    const rf_val_id *length = rf_val_expect_sort(v, 3, RF_VAL_ANY_CONSTANT, "a constant");
    rf_val_expect(v, 3, RF_IS_INT);
    uint32_t value;
    if (!rf_val_known(length, &value))
        return;
    RF_REQUIRE(v, value && !rf_val_is_negative(length), "the length must be at least 1");
}

static void declare_array_type(rf_validator *v, rf_val_id *type)
{
    const rf_val_id *element = take_type_element(v, type);
    RF_REQUIRE(v, !rf_val_is(element, RF_VAL_VOID), "the element type must not be void");
    RF_REQUIRE(v, !v->vulkan || rf_val_op(element) != OpTypeRuntimeArray,
               "in Vulkan, the element type must not be a runtime array");
    type->shape.kind = RF_VAL_ARRAY;
    if (v->op == OpTypeArray)
        check_array_length(v);
    else
        type->holds |= RF_HOLDS_RUNTIME_ARRAY | RF_HOLDS_NO_NULL;
    if (rf_val_marked(v, type, RF_MARK(DecorationArrayStride) | RF_MARK(RF_MARK_ARRAY_STRIDE_ID))) {
        RF_REQUIRE(v, !rf_val_marked(v, element, RF_VAL_BLOCK_MARKS),
                   "an array of blocks must not have an ArrayStride");
        type->holds |= RF_HOLDS_LAYOUT;
    }
}

static void check_struct_member(rf_validator *v, rf_val_id *type, uint32_t word)
{
    const rf_val_id *member = take_type_part(v, type, word);
    RF_REQUIRE(v, !rf_val_is(member, RF_VAL_VOID), "a member must not be void");
    RF_REQUIRE(v, !(rf_val_notes_of(v, member)->member_marks & RF_MARK(DecorationBuiltIn)),
               "%s has built-in members, so it cannot be a member itself",
               rf_val_name(v, v->words[word]));
    if (v->vulkan && rf_val_op(member) == OpTypeRuntimeArray) {
        RF_REQUIRE(v, word + 1 == v->length,
                   "in Vulkan, only the last member may be a runtime array");
        RF_REQUIRE(v, rf_val_marked(v, type, RF_VAL_BLOCK_MARKS),
                   "in Vulkan, a struct with a runtime array must be a Block or BufferBlock");
    }
}

static void declare_struct_type(rf_validator *v, rf_val_id *type)
{
    type->shape.kind = RF_VAL_STRUCT;
    rf_val_limit(v, v->length - 2, v->limits.struct_members, "the number of members");
    for (uint32_t word = 2; word < v->length; word++)
        check_struct_member(v, type, word);
    rf_val_limit(v, type->of_type.depth, v->limits.struct_depth, "the nesting of structs");
    bool may_hold_handles = v->options->before_hlsl_legalization ||
                            rf_val_has(v, CapabilityBindlessTextureNV) ||
                            rf_val_has(v, CapabilityDescriptorHeapEXT);
    RF_REQUIRE(v, !v->vulkan || may_hold_handles || !(type->holds & RF_HOLDS_HANDLE),
               "in Vulkan, a struct must not hold an image, a sampler or another opaque type");
    if (!type->notes)
        return;
    rf_val_attach_member_notes(v, type);
    if (rf_val_marked(v, type, RF_VAL_BLOCK_MARKS)) {
        RF_REQUIRE(v, !(type->holds & RF_HOLDS_BLOCK),
                   "a Block or BufferBlock must not hold another");
        type->holds |= RF_HOLDS_BLOCK | RF_HOLDS_LAYOUT;
    }
    if (rf_val_notes_of(v, type)->member_marks &
        (RF_MARK(DecorationOffset) | RF_MARK(RF_MARK_OFFSET_ID) | RF_MARK(DecorationMatrixStride)))
        type->holds |= RF_HOLDS_LAYOUT;
}

static inline void set_pointer_shape(rf_validator *v, rf_val_id *type)
{
    bool is_physical = v->words[2] == StorageClassPhysicalStorageBuffer;
    type->shape = (rf_val_shape){RF_VAL_POINTER, 64, 0};
    type->of_type.widest = 8;
    type->holds =
        is_physical ? RF_HOLDS_PHYSICAL_POINTER | RF_HOLDS_NO_NULL : RF_HOLDS_LOGICAL_POINTER;
    uint32_t storage = v->words[2];
    bool is_foreign = storage == StorageClassCrossWorkgroup || storage == StorageClassGeneric ||
                      storage == StorageClassAtomicCounter ||
                      storage >= StorageClassCodeSectionINTEL;
    RF_REQUIRE(v, !v->vulkan || !is_foreign, "Vulkan has no storage class %s",
               rf_val_storage_name(storage));
}

void rf_val_pointer_type(rf_validator *v)
{
    rf_val_id *type = rf_val_arg(v, 1);
    uint32_t storage = v->words[2];
    if (v->op == OpTypePointer) {
        take_type_part(v, type, 3);
        type->type = v->words[3];
    } else if (v->vulkan) {
        RF_REQUIRE(v,
                   rf_val_is_laid_out(v, storage) || storage == StorageClassUniformConstant ||
                       storage == StorageClassImage,
                   "in Vulkan, an untyped pointer needs a storage class with an explicit layout");
    }
    set_pointer_shape(v, type);
    type->sort = RF_VAL_TYPE;
}

static void check_forward_pointer(rf_validator *v)
{
    const rf_val_id *type = rf_val_arg(v, 1);
    RF_REQUIRE(v, rf_val_op(type) == OpTypePointer || rf_val_op(type) == OpTypeUntypedPointerKHR,
               "%s must be defined as a pointer type", rf_val_name(v, v->words[1]));
    RF_REQUIRE(v, type->words[2] == v->words[2],
               "the storage class differs from that of the pointer's definition");
    RF_REQUIRE(v, !type->type || rf_val_is(rf_val_type(v, type), RF_VAL_STRUCT),
               "a forward pointer must point to a struct");
}

void rf_val_forward_pointer(rf_validator *v)
{
    rf_val_postpone(v, check_forward_pointer);
    RF_REQUIRE(v, !v->vulkan || v->words[2] == StorageClassPhysicalStorageBuffer,
               "in Vulkan, the storage class must be PhysicalStorageBuffer");
    rf_val_id *type = rf_val_arg(v, 1);
    if (type->sort)
        return;
    type->words = v->words;
    type->sort = RF_VAL_TYPE | RF_VAL_PROMISED;
    set_pointer_shape(v, type);
}

static void declare_function_type(rf_validator *v, rf_val_id *type)
{
    rf_val_limit(v, v->length - 3, v->limits.function_arguments, "the number of parameters");
    take_type_element(v, type);
    for (uint32_t word = 3; word < v->length; word++)
        RF_REQUIRE(v, !rf_val_is(take_type_part(v, type, word), RF_VAL_VOID),
                   "a parameter must not be void");
}

static void declare_opaque_type(rf_val_id *type, unsigned kind)
{
    type->shape.kind = (uint16_t)kind;
    type->holds = RF_HOLDS_HANDLE | RF_HOLDS_NO_NULL;
}

static void declare_sampled_image_type(rf_validator *v, rf_val_id *type)
{
    const rf_val_id *image = take_type_element(v, type);
    RF_REQUIRE(v, rf_val_is(image, RF_VAL_IMAGE), "expected an image type");
    RF_REQUIRE(v, image->words[RF_IMAGE_SAMPLED] != 2, "the image type's Sampled must be 0 or 1");
    RF_REQUIRE(v, v->version < RF_VAL_SPIRV(6) || image->words[RF_IMAGE_DIM] != DimBuffer,
               "from SPIR-V 1.6 on, a Buffer image cannot be sampled");
    declare_opaque_type(type, RF_VAL_SAMPLED_IMAGE);
}

/* Returns whether another type may be declared with the same operands. */
static bool declare_type(rf_validator *v, rf_val_id *type)
{
    switch (v->op) {
    case OpTypePointer:
    case OpTypeUntypedPointerKHR:
        rf_val_pointer_type(v);
        return true;
    case OpTypeArray:
    case OpTypeRuntimeArray:
        declare_array_type(v, type);
        return true;
    case OpTypeStruct:
        declare_struct_type(v, type);
        return true;
    case OpTypeVoid:
        type->shape.kind = RF_VAL_VOID;
        type->holds = RF_HOLDS_NO_NULL;
        break;
    case OpTypeBool:
        type->shape = (rf_val_shape){RF_VAL_BOOL, 0, 1};
        type->holds = RF_HOLDS_BOOL;
        break;
    case OpTypeInt:
        declare_int_type(v, type);
        break;
    case OpTypeFloat:
        declare_float_type(v, type);
        break;
    case OpTypeVector:
    case OpTypeVectorIdEXT:
        declare_vector_type(v, type);
        break;
    case OpTypeCooperativeMatrixKHR:
    case OpTypeCooperativeMatrixNV:
        declare_cooperative_matrix_type(v, type);
        break;
    case OpTypeMatrix:
        declare_matrix_type(v, type);
        break;
    case OpTypeFunction:
        declare_function_type(v, type);
        break;
    case OpTypeImage:
        take_type_element(v, type);
        rf_val_image_type(v);
        declare_opaque_type(type, RF_VAL_IMAGE);
        break;
    case OpTypeSampledImage:
        declare_sampled_image_type(v, type);
        break;
    case OpTypeSampler:
        declare_opaque_type(type, RF_VAL_SAMPLER);
        break;
    case OpTypeAccelerationStructureKHR:
        declare_opaque_type(type, RF_VAL_SCENE);
        break;
    case OpTypeRayQueryKHR:
        declare_opaque_type(type, RF_VAL_RAY_QUERY);
        break;
    case OpTypeBufferEXT:
        declare_opaque_type(type, RF_VAL_OTHER_KIND);
        break;
    case OpTypeNodePayloadArrayAMDX:
        take_type_element(v, type);
        type->shape.kind = RF_VAL_ARRAY;
        return true;
    case OpTypeTensorARM:
        take_type_element(v, type);
        type->shape.kind = RF_VAL_OTHER_KIND;
        break;
    default:
        type->shape.kind = RF_VAL_OTHER_KIND;
    }
    return false;
}

/* A bit for each of the commonest types, which is quicker than hashing them. Zero for others. */
static uint64_t bit_of_simple_type(const rf_validator *v, const rf_val_id *type)
{
    enum { VOID_BIT = 0, MAIN_BIT = 7 };
    rf_val_shape shape = type->shape;
    if (v->op == OpTypeFunction)
        return (uint64_t)(v->length == 3 && rf_val_is(rf_val_arg(v, 2), RF_VAL_VOID)) << MAIN_BIT;
    bool is_simple = v->op <= OpTypeVector && shape.count <= 4 &&
                     !(type->holds & RF_HOLDS_LONG_VECTOR) &&
                     (shape.width == 32 || shape.width == 0);
    return (uint64_t)is_simple << (is_simple && shape.count
                                       ? rf_lowest_one(shape.kind) * 8 + shape.count
                                       : VOID_BIT);
}

static bool is_declared_twice(rf_validator *v, const rf_val_id *type)
{
    uint64_t bit = bit_of_simple_type(v, type);
    if (!bit)
        return rf_val_find_twin(v, 0, 2, v->length);
    bool is_known = v->simple_types & bit;
    v->simple_types |= bit;
    return is_known;
}

void rf_val_type_declaration(rf_validator *v)
{
    rf_val_id *type = rf_val_arg(v, 1);
    bool may_repeat = declare_type(v, type);
    type->sort = v->op == OpTypeFunction ? RF_VAL_FUNCTION_TYPE : RF_VAL_TYPE;
    RF_REQUIRE(v, may_repeat || (v->gifts & RF_VAL_GIFT_TWIN_TYPES) || !is_declared_twice(v, type),
               "this type is already declared");
}

uint32_t rf_val_part_count(const rf_validator *v, const rf_val_id *type)
{
    uint32_t count = 0;
    switch (rf_val_op(type)) {
    case OpTypeVector:
    case OpTypeMatrix:
        return type->words[3];
    case OpTypeStruct:
        return rf_val_member_count(type);
    case OpTypeArray:
    case OpTypeVectorIdEXT:
        rf_val_known(&v->ids[type->words[3]], &count);
        return count;
    default:
        return 0;
    }
}

bool rf_val_logically_match(rf_validator *v, const rf_val_id *a, const rf_val_id *b)
{
    rf_val_spend(v, 1);
    if (a == b)
        return true;
    if (a->words[0] != b->words[0])
        return false;
    if (rf_val_op(a) == OpTypeArray)
        return a->words[3] == b->words[3] &&
               rf_val_logically_match(v, rf_val_type(v, a), rf_val_type(v, b));
    if (rf_val_op(a) != OpTypeStruct)
        return false;
    for (uint32_t i = 0; i < rf_val_member_count(a); i++) {
        bool repeats =
            i && a->words[2 + i] == a->words[1 + i] && b->words[2 + i] == b->words[1 + i];
        if (!repeats && !rf_val_logically_match(v, rf_val_member(v, a, i), rf_val_member(v, b, i)))
            return false;
    }
    return true;
}
