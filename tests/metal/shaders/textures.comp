#version 460
// The coordinates that Metal takes apart: layers, faces, offsets and projection.
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { vec4 points[16]; vec4 results[][6]; };
layout(binding = 1) uniform sampler2DArray layers;
layout(binding = 2) uniform sampler3D volume;
layout(binding = 3) uniform sampler2D flat_;
layout(binding = 4) uniform isamplerBuffer numbers;
layout(binding = 5, rgba32f) uniform imageCubeArray faces;
layout(binding = 6, rg32i) uniform iimage1DArray rows;

void main()
{
    int i = int(gl_GlobalInvocationID.x);
    vec4 p = points[i];
    results[i][0] = textureLodOffset(layers, vec3(p.xy, i % 5 - 1.25), 1, ivec2(-2, 3));
    results[i][1] = textureLod(volume, p.xyz, 0.5) + texelFetchOffset(volume, ivec3(i % 4), 1, ivec3(1, 0, 0));
    results[i][2] = textureProjLod(flat_, vec4(p.xy, 9, 2), 0) + textureProjLod(flat_, vec3(p.zw, 4), 2);
    results[i][3] = vec4(textureSize(layers, i & 1), textureQueryLevels(volume));
    results[i][4] = texelFetch(numbers, i) + ivec4(imageSize(faces), textureSize(numbers));
    results[i][5] = imageLoad(faces, ivec3(1, 2, i));
    imageStore(faces, ivec3(3, i, 17 - i), p);
    imageStore(rows, ivec2(i, i % 3), ivec4(-i, imageSize(rows), 0));
}
