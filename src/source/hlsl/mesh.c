/* Mesh and amplification shaders.
 *
 * Direct3D wants SetMeshOutputCounts and DispatchMesh exactly once each, where every thread comes
 * by, and a mesh's outputs cannot be read back. So the shader's own code works on groupshared
 * memory, and `main` hands the results over when that has returned. */
#include "source/hlsl/writer.h"

void rf_hlsl_prepare_mesh(rf_hlsl *s)
{
    rf_writer *w = &s->w;
    s->counts = rf_hlsl_claim(s, "counts");
    rf_declaration_mark mark = rf_begin_declaration(w);
    if (s->stage == ExecutionModelTaskEXT) {
        rf_put_line(w, "groupshared %s;", rf_hlsl_payload(s, s->payload));
        rf_put_line(w, "static uint3 %s;", s->counts);
    } else {
        s->mesh_payload = s->payload ? rf_hlsl_payload(s, s->payload) : NULL;
        rf_put_line(w, "groupshared uint2 %s;", s->counts);
        RF_HLSL_LINE(s, s->group_start, "%s = uint2(0u, 0u)", s->counts);
    }
    rf_end_declaration(w, mark);
}

/* Prints the attribute for the topology, and adds the outputs. Returns the name of the indices. */
static const char *add_mesh_parameters(rf_hlsl *s)
{
    const rf_hlsl_signature *vertices = &s->sides[RF_HLSL_OUTPUT],
                            *primitives = &s->sides[RF_HLSL_PATCH];
    const char *indices = rf_hlsl_claim(s, "out_indices");
    bool lines = rf_hlsl_has_mode(s, ExecutionModeOutputLinesEXT);
    uint32_t count = rf_hlsl_mode(s, ExecutionModeOutputPrimitivesEXT, 1);
    if (rf_hlsl_has_mode(s, ExecutionModeOutputPoints))
        rf_refuse(s->m, s->entry->function, "a mesh in Direct3D cannot be made of points");
    rf_put_line(&s->w, "[outputtopology(\"%s\")]", lines ? "line" : "triangle");
    if (s->mesh_payload)
        rf_hlsl_add_parameter(s, "in payload %s", s->mesh_payload);
    rf_hlsl_add_parameter(s, "out vertices %s %s[%u]", vertices->type.at, vertices->object.at,
                          rf_hlsl_mode(s, ExecutionModeOutputVertices, 1));
    rf_hlsl_add_parameter(s, "out indices uint%u %s[%u]", lines ? 2 : 3, indices, count);
    if (primitives->type.at)
        rf_hlsl_add_parameter(s, "out primitives %s %s[%u]", primitives->type.at,
                              primitives->object.at, count);
    return indices;
}

static void put_mesh_results(rf_hlsl *s, const char *indices)
{
    rf_hlsl_signature *primitives = &s->sides[RF_HLSL_PATCH];
    const char *first = rf_hlsl_input(s, BuiltInLocalInvocationIndex);
    const char *step = RF_HLSL_STRING(s, " += %s", rf_hlsl_group_size(s));
    if (s->indices)
        RF_HLSL_LINE(s, primitives->copies, "%s[%s] = %s[%s]", indices, s->index,
                     rf_text_of(&s->w, s->indices), s->index);
    rf_put_line(&s->w, "GroupMemoryBarrierWithGroupSync();");
    rf_put_line(&s->w, "SetMeshOutputCounts(%s.x, %s.y);", s->counts, s->counts);
    rf_hlsl_put_copy_loop(s, s->sides[RF_HLSL_OUTPUT].copies, first,
                          RF_HLSL_STRING(s, "%s.x", s->counts), step);
    rf_hlsl_put_copy_loop(s, primitives->copies, first, RF_HLSL_STRING(s, "%s.y", s->counts), step);
}

void rf_hlsl_put_mesh_main(rf_hlsl *s)
{
    rf_writer *w = &s->w;
    const char *payload = rf_hlsl_fact_of(s, s->payload)->twin;
    rf_put_char(&w->out, '\n');
    const char *indices = s->stage == ExecutionModelMeshEXT ? add_mesh_parameters(s) : NULL;
    rf_hlsl_put_thread_count(s);
    rf_hlsl_put_main_header(s, "main", NULL, NULL);
    rf_put(&w->out, " {\n");
    w->indent++;
    rf_hlsl_put_main_start(s);
    rf_put_line(w, "%s(%s);", rf_text_of(w, s->entry->function), s->mesh_payload ? payload : "");
    if (indices)
        put_mesh_results(s, indices);
    else
        rf_put_line(w, "DispatchMesh(%s.x, %s.y, %s.z, %s);", s->counts, s->counts, s->counts,
                    payload);
    w->indent--;
    rf_put(&w->out, "}\n");
}
