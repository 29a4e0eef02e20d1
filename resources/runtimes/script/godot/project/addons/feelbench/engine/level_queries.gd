extends "../core/surroundings.gd"
## Answers the camera's and the agents' questions from the physics world.

const Backend := preload("backend.gd")
const Maths := preload("../core/maths.gd")

## Slopes up to 45 degrees are no walls to an agent.
const CLIMBABLE := 0.7
const CAST_ERROR := 0.05

var _player: CharacterBody3D
var _mask: int
var _sphere := SphereShape3D.new()


## Queries see the layers in `mask`, and pass through `player`.
func _init(player: CharacterBody3D, mask: int) -> void:
	_player = player
	_mask = mask


func clear_fraction(from: Vector3, to: Vector3, radius: float) -> float:
	if radius < 0.001:
		var hit := Backend.ray(_player, from, to, _mask)
		return 1.0 if hit == null else from.distance_to(hit.point) / from.distance_to(to)
	var by := to - from
	var rough := Backend.cast(_player, from, by, _sized(radius), _mask)
	# A cast is only good to some centimetres, and the camera would judder. A contact is exact.
	var deeper: float = min(rough + CAST_ERROR / by.length(), 1.0)
	var wall := Backend.touch(_player, from + by * deeper, _sphere, _mask)
	if wall == null or wall.normal.dot(by) > -0.001:
		return rough
	var exact := ((from - wall.point).dot(wall.normal) - radius) / -wall.normal.dot(by)
	return clamp(exact, 0.0, deeper)


func is_free(center: Vector3, radius: float) -> bool:
	return Backend.touch(_player, center, _sized(radius), _mask) == null


func feel(from: Vector3, feeler: Vector3) -> Vector3:
	var hit := Backend.ray(_player, from, from + feeler, _mask)
	if hit == null or hit.normal.y >= CLIMBABLE:
		return Vector3.ZERO
	var past := 1.0 - from.distance_to(hit.point) / feeler.length()
	return Maths.unit_or(Maths.flat(hit.normal)) * past


func _sized(radius: float) -> SphereShape3D:
	if not is_equal_approx(_sphere.radius, radius):
		_sphere.radius = radius
	return _sphere
