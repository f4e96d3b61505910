/* Everything outside functions. */
#include "base/bits.h"
#include "spirv/read/reader.h"

typedef RF_ARRAY(const uint32_t *) instruction_list;

/* Until it is defined it looks like a function that may do anything, as most such ids are. */
rf_ref rf_reserve_global(rf_spirv_reader *r, uint32_t id)
{
    rf_inst reserved = {OpFunction, .body = {.features = RF_HAS_EFFECTS | RF_IS_IMPORTED}};
    return r->ids[id].ref = rf_declare_inst(r->m, &reserved);
}

rf_ref rf_define_global(rf_spirv_reader *r, uint32_t id, const rf_inst *inst, bool interned)
{
    rf_module *m = r->m;
    rf_ref ref = r->ids[id].ref;
    if (ref) {
        *rf_edit(m, ref) = *inst;
        rf_edit(m, ref)->flags |= inst->op == OpFunction ? 0 : RF_FORWARD;
    } else if (interned && !inst->decorations) {
        rf_inst plain = *inst;
        plain.flags = 0;
        plain.place = RF_MAX(plain.place, 0);
        ref = rf_intern_inst(m, &plain);
    } else {
        ref = rf_declare_inst(m, inst);
    }
    return r->ids[id].ref = ref;
}

/* The commonest globals, when they have no decorations and were not used before. */
static RF_INLINE bool read_plain(rf_spirv_reader *r, const uint32_t *words, uint32_t id,
                                 rf_inst inst)
{
    rf_spirv_id *known = &r->ids[id];
    rf_probe probe;
    if (known->ref || known->decorations)
        return false;
    known->ref = rf_find_interned(r->m, &probe, inst.op, inst.type, inst.few, inst.count);
    inst.name = known->name;
    inst.place = (int32_t)rf_offset_at(r, words) + 1;
    if (!known->ref)
        known->ref = rf_add_interned(r->m, probe, &inst);
    return true;
}

static RF_INLINE bool read_common_global(rf_spirv_reader *r, const uint32_t *words)
{
    const rf_spirv_id *ids = r->ids;
    uint16_t op = (uint16_t)rf_opcode_at(words);
    switch (op) {
    case OpTypeVector:
    case OpTypeMatrix:
        return read_plain(
            r, words, words[1],
            (rf_inst){op, 2, .literals = 2, .few = {ids[words[2]].ref, (rf_ref)words[3]}});
    case OpTypePointer:
        return read_plain(
            r, words, words[1],
            (rf_inst){op, 3, .literals = 5, .few = {(rf_ref)words[2], ids[words[3]].ref}});
    case OpConstant:
        return ids[words[1]].ref >= RF_F32 &&
               read_plain(
                   r, words, words[2],
                   (rf_inst){op, 2, ids[words[1]].ref, .literals = 3, .few = {(rf_ref)words[3]}});
    case OpTypeInt:
        return read_plain(
            r, words, words[1],
            (rf_inst){op, 2, .literals = 3, .few = {(rf_ref)words[2], (rf_ref)words[3]}});
    case OpTypeFunction:
        r->ids[words[1]].ref = RF_VOID; /* The writer works these out again. */
        return true;
    default:
        return false;
    }
}

static void read_struct(rf_spirv_reader *r, const uint32_t *words)
{
    rf_inst inst;
    uint32_t id = rf_read_inst(r, words, &inst);
    rf_ref *members = (rf_ref *)rf_args(&inst);
    for (uint32_t i = 0; i < inst.count; i++)
        members[i] =
            rf_declare_inst(r->m, &(rf_inst){IrMember, .type = members[i], .place = inst.place});
    rf_annotate_members(r, id, members);
    rf_define_global(r, id, &inst, false);
}

static void read_strided_type(rf_spirv_reader *r, const uint32_t *words)
{
    rf_inst inst;
    uint32_t id = rf_read_inst(r, words, &inst);
    const rf_decoration *stride = rf_find_in(inst.decorations, DecorationArrayStride);
    inst.few[inst.count] = stride ? (rf_ref)stride->operands[0] : 0;
    inst.literals |= 1U << inst.count++;
    inst.decorations = rf_without(r->m, inst.decorations, DecorationArrayStride);
    rf_define_global(r, id, &inst, true);
}

static void read_forward_pointer(rf_spirv_reader *r, const uint32_t *words)
{
    if (!r->ids[words[1]].ref)
        r->ids[words[1]].ref =
            rf_declare(r->m, OpTypePointer, RF_NONE, RF_ARGS((rf_ref)words[2], RF_VOID, 0));
}

