/* Inputs and outputs, as the fields of the structs that `main` takes and gives.
 *
 * A variable that is one scalar or vector simply is its field: `input.uv.xy`. Any other is a static
 * variable, which is copied from or to its fields.
 *
 * Direct3D links stages by register as well as by name. So that a stage need not know which
 * varyings its neighbours use, SV_Position is always first, and then each location has one whole
 * register, the unused ones too. */
#include "source/hlsl/writer.h"

enum { HLSL_LOCATIONS = 32, HLSL_TARGETS = 8 };

typedef RF_ARRAY(rf_hlsl_link) hlsl_links;

static uint32_t leaf_number(const rf_leaf *leaf, uint32_t decoration)
{
    const rf_decoration *found = rf_find_in(leaf->decorations, decoration);
    return found ? found->operands[0] : 0;
}

/* The second source of blending is the second target. */
static uint32_t leaf_location(const rf_leaf *leaf)
{
    return leaf_number(leaf, DecorationLocation) + leaf_number(leaf, DecorationIndex);
}

static bool is_varying_side(const rf_hlsl *s, rf_hlsl_side side)
{
    if (side == RF_HLSL_INPUT)
        return s->stage == ExecutionModelFragment;
    return side != RF_HLSL_OUTPUT || s->stage != ExecutionModelFragment;
}

static bool fills_registers(const rf_hlsl *s, rf_hlsl_side side)
{
    return is_varying_side(s, side) && !s->options->pack_varyings;
}

/* The fields of locations have global names, which copies of them can share. That of a system
 * value needs only to differ from its neighbours', and so leaves `position` to the shader. */
static const char *system_value_name(rf_hlsl *s, const rf_hlsl_signature *signature,
                                     const char *wish)
{
    bool is_free = signature->object;
    RF_EACH(const rf_hlsl_field, field, signature->locations)
        is_free = is_free && !(field->type && strcmp(field->name, wish) == 0);
    RF_EACH(const rf_hlsl_field, field, signature->built_ins)
        is_free = is_free && strcmp(field->name, wish) != 0;
    if (is_free || !signature->object)
        return is_free ? wish : rf_hlsl_claim(s, wish);
    return rf_hlsl_claim(s, rf_hlsl_join(s, "system", '_', wish));
}

static const char *field_place(rf_hlsl *s, rf_hlsl_side side, const char *name)
{
    const char *element = s->sides[side].element;
    return element ? rf_hlsl_join(s, element, '.', name) : name;
}

const char *rf_hlsl_system_value(rf_hlsl *s, rf_hlsl_side side, rf_hlsl_field field)
{
    rf_hlsl_signature *signature = &s->sides[side];
    RF_EACH(rf_hlsl_field, known, signature->built_ins) {
        if (strcmp(known->semantic, field.semantic) == 0) {
            known->decorations = field.decorations ? field.decorations : known->decorations;
            return field_place(s, side, known->name);
        }
    }
    field.name = system_value_name(s, signature, field.name);
    RF_PUSH(s->w.arena, signature->built_ins, field);
    return field_place(s, side, field.name);
}

/* Connecting variables to fields. */

static void drop_opengl_prefix(rf_module *m, rf_ref ref)
{
    const char *name = rf_at(m, ref)->name;
    if (name && strncmp(name, "gl_", 3) == 0)
        rf_edit(m, ref)->name = name + 3;
}

/* A variable that is alone in its location has the name of that field. */
static const char *holder_name(rf_hlsl *s, const rf_hlsl_link *link)
{
    const rf_hlsl_field *field = NULL;
    if (link->leaf.type && !link->leaf.depth &&
        !rf_find_in(link->leaf.decorations, DecorationBuiltIn))
        field = &s->sides[link->side].locations.at[leaf_location(&link->leaf)];
    if (field && !field->is_shared)
        return field->name;
    return rf_claim_global(&s->w.names, rf_at(s->m, link->holder)->name,
                           link->is_output ? "result" : "incoming");
}

static void declare_holder(rf_hlsl *s, const rf_hlsl_link *link)
{
    if (rf_text_if_set(&s->w, link->holder))
        return;
    rf_ref type = rf_type_of(s->m, link->holder);
    rf_ref item = rf_without_arrays(s->m, rf_hlsl_held(s, link->variable));
    drop_opengl_prefix(s->m, link->holder);
    drop_opengl_prefix(s->m, item);
    for (uint32_t i = 0; link->holder == link->variable && rf_op(s->m, item) == OpTypeStruct &&
                         i < rf_part_count(s->m, item);
         i++)
        drop_opengl_prefix(s->m, rf_member(s->m, item, i));
    rf_hlsl_declare_private(
        s, link->holder, link->holder == link->variable ? rf_pointee(s->m, type) : type,
        holder_name(s, link), link->is_output && s->stage == ExecutionModelMeshEXT);
}

