#!/usr/bin/env python3
"""Times the first scripts/play, and a rebuild of the starter, here and in an earlier release."""

import argparse
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A newcomer has no ccache, and does not make warnings errors.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "CI"} | {
    "CCACHE_DISABLE": "1"}


@dataclass(frozen=True)
class Seconds:
    clock: float
    processor: float


def run(folder: Path, *words: str | Path) -> str:
    result = subprocess.run(words, cwd=folder, env=ENVIRONMENT, stdin=subprocess.DEVNULL,
                            capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise SystemExit(f"{words[0]} failed in {folder}:\n{result.stdout}{result.stderr}")
    return result.stdout


def now() -> Seconds:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Seconds(time.monotonic(), usage.ru_utime + usage.ru_stime)


def timed(folder: Path, *words: str | Path) -> Seconds:
    start = now()
    run(folder, *words)
    end = now()
    return Seconds(end.clock - start.clock, end.processor - start.processor)


def copy_working_tree(to: Path) -> None:
    names = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, to / name)


def copy_commit(commit: str, to: Path) -> None:
    archive = to.with_suffix(".tar")
    run(ROOT, "git", "archive", f"--output={archive}", commit)
    shutil.unpack_archive(archive, to)


def first_play(checkout: Path) -> Seconds:
    shutil.rmtree(checkout / "build", ignore_errors=True)
    return timed(checkout, "scripts/play", "list", "--data-dir", "data")


def make_starter(checkout: Path) -> None:
    run(checkout, "build/release/bin/gamehost", "new", "maze", "--data-dir", "data")
    run(checkout, "cmake", "-S", "maze", "-B", "maze/build")
    run(checkout, "cmake", "--build", "maze/build")


def rebuild_starter(checkout: Path) -> Seconds:
    with (checkout / "maze/game.cpp").open("a") as source:
        source.write("// An edit.\n")
    return timed(checkout, "cmake", "--build", "maze/build")


def compare(name: str, measure: Callable[[Path], Seconds], checkouts: list[Path], samples: int,
            most: float) -> None:
    """Samples the two in turn, so that they meet the same noise. The target is for the clock."""
    pairs = [[measure(checkout) for checkout in checkouts] for _ in range(samples)]
    for kind in ("clock", "processor"):
        ours, baseline = (statistics.median(getattr(sample, kind) for sample in side)
                          for side in zip(*pairs))
        ratio = ours / baseline
        verdict = f"at most {most:g}x: {'met' if ratio <= most else 'MISSED'}"
        print(f"{f'{name}/{kind}':<34} {ours:>9.3f} s    {baseline:>9.3f} s    {ratio:>6.2f}x  "
              f"{verdict if kind == 'clock' else ''}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", help="that of the release to compare with")
    parser.add_argument("--builds", type=int, default=1, help="how many first builds of each")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        ours, baseline = checkouts = [Path(scratch, "ours"), Path(scratch, "baseline")]
        copy_working_tree(ours)
        copy_commit(arguments.commit, baseline)
        compare("first_play", first_play, checkouts, arguments.builds, most=1)
        for checkout in checkouts:
            make_starter(checkout)
        compare("rebuild_starter", rebuild_starter, checkouts, 11, most=0.6)


if __name__ == "__main__":
    main()
