// A textured quad with a choice of tints.
struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) tint: i32,
}

@group(0) @binding(0) var<uniform> transform: mat4x4f;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var filtering: sampler;

@vertex
fn place(@builtin(vertex_index) index: u32, @location(0) tint: i32) -> Varyings {
    const corners = array(vec2f(0, 0), vec2f(1, 0), vec2f(0, 1), vec2f(1, 1));
    return Varyings(transform * vec4f(corners[index], 0.5, 1), corners[index], tint);
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
    var colour = textureSample(picture, filtering, in.uv);
    if colour.a < 0.125 {
        discard;
    }
    switch in.tint {
        case 1, 2: { colour *= vec4f(1, 0.75, 0.5, 1); }
        case -1: { colour = vec4f(1 - colour.rgb, colour.a); }
        default: {}
    }
    return colour;
}
