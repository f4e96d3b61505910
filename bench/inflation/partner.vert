#version 450
// Feeds a pixel shader inputs that the driver can neither fold nor merge.
layout(location = 0) in vec4 attributes[16];
layout(location = 0) out vec4 varyings[16];

void main()
{
    gl_Position = attributes[0];
    varyings = attributes;
}
