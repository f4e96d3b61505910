/* Execution modes: which stages have them, which exclude each other, and what code needs them. */
#include "spirv/validate/validator.h"

/* An entry point has at most one mode of each group. */
enum mode_group {
    GROUP_NONE,
    GROUP_ORIGIN,
    GROUP_DEPTH,
    GROUP_INTERLOCK,
    GROUP_STENCIL_FRONT,
    GROUP_STENCIL_BACK,
    GROUP_SPACING,
    GROUP_ORDER,
    GROUP_INPUT,
    GROUP_OUTPUT,
    GROUP_VERTICES,
    GROUP_PRIMITIVES,
    GROUP_SIZE,
    GROUP_TILE_RATE,
    GROUP_DERIVATIVES,
    GROUP_INVOCATIONS,
    GROUP_DEPTH_REPLACING,
    GROUP_RECONVERGENCE,
    GROUP_COUNT
};

/* Each row is for the modes from `first` to `last`. */
static const struct mode_rule {
    uint16_t first, last;
    rf_val_stages stages;
    uint8_t group;
} mode_rules[] = {
    {ExecutionModeOriginUpperLeft, ExecutionModeOriginLowerLeft, RF_IN_FRAGMENT, GROUP_ORIGIN},
    {ExecutionModeLocalSize, ExecutionModeLocalSize, RF_IN_WORKGROUPS, GROUP_SIZE},
    {ExecutionModeLocalSizeId, ExecutionModeLocalSizeId, RF_IN_WORKGROUPS, GROUP_SIZE},
    {ExecutionModeInvocations, ExecutionModeInvocations, RF_IN_GEOMETRY, GROUP_INVOCATIONS},
    {ExecutionModeSpacingEqual, ExecutionModeSpacingFractionalOdd, RF_IN_TESSELLATION,
     GROUP_SPACING},
    {ExecutionModeVertexOrderCw, ExecutionModeVertexOrderCcw, RF_IN_TESSELLATION, GROUP_ORDER},
    {ExecutionModePixelCenterInteger, ExecutionModeEarlyFragmentTests, RF_IN_FRAGMENT, GROUP_NONE},
    {ExecutionModePointMode, ExecutionModePointMode, RF_IN_TESSELLATION, GROUP_NONE},
    {ExecutionModeDepthReplacing, ExecutionModeDepthReplacing, RF_IN_FRAGMENT,
     GROUP_DEPTH_REPLACING},
    {ExecutionModeDepthGreater, ExecutionModeDepthUnchanged, RF_IN_FRAGMENT, GROUP_DEPTH},
    {ExecutionModeLocalSizeHint, ExecutionModeLocalSizeHint, RF_IN_KERNEL, GROUP_NONE},
    {ExecutionModeTriangles, ExecutionModeTriangles, RF_IN_GEOMETRY | RF_IN_TESSELLATION,
     GROUP_INPUT},
    {ExecutionModeInputPoints, ExecutionModeInputTrianglesAdjacency, RF_IN_GEOMETRY, GROUP_INPUT},
    {ExecutionModeQuads, ExecutionModeIsolines, RF_IN_TESSELLATION, GROUP_INPUT},
    {ExecutionModeOutputVertices, ExecutionModeOutputVertices,
     RF_IN_GEOMETRY | RF_IN_TESSELLATION | RF_IN_MESH, GROUP_VERTICES},
    {ExecutionModeOutputPoints, ExecutionModeOutputPoints, RF_IN_GEOMETRY | RF_IN_MESH,
     GROUP_OUTPUT},
    {ExecutionModeOutputLineStrip, ExecutionModeOutputTriangleStrip, RF_IN_GEOMETRY, GROUP_OUTPUT},
    {ExecutionModeVecTypeHint, ExecutionModeContractionOff, RF_IN_KERNEL, GROUP_NONE},
    {ExecutionModeNonCoherentColorAttachmentReadEXT,
     ExecutionModeNonCoherentStencilAttachmentReadEXT, RF_IN_FRAGMENT, GROUP_NONE},
    {ExecutionModePostDepthCoverage, ExecutionModePostDepthCoverage, RF_IN_FRAGMENT, GROUP_NONE},
    {ExecutionModeNonCoherentTileAttachmentReadQCOM, ExecutionModeNonCoherentTileAttachmentReadQCOM,
     RF_IN_FRAGMENT, GROUP_NONE},
    {ExecutionModeTileShadingRateQCOM, ExecutionModeTileShadingRateQCOM, RF_IN_COMPUTE,
     GROUP_TILE_RATE},
    {ExecutionModeEarlyAndLateFragmentTestsAMD, ExecutionModeStencilRefReplacingEXT, RF_IN_FRAGMENT,
     GROUP_NONE},
    {ExecutionModeStencilRefUnchangedFrontAMD, ExecutionModeStencilRefLessFrontAMD, RF_IN_FRAGMENT,
     GROUP_STENCIL_FRONT},
    {ExecutionModeStencilRefUnchangedBackAMD, ExecutionModeStencilRefLessBackAMD, RF_IN_FRAGMENT,
     GROUP_STENCIL_BACK},
    {ExecutionModeRequireFullQuadsKHR, ExecutionModeRequireFullQuadsKHR, RF_IN_FRAGMENT,
     GROUP_NONE},
    {ExecutionModeOutputLinesEXT, ExecutionModeOutputLinesEXT, RF_IN_MESH, GROUP_OUTPUT},
    {ExecutionModeOutputPrimitivesEXT, ExecutionModeOutputPrimitivesEXT, RF_IN_MESH,
     GROUP_PRIMITIVES},
    {ExecutionModeDerivativeGroupQuadsKHR, ExecutionModeDerivativeGroupLinearKHR, RF_IN_ALL,
     GROUP_DERIVATIVES},
    {ExecutionModeOutputTrianglesEXT, ExecutionModeOutputTrianglesEXT, RF_IN_MESH, GROUP_OUTPUT},
    {ExecutionModePixelInterlockOrderedEXT, ExecutionModeShadingRateInterlockUnorderedEXT,
     RF_IN_FRAGMENT, GROUP_INTERLOCK},
    {ExecutionModeMaximallyReconvergesKHR, ExecutionModeMaximallyReconvergesKHR, RF_IN_ALL,
     GROUP_RECONVERGENCE},
    {0, UINT16_MAX, RF_IN_ALL, GROUP_NONE},
};

