#version 450
layout(binding = 0) buffer Data { int v[]; };
// Row-major matrices that are only multiplied, so the factors just change places.
layout(binding = 1) uniform Block {
    layout(row_major) mat4 a;
    layout(row_major) mat4 b[2];
    mat4 c;
};
// lacks: transpose
void main() {
    vec4 x = vec4(1, 0, -1, 2);
    v[0] = int((a * b[v[1] & 1] * x).y);
    v[2] = int((x * a).z);
    v[3] = int((c * (b[0] * x)).w);
}
// gives: 1800 1 20 11104
