/* Types, constants, variables and debug records, each written after what it refers to. The walk
 * has its own stack, because chains of specialisation constants and of records can be long. */
#include "ir/debug.h"
#include "spirv/write/writer.h"

rf_global_id *rf_global_state(rf_spirv_writer *w, rf_ref ref)
{
    if ((uint32_t)-ref >= w->globals.count) {
        uint32_t more = (uint32_t)(16 - w->m->lowest) - w->globals.count;
        RF_RESERVE(w->arena, w->globals, more);
        memset(w->globals.at + w->globals.count, 0, more * sizeof *w->globals.at);
        w->globals.count += more;
    }
    return &w->globals.at[-ref];
}

static uint32_t assign_id(rf_spirv_writer *w, rf_ref ref)
{
    rf_global_id *state = rf_global_state(w, ref);
    return state->id ? state->id : (state->id = w->bound++);
}

static bool is_all_zero(rf_module *m, rf_ref ref)
{
    uint64_t bits = 1;
    if (rf_op(m, ref) == OpConstantComposite && rf_op(m, rf_type_of(m, ref)) == OpTypeMatrix)
        return ref == rf_null(m, rf_type_of(m, ref));
    return rf_splat_bits(m, ref, &bits) && bits == 0;
}

static bool is_zero_composite(const rf_spirv_writer *w, rf_ref ref)
{
    return w->compact && rf_op(w->m, ref) == OpConstantComposite && is_all_zero(w->m, ref);
}

/* A debug record that describes something which has gone says DebugInfoNone instead. */
static rf_ref global_operand(rf_spirv_writer *w, const rf_inst *inst, uint32_t i)
{
    rf_module *m = w->m;
    rf_ref arg = rf_args(inst)[i];
    uint32_t op = rf_op(m, arg);
    if (op == IrMember)
        return rf_type_of(m, arg);
    if (inst->op == OpVariable && inst->few[0] == StorageClassWorkgroup && is_all_zero(m, arg))
        return rf_intern(m, OpConstantNull, rf_type_of(m, arg), NULL, 0);
    if ((op == OpFunction || op == OpVariable) && rf_is_debug(m, inst) &&
        !rf_global_state(w, arg)->listed)
        return rf_intern(m, OpExtInst, RF_VOID, RF_ARGS(rf_args(inst)[0], ShaderDebugInfoNone));
    return arg;
}

static void write_number(rf_spirv_writer *w, rf_ref ref, uint32_t id)
{
    const rf_module *m = w->m;
    rf_ref type = rf_type_of(m, ref);
    uint32_t width = rf_width(m, type);
    uint64_t bits = rf_literal_words(m, type, rf_bits(m, ref));
    uint32_t operands[] = {assign_id(w, type), id, (uint32_t)bits, (uint32_t)(bits >> 32)};
    rf_put_spirv(w, RF_SECTION_GLOBALS, rf_op(m, ref), operands, width > 32 ? 4 : 3);
}

static rf_section section_of(const rf_inst *inst)
{
    if (inst->op == OpConditionalCapabilityINTEL)
        return RF_SECTION_CAPABILITIES;
    if (inst->op == OpConditionalExtensionINTEL)
        return RF_SECTION_EXTENSIONS;
    return inst->flags & RF_TRAILING ? RF_SECTION_CODE : RF_SECTION_GLOBALS;
}

static void write_plain_global(rf_spirv_writer *w, rf_ref ref, uint32_t id)
{
    const rf_inst *inst = rf_at(w->m, ref);
    bool has_stride = rf_is_array(w->m, ref) || inst->op == OpTypePointer,
         is_null = is_zero_composite(w, ref);
    uint32_t count = is_null ? 0 : inst->count - has_stride,
             op = is_null ? OpConstantNull : inst->op;
    uint32_t *at =
        rf_open_spirv_inst(w, section_of(inst), op, (id != 0) + (inst->type != RF_NONE) + count);
    if (inst->type)
        *at++ = assign_id(w, inst->type);
    if (id)
        *at++ = id;
    for (uint32_t i = 0; i < count; i++)
        at[i] = rf_is_literal(inst, i) ? (uint32_t)rf_args(inst)[i]
                                       : assign_id(w, global_operand(w, inst, i));
    if (has_stride && rf_stride(w->m, ref))
        rf_put_spirv(w, RF_SECTION_DECORATIONS, OpDecorate,
                     RF_WORDS(id, DecorationArrayStride, rf_stride(w->m, ref)));
    w->has_storage_buffers |=
        inst->op == OpTypePointer && rf_storage(w->m, ref) == StorageClassStorageBuffer;
}

