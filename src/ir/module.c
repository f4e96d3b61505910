/* The instruction array, and the globals in its lower half. */
#include "ir/module.h"

#include "base/text.h"
#include "ir/constants.h"
#include "ir/ops.h"

static void move_instructions(rf_module *m, size_t globals, size_t code)
{
    if (globals + code > INT32_MAX / 2)
        rf_unwind(m->context, RF_OUT_OF_MEMORY);
    rf_inst *insts = RF_NEW_RAW(m->arena, rf_inst, globals + code) + globals;
    if (m->insts)
        memcpy(insts + m->lowest, m->insts + m->lowest,
               sizeof *insts * (size_t)(m->end - m->lowest));
    m->insts = insts;
    m->floor = -(rf_ref)globals;
    m->ceiling = (rf_ref)code;
}

void rf_grow_code(rf_module *m)
{
    move_instructions(m, (size_t)-m->floor, 2 * (size_t)m->ceiling);
}

static RF_INLINE void add_fixed(rf_module *m, uint32_t op, rf_ref type, rf_ref width, rf_ref sign,
                                uint32_t count)
{
    rf_intern_short(m, op, type, (rf_ref[]){width, sign}, count, (1U << count) - 1, NULL, 0);
}

/* In the order of their refs. */
static void add_fixed_globals(rf_module *m)
{
    add_fixed(m, OpTypeVoid, RF_NONE, 0, 0, 0);
    add_fixed(m, OpTypeBool, RF_NONE, 0, 0, 0);
    add_fixed(m, OpTypeInt, RF_NONE, 32, 0, 2);
    add_fixed(m, OpTypeInt, RF_NONE, 32, 1, 2);
    add_fixed(m, OpTypeFloat, RF_NONE, 32, 0, 1);
    add_fixed(m, OpConstantFalse, RF_BOOL, 0, 0, 0);
    add_fixed(m, OpConstantTrue, RF_BOOL, 0, 0, 0);
}

rf_module *rf_new_module(rf_context *context, uint32_t globals, uint32_t code)
{
    rf_module *m = RF_NEW(&context->arena, rf_module, 1);
    m->context = context;
    m->arena = &context->arena;
    m->version = rf_environment_version(RF_ENVIRONMENT_DEFAULT);
    m->memory_model = MemoryModelGLSL450;
    move_instructions(m, (size_t)globals + 32, (size_t)code + 32);
    m->insts[m->end++] = (rf_inst){OpNop};
    rf_table_reserve(m->arena, &m->interned, RF_MAX(globals / 2, 128));
    add_fixed_globals(m);
    rf_require_capability(m, CapabilityShader);
    return m;
}

#define OWN_ITEMS(m, array)                                                                        \
    ((array).capacity = (array).count,                                                             \
     (array).at = rf_duplicate((m)->arena, (array).at, (array).count, sizeof *(array).at))

rf_module *rf_copy_module(rf_context *context, const rf_module *original)
{
    rf_module *m = rf_duplicate(&context->arena, original, 1, sizeof *m);
    m->context = context;
    m->arena = &context->arena;
    move_instructions(m, 2 * (size_t)-m->lowest, 3 * (size_t)m->end);
    m->interned.slots = rf_duplicate(m->arena, m->interned.slots, (size_t)m->interned.mask + 1,
                                     sizeof *m->interned.slots);
    OWN_ITEMS(m, m->capabilities);
    OWN_ITEMS(m, m->extensions);
    OWN_ITEMS(m, m->entries);
    OWN_ITEMS(m, m->functions);
    OWN_ITEMS(m, m->variables);
    OWN_ITEMS(m, m->spec_constants);
    OWN_ITEMS(m, m->extras);
    RF_EACH(rf_entry, entry, m->entries)
        OWN_ITEMS(m, entry->interface);
    return m;
}

rf_ref *rf_new_args(rf_module *m, rf_inst *inst, uint32_t count)
{
    if (count > RF_MAX_ARGS - 3)
        rf_fail(m->context, RF_LIMIT, RF_NO_OFFSET,
                "%s would have %u operands, and the limit is %d", rf_op_name(inst->op), count,
                RF_MAX_ARGS - 3);
    inst->count = (uint16_t)count;
    if (count <= RF_INLINE_ARGS)
        return memset(inst->few, 0, sizeof inst->few);
    rf_ref *args = RF_NEW_RAW(m->arena, rf_ref, count);
    inst->many = args;
    return args;
}

void rf_grow_globals(rf_module *m)
{
    move_instructions(m, 2 * (size_t)-m->floor, (size_t)m->ceiling);
}

rf_ref rf_declare(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args, uint32_t count)
{
    rf_inst inst = rf_make_inst(m, op, type, args, count);
    return rf_declare_inst(m, &inst);
}

rf_ref rf_intern_inst(rf_module *m, const rf_inst *inst)
{
    rf_probe probe;
    rf_ref ref = rf_find_interned(m, &probe, inst->op, inst->type, rf_args(inst), inst->count);
    return ref ? ref : rf_add_interned(m, probe, rf_declare_inst(m, inst));
}

