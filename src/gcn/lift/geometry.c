/* The export, geometry and copy shaders.
 *
 * The ring from the ES to the GS becomes a varying, in which vertex n is given the offset n. The
 * ring from the GS to the copy shader is a local array, laid out as on the console. To emit, the GS
 * calls the copy shader with the next vertex's words, so that one's exports make the outputs. */
#include "gcn/lift/stages.h"

enum { RING_ROW_BYTES = 256, COPY_ROW_BYTES = 64, MOST_RING_WORDS = 16384 };
enum { MESSAGE_GS = 2, MESSAGE_GS_DONE, MESSAGE_CUTS = 1 << 4, MESSAGE_EMITS = 1 << 5 };

struct rf_gcn_geometry {
    rf_gcn_varying vertices;
    uint32_t most_vertices;
    rf_ref ring, emitted;
};

typedef struct primitive_input {
    uint8_t mode, points;
} primitive_input;

static primitive_input input_primitive(const rf_gcn_shader *shader)
{
    enum { POINTS = 1, LINES, TRIANGLES, ADJACENT_LINES, ADJACENT_TRIANGLES };
    static const primitive_input inputs[] = {{0},
                                             {ExecutionModeInputPoints, 1},
                                             {ExecutionModeInputLines, 2},
                                             {ExecutionModeTriangles, 3},
                                             {ExecutionModeInputLinesAdjacency, 4},
                                             {ExecutionModeInputTrianglesAdjacency, 6}};
    static const uint8_t of_draw[64] = {[1] = POINTS,
                                        LINES,
                                        LINES,
                                        TRIANGLES,
                                        TRIANGLES,
                                        TRIANGLES,
                                        [10] = ADJACENT_LINES,
                                        ADJACENT_LINES,
                                        ADJACENT_TRIANGLES,
                                        ADJACENT_TRIANGLES,
                                        [17] = TRIANGLES,
                                        LINES,
                                        TRIANGLES,
                                        TRIANGLES,
                                        TRIANGLES};
    if (rf_gcn_has_tessellation(shader))
        return inputs[RF_MIN(POINTS + rf_gcn_register_field(shader, RF_GCN_VGT_TF_PARAM, 5, 3),
                             TRIANGLES)];
    uint32_t type = rf_gcn_register_field(shader, RF_GCN_VGT_PRIMITIVE_TYPE, 0, 6);
    if (!of_draw[type])
        rf_fail(shader->context, RF_UNSUPPORTED, shader->code_offset,
                "a host's geometry shader cannot take VGT_PRIMITIVE_TYPE %u", type);
    return inputs[of_draw[type]];
}

static uint32_t ring_vertex_bytes(const rf_gcn_shader *shader)
{
    return 4 * rf_gcn_register_field(shader, RF_GCN_VGT_ESGS_RING_ITEMSIZE, 0, 15);
}

static uint32_t most_vertices(const rf_gcn_shader *shader)
{
    uint32_t count = rf_gcn_register_field(shader, RF_GCN_VGT_GS_MAX_VERT_OUT, 0, 11);
    if (!count)
        rf_fail(shader->context, RF_INVALID, shader->code_offset, "VGT_GS_MAX_VERT_OUT is zero");
    return count;
}

static uint32_t copied_word(const rf_gcn_lifter *l, const rf_gcn_step *step)
{
    uint32_t row = COPY_ROW_BYTES * l->geometry->most_vertices;
    bool is_word = step->notes & RF_GCN_FIXED && step->inst.dst.words == 1 && !(step->value % row);
    return is_word ? step->value / row : UINT32_MAX;
}

static uint32_t place_of_word(const rf_gcn_link *link, uint32_t word)
{
    uint32_t place = 0;
    while (place < link->copied_words.count && link->copied_words.at[place] != word)
        place++;
    return place;
}

static void open_copy_shader(rf_gcn_lifter *l)
{
    rf_gcn_link *link = l->link;
    RF_EACH(const uint32_t, index, l->p->accesses) {
        rf_gcn_step *step = &l->p->steps.at[*index];
        if (step->binding)
            rf_gcn_refuse(l->p, step, "uses memory in a copy shader, as stream-out does");
        if (!step->ring || !(step->notes & RF_GCN_LIVE))
            continue;
        uint32_t word = copied_word(l, step);
        if (word >= RF_MIN(MOST_RING_WORDS / l->geometry->most_vertices, 256)) {
            rf_gcn_refuse(l->p, step, "reads the ring elsewhere than at a word of the vertex");
        } else if (place_of_word(link, word) == link->copied_words.count) {
            RF_PUSH(l->p->arena, link->copied_words, word);
            RF_PUSH(l->p->arena, link->copy_parameters, rf_add_parameter(l->b, RF_U32, NULL));
        }
    }
}

static void set_geometry_modes(rf_gcn_lifter *l, primitive_input input)
{
    uint32_t output = rf_gcn_register_field(l->shader, RF_GCN_VGT_GS_OUT_PRIM_TYPE, 0, 6);
    uint32_t instancing = rf_gcn_register_field(l->shader, RF_GCN_VGT_GS_INSTANCE_CNT, 0, 9);
    if (output > 2)
        rf_fail(l->p->context, RF_INVALID, l->shader->code_offset,
                "VGT_GS_OUT_PRIM_TYPE is %u, which is not points, lines or triangles", output);
    rf_require_capability(l->m, CapabilityGeometry);
    rf_gcn_add_mode(l, input.mode, NULL, 0);
    rf_gcn_add_mode(l, ExecutionModeOutputPoints + output, NULL, 0);
    rf_gcn_add_mode(l, ExecutionModeOutputVertices, RF_ARGS((rf_ref)l->geometry->most_vertices));
    rf_gcn_add_mode(l, ExecutionModeInvocations,
                    RF_ARGS(instancing & 1 ? (rf_ref)RF_MAX(instancing >> 2, 1) : 1));
}

