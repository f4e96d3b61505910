/* Reads and writes data as plain bytes, PNG or numbers.
 *
 * In JSON, an object lists numbers under the name of their type, and an array joins objects:
 *
 *     [{"f32": [1, 2.5]}, {"u32": [7]}]      is      f32:1,2.5+u32:7
 *
 * "nan", "inf" and "-inf" stand for the floats that JSON lacks. */
#include "data.h"

#include <cJSON.h>
#include <float.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct number_type {
    char name[4];
    size_t size;
    double least, most; /* Both zero for floats. */
} number_types[] = {
    [RUN_U32] = {"u32", 4, 0, UINT32_MAX}, [RUN_I32] = {"i32", 4, INT32_MIN, INT32_MAX},
    [RUN_F32] = {"f32", 4, 0, 0},          [RUN_F64] = {"f64", 8, 0, 0},
    [RUN_U16] = {"u16", 2, 0, UINT16_MAX}, [RUN_I16] = {"i16", 2, INT16_MIN, INT16_MAX},
    [RUN_U8] = {"u8", 1, 0, UINT8_MAX},    [RUN_I8] = {"i8", 1, INT8_MIN, INT8_MAX},
};

/* Vulkan's hosts are little-endian, so a narrow integer is the start of a wide one. */
typedef union number_bytes {
    int64_t integer;
    float f32;
    double f64;
} number_bytes;

static void append_bytes(run_data *data, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        data->bytes = cli_grow(data->bytes, data->size, 1);
        ((char *)data->bytes)[data->size++] = ((const char *)bytes)[i];
    }
}

static bool append_number(run_data *data, int type, double value)
{
    const struct number_type *t = &number_types[type];
    number_bytes number = {.f64 = value};
    if (type == RUN_F32)
        number.f32 = (float)value;
    else if (type != RUN_F64 && !(value >= t->least && value <= t->most && value == floor(value)))
        return false;
    else if (type != RUN_F64)
        number.integer = (int64_t)value;
    append_bytes(data, &number, t->size);
    return true;
}

static double number_at(const char *bytes, run_number type)
{
    const struct number_type *t = &number_types[type];
    number_bytes number = {0};
    memcpy(&number, bytes, t->size);
    if (type == RUN_F32 || type == RUN_F64)
        return type == RUN_F32 ? number.f32 : number.f64;
    double value = (double)number.integer;
    return value > t->most ? value + 2 * t->least : value;
}

/* The type that the text starts with, as in "f32:", or -1. */
static int leading_type(const char *text)
{
    char name[8];
    size_t length = strcspn(text, ":");
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    return text[length] ? cli_choice(RUN_NUMBERS, name) : -1;
}

static bool scan_numbers(const char *text, run_data *data)
{
    for (int type = leading_type(text); type >= 0; type = leading_type(++text)) {
        text = strchr(text, ':');
        do {
            char *end = NULL;
            double value = strtod(++text, &end);
            if (end == text || !append_number(data, type, value))
                return false;
            text = end;
        } while (*text == ',');
        if (*text != '+')
            return !*text;
    }
    return false;
}

static bool append_json_list(run_data *data, const cJSON *list)
{
    int type = cli_choice(RUN_NUMBERS, list->string);
    if (type < 0 || !cJSON_IsArray(list))
        return false;
    for (const cJSON *item = list->child; item; item = item->next) {
        bool is_word = cJSON_IsString(item) && cli_choice("nan|inf|-inf", item->valuestring) >= 0;
        double value = is_word ? strtod(item->valuestring, NULL) : item->valuedouble;
        if (!(is_word || cJSON_IsNumber(item)) || !append_number(data, type, value))
            return false;
    }
    return true;
}

static bool append_json(run_data *data, const cJSON *json)
{
    bool is_object = cJSON_IsObject(json), right = is_object || cJSON_IsArray(json);
    for (const cJSON *item = right ? json->child : NULL; item && right; item = item->next)
        right = is_object ? append_json_list(data, item) : append_json(data, item);
    return right;
}

static bool decode_json(const cli_file *file, run_data *data)
{
    const char *end = NULL;
    cJSON *json = cJSON_ParseWithOpts(file->data, &end, true);
    bool right = append_json(data, json);
    if (!json)
        cli_error(file->name, "at byte offset %td: not JSON in UTF-8", end - file->data);
    else if (!right)
        cli_error(file->name,
                  "expected lists such as {\"f32\": [1, 2.5]}, of the types " RUN_NUMBERS
                  ", with numbers that fit them");
    cJSON_Delete(json);
    return right;
}

