"""Run an MSL kernel or vertex function on the CPU, with the stand-in library and run.c.

A parameter finds its resource by the comment after it, such as `// set 0, binding 1`, or
else by its name.
"""

from __future__ import annotations

import math
import re
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import standin

LANES, LOCATIONS, OUT_OF_BOUNDS = 4, 32, 3
VERTEX_BYTES = 16 * LOCATIONS  # Of attributes, and of outputs. The position is the last output.
BUILT_INS = {
    "thread_position_in_grid": "group * size + local",
    "thread_position_in_threadgroup": "local",
    "thread_index_in_threadgroup": "thread_index",
    "threadgroup_position_in_grid": "group",
    "threadgroups_per_grid": "groups",
    "threads_per_threadgroup": "size",
    "threads_per_simdgroup": f"{LANES}",
    "thread_execution_width": f"{LANES}",
    "thread_index_in_simdgroup": f"thread_index % {LANES}",
    "simdgroup_index_in_threadgroup": f"thread_index / {LANES}",
    "simdgroups_per_threadgroup": f"(size.x * size.y * size.z + {LANES - 1}) / {LANES}",
    "vertex_id": "group.x",
    "instance_id": "group.y",
    "patch_id": "group.x",
    "position_in_patch": "0.25, 0.5, 0.25",
    "base_vertex": "0",
    "base_instance": "0",
}
CALLER = """
extern "C" ulong metal_buffer(uint), metal_texture(uint);
template <class T> size_t bytes_of(T) {{ return sizeof(T); }}
template <class T> size_t bytes_of(vec<T, 3>) {{ return 3 * sizeof(T); }}
static uint3 unravel(uint i, uint3 n) {{ return uint3(i % n.x, i / n.x % n.y, i / n.x / n.y); }}
extern "C" void metal_invoke(uint group_index, uint thread_index) {{
    const uint3 groups{groups}, size{size};
    const uint3 group = unravel(group_index, groups), local = unravel(thread_index, size);
    {body}
}}
"""
PARAMETER = re.compile(r"(?m)^\s*(.+?) (\w+) \[\[(\w+).*?\]\][,)]*(?: *// (.*))?$")


ARGUMENT = re.compile(r"    (.+) (\w+) \[\[id.*?\]\](?: \[(\d+)\])?; // (.*)")


class CannotRunError(Exception):
    """The shader uses something that the stand-in declares, but cannot carry out."""


@dataclass(frozen=True)
class Resource:
    name: str  # As in "set 0 binding 1 [2]", "push constants", "attributes" or "outputs".
    size: int
    shape: tuple[int, ...] = (1, 1, 1, 1, 1)  # Width, height, depth, layers, levels.
    letter: str = "B"
    texel_size: int = 0
    sampling: int = 0

    def description(self) -> bytes:
        channels = self.texel_size // struct.calcsize(
            {"u": "B", "w": "H"}.get(self.letter, self.letter)
        )
        return struct.pack(
            "<9I", *self.shape, ord(self.letter), channels, self.texel_size, self.size
        )


def parameters(text: str) -> list[tuple[str, str, str, str]]:
    """The type, name, attribute and comment of each parameter of the entry point."""
    found = re.search(
        r"(?ms)^(?:kernel|vertex|fragment|\[\[[^\n]*\]\]) [\w ]+\((.*?)(?:^|\) )\{", text
    )
    return PARAMETER.findall(found[1]) if found else []


def members(text: str, name: str) -> list[tuple[str, str]]:
    """The name and attribute of each member of a struct of inputs or outputs."""
    found = re.search(rf"(?ms)^struct {name}\s*\{{(.*?)^\}}", text)
    return re.findall(r"(\w+) \[\[(.*?)\]\]", found[1]) if found else []


