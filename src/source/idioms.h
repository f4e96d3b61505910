/* What HLSL, MSL and WGSL, or two of them, say alike. */
#ifndef RF_SOURCE_IDIOMS_H
#define RF_SOURCE_IDIOMS_H

#include "source/snippets.h"

/* `float4` and `float4x4`. */
extern const rf_type_names rf_c_like_type_names;

/* With room for a usual struct. */
static inline rf_text rf_new_lines(rf_writer *w)
{
    enum { USUAL_SIZE = 512 };
    return (rf_text){RF_NEW_RAW(w->arena, char, USUAL_SIZE), 0, USUAL_SIZE, w->arena};
}

static inline bool rf_has_opengl_prefix(const char *name)
{
    return name && name[0] == 'g' && name[1] == 'l' && name[2] == '_';
}

/* The name for the other half of a variable or a parameter that holds sampled images. */
rf_word rf_claim_sampler(rf_writer *w, rf_ref variable);
const char *rf_claim_local_sampler(rf_writer *w, rf_word parameter);

/* `array<element, length>`, for an array that has a length. */
rf_word rf_array_word(rf_writer *w, rf_word element, rf_ref array);

/* The entry point's three sizes, as numbers or as the names of specialisation constants. */
void rf_put_workgroup_size(rf_writer *w, rf_text *text, const rf_entry *entry,
                           const char *separator);

/* The constant that a reduction starts from. `op` is OpGroupNonUniformIAdd or one of its like. */
rf_ref rf_reduction_identity(rf_module *m, uint32_t op, rf_ref type);

/* The template for an OpExtInst in a language that cannot print. It warns if this would have. */
const char *rf_leave_out_print(rf_writer *w, rf_ref ref);

#endif