static void open_geometry_shader(rf_gcn_lifter *l)
{
    struct rf_gcn_geometry *geometry = l->geometry;
    primitive_input input = input_primitive(l->shader);
    uint32_t words = 1;
    RF_EACH(const uint32_t, word, l->link->copied_words)
        words = RF_MAX(words, *word + 1);
    set_geometry_modes(l, input);
    geometry->vertices =
        rf_gcn_declare_varying(l, StorageClassInput, 0, ring_vertex_bytes(l->shader), input.points);
    geometry->ring = rf_local(l->b, rf_array_type(l->m, RF_U32, words * geometry->most_vertices, 0),
                              RF_NONE, "ring");
    geometry->emitted = rf_local(l->b, RF_U32, rf_u32(l->m, 0), "emitted");
}

void rf_gcn_open_geometry(rf_gcn_lifter *l)
{
    l->geometry = RF_NEW(l->p->arena, struct rf_gcn_geometry, 1);
    if (rf_gcn_register_field(l->shader, RF_GCN_VGT_GS_MODE, 21, 2))
        rf_fail(l->p->context, RF_UNSUPPORTED, l->shader->code_offset,
                "VGT_GS_MODE keeps the rings in LDS, and an on-chip GS is not translated");
    if (l->shader->stage == RF_GCN_ES) {
        l->geometry->vertices =
            rf_gcn_declare_varying(l, StorageClassOutput, 0, ring_vertex_bytes(l->shader), 0);
        return;
    }
    l->geometry->most_vertices = most_vertices(l->shader);
    (l->shader->is_copy ? open_copy_shader : open_geometry_shader)(l);
}

rf_ref rf_gcn_access_ring_word(rf_gcn_lifter *l, rf_ref address, rf_ref value)
{
    const struct rf_gcn_geometry *geometry = l->geometry;
    rf_ref word = rf_gcn_with(l, OpShiftRightLogical, address, 2);
    if (l->shader->is_copy)
        return l->link->copy_parameters.at[place_of_word(l->link, copied_word(l, l->step))];
    if (l->shader->stage == RF_GCN_ES && value)
        return rf_gcn_access_varying(l, &geometry->vertices, RF_NONE, word, value);
    if (value) {
        rf_gcn_store(l, &(rf_gcn_place){geometry->ring, RF_U32, address}, RF_GCN_B32, &value);
        return RF_NONE;
    }
    if (l->shader->stage == RF_GCN_ES || l->step->inst.dst.words > 1) {
        rf_gcn_refuse_step(l, "reads a ring other than by one word of an input vertex");
        return RF_NONE;
    }
    return rf_gcn_access_varying(l, &geometry->vertices,
                                 rf_gcn_with(l, OpBitwiseAnd, word, RING_ROW_BYTES / 4 - 1),
                                 rf_gcn_with(l, OpUDiv, address, RING_ROW_BYTES), RF_NONE);
}

/* The console ignores the vertices past the limit. */
static void emit_vertex(rf_gcn_lifter *l)
{
    const struct rf_gcn_geometry *geometry = l->geometry;
    const rf_words *words = &l->link->copied_words;
    rf_builder *b = l->b;
    rf_ref vertex = rf_load(b, geometry->emitted);
    rf_ref *call = RF_NEW_RAW(l->p->arena, rf_ref, 1 + words->count);
    rf_store(b, geometry->emitted, rf_gcn_with(l, OpIAdd, vertex, 1));
    rf_begin_if(b, rf_gcn_test(l, OpULessThan, vertex, geometry->most_vertices), 0);
    call[0] = l->link->copy_function;
    for (uint32_t i = 0; i < words->count; i++) {
        rf_ref index = rf_gcn_with(l, OpIAdd, vertex, words->at[i] * geometry->most_vertices);
        call[1 + i] = rf_load(b, rf_chain(b, geometry->ring, &index, 1));
    }
    rf_emit(b, OpFunctionCall, RF_VOID, call, 1 + words->count);
    rf_emit(b, OpEmitVertex, RF_NONE, NULL, 0);
    rf_end(b);
}

void rf_gcn_lift_message(rf_gcn_lifter *l)
{
    uint32_t message = l->step->inst.imm, kind = rf_gcn_field(message, 0, 4);
    if (l->shader->stage != RF_GCN_GS || (kind != MESSAGE_GS && kind != MESSAGE_GS_DONE)) {
        rf_gcn_refuse_step(l, "sends a message that this stage has no use for");
        return;
    }
    if (!(message & (MESSAGE_EMITS | MESSAGE_CUTS)))
        return;
    if (rf_gcn_field(message, 8, 2))
        rf_gcn_refuse_step(l,
                           "emits to a stream other than the first, which only stream-out reads");
    rf_begin_if(l->b, rf_gcn_get_mask(l, RF_GCN_EXEC), 0);
    if (message & MESSAGE_EMITS)
        emit_vertex(l);
    if (message & MESSAGE_CUTS)
        rf_emit(l->b, OpEndPrimitive, RF_NONE, NULL, 0);
    rf_end(l->b);
}
