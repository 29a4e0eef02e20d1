extends RefCounted
## All that the camera and the agents can learn of the level. This one is empty.


## The outline of a free-standing solid.
class ObstacleDisc:
	var center: Vector3
	var radius: float
	var bottom := -INF
	var top := INF

	func _init(at: Vector3, size: float) -> void:
		center = at
		radius = size


var obstacles: Array[ObstacleDisc] = []


## How much of the way, from 0 to 1, a sphere gets before it hits something.
func clear_fraction(_from: Vector3, _to: Vector3, _radius: float) -> float:
	return 1.0


## The normal of the first wall along `feeler`, scaled by the share of the feeler that is past it.
func feel(_from: Vector3, _feeler: Vector3) -> Vector3:
	return Vector3.ZERO