class Caller:
    """Writes the function that calls the entry point for one thread."""

    def __init__(self, text: str, resources: Sequence[Resource]) -> None:
        self.text, self.resources = text, resources
        self.index = {resource.name: n for n, resource in enumerate(resources)}
        self.lines: list[str] = []

    def place(self, comment: str) -> str:
        name = comment.replace(",", "")
        return re.sub(r" \[0\]$", "", name)

    def resource(self, type_: str, attribute: str, name: str) -> str:
        if found := re.fullmatch(r"(?:const )?array<(.*), (\d+)>", type_):
            names = [self.place(f"{name} [{n}]") for n in range(int(found[2]))]
            return f"{type_}{{{', '.join(self.resource(found[1], attribute, n) for n in names)}}}"
        index = self.index.get(name, 0)  # What is declared but not used may have no resource.
        if attribute == "sampler":
            return f"sampler{{{self.resources[index].sampling}}}"
        if attribute == "texture":
            return f"{type_.removeprefix('const ')}{{metal_texture({index})}}"
        return f"{'*' * type_.endswith('&')}({type_[:-1]}*)metal_buffer({index})"

    def buffer_sizes(self) -> str:
        sizes = [0] * 31
        for slot, comment in re.findall(r"\[\[buffer\((\d+)\)\]\][,)]* *// (.*)", self.text):
            sizes[int(slot)] = self.resources[self.index.get(self.place(comment), 0)].size
        for type_, _, count, comment in ARGUMENT.findall(self.text):
            names = [self.place(f"{comment} [{n}]") for n in range(int(count or 1))]
            sizes += [
                self.resources[self.index.get(n, 0)].size for n in names if type_.endswith("*")
            ]
        self.lines.append(f"static constant uint sizes[] = {{{str(sizes)[1:-1]}}};")
        return "sizes"

    def attributes(self, type_: str) -> str:
        self.lines.append(f"{type_} in;")
        vertex = f"metal_buffer({self.index['attributes']}) + group.x * {VERTEX_BYTES}"
        for name, attribute in members(self.text, type_):
            offset = 16 * int(re.sub(r"\D", "", attribute))
            self.lines.append(f"in.{name} = *(decltype({type_}::{name})*)({vertex} + {offset});")
        return "in"

    def argument_buffer(self, name: str) -> str:
        self.lines.append(f"static __global {name} a_{name};")
        body = re.search(rf"(?ms)^struct {name} \{{(.*?)^\}}", self.text)
        for type_, member, count, comment in ARGUMENT.findall(body[1] if body else ""):
            table = (
                "buffer" if type_.endswith("*") else "sampler" if "sampler" in type_ else "texture"
            )
            for index in [f"[{n}]" for n in range(int(count))] if count else [""]:
                value = self.resource(type_, table, self.place(f"{comment} {index}".strip()))
                self.lines.append(f"a_{name}.{member}{index} = {value};")
        return f"a_{name}"

    def argument(self, type_: str, attribute: str, comment: str) -> str:
        if attribute in BUILT_INS:
            value = BUILT_INS[attribute]
            return f"({value}).x" if (type_, value) == ("uint", "group") else f"{type_}({value})"
        if attribute == "stage_in":
            return self.attributes(type_)
        if comment == "buffer sizes":
            return self.buffer_sizes()
        if comment.startswith("argument buffer"):
            return self.argument_buffer(type_[len("constant ") : -1])
        if attribute not in ("buffer", "texture", "sampler") or "descriptor<" in type_:
            raise CannotRunError(f"nothing to pass for {attribute} {comment}")
        return self.resource(type_, attribute, self.place(comment))

    def outputs(self, type_: str) -> None:
        vertex = f"metal_buffer({self.index['outputs']}) + group_index * {VERTEX_BYTES}"
        for name, attribute in members(self.text, type_):
            place = re.match(r"user\(locn(\d+)_?(\d?)\)|position", attribute)
            if place:
                offset = 16 * int(place[1] or LOCATIONS - 1) + 4 * int(place[2] or 0)
                self.lines.append(
                    f"__builtin_memcpy((char*)({vertex} + {offset}), &out.{name}, bytes_of(out.{name}));"
                )

    def body(self) -> str:
        found = re.search(r"(?m)^(?:\[\[patch.*\]\] )?(?:kernel|vertex) (\w+) (\w+)\(", self.text)
        if not found:
            raise CannotRunError("neither a kernel nor a vertex function")
        arguments = [
            self.argument(t, attribute, note or name)
            for t, name, attribute, note in parameters(self.text)
        ]
        returns = found[1] != "void"
        self.lines.append(f"{'auto out = ' * returns}{found[2]}({', '.join(arguments)});")
        if returns:
            self.outputs(found[1])
        return "\n    ".join(self.lines)


def link(source: str, folder: str) -> Path:
    runner = standin.built("run.o", "-O2", "-c", standin.HERE / "run.c")
    shader, program = Path(folder, "shader.o"), Path(folder, "shader")
    flags = ("-c",)
    if error := standin.clang(*standin.library(), *flags, "-", "-o", shader, text=source):
        raise RuntimeError(error)
    if error := standin.clang(shader, runner, "-lm", "-o", program):
        raise CannotRunError(error)
    return program


def run(
    text: str, groups: Sequence[int], size: Sequence[int], resources: Sequence[Resource],
    rounds: Sequence[Sequence[bytes]], backward: bool = False,
) -> list[dict[str, bytes]]:  # fmt: skip
    """For each round's contents, those afterwards. A vertex function has a group for each vertex.

    `backward` reverses the order of the lanes, which changes the result of a race.
    """
    caller = CALLER.format(
        groups=tuple(groups), size=tuple(size), body=Caller(text, resources).body()
    )
    job = [
        struct.pack(
            "<5I", math.prod(groups), math.prod(size), len(resources), len(rounds), backward
        )
    ]
    job += [resource.description() for resource in resources]
    job += [data for contents in rounds for data in contents]
    robust = re.sub(
        r"(?m)^    (?!char )([^=(\n]*) (\w+)\[1\];$(?=\n(?:    char padding.*\n)?};)",
        r"    unsized_array<\1> \2;",
        text,
    )
    with tempfile.TemporaryDirectory() as folder:
        program = link(standin.as_opencl(robust) + caller, folder)
        done = subprocess.run([program], input=b"".join(job), capture_output=True, check=False)
    if done.returncode == OUT_OF_BOUNDS:
        raise CannotRunError("an index is out of bounds")
    if done.returncode:
        raise RuntimeError(f"the shader ends with status {done.returncode}")
    results: list[dict[str, bytes]] = [{} for _ in rounds]
    at = 0
    for result in results:
        for resource in resources:
            result[resource.name], at = done.stdout[at : at + resource.size], at + resource.size
    return results
