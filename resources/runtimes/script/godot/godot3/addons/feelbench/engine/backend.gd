extends Reference
## The calls into the engine that take another form in Godot 3 and in Godot 4.

const FeelHit := preload("hit.gd")

## What the engine keeps between a moving body and the level.
const SAFE_MARGIN := 0.001
const PRISM_SIDES := 48


## Null if the way is clear. The body is not moved.
static func sweep(body: KinematicBody, motion: Vector3) -> FeelHit:
	var collision := body.move_and_collide(motion, false, true, true)
	if collision == null:
		return null
	var hit := FeelHit.new(collision.position, collision.normal, collision.collider)
	hit.travel = collision.travel
	return hit


## Null if the way is clear. It passes through `body`.
static func ray(body: KinematicBody, from: Vector3, to: Vector3, mask: int) -> FeelHit:
	var found := body.get_world().direct_space_state.intersect_ray(from, to, [body], mask)
	if found.empty():
		return null
	return FeelHit.new(found["position"], found["normal"], found["collider"])


## Roughly the fraction of the way that a sphere gets.
static func cast(
	body: KinematicBody, from: Vector3, by: Vector3, sphere: Shape, mask: int, skipped: Array = []
) -> float:
	var query := _shape_query(body, from, sphere, mask)
	query.exclude += skipped
	var found := body.get_world().direct_space_state.cast_motion(query, by)
	return found[0] if found.size() == 2 else 1.0


## The deepest contact of a sphere, or null if it is free.
static func touch(
	body: KinematicBody, center: Vector3, sphere: Shape, mask: int, skipped: Array = []
) -> FeelHit:
	var query := _shape_query(body, center, sphere, mask)
	query.exclude += skipped
	var found := body.get_world().direct_space_state.get_rest_info(query)
	return null if found.empty() else FeelHit.new(found["point"], found["normal"], null)


## The diagonal of a body that is one box, or else 0.
static func box_span(solid: Object) -> float:
	var body := solid as PhysicsBody
	if body == null or body.get_shape_owners().size() != 1:
		return 0.0
	var shape := body.shape_owner_get_shape(body.get_shape_owners()[0], 0)
	return 2.0 * shape.extents.length() if shape is BoxShape else 0.0


## The deepest contact of the body's own shape, or null if it is free.
static func overlap(body: KinematicBody, node: CollisionShape) -> FeelHit:
	var query := _shape_query(body, Vector3.ZERO, node.shape, body.collision_mask)
	query.exclude = [body] + body.get_collision_exceptions()
	query.transform = node.global_transform
	var found := body.get_world().direct_space_state.get_rest_info(query)
	if found.empty():
		return null
	return FeelHit.new(found["point"], found["normal"], instance_from_id(found["collider_id"]))


## Makes `node` an upright capsule. Godot 3's lies along Z, and its height leaves out the caps.
static func fit_capsule(node: CollisionShape, radius: float, bottom: float, top: float) -> void:
	var capsule := CapsuleShape.new()
	capsule.radius = radius
	capsule.height = max(top - bottom - 2.0 * radius, 0.001)
	node.shape = capsule
	var center := Vector3.UP * (bottom + radius + capsule.height / 2.0)
	node.transform = Transform(Basis(Vector3.RIGHT, Vector3.BACK, Vector3.DOWN), center)


static func box_shape(size: Vector3) -> Shape:
	var box := BoxShape.new()
	box.extents = size / 2.0
	return box


## Triangles, since GodotPhysics has no cylinder before 3.3. The sides straddle the circle.
static func cylinder_shape(radius: float, height: float) -> Shape:
	var corners := PoolVector3Array()
	var spoke := Vector3.RIGHT * (2.0 * radius / (1.0 + cos(PI / PRISM_SIDES)))
	var top := Vector3.UP * (height / 2.0)
	for side in PRISM_SIDES:
		var a := spoke.rotated(Vector3.UP, TAU * side / PRISM_SIDES)
		var b := spoke.rotated(Vector3.UP, TAU * (side + 1) / PRISM_SIDES)
		corners += PoolVector3Array([a - top, a + top, b + top, a - top, b + top, b - top])
		corners += PoolVector3Array([top, b + top, a + top, -top, a - top, b - top])
	return mesh_shape(corners)


static func mesh_shape(corners: PoolVector3Array) -> Shape:
	var mesh := ConcavePolygonShape.new()
	mesh.set_faces(corners)
	return mesh


static func push(body: RigidBody, impulse: Vector3, at: Vector3) -> void:
	body.sleeping = false
	body.apply_impulse(at - body.global_transform.origin, impulse)


static func key_event(key: int) -> InputEventKey:
	var event := InputEventKey.new()
	event.scancode = key
	return event


static func mouse_travel(motion: InputEventMouseMotion) -> Vector2:
	return motion.relative


## Empty if the file cannot be read.
static func read_text(path: String) -> String:
	var file := File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else ""


## Returns whether it was written.
static func write_text(path: String, text: String) -> bool:
	Directory.new().make_dir_recursive(ProjectSettings.globalize_path(path.get_base_dir()))
	var file := File.new()
	if file.open(path, File.WRITE) != OK:
		return false
	file.store_string(text)
	return file.get_error() == OK


## Empty unless the text is a JSON object.
static func parse_json_object(text: String) -> Dictionary:
	var json = parse_json(text) if validate_json(text) == "" else null
	return json if json is Dictionary else {}


static func _shape_query(
	body: KinematicBody, at: Vector3, shape: Shape, mask: int
) -> PhysicsShapeQueryParameters:
	var query := PhysicsShapeQueryParameters.new()
	query.set_shape(shape)
	query.transform = Transform(Basis(), at)
	query.collision_mask = mask
	query.exclude = [body.get_rid()]
	return query
