// Everything that gets a guard on its way to SPIR-V.
@group(0) @binding(0) var<storage, read_write> v: array<i32, 8>;
@group(0) @binding(1) var<storage, read_write> list: array<u32>;
@group(0) @binding(2) var<storage, read_write> lock: atomic<u32>;
@group(0) @binding(3) var layers: texture_2d_array<f32>;
@group(0) @binding(4) var depths: texture_depth_2d_array;
@group(0) @binding(5) var nearest: sampler;
var<workgroup> tile: array<u32, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) lane: u32) {
    v[0] = v[1] / v[2] + v[3] % v[4];
    tile[list[0]] = list[lane] << list[1];
    let count = workgroupUniformLoad(&tile[0]);
    for (var i = 0u; i <= count; i++) {
        workgroupBarrier();
    }
    let texel = textureLoad(layers, vec2(v[5], v[6]), lane, v[7]);
    list[2] = u32(texel.x) / extractBits(list[3], list[4], list[5]);
    list[6] = atomicCompareExchangeWeak(&lock, lane, count).old_value;
    list[7] = u32(textureSampleLevel(depths, nearest, texel.yz, lane, lane) + modf(texel.w).whole);
}
