/* Names, types and constants that several dialects need. */
#include "source/idioms.h"
#include "base/bits.h"

#include <math.h>

/* clang-format off */
const rf_type_names rf_c_like_type_names = {{
    RF_TYPE_NAMES("bool", "bool", ""), RF_TYPE_NAMES("uint", "uint", ""),
    RF_TYPE_NAMES("int", "int", ""), RF_TYPE_NAMES("float", "float", ""),
    RF_TYPE_NAMES("", "float2x", ""), RF_TYPE_NAMES("", "float3x", ""),
    RF_TYPE_NAMES("", "float4x", "")}};
/* clang-format on */

static const char *sampler_wish(rf_writer *w, rf_word texture)
{
    return RF_JOIN(w->arena, texture, "_sampler").at;
}

rf_word rf_claim_sampler(rf_writer *w, rf_ref variable)
{
    return rf_claim(&w->names, 0, sampler_wish(w, rf_word_of(w, variable)), "samp");
}

const char *rf_claim_local_sampler(rf_writer *w, rf_word parameter)
{
    return rf_claim_local(&w->names, sampler_wish(w, parameter), "samp");
}

static rf_word number_or_name(rf_writer *w, rf_ref constant)
{
    if (!rf_is_scalar_constant(w->m, constant))
        return rf_word_of(w, constant);
    return RF_JOIN(w->arena, (uint32_t)RF_MIN(rf_bits(w->m, constant), UINT32_MAX));
}

rf_word rf_array_word(rf_writer *w, rf_word element, rf_ref array)
{
    return RF_JOIN(w->arena, "array<", element, ", ", number_or_name(w, rf_arg(w->m, array, 1)),
                   ">");
}

void rf_put_workgroup_size(rf_writer *w, rf_text *text, const rf_entry *entry,
                           const char *separator)
{
    rf_ref size[3];
    if (!rf_workgroup_size(w->m, entry, size))
        rf_refuse(w->m, entry->function, "the entry point has no workgroup size");
    for (uint32_t i = 0; i < RF_COUNT(size); i++)
        RF_PUT(text, i ? separator : "", number_or_name(w, size[i]));
}

RF_COLD rf_ref rf_reduction_identity(rf_module *m, uint32_t op, rf_ref type)
{
    uint64_t ones = rf_low_bits(rf_width(m, type));
    switch (op) {
    case OpGroupNonUniformFMul:
        return rf_float_constant(m, type, 1);
    case OpGroupNonUniformFMin:
    case OpGroupNonUniformFMax:
        return rf_float_constant(m, type, op == OpGroupNonUniformFMin ? INFINITY : -INFINITY);
    case OpGroupNonUniformSMin:
    case OpGroupNonUniformSMax:
        return rf_constant(m, type, ones / 2 + (op == OpGroupNonUniformSMax));
    case OpGroupNonUniformUMin:
    case OpGroupNonUniformBitwiseAnd:
        return rf_constant(m, type, ones);
    default:
        return rf_constant(m, type,
                           op == OpGroupNonUniformIMul || op == OpGroupNonUniformLogicalAnd);
    }
}

RF_COLD const char *rf_leave_out_print(rf_writer *w, rf_ref ref)
{
    if (rf_arg(w->m, rf_arg(w->m, ref, 0), 0) != SetPrintf)
        return NULL;
    rf_report(w->m->context, RF_WARNING, rf_offset_of(w->m, ref), "debugPrintf is left out of %s",
              w->dialect->language);
    return "";
}
