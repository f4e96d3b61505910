"""Joins the library into one file, refract.c, and its public header into refract.h.

    amalgamate.py FOLDER [PART=PATTERN...]

Run it from the project's root. The files that match a part's pattern are left out when
RF_WITHOUT_PART is defined.

All headers come first, then all C files. Files were free to reuse each other's private names, so
a name that would clash, with another file's or with one of libc's, gets its file's path as a
suffix wherever that file's declaration is the one in sight.
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

PUBLIC_HEADER = Path("include/refract.h")
INCLUDE = re.compile(r'^#include "(.+)".*\n', re.MULTILINE)
SYSTEM_INCLUDE = re.compile(r"^#include <.+>", re.MULTILINE)
GUARD = re.compile(r"^#ifndef (\w+_H)\n#define \1\n", re.MULTILINE)
MACRO = re.compile(r"^#define (\w+)((?:\\\n|.)*)", re.MULTILINE)
OPAQUE = re.compile(r"^(?:typedef )?struct (rf_\w+)(?: \1)?;", re.MULTILINE)
TOKEN = re.compile(
    r"""(?P<skipped>/\*.*?\*/|//[^\n]*|\\\n|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*
                    |\#include[^\n]*)
       |(?P<name>[A-Za-z_]\w*)|\#\#|\#\w*|->|\.\.\.|\n|\S""",
    re.DOTALL | re.VERBOSE,
)
TAGS = {"struct", "union", "enum"}
AFTER_DECLARED_NAME = {"(", ")", "[", "=", ";", ",", ":"}
KEYWORDS = TAGS | {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned"}


@dataclass
class Token:
    text: str
    start: int
    is_name: bool
    is_member: bool = False


@dataclass(eq=False)
class File:
    path: Path
    text: str  # With tables and other fragments in line, and without the includes of headers.
    headers: list[File]  # All that it sees, each after those that it needs.
    tokens: list[Token] = field(default_factory=list)
    private: set[str] = field(default_factory=set)
    external: set[str] = field(default_factory=set)
    macros: set[str] = field(default_factory=set)


def split_directives(file: File) -> list[Token]:
    """Fills in the file's tokens and macros, and returns the tokens outside directives."""
    code: list[Token] = []
    left_open = {name: body.count("{") - body.count("}") for name, body in MACRO.findall(file.text)}
    in_directive = False
    for match in TOKEN.finditer(file.text):
        token = Token(match[0], match.start(), match.lastgroup == "name")
        in_directive = token.text.startswith("#") or (in_directive and token.text != "\n")
        if match.lastgroup == "skipped" or token.text == "\n":
            continue
        before = [t.text for t in file.tokens[-4:]]
        token.is_member = before[-1:] in (["."], ["->"]) or before[:2] == ["offsetof", "("]
        if before[-1:] == ["#define"]:
            file.macros.add(token.text)
        file.tokens.append(token)
        if not in_directive:
            code += [token] + [Token("{", token.start, False)] * left_open.get(token.text, 0)
    return code


def opened_scope(code: list[Token], at: int) -> str:
    """What the bracket at this place opens: "struct", "enum", "pointer" or "other"."""
    if code[at].text == "(":
        return "pointer" if code[at + 1].text == "*" else "other"
    tags = {token.text for token in code[max(at - 2, 0) : at]} & TAGS
    if code[at].text == "[" or not tags:
        return "other"
    return "enum" if "enum" in tags else "struct"


def find_declarations(file: File, code: list[Token]) -> None:
    """Collects the names at file scope, and marks the members of all structs."""
    scopes: list[str] = []
    is_private = in_value = False
    for at, token in enumerate(code[:-1]):
        before, after = code[at - 1].text, code[at + 1].text
        around = [scope for scope in scopes if scope != "pointer"]
        declares = token.is_name and after in AFTER_DECLARED_NAME and token.text not in KEYWORDS
        declares &= not (after == "(" and code[at + 2].text == "*")
        if token.text in "([{":
            is_private &= bool(scopes) or (before, token.text) != (")", "{")
            scopes.append(opened_scope(code, at))
        elif token.text in ")]}":
            scopes.pop()
        elif not scopes and token.text in ("=", ",", ";", "static", "typedef"):
            in_value = token.text == "="
            is_private = token.is_name or (is_private and token.text != ";")
        elif declares and around[-1:] == ["struct"]:
            token.is_member = True
        elif token.is_name and "other" not in around:
            is_tag = before in TAGS and after == "{"
            is_constant = around[-1:] == ["enum"] and before in ("{", ",")
            if is_tag or is_constant:
                file.private.add(token.text)
            elif declares and not around and not in_value:
                (file.private if is_private else file.external).add(token.text)


def locate(name: str, includer: Path) -> Path:
    for folder in (includer.parent, Path("src"), Path("include")):
        if (folder / name).is_file():
            return folder / name
    sys.exit(f"{includer}: {name} is not found")


def inline_fragments(path: Path, headers: list[File]) -> str:
    def replace(match: re.Match[str]) -> str:
        included = locate(match[1], path)
        if included.suffix != ".h":
            return inline_fragments(included, headers)
        header = load(included)
        headers.extend(h for h in [*header.headers, header] if h not in headers)
        return ""

    text = path.read_text().replace("\n#include <refract.h>", '\n#include "refract.h"')
    return INCLUDE.sub(replace, text)


@cache
def load(path: Path) -> File:
    headers: list[File] = []
    file = File(path, inline_fragments(path, headers), headers)
    find_declarations(file, split_directives(file))
    if path.suffix == ".h":
        file.private |= file.macros - set(GUARD.findall(file.text))
    return file


def libc_names(files: list[File]) -> set[str]:
    includes = sorted({line for file in files for line in SYSTEM_INCLUDE.findall(file.text)})
    source = "".join(f"#if __has_include({line[9:]})\n{line}\n#endif\n" for line in includes)
    command = ["cc", "-E", "-P", "-dD", "-D_GNU_SOURCE", "-"]
    result = subprocess.run(command, input=source, capture_output=True, text=True, check=True)
    return set(re.findall(r"\b[A-Za-z]\w*", result.stdout))


def owners_in_sight(file: File) -> dict[str, File]:
    """For each private name that the file sees, the first file that declares it."""
    return {name: seen for seen in [file, *reversed(file.headers)] for name in seen.private}


def clashing_names(files: list[File]) -> set[str]:
    owners: defaultdict[str, set[File]] = defaultdict(set)
    unowned: set[str] = set()
    for file in files:
        in_sight = owners_in_sight(file)
        for name in file.private:
            owners[name].add(in_sight[name])
        unowned |= {token.text for token in file.tokens if token.is_name} - in_sight.keys()
    macros = {name for file in files for name in file.macros & file.private}
    shared = {name for name, declarers in owners.items() if len(declarers) > 1}
    taken = libc_names(files).union(*(file.external for file in files))
    # Several files may each say `typedef struct rf_x rf_x;`, and mean the same.
    opaque = {name for file in files for name in OPAQUE.findall(file.text)}
    return (shared | (macros & unowned) | (owners.keys() & taken)) - opaque


def renamed(file: File, clashes: set[str]) -> str:
    in_sight = owners_in_sight(file)
    pieces, done = [], 0
    for token in file.tokens:
        owner = in_sight.get(token.text) if token.text in clashes else None
        if owner and owner.path != PUBLIC_HEADER and not token.is_member:
            end = token.start + len(token.text)
            pieces += [file.text[done:end], "_in_", re.sub(r"\W", "_", str(owner.path)[4:])]
            done = end
    return "".join(pieces) + file.text[done:]


def sections(parts: dict[str, str]) -> Iterator[str]:
    sources = [load(path) for path in sorted(Path("src").rglob("*.c"))]
    headers = list(dict.fromkeys(header for source in sources for header in source.headers))
    clashes = clashing_names(headers + sources)
    yield "/* Refract, as one file. Generated by tools/amalgamate.py.\n\n"
    yield Path("LICENSE").read_text() + "*/\n"
    for file in headers + sources:
        text = renamed(file, clashes)
        if file.path.suffix == ".c":
            text += "".join(f"#undef {name}\n" for name in sorted(file.macros))
            for part, pattern in parts.items():
                if re.match(pattern, str(file.path)):
                    text = f"#ifndef RF_WITHOUT_{part}\n{text}#endif\n"
        yield f"\n/* ---- {file.path} ---- */\n{text}"


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    parts = dict(word.split("=", 1) for word in sys.argv[2:])
    (folder / "refract.c").write_text("".join(sections(parts)))
    (folder / "refract.h").write_text(load(PUBLIC_HEADER).text)


if __name__ == "__main__":
    main()
