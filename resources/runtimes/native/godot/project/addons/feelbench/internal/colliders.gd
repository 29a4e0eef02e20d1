extends RefCounted
## Keeps the kernel's colliders in step with the game's bodies, whichever physics engine it uses.

const FeelShapes := preload("shapes.gd")

const STATIC_CHECKS_A_TICK := 32
const MOVABLE := 1
const NOT_GROUND := 2
const PROP := 4
## A jump's ground ray ignores the bodies in this group.
const NOT_GROUND_GROUP := &"feel_not_ground"
## Cameras and agents pass through the bodies in this group.
const PROP_GROUP := &"feel_props"
## The bodies in this group are not solid.
const IGNORED_GROUP := &"feel_ignored"
const CHARACTER_GROUP := &"feel_characters"


class Body:
	var node: Node3D
	var movable := false
	var stale := true
	var outline := []
	## Its global transform, and the two parts of that.
	var whole := Transform3D()
	var pose := Transform3D()
	var scale := Basis()
	## A conveyor's velocity.
	var belt := Vector3.ZERO
	## Each collider's place in `pose`, by its id.
	var parts := {}

	func mark_stale() -> void:
		stale = true


var _kernel: FeelKernel
var _shapes: FeelShapes
var _tree: SceneTree
var _space: World3D
var _bodies := {}
var _by_collider := {}
## These are looked at on every tick, and the static ones in turn.
var _watched: Array[Body] = []
var _static: Array[Body] = []
var _turn := 0


func _init(kernel: FeelKernel) -> void:
	_kernel = kernel
	_shapes = FeelShapes.new(kernel)


func start(tree: SceneTree, space: World3D) -> void:
	_tree = tree
	_space = space
	tree.node_added.connect(_add)
	tree.node_removed.connect(_remove)
	for node: Node in tree.root.find_children("*", "Node3D", true, false):
		_add(node)


func stop() -> void:
	_tree.node_added.disconnect(_add)
	_tree.node_removed.disconnect(_remove)
	for node: Node in _bodies.keys():
		_remove(node)


func sync(mask: int) -> void:
	for _check: int in mini(STATIC_CHECKS_A_TICK, _static.size()):
		_turn = (_turn + 1) % _static.size()
		var body := _static[_turn]
		if body.node != null:
			_update(body, mask)
		if body.node == null or body.movable:
			_static[_turn] = _static.back()
			_static.pop_back()
			_watched.append(body)
	var watched := _watched
	_watched = []
	for body: Body in watched:
		if body.node != null:
			_update(body, mask)
			# A CSG shape is built only after its first frame.
			var waits := body.node is CSGShape3D and body.parts.is_empty()
			(_watched if body.movable or waits else _static).append(body)
	_shapes.forget()


func refresh(node: Node3D) -> void:
	_remove(node)
	_add(node)


func body_of(collider: int) -> Node3D:
	return _by_collider.get(collider)


func _add(node: Node) -> void:
	var is_root_csg: bool = node is CSGShape3D and not node.get_parent() is CSGShape3D
	if not (node is PhysicsBody3D or node is GridMap or is_root_csg) or _bodies.has(node):
		return
	if not node.is_inside_tree() or _is_carried(node):
		return
	if node.get_viewport().find_world_3d() == _space:
		var body := Body.new()
		body.node = node
		body.movable = node is PhysicsBody3D and not node is StaticBody3D
		body.movable = body.movable or node is AnimatableBody3D
		_bodies[node] = body
		_watched.append(body)


## Whether it is a part of a character, such as a sword or a ragdoll's bone.
func _is_carried(node: Node) -> bool:
	var parent := node.get_parent()
	return parent != null and (parent.is_in_group(CHARACTER_GROUP) or _is_carried(parent))


func _remove(node: Node) -> void:
	var body: Body = _bodies.get(node)
	if body != null:
		_clear(body)
		body.node = null
		_bodies.erase(node)


