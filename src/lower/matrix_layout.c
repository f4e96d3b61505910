/*   layout(row_major) mat3x2 m;   =>   mat2x3 m;
 *   x = m * v; c = m[i];               x = v * m; c = vec2(m[0][i], m[1][i]);
 *
 * A struct is the same type in memory and as a value, so it is copied whole as before. Only what
 * crosses the edge of a changed member is converted: loads, stores, extracts and constructions. */
#include "lower/matrix_layout.h"
#include "ir/copy.h"
#include "lower/elements.h"
#include "lower/swap_products.h"

/* How the pointee of a pointer differs from what the old code believes. */
typedef struct stored_form {
    bool differs, transposed;
    rf_ref column; /* If it is a column of a transposed matrix: the new pointer is to the matrix. */
} stored_form;

typedef struct relayout {
    rf_ref *believed; /* By -ref: the old type of a changed member. */
    bool *transposed; /* The same. */
    uint32_t global_count;
    stored_form *forms; /* By old ref - body.first. */
} relayout;

/* Turns the lines of a matrix, or of an array of vectors, into a value of `type`. */
static rf_ref convert_matrix(rf_builder *b, rf_ref value, rf_ref type, bool transposes)
{
    rf_module *m = b->m;
    rf_ref from = rf_type_of(m, value), lines[4];
    if (transposes && rf_op(m, from) == OpTypeMatrix && rf_op(m, type) == OpTypeMatrix)
        return RF_EMIT(b, OpTranspose, type, value);
    uint32_t count = rf_part_count(m, type), length = rf_part_count(m, from);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref across[4];
        for (uint32_t j = 0; transposes && j < length; j++)
            across[j] = rf_extract(b, rf_extract(b, value, j), i);
        lines[i] = transposes
                       ? rf_emit(b, OpCompositeConstruct, rf_part_type(m, type, 0), across, length)
                       : rf_extract(b, value, i);
    }
    return rf_emit(b, OpCompositeConstruct, type, lines, count);
}

static rf_ref convert_stored(rf_copier *c, rf_ref value, rf_ref type, bool transposes);

static bool is_changed(const relayout *r, rf_ref member)
{
    return r->believed && (uint32_t)-member < r->global_count && r->believed[-member];
}

static rf_ref changed_member(const relayout *r, const rf_module *m, rf_ref type, uint32_t i)
{
    bool changed = rf_op(m, type) == OpTypeStruct && is_changed(r, rf_member(m, type, i));
    return changed ? rf_member(m, type, i) : RF_NONE;
}

/* A part of a value as the old code believes it to be, and the way back. */
static rf_ref take_part(rf_copier *c, rf_ref whole, uint32_t i)
{
    const relayout *r = c->user;
    rf_ref member = changed_member(r, c->m, rf_type_of(c->m, whole), i);
    rf_ref part = rf_extract(&c->b, whole, i);
    return member ? convert_stored(c, part, r->believed[-member], r->transposed[-member]) : part;
}

static rf_ref as_part(rf_copier *c, rf_ref part, rf_ref whole_type, uint32_t i)
{
    const relayout *r = c->user;
    rf_ref member = changed_member(r, c->m, whole_type, i);
    return member ? convert_stored(c, part, rf_type_of(c->m, member), r->transposed[-member])
                  : part;
}

static rf_ref convert_in_loop(rf_copier *c, rf_ref value, rf_ref type, bool transposes)
{
    rf_ref to = rf_local(&c->b, type, RF_NONE, NULL);
    rf_element_loop loop = rf_begin_elements(&c->b, value);
    rf_ref element = convert_stored(c, loop.element, rf_part_type(c->m, type, 0), transposes);
    rf_store(&c->b, rf_chain(&c->b, to, &loop.index, 1), element);
    rf_end_elements(&c->b, loop);
    return rf_load(&c->b, to);
}

