extends Reference
## Godot 3's own min(), max() and clamp() round to 32 bits, which would put timers a tick out.


static func minf(a: float, b: float) -> float:
	return a if a < b else b


static func maxf(a: float, b: float) -> float:
	return a if a > b else b


static func clampf(value: float, low: float, high: float) -> float:
	return low if value < low else (high if value > high else value)


static func lerpf(from: float, to: float, weight: float) -> float:
	return from + (to - from) * weight
