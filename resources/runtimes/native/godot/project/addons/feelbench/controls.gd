class_name FeelControls
extends Node
## Gives its parent, a FeelCharacter, the keys, the mouse and a gamepad. Disable it or remove it,
## and the character goes back to its own `input`.
##
## An action in your Input Map replaces the keys below: feel_forward, feel_jump and so on.

const FeelCharacter := preload("character.gd")
const FeelInput := preload("input.gd")

const KEYS := {
	"forward": [KEY_W, KEY_UP],
	"back": [KEY_S, KEY_DOWN],
	"left": [KEY_A, KEY_LEFT],
	"right": [KEY_D, KEY_RIGHT],
	"jump": [KEY_SPACE],
	"run": [KEY_SHIFT],
	"dash": [KEY_E],
	"crouch": [KEY_C],
	"aim": [KEY_Q],
	"lock": [KEY_T],
	"action_1": [KEY_1],
	"action_2": [KEY_2],
	"action_3": [KEY_3],
	"action_4": [KEY_4],
}
const PAD_BUTTONS := {
	"jump": JOY_BUTTON_A,
	"crouch": JOY_BUTTON_B,
	"dash": JOY_BUTTON_X,
	"lock": JOY_BUTTON_RIGHT_STICK,
	"action_1": JOY_BUTTON_LEFT_STICK,
}
const PAD_TRIGGERS := {"run": JOY_AXIS_TRIGGER_RIGHT, "aim": JOY_AXIS_TRIGGER_LEFT}
## Under this travel a stick is taken to be at rest. The preset's dead zone comes on top.
const PAD_NOISE := 0.1

## Turn this off for a second player.
@export var keyboard_and_mouse := true
## The gamepad's number, or -1 for none.
@export var pad := 0
## Of your own actions. Give each player another.
@export var action_prefix := "feel_"
## A click captures the mouse and Escape frees it. With this off, drag the right button to look.
@export var captures_mouse := true

var _look := Vector2.ZERO
var _notches := 0.0
## Keys that went down since the last tick, so that a tap between two ticks is not lost.
var _tapped: Array[int] = []


func _enter_tree() -> void:
	if get_parent() is FeelCharacter:
		(get_parent() as FeelCharacter).controls = self
	else:
		push_error("%s must be the child of a FeelCharacter" % get_path())


func _exit_tree() -> void:
	if get_parent() is FeelCharacter and (get_parent() as FeelCharacter).controls == self:
		(get_parent() as FeelCharacter).controls = null


func _unhandled_input(event: InputEvent) -> void:
	if not keyboard_and_mouse:
		return
	var captured := Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
	if event is InputEventMouseMotion:
		if captured or Input.is_mouse_button_pressed(MOUSE_BUTTON_RIGHT):
			_look += (event as InputEventMouseMotion).screen_relative
	elif event is InputEventMouseButton and event.is_pressed():
		var button := (event as InputEventMouseButton).button_index
		_notches += int(button == MOUSE_BUTTON_WHEEL_UP) - int(button == MOUSE_BUTTON_WHEEL_DOWN)
		if button == MOUSE_BUTTON_LEFT and captures_mouse:
			Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel") and captures_mouse:
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventKey and event.is_pressed():
		_tapped.append((event as InputEventKey).physical_keycode)


## The input for one tick. Under rollback, take it from here, keep it, and set it as `input`.
func read(seconds: float) -> FeelInput:
	var input := FeelInput.new()
	var move := _stick(JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y)
	var turn := _stick(JOY_AXIS_RIGHT_X, JOY_AXIS_RIGHT_Y)
	input.move_x = _strength("right") - _strength("left") + move.x
	input.move_y = _strength("forward") - _strength("back") - move.y
	input.look_x = _look.x / seconds
	input.look_y = _look.y / seconds
	input.look_stick_x = turn.x
	input.look_stick_y = turn.y
	input.zoom = _notches / seconds
	for button: String in (get_parent() as FeelCharacter).world.button_names:
		input.buttons[button] = _strength(button) > 0.5
	var camera := get_viewport().get_camera_3d()
	if camera != null:
		input.look_yaw = camera.global_rotation.y
	_look = Vector2.ZERO
	_notches = 0.0
	_tapped.clear()
	return input


func _strength(control: String) -> float:
	var action := action_prefix + control
	if InputMap.has_action(action):
		var held := Input.get_action_strength(action)
		return 1.0 if held == 0.0 and Input.is_action_just_pressed(action) else held
	# Keys that are typed into a text box are not for the character.
	var focus := get_viewport().gui_get_focus_owner()
	if keyboard_and_mouse and not (focus is LineEdit or focus is TextEdit):
		for key: Key in KEYS.get(control, []):
			if Input.is_physical_key_pressed(key) or key in _tapped:
				return 1.0
	if pad >= 0 and PAD_BUTTONS.has(control):
		return float(Input.is_joy_button_pressed(pad, PAD_BUTTONS[control]))
	if pad >= 0 and PAD_TRIGGERS.has(control):
		return Input.get_joy_axis(pad, PAD_TRIGGERS[control])
	return 0.0


func _stick(across: JoyAxis, down: JoyAxis) -> Vector2:
	if pad < 0:
		return Vector2.ZERO
	var travel := Vector2(Input.get_joy_axis(pad, across), Input.get_joy_axis(pad, down))
	return travel if travel.length() > PAD_NOISE else Vector2.ZERO
