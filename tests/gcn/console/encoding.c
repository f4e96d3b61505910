/* Where each encoding has its own bits and the opcode's number. */
#include "encoding.h"

static const struct {
    uint32_t prefix, fixed;
    uint8_t number_at;
} layouts[RF_GCN_ENCODING_COUNT] = {
    [RF_GCN_SOP2] = {0x80000000, 0xff800000, 23},   [RF_GCN_SOPK] = {0xb0000000, 0xff800000, 23},
    [RF_GCN_SOP1] = {0xbe800000, 0xff80ff00, 8},    [RF_GCN_SOPC] = {0xbf000000, 0xffff0000, 16},
    [RF_GCN_SOPP] = {0xbf800000, 0xffff0000, 16},   [RF_GCN_SMRD] = {0xc0000000, 0xffc00000, 22},
    [RF_GCN_VOPC] = {0x7c000000, 0xfffe0000, 17},   [RF_GCN_VOP2] = {0x00000000, 0xfe000000, 25},
    [RF_GCN_VOP1] = {0x7e000000, 0xfe01fe00, 9},    [RF_GCN_VOP3] = {0xd0000000, 0xfffe0000, 17},
    [RF_GCN_VINTRP] = {0xc8000000, 0xfc030000, 16}, [RF_GCN_DS] = {0xd8000000, 0xfffc0000, 18},
    [RF_GCN_MUBUF] = {0xe0000000, 0xfdfc0000, 18},  [RF_GCN_MTBUF] = {0xe8000000, 0xfc070000, 16},
    [RF_GCN_MIMG] = {0xf0000000, 0xfdfc0000, 18},   [RF_GCN_EXPORT] = {0xf8000000, 0xfc000000, 0},
    [RF_GCN_FLAT] = {0xdc000000, 0xfdfc0000, 18},
};

uint64_t encoded_instruction(rf_gcn_op op, rf_gcn_encoding encoding, uint64_t fields)
{
    const rf_gcn_opcode *row = &rf_gcn_opcodes[op];
    uint32_t number = row->number;
    if (encoding == RF_GCN_VOP3 && row->encoding != encoding)
        number += row->encoding == RF_GCN_VOP1 ? 384 : row->encoding == RF_GCN_VOP2 ? 256 : 0;
    return (fields & ~(uint64_t)layouts[encoding].fixed) | layouts[encoding].prefix |
           number << layouts[encoding].number_at;
}
