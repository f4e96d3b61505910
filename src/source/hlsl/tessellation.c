/* Hull and domain shaders.
 *
 * In SPIR-V the invocations of a control shader share their outputs. Direct3D has one function for
 * a control point and another for the patch, which share nothing. Both call the shader's own code:
 * the first for its own point, the second for every point in turn. Where invocations wait for one
 * another, both run them all. The compiler behind drops what each does not need. */
#include "ir/inline.h"
#include "lower/serial_invocations.h"
#include "source/hlsl/writer.h"

static uint32_t output_points(const rf_hlsl *s)
{
    return rf_hlsl_mode(s, ExecutionModeOutputVertices, s->input_points);
}

/* The elements of the levels that a control shader writes say what it is meant for. */
static uint32_t domain_by_levels(const rf_hlsl *s)
{
    const rf_module *m = s->m;
    uint32_t domain = ExecutionModeIsolines;
    RF_EACH(const rf_ref, function, m->functions) {
        for (rf_ref at = rf_body_of(m, *function).first; at < rf_body_of(m, *function).end; at++) {
            const rf_inst *inst = rf_at(m, at);
            bool indexes = rf_is_chain(inst->op) && inst->count == 2;
            if (!indexes && inst->op != OpStore)
                continue;
            int64_t built_in = rf_decoration_value(m, rf_args(inst)[0], DecorationBuiltIn);
            if (built_in != BuiltInTessLevelOuter && built_in != BuiltInTessLevelInner)
                continue;
            uint64_t last = built_in == BuiltInTessLevelOuter ? 3 : 1;
            if (!indexes || !rf_is_scalar_constant(m, inst->few[1]))
                return output_points(s) == 3 ? ExecutionModeTriangles : ExecutionModeQuads;
            if (rf_bits(m, inst->few[1]) >= last)
                return ExecutionModeQuads;
            if (rf_bits(m, inst->few[1]) + 1 == last)
                domain = ExecutionModeTriangles;
        }
    }
    return domain;
}

/* The option, or else whichever of these modes the shader has, or else zero. */
static uint32_t chosen_mode(const rf_hlsl *s, uint32_t option, const uint32_t modes[3])
{
    for (uint32_t i = 0; !option && i < 3; i++)
        if (rf_hlsl_has_mode(s, modes[i]))
            return modes[i];
    return option ? modes[option - 1] : 0;
}

static bool inlines_all(const rf_module *m, rf_ref callee, void *user)
{
    (void)m, (void)callee, (void)user;
    return true;
}

/* False if no invocation waits for another. */
static bool check_control_code(const rf_hlsl *s)
{
    const rf_module *m = s->m;
    bool waits = false;
    RF_EACH(const rf_ref, function, m->functions) {
        for (rf_ref at = rf_body_of(m, *function).first; at < rf_body_of(m, *function).end; at++) {
            uint32_t op = rf_op(m, at);
            uint32_t storage = op == OpStore ? rf_storage_of(s->m, rf_arg(m, at, 0)) : 0;
            waits |= op == OpControlBarrier;
            if (op == OpImageWrite || (op > OpAtomicLoad && op <= OpAtomicXor) ||
                storage == StorageClassUniform || storage == StorageClassStorageBuffer)
                rf_refuse(m, at,
                          "a hull shader's code runs more than once, so it cannot write memory");
        }
    }
    return waits;
}

void rf_hlsl_prepare_tessellation(rf_hlsl *s)
{
    static const uint32_t domains[] = {ExecutionModeTriangles, ExecutionModeQuads,
                                       ExecutionModeIsolines};
    bool is_hull = s->stage == ExecutionModelTessellationControl;
    s->domain = chosen_mode(s, s->options->domain, domains);
    if (!s->domain) {
        s->domain = is_hull ? domain_by_levels(s) : ExecutionModeTriangles;
        rf_report(s->m->context, RF_WARNING, RF_NO_OFFSET,
                  "neither the shader nor an option names the domain; taking %s",
                  rf_enumerant_name(KindExecutionMode, s->domain));
    }
    uint32_t corners = s->domain == ExecutionModeQuads       ? 4
                       : s->domain == ExecutionModeTriangles ? 3
                                                             : 2;
    s->input_points = s->options->patch_vertices
                          ? s->options->patch_vertices
                          : rf_hlsl_mode(s, ExecutionModeOutputVertices, corners);
    if (!output_points(s) || output_points(s) > 32)
        rf_refuse(s->m, s->entry->function, "a patch has 1 to 32 control points in Direct3D");
    s->is_serial = is_hull && check_control_code(s);
    if (s->is_serial) {
        rf_inline_calls(s->m, inlines_all, NULL, s->folds);
        rf_serialize_invocations(s->m, s->entry->function, output_points(s), s->folds);
    }
}

/* Factors. */

static uint32_t factor_count(const rf_hlsl *s, bool inner)
{
    uint32_t inside = s->domain == ExecutionModeQuads ? 2 : s->domain == ExecutionModeTriangles;
    return inner ? inside : inside + 2;
}

static const char *factor_field(rf_hlsl *s, bool inner)
{
    uint32_t count = factor_count(s, inner);
    rf_ref type = count > 1 ? rf_array_type(s->m, RF_F32, count, 0) : RF_F32;
    rf_hlsl_field field = {inner ? "inside" : "edges",
                           inner ? "SV_InsideTessFactor" : "SV_TessFactor", type,
                           .comes_first = true};
    return rf_hlsl_system_value(s, RF_HLSL_PATCH, field).at;
}

