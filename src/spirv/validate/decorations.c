/* Records decorations in the notes of their ids and members, and checks each one by itself. */
#include "spirv/validate/rules.h"

static const struct extra_mark {
    uint16_t decoration, mark;
} extra_marks[] = {
    {DecorationPerPrimitiveEXT, RF_MARK_PER_PRIMITIVE},
    {DecorationPerVertexKHR, RF_MARK_PER_VERTEX},
    {DecorationPerTaskNV, RF_MARK_PER_TASK},
    {DecorationPerViewNV, RF_MARK_PER_VIEW},
    {DecorationPassthroughNV, RF_MARK_PASSTHROUGH},
    {DecorationNoSignedWrap, RF_MARK_NO_WRAP},
    {DecorationNoUnsignedWrap, RF_MARK_NO_WRAP},
    {DecorationArrayStrideIdEXT, RF_MARK_ARRAY_STRIDE_ID},
    {DecorationOffsetIdEXT, RF_MARK_OFFSET_ID},
    {DecorationWeightTextureQCOM, RF_MARK_WEIGHT_TEXTURE},
    {DecorationBlockMatchTextureQCOM, RF_MARK_MATCH_TEXTURE},
    {DecorationBlockMatchSamplerQCOM, RF_MARK_MATCH_SAMPLER},
    {DecorationRestrictPointer, RF_MARK_RESTRICT_POINTER},
    {DecorationAliasedPointer, RF_MARK_ALIASED_POINTER},
};

/* The place in rf_val_notes.values where a decoration's operand is kept. */
static const uint8_t note_places[RF_MARK_PER_PRIMITIVE] = {
    [DecorationOffset] = RF_NOTE_OFFSET,       [DecorationArrayStride] = RF_NOTE_STRIDE,
    [DecorationMatrixStride] = RF_NOTE_STRIDE, [DecorationBuiltIn] = RF_NOTE_BUILT_IN,
    [DecorationLocation] = RF_NOTE_LOCATION,   [DecorationComponent] = RF_NOTE_COMPONENT,
    [DecorationIndex] = RF_NOTE_INDEX,         [DecorationStream] = RF_NOTE_STREAM,
};

#define REPEATABLE_MARKS                                                                           \
    (RF_MARK(DecorationDescriptorSet) | RF_MARK(DecorationBinding) |                               \
     RF_MARK(DecorationFuncParamAttr) | RF_MARK(RF_MARK_NO_WRAP))
/* Not even a group may repeat these. */
#define LAYOUT_MARKS                                                                               \
    (RF_MARK(DecorationArrayStride) | RF_MARK(DecorationMatrixStride) |                            \
     RF_MARK(DecorationOffset) | RF_MARK(DecorationLocation) | RF_MARK(DecorationComponent) |      \
     RF_MARK(DecorationRowMajor) | RF_MARK(DecorationColMajor))
#define NEVER_MEMBER_MARKS                                                                         \
    (RF_VAL_BLOCK_MARKS | RF_MARK(DecorationSpecId) | RF_MARK(DecorationArrayStride) |             \
     RF_MARK(DecorationGLSLShared) | RF_MARK(DecorationGLSLPacked) | RF_MARK(DecorationAliased) |  \
     RF_MARK(DecorationUniform) | RF_MARK(DecorationUniformId) | RF_MARK(DecorationIndex) |        \
     RF_MARK(DecorationBinding) | RF_MARK(DecorationDescriptorSet) |                               \
     RF_MARK(DecorationFPRoundingMode) | RF_MARK(DecorationFPFastMathMode) |                       \
     RF_MARK(DecorationLinkageAttributes) | RF_MARK(DecorationNoContraction) |                     \
     RF_MARK(DecorationInputAttachmentIndex) | RF_MARK(RF_MARK_NO_WRAP) |                          \
     RF_MARK(RF_MARK_ARRAY_STRIDE_ID))
#define CHECKED_MARKS                                                                              \
    (RF_MARK(DecorationFPFastMathMode) | RF_MARK(DecorationFPRoundingMode) |                       \
     RF_MARK(DecorationGLSLShared) | RF_MARK(DecorationGLSLPacked) | RF_MARK(DecorationCoherent) | \
     RF_MARK(DecorationVolatile) | RF_MARK(DecorationLinkageAttributes))