static const struct required_mode {
    rf_val_stages stages;
    uint8_t group;
    char text[35];
} required_modes[] = {
    {RF_IN_FRAGMENT, GROUP_ORIGIN, "OriginUpperLeft or OriginLowerLeft"},
    {RF_IN_GEOMETRY, GROUP_INPUT, "for its input primitive"},
    {RF_IN_GEOMETRY | RF_IN_MESH_EXT, GROUP_OUTPUT, "for its output primitive"},
    {RF_IN_MESH_EXT, GROUP_VERTICES, "OutputVertices"},
    {RF_IN_MESH_EXT, GROUP_PRIMITIVES, "OutputPrimitivesEXT"},
};

void rf_val_execution_mode(rf_validator *v)
{
    uint32_t mode = v->words[2];
    RF_REQUIRE(v,
               (v->op == OpExecutionModeId) ==
                   (rf_find_enumerant(KindExecutionMode, mode)->leading_ids > 0),
               "OpExecutionModeId is for modes that take ids, and only for them");
    RF_PUSH(v->arena, v->modes, (rf_val_mode){v->words, 0});
    if (!v->vulkan)
        return;
    RF_REQUIRE(v, mode != ExecutionModeOriginLowerLeft && mode != ExecutionModePixelCenterInteger,
               "Vulkan does not allow this mode");
    RF_REQUIRE(
        v, mode != ExecutionModeLocalSizeId || v->vulkan >= 13 || v->options->allow_local_size_id,
        "LocalSizeId needs Vulkan 1.3 or the maintenance4 feature");
    if (mode == ExecutionModeTileShadingRateQCOM)
        RF_REQUIRE(v, rf_count_ones(v->words[3]) == 1 && rf_count_ones(v->words[4]) == 1,
                   "the rates in x and y must be powers of two");
}

