/* Entry points: their functions, and all that those call and use. */
#include "spirv/validate/validator.h"

static rf_val_stages stage_of_model(uint32_t model)
{
    if (model >= ExecutionModelTaskEXT)
        return (rf_val_stages)RF_IN_TASK_EXT << (model - ExecutionModelTaskEXT);
    if (model >= ExecutionModelRayGenerationKHR)
        return (rf_val_stages)RF_IN_RAY_GENERATION << (model - ExecutionModelRayGenerationKHR);
    return model >= ExecutionModelTaskNV
               ? (rf_val_stages)RF_IN_TASK_NV << (model - ExecutionModelTaskNV)
               : 1U << model;
}

void rf_val_entry_point(rf_validator *v)
{
    RF_PUSH(v->arena, v->entry_points, v->words);
}

void rf_val_reject_in_stage(rf_validator *v, const rf_val_entry *entry, const char *what)
{
    rf_val_reject(v, "%s is not allowed in %s entry point %s", what,
                  rf_enumerant_name(KindExecutionModel, entry->words[1]),
                  rf_val_name(v, entry->words[2]));
}

static rf_val_stages stages_with_storage(const rf_validator *v, uint32_t storage)
{
    static const rf_val_stages barred_in_vulkan[StorageClassStorageBuffer + 1] = {
        [StorageClassOutput] = RF_IN_COMPUTE | RF_IN_RAYS,
        [StorageClassWorkgroup] = RF_IN_ALL & ~RF_IN_WORKGROUPS};
    if (storage < RF_COUNT(barred_in_vulkan))
        return v->vulkan ? RF_IN_ALL & ~barred_in_vulkan[storage] : RF_IN_ALL;
    switch (storage) {
    case StorageClassCallableDataKHR:
        return RF_IN_CALLERS;
    case StorageClassIncomingCallableDataKHR:
        return RF_IN_CALLABLE;
    case StorageClassRayPayloadKHR:
        return RF_IN_TRACERS;
    case StorageClassHitAttributeKHR:
        return RF_IN_HITS;
    case StorageClassIncomingRayPayloadKHR:
        return RF_IN_ANY_HIT | RF_IN_CLOSEST_HIT | RF_IN_MISS;
    case StorageClassShaderRecordBufferKHR:
        return RF_IN_RAYS;
    case StorageClassTaskPayloadWorkgroupEXT:
        return RF_IN_TASK_EXT | RF_IN_MESH_EXT;
    default:
        return RF_IN_ALL;
    }
}

static void check_used_global(rf_validator *v, rf_val_entry *entry, rf_val_id *variable)
{
    uint32_t storage = rf_val_storage(v, variable);
    bool is_listed = variable->last_user == entry->stamp,
         is_stage_data = rf_val_is_stage_storage(storage);
    if (variable->last_user == entry->stamp + 1)
        return;
    variable->last_user = entry->stamp + 1;
    rf_val_revisit(v, entry->words);
    RF_REQUIRE(v, is_listed >= (is_stage_data | (v->version >= RF_VAL_SPIRV(4))),
               "the entry point uses %s, so its interface must list it",
               rf_val_name(v, variable->words[2]));
    rf_val_revisit(v, variable->words);
    if (!(stages_with_storage(v, storage) & entry->stage))
        rf_val_reject_in_stage(v, entry, "this storage class");
    if (!v->vulkan)
        return;

    if (is_stage_data)
        rf_val_check_built_ins(v, entry, variable);
    else if (storage == StorageClassPushConstant)
        RF_REQUIRE(v, !entry->push_constants++ || rf_val_has(v, CapabilityPushConstantBanksNV),
                   "in Vulkan, an entry point may use only one block of push constants");
}

static void check_reached_function(rf_validator *v, rf_val_entry *entry, rf_val_function *function)
{
    rf_val_spend(v, 1 + function->end_global - function->first_global + function->end_call -
                        function->first_call);
    for (uint32_t i = function->first_restriction;
         !(function->stages & entry->stage) && i < function->end_restriction; i++) {
        rf_val_revisit(v, v->restrictions.at[i].words);
        if (!(v->restrictions.at[i].stages & entry->stage))
            rf_val_reject_in_stage(v, entry, v->restrictions.at[i].what);
    }
    for (uint32_t i = function->first_global; i < function->end_global; i++)
        check_used_global(v, entry, &v->ids[v->globals_used.at[i]]);
    entry->demands |= function->demands;
    for (uint32_t i = 0; i < 2; i++)
        entry->mesh_outputs[i] = RF_MAX(entry->mesh_outputs[i], function->mesh_outputs[i]);
    function->cursor = function->first_call;
    function->stamp = entry->stamp;
}

/* A function has the entry's stamp while it is on the stack, and one more afterwards. */
static void walk_call_graph(rf_validator *v, rf_val_entry *entry)
{
    rf_val_function *function = entry->function;
    function->caller = NULL;
    check_reached_function(v, entry, function);
    while (function) {
        if (function->cursor == function->end_call) {
            function->stamp++;
            function = function->caller;
            continue;
        }
        rf_val_revisit(v, v->calls.at[function->cursor++]);
        rf_val_function *callee = &v->functions.at[rf_val_arg(v, 3)->function];
        RF_REQUIRE(v, !v->vulkan || callee->stamp != entry->stamp,
                   "this call is recursive, which Vulkan does not allow");
        if (callee->stamp < entry->stamp) {
            callee->caller = function;
            check_reached_function(v, entry, function = callee);
        }
    }
}

static void check_entry_function(rf_validator *v)
{
    const rf_val_id *id = rf_val_expect_sort(v, 2, RF_VAL_FUNCTION, "a function");
    rf_val_function *function = &v->functions.at[id->function];
    RF_REQUIRE(v, rf_val_is(id, RF_VAL_VOID) && rf_val_length(v->ids[id->words[4]].words) == 3,
               "an entry point takes no parameters and returns void");
    RF_REQUIRE(v, !function->is_called, "an entry point cannot also be called");
    RF_REQUIRE(v, !rf_val_marked(v, id, RF_MARK(DecorationLinkageAttributes)),
               "an entry point cannot have LinkageAttributes");
    function->is_entry = true;
}

void rf_val_check_entry_points(rf_validator *v)
{
    for (uint32_t i = 0; i < v->entry_points.count; i++) {
        rf_val_revisit(v, v->entry_points.at[i]);
        check_entry_function(v);
        RF_REQUIRE(
            v, v->entry_points.count == 1 || !rf_val_find_twin(v, 1, 3, rf_val_skip_string(v, 3)),
            "another entry point has the same name and execution model");
    }
    rf_val_attach_modes(v);
    for (uint32_t i = 0; i < v->entry_points.count; i++) {
        rf_val_revisit(v, v->entry_points.at[i]);

        rf_val_entry entry = {v->words, rf_val_skip_string(v, 3), stage_of_model(v->words[1]),
                              &v->functions.at[rf_val_arg(v, 2)->function], 1 + 2 * i};
        rf_val_check_modes(v, &entry);
        rf_val_check_interface(v, &entry);
        walk_call_graph(v, &entry);
        rf_val_check_demands(v, &entry);
    }
}
