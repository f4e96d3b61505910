#!/usr/bin/env python3
"""Judge the MSL of the corpora in ../shared with the stand-in library.

    types   The MSL of apps, cross, ps4 and wgsl compiles, at the version that it names, and each
            member of each buffer has the offset and the strides that the SPIR-V gives it.
    run     Kernels and vertex functions compute on the CPU what the SPIR-V computes on lavapipe.

With --peer, the MSL is spirv-cross's. That tests the stand-in, and most but not all of it passes.
"""

from __future__ import annotations

import argparse
import importlib
import importlib.machinery
import importlib.util
import re
import sys
from functools import partial
from pathlib import Path
from typing import Any

import offsets
import running
import standin

ACCEPTANCE = standin.HERE.parents[2] / "shared/acceptance"
sys.path.append(str(ACCEPTANCE))
common: Any = importlib.import_module("common")
execute: Any = importlib.import_module("execute")
spirv_cases: Any = importlib.import_module("spirv_cases")
NEED_OF_PEER = 0.9
NEED_RUN = 0.99  # A few application shaders race or cancel badly, with spirv-cross too.


def same_results() -> Any:
    """The check that knows which cases give trustworthy results."""
    loader = importlib.machinery.SourceFileLoader("same_results", str(ACCEPTANCE / "same-results"))
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(loader.name, loader))
    sys.modules[loader.name] = module
    loader.exec_module(module)
    return module


def peer_text(binary: bytes, entry: str) -> str:
    """spirv-cross's MSL in the form that running.py reads, where a slot is a binding of set 0."""
    module = execute.Module(binary)
    flags = ["--msl", "--msl-version", "30000", "--entry", entry]
    if not any(marks.get(execute.SET) for marks in module.marks.values()) and not any(
        i[0] == execute.VARIABLE and i[3] == execute.PUSH_CONSTANT for i in module.code
    ):
        flags.append("--msl-decoration-binding")
    text: str = spirv_cases.ask(binary, "spirv-cross", "{in}.spv", *flags).output.decode()
    text = re.sub(r"(?ms)^template<typename T, size_t Num>\nstruct spvUnsafeArray.*?^};", "", text)
    text = re.sub(
        r"(\[\[(?:buffer|texture|sampler)\((\d+)\)\]\][,)]) ?", r"\1 // set 0, binding \2\n", text
    )
    text = re.sub(r"(\]\],) (?!//)", r"\1\n", text)
    return (
        "" if re.search(r"unknown |unsupported-", text) else text.replace("spvUnsafeArray", "array")
    )


def translate(args: argparse.Namespace, data: bytes, suffix: str, entry: str) -> str:
    """The MSL, or "" if it is refused."""
    if args.peer:
        return peer_text(data, entry)
    flags = ["--wgsl-unset-overrides", *args.flags.split(), *(["--entry", entry] if entry else [])]
    answer = spirv_cases.call(data, args.refract, "{in}" + suffix, "-o", "{out}.metal", *flags)
    if answer.failure and not answer.failure.startswith("status 1:"):
        return f"#error {answer.failure}"
    if answer.failure and args.refusals:
        print(f"refused: {answer.failure}")
    return str(answer.output.decode())


def type_fault(args: argparse.Namespace, path: Path) -> str | None:
    data, entry, module = path.read_bytes(), "", None
    if path.suffix == ".spv":
        module = execute.Module(data)
        if not module.entries:
            return None
        entry = module.entries[0].name
    if not (text := translate(args, data, path.suffix, entry)):
        return None
    named = re.match(r"// Metal Shading Language (\d)\.(\d)", text)
    assertions = offsets.assertions(text, module) if module and not args.peer else ""
    return standin.check(text, int(named[1] + named[2]) if named else 32, assertions)


def as_resource(r: Any) -> running.Resource:
    if r.role not in (execute.UNIFORM_TEXELS, execute.STORAGE_TEXELS) and not r.texel_size:
        name = "attributes" if r.role == execute.VERTICES else r.name
        return running.Resource(name, len(r.layout), sampling=r.sampling)
    texel_size = r.texel_size or len(r.layout) // execute.RUNTIME_ELEMENTS
    shape = r.shape[1:] if r.texel_size else (execute.RUNTIME_ELEMENTS, 1, 1, 1, 1)
    return running.Resource(r.name, len(r.layout), shape, r.layout[0], texel_size, r.sampling)


