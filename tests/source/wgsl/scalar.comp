#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// Vectors and matrices where WGSL would not put them, members out of order, and a late start.
struct Odd { float f; vec3 three; float g; };
struct Short { vec3 three; };
layout(binding = 1, scalar) uniform Block {
    layout(offset = 4) vec2 two;
    Odd odd[2];
    mat3 tight;
    layout(offset = 96) Short first;
    float after;
};
// has: requires uniform_buffer_standard_layout
void main() {
    Odd whole = odd[v[1]];
    v[0] = int(two.x * 10 + two.y);
    v[2] = int(dot(whole.three, vec3(1, 100, 10000)));
    v[3] = int((tight * vec3(1, 0, 100)).z);
    v[4] = int(odd[0].three[v[2] & 2]);
    v[5] = int(first.three.z * 100 + after);
}
// gives: 12 1 111009 2115 4 2627
