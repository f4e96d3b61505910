/* The variables of the bindings. Each is named after its path: the T# 32 bytes behind the pointer
 * at byte 8 of the user data is `image_B8_T32`. */
#include "gcn/lift/bindings.h"

#include "base/text.h"
#include "ir/constants.h"

enum { MOST_NAMED_NODES = 4 };

static const char *name_of_binding(const rf_gcn_program *p, const rf_gcn_binding *binding)
{
    static const char kinds[][12] = {"attribute", "image",  "image", "sampler",    "texels",
                                     "texels",    "buffer", "gds",   "address_map"};
    const rf_gcn_node *nodes = p->origins.nodes.at, *path[MOST_NAMED_NODES];
    if (!binding->node || !nodes[binding->node].letter)
        return binding->node || binding->kind != RF_GCN_BIND_BUFFER ? kinds[binding->kind]
                                                                    : "user_data";
    uint32_t count = 0;
    for (uint32_t at = binding->node; at && count < MOST_NAMED_NODES; at = nodes[at].parent)
        path[count++] = &nodes[at];
    rf_text name = {.arena = &p->context->arena};
    rf_text_room(&name, 48);
    rf_put(&name, kinds[binding->kind]);
    while (count--) {
        rf_put_bytes(&name, (const char[]){'_', path[count]->letter}, 2);
        rf_put_unsigned(&name, path[count]->offset);
    }
    return rf_text_string(&name);
}

static rf_ref declare_bound(const rf_gcn_binding *binding, rf_module *m, uint32_t storage,
                            rf_ref type)
{
    rf_ref variable = rf_add_variable(m, storage, type, RF_NONE, binding->name);
    if (storage == StorageClassPushConstant)
        return variable;
    rf_decorate_with(m, variable, DecorationBinding, binding->number);
    rf_decorate_with(m, variable, DecorationDescriptorSet, 0);
    if (binding->is_written && binding->is_coherent)
        rf_decorate(m, variable, DecorationCoherent);
    m->volatile_memory |= binding->is_written && binding->is_coherent;
    return variable;
}

static rf_ref declare_block(const rf_gcn_binding *binding, rf_module *m, const rf_ref *members,
                            uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (binding->storage == StorageClassStorageBuffer && !binding->is_written)
            rf_decorate(m, members[i], DecorationNonWritable);
    rf_ref block = rf_new_struct(m, members, count, NULL);
    rf_decorate(m, block, DecorationBlock);
    return declare_bound(binding, m, binding->storage, block);
}

rf_ref rf_gcn_declare_array(const rf_gcn_binding *binding, rf_module *m, rf_ref element)
{
    rf_ref member =
        rf_new_member(m, rf_array_type(m, element, 0, rf_width(m, element) / 8), "words");
    rf_decorate_with(m, member, DecorationOffset, 0);
    return declare_block(binding, m, &member, 1);
}

/* Neighbours that are used in the same way are a vector, if they start on its alignment. */
static uint32_t words_of_member(const rf_gcn_binding *binding, uint32_t word)
{
    const rf_gcn_field_place *fields = binding->fields.at + word;
    uint32_t place = binding->skew / 4 + word, length = 1;
    uint32_t room = RF_MIN(binding->fields.count - word, place % 4 == 0   ? 4
                                                         : place % 2 == 0 ? 2
                                                                          : 1);
    for (uint32_t i = 1; i < room && (!fields[i].use || fields[i].use == fields[0].use); i++)
        length = fields[i].use ? i + 1 : length;
    return length;
}

