/* The variables that an entry point lists: their locations, interpolation and number. */
#include "spirv/validate/validator.h"

/* No device has this many, so those past it are not compared. */
enum { TRACKED_LOCATIONS = 4096, TRACKED_BUILT_INS = 64 };
enum {
    SPACE_OUTPUT = 1,
    SPACE_SECOND = 2 /* Per patch, or Index 1. */,
    SPACE_TILE = 4,
    SPACE_COUNT
};

typedef struct interface_check {
    rf_validator *v;
    const rf_val_entry *entry;
    uint32_t space;
    uint32_t cleared[SPACE_COUNT]; /* How much of each space's `taken` is in use. */
    uint8_t *taken;                /* For each space and location, a bit for each component. */
    uint32_t built_in_count, *built_ins;
    uint32_t built_in_blocks[2], lone_kinds, workgroup_count, workgroup_blocks, aliased_blocks;
} interface_check;

static void take_components(interface_check *c, uint64_t location, unsigned components)
{
    if (location >= TRACKED_LOCATIONS)
        return;
    uint8_t *taken = c->taken + (size_t)c->space * TRACKED_LOCATIONS;
    if (location >= c->cleared[c->space]) {
        uint32_t end = rf_round_up((uint32_t)location + 1, 64);
        memset(taken + c->cleared[c->space], 0, end - c->cleared[c->space]);
        c->cleared[c->space] = end;
    }
    RF_REQUIRE(c->v, !(taken[location] & components),
               "location %u, component %u, is already taken in entry point %s", (uint32_t)location,
               rf_lowest_one(taken[location] & components), rf_val_name(c->v, c->entry->words[2]));
    taken[location] |= (uint8_t)components;
}

/* Returns the location after the value's last. */
static uint64_t take_locations(interface_check *c, const rf_val_id *type, uint64_t location,
                               uint32_t component)
{
    rf_validator *v = c->v;
    if (rf_val_is(type, RF_VAL_NUMBER | RF_VAL_POINTER)) {
        uint32_t size = RF_MIN(RF_MAX(type->shape.count, 1), 4) * (type->shape.width > 32 ? 2 : 1);
        for (uint32_t components = ((1U << size) - 1) << component % 4; components;
             components >>= 4)
            take_components(c, location++, components & 0xF);
        return location;
    }
    RF_REQUIRE(v,
               rf_val_is(type, RF_VAL_MATRIX | RF_VAL_ARRAY | RF_VAL_STRUCT) ||
                   rf_val_has(v, CapabilityBindlessTextureNV),
               "type %s cannot have a location", rf_val_name(v, type->words[1]));
    bool is_struct = rf_val_is(type, RF_VAL_STRUCT);
    uint32_t count = rf_val_is(type, RF_VAL_ARRAY) ? RF_MAX(rf_val_part_count(v, type), 1)
                                                   : rf_val_part_count(v, type);
    RF_REQUIRE(v, !(rf_val_notes_of(v, type)->member_marks & RF_MARK(DecorationLocation)),
               "the members of %s cannot have a Location here", rf_val_name(v, type->words[1]));
    for (uint32_t i = 0; i < count && location < TRACKED_LOCATIONS; i++) {
        rf_val_spend(v, 1);
        location = take_locations(c, is_struct ? rf_val_member(v, type, i) : rf_val_type(v, type),
                                  location, is_struct ? 0 : component);
    }
    return location;
}

static bool is_arrayed_by_stage(const rf_validator *v, const rf_val_entry *entry,
                                const rf_val_id *variable)
{
    bool is_input = rf_val_storage(v, variable) == StorageClassInput,
         is_patch = rf_val_marked(v, variable, RF_MARK(DecorationPatch));
    switch (entry->stage) {
    case RF_IN_CONTROL:
        return !is_patch;
    case RF_IN_EVALUATION:
        return is_input && !is_patch;
    case RF_IN_GEOMETRY:
        return is_input;
    case RF_IN_FRAGMENT:
        return is_input && rf_val_marked(v, variable, RF_MARK(RF_MARK_PER_VERTEX));
    default:
        return (entry->stage & RF_IN_MESH) && !is_input &&
               !rf_val_marked(v, variable, RF_MARK(RF_MARK_PER_TASK));
    }
}

