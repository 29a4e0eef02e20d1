class_name FeelTapePlayer
extends Node
## Fills a FeelCharacter's hands from a tape, in place of a FeelControls.

## The last tick has run. The character stays still from then on.
signal finished

const Backend := preload("engine/backend.gd")
const FeelCharacter := preload("character.gd")

## Row times are rounded, so one counts from just before its time.
const SLACK := 1e-6
## Recorded mouse motion has a row for each frame, and a game draws more than 15 frames a second.
const SHORTEST_HOLD := 1.0 / 15.0
const BUTTONS := ["jump", "run", "dash", "crouch"]

## As Feelbench or a FeelRecorder wrote it.
@export_file("*.csv") var path := "res://tape.csv"
@export var character_node := NodePath("../Player")
## Where this scene's origin is in the level that Feelbench has.
@export var origin := Vector3.ZERO

var _columns := []
var _rows: Array[PackedStringArray] = []
var _next := 0
## The buttons that went down in the rows that the last tick passed.
var _pressed_before := {}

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
	var first := _next
	while _next < _rows.size() and _time(_next) <= _character.time + SLACK:
		_next += 1
	if _next > 0:
		_hold(_next - 1)
	_set_motion(_character.preset.tick_length())
	for button: String in BUTTONS:
		_set_button(button, _is_pressed_in(first, _next, button))
	if _next == _rows.size():
		_character.start()
		_character.set_physics_process(false)
		set_physics_process(false)
		finished.emit()


func _hold(row: int) -> void:
	var hands := _character.hands
	hands.move = Vector2(_cell(row, "move_x"), _cell(row, "move_y"))
	hands.target = _point(row, "target")
	hands.cursor = _point(row, "cursor") if _columns.has("cursor_x") else hands.target


## If a short row is in the tick, look and zoom are averaged over the tick, and past the tape's end
## nothing moves.
func _set_motion(dt: float) -> void:
	var end: float = _character.time + dt
	var averaged := _motion(_next - 1)
	var has_short_row := _is_short(_next - 1, dt)
	var row := _next
	while row < _rows.size() and _time(row) < end - SLACK:
		var after := _motion(row) if row + 1 < _rows.size() else Vector3.ZERO
		averaged += (after - _motion(row - 1)) * ((end - _time(row)) / dt)
		has_short_row = has_short_row or _is_short(row, dt)
		row += 1
	var motion := averaged if has_short_row else _motion(_next - 1)
	_character.hands.look = Vector2(motion.x, motion.y)
	_character.hands.zoom = motion.z


## Whether a row is too short to be a hold. The stretch before the first row and the ending row are
## long, and a row that never held does not count.
func _is_short(row: int, dt: float) -> bool:
	if row < 0 or row + 1 >= _rows.size():
		return false
	var length := _time(row + 1) - _time(row)
	return length > 2.0 * SLACK and length < maxf(SHORTEST_HOLD, dt) - 2.0 * SLACK


## A button that is still down must come up for a tick before it can press again, so that press
## waits a tick.
func _set_button(button: String, pressed: bool) -> void:
	var hands := _character.hands
	if hands.get(button):
		hands.set(button, _is_down(_next - 1, button) and not pressed)
	else:
		var waiting: bool = _pressed_before.get(button, false)
		hands.set(button, _is_down(_next - 1, button) or pressed or waiting)
	_pressed_before[button] = pressed


## A row that the next replaces in the same instant never held.
func _is_pressed_in(first: int, end: int, button: String) -> bool:
	var down := _is_down(first - 1, button)
	for row: int in range(first, end):
		if row + 1 < end and _time(row + 1) - _time(row) <= 2.0 * SLACK:
			continue
		if _is_down(row, button) and not down:
			return true
		down = _is_down(row, button)
	return false


func _is_down(row: int, button: String) -> bool:
	return _cell(row, button) >= 0.5


func _motion(row: int) -> Vector3:
	return Vector3(_cell(row, "look_x"), _cell(row, "look_y"), _cell(row, "zoom"))


func _point(row: int, prefix: String) -> Vector3:
	return Vector3(_cell(row, prefix + "_x") - origin.x, 0.0, _cell(row, prefix + "_z") - origin.z)


## Godot 3 reads a number in 32 bits, too few for a late time, so the fraction is read on its own.
func _time(row: int) -> float:
	var text := _text(row, "time")
	var point := text.find(".")
	if point < 0 or text.findn("e") >= 0:
		return text.to_float()
	return text.left(point).to_int() + text.substr(point, text.length()).to_float()


## A missing column is 0, and so is everything before the first row.
func _cell(row: int, column: String) -> float:
	return _text(row, column).to_float() if row >= 0 else 0.0


func _text(row: int, column: String) -> String:
	var cells: PackedStringArray = _rows[row]
	var index := _columns.find(column)
	return cells[index] if index >= 0 and index < cells.size() else ""
