#version 450
layout(binding = 0) buffer Data { int v[]; };
// Row-major matrices that are not square, meet a column-major one, or are taken apart.
layout(binding = 1) uniform Block {
    layout(row_major) mat4x3 p;
    layout(row_major) mat3x4 q;
    mat4 c;
    layout(row_major) mat4 a;
};
void main() {
    v[0] = int((p * q)[1][2]);
    v[1] = int((p * q * vec3(1, -1, 2)).x);
    v[2] = int((a * c)[3][1]);
    v[3] = int(a[1][2]);
}
// gives: 742 274 8222 53
