extends Node3D
## Plays the exported preset on the exported level. If there is a tape.csv, it replays that instead,
## prints the trace and quits.

const Backend := preload("../addons/feelbench/engine/backend.gd")
const FeelAgent := preload("../addons/feelbench/agent.gd")
const FeelCharacter := preload("../addons/feelbench/character.gd")
const FeelControls := preload("../addons/feelbench/controls.gd")
const FeelCrowd := preload("../addons/feelbench/crowd.gd")
const FeelRecorder := preload("../addons/feelbench/recorder.gd")
const FeelTapePlayer := preload("../addons/feelbench/tape_player.gd")
const Level := preload("level.gd")
const Maths := preload("../addons/feelbench/core/maths.gd")

const TAPE := "res://tape.csv"
const RECORDINGS := "res://recordings"
const RECORD_KEY := KEY_R
## Set on the tree, which outlives the restart that a recording begins with.
const RECORD_NEXT := "feel_record_next"
const AGENT_COLORS := {
	"orange": "#e69f00",
	"sky": "#56b4e9",
	"green": "#009e73",
	"yellow": "#f0e442",
	"blue": "#0072b2",
	"red": "#d55e00",
	"pink": "#cc79a7",
}

var _recorder: FeelRecorder
var _status := "R: record a take"

@onready var _level := $Level as Level
@onready var _player := $Player as FeelCharacter
@onready var _controls := $Player/Controls as FeelControls
@onready var _crowd := $Crowd as FeelCrowd
@onready var _hints := $Hints as Label


func _ready() -> void:
	if _level.data.is_empty():
		get_tree().quit(1)
		return
	process_physics_priority = -30
	_place_actors(_level.data)
	_crowd.agent_ready.connect(_dress_agent)
	_level.changed.connect(_restart)
	_player.preset.reloaded.connect(_apply_preset)
	if Backend.read_text(TAPE) != "":
		_start_replay()
	elif get_tree().has_meta(RECORD_NEXT):
		get_tree().remove_meta(RECORD_NEXT)
		_start_recorder()
		_status = "Recording. R: stop and save"
	_apply_preset()


func _physics_process(_delta: float) -> void:
	_player.start()
	set_physics_process(false)


func _unhandled_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key == null or not key.pressed or key.echo or key.keycode != RECORD_KEY:
		return
	if _recorder == null:
		get_tree().set_meta(RECORD_NEXT, true)
		_restart()
	elif _controls.is_physics_processing():
		_save_take()


func _place_actors(scene: Dictionary) -> void:
	var spawn := Maths.from_list(scene["spawn"]["position"])
	_player.transform = Transform3D(Basis(Vector3.UP, deg_to_rad(scene["spawn"]["yaw"])), spawn)
	_player.kill_height = scene["kill_height"]
	_player.hands.target = Maths.flat(spawn)
	_player.hands.cursor = Maths.flat(spawn)
	var places := PackedVector3Array()
	for place: Array in scene["agent_spawns"]:
		places.append(Maths.from_list(place))
	_crowd.spawn_points = places
	for obstacle: Dictionary in scene["obstacles"]:
		var bottom: float = obstacle.get("bottom", -INF)
		var top: float = obstacle.get("top", INF)
		_crowd.add_obstacle(Maths.from_list(obstacle["center"]), obstacle["radius"], bottom, top)


func _restart() -> void:
	get_tree().call_deferred("reload_current_scene")


func _start_recorder() -> void:
	_recorder = FeelRecorder.new()
	_recorder.origin = Maths.from_list(_level.data["origin"])
	add_child(_recorder)


func _start_replay() -> void:
	_controls.set_physics_process(false)
	_start_recorder()
	var tape := FeelTapePlayer.new()
	tape.origin = _recorder.origin
	tape.finished.connect(_print_traces)
	_player.hands.target = -Maths.flat(tape.origin)
	_player.hands.cursor = _player.hands.target
	add_child(tape)
	_status = "Replaying tape.csv"


func _print_traces() -> void:
	_print_table("trace", _recorder.trace_text())
	if _recorder.agents_text() != "":
		_print_table("agents", _recorder.agents_text())
	get_tree().quit()


func _print_table(title: String, table: String) -> void:
	print(title, "-begin")
	for line: String in table.split("\n", false):
		print(line)
	print(title, "-end")


## Each take gets a new folder, so none is ever overwritten.
func _save_take() -> void:
	var number := 1
	while Backend.read_text("%s/take-%d/tape.csv" % [RECORDINGS, number]) != "":
		number += 1
	var folder := "%s/take-%d" % [RECORDINGS, number]
	if _recorder.save(folder):
		_status = "Saved %s. R: record another" % folder.trim_prefix("res://")
		_recorder.queue_free()
		_recorder = null
	else:
		_status = "%s could not be written. R: try again" % folder
	_show_hints()


func _apply_preset() -> void:
	var params := _player.preset.params
	# A camera that the mouse cannot turn leaves it free to point.
	_controls.captures_mouse = params.camera.rig != "fixed"
	var space := get_world_3d().space
	PhysicsServer3D.area_set_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY, params.jump.gravity)
	_show_hints()


func _show_hints() -> void:
	var params := _player.preset.params
	var mouse := "Click to look, Esc to release. " if _controls.captures_mouse else ""
	_hints.text = "%s\n%s\n%s%s" % [params.name, params.hints.replace("; ", "    "), mouse, _status]


func _dress_agent(agent: FeelAgent) -> void:
	var model := agent.get_node_or_null("Model") as MeshInstance3D
	if model == null:
		model = MeshInstance3D.new()
		model.name = "Model"
		agent.add_child(model)
	var cone := CylinderMesh.new()
	cone.top_radius = 0.0
	cone.bottom_radius = agent.group.radius * 0.8
	cone.height = agent.group.radius * 2.4
	cone.radial_segments = 12
	var material := StandardMaterial3D.new()
	material.albedo_color = Color(str(AGENT_COLORS.get(agent.group.color, "#ffffff")))
	model.mesh = cone
	model.material_override = material
	model.transform = Transform3D(Basis(Vector3.RIGHT, -PI / 2.0), Vector3.UP * agent.group.radius)