#define MAJOR_MARKS (RF_MARK(DecorationRowMajor) | RF_MARK(DecorationColMajor))
#define ALIASING_MARKS (RF_MARK(DecorationRestrict) | RF_MARK(DecorationAliased))
#define OFFSET_MARKS (RF_MARK(DecorationOffset) | RF_MARK(RF_MARK_OFFSET_ID))
#define CONTRACTION_MARKS (RF_MARK(DecorationFPFastMathMode) | RF_MARK(DecorationNoContraction))
#define EXCLUSIVE_MARKS                                                                            \
    (RF_VAL_BLOCK_MARKS | MAJOR_MARKS | ALIASING_MARKS | OFFSET_MARKS | CONTRACTION_MARKS)

static const rf_val_marks exclusive_marks[] = {RF_VAL_BLOCK_MARKS, MAJOR_MARKS, ALIASING_MARKS,
                                               OFFSET_MARKS, CONTRACTION_MARKS};

static inline rf_val_marks mark_of_decoration(uint32_t decoration)
{
    if (decoration < RF_COUNT(note_places))
        return RF_MARK(decoration);
    for (size_t i = 0; i < RF_COUNT(extra_marks); i++)
        if (extra_marks[i].decoration == decoration)
            return RF_MARK(extra_marks[i].mark);
    return 0;
}

RF_COLD const char *rf_val_mark_name(rf_val_marks marks)
{
    uint32_t decoration = rf_lowest_one(marks);
    for (size_t i = 0; i < RF_COUNT(extra_marks); i++)
        if (extra_marks[i].mark == decoration)
            decoration = extra_marks[i].decoration;
    return rf_enumerant_name(KindDecoration, decoration);
}

static void check_marks_fit(rf_validator *v, rf_val_marks old, rf_val_marks added,
                            rf_val_marks single)
{
    RF_REQUIRE(v, !(old & added & single), "the target already has the decoration %s",
               rf_val_mark_name(old & added & single));
    for (size_t i = 0; i < RF_COUNT(exclusive_marks); i++) {
        rf_val_marks both = exclusive_marks[i];
        RF_REQUIRE(v, ((old | added) & both) != both, "%s and %s exclude each other",
                   rf_val_mark_name(both), rf_val_mark_name(both & (both - 1)));
    }
}

/* `operands` is the decoration and what follows it. */
static inline void note_decoration(rf_validator *v, rf_val_notes *notes, const uint32_t *operands,
                                   rf_val_marks mark)
{
    if (notes->marks & (mark | (mark & EXCLUSIVE_MARKS ? EXCLUSIVE_MARKS : 0)))
        check_marks_fit(v, notes->marks, mark, ~REPEATABLE_MARKS);
    notes->marks |= mark;
    uint32_t place = note_places[RF_MIN(operands[0], RF_COUNT(note_places) - 1)];
    notes->values[place] = operands[place != RF_NOTE_UNKEPT];
}

static RF_COLD void copy_group_notes(rf_validator *v, rf_val_notes *notes,
                                     const rf_val_notes *group)
{
    check_marks_fit(v, notes->marks, group->marks, LAYOUT_MARKS);
    notes->marks |= group->marks;
    for (uint32_t i = 0; i < RF_NOTE_COUNT; i++)
        notes->values[i] = group->values[i] ? group->values[i] : notes->values[i];
}

/* Whether it has notes already is hard to predict, so new ones are always made ready. */
static inline rf_val_notes *own_notes(rf_validator *v, uint32_t id)
{
    rf_val_id *target = &v->ids[id];
    uint32_t is_new = !target->notes;
    RF_RESERVE(v->arena, v->notes, 1);
    v->notes.at[v->notes.count] = (rf_val_notes){.id = id};
    target->notes |= v->notes.count & (0 - is_new);
    v->notes.count += is_new;
    return rf_val_notes_of(v, target);
}

