/* The data and number formats of buffers: conversion between an element's bits and its channels. */
#ifndef RF_GCN_LIFT_FORMATS_H
#define RF_GCN_LIFT_FORMATS_H

#include "ir/builder.h"

typedef enum rf_gcn_number_format {
    RF_GCN_NUMBER_UNORM,
    RF_GCN_NUMBER_SNORM,
    RF_GCN_NUMBER_USCALED,
    RF_GCN_NUMBER_SSCALED,
    RF_GCN_NUMBER_UINT,
    RF_GCN_NUMBER_SINT,
    RF_GCN_NUMBER_SNORM_NO_ZERO,
    RF_GCN_NUMBER_FLOAT
} rf_gcn_number_format;

typedef struct rf_gcn_format {
    uint8_t number;   /* rf_gcn_number_format */
    uint8_t size;     /* Bytes. Zero if the hardware has no such pair of formats. */
    uint8_t channels; /* That are stored. */
    bool is_integer;  /* The channels are u32, and not f32. */
    uint8_t widths[4];
} rf_gcn_format;

rf_gcn_format rf_gcn_find_format(uint32_t data_format, uint32_t number_format);

/* Words are u32 or f32. An element of 1 or 2 bytes is the low bits of its word: unpacking ignores
 * the others, and packing clears them. Channels that are not stored read as 0, 0, 0, 1. */
void rf_gcn_unpack(rf_builder *b, rf_gcn_format format, const rf_ref *words, rf_ref channels[4]);
/* Reads format.channels values, u32 or f32, and clamps each to what its field holds. */
void rf_gcn_pack(rf_builder *b, rf_gcn_format format, const rf_ref *channels, rf_ref words[4]);

#endif
