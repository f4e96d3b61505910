#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// The opcode decides the sign, and WGSL lacks the wide operations.
void main() {
    int minus = -v[7];
    uint high, low, carry;
    int signed_high, signed_low;
    umulExtended(uint(minus), 0x90000001u, high, low);
    imulExtended(minus, 0x70000001, signed_high, signed_low);
    v[0] = int(high); v[1] = int(low); v[8] = signed_high; v[9] = signed_low;
    v[10] = int(uaddCarry(uint(minus), 9u, carry) + carry * 10u);
    v[11] = int(usubBorrow(2u, uint(v[3]), carry) + carry * 10u);
    v[12] = minus >> v[2];
    v[13] = int(uint(minus) >> (v[7] * 4));
    v[14] = findMSB(uint(minus)) * 100 + findMSB(minus) * 10 + findLSB(v[6]);
    v[15] = bitfieldExtract(minus, v[2], 3) + (-2147483647 - 1);
}
// gives: -1879048195 268435449 2 3 4 5 6 7 -4 -268435463 12 9 -2 15 3121 2147483646
