#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// Strides that WGSL lacks, a gap, row-major matrices, and a struct under two layouts.
struct Pair { float a, b; };
layout(binding = 1, std140) uniform Block {
    float one;
    layout(offset = 12) float late;
    float list[3];
    mat2 small;
    layout(row_major) mat3x2 rows[2];
    Pair pairs[2];
};
// has: @size(12) one: f32
// has: @size(16) value: vec2f
// lacks: requires
void main() {
    float copy[3] = list;
    Pair pair = pairs[v[1]];
    v[0] = int(late);
    v[2] = int(copy[v[2]]);
    v[3] = int((small * vec2(1, 100)).y);
    v[4] = int(rows[v[1]][2].y);
    v[5] = int((rows[0] * vec3(1, 10, 100)).y);
    v[6] = int(pair.a * 100 + pair.b);
}
// gives: 3 1 12 2117 38 3318 4445
