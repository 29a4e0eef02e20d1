extends Node3D
## Plays the exported preset on the exported level. If there is a tape.csv, it replays that instead,
## prints the trace and quits.

const FeelCharacter := preload("../addons/feelbench/character.gd")
const FeelControls := preload("../addons/feelbench/controls.gd")
const FeelCrowd := preload("../addons/feelbench/crowd.gd")
const FeelLevel := preload("../addons/feelbench/level.gd")
const Replay := preload("replay.gd")

const GRID := preload("grid.gdshader")
const TAPE := "res://tape.csv"
## An export lists its files here, with a digest of each. A change to one of these restarts.
const MANIFEST := "res://.feelbench-export.json"
const WATCHED: Array[String] = ["level.bin", "level.glb", "character.glb", "character.json"]
const AGENT_COLORS := {
	"orange": "#e69f00",
	"sky": "#56b4e9",
	"green": "#009e73",
	"yellow": "#f0e442",
	"blue": "#0072b2",
	"red": "#d55e00",
	"pink": "#cc79a7",
}

var _settings := {}
var _digests := _read_digests()

@onready var _level := $Level as FeelLevel
@onready var _player := $Player as FeelCharacter
@onready var _controls := $Player/Controls as FeelControls
@onready var _crowd := $Crowd as FeelCrowd


func _ready() -> void:
	if not _level.loaded or _player.id == 0:
		get_tree().quit(2)
		return
	_level.spawn(_player)
	_player.world.stepped.connect(_respawn_if_fallen)
	if FileAccess.file_exists(TAPE):
		_player.world.auto_step = false
		_controls.process_mode = Node.PROCESS_MODE_DISABLED
		_replay.call_deferred()
		return
	_crowd.target = _level.spawn_position
	_crowd.cursor = _level.spawn_position
	_crowd.agent_added.connect(_dress_agent)
	_player.preset_changed.connect(_take_settings)
	_take_settings()
	_add_grid()
	var timer := Timer.new()
	timer.timeout.connect(_restart_if_exported)
	add_child(timer)
	timer.start(0.5)


## The agents' cursor is the ground under the mouse, and a click sends them there.
func _unhandled_input(event: InputEvent) -> void:
	if not event is InputEventMouse or _player.id == 0:
		return
	var camera := get_viewport().get_camera_3d()
	var pixel := (event as InputEventMouse).position
	if Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		pixel = get_viewport().get_visible_rect().size / 2.0
	var from := camera.project_ray_origin(pixel)
	var to := from + camera.project_ray_normal(pixel) * camera.far
	var hit: PackedFloat64Array = _player.world.kernel.cast(from, to, 0.0)
	if hit[0] != 0.0:
		_crowd.cursor = Vector3(hit[1], hit[2], hit[3])
	if event.is_pressed() and event.get("button_index") == MOUSE_BUTTON_LEFT:
		_crowd.target = _crowd.cursor


func _respawn_if_fallen() -> void:
	if _player.global_position.y < _level.kill_height:
		_level.spawn(_player)


func _replay() -> void:
	get_tree().quit(0 if Replay.new().play(TAPE, _player, _crowd) else 2)


func _take_settings() -> void:
	var parsed: Variant = JSON.parse_string(FileAccess.get_file_as_string(_player.preset_path))
	_settings = parsed if parsed is Dictionary else {}
	# A camera that the mouse cannot turn leaves it free to point.
	_controls.captures_mouse = _settings.get("camera", {}).get("rig") != "fixed"
	var mouse := "Click to look, Esc to release." if _controls.captures_mouse else ""
	var hints := str(_settings.get("hints", "")).replace("; ", "    ")
	($Hints as Label).text = "%s\n%s\n%s" % [_settings.get("name", ""), hints, mouse]


## Gives plain colours a grid, so that speeds and heights can be read.
func _add_grid() -> void:
	for solid: MeshInstance3D in _level.find_children("*", "MeshInstance3D", true, false):
		for surface: int in solid.mesh.get_surface_count():
			var own := solid.mesh.surface_get_material(surface) as StandardMaterial3D
			var painted: int = solid.mesh.surface_get_format(surface) & Mesh.ARRAY_FORMAT_COLOR
			if own.albedo_texture == null and own.albedo_color.a == 1.0 and not painted:
				var material := ShaderMaterial.new()
				material.shader = GRID
				material.set_shader_parameter("tint", own.albedo_color)
				solid.set_surface_override_material(surface, material)


func _dress_agent(agent: Node3D, group: int) -> void:
	var groups: Array = _settings.get("agents", [])
	var settings: Dictionary = groups[group] if group < groups.size() else {}
	var radius: float = settings.get("radius", 0.3)
	var material := StandardMaterial3D.new()
	material.albedo_color = Color(str(AGENT_COLORS.get(settings.get("color"), "#e69f00")))
	var cone := CylinderMesh.new()
	cone.top_radius = 0.0
	cone.bottom_radius = radius * 0.8
	cone.height = radius * 2.4
	cone.radial_segments = 12
	cone.material = material
	var model := MeshInstance3D.new()
	model.mesh = cone
	model.transform = Transform3D(Basis(Vector3.RIGHT, -PI / 2.0), Vector3.UP * radius)
	agent.add_child(model)


func _read_digests() -> Array:
	var json := JSON.new()
	if not FileAccess.file_exists(MANIFEST) or json.parse(FileAccess.get_file_as_string(MANIFEST)):
		return []
	return WATCHED.map(func(file: String) -> Variant: return json.data["files"].get(file))


func _restart_if_exported() -> void:
	if _read_digests() != _digests:
		get_tree().reload_current_scene()
