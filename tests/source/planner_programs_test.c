/* Random programs that shuffle a few variables through every kind of control flow. Each must
 * compute the same as GLSL as it does as SPIR-V. An argument asks for that many programs. */
#include "glsl_round_trip.h"

#include <stdlib.h>

enum { INVOCATIONS = 32, WORDS = 8, TEXT_ROOM = 1 << 18, DEEPEST = 4 };

typedef struct program {
    uint64_t seed;
    char *text;
    size_t length;
    unsigned loops;
} program;

typedef struct surroundings {
    unsigned depth;
    bool in_loop, can_break;
} surroundings;

static unsigned program_count = 4;

static unsigned pick(program *p, unsigned choices)
{
    return test_random(&p->seed) % choices;
}

/* In the text, `#` is a random variable and `@` a random digit. */
static void add(program *p, const char *text)
{
    static const char *const variables[] = {"a", "b", "c", "d", "a", "b", "v.x", "v.y", "g"};
    for (; *text; text++) {
        const char *piece = *text == '#' ? variables[pick(p, TEST_COUNT(variables))] : NULL;
        assert_true(p->length + 8 < TEXT_ROOM);
        if (!piece)
            p->text[p->length++] = (char)(*text == '@' ? '1' + (char)pick(p, 9) : *text);
        for (; piece && *piece; piece++)
            p->text[p->length++] = *piece;
    }
}

static void add_one_of(program *p, const char *const *texts, size_t count)
{
    add(p, texts[pick(p, (unsigned)count)]);
}

static void add_condition(program *p)
{
    static const char *const conditions[] = {"(# & @) != 0", "# < #", "(# & 3) == 1 && # > #",
                                             "(# & 1) == 0 || (bump(#) & 2) == 0", "(# += @) > #"};
    add_one_of(p, conditions, TEST_COUNT(conditions));
}

static void add_block(program *p, surroundings around);

static void add_loop(program *p, surroundings around)
{
    static const char *const steps[] = {"", ", # += #", ", t = a, a = b, b = t",
                                        ", # = # > # ? bump(#) : @", ", v = v.yx"};
    const char *counter = test_format("n%u", p->loops++);
    surroundings inside = {around.depth + 1, true, true};
    if (pick(p, 3)) {
        add(p, test_format("for (int %s = 0; %s < 3; %s++", counter, counter, counter));
        add_one_of(p, steps, TEST_COUNT(steps));
        add(p, ") ");
        add_block(p, inside);
    } else {
        add(p, test_format("int %s = 0; do ", counter));
        add_block(p, inside);
        add(p, test_format(pick(p, 2) ? "while (++%s < 3);\n"
                                      : "while (t = #, # = t + 1, ++%s < 3 && (# & 7) != 0);\n",
                           counter));
    }
}

static void add_switch(program *p, surroundings around)
{
    add(p, "switch (# & 3) {\n");
    for (unsigned label = 0, last = pick(p, 4); label < 3; label++) {
        add(p, label == last ? "default: " : test_format("case %u: ", label));
        add_block(p, (surroundings){around.depth + 1, around.in_loop, true});
        add(p, pick(p, 3) ? "break;\n" : "");
    }
    add(p, "}\n");
}

static void add_statement(program *p, surroundings around)
{
    static const char *const simple[] = {"# = #;\n",
                                         "# = #;\n",
                                         "# = @;\n",
                                         "# += #;\n",
                                         "# = # * @ + #;\n",
                                         "t = a; a = b; b = t;\n",
                                         "t = c; c = d; d = a; a = t;\n",
                                         "t = a; a += @; # ^= t;\n",
                                         "v = ivec2(#, #);\n",
                                         "v = v.yx;\n",
                                         "# += bump(#);\n",
                                         "# = # < # ? # : # + 1;\n",
                                         "list[# & 3] = #;\n",
                                         "# -= list[# & 3];\n",
                                         "v[# & 1] = #;\n"};
    unsigned kind = around.depth < DEEPEST ? pick(p, 12) : 11;
    if (kind < 3) {
        add(p, "if (");
        add_condition(p);
        add(p, ") ");
        add_block(p, (surroundings){around.depth + 1, around.in_loop, around.can_break});
        if (kind == 0) {
            add(p, "else ");
            add_block(p, (surroundings){around.depth + 1, around.in_loop, around.can_break});
        }
    } else if (kind < 5) {
        add_loop(p, around);
    } else if (kind == 5) {
        add_switch(p, around);
    } else {
        add_one_of(p, simple, TEST_COUNT(simple));
    }
}

static void add_block(program *p, surroundings around)
{
    add(p, "{\n");
    for (unsigned count = pick(p, 4); count--;)
        add_statement(p, around);
    unsigned exit = pick(p, 12);
    if (exit < 2 && around.can_break)
        add(p, "break;\n");
    else if (exit < 4 && around.in_loop)
        add(p, "continue;\n");
    add(p, "}\n");
}

static const char *random_program(uint64_t seed)
{
    program p = {seed, test_allocate(TEXT_ROOM)};
    const char *start = GLSL_KERNEL
        "layout(local_size_x = 32) in;\n"
        "int g;\n"
        "int bump(int x) { g = g * 3 + x; return g >> 1; }\n"
        "void main() {\n"
        "uint at = gl_LocalInvocationIndex * 8;\n"
        "int a = data[at], b = data[at + 1], c = data[at + 2], d = 0, t, list[4] = {a, b, c, 4};\n"
        "ivec2 v = ivec2(data[at + 3], 1);\n"
        "g = 5;\n";
    for (unsigned i = 0; i < 12; i++)
        add_statement(&p, (surroundings){1});
    return test_format("%s%sdata[at] = a; data[at + 1] = b; data[at + 2] = c; data[at + 3] = d;\n"
                       "data[at + 4] = v.x; data[at + 5] = v.y; data[at + 6] = g;\n}\n",
                       start, p.text);
}

static const int32_t *results_of(test_bytes spirv)
{
    const size_t count = (size_t)INVOCATIONS * WORDS;
    int32_t *data = test_allocate(count * sizeof *data);
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++)
        data[i] = (int32_t)(test_random(&seed) % 64) - 16;
    test_dispatch(spirv, 1, data, count * sizeof *data);
    return data;
}

TEST(random_programs_compute_the_same_as_glsl)
{
    for (uint64_t seed = 1; seed <= program_count; seed++) {
        const char *source = random_program(seed);
        test_bytes spirv = test_glsl("comp", source);
        const int32_t *expected = results_of(spirv);
        /* With no names to keep values apart, more of them are offered the same variable. */
        rf_options options = {.to = RF_FORMAT_GLSL,
                              .optimize = seed % 4 == 3 ? RF_OPTIMIZE_SPEED : RF_OPTIMIZE_DEFAULT,
                              .optimizer.strip_debug = seed % 2};
        const char *text = test_compile(spirv, &options).data;
        if (memcmp(results_of(test_glsl("comp", text)), expected,
                   sizeof(int32_t[INVOCATIONS][WORDS])) != 0)
            test_fail("program %u differs:\n%s\n%s", (unsigned)seed, source, text);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1)
        program_count = (unsigned)strtoul(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_programs_compute_the_same_as_glsl)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
