/* Types, constants, variables and debug records, each written after what it refers to. Whatever
 * can form a long chain is in one of the module's lists, which are written in order, so the
 * recursion is only as deep as types and constants are nested. */
#include "ir/debug.h"
#include "spirv/write/writer.h"

enum { MOST_GLOBAL_DEPTH = 4 * RF_MAX_TYPE_DEPTH };

void rf_cover_globals(rf_spirv_writer *w)
{
    rf_ref lowest = w->m->lowest + w->m->lowest / 8 - 8, known = w->ids ? w->lowest : 0;
    size_t size = (size_t)(w->m->end - lowest);
    uint32_t *ids = RF_NEW_RAW(w->arena, uint32_t, size) - lowest;
    if (w->ids)
        memcpy(ids + known, w->ids + known, (size_t)(w->m->end - known) * sizeof *ids);
    memset(ids + lowest, 0xff, (size_t)(known - lowest) * sizeof *ids);
    ids[RF_NONE] = 0;
    w->ids = ids;
    w->lowest = lowest;
}

uint32_t rf_id_of_new(rf_spirv_writer *w, rf_ref ref)
{
    if (w->m->lowest < w->lowest)
        rf_cover_globals(w);
    return rf_id_of(w, ref);
}

static uint32_t assign_id(rf_spirv_writer *w, rf_ref ref)
{
    return w->ids[ref] == RF_UNWRITTEN ? (w->ids[ref] = w->bound++) : w->ids[ref];
}

static bool is_all_zero(rf_module *m, rf_ref ref)
{
    uint64_t bits = 1;
    if (rf_op(m, ref) == OpConstantComposite && rf_op(m, rf_type_of(m, ref)) == OpTypeMatrix)
        return ref == rf_null(m, rf_type_of(m, ref));
    return rf_splat_bits(m, ref, &bits) && bits == 0;
}

static rf_section section_of(const rf_inst *inst)
{
    if (inst->op == OpConditionalCapabilityINTEL)
        return RF_SECTION_CONDITIONAL_CAPABILITIES;
    if (inst->op == OpConditionalExtensionINTEL)
        return RF_SECTION_EXTENSIONS;
    return inst->flags & RF_TRAILING ? RF_SECTION_CODE : RF_SECTION_GLOBALS;
}

/* An id in a decoration must come before the target. Only counters can form a cycle, and one that
 * has a counter itself keeps its own turn. */
static RF_COLD void write_layout_operands(rf_spirv_writer *w, rf_ref ref)
{
    for (const rf_decoration *d = rf_at(w->m, ref)->decorations; d; d = d->next)
        if (d->form == RF_FORM_REFS && d->count &&
            !rf_find_decoration(w->m, (rf_ref)d->operands[0], DecorationCounterBuffer))
            rf_id_of(w, (rf_ref)d->operands[0]);
}

static inline void move_to_line(rf_spirv_writer *w, int32_t place)
{
    if ((place | w->global_place) < 0) {
        rf_write_line(w, RF_SECTION_GLOBALS, w->global_place, place);
        w->global_place = place;
    }
}

/* Writes a global whose operands are already ids, and returns its own. */
static uint32_t put_global(rf_spirv_writer *w, rf_ref ref, uint32_t op, const uint32_t *operands,
                           uint32_t count)
{
    const rf_inst *inst = rf_at(w->m, ref);
    uint32_t type = rf_id_of(w, inst->type);
    if (w->m->has_id_decorations)
        write_layout_operands(w, ref);
    move_to_line(w, inst->place);
    uint32_t id = type || rf_find_opcode(op)->has_result ? assign_id(w, ref) : 0;
    uint32_t *at = rf_open_spirv_inst(w, section_of(inst), op, (type != 0) + (id != 0) + count);
    at[0] = type;
    at[type != 0] = id;
    at += (type != 0) + (id != 0);
    if (count)
        memcpy(at, operands, count * sizeof *at);
    if (rf_is_annotated(inst))
        rf_annotate(w, id, inst);
    return id;
}

static bool is_listed(rf_spirv_writer *w, rf_ref ref)
{
    const rf_module *m = w->m;
    if (!w->listed) {
        w->listed = RF_NEW(w->arena, uint8_t, (size_t)(1 - m->lowest));
        RF_EACH(const rf_ref, function, m->functions)
            w->listed[-*function] = true;
        RF_EACH(const rf_ref, variable, m->variables)
            w->listed[-*variable] = true;
    }
    return w->listed[-ref];
}

/* A debug record that describes something which has gone says DebugInfoNone instead. */
static rf_ref record_operand(rf_spirv_writer *w, const rf_inst *record, rf_ref arg)
{
    uint32_t op = rf_op(w->m, arg);
    if ((op == OpFunction || op == OpVariable) && rf_is_debug(w->m, record) && !is_listed(w, arg))
        return rf_intern(w->m, OpExtInst, RF_VOID,
                         RF_ARGS(rf_args(record)[0], ShaderDebugInfoNone));
    return arg;
}

