"""Poses that face a wall. Their figures are those of the default capsule and of core/kernel/moves."""
import math
from dataclasses import replace

from limbs import foot, limb_path, moved
from maths import Y, Z, Vec, ease, spline, wave
from skeleton import Limb, Pose

WALL = 0.35  # the capsule's radius
EDGE = Vec(0, 1.89, WALL)  # of the ledge, in a hang
FOOTING = 0.08  # how far past the edge a mantle ends
MANTLE_SECONDS = 0.45
LADDER_SECONDS, LADDER_SPEED = 1, 1.2


def toes_on_wall(x: float, y: float, pitch: float, splay: float, knee: Vec | None = None) -> Limb:
    limb = foot(Vec(x, y, 0), pitch, splay, knee)
    tip, ball = limb.points * 0.205 + limb.presses * 0.067, limb.points * 0.135 + limb.presses * 0.085
    return moved(limb, Z * (WALL - 0.008 - max(tip.z, ball.z)))


def palm_on_wall(x: float, y: float, fingers_out: float, elbow: Vec) -> Limb:
    return Limb(Vec(x, y, WALL - 0.036), elbow, Vec(fingers_out, 1, 0.06), Z)


def hang(phase: float) -> Pose:
    """By straight arms, with the left foot braced high and the right one low."""
    breath, sway = wave(2 * phase), wave(phase - 0.25)
    grip = Limb(EDGE + Vec(0.25, 0.022, -0.025), Vec(1, -0.3, -0.5), Vec(-0.1, 0.06, 1), Y * -1)
    return Pose(at=Vec(0.014 * sway, 0.958 + 0.005 * breath, -0.01), hips=Vec(7, 4, 3 + 1.5 * sway),
                chest=Vec(12 - breath, 0, sway), head=Vec(-24 + 2 * breath, 9 * wave(phase - 0.3), 0),
                legs=(toes_on_wall(0.18, 0.35, -20, 33), toes_on_wall(0.11, 0.175 + 0.008 * sway, 16, 12)),
                arms=(grip, moved(grip, Vec(-0.015))))


def mantle_path(share: float) -> Vec:
    """The capsule's feet, from where they hang: up the wall and round the edge, at one speed."""
    gone = share * (EDGE.y + WALL) - (EDGE.y - WALL)
    angle = min(max(gone / WALL, 0), math.pi / 2)
    beyond = min(max(gone - WALL * math.pi / 2, 0), FOOTING)
    return EDGE + Vec(0, min(gone, 0) + WALL * (math.sin(angle) - 1), beyond - WALL * math.cos(angle))


def mantle(share: float) -> Pose:
    """Pull, press, left foot up, and rise. It is keyed from the edge, and the capsule's own travel is taken out."""
    start = hang(0)
    left_foot, right_foot, left_grip, right_grip = (
        moved(limb, EDGE * -1) for limb in (*start.legs, *start.arms) if isinstance(limb, Limb))

    def trunk(first: Vec, *rest: Vec, slope: Vec = Vec()) -> Vec:
        return spline(list(zip((0, 0.2, 0.38, 0.55, 0.7, 0.85, 1), (first, *rest))), share, slope, slope)

    def hand(grip: Limb, lets_go: float, through: Vec, last: Vec) -> Limb:
        press = Limb(grip.at + Vec(0.06, 0.01, 0.06), Vec(0.5, 0.2, -1), Vec(0, -0.03, 1), Y * -1)
        if share < lets_go:
            return limb_path([(0, grip), (0.16, replace(grip, bend=Vec(0.7, -0.8, -0.6))), (0.4, press)], share)
        return limb_path([(lets_go, press), (0.82, Limb(through, Vec(0.5, 0, -1), Vec(0, -1, 0.6), Vec(-1, -0.6))),
                          (1, Limb(last, Vec(0.4, 0, -1), Vec(0, -1, 0.7), Vec(-1)))], share)

    leading = limb_path([(0.05, left_foot), (0.3, foot(Vec(0.18, -1.1, -0.25), 20, 36)),
                         (0.48, foot(Vec(0.2, -0.62, -0.46), 50, 38)), (0.56, foot(Vec(0.2, -0.28, -0.47), 45, 36)),
                         (0.63, foot(Vec(0.14, 0.03, -0.29), 15, 4)),
                         (0.7, foot(Vec(0.13, 0.13, -0.09), 0, 6)), (0.78, foot(Vec(0.12, 0.085, 0.1), 0, 8))],
                        share)
    trailing = limb_path([(0, right_foot), (0.2, foot(Vec(0.11, -1.4, -0.26), 45)),
                          (0.4, foot(Vec(0.1, -1, -0.36), 55)), (0.58, foot(Vec(0.1, -0.62, -0.46), 65)),
                          (0.72, foot(Vec(0.1, -0.24, -0.55), 75)), (0.86, foot(Vec(0.1, 0.19, -0.4), 70)),
                          (1, foot(Vec(0.11, 0.17, -0.06), 25))], share)
    return Pose(at=trunk(start.at - EDGE, Vec(0, -0.62, -0.37), Vec(-0.01, -0.2, -0.35), Vec(-0.03, 0.14, -0.31),
                         Vec(-0.02, 0.39, -0.25), Vec(0.02, 0.6, -0.08), Vec(0.01, 0.82, 0.05), slope=Y),
                hips=trunk(start.hips, Vec(6, 2, 2), Vec(20, 0, 4), Vec(40, -6, 12), Vec(42, -8, 10), Vec(32, -6, 3),
                           Vec(12, -2, 0)),
                chest=trunk(start.chest, Vec(12), Vec(40), Vec(68, 0, 3), Vec(62, 6, 3), Vec(42, 8, 0), Vec(16, 4, 0)),
                head=trunk(start.head, Vec(-14), Vec(8), Vec(26), Vec(22), Vec(12), Vec(4)),
                legs=(leading, trailing),
                arms=(hand(left_grip, 0.52, Vec(0.46, 0.5, 0.1), Vec(0.28, 0.8, 0.08)),
                      hand(right_grip, 0.64, Vec(0.3, 0.42, 0.3), Vec(0.25, 0.9, 0.36))),
                shift=EDGE - mantle_path(share))


