#!/usr/bin/env python3
"""Runs clang-tidy on every C++ file, or on those in the given folders.

Nearly all of its time goes on the headers of Qt, Bullet and GoogleTest, so the files are checked as a few large units,
not one by one. Each top folder starts as one unit. The compiler tries it first, which is quick, and the folders whose
private names clash with an earlier folder's move to a further unit. So a name need be unique only in its own folder.

Usage: tidy.py BUILD_FOLDER [FOLDER...]
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NEED_OPTIONAL_HEADERS = ("tests/bench/jolt_peer.cpp", "resources/runtimes/native/unreal/")
# A line of the compiler's that puts an error in a source file, or in a header that the file includes.
BLAMED_FILE = re.compile(r"^(?:In file included from )?(.+\.cpp):\d+(?::$|:\d+: (?:fatal )?error)", re.MULTILINE)

Unit = list[Path]


def compiler_flags(build: Path) -> list[str]:
    """With every include path and definition that any target is compiled with."""
    commands = " ".join(entry["command"] for entry in json.loads((build / "compile_commands.json").read_text()))
    words = shlex.split(commands.replace("-isystem ", "-isystem"))
    return ["-std=c++20", "-fPIC", "-fopenmp", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Werror",
            "-fno-caret-diagnostics", "-ferror-limit=0", f"-I{ROOT / 'core/api'}", f"-I{ROOT / 'core/kernel/api'}",
            *dict.fromkeys(word for word in words if word.startswith(("-I", "-isystem", "-D")))]


def files_by_top_folder(folders: list[str]) -> list[Unit]:
    units: dict[str, Unit] = {}
    for folder in folders:
        command = ["git", "ls-files", "-co", "--exclude-standard", "--", str(Path(folder) / "*.cpp")]
        listed = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
        if not listed:
            sys.exit(f"tidy.py: there is no C++ in {folder}")
        for file in listed:
            if not file.startswith(NEED_OPTIONAL_HEADERS) and (ROOT / file).exists():
                units.setdefault(Path(file).parts[0], []).append(ROOT / file)
    return [sorted(set(unit), key=lambda file: (file.parent, file)) for unit in units.values()]


def include(file: Path, number: int) -> str:
    line = f'#include "{file}"\n'
    # A unit may hold several programs.
    return f"#define main main_{number}\n{line}#undef main\n" if "int main(" in file.read_text("utf-8") else line


def write_source(unit: Unit, build: Path) -> Path:
    source = build / f"{'_'.join(unit[0].parent.relative_to(ROOT).parts)}_unit.cpp"
    source.write_text("".join(include(file, number) for number, file in enumerate(unit)))
    return source


def clashing_folders(unit: Unit, build: Path, flags: list[str]) -> set[Path]:
    """Those that must leave before the unit compiles. An error in its first folder is real, and is left to be shown."""
    later = {file.parent for file in unit} - {unit[0].parent}
    if not later:
        return set()
    command = ["clang++-16", "-fsyntax-only", *flags, str(write_source(unit, build))]
    compiled = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if compiled.returncode == 0:
        return set()
    return later & {Path(file).parent for file in BLAMED_FILE.findall(compiled.stderr)} or later


def split_at_clashes(files: Unit, build: Path, flags: list[str]) -> list[Unit]:
    unit = files
    while leaving := clashing_folders(unit, build, flags):
        unit = [file for file in unit if file.parent not in leaving]
    rest = [file for file in files if file not in unit]
    return [unit, *(split_at_clashes(rest, build, flags) if rest else [])]


def check(unit: Unit, build: Path, flags: list[str]) -> bool:
    tidy = ["clang-tidy-16", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(write_source(unit, build))]
    return subprocess.run([*tidy, "--", *flags], check=False).returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    flags = compiler_flags(build)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        splits = pool.map(lambda files: split_at_clashes(files, build, flags),
                          files_by_top_folder(sys.argv[2:] or ["."]))
        units = sorted((unit for split in splits for unit in split), key=len, reverse=True)
        print(f"tidy.py: {sum(map(len, units))} files in {len(units)} units", flush=True)
        results = list(pool.map(lambda unit: check(unit, build, flags), units))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
