class_name FeelTapePlayer
extends Node
## Fills a FeelCharacter's hands from a tape, in place of a FeelControls.

## The last tick has run. The character stays still from then on.
signal finished

const Backend := preload("engine/backend.gd")
const FeelCharacter := preload("character.gd")

## Row times are rounded, so one counts from just before its time.
const SLACK := 1e-6

## As Feelbench or a FeelRecorder wrote it.
@export_file("*.csv") var path := "res://tape.csv"
@export var character_node := NodePath("../Player")
## Where this scene's origin is in the level that Feelbench has.
@export var origin := Vector3.ZERO

var _columns := []
var _rows: Array[PackedStringArray] = []
var _next := 0

@onready var _character := get_node(character_node) as FeelCharacter


func _ready() -> void:
	process_physics_priority = -10
	for line: String in Backend.read_text(path).split("\n", false):
		_rows.append(line.strip_edges().split(","))
	if _rows.size() > 1:
		_columns = Array(_rows.pop_front())
	if not _columns.has("time"):
		push_error("%s is not a tape: it needs a time column and a row" % path)
		_rows.clear()


func _physics_process(_delta: float) -> void:
	while _next < _rows.size() and _cell(_next, "time") <= _character.time + SLACK:
		_hold(_next)
		_next += 1
	if _next == _rows.size():
		_character.start()
		_character.set_physics_process(false)
		set_physics_process(false)
		finished.emit()


func _hold(row: int) -> void:
	var hands := _character.hands
	hands.move = Vector2(_cell(row, "move_x"), _cell(row, "move_y"))
	hands.look = Vector2(_cell(row, "look_x"), _cell(row, "look_y"))
	hands.zoom = _cell(row, "zoom")
	hands.jump = _cell(row, "jump") >= 0.5
	hands.run = _cell(row, "run") >= 0.5
	hands.dash = _cell(row, "dash") >= 0.5
	hands.crouch = _cell(row, "crouch") >= 0.5
	hands.target = _point(row, "target")
	hands.cursor = _point(row, "cursor") if _columns.has("cursor_x") else hands.target


func _point(row: int, prefix: String) -> Vector3:
	return Vector3(_cell(row, prefix + "_x") - origin.x, 0.0, _cell(row, prefix + "_z") - origin.z)


## A missing column is 0.
func _cell(row: int, column: String) -> float:
	var cells: PackedStringArray = _rows[row]
	var index := _columns.find(column)
	return cells[index].to_float() if index >= 0 and index < cells.size() else 0.0
