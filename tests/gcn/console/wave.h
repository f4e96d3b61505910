/* The interpreter's state, and its parts. */
#ifndef REFRACT_TESTS_GCN_WAVE_H
#define REFRACT_TESTS_GCN_WAVE_H

#include "console.h"
#include "gcn/decode.h"

enum { LANES = 64, LDS_SIZE = 1 << 16 };

typedef struct wave {
    const console_job *job;
    uint8_t *memory, *lds;
    uint32_t s[128], v[256][LANES];
    uint32_t pc, mode; /* The mode has the bits of RSRC1. */
    uint32_t depth;    /* Of the branch stack. */
    bool scc, has_ended, skips_vectors;
    rf_gcn_inst inst;
    char name[RF_GCN_NAME_SIZE];
} wave;

uint64_t wave_exec(const wave *w);
/* An operand of one or two words. */
uint64_t wave_read(const wave *w, rf_gcn_operand operand, uint32_t lane);
void wave_write(wave *w, rf_gcn_operand operand, uint32_t lane, uint64_t value);
/* Whether the instruction's name has this part. */
bool wave_names(const wave *w, const char *part);
/* The comparison that the instruction's name asks for, from the order of two operands. */
bool wave_holds(const wave *w, bool less, bool equal, bool greater);

void wave_scalar(wave *w);
void wave_vector(wave *w);
void wave_memory(wave *w);

uint32_t *wave_vgpr(wave *w, rf_gcn_operand operand, uint32_t word, uint32_t lane);
/* These do the instruction's atomic, where `at` is not null. The first returns the old value. */
uint64_t wave_update(const wave *w, uint8_t *at, uint32_t size, uint64_t a, uint64_t b);
void lane_update_buffer(wave *w, uint8_t *at, uint32_t lane);
/* A formatted load or store. `settings` is the last word of the V#. */
void lane_convert(wave *w, uint8_t *element, uint32_t settings, uint32_t lane);

/* One lane's sources, read in every way. The floats have their modifiers. */
typedef struct lane_sources {
    const wave *w;
    uint32_t lane;
    uint32_t a, b, c;
    uint64_t wide_a, wide_b, wide_c;
    double x, y, z;
} lane_sources;

/* floats.c. Each is false if the instruction is not of its kind. */
bool lane_float_result(const lane_sources *s, uint64_t *result, bool *flag);
bool lane_from_floats(const lane_sources *s, uint64_t *result);
double lane_float_source(const wave *w, uint32_t index, uint64_t bits);

double half_value(uint32_t bits);
uint32_t half_bits(double x, bool toward_zero);
float float_value(uint32_t bits);
uint32_t float_bits(float x);
double double_value(uint64_t bits);
uint64_t double_bits(double x);
/* NaN gives zero. */
double saturate(double x, double low, double high);

int64_t signed_field(uint64_t bits, uint32_t first, uint32_t width);
uint64_t unsigned_field(uint64_t bits, uint32_t first, uint32_t width);
uint64_t reversed_bits(uint64_t x, uint32_t width);
/* The distance of the first such bit from one end, or all ones. */
uint32_t first_bit(uint64_t x, uint32_t width, bool value, bool from_top);

/* A row of a switch that sets `*result`. */
#define GIVES(name, value)                                                                         \
    case RF_GCN_##name:                                                                            \
        *result = (value);                                                                         \
        return true;

#endif