func _update(body: Body, mask: int) -> void:
	var whole := body.node.global_transform
	var outline := _outline(body.node, mask)
	var belt: Vector3 = (
		body.node.get(&"constant_linear_velocity") if body.node is StaticBody3D else Vector3.ZERO
	)
	if not body.stale and whole == body.whole and outline == body.outline and belt == body.belt:
		return
	body.whole = whole
	var pose := FeelShapes.rigid(whole)
	var scale := pose.basis.transposed() * whole.basis
	if not body.movable and (belt != Vector3.ZERO or (not body.stale and pose != body.pose)):
		body.movable = true
		body.stale = true
	var moved := pose != body.pose
	body.pose = pose
	if body.stale or outline != body.outline or not _is_like(scale, body.scale):
		body.stale = false
		body.outline = outline
		body.scale = scale
		_build(body)
	elif moved:
		for id: int in body.parts:
			var place: Transform3D = pose * body.parts[id]
			_kernel.collider_move(id, place.origin, place.basis.get_rotation_quaternion())
	for id: int in body.parts if belt != Vector3.ZERO or belt != body.belt else {}:
		_kernel.collider_convey(id, belt)
	body.belt = belt


func _is_like(a: Basis, b: Basis) -> bool:
	return (a.x - b.x).length() + (a.y - b.y).length() + (a.z - b.z).length() < 1e-4


## What its colliders are made from, in a form that is quick to compare. Empty if it is not solid.
func _outline(node: Node3D, mask: int) -> Array:
	if node.get("collision_layer") & mask == 0 or node.is_in_group(IGNORED_GROUP):
		return []
	if node is GridMap:
		return [(node as GridMap).get_used_cells().hash()]
	if node is CSGShape3D:
		return (node as CSGShape3D).get_meshes() if (node as CSGShape3D).use_collision else []
	var body := node as PhysicsBody3D
	if _is_disabled(body) and body.disable_mode == CollisionObject3D.DISABLE_MODE_REMOVE:
		return []
	var pieces := []
	for holder: int in body.get_shape_owners():
		if not body.is_shape_owner_disabled(holder):
			for index: int in body.shape_owner_get_shape_count(holder):
				pieces.append(body.shape_owner_get_shape(holder, index))
				pieces.append(body.shape_owner_get_transform(holder))
	return pieces


func _is_disabled(node: Node) -> bool:
	if node.process_mode == Node.PROCESS_MODE_INHERIT and node.get_parent() != null:
		return _is_disabled(node.get_parent())
	return node.process_mode == Node.PROCESS_MODE_DISABLED


## Each shape, followed by its transform in the node.
func _pieces(body: Body) -> Array:
	if body.outline.is_empty() or body.node is PhysicsBody3D:
		return body.outline
	if body.node is CSGShape3D:
		var shape := (body.outline[1] as Mesh).create_trimesh_shape()
		return [shape, Transform3D()] if shape != null else []
	var grid := body.node as GridMap
	var pieces := []
	for cell: Vector3i in grid.get_used_cells() if grid.mesh_library != null else []:
		var turn := grid.get_cell_item_basis(cell).scaled(Vector3.ONE * grid.cell_scale)
		var shapes := grid.mesh_library.get_item_shapes(grid.get_cell_item(cell))
		for at: int in range(0, shapes.size(), 2):
			pieces.append(shapes[at])
			pieces.append(Transform3D(turn, grid.map_to_local(cell)) * shapes[at + 1])
	return pieces


func _build(body: Body) -> void:
	_clear(body)
	var flags := MOVABLE if body.movable else 0
	flags |= NOT_GROUND if body.node.is_in_group(NOT_GROUND_GROUP) else 0
	flags |= PROP if body.node.is_in_group(PROP_GROUP) else 0
	var pieces := _pieces(body)
	for at: int in range(0, pieces.size(), 2):
		var shape: Shape3D = pieces[at]
		if not shape.changed.is_connected(body.mark_stale):
			shape.changed.connect(body.mark_stale)
		var whole: Transform3D = pieces[at + 1] * FeelShapes.frame_of(shape)
		whole = Transform3D(body.scale) * whole
		var local := FeelShapes.rigid(whole)
		var shape_id := _shapes.id_of(shape, local.basis.transposed() * whole.basis)
		if shape_id == 0:
			push_warning("%s: its %s is not solid" % [body.node.get_path(), shape.get_class()])
			continue
		var place := body.pose * local
		var turn := place.basis.get_rotation_quaternion()
		var id: int = _kernel.collider_create(shape_id, place.origin, turn, flags)
		if id != 0:
			body.parts[id] = local
			_by_collider[id] = body.node


func _clear(body: Body) -> void:
	for id: int in body.parts:
		_kernel.remove(id)
		_by_collider.erase(id)
	body.parts.clear()
