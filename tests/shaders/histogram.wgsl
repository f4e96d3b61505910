// Counts the brightness of pixels, first within a workgroup and then for the whole picture.
struct Settings {
    weights: vec3f,
    count: u32,
}

const BINS = 64u;
override gamma: f32 = 2.2;

@group(0) @binding(0) var<storage, read_write> totals: array<atomic<u32>, BINS>;
@group(0) @binding(1) var<storage> pixels: array<vec4f>;
@group(1) @binding(0) var<uniform> settings: Settings;
var<workgroup> local_totals: array<atomic<u32>, BINS>;

fn bin_of(colour: vec3f) -> u32 {
    let brightness = pow(saturate(dot(colour, settings.weights)), 1.0 / gamma);
    return min(u32(brightness * 63.5), BINS - 1);
}

@compute @workgroup_size(BINS)
fn main(@builtin(local_invocation_index) lane: u32) {
    for (var i = lane; i < settings.count && i < arrayLength(&pixels); i += BINS) {
        if pixels[i].a == 0.0 {
            continue;
        }
        atomicAdd(&local_totals[bin_of(pixels[i].rgb)], 1u);
    }
    workgroupBarrier();
    atomicAdd(&totals[lane], atomicLoad(&local_totals[lane]));
}
