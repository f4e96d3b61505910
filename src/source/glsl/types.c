/* The names of types, the declarations of structs, and the pieces that declarations share. */
#include "base/bits.h"
#include "source/glsl/glsl.h"

static const struct scalar_row {
    char name[10], prefix[4];
    uint8_t feature;
} scalar_rows[3][4] = {
    {{"int8_t", "i8", RF_GLSL_INT8},
     {"int16_t", "i16", RF_GLSL_INT16},
     {"int", "i"},
     {"int64_t", "i64", RF_GLSL_INT64}},
    {{"uint8_t", "u8", RF_GLSL_INT8},
     {"uint16_t", "u16", RF_GLSL_INT16},
     {"uint", "u", RF_GLSL_INTEGERS},
     {"uint64_t", "u64", RF_GLSL_INT64}},
    {{"bool", "b"},
     {"float16_t", "f16", RF_GLSL_FLOAT16},
     {"float", ""},
     {"double", "d", RF_GLSL_FLOAT64}},
};

static const struct scalar_row *scalar_row_of(rf_glsl *g, rf_ref type)
{
    const rf_module *m = g->w.m;
    const rf_inst *scalar = rf_at(m, rf_scalar_of(m, type));
    if (scalar->op == OpTypeBool)
        return &scalar_rows[RF_LITERAL_FLOAT][0];
    uint32_t width = rf_width(m, type),
             kind = scalar->op == OpTypeFloat ? RF_LITERAL_FLOAT : !scalar->few[1];
    if (width < 8 || width > 64 || width & (width - 1) ||
        (kind == RF_LITERAL_FLOAT && scalar->count > 1))
        rf_refuse(m, type, "GLSL has no such number");
    const struct scalar_row *row = &scalar_rows[kind][rf_lowest_one(width) - 3];
    if (row->feature == RF_GLSL_INT64)
        rf_glsl_need_int64(g, type);
    else
        rf_glsl_need(g, row->feature, type);
    return row;
}

static RF_COLD const char *numeric_type_name(rf_glsl *g, rf_ref type)
{
    const rf_module *m = g->w.m;
    const struct scalar_row *row = scalar_row_of(g, type);
    if (rf_is_scalar(m, type))
        return row->name;
    bool is_matrix = rf_op(m, type) == OpTypeMatrix;
    uint32_t count = rf_part_count(m, type),
             rows = is_matrix ? rf_components(m, rf_part_type(m, type, 0)) : count;
    if (count > 4 || rows > 4)
        rf_refuse(m, type, "GLSL has at most four components");
    char *name = rf_allocate(g->w.arena, 16, 1), *at = name + strlen(row->prefix);
    memcpy(name, row->prefix, sizeof row->prefix);
    memcpy(at, is_matrix ? "mat" : "vec", 4);
    memcpy(at + 3,
           (char[]){(char)('0' + count), rows == count ? '\0' : 'x', (char)('0' + rows), '\0'}, 4);
    return rows == count ? name : rf_glsl_with(g, RF_GLSL_OBLONG_MATRICES, type, name);
}

static void need_image_features(rf_glsl *g, rf_ref type, bool shadow)
{
    static const uint8_t by_dim[] = {[Dim1D] = RF_GLSL_LINE_IMAGES,
                                     [Dim3D] = RF_GLSL_TEXTURE_3D,
                                     [DimRect] = RF_GLSL_LINE_IMAGES,
                                     [DimBuffer] = RF_GLSL_TEXEL_BUFFERS,
                                     [DimSubpassData] = RF_GLSL_MODERN};
    const rf_ref *image = rf_args(rf_at(g->w.m, type));
    if ((uint32_t)image[RF_IMAGE_DIM] >= RF_COUNT(by_dim))
        rf_refuse(g->w.m, type, "GLSL has no image of this dimension");
    rf_glsl_need(g, by_dim[image[RF_IMAGE_DIM]], type);
    if (image[RF_IMAGE_ARRAYED])
        rf_glsl_need(g, image[RF_IMAGE_DIM] == DimCube ? RF_GLSL_CUBE_ARRAYS : RF_GLSL_MODERN,
                     type);
    if (image[RF_IMAGE_MULTISAMPLED])
        rf_glsl_need(g, image[RF_IMAGE_ARRAYED] ? RF_GLSL_MULTISAMPLE_ARRAYS : RF_GLSL_MULTISAMPLE,
                     type);
    if (shadow)
        rf_glsl_need(g, RF_GLSL_SHADOW_SAMPLERS, type);
}

