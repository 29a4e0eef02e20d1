"""Poses that slide over the ground."""
from gait import planted
from limbs import foot
from maths import Y, Vec, spline, wave
from skeleton import Arm, Limb, Pose


def skid(share: float) -> Pose:
    """The left foot digs in side-on. The weight drops behind it, and the shoulders wind toward the way back."""
    depth = spline([(0, Vec(0.35)), (0.45, Vec(1.06)), (1, Vec(1))], share, Vec(3)).x
    wind = spline([(0, Vec(0.2)), (1, Vec(1))], share, Vec(1.6)).x
    return Pose(at=Vec(0.04 * depth, 0.88 - 0.22 * depth, -0.1 * depth), hips=Vec(6 * depth, -44 * depth, 22 * depth),
                chest=Vec(12 * depth, -58 * wind, 20 * depth), head=Vec(8, -10 - 40 * wind, 6 * depth),
                legs=(planted(0.08, 0.22 + 0.24 * depth, -12, -32 * depth),
                      planted(0.13, -0.12, 14 * depth, 52 * depth)),
                arms=(Arm(30 + 26 * wind, 22 + 20 * depth, 66, 24), Arm(14 - 10 * wind, 26 + 30 * depth, 34, -10)))


def ground_slide(phase: float) -> Pose:
    """On the left hip, with that leg folded, that hand trailing, and the right leg leading. It is under 1 m tall."""
    rock, judder = wave(phase), wave(3 * phase)
    folded = Limb(Vec(0.02, 0.075, 0.26), Vec(1, 0.02, 0.45), Vec(-0.45, 0, 1), Vec(-1, -0.25, -0.45))
    trailing = Limb(Vec(0.43, 0.04, -0.42 + 0.015 * rock), Vec(0.4, 0.2, -1), Vec(1, -0.06, -0.4), Y * -1)
    return Pose(at=Vec(0, 0.145 + 0.003 * judder, -0.1), hips=Vec(-56, 10, -12), chest=Vec(-42 + 1.5 * rock, 16, -16),
                head=Vec(2 + wave(phase - 0.15), 2, -3),
                legs=(folded, foot(Vec(0.15, 0.1 + 0.004 * judder, 0.7), -48 + 3 * rock, 6, Y)),
                arms=(trailing, Arm(36 + 3 * wave(phase - 0.2), 34 + 2 * rock, 52)))
