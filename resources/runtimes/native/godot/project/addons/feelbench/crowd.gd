class_name FeelCrowd
extends Node3D
## The agents of a preset, as a child Node3D each. Their homes and paths are measured from where
## this node starts.

## Add a model to `agent`, facing -Z. `group` is its place in the preset's list. On each tick its
## metadata gets "id", "velocity", "grounded" and "travelled", in metres.
signal agent_added(agent: Node3D, group: int)

const FeelCharacter := preload("character.gd")
const FeelFiles := preload("internal/files.gd")
const FeelPresetFile := preload("internal/preset_file.gd")
const FeelWorld := preload("world.gd")

## Where each is in what the kernel reads of an agent.
enum { POSITION = 0, VELOCITY = 3, YAW = 6, ID, GROUP, GROUNDED, TRAVELLED, SIZE }

@export_file("*.json") var preset_path := "res://preset.json":
	set(path):
		if _preset == null or _preset.open(path):
			preset_path = path
			_take_preset()
## The navigation.bin of an export of this preset and this level. Without it, agents steer straight.
@export_file("*.bin") var navigation_path := "":
	set(path):
		navigation_path = path
		_take_navigation()
## The FeelCharacter that they take for the player, if any.
@export var player_node := NodePath("../Player")
## Takes up each new export of the preset. A release build never does.
@export var live_reload := true
## An agent that falls this far starts again. With 0, none does.
@export var fall_limit := 0.0

## The targets that a preset calls "point" and "cursor".
var target := Vector3.ZERO
var cursor := Vector3.ZERO
## In the kernel's order.
var agents: Array[Node3D] = []
## The kernel's, or 0 until its first tick.
var id := 0

var _world: FeelWorld
var _preset: FeelPresetFile
## For each agent's id: its node, and its transforms at the last two ticks.
var _shown := {}


func _ready() -> void:
	_world = FeelWorld.of(self)
	_world.join(self)
	_preset = FeelPresetFile.new(_world.kernel)
	_preset.open(preset_path)


func _exit_tree() -> void:
	if is_instance_valid(_world):
		_world.leave(self)
		adopt(0)
	_preset.close()
	_preset = null
	request_ready()


func _process(_delta: float) -> void:
	for shown: Array in _shown.values():
		shown[0].global_transform = shown[1].interpolate_with(shown[2], _world.share())


## Adds an agent to a group. Returns its id, or 0.
func add_agent(group: int, feet: Vector3, yaw: float = 0.0) -> int:
	return _world.kernel.crowd_add(id, group, feet, rad_to_deg(yaw)) if _start() else 0


func remove_agent(agent_id: int) -> bool:
	return _start() and _world.kernel.crowd_remove(id, agent_id)


func preset_id() -> int:
	return _preset.id


## Takes over a crowd that the kernel has, in place of its own.
func adopt(crowd_id: int) -> void:
	if id != 0:
		_world.kernel.remove(id)
	id = crowd_id
	_take_navigation()
	_jump()


func _start() -> bool:
	if id == 0 and _preset.id != 0:
		_world.sync_bodies()
		var yaw := global_rotation_degrees.y
		adopt(_world.kernel.crowd_create(_preset.id, global_position, yaw, fall_limit))
	return id != 0


func _take_preset() -> void:
	if id != 0:
		_world.kernel.use_preset(id, _preset.id)
		_take_navigation()


func _take_navigation() -> void:
	if id == 0 or navigation_path.is_empty():
		return
	var bytes := FileAccess.get_file_as_bytes(navigation_path)
	if bytes.is_empty() or not _world.kernel.crowd_load_navigation(id, bytes):
		push_error("%s was not loaded; export it again" % navigation_path)


func _step_first(_seconds: float) -> void:
	if not can_process() or not _start():
		return
	if live_reload and OS.is_debug_build() and _preset.reload():
		_take_preset()
	var player := get_node_or_null(player_node) as FeelCharacter
	var camera: int = player.cameras[0].get(&"id") if player and player.cameras else 0
	_world.kernel.crowd_step(id, player.id if player else 0, camera, target, cursor)


func _read(_seconds: float) -> void:
	var numbers: PackedFloat64Array = _world.kernel.crowd_read(id) if id != 0 else []
	var gone := _shown
	var added := {}
	_shown = {}
	agents.clear()
	for at: int in range(0, numbers.size(), SIZE):
		var agent_id := int(numbers[at + ID])
		var turn := Basis(Vector3.UP, deg_to_rad(numbers[at + YAW]))
		var now := Transform3D(turn, FeelFiles.vector_at(numbers, at + POSITION))
		if not gone.has(agent_id):
			gone[agent_id] = [_new_agent(agent_id), now, now]
			added[gone[agent_id][0]] = int(numbers[at + GROUP])
		var agent: Node3D = gone[agent_id][0]
		_shown[agent_id] = [agent, gone[agent_id][2], now]
		gone.erase(agent_id)
		agent.global_transform = now
		agent.set_meta(&"velocity", FeelFiles.vector_at(numbers, at + VELOCITY))
		agent.set_meta(&"grounded", numbers[at + GROUNDED] != 0.0)
		agent.set_meta(&"travelled", numbers[at + TRAVELLED])
		agents.append(agent)
	for shown: Array in gone.values():
		shown[0].queue_free()
	for agent: Node3D in added:
		agent_added.emit(agent, added[agent])


func _jump() -> void:
	_read(0.0)
	for shown: Array in _shown.values():
		shown[1] = shown[2]


func _new_agent(agent_id: int) -> Node3D:
	var agent := Node3D.new()
	agent.top_level = true
	agent.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	agent.set_meta(&"id", agent_id)
	add_child(agent)
	return agent
