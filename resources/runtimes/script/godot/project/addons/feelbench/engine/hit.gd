extends RefCounted
## Where a ray or a moving shape met a solid.

var point: Vector3
## Out of the solid.
var normal: Vector3
var collider: Node3D
## How far a moving shape got.
var travel := Vector3.ZERO


func _init(at: Vector3, facing: Vector3, solid: Object) -> void:
	point = at
	normal = facing
	collider = solid as Node3D