static const char *leaf_in_vertex(rf_hlsl *s, const rf_hlsl_link *link, const char *vertex)
{
    rf_text text = rf_new_text(&s->w);
    rf_ref type = rf_hlsl_held(s, link->variable);
    uint32_t step = link->holder != link->variable;
    declare_holder(s, link);
    rf_put(&text, rf_text_of(&s->w, link->holder));
    if (link->arrayed)
        rf_print(&text, "[%s]", vertex);
    if (link->arrayed || step)
        type = rf_part_type(s->m, type, step ? link->leaf.path[0] : 0);
    for (; step < link->leaf.depth; step++) {
        uint32_t index = link->leaf.path[step];
        if (rf_op(s->m, type) == OpTypeStruct)
            rf_print(&text, ".%s", rf_member_name(&s->w, type, index));
        else
            rf_print(&text, "[%u]", index);
        type = rf_part_type(s->m, type, index);
    }
    return rf_text_string(&text);
}

const char *rf_hlsl_leaf_text(rf_hlsl *s, const rf_hlsl_link *link)
{
    return leaf_in_vertex(s, link, s->sides[link->side].subscript);
}

void rf_hlsl_copy(rf_hlsl *s, const rf_hlsl_link *link, const char *part, const char *place)
{
    rf_hlsl_signature *signature = &s->sides[link->side];
    if (link->arrayed && s->stage == ExecutionModelFragment) {
        rf_hlsl_require(s, link->variable, 61, "attributes of single vertices");
        for (uint32_t i = 0; i < RF_MIN(rf_part_count(s->m, rf_hlsl_held(s, link->variable)), 3);
             i++)
            RF_HLSL_LINE(s, signature->copies, "%s = GetAttributeAtVertex(%s, %u)",
                         leaf_in_vertex(s, link, RF_HLSL_STRING(s, "%u", i)), place, i);
    } else if (link->is_output) {
        RF_HLSL_LINE(s, signature->copies, "%s = %s%s", place, rf_hlsl_leaf_text(s, link), part);
    } else {
        RF_HLSL_LINE(s, signature->copies, "%s%s = %s", rf_hlsl_leaf_text(s, link), part, place);
    }
}

static bool is_whole_holder(const rf_hlsl *s, const rf_hlsl_link *link)
{
    return !link->arrayed && link->leaf.depth == (link->holder != link->variable) &&
           rf_at(s->m, link->variable)->count == 1;
}

void rf_hlsl_connect(rf_hlsl *s, const rf_hlsl_link *link, const char *place, rf_ref type)
{
    bool everywhere = link->side == RF_HLSL_OUTPUT ||
                      (link->side == RF_HLSL_INPUT &&
                       (s->sides[RF_HLSL_INPUT].object || rf_hlsl_ray_stage(s->stage)));
    bool converts = type != link->leaf.type;
    if (converts && !link->is_output)
        place = RF_HLSL_STRING(s, "%s(%s)", rf_text_of(&s->w, link->leaf.type), place);
    if (everywhere && is_whole_holder(s, link) && !(converts && link->is_output))
        rf_set_text(&s->w, link->holder, place);
    else
        rf_hlsl_copy(s, link, "", place);
}

/* Locations. */

static void reserve_location(rf_hlsl *s, const rf_hlsl_link *link)
{
    rf_module *m = s->m;
    rf_hlsl_signature *signature = &s->sides[link->side];
    uint32_t location = leaf_location(&link->leaf);
    uint32_t limit =
        link->is_output && !is_varying_side(s, link->side) ? HLSL_TARGETS : HLSL_LOCATIONS;
    uint32_t end = RF_MIN(leaf_number(&link->leaf, DecorationComponent), 4) +
                   rf_components(m, link->leaf.type);
    rf_ref scalar = rf_scalar_of(m, link->leaf.type);
    if (location >= limit)
        rf_refuse(m, link->variable, "Direct3D has only %u locations here", limit);
    if (!rf_is_scalar(m, scalar) || rf_width(m, scalar) > 32 || end > 4)
        rf_refuse(m, link->variable,
                  "Direct3D passes only numbers of up to 32 bits between stages");
    while (signature->locations.count <= location)
        RF_PUSH(s->w.arena, signature->locations, (rf_hlsl_field){0});
    rf_hlsl_field *field = &signature->locations.at[location];
    field->is_shared = field->type;
    if (!field->type)
        *field = (rf_hlsl_field){
            rf_claim_global(&s->w.names, link->leaf.name, link->is_output ? "result" : "value"),
            NULL, scalar, link->leaf.decorations};
    if (rf_width(m, field->type) != rf_width(m, scalar))
        rf_refuse(m, link->variable, "variables that share a location must be equally wide");
    if (rf_scalar_of(m, field->type) != scalar) /* Then they are all passed as their bits. */
        scalar = rf_int_type(m, rf_width(m, scalar), false);
    end = fills_registers(s, link->side) ? 4 : RF_MAX(end, rf_components(m, field->type));
    field->type = rf_vector_type(m, scalar, end);
    signature->has_varyings |= is_varying_side(s, link->side);
}

