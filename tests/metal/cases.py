#!/usr/bin/env python3
"""Tests of the stand-in library and of MSL output that need only glslang and clang."""

import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

import running
import standin
from running import Resource

REFRACT = standin.HERE.parents[1] / "build/refract"
START = "#include <metal_stdlib>\nusing namespace metal;\n"

# Each pair is right, and then wrong.
STRICTNESS = [
    ("float4 f(int4 a) { return float4(a); }", "float4 f(int4 a) { return a; }"),
    ("float3 f(float4 a) { return a.xyz; }", "float3 f(float4 a) { return a; }"),
    ("float4 f(float2 a) { return float4(a, a); }", "float4 f(float2 a) { return float4(a, 1); }"),
    ("float f(float2 a) { return a.y; }", "float f(float2 a) { return a.z; }"),
    ("bool2 f(int2 a) { return a < a; }", "int2 f(int2 a) { return a < a; }"),
    ("uint f(uint a) { return max(a, 1u); }", "uint f(uint a) { return max(a, 1); }"),
    ("half f(short a) { return as_type<half>(a); }", "half f(short a) { return as_type<half>(a + a); }"),
    ("float f(float2 a) { return length(a); }", "float f(float a) { return length(a); }"),
    ("void f(thread int& a) {}", "void f(int& a) {}"),
    ("void f(device int& a) { device int& b = a; }", "void f(device int& a) { thread int& b = a; }"),
    ("void f(device int& a) { a = 1; }", "void f(constant int& a) { a = 1; }"),
    ("void f(float2 a) { thread float2& b = a; }", "void f(float2 a) { thread float& b = a.x; }"),
    ("kernel void f() { threadgroup int a; }", "void f() { threadgroup int a; }"),
    ("float4 f(texture2d<float> t) { return t.read(uint2(0)); }",
     "float4 f(texture2d<float, access::write> t) { return t.read(uint2(0)); }"),
    ("int f(int a) { return simd_shuffle(a, 1); }", "bool f(bool a) { return simd_shuffle(a, 1); }"),
    ("kernel void f(sampler s [[sampler(15)]]) {}", "kernel void f(sampler s [[sampler(16)]]) {}"),
    ("kernel void f(uint i [[vertex_id]]) {}", "kernel void f(uint i [[vertex_index]]) {}"),
]  # fmt: skip


def translate(source, *flags):
    with tempfile.TemporaryDirectory() as folder:
        if source.suffix != ".wgsl":
            binary = Path(folder, "in.spv")
            subprocess.run(
                ["glslang", "-V", "--quiet", "--target-env", "vulkan1.2", source, "-o", binary],
                check=True,
            )
            source = binary
        return subprocess.check_output([REFRACT, source, "--to", "metal", *flags], text=True)


def floats(data, first, count):
    return list(struct.unpack_from(f"<{count}f", data, 4 * first))


def run(text, groups, size, contents):
    resources = [Resource(name, len(data)) for name, data in contents.items()]
    return running.run(text, groups, size, resources, [list(contents.values())])[0]


class StandIn(unittest.TestCase):
    def test_refuses_what_metal_refuses(self):
        for right, wrong in STRICTNESS:
            with self.subTest(wrong):
                self.assertEqual(standin.check(START + right), "")
                self.assertNotEqual(standin.check(START + wrong), "")

    def test_knows_versions(self):
        text = START + "void f(texture_buffer<float> t) {}"
        self.assertEqual(standin.check(text, 21), "")
        self.assertNotEqual(standin.check(text, 20), "")


class Output(unittest.TestCase):
    def test_every_stage_compiles(self):
        for source in sorted((standin.HERE / "stages").iterdir()):
            for flags in (["-O0"], ["-O", "--msl-argument-buffers", "--msl-framebuffer-fetch"]):
                with self.subTest(source.name, flags=flags):
                    text = translate(source, *flags)
                    version = int("".join(re.search(r"(\d)\.(\d)", text).groups()))
                    self.assertEqual(standin.check(text, version), "")

    def test_stores_leave_padding_alone(self):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "padding.wgsl")
            source.write_text("""
                struct S { a: f32, b: vec3f, c: array<mat2x3f, 5> }
                @group(0) @binding(0) var<storage, read_write> s: S;
                @compute @workgroup_size(1) fn main() { s = S(); }""")
            text = translate(source)
        after = run(text, (1, 1, 1), (1, 1, 1), {"set 0 binding 0": struct.pack("<48f", *[9] * 48)})
        self.assertEqual(floats(after["set 0 binding 0"], 0, 48), [0, 9, 9, 9] + [0, 0, 0, 9] * 11)

    def test_tessellation_stages_meet_in_their_buffers(self):
        """Two instances of two patches, each of three vertices."""
        stages = standin.HERE / "stages"
        points = (
            struct.pack("<4f", v, v + 10, v + 20, v + 30).ljust(running.VERTEX_BYTES, b"\0")
            for v in range(6)
        )
        buffers = {
            "tessellation": struct.pack("<7I", 6, 10, 3, 2, 7, 10, 1),
            "attributes": b"".join(points),
            "vertices": bytes(12 * 10 * 16),
            "control_points": bytes(8 * 7 * 16),
            "patches": bytes(4 * 10 * 16),
            "factors": bytes(4 * 8),
            "outputs": bytes(4 * running.VERTEX_BYTES),
        }
        buffers = run(
            translate(stages / "feed.vert", "--msl-vertex-to-buffer"), (6, 2, 1), (1, 1, 1), buffers
        )
        buffers = run(translate(stages / "control.tesc"), (4, 1, 1), (2, 1, 1), buffers)
        buffers = run(translate(stages / "evaluate.tese"), (4, 1, 1), (1, 1, 1), buffers)
        self.assertEqual(struct.unpack("<16e", buffers["factors"]), (1, 2, 32, 5, 1, 2, 35, 5) * 2)
        last = 3 * running.VERTEX_BYTES // 4
        self.assertEqual(floats(buffers["outputs"], last, 4), [105, 1, 15, 35])
        self.assertEqual(floats(buffers["outputs"], last + 124, 4), [3.5, 11, 18.5, 26])


if __name__ == "__main__":
    unittest.main()
