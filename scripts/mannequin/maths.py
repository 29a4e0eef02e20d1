"""Vectors, rotations and curves. Angles are in degrees."""
from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Vec:
    x: float = 0
    y: float = 0
    z: float = 0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return self + other * -1

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(self.y * other.z - self.z * other.y, self.z * other.x - self.x * other.z,
                   self.x * other.y - self.y * other.x)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec:
        return self * (1 / self.length())

    def parts(self) -> tuple[float, ...]:
        return self.x, self.y, self.z


X, Y, Z = Vec(1, 0, 0), Vec(0, 1, 0), Vec(0, 0, 1)


@dataclass(frozen=True)
class Turn:
    """A unit quaternion."""
    v: Vec = Vec()
    w: float = 1

    def __mul__(self, other: Turn) -> Turn:
        return Turn(other.v * self.w + self.v * other.w + self.v.cross(other.v), self.w * other.w - self.v.dot(other.v))

    def inverse(self) -> Turn:
        return Turn(self.v * -1, self.w)

    def apply(self, point: Vec) -> Vec:
        return (self * Turn(point, 0) * self.inverse()).v

    def parts(self) -> tuple[float, ...]:
        return *self.v.parts(), self.w


def about(axis: Vec, angle: float) -> Turn:
    half = math.radians(angle) / 2
    return Turn(axis * math.sin(half), math.cos(half))


def euler(angles: Vec) -> Turn:
    """Pitch forward about X, yaw left about Y, roll right about Z."""
    return about(Y, angles.y) * about(X, angles.x) * about(Z, angles.z)


def facing(up: Vec, front: Vec) -> Turn:
    """Takes Y to `up`, and Z as near to `front` as that allows."""
    up = up.unit()
    swing = about(Y, math.degrees(math.atan2(up.x, up.z))) * about(X, math.degrees(math.acos(up.y)))
    seen = swing.inverse().apply(front)
    return swing * about(Y, math.degrees(math.atan2(seen.x, seen.z)))


def wave(phase: float) -> float:
    """1 at whole numbers, and -1 halfway between."""
    return math.cos(2 * math.pi * phase)


def ease(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


def spline(keys: Sequence[tuple[float, Vec]], time: float, first_slope: Vec = Vec(), last_slope: Vec = Vec()) -> Vec:
    """A Catmull-Rom curve through (time, value) keys."""
    def slope(index: int) -> Vec:
        if index in (0, len(keys) - 1):
            return last_slope if index else first_slope
        return (keys[index + 1][1] - keys[index - 1][1]) * (1 / (keys[index + 1][0] - keys[index - 1][0]))

    index = max(i for i in range(len(keys) - 1) if i == 0 or keys[i][0] <= time)
    (start, a), (end, b) = keys[index], keys[index + 1]
    t = (time - start) / (end - start)
    bend = slope(index) * (t * (1 - t) ** 2) - slope(index + 1) * (t * t * (1 - t))
    return a + (b - a) * ease(t) + bend * (end - start)


def looped(keys: Sequence[tuple[float, Vec]], phase: float) -> Vec:
    """The same curve, closed, through keys from 0 to below 1."""
    return spline([(time + lap, value) for lap in (-1, 0, 1) for time, value in keys], phase % 1)