static void check_locations(interface_check *c, const rf_val_id *variable, const rf_val_id *type)
{
    rf_validator *v = c->v;
    const rf_val_notes *notes = rf_val_notes_of(v, variable);
    if (is_arrayed_by_stage(v, c->entry, variable) && rf_val_is(type, RF_VAL_ARRAY))
        type = rf_val_type(v, type);
    bool is_second =
        ((notes->marks | rf_val_notes_of(v, type)->member_marks) & RF_MARK(DecorationPatch)) ||
        notes->values[RF_NOTE_INDEX];
    c->space = (rf_val_storage(v, variable) == StorageClassOutput ? SPACE_OUTPUT : 0) |
               (is_second ? SPACE_SECOND : 0);
    if (notes->marks & RF_MARK(DecorationLocation)) {
        take_locations(c, type, notes->values[RF_NOTE_LOCATION], notes->values[RF_NOTE_COMPONENT]);
        return;
    }
    RF_REQUIRE(v, rf_val_marked(v, type, RF_MARK(DecorationBlock)),
               "in Vulkan, an input or output needs a Location");
    for (uint32_t i = 0; i < rf_val_member_count(type); i++) {
        const rf_val_notes *member = rf_val_member_notes(v, type, i);
        RF_REQUIRE(v, member->marks & RF_MARK(DecorationLocation),
                   "member %u needs a Location, as the variable has none", i);
        take_locations(c, rf_val_member(v, type, i), member->values[RF_NOTE_LOCATION],
                       member->values[RF_NOTE_COMPONENT]);
    }
}

static void take_built_in(interface_check *c, const rf_val_notes *notes, bool is_output)
{
    uint32_t key = notes->values[RF_NOTE_BUILT_IN] * 2 + is_output;
    for (uint32_t i = 0; i < c->built_in_count; i++)
        RF_REQUIRE(c->v, c->built_ins[i] != key, "entry point %s has the built-in %s twice",
                   rf_val_name(c->v, c->entry->words[2]), rf_enumerant_name(KindBuiltIn, key / 2));
    if (c->built_in_count < TRACKED_BUILT_INS)
        c->built_ins[c->built_in_count++] = key;
}

static void check_interpolation(interface_check *c, rf_val_marks marks, const rf_val_id *type,
                                bool is_output)
{
    rf_val_stages stage = c->entry->stage;
    rf_val_marks interpolation = RF_MARK(DecorationFlat) | RF_MARK(DecorationNoPerspective) |
                                 RF_MARK(DecorationCentroid) | RF_MARK(DecorationSample);
    rf_val_marks unfit = stage == RF_IN_FRAGMENT
                             ? (is_output ? interpolation : 0)
                             : RF_MARK(DecorationIndex) | RF_MARK(RF_MARK_PER_VERTEX);
    if (stage == RF_IN_VERTEX && !is_output)
        unfit |= interpolation;
    if (marks & unfit)
        rf_val_reject_in_stage(c->v, c->entry, rf_val_mark_name(marks & unfit));
    if (marks & RF_MARK(RF_MARK_PER_VERTEX))
        RF_REQUIRE(c->v, rf_val_is(type, RF_VAL_ARRAY), "a PerVertexKHR input must be an array");
    else if (stage == RF_IN_FRAGMENT && !is_output &&
             (rf_val_is(type, RF_VAL_INT) ||
              (rf_val_is_scalar(type, RF_VAL_FLOAT) && type->shape.width == 64)))
        RF_REQUIRE(c->v, marks & RF_MARK(DecorationFlat),
                   "in Vulkan, a fragment input of integers or doubles must be Flat");
}

static void check_stage_variable(interface_check *c, const rf_val_id *variable, bool is_output)
{
    rf_validator *v = c->v;
    const rf_val_notes *notes = rf_val_notes_of(v, variable);
    rf_val_id *type = rf_val_data_type(v, variable);
    const rf_val_id *block = rf_val_without_arrays(v, type);
    rf_val_stages stage = c->entry->stage;
    bool is_built_in = notes->marks & RF_MARK(DecorationBuiltIn),
         has_built_ins = rf_val_notes_of(v, block)->member_marks & RF_MARK(DecorationBuiltIn);
    if (has_built_ins) {
        RF_REQUIRE(v, rf_val_marked(v, block, RF_MARK(DecorationBlock)),
                   "a struct of built-ins needs the Block decoration");
        RF_REQUIRE(v, block != type || !c->built_in_blocks[is_output]++,
                   "an entry point has at most one block of built-in inputs, and one of outputs");
    }
    if ((notes->marks & RF_MARK(RF_MARK_PER_PRIMITIVE)) &&
        (stage & (RF_IN_FRAGMENT | RF_IN_MESH_EXT)))
        RF_REQUIRE(v, is_output == (stage == RF_IN_MESH_EXT),
                   "PerPrimitiveEXT is for mesh outputs and fragment inputs");
    RF_REQUIRE(
        v, stage != RF_IN_MESH_EXT || !is_output || rf_val_is(type, RF_VAL_ARRAY) || !type->sort,
        "a mesh output must be an array");
    if (!v->vulkan || !type->sort)
        return;
    check_interpolation(c, notes->marks, type, is_output);
    if (is_built_in)
        take_built_in(c, notes, is_output);
    for (uint32_t i = 0; has_built_ins && i < rf_val_member_count(block); i++)
        take_built_in(c, rf_val_member_notes(v, block, i), is_output);
    /* Each stream has locations of its own, and those of further streams are not compared. */
    if (!is_built_in && !has_built_ins && stage <= RF_IN_FRAGMENT && !notes->values[RF_NOTE_STREAM])
        check_locations(c, variable, type);
}

