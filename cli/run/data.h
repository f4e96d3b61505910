/* The contents of buffers and images, from files and to files. Failures are reported. */
#ifndef REFRACT_RUN_DATA_H
#define REFRACT_RUN_DATA_H

#include "settings.h"

enum { RUN_MAX_DATA = 1 << 30 };

/* It lasts until the program ends. */
typedef struct run_data {
    void *bytes;
    size_t size;
    uint32_t width, height; /* Zero, unless it is four bytes a pixel from a PNG. */
} run_data;

/* `source` is a DATA of the command line. */
bool run_load(const char *source, run_data *data);

bool run_is_png(const char *path);
/* As JSON if the path asks for it, and otherwise as plain bytes. */
bool run_save(const char *path, const void *bytes, size_t size, run_number printed_as);
/* From four bytes a pixel. */
bool run_save_png(const char *path, const void *pixels, uint32_t width, uint32_t height);

#endif
