class_name FeelLevel
extends Node3D
## The level that Feelbench exported, exactly as it has it, at the world's origin. It is solid to
## FeelCharacters and agents only. A game needs none: its own bodies are solid.

const FeelCharacter := preload("character.gd")
const FeelCrowd := preload("crowd.gd")
const FeelFiles := preload("internal/files.gd")
const FeelWorld := preload("world.gd")

## Where each is in what the kernel says of a level.
enum { SPAWN = 0, YAW = 3, KILL_HEIGHT, FIRST_COLLIDER, COLLIDERS, CROWD, VOLUMES }

## The .glb file of the same name is what is drawn.
@export_file("*.bin") var path := "res://level.bin"
## A FeelCrowd to start in it, which must be ready before this node.
@export var crowd_node := NodePath()

var loaded := false
var spawn_position := Vector3.ZERO
## Feelbench respawns what falls below it.
var kill_height := -INF

var _world: FeelWorld
var _facts := PackedFloat64Array()
## Each is a node, its collider, and its transforms at the last two ticks.
var _moving: Array[Array] = []


func _ready() -> void:
	_world = FeelWorld.of(self)
	var crowd := get_node_or_null(crowd_node) as FeelCrowd
	var bytes := FileAccess.get_file_as_bytes(path)
	_facts = _world.kernel.level_load(bytes, crowd.preset_id() if crowd else 0)
	if _facts.is_empty():
		push_error("%s was not loaded: %s" % [path, _world.kernel.message()])
		return
	loaded = true
	spawn_position = FeelFiles.vector_at(_facts, SPAWN)
	kill_height = _facts[KILL_HEIGHT]
	if crowd != null:
		crowd.adopt.call_deferred(int(_facts[CROWD]))
	_world.join(self)
	_show(FeelFiles.scene_from(path.get_basename() + ".glb"))


func _exit_tree() -> void:
	if loaded and is_instance_valid(_world):
		_world.leave(self)
		for index: int in int(_facts[COLLIDERS] + _facts[VOLUMES]):
			_world.kernel.remove(_facts[FIRST_COLLIDER] + index)
	loaded = false


func _process(_delta: float) -> void:
	for solid: Array in _moving:
		var pose: Transform3D = solid[2].interpolate_with(solid[3], _world.share())
		solid[0].transform = pose.scaled_local(solid[4])


## Puts a character at the level's start.
func spawn(character: FeelCharacter) -> void:
	character.teleport_exactly(_facts[SPAWN], _facts[SPAWN + 1], _facts[SPAWN + 2], _facts[YAW])


func _show(scene: Node3D) -> void:
	if scene == null:
		return
	scene.top_level = true
	scene.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	add_child(scene)
	for node: Node3D in scene.find_children("moving_*", "Node3D", true, false):
		var collider := _facts[FIRST_COLLIDER] + node.name.trim_prefix("moving_").to_int()
		_moving.append([node, collider, Transform3D(), Transform3D(), node.scale])
	_jump()


func _read(_seconds: float) -> void:
	for solid: Array in _moving:
		var pose: PackedFloat64Array = _world.kernel.collider_read(solid[1])
		var turn := Quaternion(pose[3], pose[4], pose[5], pose[6])
		solid[2] = solid[3]
		solid[3] = Transform3D(Basis(turn), FeelFiles.vector_at(pose, 0))


func _jump() -> void:
	_read(0.0)
	for solid: Array in _moving:
		solid[2] = solid[3]
