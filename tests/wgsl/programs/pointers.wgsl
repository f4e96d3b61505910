// Pointers, swizzles as targets, layout in buffers, and views of buffers.
struct Item { a: u32, b: vec3u, @size(24) c: vec2i, @align(32) d: mat3x3f, e: array<vec2f, 6> }
struct Items { count: u32, items: array<Item> }
struct View { head: vec2u, rest: array<f32> }
@group(0) @binding(1) var<storage, read_write> store: Items;
@group(0) @binding(2) var<storage, read_write> bytes: buffer;
var<private> grid: array<array<i32, 3>, 3>;

fn bump(p: ptr<function, i32>) -> i32 { *p += 10; return 1; }
fn bump_twice(pair: ptr<function, array<i32, 2>>) { _ = bump(&pair[0]) + bump(&(*pair)[u(1)]); }
fn set_cell(cell: ptr<private, i32>, value: i32) { *cell = value; }
fn set_row(row: ptr<private, array<i32, 3>>) { set_cell(&row[i(2)], 5); }
fn length_of(items: ptr<storage, array<Item>, read_write>) -> u32 { return arrayLength(items); }
fn last_float(view: ptr<storage, View, read_write>) -> f32 { return view.rest[arrayLength(&view.rest) - 1]; }

@compute @workgroup_size(1)
fn main() {
    var x = i(1);
    check(x + bump(&x) + 100 * x == 1102);
    x += bump(&x);
    check(x == 12);
    var pairs: array<array<i32, 2>, 2>;
    bump_twice(&pairs[u(1)]);
    check(pairs[0][0] == 0 && pairs[1][0] == 10 && pairs[1][1] == 10);

    var at = u(1);
    let row = &grid[at];
    at++;
    set_row(row);
    set_cell(&grid[at][0], 6);
    check(grid[1][2] == 5 && grid[2][0] == 6 && grid[2][2] == 0);

    var v = vec4(1, 2, 3, i(4));
    v.zx = v.xy;
    v.wzy.xz += vec2(10, 20);
    v.zy[u(0)] = 7;
    v[u(0)] *= 3;
    check(all(v == vec4(6, 22, 7, 14)));

    check(length_of(&store.items) == 6);
    var item = store.items[0];
    item.d[u(1)] = vec3(1, 2, 3);
    item.e[u(5)].y = 4;
    store.items[u(99)] = item;
    check(store.items[5].d[1].z == 3 && store.items[5].e[5].y == 4 && store.items[4].e[5].y == 0);

    check(bufferLength(&bytes) == 1024);
    *bufferView<vec4f>(&bytes, u(16)) = vec4(1, 2, 3, 4);
    check(*bufferView<u32>(&bytes, 16) == 0x3f800000 && bufferView<mat2x2f>(&bytes, 16)[1].x == 3);
    check(last_float(bufferArrayView<View>(&bytes, 8, 20)) == 3);
    check(arrayLength(bufferView<array<vec4u>>(&bytes, u(32))) == 62);
}
