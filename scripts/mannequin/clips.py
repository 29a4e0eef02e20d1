"""One clip for each role."""
from collections.abc import Callable
from dataclasses import dataclass, replace

from climbing import LADDER_SECONDS, MANTLE_SECONDS, climb, hang, mantle, wall_slide
from floating import glide, swim, tread
from gait import Gait, planted
from maths import Vec, ease, spline, wave
from skeleton import Arm, Leg, Pose
from sliding import ground_slide, skid


@dataclass(frozen=True)
class Clip:
    seconds: float
    pose: Callable[[float], Pose]  # from 0 to 1
    keys: int = 24


WALK = Gait(seconds=1, speed=1.45, duty=0.6, strike_z=0.32, strike_pitch=-18, heel_off=0.5, push_pitch=55,
            swing=((0.28, -0.27, 0.215, 48), (0.55, 0.03, 0.135, 10), (0.82, 0.31, 0.118, -14)),
            track=0.075, height=0.904, bob=0.019, lowest=0.02, sway=0.018, lean=3, twist=6,
            arm=Arm(-2, 6, 22), arm_swing=19, elbow_swing=12)
RUN = Gait(seconds=0.7, speed=4.8, duty=0.24, strike_z=0.3, strike_pitch=-6, heel_off=0.35, push_pitch=58,
           swing=((0.17, -0.58, 0.37, 92), (0.4, -0.3, 0.54, 108), (0.62, 0.14, 0.43, 50), (0.84, 0.42, 0.23, 0)),
           track=0.06, height=0.888, bob=0.036, lowest=0.1, sway=0.008, lean=13, twist=10,
           arm=Arm(-4, 11, 88, 16), arm_swing=44, elbow_swing=16)
# A walk in reverse lands on the ball of the foot, as people stepping backward do.
BACK = replace(WALK, seconds=0.8, speed=1.55, duty=0.56, strike_z=0.24, strike_pitch=-12, push_pitch=36, height=0.892,
               swing=((0.3, -0.24, 0.21, 36), (0.6, 0.02, 0.16, 14), (0.85, 0.22, 0.115, -6)), bob=0.014, track=0.09,
               lean=5, twist=4, arm=Arm(-4, 10, 48), arm_swing=14)
SNEAK = Gait(seconds=0.85, speed=1.4, duty=0.56, strike_z=0.3, strike_pitch=-8, heel_off=0.3, push_pitch=60,
             swing=((0.3, -0.17, 0.2, 52), (0.6, 0.1, 0.17, 20), (0.85, 0.29, 0.12, -4)),
             track=0.13, height=0.53, bob=0.012, lowest=0.04, sway=0.02, lean=58, twist=4,
             arm=Arm(42, 16, 74), arm_swing=16, elbow_swing=8, hips_z=-0.17, splay=12)
DASH = replace(RUN, seconds=0.46, speed=8.6, duty=0.2, strike_z=0.22, height=0.84, bob=0.018, lean=36, twist=5,
               arm=Arm(-32, 18, 24, 0), arm_swing=6, elbow_swing=4)
# The wall may be on either side, so the feet run on one line and the arms are held wide of the body.
WALL_RUN = replace(RUN, seconds=0.54, speed=8, duty=0.19, strike_z=0.36, height=0.85, bob=0.028, lean=21, twist=13,
                   swing=((0.17, -0.64, 0.42, 98), (0.4, -0.3, 0.58, 112), (0.62, 0.2, 0.52, 48), (0.84, 0.52, 0.3, 0)),
                   track=0.05, sway=0, arm=Arm(4, 27, 76, 14), arm_swing=56, elbow_swing=24)


def idle(phase: float) -> Pose:
    breath, shift = wave(2 * phase), wave(phase - 0.25)
    arm = Arm(-3 + breath, 7.5 + 0.6 * breath, 17 + 1.5 * breath)
    return Pose(at=Vec(0.012 * shift, 0.921 + 0.002 * breath, 0.01), hips=Vec(1, 0, 1.2 * shift),
                chest=Vec(-0.9 * breath, 1.5 * shift, -0.8 * shift), head=Vec(1, 4 * wave(phase - 0.35), 0),
                legs=(planted(0.125, 0.015, 0, 9), planted(0.125, -0.025, 0, 11)), arms=(arm, arm))


