extends RefCounted
## How a value approaches its goal.

## One of instant, fraction, rate, half_life, constant and spring.
var law: String
var amount: float


func _init(initial_law: String = "instant", initial_amount: float = 0.0) -> void:
	law = initial_law
	amount = initial_amount


func is_spring() -> bool:
	return law == "spring" and amount > 1e-9


## The share of the gap that one tick closes. The cap keeps a diverging law finite.
func closed_per_tick(dt: float) -> float:
	match law:
		"fraction":
			return minf(amount, 2.0)
		"rate":
			return minf(amount * dt, 2.0)
		"half_life":
			return 1.0 - pow(2.0, -dt / amount) if amount > 0.0 else 1.0
	return 1.0
