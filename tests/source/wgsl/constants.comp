#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// Code that never runs may hold what WGSL refuses in a const-expression.
// has: let operand
void main() {
    int zero = 0, far = 40;
    float nothing = 0.0, high = 2.0;
    if (v[1] == 0) {
        v[0] = v[2] / zero + (v[3] << far) + bitfieldExtract(v[4], far - 20, far - 20);
        v[1] = int(clamp(float(v[5]), high, nothing) + smoothstep(high, high, float(v[6])));
        v[2] = int(sqrt(-high) + log(nothing) + ldexp(float(v[7]), far * 9) + 3e38 * high);
        v[3] = ivec2(v[3], 1)[far];
    }
    v[0] = far;
}
// gives: 40 1 2 3