def written(name: str, contents: dict[str, bytes]) -> bytes:
    """A resource, or one word of each vertex's outputs."""
    if name in contents:
        return contents[name]
    location = running.LOCATIONS - 1 if name.startswith("position") else int(name[9:-2])
    words = memoryview(contents["outputs"]).cast("I")
    return words[4 * location + "xyzw".index(name[-1]) :: running.VERTEX_BYTES // 4].tobytes()


def run_fault(args: argparse.Namespace, check: Any, case: Any) -> str | None:
    rounds = check.recorded().get(case.key, (None,))[0]
    if rounds is None:
        rounds = list(execute.ROUNDS) if case.group == "programs" else check.vet(case)[0]
    if not rounds or not (text := translate(args, case.binary, ".spv", case.entry)):
        return None
    module = execute.Module(case.binary)
    plan = execute.make_plan(module, case.entry, case.stage)
    cubes = re.findall(r"texturecube\w*<\w+>(?:, \d+>)? (\w+)", text)
    samples_cube = any(re.search(rf"\b{name}(\[.*\])?\.sample\(", text) for name in cubes)
    if samples_cube or (args.peer and any(r.set or r.role == execute.PUSH for r in plan.resources)):
        return None
    outputs = running.VERTEX_BYTES * plan.count[0] * plan.count[1]
    resources = [*map(as_resource, plan.resources), running.Resource("outputs", outputs)]
    contents = [[*(execute.contents(r, n) for r in plan.resources), bytes(outputs)] for n in rounds]
    is_kernel = case.stage == execute.COMPUTE
    size = module.workgroup(module.entry(case.entry, case.stage)) if is_kernel else (1, 1, 1)
    try:
        results = running.run(text, plan.count, size, resources, contents)
    except running.CannotRunError:
        return None
    except RuntimeError as error:
        return str(error)
    for (n, right), after in zip(check.expected(case, plan, rounds).items(), results, strict=True):
        found = {name: (layout, written(name, after)) for name, (layout, _) in right.items()}
        if fault := execute.difference(right, found):
            races = results != running.run(text, plan.count, size, resources, contents, True)
            return None if races or n not in check.vet(case)[0] else f"round {n}, {fault}"
    return ""


def type_outcomes(args: argparse.Namespace, corpus: str) -> dict[str, str | None]:
    if corpus in ("apps", "cross"):
        paths = {case.name: case.path for case in spirv_cases.valid_cases(args, corpus)}
    else:
        found = (args.corpus / corpus).rglob("*.dump" if corpus == "ps4" else "*.wgsl")
        files = (path for path in found if "invalid" not in path.parts)
        paths = {str(path.relative_to(args.corpus)): path for path in common.select(args, files)}
    return dict(
        zip(paths, common.each(partial(type_fault, args), list(paths.values())), strict=True)
    )


def own_shaders() -> Path:
    """The folder of shaders/ as SPIR-V."""
    folder = standin.CACHE / "shaders"
    folder.mkdir(exist_ok=True)
    for source in (standin.HERE / "shaders").iterdir():
        target = folder / f"own-{source.name}.spv"
        common.run(
            "glslang", "-V", "--target-env", "vulkan1.1", source, "-o", target
        ).check_returncode()
    return folder


def run_outcomes(args: argparse.Namespace) -> dict[str, str | None]:
    check = same_results()
    sources = [s for s in check.sources(args.corpus, [own_shaders()], 1) if args.only in s[1]]
    cases = [
        c
        for source in sources[:: args.every]
        for c in check.load(*source)
        if c.stage != execute.FRAGMENT
    ]
    return dict(
        zip(
            (c.name for c in cases),
            common.each(partial(run_fault, args, check), cases),
            strict=True,
        )
    )


def main() -> None:
    parser = common.options(__doc__)
    parser.add_argument("parts", nargs="+", choices=["apps", "cross", "ps4", "wgsl", "run"])
    parser.add_argument("--peer", action="store_true", help="judge spirv-cross's MSL")
    parser.add_argument("--flags", default="", help="more options for refract")
    parser.add_argument("--refusals", action="store_true", help="list what refract refuses")
    args = common.parse(parser)
    standin.library()
    figures = []
    for part in args.parts:
        outcomes = run_outcomes(args) if part == "run" else type_outcomes(args, part)
        judged = {name: fault for name, fault in outcomes.items() if fault is not None}
        print(f"{part}: {len(outcomes) - len(judged)} of {len(outcomes)} refused or not judged")
        need = NEED_OF_PEER if args.peer else NEED_RUN if part == "run" else 1
        figures.append(common.tally(part, judged, need, args.verbose))
    common.finish(figures)


if __name__ == "__main__":
    main()
