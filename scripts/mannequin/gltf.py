"""Packs the mesh, the skeleton and the clips as binary glTF 2.0."""
import json
import struct
from collections.abc import Sequence

from body import Mesh
from clips import Clip
from maths import Vec
from skeleton import BONES, local_turns

Json = dict[str, object]
Rows = Sequence[Sequence[float]]
COMPONENTS = {"B": 5121, "H": 5123, "f": 5126}
SHAPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
NAMES = list(BONES)


class Buffer:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, rows: Rows, code: str = "f") -> int:
        """Returns the accessor's number."""
        if code == "f":  # rounded to what a float holds exactly, so that every machine writes the same bytes
            rows = [[round(value * 65536) / 65536 for value in row] for row in rows]
        packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        self.accessors.append({"bufferView": len(self.views), "componentType": COMPONENTS[code], "count": len(rows),
                               "type": SHAPES[len(rows[0])], "min": list(map(min, zip(*rows))),
                               "max": list(map(max, zip(*rows)))})
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed + bytes(-len(packed) % 4)
        return len(self.accessors) - 1


def primitive(mesh: Mesh, buffer: Buffer) -> Json:
    used = [[(NAMES.index(bone), share) for bone, share in weights.items() if share > 1e-4] for weights in mesh.weights]
    slots = [pairs + [(0, 0.0)] * (4 - len(pairs)) for pairs in used]
    return {"material": 0, "indices": buffer.add([[corner] for triangle in mesh.triangles for corner in triangle], "H"),
            "attributes": {"POSITION": buffer.add([at.parts() for at in mesh.positions]),
                           "NORMAL": buffer.add([normal.parts() for normal in mesh.normals()]),
                           "COLOR_0": buffer.add([colour.parts() for colour in mesh.colours]),
                           "JOINTS_0": buffer.add([[bone for bone, _ in pairs] for pairs in slots], "B"),
                           "WEIGHTS_0": buffer.add([[share for _, share in pairs] for pairs in slots])}}


def node(name: str) -> Json:
    bone = BONES[name]
    offset = bone.at - (BONES[bone.parent].at if bone.parent else Vec())
    children = [number for number, other in enumerate(BONES.values()) if other.parent == name]
    described: Json = {"name": name, "translation": [round(value, 4) for value in offset.parts()]}
    return described | {"children": children} if children else described


def animation(name: str, clip: Clip, buffer: Buffer) -> Json:
    shares = [key / clip.keys for key in range(clip.keys + 1)]
    poses = [clip.pose(share) for share in shares]
    turns = [local_turns(pose) for pose in poses]
    times = buffer.add([[share * clip.seconds] for share in shares])
    tracks = [("hips", "translation", [(pose.at + pose.shift).parts() for pose in poses])]
    tracks += [(bone, "rotation", [turn[bone].parts() for turn in turns]) for bone in BONES]
    return {"name": name, "samplers": [{"input": times, "output": buffer.add(rows)} for _, _, rows in tracks],
            "channels": [{"sampler": number, "target": {"node": NAMES.index(bone), "path": path}}
                         for number, (bone, path, _) in enumerate(tracks)]}


def glb(mesh: Mesh, clips: dict[str, Clip]) -> bytes:
    buffer = Buffer()
    inverse_binds = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *(bone.at * -1).parts(), 1) for bone in BONES.values()]
    document: Json = {
        "asset": {"version": "2.0", "generator": "Feelbench, scripts/mannequin"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(BONES)]}],
        "nodes": [*map(node, BONES), {"name": "mannequin", "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(len(BONES))), "inverseBindMatrices": buffer.add(inverse_binds)}],
        "materials": [{"name": "paint", "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.6}}],
        "meshes": [{"primitives": [primitive(mesh, buffer)]}],
        "animations": [animation(name, clip, buffer) for name, clip in clips.items()],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
