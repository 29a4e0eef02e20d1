class_name FeelCamera
extends Camera3D
## The preset's camera. It follows a FeelCharacter, and tells it which way is forward.

const FeelCharacter := preload("character.gd")
const FeelFraming := preload("core/framing.gd")
const FeelLevelQueries := preload("engine/level_queries.gd")

@export var character_node := NodePath("..")
## The layers that pull the eye in.
@export_flags_3d_physics var collision_mask := 1

## Null until the character has spawned. Fade your model by `view.opacity`.
var view: FeelFraming.RigView

var _framing: FeelFraming

@onready var _character := get_node(character_node) as FeelCharacter


func _ready() -> void:
	top_level = true
	_character.spawned.connect(_on_spawned)
	_character.moving.connect(_on_moving)
	_character.moved.connect(_on_moved)


func _on_spawned() -> void:
	var level := FeelLevelQueries.new(_character, collision_mask)
	_framing = FeelFraming.new(_character.preset.params.camera, _character.as_subject(), level)
	_show_view()
	reset_physics_interpolation()


func _on_moving(dt: float) -> void:
	if _framing == null:
		_on_spawned()
	var params := _character.preset.params
	_framing.rig.look.steer(params.camera, _character.hands.look, _character.hands.zoom, dt)
	if params.move.controls == "camera_relative":
		_character.look_yaw = _framing.forward_yaw(params.camera)
	else:
		_character.look_yaw = _framing.rig.look.yaw.value


func _on_moved(dt: float) -> void:
	_framing.step(_character.preset.params.camera, _character.as_subject(), dt)
	_show_view()


func _show_view() -> void:
	view = _framing.view
	var turn := Basis(Vector3.UP, deg_to_rad(view.yaw))
	global_transform = Transform3D(turn * Basis(Vector3.RIGHT, deg_to_rad(view.pitch)), view.eye)
	fov = view.fov
