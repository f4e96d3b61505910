/* Chains, loads, stores and extracts, where a declaration differs from the type that it stands for:
 * packed vectors, padded elements, arrays of resources, and pointers. */
#include "source/msl/writer.h"

/* A walk along the indices of a chain, an extract or an insert. */
typedef struct part_path {
    rf_text text;
    rf_ref type;
    bool packed;
    bool odd; /* The shared spelling would be wrong. */
    bool in_vector;
    uint32_t vector_end; /* Where the text of that vector ends. */
} part_path;

static bool is_physical(const rf_module *m, rf_ref pointer)
{
    return rf_storage_of(m, pointer) == StorageClassPhysicalStorageBuffer;
}

static bool is_addressed(const rf_msl *s, rf_ref pointer)
{
    return s->survey.uses[pointer] & RF_USE_ADDRESS;
}

/* With no text, it only finds out where the path leads. */
static void follow_path(rf_msl *s, part_path *path, const rf_inst *inst, uint32_t first)
{
    rf_module *m = s->m;
    bool prints = path->text.arena;
    for (uint32_t i = first; i < inst->count; i++) {
        rf_ref whole = path->type, index = rf_args(inst)[i];
        bool is_struct = rf_op(m, whole) == OpTypeStruct;
        uint32_t part = !is_struct               ? 0
                        : rf_is_literal(inst, i) ? (uint32_t)index
                                                 : (uint32_t)rf_bits(m, index);
        rf_msl_shape shape = rf_msl_shape_of(s, is_struct ? rf_member(m, whole, part) : whole);
        uint32_t uses = i == 1 && rf_is_chain(inst->op) ? s->survey.uses[rf_args(inst)[0]] : 0;
        bool wrapped = (!is_struct && shape.padded) || uses & RF_MSL_DESCRIPTORS;
        path->in_vector = rf_op(m, whole) == OpTypeVector;
        path->vector_end = path->text.count;
        path->odd |= wrapped || uses & RF_MSL_POINTERS || path->packed;
        path->packed = shape.packed;
        path->type = rf_part_type(m, whole, part);
        if (prints && is_struct)
            rf_print(&path->text, ".%s", rf_member_name(&s->w, whole, part));
        else if (prints)
            rf_print(&path->text, "[$%u]%s%s", i, wrapped ? ".value" : "",
                     uses & RF_MSL_POINTERS ? "[0]" : "");
    }
}

static bool is_packed_place(rf_msl *s, rf_ref pointer)
{
    const rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, pointer);
    if (rf_op(m, rf_pointee(m, inst->type)) != OpTypeVector)
        return false;
    if (!rf_is_chain(inst->op) || (is_addressed(s, pointer) && is_physical(m, pointer)))
        return is_physical(m, pointer);
    if (inst->count == 1)
        return is_packed_place(s, inst->few[0]);
    part_path path = {.type = rf_pointee(m, rf_type_of(m, rf_args(inst)[0]))};
    follow_path(s, &path, inst, 1);
    return path.packed;
}

/* C++ takes no address of a vector's component, and a pointer has one type whatever it points into.
 */
static const char *spell_chain(rf_msl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    rf_ref base = rf_args(inst)[0];
    part_path start = {.type = rf_held_by(m, base), .packed = is_packed_place(s, base)},
              path = start;
    follow_path(s, &path, inst, 1);
    bool addressed = is_addressed(s, ref);
    bool recasts =
        addressed && rf_op(m, path.type) == OpTypeVector && path.packed != is_physical(m, ref);
    if (!path.odd && !recasts && !(addressed && path.in_vector))
        return NULL;
    path = start;
    path.text = rf_new_text(&s->w);
    rf_put(&path.text, "$p0");
    follow_path(s, &path, inst, 1);
    const char *place = rf_text_string(&path.text);
    if (recasts && path.packed)
        rf_refuse(m, ref, "MSL cannot point to a packed vector in a buffer");
    if (recasts)
        return RF_MSL_STRING(s, "(($T)&%s)[0]", place);
    if (!addressed || !path.in_vector)
        return place;
    return RF_MSL_STRING(s, "((%s %s*)&%.*s)%s", rf_msl_space(s, ref), rf_msl_type(s, path.type),
                         (int)path.vector_end, place, place + path.vector_end);
}

