"""The mesh: shells lofted through rings, with dark joints between them. It is 1.8 m tall."""
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from maths import Vec, ease
from skeleton import ARM_X, BALL_Z, BONES, HEEL_Z, LEG_X, SIDES

# Linear RGB.
SHELL, ACCENT = Vec(0.78, 0.78, 0.75), Vec(0.9, 0.25, 0.04)
JOINT, VISOR = Vec(0.045, 0.055, 0.075), Vec(0.01, 0.02, 0.04)

Weights = dict[str, float]
Skin = Callable[[Vec], Weights]
# Its place along the loft, its two radii, and how far its centre is off the axis in the direction of the second.
Ring = tuple[float, float, float, float]


@dataclass
class Mesh:
    positions: list[Vec] = field(default_factory=list)
    colours: list[Vec] = field(default_factory=list)
    weights: list[Weights] = field(default_factory=list)
    triangles: list[tuple[int, int, int]] = field(default_factory=list)

    def loft(self, rings: Sequence[Ring], colour: Vec, skin: Skin, x: float = 0, sides: int = 10,
             boxy: float = 1, along_z: bool = False) -> None:
        """Rings go up Y, or along Z. The first and last are the tips; `boxy` below 1 squares the others off."""
        def squared(value: float) -> float:
            return math.copysign(abs(value) ** boxy, value)

        rows: list[list[int]] = []
        for number, (along, wide, deep, offset) in enumerate(rings):
            count = 1 if number in (0, len(rings) - 1) else sides
            rows.append([len(self.positions) + corner % count for corner in range(sides + 1)])
            for corner in range(count):
                angle = 2 * math.pi * corner / sides
                across, out = wide * squared(math.sin(angle)), deep * squared(math.cos(angle))
                at = Vec(x + across, offset - out, along) if along_z else Vec(x + across, along, offset + out)
                self.positions.append(at)
                self.colours.append(colour)
                self.weights.append(skin(at))
        for low, high in zip(rows, rows[1:]):
            for corner in range(sides):
                halves = (low[corner], low[corner + 1], high[corner + 1]), (low[corner], high[corner + 1], high[corner])
                self.triangles += [half for half in halves if len(set(half)) == 3]

    def ball(self, at: Vec, radii: Vec, colour: Vec, skin: Skin, sides: int = 8, boxy: float = 1) -> None:
        angles = [math.pi * step / 5 for step in range(6)]
        self.loft([(at.y - radii.y * math.cos(a), radii.x * math.sin(a) ** boxy, radii.z * math.sin(a) ** boxy, at.z)
                   for a in angles], colour, skin, at.x, sides, boxy)

    def normals(self) -> list[Vec]:
        """Weighted by angle, so that the way a quad is split leaves no mark on the shading."""
        sums = [Vec()] * len(self.positions)
        for a, b, c in self.triangles:
            for corner, after, before in (a, b, c), (b, c, a), (c, a, b):
                one, other = ((self.positions[end] - self.positions[corner]).unit() for end in (after, before))
                sums[corner] += one.cross(other).unit() * math.acos(one.dot(other))
        return [total.unit() for total in sums]


def rigid(bone: str) -> Skin:
    return lambda at: {bone: 1}


def trunk(at: Vec) -> Weights:
    above_hips, above_spine = ease((at.y - 1.0) / 0.12), ease((at.y - 1.12) / 0.16)
    return {"hips": 1 - above_hips, "spine": above_hips * (1 - above_spine), "chest": above_hips * above_spine}


def add_trunk(mesh: Mesh) -> None:
    mesh.loft([(0.835, 0, 0, 0), (0.85, 0.055, 0.06, -0.004), (0.91, 0.135, 0.103, -0.012), (0.97, 0.16, 0.11, -0.01),
               (1.03, 0.146, 0.098, -0.002), (1.09, 0.124, 0.087, 0.006), (1.15, 0.126, 0.088, 0.008),
               (1.22, 0.135, 0.092, 0.008), (1.26, 0, 0, 0)], JOINT, trunk, sides=14, boxy=0.85)
    mesh.loft([(1.14, 0, 0, 0.008), (1.135, 0.128, 0.09, 0.008), (1.15, 0.138, 0.1, 0.008), (1.22, 0.152, 0.11, 0.01),
               (1.3, 0.172, 0.123, 0.012), (1.37, 0.182, 0.12, 0.008), (1.43, 0.184, 0.1, -0.002),
               (1.475, 0.15, 0.075, -0.01), (1.508, 0.07, 0.056, -0.014), (1.51, 0, 0, -0.014)],
              ACCENT, trunk, sides=16, boxy=0.8)
    mesh.ball(Vec(0, 1.345, -0.1), Vec(0.088, 0.098, 0.032), SHELL, rigid("chest"), sides=10, boxy=0.6)