static void check_fast_math_default(rf_validator *v)
{
    uint32_t flags, known = FPFastMathModeNotNaNMask | FPFastMathModeNotInfMask |
                            FPFastMathModeNSZMask | FPFastMathModeAllowRecipMask |
                            FPFastMathModeAllowContractMask | FPFastMathModeAllowReassocMask |
                            FPFastMathModeAllowTransformMask;
    RF_REQUIRE(v, rf_val_is_scalar(rf_val_expect_sort(v, 3, RF_VAL_TYPE, "a type"), RF_VAL_FLOAT),
               "the type must be a float scalar");
    RF_REQUIRE(v, rf_val_known(rf_val_arg(v, 4), &flags) && !(flags & ~known),
               "the flags must be a constant mask of FPFastMathMode, without Fast");
    rf_val_check_fast_math(v, flags);
}

void rf_val_attach_modes(rf_validator *v)
{
    for (uint32_t i = 0; i < v->modes.count; i++) {
        rf_val_revisit(v, v->modes.at[i].words);
        const rf_val_id *id = rf_val_arg(v, 1);
        RF_REQUIRE(v, (id->sort & RF_VAL_FUNCTION) && v->functions.at[id->function].is_entry,
                   "%s is not an entry point", rf_val_name(v, v->words[1]));
        v->modes.at[i].next = v->functions.at[id->function].last_mode;
        v->functions.at[id->function].last_mode = i + 1;
        /* The modes of float controls are given once for each width or type. */
        bool is_per_type = v->words[2] == ExecutionModeFPFastMathDefault ||
                           (v->words[2] >= ExecutionModeDenormPreserve &&
                            v->words[2] <= ExecutionModeRoundingModeRTZ);
        RF_REQUIRE(v, v->modes.count == 1 || !rf_val_find_twin(v, 1, 2, is_per_type ? 4 : 3),
                   "the entry point already has this mode");
        if (v->words[2] == ExecutionModeFPFastMathDefault)
            check_fast_math_default(v);
        else if (v->op == OpExecutionModeId)
            for (uint32_t word = 3; word < v->length; word++)
                rf_val_expect_sort(
                    v, word,
                    RF_VAL_ANY_CONSTANT |
                        (v->words[2] == ExecutionModeSharesInputWithAMDX ? RF_VAL_OTHER_SORT : 0),
                    "a constant");
    }
}

/* Reads the three sizes that end the instruction. One that is not known counts as 4. */
static void check_workgroup_size(rf_validator *v, const uint32_t *words,
                                 const uint32_t *derivatives)
{
    uint32_t size[3] = {4, 4, 4};
    rf_val_revisit(v, words);
    for (uint32_t i = 0; i < 3 && v->length == 6; i++) {
        if (v->op == OpExecutionMode)
            size[i] = words[3 + i];
        else if (!rf_val_known(rf_val_arg(v, 3 + i), &size[i]))
            rf_val_expect(v, 3 + i, RF_IS_INT);
    }
    RF_REQUIRE(v, size[0] && size[1] && size[2], "a workgroup cannot be empty");
    if (derivatives && derivatives[2] == ExecutionModeDerivativeGroupQuadsKHR)
        RF_REQUIRE(v, size[0] % 2 == 0 && size[1] % 2 == 0,
                   "derivatives in quads need a workgroup of even width and height");
    else if (derivatives)
        RF_REQUIRE(v, size[0] * size[1] * size[2] % 4 == 0,
                   "linear derivatives need a multiple of 4 invocations");
}