/* Between two layouts of one type, in either direction. */
static rf_ref convert_stored(rf_copier *c, rf_ref value, rf_ref type, bool transposes)
{
    rf_module *m = c->m;
    const relayout *r = c->user;
    rf_ref from = rf_type_of(m, value);
    if (rf_op(m, from) == OpTypeMatrix || rf_op(m, type) == OpTypeMatrix)
        return from == type && !transposes ? value : convert_matrix(&c->b, value, type, transposes);
    if (from == type && !transposes)
        return value;
    uint32_t count = rf_part_count(m, type);
    if (rf_needs_element_loop(m, type))
        return convert_in_loop(c, value, type, transposes);
    rf_ref *parts = RF_NEW_RAW(&m->context->scratch, rf_ref, count);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref member = changed_member(r, m, type, i);
        rf_ref believed = member ? r->believed[-member] : rf_part_type(m, type, i);
        parts[i] =
            as_part(c, convert_stored(c, take_part(c, value, i), believed, transposes), type, i);
    }
    return rf_emit(&c->b, OpCompositeConstruct, type, parts, count);
}

static stored_form form_of(const rf_copier *c, rf_ref old)
{
    const relayout *r = c->user;
    return old > 0 ? r->forms[old - c->from.body.first] : (stored_form){0};
}

static bool lower_chain(rf_copier *c, rf_ref old)
{
    rf_module *m = c->m;
    relayout *r = c->user;
    rf_inst inst = rf_mapped_inst(c, old);
    const rf_ref *args = rf_args(&inst);
    uint32_t first = rf_is_chain(inst.op) ? 1 : 2, count = first;
    stored_form form = form_of(c, rf_arg(m, old, 0));
    rf_ref type = rf_pointee(m, rf_type_of(m, rf_arg(m, old, 0)));
    rf_ref *path = RF_NEW_RAW(&m->context->scratch, rf_ref, inst.count + 1U);
    bool changed = form.differs;
    memcpy(path, args, first * sizeof *path);
    for (uint32_t i = first; i < inst.count; i++) {
        uint32_t index = rf_op(m, type) == OpTypeStruct ? (uint32_t)rf_bits(m, args[i]) : 0;
        rf_ref member = rf_op(m, type) == OpTypeStruct ? rf_member(m, type, index) : RF_NONE;
        if (rf_op(m, type) == OpTypeMatrix && form.transposed) {
            form.column = args[i];
        } else {
            path[count++] = args[i];
            if (form.column)
                path[count++] = form.column;
            if (form.column || rf_op(m, type) == OpTypeMatrix)
                form = (stored_form){0};
        }
        type = rf_part_type(m, type, index);
        if (rf_is_scalar(m, type))
            form = (stored_form){0};
        if (is_changed(r, member)) {
            form = (stored_form){true, r->transposed[-member]};
            type = r->believed[-member];
            changed = true;
        }
    }
    if (!changed)
        return false;
    if (first == 2)
        path[1] = RF_EMIT(&c->b, OpPtrAccessChain, rf_type_of(m, path[0]), path[0], path[1]);
    r->forms[old - c->from.body.first] = form;
    c->b.flags = inst.flags;
    rf_ref base = path[first - 1];
    rf_map(c, old, count > first ? rf_chain(&c->b, base, path + first, count - first) : base);
    return true;
}

static rf_ref load_stored(rf_copier *c, rf_ref old_pointer)
{
    rf_builder *b = &c->b;
    stored_form form = form_of(c, old_pointer);
    rf_ref pointer = rf_mapped(c, old_pointer), parts[4];
    rf_ref type = rf_pointee(c->m, rf_type_of(c->m, old_pointer));
    if (form.column) {
        for (uint32_t i = 0; i < rf_components(c->m, type); i++)
            parts[i] = rf_load(b, rf_chain(b, pointer, RF_ARGS(rf_i32(c->m, (int)i), form.column)));
        return rf_emit(b, OpCompositeConstruct, type, parts, rf_components(c->m, type));
    }
    rf_ref stored = rf_load(b, pointer);
    return form.differs ? convert_stored(c, stored, type, form.transposed) : stored;
}

