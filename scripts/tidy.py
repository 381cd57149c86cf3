#!/usr/bin/env python3
"""Runs clang-tidy on every source file, and fails if one is in no build.

Much of clang-tidy's time goes on library headers. So it reads the units of the unity builds, each
of which includes all the sources of one target, and reads each source in only one of them. It
passes over the templates that nothing uses, and over a unit that has passed before with the same
tool, settings, command and files. What it remembers is in build/tidy.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

WORK = Path("build/tidy").resolve()
CLANG_TIDY = Path(shutil.which("clang-tidy") or "clang-tidy").resolve()
PLUGIN_SOURCE = Path("scripts/tidy_plugin.cpp").resolve()
# A change to one of these makes every unit be read again.
SETTINGS = [CLANG_TIDY, PLUGIN_SOURCE, Path(".clang-tidy").resolve(), Path(__file__).resolve()]


@dataclass(frozen=True)
class Unit:
    directory: str
    command: str
    file: Path
    sources: frozenset[Path]

    @property
    def record(self) -> Path:
        """Holds the digest of each file that the unit read when it last passed."""
        return WORK / f"{hashlib.sha256(self.command.encode()).hexdigest()}.json"


@functools.cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def units_of(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        is_unity = file.parent.name == "Unity"
        names = re.findall(r'^#include "(.+)"', file.read_text(), re.M) if is_unity else [file]
        # Clang cannot read GCC's precompiled headers, and without them it sees a missing #include.
        command = re.sub(r'-Winvalid-pch -include ("[^"]*"|\S+)', "", entry["command"])
        sources = frozenset(Path(name).resolve() for name in names)
        units.append(Unit(entry["directory"], command, file, sources))
    return units


def has_passed(unit: Unit) -> bool:
    try:
        digests: dict[str, str] = json.loads(unit.record.read_text())
    except (OSError, ValueError):
        return False
    return all(digest(Path(name)) == former for name, former in digests.items())


def build_plugin() -> Path:
    plugin = WORK / f"{digest(CLANG_TIDY)[:16]}-{digest(PLUGIN_SOURCE)[:16]}.so"
    if not plugin.exists():
        subprocess.run(["clang++", "-std=c++17", "-shared", "-fPIC", "-Wall", "-Werror", "-isystem",
                        CLANG_TIDY.parent.parent / "include", PLUGIN_SOURCE, "-o", plugin],
                       check=True)
    return plugin


def tidy(plugin: Path, unit: Unit) -> bool:
    # With -H, the compiler names each header that it reads on a line of standard error.
    result = subprocess.run(
        [CLANG_TIDY, "--quiet", "--config-file=.clang-tidy", f"-p={WORK}", f"--load={plugin}",
         "--checks=-bugprone-suspicious-include,gamehost-skip-system-headers", "--extra-arg=-H",
         "--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-fdelayed-template-parsing",
         unit.file],
        capture_output=True, text=True, check=False)
    header_line = re.compile(r"^\.+ (.+)\n", re.M)
    if result.returncode != 0:
        print(result.stdout + header_line.sub("", result.stderr), flush=True)
        return False
    headers = [Path(unit.directory, name).resolve() for name in header_line.findall(result.stderr)]
    read = [*SETTINGS, unit.file, *headers]
    unit.record.write_text(json.dumps({str(path): digest(path) for path in read}))
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--builds", type=Path, nargs="+", required=True)
    parser.add_argument("--sources", type=Path, nargs="+", required=True)
    arguments = parser.parse_args()

    sources = {path.resolve() for path in arguments.sources} - {PLUGIN_SOURCE}
    # Taken first, so that a file that is edited while clang-tidy runs does not count as passed.
    for path in [*sources, *SETTINGS]:
        digest(path)

    unread = {path for path in sources if path.suffix in (".c", ".cpp")}
    chosen = []
    for build in arguments.builds:
        for unit in units_of(build):
            if unit.sources & unread:
                chosen.append(unit)
                unread -= unit.sources
    for path in sorted(unread):
        print(f"{path} is in no build, so clang-tidy cannot check it.")

    due = [unit for unit in chosen if not has_passed(unit)]
    # The largest go first, so that no core is left idle at the end.
    due.sort(key=lambda unit: -sum(path.stat().st_size for path in unit.sources))
    WORK.mkdir(parents=True, exist_ok=True)
    (WORK / "compile_commands.json").write_text(json.dumps(
        [{"directory": unit.directory, "command": unit.command, "file": str(unit.file)}
         for unit in due]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = sum(pool.map(functools.partial(tidy, build_plugin()), due))
    print(f"clang-tidy: {passed} of {len(due)} units are clean, "
          f"and {len(chosen) - len(due)} more have not changed since they passed.")
    return 0 if passed == len(due) and not unread else 1


if __name__ == "__main__":
    sys.exit(main())
