/* What each decoration may be applied to. This waits for the end, when all targets are defined. */
#include "spirv/validate/validator.h"

#define M(decoration) RF_MARK(Decoration##decoration)
#define USUAL_VARIABLE_MARKS                                                                       \
    (M(Location) | M(Binding) | M(DescriptorSet) | M(BuiltIn) | M(RelaxedPrecision))
#define INTERPOLATION_MARKS (M(Flat) | M(NoPerspective) | M(Centroid) | M(Sample))
#define STAGE_MARKS (INTERPOLATION_MARKS | M(Invariant) | M(Location) | M(Component))
#define DESCRIPTOR_MARKS (M(Binding) | M(DescriptorSet))

enum target_class {
    TARGET_STRUCT = 1 << 0,
    TARGET_STRIDED = 1 << 1,
    TARGET_ARRAY = 1 << 2,
    TARGET_VARIABLE = 1 << 3,
    TARGET_POINTER_PARAMETER = 1 << 4,
    TARGET_SPEC_SCALAR = 1 << 5,
    TARGET_CONSTANT = 1 << 6,
    TARGET_VALUE = 1 << 7,
    TARGET_FUNCTION = 1 << 8,
    TARGET_WRAPPING = 1 << 9,
    TARGET_NOT_TYPE = 1 << 10,
    TARGET_CONVERSION = 1 << 11,
};

static const struct target_rule {
    rf_val_marks marks;
    uint16_t classes;
    char text[46];
} target_rules[] = {
    /* The commonest first. */
    {M(Invariant) | M(Constant) | M(Location) | M(Index) | M(Binding) | M(DescriptorSet) |
         M(InputAttachmentIndex),
     TARGET_VARIABLE, "a variable"},
    {RF_VAL_BLOCK_MARKS | M(GLSLShared) | M(GLSLPacked) | M(CPacked), TARGET_STRUCT,
     "a struct type"},
    {M(BuiltIn), TARGET_VARIABLE | TARGET_CONSTANT, "a variable or a constant"},
    {M(ArrayStride), TARGET_STRIDED, "an array or pointer type"},
    {M(RelaxedPrecision), TARGET_NOT_TYPE, "something other than a type"},
    {INTERPOLATION_MARKS | M(Patch) | M(Restrict) | M(Aliased) | M(Volatile) | M(Coherent) |
         M(NonWritable) | M(NonReadable) | M(XfbBuffer) | M(XfbStride) | M(Component) | M(Stream) |
         RF_MARK(RF_MARK_RESTRICT_POINTER) | RF_MARK(RF_MARK_ALIASED_POINTER),
     TARGET_VARIABLE | TARGET_POINTER_PARAMETER, "a variable or a pointer parameter"},
    {M(RowMajor) | M(ColMajor) | M(MatrixStride) | RF_MARK(RF_MARK_OFFSET_ID), 0,
     "a member of a struct"},
    {RF_MARK(RF_MARK_ARRAY_STRIDE_ID), TARGET_ARRAY, "an array type"},
    {M(SpecId), TARGET_SPEC_SCALAR, "a scalar specialisation constant"},
    {M(FPRoundingMode), TARGET_CONVERSION, "OpFConvert"},
    {M(Uniform) | M(UniformId), TARGET_VALUE, "a value"},
    {M(LinkageAttributes), TARGET_VARIABLE | TARGET_FUNCTION | TARGET_STRUCT,
     "a function or a variable"},
    {RF_MARK(RF_MARK_NO_WRAP), TARGET_WRAPPING, "integer arithmetic that can wrap"},
};

