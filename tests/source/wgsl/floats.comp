#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// What WGSL has no function for, or no literal.
const float edges[3] = {1.0 / 0.0, 3.40282347e38, 1.0};
// has: fn is_nan
void main() {
    float nan = intBitsToFloat(0x7fc00000 + v[1]), whole;
    mat4 m = mat4(v[2], 1, 0, 3,  0, v[3], 1, 0,  5, 0, v[4], 1,  0, 2, 0, v[5]);
    int exponent;
    v[0] = int(isnan(nan)) + 2 * int(isnan(edges[v[1]])) + 4 * int(isinf(edges[v[1] - 1])) + 8 * int(!(nan < 1.0));
    v[6] = int(round((inverse(m) * (m * vec4(1, 2, 3, 4))).zyxw * vec4(1, 10, 100, 1000)).y);
    v[7] = int(round(dot(inverse(mat3(m)) * (mat3(m) * vec3(1, 2, 3)), vec3(1, 10, 100))));
    v[8] = int(round(dot(inverse(mat2(m)) * (mat2(m) * vec2(1, 2)), vec2(1, 10))));
    v[9] = int(round(dot(inverse(m) * (m * vec4(1, 2, 3, 4)), vec4(1, 10, 100, 1000))));
    v[10] = int(mod(-float(v[5]), 3.0)) + 10 * int(roundEven(v[2] + 0.5));
    v[11] = int(modf(v[3] + 0.25, whole) * 4) + 10 * int(whole);
    v[12] = int(frexp(float(v[12]), exponent) * 4) + 10 * exponent;
    v[13] = floatBitsToInt(edges[v[1]]);
    v[14] = int(outerProduct(vec2(v[2], v[3]), vec3(1, v[4], v[5]))[2].y);
    v[15] = int(reflect(float(v[3]), 1.0) + 10 * normalize(-float(v[2])));
}
// gives: 13 1 2 3 4 5 20 321 21 4321 21 31 43 2139095039 15 -13
