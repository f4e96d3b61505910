#version 450
layout(location = 0) in vec4 uv;
layout(location = 0) out vec4 color;
// A sample after an early return is not in uniform control flow. A discard still ends its loop.
layout(binding = 0) uniform sampler2D picture;
// has: diagnostic(off, derivative_uniformity);
void give_up(int tries) { if (tries > 3) discard; }
void main() {
    color = vec4(1);
    if (uv.x < 0.5)
        return;
    color = texture(picture, uv.xy);
    for (int tries = 0; uv.y > 0.5; tries++)
        give_up(tries);
}
