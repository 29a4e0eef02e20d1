"""Poses that the air or the water holds up. At the default depth, the surface is 1.26 m above the feet."""
from limbs import foot, limb_loop
from maths import Y, Z, Vec, wave
from skeleton import HIP_HEIGHT, Limb, Pose

# One arm's front crawl, for a body that is yet to be laid on its front: so +Y is ahead, and +Z is down.
STROKE = (
    (0, Limb(Vec(0.2, 1.9, 0.05), Vec(1, 0, -0.7), Vec(-0.1, 1, 0.35), Vec(0.3, 0, 1))),
    (0.16, Limb(Vec(0.18, 1.93, 0.19), Vec(1, 0, -0.6), Vec(0, 1, 0.3), Z)),
    (0.32, Limb(Vec(0.22, 1.68, 0.45), Vec(1, 0.4, -0.4), Vec(0, 0.4, 1), Vec(0, -1, 0.4))),
    (0.46, Limb(Vec(0.15, 1.25, 0.4), Vec(1, 0.2, -0.3), Vec(-0.3, -0.1, 1), Y * -1)),
    (0.6, Limb(Vec(0.27, 0.93, 0.04), Vec(0.7, 0, -1), Vec(0, -1, 0.5), Vec(-0.3, -0.5, -1))),
    (0.73, Limb(Vec(0.42, 1.14, -0.2), Vec(0.3, 0.4, -1), Vec(0.4, -0.8, 0.5), Vec(-0.6, -0.7, -0.4))),
    (0.87, Limb(Vec(0.44, 1.62, -0.17), Vec(0.4, -0.2, -1), Vec(0.2, 0.6, 0.7), Vec(0, -0.7, 0.6))),
)


def swim(phase: float) -> Pose:
    """A crawl with the head out, and three kicks of each leg to a stroke."""
    def kick(own: float) -> Limb:
        beat = 3 * own
        return foot(Vec(0.09, 0.125 + 0.025 * wave(beat - 0.62), -0.04 + 0.17 * wave(beat)),
                    66 + 16 * wave(beat - 0.25), -4, Z)

    roll = wave(phase - 0.72)
    return Pose(at=Vec(0, HIP_HEIGHT, 0), hips=Vec(2, 17 * wave(phase - 0.68), 0),
                chest=Vec(-7, 29 * roll, 4 * wave(phase - 0.1)), head=Vec(-42, 12 * roll, 0),
                legs=(kick(phase), kick(phase + 0.5)), arms=(limb_loop(STROKE, phase), limb_loop(STROKE, phase + 0.5)),
                tip=Vec(80), shift=Vec(0, 0.17 + 0.012 * wave(2 * (phase - 0.4)), -0.3))


def tread(phase: float) -> Pose:
    """The hands scull under the surface, and the legs circle in turn."""
    def hand(own: float) -> Limb:
        out, outward = wave(own), wave(own + 0.25)
        return Limb(Vec(0.4 + 0.17 * out, 1.09 + 0.02 * wave(2 * own + 0.25), 0.29 - 0.09 * out), Vec(1, -0.6, -0.7),
                    Vec(0.25 + 0.55 * wave(own - 0.1), -0.1, 1), Vec(0.6 * outward, -1, 0))

    def leg(own: float) -> Limb:
        return foot(Vec(0.22 + 0.07 * wave(own - 0.25), 0.3 + 0.1 * wave(own), -0.04 + 0.14 * wave(own - 0.25)),
                    28 - 20 * wave(own - 0.1), 26)

    lift = wave(2 * (phase - 0.4))
    return Pose(at=Vec(0, 0.82 + 0.016 * lift, -0.07), hips=Vec(8, 4 * wave(phase), -2 * wave(phase)),
                chest=Vec(13 - lift, -2 * wave(phase), 0), head=Vec(-7 + 1.5 * wave(2 * phase), 0, 0),
                legs=(leg(phase), leg(phase + 0.5)), arms=(hand(phase), hand(phase - 0.06)))


def glide(phase: float) -> Pose:
    """Arms spread like wings and legs trailing, rocking as the air buffets it."""
    def wing(own: float) -> Limb:
        return Limb(Vec(0.72, 1.39 + 0.012 * wave(2 * own), -0.15 + 0.035 * wave(own - 0.12)), Vec(0, -0.4, -1),
                    Vec(1, -0.05, -0.25 + 0.2 * wave(own - 0.25)), Vec(0, -0.5, 1))

    flutter = wave(3 * phase)
    return Pose(at=Vec(0, HIP_HEIGHT, 0), hips=Vec(4, 3 * wave(phase - 0.15), 0), chest=Vec(-11, -3 * wave(phase), 0),
                head=Vec(-40, 2 * wave(phase), 0),
                legs=(foot(Vec(0.12, 0.13, -0.16 + 0.025 * wave(2 * phase) + 0.008 * flutter), 68, 6, Z),
                      foot(Vec(0.13, 0.3 + 0.03 * wave(phase - 0.3), -0.38 - 0.01 * flutter), 108, 6, Z)),
                arms=(wing(phase), wing(phase + 0.5)), tip=Vec(54, 0, 2 * wave(phase - 0.2)),
                shift=Vec(0, 0.06 + 0.015 * wave(2 * phase), -0.06))
