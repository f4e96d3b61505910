/* Built-in variables: their names, their signs, and the few that must be declared again. */
#include "source/glsl/glsl.h"

static const struct built_in_row {
    uint16_t built_in;
    char sign; /* i or u for an integer. */
    uint8_t feature;
    char name[36];
} built_in_rows[] = {
    {BuiltInPosition, 0, 0, "gl_Position"},
    {BuiltInGlobalInvocationId, 'u', 0, "gl_GlobalInvocationID"},
    {BuiltInFragCoord, 0, 0, "gl_FragCoord"},
    {BuiltInVertexIndex, 'i', RF_GLSL_MODERN, "gl_VertexIndex"},
    {BuiltInInstanceIndex, 'i', RF_GLSL_MODERN, "gl_InstanceIndex"},
    {BuiltInPointSize, 0, 0, "gl_PointSize"},
    {BuiltInClipDistance, 0, RF_GLSL_CLIP_DISTANCE, "gl_ClipDistance"},
    {BuiltInCullDistance, 0, RF_GLSL_CULL_DISTANCE, "gl_CullDistance"},
    {BuiltInVertexId, 'i', RF_GLSL_MODERN, "gl_VertexID"},
    {BuiltInInstanceId, 'i', RF_GLSL_MODERN, "gl_InstanceID"},
    {BuiltInPrimitiveId, 'i', RF_GLSL_GEOMETRY, "gl_PrimitiveID"},
    {BuiltInInvocationId, 'i', RF_GLSL_SHADER5, "gl_InvocationID"},
    {BuiltInLayer, 'i', 0, "gl_Layer"},
    {BuiltInViewportIndex, 'i', RF_GLSL_VIEWPORTS, "gl_ViewportIndex"},
    {BuiltInTessLevelOuter, 0, 0, "gl_TessLevelOuter"},
    {BuiltInTessLevelInner, 0, 0, "gl_TessLevelInner"},
    {BuiltInTessCoord, 0, 0, "gl_TessCoord"},
    {BuiltInPatchVertices, 'i', 0, "gl_PatchVerticesIn"},
    {BuiltInPointCoord, 0, 0, "gl_PointCoord"},
    {BuiltInFrontFacing, 0, 0, "gl_FrontFacing"},
    {BuiltInSampleId, 'i', RF_GLSL_SAMPLE_VARIABLES, "gl_SampleID"},
    {BuiltInSamplePosition, 0, RF_GLSL_SAMPLE_VARIABLES, "gl_SamplePosition"},
    {BuiltInSampleMask, 'i', RF_GLSL_SAMPLE_VARIABLES, "gl_SampleMask"},
    {BuiltInFragDepth, 0, RF_GLSL_FRAG_DEPTH, "gl_FragDepth"},
    {BuiltInHelperInvocation, 0, RF_GLSL_HELPER_INVOCATION, "gl_HelperInvocation"},
    {BuiltInNumWorkgroups, 'u', 0, "gl_NumWorkGroups"},
    {BuiltInWorkgroupSize, 'u', 0, "gl_WorkGroupSize"},
    {BuiltInWorkgroupId, 'u', 0, "gl_WorkGroupID"},
    {BuiltInLocalInvocationId, 'u', 0, "gl_LocalInvocationID"},
    {BuiltInLocalInvocationIndex, 'u', 0, "gl_LocalInvocationIndex"},
    {BuiltInSubgroupSize, 'u', RF_GLSL_SUBGROUP, "gl_SubgroupSize"},
    {BuiltInNumSubgroups, 'u', RF_GLSL_SUBGROUP, "gl_NumSubgroups"},
    {BuiltInSubgroupId, 'u', RF_GLSL_SUBGROUP, "gl_SubgroupID"},
    {BuiltInSubgroupLocalInvocationId, 'u', RF_GLSL_SUBGROUP, "gl_SubgroupInvocationID"},
    {BuiltInSubgroupEqMask, 'u', RF_GLSL_BALLOT, "gl_SubgroupEqMask"},
    {BuiltInSubgroupGeMask, 'u', RF_GLSL_BALLOT, "gl_SubgroupGeMask"},
    {BuiltInSubgroupGtMask, 'u', RF_GLSL_BALLOT, "gl_SubgroupGtMask"},
    {BuiltInSubgroupLeMask, 'u', RF_GLSL_BALLOT, "gl_SubgroupLeMask"},
    {BuiltInSubgroupLtMask, 'u', RF_GLSL_BALLOT, "gl_SubgroupLtMask"},
    {BuiltInBaseVertex, 'i', RF_GLSL_DRAW_PARAMETERS, "gl_BaseVertex"},
    {BuiltInBaseInstance, 'i', RF_GLSL_DRAW_PARAMETERS, "gl_BaseInstance"},
    {BuiltInDrawIndex, 'i', RF_GLSL_DRAW_PARAMETERS, "gl_DrawID"},
    {BuiltInViewIndex, 'i', RF_GLSL_VIEWS, "gl_ViewIndex"},
    {BuiltInDeviceIndex, 'i', RF_GLSL_DEVICE_GROUP, "gl_DeviceIndex"},
    {BuiltInPrimitiveShadingRateKHR, 'i', RF_GLSL_SHADING_RATE, "gl_PrimitiveShadingRateEXT"},
    {BuiltInShadingRateKHR, 'i', RF_GLSL_SHADING_RATE, "gl_ShadingRateEXT"},
    {BuiltInFragSizeEXT, 'i', RF_GLSL_DENSITY, "gl_FragSizeEXT"},
    {BuiltInFragInvocationCountEXT, 'i', RF_GLSL_DENSITY, "gl_FragInvocationCountEXT"},
    {BuiltInFragStencilRefEXT, 'i', RF_GLSL_STENCIL_EXPORT, "gl_FragStencilRefARB"},
    {BuiltInFullyCoveredEXT, 0, RF_GLSL_FULLY_COVERED, "gl_FragFullyCoveredNV"},
    {BuiltInBaryCoordKHR, 0, RF_GLSL_BARYCENTRICS, "gl_BaryCoordEXT"},
    {BuiltInBaryCoordNoPerspKHR, 0, RF_GLSL_BARYCENTRICS, "gl_BaryCoordNoPerspEXT"},
    {BuiltInBaryCoordSmoothAMD, 0, RF_GLSL_EXPLICIT_VERTEX, "gl_BaryCoordSmoothAMD"},
    {BuiltInBaryCoordNoPerspAMD, 0, RF_GLSL_EXPLICIT_VERTEX, "gl_BaryCoordNoPerspAMD"},
    {BuiltInPrimitivePointIndicesEXT, 'u', 0, "gl_PrimitivePointIndicesEXT"},
    {BuiltInPrimitiveLineIndicesEXT, 'u', 0, "gl_PrimitiveLineIndicesEXT"},
    {BuiltInPrimitiveTriangleIndicesEXT, 'u', 0, "gl_PrimitiveTriangleIndicesEXT"},
    {BuiltInCullPrimitiveEXT, 0, 0, "gl_CullPrimitiveEXT"},
    {BuiltInLaunchIdKHR, 'u', 0, "gl_LaunchIDEXT"},
    {BuiltInLaunchSizeKHR, 'u', 0, "gl_LaunchSizeEXT"},
    {BuiltInWorldRayOriginKHR, 0, 0, "gl_WorldRayOriginEXT"},
    {BuiltInWorldRayDirectionKHR, 0, 0, "gl_WorldRayDirectionEXT"},
    {BuiltInObjectRayOriginKHR, 0, 0, "gl_ObjectRayOriginEXT"},
    {BuiltInObjectRayDirectionKHR, 0, 0, "gl_ObjectRayDirectionEXT"},
    {BuiltInRayTminKHR, 0, 0, "gl_RayTminEXT"},
    {BuiltInRayTmaxKHR, 0, 0, "gl_RayTmaxEXT"},
    {BuiltInHitTNV, 0, 0, "gl_HitTEXT"},
    {BuiltInInstanceCustomIndexKHR, 'i', 0, "gl_InstanceCustomIndexEXT"},
    {BuiltInObjectToWorldKHR, 0, 0, "gl_ObjectToWorldEXT"},
    {BuiltInWorldToObjectKHR, 0, 0, "gl_WorldToObjectEXT"},
    {BuiltInHitKindKHR, 'u', 0, "gl_HitKindEXT"},
    {BuiltInIncomingRayFlagsKHR, 'u', 0, "gl_IncomingRayFlagsEXT"},
    {BuiltInRayGeometryIndexKHR, 'i', 0, "gl_GeometryIndexEXT"},
    {BuiltInCullMaskKHR, 'u', RF_GLSL_RAY_CULL_MASK, "gl_CullMaskEXT"},
    {BuiltInHitTriangleVertexPositionsKHR, 0, RF_GLSL_RAY_POSITIONS,
     "gl_HitTriangleVertexPositionsEXT"},
};

