"""The bones, and how a pose turns them. Metres; Y is up, the mannequin faces +Z, and its left is +X."""
import math
from dataclasses import dataclass

from maths import X, Y, Z, Turn, Vec, about, euler, facing

SIDES = {"left": 1, "right": -1}
HIP_HEIGHT, KNEE_HEIGHT, ANKLE_HEIGHT = 0.93, 0.505, 0.085
SHOULDER_HEIGHT, ELBOW_HEIGHT, WRIST_HEIGHT = 1.425, 1.135, 0.885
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
        f"{side}_arm": Bone("chest", Vec(sign * ARM_X, SHOULDER_HEIGHT, 0)),
        f"{side}_forearm": Bone(f"{side}_arm", Vec(sign * ARM_X, ELBOW_HEIGHT, 0)),
        f"{side}_hand": Bone(f"{side}_forearm", Vec(sign * ARM_X, WRIST_HEIGHT, 0)),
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
class Limb:
    """An arm or a leg that is placed by its end, in the model's space. As for the left; the right is mirrored."""
    at: Vec  # the wrist or the ankle
    bend: Vec  # this and the next two are directions: of the elbow or the knee,
    points: Vec  # of the fingers or the toes,
    presses: Vec  # and of the palm or the sole

    def parts(self) -> tuple[Vec, ...]:
        return self.at, self.bend, self.points, self.presses

    def on_side(self, sign: int) -> "Limb":
        return Limb(*(Vec(sign * part.x, part.y, part.z) for part in self.parts()))


@dataclass(frozen=True)
class Pose:
    at: Vec  # the hips
    hips: Vec  # this and the next two are angles in the model's space, as euler() takes them
    chest: Vec
    head: Vec
    legs: tuple[Leg | Limb, Leg | Limb]  # left, right
    arms: tuple[Arm | Limb, Arm | Limb]
    tip: Vec = Vec()  # angles by which the finished pose is turned about the hips,
    shift: Vec = Vec()  # and how far it is then moved


def fold(aim: Turn, span: float, upper: float, lower: float, way: int) -> tuple[Turn, Turn]:
    """Two-bone IK by the law of cosines. `aim` turns -Y to the goal, and the joint goes toward `way` times its Z."""
    span = min(span, upper + lower - 0.001)

    def corner(near: float, far: float) -> float:
        return way * math.degrees(math.acos((near * near + span * span - far * far) / (2 * near * span)))

    return aim * about(X, -corner(upper, lower)), aim * about(X, corner(lower, upper))


def leg_turns(hip: Vec, leg: Leg | Limb, sign: int) -> tuple[Turn, ...]:
    """Of the thigh, shin, foot and toes, in the model's space."""
    if isinstance(leg, Limb):
        leg = leg.on_side(sign)
        line = leg.at - hip
        aim = facing(line * -1, leg.bend)
        foot = toes = facing(leg.presses * -1, leg.points)
    else:
        splay = sign * leg.splay
        line = about(Y, -splay).apply(Vec(sign * leg.ankle.x, leg.ankle.y, leg.ankle.z) - hip)
        aim = (about(Y, splay) * about(Z, math.degrees(math.atan2(line.x, -line.y)))
               * about(X, math.degrees(math.atan2(-line.z, math.hypot(line.x, line.y)))))
        foot = euler(Vec(leg.pitch, splay, 0))
        toes = foot * about(X, -leg.toe_bend)
    return *fold(aim, line.length(), HIP_HEIGHT - KNEE_HEIGHT, KNEE_HEIGHT - ANKLE_HEIGHT, 1), foot, toes


def arm_turns(shoulder: Vec, chest: Turn, arm: Arm | Limb, sign: int) -> tuple[Turn, ...]:
    """Of the arm, forearm and hand, in the model's space."""
    if isinstance(arm, Limb):
        arm = arm.on_side(sign)
        line = arm.at - shoulder
        aim = facing(line * -1, arm.bend * -1)
        hand = facing(arm.points * -1, arm.presses) * about(Y, sign * 90)
        return *fold(aim, line.length(), SHOULDER_HEIGHT - ELBOW_HEIGHT, ELBOW_HEIGHT - WRIST_HEIGHT, -1), hand
    upper = chest * about(X, -arm.swing) * about(Z, sign * arm.spread) * about(Y, -sign * arm.inward)
    forearm = upper * about(X, -arm.elbow)
    return upper, forearm, forearm * about(Z, -sign * 8)


def local_turns(pose: Pose) -> dict[str, Turn]:
    """Each bone's turn from its parent."""
    turns = {"": euler(pose.tip).inverse(), "hips": euler(pose.hips), "spine": euler((pose.hips + pose.chest) * 0.5),
             "chest": euler(pose.chest), "neck": euler((pose.chest + pose.head) * 0.5), "head": euler(pose.head)}

    def place(name: str) -> Vec:
        parent = BONES[name].parent
        return place(parent) + turns[parent].apply(BONES[name].at - BONES[parent].at) if parent else pose.at

    for (side, sign), leg, arm in zip(SIDES.items(), pose.legs, pose.arms):
        limbs = (leg_turns(place(f"{side}_thigh"), leg, sign)
                 + arm_turns(place(f"{side}_arm"), turns["chest"], arm, sign))
        for part, turn in zip(("thigh", "shin", "foot", "toes", "arm", "forearm", "hand"), limbs):
            turns[f"{side}_{part}"] = turn
    return {name: turns[bone.parent].inverse() * turns[name] for name, bone in BONES.items()}
