/*   texture(sampler2D(albedo[i], linear), uv)   =>   texture(albedo_linear[i], uv)
 * A fetch or a query takes any pair that has its texture and does not compare. */
#include "lower/combined_samplers.h"
#include "base/text.h"
#include "ir/copy.h"

typedef struct combiner {
    rf_module *m;
    rf_combined_samplers pairs;
    rf_table by_texture;
} combiner;

rf_ref rf_handle_root(const rf_module *m, rf_ref handle)
{
    for (;; handle = rf_arg(m, handle, 0)) {
        uint32_t op = rf_op(m, handle);
        if (op != OpLoad && op != OpSampledImage && op != OpImage && op != OpCopyObject &&
            op != OpCompositeExtract && !rf_is_chain(op))
            return handle;
    }
}

bool rf_holds_sampled_images(const rf_module *m, rf_ref type)
{
    type = rf_op(m, type) == OpTypePointer ? rf_pointee(m, type) : type;
    return rf_op(m, rf_without_arrays(m, type)) == OpTypeSampledImage;
}

bool rf_uses_image(uint32_t op)
{
    return (op >= OpImageSampleImplicitLod && op <= OpImageQuerySamples && op != OpImage) ||
           (op >= OpImageSparseSampleImplicitLod && op <= OpImageSparseDrefGather) ||
           op == OpImageSparseRead;
}

static rf_ref past_copies(const rf_module *m, rf_ref value)
{
    while (rf_op(m, value) == OpCopyObject)
        value = rf_arg(m, value, 0);
    return value;
}

/* The index that picks a handle from its array, or RF_NONE. */
static rf_ref handle_index(const rf_module *m, rf_ref handle)
{
    for (; handle != rf_handle_root(m, handle); handle = rf_arg(m, handle, 0))
        if (rf_is_chain(rf_op(m, handle)) && rf_at(m, handle)->count > 1)
            return rf_arg(m, handle, 1);
    return RF_NONE;
}

/* What an instruction needs. Its texture is RF_NONE if it needs no pair. */
static rf_combined_sampler wanted_pair(const rf_module *m, rf_ref ref)
{
    uint32_t op = rf_op(m, ref);
    rf_ref image = rf_uses_image(op) ? past_copies(m, rf_arg(m, ref, 0)) : RF_NONE;
    rf_ref root = rf_handle_root(m, image);
    if (root >= 0 || rf_op(m, root) != OpVariable ||
        rf_holds_sampled_images(m, rf_type_of(m, root)))
        return (rf_combined_sampler){0};
    rf_ref type = rf_without_arrays(m, rf_pointee(m, rf_type_of(m, root)));
    if (rf_op(m, type) != OpTypeImage || rf_arg(m, type, RF_IMAGE_SAMPLED) == 2)
        return (rf_combined_sampler){0};
    if (rf_op(m, image) != OpSampledImage)
        return (rf_combined_sampler){.texture = root};
    rf_ref sampler = rf_arg(m, image, 1), index = handle_index(m, sampler);
    if (index && index == handle_index(m, image))
        index = RF_NONE;
    else if (index && !rf_is_constant(m, index))
        rf_refuse(m, ref, "OpenGL cannot choose a sampler apart from its texture at run time");
    return (rf_combined_sampler){RF_NONE, root, rf_handle_root(m, sampler), index,
                                 strstr(rf_op_name(op), "Dref")};
}

/* The type of the texture's variable, with sampled images in place of its images. */
static rf_ref combined_type(rf_module *m, rf_ref type)
{
    if (!rf_is_array(m, type))
        return rf_intern(m, OpTypeSampledImage, RF_NONE, &type, 1);
    rf_inst array = *rf_at(m, type);
    array.few[0] = combined_type(m, array.few[0]);
    return rf_intern_inst(m, &array);
}

