/* Output as a header for C and C++. */
#ifndef REFRACT_CLI_C_ARRAY_H
#define REFRACT_CLI_C_ARRAY_H

#include "cli.h"

/* SPIR-V becomes an array of uint32_t, and text an array of char that ends with a zero. The array
 * is called `name`, with whatever an identifier cannot hold replaced by underscores. */
bool cli_write_c_array(const char *path, const char *name, int name_length, rf_format format,
                       const rf_output *out);

#endif
