/* The signatures of functions, and what `main` does before and after the shader's own code. */
#include "source/hlsl/writer.h"

bool rf_hlsl_entry_is_main(const rf_hlsl *s)
{
    return s->stage != ExecutionModelTessellationControl && s->stage != ExecutionModelMeshEXT &&
           s->stage != ExecutionModelTaskEXT;
}

void rf_hlsl_add_parameter(rf_hlsl *s, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_put(&s->parameters, s->parameters.count ? ", " : "");
    rf_vprint(&s->parameters, format, arguments);
    va_end(arguments);
}

/* Threads. */

const char *rf_hlsl_group_size(rf_hlsl *s)
{
    rf_text text = rf_new_text(&s->w);
    rf_put_workgroup_size(&s->w, &text, s->entry, " * ");
    return RF_HLSL_STRING(s, "uint(%s)", rf_text_string(&text));
}

void rf_hlsl_put_thread_count(rf_hlsl *s)
{
    rf_put(&s->w.out, "[numthreads(");
    rf_put_workgroup_size(&s->w, &s->w.out, s->entry, ", ");
    rf_put(&s->w.out, ")]\n");
}

/* Geometry. */

static void prepare_geometry(rf_hlsl *s)
{
    static const struct {
        uint16_t mode, vertices;
        char word[12];
    } inputs[] = {{ExecutionModeInputPoints, 1, "point"},
                  {ExecutionModeInputLines, 2, "line"},
                  {ExecutionModeInputLinesAdjacency, 4, "lineadj"},
                  {ExecutionModeInputTrianglesAdjacency, 6, "triangleadj"},
                  {ExecutionModeTriangles, 3, "triangle"}};
    uint32_t i = 0;
    while (i + 1 < RF_COUNT(inputs) && !rf_hlsl_has_mode(s, inputs[i].mode))
        i++;
    const char *kind = rf_hlsl_has_mode(s, ExecutionModeOutputPoints)      ? "Point"
                       : rf_hlsl_has_mode(s, ExecutionModeOutputLineStrip) ? "Line"
                                                                           : "Triangle";
    if (s->stream_count > RF_COUNT(s->streams) || (s->stream_count > 1 && *kind != 'P'))
        rf_refuse(s->m, s->entry->function, "Direct3D has several streams only of points, up to 4");
    s->input_points = inputs[i].vertices;
    rf_hlsl_add_parameter(s, "%s %s %s[%u]", inputs[i].word, s->sides[RF_HLSL_VERTICES].type.at,
                          s->sides[RF_HLSL_VERTICES].object.at, s->input_points);
    for (i = 0; i < RF_MAX(s->stream_count, 1); i++) {
        s->streams[i] = rf_hlsl_claim(s, "stream");
        rf_hlsl_add_parameter(s, "inout %sStream<%s> %s", kind, s->sides[RF_HLSL_OUTPUT].type.at,
                              s->streams[i]);
    }
}

/* Preparing. */

static bool reads_bases(rf_hlsl *s)
{
    if (!rf_has_capability(s->m, CapabilityDrawParameters))
        return false;
    RF_EACH(const rf_ref, variable, s->varyings) {
        int64_t built_in = rf_decoration_value(s->m, *variable, DecorationBuiltIn);
        if ((built_in == BuiltInBaseVertex || built_in == BuiltInBaseInstance) &&
            rf_is_used(&s->survey, *variable, RF_USE_ANY))
            return true;
    }
    return false;
}

static void name_side(rf_hlsl *s, rf_hlsl_side side, const char *name, bool is_array)
{
    rf_hlsl_signature *signature = &s->sides[side];
    if (is_array && !s->index)
        s->index = rf_hlsl_claim(s, "index");
    signature->object = signature->element = rf_hlsl_claim_word(s, name);
    signature->subscript = is_array ? s->index : s->invocation;
    if (is_array)
        signature->element = RF_JOIN(s->w.arena, signature->object, "[", s->index, "]");
}

