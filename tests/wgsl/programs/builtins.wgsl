// Operators and built-in functions. Each check must hold both folded and at run time.
fn floats() {
    check(near(acos(f(0.5)), 1.04720) && near(asin(f(0.5)), 0.52360) && near(atan(f(2)), 1.10715));
    check(near(acosh(f(2)), 1.31696) && near(asinh(f(2)), 1.44364) && near(atanh(f(0.5)), 0.54931));
    check(near(cos(f(1)), 0.54030) && near(sin(f(1)), 0.84147) && near(tan(f(1)), 1.55741));
    check(near(cosh(f(1)), 1.54308) && near(sinh(f(1)), 1.17520) && near(tanh(f(1)), 0.76159));
    check(near(atan2(f(1), f(-2)), 2.67795));
    check(near(degrees(f(1)), 57.2958) && near(radians(f(90)), 1.57080));
    check(near(exp(f(2)), 7.38906) && near(exp2(f(3)), 8) && near(pow(f(2), f(5)), 32));
    check(near(log(f(10)), 2.30259) && near(log2(f(32)), 5));
    check(near(sqrt(f(9)), 3) && near(inverseSqrt(f(4)), 0.5));
    check(ceil(f(-1.5)) == -1 && floor(f(-1.5)) == -2 && trunc(f(-1.5)) == -1 && fract(f(-1.25)) == 0.75);
    check(round(f(2.5)) == 2 && round(f(3.5)) == 4 && round(f(-2.5)) == -2 && round(f(2.6)) == 3);
    check(abs(f(-2)) == 2 && sign(f(-2)) == -1 && sign(f(0)) == 0 && saturate(f(2)) == 1);
    check(min(f(1), f(2)) == 1 && max(f(1), f(2)) == 2 && clamp(f(5), f(1), f(2)) == 2);
    check(step(f(1), f(1)) == 1 && step(f(1), f(0.5)) == 0 && fma(f(2), f(3), f(4)) == 10);
    check(near(smoothstep(f(1), f(5), f(2)), 0.15625) && near(smoothstep(f(5), f(1), f(2)), 0.84375));
    check(near(smoothstep(1, 5, f(2)), 0.15625) && near(smoothstep(5, 1, f(2)), 0.84375));
    check(near(mix(f(2), f(6), f(0.25)), 3) && near2(mix(vec2(f(0), 2), vec2(4, 4), f(0.5)), vec2(2, 3)));
    check(ldexp(f(3), i(4)) == 48 && frexp(f(48)).fract == 0.75 && frexp(vec2(f(48), 1)).exp.x == 6);
    check(modf(f(-2.75)).fract == -0.75 && modf(vec2(1, f(-2.75))).whole.y == -2);
    check(quantizeToF16(f(1.0001)) == 1 && f(-7.5) % f(2) == -1.5 && -f(3) / 2 == -1.5);
}

fn geometry() {
    check(all(cross(vec3(f(1), 2, 3), vec3(4, 5, 6)) == vec3(-3, 6, -3)));
    check(dot(vec3(f(1), 2, 3), vec3(4, 5, 6)) == 32 && dot(vec2(i(-1), 2), vec2(4, 5)) == 6);
    check(near(length(vec2(f(3), 4)), 5) && near(length(f(-3)), 3) && near(distance(vec2(f(4), 5), vec2(1)), 5));
    check(near2(normalize(vec2(f(3), 4)), vec2(0.6, 0.8)));
    check(near2(reflect(vec2(f(1), -1), vec2(0, 1)), vec2(1, 1)));
    check(near2(refract(vec2(f(0.6), -0.8), vec2(0, 1), 0.5), vec2(0.3, -0.95394)));
    check(near2(refract(vec2(f(0.8), -0.6), vec2(0, 1), 2), vec2(0)));
    check(all(faceForward(vec2(f(1), 2), vec2(1, 0), vec2(1, 0)) == vec2(-1, -2)));
    check(near(determinant(mat3x3(f(2), 0, 1, 1, 3, 2, 1, 1, 4)), 18));
    check(near(determinant(mat4x4(f(1), 2, 0, 0, 3, 4, 0, 0, 0, 0, 2, 1, 0, 0, 1, 3)), -10));
    check(all(transpose(mat2x3(f(1), 2, 3, 4, 5, 6))[1] == vec2(2, 5)));
    check(all(mat2x3(f(1), 2, 3, 4, 5, 6) * vec2(1, 10) == vec3(41, 52, 63)));
    check(all(vec3(1, 10, 100) * mat2x3(f(1), 2, 3, 4, 5, 6) == vec2(321, 654)));
    check(all((mat2x3(f(1), 2, 3, 4, 5, 6) * mat3x2(1, 0, 0, 1, 1, 1))[2] == vec3(5, 7, 9)));
    check((2 * mat2x2(f(1), 2, 3, 4) - mat2x2(1, 1, 1, 1))[1][0] == 5);
    check(all(10 - vec2(f(1), 2) == vec2(9, 8)) && all(vec4(vec2(i(1), 2).yx, 3, 4).wzx == vec3(4, 3, 2)));
}