static unsigned classes_of_target(const rf_val_id *target)
{
    unsigned general =
        TARGET_NOT_TYPE |
        (target->sort & RF_VAL_VALUE && !rf_val_is(target, RF_VAL_VOID) ? TARGET_VALUE : 0) |
        (target->sort & RF_VAL_ANY_CONSTANT ? TARGET_CONSTANT : 0);
    switch (rf_val_op(target)) {
    case OpTypeStruct:
        return TARGET_STRUCT;
    case OpTypeArray:
    case OpTypeRuntimeArray:
        return TARGET_STRIDED | TARGET_ARRAY;
    case OpTypePointer:
    case OpTypeUntypedPointerKHR:
        return TARGET_STRIDED;
    case OpVariable:
    case OpUntypedVariableKHR:
        return general | TARGET_VARIABLE;
    case OpFunctionParameter:
    case OpRawAccessChainNV:
    case OpBufferPointerEXT:
        return general | (rf_val_is(target, RF_VAL_POINTER) ? TARGET_POINTER_PARAMETER : 0);
    case OpSpecConstantTrue:
    case OpSpecConstantFalse:
    case OpSpecConstant:
    case OpSpecConstantDataKHR:
        return general | TARGET_SPEC_SCALAR;
    case OpFConvert:
        return general | TARGET_CONVERSION;
    case OpFunction:
        return general | TARGET_FUNCTION;
    case OpIAdd:
    case OpISub:
    case OpIMul:
    case OpShiftLeftLogical:
    case OpSNegate:
    case OpExtInst:
        return general | TARGET_WRAPPING;
    default:
        return target->sort & (RF_VAL_TYPE | RF_VAL_FUNCTION_TYPE) ? 0 : general;
    }
}

static void check_target_class(rf_validator *v, const rf_val_id *target, rf_val_marks marks)
{
    unsigned classes = classes_of_target(target);
    for (size_t i = 0; marks && i < RF_COUNT(target_rules); i++) {
        const struct target_rule *rule = &target_rules[i];
        RF_REQUIRE(v, !(marks & rule->marks) || (classes & rule->classes),
                   "the decoration %s belongs on %s", rf_val_mark_name(marks & rule->marks),
                   rule->text);
        marks &= ~rule->marks;
    }
}

static void check_component(rf_validator *v, const rf_val_notes *notes, rf_val_id *type)
{
    uint32_t first = notes->values[RF_NOTE_COMPONENT];
    const rf_val_id *data = rf_val_without_arrays(v, type);
    uint32_t size = data->shape.width > 32 ? 2 : 1;
    if (!v->vulkan)
        return;
    RF_REQUIRE(v, rf_val_is(data, RF_VAL_NUMBER),
               "Component is only for numbers and vectors of numbers");
    RF_REQUIRE(v, first < 4 && first % size == 0 && first + size * data->shape.count <= 4,
               "from Component %u on, the value does not fit in its location", first);
}

/* The decorations that Vulkan allows on a variable only in some storage classes. */
static rf_val_marks marks_unfit_for_storage(uint32_t storage)
{
    static const rf_val_marks fit[StorageClassStorageBuffer + 1] = {
        [StorageClassInput] = STAGE_MARKS | RF_MARK(RF_MARK_PER_VERTEX),
        [StorageClassOutput] = STAGE_MARKS | M(Index),
        [StorageClassUniformConstant] = DESCRIPTOR_MARKS | M(InputAttachmentIndex),
        [StorageClassUniform] = DESCRIPTOR_MARKS,
        [StorageClassStorageBuffer] = DESCRIPTOR_MARKS,
    };
    rf_val_marks all =
        fit[StorageClassInput] | fit[StorageClassOutput] | fit[StorageClassUniformConstant];
    if (storage < RF_COUNT(fit))
        return all & ~fit[storage];
    return all & ~(storage == StorageClassTileAttachmentQCOM ? DESCRIPTOR_MARKS : M(Location));
}

static void check_non_writable(rf_validator *v, rf_val_id *data, uint32_t storage)
{
    const rf_val_id *one = rf_val_without_arrays(v, data);
    bool is_private = storage == StorageClassFunction || storage == StorageClassPrivate;
    bool is_resource = storage == StorageClassStorageBuffer || storage == StorageClassUniform ||
                       rf_val_is(one, RF_VAL_OTHER_KIND) || !data->sort ||
                       (rf_val_is(one, RF_VAL_IMAGE) && one->words[RF_IMAGE_SAMPLED] != 1);
    RF_REQUIRE(v,
               is_resource || (is_private && v->version >= RF_VAL_SPIRV(4)) ||
                   v->options->before_hlsl_legalization,
               "NonWritable belongs on a storage image or a buffer, or from SPIR-V 1.4 on a "
               "Private or Function variable");
}

