#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// An override sizes workgroup memory and the workgroup. One that sizes another array is fixed.
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int SHARED = 2;
layout(constant_id = 2) const int LOCAL = 3;
const ivec2 both = ivec2(SHARED, SHARED * 5);
shared int tile[SHARED];
// has: @id(1) override SHARED: i32 = 2;
// has: const LOCAL: i32 = 3;
// has: array<i32, SHARED>
void main() {
    int list[LOCAL];
    list[v[2]] = both[v[1]];
    tile[v[1]] = list[2];
    v[0] = tile[1] + int(gl_WorkGroupSize.x);
}
// gives: 11