static void name_sides(rf_hlsl *s)
{
    uint32_t stage = s->stage;
    if (stage == ExecutionModelTessellationControl)
        s->invocation = rf_hlsl_claim(s, "invocation");
    if (stage >= ExecutionModelTessellationControl && stage <= ExecutionModelGeometry)
        name_side(s, RF_HLSL_VERTICES, "points", true);
    else if (!rf_hlsl_ray_stage(stage))
        name_side(s, RF_HLSL_INPUT, "input", false);
    if (stage <= ExecutionModelFragment)
        name_side(s, RF_HLSL_OUTPUT, "output", false);
    if (stage == ExecutionModelTessellationControl || stage == ExecutionModelTessellationEvaluation)
        name_side(s, RF_HLSL_PATCH, "patch", false);
    if (stage == ExecutionModelMeshEXT) {
        name_side(s, RF_HLSL_OUTPUT, "out_vertices", true);
        name_side(s, RF_HLSL_PATCH, "out_primitives", true);
    }
}

static void check_stage(rf_hlsl *s)
{
    rf_ref function = s->entry->function;
    if (s->stage == ExecutionModelMeshEXT || s->stage == ExecutionModelTaskEXT)
        rf_hlsl_require(s, function, 65, "mesh shading");
    else if (rf_hlsl_ray_stage(s->stage))
        rf_hlsl_require(s, function, 63, "ray tracing");
    else if (s->stage > ExecutionModelGLCompute)
        rf_refuse(s->m, function, "HLSL has no %s stage",
                  rf_enumerant_name(KindExecutionModel, s->stage));
    for (const rf_decoration *mode = s->entry->modes; mode; mode = mode->next)
        if (mode->kind == ExecutionModeRoundingModeRTZ ||
            mode->kind == ExecutionModePostDepthCoverage ||
            (mode->kind == ExecutionModeDenormPreserve && mode->operands[0] == 32))
            rf_report(s->m->context, RF_WARNING, rf_offset_of(s->m, function),
                      "HLSL cannot ask for %s", rf_enumerant_name(KindExecutionMode, mode->kind));
}

/* Copies that are needed in several places become a function, so that the text grows linearly. */
static const char *output_statements(rf_hlsl *s, bool repeated)
{
    rf_hlsl_lines copies = s->sides[RF_HLSL_OUTPUT].copies;
    if (!copies.count)
        return "";
    rf_text text = rf_new_text(&s->w);
    if (repeated) {
        const char *name = rf_hlsl_claim(s, "write_outputs");
        rf_put_line(&s->w, "void %s() {", name);
        s->w.indent++;
        rf_hlsl_put_lines(s, copies);
        s->w.indent--;
        rf_put(&s->w.out, "}\n");
        rf_print(&text, "%s();\n", name);
    }
    for (uint32_t i = 0; !repeated && i < copies.count; i++)
        rf_print(&text, "%s;\n", copies.at[i]);
    return rf_text_string(&text);
}

static void share_interface(rf_hlsl *s)
{
    const rf_hlsl_signature *input = &s->sides[RF_HLSL_INPUT], *output = &s->sides[RF_HLSL_OUTPUT];
    rf_declaration_mark mark = rf_begin_declaration(&s->w);
    if (input->type.at)
        rf_put_line(&s->w, "static %s %s;", input->type.at, input->object.at);
    if (output->type.at && rf_hlsl_entry_is_main(s))
        rf_put_line(&s->w, "static %s %s;", output->type.at, output->object.at);
    rf_end_declaration(&s->w, mark);
}

static void prepare_leaving(rf_hlsl *s)
{
    const rf_hlsl_signature *output = &s->sides[RF_HLSL_OUTPUT];
    bool is_main = rf_hlsl_entry_is_main(s), emits = s->stage == ExecutionModelGeometry;
    bool repeated = emits || rf_body_of(s->m, s->entry->function).features &
                                 (RF_HAS_EARLY_RETURN | RF_HAS_KILL);
    s->shares_interface |= !is_main || (repeated && output->copies.count);
    if (s->shares_interface)
        share_interface(s);
    if (is_main && output->type.at)
        s->leave =
            emits
                ? output_statements(s, true)
                : RF_JOIN(s->w.arena, output_statements(s, repeated), "return ", output->object).at;
}