/* The blocks that hold built-ins. */
typedef enum built_in_block {
    NO_BLOCK,
    VERTEX_OUT,
    VERTICES_IN,
    VERTICES_OUT,
    MESH_VERTICES,
    MESH_PRIMITIVES,
    BLOCK_COUNT
} built_in_block;

static const struct {
    char instance[22], header[46];
} built_in_blocks[] = {
    [VERTEX_OUT] = {"", "out gl_PerVertex"},
    [VERTICES_IN] = {"gl_in", "in gl_PerVertex"},
    [VERTICES_OUT] = {"gl_out", "out gl_PerVertex"},
    [MESH_VERTICES] = {"gl_MeshVerticesEXT", "out gl_MeshPerVertexEXT"},
    [MESH_PRIMITIVES] = {"gl_MeshPrimitivesEXT", "perprimitiveEXT out gl_MeshPerPrimitiveEXT"},
};

typedef struct rf_glsl_built_in {
    rf_ref ref, variable; /* The same, unless it is a member. */
    rf_ref type;          /* For one vertex. */
    const struct built_in_row *row;
    built_in_block block;
    const char *name;
} built_in_use;

rf_ref rf_glsl_built_in_at(const rf_module *m, rf_ref pointer)
{
    for (; rf_is_chain(rf_op(m, pointer)) || rf_op(m, pointer) == OpCopyObject;
         pointer = rf_arg(m, pointer, 0)) {
        const rf_inst *chain = rf_at(m, pointer);
        rf_ref type = rf_pointee(m, rf_type_of(m, rf_args(chain)[0]));
        uint32_t i = 1;
        for (; i < chain->count && rf_is_array(m, type); i++)
            type = rf_arg(m, type, 0);
        if (i < chain->count && rf_op(m, type) == OpTypeStruct) {
            rf_ref member = rf_member(m, type, (uint32_t)rf_bits(m, rf_args(chain)[i]));
            return rf_find_decoration(m, member, DecorationBuiltIn) ? member : RF_NONE;
        }
    }
    return rf_find_decoration(m, pointer, DecorationBuiltIn) ? pointer : RF_NONE;
}

