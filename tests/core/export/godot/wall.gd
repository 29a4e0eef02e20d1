extends "res://addons/feelbench/core/surroundings.gd"
## The conformance vectors' level: one plane.

var normal := Vector3.ZERO
var offset := 0.0


func clear_fraction(from: Vector3, to: Vector3, radius: float) -> float:
	var start := from.dot(normal) - offset - radius
	var end := to.dot(normal) - offset - radius
	if end >= -0.001 or end >= start - 0.001:
		return 1.0
	return start / (start - end) if start > 0.0 else 0.0


func feel(from: Vector3, feeler: Vector3) -> Vector3:
	var start := from.dot(normal) - offset
	var end := start + feeler.dot(normal)
	return normal * (1.0 - start / (start - end)) if start > 0.0 and end < 0.0 else Vector3.ZERO