static void add_input_parameters(rf_hlsl *s)
{
    const rf_hlsl_signature *input = &s->sides[RF_HLSL_INPUT];
    if (input->type.at) {
        s->input_parameter =
            s->shares_interface ? rf_hlsl_claim_word(s, "stage_input") : input->object;
        if (s->parameters.count)
            rf_put(&s->parameters, ", ");
        RF_PUT(&s->parameters, input->type, " ", s->input_parameter);
        return;
    }
    RF_EACH(const rf_hlsl_field, field, input->built_ins)
        rf_hlsl_add_parameter(s, "%s %s : %s", rf_text_of(&s->w, field->type), field->name.at,
                              field->semantic);
}

void rf_hlsl_prepare_stage(rf_hlsl *s)
{
    check_stage(s);
    s->has_bases =
        s->stage == ExecutionModelVertex && (s->options->add_base_indices || reads_bases(s));
    name_sides(s);
    if (s->sides[RF_HLSL_PATCH].object.at && s->stage != ExecutionModelMeshEXT)
        rf_hlsl_add_tessellation_factors(s);
    rf_hlsl_link_interface(s);
    if (s->stage == ExecutionModelMeshEXT || s->stage == ExecutionModelTaskEXT)
        rf_hlsl_prepare_mesh(s);
    if (s->reads_attachments)
        rf_hlsl_input(s, BuiltInFragCoord);
    if (s->group_start.count)
        rf_hlsl_input(s, BuiltInLocalInvocationIndex);
    rf_hlsl_declare_signatures(s);
    prepare_leaving(s);
    if (s->stage == ExecutionModelGeometry)
        prepare_geometry(s);
    else if (s->domain)
        rf_hlsl_add_patch_parameters(s);
    else if (rf_hlsl_ray_stage(s->stage))
        rf_hlsl_add_ray_parameters(s);
    add_input_parameters(s);
    rf_set_word(&s->w, s->entry->function,
                rf_hlsl_entry_is_main(s) ? RF_WORD("main")
                                         : rf_hlsl_claim_word(s, "run_invocation"));
}

/* `main`. */

void rf_hlsl_put_main_header(rf_hlsl *s, const char *name, const char *result, const char *extra)
{
    RF_PUT(&s->w.out, result ? result : "void", " ", name, "(", rf_text_string(&s->parameters));
    if (extra)
        rf_print(&s->w.out, "%s%s", s->parameters.count ? ", " : "", extra);
    rf_put_char(&s->w.out, ')');
}

void rf_hlsl_put_copy_loop(rf_hlsl *s, rf_hlsl_lines lines, const char *first, const char *end,
                           const char *step)
{
    if (!lines.count)
        return;
    rf_put_line(&s->w, "for (uint %s = %s; %s < %s; %s%s) {", s->index, first, s->index, end,
                s->index, step);
    s->w.indent++;
    rf_hlsl_put_lines(s, lines);
    s->w.indent--;
    rf_put_line(&s->w, "}");
}

void rf_hlsl_put_main_start(rf_hlsl *s)
{
    rf_writer *w = &s->w;
    const rf_hlsl_signature *input = &s->sides[RF_HLSL_INPUT];
    if (input->type.at && s->shares_interface)
        rf_put_line(w, "%s = %s;", input->object.at, s->input_parameter.at);
    rf_hlsl_put_lines(s, s->prologue);
    rf_hlsl_put_lines(s, input->copies);
    if (s->input_points)
        rf_hlsl_put_copy_loop(s, s->sides[RF_HLSL_VERTICES].copies, "0",
                              RF_HLSL_STRING(s, "%u", s->input_points), "++");
    if (s->stage == ExecutionModelTessellationEvaluation)
        rf_hlsl_put_lines(s, s->sides[RF_HLSL_PATCH].copies);
    if (!s->group_start.count)
        return;
    rf_put_line(w, "if (%s == 0u) {", rf_hlsl_input(s, BuiltInLocalInvocationIndex));
    w->indent++;
    rf_hlsl_put_lines(s, s->group_start);
    w->indent--;
    rf_put_line(w, "}");
    rf_put_line(w, "GroupMemoryBarrierWithGroupSync();");
}

