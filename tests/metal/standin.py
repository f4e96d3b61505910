"""Compile MSL with clang and the stand-in library in include/. This is not Apple's compiler.

clang checks types, overloads and address spaces. What it cannot see is checked here on the text:
the attributes, the slots, and what each version of the language has.
"""

from __future__ import annotations

import functools
import hashlib
import os
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
CACHE = Path(tempfile.gettempdir()) / "refract-metal"
FLAGS = [
    "-x", "clcpp", "-cl-std=clc++2021", "-cl-no-stdinc", "-cl-single-precision-constant",
    "-Xclang", "-cl-ext=-cl_khr_fp64,-__opencl_c_fp64", "-fdeclspec", "-O0", "-fPIC",
    "-ftrivial-auto-var-init=pattern", "-ffp-contract=off", "-mf16c",
    "-fno-threadsafe-statics", f"-I{HERE / 'include'}", "-Wno-everything", "-Werror=return-type",
    "-Werror=c++11-narrowing", "-Werror=incompatible-pointer-types", "-Werror=unsequenced",
]  # fmt: skip

# For each version on macOS, the attributes that it added.
ATTRIBUTES = {
    20: """attribute base_instance base_vertex buffer center_no_perspective center_perspective
        centroid_no_perspective centroid_perspective clip_distance color depth early_fragment_tests
        flat front_facing function_constant grid_origin grid_size id index instance_id patch patch_id
        point_coord point_size position position_in_patch raster_order_group
        render_target_array_index sample_id sample_mask sample_no_perspective sample_perspective
        sampler simdgroup_index_in_threadgroup simdgroups_per_threadgroup stage_in texture
        thread_execution_width thread_index_in_simdgroup thread_index_in_threadgroup
        thread_position_in_grid thread_position_in_threadgroup threadgroup
        threadgroup_position_in_grid threadgroups_per_grid threads_per_grid threads_per_simdgroup
        threads_per_threadgroup user vertex_id viewport_array_index clang::fallthrough
        maybe_unused clang::optnone""",
    21: """invariant max_total_threads_per_threadgroup stencil thread_index_in_quadgroup
        quadgroup_index_in_threadgroup quadgroups_per_threadgroup""",
    22: "amplification_count amplification_id barycentric_coord primitive_id",
    23: "post_depth_coverage",
    30: "max_total_threadgroups_per_mesh_grid mesh object payload primitive_culled",
}
# The same for the library.
FEATURES = {
    21: r"\btexture_buffer<|\bdepth2d_ms_array<|\b(min|max|median)3\("
    r"|\bsimd_(sum|product|min|max|and|or|xor|all|any|ballot|is_first|prefix_\w+)\(",
    22: r"\bmin_lod_clamp\(|\.calculate_\w+_lod\(|\bu?long[234]?\b",
    23: r"\.sparse_|\binterpolant<|\bsimd_is_helper_thread\(",
    24: r"\braytracing::",
    30: r"\batomic_float\b|\bobject_data\b",
    31: r"\.atomic_\w+\(",
    32: r"\batomic_thread_fence\(",
}
SLOTS = {"buffer": 31, "texture": 128, "sampler": 16, "attribute": 31, "color": 8}
SPACES = r"\b(device|constant|thread|threadgroup|object_data)\b"


def attribute_faults(text: str, version: int) -> Iterator[str]:
    known = {
        name for since, names in ATTRIBUTES.items() if since <= version for name in names.split()
    }
    for attributes in re.findall(r"\[\[(.*?)\]\]", text):
        for name in re.sub(r"\(.*?\)|,", " ", attributes).split():
            if name not in known:
                yield f"MSL {version / 10} has no attribute {name}"
    for scope in re.split(r"(?m)^}", text):  # A struct, or the parameters of an entry point.
        places = re.findall(
            r"\b(\w+)\((\w+)\)(, index\(1\))?", " ".join(re.findall(r"\[\[.*?\]\]", scope))
        )
        for (name, slot, _), count in Counter(places).items():
            if count > 1 and name in (*SLOTS, "user", "id"):
                yield f"{name}({slot}) is used twice"
            if name in SLOTS and int(slot) >= SLOTS[name]:
                yield f"there is no {name}({slot})"


