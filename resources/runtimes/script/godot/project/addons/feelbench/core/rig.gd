extends RefCounted
## Where each kind of camera wants its eye, before collision.

const FeelLook := preload("look.gd")
const FeelParams := preload("params.gd")
const FeelPivot := preload("pivot.gd")
const FeelSmoothed := preload("smoothed.gd")
const FeelSmoothedVector := preload("smoothed_vector.gd")
const FeelSmoothing := preload("smoothing.gd")
const FeelSubject := preload("subject.gd")
const Maths := preload("maths.gd")


class RigArm:
	var pivot := Vector3.ZERO
	## The pivot, after shoulder and lift.
	var start := Vector3.ZERO
	var eye := Vector3.ZERO
	## It looks at the pivot, not along the mouse's angles.
	var aims := false


var kind := ""
var look: FeelLook
var pivot: FeelPivot
var yaw := FeelSmoothed.new()
var pitch := FeelSmoothed.new()

var _zoom := FeelSmoothed.new()
## Also the orbit's eye.
var _follower := FeelSmoothedVector.new()
## The spawn's, for the orbit.
var _base_height: float


func _init(subject: FeelSubject) -> void:
	look = FeelLook.new(subject.yaw)
	pivot = FeelPivot.new(subject)
	_base_height = subject.feet.y


## Puts the rig at rest, on the subject.
func settle(p: FeelParams.RigParams, subject: FeelSubject) -> void:
	kind = p.rig
	if kind == "fixed":
		look.yaw.settle(look.base_yaw + p.yaw)
	yaw.settle(look.yaw.value)
	pitch.settle(_wanted_pitch(p))
	_follower.settle(_tail_point(p, subject) if kind == "follower" else _orbit_point(p))


func advance(p: FeelParams.RigParams, subject: FeelSubject, dt: float) -> void:
	var lag := FeelSmoothing.new() if kind == "fixed" or kind == "follower" else p.rotation_lag
	yaw.approach(look.yaw.value, lag, dt)
	pitch.approach(_wanted_pitch(p), lag, dt)
	_zoom.approach(look.zoom, p.zoom_smoothing, dt)
	if kind == "follower":
		_tow_follower(p, subject, dt)
	elif kind == "orbit":
		_follower.approach(_orbit_point(p), p.eye_smoothing, dt)


func wanted_arm(p: FeelParams.RigParams) -> RigArm:
	var arm := RigArm.new()
	arm.pivot = pivot.point(p)
	arm.start = arm.pivot
	arm.eye = arm.pivot
	arm.aims = kind == "follower" or kind == "orbit"
	if arm.aims:
		arm.eye = _follower.value + Vector3.UP * (p.lift if kind == "follower" else 0.0)
	elif kind != "first_person":
		var level := Maths.heading(yaw.value)
		var sine := sin(deg_to_rad(pitch.value))
		var cosine := cos(deg_to_rad(pitch.value))
		var upward := Maths.at_height(level * -sine, cosine)
		arm.start += Maths.right_of(level) * p.shoulder + upward * p.lift
		arm.eye = arm.start - Maths.at_height(level * cosine, sine) * _distance(p)
	return arm


func _distance(p: FeelParams.RigParams) -> float:
	return maxf(p.distance + _zoom.value, 0.0)


func _wanted_pitch(p: FeelParams.RigParams) -> float:
	return p.pitch if kind == "fixed" else p.pitch + look.pitch.value


func _tail_point(p: FeelParams.RigParams, subject: FeelSubject) -> Vector3:
	var behind := Maths.heading(subject.yaw) * -_distance(p)
	return pivot.trailed_feet() + Maths.at_height(behind, p.tail_height)


func _orbit_point(p: FeelParams.RigParams) -> Vector3:
	var on_circle := pivot.trailed_feet() - Maths.heading(yaw.value) * _distance(p)
	return Maths.at_height(on_circle, _base_height + p.height + look.height)


func _tow_follower(p: FeelParams.RigParams, subject: FeelSubject, dt: float) -> void:
	var feet := pivot.trailed_feet()
	var tail := _tail_point(p, subject)
	if p.keep_distance:
		var away := Maths.unit_or(_follower.value - feet, Maths.unit_or(tail - feet))
		_follower.value = feet + away * _distance(p)
	_follower.approach(tail, p.tail_smoothing, dt)