static const struct built_in_row *built_in_row_of(const rf_module *m, rf_ref ref)
{
    int64_t built_in = rf_decoration_value(m, ref, DecorationBuiltIn);
    for (uint32_t i = 0; i < RF_COUNT(built_in_rows); i++)
        if (built_in_rows[i].built_in == built_in)
            return &built_in_rows[i];
    rf_refuse(m, ref, "GLSL has no built-in %s",
              rf_enumerant_name(KindBuiltIn, (uint32_t)built_in));
}

static built_in_block block_of(const rf_glsl *g, rf_ref variable, uint32_t built_in)
{
    bool is_input = rf_storage(g->w.m, rf_type_of(g->w.m, variable)) == StorageClassInput;
    bool of_vertex = built_in <= BuiltInCullDistance;
    bool is_indices = built_in >= BuiltInPrimitivePointIndicesEXT &&
                      built_in <= BuiltInPrimitiveTriangleIndicesEXT;
    if (is_indices || !rf_glsl_is_per_vertex(g->w.m, g->entry->model, variable))
        return of_vertex && !is_input ? VERTEX_OUT : NO_BLOCK;
    if (rf_glsl_in_stage(g, ExecutionModelMeshEXT))
        return of_vertex ? MESH_VERTICES : MESH_PRIMITIVES;
    return is_input ? VERTICES_IN : VERTICES_OUT;
}

