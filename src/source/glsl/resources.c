/* Declares buffers, images and samplers, and the global variables that are no inputs or outputs. */
#include "lower/bindings.h"
#include "source/glsl/glsl.h"

bool rf_glsl_is_block(const rf_module *m, rf_ref type)
{
    const rf_inst *inst = rf_at(m, type);
    return inst->op == OpTypeStruct &&
           (rf_find_in(inst->decorations, DecorationBlock) ||
            rf_find_in(inst->decorations, DecorationBufferBlock) ||
            (inst->count &&
             rf_op(m, rf_part_type(m, type, inst->count - 1U)) == OpTypeRuntimeArray));
}

/* Memory qualifiers. */

enum {
    READONLY = 1,
    WRITEONLY = 2,
    COHERENT = 4,
    VOLATILE = 8,
    RESTRICT = 16,
    ALL_QUALIFIERS = 31
};

static uint32_t memory_qualifiers(const rf_glsl *g, rf_ref ref)
{
    static const uint8_t by_decoration[DecorationUniform + 1] = {[DecorationNonWritable] = READONLY,
                                                                 [DecorationNonReadable] =
                                                                     WRITEONLY,
                                                                 [DecorationCoherent] = COHERENT,
                                                                 [DecorationVolatile] = VOLATILE,
                                                                 [DecorationRestrict] = RESTRICT};
    uint32_t traits = rf_glsl_traits(g, ref);
    uint32_t found =
        (traits & RF_GLSL_COHERENT ? COHERENT : 0) | (traits & RF_GLSL_VOLATILE ? VOLATILE : 0);
    for (const rf_decoration *d = rf_at(g->w.m, ref)->decorations; d; d = d->next)
        found |= by_decoration[RF_MIN(d->kind, DecorationUniform)];
    return found;
}

static void put_memory_qualifiers(rf_glsl *g, uint32_t qualifiers)
{
    static const char words[][12] = {"readonly ", "writeonly ", "coherent ", "volatile ",
                                     "restrict "};
    qualifiers &= qualifiers & VOLATILE ? ~(uint32_t)COHERENT : ~0U; /* It implies that. */
    for (uint32_t i = 0; qualifiers >> i; i++)
        if (qualifiers >> i & 1)
            rf_put(&g->w.out, words[i]);
}

/* OpenGL links the stages' resources by name, so a name that is made up has the unit in it. */
static RF_COLD const char *numbered_name(rf_glsl *g, rf_ref variable, const char *stem)
{
    int64_t unit = rf_decoration_value(g->w.m, variable, DecorationBinding);
    if (unit == RF_ABSENT)
        return rf_string(g->w.arena, "%s_%s", stem,
                         rf_enumerant_name(KindExecutionModel, g->entry->model));
    return rf_string(g->w.arena, "%s_%u", stem, (uint32_t)unit);
}

static inline const char *made_up_name(rf_glsl *g, rf_ref variable, const char *stem)
{
    return g->target.vulkan ? stem : numbered_name(g, variable, stem);
}

/* Blocks. */

void rf_glsl_name_instance(rf_glsl *g, rf_ref variable, const char *fallback)
{
    rf_writer *w = &g->w;
    const char *wish = rf_at(w->m, variable)->name;
    rf_ref block = rf_pointee(w->m, rf_type_of(w->m, variable));
    bool anonymous = fallback && (!wish || !*wish) && rf_op(w->m, block) == OpTypeStruct;
    for (uint32_t i = 0; anonymous && i < rf_at(w->m, block)->count; i++) {
        rf_ref member = rf_member(w->m, block, i);
        anonymous = rf_at(w->m, member)->name && !rf_text_if_set(w, member);
    }
    for (uint32_t i = 0; anonymous && i < rf_at(w->m, block)->count; i++) {
        rf_ref member = rf_member(w->m, block, i);
        rf_name_global(w, member, rf_at(w->m, member)->name, "member");
    }
    rf_set_word(w, variable, anonymous ? RF_WORD("") : rf_claim(&w->names, 0, wish, fallback));
}

void rf_glsl_close_block(rf_glsl *g, rf_ref variable, bool per_vertex)
{
    rf_writer *w = &g->w;
    rf_ref type = rf_pointee(w->m, rf_type_of(w->m, variable));
    rf_word name = rf_word_of(w, variable);
    rf_put_block(&w->out, "} ", 2, 1 + (name.length > 0));
    rf_put_word(&w->out, name);
    rf_put_block(&w->out, "[]", 2, 2 * per_vertex);
    if (rf_is_array(w->m, type))
        rf_put_dimensions(w, per_vertex ? rf_arg(w->m, type, 0) : type);
    rf_put(&w->out, ";\n");
}

