#version 460
// The functions that Metal lacks, or defines differently.
layout(local_size_x = 4) in;
layout(binding = 0) readonly buffer Inputs { mat4 inputs[]; };
layout(binding = 1) buffer Results { vec4 results[][9]; };

void main()
{
    uint i = gl_GlobalInvocationID.x;
    mat4 m = inputs[i] + mat4(8);
    vec4 v = inputs[i][0], whole;
    ivec4 exponent;
    results[i][0] = mod(v - 2, 0.75) + roundEven(vec4(0.5, 1.5, 2.5, -0.5) + floor(v));
    results[i][1] = inverse(m) * v;
    results[i][2] = vec4(inverse(mat3(m)) * v.xyz, inverse(mat2(m))[0][1]);
    results[i][3] = vec4(reflect(v.x, v.y), refract(v.x, v.y, 0.5), faceforward(v.x, v.y, v.z), distance(v.x, v.w));
    results[i][4] = modf(v * 5, whole) + whole * 2 + frexp(v, exponent) + exponent;
    results[i][5] = vec4(radians(v.xy), degrees(v.z), normalize(v.w));
    results[i][6] = outerProduct(v.xy, v.zw)[1].xyxy + matrixCompMult(m, m)[2];
    results[i][7] = vec4(unpackHalf2x16(packHalf2x16(v.xy)), unpackSnorm2x16(packSnorm2x16(v.zw)));
    results[i][8] = ldexp(v, ivec4(1, 2, -1, 0)) + unpackUnorm4x8(packUnorm4x8(v));
}
