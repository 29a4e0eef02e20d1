extends RefCounted
## The dash's timers.

const FeelParams := preload("params.gd")

var active := false
## Whether it began on this tick.
var began := false
var direction := Vector3.ZERO

var _time_left := 0.0
var _cooldown_left := 0.0
var _was_held := false


## Returns how many seconds of this tick are spent in a burst.
func run(p: FeelParams.DashParams, held: bool, aim: Vector3, dt: float) -> float:
	var pressed := held and not _was_held
	_was_held = held
	began = pressed and (p.mode == "held" or (p.mode == "burst" and _cooldown_left < 1e-9))
	if p.mode != "burst":
		active = held and p.mode == "held"
		_time_left = 0.0
		_cooldown_left = 0.0
		return 0.0
	if began:
		direction = aim
		_time_left = p.duration
		_cooldown_left = p.duration + p.cooldown
	active = _time_left > 1e-9
	var bursting := minf(_time_left, dt) if active else 0.0
	_time_left -= bursting
	_cooldown_left = maxf(_cooldown_left - dt, 0.0)
	return bursting
