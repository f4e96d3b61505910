/* The names of types, and the declarations of structs. */
#include "base/bits.h"
#include "source/msl/writer.h"

static const char padded_element[] = "template <typename T, size_t Padding>\n"
                                     "struct padded {\n"
                                     "    T value;\n"
                                     "    char padding[Padding];\n"
                                     "};\n";

static const char *scalar_name(rf_msl *s, rf_ref type)
{
    static const char integers[2][4][8] = {{"uchar", "ushort", "uint", "ulong"},
                                           {"char", "short", "int", "long"}};
    const rf_inst *inst = rf_at(s->m, type);
    uint32_t width = rf_width(s->m, type);
    if (inst->op == OpTypeInt && width == 64)
        rf_msl_require(s, type, 22, 22, "64-bit integers");
    if (inst->op == OpTypeInt && width >= 8 && width <= 64)
        return integers[inst->few[1] != 0][rf_lowest_one(width) - 3];
    if (inst->op == OpTypeInt || inst->count > 1 || (width != 16 && width != 32))
        rf_refuse(s->m, type, "MSL has no such %u-bit type", width);
    return width == 16 ? "half" : "float";
}

static const char *texture_kind(rf_msl *s, rf_ref type)
{
    const rf_ref *image = rf_args(rf_at(s->m, type));
    if (image[RF_IMAGE_MULTISAMPLED] && image[RF_IMAGE_ARRAYED])
        rf_msl_require(s, type, 21, 23, "arrays of multisampled textures");
    switch (image[RF_IMAGE_DIM]) {
    case Dim1D:
        return "1d";
    case Dim3D:
        return "3d";
    case DimCube:
        return "cube";
    case DimBuffer:
        rf_msl_require(s, type, 21, 21, "texture buffers");
        return "_buffer";
    case Dim2D:
    case DimRect:
    case DimSubpassData:
        return image[RF_IMAGE_MULTISAMPLED] ? "2d_ms" : "2d";
    default:
        rf_refuse(s->m, type, "MSL has no such kind of texture");
    }
}

static rf_word texture_type(rf_msl *s, rf_ref type, uint32_t uses)
{
    const rf_ref *image = rf_args(rf_at(s->m, type));
    if (image[RF_IMAGE_DIM] == Dim2D && image[RF_IMAGE_SAMPLED_TYPE] == RF_F32 &&
        image[RF_IMAGE_SAMPLED] == 1 &&
        !(image[RF_IMAGE_ARRAYED] | image[RF_IMAGE_MULTISAMPLED] |
          (uses & (RF_USE_DEPTH | RF_USE_WRITE))))
        return RF_WORD("texture2d<float>");
    const char *kind = texture_kind(s, type), *access = "";
    bool depth = uses & RF_USE_DEPTH;
    if (depth && kind[0] == '1') /* Metal has no 1D depth textures, so it is one row of a 2D one. */
        kind = "2d";
    if (depth && kind[0] != '2' && kind[0] != 'c')
        rf_refuse(s->m, type, "MSL compares only 2D and cube textures with a depth");
    if (rf_width(s->m, image[RF_IMAGE_SAMPLED_TYPE]) == 64 ||
        image[RF_IMAGE_SAMPLED_TYPE] == RF_VOID)
        rf_refuse(s->m, type, "MSL has no textures of this type");
    if (uses & RF_USE_WRITE && image[RF_IMAGE_MULTISAMPLED])
        rf_refuse(s->m, type, "MSL cannot write to a multisampled texture");
    if (uses & RF_USE_WRITE)
        access = uses & RF_USE_READ ? ", access::read_write" : ", access::write";
    else if (image[RF_IMAGE_SAMPLED] == 2 && image[RF_IMAGE_DIM] != DimSubpassData)
        access = ", access::read";
    return rf_word_from(
        s->w.arena,
        RF_MSL_STRING(s, "%s%s%s<%s%s>", depth ? "depth" : "texture", kind,
                      image[RF_IMAGE_ARRAYED] && kind[0] != '3' && kind[0] != '_' ? "_array" : "",
                      rf_msl_type(s, image[RF_IMAGE_SAMPLED_TYPE]), access));
}

static rf_word array_of(rf_msl *s, rf_word element, rf_ref type)
{
    return rf_op(s->m, type) == OpTypeArray ? rf_array_word(&s->w, element, type)
                                            : RF_JOIN(s->w.arena, "array<", element, ", 1>");
}

