/* Turns accesses of rings and of LDS into single words, and words into varyings. */
#include "gcn/lift/stages.h"

rf_gcn_varying rf_gcn_declare_varying(rf_gcn_lifter *l, uint32_t storage, uint32_t location,
                                      uint32_t bytes, uint32_t points)
{
    rf_module *m = l->m;
    if (bytes > RF_GCN_MOST_VARYING_BYTES)
        rf_fail(m->context, RF_UNSUPPORTED, l->shader->code_offset,
                "a vertex or a patch has %u bytes, and a host passes at most %d between stages",
                bytes, RF_GCN_MOST_VARYING_BYTES);
    if (bytes < 4)
        return (rf_gcn_varying){0};
    rf_ref type = rf_array_type(m, rf_vector_type(m, RF_U32, 4), (bytes + 15) / 16, 0);
    bool is_input = storage == StorageClassInput;
    const char *name = points ? (is_input ? "points_in" : "points_out") : "words";
    rf_ref variable = rf_add_variable(m, storage, points ? rf_array_type(m, type, points, 0) : type,
                                      RF_NONE, name);
    rf_decorate_with(m, variable, DecorationLocation, location);
    return (rf_gcn_varying){variable, bytes / 4, points};
}

/* An index that only the running shader knows is held inside the array. One that is
 * loaded is the invocation's number, which GLSL wants as it is. */
static rf_ref bounded_index(rf_gcn_lifter *l, rf_ref index, uint32_t count)
{
    if (rf_is_scalar_constant(l->m, index) && rf_bits(l->m, index) >= count)
        rf_gcn_refuse_step(l, "reaches outside the words that the stages pass on");
    return rf_op(l->m, index) == OpLoad ? index : rf_gcn_with(l, OpGlslUMin, index, count - 1);
}

rf_ref rf_gcn_access_varying(rf_gcn_lifter *l, const rf_gcn_varying *varying, rf_ref point,
                             rf_ref word, rf_ref value)
{
    if (!varying->variable) {
        rf_gcn_refuse_step(l, "reaches outside the words that the stages pass on");
        return RF_NONE;
    }
    bool has_points = varying->points;
    word = bounded_index(l, word, varying->words);
    rf_ref path[] = {has_points ? bounded_index(l, point, varying->points) : RF_NONE,
                     rf_gcn_with(l, OpShiftRightLogical, word, 2),
                     rf_gcn_with(l, OpBitwiseAnd, word, 3)};
    rf_ref pointer = rf_chain(l->b, varying->variable, path + !has_points, 2U + has_points);
    if (!value)
        return rf_load(l->b, pointer);
    rf_store(l->b, pointer, value);
    return RF_NONE;
}

static rf_ref access_stage_word(rf_gcn_lifter *l, rf_ref address, rf_ref value)
{
    if (l->step->inst.encoding == RF_GCN_DS)
        return rf_gcn_access_patch_word(l, address, value);
    if (l->step->ring == RF_GCN_VERTEX_RING)
        return rf_gcn_access_ring_word(l, address, value);
    if (l->step->ring == RF_GCN_FACTOR_RING && value)
        rf_gcn_store_factor(l, address, value);
    else
        rf_gcn_refuse_step(l, "keeps patches off the chip, in memory that a host does not have");
    return RF_NONE;
}

void rf_gcn_access_stage_words(rf_gcn_lifter *l, rf_ref address, const rf_ref *data,
                               uint32_t wanted, rf_ref *results)
{
    const rf_gcn_opcode *row = rf_gcn_row(&l->step->inst);
    bool loads = row->meaning == RF_GCN_DO_LOAD || row->meaning == RF_GCN_DO_LOAD_FORMAT;
    uint32_t type = loads ? row->dst : row->src[RF_GCN_DATA];
    if (row->meaning == RF_GCN_DO_ATOMIC || type <= RF_GCN_I16) {
        rf_gcn_refuse_step(l, "passes data between stages other than by whole words");
        return;
    }
    for (uint32_t i = 0; i < rf_gcn_type_words(type); i++) {
        rf_ref at = rf_gcn_with(l, OpIAdd, address, 4 * i);
        if (!loads)
            access_stage_word(l, at, data[i]);
        else if (wanted >> i & 1)
            results[i] = access_stage_word(l, at, RF_NONE);
    }
}

/* Some compilers reach a ring with a typed access, of a format that changes no bit. */
static bool moves_plain_words(const rf_gcn_inst *inst)
{
    if (inst->bits & (RF_GCN_IDXEN | RF_GCN_ADDR64 | RF_GCN_TO_LDS))
        return false;
    if (inst->encoding != RF_GCN_MTBUF)
        return !rf_gcn_is_formatted(inst);
    rf_gcn_format format = rf_gcn_find_format(inst->format.data, inst->format.number);
    return format.size && format.widths[0] == 32 &&
           format.channels == inst->dst.words + inst->src[RF_GCN_DATA].words;
}

void rf_gcn_access_ring(rf_gcn_lifter *l, rf_ref address, rf_ref *results)
{
    rf_ref data[4] = {0};
    for (uint32_t i = 0; i < l->step->inst.src[RF_GCN_DATA].words; i++)
        data[i] = rf_gcn_source_as(l, RF_U32, RF_GCN_DATA, i);
    if (moves_plain_words(&l->step->inst))
        rf_gcn_access_stage_words(l, address, data, l->step->numbers, results);
    else
        rf_gcn_refuse_step(l, "uses a ring with an index or a format");
}

void rf_gcn_open_stage(rf_gcn_lifter *l)
{
    const rf_gcn_shader *shader = l->shader;
    if (shader->stage == RF_GCN_ES || shader->stage == RF_GCN_GS || shader->is_copy)
        rf_gcn_open_geometry(l);
    if (rf_gcn_passes_patches(shader))
        rf_gcn_open_tessellation(l);
}