def text_faults(text: str, version: int) -> Iterator[str]:
    text = re.sub(r"//.*|(?m:^#.*)", "", text)
    yield from attribute_faults(text, version)
    for since, pattern in FEATURES.items():
        if since > version and (found := re.search(pattern, text)):
            yield f"MSL {version / 10} has no {found[0]}"
    for pointer in re.findall(r"[\w: ]*(?:<[^;()\n]*>)?[*&] \w+(?=[,;)]| =| \[\[)", text):
        if re.match(r".*[\w>][*&] \w+$", pointer) and not re.search(SPACES, pointer):
            yield f"no address space in `{pointer.strip()}`"
    if found := re.search(r"\b(double|goto|new|delete)\b|\bmain\s*\(", text):
        yield f"MSL does not allow {found[0]}"


def with_copied_arms(line: str) -> str:
    """`c ? a : b` becomes `c ? value_of(a) : value_of(b)`.

    Vectors are classes here, and OpenCL cannot choose between objects in two address spaces.
    """
    open_arms = [0]  # For each level of brackets.
    parts = []
    for token in re.split(r"( \? | : |[][(){},;])", line):
        if token == " ? ":
            open_arms[-1] += 1
            token = " ? value_of("
        elif token == " : ":
            token = ") : value_of("
        elif token in tuple("([{"):
            open_arms.append(0)
        elif token in tuple(")]},;") and open_arms:
            closed = open_arms.pop()
            open_arms += [0] * (token in ",;")
            token = ")" * closed + token
        parts.append(token)
    return "".join(parts)


def as_opencl(text: str) -> str:
    """Respell, line for line, the few things that clang lacks a place for."""
    text = re.sub(r"(?m)^.* \? .* : .*", lambda line: with_copied_arms(line[0]), text)
    text = re.sub(r"(?m)^(\[\[[^\n]*\b(mesh|object)\b[^\n]*?\]\])\s", "kernel ", text)
    text = re.sub(r"(?m)^(constant .*) \[\[function_constant\(\d+\)\]\]", r"\1 = {}", text)
    return re.sub(r"\[\[(?!clang::fallthrough).*?\]\]", "", text)


def clang(*words: str | Path, text: str = "") -> str:
    """The first error, or "" if there is none."""
    result = subprocess.run(
        ["clang", *words], input=text, capture_output=True, text=True, check=False
    )
    errors = [line for line in result.stderr.splitlines() if "error" in line or "undefined" in line]
    return (errors[0] if errors else f"status {result.returncode}") if result.returncode else ""


def built(name: str, *words: str | Path) -> Path:
    """Compile a part of the stand-in, once for each state of its sources."""
    sources = sorted([*(HERE / "include").glob("metal_*"), HERE / "run.c"])
    state = repr([words, *((path, path.stat().st_mtime_ns) for path in sources)])
    path = CACHE / f"{hashlib.sha256(state.encode()).hexdigest()[:12]}-{name}"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            if error := clang(*words, "-o", Path(folder, name)):
                raise SystemExit(f"the stand-in does not build: {error}")
            os.replace(Path(folder, name), path)
    return path


@functools.cache
def library() -> list[str | Path]:
    """The flags that compile a shader."""
    precompile = ("-Xclang", "-emit-pch", "-fpch-instantiate-templates", "-c")
    return [
        *FLAGS,
        "-include-pch",
        built("metal.pch", *FLAGS, *precompile, HERE / "include/metal_stdlib"),
    ]


def check(text: str, version: int = 32, assertions: str = "") -> str:
    """Why a shader is not MSL of that version, or "" if it is."""
    fault = next(text_faults(text, version), "")
    return fault or clang(*library(), "-fsyntax-only", "-", text=as_opencl(text) + assertions)
