/* Instructions of the ray, task and mesh stages that a signature does not settle. */
#include "spirv/validate/validator.h"

static void expect_payload(rf_validator *v, uint32_t outgoing, uint32_t incoming)
{
    uint32_t storage =
        rf_val_storage(v, rf_val_expect_sort(v, v->length - 1, RF_VAL_VARIABLE, "a variable"));
    RF_REQUIRE(v, storage == outgoing || storage == incoming, "the payload must be in %s",
               rf_val_storage_name(outgoing));
}

void rf_val_shader_call(rf_validator *v)
{
    if (v->op == OpTraceRayKHR)
        expect_payload(v, StorageClassRayPayloadKHR, StorageClassIncomingRayPayloadKHR);
    else
        expect_payload(v, StorageClassCallableDataKHR, StorageClassIncomingCallableDataKHR);
}

void rf_val_mesh_tasks(rf_validator *v)
{
    if (v->length > 4)
        expect_payload(v, StorageClassTaskPayloadWorkgroupEXT, StorageClassTaskPayloadWorkgroupEXT);
}

void rf_val_mesh_outputs(rf_validator *v)
{
    for (uint32_t i = 0, count; i < 2; i++)
        if (rf_val_known(rf_val_arg(v, 1 + i), &count))
            v->function->mesh_outputs[i] = RF_MAX(v->function->mesh_outputs[i], count);
}

void rf_val_triangle_positions(rf_validator *v)
{
    const rf_val_id *array = rf_val_arg(v, 1);
    RF_REQUIRE(v,
               rf_val_part_count(v, array) == 3 &&
                   rf_val_matches(v, rf_val_type(v, array), RF_IS_FLOAT32X3),
               "the result must be an array of three vectors of three 32-bit floats");
}

void rf_val_abort(rf_validator *v)
{
    const rf_val_id *type = rf_val_expect_sort(v, 1, RF_VAL_TYPE, "a type"),
                    *message = rf_val_expect_sort(v, 2, RF_VAL_VALUE, "a value");
    RF_REQUIRE(v, rf_val_logically_match(v, type, rf_val_type(v, message)),
               "the message must match its type, apart from decorations");
}