static void queue_member_decoration(rf_validator *v, uint32_t id, uint32_t member)
{
    rf_val_promise_member(v, id, member);
    rf_val_notes *notes = own_notes(v, id);
    RF_PUSH(v->arena, v->member_decorations,
            (rf_val_member_decoration){v->words, member, notes->pending});
    notes->pending = v->member_decorations.count;
}

void rf_val_check_fast_math(rf_validator *v, uint32_t flags)
{
    uint32_t needed = FPFastMathModeAllowContractMask | FPFastMathModeAllowReassocMask;
    RF_REQUIRE(v, !(flags & FPFastMathModeAllowTransformMask) || (flags & needed) == needed,
               "AllowTransform needs AllowContract and AllowReassoc");
}

/* Returns the marks that the decoration's operands add. */
static RF_COLD rf_val_marks check_decoration_operands(rf_validator *v, const uint32_t *operands)
{
    switch (operands[0]) {
    case DecorationFPFastMathMode:
        rf_val_check_fast_math(v, operands[1]);
        return operands[1] & FPFastMathModeFastMask ? RF_MARK(RF_MARK_FAST_MATH_FAST) : 0;
    case DecorationLinkageAttributes:
        return v->words[v->length - 1] == LinkageTypeImport ? RF_MARK(RF_MARK_IMPORTED) : 0;
    case DecorationFPRoundingMode:
        RF_REQUIRE(v, !v->vulkan || operands[1] <= FPRoundingModeRTZ,
                   "in Vulkan, the rounding mode must be RTE or RTZ");
        return 0;
    case DecorationCoherent:
    case DecorationVolatile:
        RF_REQUIRE(v, v->memory_model != MemoryModelVulkan,
                   "the Vulkan memory model does not allow this decoration");
        return 0;
    default:
        RF_REQUIRE(v, !v->vulkan, "Vulkan does not allow this decoration");
        return 0;
    }
}

static RF_COLD void check_decoration_ids(rf_validator *v)
{
    uint32_t word = v->op == OpDecorateId ? 2 : 3, decoration = v->words[word], value = 1;
    const rf_val_id *target = rf_val_arg(v, 1);
    RF_REQUIRE(v, rf_val_op(target) != OpDecorationGroup,
               "the target must not be a decoration group");
    if (decoration == DecorationCounterBuffer)
        rf_val_expect_sort(v, word + 1, RF_VAL_VARIABLE, "a variable");
    if (decoration != DecorationCounterBuffer || !(target->sort & RF_VAL_VARIABLE))
        RF_REQUIRE(v, rf_val_arg(v, word + 1)->words < target->words,
                   "%s must be defined before the target", rf_val_name(v, v->words[word + 1]));
    if (decoration != DecorationArrayStrideIdEXT && decoration != DecorationOffsetIdEXT &&
        decoration != DecorationUniformId)
        return;
    rf_val_expect(v, word + 1, RF_IS_CONSTANT_INT32);
    rf_val_known(rf_val_arg(v, word + 1), &value);
    RF_REQUIRE(v, value || decoration != DecorationArrayStrideIdEXT, "the stride must not be zero");
    RF_REQUIRE(v, decoration == DecorationUniformId || (target->holds & RF_HOLDS_HANDLE),
               "this decoration is only for types that hold descriptors");
}

/* Returns the decoration's marks. */
static rf_val_marks check_decoration(rf_validator *v, const uint32_t *operands, bool is_member)
{
    const rf_syntax *decoration = rf_val_enumerant(v, KindDecoration, operands[0]);

    rf_val_walk_operands(v, decoration, 0, 3U + is_member, RF_IDS_LATER);
    bool takes_ids = v->op == OpDecorateId || v->op == OpMemberDecorateIdEXT;
    RF_REQUIRE(v, takes_ids == (decoration->leading_ids > 0),
               "OpDecorateId is for decorations that take ids, and only for them");
    if (takes_ids)
        rf_val_postpone(v, check_decoration_ids);
    rf_val_marks mark = mark_of_decoration(operands[0]);

    if (mark & CHECKED_MARKS)
        mark |= check_decoration_operands(v, operands);
    v->all_marks |= mark;
    return mark;
}