static void write_text_global(rf_spirv_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    uint32_t operands[3], count = 0;
    rf_section section = inst->op == OpExtInstImport     ? RF_SECTION_IMPORTS
                         : inst->op == OpModuleProcessed ? RF_SECTION_PROCESSES
                                                         : RF_SECTION_SOURCES;
    if (inst->op == OpString || inst->op == OpExtInstImport)
        operands[count++] = assign_id(w, ref);
    for (; inst->op == OpSource && count < inst->count; count++)
        operands[count] = count < 2 ? (uint32_t)inst->few[count] : assign_id(w, inst->few[count]);
    if (inst->name)
        rf_put_spirv_string(w, section, inst->op, operands, count, inst->name, 0);
    else
        rf_put_spirv(w, section, inst->op, operands, count);
}

static void write_finished(rf_spirv_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    if ((inst->op >= OpSourceContinued && inst->op <= OpExtInstImport) ||
        inst->op == OpModuleProcessed) {
        write_text_global(w, ref);
        return;
    }
    uint32_t id = rf_find_opcode(inst->op)->has_result ? assign_id(w, ref) : 0;
    if (inst->place < 0 || w->global_place < 0)
        rf_write_line(w, RF_SECTION_GLOBALS, w->global_place, inst->place);
    w->global_place = inst->place;
    if (inst->op == OpConstant || inst->op == OpSpecConstant)
        write_number(w, ref, id);
    else
        write_plain_global(w, ref, id);
    if (inst->name || inst->flags || inst->decorations || inst->op == OpTypeStruct)
        rf_annotate(w, id, inst);
}

/* Whether the global must be written before its user. A forward pointer is only announced, and
 * finished once no type is under way. Functions and forward records have their own turn. */
static bool must_come_first(rf_spirv_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    rf_global_id state = *rf_global_state(w, ref);
    if (state.written || state.id || inst->op == OpFunction)
        return false;
    if (!(inst->flags & RF_FORWARD))
        return true;
    if (rf_is_pointer(w->m, ref)) {
        rf_put_spirv(w, RF_SECTION_GLOBALS, OpTypeForwardPointer,
                     RF_WORDS(assign_id(w, ref), rf_storage(w->m, ref)));
        RF_PUSH(w->arena, w->unfinished_pointers, ref);
    }
    return false;
}

/* An id that gives a stride or an offset must come before the type that it decorates. */
static rf_ref unwritten_layout_operand(rf_spirv_writer *w, rf_ref ref)
{
    for (const rf_decoration *d = rf_at(w->m, ref)->decorations; d; d = d->next)
        if (d->form == RF_FORM_REFS && d->count && must_come_first(w, (rf_ref)d->operands[0]))
            return (rf_ref)d->operands[0];
    return RF_NONE;
}

/* Operand 0 is the type. */
static rf_ref next_unwritten_operand(rf_spirv_writer *w, rf_global_frame *frame)
{
    const rf_inst *inst = rf_at(w->m, frame->ref);
    uint32_t count = is_zero_composite(w, frame->ref) ? 0 : inst->count;
    while (frame->next_operand <= count) {
        uint32_t i = frame->next_operand;
        rf_ref layout = i && inst->op != OpTypeStruct
                            ? RF_NONE
                            : unwritten_layout_operand(w, i ? rf_args(inst)[i - 1] : frame->ref);
        if (layout)
            return layout;
        frame->next_operand++;
        rf_ref operand = i == 0                       ? inst->type
                         : rf_is_literal(inst, i - 1) ? RF_NONE
                                                      : global_operand(w, inst, i - 1);
        if (operand && must_come_first(w, operand))
            return operand;
    }
    return RF_NONE;
}

static void begin_global(rf_spirv_writer *w, rf_ref ref, uint32_t *open_types)
{
    rf_global_state(w, ref)->written = true;
    *open_types += !rf_type_of(w->m, ref);
    RF_PUSH(w->arena, w->frames, (rf_global_frame){ref, 0});
}

uint32_t rf_write_global(rf_spirv_writer *w, rf_ref ref)
{
    uint32_t base = w->frames.count, open_types = 0;
    bool is_forward_record = (rf_at(w->m, ref)->flags & RF_FORWARD) && !rf_is_pointer(w->m, ref);
    if (is_forward_record ? !rf_global_state(w, ref)->written : must_come_first(w, ref))
        begin_global(w, ref, &open_types);
    while (w->frames.count > base || (base == 0 && w->unfinished_pointers.count)) {
        if (open_types == 0 && w->unfinished_pointers.count)
            begin_global(w, RF_POP(w->unfinished_pointers), &open_types);
        rf_ref operand = next_unwritten_operand(w, &RF_LAST(w->frames));
        if (operand) {
            begin_global(w, operand, &open_types);
            continue;
        }
        rf_ref finished = RF_LAST(w->frames).ref;
        write_finished(w, finished);
        w->frames.count--;
        open_types -= !rf_type_of(w->m, finished);
    }
    uint32_t op = rf_op(w->m, ref);
    return rf_find_opcode(op)->has_result ? assign_id(w, ref) : 0;
}
