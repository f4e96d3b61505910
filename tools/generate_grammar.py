#!/usr/bin/env python3
"""Writes src/grammar/generated from the JSON grammar of SPIRV-Headers.

Usage: tools/generate_grammar.py SPIRV-HEADERS/include/spirv/unified1
"""

import json
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

Json = dict[str, Any]

# The name in C, the grammar's file, and the imported name. A final dot allows any revision.
SETS = [
    ("Glsl", "glsl.std.450", "GLSL.std.450"),
    ("OpenCl", "opencl.std.100", "OpenCL.std"),
    ("Debug", "debuginfo", "DebugInfo"),
    ("ClDebug", "opencl.debuginfo.100", "OpenCL.DebugInfo.100"),
    ("ShaderDebug", "nonsemantic.shader.debuginfo", "NonSemantic.Shader.DebugInfo."),
    ("Printf", "nonsemantic.debugprintf", "NonSemantic.DebugPrintf"),
    ("DebugBreak", "nonsemantic.debugbreak", "NonSemantic.DebugBreak"),
    ("Clspv", "nonsemantic.clspvreflection", "NonSemantic.ClspvReflection."),
    ("Vksp", "nonsemantic.vkspreflection", "NonSemantic.VkspReflection."),
    ("AmdGcn", "spv-amd-gcn-shader", "SPV_AMD_gcn_shader"),
    ("AmdBallot", "spv-amd-shader-ballot", "SPV_AMD_shader_ballot"),
    (
        "AmdVertex",
        "spv-amd-shader-explicit-vertex-parameter",
        "SPV_AMD_shader_explicit_vertex_parameter",
    ),
    ("AmdMinMax", "spv-amd-shader-trinary-minmax", "SPV_AMD_shader_trinary_minmax"),
    ("Tosa", "tosa.001000.1", "TOSA.001000.1"),
    ("ArmMotion", "arm.motion-engine.100", "Arm.MotionEngine.100"),
]
NAMED_SETS = ["ClDebug", "ShaderDebug"]
GLSL_FIRST_OPCODE = 512
NAME_SLOT_BITS = 13
NAME_HEAD = 24
HASH_FACTORS = [0x9E3779B97F4A7C15 * factor for factor in (1, 0x27D4EB4F, 0x6659FD93)]
TEXT_PADDING = 32
LONGEST_FILLED_GAP = 4
CATEGORIES = ["Id", "Literal", "Composite", "ValueEnum", "BitEnum"]
QUANTIFIERS = ["", "?", "*"]
NOTICE = (
    "/* Written by tools/generate_grammar.py from the grammar of SPIRV-Headers,\n"
    " * which is copyright The Khronos Group Inc., under the MIT licence. Do not edit. */\n"
)


def number(value: int | str) -> int:
    return int(value, 0) if isinstance(value, str) else value


def value_of(entry: Json) -> int:
    return number(entry["opcode" if "opcode" in entry else "value"])


def version(text: str) -> int:
    return 0xFF if text == "None" else int(text.replace(".", ""), 16)


def identifier(text: str) -> str:
    return "".join(c for c in text.title() if c.isalnum())


def wrap(items: Iterable[object]) -> str:
    line = " ".join(f"{item},".replace(" ", "\0") for item in items)
    lines = textwrap.wrap(line, 96, break_on_hyphens=False)
    return "\n".join(f"    {line}" for line in lines).replace("\0", " ")


def enum(values: Iterable[tuple[str, int]]) -> str:
    return "enum {\n" + wrap(f"{name} = {value}" for name, value in values) + "\n};\n"


def array(declaration: str, rows: Iterable[Any]) -> str:
    cells = ("{" + ",".join(map(str, row)) + "}" if isinstance(row, tuple) else row for row in rows)
    return f"const {declaration} = {{\n{wrap(cells)}\n}};\n"


def share(pool: list[Any], run: list[Any]) -> int:
    """The position of the run in the pool, which gains it if need be."""
    for start in range(len(pool) - len(run) + 1):
        if pool[start : start + len(run)] == run:
            return start
    pool.extend(run)
    return len(pool) - len(run)


def name_slot(name: str, group: int) -> int:
    """Where the search for a name starts. It must agree with src/grammar/lookup.h."""
    value = 0
    for start in range(0, len(name), NAME_HEAD):
        head = name[start : start + NAME_HEAD].encode()
        parts = (int.from_bytes(head[i : i + 8], "little") for i in range(0, NAME_HEAD, 8))
        head_hash = sum(part * factor for part, factor in zip(parts, HASH_FACTORS, strict=True))
        value = ((value ^ value >> 32) * 31 + head_hash) % 2**64
    return ((value >> (64 - NAME_SLOT_BITS)) + group) % (1 << NAME_SLOT_BITS)


def generator_names(registry: Path) -> list[str]:
    """The tools that write SPIR-V, in the order of their registered numbers."""
    entries = ElementTree.parse(registry).findall("ids[@type='vendor']/id")
    names = {int(e.attrib["value"]): f"{e.get('vendor')} {e.get('tool', '')}" for e in entries}
    return [names[value].strip() for value in range(len(names))]


