#version 450
layout(location = 0) in vec4 uv;
layout(location = 0) out vec4 color;
// Pairs are split, also as parameters. Depth and comparison come from use.
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2DArray layers;
layout(binding = 2) uniform sampler2DShadow shadow;
// has: @group(0) @binding(500) var picture_sampler: sampler;
// has: var shadow: texture_depth_2d;
// has: @binding(502) var shadow_sampler: sampler_comparison;
// lacks: diagnostic
float lit(sampler2DShadow map, vec4 at) { return textureProj(map, at); }
vec4 moved(sampler2D from) { return textureOffset(from, uv.xy, ivec2(1, -1)); }
void main() {
    ivec2 step = ivec2(uv.xy * 3.0);
    color = moved(picture) + textureProj(picture, vec3(uv.xy, 2)) * 2.0;
    color += texture(layers, vec3(uv.xy, uv.x * 1.4)) + textureLod(layers, vec3(uv.yx, step.x), 0);
    color += texelFetch(picture, step - 1, 0) + texelFetchOffset(picture, step, 0, ivec2(1, 0)) + vec4(textureSize(layers, 0), 0);
    color += textureGather(picture, uv.xy + 0.01, 2) + textureGatherOffset(picture, uv.xy + 0.01, step, 1);
    color += textureGatherOffsets(picture, uv.xy + 0.01, ivec2[](ivec2(0), ivec2(1, 0), ivec2(0, 2), ivec2(-1)));
    color += textureGrad(picture, uv.xy, vec2(0), vec2(0)) + texture(picture, uv.xy, 0.5);
    color.x += 1000.0 * lit(shadow, vec4(uv.xy * 2.0, 1.0, 2.0)) + 3000.0 * textureLod(shadow, vec3(uv.yx, 0.3), 0);
}