def wall_slide(phase: float) -> Pose:
    """The left hand drags overhead and the right foot brakes. It looks down past its right shoulder."""
    drag, judder = wave(phase), wave(3 * phase)
    return Pose(at=Vec(0, 0.88 + 0.008 * drag + 0.003 * judder, -0.04), hips=Vec(2, -14, -3),
                chest=Vec(12 + drag, -20, 5), head=Vec(20, -58 + 3 * wave(phase - 0.2), 0),
                legs=(toes_on_wall(0.14, 0.17 - 0.01 * judder, 5, 10),
                      toes_on_wall(0.2, 0.47 + 0.018 * wave(phase - 0.15) + 0.006 * judder, -42, 33)),
                arms=(palm_on_wall(0.23, 1.83 + 0.012 * drag, -0.1, Vec(1, -0.3, -0.5)),
                      palm_on_wall(0.36, 1.24 + 0.02 * wave(phase - 0.3), 0.45, Vec(0.5, -1, -0.5))))


def rung(phase: float, top: float) -> tuple[float, float]:
    """The height of a hold that is taken at phase 0 and passes at the ladder's speed, and how far it is let go."""
    duty, rise = 0.52, LADDER_SPEED * LADDER_SECONDS
    phase %= 1
    swing = max(phase - duty, 0) / (1 - duty)
    return top + rise * (ease(swing) - phase), math.sin(math.pi * swing) ** 2


def climb(phase: float) -> Pose:
    """Each hand goes up with the opposite foot, a moment ahead of it."""
    def hand(own: float) -> Limb:
        height, free = rung(own, 1.89)
        return Limb(Vec(0.24 + 0.05 * free, height, WALL - 0.07 - 0.07 * free), Vec(0.9, -0.8, -0.6),
                    Vec(-0.1, 1, 0.6 - 0.3 * free), Vec(0, -0.5, 1))

    def leg(own: float) -> Limb:
        height, free = rung(own, 0.75)
        step = toes_on_wall(0.12, height, 12 - 30 * height + 24 * free, 12, Vec(0.33, 0.5, 1))
        return moved(step, Z * (-0.1 * free))

    over_left, push = wave(phase - 0.85), wave(2 * (phase - 0.38))
    return Pose(at=Vec(0.03 * over_left, 0.97 + 0.018 * push, -0.13 + 0.012 * push),
                hips=Vec(6, 4 * wave(phase), -7 * wave(phase)), chest=Vec(15, -6 * wave(phase), 6 * wave(phase + 0.03)),
                head=Vec(-22, 5 * wave(phase + 0.1), 0), legs=(leg(phase + 0.47), leg(phase - 0.03)),
                arms=(hand(phase), hand(phase + 0.5)))