class Tables:
    """The grammar, flattened into the arrays that grammar.h declares."""

    def __init__(self, folder: Path) -> None:
        self.core: Json = json.loads((folder / "spirv.core.grammar.json").read_text())
        self.sets: dict[str, Json] = {
            name: json.loads((folder / f"extinst.{file}.grammar.json").read_text())
            for name, file, _ in SETS
        }
        self.kinds: dict[str, tuple[str, Json]] = {
            prefix + kind["kind"]: (prefix, kind)
            for prefix, grammar in [("", self.core), *self.sets.items()]
            for kind in grammar.get("operand_kinds", [])
        }
        self.classes = [c["tag"] for c in self.core["instruction_printing_class"]]
        self.capabilities = {
            name: entry["value"]
            for entry in self.kinds["Capability"][1]["enumerants"]
            for name in [entry["enumerant"], *entry.get("aliases", [])]
        }
        entries = [e for g in [self.core, *self.sets.values()] for e in g["instructions"]]
        entries += [e for _, kind in self.kinds.values() for e in kind.get("enumerants", [])]
        self.extensions = sorted({name for e in entries for name in e.get("extensions", [])})
        self.text: dict[str, int] = {}
        self.text_size = 0
        self.syntax: list[tuple[int, ...]] = [(0,)]
        self.operands: list[tuple[int, int]] = []
        self.requirements: list[tuple[int, ...]] = []
        self.lists: list[int] = []
        self.aliases: list[tuple[int, int]] = []
        self.names: list[tuple[str, int, int]] = []
        self.common: set[int] = set()
        self.generators = generator_names(folder.parent / "spir-v.xml")

    def string(self, text: str) -> int:
        if text not in self.text:
            self.text[text] = self.text_size
            self.text_size += len(text) + 1
        return self.text[text]

    def requirement(self, entry: Json) -> int:
        capabilities = [self.capabilities[name] for name in entry.get("capabilities", [])]
        extensions = [self.extensions.index(name) for name in entry.get("extensions", [])]
        lists = share(self.lists, capabilities), share(self.lists, extensions)
        versions = version(entry.get("version", "1.0")), version(entry.get("lastVersion", "None"))
        return share(self.requirements, [(*lists, len(capabilities), len(extensions), *versions)])

    def name_slots(self) -> list[str]:
        """The names that any shader may use get the first choice, the short ones before the long.

        A name whose first slot is taken waits until all others have had theirs.
        """
        slots: dict[int, int] = {}
        waiting: list[tuple[int, int]] = []
        for name, group, value in sorted(
            self.names, key=lambda row: (row[2] not in self.common, len(row[0]))
        ):
            slot = name_slot(name, group)
            if slots.setdefault(slot, value) != value:
                waiting.append((slot, value))
        for slot, value in waiting:
            while slot in slots:
                slot = (slot + 1) % (1 << NAME_SLOT_BITS)
            slots[slot] = value
        return [f"[{slot}]={value}" for slot, value in sorted(slots.items())]

    def add_syntax(self, entry: Json, prefix: str, group: int) -> None:
        name: str = entry["opname" if "opname" in entry else "enumerant"]
        self.names.append((name, group, len(self.syntax)))
        if (
            not prefix.removeprefix("Glsl")
            and not name[-2:].isupper()
            and set(entry.get("capabilities", ["Shader"])) & {"Shader", "Matrix"}
        ):
            self.common.add(len(self.syntax))
        for alias in entry.get("aliases", []):
            self.aliases.append((self.string(alias), len(self.syntax)))
            self.names.append((alias, group, -len(self.aliases)))
        listed: list[Json] = entry.get("operands") or entry.get("parameters", [])
        results = [o["kind"] for o in listed if o["kind"] in ("IdResultType", "IdResult")]
        listed = listed[len(results) :]
        kinds = [prefix * (prefix + o["kind"] in self.kinds) + o["kind"] for o in listed]
        quantifiers = [QUANTIFIERS.index(o.get("quantifier", "")) for o in listed]
        is_id = [self.kinds[kind][1]["category"] == "Id" for kind in kinds]
        operands = [(list(self.kinds).index(k), q) for k, q in zip(kinds, quantifiers, strict=True)]
        literals = sum(1 << i for i, each_is_id in enumerate(is_id) if not each_is_id)
        if literals and not is_id[-1] and (quantifiers[-1] == 2 or "Dependent" in kinds[-1]):
            literals |= -1 << len(kinds)
        self.syntax.append(
            (
                value_of(entry),
                self.string(name),
                share(self.operands, operands),
                self.requirement(entry),
                len(operands),
                quantifiers.count(0),
                [*is_id, False].index(False),
                self.classes.index(entry.get("class", "@exclude")),
                int("IdResultType" in results),
                int("IdResult" in results),
                len(name),
                literals & 0xFFFF,
            )
        )

    def fill_gap(self, first: int, value: int) -> None:
        """Repeats the last enumerant over a short gap, so that small values are their own index."""
        gap = first + value - len(self.syntax)
        if len(self.syntax) > first and gap <= LONGEST_FILLED_GAP:
            self.syntax += self.syntax[-1:] * gap

    def add_group(self, name: str, entries: list[Json], prefix: str) -> tuple[int, int, int]:
        first = len(self.syntax)
        for entry in sorted(entries, key=value_of):
            self.fill_gap(first, number(entry.get("value", 0)))
            self.add_syntax(entry, prefix, first)
        return self.string(name), first, len(self.syntax) - first

    def source(self) -> str:
        sets = [self.add_group("", self.core["instructions"], "")]
        opcodes = [f"[{row[0]}]={entry}" for entry, row in enumerate(self.syntax) if entry]
        sets += [self.add_group(name, self.sets[c]["instructions"], c) for c, _, name in SETS]
        kinds = [
            (
                *self.add_group(kind["kind"], kind.get("enumerants", []), prefix),
                CATEGORIES.index(kind["category"]),
            )
            for prefix, kind in self.kinds.values()
        ]
        extensions = [self.string(name) for name in self.extensions]
        generators = [self.string(name) for name in self.generators]
        slots = self.name_slots()
        text = wrap(f'"{name}\\0"' for name in self.text).replace('",', '"')
        text += '\n    "' + "\\0" * TEXT_PADDING + '"'
        return "\n".join(
            [
                NOTICE + '#include "grammar/grammar.h"\n',
                f"const char rf_grammar_text[] =\n{text};\n",
                array("rf_syntax rf_grammar_syntax[RF_SYNTAX_COUNT]", self.syntax),
                array("uint16_t rf_grammar_opcodes[RF_OPCODE_LIMIT]", opcodes),
                array("rf_operand_syntax rf_grammar_operands[]", self.operands),
                array("rf_requirement rf_grammar_requirements[]", self.requirements),
                array("uint16_t rf_grammar_lists[]", self.lists),
                array("uint32_t rf_grammar_extensions[RF_EXTENSION_COUNT]", extensions),
                array("rf_syntax_group rf_grammar_kinds[RF_KIND_COUNT]", kinds),
                array("rf_syntax_group rf_grammar_sets[RF_SET_COUNT]", sets),
                array("rf_alias rf_grammar_aliases[RF_ALIAS_COUNT]", self.aliases),
                array("int16_t rf_grammar_name_slots[1 << RF_NAME_SLOT_BITS]", slots),
                array("uint32_t rf_grammar_generators[RF_GENERATOR_COUNT]", generators),
            ]
        )

    def enumerant_names(self, kind: Json) -> list[tuple[str, int]]:
        suffix = "Mask" if kind["category"] == "BitEnum" else ""
        names = [
            (kind["kind"] + e["enumerant"] + suffix, number(e["value"])) for e in kind["enumerants"]
        ]
        return [(name, value) for name, value in names if value < 2**31]

    def header(self) -> str:
        """Follows source(), which fills the tables that this counts."""
        opcodes = [(i["opname"], i["opcode"]) for i in self.core["instructions"]]
        glsl = self.sets["Glsl"]["instructions"]
        groups = [
            [
                ("RF_SYNTAX_COUNT", len(self.syntax)),
                ("RF_OPCODE_LIMIT", max(opcode for _, opcode in opcodes) + 1),
                ("RF_EXTENSION_COUNT", len(self.extensions)),
                ("RF_KIND_COUNT", len(self.kinds)),
                ("RF_SET_COUNT", len(SETS) + 1),
                ("RF_ALIAS_COUNT", len(self.aliases)),
                ("RF_NAME_SLOT_BITS", NAME_SLOT_BITS),
                ("RF_GENERATOR_COUNT", len(self.generators)),
                ("RF_GLSL_OPCODES", GLSL_FIRST_OPCODE),
            ],
            [(f"Set{name}", i) for i, name in enumerate(["Core", *self.sets])],
            [(f"Kind{name}", i) for i, name in enumerate(self.kinds)],
            [(f"Class{identifier(tag)}", i) for i, tag in enumerate(self.classes)],
            [(name, i) for i, name in enumerate(self.extensions)],
            opcodes + [(f"OpGlsl{i['opname']}", GLSL_FIRST_OPCODE + i["opcode"]) for i in glsl],
        ]
        groups += [
            [
                (name + i["opname"].removeprefix("Debug"), i["opcode"])
                for i in self.sets[name]["instructions"]
            ]
            for name in NAMED_SETS
        ]
        groups += [
            self.enumerant_names(k) for k in self.core["operand_kinds"] if k.get("enumerants")
        ]
        guard = "RF_GRAMMAR_GENERATED_NAMES_H"
        return (
            f"{NOTICE}#ifndef {guard}\n#define {guard}\n\n"
            + "\n".join(map(enum, groups))
            + "\n#endif\n"
        )


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    tables = Tables(Path(sys.argv[1]))
    output = Path(__file__).resolve().parent.parent / "src/grammar/generated"
    (output / "tables.c").write_text(tables.source())
    (output / "names.h").write_text(tables.header())


if __name__ == "__main__":
    main()
