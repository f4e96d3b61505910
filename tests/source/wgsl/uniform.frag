#version 450
layout(location = 0) in vec4 uv;
layout(location = 0) out vec4 color;
// Neither a uniform branch, nor a discard, nor a branch that has ended needs a directive.
layout(binding = 0) uniform sampler2D picture;
// lacks: diagnostic
// has: var<private> color: vec4f;
void add(int count) {
    for (int i = 0; i < count; i++)
        color += texture(picture, uv.xy);
}
void main() {
    color = vec4(gl_FragCoord.xy, gl_SampleMaskIn[0], gl_FrontFacing);
    if (uv.x < 0.25 && uv.y < 0.25)
        discard;
    if (uv.y > 0.5)
        color.x = 7;
    add(textureSize(picture, 0).x);
    gl_SampleMask[0] = 1;
}
