/* Reflection in the JSON form of spirv-cross --reflect. */
#ifndef REFRACT_CLI_SPIRV_CROSS_JSON_H
#define REFRACT_CLI_SPIRV_CROSS_JSON_H

#include <refract.h>
#include <stdio.h>

/* In the order of rf_stage. */
#define CROSS_STAGES "vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall"

/* Lists every entry point, and the resources, inputs and outputs of the first. */
void cli_print_cross_json(FILE *to, const rf_reflection *reflection, bool only_used);

#endif
