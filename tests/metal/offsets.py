"""Assertions, in C++, that each buffer of a shader's MSL is laid out as its SPIR-V says.

Nothing is taken from the writer but the order of the members: they are matched by offset.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

VECTOR, MATRIX, ARRAY, RUNTIME_ARRAY, STRUCT, POINTER, VARIABLE = 23, 24, 28, 29, 30, 32, 59
ROW_MAJOR, ARRAY_STRIDE, MATRIX_STRIDE, BINDING, SET, OFFSET = 4, 6, 7, 33, 34, 35
UNIFORM, PUSH_CONSTANT, STORAGE = 2, 9, 12

# `element<T>` is what subscripting a T gives, and `content<T>` the same without its padding.
TRAITS = """
template <class T> struct inside { typedef T content; };
template <class T, size_t N> struct inside<array<T, N>> { typedef T element; typedef array<T, N> content; };
template <class T, size_t N> struct inside<T[N]> { typedef T element; typedef T content[N]; };
template <class T, int C, int R> struct inside<matrix<T, C, R>> { typedef vec<T, R> element; typedef matrix<T, C, R> content; };
template <class T, size_t N> struct padded;
template <class T, size_t N> struct inside<padded<T, N>> { typedef T content; };
template <class T> using element_of = typename inside<T>::element;
template <class T> using content_of = typename inside<element_of<T>>::content;
"""
BUFFER = re.compile(
    r"(?:device|constant) (\w+)[&*] \w+ \[\[.* // (set \d+, binding \d+|push constants)"
)


class Comparison:
    def __init__(self, text: str, module: Any) -> None:
        self.module = module
        self.structs = {
            name: [
                m for m in re.findall(r"(?m)^ +(.*) (\w+)(?:\[\d+\])?;$", body) if not is_padding(m)
            ]
            for name, body in re.findall(r"(?ms)^struct (\w+) \{\n(.*?)^\};", text)
        }
        self.seen: set[tuple[str, int]] = set()

    def struct(self, name: str, spirv: int) -> Iterator[str]:
        if (name, spirv) in self.seen:
            return
        self.seen.add((name, spirv))
        types = self.module.get(spirv)[2:]
        marks = [self.module.marks[spirv, n] for n in range(len(types))]
        order = sorted(range(len(types)), key=lambda n: marks[n].get(OFFSET, 0))
        yield f"{len(self.structs[name])} == {len(types)}"
        for (declared, member), n in zip(self.structs[name], order, strict=False):
            yield f"__builtin_offsetof({name}, {member}) == {marks[n].get(OFFSET, 0)}"
            yield from self.part(f"decltype({name}::{member})", declared, types[n], marks[n])

    def part(self, cpp: str, declared: str, spirv: int, member: Mapping[int, int]) -> Iterator[str]:
        t = self.module.get(spirv)
        if t[0] in (ARRAY, RUNTIME_ARRAY):
            if stride := self.module.marks[spirv].get(ARRAY_STRIDE):
                yield f"sizeof(element_of<{cpp}>) == {stride}"
            yield from self.part(f"content_of<{cpp}>", declared, t[2], member)
        elif t[0] == MATRIX and MATRIX_STRIDE in member:
            lines = self.module.get(t[2])[3] if ROW_MAJOR in member else t[3]
            yield f"sizeof(element_of<{cpp}>) == {member[MATRIX_STRIDE]}"
            yield f"sizeof({cpp}) == {lines * member[MATRIX_STRIDE]}"
        elif t[0] == STRUCT:
            yield from self.struct(self.struct_in(declared), spirv)
        elif t[0] == POINTER and self.module.get(t[3])[0] == STRUCT:
            yield from self.struct(self.struct_in(declared), t[3])

    def struct_in(self, declared: str) -> str:
        return next(
            word
            for word in re.findall(r"\w+", declared)
            if word in self.structs and word != "padded"
        )


def is_padding(member: tuple[str, str]) -> bool:
    return member[0] == "char" and member[1].startswith("padding")


def blocks(module: Any) -> dict[str, set[int]]:
    """The struct types at each binding."""
    found: dict[str, set[int]] = {}
    for name, i in module.globals.items():
        if i[0] == VARIABLE and i[3] in (UNIFORM, PUSH_CONSTANT, STORAGE):
            block, marks = module.pointee(name), module.marks[name]
            while module.get(block)[0] in (ARRAY, RUNTIME_ARRAY):
                block = module.get(block)[2]
            place = f"set {marks.get(SET, 0)}, binding {marks.get(BINDING)}"
            found.setdefault("push constants" if i[3] == PUSH_CONSTANT else place, set()).add(block)
    return found


def assertions(text: str, module: Any) -> str:
    """A binding that holds several types is left out, as it is not known which one was declared."""
    comparison, at = Comparison(text, module), blocks(module)
    facts = [
        fact
        for name, place in BUFFER.findall(text)
        if len(at.get(place, ())) == 1
        for fact in comparison.struct(name, min(at[place]))
    ]
    return TRAITS + "".join(f'static_assert({fact}, "");\n' for fact in facts)
