extends "capsule_body.gd"
## What a moving solid does to the capsule. It pushes it, but never through anything else.

## A shallower overlap than this is only a contact.
const OVERLAP := 0.005
## How far a body that is squeezed may slip, in radii. Any further would be seen as a teleport.
const LONGEST_SLIP := 4.0
const SLIP_RINGS := 8

## One that was put down inside the level is left to the engine until it is out.
var _was_free := false


## Is pushed or carried by `solid`, sliding along whatever else is in the way.
func shove(by: Vector3, solid: Node3D) -> void:
	var is_body := solid is PhysicsBody3D
	if is_body:
		add_collision_exception_with(solid)
	for _slide: int in 3:
		var hit := _advance(by)
		if hit == null:
			break
		by = Maths.without_blocked(by * (1.0 - _share(hit, by)), hit.normal)
	if is_body:
		remove_collision_exception_with(solid)


## Gets out of a solid that has moved into it. Returns false if it is crushed, and must stay put.
func depenetrate() -> bool:
	var pusher := _overlap()
	if pusher == null or not _was_free:
		_was_free = pusher == null
		return true
	if _escapes(pusher, pusher.travel):
		return true
	for ring: int in SLIP_RINGS:
		var distance := LONGEST_SLIP * _radius * pow((ring + 1.0) / SLIP_RINGS, 2.0)
		for turn: int in 12:
			var way := Maths.heading(30.0 * turn)
			if way.dot(pusher.normal) > -0.01 and _escapes(pusher, way * distance):
				return true
	return false


func _escapes(pusher: FeelHit, by: Vector3) -> bool:
	var start := global_position
	shove(by, pusher.collider)
	if _overlap() != null:
		global_position = start
		return false
	if ground != null:
		ground.point += global_position - start
	return true


## What it is deepest in, with the way out as `travel`, or null. Props give way by themselves.
func _overlap() -> FeelHit:
	var hit := Backend.overlap(self, _collider)
	if hit == null or hit.collider is RigidBody3D:
		return null
	var end := _radius + HOVER if hit.normal.y > 0.0 else _height - _radius
	var depth := _radius - (global_position + Vector3.UP * end - hit.point).dot(hit.normal)
	hit.travel = hit.normal * depth
	return hit if depth > OVERLAP else null
