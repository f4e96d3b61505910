#version 450
// Uses all of a vertex shader's outputs, so that the driver keeps them.
layout(location = 0) in vec4 varyings[16];
layout(location = 0) out uvec4 colour;

void main()
{
    colour = uvec4(0);
    for (int i = 0; i < 16; i++)
        colour += floatBitsToUint(varyings[i]);
}
