/* One walk over the code, for what declarations must know and SPIR-V's types do not say: which
 * variables each function reaches, what is written, and which textures and samplers compare. */
#ifndef RF_REFLECT_SURVEY_H
#define RF_REFLECT_SURVEY_H

#include "lower/layout.h"

/* What is done with a variable or a parameter, or with what is derived from one. */
enum {
    RF_USE_ANY = 1 << 0,          /* Of a global variable. */
    RF_USE_IN_HELPER = 1 << 1,    /* By a function that is no entry point. */
    RF_USE_WHOLE = 1 << 2,        /* By more than chains. */
    RF_USE_ADDRESS = 1 << 3,      /* By more than chains, loads and stores. */
    RF_USE_PART_ADDRESS = 1 << 4, /* The same, of it or of a part. */
    RF_USE_STORE = 1 << 5,
    RF_USE_INTERPOLATE = 1 << 6,
    /* Of a texture. */
    RF_USE_READ = 1 << 7,
    RF_USE_WRITE = 1 << 8,
    RF_USE_DEPTH = 1 << 9,
    RF_USE_COLOR = 1 << 10, /* As no depth texture can be. Left to the caller to find. */
    /* Of a sampler. */
    RF_USE_COMPARE = 1 << 11,
    RF_USE_FILTER = 1 << 12,

    RF_USE_AS_ENTRY = 1 << 13, /* Of a function. */
    RF_FIRST_OWN_USE = 1 << 16 /* The bits from here on are the caller's. */
};

/* An instruction, and a global that it names. */
typedef struct rf_mention {
    rf_ref user, global;
} rf_mention;

typedef RF_ARRAY(rf_mention) rf_mentions;

/* It is in the scratch arena, and covers the refs that there were when it was made. */
typedef struct rf_survey {
    rf_module *m;
    uint32_t *uses; /* By ref. */
    rf_ref lowest;
    rf_refs functions; /* Callees first. */
    rf_refs *reached;  /* For each, the variables that it or its callees use, by first use. */
    /* The instructions with operands that are neither pure nor a plain load, store or sample.
     * Where pointers are values or memory is volatile, all with operands. Function by function. */
    rf_refs unusual;
    rf_mentions mentions; /* Of variables, at least. */
    uint32_t flags;       /* Those of all instructions together. */
    bool has_variable_pointers;
    bool takes_addresses; /* Of a global or of a part of a variable. */

    /* The rest is private. */
    uint32_t *places; /* By -ref: a function's index, or 1 + that of a variable's last user. */
    uint32_t *first_mentions; /* Of each function, and then their count. */
    RF_ARRAY(struct rf_passed_handle) passed_handles;
} rf_survey;

void rf_take_survey(rf_survey *survey, rf_module *m, rf_refs functions);
/* Of a module that has only this entry point. */
void rf_survey_entry(rf_survey *survey, rf_module *m, const rf_entry *entry);

/* A handle has the uses of the parameters that it is passed to. After this, those also have its
 * own, so that each argument and its parameter can be declared alike. */
void rf_unify_handles(rf_survey *survey);

static inline uint32_t rf_function_index(const rf_survey *survey, rf_ref function)
{
    return survey->places[-function];
}

static inline rf_refs rf_reached_variables(const rf_survey *survey, rf_ref function)
{
    return survey->reached[rf_function_index(survey, function)];
}

static inline rf_mentions rf_mentions_in(const rf_survey *survey, rf_ref function)
{
    const uint32_t *first = &survey->first_mentions[rf_function_index(survey, function)];
    return (rf_mentions){survey->mentions.at + first[0], first[1] - first[0]};
}

static inline bool rf_body_holds(rf_body body, rf_ref ref)
{
    return ref >= body.first && ref < body.end;
}

static inline bool rf_is_used(const rf_survey *survey, rf_ref ref, uint32_t uses)
{
    return ref >= survey->lowest && survey->uses[ref] & uses;
}

/* The module's variables in their order, so that no writer need look at each many times. */
typedef struct rf_sorted_variables {
    rf_refs inputs, outputs;
    rf_refs resources; /* Buffers, handles and push constants. */
    rf_refs others;
} rf_sorted_variables;

/* In the scratch arena. */
void rf_sort_variables(rf_sorted_variables *sorted, const rf_module *m);

/* Like rf_handle_root, for the sampler of a sampled image. */
rf_ref rf_sampler_root(const rf_module *m, rf_ref handle);

#endif
