/* Which of the hardware's stages runs which of the host's. */
#include "gcn/lift/shader.h"

rf_gcn_stage rf_gcn_domain_stage(const rf_gcn_shader *shader)
{
    return rf_gcn_has_geometry(shader) ? RF_GCN_ES : RF_GCN_VS;
}

void rf_gcn_choose_stage(rf_gcn_shader *shader, rf_stage stage)
{
    bool is_domain = stage == RF_STAGE_TESSELLATION_EVALUATION;
    if (stage == RF_STAGE_COMPUTE || stage == RF_STAGE_FRAGMENT)
        shader->stage = stage == RF_STAGE_COMPUTE ? RF_GCN_CS : RF_GCN_PS;
    else if (stage == RF_STAGE_VERTEX)
        shader->stage = rf_gcn_has_tessellation(shader) ? RF_GCN_LS : rf_gcn_domain_stage(shader);
    else if (stage == RF_STAGE_GEOMETRY && rf_gcn_has_geometry(shader))
        shader->stage = RF_GCN_GS;
    else if ((is_domain || stage == RF_STAGE_TESSELLATION_CONTROL) &&
             rf_gcn_has_tessellation(shader))
        shader->stage = is_domain ? rf_gcn_domain_stage(shader) : RF_GCN_HS;
    else
        rf_fail(shader->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                stage ? "VGT_SHADER_STAGES_EN does not turn on the stage asked for"
                      : "the options must name the stage to translate");
    shader->is_domain = is_domain;
}

const rf_gcn_shader *rf_gcn_load_partner(const rf_gcn_shader *shader, rf_gcn_stage stage)
{
    rf_gcn_shader *partner = rf_duplicate(&shader->context->arena, shader, 1, sizeof *shader);
    partner->stage = stage;
    partner->is_copy = shader->stage == RF_GCN_GS;
    partner->is_domain = !partner->is_copy && stage != RF_GCN_HS;
    shader->load_stage(partner);
    return partner;
}
