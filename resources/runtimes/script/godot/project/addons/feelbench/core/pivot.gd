extends RefCounted
## The point that every rig is built on. It trails the subject, and feels its landings.

const FeelParams := preload("params.gd")
const FeelSmoothed := preload("smoothed.gd")
const FeelSmoothedVector := preload("smoothed_vector.gd")
const FeelSubject := preload("subject.gd")
const Maths := preload("maths.gd")

## The centre of the dead zone.
var _focus: Vector3
var _ahead := FeelSmoothedVector.new()
var _ground := FeelSmoothedVector.new()
var _height := FeelSmoothed.new()
var _stature := FeelSmoothed.new()
var _held_height: float
## The speed of the last landing.
var _impact := 0.0
var _impact_age := 0.0


func _init(subject: FeelSubject) -> void:
	_focus = Maths.flat(subject.feet)
	_ground.settle(_focus)
	_held_height = subject.feet.y
	_height.settle(subject.feet.y)
	_stature.settle(subject.stature)


func follow(p: FeelParams.RigParams, subject: FeelSubject, dt: float) -> void:
	var feet := Maths.flat(subject.feet)
	var outside := p.rig != "first_person"
	if outside:
		_focus = feet + Maths.limited(_focus - feet, p.dead_zone)
		_ahead.approach(Maths.flat(subject.velocity) * p.look_ahead, p.look_ahead_smoothing, dt)
		var goal := _focus + _ahead.value
		_ground.approach(goal, p.lag, dt)
		_ground.value = goal + Maths.limited(_ground.value - goal, p.max_lag)
	else:
		_focus = feet
		_ahead.settle(Vector3.ZERO)
		_ground.settle(feet)

	var holds := outside and p.hold_height and not subject.grounded
	_held_height = minf(_held_height, subject.feet.y) if holds else subject.feet.y
	_height.approach(_held_height, p.vertical_lag, dt)
	_height.value = clampf(_height.value, subject.feet.y - p.max_lag, subject.feet.y + p.max_lag)
	_stature.approach(subject.stature, p.crouch_smoothing, dt)

	_impact_age += dt
	if subject.landing_speed > 0.0:
		_impact = subject.landing_speed
		_impact_age = 0.0


## Where the camera takes the subject's feet to be.
func trailed_feet() -> Vector3:
	return Maths.at_height(_ground.value, _height.value)


## The point that the camera turns about or looks at, with the dip of a landing.
func point(p: FeelParams.RigParams) -> Vector3:
	# This cubic rises to 1 a third of the way through, and comes back with no jolt.
	var progress := _landing_progress(p)
	var dip := _impact * p.landing_dip * 6.75 * progress * pow(1.0 - progress, 2.0)
	return trailed_feet() + Vector3.UP * (p.pivot_height * _stature.value - dip)


## In degrees of yaw (x) and pitch (y).
func shake(p: FeelParams.RigParams) -> Vector2:
	var strength := _impact * p.landing_shake * pow(1.0 - _landing_progress(p), 2.0)
	var phase := TAU * _impact_age
	return Vector2(sin(7.0 * phase) / 2.0, -sin(11.0 * phase)) * strength


func _landing_progress(p: FeelParams.RigParams) -> float:
	return minf(_impact_age / p.landing_time, 1.0)
