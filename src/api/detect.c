/* Tells the input formats apart by their content. */
#include "api/call.h"

/* SPIR-V text starts with a comment, a result, an opcode or a raw word. WGSL may start with a
 * semicolon too, but then the next token decides. */
static bool looks_like_spirv_text(const char *at, const char *end)
{
    if (end - at >= 3 && memcmp(at, "\xef\xbb\xbf", 3) == 0)
        at += 3;
    bool in_comment = false, has_words = false;
    for (; at < end; at++) {
        bool space = *at == ' ' || (*at >= '\t' && *at <= '\r');
        in_comment = *at == ';' || (in_comment && *at != '\n');
        has_words |= in_comment && !space && *at != ';';
        if (!in_comment && !space)
            return *at == '%' || *at == '!' || (end - at > 2 && at[0] == 'O' && at[1] == 'p');
    }
    return has_words;
}

rf_format rf_detect_format(const void *input, size_t size)
{
    if (rf_has_spirv_magic(input, size))
        return RF_FORMAT_SPIRV;
    if (rf_is_ps4_input(input, size))
        return RF_FORMAT_PS4_DUMP;
    return size && looks_like_spirv_text(input, (const char *)input + size) ? RF_FORMAT_SPIRV_TEXT
                                                                            : RF_FORMAT_WGSL;
}
