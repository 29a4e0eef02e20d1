"""A cycle of two steps. A planted foot rolls from heel to ball on ground that passes at one speed."""
from dataclasses import dataclass

from maths import X, Vec, about, ease, spline, wave
from skeleton import ANKLE_HEIGHT, BALL_Z, HEEL_Z, Arm, Leg, Pose


def planted(x: float, z: float, pitch: float, splay: float = 4) -> Leg:
    """A foot whose ankle would be over (x, z) if it lay flat, tipped about its heel or its ball."""
    pivot = Vec(0, 0, BALL_Z if pitch > 0 else HEEL_Z)
    ankle = Vec(x, 0, z) + pivot + about(X, pitch).apply(Vec(0, ANKLE_HEIGHT, 0) - pivot)
    return Leg(ankle, pitch, max(pitch, 0), splay)


@dataclass(frozen=True)
class Gait:
    """Phase 0 is the left foot's strike."""
    seconds: float
    speed: float
    duty: float  # the share of the cycle that each foot is down
    strike_z: float
    strike_pitch: float
    heel_off: float  # the share of the stance at which the heel starts to rise
    push_pitch: float
    swing: tuple[tuple[float, float, float, float], ...]  # share of the swing, ankle z, ankle height, pitch
    track: float  # from the midline to each foot
    height: float
    bob: float
    lowest: float  # the phase at which the hips are
    sway: float
    lean: float
    twist: float
    arm: Arm  # at the middle of its swing
    arm_swing: float
    elbow_swing: float
    hips_z: float = 0
    splay: float = 3

    def stance(self, share: float) -> Leg:
        pitch = self.strike_pitch * (1 - ease(share / 0.2))
        pitch += self.push_pitch * max((share - self.heel_off) / (1 - self.heel_off), 0) ** 2
        return planted(self.track, self.strike_z - self.speed * self.seconds * self.duty * share, pitch, self.splay)

    def leg(self, phase: float) -> Leg:
        phase %= 1
        if phase <= self.duty:
            return self.stance(phase / self.duty)

        def key(share: float) -> Vec:
            leg = self.stance(share)
            return Vec(leg.pitch, leg.ankle.y, leg.ankle.z)

        def slope(share: float) -> Vec:
            return (key(share + 0.01) - key(share)) * (100 * (1 - self.duty) / self.duty)

        share = (phase - self.duty) / (1 - self.duty)
        keys = [(0.0, key(1)), *((when, Vec(pitch, y, z)) for when, z, y, pitch in self.swing), (1.0, key(0))]
        now = spline(keys, share, slope(0.99) * 0.7, slope(0) * 0.7)
        return Leg(Vec(self.track, now.y, now.z), now.x, self.push_pitch * (1 - ease(share / 0.3)), self.splay)

    def swung_arm(self, phase: float) -> Arm:
        return Arm(self.arm.swing - self.arm_swing * wave(phase), self.arm.spread,
                   self.arm.elbow - self.elbow_swing * wave(phase - 0.06), self.arm.inward - 8 * wave(phase))

    def pose(self, phase: float) -> Pose:
        dip = wave(2 * (phase - self.lowest))
        over_left = wave(phase - self.duty / 2)
        stride = phase + max(0.5 - self.duty, 0) / 2.5  # a runner's legs are furthest apart in flight
        return Pose(at=Vec(self.sway * over_left, self.height - self.bob * dip, self.hips_z),
                    hips=Vec(self.lean * 0.75, -self.twist * wave(stride), 3 * wave(phase - self.duty / 3)),
                    chest=Vec(self.lean + 40 * self.bob * dip, 1.2 * self.twist * wave(stride), -1.5 * over_left),
                    head=Vec(self.lean * 0.3, 0.15 * self.twist * wave(stride), 0),
                    legs=(self.leg(phase), self.leg(phase + 0.5)),
                    arms=(self.swung_arm(stride), self.swung_arm(stride + 0.5)))