fn integers() {
    check(i(-7) / i(2) == -3 && i(-7) % i(2) == -1 && i(7) % i(-2) == 1 && u(7) % u(4) == 3);
    check(i(2147483647) + 1 == -2147483648 && u(0) - 1 == 4294967295 && -i(-2147483648) == -2147483648);
    check(i(-8) >> u(1) == -4 && u(0x80000000) >> 31 == 1 && i(-1) << u(4) == -16 && ~u(1) == 0xfffffffe);
    check((i(12) & 10) == 8 && (i(12) | 10) == 14 && (i(12) ^ 10) == 6 && i(-1) < 0 && u(0xffffffff) > 0);
    check(abs(i(-2147483648)) == -2147483648 && abs(u(5)) == 5 && sign(i(-9)) * i(5) == -5);
    check(min(i(-1), 1) == -1 && min(u(0xffffffff), 1) == 1 && clamp(i(-9), -2, 2) == -2);
    check(countLeadingZeros(u(1)) == 31 && countLeadingZeros(u(0)) == 32 && countLeadingZeros(i(-1)) == 0);
    check(countTrailingZeros(u(8)) == 3 && countTrailingZeros(i(0)) == 32 && countOneBits(i(-1)) == 32);
    check(firstLeadingBit(u(9)) == 3 && firstLeadingBit(i(-9)) == 3 && firstLeadingBit(i(-1)) == -1);
    check(firstTrailingBit(u(12)) == 2 && firstTrailingBit(u(0)) == 0xffffffff && reverseBits(u(6)) == 0x60000000);
    check(extractBits(u(0xabcd), 4, u(8)) == 0xbc && extractBits(i(0xf0), u(4), 4) == -1 && extractBits(i(5), 0, u(0)) == 0);
    check(insertBits(u(0xffff), 0x12, u(4), 8) == 0xf12f);
    check(all(select(vec2(i(1), 2), vec2(3, 4), vec2(true, false)) == vec2(3, 2)) && select(1, 2, i(0) == 0) == 2);
    check(any(vec2(i(0), 1) == vec2(1)) && !all(vec2(i(0), 1) == vec2(1)) && all(i(1) == 1));
}

fn conversions() {
    check(i32(f(-2.9)) == -2 && u32(f(2.9)) == 2 && f32(i(-3)) == -3 && f32(u(0x80000000)) == 2147483648);
    check(u32(i(-1)) == 0xffffffff && bool(f(0.5)) && !bool(u(0)) && f32(i(1) == 1) == 1);
    check(i32(f(1e20)) == 2147483520 && u32(f(1e20)) == 4294967040 && u32(f(-1)) == 0 && i32(f(-1e20)) == -2147483648);
    check(bitcast<u32>(f(1)) == 0x3f800000 && bitcast<vec2f>(vec2(i(0x40000000), 0)).x == 2);
    check(pack4x8unorm(vec4(f(-1), 2, 0.2, 1)) == 0xff33ff00 && pack4x8snorm(vec4(f(-2), 1, 0, 0)) == 0x7f81);
    check(pack2x16unorm(vec2(f(1), 0)) == 0xffff && pack2x16snorm(vec2(f(0), -1)) == 0x80010000);
    check(pack2x16float(vec2(f(1.5), -2)) == 0xc0003e00 && all(unpack2x16float(u(0xc0003e00)) == vec2(1.5, -2)));
    check(near4(unpack4x8unorm(u(0xff33ff00)), vec4(0, 1, 0.2, 1)) && near4(unpack4x8snorm(u(0x7f80)), vec4(-1, 1, 0, 0)));
    check(near2(unpack2x16unorm(u(0xffff)), vec2(1, 0)) && near2(unpack2x16snorm(u(0x80000000)), vec2(0, -1)));
    check(pack4xI8(vec4(i(-1), 0x102, 3, 4)) == 0x040302ff && pack4xU8(vec4(u(0x1ff), 0, 0, 1)) == 0x010000ff);
    check(pack4xI8Clamp(vec4(i(-300), 300, -5, 0)) == 0xfb7f80 && pack4xU8Clamp(vec4(u(300), 2, 0, 0)) == 0x02ff);
    check(all(unpack4xI8(u(0x80ff017f)) == vec4(127, 1, -1, -128)) && unpack4xU8(u(0x80ff017f)).w == 128);
    check(dot4I8Packed(u(0x80ff0102), 0x01020304) == -119 && dot4U8Packed(u(0x80ff0102), 0x01020304) == 649);
}

@compute @workgroup_size(1)
fn main() {
    floats();
    geometry();
    integers();
    conversions();
    check((0x100000000 * 6) >> 31 == 12 && (16777217.0 - 16777216.0) * 8 == 8 && 0x1.8p-3f == 0.1875);
}
