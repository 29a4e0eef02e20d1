extends Node3D
## Builds the level from scene.json.

## The file was exported again.
signal changed

const Backend := preload("../addons/feelbench/engine/backend.gd")
const FeelWalker := preload("../addons/feelbench/engine/walker.gd")
const FeelWatchedFile := preload("../addons/feelbench/engine/watched_file.gd")
const Maths := preload("../addons/feelbench/core/maths.gd")
const Platform := preload("platform.gd")

const GRID := preload("grid.gdshader")
const PLAIN_COLOR := "#8d939c"
const PROP_COLOR := "#c98f5a"
const PROP_LAYER := 4
## Larger files are not watched, since that means reading them again and again.
const LARGEST_WATCHED := 1000000

## Empty if the file could not be read.
var data := {}

var _file := FeelWatchedFile.new("res://scene.json")
## The shape and the mesh of each copy, by its original and its scale.
var _copies := {}


func _ready() -> void:
	data = Backend.parse_json_object(_file.text)
	if data.is_empty():
		push_error("%s is missing, or is not JSON; export it again" % _file.path)
		return
	for solid: Dictionary in data["solids"]:
		_add_solid(solid)
	for prop: Dictionary in data["props"]:
		_add_prop(prop)


func _process(_delta: float) -> void:
	if _file.text.length() < LARGEST_WATCHED and _file.has_changed():
		if not Backend.parse_json_object(_file.text).is_empty():
			changed.emit()


func _add_solid(solid: Dictionary) -> void:
	var body := _platform(solid["motion"]) if solid.has("motion") else StaticBody3D.new()
	var color: String = solid["color"] if solid["color"] != "" else PLAIN_COLOR
	for box: Dictionary in solid.get("boxes", []):
		_add_box(body, Maths.from_list(box["center"]), Maths.from_list(box["size"]), color)
	if solid.has("cylinder"):
		_add_cylinder(body, solid["cylinder"]["radius"], solid["cylinder"]["height"], color)
	if solid.has("triangles"):
		var piece := _triangle_piece(solid["triangles"], 1.0)
		_add_piece(body, piece[0], piece[1], Vector3.ZERO, color)
	if solid.has("copy"):
		_add_copy(body, solid["copy"], color)
	if not solid["ground"]:
		body.add_to_group(FeelWalker.NOT_GROUND)
	body.transform = _pose_of(solid)
	add_child(body)


func _platform(motion: Dictionary) -> StaticBody3D:
	var platform := Platform.new()
	platform.preset = get_node("../Player/Preset")
	platform.offset = Maths.from_list(motion["offset"])
	platform.period = motion["period"]
	platform.spin = motion["spin"]
	return platform


func _add_prop(prop: Dictionary) -> void:
	var body := RigidBody3D.new()
	body.mass = prop["mass"]
	body.collision_layer = PROP_LAYER
	body.collision_mask = 1 | PROP_LAYER
	body.transform = _pose_of(prop)
	_add_box(body, Vector3.ZERO, Maths.from_list(prop["size"]), PROP_COLOR)
	add_child(body)


func _pose_of(item: Dictionary) -> Transform3D:
	var angles := Maths.from_list(item["rotation"]) * (PI / 180.0)
	var turn := Basis(Vector3.UP, angles.y) * Basis(Vector3.RIGHT, angles.x)
	return Transform3D(turn * Basis(Vector3.BACK, angles.z), Maths.from_list(item["center"]))


func _add_box(body: Node3D, center: Vector3, size: Vector3, color: String) -> void:
	var mesh := BoxMesh.new()
	mesh.size = size
	_add_piece(body, Backend.box_shape(size), mesh, center, color)


func _add_cylinder(body: Node3D, radius: float, height: float, color: String) -> void:
	var mesh := CylinderMesh.new()
	mesh.top_radius = radius
	mesh.bottom_radius = radius
	mesh.height = height
	_add_piece(body, Backend.cylinder_shape(radius, height), mesh, Vector3.ZERO, color)


func _add_copy(body: Node3D, copy: Dictionary, color: String) -> void:
	var key := "%d %.9f" % [copy["of"], copy["scale"]]
	if not _copies.has(key):
		_copies[key] = _triangle_piece(data["solids"][int(copy["of"])]["triangles"], copy["scale"])
	_add_piece(body, _copies[key][0], _copies[key][1], Vector3.ZERO, color)


## Returns the shape and the mesh.
func _triangle_piece(triangles: Dictionary, factor: float) -> Array:
	var numbers: Array = triangles["vertices"]
	var indices: Array = triangles["indices"]
	var corners := PackedVector3Array()
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for first: int in range(0, indices.size(), 3):
		var face := PackedVector3Array()
		# Godot's front faces run clockwise.
		for corner: int in [0, 2, 1]:
			var at := 3 * int(indices[first + corner])
			face.append(Vector3(numbers[at], numbers[at + 1], numbers[at + 2]) * factor)
		corners.append_array(face)
		surface.set_normal(Plane(face[0], face[1], face[2]).normal)
		for corner: Vector3 in face:
			surface.add_vertex(corner)
	if triangles["convex"]:
		var hull := ConvexPolygonShape3D.new()
		hull.points = corners
		return [hull, surface.commit()]
	return [Backend.mesh_shape(corners), surface.commit()]


func _add_piece(body: Node3D, shape: Shape3D, mesh: Mesh, center: Vector3, color: String) -> void:
	# Bullet and Jolt round off edges by the margin.
	shape.margin = 0.002
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.transform = Transform3D(Basis(), center)
	body.add_child(collider)
	var material := ShaderMaterial.new()
	material.shader = GRID
	material.set_shader_parameter("tint", Color(color))
	var model := MeshInstance3D.new()
	model.mesh = mesh
	model.material_override = material
	collider.add_child(model)
