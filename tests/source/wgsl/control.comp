#version 450
#extension GL_EXT_scalar_block_layout : enable
layout(binding = 0) buffer Data { int v[]; };
// Fallthrough, a loop left from a switch, values that swap, and a test in the continuing block.
// has: break if
void main() {
    int sum = 0, a = v[3], b = v[4];
    for (int i = 0; i < 6; i++) {
        switch (v[i]) {
        case 0: sum += 1;
        default: sum += 10;
        case 2: sum += 100; break;
        case 3: continue;
        case 5: v[0] = sum; sum = -1; break;
        }
        sum += 1000;
    }
    int n = 0, before;
    do {
        int t = a; a = b; b = t;
        before = n++;
        if (n == 1) continue;
        sum++;
    } while (before < v[2]);
    v[1] = sum; v[2] = a; v[3] = b; v[4] = before;
}
// gives: 4431 1001 4 3 2
