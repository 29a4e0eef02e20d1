"""Makes the built-in mannequin. Run it from anywhere: python3 scripts/mannequin"""
import argparse
import sys
from pathlib import Path

from body import build_body
from clips import CLIPS
from gltf import glb

TARGET = Path(__file__).resolve().parents[2] / "resources" / "models" / "mannequin.glb"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the file is out of date")
    check = parser.parse_args().check
    model = glb(build_body(), CLIPS)
    if not check:
        TARGET.write_bytes(model)
    elif TARGET.read_bytes() != model:
        sys.exit(f"{TARGET} is out of date: run python3 scripts/mannequin")


main()
