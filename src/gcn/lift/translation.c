/* One translation: the analyses of a shader and of its partners in the draw, then its module. */
#include "gcn/lift/translation.h"

#include "gcn/lift/stages.h"

/* In the order in which they are tried. */
typedef enum wave_model { ONE_LANE, THREADS_TOGETHER, EXACT_WAVE } wave_model;

static void run_analyses(rf_gcn_program *p, const rf_gcn_shader *shader, wave_model model,
                         bool has_own_weights)
{
    rf_context *context = shader->context;
    *p = (rf_gcn_program){shader,
                          context,
                          &context->scratch,
                          model == EXACT_WAVE,
                          model == THREADS_TOGETHER,
                          .origins.shader = shader,
                          .has_own_weights = has_own_weights};
    RF_RESERVE(&context->arena, p->origins.nodes, 16);
    RF_RESERVE(p->arena, p->starts, 16);
    rf_table_reserve(p->arena, &p->origins.interned, 16);
    RF_PUSH(&context->arena, p->origins.nodes, (rf_gcn_node){RF_GCN_USER_DATA, .letter = 'R'});
    rf_gcn_describe_start(p);
    rf_gcn_decode_program(p);
    if (p->needs_expansion)
        rf_gcn_expand_steps(p);
    rf_gcn_build_graph(p);
    rf_gcn_find_facts(p);
}

/* A step through which the shader observes other lanes' registers, or null. */
static const rf_gcn_step *find_observer(rf_gcn_program *p)
{
    if (p->uses_lds && p->shader->stage == RF_GCN_PS)
        rf_gcn_find_own_lds(p);
    const rf_gcn_step *observer = rf_gcn_find_uses(p);
    if (p->exact || !(observer || p->has_doubtful_jumps))
        return observer;
    rf_gcn_follow_lane_paths(p);
    if (observer)
        rf_gcn_refine_uniformity(p);
    return rf_gcn_find_uses(p);
}

static void analyse_shader(rf_gcn_program *p, const rf_gcn_shader *shader, bool has_own_weights)
{
    rf_arena_mark mark = rf_mark(&shader->context->scratch);
    for (wave_model model = ONE_LANE;; rf_rewind(&shader->context->scratch, mark)) {
        run_analyses(p, shader, model, has_own_weights);
        const rf_gcn_step *observer = find_observer(p);
        if (p->exact)
            return;
        model = observer ? EXACT_WAVE : model + 1;
        if (!observer && p->uses_lds && (shader->stage == RF_GCN_CS || shader->stage == RF_GCN_HS))
            observer = rf_gcn_keep_lockstep(p);
        if (!observer)
            return;
        if (model == EXACT_WAVE)
            rf_report(shader->context, RF_NOTE, shader->code_offset + observer->place,
                      "the shader observes other lanes from 0x%x of its code on, so it runs as an "
                      "exact wave",
                      observer->place);
    }
}

/* Code that reads the program counter is right only where it lies. */
static void depend_on_addresses(rf_gcn_program *p)
{
    if (!p->reads_address)
        return;
    uint32_t number = rf_gcn_registers_of(p->shader->stage)->code, bits;
    rf_gcn_register_field(p->shader, number, 0, 32);
    rf_gcn_register_field(p->shader, number + 1, 0, 8);
    for (uint32_t i = 0; i < p->origins.nodes.count; i++)
        for (uint32_t word = 0; p->origins.nodes.at[i].length && word < 2; word++)
            rf_gcn_depend(&p->origins, i, word, word ? 0xfff : ~3U, &bits);
}

static void add_partner(rf_gcn_translation *t, rf_gcn_program *partner)
{
    depend_on_addresses(partner);
    t->partners[t->partner_count++] = partner->origins;
}

static void note_use_of_lds(const rf_gcn_program *p, size_t *offset)
{
    RF_EACH(const uint32_t, index, p->accesses) {
        const rf_gcn_step *step = &p->steps.at[*index];
        if (*offset == RF_NO_OFFSET && step->notes & RF_GCN_LIVE && rf_gcn_uses_lds(&step->inst))
            *offset = p->shader->code_offset + step->place;
    }
}

