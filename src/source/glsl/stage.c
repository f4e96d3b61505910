/* The stage's own declarations: execution modes, the workgroup size, specialisation constants. */
#include "source/glsl/glsl.h"

enum { NEITHER, ON_INPUT, ON_OUTPUT };

static const struct mode_row {
    uint16_t mode;
    uint8_t side, feature;
    char word[30]; /* Followed by the mode's operand if it has one. */
} mode_rows[] = {
    {ExecutionModeInvocations, ON_INPUT, RF_GLSL_SHADER5, "invocations"},
    {ExecutionModeSpacingEqual, ON_INPUT, 0, "equal_spacing"},
    {ExecutionModeSpacingFractionalEven, ON_INPUT, 0, "fractional_even_spacing"},
    {ExecutionModeSpacingFractionalOdd, ON_INPUT, 0, "fractional_odd_spacing"},
    {ExecutionModeVertexOrderCw, ON_INPUT, 0, "cw"},
    {ExecutionModeVertexOrderCcw, ON_INPUT, 0, "ccw"},
    {ExecutionModePointMode, ON_INPUT, 0, "point_mode"},
    {ExecutionModeInputPoints, ON_INPUT, 0, "points"},
    {ExecutionModeInputLines, ON_INPUT, 0, "lines"},
    {ExecutionModeInputLinesAdjacency, ON_INPUT, 0, "lines_adjacency"},
    {ExecutionModeTriangles, ON_INPUT, 0, "triangles"},
    {ExecutionModeInputTrianglesAdjacency, ON_INPUT, 0, "triangles_adjacency"},
    {ExecutionModeQuads, ON_INPUT, 0, "quads"},
    {ExecutionModeIsolines, ON_INPUT, 0, "isolines"},
    {ExecutionModeOutputPoints, ON_OUTPUT, 0, "points"},
    {ExecutionModeOutputLineStrip, ON_OUTPUT, 0, "line_strip"},
    {ExecutionModeOutputTriangleStrip, ON_OUTPUT, 0, "triangle_strip"},
    {ExecutionModeOutputLinesEXT, ON_OUTPUT, 0, "lines"},
    {ExecutionModeOutputTrianglesEXT, ON_OUTPUT, 0, "triangles"},
    {ExecutionModeOutputVertices, ON_OUTPUT, 0, "max_vertices"},
    {ExecutionModeOutputPrimitivesEXT, ON_OUTPUT, 0, "max_primitives"},
    {ExecutionModeEarlyFragmentTests, ON_INPUT, RF_GLSL_IMAGES, "early_fragment_tests"},
    {ExecutionModePostDepthCoverage, ON_INPUT, RF_GLSL_POST_DEPTH_COVERAGE, "post_depth_coverage"},
    {ExecutionModePixelInterlockOrderedEXT, ON_INPUT, RF_GLSL_INTERLOCK, "pixel_interlock_ordered"},
    {ExecutionModePixelInterlockUnorderedEXT, ON_INPUT, RF_GLSL_INTERLOCK,
     "pixel_interlock_unordered"},
    {ExecutionModeSampleInterlockOrderedEXT, ON_INPUT, RF_GLSL_INTERLOCK,
     "sample_interlock_ordered"},
    {ExecutionModeSampleInterlockUnorderedEXT, ON_INPUT, RF_GLSL_INTERLOCK,
     "sample_interlock_unordered"},
    {ExecutionModeDerivativeGroupQuadsKHR, ON_INPUT, RF_GLSL_COMPUTE_DERIVATIVES,
     "derivative_group_quadsNV"},
    {ExecutionModeDerivativeGroupLinearKHR, ON_INPUT, RF_GLSL_COMPUTE_DERIVATIVES,
     "derivative_group_linearNV"},
    {ExecutionModeRequireFullQuadsKHR, ON_INPUT, RF_GLSL_QUAD_CONTROL, "full_quads"},
    {ExecutionModeQuadDerivativesKHR, ON_INPUT, RF_GLSL_QUAD_CONTROL, "quad_derivatives"},
};

