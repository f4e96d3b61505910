/* The module: its variables, and the order in which the rest is built. */
#include "wgsl/build.h"

static const struct space_in_spirv {
    uint16_t storage, f16_capability;
} spaces_in_spirv[] = {
    [WGSL_PRIVATE] = {StorageClassPrivate},
    [WGSL_WORKGROUP] = {StorageClassWorkgroup},
    [WGSL_UNIFORM] = {StorageClassUniform, CapabilityUniformAndStorageBuffer16BitAccess},
    [WGSL_STORAGE] = {StorageClassStorageBuffer, CapabilityStorageBuffer16BitAccess},
    [WGSL_IMMEDIATE] = {StorageClassPushConstant, CapabilityStoragePushConstant16},
    [WGSL_HANDLE] = {StorageClassUniformConstant},
};

static void decorate_resource(wgsl_builder *w, const wgsl_decl *decl, rf_ref variable)
{
    unsigned access = decl->space == WGSL_STORAGE ? decl->access : decl->type->access;
    for (const wgsl_attribute *attribute = decl->attributes; attribute; attribute = attribute->next)
        rf_decorate_with(w->m, variable,
                         attribute->word == WORD_group ? DecorationDescriptorSet
                                                       : DecorationBinding,
                         attribute->number);
    if (access == WGSL_READ || access == WGSL_WRITE)
        rf_decorate(w->m, variable,
                    access == WGSL_READ ? DecorationNonWritable : DecorationNonReadable);
    /* Without it a barrier does not show one invocation's writes to another. */
    if (access == WGSL_READ_WRITE && w->program->shares_resources && !w->writes_wgsl)
        rf_decorate(w->m, variable, DecorationCoherent);
}

static rf_ref initial_value(wgsl_builder *w, const wgsl_decl *decl, rf_ref type)
{
    if (decl->initializer && decl->initializer->value)
        return wgsl_ir_constant(w, decl->initializer->value);
    w->has_late_globals |= decl->initializer != NULL;
    return decl->space == WGSL_PRIVATE && !decl->initializer && !w->skips.uninitialized_variables
               ? rf_null(w->m, type)
               : RF_NONE;
}

static void build_global_variable(wgsl_builder *w, const wgsl_decl *decl)
{
    struct space_in_spirv space = spaces_in_spirv[decl->space];
    bool is_block = wgsl_is_laid_out(decl->space);
    rf_ref type = rf_wgsl_make_type(w, decl->type, is_block ? WGSL_AS_BLOCK : WGSL_PLAIN);
    rf_ref variable =
        rf_add_variable(w->m, space.storage, type, initial_value(w, decl, type), decl->name->text);
    if (decl->attributes)
        decorate_resource(w, decl, variable);
    if (space.f16_capability && decl->type->flags & WGSL_HAS_F16)
        rf_require_capability(w->m, space.f16_capability);

    wgsl_slot *slot = wgsl_slot_of(w, decl);
    slot->place = (wgsl_place){WGSL_IN_MEMORY, decl->space, variable, decl->type};
    slot->value = decl->space == WGSL_HANDLE ? variable : RF_NONE;
    if (is_block && decl->type->kind != WGSL_STRUCT)
        slot->place.last =
            rf_duplicate(w->program->arena, &(wgsl_step){.index = wgsl_u32(w, 0), .depth = 1}, 1,
                         sizeof(wgsl_step));
    if (decl->type->kind == WGSL_BUFFER) {
        slot->place.kind = WGSL_IN_BYTES;
        slot->place.offset = wgsl_u32(w, 0);
    }
}

/* If the caller names one, only that: the overrides of the others then need no values. */
static wgsl_decls chosen_entries(wgsl_program *program, const char *name)
{
    wgsl_decls entries = {0};
    RF_EACH(wgsl_decl *, decl, program->globals) {
        if (!(*decl)->function || !(*decl)->function->stage)
            continue;
        if (name && strcmp(name, (*decl)->name->text) == 0)
            return (wgsl_decls){decl, 1, 1};
        RF_PUSH(program->arena, entries, *decl);
    }
    return entries;
}

static void begin_wgsl_module(wgsl_builder *w)
{
    enum { LEAST_BUDGET = 1 << 17 };
    wgsl_program *program = w->program;
    w->m = rf_new_module(program->context, 64 + program->size / 24, 64 + program->size / 6);
    w->m->version = rf_environment_version(w->options->environment);
    w->types = rf_allocate_zeroed(program->arena, WGSL_NUMERIC_TYPE_IDS + program->type_count,
                                  sizeof *w->types);
    w->slots = RF_NEW(program->arena, wgsl_slot, program->decl_count);
    w->budget = LEAST_BUDGET + 4 * (uint64_t)program->size;
    w->skips = w->options->wgsl;
    w->skips.unset_overrides |= w->to == RF_FORMAT_REFLECTION;
    w->writes_wgsl = w->to == RF_FORMAT_WGSL;
    /* The other guards stay until the WGSL is written, so that folding gives WGSL's results. */
    if (w->writes_wgsl)
        w->skips.unchecked_bounds = w->skips.uninitialized_workgroup = w->skips.unbounded_loops =
            true;
}

static void refuse_subgroups_if_too_old(const wgsl_builder *w)
{
    RF_EACH(const uint32_t, capability, w->m->capabilities)
        if (*capability >= CapabilityGroupNonUniform &&
            *capability <= CapabilityGroupNonUniformQuad &&
            w->options->environment == RF_ENVIRONMENT_VULKAN_1_0)
            rf_fail(w->m->context, RF_UNSUPPORTED, RF_NO_OFFSET,
                    "subgroups need Vulkan 1.1 or later");
}

rf_module *rf_wgsl_build(wgsl_program *program, const rf_options *options, rf_format to)
{
    wgsl_builder w = {.program = program, .options = options, .to = to};
    wgsl_decls entries = chosen_entries(program, options->entry_point);
    if (!entries.count && to <= RF_FORMAT_SPIRV_TEXT)
        rf_fail(program->context, RF_UNSUPPORTED, RF_NO_OFFSET,
                "SPIR-V for Vulkan needs an entry point, and no function is '@vertex', '@fragment' "
                "or '@compute'");
    begin_wgsl_module(&w);
    if (program->has_overrides)
        rf_wgsl_build_overrides(&w, entries);
    RF_EACH(wgsl_decl *, decl, program->globals)
        if ((*decl)->kind == WGSL_VAR)
            build_global_variable(&w, *decl);
        else if ((*decl)->function && !(*decl)->function->stage)
            rf_wgsl_request_function(&w, *decl);
    RF_EACH(wgsl_decl *, entry, entries)
        rf_wgsl_build_entry(&w, *entry);
    rf_wgsl_build_instances(&w);
    refuse_subgroups_if_too_old(&w);
    if (!w.skips.unbounded_loops)
        rf_bound_loops(w.m);
    w.m->lists_interfaces = to <= RF_FORMAT_SPIRV_TEXT && w.m->version < 0x10400;
    return w.m;
}
