extends RefCounted
## Reads what an export holds.


## The file itself is read while it is there, so that a new export needs no import. A shipped game
## has only what the editor imported from it.
static func scene_from(path: String) -> Node3D:
	if not FileAccess.file_exists(path) and ResourceLoader.exists(path):
		return (load(path) as PackedScene).instantiate()
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	if not FileAccess.file_exists(path) or document.append_from_file(path, state) != OK:
		push_error("%s is missing, or is not glTF; export it again" % path)
		return null
	return document.generate_scene(state, 30.0, false, false)


static func vector_at(numbers: PackedFloat64Array, at: int) -> Vector3:
	return Vector3(numbers[at], numbers[at + 1], numbers[at + 2])
