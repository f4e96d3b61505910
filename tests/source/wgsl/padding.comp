#version 450
// A store leaves padding, and the other components of a vector, as they are.
struct Gap { int a; ivec2 b; };
layout(binding = 0) buffer Data { Gap gap; ivec3 three; layout(offset = 32) ivec4 four; };
void main() {
    gap = Gap(-1, ivec2(-2, -3));
    three = ivec3(-4);
    four.yw = ivec2(-5, -6);
}
// gives: -1 1 -2 -3 -4 -4 -4 7 8 -5 10 -6
