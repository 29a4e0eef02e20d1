extends Node
## Logs any Godot 4 controller for `feelbench-cli fit`. Make it a child of the body, and play.
## It writes tape.csv and trace.csv in `folder`.

@export var folder := "user://"
## Your actions for left, right, back and forward.
@export var move_actions: Array[String] = ["ui_left", "ui_right", "ui_down", "ui_up"]
## Your action for each of Feelbench's buttons that the game has.
@export var button_actions := {"jump": "ui_accept"}

var _time := 0.0
var _mouse := Vector2.ZERO

@onready var _body := get_parent() as Node3D
@onready var _tape := FileAccess.open(folder.path_join("tape.csv"), FileAccess.WRITE)
@onready var _trace := FileAccess.open(folder.path_join("trace.csv"), FileAccess.WRITE)


func _ready() -> void:
	process_physics_priority = 2000
	_tape.store_csv_line(["time", "move_x", "move_y", "look_x", "look_y"] + button_actions.keys())
	_trace.store_line("time,x,y,z")
	_log_place()
	print("Logging to ", ProjectSettings.globalize_path(folder))


func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		_mouse += (event as InputEventMouseMotion).screen_relative


func _physics_process(delta: float) -> void:
	var move: Vector2 = Input.get_vector.callv(move_actions)
	var cells := [_time, move.x, move.y, _mouse.x / delta, _mouse.y / delta]
	for action: String in button_actions.values():
		cells.append(int(Input.is_action_pressed(action)))
	_tape.store_csv_line(cells)
	_mouse = Vector2.ZERO
	_time += delta
	_log_place()


func _log_place() -> void:
	var place := _body.global_position
	_trace.store_csv_line([_time, place.x, place.y, place.z])