/* The stride of a pointer need not be the size of what it points to. */
static const char *spell_pointer_chain(rf_msl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    rf_ref base = rf_arg(m, ref, 0), pointer = rf_type_of(m, base);
    uint32_t stride = rf_stride(m, pointer);
    part_path path = {rf_new_text(&s->w), rf_pointee(m, pointer)};
    bool is_natural = rf_is_scalar(m, path.type) ? rf_width(m, path.type) == 8 * stride
                                                 : rf_op(m, path.type) == OpTypeStruct &&
                                                       rf_msl_shape_of(s, path.type).size == stride;
    if (!stride || is_natural)
        rf_put(&path.text, "$0[$i1]");
    else
        rf_print(&path.text, "(($t0)((device char*)$0 + ptrdiff_t($i1) * %u))[0]", stride);
    follow_path(s, &path, rf_at(m, ref), 2);
    const char *place = rf_text_string(&path.text);
    if (path.in_vector)
        return RF_MSL_STRING(s, "(($T)&%.*s)%s", (int)path.vector_end, place,
                             place + path.vector_end);
    return rf_op(m, path.type) == OpTypeVector ? RF_MSL_STRING(s, "(($T)&%s)[0]", place) : place;
}

static const char *spell_part(rf_msl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    uint32_t whole = inst->op == OpCompositeInsert;
    part_path start = {.type = rf_type_of(s->m, rf_args(inst)[whole])}, path = start;
    follow_path(s, &path, inst, whole + 1);
    if (!path.odd && !path.packed)
        return NULL;
    path = start;
    path.text = rf_new_text(&s->w);
    follow_path(s, &path, inst, whole + 1);
    const char *steps = rf_text_string(&path.text);
    if (whole)
        return RF_MSL_STRING(s, "$= = $1;\n$=%s = $0", steps);
    return path.packed ? RF_MSL_STRING(s, "$T($0%s)", steps) : RF_MSL_STRING(s, "$0%s", steps);
}

static bool is_coherent(const rf_module *m, rf_ref holder)
{
    return rf_find_decoration(m, holder, DecorationCoherent) ||
           rf_find_decoration(m, holder, DecorationVolatile);
}

/* Whether other threadgroups may change what a load of device memory reads. */
static bool must_reload(const rf_msl *s, const rf_inst *load)
{
    const rf_module *m = s->m;
    rf_ref pointer = rf_args(load)[0], root = rf_pointer_root(m, pointer);
    bool asked = load->count > 1 &&
                 rf_args(load)[1] & (MemoryAccessVolatileMask | MemoryAccessMakePointerVisibleMask);
    if ((!asked && !m->volatile_memory) || *rf_msl_space(s, pointer) != 'd')
        return false;
    rf_ref block = rf_without_arrays(m, rf_held_by(m, root));
    for (uint32_t i = 0; !asked && rf_op(m, block) == OpTypeStruct && i < rf_at(m, block)->count;
         i++)
        asked = is_coherent(m, rf_member(m, block, i));
    return asked || is_coherent(m, root);
}

bool rf_msl_must_reload(const rf_msl *s, const rf_inst *load)
{
    return (load->count > 1 || s->m->volatile_memory) &&
           (rf_is_scalar(s->m, load->type) || rf_op(s->m, load->type) == OpTypeVector) &&
           must_reload(s, load);
}

static const char *spell_load(rf_msl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    if (!rf_msl_must_reload(s, inst))
        return s->has_odd_places && is_packed_place(s, rf_args(inst)[0]) ? "$T($p0)" : NULL;
    if (rf_is_scalar(m, inst->type))
        return "*(const volatile device $T*)&$p0";
    const char *definition =
        RF_MSL_STRING(s,
                      "static $T $N(const volatile device void* from) {\n"
                      "    $T value;\n"
                      "    for (int i = 0; i < %u; i++)\n"
                      "        value[i] = ((const volatile device %s*)from)[i];\n"
                      "    return value;\n"
                      "}\n",
                      rf_components(m, inst->type), rf_msl_type(s, rf_scalar_of(m, inst->type)));
    return RF_MSL_STRING(s, "%s(&$p0)", rf_helper_name(&s->w, ref, "load_volatile", definition));
}

