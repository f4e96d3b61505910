/* Machine code for an opcode, without an assembler. */
#ifndef REFRACT_TESTS_GCN_ENCODING_H
#define REFRACT_TESTS_GCN_ENCODING_H

#include "gcn/opcodes.h"

/* `fields` gives all the bits that the opcode and the encoding do not. */
uint64_t encoded_instruction(rf_gcn_op op, rf_gcn_encoding encoding, uint64_t fields);

#endif
