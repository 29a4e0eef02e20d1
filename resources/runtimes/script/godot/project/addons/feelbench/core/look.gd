extends RefCounted
## What the mouse and the wheel have asked for.
## All but the yaw are offsets from a parameter, so that a reloaded preset acts at once.

const FeelParams := preload("params.gd")
const FeelSmoothed := preload("smoothed.gd")
const FeelSubject := preload("subject.gd")
const Maths := preload("maths.gd")

var yaw := FeelSmoothed.new()
var pitch := FeelSmoothed.new()
var zoom := 0.0
var height := 0.0
## The spawn's, for the fixed rig.
var base_yaw: float

var _idle_time := 0.0


func _init(start_yaw: float) -> void:
	base_yaw = start_yaw
	yaw.settle(start_yaw)


func steer(p: FeelParams.RigParams, mouse: Vector2, wheel: float, dt: float) -> void:
	var across := mouse.x * (-dt if p.invert_x else dt)
	var down := mouse.y * (-dt if p.invert_y else dt)
	_idle_time = _idle_time + dt if mouse == Vector2.ZERO else 0.0
	if p.rig == "fixed":
		yaw.settle(base_yaw + p.yaw)
	else:
		yaw.value -= across * p.sensitivity

	if p.rig == "orbit":
		height += down * p.height_sensitivity
		height = _clamped(height, p.height, p.min_height, p.max_height)
	elif p.rig == "spring_arm" or p.rig == "first_person":
		pitch.value -= down * p.sensitivity
		pitch.value = _clamped(pitch.value, p.pitch, p.min_pitch, p.max_pitch)

	zoom = _clamped(zoom - wheel * p.zoom_step * dt, p.distance, p.min_distance, p.max_distance)
	if p.zoom_step <= 0.0:
		zoom = 0.0


func recenter(p: FeelParams.RigParams, subject: FeelSubject, dt: float) -> void:
	if not p.recenter or (p.rig != "spring_arm" and p.rig != "orbit"):
		return
	# A character that runs at the camera wants to see its own face, not to be chased round.
	var behind := Maths.wrap_degrees(subject.yaw - yaw.value)
	var moving := Maths.flat(subject.velocity).length() > 0.1
	if not moving or _idle_time <= p.recenter_delay + 1e-9 or absf(behind) > 150.0:
		yaw.rate = 0.0
		pitch.rate = 0.0
		return
	yaw.approach(yaw.value + behind, p.recenter_smoothing, dt)
	pitch.approach(0.0, p.recenter_smoothing, dt)


## Keeps `base + offset` within the limits, which are widened to hold `base`.
func _clamped(offset: float, base: float, low: float, high: float) -> float:
	return clampf(offset, minf(low - base, 0.0), maxf(high - base, 0.0))
