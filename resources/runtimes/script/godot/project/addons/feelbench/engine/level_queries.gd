extends "../core/surroundings.gd"
## Answers the camera's and the agents' questions from the physics world.

const Backend := preload("backend.gd")
const Maths := preload("../core/maths.gd")

## Slopes up to 45 degrees are no walls to an agent.
const CLIMBABLE := 0.7
const CAST_ERROR := 0.05
const VAST := 500.0
const FLOOR_REACH := 20.0

var _player: CharacterBody3D
var _mask: int
var _vast := []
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
	var skipped := _vast_floor_under(from)
	if skipped.is_empty():
		return _cast_fraction(from, by, radius, skipped)
	var ahead := _fraction_to_face(from, by, radius, from, by + by.normalized() * radius)
	var below := _fraction_to_face(from, by, radius, to, Vector3.DOWN * radius)
	return min(_cast_fraction(from, by, radius, skipped), min(ahead, below))


## A sphere's queries are metres out against a box that is kilometres wide, and rays are not. So
## once such a floor has been seen, it is left to rays.
func _vast_floor_under(place: Vector3) -> Array:
	if _vast.is_empty():
		var below := Backend.ray(_player, place, place + Vector3.DOWN * FLOOR_REACH, _mask)
		if below != null and Backend.box_span(below.collider) > VAST:
			_vast = [below.collider.call("get_rid")]
	return _vast


## How far a sphere gets before it touches the face that a ray finds.
func _fraction_to_face(
	from: Vector3, by: Vector3, radius: float, ray_from: Vector3, ray: Vector3
) -> float:
	var face := Backend.ray(_player, ray_from, ray_from + ray, _mask)
	if face == null or face.normal.dot(by) > -0.001:
		return 1.0
	var exact := ((from - face.point).dot(face.normal) - radius) / -face.normal.dot(by)
	var center := from + by * exact
	if exact < 0.0 or exact > 1.0:
		return 1.0
	var touch := center - face.normal * (radius * 1.05)
	return 1.0 if Backend.ray(_player, center, touch, _mask) == null else exact


func _cast_fraction(from: Vector3, by: Vector3, radius: float, skipped: Array) -> float:
	var rough := Backend.cast(_player, from, by, _sized(radius), _mask, skipped)
	# A cast is only good to some centimetres, and the camera would judder. A contact is exact.
	var deeper: float = min(rough + CAST_ERROR / by.length(), 1.0)
	var wall := Backend.touch(_player, from + by * deeper, _sphere, _mask, skipped)
	if wall == null or wall.normal.dot(by) > -0.001:
		return rough
	var exact := ((from - wall.point).dot(wall.normal) - radius) / -wall.normal.dot(by)
	return clamp(exact, 0.0, deeper)


func is_free(center: Vector3, radius: float) -> bool:
	var skipped := _vast_floor_under(center + Vector3.UP * radius)
	var reach := Vector3.UP * (0.99 * radius)
	if not skipped.is_empty() and Backend.ray(_player, center + reach, center - reach, _mask):
		return false
	return Backend.touch(_player, center, _sized(radius), _mask, skipped) == null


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