/* The commonest decorations need no more than Shader, and have one number or no operand. */
#define PLAIN_FLAGS                                                                                \
    (RF_MARK(DecorationBlock) | MAJOR_MARKS | RF_MARK(DecorationRelaxedPrecision) |                \
     RF_MARK(DecorationNonWritable))
#define PLAIN_NUMBERS                                                                              \
    (RF_MARK(DecorationLocation) | RF_MARK(DecorationBinding) | RF_MARK(DecorationDescriptorSet) | \
     RF_MARK(DecorationOffset) | RF_MARK(DecorationArrayStride) | RF_MARK(DecorationMatrixStride))

static RF_VAL_INLINE rf_val_marks decoration_marks(rf_validator *v, bool is_member)
{
    static const rf_val_marks plain[] = {PLAIN_FLAGS, PLAIN_NUMBERS, 0};
    const uint32_t *operands = &v->words[2 + is_member];
    uint32_t count = v->length - 3 - is_member;
    rf_val_marks mark = RF_MARK(RF_MIN(operands[0], 63)) & plain[RF_MIN(count, 2)];
    bool may_be_plain = v->op <= OpMemberDecorate && rf_val_has(v, CapabilityShader);
    if (may_be_plain && mark)
        return mark;
    if (!may_be_plain || operands[0] != DecorationBuiltIn || count != 1)
        return check_decoration(v, operands, is_member);
    rf_val_enumerant(v, KindBuiltIn, operands[1]);
    return RF_MARK(DecorationBuiltIn);
}

void rf_val_decorate(rf_validator *v)
{
    rf_val_marks mark = decoration_marks(v, false);
    rf_val_promise(v, v->words[1]);
    note_decoration(v, own_notes(v, v->words[1]), &v->words[2], mark);
}

void rf_val_decorate_member(rf_validator *v)
{
    RF_REQUIRE(v, !(decoration_marks(v, true) & NEVER_MEMBER_MARKS),
               "a member cannot have this decoration");
    queue_member_decoration(v, v->words[1], v->words[2]);
}

RF_COLD void rf_val_group_decorate(rf_validator *v)
{
    const rf_val_id *group = rf_val_arg(v, 1);
    RF_REQUIRE(v, group->sort && rf_val_op(group) == OpDecorationGroup,
               "expected %s to be an earlier OpDecorationGroup", rf_val_name(v, v->words[1]));
    for (uint32_t word = 2; word < v->length; word++) {
        if (v->op == OpGroupMemberDecorate) {
            RF_REQUIRE(v, !(rf_val_notes_of(v, group)->marks & NEVER_MEMBER_MARKS),
                       "a member cannot have this decoration");
            queue_member_decoration(v, v->words[word], v->words[word + 1]);
            word++;
            continue;
        }
        RF_REQUIRE(v, rf_val_op(rf_val_arg(v, word)) != OpDecorationGroup,
                   "a target must not be a decoration group");
        rf_val_notes *notes = own_notes(v, v->words[word]);
        copy_group_notes(v, notes, rf_val_notes_of(v, group));
    }
}

void rf_val_attach_member_notes(rf_validator *v, rf_val_id *structure)
{
    uint32_t count = rf_val_member_count(structure), first = v->notes.count;
    if (!rf_val_notes_of(v, structure)->pending)
        return;
    RF_RESERVE(v->arena, v->notes, count);
    memset(&v->notes.at[first], 0, count * sizeof *v->notes.at);
    v->notes.count += count;
    rf_val_notes *notes = rf_val_notes_of(v, structure);
    notes->members = first;
    for (uint32_t next = notes->pending; next; next = v->member_decorations.at[next - 1].next) {
        const rf_val_member_decoration *pending = &v->member_decorations.at[next - 1];
        rf_val_notes *member = &v->notes.at[first + pending->member];
        rf_val_revisit(v, pending->words);
        if (v->op == OpGroupMemberDecorate)
            copy_group_notes(v, member, rf_val_notes_of(v, rf_val_arg(v, 1)));
        else
            note_decoration(v, member, &v->words[3], mark_of_decoration(v->words[3]));
        notes->member_marks |= member->marks;
    }
    rf_val_revisit(v, structure->words);
}
