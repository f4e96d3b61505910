/*   x = buffer.lights[i].color;     =>   x = asfloat(load3(buffer, i * 48 + 16));
 *
 * A pointer into a raw buffer becomes a position, which exists only while the pass runs. A load or
 * store of a composite becomes one for each vector in it, so padding is never touched. */
#include "lower/raw_buffers.h"
#include "ir/copy.h"
#include "lower/atomic_loops.h"
#include "lower/counted_loop.h"
#include "lower/layout.h"

enum { MOST_UNROLLED_ELEMENTS = 4, MOST_RAW_PARTS = 1 << 14, ROW_BYTES = 16, MOST_ROWS = 4096 };

typedef struct raw_position {
    rf_ref buffer;  /* RF_NONE for any other pointer. */
    rf_ref type;    /* What is there. */
    rf_ref dynamic; /* The offset is this, if there is one, plus `constant`. */
    uint32_t constant;
    uint32_t strides; /* Those in `dynamic`, as one set of bits: what it is aligned to. */
    uint32_t column_stride, component_stride; /* Inside a matrix. */
    uint8_t form;
    bool among_descriptors;
} raw_position;

typedef struct raw_lowering {
    raw_position *variables; /* By -ref. */
    uint32_t global_count;
    raw_position *pointers; /* By old ref - body.first. */
    rf_ref access;          /* The old instruction, */
    uint32_t parts;         /* and how many pieces it has been cut into. */
} raw_lowering;

/* Positions. */

static raw_position position_of(const rf_copier *c, rf_ref old)
{
    const raw_lowering *r = c->user;
    if (old > 0)
        return r->pointers[old - c->from.body.first];
    return (uint32_t)-old < r->global_count ? r->variables[-old] : (raw_position){0};
}

static void advance_by(rf_builder *b, raw_position *at, rf_ref index, uint32_t stride)
{
    rf_module *m = b->m;
    if (rf_is_scalar_constant(m, index)) {
        at->constant += (uint32_t)rf_bits(m, index) * stride;
        return;
    }
    index = rf_width(m, rf_type_of(m, index)) == 32 ? rf_bitcast(b, RF_U32, index)
                                                    : RF_EMIT(b, OpUConvert, RF_U32, index);
    rf_ref bytes = rf_binary_op(b, OpIMul, index, rf_u32(m, stride));
    at->dynamic = at->dynamic ? rf_binary_op(b, OpIAdd, at->dynamic, bytes) : bytes;
    at->strides |= stride;
}

static uint32_t scalar_bytes(const rf_module *m, rf_ref type)
{
    return rf_width(m, type) / 8;
}

static raw_position enter_member(const rf_module *m, raw_position at, rf_ref member)
{
    rf_decorated is;
    rf_read_decorations(&is, rf_at(m, member)->decorations);
    at.type = rf_type_of(m, member);
    at.constant += is.offset;
    at.column_stride = at.component_stride = 0;
    if (!is.matrix_stride || rf_op(m, rf_without_arrays(m, at.type)) != OpTypeMatrix)
        return at;
    bool row_major = rf_is_decorated(&is, DecorationRowMajor);
    at.column_stride =
        row_major ? scalar_bytes(m, rf_without_arrays(m, at.type)) : is.matrix_stride;
    at.component_stride = row_major ? is.matrix_stride : 0;
    return at;
}

static raw_position enter_part(rf_copier *c, raw_position at, rf_ref index)
{
    rf_module *m = c->m;
    uint32_t op = rf_op(m, at.type);
    if (op == OpTypeStruct) {
        rf_ref member = rf_member(m, at.type, (uint32_t)rf_bits(m, index));
        if (!rf_find_decoration(m, member, DecorationOffset))
            rf_refuse(m, member, "a member of a buffer needs an Offset");
        return enter_member(m, at, member);
    }
    uint32_t stride = op == OpTypeMatrix    ? at.column_stride
                      : op != OpTypeVector  ? rf_stride(m, at.type)
                      : at.component_stride ? at.component_stride
                                            : scalar_bytes(m, at.type);
    if (!stride)
        rf_refuse(m, ((raw_lowering *)c->user)->access, "this part of a buffer has no stride");
    advance_by(&c->b, &at, index, stride);
    at.type = rf_part_type(m, at.type, 0);
    return at;
}

