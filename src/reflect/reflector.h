/* What the parts of reflection share. */
#ifndef RF_REFLECT_REFLECTOR_H
#define RF_REFLECT_REFLECTOR_H

#include "ir/constants.h"
#include "reflect/reflect.h"

/* What has been made of a global. */
typedef struct rf_reflected_global {
    rf_reflected_type *type;
    const char *name;   /* Null unless a change of it is to be listed. */
    uint32_t resource;  /* 1 + its place, or zero. */
    uint32_t listed_by; /* 1 + the last entry point that has listed it. */
} rf_reflected_global;

struct rf_reflector {
    rf_reflection reflection; /* First, for rf_reflector_of. */
    rf_module *m;
    rf_arena *arena;
    rf_reflected_global *globals; /* By -ref, for those that there were at first. */
    uint32_t global_count;
    rf_refs pointers; /* Whose targets are still to be described. */
    RF_ARRAY(const rf_reflected_type *) structs;
    RF_ARRAY(rf_reflected_resource) resources;
    RF_ARRAY(rf_reflected_slot) slots;
    RF_ARRAY(rf_reflected_rename) renames;
};

static inline const char *rf_name_or_empty(const rf_module *m, rf_ref ref)
{
    return rf_at(m, ref)->name ? rf_at(m, ref)->name : "";
}

/* RF_ABSENT becomes RF_NO_NUMBER. */
static inline uint32_t rf_decoration_number(const rf_module *m, rf_ref ref, uint32_t kind)
{
    return (uint32_t)rf_decoration_value(m, ref, kind);
}

/* types.c */
const rf_reflected_type *rf_reflect_type(rf_reflector *r, rf_ref type);
void rf_reflect_pointer_targets(rf_reflector *r);
/* `ref` is the member or the variable. */
rf_reflected_field rf_reflect_field(rf_reflector *r, rf_ref ref, rf_ref type);
uint32_t rf_reflect_qualifiers(const rf_module *m, rf_ref ref);
/* An integer constant with all defaults. One that cannot be worked out is refused. */
uint32_t rf_reflect_count(rf_module *m, rf_ref constant);

#endif
