extends RefCounted
## The vertical part of motion: when a jump starts, and how the body falls.

const FeelParams := preload("params.gd")
const FeelSituation := preload("situation.gd")

## A timer that is a whole number of ticks long must not gain one from rounding.
const EXPIRED := 1e-9

var vertical_speed := 0.0

var _coyote_left := 0.0
var _buffer_left := 0.0
var _air_jumps_used := 0
var _was_held := false
## In the air by a jump, not by a fall.
var _from_jump := false


## Returns whether a jump starts on this tick.
func try_jump(p: FeelParams.JumpParams, held: bool, situation: FeelSituation, dt: float) -> bool:
	var pressed := held and not _was_held
	_was_held = held
	if situation.grounded:
		_from_jump = false
		_air_jumps_used = 0
	var wanted := p.speed > 0.0 and (pressed or _buffer_left > EXPIRED)
	var from_ground := wanted and (situation.can_jump or _coyote_left > EXPIRED)
	var from_air := wanted and pressed and not from_ground and _air_jumps_used < p.air_jumps
	_buffer_left = maxf((p.buffer_time if pressed else _buffer_left) - dt, 0.0)
	var on_ground := situation.can_jump and not _from_jump
	_coyote_left = p.coyote_time if on_ground else maxf(_coyote_left - dt, 0.0)
	if not from_ground and not from_air:
		return false

	var take_off := _air_jump_speed(p) if from_air else p.speed + situation.platform_rise
	vertical_speed = vertical_speed + take_off if p.impulse else take_off
	_air_jumps_used += 1 if from_air else 0
	_coyote_left = 0.0
	_buffer_left = 0.0
	_from_jump = true
	return true


## Applies gravity for `dt` seconds, and returns how far the body rises.
func fall(p: FeelParams.JumpParams, dt: float) -> float:
	if p.integration == "exact":
		return _fall_exactly(p, dt)
	var before := vertical_speed
	vertical_speed = maxf(before - _gravity_at(p, before) * dt, -p.max_fall_speed)
	return (before if p.integration == "move_first" else vertical_speed) * dt


## Gravity is constant between the speeds at which it changes, so the path is a chain of parabolas.
func _fall_exactly(p: FeelParams.JumpParams, dt: float) -> float:
	var rise := 0.0
	var left := dt
	for change: float in [p.apex_speed, 0.0, -p.apex_speed, -p.max_fall_speed]:
		var until := maxf(change, -p.max_fall_speed)
		if vertical_speed <= until or left <= 0.0:
			continue
		var gravity := _gravity_at(p, (vertical_speed + until) / 2.0)
		var reached := vertical_speed - gravity * left <= until
		var time := (vertical_speed - until) / gravity if reached else left
		rise += (vertical_speed - gravity * time / 2.0) * time
		vertical_speed = until if reached else vertical_speed - gravity * time
		left -= time
	vertical_speed = maxf(vertical_speed, -p.max_fall_speed)
	return rise + vertical_speed * left


## Height goes with the square of the speed, so heights add when the squares do.
func _air_jump_speed(p: FeelParams.JumpParams) -> float:
	var speed := p.speed * p.air_jump_scale
	var adds := p.air_jump_adds_height and not p.impulse and vertical_speed > 0.0
	return sqrt(speed * speed + vertical_speed * vertical_speed) if adds else speed


func _gravity_at(p: FeelParams.JumpParams, speed: float) -> float:
	if _from_jump and _was_held and absf(speed) < p.apex_speed:
		return p.gravity * p.apex_gravity
	if speed <= 0.0:
		return p.gravity * p.fall_gravity
	return p.gravity * p.release_gravity if _from_jump and not _was_held else p.gravity