rf_word rf_msl_handle_type(rf_msl *s, rf_ref type, uint32_t uses, bool sampler)
{
    switch (rf_op(s->m, type)) {
    case OpTypeArray:
        return array_of(s, rf_msl_handle_type(s, rf_arg(s->m, type, 0), uses, sampler), type);
    case OpTypeSampledImage:
        return sampler ? RF_WORD("sampler") : texture_type(s, rf_arg(s->m, type, 0), uses);
    case OpTypeImage:
        return texture_type(s, type, uses);
    case OpTypeSampler:
        return RF_WORD("sampler");
    case OpTypeAccelerationStructureKHR:
        rf_msl_require(s, type, 24, 24, "ray queries");
        return RF_WORD("raytracing::acceleration_structure<raytracing::instancing>");
    case OpTypeRayQueryKHR:
        rf_msl_require(s, type, 24, 24, "ray queries");
        return RF_WORD(
            "raytracing::intersection_query<raytracing::instancing, raytracing::triangle_data>");
    default:
        rf_refuse(s->m, type, "MSL has no such type");
    }
}

static const char *packed_if(rf_msl *s, bool packed, rf_ref type)
{
    if (packed && rf_width(s->m, type) == 64)
        rf_msl_require(s, type, 23, 23, "packed 64-bit vectors");
    return packed ? RF_MSL_STRING(s, "packed_%s", rf_msl_type(s, type)) : rf_msl_type(s, type);
}

static const char *element_type(rf_msl *s, rf_ref array)
{
    rf_msl_shape shape = rf_msl_shape_of(s, array);
    const char *element = packed_if(s, shape.packed, rf_arg(s->m, array, 0));
    uint32_t stride = rf_stride(s->m, array);
    if (shape.size && stride && (shape.element_size > stride || stride % shape.alignment))
        rf_refuse(s->m, array, "MSL cannot give these elements a stride of %u", stride);
    if (!shape.padded)
        return element;
    rf_msl_declare_once(s, RF_MSL_PADDED_HELPER, padded_element);
    return RF_MSL_STRING(s, "padded<%s, %u>", element, stride - shape.element_size);
}

static const char *space_of_class(const rf_msl *s, uint32_t storage)
{
    switch (storage) {
    case StorageClassStorageBuffer:
    case StorageClassPhysicalStorageBuffer:
        return "device";
    case StorageClassUniform:
    case StorageClassPushConstant:
        return "constant";
    case StorageClassWorkgroup:
        return "threadgroup";
    case StorageClassTaskPayloadWorkgroupEXT:
        return s->entry->model == ExecutionModelMeshEXT ? "const object_data" : "object_data";
    case StorageClassOutput:
        return s->entry->model == ExecutionModelMeshEXT ? "threadgroup" : "thread";
    default:
        return "thread";
    }
}

const char *rf_msl_space(const rf_msl *s, rf_ref pointer)
{
    const rf_module *m = s->m;
    uint32_t storage = rf_storage_of(m, pointer);
    if (storage == StorageClassUniform) {
        rf_ref block =
            rf_without_arrays(m, rf_pointee(m, rf_type_of(m, rf_pointer_root(m, pointer))));
        if (rf_find_decoration(m, block, DecorationBufferBlock))
            return "device";
    }
    return space_of_class(s, storage);
}

/* A vector behind a physical pointer may be aligned only as its components are. */
static const char *pointer_type(rf_msl *s, rf_ref type)
{
    rf_ref pointee = rf_pointee(s->m, type);
    uint32_t storage = rf_storage(s->m, type);
    bool packed =
        storage == StorageClassPhysicalStorageBuffer && rf_op(s->m, pointee) == OpTypeVector;
    if (storage == StorageClassPhysicalStorageBuffer)
        rf_msl_require(s, type, 22, 22, "buffer addresses");
    if (rf_is_pointer(s->m, pointee))
        return RF_MSL_STRING(s, "%s %s*", rf_msl_type(s, pointee), space_of_class(s, storage));
    return RF_MSL_STRING(s, "%s %s*", space_of_class(s, storage), packed_if(s, packed, pointee));
}

