extends RefCounted
## A group's path. Places on it are given as progress: metres from its first corner.

const Maths := preload("maths.gd")

## A loop ends with its first corner again.
var corners: Array[Vector3] = []
var loops := false


func length() -> float:
	var total := 0.0
	for index: int in range(1, corners.size()):
		total += _leg(index).length()
	return total


func point_at(progress: float) -> Vector3:
	for index: int in range(1, corners.size()):
		var leg := _leg(index)
		if progress < leg.length():
			return corners[index - 1] + leg.normalized() * progress
		progress -= leg.length()
	return corners.back()


## Moves a carrot on to stay `lead` metres ahead. Negative progress starts at the nearest place.
func advance(progress: float, position: Vector3, lead: float) -> float:
	if progress < 0.0:
		progress = _progress_nearest(position)
	progress += maxf(0.0, lead - point_at(progress).distance_to(position))
	var total := length()
	return fmod(progress, total) if loops and total > 0.0 else minf(progress, total)


func _progress_nearest(position: Vector3) -> float:
	var best := 0.0
	var nearest := position.distance_to(corners[0])
	var passed := 0.0
	for index: int in range(1, corners.size()):
		var offset: Vector3 = position - corners[index - 1]
		var direction := Maths.unit_or(_leg(index))
		var along := clampf(offset.dot(direction), 0.0, _leg(index).length())
		var distance := offset.distance_to(direction * along)
		# Where a path runs over itself, rounding must not choose the later pass.
		if distance < nearest - 1e-5:
			best = passed + along
			nearest = distance
		passed += _leg(index).length()
	return best


func _leg(index: int) -> Vector3:
	return corners[index] - corners[index - 1]