static void read_constant(rf_spirv_reader *r, const uint32_t *words)
{
    rf_module *m = r->m;
    rf_inst inst;
    uint32_t id = rf_read_inst(r, words, &inst);
    if (inst.op == OpConstant || inst.op == OpSpecConstant) {
        if (rf_width(m, inst.type) > 64)
            rf_fail(m->context, RF_UNSUPPORTED, rf_offset_at(r, words),
                    "a constant is wider than 64 bits");
        inst.few[0] &= (rf_ref)(uint32_t)rf_low_bits(rf_width(m, inst.type));
        inst.count = 2;
        inst.literals = 3;
    } else if (inst.op == OpConstantNull && !inst.decorations && !r->ids[id].ref) {
        r->ids[id].ref = rf_null(m, inst.type);
        return;
    }
    bool is_specialized =
        inst.op > OpConstantNull && strncmp(rf_op_name(inst.op), "OpSpec", 6) == 0;
    rf_ref ref = rf_define_global(r, id, &inst, !is_specialized);
    if (is_specialized || rf_find_in(inst.decorations, DecorationBuiltIn))
        RF_PUSH(m->arena, m->spec_constants, ref);
}

static void read_source_text(rf_spirv_reader *r, const uint32_t *words)
{
    rf_inst inst = {(uint16_t)rf_opcode_at(words), .name = (const char *)&words[1]};
    if (inst.op == OpSource) {
        uint32_t length = rf_length_at(words);
        rf_ref args[] = {(rf_ref)words[1], (rf_ref)words[2],
                         length > 3 ? rf_read_id(r, words[3]) : RF_NONE};
        inst = rf_make_inst(r->m, OpSource, RF_NONE, args, length > 3 ? 3 : 2);
        inst.name = length > 4 ? (const char *)&words[4] : NULL;
    }
    RF_PUSH(r->m->arena, r->m->extras, rf_declare_inst(r->m, &inst));
}

/* A graph's section is last, and so is anything that names a function, debug records aside. */
static bool comes_after_functions(rf_spirv_reader *r, const rf_inst *inst)
{
    r->in_graphs |= inst->op == OpGraphEntryPointARM || inst->op == OpGraphARM;
    for (uint32_t i = 0; r->m->functions.count && i < inst->count; i++) {
        const rf_inst *operand = rf_at(r->m, rf_is_literal(inst, i) ? RF_NONE : rf_args(inst)[i]);
        if (operand->op == OpFunction || (operand->flags & RF_TRAILING))
            return true;
    }
    return r->in_graphs;
}

static void read_other_global(rf_spirv_reader *r, const uint32_t *words)
{
    const rf_syntax *syntax = rf_find_opcode(rf_opcode_at(words));
    if (syntax->class_ == ClassConstantCreation && syntax->has_result) {
        read_constant(r, words);
        return;
    }
    bool is_requirement = syntax->value == OpConditionalCapabilityINTEL ||
                          syntax->value == OpConditionalExtensionINTEL;
    if (!syntax->has_result && syntax->class_ != ClassGraph && !is_requirement)
        rf_fail(r->m->context, RF_UNSUPPORTED, rf_offset_at(r, words), "%s is not supported",
                rf_syntax_name(syntax));
    rf_inst inst;
    uint32_t id = rf_read_inst(r, words, &inst);
    bool is_plain = (id && !syntax->has_type) || inst.op == OpUndef;
    inst.flags |= !is_plain && comes_after_functions(r, &inst) ? RF_TRAILING : 0;
    rf_ref ref = id ? rf_define_global(r, id, &inst, is_plain) : rf_declare_inst(r->m, &inst);
    if (inst.op == OpVariable || inst.op == OpUntypedVariableKHR)
        RF_PUSH(r->m->arena, r->m->variables, ref);
    else if (!is_plain)
        RF_PUSH(r->m->arena, r->m->extras, ref);
}

static void read_declaration(rf_spirv_reader *r, const uint32_t *words)
{
    switch (rf_opcode_at(words)) {
    case OpTypeStruct:
        read_struct(r, words);
        break;
    case OpTypeArray:
    case OpTypeRuntimeArray:
    case OpTypePointer:
        read_strided_type(r, words);
        break;
    case OpTypeForwardPointer:
        read_forward_pointer(r, words);
        break;
    case OpString:
        rf_define_global(r, words[1], &(rf_inst){OpString, .name = (const char *)&words[2]}, false);
        break;
    case OpSource:
    case OpSourceContinued:
    case OpSourceExtension:
    case OpModuleProcessed:
        read_source_text(r, words);
        break;
    default:
        if (!rf_read_place(r, words))
            read_other_global(r, words);
    }
}