static raw_position enter_constant_part(rf_copier *c, raw_position at, uint32_t i)
{
    raw_lowering *r = c->user;
    if (++r->parts > MOST_RAW_PARTS)
        rf_fail(c->m->context, RF_LIMIT, rf_offset_of(c->m, r->access),
                "one access to a buffer has more than %d parts", MOST_RAW_PARTS);
    return enter_part(c, at, rf_u32(c->m, i));
}

static rf_ref byte_offset(rf_builder *b, raw_position at)
{
    rf_ref constant = rf_u32(b->m, at.constant);
    if (!at.dynamic || !at.constant)
        return at.dynamic ? at.dynamic : constant;
    return rf_binary_op(b, OpIAdd, at.dynamic, constant);
}

static rf_ref raw_pointer(rf_builder *b, raw_position at, rf_ref pointee)
{
    rf_module *m = b->m;
    rf_ref type = rf_pointer_type(m, rf_storage(m, rf_type_of(m, at.buffer)), pointee);
    return RF_EMIT(b, OpRawAccessChainNV, type, at.buffer, rf_u32(m, 0), rf_u32(m, 0),
                   byte_offset(b, at));
}

/* Rows. */

/* `count` bits of the offset, from bit `first` on. */
static rf_ref offset_bits(rf_builder *b, raw_position at, uint32_t first, uint32_t count)
{
    uint32_t mask = (1U << count) - 1, below = (1U << first << count) - 1;
    if (!(at.strides & below))
        return rf_u32(b->m, at.constant >> first & mask);
    rf_ref bits = rf_binary_op(b, OpShiftRightLogical, byte_offset(b, at), rf_u32(b->m, first));
    return count > 2 ? bits : rf_binary_op(b, OpBitwiseAnd, bits, rf_u32(b->m, mask));
}

static rf_ref load_row_word(rf_builder *b, raw_position at)
{
    rf_ref path[] = {rf_u32(b->m, 0), offset_bits(b, at, 4, 27), offset_bits(b, at, 2, 2)};
    return rf_load(b, rf_chain(b, at.buffer, path, RF_COUNT(path)));
}

static rf_ref load_row_scalar(rf_builder *b, raw_position at)
{
    rf_module *m = b->m;
    uint32_t width = rf_width(m, at.type);
    rf_ref word = load_row_word(b, at);
    if (width == 64) {
        at.constant += 4;
        rf_ref pair = rf_vector_type(m, RF_U32, 2), high = load_row_word(b, at);
        word = RF_EMIT(b, OpCompositeConstruct, pair, word, high);
    } else if (width < 32) {
        rf_ref shift = rf_binary_op(b, OpIMul, offset_bits(b, at, 0, 2), rf_u32(m, 8));
        word = rf_binary_op(b, OpShiftRightLogical, word, shift);
        word = RF_EMIT(b, OpUConvert, rf_int_type(m, width, false), word);
    }
    return rf_bitcast(b, at.type, word);
}

/* Loads and stores. */

/* The type that one access can move this in, or RF_NONE if it must be taken apart. */
static rf_ref moved_type(rf_module *m, raw_position at)
{
    bool contiguous = rf_op(m, at.type) == OpTypeVector && !at.component_stride;
    if (!rf_is_scalar(m, at.type) && !(contiguous && at.form == RF_RAW_BYTES))
        return RF_NONE;
    uint32_t width = rf_width(m, at.type), words = rf_components(m, at.type) * width / 32;
    if (width < 32)
        return at.type;
    return words <= 4 ? rf_vector_type(m, RF_U32, words) : RF_NONE;
}

static bool is_moved_in_loop(rf_copier *c, rf_ref type)
{
    uint32_t count = rf_part_count(c->m, type), op = rf_op(c->m, type);
    if (op != OpTypeArray && op != OpTypeStruct && !count)
        rf_refuse(c->m, ((raw_lowering *)c->user)->access, "the target has no %s",
                  op == OpTypePointer ? "pointers in buffers" : rf_op_name(op));
    return op == OpTypeArray && (!count || count > MOST_UNROLLED_ELEMENTS ||
                                 rf_is_array(c->m, rf_part_type(c->m, type, 0)));
}

