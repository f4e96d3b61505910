/* Vulkan's formats for what shaders declare, and texels as a PNG's pixels. */
#include "texels.h"

#include <math.h>

/* In the order of SPIR-V's image formats. */
static const run_format declared_formats[] = {
    {VK_FORMAT_UNDEFINED},
    {VK_FORMAT_R32G32B32A32_SFLOAT, 4, 16, RUN_FLOATS},
    {VK_FORMAT_R16G16B16A16_SFLOAT, 4, 8},
    {VK_FORMAT_R32_SFLOAT, 1, 4, RUN_FLOATS},
    {VK_FORMAT_R8G8B8A8_UNORM, 4, 4, RUN_BYTES},
    {VK_FORMAT_R8G8B8A8_SNORM, 4, 4},
    {VK_FORMAT_R32G32_SFLOAT, 2, 8, RUN_FLOATS},
    {VK_FORMAT_R16G16_SFLOAT, 2, 4},
    {VK_FORMAT_B10G11R11_UFLOAT_PACK32, 3, 4},
    {VK_FORMAT_R16_SFLOAT, 1, 2},
    {VK_FORMAT_R16G16B16A16_UNORM, 4, 8},
    {VK_FORMAT_A2B10G10R10_UNORM_PACK32, 4, 4},
    {VK_FORMAT_R16G16_UNORM, 2, 4},
    {VK_FORMAT_R8G8_UNORM, 2, 2, RUN_BYTES},
    {VK_FORMAT_R16_UNORM, 1, 2},
    {VK_FORMAT_R8_UNORM, 1, 1, RUN_BYTES},
    {VK_FORMAT_R16G16B16A16_SNORM, 4, 8},
    {VK_FORMAT_R16G16_SNORM, 2, 4},
    {VK_FORMAT_R8G8_SNORM, 2, 2},
    {VK_FORMAT_R16_SNORM, 1, 2},
    {VK_FORMAT_R8_SNORM, 1, 1},
    {VK_FORMAT_R32G32B32A32_SINT, 4, 16},
    {VK_FORMAT_R16G16B16A16_SINT, 4, 8},
    {VK_FORMAT_R8G8B8A8_SINT, 4, 4, RUN_BYTES},
    {VK_FORMAT_R32_SINT, 1, 4},
    {VK_FORMAT_R32G32_SINT, 2, 8},
    {VK_FORMAT_R16G16_SINT, 2, 4},
    {VK_FORMAT_R8G8_SINT, 2, 2, RUN_BYTES},
    {VK_FORMAT_R16_SINT, 1, 2},
    {VK_FORMAT_R8_SINT, 1, 1, RUN_BYTES},
    {VK_FORMAT_R32G32B32A32_UINT, 4, 16},
    {VK_FORMAT_R16G16B16A16_UINT, 4, 8},
    {VK_FORMAT_R8G8B8A8_UINT, 4, 4, RUN_BYTES},
    {VK_FORMAT_R32_UINT, 1, 4},
    {VK_FORMAT_A2B10G10R10_UINT_PACK32, 4, 4},
    {VK_FORMAT_R32G32_UINT, 2, 8},
    {VK_FORMAT_R16G16_UINT, 2, 4},
    {VK_FORMAT_R8G8_UINT, 2, 2, RUN_BYTES},
    {VK_FORMAT_R16_UINT, 1, 2},
    {VK_FORMAT_R8_UINT, 1, 1, RUN_BYTES},
    {VK_FORMAT_R64_UINT, 1, 8},
    {VK_FORMAT_R64_SINT, 1, 8},
};

run_format run_word_format(rf_reflected_kind number, uint32_t components)
{
    static const VkFormat formats[][4] = {
        [RF_REFLECTED_FLOAT] = {VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT,
                                VK_FORMAT_R32G32B32_SFLOAT, VK_FORMAT_R32G32B32A32_SFLOAT},
        [RF_REFLECTED_INT] = {VK_FORMAT_R32_SINT, VK_FORMAT_R32G32_SINT, VK_FORMAT_R32G32B32_SINT,
                              VK_FORMAT_R32G32B32A32_SINT},
        [RF_REFLECTED_UINT] = {VK_FORMAT_R32_UINT, VK_FORMAT_R32G32_UINT, VK_FORMAT_R32G32B32_UINT,
                               VK_FORMAT_R32G32B32A32_UINT},
    };
    return (run_format){formats[number][components - 1], (uint8_t)components,
                        (uint8_t)(4 * components),
                        number == RF_REFLECTED_FLOAT ? RUN_FLOATS : RUN_NO_PNG};
}

run_format run_pixel_format(rf_reflected_kind number, bool for_png)
{
    static const VkFormat of_bytes[] = {[RF_REFLECTED_FLOAT] = VK_FORMAT_R8G8B8A8_UNORM,
                                        [RF_REFLECTED_INT] = VK_FORMAT_R8G8B8A8_SINT,
                                        [RF_REFLECTED_UINT] = VK_FORMAT_R8G8B8A8_UINT};
    return for_png ? (run_format){of_bytes[number], 4, 4, RUN_BYTES} : run_word_format(number, 4);
}

run_format run_image_format(const rf_reflected_resource *image, bool for_png)
{
    if (image->item->depth || image->compares)
        return (run_format){VK_FORMAT_D32_SFLOAT, 1, 4, RUN_FLOATS};
    if (image->item->format)
        return declared_formats[image->item->format];
    return run_pixel_format(image->item->element->kind, for_png);
}

void *run_texels_from_pixels(run_format format, const uint8_t *pixels, size_t count)
{
    void *texels = cli_allocate(count * format.size);
    for (size_t i = 0; i < count * format.channels; i++) {
        uint8_t byte = pixels[i / format.channels * 4 + i % format.channels];
        if (format.png == RUN_FLOATS)
            ((float *)texels)[i] = (float)byte / 255;
        else
            ((uint8_t *)texels)[i] = byte;
    }
    return texels;
}

/* A NaN is black. */
static uint8_t byte_of(float value)
{
    return (uint8_t)lroundf(255 * fminf(fmaxf(value, 0), 1));
}

uint8_t *run_pixels_from_texels(run_format format, const void *texels, size_t count)
{
    uint8_t *pixels = cli_allocate(count * 4);
    for (size_t i = 0; i < count * 4; i++) {
        size_t at = i / 4 * format.channels + i % 4;
        if (i % 4 >= format.channels)
            pixels[i] = i % 4 == 3 ? 255 : 0;
        else if (format.png == RUN_FLOATS)
            pixels[i] = byte_of(((const float *)texels)[at]);
        else
            pixels[i] = ((const uint8_t *)texels)[at];
    }
    return pixels;
}
