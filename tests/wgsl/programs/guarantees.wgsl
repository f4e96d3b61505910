// Results that WGSL fixes and SPIR-V leaves open.
struct Guarded { before: u32, items: array<u32, 3>, after: u32 }
struct Shared { flag: bool, count: atomic<u32>, rows: array<array<vec3u, 5>, 3>, counts: array<atomic<i32>, 9> }
var<private> guarded: Guarded;
var<workgroup> shared_data: Shared;

@compute @workgroup_size(1)
fn main() {
    const least = -2147483648;
    check(u(5) / u(0) == 5 && u(5) % u(0) == 0 && i(-5) / i(0) == -5 && i(-5) % i(0) == 0);
    check(i(least) / i(-1) == least && i(least) % i(-1) == 0 && i(least) / -1 == least);
    check(all(vec2(i(least), 9) / vec2(i(-1), i(0)) == vec2(least, 9)));
    check(u(1) << u(33) == 2 && i(-8) >> u(65) == -4);
    var known = 35u;
    check(u(1) << known == 8 && 7u / (known - 35) == 7);
    check(extractBits(u(0xf0000000), u(28), u(9)) == 15 && extractBits(u(1), u(40), u(1)) == 0);
    check(insertBits(0u, 0xffu, u(28), u(8)) == 0xf0000000);
    check(clamp(i(0), i(9), i(-5)) == -5);

    guarded.items[u(3)] = 7;
    guarded.items[i(-1)] += 1;
    check(guarded.before == 0 && guarded.after == 0 && guarded.items[2] == 8);
    check(array(1, 2, 3)[u(9)] == 3 && vec2(f(1), 2)[i(-4)] == 2 && mat2x2(f(1), 2, 3, 4)[u(2)].x == 3);
    for (var n = i(-1); n < 2; n++) {
        check(guarded.items[n] == select(0u, 8u, n < 0));
    }

    check(!shared_data.flag && atomicLoad(&shared_data.count) == 0);
    check(shared_data.rows[2][u(4)].z == 0 && atomicAdd(&shared_data.counts[u(8)], 5) == 0);
    check(atomicMin(&shared_data.counts[8], -1) == 5 && atomicLoad(&shared_data.counts[8]) == -1);
    check(!atomicCompareExchangeWeak(&shared_data.counts[8], 3, 4).exchanged);
    shared_data.rows[2][4].z = 9;
    check(workgroupUniformLoad(&shared_data.rows[2])[4].z == 9);
}
