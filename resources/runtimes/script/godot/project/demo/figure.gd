extends Node3D
## A capsule with a visor, which stands in for your model.

const FeelCamera := preload("../addons/feelbench/camera.gd")
const FeelCharacter := preload("../addons/feelbench/character.gd")

var _trunk := MeshInstance3D.new()
var _head := MeshInstance3D.new()
var _base := MeshInstance3D.new()
var _visor := MeshInstance3D.new()

@onready var _character := get_parent() as FeelCharacter
@onready var _camera := get_node("../Camera") as FeelCamera


func _ready() -> void:
	_add_part(_trunk, CylinderMesh.new(), Color("#f0883e"))
	_add_part(_head, SphereMesh.new(), Color("#f0883e"))
	_add_part(_base, SphereMesh.new(), Color("#f0883e"))
	_add_part(_visor, BoxMesh.new(), Color("#20242c"))


func _process(_delta: float) -> void:
	var body := _character.preset.params.body
	var height := body.capsule_height(_character.crouched)
	var width := 2.0 * body.radius
	var eyes := Vector3(0.0, height - body.radius, -0.7 * body.radius)
	_fit(_trunk, Vector3.UP * (height / 2.0), Vector3(width, maxf(height - width, 0.001), width))
	_fit(_head, Vector3.UP * (height - body.radius), Vector3.ONE * width)
	_fit(_base, Vector3.UP * body.radius, Vector3.ONE * width)
	_fit(_visor, eyes, Vector3(0.7, 0.22, 0.4) * width)
	visible = _camera.view == null or _camera.view.opacity > 0.3


func _add_part(part: MeshInstance3D, mesh: Mesh, color: Color) -> void:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	part.mesh = mesh
	part.material_override = material
	add_child(part)


func _fit(part: MeshInstance3D, center: Vector3, size: Vector3) -> void:
	var own_size := part.get_aabb().size
	if own_size.x > 0.0:
		part.transform = Transform3D(Basis().scaled(size / own_size), center)