/* `normal.x`, and not `input.normal.xyz.x`. But a copy cannot be interpolated again. */
static bool reads_better_copied(const rf_hlsl *s, const rf_hlsl_link *link)
{
    return link->side == RF_HLSL_INPUT && is_whole_holder(s, link) &&
           rf_components(s->m, link->leaf.type) > 1 &&
           !rf_has_capability(s->m, CapabilityInterpolationFunction);
}

static void link_as_bits(rf_hlsl *s, const rf_hlsl_link *link, const char *place)
{
    if (link->is_output)
        RF_HLSL_LINE(s, s->sides[link->side].copies, "%s = asuint(%s)", place,
                     rf_hlsl_leaf_text(s, link));
    else
        rf_hlsl_copy(
            s, link, "",
            RF_HLSL_STRING(s, rf_is_float(s->m, link->leaf.type) ? "asfloat(%s)" : "%s", place));
}

static void copy_input(rf_hlsl *s, const rf_hlsl_link *link, const char *place, const char *name)
{
    if (s->shares_interface) {
        rf_hlsl_declare_private(s, link->holder, link->leaf.type, name, false);
        rf_hlsl_copy(s, link, "", place);
        return;
    }
    rf_set_text(&s->w, link->holder, name);
    RF_HLSL_LINE(s, s->prologue, "%s %s = %s", rf_text_of(&s->w, link->leaf.type), name, place);
}

static void link_location(rf_hlsl *s, const rf_hlsl_link *link)
{
    const rf_hlsl_field *field = &s->sides[link->side].locations.at[leaf_location(&link->leaf)];
    const char *place = field_place(s, link->side, field->name);
    rf_ref type = link->leaf.type, scalar = rf_scalar_of(s->m, field->type);
    uint32_t first = leaf_number(&link->leaf, DecorationComponent);
    char swizzle[5] = {0};
    if (field->type == type) {
        rf_hlsl_connect(s, link, place, type);
        return;
    }
    place = rf_hlsl_join(s, place, '.', memcpy(swizzle, &"xyzw"[first], rf_components(s->m, type)));
    if (scalar != rf_scalar_of(s->m, type))
        link_as_bits(s, link, place);
    else if (reads_better_copied(s, link))
        copy_input(s, link, place,
                   field->is_shared ? rf_claim_global(&s->w.names, link->leaf.name, "value")
                                    : field->name);
    else
        rf_hlsl_connect(s, link, place, type);
}

/* Finding the links. */

static bool has_decoration_inside(const rf_module *m, rf_ref variable, rf_ref item, uint32_t kind)
{
    return rf_find_decoration(m, variable, kind) ||
           (rf_op(m, item) == OpTypeStruct && rf_part_count(m, item) &&
            rf_find_decoration(m, rf_member(m, item, 0), kind));
}

/* Fills in `side` and `arrayed`. */
static void choose_side(const rf_hlsl *s, rf_hlsl_link *link)
{
    const rf_module *m = s->m;
    rf_ref type = rf_hlsl_held(s, link->variable), item = rf_without_arrays(m, type);
    int64_t built_in = rf_decoration_value(m, link->variable, DecorationBuiltIn);
    bool by_vertex = built_in <= BuiltInCullDistance && rf_is_array(m, type);
    link->side = link->is_output ? RF_HLSL_OUTPUT : RF_HLSL_INPUT;
    if (s->stage == ExecutionModelFragment) {
        link->arrayed = has_decoration_inside(m, link->variable, item, DecorationPerVertexKHR);
    } else if (s->stage == ExecutionModelMeshEXT && link->is_output) {
        link->arrayed = true;
        if (!by_vertex || has_decoration_inside(m, link->variable, item, DecorationPerPrimitiveEXT))
            link->side = RF_HLSL_PATCH;
    } else if (s->stage >= ExecutionModelTessellationControl &&
               s->stage <= ExecutionModelGeometry) {
        if (built_in == BuiltInTessLevelOuter || built_in == BuiltInTessLevelInner ||
            has_decoration_inside(m, link->variable, item, DecorationPatch))
            link->side = RF_HLSL_PATCH;
        else if (!link->is_output && by_vertex)
            link->side = RF_HLSL_VERTICES;
        link->arrayed =
            link->side == RF_HLSL_VERTICES ||
            (link->side == RF_HLSL_OUTPUT && s->stage == ExecutionModelTessellationControl);
    }
    if (link->arrayed && !rf_is_array(m, type))
        rf_refuse(m, link->variable, "it must be an array of vertices");
}