static uint32_t write_with_operands(rf_spirv_writer *w, rf_ref ref, uint32_t count)
{
    const rf_inst *inst = rf_at(w->m, ref);
    const rf_ref *args = rf_args(inst);
    uint32_t *ids = RF_NEW_RAW(w->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        ids[i] = rf_is_literal(inst, i) ? (uint32_t)args[i]
                                        : rf_id_of_new(w, record_operand(w, inst, args[i]));
    return put_global(w, ref, inst->op, ids, count);
}

static uint32_t write_number(rf_spirv_writer *w, rf_ref ref)
{
    rf_ref type = rf_type_of(w->m, ref);
    uint64_t bits = rf_literal_words(w->m, type, rf_bits(w->m, ref));
    w->has_negative_integers |= rf_is_signed(w->m, type) && bits >> 63;
    uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    return put_global(w, ref, rf_op(w->m, ref), words, rf_arg(w->m, type, 0) > 32 ? 2 : 1);
}

static uint32_t write_struct(rf_spirv_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    const rf_ref *members = rf_args(inst);
    uint32_t *ids = RF_NEW_RAW(w->arena, uint32_t, inst->count);
    for (uint32_t i = 0; i < inst->count; i++) {
        ids[i] = rf_id_of(w, rf_type_of(w->m, members[i]));
        if (w->m->has_id_decorations)
            write_layout_operands(w, members[i]);
    }
    uint32_t id = put_global(w, ref, OpTypeStruct, ids, inst->count);
    rf_annotate_struct(w, id, inst);
    return id;
}

static uint32_t write_strided_type(rf_spirv_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    uint32_t id = write_with_operands(w, ref, inst->count - 1U),
             stride = (uint32_t)inst->few[inst->count - 1];
    if (stride)
        rf_put_spirv(w, RF_SECTION_DECORATIONS, OpDecorate,
                     RF_WORDS(id, DecorationArrayStride, stride));
    w->has_storage_buffers |=
        inst->op == OpTypePointer && inst->few[0] == StorageClassStorageBuffer;
    return id;
}

/* Workgroup memory takes only OpConstantNull for zero. */
static uint32_t write_variable(rf_spirv_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    uint32_t operands[2] = {(uint32_t)inst->few[0]};
    if (inst->count > 1) {
        rf_ref initializer = inst->few[1];
        if (inst->few[0] == StorageClassWorkgroup && is_all_zero(w->m, initializer))
            initializer = rf_intern(w->m, OpConstantNull, rf_type_of(w->m, initializer), NULL, 0);
        operands[1] = rf_id_of_new(w, initializer);
    }
    return put_global(w, ref, OpVariable, operands, inst->count > 1 ? 2 : 1);
}

static uint32_t write_text_global(rf_spirv_writer *w, rf_ref ref, rf_section section)
{
    const rf_inst *inst = rf_at(w->m, ref);
    uint32_t operands[3], count = 0;
    if (inst->op == OpString || inst->op == OpExtInstImport)
        operands[count++] = assign_id(w, ref);
    for (; inst->op == OpSource && count < inst->count; count++)
        operands[count] = count < 2 ? (uint32_t)inst->few[count] : rf_id_of(w, inst->few[count]);
    if (inst->name)
        rf_put_spirv_string(w, section, inst->op, operands, count, inst->name, 0);
    else
        rf_put_spirv(w, section, inst->op, operands, count);
    return w->ids[ref];
}

static uint32_t write_definition(rf_spirv_writer *w, rf_ref ref)
{
    switch (rf_op(w->m, ref)) {
    case OpConstant:
    case OpSpecConstant:
        return write_number(w, ref);
    case OpConstantComposite:
        if (w->compact && is_all_zero(w->m, ref))
            return put_global(w, ref, OpConstantNull, NULL, 0);
        break;
    case OpTypeStruct:
        return write_struct(w, ref);
    case OpTypeArray:
    case OpTypeRuntimeArray:
    case OpTypePointer:
        return write_strided_type(w, ref);
    case OpVariable:
        return write_variable(w, ref);
    case OpExtInstImport:
        return write_text_global(w, ref, RF_SECTION_IMPORTS);
    case OpModuleProcessed:
        return write_text_global(w, ref, RF_SECTION_PROCESSES);
    case OpString:
    case OpSource:
    case OpSourceContinued:
    case OpSourceExtension:
        return write_text_global(w, ref, RF_SECTION_SOURCES);
    default:
        break;
    }
    return write_with_operands(w, ref, rf_at(w->m, ref)->count);
}

RF_RARE uint32_t rf_define_spirv_global(rf_spirv_writer *w, rf_ref ref)
{
    bool is_type = !rf_type_of(w->m, ref);
    if (++w->depth > MOST_GLOBAL_DEPTH)
        rf_fail(w->m->context, RF_LIMIT, rf_offset_of(w->m, ref),
                "types or constants are nested deeper than the limit of %d", RF_MAX_TYPE_DEPTH);
    w->open_types += is_type;
    uint32_t id = write_definition(w, ref);
    while (w->unfinished_pointers.count && is_type && w->open_types == 1)
        write_definition(w, RF_POP(w->unfinished_pointers));
    w->open_types -= is_type;
    w->depth--;
    return id;
}

/* The commonest globals need none of that care. They have a type and one operand, or up to two. */

static RF_INLINE uint32_t put_routine(rf_spirv_writer *w, rf_ref ref, uint32_t type, uint32_t x,
                                      uint32_t y, uint32_t count)
{
    const rf_inst *inst = rf_at(w->m, ref);
    move_to_line(w, inst->place);
    uint32_t id = w->ids[ref] = w->bound++;
    if (inst->type)
        rf_put_short(w, RF_SECTION_GLOBALS, inst->op, (uint32_t[]){type, id, x}, 3, 3);
    else
        rf_put_short(w, RF_SECTION_GLOBALS, inst->op, (uint32_t[]){id, x, y}, 3, 1 + count);
    if (rf_is_annotated(inst))
        rf_annotate(w, id, inst);
    return id;
}

static bool is_routine_global(const rf_spirv_writer *w, const rf_inst *inst)
{
    return !w->m->has_id_decorations && !(inst->flags & (RF_FORWARD | RF_TRAILING));
}

static RF_INLINE uint32_t write_pointer_type(rf_spirv_writer *w, rf_ref ref)
{
    const rf_inst *type = rf_at(w->m, ref);
    if (type->few[2] || type->few[0] >= StorageClassStorageBuffer ||
        rf_is_pointer(w->m, type->few[1]))
        return rf_define_spirv_global(w, ref);
    uint32_t pointee = rf_id_of(w, type->few[1]);
    /* It may have been met again, in a cycle through a forward pointer. */
    return w->ids[ref] == RF_UNWRITTEN ? put_routine(w, ref, 0, (uint32_t)type->few[0], pointee, 2)
                                       : w->ids[ref];
}

void rf_write_variables(rf_spirv_writer *w)
{
    RF_EACH(const rf_ref, ref, w->m->variables) {
        const rf_inst *variable = rf_at(w->m, *ref);
        if (variable->op != OpVariable || variable->count > 1 || !is_routine_global(w, variable) ||
            !is_routine_global(w, rf_at(w->m, variable->type)) || w->ids[*ref] != RF_UNWRITTEN) {
            rf_write_once(w, *ref);
            continue;
        }
        uint32_t type = w->ids[variable->type];
        put_routine(w, *ref, type == RF_UNWRITTEN ? write_pointer_type(w, variable->type) : type,
                    (uint32_t)variable->few[0], 0, 1);
    }
}

/* A forward pointer is only announced, and is finished once no other type is under way. A function
 * or a forward record gets just its id, as it has a turn of its own. */
static RF_RARE uint32_t announce_global(rf_spirv_writer *w, rf_ref ref)
{
    uint32_t id = assign_id(w, ref);
    if (rf_is_pointer(w->m, ref)) {
        rf_put_spirv(w, RF_SECTION_GLOBALS, OpTypeForwardPointer,
                     RF_WORDS(id, rf_storage(w->m, ref)));
        if (w->open_types)
            RF_PUSH(w->arena, w->unfinished_pointers, ref);
        else
            rf_define_spirv_global(w, ref);
    }
    return id;
}

uint32_t rf_write_global(rf_spirv_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    uint32_t x = (uint32_t)inst->few[0], y = (uint32_t)inst->few[1];
    if (inst->op == OpFunction || (inst->flags & RF_FORWARD))
        return announce_global(w, ref);
    if (!is_routine_global(w, inst))
        return rf_define_spirv_global(w, ref);
    switch (inst->op) {
    case OpTypeVoid:
    case OpTypeBool:
    case OpTypeInt:
    case OpTypeFloat:
        return put_routine(w, ref, 0, x, y, inst->count);
    case OpTypeFunction:
        if (inst->count > 1)
            break;
        /* fall through */
    case OpTypeSampledImage:
    case OpTypeVector:
    case OpTypeMatrix:
        return put_routine(w, ref, 0, rf_id_of(w, inst->few[0]), y, inst->count);
    case OpTypePointer:
        return write_pointer_type(w, ref);
    case OpConstant:
        if (inst->type < RF_F32)
            break;
        w->has_negative_integers |= (inst->type == RF_I32) & x >> 31;
        return put_routine(w, ref, rf_id_of(w, inst->type), x, 0, 1);
    default:
        break;
    }
    return rf_define_spirv_global(w, ref);
}