const char *rf_msl_name_type(rf_writer *w, rf_ref type)
{
    rf_msl *s = rf_msl_of(w);
    const rf_inst *inst = rf_at(s->m, type);
    switch (inst->op) {
    case OpTypeVoid:
        return "void";

    case OpTypeInt:
    case OpTypeFloat:
        return scalar_name(s, type);
    case OpTypeVector:
        if (inst->few[1] > 4)
            rf_refuse(s->m, type, "a vector in MSL has at most four components");
        return RF_MSL_STRING(s, "%s%d", rf_msl_type(s, inst->few[0]), inst->few[1]);
    case OpTypeMatrix:
        return RF_MSL_STRING(s, "%s%dx%u", rf_msl_type(s, rf_scalar_of(s->m, type)), inst->few[1],
                             rf_components(s->m, inst->few[0]));
    case OpTypeArray:
    case OpTypeRuntimeArray:
        return array_of(s, rf_word_from(w->arena, element_type(s, type)), type).at;
    case OpTypePointer:
        return pointer_type(s, type);
    case OpTypeImage:
    case OpTypeSampledImage: /* Their MSL types depend on use, which is followed only through calls.
                              */
        rf_refuse(s->m, type, "in MSL a texture must be a resource or a parameter: try -O");
    default:
        return rf_msl_handle_type(s, type, 0, false).at;
    }
}

static void put_padding(rf_msl *s, rf_ref type, uint32_t size)
{
    rf_put_line(&s->w, "char %s[%u];",
                rf_claim_member(&s->w.names, (uint32_t)-type, "padding", "padding"), size);
}

static void put_member(rf_msl *s, rf_ref member)
{
    rf_writer *w = &s->w;
    rf_ref type = rf_type_of(s->m, member);
    bool unsized = rf_op(s->m, type) == OpTypeRuntimeArray;
    rf_put_indent(w);
    if (unsized || rf_msl_shape_of(s, member).packed) {
        const char *held = unsized ? element_type(s, type) : packed_if(s, true, type);
        rf_print(&w->out, "%s %s%s;\n", held, rf_text_of(w, member), unsized ? "[1]" : "");
    } else {
        RF_PUT(&w->out, rf_word_of(w, type), " ", rf_word_of(w, member), ";\n");
    }
}

/* The offsets hold only for the default length of an array that something follows. */
static void assert_default_lengths(rf_msl *s, rf_ref type, const char *name)
{
    const rf_ref *members = rf_msl_shape_of(s, type).members;
    for (uint32_t i = 0; members && i + 1 < rf_at(s->m, type)->count; i++) {
        rf_ref held = rf_type_of(s->m, members[i]);
        if (rf_op(s->m, held) == OpTypeArray && !rf_part_count(s->m, held))
            rf_put_line(&s->w, "static_assert(sizeof(%s::%s) == %u, \"the next offset is fixed\");",
                        name, rf_text_if_set(&s->w, members[i]), rf_msl_member_size(s, members[i]));
    }
}

/* Members from `first` on that start in each other's padding share a union. Returns the next. */
static uint32_t put_overlapping(rf_msl *s, rf_ref type, uint32_t first, uint32_t *end)
{
    rf_writer *w = &s->w;
    const rf_ref *members = rf_msl_shape_of(s, type).members;
    uint32_t start = rf_msl_offset(s, members[first]), alignment = 1, i = first;
    rf_put_line(w, "union {");
    w->indent++;
    for (; i < rf_at(s->m, type)->count && (i == first || rf_msl_offset(s, members[i]) < *end);
         i++) {
        uint32_t offset = rf_msl_offset(s, members[i]);
        alignment = RF_MAX(alignment, rf_msl_shape_of(s, members[i]).alignment);
        if (start % alignment || (i > first && offset == rf_msl_offset(s, members[i - 1])))
            rf_refuse(s->m, type, "MSL cannot make the members at offsets %u and %u overlap", start,
                      offset);
        rf_put_line(w, "struct {");
        w->indent++;
        if (offset > start)
            put_padding(s, type, offset - start);
        put_member(s, members[i]);
        w->indent--;
        rf_put_line(w, "};");
        *end = rf_round_up(RF_MAX(*end, offset + rf_msl_member_size(s, members[i])), alignment);
    }
    w->indent--;
    rf_put_line(w, "};");
    return i;
}

static void put_laid_out_members(rf_msl *s, rf_ref type)
{
    rf_msl_shape shape = rf_msl_shape_of(s, type);
    uint32_t count = rf_at(s->m, type)->count, end = 0;
    for (uint32_t i = 0; i < count;) {
        rf_ref member = shape.members[i];
        uint32_t offset = rf_msl_offset(s, member);
        if (offset % rf_msl_shape_of(s, member).alignment)
            rf_refuse(s->m, type, "MSL cannot align a member at offset %u", offset);
        if (rf_msl_shape_of(s, member).padded && offset > end)
            put_padding(s, type, offset - end);
        if (i + 1 < count && rf_msl_shape_of(s, shape.members[i + 1]).overlaps) {
            i = put_overlapping(s, type, i, &end);
            continue;
        }
        put_member(s, member);
        end = offset + rf_msl_member_size(s, member);
        i++;
    }
    if (shape.size > RF_MAX(rf_round_up(end, shape.alignment), 1))
        put_padding(s, type, shape.size - end);
}