/* Modes that GLSL implies, that are declared elsewhere, or that only permit something. */
static bool needs_no_layout(uint32_t mode)
{
    switch (mode) {
    case ExecutionModeOriginUpperLeft:
    case ExecutionModeOriginLowerLeft:
    case ExecutionModePixelCenterInteger:
    case ExecutionModeXfb:
    case ExecutionModeDepthReplacing:
    case ExecutionModeDepthGreater:
    case ExecutionModeDepthLess:
    case ExecutionModeDepthUnchanged:
    case ExecutionModeLocalSize:
    case ExecutionModeLocalSizeId:
    case ExecutionModeStencilRefReplacingEXT:
    case ExecutionModeMaximallyReconvergesKHR:
    case ExecutionModeSubgroupUniformControlFlowKHR:
        return true;
    default:
        return false;
    }
}

/* Float controls and the like have no words in GLSL, but Vulkan's can name them by number. */
static RF_COLD void put_numbered_mode(rf_glsl *g, const rf_decoration *mode)
{
    const rf_syntax *syntax = rf_find_enumerant(KindExecutionMode, mode->kind);
    if (mode->form != RF_FORM_LITERALS || !rf_glsl_can_have(g, RF_GLSL_INTRINSICS)) {
        rf_report(g->w.m->context, RF_WARNING, RF_NO_OFFSET,
                  "this GLSL cannot ask for the execution mode %s", rf_syntax_name(syntax));
        return;
    }
    const rf_requirement *needs = rf_syntax_requirement(syntax);
    rf_text *out = &g->w.out;
    rf_put(out, rf_glsl_with(g, RF_GLSL_INTRINSICS, g->entry->function, "spirv_execution_mode("));
    if (needs->extension_count)
        rf_print(out, "extensions = [\"%s\"], ",
                 rf_grammar_text + rf_grammar_extensions[rf_grammar_lists[needs->extensions]]);
    if (needs->capability_count)
        rf_print(out, "capabilities = [%u], ", rf_grammar_lists[needs->capabilities]);
    rf_put_unsigned(out, mode->kind);
    for (uint32_t i = 0; i < mode->count; i++)
        rf_print(out, ", %u", mode->operands[i]);
    rf_print(out, "); // %s\n", rf_syntax_name(syntax));
}

static const struct mode_row *find_mode_row(uint32_t mode)
{
    for (uint32_t i = 0; i < RF_COUNT(mode_rows); i++)
        if (mode_rows[i].mode == mode)
            return &mode_rows[i];
    return NULL;
}

static void add_mode_word(rf_glsl *g, rf_glsl_layout *layout, const rf_decoration *mode,
                          const struct mode_row *row)
{
    bool is_control = rf_glsl_in_stage(g, ExecutionModelTessellationControl);
    if ((rf_glsl_in_stage(g, ExecutionModelTessellationEvaluation) && row->side == ON_OUTPUT) ||
        (mode->kind == ExecutionModeInvocations && mode->operands[0] == 1))
        return;
    rf_glsl_need(g, row->feature, g->entry->function);
    if (mode->count)
        rf_glsl_add_number(layout, is_control ? "vertices" : row->word, mode->operands[0]);
    else
        rf_glsl_add_word(layout, row->word);
}

static RF_COLD void put_modes(rf_glsl *g, uint32_t side)
{
    rf_glsl_layout layout = {&g->w.out};
    for (const rf_decoration *mode = g->entry->modes; mode; mode = mode->next) {
        if (needs_no_layout(mode->kind))
            continue;
        const struct mode_row *row = find_mode_row(mode->kind);
        /* SPIR-V lets the control stage state the modes that GLSL gives to the next. */
        if (row && row->side == ON_INPUT && rf_glsl_in_stage(g, ExecutionModelTessellationControl))
            row = NULL;
        if (row && row->side == side)
            add_mode_word(g, &layout, mode, row);
        else if (!row && side == NEITHER)
            put_numbered_mode(g, mode);
    }
    if (layout.open)
        rf_put(&g->w.out, side == ON_INPUT ? ") in;\n" : ") out;\n");
}

/* OpenGL has no specialisation, so each constant is a macro that the application can define. */
static RF_COLD const char *declare_spec_macro(rf_writer *w, rf_ref scalar, int64_t id)
{
    const char *macro = rf_string(w->arena, "SPEC_CONSTANT_%u", (uint32_t)id);
    rf_declaration_mark mark = rf_begin_declaration(w);
    rf_print(&w->out, "#ifndef %s\n#define %s ", macro, macro);
    rf_put_scalar(w, rf_type_of(w->m, scalar), rf_bits(w->m, scalar));
    rf_put(&w->out, "\n#endif\n");
    rf_end_declaration(w, mark);
    return macro;
}