static void note_float_mode(rf_module *m, uint32_t mode)
{
    m->flushes_floats |=
        mode == ExecutionModeDenormFlushToZero || mode == ExecutionModeRoundingModeRTZ;
    m->exact_floats |=
        (mode >= ExecutionModeDenormPreserve && mode <= ExecutionModeRoundingModeRTZ) ||
        mode == ExecutionModeFPFastMathDefault;
}

/* Entry points and modes refer forward, so they are read last. */
static bool read_preamble(rf_spirv_reader *r, const uint32_t *words, instruction_list *later)
{
    switch (rf_opcode_at(words)) {
    case OpCapability:
        rf_require_capability(r->m, words[1]);
        return true;
    case OpExtension:
        RF_PUSH(r->m->arena, r->m->extensions, (const char *)&words[1]);
        return true;
    case OpExtInstImport:
        r->ids[words[1]].ref = rf_import_set(r->m, (const char *)&words[2]);
        return true;
    case OpMemoryModel:
        r->m->addressing_model = words[1];
        r->m->memory_model = words[2];
        return true;
    case OpEntryPoint:
    case OpExecutionMode:
    case OpExecutionModeId:
        if (rf_opcode_at(words) != OpEntryPoint)
            note_float_mode(r->m, words[2]);
        RF_PUSH(r->arena, *later, words);
        return true;
    default:
        return rf_opcode_at(words) == OpNop;
    }
}

static void read_entry_point(rf_spirv_reader *r, const uint32_t *words, const rf_decoration *modes)
{
    const uint32_t *end = words + rf_length_at(words);
    rf_entry *entry =
        rf_add_entry(r->m, words[1], rf_read_id(r, words[2]), (const char *)&words[3]);
    entry->modes = modes;
    for (const uint32_t *id = words + 3 + rf_string_words(words + 3, end); id < end; id++)
        RF_PUSH(r->m->arena, entry->interface, rf_read_id(r, *id));
}

/* A function's own decorations have been taken, so its id can collect the modes instead. */
static void read_entry_points(rf_spirv_reader *r, instruction_list list)
{
    RF_EACH(const uint32_t *const, at, list)
        if (rf_opcode_at(*at) == OpEntryPoint)
            r->ids[(*at)[2]].decorations = NULL;
    for (uint32_t i = list.count; i-- > 0;) {
        const uint32_t *words = list.at[i];
        uint32_t form = rf_opcode_at(words) == OpExecutionModeId ? RF_FORM_REFS : RF_FORM_LITERALS;
        if (rf_opcode_at(words) != OpEntryPoint)
            r->ids[words[1]].decorations = rf_read_decoration(
                r, r->ids[words[1]].decorations, form, words + 2, words + rf_length_at(words));
    }
    RF_EACH(const uint32_t *const, at, list)
        if (rf_opcode_at(*at) == OpEntryPoint)
            read_entry_point(r, *at, r->ids[(*at)[2]].decorations);
}

static void resolve_decorations(rf_spirv_reader *r)
{
    RF_EACH(rf_decoration *const, d, r->unresolved) {
        for (uint32_t i = 0; i < (*d)->count; i++) {
            rf_ref ref = r->ids[(*d)->operands[i]].ref;
            if (ref >= 0)
                rf_fail(r->m->context, RF_UNSUPPORTED, RF_NO_OFFSET,
                        "a decoration refers to a value inside a function");
            (*d)->operands[i] = (uint32_t)ref;
        }
    }
}

rf_module *rf_read_spirv(rf_context *context, rf_binary binary, bool folds)
{
    rf_arena_mark mark = rf_mark(&context->scratch);
    rf_module *m =
        rf_new_module(context, RF_MIN(binary.count / 6, 256 + binary.count / 32), binary.count / 2);
    rf_spirv_reader r = {m, &context->scratch, binary, folds,
                         RF_NEW(&context->scratch, rf_spirv_id, binary.bound + 1)};
    instruction_list later = {0};
    m->version = binary.version;
    m->capabilities.count = 0;
    m->lists_interfaces = true;
    RF_RESERVE(m->arena, m->variables, 24);
    RF_RESERVE(r.arena, r.member_notes, 48);
    for (const uint32_t *words = binary.words + RF_SPIRV_HEADER_WORDS;
         words < binary.words + binary.count;) {
        if (rf_opcode_at(words) == OpFunction) {
            words = rf_read_function(&r, words);
            continue;
        }
        if (rf_opcode_at(words) == OpName)
            r.ids[words[1]].name = (const char *)&words[2];
        else if (!read_common_global(&r, words) && !rf_read_annotation(&r, words) &&
                 !read_preamble(&r, words, &later))
            read_declaration(&r, words);
        words += rf_length_at(words);
    }
    read_entry_points(&r, later);
    resolve_decorations(&r);
    rf_rewind(&context->scratch, mark);
    return m;
}
