#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// Keywords, reserved words and the functions that the writer calls.
// has: let f1 =
int select(int loop, int fn) { return loop * 10 + fn; }
void main() {
    int f32 = v[1] + 1, f1 = v[2] + 1, target = v[3] + 1, vec2i = f32 * f1;
    v[0] = select(f32, f1) + target * target + vec2i * vec2i + mix(ivec2(f32), ivec2(f1), bvec2(target > 0)).x;
}
// gives: 78