static void check_other_variable(interface_check *c, const rf_val_id *variable, uint32_t storage)
{
    static const uint16_t lone_storages[] = {
        StorageClassPushConstant, StorageClassIncomingRayPayloadKHR, StorageClassHitAttributeKHR,
        StorageClassIncomingCallableDataKHR, StorageClassTaskPayloadWorkgroupEXT};
    rf_validator *v = c->v;
    const rf_val_notes *notes = rf_val_notes_of(v, variable);
    if (storage == StorageClassWorkgroup) {
        bool is_block = rf_val_marked(v, rf_val_data_type(v, variable), RF_MARK(DecorationBlock));
        RF_REQUIRE(v, is_block || rf_val_op(variable) == OpVariable,
                   "an untyped Workgroup variable must be a Block");
        is_block &= rf_val_op(variable) == OpVariable;
        c->workgroup_count += rf_val_op(variable) == OpVariable;
        c->workgroup_blocks += is_block;
        c->aliased_blocks += is_block && (notes->marks & RF_MARK(DecorationAliased));
    }

    if (!v->vulkan || storage < StorageClassPushConstant)
        return;
    for (uint32_t i = rf_val_has(v, CapabilityPushConstantBanksNV); i < RF_COUNT(lone_storages);
         i++) {
        RF_REQUIRE(v, storage != lone_storages[i] || !(c->lone_kinds >> i & 1),
                   "an entry point has at most one variable in %s", rf_val_storage_name(storage));
        c->lone_kinds |= (uint32_t)(storage == lone_storages[i]) << i;
    }
    if (storage == StorageClassTileImageEXT) {
        RF_REQUIRE(v, notes->marks & RF_MARK(DecorationLocation), "a tile image needs a Location");
        c->space = SPACE_TILE;
        take_components(c, notes->values[RF_NOTE_LOCATION], 1);
    }
}

/* Stamps the variable as listed. Null if it was listed before, which old versions allow. */
static const rf_val_id *listed_variable(rf_validator *v, const rf_val_entry *entry, uint32_t word)
{
    rf_val_revisit(v, entry->words);
    rf_val_id *variable = rf_val_expect_sort(v, word, RF_VAL_GLOBAL, "a global variable");
    uint32_t storage = rf_val_storage(v, variable);
    bool lists_all = v->version >= RF_VAL_SPIRV(4),
         is_repeated = variable->last_user == entry->stamp;
    RF_REQUIRE(v, lists_all | rf_val_is_stage_storage(storage),
               "before SPIR-V 1.4, an interface lists only inputs and outputs, unlike %s",
               rf_val_name(v, v->words[word]));
    RF_REQUIRE(v, !lists_all || !is_repeated, "%s is listed twice", rf_val_name(v, v->words[word]));
    variable->last_user = entry->stamp;
    return is_repeated ? NULL : variable;
}

void rf_val_check_interface(rf_validator *v, const rf_val_entry *entry)
{
    rf_arena_mark mark = rf_mark(v->arena);
    uint32_t built_ins[TRACKED_BUILT_INS];
    interface_check check = {.v = v,
                             .entry = entry,
                             .built_ins = built_ins,
                             .taken =
                                 RF_NEW_RAW(v->arena, uint8_t, SPACE_COUNT * TRACKED_LOCATIONS)};
    for (uint32_t word = entry->first_interface; word < rf_val_length(entry->words); word++) {
        const rf_val_id *variable = listed_variable(v, entry, word);
        if (!variable)
            continue;
        uint32_t storage = rf_val_storage(v, variable);
        rf_val_revisit(v, variable->words);
        if (rf_val_is_stage_storage(storage))
            check_stage_variable(&check, variable, storage == StorageClassOutput);
        else
            check_other_variable(&check, variable, storage);
    }
    rf_val_revisit(v, entry->words);
    RF_REQUIRE(v, !check.workgroup_blocks || check.workgroup_blocks == check.workgroup_count,
               "either all of the Workgroup variables are blocks, or none");
    RF_REQUIRE(v, check.workgroup_blocks < 2 || check.aliased_blocks == check.workgroup_blocks,
               "several Workgroup blocks must all be Aliased");
    rf_rewind(v->arena, mark);
}
