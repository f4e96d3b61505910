/* Reflection: what a module shows its host, as the public structs and as JSON.
 *
 * It is taken before a writer lowers the module, so it has the shader's own types. The writer then
 * adds where its language has put things, by the refs that they had at first. */
#ifndef RF_REFLECT_REFLECT_H
#define RF_REFLECT_REFLECT_H

#include "base/text.h"
#include "ir/ir.h"

typedef struct rf_reflector rf_reflector;

/* Before the binding map has been applied to the module. The result lasts for the call. */
rf_reflector *rf_reflect(rf_module *m, const rf_interface_options *options);
/* The reflection so far. It leads back to its reflector, and null to null. */
const rf_reflection *rf_reflection_of(rf_reflector *r);
rf_reflector *rf_reflector_of(const rf_reflection *reflection);
/* Once the writer is done. */
void rf_finish_reflection(rf_reflector *r);

/* For writers. With a null reflector these do nothing. They copy the text that they are given. */

/* The output has this variable, or a part of it, in this slot. The variable is RF_NONE for a
 * resource that the writer has added, and `sampler` unless one has been combined with it. The
 * slot's `resource` and `sampler` are filled in, and its `role` may be null. */
void rf_note_slot(rf_reflector *r, rf_ref variable, rf_ref sampler, rf_reflected_slot slot);
/* The output calls this global so. Any will do: only an entry point's function, a variable of the
 * interface, or a specialisation constant is listed, and only if the name is new. */
void rf_note_name(rf_reflector *r, rf_ref global, const char *name);

/* json.c */
void rf_put_reflection(rf_text *text, const rf_reflection *reflection);

#endif