rf_ref rf_intern(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args, uint32_t count)
{
    rf_probe probe;
    rf_ref ref = rf_find_interned(m, &probe, op, type, args, count);
    return ref ? ref : rf_add_interned(m, probe, rf_declare(m, op, type, args, count));
}

static rf_ref list_named(rf_module *m, rf_refs *list, rf_ref ref, const char *name)
{
    rf_edit(m, ref)->name = name;
    RF_PUSH(m->arena, *list, ref);
    return ref;
}

rf_ref rf_add_variable(rf_module *m, uint32_t storage, rf_ref pointee, rf_ref initializer,
                       const char *name)
{
    m->lists_interfaces = false;
    rf_ref args[] = {(rf_ref)storage, initializer}, type = rf_pointer_type(m, storage, pointee);
    return list_named(m, &m->variables, rf_declare(m, OpVariable, type, args, initializer ? 2 : 1),
                      name);
}

rf_ref rf_add_function(rf_module *m, rf_ref return_type, const char *name)
{
    rf_inst function = {OpFunction, .type = return_type,
                        .body = {.features = RF_HAS_EFFECTS | RF_IS_IMPORTED}};
    return list_named(m, &m->functions, rf_declare_inst(m, &function), name);
}

rf_ref rf_add_spec_constant(rf_module *m, rf_ref type, uint64_t bits, uint32_t id, const char *name)
{
    rf_inst inst = *rf_at(m, rf_constant(m, type, bits));
    inst.op += OpSpecConstant - OpConstant;
    rf_ref ref = rf_declare_inst(m, &inst);
    rf_decorate_with(m, ref, DecorationSpecId, id);
    return list_named(m, &m->spec_constants, ref, name);
}

rf_entry *rf_add_entry(rf_module *m, uint32_t model, rf_ref function, const char *name)
{
    RF_PUSH(m->arena, m->entries, (rf_entry){name, model, function});
    return &RF_LAST(m->entries);
}

void rf_add_note(rf_module *m, uint32_t op, const char *text)
{
    list_named(m, &m->extras, rf_declare_inst(m, &(rf_inst){(uint16_t)op}), text);
}

rf_ref rf_import_set(rf_module *m, const char *name)
{
    rf_inst import = {
        OpExtInstImport, 2, .literals = 3, .name = name,
        .few = {(rf_ref)rf_find_set(name), (rf_ref)rf_hash_bytes(name, strlen(name))}};
    rf_ref ref = rf_intern_inst(m, &import);
    return strcmp(rf_at(m, ref)->name, name) == 0 ? ref : rf_declare_inst(m, &import);
}

bool rf_has_capability(const rf_module *m, uint32_t capability)
{
    RF_EACH(const uint32_t, declared, m->capabilities)
        if (*declared == capability)
            return true;
    return false;
}

void rf_require_capability(rf_module *m, uint32_t capability)
{
    if (!rf_has_capability(m, capability))
        RF_PUSH(m->arena, m->capabilities, capability);
}

bool rf_has_extension(const rf_module *m, const char *name)
{
    RF_EACH(const char *const, declared, m->extensions)
        if (strcmp(*declared, name) == 0)
            return true;
    return false;
}

void rf_require_extension(rf_module *m, const char *name)
{
    if (!rf_has_extension(m, name))
        RF_PUSH(m->arena, m->extensions, name);
}

uint32_t rf_environment_version(rf_environment environment)
{
    static const uint8_t minor[] = {3, 0, 3, 5, 6, 6};
    return 0x10000 | (uint32_t)minor[(size_t)environment < RF_COUNT(minor) ? environment : 0] << 8;
}

rf_stage rf_model_stage(uint32_t model)
{
    if (model <= ExecutionModelGLCompute)
        return (rf_stage)(RF_STAGE_VERTEX + model);
    if (model >= ExecutionModelRayGenerationKHR && model <= ExecutionModelCallableKHR)
        return (rf_stage)(RF_STAGE_RAY_GENERATION + model - ExecutionModelRayGenerationKHR);
    if (model == ExecutionModelTaskNV || model == ExecutionModelTaskEXT)
        return RF_STAGE_TASK;
    return model == ExecutionModelKernel ? RF_STAGE_COMPUTE : RF_STAGE_MESH;
}

size_t rf_offset_of(const rf_module *m, rf_ref ref)
{
    int32_t place = rf_at(m, ref)->place;
    if (place < 0)
        return (size_t)rf_arg(m, place, RF_PLACE_OFFSET);
    return place ? (size_t)place - 1 : RF_NO_OFFSET;
}

void rf_refuse(const rf_module *m, rf_ref ref, const char *format, ...)
{
    const rf_inst *inst = rf_at(m, ref);
    rf_text reason = {.arena = m->arena};
    if (ref)
        rf_print(&reason, inst->name ? "%s '%s': " : "%s: ", rf_op_name(inst->op), inst->name);
    va_list arguments;
    va_start(arguments, format);
    rf_vprint(&reason, format, arguments);
    va_end(arguments);
    rf_fail(m->context, RF_UNSUPPORTED, rf_offset_of(m, ref), "%s", rf_text_string(&reason));
}