void rf_hlsl_put_prologue(rf_writer *w, rf_ref function)
{
    rf_hlsl *s = rf_hlsl_of(w);
    const rf_hlsl_signature *output = &s->sides[RF_HLSL_OUTPUT];
    if (function != s->entry->function || !rf_hlsl_entry_is_main(s))
        return;
    if (output->type.at && !s->shares_interface)
        RF_PUT(&w->out, "    ", output->type, " ", output->object, " = (", output->type, ")0;\n");
    rf_hlsl_put_main_start(s);
}

static void put_main_signature(rf_hlsl *s)
{
    rf_writer *w = &s->w;
    const char *result = s->sides[RF_HLSL_OUTPUT].type.at;
    if (s->stage == ExecutionModelGLCompute) {
        rf_hlsl_put_thread_count(s);
    } else if (s->stage == ExecutionModelGeometry) {
        rf_put_line(w, "[maxvertexcount(%u)]",
                    RF_MAX(rf_hlsl_mode(s, ExecutionModeOutputVertices, 1), 1));
        if (rf_hlsl_mode(s, ExecutionModeInvocations, 1) > 1)
            rf_put_line(w, "[instance(%u)]", rf_hlsl_mode(s, ExecutionModeInvocations, 1));
        result = NULL;
    } else if (s->domain) {
        rf_hlsl_put_domain_header(s);
    } else if (rf_hlsl_ray_stage(s->stage)) {
        rf_put_line(w, "[shader(\"%s\")]", rf_hlsl_ray_stage(s->stage));
    } else if (rf_hlsl_has_mode(s, ExecutionModeEarlyFragmentTests)) {
        rf_put_line(w, "[earlydepthstencil]");
    }
    rf_hlsl_put_main_header(s, "main", result, NULL);
}

/* Other functions. */

static const char *return_type(rf_hlsl *s, rf_ref type)
{
    if (!rf_is_array(s->m, type))
        return rf_text_of(&s->w, type);
    if (!rf_hlsl_fact_of(s, type)->twin) {
        const char *name = rf_hlsl_claim(s, "Array");
        rf_declaration_mark mark = rf_begin_declaration(&s->w);
        rf_put(&s->w.out, "typedef ");
        rf_put_declarator(&s->w, type, rf_word_from(s->w.arena, name));
        rf_put(&s->w.out, ";\n");
        rf_end_declaration(&s->w, mark);
        rf_hlsl_fact_of(s, type)->twin = name;
    }
    return rf_hlsl_fact_of(s, type)->twin;
}

static void put_hlsl_parameter(rf_hlsl *s, rf_ref parameter)
{
    rf_writer *w = &s->w;
    rf_declaration declared = rf_name_parameter(w, parameter);
    bool is_pointer = rf_op(s->m, declared.type) == OpTypePointer;
    rf_ref type = is_pointer ? rf_pointee(s->m, declared.type) : declared.type;
    if (rf_op(s->m, type) == OpTypeSampler) {
        rf_print(&w->out, "%s %s", rf_hlsl_sampler_type(s, parameter).at, declared.name.at);
        return;
    }
    rf_put(&w->out, is_pointer && !rf_is_handle(s->m, type) ? "inout " : "");
    rf_put_declarator(w, type, declared.name);
    if (rf_op(s->m, type) != OpTypeSampledImage)
        return;
    const char *twin = rf_claim_local_sampler(w, declared.name);
    rf_hlsl_fact_of(s, parameter)->twin = twin;
    rf_print(&w->out, ", %s %s", rf_hlsl_sampler_type(s, parameter).at, twin);
}