static rf_glsl_block_plan add_packing(rf_glsl *g, rf_glsl_layout *layout, rf_ref block,
                                      bool is_uniform)
{
    static const char words[][8] = {"std140", "std430", "scalar"};
    rf_glsl_block_plan plan = rf_glsl_plan_block(g, block, is_uniform);
    if (!plan.fits)
        rf_refuse(g->w.m, block,
                  "no packing that this GLSL has gives the block its offsets and strides");
    if (plan.needs_extension)
        rf_glsl_need(g, RF_GLSL_SCALAR_LAYOUT, block);
    rf_glsl_add_word(layout, words[plan.packing]);
    return plan;
}

/* Padding in a block with no instance name would be in the global scope. */
static RF_COLD void put_block_padding(rf_glsl *g, rf_ref block, const rf_glsl_placement *at)
{
    uint32_t start = (at->end + 3) & ~3U;
    if (at->offset % 4 || at->offset - start > UINT16_MAX)
        rf_refuse(g->w.m, block, "this GLSL cannot put a member at offset %u", at->offset);
    for (; start < at->offset; start += 4)
        rf_print(&g->w.out, "    int %s;\n",
                 rf_claim_global(&g->w.names, rf_string(g->w.arena, "unused_at_%u", start), ""));
}

static RF_RARE void put_member_layout(rf_glsl *g, rf_ref block, const rf_glsl_placement *at)
{
    bool has_offsets = g->target.vulkan || rf_glsl_has(g, RF_GLSL_ENHANCED_LAYOUTS);
    rf_glsl_layout layout = {&g->w.out};
    if (!at->is_natural && !has_offsets)
        put_block_padding(g, block, at);
    rf_put(&g->w.out, "    ");
    if (!at->is_natural && has_offsets)
        rf_glsl_add_number(&layout, "offset", at->offset);
    if (at->row_major)
        rf_glsl_add_word(&layout, "row_major");
    rf_glsl_end_layout(&layout);
}

static void put_block_member(rf_glsl *g, rf_ref block, const rf_glsl_placement *at,
                             bool has_qualifiers, uint32_t shown)
{
    if (at->is_natural && !at->row_major)
        rf_put(&g->w.out, "    ");
    else
        put_member_layout(g, block, at);
    if (has_qualifiers)
        put_memory_qualifiers(g,
                              memory_qualifiers(g, rf_member(g->w.m, block, at->index)) & ~shown);
    rf_glsl_put_member(g, block, at->index);
}

/* From the qualifiers up to the closing brace. Only a `buffer` takes memory qualifiers. */
static void put_block_body(rf_glsl *g, rf_ref block, rf_glsl_block_plan plan, uint32_t qualifiers,
                           const char *keyword, rf_word name)
{
    bool is_buffer = *keyword == 'b';
    uint32_t common = plan.count ? ALL_QUALIFIERS : 0;
    for (uint32_t i = 0; is_buffer && i < plan.count; i++)
        common &= memory_qualifiers(g, rf_member(g->w.m, block, i));
    if (is_buffer)
        put_memory_qualifiers(g, qualifiers | common);
    rf_put_block(&g->w.out, keyword, 8, 7 + (*keyword == 'u'));
    RF_PUT(&g->w.out, name, " {\n");
    for (uint32_t i = 0; i < plan.count; i++)
        put_block_member(g, block, &plan.members[i], *keyword != 'u', qualifiers | common);
    if (!plan.count)
        rf_glsl_put_padding(g, block, 1);
}

static void add_binding(rf_glsl *g, rf_glsl_layout *layout, rf_ref variable)
{
    if (g->target.vulkan)
        rf_glsl_add_decoration(g, layout, variable, DecorationDescriptorSet);
    if (g->target.vulkan || rf_glsl_has(g, RF_GLSL_BINDINGS))
        rf_glsl_add_decoration(g, layout, variable, DecorationBinding);
    rf_ref type = rf_pointee(g->w.m, rf_type_of(g->w.m, variable));
    if (rf_op(g->w.m, type) == OpTypeRuntimeArray)
        rf_glsl_need(g, RF_GLSL_NON_UNIFORM, variable);
}