def crouch(phase: float) -> Pose:
    breath = wave(phase)
    return Pose(at=Vec(0, 0.43 + 0.004 * breath, -0.17), hips=Vec(36, -6, 0), chest=Vec(54 - breath, 0, 0),
                head=Vec(12, 0, 0), legs=(planted(0.15, 0.1, 0, 14), planted(0.14, -0.2, 38, 16)),
                arms=(Arm(44 + breath, 22, 72, 24), Arm(36 + breath, 20, 70, 24)))


def jump(share: float) -> Pose:
    """From the push off the ground to the top of a leap, left knee leading."""
    rise = 1 - (1 - share) ** 3
    leading = Leg(Vec(0.1, 0.2 + 0.24 * rise, 0.05 + 0.17 * rise), 40 - 10 * rise)
    trailing = Leg(Vec(0.1, 0.19 + 0.13 * ease(share), -0.14 - 0.24 * rise), 52 + 30 * rise)
    return Pose(at=Vec(0, 0.99 - 0.04 * rise, 0), hips=Vec(4, -7 * rise, 0), chest=Vec(2 + 7 * rise, 10 * rise, 0),
                head=Vec(-8 + 10 * share, 0, 0), legs=(leading, trailing),
                arms=(Arm(-12 - 26 * rise, 14 + 16 * rise, 55), Arm(22 + 34 * rise, 12 + 10 * rise, 78)))


def fall(phase: float) -> Pose:
    step, flap = wave(phase), wave(phase - 0.2)
    return Pose(at=Vec(0, 0.93, 0), hips=Vec(3, -3, 0), chest=Vec(7, 3 * step, 0), head=Vec(14, 0, 0),
                legs=(Leg(Vec(0.13, 0.22 + 0.03 * flap, 0.13 + 0.04 * step), 20, splay=8),
                      Leg(Vec(0.13, 0.2 - 0.03 * flap, -0.16 - 0.04 * step), 50, splay=8)),
                arms=(Arm(2 - 7 * step, 52 + 5 * flap, 42, -14), Arm(16 + 7 * step, 50 - 5 * flap, 48, -14)))


def land(share: float) -> Pose:
    depth = spline([(0, Vec(0.3)), (0.28, Vec(1)), (1, Vec(0))], share, Vec(4)).x
    stand = idle(0)
    arm = Arm(-2 + 30 * depth, 8 + 20 * depth, 18 + 34 * depth)
    return replace(stand, at=stand.at - Vec(0, 0.22, 0.11) * depth, hips=Vec(20 * depth), chest=Vec(28 * depth),
                   head=Vec(12 * depth), arms=(arm, arm))


CLIPS = {
    "idle": Clip(5, idle),
    "walk": Clip(WALK.seconds, WALK.pose, 40),
    "run": Clip(RUN.seconds, RUN.pose, 50),
    "back": Clip(BACK.seconds, lambda phase: BACK.pose(1 - phase), 32),
    "jump": Clip(0.4, jump, 10),
    "fall": Clip(0.9, fall, 12),
    "land": Clip(0.42, land, 14),
    "crouch": Clip(2.5, crouch, 8),
    "sneak": Clip(SNEAK.seconds, SNEAK.pose, 32),
    "dash": Clip(DASH.seconds, DASH.pose, 30),
    "hang": Clip(2.6, hang, 16),
    "mantle": Clip(MANTLE_SECONDS, mantle, 40),
    "wall_slide": Clip(0.8, wall_slide, 18),
    "wall_run": Clip(WALL_RUN.seconds, WALL_RUN.pose, 36),
    "glide": Clip(2, glide, 24),
    "skid": Clip(0.36, skid, 12),
    "ground_slide": Clip(0.9, ground_slide, 18),
    "tread": Clip(1.5, tread, 24),
    "swim": Clip(1.2, swim, 48),
    "climb": Clip(LADDER_SECONDS, climb, 40),
}
