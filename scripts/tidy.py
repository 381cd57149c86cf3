#!/usr/bin/env python3
"""Runs clang-tidy on every source file, and fails if one is in no build.

Most of clang-tidy's time goes on library headers. So it reads the units of the unity builds, each
of which includes all the sources of one target, and reads each source in only one of them. It
also passes over the templates that nothing uses.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Unit:
    build: Path
    file: Path
    sources: frozenset[Path]


def units_of(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        is_unity = file.parent.name == "Unity"
        names = re.findall(r'^#include "(.+)"', file.read_text(), re.M) if is_unity else [file]
        units.append(Unit(build, file, frozenset(Path(name).resolve() for name in names)))
    return units


def tidy(unit: Unit) -> bool:
    result = subprocess.run(
        ["clang-tidy", "--quiet", "--config-file=.clang-tidy", f"-p={unit.build}",
         "--checks=-bugprone-suspicious-include", "--extra-arg=-Wno-unknown-warning-option",
         "--extra-arg=-fdelayed-template-parsing", str(unit.file)],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--builds", type=Path, nargs="+", required=True)
    parser.add_argument("--sources", type=Path, nargs="+", required=True)
    arguments = parser.parse_args()

    unread = {path.resolve() for path in arguments.sources if path.suffix in (".c", ".cpp")}
    chosen = []
    for build in arguments.builds:
        for unit in units_of(build):
            if unit.sources & unread:
                chosen.append(unit)
                unread -= unit.sources
    for path in sorted(unread):
        print(f"{path} is in no build, so clang-tidy cannot check it.")

    # The largest go first, so that no core is left idle at the end.
    chosen.sort(key=lambda unit: -sum(path.stat().st_size for path in unit.sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = sum(pool.map(tidy, chosen))
    print(f"clang-tidy: {passed} of {len(chosen)} units are clean.")
    return 0 if passed == len(chosen) and not unread else 1


if __name__ == "__main__":
    sys.exit(main())
