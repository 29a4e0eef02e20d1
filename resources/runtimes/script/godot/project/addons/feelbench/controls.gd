class_name FeelControls
extends Node
## Fills a FeelCharacter's hands from the keys, the mouse and a gamepad.
## Define an action below in your Input Map to replace its keys.

const Backend := preload("engine/backend.gd")
const FeelCharacter := preload("character.gd")

const KEYS := {
	"feel_forward": [KEY_W, KEY_UP],
	"feel_back": [KEY_S, KEY_DOWN],
	"feel_left": [KEY_A, KEY_LEFT],
	"feel_right": [KEY_D, KEY_RIGHT],
	"feel_jump": [KEY_SPACE],
	"feel_run": [KEY_SHIFT],
	"feel_dash": [KEY_E],
	"feel_crouch": [KEY_C],
}
const PAD_BUTTONS := {
	"feel_jump": JOY_BUTTON_A,
	"feel_crouch": JOY_BUTTON_B,
	"feel_dash": JOY_BUTTON_X,
	"feel_run": JOY_BUTTON_LEFT_SHOULDER,
}
## Under this travel a stick is taken to be at rest. The preset's dead zone comes on top.
const PAD_NOISE := 0.1

@export var character_node := NodePath("..")
## A click captures the mouse and Escape frees it. With this off, drag the right button to look.
@export var captures_mouse := true
## Mouse counts a second, with the right stick fully over.
@export var pad_look_speed := 900.0

var _look := Vector2.ZERO
var _notches := 0.0
var _clicked := false

@onready var _character := get_node(character_node) as FeelCharacter


func _ready() -> void:
	process_physics_priority = -10
	for action: String in KEYS:
		if not InputMap.has_action(action):
			_add_action(action)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		if _is_captured() or Input.is_mouse_button_pressed(MOUSE_BUTTON_RIGHT):
			_look += Backend.mouse_travel(event as InputEventMouseMotion)
	elif event is InputEventMouseButton and event.is_pressed():
		_press_mouse_button((event as InputEventMouseButton).button_index)
	elif event.is_action_pressed("ui_cancel"):
		Input.set_mouse_mode(Input.MOUSE_MODE_VISIBLE)


func _physics_process(_delta: float) -> void:
	var dt := _character.preset.tick_length()
	if dt <= 0.0:
		return
	var hands := _character.hands
	var pad := _stick(JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y)
	hands.move.x = clampf(_axis("feel_left", "feel_right") + pad.x, -1.0, 1.0)
	hands.move.y = clampf(_axis("feel_back", "feel_forward") - pad.y, -1.0, 1.0)
	hands.look = _look / dt + _stick(JOY_AXIS_RIGHT_X, JOY_AXIS_RIGHT_Y) * pad_look_speed
	hands.zoom = _notches / dt
	hands.jump = _is_down("feel_jump")
	hands.run = _is_down("feel_run")
	hands.dash = _is_down("feel_dash")
	hands.crouch = _is_down("feel_crouch")
	_character.hold_for_a_tick()
	if not _character.preset.params.agents.is_empty():
		_point_at_ground()
	_look = Vector2.ZERO
	_notches = 0.0
	_clicked = false


func _add_action(action: String) -> void:
	InputMap.add_action(action)
	for key: int in KEYS[action]:
		InputMap.action_add_event(action, Backend.key_event(key))
	if PAD_BUTTONS.has(action):
		var button := InputEventJoypadButton.new()
		button.button_index = PAD_BUTTONS[action]
		InputMap.action_add_event(action, button)


func _press_mouse_button(button: int) -> void:
	match button:
		MOUSE_BUTTON_WHEEL_UP:
			_notches += 1.0
		MOUSE_BUTTON_WHEEL_DOWN:
			_notches -= 1.0
		MOUSE_BUTTON_LEFT:
			_clicked = _is_captured() or not captures_mouse
			if captures_mouse:
				Input.set_mouse_mode(Input.MOUSE_MODE_CAPTURED)


## Sets the cursor to the ground under the mouse, and on a click sends the agents there.
func _point_at_ground() -> void:
	var camera := get_viewport().get_camera_3d()
	if camera == null or _character.ticks == 0:
		return
	var pixel := get_viewport().get_mouse_position()
	if _is_captured():
		pixel = get_viewport().get_visible_rect().size / 2.0
	var from := camera.project_ray_origin(pixel)
	var to := from + camera.project_ray_normal(pixel) * camera.far
	var hit := Backend.ray(_character, from, to, _character.collision_mask)
	if hit != null:
		_character.hands.cursor = Vector3(hit.point.x, 0.0, hit.point.z)
	if _clicked:
		_character.hands.target = _character.hands.cursor


func _is_captured() -> bool:
	return Input.get_mouse_mode() == Input.MOUSE_MODE_CAPTURED


## A tap that begins and ends between two ticks still counts.
func _is_down(action: String) -> bool:
	return Input.is_action_pressed(action) or Input.is_action_just_pressed(action)


func _axis(less: String, more: String) -> float:
	return Input.get_action_strength(more) - Input.get_action_strength(less)


func _stick(across: int, down: int) -> Vector2:
	var travel := Vector2(Input.get_joy_axis(0, across), Input.get_joy_axis(0, down))
	return travel if travel.length() > PAD_NOISE else Vector2.ZERO