static rf_ref declare_fields(const rf_gcn_program *p, rf_gcn_binding *binding, rf_module *m)
{
    rf_ref *members = RF_NEW_RAW(p->arena, rf_ref, binding->fields.count);
    uint32_t count = 0;
    for (uint32_t word = 0; word < binding->fields.count;) {
        uint32_t use = binding->fields.at[word].use;
        if (!use) {
            word++;
            continue;
        }
        uint32_t words = words_of_member(binding, word);
        rf_ref type = rf_vector_type(m, use == RF_GCN_AS_FLOAT ? RF_F32 : RF_U32, words);
        members[count] = rf_new_member(m, type, NULL);
        rf_decorate_with(m, members[count], DecorationOffset, binding->skew + 4 * word);
        for (uint32_t i = 0; i < words; i++)
            binding->fields.at[word++] = (rf_gcn_field_place){
                (uint8_t)use, (uint8_t)(words > 1 ? 1 + i : 0), (uint16_t)count};
        count++;
    }
    return declare_block(binding, m, members, count);
}

static void require_image_type(rf_module *m, rf_gcn_image_shape shape, bool is_storage)
{
    if (shape.dim == Dim1D)
        rf_require_capability(m, is_storage ? CapabilityImage1D : CapabilitySampled1D);
    if (shape.dim == DimBuffer)
        rf_require_capability(m, is_storage ? CapabilityImageBuffer : CapabilitySampledBuffer);
    if (shape.dim == DimCube && shape.is_arrayed)
        rf_require_capability(m, CapabilitySampledCubeArray);
    if (shape.is_multisampled && is_storage)
        rf_require_capability(m, CapabilityStorageImageMultisample);
    if (shape.is_multisampled && is_storage && shape.is_arrayed)
        rf_require_capability(m, CapabilityImageMSArray);
}

static rf_ref declare_opaque(const rf_gcn_program *p, const rf_gcn_binding *binding, rf_module *m,
                             rf_ref type)
{
    if (p->origins.nodes.at[binding->node].picker) {
        uint32_t length = rf_gcn_table_length(&p->origins, binding->node);
        if (!length)
            rf_require_capability(m, CapabilityRuntimeDescriptorArray);
        type = rf_array_type(m, type, length, 0);
    }
    return declare_bound(binding, m, StorageClassUniformConstant, type);
}

static rf_ref image_type_of(const rf_gcn_binding *binding, rf_module *m)
{
    rf_gcn_image_shape shape = binding->shape;
    bool is_storage =
        binding->kind == RF_GCN_BIND_STORAGE_IMAGE || binding->kind == RF_GCN_BIND_STORAGE_TEXELS;
    shape.dim = binding->kind >= RF_GCN_BIND_UNIFORM_TEXELS ? DimBuffer : shape.dim;
    require_image_type(m, shape, is_storage);
    rf_ref format = binding->texel == RF_I32 ? ImageFormatR32i : ImageFormatR32ui;
    if (!binding->has_atomics)
        format = ImageFormatUnknown;
    return rf_intern(m, OpTypeImage, RF_NONE,
                     RF_ARGS(binding->texel, shape.dim, shape.is_depth, shape.is_arrayed,
                             shape.is_multisampled, is_storage ? 2 : 1, format));
}

static rf_ref declare_binding(const rf_gcn_program *p, rf_gcn_binding *binding, rf_module *m)
{
    if (binding->kind == RF_GCN_BIND_ATTRIBUTE) {
        rf_ref type = rf_vector_type(m, binding->texel, binding->channels);
        rf_ref variable = rf_add_variable(m, StorageClassInput, type, RF_NONE, binding->name);
        rf_decorate_with(m, variable, DecorationLocation, binding->number);
        return variable;
    }
    if (binding->kind == RF_GCN_BIND_SAMPLER)
        return declare_opaque(p, binding, m, rf_intern(m, OpTypeSampler, RF_NONE, NULL, 0));
    if (binding->kind < RF_GCN_BIND_BUFFER)
        return declare_opaque(p, binding, m, image_type_of(binding, m));
    if (!binding->is_indexed)
        return declare_fields(p, binding, m);
    return rf_gcn_declare_array(binding, m, binding->has_integers ? RF_U32 : RF_F32);
}

void rf_gcn_declare_bindings(rf_gcn_program *p, rf_module *m)
{
    RF_EACH(rf_gcn_binding, binding, p->bindings) {
        binding->name = name_of_binding(p, binding);
        binding->variable = declare_binding(p, binding, m);
    }
}