static void store_stored(rf_copier *c, rf_ref old_pointer, rf_ref value)
{
    rf_builder *b = &c->b;
    stored_form form = form_of(c, old_pointer);
    rf_ref pointer = rf_mapped(c, old_pointer), type = rf_pointee(c->m, rf_type_of(c->m, pointer));
    if (!form.column) {
        rf_store(b, pointer,
                 form.differs ? convert_stored(c, value, type, form.transposed) : value);
        return;
    }
    for (uint32_t i = 0; i < rf_part_count(c->m, type); i++)
        rf_store(b, rf_chain(b, pointer, RF_ARGS(rf_i32(c->m, (int)i), form.column)),
                 rf_extract(b, value, i));
}

static bool crosses_change(const rf_copier *c, rf_ref type, const rf_ref *path, uint32_t count)
{
    for (uint32_t i = 0; i < count; type = rf_part_type(c->m, type, (uint32_t)path[i++]))
        if (changed_member(c->user, c->m, type, (uint32_t)path[i]))
            return true;
    return false;
}

static rf_ref insert_part(rf_copier *c, rf_ref whole, rf_ref part, const rf_ref *path,
                          uint32_t count)
{
    rf_ref type = rf_type_of(c->m, whole);
    if (count > 1)
        part = insert_part(c, take_part(c, whole, (uint32_t)*path), part, path + 1, count - 1);
    part = as_part(c, part, type, (uint32_t)*path);
    return RF_EMIT(&c->b, OpCompositeInsert, type, part, whole, *path);
}

static bool lower_composite(rf_copier *c, rf_ref old)
{
    rf_inst inst = rf_mapped_inst(c, old);
    rf_ref *args = (rf_ref *)rf_args(&inst), result = args[0];
    uint32_t path = inst.op == OpCompositeInsert ? 2 : 1;
    if (inst.op == OpCompositeConstruct) {
        for (uint32_t i = 0; i < inst.count; i++)
            args[i] = as_part(c, args[i], inst.type, i);
        result = rf_emit_inst(&c->b, &inst);
    } else if (!crosses_change(c, rf_type_of(c->m, args[path - 1]), args + path,
                               inst.count - path)) {
        return false;
    } else if (inst.op == OpCompositeInsert) {
        result = insert_part(c, args[1], args[0], args + path, inst.count - path);
    } else {
        for (uint32_t i = path; i < inst.count; i++)
            result = take_part(c, result, (uint32_t)args[i]);
    }
    rf_map(c, old, rf_suggest_name(&c->b, result, inst.name));
    return true;
}

/* transpose(m) * v is v * m, with the same products in the same order. */
static bool lower_product(rf_copier *c, rf_ref old)
{
    rf_inst inst = rf_mapped_inst(c, old);
    for (uint32_t i = 0; i < 2; i++) {
        if (rf_op(c->m, inst.few[i]) == OpTranspose)
            inst.few[i] = rf_arg(c->m, inst.few[i], 0);
        else if (rf_op(c->m, rf_type_of(c->m, inst.few[i])) == OpTypeMatrix)
            return false;
    }
    rf_swap_factors(&inst);
    if (inst.op != OpMatrixTimesMatrix) {
        rf_map(c, old, rf_emit_inst(&c->b, &inst));
        return true;
    }
    const rf_inst *product = rf_at(c->m, old);
    inst.type = rf_matrix_type(c->m, rf_part_type(c->m, rf_type_of(c->m, inst.few[0]), 0),
                               rf_part_count(c->m, rf_type_of(c->m, inst.few[1])));
    inst.name = NULL;
    rf_ref turned = rf_emit_inst(&c->b, &inst);
    rf_map(
        c, old,
        rf_suggest_name(&c->b, RF_EMIT(&c->b, OpTranspose, product->type, turned), product->name));
    return true;
}

