/* What all tests share: Refract itself, other people's tools, and a Vulkan device.
 *
 * Whatever goes wrong in these functions fails the test, with the reason. Everything that they
 * return lasts until the program ends, so a test frees nothing. One thread only. */
#ifndef REFRACT_TESTS_SUPPORT_H
#define REFRACT_TESTS_SUPPORT_H

#include "run/gpu.h"

#include <refract.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define TEST_COUNT(array) (sizeof(array) / sizeof *(array))
/* TEST(name) { ... } defines a function for cmocka_unit_test(name). */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* bytes.c */

typedef struct test_bytes {
    const char *data; /* Aligned for any type, and followed by a zero, unless a test says not. */
    size_t size;
} test_bytes;

_Noreturn void test_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void *test_allocate(size_t size); /* Zeroed. */
test_bytes test_keep(const void *data, size_t size);
test_bytes test_text(const char *text);
test_bytes test_join(test_bytes first, test_bytes second);
char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
size_t test_occurrences(const char *text, const char *part);
void test_assert_contains(const char *text, const char *part);
void test_assert_lacks(const char *text, const char *part);
void test_assert_same(test_bytes a, test_bytes b);
/* The next number of the sequence that the first value of `*seed` chooses. */
uint32_t test_random(uint64_t *seed);

/* process.c. Tests run in the project's root, so "tests/AREA/NAME" names a committed file. */

/* A name in a folder of this program's own, which is removed at its end. */
char *test_path(const char *name);
test_bytes test_read(const char *path);
const char *test_write(const char *path, test_bytes content); /* Returns the path. */

typedef struct test_process {
    int status; /* 128 plus the signal, if one ended it. */
    test_bytes out, err;
} test_process;

/* Runs a program, with no shell, on this standard input. The words end with null. */
test_process test_spawn(test_bytes input, const char *const *words);
#define TEST_SPAWN(input, ...) test_spawn(input, (const char *const[]){__VA_ARGS__, NULL})
/* TEST_REFRACT("check", path) runs the command that was built with the tests. */
#define TEST_REFRACT(...) TEST_SPAWN(test_text(""), TEST_REFRACT_PATH, __VA_ARGS__)
/* The output of a program that must have succeeded. */
test_bytes test_output(test_process process);

/* library.c. Null options are zeroed options. */

typedef rf_status test_call(rf_compiler *, const void *, size_t, const rf_options *, rf_output *);

rf_compiler *test_compiler(void);
/* The output of a call that must succeed, such as rf_assemble. */
test_bytes test_succeed(test_call *call, test_bytes input, const rf_options *options);
/* rf_compile. If the output is SPIR-V, it must also pass test_assert_valid for Vulkan 1.3. */
test_bytes test_compile(test_bytes input, const rf_options *options);
/* The diagnostics of a call that must give `status`: a line each, as "LINE:COL: error: ..." for
 * text, "OFFSET: error: ..." for a binary, and "error: ..." without a place. */
const char *test_diagnose(test_call *call, test_bytes input, const rf_options *options,
                          rf_status status);

/* judges.c: SPIRV-Tools, glslang and llvm-mc, as Debian has them. */

/* `environment` is a --target-env. Scalar block layout is allowed. */
void test_assert_valid(test_bytes spirv, const char *environment);
test_bytes test_spirv_as(const char *text, const char *environment);
const char *test_spirv_dis(test_bytes spirv);
/* SPIR-V for Vulkan 1.2. `stage` is "vert", "tesc", "tese", "geom", "frag", "comp" and so on. */
test_bytes test_glsl(const char *stage, const char *source);
test_bytes test_hlsl(const char *stage, const char *source);
/* GCN 1.1 machine code. */
test_bytes test_gcn(const char *assembly);

/* dump.c. Each adds a record to a PS4 dump, which starts out zeroed. */

void test_dump_register(test_bytes *dump, uint16_t number, uint32_t value);
/* What the register points to: two words or more. */
void test_dump_memory(test_bytes *dump, uint16_t number, const void *words, size_t size);
/* Code for a PGM_LO register, with a footer of this type: 0 pixel, 1 vertex, 4 compute. */
void test_dump_code(test_bytes *dump, uint16_t number, uint32_t type, test_bytes code);

/* vulkan.c. run/gpu.h describes a job. The device is lavapipe, where that is installed. */

gpu *test_gpu(void);
gpu_shader test_shader(test_bytes spirv); /* With the entry point "main". */
void test_execute(const gpu_job *job);
/* Runs `groups` workgroups on one storage buffer, at set 0 and binding 0. */
void test_dispatch(test_bytes spirv, uint32_t groups, void *buffer, size_t size);
/* A vertex shader whose three vertices cover the target. Location 0 is a vec4 (u, v, 0, 1), with
 * u and v from 0 at the top left to 1 at the bottom right. */
gpu_shader test_covering_triangle(void);
/* Draws into a new RGBA float target of zeros, and returns it. With no vertex shader in the job,
 * the covering triangle is drawn. */
const float *test_draw(gpu_job job);

#endif
