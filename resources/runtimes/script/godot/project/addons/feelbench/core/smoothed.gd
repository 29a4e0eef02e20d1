extends RefCounted
## A number that approaches a goal. Only the spring uses `rate`, the change per second.
## It takes the exact solution of x'' = -2 w x' - w^2 x, so it is stable at any tick rate.

const FeelSmoothing := preload("smoothing.gd")

var value := 0.0
var rate := 0.0


func settle(at: float) -> void:
	value = at
	rate = 0.0


func approach(goal: float, smoothing: FeelSmoothing, dt: float) -> void:
	if smoothing.is_spring():
		var omega := 2.0 / smoothing.amount
		var drift := (rate + (value - goal) * omega) * dt
		value = goal + (value - goal + drift) * exp(-omega * dt)
		rate = (rate - drift * omega) * exp(-omega * dt)
	elif smoothing.law == "constant":
		settle(value + clampf(goal - value, -smoothing.amount * dt, smoothing.amount * dt))
	else:
		settle(goal + (value - goal) * (1.0 - smoothing.closed_per_tick(dt)))