const char *rf_glsl_image_type(rf_glsl *g, rf_ref image_type, const char *kind, bool shadow)
{
    static const char dims[][8] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer", "2D"};
    const rf_module *m = g->w.m;
    const rf_ref *image = rf_args(rf_at(m, image_type));
    rf_ref texel = image[RF_IMAGE_SAMPLED_TYPE];
    bool is_subpass = image[RF_IMAGE_DIM] == DimSubpassData && g->target.vulkan;
    need_image_features(g, image_type, shadow);
    rf_text name = rf_new_text(&g->w);
    if (rf_is_int(m, texel))
        rf_put(&name,
               rf_glsl_with(g, RF_GLSL_MODERN, image_type, rf_is_signed(m, texel) ? "i" : "u"));
    if (rf_is_int(m, texel) && rf_width(m, texel) == 64)
        rf_put(&name, rf_glsl_with(g, RF_GLSL_IMAGE_INT64, image_type, "64"));
    rf_put(&name, is_subpass ? "subpassInput" : kind);
    if (!is_subpass)
        rf_put(&name, dims[image[RF_IMAGE_DIM]]);
    if (image[RF_IMAGE_MULTISAMPLED])
        rf_put(&name, "MS");
    if (image[RF_IMAGE_ARRAYED] && !is_subpass)
        rf_put(&name, "Array");
    if (shadow)
        rf_put(&name, "Shadow");
    return rf_text_string(&name);
}

static const char *separate_image_type(rf_glsl *g, rf_ref type)
{
    const rf_ref *image = rf_args(rf_at(g->w.m, type));
    if (image[RF_IMAGE_SAMPLED] == 2 && image[RF_IMAGE_DIM] != DimSubpassData)
        return rf_glsl_image_type(g, type, rf_glsl_with(g, RF_GLSL_IMAGES, type, "image"), false);
    return rf_glsl_image_type(g, type, g->target.vulkan ? "texture" : "sampler", false);
}

static const char *array_type_name(rf_glsl *g, rf_ref type)
{
    rf_writer *w = &g->w;
    if (rf_is_array(w->m, rf_arg(w->m, type, 0)))
        rf_glsl_need(g, RF_GLSL_NESTED_ARRAYS, type);
    uint32_t start = w->out.count;
    rf_put_type(w, rf_without_arrays(w->m, type));
    rf_put_dimensions(w, type);
    return rf_take_text(w, start);
}

/* Only the name is declared now, since the block may hold the struct that is being declared. */
static RF_COLD const char *reference_type_name(rf_glsl *g, rf_ref type)
{
    rf_writer *w = &g->w;
    if (rf_op(w->m, type) != OpTypePointer ||
        rf_storage(w->m, type) != StorageClassPhysicalStorageBuffer)
        rf_refuse(w->m, type, "GLSL has no variable or untyped pointers");
    rf_ref pointee = rf_pointee(w->m, type), element = rf_without_arrays(w->m, pointee);
    const char *wish =
        rf_op(w->m, element) <= OpTypeMatrix ? rf_text_of(w, element) : rf_at(w->m, element)->name;
    if (wish && !rf_glsl_is_block(w->m, pointee))
        wish = rf_string(w->arena, "%sPointer", wish);
    const char *name = rf_claim_global(&w->names, wish, "Pointer");
    rf_declaration_mark mark = rf_begin_declaration(w);
    rf_put_line(w, "layout(buffer_reference) buffer %s;", name);
    rf_end_declaration(w, mark);
    RF_PUSH(w->arena, g->references, type);
    return rf_glsl_with(g, RF_GLSL_REFERENCES, type, name);
}

const char *rf_glsl_name_type(rf_writer *w, rf_ref type)
{
    rf_glsl *g = rf_glsl_of(w);
    uint32_t op = rf_op(w->m, type);
    if (op >= OpTypeBool && op <= OpTypeMatrix)
        return numeric_type_name(g, type);
    if (rf_is_array(w->m, type))
        return array_type_name(g, type);
    if (rf_is_pointer(w->m, type))
        return reference_type_name(g, type);
    bool traces = g->entry->model >= ExecutionModelRayGenerationKHR &&
                  g->entry->model <= ExecutionModelCallableKHR;
    rf_ref image = rf_image_type_in(w->m, type);
    switch (op) {
        RF_SPELL(OpTypeVoid, "void");
        RF_SPELL(OpTypeSampler, rf_glsl_with(g, RF_GLSL_SEPARATE_SAMPLERS, type, "sampler"));
        RF_SPELL(OpTypeImage, separate_image_type(g, type));
        RF_SPELL(OpTypeSampledImage,
                 rf_glsl_image_type(g, image, "sampler", rf_arg(w->m, image, RF_IMAGE_DEPTH) == 1));
        RF_SPELL(OpTypeRayQueryKHR, rf_glsl_with(g, RF_GLSL_RAY_QUERY, type, "rayQueryEXT"));
        RF_SPELL(OpTypeAccelerationStructureKHR,
                 rf_glsl_with(g, traces ? RF_GLSL_RAY_TRACING : RF_GLSL_RAY_QUERY, type,
                              "accelerationStructureEXT"));

    default:
        rf_refuse(w->m, type, "GLSL has no such type");
    }
}

