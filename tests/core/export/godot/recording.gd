extends Node
## Presses keys and moves the mouse in the demo as a player would, between two presses of R.

## By tick: a key and whether it goes down.
const SCRIPT := {
	2: [KEY_R, true],
	20: [KEY_W, true],
	50: [KEY_SPACE, true],
	58: [KEY_SPACE, false],
	70: [KEY_D, true],
	110: [KEY_E, true],
	130: [KEY_W, false],
	160: [KEY_R, true],
}

var _tick := 0


func _ready() -> void:
	# With no display, Godot 3.6 never hands on the input that it holds back.
	Input.set_use_accumulated_input(false)
	var button := InputEventMouseButton.new()
	button.button_index = MOUSE_BUTTON_RIGHT
	button.pressed = true
	Input.parse_input_event(button)


func _physics_process(_delta: float) -> void:
	_tick += 1
	if SCRIPT.has(_tick):
		var key := InputEventKey.new()
		key.keycode = SCRIPT[_tick][0]
		key.set("physical_keycode", SCRIPT[_tick][0])
		key.pressed = SCRIPT[_tick][1]
		Input.call_deferred("parse_input_event", key)
	if _tick > 30 and _tick < 60:
		var motion := InputEventMouseMotion.new()
		motion.relative = Vector2(7.0, 1.0)
		motion.set("screen_relative", motion.relative)
		Input.call_deferred("parse_input_event", motion)
	if _tick == 170:
		get_tree().quit()