static bool decode_png(const cli_file *file, run_data *data)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool right = png_image_begin_read_from_memory(&image, file->data, file->size);
    uint64_t size = 4 * (uint64_t)image.width * image.height;
    if (right && size <= RUN_MAX_DATA) {
        image.format = PNG_FORMAT_RGBA;
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* Deep pixels are narrowed, and no more. */
        *data = (run_data){cli_allocate(size), size, image.width, image.height};
        if (png_image_finish_read(&image, NULL, data->bytes, 0, NULL))
            return true;
    }
    cli_error(file->name, "%s", size > RUN_MAX_DATA ? "the picture is too large" : image.message);
    png_image_free(&image);
    return false;
}

static bool load_zeros(const char *source, run_data *data)
{
    const char *digits = strchr(source, ':') + 1;
    uint32_t size = 0;
    if (!cli_scan_number(&digits, &size) || *digits || size > RUN_MAX_DATA) {
        cli_error(source, "expected a number of bytes, up to %d", RUN_MAX_DATA);
        return false;
    }
    *data = (run_data){cli_allocate(size), size};
    return true;
}

bool run_is_png(const char *path)
{
    return strcasecmp(cli_extension(path), ".png") == 0;
}

static bool is_json(const char *path)
{
    return strcasecmp(cli_extension(path), ".json") == 0;
}

static bool load_file(const char *path, run_data *data)
{
    cli_file file;
    bool right = cli_read(path, &file);
    if (right && run_is_png(path))
        right = decode_png(&file, data);
    else if (right && is_json(path))
        right = decode_json(&file, data);
    else if (right)
        *data = (run_data){memcpy(cli_allocate(file.size), file.data, file.size), file.size};
    cli_release(&file);
    return right;
}

bool run_load(const char *source, run_data *data)
{
    *data = (run_data){0};
    if (strncmp(source, "zeros:", strlen("zeros:")) == 0)
        return load_zeros(source, data);
    if (leading_type(source) < 0)
        return load_file(source, data);
    if (scan_numbers(source, data))
        return true;
    cli_error(source, "expected numbers that fit their types, as in f32:1,2.5+u32:7");
    return false;
}

/* cJSON prints doubles, which would give a float seventeen digits and drop the sign of a zero. */
static void append_printed(run_data *text, double value, run_number type)
{
    char digits[32];
    if (!isfinite(value))
        snprintf(digits, sizeof digits, "\"%s\"",
                 isnan(value) ? "nan"
                 : value < 0  ? "-inf"
                              : "inf");
    for (int count = type == RUN_F32 ? FLT_DIG : DBL_DIG; isfinite(value); count++) {
        snprintf(digits, sizeof digits, "%.*g", count, value);
        if (type == RUN_F32 ? strtof(digits, NULL) == value : strtod(digits, NULL) == value)
            break;
    }
    append_bytes(text, digits, strlen(digits));
}

bool run_save(const char *path, const void *bytes, size_t size, run_number printed_as)
{
    if (!is_json(path) && !cli_is_standard_stream(path))
        return cli_write(path, bytes, size);
    const struct number_type *type = &number_types[printed_as];
    if (size % type->size) {
        cli_error(path, "%zu bytes are no whole number of %s; choose with --as", size, type->name);
        return false;
    }
    run_data text = {0};
    append_bytes(&text, "{\"", 2);
    append_bytes(&text, type->name, strlen(type->name));
    append_bytes(&text, "\": [", 4);
    for (size_t at = 0; at < size; at += type->size) {
        append_bytes(&text, ", ", at ? 2 : 0);
        append_printed(&text, number_at((const char *)bytes + at, printed_as), printed_as);
    }
    append_bytes(&text, "]}\n", 3);
    return cli_write(path, text.bytes, text.size);
}

bool run_save_png(const char *path, const void *pixels, uint32_t width, uint32_t height)
{
    png_image image = {NULL, PNG_IMAGE_VERSION, width, height, PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *encoded = cli_allocate(size);
    if (png_image_write_to_memory(&image, encoded, &size, 0, pixels, 0, NULL))
        return cli_write(path, encoded, size);
    cli_error(path, "cannot be written: %s", image.message);
    return false;
}
