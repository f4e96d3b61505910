#version 450
layout(binding = 0) buffer Data { int which; float v[]; };
// Row-major matrices that are only multiplied, so the factors just change places.
layout(binding = 1) uniform Block {
    layout(row_major) mat4 a;
    layout(row_major) mat4 b[2];
    mat4 c;
};
void main() {
    vec4 x = vec4(1, 0, -1, 2);
    v[0] = ((a * b[which & 1] * x).y);
    v[2] = ((x * a).z);
    v[3] = ((c * (b[0] * x)).w);
}
