class_name FeelWorld
extends Node
## Runs the characters, cameras and crowds of one World3D on each physics tick, after your own
## scripts. One is made when it is first needed. Add your own to a scene to change its settings.

## A tick has ended, and every character has sent its signals.
signal stepped

const FeelColliders := preload("internal/colliders.gd")

const SHORTEST_TICK := 0.001
const LONGEST_TICK := 0.1
const META := &"feel_world"

## Turn this off to call step() yourself, as rollback needs.
@export var auto_step := true
## The bodies on these layers are solid.
@export_flags_3d_physics var collision_mask := 1

## The calls of feelbench/kernel.h, as source/kernel_calls.h lists them.
var kernel := FeelKernel.new()
var button_names := _names(0)
var event_names := _names(1)
var state_names := _names(2)
var role_names := _names(3)

var _colliders := FeelColliders.new(kernel)
var _members: Array[Node] = []
var _space: World3D
var _owed := 0.0
var _has_stepped := false
var _is_moving := false


## The one that runs `node`, which must be in the tree.
static func of(node: Node) -> FeelWorld:
	var space := node.get_viewport().find_world_3d()
	if not space.has_meta(META):
		var made := new()
		made.name = "FeelWorld"
		made._attach(space, node.get_tree())
		node.get_tree().root.add_child.call_deferred(made)
	return space.get_meta(META)


func _init() -> void:
	process_physics_priority = 1000


func _enter_tree() -> void:
	if _space == null:
		_attach(get_viewport().find_world_3d(), get_tree())


func _exit_tree() -> void:
	if _space.get_meta(META, self) == self:
		_space.set_meta(META, null)
	_colliders.stop()
	_space = null


func _physics_process(delta: float) -> void:
	if auto_step:
		_owed += delta
		if _owed >= SHORTEST_TICK:
			var ticks := ceili(_owed / LONGEST_TICK - 1e-9)
			for _tick: int in ticks:
				step(_owed / ticks)
			_owed = 0.0
	_is_moving = _has_stepped
	_has_stepped = false


## Runs one tick, of 0.001 to 0.1 seconds.
func step(seconds: float) -> void:
	sync_bodies()
	if not kernel.world_step(seconds):
		return
	_has_stepped = true
	for stage: StringName in [&"_step_first", &"_step", &"_read", &"_announce"]:
		for member: Variant in _members.duplicate():
			# A signal's receiver may have removed it.
			if is_instance_valid(member) and member.has_method(stage) and member.is_inside_tree():
				member.call(stage, seconds)
	stepped.emit()


## Everything that moves, with the clock. Presets and your own nodes are not saved.
func save() -> PackedByteArray:
	return kernel.save(0)


func restore(saved: PackedByteArray) -> bool:
	if not kernel.restore(0, saved):
		return false
	for member: Node in _members:
		member.call(&"_jump")
	return true


## Takes up a change to a static body at once. Otherwise that takes a tick for each 32 of them.
## A moving body is then put where it now is, and carries nothing along.
func refresh(body: Node3D) -> void:
	_colliders.refresh(body)


## How far the picture is from the tick before the last to the last, from 0 to 1.
func share() -> float:
	return Engine.get_physics_interpolation_fraction() if _is_moving else 1.0


func sync_bodies() -> void:
	_colliders.sync(collision_mask)


## The node that a contact's collider stands for, or null.
func body_of(collider: int) -> Node3D:
	return _colliders.body_of(collider)


## For the addon's nodes, which are ticked from when they join until they leave.
func join(member: Node) -> void:
	_members.append(member)


func leave(member: Node) -> void:
	_members.erase(member)


func _attach(space: World3D, tree: SceneTree) -> void:
	_space = space
	space.set_meta(META, self)
	_colliders.start(tree, space)


func _names(list: int) -> PackedStringArray:
	var names := PackedStringArray()
	while kernel.name(list, names.size()) != "":
		names.append(kernel.name(list, names.size()))
	return names
