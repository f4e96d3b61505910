/* The state of writing one function: code.c writes its instructions, and blocks.c its branches. */
#ifndef RF_SPIRV_WRITE_CODE_H
#define RF_SPIRV_WRITE_CODE_H

#include "spirv/write/writer.h"

typedef struct rf_code_slot {
    uint32_t label; /* Of a loop or a marker. */
    uint32_t block; /* The label of the block that has this exit or OpSampledImage. */
    rf_ref exits;   /* A marker's last exit; an exit's predecessor in that list. */
} rf_code_slot;

typedef struct rf_code_writer {
    rf_spirv_writer *w;
    rf_module *m;
    rf_body body;
    rf_code_slot *slots;
    uint32_t block;      /* The label of the open block. Zero after its terminator. */
    bool block_is_plain; /* No merge instruction names it. */
    rf_ref open_header;  /* The loop whose header is open, and still lacks its OpLoopMerge. */
    uint32_t loop_depth;
    int32_t place;
    bool has_sampled_images;
    struct {
        uint32_t block, id;
        rf_ref condition, type;
    } last_splat;
} rf_code_writer;

static inline rf_code_slot *rf_slot(const rf_code_writer *c, rf_ref ref)
{
    return &c->slots[ref - c->body.first];
}

static inline uint32_t rf_give_id(rf_code_writer *c, rf_ref value, uint32_t id)
{
    return c->w->ids[value] = id;
}

void rf_write_place(rf_code_writer *c, int32_t place);
/* Any instruction but a construct, a marker or an exit. */
void rf_write_operation(rf_code_writer *c, rf_ref ref);
/* Up to the first construct or terminator, which it returns, or else up to `end`. */
rf_ref rf_write_operations(rf_code_writer *c, rf_ref first, rf_ref end);
void rf_write_blocks(rf_code_writer *c, rf_ref first, rf_ref end);

#endif
