/* Mesh and object functions. SPIR-V writes a mesh piece by piece and may read it back, while Metal
 * takes whole vertices. So the outputs live in threadgroup memory, and are handed over at the end.
 */
#include "lower/stage_io.h"
#include "source/msl/writer.h"

typedef struct mesh_parts {
    rf_msl_outputs vertex, primitive;
    rf_text vertex_copies, primitive_copies;
    const char *mesh, *vertex_type, *primitive_type, *indices;
    uint32_t corners;
} mesh_parts;

/* A block of built-ins lists them all, but Metal must get only those that the shader sets. */
static void find_written_members(rf_msl *s)
{
    const rf_module *m = s->m;
    RF_EACH(const rf_ref, function, s->survey.functions)
        for (rf_ref at = rf_body_of(m, *function).first; at < rf_body_of(m, *function).end; at++) {
            const rf_inst *inst = rf_at(m, at);
            if (!rf_is_chain(inst->op) && inst->op != OpStore)
                continue;
            rf_ref type = rf_pointee(m, rf_type_of(m, rf_args(inst)[0]));
            uint32_t step = 1;
            for (; rf_is_array(m, type); step++)
                type = rf_arg(m, type, 0);
            for (uint32_t i = 0; rf_op(m, type) == OpTypeStruct && i < rf_at(m, type)->count; i++)
                if (inst->op == OpStore ||
                    (step < inst->count && rf_bits(m, rf_args(inst)[step]) == i))
                    s->survey.uses[rf_member(m, type, i)] |= RF_USE_STORE;
        }
}

/* The leaf's place in the present element, or null for a built-in that is never written. */
static const char *leaf_place(rf_msl *s, const rf_msl_global *g, const rf_leaf *leaf)
{
    rf_module *m = s->m;
    rf_ref type = rf_arg(m, rf_held_by(m, g->variable), 0);
    rf_text text = rf_new_text(&s->w);
    rf_print(&text, "%s[_i]", g->name);
    for (uint32_t i = 0; i < leaf->depth; type = rf_part_type(m, type, leaf->path[i++])) {
        if (rf_op(m, type) != OpTypeStruct) {
            rf_print(&text, "[%u]", leaf->path[i]);
            continue;
        }
        rf_ref member = rf_member(m, type, leaf->path[i]);
        if (rf_find_decoration(m, member, DecorationBuiltIn) &&
            !(s->survey.uses[member] & RF_USE_STORE))
            return NULL;
        rf_print(&text, ".%s", rf_member_name(&s->w, type, leaf->path[i]));
    }
    return rf_text_string(&text);
}

static void add_mesh_output(rf_msl *s, mesh_parts *parts, const rf_msl_global *g)
{
    int64_t built_in = rf_decoration_value(s->m, g->variable, DecorationBuiltIn);
    if (built_in >= BuiltInPrimitivePointIndicesEXT &&
        built_in <= BuiltInPrimitiveTriangleIndicesEXT) {
        parts->indices = g->name;
        return;
    }
    rf_leaves leaves = rf_interface_leaves(s->m, g->variable, true);
    RF_EACH(const rf_leaf, leaf, leaves) {
        const char *place = leaf_place(s, g, leaf);
        bool of_primitive = rf_find_in(leaf->decorations, DecorationPerPrimitiveEXT);
        rf_decorated is;
        rf_read_decorations(&is, leaf->decorations);
        if (place)
            rf_msl_add_output(s, of_primitive ? &parts->primitive : &parts->vertex, g->variable,
                              leaf->type, leaf->name, &is, place);
    }
}

static uint32_t mode_value(const rf_msl *s, uint32_t mode, uint32_t most, const char *what)
{
    const rf_decoration *found = rf_find_in(s->entry->modes, mode);
    uint32_t value = found && found->count ? found->operands[0] : 0;
    if (value > most)
        rf_refuse(s->m, s->entry->function, "a mesh in Metal has at most %u %s", most, what);
    return value;
}

/* The threads take turns at the vertices, or at the primitives. */
static void put_handover(rf_msl *s, char count, rf_text *statements)
{
    rf_print(&s->epilogue, "for (uint _i = %s; _i < %s.%c; _i += %s) {\n",
             rf_msl_built_in(s, BuiltInLocalInvocationIndex),
             s->globals.at[RF_MSL_MESH_COUNTS].name, count, rf_msl_thread_count(s));
    for (const char *line = rf_text_string(statements); *line; line += strcspn(line, "\n") + 1)
        rf_print(&s->epilogue, "    %.*s\n", (int)strcspn(line, "\n"), line);
    rf_put(&s->epilogue, "}\n");
}