static bool lower_stored_matrices(rf_copier *c, rf_ref old)
{
    const rf_inst *inst = rf_at(c->m, old);
    const rf_ref *args = rf_args(inst);
    switch (inst->op) {
    case OpAccessChain:
    case OpInBoundsAccessChain:
    case OpPtrAccessChain:
        return lower_chain(c, old);
    case OpCompositeConstruct:
        return rf_op(c->m, inst->type) == OpTypeStruct && inst->count && lower_composite(c, old);
    case OpCompositeExtract:
    case OpCompositeInsert:
        return lower_composite(c, old);
    case OpMatrixTimesVector:
    case OpVectorTimesMatrix:
    case OpMatrixTimesMatrix:
        return lower_product(c, old);
    case OpLoad:
        if (form_of(c, args[0]).differs)
            rf_map(c, old, rf_suggest_name(&c->b, load_stored(c, args[0]), inst->name));
        return form_of(c, args[0]).differs;
    case OpStore:
        if (form_of(c, args[0]).differs)
            store_stored(c, args[0], rf_mapped(c, args[1]));
        return form_of(c, args[0]).differs;
    case OpCopyLogical:
        rf_map(c, old,
               rf_suggest_name(&c->b, convert_stored(c, rf_mapped(c, args[0]), inst->type, false),
                               inst->name));
        return true;
    case OpCopyMemory:
        store_stored(c, args[0], load_stored(c, args[1]));
        return true;
    default:
        for (uint32_t i = 0; i < inst->count; i++)
            if (!rf_is_literal(inst, i) && form_of(c, args[i]).differs)
                rf_refuse(c->m, old, "a pointer to a matrix whose layout the target lacks");
        return false;
    }
}

static void begin_relayout(rf_copier *c)
{
    relayout *r = c->user;
    size_t size = (size_t)(c->from.body.end - c->from.body.first);
    r->forms = RF_NEW(&c->m->context->scratch, stored_form, size);
}

/* The type, with `innermost` in place of what is inside its arrays. */
static rf_ref with_innermost(rf_module *m, rf_ref type, rf_ref innermost)
{
    if (!rf_is_array(m, type))
        return innermost;
    rf_inst array = *rf_at(m, type);
    array.few[0] = with_innermost(m, array.few[0], innermost);
    return rf_intern(m, array.op, RF_NONE, array.few, array.count);
}

static rf_ref stored_constant(rf_module *m, rf_ref value, rf_ref type, bool transposes)
{
    if (rf_is_scalar(m, type))
        return value;
    if (rf_op(m, value) == OpConstantNull || rf_op(m, value) == OpUndef)
        return rf_null(m, type);
    uint32_t count = rf_part_count(m, type);
    rf_ref *parts = RF_NEW_RAW(&m->context->scratch, rf_ref, count),
           line = rf_part_type(m, type, 0);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref across[4];
        if (rf_op(m, line) != OpTypeVector) {
            parts[i] = stored_constant(m, rf_constant_part(m, value, i), line, transposes);
            continue;
        }
        for (uint32_t j = 0; j < rf_components(m, line); j++)
            across[j] = rf_constant_part(m, rf_constant_part(m, value, transposes ? j : i),
                                         transposes ? i : j);
        parts[i] = rf_composite_constant(m, line, across, rf_components(m, line));
    }
    return rf_composite_constant(m, type, parts, count);
}

/* Constants of the changed structs are changed in place too. */
static void restore_constants(rf_module *m, const relayout *r)
{
    for (rf_ref at = -1; (uint32_t)-at < r->global_count; at--) {
        rf_inst inst = *rf_at(m, at);
        bool composite = inst.op == OpConstantComposite || inst.op == OpSpecConstantComposite;
        for (uint32_t i = 0; composite && i < inst.count; i++) {
            rf_ref member = changed_member(r, m, inst.type, i);
            if (!member)
                continue;
            rf_ref part = stored_constant(m, rf_args(&inst)[i], rf_type_of(m, member),
                                          r->transposed[-member]);
            const rf_inst old = inst;
            rf_ref *args = rf_new_args(m, &inst, old.count);
            memcpy(args, rf_args(&old), old.count * sizeof *args);
            args[i] = part;
            *rf_edit(m, at) = inst;
        }
    }
}

