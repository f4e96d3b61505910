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

/* The second source of blending is the second target. */
static uint32_t link_location_of(const rf_hlsl_link *link)
{
    return link->is.location + link->is.index;
}

static void describe_sides(rf_hlsl *s)
{
    bool is_fragment = s->stage == ExecutionModelFragment;
    for (rf_hlsl_side side = 0; side < RF_HLSL_SIDES; side++) {
        rf_hlsl_signature *signature = &s->sides[side];
        signature->is_varying = is_fragment ? side != RF_HLSL_OUTPUT : side != RF_HLSL_INPUT;
        signature->fills_registers = signature->is_varying & !s->options->pack_varyings;
    }
    s->sides[RF_HLSL_INPUT].is_in_reach =
        s->sides[RF_HLSL_INPUT].object.at || rf_hlsl_ray_stage(s->stage);
    s->sides[RF_HLSL_OUTPUT].is_in_reach = true;
}

/* The fields of locations have global names, which copies of them can share. That of a system
 * value needs only to differ from its neighbours', and so leaves `position` to the shader. */
static rf_word system_value_name(rf_hlsl *s, const rf_hlsl_signature *signature, const char *wish)
{
    if (!signature->object.at)
        return rf_hlsl_claim_word(s, wish);
    rf_word name = rf_word_from(s->w.arena, wish);
    bool is_taken = false;
    RF_EACH(const rf_hlsl_field, field, signature->locations)
        is_taken |= field->name.length == name.length && strcmp(field->name.at, wish) == 0;
    RF_EACH(const rf_hlsl_field, field, signature->built_ins)
        is_taken |= strcmp(field->name.at, wish) == 0;
    return is_taken ? rf_hlsl_claim_word(s, RF_HLSL_STRING(s, "system_%s", wish)) : name;
}

static rf_word field_place(rf_hlsl *s, rf_hlsl_side side, rf_word name)
{
    rf_word element = s->sides[side].element;
    return element.at ? RF_JOIN(s->w.arena, element, ".", name) : name;
}

static const rf_hlsl_field *add_system_value(rf_hlsl *s, rf_hlsl_side side, rf_hlsl_field field)
{
    rf_hlsl_signature *signature = &s->sides[side];
    RF_EACH(rf_hlsl_field, known, signature->built_ins) {
        if (strcmp(known->semantic, field.semantic) == 0) {
            known->decorations = field.decorations ? field.decorations : known->decorations;
            return known;
        }
    }
    field.name = system_value_name(s, signature, field.wish);
    RF_PUSH(s->w.arena, signature->built_ins, field);
    return &RF_LAST(signature->built_ins);
}

rf_word rf_hlsl_system_value(rf_hlsl *s, rf_hlsl_side side, rf_hlsl_field field)
{
    return field_place(s, side, add_system_value(s, side, field)->name);
}

/* Connecting variables to fields. */

static void drop_opengl_prefix(rf_module *m, rf_ref ref)
{
    const char *name = rf_at(m, ref)->name;
    if (rf_has_opengl_prefix(name))
        rf_edit(m, ref)->name = name + 3;
}

/* A variable that is alone in its location has the name of that field. */
static const char *holder_name(rf_hlsl *s, const rf_hlsl_link *link)
{
    const rf_hlsl_field *field = NULL;
    if (link->leaf.type && !link->leaf.depth && !rf_is_decorated(&link->is, DecorationBuiltIn))
        field = &s->sides[link->side].locations.at[link_location_of(link)];
    if (field && !field->is_shared)
        return field->name.at;
    return rf_claim_global(&s->w.names, rf_at(s->m, link->holder)->name,
                           link->is_output ? "result" : "incoming");
}