/* GLSL gives an id to one constant only. Another with the same id is made from the first. */
static bool declare_as_twin(rf_glsl *g, rf_ref scalar, const char *name, uint32_t id)
{
    rf_writer *w = &g->w;
    rf_probe probe = rf_table_probe(&g->spec_ids, id * 0x9e3779b1U);
    rf_ref first = -(rf_ref)rf_table_next(&g->spec_ids, &probe), type = rf_type_of(w->m, scalar);
    if (!first) {
        rf_table_insert(w->arena, &g->spec_ids, probe, (uint32_t)-scalar);
        return false;
    }
    if (type != rf_type_of(w->m, first) &&
        (rf_is_float(w->m, type) || rf_is_float(w->m, rf_type_of(w->m, first))))
        rf_refuse(w->m, scalar, "GLSL cannot give the id %u to both a float and another type", id);
    rf_put_line(w, "const %s %s = %s(%s);", rf_text_of(w, type), name, rf_text_of(w, type),
                rf_text_of(w, first));
    return true;
}

void rf_glsl_declare_spec_constant(rf_writer *w, rf_ref scalar, const char *name)
{
    int64_t id = rf_decoration_value(w->m, scalar, DecorationSpecId);
    if (id != RF_ABSENT && declare_as_twin(rf_glsl_of(w), scalar, name, (uint32_t)id))
        return;
    bool is_macro = id != RF_ABSENT && !rf_glsl_of(w)->target.vulkan;
    if (id != RF_ABSENT && !is_macro)
        rf_print(&w->out, "layout(constant_id = %u) ", (uint32_t)id);
    rf_put(&w->out, "const ");
    rf_put_declarator(w, rf_type_of(w->m, scalar), rf_word_from(w->arena, name));
    rf_put(&w->out, " = ");
    if (is_macro)
        rf_put(&w->out, declare_spec_macro(w, scalar, id));
    else
        rf_put_scalar(w, rf_type_of(w->m, scalar), rf_bits(w->m, scalar));
    rf_put(&w->out, ";\n");
}

static void add_workgroup_side(rf_glsl *g, rf_glsl_layout *layout, char axis, rf_ref size)
{
    rf_writer *w = &g->w;
    char word[] = "local_size_x\0id";
    word[11] = axis;
    /* Adding zero is how SPIR-V changes a constant's sign. */
    if (rf_op(w->m, size) == OpSpecConstantOp && rf_arg(w->m, size, 0) == OpIAdd &&
        rf_is_constant(w->m, rf_arg(w->m, size, 2)) && !rf_bits(w->m, rf_arg(w->m, size, 2)))
        size = rf_arg(w->m, size, 1);
    int64_t id = rf_decoration_value(w->m, size, DecorationSpecId);
    if (rf_op(w->m, size) == OpSpecConstantOp)
        rf_refuse(
            w->m, size,
            "GLSL cannot compute a workgroup size from specialisation constants; freeze them");
    if (id != RF_ABSENT && !g->target.vulkan) {
        const char *macro = declare_spec_macro(w, size, id);
        rf_glsl_add_word(layout, word);
        rf_print(&w->out, " = %s", macro);
        return;
    }
    if (axis == 'x' || rf_bits(w->m, size) != 1)
        rf_glsl_add_number(layout, word, rf_bits(w->m, size));
    if (id == RF_ABSENT)
        return;
    word[12] = '_';
    rf_glsl_add_number(layout, word, (uint64_t)id);
    rf_set_text(w, size,
                rf_string(w->arena,
                          rf_type_of(w->m, size) == RF_U32 ? "gl_WorkGroupSize.%c"
                                                           : "int(gl_WorkGroupSize.%c)",
                          axis));
}

