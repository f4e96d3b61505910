#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_demote_to_helper_invocation : require
// Every way to reach a texture or a buffer.
layout(binding = 0) uniform sampler2DArrayShadow shadows;
layout(binding = 1) uniform textureCube skies[2];
layout(binding = 2) uniform sampler nearest;
layout(binding = 3, rgba8) uniform imageCubeArray faces;
layout(binding = 4) uniform usampler1D ramp;
layout(binding = 5) buffer Lists { float items[]; } lists[3];
layout(binding = 6, input_attachment_index = 1) uniform subpassInput before;
layout(set = 1, binding = 0) uniform sampler2D pictures[];
layout(set = 2, binding = 0) buffer Many { vec3 items[]; } many[];
layout(location = 0) centroid in vec3 where;
layout(location = 1) flat in int which;
layout(location = 0) out vec4 colour;

float shade(sampler2DArrayShadow map) { return textureOffset(map, vec4(where, 0.5), ivec2(1, -1)); }
vec4 sky(textureCube all[2]) { return textureGrad(samplerCube(all[which], nearest), where, where, where); }

void main()
{
    if (where.x < 0)
        demote;
    colour = sky(skies) * shade(shadows) + subpassLoad(before) + vec4(texture(ramp, where.x));
    colour += textureProj(pictures[nonuniformEXT(which)], interpolateAtOffset(where, vec2(0.25)));
    colour += textureGather(pictures[1], where.xy, 2) + lists[which].items.length();
    many[which].items[many[which].items.length() - 1] = colour.xyz;
    imageStore(faces, ivec3(where), imageLoad(faces, ivec3(1, 2, 7)) + colour);
    gl_SampleMask[0] = gl_SampleMaskIn[0] & 5;
}