static void declare_holder(rf_hlsl *s, const rf_hlsl_link *link)
{
    if (rf_text_if_set(&s->w, link->holder))
        return;
    rf_ref type = rf_type_of(s->m, link->holder);
    rf_ref item = rf_without_arrays(s->m, rf_held_by(s->m, link->variable));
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
    rf_ref type = rf_held_by(s->m, link->variable);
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
        for (uint32_t i = 0; i < RF_MIN(rf_part_count(s->m, rf_held_by(s->m, link->variable)), 3);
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

void rf_hlsl_connect(rf_hlsl *s, const rf_hlsl_link *link, rf_word place, rf_ref type)
{
    bool converts = type != link->leaf.type;
    if (converts && !link->is_output)
        place = RF_JOIN(s->w.arena, rf_word_of(&s->w, link->leaf.type), "(", place, ")");
    if (s->sides[link->side].is_in_reach && is_whole_holder(s, link) &&
        !(converts && link->is_output))
        rf_set_word(&s->w, link->holder, place);
    else
        rf_hlsl_copy(s, link, "", place.at);
}

/* Locations. */

static rf_hlsl_field *field_at(rf_hlsl *s, rf_hlsl_signature *signature, uint32_t location)
{
    if (!signature->locations.at)
        signature->locations.at = RF_NEW_RAW(s->w.arena, rf_hlsl_field, HLSL_LOCATIONS);
    while (signature->locations.count <= location)
        signature->locations.at[signature->locations.count++] = (rf_hlsl_field){0};
    return &signature->locations.at[location];
}

/* Variables of several types in one location are all passed as their bits. */
static rf_ref shared_scalar(rf_hlsl *s, const rf_hlsl_link *link, rf_ref field_type)
{
    rf_ref scalar = rf_scalar_of(s->m, link->leaf.type);
    if (rf_width(s->m, field_type) != rf_width(s->m, scalar))
        rf_refuse(s->m, link->variable, "variables that share a location must be equally wide");
    return rf_scalar_of(s->m, field_type) == scalar
               ? scalar
               : rf_int_type(s->m, rf_width(s->m, scalar), false);
}

static uint64_t interpolation_of_link(const rf_hlsl *s, const rf_hlsl_link *link)
{
    const rf_decoration *list = link->leaf.decorations;
    bool is_flat =
        rf_is_decorated(&link->is, RF_OF_EXTENSIONS) &&
        (rf_find_in(list, DecorationPerVertexKHR) ||
         (rf_find_in(list, DecorationPerPrimitiveEXT) && s->stage == ExecutionModelFragment));
    return link->is.kinds | (is_flat ? RF_DECORATION_BIT(Flat) : 0);
}

static void reserve_location(rf_hlsl *s, const rf_hlsl_link *link)
{
    rf_module *m = s->m;
    rf_hlsl_signature *signature = &s->sides[link->side];
    bool is_varying = s->sides[link->side].is_varying;
    uint32_t location = link_location_of(link), count = rf_components(m, link->leaf.type);
    uint32_t limit = link->is_output && !is_varying ? HLSL_TARGETS : HLSL_LOCATIONS;
    uint32_t end = RF_MIN(link->is.component, 4) + count;
    rf_ref scalar = rf_scalar_of(m, link->leaf.type);
    if (location >= limit)
        rf_refuse(m, link->variable, "Direct3D has only %u locations here", limit);
    if (!rf_is_scalar(m, scalar) || rf_width(m, scalar) > 32 || end > 4)
        rf_refuse(m, link->variable,
                  "Direct3D passes only numbers of up to 32 bits between stages");
    rf_hlsl_field *field = field_at(s, signature, location);
    end = s->sides[link->side].fills_registers ? 4 : end;
    signature->has_varyings |= is_varying;
    if (field->type) {
        field->is_shared = true;
        field->type = rf_vector_type(m, shared_scalar(s, link, field->type),
                                     RF_MAX(end, rf_components(m, field->type)));
        return;
    }
    field->name = rf_claim(&s->w.names, 0, link->leaf.name, link->is_output ? "result" : "value");
    field->decorations = interpolation_of_link(s, link);
    field->type = end == count ? link->leaf.type : rf_vector_type(m, scalar, end);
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

static void copy_input(rf_hlsl *s, const rf_hlsl_link *link, rf_word place, rf_word name)
{
    if (s->shares_interface) {
        rf_hlsl_declare_private(s, link->holder, link->leaf.type, name.at, false);
        rf_hlsl_copy(s, link, "", place.at);
        return;
    }
    rf_set_word(&s->w, link->holder, name);
    rf_word line = RF_JOIN(s->w.arena, rf_word_of(&s->w, link->leaf.type), " ", name, " = ", place);
    rf_hlsl_add_line(s, &s->prologue, line.at);
}

static void link_location(rf_hlsl *s, const rf_hlsl_link *link)
{
    static const char components[4 + RF_WORD_BLOCK] = "xyzw";
    const rf_hlsl_field *field = &s->sides[link->side].locations.at[link_location_of(link)];
    rf_word place = field_place(s, link->side, field->name);
    rf_ref type = link->leaf.type;
    if (field->type == type) {
        rf_hlsl_connect(s, link, place, type);
        return;
    }
    rf_word swizzle = {components + link->is.component, rf_components(s->m, type)};
    place = RF_JOIN(s->w.arena, place, ".", swizzle);
    if (field->is_shared && rf_scalar_of(s->m, field->type) != rf_scalar_of(s->m, type))
        link_as_bits(s, link, place.at);
    else if (reads_better_copied(s, link))
        copy_input(s, link, place,
                   field->is_shared ? rf_claim(&s->w.names, 0, link->leaf.name, "value")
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

/* Fills in `side` and `arrayed`, where they are not the usual ones. */
static void choose_side(const rf_hlsl *s, rf_hlsl_link *link)
{
    const rf_module *m = s->m;
    rf_ref type = rf_held_by(s->m, link->variable), item = rf_without_arrays(m, type);
    int64_t built_in = rf_decoration_value(m, link->variable, DecorationBuiltIn);
    bool by_vertex = built_in <= BuiltInCullDistance && rf_is_array(m, type);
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

/* The link is the next of the list, and stays there if it is used. */
static void settle_link(rf_hlsl *s, hlsl_links *links, bool is_used)
{
    const rf_hlsl_link *link = &links->at[links->count];
    bool is_surplus = !is_used && !link->is_output && link_location_of(link) >= HLSL_LOCATIONS;
    if (!rf_is_decorated(&link->is, DecorationBuiltIn) && !is_surplus)
        reserve_location(s, link);
    links->count += is_used;
}

static void find_leaf_links(rf_hlsl *s, rf_hlsl_link link, hlsl_links *links)
{
    rf_module *m = s->m;
    rf_ref variable = link.variable;
    rf_ref type = rf_held_by(s->m, variable), item = link.arrayed ? rf_part_type(m, type, 0) : type;
    bool whole =
        rf_at(m, variable)->count > 1 || rf_is_used(&s->survey, variable, RF_HLSL_WHOLE_BLOCK);
    bool dissolves = !whole && rf_find_decoration(m, type, DecorationBlock) &&
                     !rf_hlsl_is(s, type, RF_HLSL_HAS_VARIABLES);
    rf_leaves leaves = rf_interface_leaves(m, variable, link.arrayed);
    RF_RESERVE(s->w.arena, *links, leaves.count + s->varyings.count);
    RF_EACH(const rf_leaf, leaf, leaves) {
        bool is_struct = rf_op(m, item) == OpTypeStruct;
        if (is_struct && !leaf->depth)
            rf_refuse(m, variable, "a built-in cannot be a struct");
        rf_ref member = is_struct ? rf_member(m, item, leaf->path[0]) : RF_NONE;
        bool is_used = whole || (rf_is_used(&s->survey, variable, RF_USE_ANY) &&
                                 (!member || rf_is_used(&s->survey, member, RF_USE_ANY)));
        if (leaf->is_built_in && !is_used)
            continue;
        link.leaf = *leaf;
        link.holder = dissolves ? member : variable;
        links->at[links->count] = link;
        rf_read_decorations(&links->at[links->count].is, leaf->decorations);
        settle_link(s, links, is_used);
    }
    link.leaf = (rf_leaf){RF_NONE};
    if (dissolves)
        rf_set_word(&s->w, variable, RF_WORD(""));
    else if (!leaves.count)
        declare_holder(s, &link);
}

static void find_links(rf_hlsl *s, rf_ref variable, hlsl_links *links)
{
    const rf_inst *inst = rf_at(s->m, variable);
    rf_hlsl_link *link = &links->at[links->count];
    link->leaf = (rf_leaf){rf_pointee(s->m, inst->type), .name = inst->name,
                           .decorations = inst->decorations};
    link->variable = link->holder = variable;
    link->is_output = inst->few[0] == StorageClassOutput;
    link->side = link->is_output ? RF_HLSL_OUTPUT : RF_HLSL_INPUT;
    link->arrayed = false;
    rf_read_decorations(&link->is, inst->decorations);
    bool has_parts = rf_op(s->m, link->leaf.type) >= OpTypeMatrix;
    if (has_parts || rf_is_decorated(&link->is, RF_OF_EXTENSIONS) ||
        (s->stage != ExecutionModelVertex && s->stage != ExecutionModelFragment))
        choose_side(s, link);
    if (has_parts)
        find_leaf_links(s, *link, links);
    else
        settle_link(s, links, inst->count > 1 || rf_is_used(&s->survey, variable, RF_USE_ANY));
}

void rf_hlsl_link_interface(rf_hlsl *s)
{
    uint32_t room = 2 * s->varyings.count + 4;
    hlsl_links links = {RF_NEW_RAW(s->w.arena, rf_hlsl_link, room), 0, room};
    describe_sides(s);
    RF_EACH(const rf_ref, variable, s->varyings)
        if (s->survey.uses[*variable] & (RF_USE_ANY | RF_HLSL_LISTED))
            find_links(s, *variable, &links);
    RF_EACH(const rf_hlsl_link, link, links) {
        if (rf_is_decorated(&link->is, DecorationBuiltIn))
            rf_hlsl_link_built_in(s, link);
        else
            link_location(s, link);
    }
}

/* Declaring. */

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

/* Up to the semantic. */
static void put_field(rf_hlsl *s, const rf_hlsl_field *field, uint64_t qualifiers)
{
    static const struct {
        uint8_t decoration;
        char word[17];
    } words[] = {{DecorationFlat, "nointerpolation "},
                 {DecorationInvariant, "precise "},
                 {DecorationSample, "sample "},
                 {DecorationCentroid, "centroid "},
                 {DecorationNoPerspective, "noperspective "}};
    qualifiers &= field->decorations;
    qualifiers &= qualifiers & RF_DECORATION_BIT(Flat) ? RF_DECORATION_BIT(Flat) : qualifiers;
    rf_put(&s->w.out, "    ");
    for (uint32_t i = 0; qualifiers && i < RF_COUNT(words); i++)
        if (qualifiers >> words[i].decoration & 1)
            rf_put(&s->w.out, words[i].word);
    bool is_array = rf_is_array(s->m, field->type);
    RF_PUT(&s->w.out, rf_word_of(&s->w, is_array ? rf_arg(s->m, field->type, 0) : field->type), " ",
           field->name);
    if (is_array)
        rf_put_dimensions(&s->w, field->type);
}

static void put_system_values(rf_hlsl *s, rf_hlsl_side side, uint64_t qualifiers, bool first)
{
    RF_EACH(const rf_hlsl_field, field, s->sides[side].built_ins) {
        if (field->comes_first != first)
            continue;
        put_field(s, field, qualifiers);
        RF_PUT(&s->w.out, " : ", field->semantic, ";\n");
    }
}

static bool leaves_gap_open(const rf_hlsl *s, rf_hlsl_side side, uint32_t location)
{
    const rf_hlsl_signature *primitives = &s->sides[RF_HLSL_PATCH];
    if (s->stage != ExecutionModelMeshEXT)
        return !s->sides[side].fills_registers;
    return side == RF_HLSL_PATCH || s->options->pack_varyings ||
           (location < primitives->locations.count && primitives->locations.at[location].type);
}

static void put_fields(rf_hlsl *s, rf_hlsl_side side)
{
    const rf_hlsl_signature *signature = &s->sides[side];
    bool is_attribute = side == RF_HLSL_INPUT && s->stage == ExecutionModelVertex;
    rf_word semantic = side == RF_HLSL_PATCH && s->stage != ExecutionModelMeshEXT
                           ? RF_WORD(" : PATCH")
                       : is_attribute || s->sides[side].is_varying ? RF_WORD(" : TEXCOORD")
                                                                   : RF_WORD(" : SV_Target");
    uint64_t qualifiers = RF_DECORATION_BIT(Flat) | RF_DECORATION_BIT(NoPerspective) |
                          RF_DECORATION_BIT(Centroid) | RF_DECORATION_BIT(Sample) |
                          (s->stage != ExecutionModelFragment ? RF_DECORATION_BIT(Invariant) : 0);
    qualifiers = s->sides[side].is_varying && side != RF_HLSL_PATCH ? qualifiers : 0;
    put_system_values(s, side, qualifiers, true);
    for (uint32_t i = 0; i < signature->locations.count; i++) {
        rf_hlsl_field *field = &signature->locations.at[i], unused;
        if (!field->type) {
            if (leaves_gap_open(s, side, i))
                continue;
            unused = (rf_hlsl_field){.type = rf_vector_type(s->m, RF_F32, 4),
                                     .name = rf_hlsl_claim_word(s, "unused")};
            field = &unused;
        }
        put_field(s, field, qualifiers);
        const char *given = is_attribute ? given_semantic(s, i) : NULL;
        if (given)
            rf_print(&s->w.out, " : %s;\n", given);
        else
            RF_PUT(&s->w.out, semantic, i, ";\n");
    }
    put_system_values(s, side, qualifiers, false);
}

static bool needs_position(const rf_hlsl *s, rf_hlsl_side side)
{
    const rf_hlsl_signature *signature = &s->sides[side];
    if (side == RF_HLSL_PATCH || !s->sides[side].is_varying)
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
        if (!signature->object.at)
            continue;
        if (needs_position(s, side))
            add_system_value(s, side, rf_hlsl_field_for(s, BuiltInPosition));
        if (!(signature->built_ins.count + signature->locations.count))
            continue;
        bool of_primitives = side == RF_HLSL_PATCH && s->stage == ExecutionModelMeshEXT;
        signature->type = rf_hlsl_claim_word(s, of_primitives ? "Primitive" : names[side]);
        rf_declaration_mark mark = rf_begin_declaration(&s->w);
        RF_PUT(&s->w.out, "struct ", signature->type, " {\n");
        put_fields(s, side);
        rf_put(&s->w.out, "};\n");
        rf_end_declaration(&s->w, mark);
    }
}