void rf_hlsl_put_signature(rf_writer *w, rf_ref function)
{
    rf_hlsl *s = rf_hlsl_of(w);
    rf_body body = rf_body_of(s->m, function);
    bool is_entry = function == s->entry->function;
    if (is_entry && rf_hlsl_entry_is_main(s)) {
        put_main_signature(s);
        return;
    }
    const char *result = return_type(s, rf_type_of(s->m, function));
    RF_PUT(&w->out, result, " ", rf_word_of(w, function), "(");
    for (uint32_t i = 0; i < body.parameter_count; i++) {
        rf_put(&w->out, i ? ", " : "");
        put_hlsl_parameter(s, body.first + (rf_ref)i);
    }
    rf_put(&w->out, is_entry && s->mesh_payload ? s->mesh_payload : "");
    rf_put_char(&w->out, ')');
}

/* Instructions. */

static const char *stream_of(const rf_hlsl *s, const rf_inst *inst)
{
    return s
        ->streams[inst->count ? (uint32_t)rf_bits(s->m, inst->few[0]) % RF_COUNT(s->streams) : 0];
}

/* A discarded pixel runs on as a helper, so it must not stay in a loop that only this would end. */
static const char *kill_spelling(rf_hlsl *s)
{
    rf_ref function = s->w.function, type = rf_type_of(s->m, function);
    if (!(rf_body_of(s->m, function).features & (RF_HAS_LOOPS | RF_HAS_SWITCHES)))
        return function == s->entry->function && s->leave &&
                       !(rf_body_of(s->m, function).features & RF_HAS_BRANCHES)
                   ? RF_HLSL_STRING(s, "discard;\n%s", s->leave)
                   : "discard";
    if (type != RF_VOID)
        return RF_HLSL_STRING(s, "discard;\nreturn %s", rf_text_of(&s->w, rf_null(s->m, type)));
    return RF_HLSL_STRING(s, "discard;\n%s",
                          function == s->entry->function && s->leave ? s->leave : "return");
}

const char *rf_hlsl_spell_stage(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    bool returns_output = s->w.function == s->entry->function && s->stage != ExecutionModelGeometry;
    switch (inst->op) {
        RF_SPELL(OpReturn, returns_output ? s->leave : NULL);
        RF_SPELL(OpUnreachable, returns_output && ref + 1 == rf_body_of(s->m, s->w.function).end
                                    ? s->leave
                                    : NULL);
        RF_SPELL(OpDemoteToHelperInvocation, "discard");
        RF_SPELL(OpSetMeshOutputsEXT, RF_HLSL_STRING(s, "%s = uint2($U0, $U1)", s->counts));
        RF_SPELL(OpEmitMeshTasksEXT,
                 RF_HLSL_STRING(s, "%s = uint3($U0, $U1, $U2);\nreturn", s->counts));
        RF_SPELL(OpGlslInterpolateAtCentroid, "EvaluateAttributeCentroid($p0)");
        RF_SPELL(OpGlslInterpolateAtSample, "EvaluateAttributeAtSample($p0, $U1)");
        RF_SPELL(OpGlslInterpolateAtOffset,
                 "EvaluateAttributeSnapped($p0, int2(floor($1 * 16.0f)))");
    case OpKill:
    case OpTerminateInvocation:
        return kill_spelling(s);
    case OpIsHelperInvocationEXT:
        rf_hlsl_require(s, ref, 66, "IsHelperLane");
        return "IsHelperLane()";
    case OpEmitVertex:
    case OpEmitStreamVertex:
        return RF_HLSL_STRING(s, "%s%s.Append(%s)", s->leave, stream_of(s, inst),
                              s->sides[RF_HLSL_OUTPUT].object.at);
    case OpEndPrimitive:
    case OpEndStreamPrimitive:
        return RF_HLSL_STRING(s, "%s.RestartStrip()", stream_of(s, inst));
    default:
        return NULL;
    }
}
