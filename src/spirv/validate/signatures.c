/* Matches results and operands against the patterns of signatures.h. */
#include "spirv/validate/validator.h"

/* Sets of component counts. Bit 0 is for types whose count is not fixed, bit 5 for five or more. */
enum {
    COUNT_1 = 1 << 1,
    COUNT_2 = 1 << 2,
    COUNT_3 = 1 << 3,
    COUNT_4 = 1 << 4,
    COUNT_ANY = 0x3F,
    COUNT_MANY = COUNT_ANY & ~COUNT_1
};
/* Sets of widths, each as its number of bytes. Zero allows any. */
enum { WIDTH_16 = 2, WIDTH_32 = 4, WIDTH_64 = 8 };
/* How the id relates to the result, or with TO_PREVIOUS to the operand before it. */
enum {
    SAME_TYPE = 1,
    SAME_COUNT = 2,
    SAME_WIDTH = 4,
    COMPONENT_TYPE = 8,
    TO_PREVIOUS = 16,
    IS_CONSTANT = 32,
    HAS_VEC3_PARTS = 64,
    POINTS_TO_KIND = 128
};

#define ANY_KIND 0xFFFF
#define ANY_FLOAT (RF_VAL_FLOAT | RF_VAL_ODD_FLOAT)

#define RF_VAL_PATTERNS(X)                                                                         \
    X(RESULT, ANY_KIND, COUNT_ANY, 0, SAME_TYPE, "of the result type")                             \
    X(PREVIOUS, ANY_KIND, COUNT_ANY, 0, SAME_TYPE | TO_PREVIOUS,                                   \
      "of the same type as the operand before it")                                                 \
    X(COMPONENT, RF_VAL_PLAIN, COUNT_1, 0, COMPONENT_TYPE, "of the result's component type")       \
    X(VECTOR_OF_RESULT, RF_VAL_PLAIN, COUNT_MANY, 0, COMPONENT_TYPE | TO_PREVIOUS,                 \
      "a vector of the result type")                                                               \
    X(BOOL, RF_VAL_BOOL, COUNT_1, 0, 0, "a bool")                                                  \
    X(BOOLS, RF_VAL_BOOL, COUNT_ANY, 0, 0, "a bool or a vector of bools")                          \
    X(BOOL_VECTOR, RF_VAL_BOOL, COUNT_MANY, 0, 0, "a vector of bools")                             \
    X(INT, RF_VAL_INT, COUNT_1, 0, 0, "an integer scalar")                                         \
    X(INTS, RF_VAL_INT, COUNT_ANY, 0, 0, "an integer scalar or vector")                            \
    X(INTS_EACH, RF_VAL_INT, COUNT_ANY, 0, SAME_COUNT,                                             \
      "an integer with the result's number of components")                                         \
    X(INTS_LIKE, RF_VAL_INT, COUNT_ANY, 0, SAME_COUNT | SAME_WIDTH,                                \
      "an integer with the result's width and number of components")                               \
    X(INTS_LIKE_PREVIOUS, RF_VAL_INT, COUNT_ANY, 0, SAME_COUNT | SAME_WIDTH | TO_PREVIOUS,         \
      "an integer with the width and components of the operand before it")                         \
    X(INTS32, RF_VAL_INT, COUNT_ANY, WIDTH_32, 0, "a 32-bit integer scalar or vector")             \
    X(UINT, RF_VAL_UINT, COUNT_1, 0, 0, "an unsigned integer scalar")                              \
    X(UINTS, RF_VAL_UINT, COUNT_ANY, 0, 0, "an unsigned integer scalar or vector")                 \
    X(INT32, RF_VAL_INT, COUNT_1, WIDTH_32, 0, "a 32-bit integer")                                 \
    X(INT32X2, RF_VAL_INT, COUNT_2, WIDTH_32, 0, "a vector of two 32-bit integers")                \
    X(INT32X3, RF_VAL_INT, COUNT_3, WIDTH_32, 0, "a vector of three 32-bit integers")              \
    X(INT32X4, RF_VAL_INT, COUNT_4, WIDTH_32, 0, "a vector of four 32-bit integers")               \
    X(UINT32, RF_VAL_UINT, COUNT_1, WIDTH_32, 0, "a 32-bit unsigned integer")                      \
    X(UINT32X2, RF_VAL_UINT, COUNT_2, WIDTH_32, 0, "a vector of two 32-bit unsigned integers")     \
    X(UINT32X3, RF_VAL_UINT, COUNT_3, WIDTH_32, 0, "a vector of three 32-bit unsigned integers")   \
    X(UINT32X4, RF_VAL_UINT, COUNT_4, WIDTH_32, 0, "a vector of four 32-bit unsigned integers")    \
    X(CONSTANT_INT32, RF_VAL_INT, COUNT_1, WIDTH_32, IS_CONSTANT, "a constant 32-bit integer")     \
    X(CONSTANT_UINT, RF_VAL_UINT, COUNT_1, 0, IS_CONSTANT, "a constant unsigned integer")          \
    X(FLOAT, RF_VAL_FLOAT, COUNT_1, 0, 0, "a float scalar")                                        \
    X(FLOATS, RF_VAL_FLOAT, COUNT_ANY, 0, 0, "an IEEE float scalar or vector")                     \
    X(FLOATS_EACH, RF_VAL_FLOAT, COUNT_ANY, 0, SAME_COUNT,                                         \
      "an IEEE float with the result's number of components")                                      \
    X(FLOAT_VECTOR, RF_VAL_FLOAT, COUNT_MANY, 0, 0, "a vector of floats")                          \
    X(FLOATX3, RF_VAL_FLOAT, COUNT_3, 0, 0, "a vector of three floats")                            \
    X(NARROW_FLOATS, RF_VAL_FLOAT, COUNT_ANY, WIDTH_16 | WIDTH_32, 0,                              \
      "a 16- or 32-bit float scalar or vector")                                                    \
    X(FLOATS32, RF_VAL_FLOAT, COUNT_ANY, WIDTH_32, 0, "a 32-bit float scalar or vector")           \
    X(ANY_FLOATS, ANY_FLOAT, COUNT_ANY, 0, 0, "a float scalar or vector")                          \
    X(ANY_FLOATS_EACH, ANY_FLOAT, COUNT_ANY, 0, SAME_COUNT,                                        \
      "a float with the result's number of components")                                            \
    X(FLOAT32, RF_VAL_FLOAT, COUNT_1, WIDTH_32, 0, "a 32-bit float")                               \
    X(FLOAT32X2, RF_VAL_FLOAT, COUNT_2, WIDTH_32, 0, "a vector of two 32-bit floats")              \
    X(FLOAT32X3, RF_VAL_FLOAT, COUNT_3, WIDTH_32, 0, "a vector of three 32-bit floats")            \
    X(FLOAT32X4, RF_VAL_FLOAT, COUNT_4, WIDTH_32, 0, "a vector of four 32-bit floats")             \
    X(FLOAT64, RF_VAL_FLOAT, COUNT_1, WIDTH_64, 0, "a 64-bit float")                               \
    X(SCALAR, RF_VAL_PLAIN, COUNT_1, 0, 0, "a scalar")                                             \
    X(VECTOR, RF_VAL_PLAIN, COUNT_MANY, 0, 0, "a vector")                                          \
    X(PLAIN, RF_VAL_PLAIN, COUNT_ANY, 0, 0, "a scalar or a vector")                                \
    X(INTS_OR_BOOLS, RF_VAL_INT | RF_VAL_BOOL, COUNT_ANY, 0, 0,                                    \
      "an integer or bool scalar or vector")                                                       \
    X(MATRIX, RF_VAL_MATRIX, COUNT_ANY, 0, 0, "a matrix")                                          \
    X(TRANSFORM, RF_VAL_MATRIX, COUNT_4, WIDTH_32, HAS_VEC3_PARTS,                                 \
      "a matrix of four columns of three 32-bit floats")                                           \
    X(VOID, RF_VAL_VOID, COUNT_ANY, 0, 0, "void")                                                  \
    X(ARRAY, RF_VAL_ARRAY, COUNT_ANY, 0, 0, "an array")                                            \
    X(STRUCT, RF_VAL_STRUCT, COUNT_ANY, 0, 0, "a struct")                                          \
    X(POINTER, RF_VAL_POINTER, COUNT_ANY, 0, 0, "a pointer")                                       \
    X(IMAGE, RF_VAL_IMAGE, COUNT_ANY, 0, 0, "an image")                                            \
    X(SAMPLER, RF_VAL_SAMPLER, COUNT_ANY, 0, 0, "a sampler")                                       \
    X(SAMPLED_IMAGE, RF_VAL_SAMPLED_IMAGE, COUNT_ANY, 0, 0, "a sampled image")                     \
    X(SCENE, RF_VAL_SCENE, COUNT_ANY, 0, 0, "an acceleration structure")                           \
    X(RAY_QUERY, RF_VAL_POINTER, COUNT_ANY, 0, POINTS_TO_KIND, "a pointer to a ray query")

