/* Building composites, and taking them apart. */
#include "spirv/validate/validator.h"

static uint32_t part_type_at(const rf_val_id *type, uint32_t index)
{
    return rf_val_is(type, RF_VAL_STRUCT) ? type->words[2 + index] : type->type;
}

static bool has_parts(const rf_val_id *type)
{
    return rf_val_is(type, RF_VAL_MATRIX | RF_VAL_ARRAY | RF_VAL_STRUCT) ||
           (rf_val_is(type, RF_VAL_PLAIN) && type->shape.count != 1);
}

static const rf_val_id *composite_result_type(rf_validator *v)
{
    const rf_val_id *type = rf_val_arg(v, 1);
    RF_REQUIRE(v, has_parts(type) && rf_val_op(type) != OpTypeRuntimeArray,
               "the result type must be a vector, a matrix, an array or a struct");
    RF_REQUIRE(v,
               !(type->holds & RF_HOLDS_LOGICAL_POINTER) || v->options->relax_logical_pointer ||
                   v->op != OpCompositeConstruct,
               "a composite value cannot hold a logical pointer");
    return type;
}

void rf_val_check_parts(rf_validator *v)
{
    if (rf_val_op(rf_val_arg(v, 1)) == OpTypeTensorARM)
        return;
    const rf_val_id *type = composite_result_type(v);
    bool is_cooperative =
        rf_val_is(type, RF_VAL_NUMBER) && (type->holds & RF_HOLDS_COOPERATIVE_MATRIX);
    uint32_t count = is_cooperative ? 1 : rf_val_part_count(v, type);
    RF_REQUIRE(v, v->length - 3 == count || (!count && !rf_val_is(type, RF_VAL_STRUCT)),
               "expected %u constituents, not %u", count, v->length - 3);
    for (uint32_t word = 3; word < v->length; word++)
        rf_val_expect_type(v, word, part_type_at(type, word - 3));
}

void rf_val_construct(rf_validator *v)
{
    const rf_val_id *type = rf_val_arg(v, 1);
    if (rf_val_op(type) != OpTypeVector && rf_val_op(type) != OpTypeVectorIdEXT) {
        rf_val_check_parts(v);
        return;
    }
    uint32_t count = type->shape.count ? type->shape.count : rf_val_part_count(v, type);
    uint64_t given = 0;
    for (uint32_t word = 3; word < v->length; word++) {
        const rf_val_id *part = rf_val_arg(v, word), *part_type = rf_val_type(v, part);
        bool is_scalar = part->type == type->type;
        RF_REQUIRE(v, is_scalar | (rf_val_is(part, RF_VAL_PLAIN) & (part_type->type == type->type)),
                   "expected %s to be a scalar or vector of %s", rf_val_name(v, v->words[word]),
                   rf_val_name(v, type->type));
        given += part->shape.count ? part->shape.count : rf_val_part_count(v, part_type);
    }
    RF_REQUIRE(v, v->length > 4 || rf_val_op(type) != OpTypeVector,
               "a vector needs at least two constituents");
    RF_REQUIRE(v, given == count || !count, "expected %u components in all, not %llu", count,
               (unsigned long long)given);
}

void rf_val_replicate(rf_validator *v)
{
    if (rf_val_op(rf_val_arg(v, 1)) == OpTypeTensorARM)
        return;
    const rf_val_id *type = composite_result_type(v);
    uint32_t distinct = rf_val_is(type, RF_VAL_STRUCT) ? rf_val_member_count(type) : 1;
    rf_val_spend(v, distinct);
    for (uint32_t i = 0; i < distinct; i++)
        rf_val_expect_type(v, 3, part_type_at(type, i));
}

/* The type that the literal indices from word `first` on select. */
static uint32_t selected_part_type(rf_validator *v, uint32_t composite, uint32_t first)
{
    RF_REQUIRE(v, v->length > first, "expected at least one index");
    rf_val_limit(v, v->length - first, v->limits.access_chain_indexes, "the number of indices");
    for (uint32_t word = first; word < v->length; word++) {
        const rf_val_id *type = &v->ids[composite];
        RF_REQUIRE(v, has_parts(type), "there are more indices than levels: %s has no parts",
                   rf_val_name(v, composite));
        uint32_t count = type->shape.count ? type->shape.count : rf_val_part_count(v, type),
                 index = v->words[word];
        RF_REQUIRE(v, index < count || (!count && !rf_val_is(type, RF_VAL_STRUCT)),
                   "index %u is out of range: %s has %u parts", index, rf_val_name(v, composite),
                   count);
        composite = part_type_at(type, index);
    }
    return composite;
}

void rf_val_extract(rf_validator *v)
{
    /* Mostly one component of a vector, or one column of a matrix. */
    const rf_val_id *whole = rf_val_arg(v, 3);
    if ((v->length == 5) &&
        ((v->words[4] < whole->shape.count) & (rf_val_type(v, whole)->type == v->words[1])))
        return;
    rf_val_expect_type(v, 2, selected_part_type(v, rf_val_arg(v, 3)->type, 4));
    RF_REQUIRE(v, !rf_val_is_logical_pointer(v, rf_val_arg(v, 2)),
               "a logical pointer cannot come from a composite value");
}

void rf_val_insert(rf_validator *v)
{
    rf_val_expect_type(v, 4, v->words[1]);
    rf_val_expect_type(v, 3, selected_part_type(v, v->words[1], 5));
    RF_REQUIRE(v, !rf_val_is_logical_pointer(v, rf_val_arg(v, 3)),
               "a composite value cannot hold a logical pointer");
}

void rf_val_shuffle(rf_validator *v)
{
    const rf_val_id *type = rf_val_arg(v, 1);
    uint64_t available = 0;
    for (uint32_t word = 3; word <= 4; word++) {
        const rf_val_id *source = rf_val_type(v, rf_val_arg(v, word));
        RF_REQUIRE(v, source->type == type->type,
                   "the components of %s must have the type of the result's",
                   rf_val_name(v, v->words[word]));
        available += rf_val_part_count(v, source);
    }
    RF_REQUIRE(v, v->length - 5 == rf_val_part_count(v, type),
               "expected one index for each component of the result");
    for (uint32_t word = 5; word < v->length; word++)
        RF_REQUIRE(v, v->words[word] < available || v->words[word] == UINT32_MAX,
                   "component %u is out of range: the two vectors have %llu", v->words[word],
                   (unsigned long long)available);
}

void rf_val_copy_object(rf_validator *v)
{
    RF_REQUIRE(v, !rf_val_is(rf_val_arg(v, 2), RF_VAL_VOID), "the result type must not be void");
}

void rf_val_copy_logical(rf_validator *v)
{
    const rf_val_id *to = rf_val_arg(v, 1), *from = rf_val_type(v, rf_val_arg(v, 3));
    RF_REQUIRE(v, to != from, "the result type must differ from the operand's");
    RF_REQUIRE(v, rf_val_logically_match(v, to, from),
               "the result type must match the operand's, apart from decorations");
}
