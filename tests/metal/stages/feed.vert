#version 460
// The three stages of a tessellated draw, which cases.py runs one after another.
layout(location = 0) in vec4 point;
layout(location = 1) out Vertex { int number; vec2 pair[2]; } vertex;

void main()
{
    gl_Position = point;
    vertex.number = gl_VertexIndex + 100 * gl_InstanceIndex;
    vertex.pair = vec2[](point.xy, point.zw);
}