/* An LS never reads the layout, and an HS that only passes its points on need not. */
static void link_patches(rf_gcn_translation *t, rf_gcn_program *p, rf_gcn_link *link)
{
    const rf_gcn_shader *shader = p->shader;
    size_t lds_use = RF_NO_OFFSET;
    if (shader->stage != RF_GCN_LS) {
        if (rf_gcn_find_layout(p, link))
            return;
        note_use_of_lds(p, &lds_use);
    }
    const rf_gcn_stage stages[] = {RF_GCN_HS, rf_gcn_domain_stage(shader)};
    for (size_t i = 0; i < RF_COUNT(stages) && !link->layout.patches; i++) {
        if (stages[i] == shader->stage)
            continue;
        rf_gcn_program partner;
        analyse_shader(&partner, rf_gcn_load_partner(shader, stages[i]), false);
        rf_gcn_find_layout(&partner, link);
        note_use_of_lds(&partner, &lds_use);
        add_partner(t, &partner);
    }
    link->layout_node = 0;
    if (!link->layout.patches && lds_use != RF_NO_OFFSET)
        rf_fail(p->context, RF_UNSUPPORTED, lds_use,
                "the hull or domain shader uses LDS, but neither reads a layout of patches that "
                "agrees with VGT_LS_HS_CONFIG");
}

static void link_copy_shader(rf_gcn_translation *t, rf_gcn_program *p, rf_gcn_link *link)
{
    rf_gcn_program copy;
    analyse_shader(&copy, rf_gcn_load_partner(p->shader, RF_GCN_VS), false);
    rf_gcn_bind(&copy);
    if (rf_gcn_find_binding(&copy, 0, RF_GCN_BIND_BUFFER))
        rf_fail(p->context, RF_UNSUPPORTED, copy.shader->code_offset,
                "the copy shader computes with its user data, as only stream-out needs to");
    link->copy_function = rf_add_function(t->module, RF_VOID, "copy_shader");
    rf_gcn_lift_function(&copy, t->module, link->copy_function, link);
    if (copy.is_refused)
        rf_fail(p->context, RF_UNSUPPORTED, copy.shader->code_offset,
                "the geometry shader's copy shader cannot be translated");
    add_partner(t, &copy);
}

/* This saves the writer a search. From SPIR-V 1.4 on, it must find the resources too. */
static void list_interface(rf_module *m)
{
    rf_refs *interface = &m->entries.at->interface;
    RF_RESERVE(m->arena, *interface, m->variables.count);
    RF_EACH(const rf_ref, variable, m->variables) {
        uint32_t storage = rf_storage(m, rf_type_of(m, *variable));
        interface->at[interface->count] = *variable;
        interface->count += (storage == StorageClassInput) | (storage == StorageClassOutput);
    }
    m->lists_interfaces = m->version < 0x10400;
}

static rf_module *new_module_for(const rf_gcn_program *p)
{
    const rf_gcn_shader *shader = p->shader;
    rf_module *m = rf_new_module(p->context, 64 + p->steps.count / 2, 32 + 5 * p->steps.count);
    m->version = shader->version;
    m->exact_floats = shader->options->exact_floats;
    m->flushes_floats = m->exact_floats || rf_gcn_first_mode(shader->rsrc1) & RF_GCN_ROUNDING;
    RF_RESERVE(m->arena, m->variables, p->bindings.count + 16);
    rf_add_entry(m, rf_gcn_execution_model(shader), rf_add_function(m, RF_VOID, "main"), "main");
    return m;
}

/* False if it turns out that the shader must interpolate by itself. */
static bool translate_shader(rf_gcn_translation *t, const rf_gcn_shader *shader,
                             bool has_own_weights)
{
    rf_gcn_program p;
    rf_gcn_link link = {0};
    analyse_shader(&p, shader, has_own_weights);
    rf_gcn_bind(&p);
    t->module = new_module_for(&p);
    if (shader->stage == RF_GCN_GS)
        link_copy_shader(t, &p, &link);
    else if (rf_gcn_passes_patches(shader))
        link_patches(t, &p, &link);
    rf_gcn_declare_bindings(&p, t->module);
    rf_gcn_lift_function(&p, t->module, t->module->entries.at->function, &link);
    if (p.is_refused)
        rf_unwind(p.context, RF_UNSUPPORTED);
    list_interface(t->module);
    /* What tessellation reads from its layout buffer folds away, and the buffer must then go. */
    depend_on_addresses(&p);
    t->origins = p.origins;
    t->bindings = p.bindings.at;
    t->binding_count = p.bindings.count;
    t->has_exact_waves = p.exact;
    return has_own_weights || !p.needs_own_weights;
}

rf_gcn_translation *rf_gcn_lift(const rf_gcn_shader *shader)
{
    rf_context *context = shader->context;
    rf_arena_mark mark = rf_mark(&context->scratch);
    uint32_t diagnostics = context->diagnostics.count;
    rf_gcn_translation *t = RF_NEW(&context->arena, rf_gcn_translation, 1);
    t->wants_strings = shader->options->binding_strings;
    if (!translate_shader(t, shader, false)) {
        context->diagnostics.count = diagnostics;
        translate_shader(t, shader, true);
    }
    rf_rewind(&context->scratch, mark);
    return t;
}
