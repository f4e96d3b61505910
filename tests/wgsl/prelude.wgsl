// Follows each of programs/. There, `check(` becomes `check_line(LINE, `.
struct Report { zero: u32, checks: u32, failed_line: u32 }
@group(0) @binding(0) var<storage, read_write> report: Report;

fn check_line(line: u32, holds: bool) {
    report.checks++;
    if !holds && report.failed_line == 0 { report.failed_line = line; }
}

fn near(x: f32, y: f32) -> bool { return abs(x - y) <= 2e-3 * max(1, abs(y)); }
fn near2(x: vec2f, y: vec2f) -> bool { return near(x.x, y.x) && near(x.y, y.y); }
fn near3(x: vec3f, y: vec3f) -> bool { return near2(x.xy, y.xy) && near(x.z, y.z); }
fn near4(x: vec4f, y: vec4f) -> bool { return near2(x.xy, y.xy) && near2(x.zw, y.zw); }

// Values that no compiler knows. To test constant evaluation, aliases replace all from here on.
fn i(x: i32) -> i32 { return x + i32(report.zero); }
fn u(x: u32) -> u32 { return x + report.zero; }
fn f(x: f32) -> f32 { return x + f32(report.zero); }
