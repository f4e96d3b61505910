#version 460
layout(vertices = 2) out;
layout(location = 1) in Vertex { int number; vec2 pair[2]; } vertices[];
layout(location = 0, component = 1) out float share[];
layout(location = 3) patch out ivec2 facts;

void main()
{
    int i = gl_InvocationID;
    gl_out[gl_InvocationID].gl_Position = gl_in[i + 1].gl_Position;
    share[gl_InvocationID] = vertices[2].pair[i].y;
    barrier();
    if (i == 0) {
        facts = ivec2(vertices[gl_PatchVerticesIn - 1].number, gl_PrimitiveID);
        gl_TessLevelOuter = float[](1, 2, share[1], 4);
        gl_TessLevelInner[0] = 5;
    }
}