RF_COLD void rf_glsl_put_precision_of(rf_glsl *g, rf_ref type, uint32_t flags)
{
    const rf_module *m = g->w.m;
    rf_ref scalar = rf_scalar_of(m, rf_without_arrays(m, type));
    bool is_handle = rf_op(m, scalar) >= OpTypeImage && rf_op(m, scalar) <= OpTypeSampledImage;
    if (flags & RF_RELAXED &&
        (is_handle || scalar == RF_F32 || scalar == RF_I32 || scalar == RF_U32))
        rf_put(&g->w.out, "mediump ");
    else if (is_handle)
        rf_put(&g->w.out, "highp ");
}

void rf_glsl_put_member(rf_glsl *g, rf_ref struct_type, uint32_t i)
{
    const rf_inst *member = rf_at(g->w.m, rf_member(g->w.m, struct_type, i));
    if (rf_is_array(g->w.m, member->type) && rf_is_array(g->w.m, rf_arg(g->w.m, member->type, 0)))
        rf_glsl_need(g, RF_GLSL_NESTED_ARRAYS, member->type);
    rf_glsl_put_precision(g, member->type, member->flags);
    rf_put_declarator(&g->w, member->type, rf_member_word(&g->w, struct_type, i));
    rf_put(&g->w.out, ";\n");
}

typedef struct rf_glsl_struct {
    const char *wish, *members;
    uint32_t size;
    rf_ref type;
} rf_glsl_struct;

/* A struct has no layout in GLSL, so those that differ only in theirs are declared once. */
static bool reuse_equal_struct(rf_glsl *g, rf_ref type, const char *members, uint32_t size)
{
    const char *wish = rf_at(g->w.m, type)->name;
    wish = wish ? wish : "";
    rf_probe probe = rf_table_probe(&g->struct_table, rf_hash_bytes(members, size) +
                                                          rf_hash_bytes(wish, strlen(wish)));
    for (uint32_t index; (index = rf_table_next(&g->struct_table, &probe));) {
        const rf_glsl_struct *known = &g->structs.at[index - 1];
        if (known->size == size && strcmp(known->wish, wish) == 0 &&
            memcmp(known->members, members, size) == 0) {
            rf_set_word(&g->w, type, rf_word_of(&g->w, known->type));
            return true;
        }
    }
    RF_PUSH(g->w.arena, g->structs,
            (rf_glsl_struct){wish, rf_duplicate(g->w.arena, members, size, 1), size, type});
    rf_table_insert(g->w.arena, &g->struct_table, probe, g->structs.count);
    return false;
}

void rf_glsl_declare_struct(rf_writer *w, rf_ref type, const char *name)
{
    rf_glsl *g = rf_glsl_of(w);
    uint32_t count = rf_at(w->m, type)->count, start = w->out.count;
    (void)name;
    RF_PUT(&w->out, "struct ", rf_word_of(w, type), " {\n");
    uint32_t members = w->out.count;
    for (uint32_t i = 0; i <= count; i++) {
        rf_glsl_put_padding(g, type, rf_glsl_padding(g, type, i));
        if (i == count)
            break;
        if (rf_op(w->m, rf_part_type(w->m, type, i)) == OpTypeRuntimeArray)
            rf_refuse(w->m, type, "GLSL allows an array with no length only at the end of a block");
        rf_put(&w->out, "    ");
        rf_glsl_put_member(g, type, i);
    }
    rf_put(&w->out, "};\n");
    if (reuse_equal_struct(g, type, w->out.at + members, w->out.count - members))
        w->out.count = start;
}

static inline void begin_layout_part(rf_glsl_layout *layout)
{
    static const char starts[2][8] = {"layout(", ", "};
    rf_put_block(layout->text, starts[layout->open], sizeof *starts, 7 - 5U * layout->open);
    layout->open = true;
}

void rf_glsl_add_word(rf_glsl_layout *layout, const char *word)
{
    begin_layout_part(layout);
    rf_put(layout->text, word);
}

void rf_glsl_add_number(rf_glsl_layout *layout, const char *word, uint64_t number)
{
    rf_glsl_add_word(layout, word);
    rf_put(layout->text, " = ");
    rf_put_unsigned(layout->text, number);
}

bool rf_glsl_add_decoration(rf_glsl *g, rf_glsl_layout *layout, rf_ref ref, uint32_t kind)
{
#define KEY(kind, word) [Decoration##kind - DecorationStream] = { word " = ", sizeof word + 2 }
    /* clang-format off */
    static const struct {
        char text[15];
        uint8_t length;
    } keys[] = {KEY(Stream, "stream"), KEY(Location, "location"), KEY(Component, "component"),
                KEY(Index, "index"), KEY(Binding, "binding"), KEY(DescriptorSet, "set"),
                KEY(Offset, "xfb_offset"), KEY(XfbBuffer, "xfb_buffer"), KEY(XfbStride, "xfb_stride")};
    /* clang-format on */
#undef KEY
    const rf_decoration *found = rf_find_decoration(g->w.m, ref, kind);
    if (!found)
        return false;
    begin_layout_part(layout);
    rf_put_block(layout->text, &keys[kind - DecorationStream], sizeof *keys,
                 keys[kind - DecorationStream].length);
    rf_put_unsigned(layout->text, found->operands[0]);
    return true;
}