static RF_RARE void put_workgroup_size(rf_glsl *g)
{
    rf_module *m = g->w.m;
    rf_ref size[3];
    if (!rf_workgroup_size(m, g->entry, size))
        return;
    rf_glsl_layout layout = {&g->w.out};
    for (uint32_t i = 0; i < 3; i++)
        add_workgroup_side(g, &layout, (char)('x' + i), size[i]);
    rf_put(&g->w.out, ") in;\n");
    RF_EACH(rf_ref, constant, m->spec_constants)
        if (rf_decoration_value(m, *constant, DecorationBuiltIn) == BuiltInWorkgroupSize &&
            !rf_is_signed(m, rf_type_of(m, *constant)))
            rf_set_text(&g->w, *constant, "gl_WorkGroupSize");
}

static rf_glsl_feature stage_feature(const rf_glsl *g)
{
    switch (g->entry->model) {
    case ExecutionModelVertex:
    case ExecutionModelFragment:
        return RF_GLSL_ALWAYS;
    case ExecutionModelTessellationControl:
    case ExecutionModelTessellationEvaluation:
        return RF_GLSL_TESSELLATION;
    case ExecutionModelGeometry:
        return RF_GLSL_GEOMETRY;
    case ExecutionModelGLCompute:
        return RF_GLSL_COMPUTE;
    case ExecutionModelTaskEXT:
    case ExecutionModelMeshEXT:
        return RF_GLSL_MESH;
    default:
        if (g->entry->model < ExecutionModelRayGenerationKHR ||
            g->entry->model > ExecutionModelCallableKHR)
            rf_refuse(g->w.m, g->entry->function, "the stage %s is not written as GLSL",
                      rf_enumerant_name(KindExecutionModel, g->entry->model));
        return RF_GLSL_RAY_TRACING;
    }
}

/* What follows from the module as a whole. */
static void need_capabilities(rf_glsl *g)
{
    rf_module *m = g->w.m;
    if (rf_has_capability(m, CapabilityShaderNonUniform) &&
        rf_glsl_can_have(g, RF_GLSL_NON_UNIFORM))
        g->dialect.non_uniform =
            rf_glsl_with(g, RF_GLSL_NON_UNIFORM, g->entry->function, "nonuniformEXT");
    if (rf_has_capability(m, CapabilityRayTraversalPrimitiveCullingKHR)) {
        rf_glsl_need(g, RF_GLSL_RAY_QUERY, g->entry->function);
        rf_put(&g->w.out, rf_glsl_with(g, RF_GLSL_RAY_CULLING, g->entry->function,
                                       "layout(primitive_culling);\n"));
    }
    if (g->survey.demotes && !g->target.vulkan && !g->survey.writes_memory) {
        g->demoted = rf_claim_global(&g->w.names, NULL, "discarded");
        rf_put_line(&g->w, "bool %s = false;", g->demoted);
    }
}

void rf_glsl_declare_stage(rf_glsl *g)
{
    rf_glsl_feature feature = stage_feature(g);
    rf_glsl_need(g, feature, g->entry->function);
    rf_declaration_mark mark = rf_begin_declaration(&g->w);
    if (feature == RF_GLSL_COMPUTE || feature == RF_GLSL_MESH)
        put_workgroup_size(g);
    for (const rf_decoration *mode = g->entry->modes; mode; mode = mode->next)
        g->has_unusual_modes |=
            (mode->kind != ExecutionModeOriginUpperLeft) & (mode->kind != ExecutionModeLocalSize);
    for (uint32_t side = NEITHER; g->has_unusual_modes && side <= ON_OUTPUT; side++)
        put_modes(g, side);
    need_capabilities(g);
    rf_end_declaration(&g->w, mark);
    rf_begin_paragraph(&g->w);
    RF_EACH(rf_ref, constant, g->w.m->spec_constants)
        if (rf_find_decoration(g->w.m, *constant, DecorationSpecId))
            rf_text_of(&g->w, *constant);
}

void rf_glsl_put_entry_attributes(rf_glsl *g)
{
    rf_ref function = g->entry->function;
    if (rf_find_in(g->entry->modes, ExecutionModeMaximallyReconvergesKHR))
        rf_put(&g->w.out,
               rf_glsl_with(g, RF_GLSL_RECONVERGENCE, function, " [[maximally_reconverges]]"));
    if (rf_find_in(g->entry->modes, ExecutionModeSubgroupUniformControlFlowKHR))
        rf_put(&g->w.out, rf_glsl_with(g, RF_GLSL_UNIFORM_CONTROL_FLOW, function,
                                       " [[subgroup_uniform_control_flow]]"));
}
