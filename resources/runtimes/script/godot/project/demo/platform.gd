extends StaticBody3D
## A solid that shuttles and spins, as a function of time.
## It is static so that queries see each move at once; an animatable body's come a tick late.

const FeelPreset := preload("../addons/feelbench/preset.gd")
const Maths := preload("../addons/feelbench/core/maths.gd")

var preset: FeelPreset
var offset := Vector3.ZERO
var period := 4.0
## Degrees a second.
var spin := 0.0

var _time := 0.0

@onready var _rest := transform


func _ready() -> void:
	process_physics_priority = -20


func _physics_process(_delta: float) -> void:
	_time += preset.tick_length()
	var phase := TAU * _time / period
	var turn := Basis(Vector3.UP, deg_to_rad(Maths.wrap_degrees(spin * _time)))
	transform = Transform3D(turn * _rest.basis, _rest.origin + offset * ((1.0 - cos(phase)) / 2.0))
	force_update_transform()
	# These are what carry props.
	constant_linear_velocity = offset * (PI / period * sin(phase))
	constant_angular_velocity = Vector3.UP * deg_to_rad(spin)
