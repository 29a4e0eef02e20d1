class_name FeelRecorder
extends Node
## Records what the player did (a tape) and what came of it (a trace), for `feelbench-cli compare`
## and `fit`. A take starts with the scene, since Feelbench replays it from the spawn.

const Backend := preload("engine/backend.gd")
const FeelAgent := preload("agent.gd")
const FeelCamera := preload("camera.gd")
const FeelCharacter := preload("character.gd")
const FeelCrowd := preload("crowd.gd")
const Maths := preload("core/maths.gd")

const TAPE_HEADER := (
	"time,move_x,move_y,look_x,look_y,zoom,jump,run,dash,crouch,target_x,target_z,cursor_x,cursor_z"
)
const TRACE_HEADER := (
	"time,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,cam_distance"
)
const AGENTS_HEADER := "time,agent,x,y,z,vx,vy,vz,yaw"

@export var character_node := NodePath("../Player")
@export var camera_node := NodePath("../Player/Camera")
## Optional.
@export var crowd_node := NodePath("../Crowd")
## Where this scene's origin is in the level that Feelbench has.
@export var origin := Vector3.ZERO

var _tape := PackedStringArray([TAPE_HEADER])
var _trace := PackedStringArray([TRACE_HEADER])
var _agents := PackedStringArray([AGENTS_HEADER])
var _last_input := ""
var _tick_start := 0.0
var _ticks := 0

@onready var _character := get_node(character_node) as FeelCharacter
@onready var _camera := get_node(camera_node) as FeelCamera
@onready var _crowd := get_node_or_null(crowd_node) as FeelCrowd


func _ready() -> void:
	process_physics_priority = 10
	_character.started.connect(_record_state)


func _physics_process(_delta: float) -> void:
	if _character.ticks == _ticks:
		return
	var input := _input_row()
	if input != _last_input:
		_tape.append("%.7f,%s" % [_tick_start, input])
	_last_input = input
	_tick_start = _character.time
	_ticks = _character.ticks
	_record_state()


func tape_text() -> String:
	return "%s\n%.7f,%s\n" % ["\n".join(_tape), _character.time, _input_row()]


func trace_text() -> String:
	return "\n".join(_trace) + "\n"


## Empty if there were no agents.
func agents_text() -> String:
	return "\n".join(_agents) + "\n" if _agents.size() > 1 else ""


## Writes tape.csv, trace.csv and, if there were agents, agents.csv. Returns whether it could.
func save(folder: String) -> bool:
	# Without .gdignore, the editor would import each table as a translation.
	var files := {".gdignore": "", "tape.csv": tape_text(), "trace.csv": trace_text()}
	if _agents.size() > 1:
		files["agents.csv"] = agents_text()
	for file: String in files:
		if not Backend.write_text(folder.path_join(file), files[file]):
			push_error("%s could not be written" % folder.path_join(file))
			return false
	return true


func _input_row() -> String:
	var hands := _character.hands
	var sticks := [hands.move.x, hands.move.y, hands.look.x, hands.look.y, hands.zoom]
	var buttons := [int(hands.jump), int(hands.run), int(hands.dash), int(hands.crouch)]
	var points := [
		hands.target.x + origin.x,
		hands.target.z + origin.z,
		hands.cursor.x + origin.x,
		hands.cursor.z + origin.z,
	]
	return "%.7f,%.7f,%.5f,%.5f,%.5f,%d,%d,%d,%d,%.5f,%.5f,%.5f,%.5f" % (sticks + buttons + points)


func _record_state() -> void:
	var speed := Maths.flat(_character.velocity).length()
	var yaw := Maths.wrap_degrees(_character.motion.yaw.value)
	var view := _camera.view
	var row := "%.7f,%s," % [_character.time, _body_cells(_character)]
	row += "%.6f,%.6f,%d,%s," % [speed, yaw, int(_character.ground != null), _character.mode]
	row += "%s,%.6f,%.6f,%.6f" % [_cells(view.eye, origin), view.yaw, view.pitch, view.distance]
	_trace.append(row)
	if _crowd == null:
		return
	for id: int in _crowd.agents.size():
		var agent: FeelAgent = _crowd.agents[id]
		_agents.append("%.7f,%d,%s,%.6f" % [_character.time, id, _body_cells(agent), agent.yaw])


func _body_cells(body: CharacterBody3D) -> String:
	return "%s,%s" % [_cells(body.global_position, origin), _cells(body.get("velocity"))]


## Added part by part, since a float has 64 bits and a Vector3 only 32.
func _cells(v: Vector3, offset: Vector3 = Vector3.ZERO) -> String:
	return "%.6f,%.6f,%.6f" % [v.x + offset.x, v.y + offset.y, v.z + offset.z]