static void check_required_modes(rf_validator *v, const rf_val_entry *entry,
                                 const uint32_t *const *groups)
{
    rf_val_revisit(v, entry->words);
    for (size_t i = 0; i < RF_COUNT(required_modes); i++)
        RF_REQUIRE(v, !(required_modes[i].stages & entry->stage) || groups[required_modes[i].group],
                   "this stage needs the execution mode %s", required_modes[i].text);
    if (!(entry->stage & RF_IN_WORKGROUPS))
        return;
    RF_REQUIRE(v, !v->vulkan || groups[GROUP_SIZE] || groups[GROUP_TILE_RATE] || v->workgroup_size,
               "in Vulkan, this stage needs LocalSize, LocalSizeId or the built-in WorkgroupSize");
    RF_REQUIRE(v, !v->vulkan || !groups[GROUP_SIZE] || !groups[GROUP_TILE_RATE],
               "TileShadingRateQCOM excludes LocalSize and LocalSizeId");
    if (groups[GROUP_SIZE])
        check_workgroup_size(v, groups[GROUP_SIZE],
                             v->workgroup_size ? NULL : groups[GROUP_DERIVATIVES]);
    if (v->workgroup_size && rf_val_op(v->workgroup_size) == OpConstantComposite)
        check_workgroup_size(v, v->workgroup_size->words, groups[GROUP_DERIVATIVES]);
}

void rf_val_check_modes(rf_validator *v, rf_val_entry *entry)
{
    const uint32_t *groups[GROUP_COUNT] = {0};
    for (uint32_t next = entry->function->last_mode; next; next = v->modes.at[next - 1].next) {
        rf_val_revisit(v, v->modes.at[next - 1].words);
        rf_val_spend(v, 1);
        const struct mode_rule *rule = mode_rules;
        while (v->words[2] < rule->first || v->words[2] > rule->last)
            rule++;
        if (!(rule->stages & entry->stage) &&
            (v->vulkan || v->words[2] != ExecutionModeNonCoherentTileAttachmentReadQCOM))
            rf_val_reject_in_stage(v, entry, "this mode");
        RF_REQUIRE(v, !rule->group || !groups[rule->group], "this mode excludes %s",
                   rf_enumerant_name(KindExecutionMode, groups[rule->group][2]));
        groups[rule->group] = v->words;
        entry->refused |= v->words[2] == ExecutionModeFPFastMathDefault ? RF_VAL_OWN_FAST_MATH : 0;
    }
    check_required_modes(v, entry, groups);
    entry->refused |=
        (groups[GROUP_INTERLOCK] ? 0 : RF_VAL_INTERLOCK) |
        (groups[GROUP_RECONVERGENCE] ? RF_VAL_LOOSE_RECONVERGENCE : 0) |
        (groups[GROUP_DERIVATIVES] || entry->stage == RF_IN_FRAGMENT ? 0 : RF_VAL_DERIVATIVES);
    entry->replaces_depth = groups[GROUP_DEPTH_REPLACING];
    if (entry->stage == RF_IN_MESH_EXT) {
        entry->vertices = groups[GROUP_VERTICES][3];
        entry->primitives = groups[GROUP_PRIMITIVES][3];
        entry->topology = groups[GROUP_OUTPUT][2];
        RF_REQUIRE(v, !v->vulkan || (entry->vertices && entry->primitives),
                   "in Vulkan, OutputVertices and OutputPrimitivesEXT must be greater than zero");
    }
}

void rf_val_check_demands(rf_validator *v, const rf_val_entry *entry)
{
    uint32_t unmet = entry->demands & entry->refused;
    rf_val_revisit(v, entry->words);
    RF_REQUIRE(
        v, !(unmet & RF_VAL_DERIVATIVES),
        "derivatives in this stage need DerivativeGroupQuadsKHR or DerivativeGroupLinearKHR");
    RF_REQUIRE(v, !(unmet & RF_VAL_INTERLOCK),
               "an invocation interlock needs an interlock execution mode");
    RF_REQUIRE(v, !(unmet & RF_VAL_LOOSE_RECONVERGENCE),
               "with MaximallyReconvergesKHR, paths may join only at a loop header, merge block, "
               "continue target or case");
    RF_REQUIRE(v, !(unmet & RF_VAL_OWN_FAST_MATH),
               "with FPFastMathDefault, the code cannot use NoContraction or the flag Fast");
    RF_REQUIRE(
        v, entry->mesh_outputs[0] <= entry->vertices && entry->mesh_outputs[1] <= entry->primitives,
        "OpSetMeshOutputsEXT asks for more than OutputVertices or OutputPrimitivesEXT allow");
}