/* A member would hide a struct of the same name from the members after it. */
static void reserve_type_names(rf_msl *s, rf_ref type)
{
    const rf_module *m = s->m;
    for (uint32_t i = 0; i < rf_at(m, type)->count; i++) {
        rf_ref held = rf_type_of(m, rf_member(m, type, i));
        if (rf_op(m, held) <= OpTypeMatrix)
            continue;
        held = rf_without_arrays(m, held);
        held = rf_is_pointer(m, held) ? rf_without_arrays(m, rf_pointee(m, held)) : held;
        if (rf_op(m, held) != OpTypeStruct || s->notes[-held] == type)
            continue;
        rf_claim_member(&s->w.names, (uint32_t)-type, rf_msl_type(s, held), "Struct");
        s->notes[-held] = type;
    }
}

void rf_msl_declare_struct(rf_writer *w, rf_ref type, const char *name)
{
    rf_msl *s = rf_msl_of(w);
    bool is_laid_out = rf_msl_shape_of(s, type).size;
    reserve_type_names(s, type);
    RF_PUT(&w->out, "struct ", rf_word_of(w, type), " {\n");
    w->indent++;
    for (uint32_t i = 0; i < rf_at(s->m, type)->count; i++) {
        rf_member_word(w, type, i);
        if (!is_laid_out)
            put_member(s, rf_member(s->m, type, i));
    }
    if (is_laid_out)
        put_laid_out_members(s, type);
    w->indent--;
    rf_put(&w->out, "};\n");
    assert_default_lengths(s, type, name);
}

/* Structs that point to each other are all named first, and then defined after their parts. */
void rf_msl_declare_pointees(rf_msl *s)
{
    rf_module *m = s->m;
    rf_writer *w = &s->w;
    if (m->addressing_model != AddressingModelPhysicalStorageBuffer64)
        return;
    rf_declaration_mark mark = rf_begin_declaration(w);
    RF_EACH(const rf_ref, type, s->laid_out) {
        if (rf_op(m, *type) != OpTypeStruct)
            continue;
        rf_set_text(w, *type, rf_claim_global(&w->names, rf_at(m, *type)->name, "Struct"));
        rf_put_line(w, "struct %s;", rf_text_of(w, *type));
    }
    rf_end_declaration(w, mark);
    RF_EACH(const rf_ref, type, s->laid_out) {
        if (rf_op(m, *type) != OpTypeStruct)
            continue;
        mark = rf_begin_declaration(w);
        rf_msl_declare_struct(w, *type, rf_text_of(w, *type));
        rf_end_declaration(w, mark);
    }
}

/* In the order of their offsets, so that none is lost to the padding of an earlier one. */
static const char *spell_by_members(rf_msl *s, rf_ref ref)
{
    rf_ref type = rf_type_of(s->m, ref);
    rf_text text = rf_new_text(&s->w);
    if (ref < 0)
        rf_refuse(s->m, ref, "MSL has no constants of a struct whose members overlap");
    for (uint32_t i = 0; i < rf_at(s->m, type)->count; i++) {
        uint32_t position = rf_msl_shape_of(s, rf_msl_shape_of(s, type).members[i]).position;
        rf_print(&text, "%s$=.%s = $%u", i ? ";\n" : "", rf_member_name(&s->w, type, position),
                 position);
    }
    return rf_text_string(&text);
}

/* A struct or an array that is made from its parts, if its declaration has more than those. */
const char *rf_msl_spell_aggregate(rf_msl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    rf_msl_shape shape = rf_msl_shape_of(s, inst->type);
    if (!shape.padded)
        return NULL;
    if (shape.overlaps)
        return spell_by_members(s, ref);
    rf_text text = rf_new_text(&s->w);
    rf_put(&text, shape.members ? "$T{" : "$T{{");
    for (uint32_t i = 0; i < inst->count; i++) {
        rf_msl_shape member = shape.members ? s->shapes[-shape.members[i]] : (rf_msl_shape){0};
        rf_put(&text, i ? ", " : "");
        if (shape.members)
            rf_print(&text, "%s$%u", member.padded ? "{}, " : "", member.position);
        else
            rf_print(&text, "{$%u, {}}", i);
    }
    rf_put(&text, shape.members ? "}" : "}}");
    return rf_text_string(&text);
}