static void declare_block(rf_glsl *g, rf_ref variable, rf_ref block, uint32_t storage)
{
    rf_writer *w = &g->w;
    bool is_record = storage == StorageClassShaderRecordBufferKHR,
         is_shared = storage == StorageClassWorkgroup;
    bool is_buffer = is_record || rf_is_storage_buffer(w->m, variable);
    bool is_push = storage == StorageClassPushConstant && g->target.vulkan;
    if (rf_op(w->m, block) != OpTypeStruct)
        rf_refuse(w->m, variable, "a buffer must be a struct in GLSL");
    rf_glsl_need(g,
                 is_shared   ? RF_GLSL_SHARED_BLOCKS
                 : is_buffer ? RF_GLSL_STORAGE_BUFFERS
                             : RF_GLSL_ALWAYS,
                 variable);
    rf_word name = rf_claim(&w->names, 0, rf_at(w->m, block)->name,
                            made_up_name(g, variable,
                                         is_buffer ? "Buffer"
                                         : is_push ? "Constants"
                                                   : "Uniforms"));
    rf_glsl_name_instance(g, variable,
                          made_up_name(g, variable,
                                       is_buffer ? "data"
                                       : is_push ? "constants"
                                                 : "uniforms"));
    rf_glsl_layout layout = {&w->out};
    if (is_push || is_record)
        rf_glsl_add_word(&layout, is_push ? "push_constant" : "shaderRecordEXT");
    else
        add_binding(g, &layout, variable);
    rf_glsl_block_plan plan = add_packing(g, &layout, block, rf_glsl_packs_as_uniform(g, variable));
    rf_glsl_end_layout(&layout);
    put_block_body(g, block, plan, memory_qualifiers(g, variable),
                   is_shared   ? "shared "
                   : is_buffer ? "buffer "
                               : "uniform ",
                   name);
    rf_glsl_close_block(g, variable, false);
    rf_glsl_note_slot(g, variable, name.at);
}

/* The largest scalar in a type, which is all that a pointer to it is sure to be aligned to. */
static uint32_t scalar_alignment(const rf_module *m, rf_ref type, uint32_t depth)
{
    type = rf_without_arrays(m, type);
    if (rf_op(m, type) != OpTypeStruct)
        return rf_op(m, type) <= OpTypeMatrix ? RF_MAX(rf_width(m, type) / 8, 1) : 8;
    uint32_t largest = 1;
    for (uint32_t i = 0; depth < 3 && i < rf_at(m, type)->count; i++)
        largest = RF_MAX(largest, scalar_alignment(m, rf_part_type(m, type, i), depth + 1));
    return largest;
}

RF_COLD void rf_glsl_declare_references(rf_glsl *g)
{
    rf_writer *w = &g->w;
    for (uint32_t i = 0; i < g->references.count; i++) {
        rf_ref type = g->references.at[i], block = rf_pointee(w->m, type);
        if (!rf_glsl_is_block(w->m, block))
            block = rf_new_struct(w->m, RF_ARGS(rf_new_member(w->m, block, "value")), NULL);
        rf_declaration_mark mark = rf_begin_declaration(w);
        rf_glsl_layout layout = {&w->out};
        rf_glsl_add_word(&layout, "buffer_reference");
        uint32_t stated = (uint32_t)-type < g->survey.trait_count ? g->survey.alignments[-type] : 0;
        uint32_t natural = scalar_alignment(w->m, block, 0);
        rf_glsl_add_number(&layout, "buffer_reference_align", RF_MAX(stated, natural));
        rf_glsl_block_plan plan = add_packing(g, &layout, block, false);
        rf_glsl_end_layout(&layout);
        put_block_body(g, block, plan, g->survey.pointers_are_coherent ? COHERENT : 0, "buffer ",
                       rf_word_of(w, type));
        rf_put(&w->out, "};\n");
        rf_end_declaration(w, mark);
    }
}

/* Images and samplers. */

/* SPIR-V's `R11fG11fB10f` is `r11f_g11f_b10f`: lower case, with `_` before each later capital. */
static RF_COLD void add_image_format(rf_glsl *g, rf_glsl_layout *layout, rf_ref variable,
                                     uint32_t format)
{
    const uint64_t in_es = 0x3e | 0xfULL << ImageFormatRgba32i | 0xfULL << ImageFormatRgba32ui;
    if (!(in_es >> format & 1))
        rf_glsl_need(g, RF_GLSL_MORE_FORMATS, variable);
    rf_glsl_add_word(layout, "r");
    for (const char *c = rf_enumerant_name(KindImageFormat, format) + 1; *c; c++) {
        bool capital = *c >= 'A' && *c <= 'Z';
        if (capital || (*c == 'a' && c[-1] == '0'))
            rf_put_char(layout->text, '_');
        rf_put_char(layout->text, (char)(capital ? *c + 'a' - 'A' : *c));
    }
}

/* GLSL wants to be told what an image with no format, and in ES almost any image, is not used for.
 */
