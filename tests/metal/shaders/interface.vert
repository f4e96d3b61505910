#version 460
// Arrays, matrices, blocks and components as stage inputs and outputs.
layout(location = 0) in mat3x2 frame;
layout(location = 3) in vec2 list[2];
layout(location = 5, component = 0) in vec2 low;
layout(location = 5, component = 2) in float high;
struct Pair { vec2 a; int b; };
layout(location = 0) out Block { vec3 colour; mat2 m; Pair pair; } block;
layout(location = 5) out float steps[3];
layout(location = 5, component = 1) out vec2 rest;
layout(binding = 0) uniform sampler2D heights[2];
layout(push_constant) uniform Push { layout(offset = 16) float scale; };

float height(sampler2D map, vec2 at) { return textureLod(map, at, 1.5).x; }
void paint() { block.colour = vec3(frame[gl_VertexIndex % 3], high * scale); }

void main()
{
    paint();
    block.m = mat2(list[0], list[gl_InstanceIndex & 1]);
    block.pair = Pair(low, gl_VertexIndex - 3);
    for (int i = 0; i < 3; i++)
        steps[i] = frame[i].y + height(heights[1], low * i);
    rest = textureSize(heights[0], 1) + texelFetch(heights[0], ivec2(1, 2), 1).xy;
    gl_Position = vec4(low, high, 1);
}
