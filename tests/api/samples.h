/* Every shader in tests/shaders, paired with every target. */
#ifndef REFRACT_TESTS_SAMPLES_H
#define REFRACT_TESTS_SAMPLES_H

#include "support.h"

typedef struct sample {
    const char *name;
    test_bytes input;
    rf_options options;
    rf_status status; /* What a compiler gives with nothing in its way. */
    test_bytes output;
} sample;

/* The list ends with a null name. */
const sample *all_samples(void);

rf_status compile_sample(rf_compiler *compiler, const sample *s, rf_output *out);
/* Safe on any thread. */
bool is_usual_result(const sample *s, rf_status status, const rf_output *out);
bool gives_usual_result(rf_compiler *compiler, const sample *s);

#endif
