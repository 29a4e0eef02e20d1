"""Hands and feet that are placed and keyed."""
from collections.abc import Sequence
from dataclasses import replace

from maths import Y, Z, Vec, euler, looped, spline
from skeleton import Limb

LimbKeys = Sequence[tuple[float, Limb]]


def foot(ankle: Vec, pitch: float, splay: float = 8, knee: Vec | None = None) -> Limb:
    """Toes down by `pitch` and out by `splay`. Unless told, the knee goes the same way out."""
    turn = euler(Vec(pitch, splay, 0))
    return Limb(ankle, knee or euler(Vec(-25, splay, 0)).apply(Z), turn.apply(Z), turn.apply(Y * -1))


def moved(limb: Limb, by: Vec) -> Limb:
    return replace(limb, at=limb.at + by)


def channels(keys: LimbKeys) -> list[list[tuple[float, Vec]]]:
    return [[(time, limb.parts()[part]) for time, limb in keys] for part in range(4)]


def limb_path(keys: LimbKeys, time: float) -> Limb:
    """It rests before the first key and after the last."""
    return Limb(*(spline(channel, min(max(time, keys[0][0]), keys[-1][0])) for channel in channels(keys)))


def limb_loop(keys: LimbKeys, phase: float) -> Limb:
    return Limb(*(looped(channel, phase) for channel in channels(keys)))
