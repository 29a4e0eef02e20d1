extends RefCounted
## Something that agents can see: an agent, the player, or a point that stands still.

## On the ground.
var position: Vector3
var velocity: Vector3
var yaw: float
## Of its feet.
var height: float
var radius := 0.0
## An agent's number, through all groups.
var id := -1


func _init(feet: Vector3, moving: Vector3 = Vector3.ZERO, facing: float = 0.0) -> void:
	position = Vector3(feet.x, 0.0, feet.z)
	height = feet.y
	velocity = Vector3(moving.x, 0.0, moving.z)
	yaw = facing
