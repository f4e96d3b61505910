#version 460
layout(triangles) in;
layout(location = 0, component = 1) in float share[];
layout(location = 3) patch in ivec2 facts;
layout(location = 0) out vec4 result;

void main()
{
    gl_Position = gl_in[0].gl_Position * gl_TessCoord.x + gl_in[1].gl_Position * gl_TessCoord.y;
    result = vec4(facts, share[0], gl_TessLevelOuter[2]);
}