/* Before 460, OpenGL does not tell a shader the base instance, so the application does. */
static RF_COLD const char *instance_index_text(rf_glsl *g)
{
    if (rf_glsl_has(g, RF_GLSL_DRAW_PARAMETERS))
        return "(gl_InstanceID + gl_BaseInstance)";
    const char *base = rf_claim_global(&g->w.names, NULL, "base_instance");
    rf_declaration_mark mark = rf_begin_declaration(&g->w);
    rf_put_line(&g->w, "uniform int %s;", base);
    rf_end_declaration(&g->w, mark);
    rf_note_slot(g->w.reflector, RF_NONE, RF_NONE,
                 (rf_reflected_slot){base, "base instance", .space = "uniform", .set = RF_NO_NUMBER,
                                     .index = RF_NO_NUMBER});
    return rf_string(g->w.arena, "(gl_InstanceID + %s)", base);
}

static rf_glsl_feature built_in_feature(const rf_glsl *g, const struct built_in_row *row)
{
    bool is_layer = row->built_in == BuiltInLayer || row->built_in == BuiltInViewportIndex;
    bool is_geometry = rf_glsl_in_stage(g, ExecutionModelGeometry),
         is_mesh = g->entry->model >= ExecutionModelTaskEXT;
    if (row->built_in == BuiltInPointSize && !rf_glsl_in_stage(g, ExecutionModelVertex) && !is_mesh)
        return is_geometry ? RF_GLSL_GEOMETRY_POINTS : RF_GLSL_TESSELLATION_POINTS;
    if (is_layer && !is_geometry && !is_mesh)
        return rf_glsl_in_stage(g, ExecutionModelFragment) ? RF_GLSL_FRAGMENT_LAYER
                                                           : RF_GLSL_VERTEX_LAYER;
    if (row->built_in == BuiltInViewIndex && !g->target.vulkan)
        return RF_GLSL_VIEWS_OVR;
    return row->feature;
}

static const char *built_in_text(rf_glsl *g, const struct built_in_row *row, bool is_input)
{
    bool is_opengl = !g->target.vulkan;
    if (row->feature == RF_GLSL_DRAW_PARAMETERS && !rf_glsl_has(g, RF_GLSL_DRAW_PARAMETERS))
        return rf_string(g->w.arena, "%sARB", row->name);
    switch (row->built_in) {
        RF_SPELL(BuiltInVertexIndex, is_opengl ? "gl_VertexID" : row->name);
        RF_SPELL(BuiltInInstanceIndex, is_opengl ? instance_index_text(g) : row->name);
        RF_SPELL(BuiltInViewIndex, is_opengl ? "int(gl_ViewID_OVR)" : row->name);
        RF_SPELL(BuiltInSampleMask, is_input ? "gl_SampleMaskIn" : row->name);
        RF_SPELL(BuiltInFragDepth,
                 rf_glsl_has(g, RF_GLSL_FRAG_DEPTH) ? row->name : "gl_FragDepthEXT");
        RF_SPELL(BuiltInPrimitiveId, is_input && rf_glsl_in_stage(g, ExecutionModelGeometry)
                                         ? "gl_PrimitiveIDIn"
                                         : row->name);
    default:
        return row->name;
    }
}

static bool is_distance(const built_in_use *use)
{
    return use->row->built_in == BuiltInClipDistance || use->row->built_in == BuiltInCullDistance;
}

static void use_built_in(rf_glsl *g, rf_ref variable, rf_ref ref)
{
    rf_writer *w = &g->w;
    built_in_use use = {ref, variable, rf_type_of(w->m, ref), built_in_row_of(w->m, ref)};
    use.block = block_of(g, variable, use.row->built_in);
    bool is_input = rf_storage(w->m, rf_type_of(w->m, variable)) == StorageClassInput;
    use.name = built_in_text(g, use.row, is_input);
    rf_glsl_need(g, built_in_feature(g, use.row), ref);
    rf_set_word(w, ref,
                use.name == use.row->name ? (rf_word){use.name, (uint32_t)strlen(use.name)}
                                          : rf_word_from(w->arena, use.name));
    if (ref == variable)
        use.type = rf_pointee(w->m, use.type);
    if (ref == variable && use.block > VERTEX_OUT) {
        use.type = rf_arg(w->m, use.type, 0);
        g->has_loose_built_ins = true;
    } else if (ref != variable) {
        const char *instance = built_in_blocks[use.block].instance;
        rf_set_word(w, variable, (rf_word){instance, (uint32_t)strlen(instance)});
    }
    *(is_input ? &g->casts_inputs : &g->casts_outputs) |=
        use.row->sign &&
        rf_is_signed(w->m, rf_without_arrays(w->m, use.type)) != (use.row->sign == 'i');
    const rf_decoration *other = ref == variable ? NULL : rf_at(w->m, variable)->decorations;
    g->may_redeclare |=
        other || rf_at(w->m, ref)->decorations->next || is_distance(&use) || g->has_unusual_modes;
    RF_PUSH(w->arena, g->built_ins, use);
}