def add_head(mesh: Mesh) -> None:
    mesh.loft([(1.48, 0, 0, -0.014), (1.49, 0.052, 0.05, -0.014), (1.54, 0.043, 0.045, -0.006),
               (1.61, 0.046, 0.048, 0), (1.62, 0, 0, 0)], JOINT, rigid("neck"), sides=8)
    mesh.loft([(1.558, 0, 0, 0.045), (1.568, 0.038, 0.042, 0.042), (1.6, 0.064, 0.075, 0.024),
               (1.65, 0.08, 0.097, 0.012), (1.7, 0.086, 0.104, 0.006), (1.745, 0.079, 0.096, 0.004),
               (1.778, 0.058, 0.072, 0.003), (1.795, 0.03, 0.038, 0.002), (1.8, 0, 0, 0.002)],
              SHELL, rigid("head"), sides=14)
    mesh.loft([(1.65, 0, 0, 0.04), (1.654, 0.07, 0.068, 0.043), (1.668, 0.079, 0.077, 0.043),
               (1.704, 0.081, 0.077, 0.043), (1.718, 0.073, 0.069, 0.042), (1.722, 0, 0, 0.04)],
              VISOR, rigid("head"), sides=14, boxy=0.85)


def add_leg(mesh: Mesh, side: str, x: float) -> None:
    def sole(at: Vec) -> Weights:
        toes = ease((at.z - BALL_Z + 0.02) / 0.04)
        return {f"{side}_foot": 1 - toes, f"{side}_toes": toes}

    mesh.loft([(0.52, 0, 0, 0), (0.53, 0.046, 0.048, 0), (0.56, 0.057, 0.061, 0.002), (0.66, 0.07, 0.077, 0.008),
               (0.78, 0.083, 0.09, 0.008), (0.88, 0.085, 0.09, 0.002), (0.95, 0.073, 0.076, 0),
               (0.99, 0.04, 0.045, 0), (0.998, 0, 0, 0)], SHELL, rigid(f"{side}_thigh"), x, 12)
    mesh.ball(BONES[f"{side}_shin"].at, Vec(0.052, 0.056, 0.055), JOINT, rigid(f"{side}_shin"))
    mesh.loft([(0.105, 0, 0, 0), (0.112, 0.032, 0.035, 0), (0.19, 0.036, 0.04, -0.002), (0.3, 0.052, 0.057, -0.01),
               (0.385, 0.059, 0.065, -0.012), (0.45, 0.053, 0.056, -0.003), (0.478, 0.043, 0.045, 0),
               (0.485, 0, 0, 0)], SHELL, rigid(f"{side}_shin"), x, 12)
    mesh.ball(BONES[f"{side}_foot"].at, Vec(0.036, 0.04, 0.038), JOINT, rigid(f"{side}_foot"))
    mesh.loft([(HEEL_Z - 0.016, 0, 0, 0.038), (HEEL_Z, 0.034, 0.037, 0.037), (0.0, 0.042, 0.044, 0.044),
               (0.05, 0.045, 0.042, 0.042), (BALL_Z - 0.02, 0.051, 0.029, 0.029), (BALL_Z, 0.052, 0.026, 0.026),
               (BALL_Z + 0.02, 0.05, 0.024, 0.024), (0.195, 0.035, 0.017, 0.02), (0.21, 0, 0, 0.018)],
              ACCENT, sole, x, 10, boxy=0.6, along_z=True)


def add_arm(mesh: Mesh, side: str, x: float) -> None:
    hand = rigid(f"{side}_hand")
    mesh.loft([(1.15, 0, 0, 0), (1.158, 0.033, 0.035, 0), (1.19, 0.04, 0.043, 0), (1.28, 0.047, 0.053, 0),
               (1.36, 0.052, 0.057, 0), (1.42, 0.06, 0.064, 0), (1.462, 0.049, 0.053, 0), (1.483, 0.024, 0.027, 0),
               (1.487, 0, 0, 0)], SHELL, rigid(f"{side}_arm"), x)
    mesh.ball(BONES[f"{side}_forearm"].at, Vec(0.037, 0.04, 0.039), JOINT, rigid(f"{side}_forearm"))
    mesh.loft([(0.892, 0, 0, 0), (0.897, 0.023, 0.028, 0), (0.96, 0.029, 0.034, 0), (1.05, 0.042, 0.045, 0),
               (1.095, 0.04, 0.042, 0), (1.115, 0.031, 0.033, 0), (1.12, 0, 0, 0)], SHELL, rigid(f"{side}_forearm"), x)
    mesh.loft([(0.755, 0, 0, 0.004), (0.765, 0.019, 0.03, 0.004), (0.8, 0.028, 0.045, 0.004),
               (0.85, 0.025, 0.04, 0.002), (0.89, 0.019, 0.023, 0), (0.91, 0, 0, 0)], JOINT, hand, x, 8, boxy=0.8)
    mesh.ball(Vec(x - math.copysign(0.014, x), 0.825, 0.043), Vec(0.014, 0.036, 0.015), JOINT, hand, sides=6)


def build_body() -> Mesh:
    mesh = Mesh()
    add_trunk(mesh)
    add_head(mesh)
    for side, sign in SIDES.items():
        add_leg(mesh, side, sign * LEG_X)
        add_arm(mesh, side, sign * ARM_X)
    return mesh
