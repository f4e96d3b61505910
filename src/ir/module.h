/* A module's globals, decorations, entry points and requirements. */
#ifndef RF_IR_MODULE_H
#define RF_IR_MODULE_H

#include "ir/ops.h"

/* RF_ARGS(x, y) stands for the two arguments `args, count`. */
#define RF_ARGS(...)                                                                               \
    (const rf_ref[]){__VA_ARGS__},                                                                 \
        (uint32_t)(sizeof((const rf_ref[]){__VA_ARGS__}) / sizeof(rf_ref))

/* SPIR-V 1.3 with the Shader capability and logical addressing. The sizes are only estimates. */
rf_module *rf_new_module(rf_context *context, uint32_t globals, uint32_t code);
/* A module that can change while the original, which other threads may be reading, does not. */
rf_module *rf_copy_module(rf_context *context, const rf_module *original);

/* Gives the instruction `count` operands, for the caller to fill. */
rf_ref *rf_new_args(rf_module *m, rf_inst *inst, uint32_t count);

/* An instruction with no name, flags or place. Its `literals` follow the grammar. */
static RF_INLINE rf_inst rf_make_inst(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args,
                                      uint32_t count)
{
    rf_inst inst = {(uint16_t)op, (uint16_t)count, type,
                    .literals = rf_literal_mask(op, args, count)};
    if (count > RF_INLINE_ARGS)
        memcpy(rf_new_args(m, &inst, count), args, count * sizeof *args);
    for (uint32_t i = 0; i < RF_INLINE_ARGS && count <= RF_INLINE_ARGS; i++)
        inst.few[i] = i < count ? args[i] : RF_NONE;
    return inst;
}

static inline uint32_t rf_hash_operation(uint32_t op, rf_ref type, const rf_ref *args,
                                         uint32_t count)
{
    uint64_t hash = op ^ (uint64_t)(uint32_t)type << 16;
    for (uint32_t i = 0; i < count; i++)
        hash = hash * 0x100000001b3U + (uint32_t)args[i];
    return (uint32_t)(hash * 0x9e3779b97f4a7c15U >> 32);
}

static inline bool rf_is_operation(const rf_inst *inst, uint32_t op, rf_ref type,
                                   const rf_ref *args, uint32_t count)
{
    if (inst->op != op || inst->type != type || inst->count != count)
        return false;
    const rf_ref *own = rf_args(inst);
    for (uint32_t i = 0; i < count; i++)
        if (own[i] != args[i])
            return false;
    return true;
}

/* For when `end` has reached `ceiling`, or `lowest` has reached `floor`. */
void rf_grow_code(rf_module *m);
void rf_grow_globals(rf_module *m);

/* The one global with this opcode, type and operands. Never decorate it. */
rf_ref rf_intern(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args, uint32_t count);
rf_ref rf_intern_inst(rf_module *m, const rf_inst *inst);
/* A new global with an identity of its own. It is in none of the module's lists. */
rf_ref rf_declare(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args, uint32_t count);

/* The caller fills in the whole of the new global, which is `lowest`. */
static RF_INLINE rf_inst *rf_new_global(rf_module *m)
{
    if (m->lowest == m->floor)
        rf_grow_globals(m);
    return &m->insts[--m->lowest];
}

static RF_INLINE rf_ref rf_declare_inst(rf_module *m, const rf_inst *inst)
{
    *rf_new_global(m) = *inst;
    return m->lowest;
}

/* The two halves of interning, for callers whose operand count is a constant. */
static RF_INLINE rf_ref rf_find_interned(const rf_module *m, rf_probe *probe, uint32_t op,
                                         rf_ref type, const rf_ref *args, uint32_t count)
{
    *probe = rf_table_probe(&m->interned, rf_hash_operation(op, type, args, count));
    for (rf_table_slot slot; (slot = m->interned.slots[probe->position]).value;
         probe->position = (probe->position + 1) & m->interned.mask)
        if (slot.hash == probe->hash &&
            rf_is_operation(rf_at(m, -(rf_ref)slot.value), op, type, args, count))
            return -(rf_ref)slot.value;
    return RF_NONE;
}

static RF_INLINE rf_ref rf_add_interned(rf_module *m, rf_probe probe, rf_ref ref)
{
    if (2 * m->interned.count < m->interned.mask) {
        m->interned.slots[probe.position] = (rf_table_slot){probe.hash, (uint32_t)-ref};
        m->interned.count++;
    } else {
        rf_table_insert(m->arena, &m->interned, probe, (uint32_t)-ref);
    }
    return ref;
}

/* Interns a global with up to three operands. It is built in place, since a copy would wait for
 * each of the narrow stores. Only a new one gets the name and the place. */
