#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
// Negative and narrow integers, overflow, and the operations that Metal lacks.
layout(local_size_x = 4) in;
layout(binding = 0) readonly buffer Inputs { ivec2 inputs[]; };
layout(binding = 1) buffer Results { ivec4 results[][8]; };

void main()
{
    uint i = gl_GlobalInvocationID.x;
    int a = inputs[i].x * 0x3456789 - 7, b = inputs[i].y - 45;
    uint carry, borrow, high, low;
    uint sum = uaddCarry(a, b, carry), difference = usubBorrow(a, b, borrow);
    umulExtended(a, b, high, low);
    int16_t narrow = int16_t(a) * int16_t(b);
    uint8_t tiny = uint8_t(a) + uint8_t(200);
    results[i][0] = ivec4(a / b, a >> 3, uint(a) >> 3, -a);
    results[i][1] = ivec4(findMSB(a), findMSB(uint(b)), findLSB(a & ~1), bitCount(b));
    results[i][2] = ivec4(sum, carry, difference, borrow);
    results[i][3] = ivec4(high, low, sign(a), abs(b));
    results[i][4] = ivec4(bitfieldExtract(a, 3, 9), bitfieldInsert(a, b, 4, 8), bitfieldReverse(a), a + 0x7fffffff > a);
    results[i][5] = ivec4(narrow / int16_t(3), tiny / uint8_t(3), ~tiny >> 1, int16BitsToFloat16(narrow & int16_t(0x3fff)) * 100.0hf);
    results[i][6] = ivec4(unpack32(int64_t(a) * b), findMSB(ivec2(a, b)));
    results[i][7] = mix(ivec4(a), ivec4(-2147483647 - 1), lessThan(uvec4(a, b, 1, 2), uvec4(b)));
}