bool rf_glsl_name_built_in(rf_glsl *g, rf_ref variable)
{
    const rf_module *m = g->w.m;
    if (rf_find_decoration(m, variable, DecorationBuiltIn)) {
        if (rf_glsl_traits(g, variable) & RF_GLSL_USED)
            use_built_in(g, variable, variable);
        return true;
    }
    rf_ref block = rf_without_arrays(m, rf_pointee(m, rf_type_of(m, variable)));
    if (rf_op(m, block) != OpTypeStruct || !rf_at(m, block)->count ||
        !rf_find_decoration(m, rf_member(m, block, 0), DecorationBuiltIn))
        return false;
    for (uint32_t i = 0; i < rf_at(m, block)->count; i++)
        if (rf_glsl_traits(g, rf_member(m, block, i)) & RF_GLSL_USED)
            use_built_in(g, variable, rf_member(m, block, i));
    return true;
}

/* Accesses. */

static const built_in_use *find_use(const rf_glsl *g, rf_ref ref)
{
    RF_EACH(const built_in_use, use, g->built_ins)
        if (use->ref == ref)
            return use;
    return NULL;
}

/* SPIR-V may have an array of positions where GLSL has an array of blocks. */
static const char *spell_loose_chain(rf_glsl *g, const rf_inst *chain, const built_in_use *use)
{
    rf_text text = rf_new_text(&g->w);
    rf_print(&text, "%s[$I1].%s", built_in_blocks[use->block].instance, use->name);
    for (uint32_t i = 2; i < chain->count; i++)
        rf_print(&text, "[$I%u]", i);
    return rf_text_string(&text);
}

const char *rf_glsl_spell_built_in_access(rf_glsl *g, rf_ref ref)
{
    const rf_module *m = g->w.m;
    const rf_inst *inst = rf_at(m, ref);
    rf_ref pointer = rf_args(inst)[0];
    uint32_t storage = rf_storage(m, rf_type_of(m, pointer));
    const built_in_use *use = storage == StorageClassInput || storage == StorageClassOutput
                                  ? find_use(g, rf_glsl_built_in_at(m, pointer))
                                  : NULL;
    if (!use)
        return NULL;
    if (rf_is_chain(inst->op))
        return pointer == use->ref && use->block > VERTEX_OUT && inst->count > 1
                   ? spell_loose_chain(g, inst, use)
                   : NULL;
    bool is_signed = use->row->sign == 'i';
    if (!use->row->sign || rf_is_signed(m, rf_pointee(m, rf_type_of(m, pointer))) == is_signed)
        return NULL;
    if (inst->op == OpLoad)
        return is_signed ? "i:$p0" : "u:$p0";
    return is_signed ? "$p0 = $i1" : "$p0 = $u1";
}

/* Declaring again. */

static bool is_invariant(const rf_glsl *g, const built_in_use *use)
{
    return rf_storage(g->w.m, rf_type_of(g->w.m, use->variable)) == StorageClassOutput &&
           (rf_find_decoration(g->w.m, use->ref, DecorationInvariant) ||
            rf_find_decoration(g->w.m, use->variable, DecorationInvariant));
}

