extends "../core/surroundings.gd"
## Answers the camera's and the agents' questions from the physics world.

const Backend := preload("backend.gd")
const Maths := preload("../core/maths.gd")

## Slopes up to 45 degrees are no walls to an agent.
const CLIMBABLE := 0.7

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
	if not is_equal_approx(_sphere.radius, radius):
		_sphere.radius = radius
	var rough := Backend.cast(_player, from, to - from, _sphere, _mask)
	if rough.x >= 1.0 or rough.y <= rough.x:
		return rough.x
	# The engine halves the motion only a few times, which would make the camera judder.
	var fine := Backend.cast(
		_player, from + (to - from) * rough.x, (to - from) * (rough.y - rough.x), _sphere, _mask
	)
	return rough.x + (rough.y - rough.x) * fine.x


func feel(from: Vector3, feeler: Vector3) -> Vector3:
	var hit := Backend.ray(_player, from, from + feeler, _mask)
	if hit == null or hit.normal.y >= CLIMBABLE:
		return Vector3.ZERO
	var past := 1.0 - from.distance_to(hit.point) / feeler.length()
	return Maths.unit_or(Maths.flat(hit.normal)) * past