static RF_COLD uint32_t storage_image_qualifiers(rf_glsl *g, rf_ref variable, uint32_t format)
{
    uint32_t qualifiers = memory_qualifiers(g, variable), traits = rf_glsl_traits(g, variable);
    bool one_word =
        format == ImageFormatR32f || format == ImageFormatR32i || format == ImageFormatR32ui;
    if (!format && g->target.es)
        rf_refuse(g->w.m, variable, "a storage image needs a format in GLSL ES");
    if (!format && traits & RF_GLSL_READ)
        rf_glsl_need(g, RF_GLSL_UNFORMATTED_LOADS, variable);
    if (!(traits & RF_GLSL_READ) &&
        (!format || (g->target.es && !one_word && !(qualifiers & READONLY))))
        return qualifiers | WRITEONLY;
    if (!g->target.es || one_word)
        return qualifiers;
    if (traits & RF_GLSL_WRITTEN)
        rf_refuse(g->w.m, variable,
                  "GLSL ES can both read and write only an image of one 32-bit component");
    return qualifiers | READONLY;
}

static const char *handle_type_name(rf_glsl *g, rf_ref variable, rf_ref type)
{
    uint32_t traits = rf_glsl_traits(g, variable);
    if (rf_op(g->w.m, type) != OpTypeSampledImage)
        return rf_text_of(&g->w, type);
    if (traits & RF_GLSL_COMPARED && traits & RF_GLSL_NOT_COMPARED)
        rf_refuse(g->w.m, variable,
                  "in GLSL a combined sampler cannot both compare and read its texels");
    return rf_glsl_image_type(g, rf_arg(g->w.m, type, 0), "sampler", traits & RF_GLSL_COMPARED);
}

static void declare_handle(rf_glsl *g, rf_ref variable, rf_ref whole_type)
{
    rf_writer *w = &g->w;
    rf_ref type = rf_without_arrays(w->m, whole_type);
    const rf_ref *image = rf_op(w->m, type) == OpTypeImage ? rf_args(rf_at(w->m, type)) : NULL;
    bool is_storage =
        image && image[RF_IMAGE_SAMPLED] == 2 && image[RF_IMAGE_DIM] != DimSubpassData;
    bool is_sampler = rf_op(w->m, type) == OpTypeSampler;
    if (is_sampler && !g->target.vulkan)
        return;
    rf_glsl_layout layout = {&w->out};
    add_binding(g, &layout, variable);
    int64_t attachment =
        image ? rf_decoration_value(w->m, variable, DecorationInputAttachmentIndex) : RF_ABSENT;
    if (g->target.vulkan && attachment != RF_ABSENT)
        rf_glsl_add_number(&layout, "input_attachment_index", (uint64_t)attachment);
    if (is_storage && image[RF_IMAGE_FORMAT])
        add_image_format(g, &layout, variable, (uint32_t)image[RF_IMAGE_FORMAT]);
    rf_glsl_end_layout(&layout);
    rf_put(&w->out, "uniform ");
    if (is_storage)
        put_memory_qualifiers(
            g, storage_image_qualifiers(g, variable, (uint32_t)image[RF_IMAGE_FORMAT]));
    rf_glsl_put_precision(g, type, rf_at(w->m, variable)->flags);
    rf_put(&w->out, handle_type_name(g, variable, type));
    const char *stem = is_sampler ? "sampling" : is_storage ? "image" : "tex";
    const char *name =
        rf_name_global(w, variable, rf_at(w->m, variable)->name, made_up_name(g, variable, stem));
    RF_PUT(&w->out, " ", rf_word_of(w, variable));
    rf_glsl_note_slot(g, variable, name);
    if (type != whole_type)
        rf_put_dimensions(w, whole_type);
    rf_put(&w->out, ";\n");
}

/* Other variables. */

static const char *storage_keyword(rf_glsl *g, rf_ref variable, uint32_t storage)
{
    switch (storage) {
        RF_SPELL(StorageClassPrivate, "");
        RF_SPELL(StorageClassWorkgroup, "shared ");
        RF_SPELL(StorageClassTaskPayloadWorkgroupEXT, "taskPayloadSharedEXT ");
        RF_SPELL(StorageClassRayPayloadKHR, "rayPayloadEXT ");
        RF_SPELL(StorageClassIncomingRayPayloadKHR, "rayPayloadInEXT ");
        RF_SPELL(StorageClassCallableDataKHR, "callableDataEXT ");
        RF_SPELL(StorageClassIncomingCallableDataKHR, "callableDataInEXT ");
        RF_SPELL(StorageClassHitAttributeKHR, "hitAttributeEXT ");
    case StorageClassUniform:
    case StorageClassUniformConstant:
    case StorageClassPushConstant:
        return "uniform ";
    default:
        rf_refuse(g->w.m, variable, "GLSL has no %s storage",
                  rf_enumerant_name(KindStorageClass, storage));
    }
}

