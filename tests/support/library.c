/* Refract's library, called so that a surprise fails the test. */
#include "support.h"

rf_compiler *test_compiler(void)
{
    static rf_compiler *compiler;
    if (!compiler)
        compiler = rf_compiler_create(NULL);
    assert_non_null(compiler);
    return compiler;
}

static const char *list_diagnostics(const rf_output *out)
{
    static const char *const severities[] = {"error", "warning", "note"};
    const char *list = "";
    for (size_t i = 0; i < out->diagnostic_count; i++) {
        const rf_diagnostic *d = &out->diagnostics[i];
        const char *place = d->line                     ? test_format("%u:%u: ", d->line, d->column)
                            : d->offset != RF_NO_OFFSET ? test_format("%zu: ", d->offset)
                                                        : "";
        list = test_format("%s%s%s: %s\n", list, place, severities[d->severity], d->message);
    }
    return list;
}

static rf_output expect(test_call *call, test_bytes input, const rf_options *options,
                        rf_status expected)
{
    rf_output out;
    rf_status status = call(test_compiler(), input.data, input.size, options, &out);
    bool is_text = input.size && !memchr(input.data, 0, input.size);
    if (status != expected)
        test_fail("%.*s\nstatus %d, expected %d\n%s", is_text ? (int)input.size : 0, input.data,
                  status, expected, list_diagnostics(&out));
    return out;
}

test_bytes test_succeed(test_call *call, test_bytes input, const rf_options *options)
{
    rf_output out = expect(call, input, options, RF_OK);
    return test_keep(out.data, out.size);
}

test_bytes test_compile(test_bytes input, const rf_options *options)
{
    test_bytes output = test_succeed(rf_compile, input, options);
    if (!options || options->to == RF_FORMAT_AUTO || options->to == RF_FORMAT_SPIRV)
        test_assert_valid(output, "vulkan1.3");
    return output;
}

const char *test_diagnose(test_call *call, test_bytes input, const rf_options *options,
                          rf_status status)
{
    rf_output out = expect(call, input, options, status);
    return list_diagnostics(&out);
}