static bool needs_whole_block(const rf_glsl *g, const built_in_use *use)
{
    const rf_module *m = g->w.m;
    if (use->block == VERTEX_OUT)
        return rf_find_in(g->entry->modes, ExecutionModeXfb) &&
               rf_find_decoration(m, use->ref, DecorationOffset);
    return use->block && (is_distance(use) || is_invariant(g, use) ||
                          rf_find_decoration(m, use->variable, DecorationPassthroughNV));
}

static void put_block_member_again(rf_glsl *g, const built_in_use *use)
{
    rf_writer *w = &g->w;
    rf_glsl_layout layout = {&w->out};
    rf_put(&w->out, "    ");
    if (use->block == VERTEX_OUT && rf_find_in(g->entry->modes, ExecutionModeXfb))
        rf_glsl_add_decoration(g, &layout, use->ref, DecorationOffset);
    rf_glsl_end_layout(&layout);
    rf_put(&w->out, is_invariant(g, use) ? "invariant " : "");
    rf_put_declarator(w, use->row->sign ? RF_I32 : use->type, rf_word_of(w, use->ref));
    rf_put(&w->out, ";\n");
}

static void declare_block_again(rf_glsl *g, const built_in_use *reason)
{
    rf_writer *w = &g->w;
    rf_glsl_layout layout = {&w->out};
    rf_glsl_need(g, RF_GLSL_IO_BLOCKS, reason->ref);
    if (rf_find_decoration(w->m, reason->variable, DecorationPassthroughNV))
        rf_glsl_add_word(&layout, rf_glsl_with(g, RF_GLSL_PASSTHROUGH, reason->ref, "passthrough"));
    if (rf_glsl_add_decoration(g, &layout, reason->variable, DecorationXfbBuffer))
        rf_glsl_need(g, RF_GLSL_ENHANCED_LAYOUTS, reason->ref);
    rf_glsl_add_decoration(g, &layout, reason->variable, DecorationXfbStride);
    rf_glsl_end_layout(&layout);
    rf_put_line(w, "%s {", built_in_blocks[reason->block].header);
    RF_EACH(const built_in_use, use, g->built_ins)
        if (use->block == reason->block)
            put_block_member_again(g, use);
    const char *instance = built_in_blocks[reason->block].instance;
    rf_put_line(w, *instance ? "} %s[];" : "}%s;", instance);
}

static void declare_alone_again(rf_glsl *g, const built_in_use *use)
{
    static const struct {
        uint16_t mode;
        char word[16];
    } depths[] = {{ExecutionModeDepthGreater, "depth_greater"},
                  {ExecutionModeDepthLess, "depth_less"},
                  {ExecutionModeDepthUnchanged, "depth_unchanged"}};
    rf_writer *w = &g->w;
    if (is_distance(use)) {
        rf_put(&w->out, use->block ? "out " : "in ");
        rf_put_declarator(w, use->type, rf_word_of(w, use->ref));
        rf_put(&w->out, ";\n");
    }
    if (is_invariant(g, use))
        rf_put_line(w, "invariant %s;", use->name);
    for (uint32_t i = 0; use->row->built_in == BuiltInFragDepth && i < RF_COUNT(depths); i++)
        if (rf_find_in(g->entry->modes, depths[i].mode) &&
            rf_glsl_has(g, RF_GLSL_CONSERVATIVE_DEPTH))
            rf_put_line(w, "layout(%s) out float gl_FragDepth;", depths[i].word);
    if (use->row->built_in == BuiltInFragCoord &&
        rf_find_in(g->entry->modes, ExecutionModePixelCenterInteger))
        rf_put(&w->out, rf_glsl_with(g, RF_GLSL_DESKTOP, use->ref,
                                     "layout(pixel_center_integer) in vec4 gl_FragCoord;\n"));
}

RF_COLD void rf_glsl_redeclare_built_ins(rf_glsl *g)
{
    uint32_t declared = 0;
    rf_declaration_mark mark = rf_begin_declaration(&g->w);
    RF_EACH(const built_in_use, use, g->built_ins) {
        if (!(declared >> use->block & 1) && needs_whole_block(g, use)) {
            declare_block_again(g, use);
            declared |= 1U << use->block;
        }
    }
    RF_EACH(const built_in_use, use, g->built_ins)
        if (!(declared >> use->block & 1))
            declare_alone_again(g, use);
    rf_end_declaration(&g->w, mark);
}