static void check_decorated_variable(rf_validator *v, const rf_val_id *variable,
                                     const rf_val_notes *notes)
{
    uint32_t storage = rf_val_storage(v, variable);
    rf_val_id *data = rf_val_data_type(v, variable);
    rf_val_marks unfit = v->vulkan ? notes->marks & marks_unfit_for_storage(storage) : 0;
    RF_REQUIRE(v, !unfit, "in Vulkan, a variable in %s cannot have the decoration %s",
               rf_val_storage_name(storage), rf_val_mark_name(unfit));
    RF_REQUIRE(v,
               !v->vulkan ||
                   (!(notes->marks & M(BuiltIn)) | !(notes->marks & (M(Location) | M(Component)))),
               "in Vulkan, a built-in cannot have a Location or a Component");
    if (notes->marks & M(Component)) {
        RF_REQUIRE(v, storage == StorageClassInput || storage == StorageClassOutput,
                   "Component is only for inputs and outputs");
        check_component(v, notes, data);
    }
    if (notes->marks & M(NonWritable))
        check_non_writable(v, data, storage);
    if (v->vulkan && (notes->marks & M(BuiltIn)))
        rf_val_check_built_in_type(v, notes, data, false);
}

static void check_decorated_members(rf_validator *v, const rf_val_id *structure,
                                    rf_val_marks member_marks)
{
    for (uint32_t i = 0; i < rf_val_member_count(structure); i++) {
        const rf_val_notes *member = rf_val_member_notes(v, structure, i);
        RF_REQUIRE(v, !(member_marks & ~member->marks & M(BuiltIn)),
                   "member %u must be a built-in, as others are", i);
        if (member->marks & M(Component))
            check_component(v, member, rf_val_member(v, structure, i));
        if ((member->marks & M(BuiltIn)) && v->vulkan)
            rf_val_check_built_in_type(v, member, rf_val_member(v, structure, i), true);
    }
}

/* Finds the function that a value belongs to. */
static rf_val_function *function_around(const rf_validator *v, const rf_val_id *value)
{
    uint32_t low = 0, high = v->functions.count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(v->functions.at[middle].words < value->words ? &low : &high) = middle;
    }
    return &v->functions.at[low];
}

static void check_decorated_value(rf_validator *v, const rf_val_id *value,
                                  const rf_val_notes *notes)
{
    if (notes->marks & M(BuiltIn)) {
        RF_REQUIRE(v, notes->values[RF_NOTE_BUILT_IN] == BuiltInWorkgroupSize,
                   "WorkgroupSize is the only built-in that is a constant");
        RF_REQUIRE(v, rf_val_matches(v, value, RF_IS_INT32X3), "WorkgroupSize must be %s",
                   rf_val_pattern_text(RF_IS_INT32X3));
        v->workgroup_size = value;
    }

    if ((notes->marks & (M(NoContraction) | RF_MARK(RF_MARK_FAST_MATH_FAST))) && value->block)
        function_around(v, value)->demands |= RF_VAL_OWN_FAST_MATH;
}

void rf_val_check_decorations(rf_validator *v)
{
    /* The notes of members come after those of all ids. */
    const rf_val_notes *end = v->notes.at + v->notes.count;
    for (const rf_val_notes *notes = v->notes.at + 1; notes < end && notes->id; notes++) {
        const rf_val_id *target = &v->ids[notes->id];
        if (rf_val_op(target) == OpDecorationGroup)
            continue;
        rf_val_revisit(v, target->words);
        rf_val_marks usual = target->sort & RF_VAL_VARIABLE      ? USUAL_VARIABLE_MARKS
                             : rf_val_op(target) == OpTypeStruct ? M(Block)
                                                                 : 0;
        if (notes->marks & ~usual)
            check_target_class(v, target, notes->marks);
        if (target->sort & RF_VAL_VARIABLE)
            check_decorated_variable(v, target, notes);
        else if (target->sort & RF_VAL_VALUE)
            check_decorated_value(v, target, notes);
        else if (notes->member_marks & (M(BuiltIn) | M(Component)))
            check_decorated_members(v, target, notes->member_marks);
    }
}

#undef M