/* GLSL refers to a payload by a location, which means nothing outside the shader. */
static void put_payload_location(rf_glsl *g, rf_ref variable)
{
    rf_module *m = g->w.m;
    if (!rf_has_capability(m, CapabilityRayTracingNV) ||
        !rf_find_decoration(m, variable, DecorationLocation))
        rf_decorate_with(m, variable, DecorationLocation, g->next_payload++);
    rf_print(&g->w.out, "layout(location = %u) ",
             (uint32_t)rf_decoration_value(m, variable, DecorationLocation));
}

static RF_RARE void declare_plain_variable(rf_glsl *g, rf_ref variable, rf_ref type,
                                           uint32_t storage)
{
    rf_writer *w = &g->w;
    const rf_inst *inst = rf_at(w->m, variable);
    const char *keyword = storage_keyword(g, variable, storage);
    if (storage == StorageClassWorkgroup && !rf_glsl_has_workgroups(g))
        rf_refuse(w->m, variable, "this stage has no workgroup memory in GLSL");
    if (*keyword == 'r' || *keyword == 'c')
        put_payload_location(g, variable);
    rf_put(&w->out, keyword);
    /* glslang calls its copy of a table `indexable`. */
    const char *wish = inst->name && strcmp(inst->name, "indexable") == 0 ? "table" : inst->name;
    rf_name_global(w, variable, wish,
                   *keyword == 'u'   ? made_up_name(g, variable, "uniforms")
                   : *keyword == 'r' ? "payload"
                                     : "global");
    bool is_initialized = inst->count > 1 && rf_op(w->m, inst->few[1]) != OpUndef;
    bool is_table = storage == StorageClassPrivate && is_initialized &&
                    rf_is_constant(w->m, inst->few[1]) &&
                    !(rf_glsl_traits(g, variable) & RF_GLSL_WRITTEN);
    uint32_t flags = (inst->flags & RF_RELAXED) | (is_table ? RF_GLOBAL_CONST : 0);
    w->dialect->put_declaration(w,
                                (rf_declaration){rf_word_of(w, variable), type, flags, variable});
    if (*keyword == 'u')
        rf_glsl_note_slot(g, variable, rf_text_of(w, variable));
    if (is_initialized) {
        rf_put(&w->out, " = ");
        if (storage == StorageClassWorkgroup)
            rf_put(&w->out, rf_glsl_with(g, RF_GLSL_NULL_INITIALIZER, variable, "{}"));
        else
            rf_put_initializer(w, inst->few[1]);
    }
    rf_put(&w->out, ";\n");
}

bool rf_glsl_has_packing(const rf_glsl *g, rf_ref variable)
{
    const rf_module *m = g->w.m;
    uint32_t storage = rf_storage(m, rf_type_of(m, variable));
    if (storage == StorageClassPushConstant)
        return g->target.vulkan || (g->target.push_constants_as_block && !rf_glsl_is_legacy(g));
    if (storage == StorageClassUniform)
        return !rf_glsl_is_legacy(g) || rf_is_storage_buffer(m, variable);
    return storage == StorageClassStorageBuffer || storage == StorageClassShaderRecordBufferKHR ||
           (storage == StorageClassWorkgroup &&
            rf_glsl_is_block(m, rf_without_arrays(m, rf_variable_type(m, variable))));
}

bool rf_glsl_packs_as_uniform(const rf_glsl *g, rf_ref variable)
{
    uint32_t storage = rf_storage(g->w.m, rf_type_of(g->w.m, variable));
    return storage == StorageClassPushConstant
               ? !g->target.vulkan
               : storage == StorageClassUniform && !rf_is_storage_buffer(g->w.m, variable);
}

void rf_glsl_declare_resource(rf_glsl *g, rf_ref variable)
{
    const rf_module *m = g->w.m;
    rf_ref type = rf_pointee(m, rf_type_of(m, variable));
    uint32_t storage = rf_storage(m, rf_type_of(m, variable));
    if (!type)
        rf_refuse(m, variable, "GLSL has no untyped variables");
    if (storage == StorageClassUniformConstant && rf_is_handle(m, type))
        declare_handle(g, variable, type);
    else if (rf_glsl_has_packing(g, variable))
        declare_block(g, variable, rf_without_arrays(m, type), storage);
    else
        declare_plain_variable(g, variable, type, storage);
}
