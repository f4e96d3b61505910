#version 450
// Matrices and blocks become one location each, and built-ins get WGSL's types.
layout(push_constant) uniform Push { mat4 view; } push;
layout(binding = 0) buffer Offsets { vec4 offsets[]; };
layout(location = 0) in mat2 turn;
layout(location = 0) out Block { flat int id; noperspective centroid vec2 at[2]; } block;
invariant gl_Position;
// has: @group(0) @binding(499) var<uniform> push: Push;
// has: var<storage, read> offsets
// has: @builtin(position) @invariant
// has: @location(1) turn_1: vec2f
// has: @location(2) @interpolate(linear, centroid) block_at_1: vec2f
// has: enable clip_distances;
void main() {
    gl_Position = push.view * offsets[gl_InstanceIndex];
    gl_PointSize = 1.0;
    gl_ClipDistance[0] = turn[1].x;
    block.id = gl_VertexIndex - 5;
    block.at = vec2[](turn[0], turn[1]);
}