static void find_links(rf_hlsl *s, rf_ref variable, bool is_output, hlsl_links *links)
{
    rf_module *m = s->m;
    rf_hlsl_link link = {.variable = variable, .holder = variable, .is_output = is_output};
    choose_side(s, &link);
    rf_ref type = rf_hlsl_held(s, variable), item = link.arrayed ? rf_part_type(m, type, 0) : type;
    bool initialized = rf_at(m, variable)->count > 1;
    bool whole = initialized || rf_is_used(&s->survey, variable, RF_HLSL_WHOLE_BLOCK);
    bool dissolves = !whole && rf_find_decoration(m, type, DecorationBlock) &&
                     !rf_hlsl_is(s, type, RF_HLSL_HAS_VARIABLES);
    rf_leaves leaves = rf_interface_leaves(m, variable, link.arrayed);
    RF_EACH(const rf_leaf, leaf, leaves) {
        bool is_struct = rf_op(m, item) == OpTypeStruct;
        if (is_struct && !leaf->depth)
            rf_refuse(m, variable, "a built-in cannot be a struct");
        rf_ref member = is_struct ? rf_member(m, item, leaf->path[0]) : RF_NONE;
        link.leaf = *leaf;
        link.holder = dissolves ? member : variable;
        link.used = whole || (rf_is_used(&s->survey, variable, RF_USE_ANY) &&
                              (!member || rf_is_used(&s->survey, member, RF_USE_ANY)));
        bool is_surplus = !link.used && !is_output && leaf_location(leaf) >= HLSL_LOCATIONS;
        if (!leaf->is_built_in && !is_surplus)
            reserve_location(s, &link);
        if (link.used)
            RF_PUSH(s->w.arena, *links, link);
    }
    if (dissolves)
        rf_set_text(&s->w, variable, "");
    else if (!leaves.count)
        declare_holder(s, &link);
}

void rf_hlsl_link_interface(rf_hlsl *s)
{
    hlsl_links links = {0};
    RF_EACH(const rf_ref, variable, s->m->variables) {
        uint32_t storage = rf_hlsl_storage(s, *variable);
        if ((storage == StorageClassInput || storage == StorageClassOutput) &&
            rf_is_used(&s->survey, *variable, RF_USE_ANY | RF_HLSL_LISTED))
            find_links(s, *variable, storage == StorageClassOutput, &links);
    }
    RF_EACH(const rf_hlsl_link, link, links) {
        if (rf_find_in(link->leaf.decorations, DecorationBuiltIn))
            rf_hlsl_link_built_in(s, link);
        else
            link_location(s, link);
    }
}

/* Printing. */

static const char *given_semantic(rf_hlsl *s, uint32_t location)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_0123456789";
    for (size_t i = 0; i < s->options->semantic_count; i++) {
        const char *given = s->options->semantics[i].semantic;
        if (s->options->semantics[i].location != location)
            continue;
        if (!given || *given <= '9' || given[strspn(given, letters)])
            rf_fail(s->m->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                    "the semantic for location %u is not an identifier", location);
        return given;
    }
    return NULL;
}

static void put_location_semantic(rf_hlsl *s, rf_hlsl_side side, uint32_t location)
{
    bool is_attribute = side == RF_HLSL_INPUT && s->stage == ExecutionModelVertex;
    const char *given = is_attribute ? given_semantic(s, location) : NULL;
    rf_put(&s->w.out, given                                                        ? given
                      : side == RF_HLSL_PATCH && s->stage != ExecutionModelMeshEXT ? "PATCH"
                      : is_attribute || is_varying_side(s, side)                   ? "TEXCOORD"
                                                                                   : "SV_Target");
    if (!given)
        rf_put_unsigned(&s->w.out, location);
}