/* A float3 takes 16 bytes, and storing one would write them all. */
static const char *spell_store(rf_msl *s, rf_ref ref)
{
    rf_ref pointer = rf_arg(s->m, ref, 0), type = rf_type_of(s->m, rf_arg(s->m, ref, 1));
    if (rf_storage_of(s->m, pointer) == StorageClassUniform && *rf_msl_space(s, pointer) != 'd')
        rf_refuse(s->m, ref, "a uniform buffer cannot be written");
    if (!s->has_gaps || rf_components(s->m, type) != 3 || *rf_msl_space(s, pointer) != 'd' ||
        is_packed_place(s, pointer))
        return NULL;
    if (rf_width(s->m, type) == 64)
        rf_msl_require(s, type, 23, 23, "packed 64-bit vectors");
    return "*(device packed_$t1*)&$p0 = $1";
}

/* For an array of buffers with no length, the table holds the place of its first size. */
static const char *spell_array_length(rf_msl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    rf_ref pointer = rf_arg(m, ref, 0), root = rf_pointer_root(m, pointer);
    rf_ref member = rf_member(m, rf_held_by(m, pointer), (uint32_t)rf_arg(m, ref, 1));
    bool in_array = rf_at(m, ref)->count > 2;
    if (root > 0 || in_array != !!(s->survey.uses[root] & RF_MSL_POINTERS))
        rf_refuse(m, ref, "MSL cannot tell the length of a buffer from a pointer to it");
    const char *sizes = s->globals.at[RF_MSL_BUFFER_SIZES].name;
    const char *index = RF_MSL_STRING(s, "%u", rf_msl_global_of(s, root)->size_index);
    if (s->survey.uses[root] & RF_MSL_DESCRIPTORS)
        index = RF_MSL_STRING(s, "%s[%s]", sizes, index);
    const char *size = RF_MSL_STRING(s, "%s[%s%s]", sizes, index, in_array ? " + $U2" : "");
    uint32_t offset = (uint32_t)rf_decoration_value(m, member, DecorationOffset),
             stride = RF_MAX(rf_stride(m, rf_type_of(m, member)), 1);
    return offset ? RF_MSL_STRING(s, "U:(%s - %uu) / %uu", size, offset, stride)
                  : RF_MSL_STRING(s, "U:%s / %uu", size, stride);
}

/* A constant expression can neither assign to a component nor read one. */
static const char *spell_constant_part(rf_msl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    rf_ref whole = rf_args(inst)[0];
    if (inst->op == OpCompositeExtract)
        return inst->count == 2 && rf_op(s->m, whole) == OpSpecConstantComposite
                   ? rf_text_of(&s->w, rf_arg(s->m, whole, (uint32_t)inst->few[1]))
                   : NULL;
    if (rf_op(s->m, inst->type) != OpTypeVector)
        return NULL;
    rf_text text = rf_new_text(&s->w);
    for (uint32_t i = 0; i < rf_components(s->m, inst->type); i++) {
        rf_put(&text, i ? ", " : "$T(");
        if (i == (uint32_t)inst->few[2])
            rf_put(&text, "$0");
        else
            rf_print(&text, "$1.%c", "xyzw"[i]);
    }
    rf_put_char(&text, ')');
    return rf_text_string(&text);
}

const char *rf_msl_spell_memory(rf_msl *s, rf_ref ref)
{
    switch (rf_op(s->m, ref)) {
    case OpAccessChain:
    case OpInBoundsAccessChain:
        return s->has_odd_places ? spell_chain(s, ref) : NULL;
    case OpCompositeExtract:
    case OpCompositeInsert:
        return ref < 0             ? spell_constant_part(s, ref)
               : s->has_odd_places ? spell_part(s, ref)
                                   : NULL;
    case OpStore:
        return spell_store(s, ref);
    case OpPtrAccessChain:
    case OpInBoundsPtrAccessChain:
        return spell_pointer_chain(s, ref);
    case OpArrayLength:
        return spell_array_length(s, ref);
    default:
        return spell_load(s, ref);
    }
}