static rf_ref load_raw(rf_copier *c, raw_position at)
{
    rf_builder *b = &c->b;
    rf_ref moved = moved_type(c->m, at);
    if (moved && at.form == RF_RAW_ROWS)
        return load_row_scalar(b, at);
    if (moved)
        return rf_bitcast(b, at.type, rf_load(b, raw_pointer(b, at, moved)));
    if (is_moved_in_loop(c, at.type)) {
        rf_ref copy = rf_local(b, at.type, RF_NONE, "elements");
        rf_counted_loop loop = rf_begin_counting(b, rf_arg(c->m, at.type, 1));
        rf_ref element = load_raw(c, enter_part(c, at, loop.index));
        rf_store(b, rf_chain(b, copy, &loop.index, 1), element);
        rf_end_counting(b, loop);
        return rf_load(b, copy);
    }
    uint32_t count = rf_part_count(c->m, at.type);
    rf_ref *parts = RF_NEW_RAW(b->arena, rf_ref, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = load_raw(c, enter_constant_part(c, at, i));
    return rf_emit(b, OpCompositeConstruct, at.type, parts, count);
}

static void store_raw(rf_copier *c, raw_position at, rf_ref value)
{
    rf_builder *b = &c->b;
    rf_ref moved = moved_type(c->m, at);
    if (moved) {
        value = rf_bitcast(b, moved, value);
        rf_store(b, raw_pointer(b, at, moved), value);
    } else if (is_moved_in_loop(c, at.type)) {
        rf_ref copy = rf_local(b, at.type, RF_NONE, "elements");
        rf_store(b, copy, value);
        rf_counted_loop loop = rf_begin_counting(b, rf_arg(c->m, at.type, 1));
        rf_ref element = rf_load(b, rf_chain(b, copy, &loop.index, 1));
        store_raw(c, enter_part(c, at, loop.index), element);
        rf_end_counting(b, loop);
    } else {
        for (uint32_t i = 0; i < rf_part_count(c->m, at.type); i++)
            store_raw(c, enter_constant_part(c, at, i), rf_extract(b, value, i));
    }
}

static rf_ref load_through(rf_copier *c, rf_ref pointer)
{
    raw_position at = position_of(c, pointer);
    return at.buffer ? load_raw(c, at) : rf_load(&c->b, rf_mapped(c, pointer));
}

static void store_through(rf_copier *c, rf_ref pointer, rf_ref value)
{
    raw_position at = position_of(c, pointer);
    if (at.buffer)
        store_raw(c, at, value);
    else
        rf_store(&c->b, rf_mapped(c, pointer), value);
}

/* Atomics. */

/* An atomic works on unsigned integers, unless its meaning needs a sign. */
static void lower_raw_atomic(rf_copier *c, rf_ref old, raw_position at)
{
    rf_builder *b = &c->b;
    rf_inst inst = rf_mapped_inst(c, old);
    rf_ref args[6] = {0}, result;
    rf_ref bits = rf_int_type(c->m, rf_width(c->m, at.type),
                              inst.op == OpAtomicSMin || inst.op == OpAtomicSMax);
    if (!rf_is_scalar(c->m, at.type))
        rf_refuse(c->m, old, "a raw buffer has no atomics on vectors");
    memcpy(args, rf_args(&inst), inst.count * sizeof *args);
    args[0] = raw_pointer(b, at, bits);
    if (rf_is_float(c->m, at.type) && rf_atomic_operation(inst.op)) {
        result = rf_emit_atomic_loop(b, inst.op, args);
    } else {
        for (uint32_t i = inst.count > 4 ? 4 : 3; i < inst.count; i++)
            args[i] = rf_bitcast(b, bits, args[i]);
        result = rf_emit(b, inst.op, inst.type ? bits : RF_NONE, args, inst.count);
    }
    if (inst.type)
        rf_map(c, old, rf_restate(b, rf_bitcast(b, inst.type, result), &inst));
}

/* The pass. */

static rf_ref raw_array_length(rf_copier *c, const rf_inst *inst, raw_position at)
{
    rf_builder *b = &c->b;
    at = enter_member(c->m, at, rf_member(c->m, at.type, (uint32_t)inst->few[1]));
    rf_ref bytes = RF_EMIT(b, OpArrayLength, RF_U32, at.buffer, 0);
    if (at.constant)
        bytes = rf_binary_op(b, OpISub, bytes, rf_u32(c->m, at.constant));
    rf_ref length =
        rf_binary_op(b, OpUDiv, bytes, rf_u32(c->m, RF_MAX(rf_stride(c->m, at.type), 1)));
    return rf_width(c->m, inst->type) == 32 ? length : RF_EMIT(b, OpUConvert, inst->type, length);
}

static raw_position follow_raw_chain(rf_copier *c, rf_ref old, raw_position at)
{
    const rf_inst *inst = rf_at(c->m, old);
    for (uint32_t i = 1; i < inst->count; i++) {
        rf_ref index = rf_mapped_arg(c, old, i);
        if (i == 1 && !rf_is_chain(inst->op)) {
            advance_by(&c->b, &at, index, rf_stride(c->m, rf_type_of(c->m, rf_args(inst)[0])));
        } else if (at.among_descriptors) {
            c->b.flags = inst->flags & RF_NON_UNIFORM;
            at.buffer = rf_chain(&c->b, at.buffer, &index, 1);
            c->b.flags = 0;
            at.type = rf_part_type(c->m, at.type, 0);
            at.among_descriptors = rf_is_array(c->m, at.type);
        } else {
            at = enter_part(c, at, index);
        }
    }
    return at;
}

static raw_position select_position(rf_copier *c, rf_ref old)
{
    raw_position x = position_of(c, rf_arg(c->m, old, 1)), y = position_of(c, rf_arg(c->m, old, 2));
    if (x.buffer != y.buffer || x.column_stride != y.column_stride ||
        x.component_stride != y.component_stride)
        rf_refuse(c->m, old, "a pointer cannot choose between raw buffers");
    rf_ref first = byte_offset(&c->b, x), second = byte_offset(&c->b, y);
    x.dynamic = rf_select(&c->b, rf_mapped_arg(c, old, 0), first, second);
    x.constant = 0;
    x.strides = 1;
    return x;
}

/* Any other use of the pointer finds it undefined, which no writer accepts. */
static void map_position(rf_copier *c, rf_ref old, raw_position at)
{
    ((raw_lowering *)c->user)->pointers[old - c->from.body.first] = at;
    rf_map(c, old, rf_undef(c->m, rf_type_of(c->m, old)));
}

static bool is_raw_operand(const rf_copier *c, const rf_inst *inst, uint32_t i)
{
    return i < inst->count && !rf_is_literal(inst, i) && position_of(c, rf_args(inst)[i]).buffer;
}

static bool lower_raw_use(rf_copier *c, rf_ref old, raw_position at)
{
    const rf_inst *inst = rf_at(c->m, old);
    uint32_t op = inst->op;
    if (inst->flags & RF_NON_UNIFORM && at.buffer > 0)
        rf_edit(c->m, at.buffer)->flags |= RF_NON_UNIFORM;
    if ((op == OpLoad || op == OpStore) && rf_effects(c->m, inst) == RF_OPAQUE)
        c->m->volatile_memory = true; /* Its pieces will have no memory operands to say so. */
    if (rf_is_chain(op) || op == OpPtrAccessChain || op == OpCopyObject)
        map_position(c, old, follow_raw_chain(c, old, at));
    else if (at.among_descriptors)
        rf_refuse(c->m, old, "an array of buffers cannot be used as a whole");
    else if (op == OpLoad)
        rf_map(c, old, rf_restate(&c->b, load_raw(c, at), inst));
    else if (op == OpStore)
        store_raw(c, at, rf_mapped_arg(c, old, 1));
    else if (op == OpArrayLength)
        rf_map(c, old, raw_array_length(c, inst, at));
    else if ((op >= OpAtomicLoad && op <= OpAtomicXor) || rf_atomic_operation(op))
        lower_raw_atomic(c, old, at);
    else
        rf_refuse(c->m, old, "it cannot work on a raw buffer");
    return true;
}

/* What gives a second result through a pointer gives it to a variable first. */
static void lower_second_result(rf_copier *c, rf_ref old)
{
    rf_inst inst = rf_mapped_inst(c, old);
    raw_position at = position_of(c, rf_arg(c->m, old, 1));
    rf_ref part = inst.few[1] = rf_local(&c->b, at.type, RF_NONE, NULL);
    rf_map(c, old, rf_emit_inst(&c->b, &inst));
    store_raw(c, at, rf_load(&c->b, part));
}

static bool lower_raw_access(rf_copier *c, rf_ref old)
{
    raw_lowering *r = c->user;
    const rf_inst *inst = rf_at(c->m, old);
    r->access = old;
    r->parts = 0;
    if (inst->op == OpCopyMemory && (is_raw_operand(c, inst, 0) || is_raw_operand(c, inst, 1)))
        store_through(c, rf_args(inst)[0], load_through(c, rf_args(inst)[1]));
    else if ((inst->op == OpGlslModf || inst->op == OpGlslFrexp) && is_raw_operand(c, inst, 1))
        lower_second_result(c, old);
    else if (inst->op == OpSelect && (is_raw_operand(c, inst, 1) || is_raw_operand(c, inst, 2)))
        map_position(c, old, select_position(c, old));
    else
        return is_raw_operand(c, inst, 0) &&
               lower_raw_use(c, old, position_of(c, rf_args(inst)[0]));
    return true;
}

static void begin_raw_lowering(rf_copier *c)
{
    size_t size = (size_t)(c->from.body.end - c->from.body.first);
    ((raw_lowering *)c->user)->pointers = RF_NEW(c->b.arena, raw_position, size);
}

/* Types. */

static uint32_t row_count(rf_module *m, rf_ref block)
{
    for (uint32_t i = 0; i < rf_part_count(m, block); i++) {
        rf_ref part = rf_part_type(m, block, i);
        if (rf_is_array(m, part) && !rf_part_count(m, part))
            return MOST_ROWS;
    }
    uint64_t end = rf_struct_extent(m, block);
    return (uint32_t)RF_MIN(RF_MAX(end + ROW_BYTES - 1, ROW_BYTES) / ROW_BYTES, INT32_MAX);
}

/* The same arrays of descriptors, around a block of bytes or rows. */
static rf_ref raw_type(rf_module *m, rf_ref type, rf_raw_form form)
{
    if (rf_is_array(m, type)) {
        const rf_inst *array = rf_at(m, type);
        rf_ref args[] = {raw_type(m, array->few[0], form), array->few[1], array->few[2]};
        return rf_intern(m, array->op, RF_NONE, args, array->count);
    }
    rf_ref array = form == RF_RAW_BYTES ? rf_array_type(m, rf_int_type(m, 8, false), 0, 1)
                                        : rf_array_type(m, rf_vector_type(m, RF_U32, 4),
                                                        row_count(m, type), ROW_BYTES);
    rf_ref member = rf_new_member(m, array, form == RF_RAW_BYTES ? "bytes" : "rows");
    rf_decorate_with(m, member, DecorationOffset, 0);
    rf_ref block = rf_new_struct(m, &member, 1, rf_at(m, type)->name);
    rf_edit(m, block)->decorations = rf_at(m, type)->decorations;
    return block;
}

void rf_lower_raw_buffers(rf_module *m, const rf_raw_buffer *buffers, uint32_t count, bool folds)
{
    raw_lowering r = {.global_count = (uint32_t)-m->lowest + 1};
    r.variables = RF_NEW(&m->context->scratch, raw_position, r.global_count);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref variable = buffers[i].variable, pointer = rf_type_of(m, variable);
        rf_ref type = rf_pointee(m, pointer);
        r.variables[-variable] = (raw_position){variable, type, .form = (uint8_t)buffers[i].form,
                                                .among_descriptors = rf_is_array(m, type)};
        pointer = rf_pointer_type(m, rf_storage(m, pointer), raw_type(m, type, buffers[i].form));
        rf_edit(m, variable)->type = pointer;
    }
    rf_run_pass(m, &(rf_pass){"raw-buffers", lower_raw_access, begin_raw_lowering, .user = &r,
                              .folds = folds});
}
