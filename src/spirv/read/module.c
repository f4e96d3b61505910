/* Everything outside functions. */
#include "base/bits.h"
#include "spirv/read/reader.h"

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

static void read_struct(rf_spirv_reader *r, const uint32_t *words)
{
    rf_inst inst;
    uint32_t id = rf_read_inst(r, words, &inst);
    rf_ref *members = (rf_ref *)rf_args(&inst);
    for (uint32_t i = 0; i < inst.count; i++) {
        *rf_new_global(r->m) = (rf_inst){IrMember, .type = members[i], .place = inst.place};
        members[i] = r->m->lowest;
    }
    rf_annotate_members(r, id, members);
    rf_define_global(r, id, &inst, false);
}

static void read_strided_type(rf_spirv_reader *r, const uint32_t *words)
{
    rf_inst inst;
    uint32_t id = rf_read_inst(r, words, &inst);
    const rf_decoration *stride = rf_find_in(inst.decorations, DecorationArrayStride);
    if (stride && !stride->operands[0])
        rf_fail(r->m->context, RF_UNSUPPORTED, rf_offset_at(r, words),
                "an ArrayStride of 0 is not supported");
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

static void note_float_mode(rf_module *m, uint32_t mode)
{
    m->flushes_floats |=
        mode == ExecutionModeDenormFlushToZero || mode == ExecutionModeRoundingModeRTZ;
    m->exact_floats |=
        (mode >= ExecutionModeDenormPreserve && mode <= ExecutionModeRoundingModeRTZ) ||
        mode == ExecutionModeFPFastMathDefault;
}

/* Entry points and modes refer forward, so they are read last. */
static RF_RARE void read_declaration(rf_spirv_reader *r, const uint32_t *words)
{
    switch (rf_opcode_at(words)) {
    case OpNop:
        break;
    case OpCapability:
        rf_require_capability(r->m, words[1]);
        break;
    case OpExtension:
        RF_PUSH(r->m->arena, r->m->extensions, (const char *)&words[1]);
        break;
    case OpExtInstImport:
        r->ids[words[1]].ref = rf_import_set(r->m, (const char *)&words[2]);
        break;
    case OpMemoryModel:
        r->m->addressing_model = words[1];
        r->m->memory_model = words[2];
        break;
    case OpEntryPoint:
        RF_PUSH(r->arena, r->entry_parts, words);
        break;
    case OpExecutionMode:
    case OpExecutionModeId:
        note_float_mode(r->m, words[2]);
        RF_PUSH(r->arena, r->entry_parts, words);
        break;
    case OpConstantComposite:
        read_constant(r, words);
        break;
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
        if (!rf_read_annotation(r, words) && !rf_read_place(r, words))
            read_other_global(r, words);
    }
}

/* The commonest globals take a short way if they have no decorations and were not used before. */
static RF_INLINE bool read_interned(rf_spirv_reader *r, const uint32_t *words, rf_ref type,
                                    const rf_ref *args, uint32_t count, uint16_t literals)
{
    rf_spirv_id *known = &r->ids[words[type ? 2 : 1]];
    if (known->ref || known->decorations)
        return false;
    known->ref = rf_intern_short(r->m, rf_opcode_at(words), type, args, count, literals,
                                 known->name, (int32_t)rf_offset_at(r, words) + 1);
    return true;
}

static RF_INLINE bool read_fixed_type(rf_spirv_reader *r, const uint32_t *words, rf_ref type)
{
    rf_spirv_id *known = &r->ids[words[1]];
    if (known->ref || known->decorations)
        return false;
    known->ref = type;
    return true;
}

static RF_INLINE bool read_variable(rf_spirv_reader *r, const uint32_t *words)
{
    rf_module *m = r->m;
    rf_spirv_id *known = &r->ids[words[2]];
    if (known->ref || rf_length_at(words) > 4)
        return false;
    *rf_new_global(m) = (rf_inst){OpVariable,
                                  1,
                                  r->ids[words[1]].ref,
                                  known->flags,
                                  1,
                                  rf_place_at(r, words),
                                  known->name,
                                  known->decorations,
                                  .few = {(rf_ref)words[3]}};
    RF_PUSH(m->arena, m->variables, known->ref = m->lowest);
    return true;
}

static RF_INLINE bool read_common_global(rf_spirv_reader *r, const uint32_t *words)
{
    rf_spirv_id *ids = r->ids;
    const rf_ref *literals = (const rf_ref *)words;
    switch (rf_opcode_at(words)) {
    case OpName:
        ids[words[1]].name = (const char *)&words[2];
        return true;
    case OpDecorate:
        rf_add_decoration(r, &ids[words[1]], words, 2);
        return true;
    case OpMemberName:
    case OpMemberDecorate:
        rf_note_member(r, words, words + 1, 0);
        return true;
    case OpTypeVector:
    case OpTypeMatrix:
        return read_interned(r, words, RF_NONE, RF_ARGS(ids[words[2]].ref, literals[3]), 2);
    case OpTypePointer:
        return read_interned(r, words, RF_NONE, RF_ARGS(literals[2], ids[words[3]].ref, 0), 5);
    case OpTypeSampledImage:
        return read_interned(r, words, RF_NONE, RF_ARGS(ids[words[2]].ref), 0);
    case OpTypeInt:
        return words[2] == 32 && read_fixed_type(r, words, RF_U32 - literals[3]);
    case OpTypeFloat:
        return rf_length_at(words) == 3 && words[2] == 32 && read_fixed_type(r, words, RF_F32);
    case OpConstant:
        return ids[words[1]].ref >= RF_F32 && ids[words[1]].ref < 0 &&
               read_interned(r, words, ids[words[1]].ref, RF_ARGS(literals[3], 0), 3);
    case OpVariable:
        return read_variable(r, words);
    case OpTypeVoid:
    case OpTypeFunction: /* The writer works these out again. */
        ids[words[1]].ref = RF_VOID;
        return true;
    default:
        return false;
    }
}

static void read_entry_point(rf_spirv_reader *r, const uint32_t *words, const rf_decoration *modes)
{
    const uint32_t *end = words + rf_length_at(words);
    rf_entry *entry =
        rf_add_entry(r->m, words[1], rf_read_id(r, words[2]), (const char *)&words[3]);
    entry->modes = modes;
    RF_RESERVE(r->m->arena, entry->interface, rf_length_at(words));
    for (const uint32_t *id = words + 3 + rf_string_words(words + 3, end); id < end; id++)
        entry->interface.at[entry->interface.count++] = rf_read_id(r, *id);
}

/* A function's own decorations have been taken, so its id can collect the modes instead. */
static void read_entry_points(rf_spirv_reader *r)
{
    RF_EACH(const uint32_t *const, at, r->entry_parts)
        if (rf_opcode_at(*at) == OpEntryPoint)
            r->ids[(*at)[2]].decorations = NULL;
    for (uint32_t i = r->entry_parts.count; i-- > 0;) {
        const uint32_t *words = r->entry_parts.at[i];
        uint32_t form = rf_opcode_at(words) == OpExecutionModeId ? RF_FORM_REFS : RF_FORM_LITERALS;
        if (rf_opcode_at(words) != OpEntryPoint)
            r->ids[words[1]].decorations = rf_read_decoration(
                r, r->ids[words[1]].decorations, form, words + 2, words + rf_length_at(words));
    }
    RF_EACH(const uint32_t *const, at, r->entry_parts)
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

static void read_global(void *reader, const uint32_t *words)
{
    if (!read_common_global(reader, words))
        read_declaration(reader, words);
}

static void read_from(rf_spirv_reader *r, const uint32_t *words)
{
    for (const uint32_t *end = r->binary.words + r->binary.count; words < end;) {
        if (rf_opcode_at(words) == OpFunction) {
            words = rf_read_function(r, words);
        } else {
            read_global(r, words);
            words += rf_length_at(words);
        }
    }
}

rf_module *rf_read_spirv(rf_context *context, rf_binary binary, rf_validator *validator, bool folds)
{
    rf_module *m =
        rf_new_module(context, RF_MIN(binary.count / 6, 256 + binary.count / 32), binary.count / 2);
    rf_spirv_reader r = {m, &context->scratch, binary, folds,
                         RF_NEW(&context->scratch, rf_spirv_id, binary.bound + 1)};
    m->version = binary.version;
    m->input = (const char *)binary.words;
    m->input_size = binary.count * sizeof *binary.words;
    m->capabilities.count = 0;
    m->lists_interfaces = true;
    RF_RESERVE(m->arena, m->variables, 24);
    RF_RESERVE(r.arena, r.member_notes, 48);
    read_from(&r, validator ? rf_finish_validation(validator, read_global, &r)
                            : binary.words + RF_SPIRV_HEADER_WORDS);
    read_entry_points(&r);
    resolve_decorations(&r);
    return m;
}