static void put_field(rf_hlsl *s, rf_hlsl_side side, const rf_hlsl_field *field, uint32_t location)
{
    rf_text *out = &s->w.out;
    bool interpolated = is_varying_side(s, side) && side != RF_HLSL_PATCH;
    rf_put(out, "    ");
    for (const rf_decoration *d = field->decorations; interpolated && d; d = d->next) {
        if (d->kind == DecorationFlat || d->kind == DecorationPerVertexKHR ||
            (d->kind == DecorationPerPrimitiveEXT && s->stage == ExecutionModelFragment)) {
            rf_put(out, "nointerpolation ");
            interpolated = false;
        }
    }
    for (const rf_decoration *d = field->decorations; interpolated && d; d = d->next)
        rf_put(out, d->kind == DecorationNoPerspective ? "noperspective "
                    : d->kind == DecorationCentroid    ? "centroid "
                    : d->kind == DecorationSample      ? "sample "
                    : d->kind == DecorationInvariant && s->stage != ExecutionModelFragment
                        ? "precise "
                        : "");
    rf_put_declarator(&s->w, field->type, field->name);
    rf_put(out, " : ");
    if (field->semantic)
        rf_put(out, field->semantic);
    else
        put_location_semantic(s, side, location);
    rf_put(out, ";\n");
}

static bool comes_first(const rf_hlsl *s, const rf_hlsl_field *field)
{
    return rf_is_array(s->m, field->type) || strcmp(field->semantic, "SV_InsideTessFactor") == 0 ||
           (!s->options->pack_varyings && strcmp(field->semantic, "SV_Position") == 0);
}

static bool leaves_gap_open(const rf_hlsl *s, rf_hlsl_side side, uint32_t location)
{
    const rf_hlsl_signature *primitives = &s->sides[RF_HLSL_PATCH];
    if (s->stage != ExecutionModelMeshEXT)
        return !fills_registers(s, side);
    return side == RF_HLSL_PATCH || s->options->pack_varyings ||
           (location < primitives->locations.count && primitives->locations.at[location].type);
}

static void put_fields(rf_hlsl *s, rf_hlsl_side side)
{
    const rf_hlsl_signature *signature = &s->sides[side];
    RF_EACH(const rf_hlsl_field, field, signature->built_ins)
        if (comes_first(s, field))
            put_field(s, side, field, 0);
    for (uint32_t i = 0; i < signature->locations.count; i++) {
        rf_hlsl_field field = signature->locations.at[i];
        if (!field.type && !leaves_gap_open(s, side, i))
            field =
                (rf_hlsl_field){rf_hlsl_claim(s, "unused"), NULL, rf_vector_type(s->m, RF_F32, 4)};
        if (field.type)
            put_field(s, side, &field, i);
    }
    RF_EACH(const rf_hlsl_field, field, signature->built_ins)
        if (!comes_first(s, field))
            put_field(s, side, field, 0);
}

static bool needs_position(const rf_hlsl *s, rf_hlsl_side side)
{
    const rf_hlsl_signature *signature = &s->sides[side];
    if (side == RF_HLSL_PATCH || !signature->object || !is_varying_side(s, side))
        return false;
    bool is_empty = !signature->built_ins.count && !signature->has_varyings;
    if (s->options->pack_varyings || side == RF_HLSL_INPUT)
        return side == RF_HLSL_INPUT ? signature->has_varyings && !s->options->pack_varyings
                                     : is_empty;
    return true;
}

void rf_hlsl_declare_signatures(rf_hlsl *s)
{
    static const char names[][12] = {"Input", "InputVertex", "Output", "Patch"};
    for (rf_hlsl_side side = 0; side < RF_HLSL_SIDES; side++) {
        rf_hlsl_signature *signature = &s->sides[side];
        if (needs_position(s, side))
            rf_hlsl_system_value(
                s, side,
                (rf_hlsl_field){"position", "SV_Position", rf_vector_type(s->m, RF_F32, 4)});
        if (!signature->object || !(signature->built_ins.count + signature->locations.count))
            continue;
        bool of_primitives = side == RF_HLSL_PATCH && s->stage == ExecutionModelMeshEXT;
        signature->type = rf_hlsl_claim(s, of_primitives ? "Primitive" : names[side]);
        rf_declaration_mark mark = rf_begin_declaration(&s->w);
        rf_put_line(&s->w, "struct %s {", signature->type);
        put_fields(s, side);
        rf_put(&s->w.out, "};\n");
        rf_end_declaration(&s->w, mark);
    }
}
