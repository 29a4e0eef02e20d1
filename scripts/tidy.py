#!/usr/bin/env python3
"""Runs clang-tidy on every C++ file.

Nearly all of its time goes on the headers of Qt, Bullet and GoogleTest, so the files are checked as a few large units,
not one by one. That is why private names must be unique within each of UNITS.

Usage: tidy.py BUILD_FOLDER [UNIT...]
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A file belongs to the first of these that it is in.
UNITS = ["app/cli", "app", "tests/app", "tests/core", "core", "tests", "docs"]
NEED_OPTIONAL_HEADERS = ["tests/bench/jolt_peer.cpp"]


def header_flags(build: Path) -> list[str]:
    """Every include path and definition that any target is compiled with."""
    commands = " ".join(entry["command"] for entry in json.loads((build / "compile_commands.json").read_text()))
    words = shlex.split(commands.replace("-isystem ", "-isystem"))
    return list(dict.fromkeys(word for word in words if word.startswith(("-I", "-isystem", "-D"))))


def files_of(unit: str) -> list[Path]:
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard", "*.cpp"], cwd=ROOT, text=True)
    return [ROOT / file for file in listed.splitlines()
            if file not in NEED_OPTIONAL_HEADERS and next(u for u in UNITS if file.startswith(u)) == unit]


def include(file: Path, number: int) -> str:
    line = f'#include "{file}"\n'
    # A unit may hold several programs.
    return f"#define main main_{number}\n{line}#undef main\n" if "int main(" in file.read_text("utf-8") else line


def check(unit: str, build: Path, flags: list[str]) -> bool:
    source = build / f"{unit.replace('/', '_')}_unit.cpp"
    source.write_text("".join(include(file, number) for number, file in enumerate(files_of(unit))))
    tidy = ["clang-tidy-16", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source)]
    compiler = ["-std=c++20", "-fPIC", "-fopenmp", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Werror",
                "-fno-caret-diagnostics", "-ferror-limit=0", f"-I{ROOT / 'core/api'}", *flags]
    return subprocess.run([*tidy, "--", *compiler], check=False).returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    flags = header_flags(build)
    if unknown := set(sys.argv[2:]) - set(UNITS):
        sys.exit(f"tidy.py: no unit is called {unknown.pop()}; there are {', '.join(UNITS)}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: check(unit, build, flags), sys.argv[2:] or UNITS))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
