#version 450
// Atomic types come from use. Plain accesses to the same memory, and whole copies, still work.
layout(local_size_x = 4) in;
struct Counter { int total; float weight; };
layout(binding = 0) buffer Data { Counter counter; uvec2 pair; int v[]; };
shared int greatest;
// has: total: atomic<i32>
// has: weight: f32
// has: var<workgroup> greatest: atomic<i32>
// has: atomicCompareExchangeWeak
void main() {
    int lane = int(gl_LocalInvocationIndex);
    if (lane == 0) {
        counter = Counter(100, 0);
        greatest = -9;
    }
    memoryBarrier();
    barrier();
    atomicAdd(counter.total, lane);
    atomicOr(pair.y, 16u << lane);
    atomicMax(greatest, -lane - 1);
    memoryBarrier();
    barrier();
    if (lane == 0) {
        Counter copy = counter;
        v[0] = copy.total + greatest;
        v[3] = atomicCompSwap(v[1], 5, 50) + atomicCompSwap(v[2], 5, 60) * 10;
    }
}
// gives: 106 0 2 243 105 50 6 65