void rf_hlsl_add_tessellation_factors(rf_hlsl *s)
{
    factor_field(s, false);
    if (factor_count(s, true))
        factor_field(s, true);
}

void rf_hlsl_link_tessellation_level(rf_hlsl *s, const rf_hlsl_link *link, bool inner)
{
    uint32_t count = RF_MIN(factor_count(s, inner), rf_part_count(s->m, link->leaf.type));
    rf_hlsl_leaf_text(s, link);
    for (uint32_t i = 0; i < count; i++) {
        const char *index = RF_HLSL_STRING(s, "[%u]", i);
        rf_hlsl_copy(s, link, index,
                     RF_HLSL_STRING(s, "%s%s", factor_field(s, inner),
                                    factor_count(s, inner) > 1 ? index : ""));
    }
}

/* Functions. */

void rf_hlsl_add_patch_parameters(rf_hlsl *s)
{
    const rf_hlsl_signature *points = &s->sides[RF_HLSL_VERTICES],
                            *patch = &s->sides[RF_HLSL_PATCH];
    bool is_hull = s->stage == ExecutionModelTessellationControl;
    if (is_hull) {
        rf_declaration_mark mark = rf_begin_declaration(&s->w);
        rf_put_line(&s->w, "static int %s;", s->invocation);
        rf_end_declaration(&s->w, mark);
    } else {
        rf_hlsl_add_parameter(s, "%s %s", patch->type.at, patch->object.at);
    }
    rf_hlsl_add_parameter(s, "%sPatch<%s, %u> %s", is_hull ? "Input" : "const Output",
                          points->type.at, s->input_points, points->object.at);
}

void rf_hlsl_put_domain_header(rf_hlsl *s)
{
    rf_put_line(&s->w, "[domain(\"%s\")]",
                s->domain == ExecutionModeQuads       ? "quad"
                : s->domain == ExecutionModeTriangles ? "tri"
                                                      : "isoline");
}

static void put_hull_attributes(rf_hlsl *s, const char *patch_function)
{
    static const uint32_t spacings[] = {ExecutionModeSpacingEqual,
                                        ExecutionModeSpacingFractionalEven,
                                        ExecutionModeSpacingFractionalOdd};
    static const uint32_t orders[] = {ExecutionModeVertexOrderCw, ExecutionModeVertexOrderCcw,
                                      ExecutionModePointMode};
    uint32_t spacing = chosen_mode(s, s->options->spacing, spacings);
    uint32_t order = chosen_mode(s, s->options->topology, orders);
    if (!s->options->topology && rf_hlsl_has_mode(s, ExecutionModePointMode))
        order = ExecutionModePointMode;
    if (!spacing || (!order && s->domain != ExecutionModeIsolines))
        rf_report(s->m->context, RF_WARNING, RF_NO_OFFSET,
                  "neither the shader nor an option names the spacing and the winding; where one "
                  "is missing, taking equal spacing and counterclockwise");
    rf_hlsl_put_domain_header(s);
    rf_put_line(&s->w, "[partitioning(\"%s\")]",
                spacing == ExecutionModeSpacingFractionalEven  ? "fractional_even"
                : spacing == ExecutionModeSpacingFractionalOdd ? "fractional_odd"
                                                               : "integer");
    rf_put_line(&s->w, "[outputtopology(\"%s\")]",
                order == ExecutionModePointMode       ? "point"
                : s->domain == ExecutionModeIsolines  ? "line"
                : order == ExecutionModeVertexOrderCw ? "triangle_cw"
                                                      : "triangle_ccw");
    rf_put_line(&s->w, "[outputcontrolpoints(%u)]", output_points(s));
    rf_put_line(&s->w, "[patchconstantfunc(\"%s\")]", patch_function);
}

/* `point` is the parameter that says which control point is wanted, or null for the patch. */
static void put_hull_function(rf_hlsl *s, const char *name, rf_hlsl_side side, const char *point)
{
    rf_writer *w = &s->w;
    const rf_hlsl_signature *result = &s->sides[side];
    bool loops = !point && !s->is_serial;
    rf_hlsl_put_main_header(s, name, result->type.at,
                            point ? RF_HLSL_STRING(s, "uint %s : SV_OutputControlPointID", point)
                                  : NULL);
    rf_put(&w->out, " {\n");
    w->indent++;
    rf_hlsl_put_main_start(s);
    if (point)
        rf_put_line(w, "%s = int(%s);", s->invocation, point);
    if (loops)
        rf_put_line(w, "for (%s = 0; %s < %u; %s++) {", s->invocation, s->invocation,
                    output_points(s), s->invocation);
    w->indent += loops;
    rf_hlsl_put_lines(s, s->resets);
    rf_put_line(w, "%s();", rf_text_of(w, s->entry->function));
    w->indent -= loops;
    if (loops)
        rf_put_line(w, "}");
    rf_put_line(w, "%s %s = (%s)0;", result->type.at, result->object.at, result->type.at);
    rf_hlsl_put_lines(s, result->copies);
    rf_put_line(w, "return %s;", result->object.at);
    w->indent--;
    rf_put(&w->out, "}\n");
}

void rf_hlsl_put_hull_main(rf_hlsl *s)
{
    const char *patch_function = rf_hlsl_claim(s, "patch_constants");
    rf_put_char(&s->w.out, '\n');
    put_hull_function(s, patch_function, RF_HLSL_PATCH, NULL);
    rf_put_char(&s->w.out, '\n');
    put_hull_attributes(s, patch_function);
    put_hull_function(s, "main", RF_HLSL_OUTPUT, rf_hlsl_claim(s, "point_id"));
}