static rf_ref add_combined_variable(rf_module *m, rf_combined_sampler pair)
{
    const rf_inst texture = *rf_at(m, pair.texture);
    const char *name = texture.name,
               *sampler_name = pair.sampler ? rf_at(m, pair.sampler)->name : NULL;
    if (name && sampler_name)
        name = rf_string(m->arena, "%s_%s", name, sampler_name);
    rf_ref variable = rf_add_variable(m, StorageClassUniformConstant,
                                      combined_type(m, rf_pointee(m, texture.type)), RF_NONE, name);
    rf_inst *inst = rf_edit(m, variable);
    inst->decorations = texture.decorations;
    inst->flags = texture.flags;
    inst->place = texture.place;
    return variable;
}

static rf_ref pair_variable(combiner *c, rf_combined_sampler wanted)
{
    rf_probe probe = rf_table_probe(&c->by_texture, rf_hash_word(0, (uint32_t)wanted.texture));
    for (uint32_t index; (index = rf_table_next(&c->by_texture, &probe));) {
        const rf_combined_sampler *pair = &c->pairs.at[index - 1];
        if (pair->texture == wanted.texture && pair->compares == wanted.compares &&
            (!wanted.sampler ||
             (pair->sampler == wanted.sampler && pair->element == wanted.element)))
            return pair->variable;
    }
    wanted.variable = add_combined_variable(c->m, wanted);
    RF_PUSH(c->m->arena, c->pairs, wanted);
    rf_table_insert(c->m->arena, &c->by_texture, probe, c->pairs.count);
    return wanted.variable;
}

/* The same way into `variable` as the old handle's into its own. */
static rf_ref same_element(rf_copier *c, rf_ref handle, rf_ref variable)
{
    if (handle < 0)
        return variable;
    const rf_inst *inst = rf_at(c->m, handle);
    rf_ref pointer = same_element(c, past_copies(c->m, rf_args(inst)[0]), variable);
    c->b.flags |= inst->flags & RF_NON_UNIFORM;
    for (uint32_t i = 1;
         i < inst->count && (rf_is_chain(inst->op) || inst->op == OpCompositeExtract); i++) {
        rf_ref index =
            rf_is_literal(inst, i) ? rf_i32(c->m, rf_args(inst)[i]) : rf_mapped_arg(c, handle, i);
        pointer = rf_chain(&c->b, pointer, &index, 1);
    }
    return pointer;
}

static bool use_combined_sampler(rf_copier *c, rf_ref old)
{
    rf_combined_sampler wanted = wanted_pair(c->m, old);
    if (!wanted.texture)
        return false;
    rf_ref image = past_copies(c->m, rf_arg(c->m, old, 0));
    rf_ref handle = rf_load(&c->b, same_element(c, image, pair_variable(c->user, wanted)));
    if (!wanted.sampler)
        handle = RF_EMIT(&c->b, OpImage, rf_type_of(c->m, image), handle);
    rf_inst inst = rf_mapped_inst(c, old);
    const rf_ref *args =
        rf_duplicate(&c->m->context->scratch, rf_args(&inst), inst.count, sizeof *args);
    rf_ref *changed = memcpy(rf_new_args(c->m, &inst, inst.count), args, inst.count * sizeof *args);
    changed[0] = handle;
    rf_map(c, old, rf_emit_inst(&c->b, &inst));
    return true;
}

rf_combined_samplers rf_combine_samplers(rf_module *m, rf_refs functions, bool folds)
{
    combiner c = {m};
    RF_EACH(const rf_ref, function, functions) {
        rf_body body = rf_body_of(m, *function);
        for (rf_ref at = body.first; at < body.end; at++)
            if (wanted_pair(m, at).sampler)
                pair_variable(&c, wanted_pair(m, at));
    }
    rf_pass pass = {"combine-samplers", use_combined_sampler, .user = &c, .folds = folds};
    RF_EACH(const rf_ref, function, functions) {
        rf_run_pass_on(m, &pass, *function);
        rf_run_pass_on(m, &(rf_pass){"drop-separate-samplers", .folds = folds, .drops_dead = true},
                       *function);
    }
    return c.pairs;
}
