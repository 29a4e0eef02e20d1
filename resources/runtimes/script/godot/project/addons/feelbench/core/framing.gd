extends RefCounted
## The whole camera: a rig, shortened by the level, and blended when the rig is switched.

const FeelParams := preload("params.gd")
const FeelRig := preload("rig.gd")
const FeelSmoothed := preload("smoothed.gd")
const FeelSubject := preload("subject.gd")
const FeelSurroundings := preload("surroundings.gd")
const Maths := preload("maths.gd")


## What is on screen.
class RigView:
	var eye := Vector3.ZERO
	var yaw := 0.0
	var pitch := 0.0
	## Vertical.
	var fov := 60.0
	## From the start of the arm to the eye.
	var distance := 0.0
	## Of the character.
	var opacity := 1.0


var view: RigView
var rig: FeelRig

var _level: FeelSurroundings
var _widening := FeelSmoothed.new()
var _shortening := FeelSmoothed.new()
## The difference from the previous rig's view, which fades out.
var _blend := RigView.new()
var _blend_left := 0.0


## Starts in its place behind the subject, with no smoothing left to run.
func _init(p: FeelParams.RigParams, subject: FeelSubject, level: FeelSurroundings) -> void:
	_level = level
	rig = FeelRig.new(subject)
	rig.settle(p, subject)
	view = _frame(p, subject, 0.0)


## The yaw that "forward" means to camera-relative controls.
func forward_yaw(p: FeelParams.RigParams) -> float:
	return view.yaw if p.rig == "follower" or p.rig == "orbit" else rig.look.yaw.value


func step(p: FeelParams.RigParams, subject: FeelSubject, dt: float) -> void:
	if p.rig != "fixed":
		rig.look.yaw.value += subject.turn
	rig.look.recenter(p, subject, dt)
	rig.pivot.follow(p, subject, dt)
	_widening.approach(p.fov_gain * Maths.flat(subject.velocity).length(), p.fov_smoothing, dt)
	if rig.kind == p.rig:
		rig.advance(p, subject, dt)
		view = _frame(p, subject, dt)
	else:
		var before := view
		rig.settle(p, subject)
		view = _frame(p, subject, 0.0)
		_start_blend(before, p.blend_time)
	_apply_blend(p, dt)


## With a `dt` of 0, collision takes full effect at once.
func _frame(p: FeelParams.RigParams, subject: FeelSubject, dt: float) -> RigView:
	var arm := rig.wanted_arm(p)
	var collides := p.collide and p.rig != "first_person"
	if collides and p.guard_pivot:
		_guard_start(p, subject, arm)
	var length := arm.start.distance_to(arm.eye)
	var blocked := _blocked_length(p, arm, length) if collides else 0.0
	var pulling := blocked > _shortening.value
	_shortening.approach(blocked, p.pull_in if pulling else p.push_out, dt)
	if dt == 0.0 or not collides or (not pulling and _shortening.value < blocked):
		_shortening.settle(blocked)

	var framed := RigView.new()
	framed.distance = clampf(length - _shortening.value, 0.0, length)
	framed.eye = arm.start + Maths.limited(arm.eye - arm.start, framed.distance)
	var sight := arm.pivot - arm.eye
	var overhead := Maths.flat(sight).length() < 1e-4
	var shake := rig.pivot.shake(p)
	var yaw := Maths.yaw_of(sight) if arm.aims and not overhead else rig.yaw.value
	var pitch := Maths.pitch_of(sight) if arm.aims else rig.pitch.value
	framed.yaw = Maths.wrap_degrees(yaw + shake.x)
	framed.pitch = clampf(pitch + shake.y, -90.0, 90.0)
	framed.fov = clampf(p.fov + _widening.value, 1.0, 170.0)
	framed.opacity = _opacity_from(p, subject, framed.eye)
	return framed


## The body is clear of the level, so the arm starts as far out as a probe gets from there.
func _guard_start(p: FeelParams.RigParams, subject: FeelSubject, arm: FeelRig.RigArm) -> void:
	var pivot := _reach(p, subject.on_axis(arm.pivot.y), arm.pivot)
	var start := _reach(p, pivot, pivot + (arm.start - arm.pivot))
	if not arm.aims:
		arm.eye += start - arm.start
	arm.start = start


func _reach(p: FeelParams.RigParams, from: Vector3, to: Vector3) -> Vector3:
	if from == to:
		return to
	return from + (to - from) * _level.clear_fraction(from, to, p.probe_radius)


func _blocked_length(p: FeelParams.RigParams, arm: FeelRig.RigArm, length: float) -> float:
	var clear := _level.clear_fraction(arm.start, arm.eye, p.probe_radius) if length > 0.0 else 1.0
	return minf(length * (1.0 - clear) + p.margin, length) if clear < 1.0 else 0.0


func _opacity_from(p: FeelParams.RigParams, subject: FeelSubject, eye: Vector3) -> float:
	if p.rig == "first_person":
		return 0.0
	if p.fade_distance <= 0.0:
		return 1.0
	var gap := eye.distance_to(subject.on_axis(eye.y)) - subject.radius
	return clampf(gap / p.fade_distance, 0.0, 1.0)


func _start_blend(from: RigView, seconds: float) -> void:
	_blend.eye = from.eye - view.eye
	_blend.yaw = Maths.wrap_degrees(from.yaw - view.yaw)
	_blend.pitch = from.pitch - view.pitch
	_blend.distance = from.distance - view.distance
	_blend.opacity = from.opacity - view.opacity
	_blend_left = seconds


func _apply_blend(p: FeelParams.RigParams, dt: float) -> void:
	_blend_left = clampf(_blend_left - dt, 0.0, p.blend_time)
	if _blend_left == 0.0:
		return
	var left := _blend_left / p.blend_time
	var weight := left * left * (3.0 - 2.0 * left)
	view.eye += _blend.eye * weight
	view.yaw = Maths.wrap_degrees(view.yaw + _blend.yaw * weight)
	view.pitch = clampf(view.pitch + _blend.pitch * weight, -90.0, 90.0)
	view.distance += _blend.distance * weight
	view.opacity = clampf(view.opacity + _blend.opacity * weight, 0.0, 1.0)