static void declare_counts(rf_msl *s, const char *mesh)
{
    const char *counts = rf_msl_name_global(s, RF_MSL_MESH_COUNTS, "counts");
    const char *thread = rf_msl_built_in(s, BuiltInLocalInvocationIndex);
    const char *barrier = "threadgroup_barrier(mem_flags::mem_threadgroup);\n";
    rf_msl_pass_as(s, RF_MSL_MESH_COUNTS, "threadgroup uint2&");
    rf_print(&s->prologue, "threadgroup uint2 %s;\nif (%s == 0)\n    %s = uint2(0);\n%s", counts,
             thread, counts, barrier);
    rf_print(&s->epilogue, "%sif (%s == 0)\n    %s.set_primitive_count(%s.y);\n", barrier, thread,
             mesh, counts);
}

static void put_handovers(rf_msl *s, mesh_parts *parts)
{
    static const char components[][3] = {".x", ".y", ".z"};
    rf_text lines = rf_new_text(&s->w);
    rf_print(&lines, "%s _vertex = {};\n%s%s.set_vertex(_i, _vertex);\n", parts->vertex_type,
             rf_text_string(&parts->vertex_copies), parts->mesh);
    put_handover(s, 'x', &lines);
    lines.count = 0;
    if (parts->primitive.members.count)
        rf_print(&lines, "%s _primitive = {};\n%s%s.set_primitive(_i, _primitive);\n",
                 parts->primitive_type, rf_text_string(&parts->primitive_copies), parts->mesh);
    for (uint32_t i = 0; parts->indices && i < parts->corners; i++)
        rf_print(&lines, "%s.set_index(%u * _i + %u, %s[_i]%s);\n", parts->mesh, parts->corners, i,
                 parts->indices, parts->corners > 1 ? components[i] : "");
    put_handover(s, 'y', &lines);
}

static void declare_mesh_function(rf_msl *s)
{
    static const char topologies[][9] = {"point", "line", "triangle"};
    rf_text empty = {.arena = s->w.arena};
    mesh_parts parts = {{"_vertex", empty, &parts.vertex_copies},
                        {"_primitive", empty, &parts.primitive_copies},
                        empty,
                        empty,
                        rf_claim_global(&s->w.names, NULL, "output"),
                        rf_claim_global(&s->w.names, NULL, "MeshVertex"),
                        "void"};
    parts.corners = rf_msl_has_mode(s, ExecutionModeOutputPoints)     ? 1
                    : rf_msl_has_mode(s, ExecutionModeOutputLinesEXT) ? 2
                                                                      : 3;
    find_written_members(s);
    RF_EACH(const rf_ref, variable, s->variables.outputs)
        if (rf_msl_global_of(s, *variable)->used)
            add_mesh_output(s, &parts, rf_msl_global_of(s, *variable));
    rf_msl_finish_outputs(s, &parts.vertex, rf_word_from(s->w.arena, parts.vertex_type));
    if (parts.primitive.members.count) {
        parts.primitive_type = rf_claim_global(&s->w.names, NULL, "MeshPrimitive");
        rf_msl_declare_members(s, rf_word_from(s->w.arena, parts.primitive_type),
                               &parts.primitive.members);
    }
    uint32_t vertices = mode_value(s, ExecutionModeOutputVertices, 256, "vertices");
    uint32_t primitives = mode_value(s, ExecutionModeOutputPrimitivesEXT, 512, "primitives");
    const char *declaration = RF_MSL_STRING(s, "mesh<%s, %s, %u, %u, topology::%s> %s",
                                            parts.vertex_type, parts.primitive_type, vertices,
                                            primitives, topologies[parts.corners - 1], parts.mesh);
    rf_msl_add_parameter(s, declaration, NULL);
    declare_counts(s, parts.mesh);
    put_handovers(s, &parts);
}

void rf_msl_declare_mesh(rf_msl *s)
{
    if (s->entry->model == ExecutionModelMeshEXT) {
        declare_mesh_function(s);
        return;
    }
    rf_msl_add_parameter(
        s, RF_MSL_STRING(s, "mesh_grid_properties %s", rf_msl_name_global(s, RF_MSL_GRID, "grid")),
        NULL);
    rf_msl_pass_as(s, RF_MSL_GRID, "mesh_grid_properties");
}