#define PATTERN_ROW(name, kinds, counts, widths, relation, text)                                   \
    [RF_IS_##name] = {kinds, counts, widths, relation},
static const struct pattern_row {
    uint16_t kinds;
    uint8_t counts, widths, relation;
} pattern_rows[] = {RF_VAL_PATTERNS(PATTERN_ROW)};

#define PATTERN_TEXT(name, kinds, counts, widths, relation, text) [RF_IS_##name] = {text},
static const char pattern_texts[][68] = {RF_VAL_PATTERNS(PATTERN_TEXT)};

const char *rf_val_pattern_text(rf_val_pattern pattern)
{
    return pattern_texts[pattern];
}

static RF_VAL_INLINE bool has_pattern_shape(rf_val_shape shape, const struct pattern_row *row)
{
    unsigned count = shape.count < 5 ? shape.count : 5;
    bool has_width =
        (row->widths == 0) | ((shape.width % 8 | (shape.width / 8 & ~row->widths)) == 0);
    return ((shape.kind & row->kinds) != 0) & (row->counts >> count & 1) & has_width;
}

static bool has_pattern_detail(const rf_validator *v, const rf_val_id *id, unsigned relation)
{
    const rf_val_id *type = id->sort & RF_VAL_TYPE ? id : rf_val_type(v, id);
    if (relation & HAS_VEC3_PARTS)
        return rf_val_type(v, type)->shape.count == 3;
    if (relation & POINTS_TO_KIND)
        return rf_val_is(rf_val_type(v, type), RF_VAL_RAY_QUERY);
    return !(relation & IS_CONSTANT) || (id->sort & RF_VAL_ANY_CONSTANT);
}

static RF_VAL_INLINE bool has_pattern_relation(const rf_validator *v, uint32_t word,
                                               unsigned relation)
{
    const rf_val_id *id = rf_val_arg(v, word);
    if (relation >= IS_CONSTANT)
        return has_pattern_detail(v, id, relation);
    const rf_val_id *other = rf_val_arg(v, relation & TO_PREVIOUS ? word - 1 : 2);
    if (relation & SAME_TYPE)
        return id->type == other->type;
    if (relation & COMPONENT_TYPE)
        return relation & TO_PREVIOUS ? rf_val_type(v, id)->type == other->type
                                      : id->type == rf_val_type(v, other)->type;
    return id->shape.count == other->shape.count &&
           (!(relation & SAME_WIDTH) || id->shape.width == other->shape.width);
}

bool rf_val_matches(const rf_validator *v, const rf_val_id *id, rf_val_pattern pattern)
{
    const struct pattern_row *row = &pattern_rows[pattern];
    return has_pattern_shape(id->shape, row) &&
           (!row->relation || has_pattern_detail(v, id, row->relation));
}

static _Noreturn void reject_operand_type(rf_validator *v, uint32_t word, const char *expected)
{
    const rf_val_id *id = rf_val_arg(v, word);
    RF_REQUIRE(v, id->sort & RF_VAL_VALUE, "expected %s to be a value",
               rf_val_name(v, v->words[word]));
    rf_val_reject(v, "expected %s to be %s, but its type is %s",
                  id->words == v->words ? "the result" : rf_val_name(v, v->words[word]), expected,
                  rf_val_name(v, id->type));
}

static RF_VAL_INLINE void expect_pattern(rf_validator *v, uint32_t word, rf_val_pattern pattern)
{
    const struct pattern_row *row = &pattern_rows[pattern];
    const rf_val_id *id = rf_val_arg(v, word);
    if (!(id->sort & RF_VAL_VALUE) ||
        (pattern == RF_IS_RESULT
             ? id->type != v->words[1]
             : !has_pattern_shape(id->shape, row) ||
                   (row->relation && !has_pattern_relation(v, word, row->relation))))
        reject_operand_type(v, word, pattern_texts[pattern]);
}

void rf_val_expect(rf_validator *v, uint32_t word, rf_val_pattern pattern)
{
    expect_pattern(v, word, pattern);
}

void rf_val_reject_type(rf_validator *v, uint32_t word, uint32_t type)
{
    const rf_val_id *id = rf_val_arg(v, word);
    rf_val_reject(v, "expected %s to have type %s, not %s",
                  id->words == v->words ? "the result" : rf_val_name(v, v->words[word]),
                  rf_val_name(v, type), rf_val_name(v, id->type));
}

void rf_val_expect_all(rf_validator *v, uint32_t first, const uint8_t *patterns)
{
    for (uint32_t word = first; *patterns && word < v->length; word++, patterns++)
        if (*patterns != RF_IS_ANY)
            expect_pattern(v, word, (rf_val_pattern)*patterns);
}
