"""The bones, and how a pose turns them. Metres; Y is up, the mannequin faces +Z, and its left is +X."""
import math
from dataclasses import dataclass

from maths import X, Y, Z, Turn, Vec, about, euler

SIDES = {"left": 1, "right": -1}
HIP_HEIGHT, KNEE_HEIGHT, ANKLE_HEIGHT = 0.93, 0.505, 0.085
LEG_X, ARM_X = 0.094, 0.205
HEEL_Z, BALL_Z = -0.055, 0.135


@dataclass(frozen=True)
class Bone:
    parent: str
    at: Vec  # in the rest pose, in which no bone is turned


BONES = {
    "hips": Bone("", Vec(0, HIP_HEIGHT, 0)),
    "spine": Bone("hips", Vec(0, 1.06, 0)),
    "chest": Bone("spine", Vec(0, 1.22, 0)),
    "neck": Bone("chest", Vec(0, 1.49, -0.012)),
    "head": Bone("neck", Vec(0, 1.58, 0)),
}
for side, sign in SIDES.items():
    BONES |= {
        f"{side}_thigh": Bone("hips", Vec(sign * LEG_X, HIP_HEIGHT, 0)),
        f"{side}_shin": Bone(f"{side}_thigh", Vec(sign * LEG_X, KNEE_HEIGHT, 0)),
        f"{side}_foot": Bone(f"{side}_shin", Vec(sign * LEG_X, ANKLE_HEIGHT, 0)),
        f"{side}_toes": Bone(f"{side}_foot", Vec(sign * LEG_X, 0, BALL_Z)),
        f"{side}_arm": Bone("chest", Vec(sign * ARM_X, 1.425, 0)),
        f"{side}_forearm": Bone(f"{side}_arm", Vec(sign * ARM_X, 1.135, 0)),
        f"{side}_hand": Bone(f"{side}_forearm", Vec(sign * ARM_X, 0.885, 0)),
    }


@dataclass(frozen=True)
class Leg:
    """As for the left leg; the right is mirrored."""
    ankle: Vec
    pitch: float = 0  # toes down
    toe_bend: float = 0
    splay: float = 4  # the knee and foot turned out


@dataclass(frozen=True)
class Arm:
    swing: float  # forward
    spread: float  # away from the body
    elbow: float
    inward: float = 10  # the forearm turned across the body


@dataclass(frozen=True)
class Pose:
    at: Vec  # the hips
    hips: Vec  # this and the next two are angles in the model's space, as euler() takes them
    chest: Vec
    head: Vec
    legs: tuple[Leg, Leg]  # left, right
    arms: tuple[Arm, Arm]


def reach(hip: Vec, ankle: Vec, splay: float) -> tuple[Turn, Turn]:
    """Two-bone IK by the law of cosines: the thigh's and the shin's turns in the model's space."""
    thigh, shin = HIP_HEIGHT - KNEE_HEIGHT, KNEE_HEIGHT - ANKLE_HEIGHT
    line = about(Y, -splay).apply(ankle - hip)
    span = min(line.length(), thigh + shin - 0.001)
    aim = (about(Y, splay) * about(Z, math.degrees(math.atan2(line.x, -line.y)))
           * about(X, math.degrees(math.atan2(-line.z, math.hypot(line.x, line.y)))))

    def corner(near: float, far: float) -> float:
        return math.degrees(math.acos((near * near + span * span - far * far) / (2 * near * span)))

    return aim * about(X, -corner(thigh, shin)), aim * about(X, corner(shin, thigh))


def local_turns(pose: Pose) -> dict[str, Turn]:
    """Each bone's turn from its parent."""
    turns = {"": Turn(), "hips": euler(pose.hips), "spine": euler((pose.hips + pose.chest) * 0.5),
             "chest": euler(pose.chest), "neck": euler((pose.chest + pose.head) * 0.5), "head": euler(pose.head)}
    for (side, sign), leg, arm in zip(SIDES.items(), pose.legs, pose.arms):
        hip = pose.at + turns["hips"].apply(Vec(sign * LEG_X, 0, 0))
        ankle = Vec(sign * leg.ankle.x, leg.ankle.y, leg.ankle.z)
        turns[f"{side}_thigh"], turns[f"{side}_shin"] = reach(hip, ankle, sign * leg.splay)
        turns[f"{side}_foot"] = euler(Vec(leg.pitch, sign * leg.splay, 0))
        turns[f"{side}_toes"] = turns[f"{side}_foot"] * about(X, -leg.toe_bend)
        upper = turns["chest"] * about(X, -arm.swing) * about(Z, sign * arm.spread) * about(Y, -sign * arm.inward)
        turns[f"{side}_arm"] = upper
        turns[f"{side}_forearm"] = upper * about(X, -arm.elbow)
        turns[f"{side}_hand"] = turns[f"{side}_forearm"] * about(Z, -sign * 8)
    return {name: turns[bone.parent].inverse() * turns[name] for name, bone in BONES.items()}