static RF_INLINE rf_ref rf_intern_short(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args,
                                        uint32_t count, uint16_t literals, const char *name,
                                        int32_t place)
{
    rf_probe probe;
    rf_ref ref = rf_find_interned(m, &probe, op, type, args, count);
    if (ref)
        return ref;
    *rf_new_global(m) =
        (rf_inst){(uint16_t)op, (uint16_t)count,
                  type,         0,
                  literals,     place,
                  name,         .few = {args[0], count > 1 ? args[1] : 0, count > 2 ? args[2] : 0}};
    return rf_add_interned(m, probe, m->lowest);
}

/* For changing a declared global, or the name or flags of new code. The pointer is good until
 * the next instruction is added. */
static inline rf_inst *rf_edit(rf_module *m, rf_ref ref)
{
    return &m->insts[ref];
}

/* These also join the module's lists. Names are borrowed for the whole call, and may be null. */
rf_ref rf_add_variable(rf_module *m, uint32_t storage, rf_ref pointee, rf_ref initializer,
                       const char *name);
rf_ref rf_add_function(rf_module *m, rf_ref return_type, const char *name);
rf_ref rf_add_spec_constant(rf_module *m, rf_ref type, uint64_t bits, uint32_t id,
                            const char *name);
/* The pointer is good until the next entry point is added. */
rf_entry *rf_add_entry(rf_module *m, uint32_t model, rf_ref function, const char *name);
/* An OpSourceExtension or OpModuleProcessed. */
void rf_add_note(rf_module *m, uint32_t op, const char *text);
/* The first operand of an OpExtInst. */
rf_ref rf_import_set(rf_module *m, const char *name);

/* Lists of decorations or modes. */
static inline rf_decoration *rf_prepend(rf_module *m, const rf_decoration *list, uint32_t kind,
                                        uint32_t form, const rf_ref *operands, uint32_t count)
{
    rf_decoration *item = rf_allocate(m->arena, 1, sizeof *item + 4 * ((size_t)count + 1));
    *item = (rf_decoration){list, kind, (uint16_t)count, (uint16_t)form};
    item->operands[0] = count ? (uint32_t)operands[0] : 0;
    for (uint32_t i = 1; i < count; i++)
        item->operands[i] = (uint32_t)operands[i];
    m->has_id_decorations |= form == RF_FORM_REFS;
    return item;
}

const rf_decoration *rf_without(rf_module *m, const rf_decoration *list, uint32_t kind);

static inline const rf_decoration *rf_find_in(const rf_decoration *list, uint32_t kind)
{
    while (list && list->kind != kind)
        list = list->next;
    return list;
}

static inline const rf_decoration *rf_find_decoration(const rf_module *m, rf_ref ref, uint32_t kind)
{
    return rf_find_in(rf_at(m, ref)->decorations, kind);
}

enum { RF_ABSENT = -1 };

/* The decoration's first operand, or RF_ABSENT. */
static inline int64_t rf_decoration_value(const rf_module *m, rf_ref ref, uint32_t kind)
{
    const rf_decoration *found = rf_find_decoration(m, ref, kind);
    return found && found->count ? (int64_t)found->operands[0] : RF_ABSENT;
}

/* `operand` is its first, if it has one. */
static inline bool rf_makes_input_change(uint32_t kind, uint32_t operand)
{
    bool is_unsteady = (operand == BuiltInHelperInvocation) | (operand == BuiltInRayTmaxKHR);
    return (kind == DecorationBufferBlock) | ((kind == DecorationBuiltIn) & is_unsteady);
}

/* Each replaces a decoration of the same kind. */
void rf_decorate(rf_module *m, rf_ref ref, uint32_t kind);
void rf_decorate_with(rf_module *m, rf_ref ref, uint32_t kind, uint32_t value);
/* The flag that stands for this decoration, or zero. */
static inline uint32_t rf_decoration_flag(uint32_t kind)
{
    if (kind == DecorationRelaxedPrecision)
        return RF_RELAXED;
    if (kind == DecorationNoContraction)
        return RF_PRECISE;
    return kind == DecorationNonUniform ? RF_NON_UNIFORM : 0;
}

void rf_add_mode(rf_module *m, rf_entry *entry, uint32_t mode, const rf_ref *literals,
                 uint32_t count);

/* A reader states each capability that it uses. The SPIR-V writer adds the extension that a
 * capability, or the StorageBuffer class, needs in the module's version. */
void rf_require_capability(rf_module *m, uint32_t capability);
bool rf_has_capability(const rf_module *m, uint32_t capability);
void rf_require_extension(rf_module *m, const char *name);
bool rf_has_extension(const rf_module *m, const char *name);

/* The SPIR-V version that a new module gets in this environment. */
uint32_t rf_environment_version(rf_environment environment);
rf_stage rf_model_stage(uint32_t model);

/* The instruction's byte offset in the input, or RF_NO_OFFSET. */
size_t rf_offset_of(const rf_module *m, rf_ref ref);
/* Ends the call as unsupported, naming the instruction and its place. */
RF_PRINTF(3) _Noreturn void rf_refuse(const rf_module *m, rf_ref ref, const char *format, ...);

#endif
