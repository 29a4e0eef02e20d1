extends RefCounted
## Something that agents can see: an agent, the player, or a point that stands still.

## Feet that are further apart in height than this are on different floors.
const STOREY_HEIGHT := 2.0

## On the ground.
var position: Vector3
var velocity: Vector3
var yaw: float
## Of its feet.
var height: float
## Of the ground that it last stood on, so that a jump hides nobody.
var floor_height: float
var radius := 0.0
## An agent's number, through all groups.
var id := -1


func _init(feet: Vector3, moving: Vector3 = Vector3.ZERO, facing: float = 0.0) -> void:
	position = Vector3(feet.x, 0.0, feet.z)
	height = feet.y
	floor_height = feet.y
	velocity = Vector3(moving.x, 0.0, moving.z)
	yaw = facing


func is_on_floor_at(feet_height: float) -> bool:
	return absf(floor_height - feet_height) < STOREY_HEIGHT
