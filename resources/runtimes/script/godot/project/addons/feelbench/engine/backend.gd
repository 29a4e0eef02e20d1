extends RefCounted
## The calls into the engine that take another form in Godot 3 and in Godot 4.

const FeelHit := preload("hit.gd")

## What the engine keeps between a moving body and the level.
const SAFE_MARGIN := 0.001


## Null if the way is clear. The body is not moved.
static func sweep(body: CharacterBody3D, motion: Vector3) -> FeelHit:
	var found := body.move_and_collide(motion, true, SAFE_MARGIN)
	if found == null:
		return null
	var hit := FeelHit.new(found.get_position(), found.get_normal(), found.get_collider())
	hit.travel = found.get_travel()
	return hit


## Null if the way is clear. It passes through `body`.
static func ray(body: CharacterBody3D, from: Vector3, to: Vector3, mask: int) -> FeelHit:
	var query := PhysicsRayQueryParameters3D.create(from, to, mask, [body.get_rid()])
	var found := body.get_world_3d().direct_space_state.intersect_ray(query)
	if found.is_empty():
		return null
	return FeelHit.new(found["position"], found["normal"], found["collider"])


## Roughly the fraction of the way that a sphere gets.
static func cast(
	body: CharacterBody3D, from: Vector3, by: Vector3, sphere: Shape3D, mask: int,
	skipped: Array = []
) -> float:
	var query := _shape_query(body, from, sphere, mask)
	query.exclude = [body.get_rid()] + skipped
	query.motion = by
	var found := body.get_world_3d().direct_space_state.cast_motion(query)
	return found[0] if found.size() == 2 else 1.0


## The deepest contact of a sphere, or null if it is free.
static func touch(
	body: CharacterBody3D, center: Vector3, sphere: Shape3D, mask: int, skipped: Array = []
) -> FeelHit:
	var query := _shape_query(body, center, sphere, mask)
	query.exclude = [body.get_rid()] + skipped
	var found := body.get_world_3d().direct_space_state.get_rest_info(query)
	return null if found.is_empty() else FeelHit.new(found["point"], found["normal"], null)


## The diagonal of a body that is one box, or else 0.
static func box_span(solid: Object) -> float:
	var body := solid as PhysicsBody3D
	if body == null or body.get_shape_owners().size() != 1:
		return 0.0
	var shape := body.shape_owner_get_shape(body.get_shape_owners()[0], 0)
	return (shape as BoxShape3D).size.length() if shape is BoxShape3D else 0.0


## The deepest contact of the body's own shape, or null if it is free.
static func overlap(body: CharacterBody3D, node: CollisionShape3D) -> FeelHit:
	var query := _shape_query(body, Vector3.ZERO, node.shape, body.collision_mask)
	var skipped: Array[RID] = [body.get_rid()]
	for other: PhysicsBody3D in body.get_collision_exceptions():
		if other != null:
			skipped.append(other.get_rid())
	query.exclude = skipped
	query.transform = node.global_transform
	var found := body.get_world_3d().direct_space_state.get_rest_info(query)
	if found.is_empty():
		return null
	return FeelHit.new(found["point"], found["normal"], instance_from_id(found["collider_id"]))


## Makes `node` an upright capsule, whose height includes its caps.
static func fit_capsule(node: CollisionShape3D, radius: float, bottom: float, top: float) -> void:
	var capsule := CapsuleShape3D.new()
	capsule.radius = radius
	capsule.height = maxf(top - bottom, 2.0 * radius)
	node.shape = capsule
	node.transform = Transform3D(Basis(), Vector3.UP * (bottom + capsule.height / 2.0))


static func box_shape(size: Vector3) -> Shape3D:
	var box := BoxShape3D.new()
	box.size = size
	return box


static func cylinder_shape(radius: float, height: float) -> Shape3D:
	var cylinder := CylinderShape3D.new()
	cylinder.radius = radius
	cylinder.height = height
	return cylinder


## Solid from both sides, as in Feelbench.
static func mesh_shape(corners: PackedVector3Array) -> Shape3D:
	var mesh := ConcavePolygonShape3D.new()
	mesh.backface_collision = true
	mesh.set_faces(corners)
	return mesh


static func push(body: RigidBody3D, impulse: Vector3, at: Vector3) -> void:
	body.sleeping = false
	body.apply_impulse(impulse, at - body.global_position)


## By the key's place, so that WASD is under the hand on any keyboard.
static func key_event(key: int) -> InputEventKey:
	var event := InputEventKey.new()
	event.physical_keycode = key as Key
	return event


## In counts of the mouse, however the window is stretched.
static func mouse_travel(motion: InputEventMouseMotion) -> Vector2:
	return motion.screen_relative


## Empty if the file cannot be read.
static func read_text(path: String) -> String:
	return FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""


## Returns whether it was written.
static func write_text(path: String, text: String) -> bool:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return false
	file.store_string(text)
	file.flush()
	return file.get_error() == OK


## Empty unless the text is a JSON object.
static func parse_json_object(text: String) -> Dictionary:
	var json := JSON.new()
	return json.data if json.parse(text) == OK and json.data is Dictionary else {}


static func _shape_query(
	body: CharacterBody3D, at: Vector3, shape: Shape3D, mask: int
) -> PhysicsShapeQueryParameters3D:
	var query := PhysicsShapeQueryParameters3D.new()
	query.set_shape(shape)
	query.transform = Transform3D(Basis(), at)
	query.collision_mask = mask
	query.exclude = [body.get_rid()]
	return query