static void retype_member(rf_module *m, relayout *r, rf_ref member, rf_ref stored, bool transposed)
{
    rf_ref believed = rf_type_of(m, member);
    if (!r->believed) {
        r->believed = RF_NEW(&m->context->scratch, rf_ref, r->global_count);
        r->transposed = RF_NEW(&m->context->scratch, bool, r->global_count);
    }
    r->believed[-member] = believed;
    r->transposed[-member] = transposed;
    rf_ref type = with_innermost(m, believed, stored);
    const rf_decoration *decorations =
        rf_without(m, rf_at(m, member)->decorations, DecorationRowMajor);
    rf_edit(m, member)->type = type;
    rf_edit(m, member)->decorations = decorations;
}

static bool restore_member(rf_module *m, relayout *r, rf_ref member, rf_matrix_filter *fits,
                           void *user)
{
    rf_ref stored = rf_without_arrays(m, rf_type_of(m, member));
    int64_t stride = rf_decoration_value(m, member, DecorationMatrixStride);
    if (rf_op(m, stored) != OpTypeMatrix || stride == RF_ABSENT)
        return false;
    bool transposed = rf_find_decoration(m, member, DecorationRowMajor);
    uint32_t columns = rf_part_count(m, stored), rows = rf_components(m, rf_arg(m, stored, 0));
    rf_ref line = rf_vector_type(m, rf_scalar_of(m, stored), transposed ? columns : rows);
    stored = rf_matrix_type(m, line, transposed ? rows : columns);
    if (fits && !fits(m, member, stored, (uint32_t)stride, user))
        stored = rf_array_type(m, line, rf_part_count(m, stored), (uint32_t)stride);
    else if (!transposed)
        return false;
    retype_member(m, r, member, stored, transposed);
    return true;
}

static bool has_logical_copies(const rf_module *m)
{
    enum { FIRST_WITH_LOGICAL_COPIES = 0x10400 };
    if (m->version < FIRST_WITH_LOGICAL_COPIES)
        return false;
    RF_EACH(const rf_ref, function, m->functions)
        for (rf_ref at = rf_body_of(m, *function).first; at < rf_body_of(m, *function).end; at++)
            if (rf_op(m, at) == OpCopyLogical)
                return true;
    return false;
}

static void convert_accesses(rf_module *m, relayout *r, bool folds)
{
    restore_constants(m, r);
    rf_run_pass(m, &(rf_pass){"matrix-layout", lower_stored_matrices, begin_relayout, .user = r,
                              .folds = folds});
}

bool rf_lower_matrix_layout(rf_module *m, const rf_natural_layout *layout, rf_matrix_filter *fits,
                            void *user, bool folds)
{
    relayout r = {.global_count = (uint32_t)-m->lowest + 1};
    uint32_t traits = layout->traits & (RF_UNNATURAL | RF_ROW_MAJOR);
    if (traits == RF_ROW_MAJOR && rf_swap_products(m, layout))
        return false;
    bool changed = false;
    for (uint32_t i = 0; traits && i < layout->matrices.count; i++)
        changed |= restore_member(m, &r, layout->matrices.at[i],
                                  traits & RF_UNNATURAL ? fits : NULL, user);
    if (changed || has_logical_copies(m))
        convert_accesses(m, &r, folds);
    return changed;
}

void rf_unpack_vectors(rf_module *m, rf_member_filter *must_unpack, void *user, bool folds)
{
    relayout r = {.global_count = (uint32_t)-m->lowest + 1};
    for (rf_ref at = m->lowest; at < 0; at++) {
        if (rf_op(m, at) != IrMember)
            continue;
        rf_ref vector = rf_without_arrays(m, rf_type_of(m, at));
        if (rf_op(m, vector) != OpTypeVector || !must_unpack(m, at, user))
            continue;
        rf_ref scalars = rf_array_type(m, rf_scalar_of(m, vector), rf_components(m, vector),
                                       rf_width(m, vector) / 8);
        retype_member(m, &r, at, scalars, false);
    }
    if (r.believed)
        convert_accesses(m, &r, folds);
}
