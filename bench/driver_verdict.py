"""A real driver's verdict on `refract -O` beside `spirv-opt -O`.

    driver_verdict.py REFRACT FOLDER

Mesa's RADV compiles both versions of each compute shader in the folder for GCN 1.1, with no GPU.
The figures are geometric means of Refract's count over spirv-opt's. Shaders that either optimiser
or the driver refuses are left out.
"""

from __future__ import annotations

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FIGURES = ("Instructions", "VGPRs", "SGPRs")
SAMPLE = 100


def succeeds(*command: str | Path, settings: dict[str, str] | None = None) -> str | None:
    """All that the program prints, or None if it fails."""
    environment = os.environ | (settings or {})
    result = subprocess.run(
        command, env=environment, capture_output=True, text=True, errors="replace", check=False
    )
    return None if result.returncode else result.stdout + result.stderr


def compute_shaders(refract: Path, folder: Path) -> list[Path]:
    with tempfile.TemporaryDirectory() as reports:
        succeeds(refract, folder, "--target-env", "vulkan1.3", "--to", "json", "-o", reports)
        return [
            (folder / report.relative_to(reports)).with_suffix(".spv")
            for report in sorted(Path(reports).rglob("*.json"))
            if [e["stage"] for e in json.loads(report.read_text())["entry_points"]] == ["compute"]
        ]


def counts(refract: Path, optimiser: str | Path, shader: Path) -> list[int] | None:
    settings = {
        "VK_ICD_FILENAMES": str(min(Path("/usr/share/vulkan/icd.d").glob("radeon_icd*.json"))),
        "RADV_FORCE_FAMILY": "bonaire",
        "RADV_DEBUG": "shaderstats,nocache",
    }
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "optimised.spv")
        if succeeds(optimiser, "-O", shader, "-o", module) is None:
            return None
        report = succeeds(refract, "run", "--dry-run", module, settings=settings) or ""
    found = [re.findall(rf"^{figure}: (\d+)$", report, re.MULTILINE) for figure in FIGURES]
    return [int(numbers[-1]) for numbers in found] if all(found) else None


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    refract, folder = Path(sys.argv[1]), Path(sys.argv[2])
    shaders = compute_shaders(refract, folder)
    shaders = shaders[:: max(1, len(shaders) // SAMPLE)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        ours = pool.map(lambda shader: counts(refract, refract, shader), shaders)
        theirs = pool.map(lambda shader: counts(refract, "spirv-opt", shader), shaders)
        pairs = [(a, b) for a, b in zip(ours, theirs, strict=True) if a and b]
    if not pairs:
        sys.exit("RADV compiled no shader")
    means = (
        f"{figure} {statistics.geometric_mean(a[i] / b[i] for a, b in pairs):.3f}"
        for i, figure in enumerate(FIGURES)
    )
    print(f"RADV, of spirv-opt's: {', '.join(means)}, on {len(pairs)} of {len(shaders)} shaders")


if __name__ == "__main__":
    main()
