// Control flow, scopes, and the order of evaluation.
var<private> clock: u32;
const größe = LATER * 2;
const LATER = 3;

fn tick() -> u32 {
    clock++;
    return clock;
}

fn search(limit: u32) -> u32 {
    for (var a = 1u; a < 9; a++) {
        var b = 0u;
        while b < a {
            b++;
            if a * b > limit { return a * 16 + b; }
        }
    }
    return 0;
}

fn continuing_sees_the_body() {
    var n = 0u;
    var table = array(0u, 0, 0, 0);
    loop {
        let before = n;
        var step = 1u;
        var list = array(n, 10 * n);
        let entry = &table[n];
        let own = &list[u(1)];
        if n == 1 { step = 2; continue; }
        *own += 1;
        continuing {
            *entry = *own + list[0];
            n += step;
            break if before >= u(3);
        }
    }
    check(n == 4 && table[0] == 1 && table[1] == 11 && table[2] == 0 && table[3] == 34);
}

@compute @workgroup_size(1)
fn main() {
    check(größe == 6 && search(u(10)) == 0x43);
    check(tick() * 10 + clock + tick() * 100 == 211);
    check(!(u(0) == 1 && tick() > 0) && (u(0) == 0 || tick() > 0) && clock == 2);
    check(!((u(0) == 1) & (tick() > 0)) && clock == 3);
    var table: array<u32, 8>;
    table[tick()] += tick();
    check(table[4] == 5);
    continuing_sees_the_body();

    var trace = 0u;
    for (var k = u(0); k < 5; k++) {
        switch k {
            case 0, 3: { continue; }
            case 1, default: { if k > 2 { break; } trace = trace * 10 + 1; }
            case 2: { trace = trace * 10 + 2; }
        }
        trace = trace * 10 + 9;
    }
    check(trace == 19299);

    var halves = 0;
    for (var n = u(64); n > 0; n >>= 1) { halves++; }
    var wanders = u(27);
    while wanders != 1 { wanders = select(wanders / 2, 3 * wanders + 1, wanders % 2 == 1); halves++; }
    check(halves == 118);
    {
        let halves = halves--1;
        let i32 = halves < 2 || halves > 1;
        check(halves == 119 && i32);
    }
}
