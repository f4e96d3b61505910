#version 460
// Strides that are wider than their elements, a vec3 with a neighbour, and row-major matrices.
layout(local_size_x = 1) in;
struct Light { vec3 direction; float power; vec2 range; };
struct Tiny { float value; };
layout(std140, binding = 0) uniform Scene {
    float weights[4];
    vec2 taps[3][2];
    mat2 twist;
    layout(row_major) mat3x2 narrow;
    layout(row_major) mat4x3 bones[2];
    Light lights[2];
    Tiny tiny;
    float after;
    layout(offset = 512) ivec3 far;
};
layout(std430, binding = 1) buffer Results { vec4 results[]; };

float sum(float values[4]) { return values[0] + 2 * values[1] + 3 * values[2] + 4 * values[3]; }

void main()
{
    uint i = gl_GlobalInvocationID.x, k = i & 1;
    Light light = lights[k];
    mat4x3 both[2] = bones;
    results[4 * i] = vec4(sum(weights), taps[i % 3][k], weights[i & 3]);
    results[4 * i + 1] = vec4(twist * narrow[i % 3], narrow * light.direction);
    results[4 * i + 2] = vec4(both[k] * vec4(light.range, light.power, 1), bones[k][i & 3][i % 3]);
    results[4 * i + 3] = vec4(far, tiny.value + after + twist[k].y);
}
