/* Every reader works with every writer, and equal input gives equal bytes. */
#include "samples.h"

#include <locale.h>
#include <stdlib.h>

TEST(every_sample_reaches_every_target)
{
    for (const sample *s = all_samples(); s->name; s++) {
        if (s->status != RF_OK)
            test_fail("%s: %s", s->name,
                      test_diagnose(rf_compile, s->input, &s->options, s->status));
        if (s->options.to == RF_FORMAT_SPIRV)
            test_assert_valid(s->output, "vulkan1.3");
        else
            assert_int_equal(strlen(s->output.data), s->output.size);
    }
}

TEST(a_new_compiler_agrees_with_a_used_one)
{
    for (const sample *s = all_samples(); s->name; s++) {
        rf_compiler *compiler = rf_compiler_create(NULL);
        if (!gives_usual_result(compiler, s))
            test_fail("%s differs", s->name);
        rf_compiler_destroy(compiler);
    }
}

TEST(input_need_not_be_aligned_or_end_with_a_zero)
{
    for (const sample *s = all_samples(); s->name; s++) {
        char *block = malloc(s->input.size + 1);
        sample moved = *s;
        moved.input.data = memcpy(block + 1, s->input.data, s->input.size);
        if (!gives_usual_result(test_compiler(), &moved))
            test_fail("%s differs", s->name);
        free(block);
    }
}

static void enter_comma_locale(void)
{
    const char *definition = test_write(
        test_path("comma.txt"), test_text("LC_NUMERIC\ndecimal_point \",\"\n"
                                          "thousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n"));
    /* It warns of the missing categories with status 1, so what counts is the effect. */
    TEST_SPAWN(test_text(""), "localedef", "-c", "-i", definition, test_path("comma"));
    setenv("LOCPATH", test_path(""), 1);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(test_format("%.1f", 1.5), "1,5");
}

TEST(a_comma_locale_changes_nothing)
{
    const sample *samples = all_samples();
    enter_comma_locale();
    for (const sample *s = samples; s->name; s++)
        if (!gives_usual_result(test_compiler(), s))
            test_fail("%s differs", s->name);
    setlocale(LC_NUMERIC, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_reaches_every_target),
        cmocka_unit_test(a_new_compiler_agrees_with_a_used_one),
        cmocka_unit_test(input_need_not_be_aligned_or_end_with_a_zero),
        cmocka_unit_test(a_comma_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
