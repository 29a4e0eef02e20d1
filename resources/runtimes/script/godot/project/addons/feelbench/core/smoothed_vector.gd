extends RefCounted
## As smoothed.gd, for a vector.

const FeelSmoothing := preload("smoothing.gd")
const Maths := preload("maths.gd")

var value := Vector3.ZERO
var rate := Vector3.ZERO


func settle(at: Vector3) -> void:
	value = at
	rate = Vector3.ZERO


func approach(goal: Vector3, smoothing: FeelSmoothing, dt: float) -> void:
	if smoothing.is_spring():
		var omega := 2.0 / smoothing.amount
		var drift := (rate + (value - goal) * omega) * dt
		value = goal + (value - goal + drift) * exp(-omega * dt)
		rate = (rate - drift * omega) * exp(-omega * dt)
	elif smoothing.law == "constant":
		settle(Maths.toward(value, goal, smoothing.amount * dt))
	else:
		settle(goal + (value - goal) * (1.0 - smoothing.closed_per_tick(dt)))
